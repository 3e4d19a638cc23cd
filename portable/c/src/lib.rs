//! HAT adaptive difficulty behind a C interface. `include/hat.h` documents each function.
#![allow(missing_docs, clippy::missing_safety_doc, reason = "the header says it, for C")]

use std::ffi::{CStr, c_char, c_void};
use std::mem::MaybeUninit;

use pockstep_components::settings::Configurable;
use pockstep_components::{Bridge, Facts, Refused, Registry, Storage, StorageError, Writer};
use pockstep_hat::{Attempt, Entrant, Num};

pub type Hat = pockstep_hat::Hat<16, 64, 256>;

#[repr(C)]
pub struct Rating {
    value: i64,
    uncertainty: i64,
    count: u32,
}

#[unsafe(no_mangle)]
pub extern "C" fn hat_new() -> Box<Hat> {
    Box::default()
}

#[unsafe(no_mangle)]
pub extern "C" fn hat_free(_: Option<Box<Hat>>) {}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn hat_configure(
    hat: Option<&mut Hat>,
    settings: *const c_char,
    error: *mut u8,
    error_size: usize,
) -> bool {
    // SAFETY: the header asks for a valid pointer, or null.
    let reason = match hat.zip(unsafe { text(settings) }) {
        Some((hat, settings)) => match hat.read_settings(settings.as_bytes()) {
            Ok(()) => return true,
            Err(mistake) => mistake.to_string(),
        },
        None => "a pointer is null, or the settings are not UTF-8".into(),
    };
    let fitting = &reason[..reason.floor_char_boundary(error_size.saturating_sub(1))];
    // SAFETY: as above.
    unsafe { copy_out(format!("{fitting}\0").as_bytes(), error, error_size) };
    false
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn hat_set_player(
    hat: Option<&mut Hat>,
    slot: u8,
    name: *const c_char,
) -> bool {
    // SAFETY: the header asks for a valid pointer, or null.
    hat.zip(unsafe { text(name) }).is_some_and(|(hat, name)| hat.set_player(slot, name))
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn hat_set_scenario(
    hat: Option<&mut Hat>,
    slot: u8,
    name: *const c_char,
    difficulty: i64,
) -> bool {
    // SAFETY: the header asks for a valid pointer, or null.
    let both = hat.zip(unsafe { text(name) });
    both.is_some_and(|(hat, name)| hat.set_scenario(slot, name, Num::from_bits(difficulty)))
}

#[unsafe(no_mangle)]
pub extern "C" fn hat_player(
    hat: Option<&Hat>,
    slot: u8,
    out: Option<&mut MaybeUninit<Rating>>,
) -> bool {
    tell(hat.and_then(|hat| hat.player(slot)), out)
}

#[unsafe(no_mangle)]
pub extern "C" fn hat_scenario(
    hat: Option<&Hat>,
    slot: u8,
    out: Option<&mut MaybeUninit<Rating>>,
) -> bool {
    tell(hat.and_then(|hat| hat.scenario(slot)), out)
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn hat_select(
    hat: Option<&Hat>,
    player: u8,
    random: Option<unsafe extern "C" fn(*mut c_void) -> u32>,
    state: *mut c_void,
) -> i32 {
    let Some((hat, random)) = hat.zip(random) else { return -1 };
    // SAFETY: the caller gave this function and its argument together.
    hat.select(player, &mut || unsafe { random(state) }).map_or(-1, i32::from)
}

#[unsafe(no_mangle)]
pub extern "C" fn hat_update(
    hat: Option<&mut Hat>,
    player: u8,
    scenario: u8,
    accuracy: i64,
    time_ms: u32,
    limit_ms: u32,
    today: u16,
) -> bool {
    let (limit_ms, today) = ((limit_ms != 0).then_some(limit_ms), (today != 0).then_some(today));
    let attempt = Attempt { accuracy: Num::from_bits(accuracy), time_ms, limit_ms, gain: None };
    hat.is_some_and(|hat| hat.update(player, scenario, &attempt, today).is_ok())
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn hat_save(hat: Option<&mut Hat>, bytes: *mut u8, size: usize) -> usize {
    let mut document = Document(Vec::new());
    if hat.is_none_or(|hat| document.lend(hat, |registry| registry.save()).is_err()) {
        return 0;
    }
    // SAFETY: the header asks for a valid pointer, or null.
    unsafe { copy_out(&document.0, bytes, size) };
    document.0.len()
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn hat_load(hat: Option<&mut Hat>, bytes: *const u8, length: usize) -> bool {
    let Some(hat) = hat.filter(|_| !bytes.is_null()) else { return false };
    // SAFETY: the header asks for a valid pointer, and it is not null.
    let mut document = Document(unsafe { std::slice::from_raw_parts(bytes, length) }.to_vec());
    let mut loaded = hat.clone();
    document.lend(&mut loaded, |registry| registry.load()).map(|()| *hat = loaded).is_ok()
}

fn tell(entrant: Option<&Entrant>, out: Option<&mut MaybeUninit<Rating>>) -> bool {
    let Some((Entrant { rating, .. }, out)) = entrant.zip(out) else { return false };
    let (value, uncertainty) = (rating.value.to_bits(), rating.uncertainty.to_bits());
    out.write(Rating { value, uncertainty, count: rating.count });
    true
}

/// # Safety
/// `start` is null, or starts a C string that outlasts the result.
unsafe fn text<'a>(start: *const c_char) -> Option<&'a str> {
    // SAFETY: the caller's promise.
    (!start.is_null()).then(|| unsafe { CStr::from_ptr(start) })?.to_str().ok()
}

/// Copies `bytes` to `out`, if they fit.
///
/// # Safety
/// `out` is null, or valid for writing `size` bytes.
unsafe fn copy_out(bytes: &[u8], out: *mut u8, size: usize) {
    if !out.is_null() && bytes.len() <= size {
        // SAFETY: the caller's promise, and `bytes` are this library's own.
        unsafe { out.copy_from_nonoverlapping(bytes.as_ptr(), bytes.len()) };
    }
}

/// Storage for one document, whatever its name.
struct Document(Vec<u8>);

impl Document {
    fn lend(
        &mut self,
        hat: &mut Hat,
        call: fn(&mut Registry<'_>) -> Result<(), StorageError>,
    ) -> Result<(), StorageError> {
        let mut registry = Registry::new(Facts::new("C"));
        registry.register_with(hat, self).expect("an empty registry has room");
        call(&mut registry)
    }
}

impl Bridge for Document {
    fn storage(&mut self) -> Option<&mut dyn Storage> {
        Some(self)
    }
}

impl Storage for Document {
    fn load(&mut self, _: &str) -> Result<Option<&[u8]>, Refused> {
        Ok(Some(&self.0))
    }

    fn save(&mut self, _: &str, write: Writer<'_>) -> Result<(), Refused> {
        self.0.clear();
        write(&mut |part| self.0.extend_from_slice(part));
        Ok(())
    }
}
