//! The flash chip: the code that starts it, the pack, and the region that saves are kept in.

use core::{ptr, slice};

use embedded_storage::nor_flash::{self, ErrorType, NorFlash, NorFlashErrorKind, ReadNorFlash};
use pockstep::target::FlashStorage;
use pockstep::{Pack, hot};
use rp2040_hal::rom_data as rom;

/// Where the processor sees the chip, while it executes in place.
const MAPPED_AT: usize = 0x1000_0000;
const PAGE_BYTES: usize = 256;
const SECTOR_BYTES: usize = 4096;
const ERASE_SECTOR_COMMAND: u8 = 0x20;

/// The boot ROM runs this first. It puts the chip in its fast mode.
#[unsafe(no_mangle)]
#[unsafe(link_section = ".boot2")]
static BOOT2: [u8; 256] = rp2040_boot2::BOOT_LOADER_W25Q080;

// Places that the linker script names.
unsafe extern "C" {
    static __pack: [u32; 0];
    static __saves: [u32; 0];
    static __saves_end: [u32; 0];
}

/// The content that the tool appended to the program.
pub fn pack() -> Option<Pack> {
    let (start, end) = (&raw const __pack as usize, &raw const __saves as usize);
    // SAFETY: this part of flash is mapped for good, and the firmware never writes it.
    Pack::new(unsafe { slice::from_raw_parts(start as *const u32, (end - start) / 4) })
}

/// Opens the saves, and erases ahead so that play seldom has to.
#[inline(never)]
pub fn mount() -> FlashStorage<SaveRegion> {
    let mut saves = FlashStorage::new(SaveRegion(())).expect("the save region has a valid size");
    while saves.needs_tidy() && saves.tidy().is_ok() {}
    saves
}

/// The part of the chip that holds saves.
pub struct SaveRegion(());

impl SaveRegion {
    fn address(offset: u32) -> usize {
        &raw const __saves as usize + offset as usize
    }
}

impl ErrorType for SaveRegion {
    type Error = NorFlashErrorKind;
}

impl ReadNorFlash for SaveRegion {
    const READ_SIZE: usize = 1;

    fn read(&mut self, offset: u32, bytes: &mut [u8]) -> Result<(), Self::Error> {
        nor_flash::check_read(self, offset, bytes.len())?;
        // SAFETY: the bytes lie in the region, which changes only through `&mut self`.
        let stored = unsafe { slice::from_raw_parts(Self::address(offset) as _, bytes.len()) };
        bytes.copy_from_slice(stored);
        Ok(())
    }

    fn capacity(&self) -> usize {
        &raw const __saves_end as usize - Self::address(0)
    }
}

impl NorFlash for SaveRegion {
    const WRITE_SIZE: usize = PAGE_BYTES;
    const ERASE_SIZE: usize = SECTOR_BYTES;

    fn erase(&mut self, from: u32, to: u32) -> Result<(), Self::Error> {
        nor_flash::check_erase(self, from, to)?;
        for offset in (from..to).step_by(SECTOR_BYTES) {
            // SAFETY: the sector lies in the region.
            unsafe { change(Self::address(offset), None) };
        }
        Ok(())
    }

    fn write(&mut self, offset: u32, bytes: &[u8]) -> Result<(), Self::Error> {
        nor_flash::check_write(self, offset, bytes.len())?;
        for (offset, &page) in (offset..).step_by(PAGE_BYTES).zip(bytes.as_chunks().0) {
            // SAFETY: the page lies in the region, and its bytes have been copied to the stack.
            unsafe { change(Self::address(offset), Some(&core::hint::black_box(page))) };
        }
        Ok(())
    }
}

/// What is called while the chip cannot be read, all looked up beforehand.
struct Routines {
    connect: unsafe extern "C" fn(),
    unmap: unsafe extern "C" fn(),
    erase: unsafe extern "C" fn(u32, usize, u32, u8),
    program: unsafe extern "C" fn(u32, *const u8, usize),
    flush_cache: unsafe extern "C" fn(),
    map: unsafe extern "C" fn(),
}

/// Programs the page at `address`, or without a `page` erases the sector there.
///
/// # Safety
/// Nothing may hold a reference to what changes, and `page` must be in RAM.
unsafe fn change(address: usize, page: Option<&[u8; PAGE_BYTES]>) {
    // The ROM can only map the chip in a slow mode. A copy of the start-up code does it properly.
    // SAFETY: the start of flash is `BOOT2`.
    let boot2 = unsafe { ptr::read_volatile(MAPPED_AT as *const [u32; 64]) };
    let routines = Routines {
        connect: rom::connect_internal_flash::ptr(),
        unmap: rom::flash_exit_xip::ptr(),
        erase: rom::flash_range_erase::ptr(),
        program: rom::flash_range_program::ptr(),
        flush_cache: rom::flash_flush_cache::ptr(),
        // SAFETY: it is Thumb code that runs anywhere, and returns when it is called.
        map: unsafe {
            core::mem::transmute::<usize, unsafe extern "C" fn()>(&raw const boot2 as usize | 1)
        },
    };
    let offset = (address - MAPPED_AT) as u32;
    // SAFETY: interrupt handlers, which are in flash, are held off, and DMA reads only RAM.
    critical_section::with(|_| unsafe { change_unmapped(&routines, offset, page) });
}

/// # Safety
/// Nothing else may use the chip until this returns.
#[hot]
unsafe fn change_unmapped(routines: &Routines, offset: u32, page: Option<&[u8; PAGE_BYTES]>) {
    // SAFETY: this is the sequence in the RP2040's datasheet, and all of it is in RAM or ROM.
    unsafe {
        (routines.connect)();
        (routines.unmap)();
        match page {
            Some(page) => (routines.program)(offset, page.as_ptr(), PAGE_BYTES),
            None => {
                (routines.erase)(offset, SECTOR_BYTES, SECTOR_BYTES as u32, ERASE_SECTOR_COMMAND)
            }
        }
        (routines.flush_cache)();
        (routines.map)();
    }
}
