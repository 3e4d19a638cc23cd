//! The hashes of pictures and sound, which are the same for every target.

use pockstep::state::{Hasher, Sink};
use pockstep::target::{Picture, Samples};

/// The hash of a picture's pixels, as little-endian words.
pub fn picture_hash(picture: &Picture) -> u64 {
    let mut hasher = Hasher::EMPTY;
    picture.iter().for_each(|pixel| hasher.put(&pixel.to_le_bytes()));
    hasher.finish()
}

/// Adds one tick of sound to `hasher`, left and right in turn.
pub fn hash_samples(hasher: &mut Hasher, samples: &Samples) {
    for (&left, &right) in samples.left.iter().zip(&samples.right) {
        hasher.put(&[left.cast_unsigned(), right.cast_unsigned()]);
    }
}
