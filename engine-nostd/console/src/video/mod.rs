//! Pictures.
use crate::target::*;
use crate::*;
/// A handheld limit that a frame ran into.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Limit {}
/// What a frame used.
#[derive(Clone, Copy, Debug, Default)]
pub struct Usage {}
/// A frame.
pub struct Frame<'a>(&'a ());
pub(crate) struct View {
    pub content: Pack,
    pub now: math::Ticks,
    pub viewer: u8,
    pub settings: Settings,
}
pub(crate) struct Caches;
impl Caches {
    pub const EMPTY: Self = Self;
    pub fn clear(&mut self) {}
    pub fn draw(
        &mut self,
        _: &View,
        _: &mut Screen,
        _: &mut dyn VideoMemory,
        _: &dyn Fn(&mut Frame),
    ) -> Usage {
        Usage {}
    }
}
