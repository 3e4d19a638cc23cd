//! Shares the console's four layers among those of a map.

use super::document::{Document, Layer};
use crate::Error;

/// The values of the property `layer`.
const PLACES: [&str; 4] = ["far", "middle", "near", "front"];
const FRONT: usize = 3;

/// Layers that are flattened into one of the console's.
pub(super) struct Stack<'a> {
    /// From 0, the farthest.
    pub(super) place: usize,
    pub(super) layers: Vec<&'a Layer>,
}

impl Layer {
    pub(super) fn repeats(&self) -> [bool; 2] {
        ["repeatx", "repeaty"].map(|key| self.element.flag(key) == Some(true))
    }

    fn is_drawn(&self) -> bool {
        let has_image = self
            .element
            .child("image")
            .is_some_and(|image| image.word("source").is_some() || image.child("data").is_some());
        self.is_visible && self.opacity > 0.0 && (has_image || !self.tiles.is_empty())
    }

    fn can_join(&self, other: &Self) -> bool {
        self.parallax == other.parallax && [self.repeats(), other.repeats()] == [[false; 2]; 2]
    }

    fn check_is_solid(&self) -> Result<(), Error> {
        let percent = libm::floor(self.opacity * f64::from(self.tint[3]) / 2.55 + 0.001);
        let mode = self.element.word("mode").filter(|&mode| mode != "normal");
        let problem = match mode {
            Some(mode) => format!("has the blend mode `{mode}`; a layer can only be normal"),
            None if percent < 100.0 => format!("is {percent}% opaque; a layer must be 100%"),
            None => return Ok(()),
        };
        let help =
            "hide it, or make it solid and have the game call `frame.adjust(layer).blended()`";
        Err(self.element.error(problem, help))
    }
}

/// The stacks of a map, back to front.
///
/// A layer that names its place starts a stack there, and those above join it. The layers below
/// take the free places behind it, and are flattened only as far as they must be.
pub(super) fn arrange(document: &Document) -> Result<Vec<Stack<'_>>, Error> {
    let (mut free, mut named) = (Vec::<Vec<&Layer>>::new(), Vec::<Stack<'_>>::new());
    for layer in document.layers.iter().filter(|layer| layer.is_drawn()) {
        layer.check_is_solid()?;
        match (layer.properties.choice("layer", &PLACES)?, named.last_mut()) {
            (None, None) => free.push(vec![layer]),
            (Some(place), Some(last)) if place < last.place => {
                let problem = format!(
                    "is on `{}`, but above a layer on `{}`",
                    PLACES[place], PLACES[last.place]
                );
                return Err(layer
                    .element
                    .error(problem, "reorder them, or change its property `layer`"));
            }
            (place, Some(last)) if place.is_none_or(|place| place == last.place) => {
                if !layer.can_join(last.layers[0]) {
                    let (other, place) = (last.layers[0].element.title(), PLACES[last.place]);
                    let problem = format!(
                        "shares `{place}` with {other}, but scrolls or repeats differently"
                    );
                    return Err(layer
                        .element
                        .error(problem, "give it another value of the property `layer`"));
                }
                last.layers.push(layer);
            }
            (place, _) => named.push(Stack { place: place.unwrap_or(FRONT), layers: vec![layer] }),
        }
    }
    let room = named.first().map_or(FRONT, |stack| stack.place);
    while free.len() > room {
        let Some(at) = free.windows(2).position(|pair| pair[0][0].can_join(pair[1][0])) else {
            let problem = format!(
                "is the last of {} layers that scroll or repeat differently; there is room for {room}",
                free.len()
            );
            let help = "give neighbours one parallax factor, or put the top layer in front of \
                        the sprites with the property `layer` = `front`";
            return Err(free[free.len() - 1][0].element.error(problem, help));
        };
        let upper = free.remove(at + 1);
        free[at].extend(upper);
    }
    let stacks = (room - free.len()..).zip(free).map(|(place, layers)| Stack { place, layers });
    Ok(stacks.chain(named).collect())
}
