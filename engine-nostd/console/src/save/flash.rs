//! Storage on NOR flash, which can only be erased a sector at a time, slowly, and wears out.

use embedded_storage::nor_flash::NorFlash;

use super::format::{BLOCK_BYTES, BLOCKS, is_sealed, seal};
use super::{Storage, StorageError};

pub(super) const PAGE_BYTES: usize = 256;
pub(super) const SECTOR_BYTES: usize = 4096;
const SECTOR_PAGES: usize = SECTOR_BYTES / PAGE_BYTES;
const MIN_SECTORS: usize = 32;
const MAX_SECTORS: usize = 256;
/// Room that only reclaiming may use: a sector's worth of pages to move, and as many again for
/// programs that power cuts spoil meanwhile.
const RESERVE_PAGES: usize = 2 * SECTOR_PAGES;

const NO_PAGE: u16 = u16::MAX;
const MAGIC: [u8; 3] = *b"Pk1";
const SEQUENCE_AT: usize = BLOCK_BYTES + 4;
const SEALED_BYTES: usize = SEQUENCE_AT + 8;
/// The sealed bytes lie in a page's first two stripes, and the third is their exclusive or.
const STRIPE_WORDS: usize = SEALED_BYTES.div_ceil(8);

/// A block of storage, `MAGIC`, the block's number, a sequence number, a checksum and parity.
#[derive(Clone)]
struct Page([u32; PAGE_BYTES / 4]);

impl Page {
    const BLANK: Self = Self([u32::MAX; PAGE_BYTES / 4]);

    fn bytes(&mut self) -> &mut [u8] {
        bytemuck::bytes_of_mut(&mut self.0)
    }

    fn is_blank(&self) -> bool {
        self.0.iter().all(|&word| word == u32::MAX)
    }

    /// The block that it claims to hold.
    fn block(&self) -> Option<usize> {
        let [magic @ .., block] = self.0[BLOCK_BYTES / 4].to_ne_bytes();
        (magic == MAGIC).then_some(block.into())
    }

    fn sequence(&self) -> u32 {
        u32::from_le(self.0[SEQUENCE_AT / 4])
    }

    fn is_whole(&mut self) -> bool {
        self.block().is_some() && is_sealed(&self.bytes()[..SEALED_BYTES])
    }

    /// How far the stripes disagree at `word`, which in a sound page is not at all.
    fn flaw(&self, word: usize) -> u32 {
        self.0[word] ^ self.0[STRIPE_WORDS + word] ^ self.0[2 * STRIPE_WORDS + word]
    }

    /// Works out a stripe from the other two.
    fn rebuild(&mut self, stripe: usize) {
        for word in 0..STRIPE_WORDS {
            self.0[stripe * STRIPE_WORDS + word] ^= self.flaw(word);
        }
    }

    /// Undoes any damage that is all in one stripe. Left alone, a damaged page would pass for one
    /// that a power cut spoilt, and its block would go back to older contents with no report.
    fn mended(mut self) -> Self {
        if (0..STRIPE_WORDS).all(|word| self.flaw(word) == 0) || self.is_blank() || self.is_whole()
        {
            return self;
        }
        for stripe in 0..2 {
            let mut page = self.clone();
            page.rebuild(stripe);
            if page.is_whole() {
                return page;
            }
        }
        self
    }
}

/// [`Storage`] spread over all of a flash region of 128 KiB to 1 MiB.
///
/// Each changed block of storage goes to the next erased page, round and round the region, so a
/// journal step programs one page at most and all sectors wear alike. Erasing is left to
/// [`tidy`](Self::tidy); a write erases only when the erased pages have run out.
///
/// ```
/// use pockstep::target::{FlashStorage, MemoryFlash, Storage};
///
/// let mut chip = vec![0xFF; 256 * 1024];
/// let mut storage = FlashStorage::new(MemoryFlash(&mut chip)).unwrap();
/// storage.write(1000, b"kept").unwrap();
/// while storage.needs_tidy() && storage.tidy().is_ok() {}
///
/// let mut found = [0; 5];
/// FlashStorage::new(MemoryFlash(&mut chip)).unwrap().read(1000, &mut found);
/// assert_eq!(&found, b"kept\xFF");
/// ```
pub struct FlashStorage<F> {
    flash: F,
    /// The newest page of each block.
    pages: [u16; BLOCKS],
    /// The sectors that are erased and not yet begun.
    is_erased: [bool; MAX_SECTORS],
    erased_count: usize,
    sector_count: usize,
    /// The sector that is being filled, and how many of its pages are left.
    open_sector: usize,
    open_pages: usize,
    last_reclaimed: usize,
    /// The highest sequence number of any page.
    sequence: u32,
}

