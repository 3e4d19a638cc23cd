//! Compiles and loads shim.c, so that only running a ROM needs mGBA and a C compiler.

use std::env::consts::DLL_SUFFIX;
use std::ffi::{c_char, c_int, c_void};
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::OnceLock;

use anyhow::{Context, Result, anyhow, ensure};
use pockstep::state::{Hasher, Sink};
use pockstep_images::Options;

const SOURCE: &str = include_str!("shim.c");
const HELP: &str = "help: install mGBA 0.10's library and a C compiler; on Debian or Ubuntu, \
                    `sudo apt install libmgba-dev gcc`";

/// `struct Listener`.
#[repr(C)]
pub(super) struct Listener {
    pub context: *mut c_void,
    pub log: unsafe extern "C" fn(*mut c_void, bool, c_int, *const c_char),
    pub hear: Option<unsafe extern "C" fn(*mut c_void, i16, i16)>,
}

/// `struct Pause`: why a run ended, and what it took.
#[derive(Clone, Copy, Debug)]
#[repr(C)]
pub(super) struct Pause {
    events: u32,
    pub cycles: u32,
    pub asleep_cycles: u32,
    /// The address of the next instruction.
    pub pc: u32,
    pub sp: u32,
}

impl Pause {
    pub fn read_keys(self) -> bool {
        self.events & 1 != 0
    }

    pub fn ended_frame(self) -> bool {
        self.events & 2 != 0
    }

    /// The processor is asleep, and nothing can wake it.
    pub fn has_stopped(self) -> bool {
        self.events & 4 != 0
    }
}

type Handle = *mut c_void;

/// The shim's functions, without their prefix `gba_`.
pub(super) struct Shim {
    pub open: unsafe extern "C" fn(*const u8, usize, *const u8, Listener) -> Handle,
    pub close: unsafe extern "C" fn(Handle),
    pub run: unsafe extern "C" fn(Handle, u16, u32) -> Pause,
    pub halt: unsafe extern "C" fn(Handle),
    pub call: unsafe extern "C" fn(Handle, u32, &[u32; 4]),
    pub result: unsafe extern "C" fn(Handle) -> u64,
    pub registers: unsafe extern "C" fn(Handle, &mut [u32; 16]),
    pub memory: unsafe extern "C" fn(Handle, u8) -> *mut u8,
    pub picture: unsafe extern "C" fn(Handle, *mut u16),
    pub plug: unsafe extern "C" fn(Handle, Handle) -> Handle,
    pub pull: unsafe extern "C" fn(Handle),
    _library: libloading::Library,
}

impl Shim {
    pub fn get() -> Result<&'static Self> {
        static SHIM: OnceLock<Result<Shim>> = OnceLock::new();
        let shim = SHIM.get_or_init(|| {
            let folder = Options::default().work_folder.join("mgba");
            let path = folder.join(file_name());
            // One that no longer loads was linked to an mGBA that has since been replaced.
            Self::load(&path).or_else(|_| Self::load(&compile("cc", &folder)?))
        });
        shim.as_ref().map_err(|error| anyhow!("{error:#}"))
    }

    fn load(path: &Path) -> Result<Self> {
        // SAFETY: the library is shim.c, whose functions have these types. They stay loaded.
        unsafe {
            let library = libloading::Library::new(path)
                .map_err(|error| anyhow!("cannot load {}: {error}\n{HELP}", path.display()))?;
            Ok(Self {
                open: *library.get("gba_open")?,
                close: *library.get("gba_close")?,
                run: *library.get("gba_run")?,
                halt: *library.get("gba_halt")?,
                call: *library.get("gba_call")?,
                result: *library.get("gba_result")?,
                registers: *library.get("gba_registers")?,
                memory: *library.get("gba_memory")?,
                picture: *library.get("gba_picture")?,
                plug: *library.get("gba_plug")?,
                pull: *library.get("gba_pull")?,
                _library: library,
            })
        }
    }
}

fn file_name() -> String {
    let mut hasher = Hasher::EMPTY;
    hasher.put(SOURCE.as_bytes());
    format!("shim-{:016x}{DLL_SUFFIX}", hasher.finish())
}

/// Works in a folder of its own and then moves the result, as other processes may be doing too.
fn compile(compiler: &str, folder: &Path) -> Result<PathBuf> {
    let scratch = fs::create_dir_all(folder).and_then(|()| tempfile::tempdir_in(folder));
    let scratch = scratch.with_context(|| format!("cannot write in {}", folder.display()))?;
    fs::write(scratch.path().join("shim.c"), SOURCE)?;
    let arguments = "-std=gnu11 -O2 -Wall -Wextra -shared -fPIC -o shim shim.c -lmgba";
    let output = Command::new(compiler).args(arguments.split(' ')).current_dir(&scratch).output();
    let output = output.map_err(|error| anyhow!("cannot run `{compiler}`: {error}\n{HELP}"))?;
    let complaint = String::from_utf8_lossy(&output.stderr);
    ensure!(output.status.success(), "cannot build against mGBA:\n{complaint}{HELP}");
    let path = folder.join(file_name());
    fs::rename(scratch.path().join("shim"), &path)?;
    Ok(path)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_compiler_that_is_missing_or_fails_is_answered_with_what_to_install() {
        let folder = tempfile::tempdir().unwrap();
        for compiler in ["no-such-compiler", "false"] {
            let error = compile(compiler, folder.path()).unwrap_err().to_string();
            assert!(error.ends_with("`sudo apt install libmgba-dev gcc`"), "{error}");
        }
        assert_eq!(fs::read_dir(&folder).unwrap().count(), 0);
    }
}
