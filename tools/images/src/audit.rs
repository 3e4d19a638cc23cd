//! Looks through a program's symbols for what a handheld should not run.

use std::fmt;

use crate::Symbol;

/// A routine that should not be where it is.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Finding {
    /// A part of a memory allocator.
    Allocator(String),
    /// Floating-point arithmetic, which neither handheld has in hardware.
    Float(String),
    /// A routine in the GBA's ROM that code in fast RAM calls, and so loses its speed. Inline
    /// it, make it hot too, or mark it `#[cold]` if the call is rare.
    SlowCall(String),
}

impl fmt::Display for Finding {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Allocator(name) => write!(f, "an allocator is linked: {name}"),
            Self::Float(name) => write!(f, "a float routine is linked: {name}"),
            Self::SlowCall(name) => write!(f, "code in fast RAM calls {name}, which is in ROM"),
        }
    }
}

/// Every part of an allocator and every float routine.
pub(crate) fn forbidden_routines(symbols: &[Symbol]) -> Vec<Finding> {
    let judge = |Symbol { name, .. }: &Symbol| {
        let allocator = is_allocator(name).then(|| Finding::Allocator(name.clone()));
        allocator.or_else(|| is_float(name).then(|| Finding::Float(name.clone())))
    };
    symbols.iter().filter_map(judge).collect()
}

fn is_allocator(name: &str) -> bool {
    const PARTS: [&str; 5] =
        ["__rust_alloc", "__rust_dealloc", "__rust_realloc", "__rg_alloc", "GlobalAlloc"];
    PARTS.iter().any(|part| name.contains(part))
        || name.trim_start_matches('<').starts_with("alloc::")
        || ["malloc", "calloc", "realloc", "_sbrk"].contains(&name)
}

fn is_float(name: &str) -> bool {
    if let Some(routine) = name.strip_prefix("__aeabi_") {
        // Such as `fadd`, `cdcmple`, `h2f` and `ui2d`.
        return routine.trim_start_matches('c').starts_with(['f', 'd', 'h'])
            || routine.ends_with("2f")
            || routine.ends_with("2d");
    }
    // GCC's names, such as `__addsf3`, `__fixdfsi` and `__floatsisf`.
    let is_from_gcc = name.strip_prefix("__").is_some_and(|routine| {
        ["sf2", "sf3", "df2", "df3"].iter().any(|end| routine.ends_with(end))
            || (["fix", "float"].iter().any(|start| routine.starts_with(start))
                && (routine.contains("sf") || routine.contains("df")))
    });
    const MODULES: [&str; 5] = [
        "compiler_builtins::float::",
        "libm::",
        "core::fmt::float::",
        "::flt2dec::",
        "::dec2flt::",
    ];
    is_from_gcc || MODULES.iter().any(|module| name.contains(module))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn findings(names: &str) -> Vec<Finding> {
        let symbol = |name: &str| Symbol { name: name.into(), address: 0, size_bytes: 4 };
        forbidden_routines(&names.split(' ').map(symbol).collect::<Vec<_>>())
    }

    #[test]
    fn allocators_and_floats_are_found_under_each_of_their_names() {
        for name in ["__rustc::__rust_alloc", "alloc::raw_vec::finish_grow", "malloc"] {
            assert_eq!(findings(name), [Finding::Allocator(name.into())]);
        }
        let floats = "__aeabi_fmul __aeabi_d2iz __aeabi_ui2f __aeabi_cfcmple __divdf3 __fixsfsi \
                      compiler_builtins::float::add::add libm::math::sinf::sinf";
        for name in floats.split(' ') {
            assert_eq!(findings(name), [Finding::Float(name.into())]);
        }
    }

    #[test]
    fn integer_routines_and_a_games_own_names_pass() {
        let names = "__aeabi_idiv __aeabi_lmul __aeabi_memclr4 __udivmoddi4 __clzsi2 \
                     pockstep::memory::Arena::alloc game::balloon::float";
        assert_eq!(findings(names), []);
    }
}
