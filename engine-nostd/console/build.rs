//! Computes the trigonometry tables with `libm`, so that they are the same from every host.

use std::f64::consts::{FRAC_PI_2, TAU};

fn table(name: &str, kind: &str, value: impl Fn(f64) -> f64) -> String {
    // Two entries past the 256 steps let interpolation read one ahead at the very end.
    let entries = (0..258).map(|step| libm::round(value(f64::from(step) / 256.0)) as i64);
    format!("static {name}: [{kind}; 258] = {:?};\n", entries.collect::<Vec<_>>())
}

fn main() -> std::io::Result<()> {
    let sine = table("QUARTER_SINE", "i32", |x| libm::sin(x * FRAC_PI_2) * 65536.0);
    let arctangent = table("ARCTANGENT", "u16", |x| libm::atan(x) / TAU * 65536.0);
    let folder = std::path::PathBuf::from(std::env::var_os("OUT_DIR").unwrap_or_default());
    println!("cargo::rerun-if-changed=build.rs");
    std::fs::write(folder.join("trigonometry.rs"), sine + &arctangent)
}
