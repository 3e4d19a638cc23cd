//! The PicoSystem target, in rp2040js:
//! `cargo test --no-default-features --features device-tests --test picosystem`.

#[path = "picosystem"]
mod picosystem {
    mod board;
    mod crashes;
    mod firmware;
    mod image;
    mod play;
    mod saves;
}