impl<F: NorFlash> FlashStorage<F> {
    /// Reads through `flash`, without changing it. Whatever else it holds counts as blank storage,
    /// and is erased in time. Fails if it cannot be read or is not of a size that is allowed.
    pub fn new(flash: F) -> Result<Self, StorageError> {
        const {
            assert!(SECTOR_BYTES.is_multiple_of(F::ERASE_SIZE), "flash must erase 4 KiB at a time");
            assert!(
                PAGE_BYTES.is_multiple_of(F::WRITE_SIZE) && PAGE_BYTES.is_multiple_of(F::READ_SIZE),
                "flash must read and program 256 bytes at a time"
            );
        }
        let sector_count = flash.capacity() / SECTOR_BYTES;
        if !(MIN_SECTORS..=MAX_SECTORS).contains(&sector_count) {
            return Err(StorageError);
        }
        let mut storage = Self {
            flash,
            pages: [NO_PAGE; BLOCKS],
            is_erased: [false; MAX_SECTORS],
            erased_count: 0,
            sector_count,
            open_sector: sector_count - 1,
            open_pages: 0,
            last_reclaimed: 0,
            sequence: 0,
        };
        // Backward, so that most outdated pages come after their successors and need no checksum.
        for sector in (0..sector_count).rev() {
            storage.scan(sector)?;
        }
        storage.last_reclaimed = storage.open_sector;
        Ok(storage)
    }

    /// Whether fewer pages are erased than [`tidy`](Self::tidy) aims for: half of those that
    /// storage cannot fill, which is 384 in 256 KiB and 1,920 in 1 MiB.
    pub fn needs_tidy(&self) -> bool {
        self.room_pages() < (self.sector_count * SECTOR_PAGES - BLOCKS) / 2
    }

    /// If it [`needs_tidy`](Self::needs_tidy), erases one sector, after programming up to 16 pages
    /// with what that still held. Call it where the stall cannot be felt.
    pub fn tidy(&mut self) -> Result<(), StorageError> {
        if self.needs_tidy() { self.reclaim() } else { Ok(()) }
    }

    /// Gives the flash back.
    pub fn into_inner(self) -> F {
        self.flash
    }

    fn scan(&mut self, sector: usize) -> Result<(), StorageError> {
        let (mut blank_pages, mut is_used) = (0, false);
        for number in pages_of(sector).rev() {
            let mut page = self.page(number)?.mended();
            is_used = is_used || !page.is_blank();
            blank_pages += usize::from(!is_used);
            let Some(block) = page.block() else { continue };
            let is_newest =
                self.pages[block] == NO_PAGE || self.page_of(block)?.sequence() < page.sequence();
            if is_newest && page.is_whole() {
                self.pages[block] = number as u16;
                if page.sequence() > self.sequence {
                    self.sequence = page.sequence();
                    (self.open_sector, self.open_pages) = (sector, blank_pages);
                }
            }
        }
        self.is_erased[sector] = !is_used;
        self.erased_count += usize::from(!is_used);
        Ok(())
    }

    fn room_pages(&self) -> usize {
        self.open_pages + self.erased_count * SECTOR_PAGES
    }

    /// Every sector once, going round from the one after `sector`.
    fn round_from(&self, sector: usize) -> impl Iterator<Item = usize> + use<F> {
        (sector + 1..self.sector_count).chain(0..=sector)
    }

    fn page(&mut self, number: usize) -> Result<Page, StorageError> {
        let mut page = Page::BLANK;
        self.flash.read((number * PAGE_BYTES) as u32, page.bytes()).or(Err(StorageError))?;
        Ok(page)
    }

    fn page_of(&mut self, block: usize) -> Result<Page, StorageError> {
        match self.pages[block] {
            NO_PAGE => Ok(Page::BLANK),
            number => self.page(number.into()).map(Page::mended),
        }
    }

