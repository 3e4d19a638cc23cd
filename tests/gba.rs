//! The GBA target, in mGBA: `cargo test --no-default-features --features device-tests --test gba`.

#[path = "gba"]
mod gba {
    mod cartridge;
    mod crashes;
    mod ladder;
    mod mixer;
    mod play;
    mod rom;
    mod saves;
    mod sound;
}
