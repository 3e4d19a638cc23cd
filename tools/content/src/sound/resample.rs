//! Changes the rate of samples with a windowed sinc. Only `libm` and plain arithmetic are used, so
//! every host gives the same result.

use std::f64::consts::PI;
use std::sync::LazyLock;

/// How many zero crossings the kernel has on each side.
const LOBES: usize = 16;
const POINTS_PER_LOBE: usize = 256;
/// The filter's edge, as a share of the lower rate's limit, which leaves it room to fall off.
const CUTOFF: f64 = 0.9;

/// Half of a sinc under a Blackman window.
static KERNEL: LazyLock<Vec<f64>> = LazyLock::new(|| {
    let height = |point: usize| {
        let x = PI * point as f64 / POINTS_PER_LOBE as f64;
        let across = x / LOBES as f64;
        let window = 0.42 + 0.5 * libm::cos(across) + 0.08 * libm::cos(2.0 * across);
        if point == 0 { 1.0 } else { window * libm::sin(x) / x }
    };
    (0..=LOBES * POINTS_PER_LOBE).map(height).collect()
});

/// Takes `count` samples of `source`, `stride` apart, from `start`.
pub(crate) fn resample(
    source: impl Fn(isize) -> f64,
    start: f64,
    stride: f64,
    count: usize,
) -> Vec<f64> {
    if stride == 1.0 && start == libm::floor(start) {
        return (0..count as isize).map(|at| source(start as isize + at)).collect();
    }
    let band = CUTOFF / stride.max(1.0);
    let reach = LOBES as f64 / band;
    let sample = |index: usize| {
        let centre = start + index as f64 * stride;
        let taps = libm::ceil(centre - reach) as isize..=libm::floor(centre + reach) as isize;
        band * taps.map(|at| source(at) * kernel((at as f64 - centre).abs() * band)).sum::<f64>()
    };
    (0..count).map(sample).collect()
}

fn kernel(lobes: f64) -> f64 {
    let place = lobes * POINTS_PER_LOBE as f64;
    let point = place as usize;
    match KERNEL.get(point..point + 2) {
        Some(&[from, to]) => from + (to - from) * (place - point as f64),
        _ => 0.0,
    }
}