    /// Programs the next erased page with the start of `page`, as the new contents of `block`.
    fn append(&mut self, block: usize, mut page: Page) -> Result<(), StorageError> {
        self.sequence = self.sequence.checked_add(1).ok_or(StorageError)?;
        let bytes = page.bytes();
        bytes[BLOCK_BYTES..][..MAGIC.len()].copy_from_slice(&MAGIC);
        bytes[BLOCK_BYTES + MAGIC.len()] = block as u8;
        bytes[SEQUENCE_AT..][..4].copy_from_slice(&self.sequence.to_le_bytes());
        seal(&mut bytes[..SEALED_BYTES]);
        page.rebuild(2);

        if self.open_pages == 0 {
            let erased = self.round_from(self.open_sector).find(|&sector| self.is_erased[sector]);
            (self.open_sector, self.open_pages) = (erased.ok_or(StorageError)?, SECTOR_PAGES);
            self.is_erased[self.open_sector] = false;
            self.erased_count -= 1;
        }
        let number = pages_of(self.open_sector).end - self.open_pages;
        self.open_pages -= 1;
        self.flash.write((number * PAGE_BYTES) as u32, page.bytes()).or(Err(StorageError))?;
        if self.page(number)?.0 != page.0 {
            return Err(StorageError);
        }
        self.pages[block] = number as u16;
        Ok(())
    }

    /// Erases the oldest sector whose current pages there is room to move.
    fn reclaim(&mut self) -> Result<(), StorageError> {
        let holds = |sector, page: u16| pages_of(sector).contains(&usize::from(page));
        let can_go = |&sector: &usize| {
            !self.is_erased[sector]
                && sector != self.open_sector
                && self.pages.iter().filter(|&&page| holds(sector, page)).count()
                    <= self.room_pages()
        };
        let sector = self.round_from(self.last_reclaimed).find(can_go).ok_or(StorageError)?;
        // Set now, so that a sector that will not erase is passed over next time.
        self.last_reclaimed = sector;
        for block in 0..BLOCKS {
            if holds(sector, self.pages[block]) {
                let page = self.page_of(block)?;
                self.append(block, page)?;
            }
        }
        let start = (sector * SECTOR_BYTES) as u32;
        self.flash.erase(start, start + SECTOR_BYTES as u32).or(Err(StorageError))?;
        for number in pages_of(sector) {
            self.page(number)?.is_blank().then_some(()).ok_or(StorageError)?;
        }
        self.is_erased[sector] = true;
        self.erased_count += 1;
        Ok(())
    }

    /// The last resort, for a target that has not tidied in time.
    fn make_room(&mut self) -> Result<(), StorageError> {
        for _ in 0..self.sector_count {
            if self.room_pages() > RESERVE_PAGES {
                return Ok(());
            }
            self.reclaim()?;
        }
        Err(StorageError)
    }
}

fn pages_of(sector: usize) -> core::ops::Range<usize> {
    sector * SECTOR_PAGES..(sector + 1) * SECTOR_PAGES
}

impl<F: NorFlash> Storage for FlashStorage<F> {
    fn read(&mut self, mut at: usize, mut bytes: &mut [u8]) {
        while !bytes.is_empty() {
            let (block, start) = (at / BLOCK_BYTES, at % BLOCK_BYTES);
            let (part, rest) = bytes.split_at_mut(bytes.len().min(BLOCK_BYTES - start));
            let mut page = self.page_of(block).unwrap_or(Page::BLANK);
            part.copy_from_slice(&page.bytes()[start..][..part.len()]);
            (at, bytes) = (at + part.len(), rest);
        }
    }

    fn write(&mut self, mut at: usize, mut bytes: &[u8]) -> Result<(), StorageError> {
        while !bytes.is_empty() {
            let (block, start) = (at / BLOCK_BYTES, at % BLOCK_BYTES);
            let (part, rest) = bytes.split_at(bytes.len().min(BLOCK_BYTES - start));
            let mut page = self.page_of(block)?;
            let old = &mut page.bytes()[start..][..part.len()];
            if old != part {
                old.copy_from_slice(part);
                self.make_room()?;
                self.append(block, page)?;
            }
            (at, bytes) = (at + part.len(), rest);
        }
        Ok(())
    }
}
