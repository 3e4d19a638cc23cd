//! Tells the linker where the script is.

fn main() {
    println!("cargo::rerun-if-changed=pockstep-gba.ld");
    println!("cargo::rustc-link-search={}", env!("CARGO_MANIFEST_DIR"));
}
