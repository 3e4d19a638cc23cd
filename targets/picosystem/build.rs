//! Tells the linker where `memory.x` is.

fn main() {
    println!("cargo::rerun-if-changed=link/memory.x");
    if std::env::var("CARGO_CFG_TARGET_OS").is_ok_and(|system| system == "none") {
        let folder = std::env::var("CARGO_MANIFEST_DIR").expect("cargo sets it");
        println!("cargo::rustc-link-search={folder}/link");
    }
}
