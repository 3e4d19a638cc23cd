//! Bringing storage up to date with the records, a little at each tick.

use crc::Digest;

use super::format::{
    Block, CRC, DATA_BYTES, FORMAT, HEAD_BYTES, Header, Key, NO_BLOCK, Size, Summary, blocks_for,
};
use super::ledger::Ledger;
use super::{Records, Storage, StorageError};
use crate::State;

/// How many writes may fail before a record is done.
const MAX_FAILURES: u8 = 3;
const SUMMED_BYTES_PER_STEP: usize = 192;
/// A record up to this size is copied when its turn comes, so it reaches storage even if the game
/// saves it at every tick. A larger one starts again when it changes.
const STAGED_BYTES: usize = 512;

/// What the next step does. None writes more than one block.
enum Stage {
    Choose,
    Sum {
        digest: Digest<'static, u32>,
        done_bytes: usize,
    },
    Allocate,
    WriteData {
        block: u8,
        done_bytes: usize,
    },
    WriteHead,
    /// Wipes the record's heads from this block on, but for the current one.
    WipeOlder {
        from: usize,
    },
    WipeCurrent,
}

/// The record whose turn it is.
#[derive(State)]
struct Job {
    key: Key,
    /// Its place in the ledger.
    index: u8,
    revision: u32,
    summary: Summary,
    /// The head of the blocks that its new copy is going to.
    head: u8,
}

/// Writes each changed record to free blocks, head last, so that the old copy stands until the new
/// one is whole.
pub(crate) struct Journal {
    ledger: Ledger,
    stage: Stage,
    job: Job,
    staged: [u8; STAGED_BYTES],
    /// The revision of the records that storage matches, or that was given up on.
    settled_revision: u32,
    is_rechecking: bool,
    /// Free blocks are sought after this one, the last that failed.
    failed_block: u8,
    failures: u8,
}

impl Journal {
    pub(crate) const NEW: Self = Self {
        ledger: Ledger::EMPTY,
        stage: Stage::Choose,
        job: Job::BLANK,
        staged: [0; STAGED_BYTES],
        settled_revision: 0,
        is_rechecking: false,
        failed_block: NO_BLOCK,
        failures: 0,
    };

    /// Reads `storage` into this new journal and blank `records`.
    pub(crate) fn mount(&mut self, storage: &mut dyn Storage, records: &mut Records) {
        self.ledger.mount(storage, records);
        records.is_newer = self.ledger.is_read_only;
        self.settle(records);
    }

    /// Whether [`step`](Self::step) has work left.
    #[inline]
    pub(crate) fn is_behind(&self, records: &Records) -> bool {
        self.is_rechecking || self.settled_revision != records.revision()
    }

    /// Follows a restore: compares storage with the records again, even after giving up.
    pub(crate) fn recheck(&mut self) {
        self.is_rechecking = true;
    }

    /// Does a bounded piece of work. After an error it rests until the records next change.
    #[inline]
    pub(crate) fn step(
        &mut self,
        storage: &mut dyn Storage,
        records: &Records,
    ) -> Result<(), StorageError> {
        if !self.is_behind(records) || self.work(storage, records).is_ok() {
            return Ok(());
        }
        self.abandon();
        self.failures += 1;
        if self.failures < MAX_FAILURES {
            return Ok(());
        }
        self.settle(records);
        Err(StorageError)
    }

    fn work(&mut self, storage: &mut dyn Storage, records: &Records) -> Result<(), StorageError> {
        let is_staged = usize::from(self.job.summary.length) <= STAGED_BYTES;
        let stage = core::mem::replace(&mut self.stage, Stage::Choose);
        self.stage = match stage {
            Stage::Choose => self.choose(storage, records)?,
            Stage::WipeOlder { from } => self.wipe_older(storage, from)?,
            Stage::WipeCurrent => self.wipe_current(storage)?,
            _ if !is_staged && self.is_outdated(records) => {
                self.abandon();
                Stage::Choose
            }
            Stage::Sum { digest, done_bytes } => self.sum(records, digest, done_bytes),
            Stage::Allocate => self.allocate()?,
            Stage::WriteData { block, done_bytes } => {
                self.write_data(storage, records, block, done_bytes)?
            }
            Stage::WriteHead => self.write_head(storage, records)?,
        };
        Ok(())
    }

    /// Takes the records in turn, so that one that keeps changing holds up no other.
    fn choose(
        &mut self,
        storage: &mut dyn Storage,
        records: &Records,
    ) -> Result<Stage, StorageError> {
        let (mut differs, mut first, mut next) = (false, None, None);
        self.ledger.differences(records, |key, fits| {
            differs = true;
            if fits {
                (if key > self.job.key { &mut next } else { &mut first }).get_or_insert(key);
            }
        });
        if !differs {
            self.settle(records);
            return Ok(Stage::Choose);
        }
        let key = next.or(first).filter(|_| !self.ledger.is_read_only).ok_or(StorageError)?;
        if !self.ledger.has_label {
            Block::label(FORMAT).store(storage, 0)?;
            self.ledger.has_label = true;
            return Ok(Stage::Choose);
        }

        self.job.key = key;
        self.job.index = self.ledger.find_or_add(key).ok_or(StorageError)? as u8;
        let Some((entry, bytes)) = records.get(key) else {
            return Ok(Stage::WipeOlder { from: 0 });
        };
        self.job.revision = entry.revision;
        self.job.summary =
            Summary { version: entry.version, length: entry.size.bytes, checksum: 0 };
        if let Some(staged) = self.staged.get_mut(..bytes.len()) {
            staged.copy_from_slice(bytes);
        }
        Ok(Stage::Sum { digest: CRC.digest(), done_bytes: 0 })
    }

    fn sum(
        &mut self,
        records: &Records,
        mut digest: Digest<'static, u32>,
        done_bytes: usize,
    ) -> Stage {
        digest.update(self.part(records, done_bytes, SUMMED_BYTES_PER_STEP));
        let done_bytes = done_bytes + SUMMED_BYTES_PER_STEP;
        if done_bytes < usize::from(self.job.summary.length) {
            return Stage::Sum { digest, done_bytes };
        }
        self.job.summary.checksum = digest.finalize();
        let stored = &mut self.ledger.stored[usize::from(self.job.index)];
        if stored.summary != Some(self.job.summary) {
            return Stage::Allocate;
        }
        stored.revision = Some(self.job.revision);
        Stage::Choose
    }

    fn allocate(&mut self) -> Result<Stage, StorageError> {
        let Ledger { stored, space, .. } = &mut self.ledger;
        space.release(&mut stored[usize::from(self.job.index)].fallback);
        let count = blocks_for(self.job.summary.length.into());
        if space.free_count() < count {
            return self.ledger.drop_a_fallback().then_some(Stage::Allocate).ok_or(StorageError);
        }
        self.job.head = space.take_chain(count, self.failed_block);
        Ok(self.stage_after(self.job.head, HEAD_BYTES))
    }

    fn write_data(
        &mut self,
        storage: &mut dyn Storage,
        records: &Records,
        block: u8,
        done_bytes: usize,
    ) -> Result<Stage, StorageError> {
        let link = Some(self.ledger.space.next(block)).filter(|&next| next != NO_BLOCK);
        let data = Block::data(self.part(records, done_bytes, DATA_BYTES), link.unwrap_or(block));
        data.store(storage, block).inspect_err(|_| self.failed_block = block)?;
        self.ledger.may_be_head[usize::from(block)] = false;
        Ok(self.stage_after(block, done_bytes + DATA_BYTES))
    }

    fn write_head(
        &mut self,
        storage: &mut dyn Storage,
        records: &Records,
    ) -> Result<Stage, StorageError> {
        let Job { key, index, revision, summary, head } = self.job;
        let sequence = self.ledger.sequence.checked_add(1).ok_or(StorageError)?;
        let header =
            Header { key, first_data_block: self.ledger.space.next(head), summary, sequence };
        let block = Block::head(self.part(records, 0, HEAD_BYTES), &header);

        // Even a write that fails may leave a head behind.
        self.ledger.sequence = sequence;
        self.ledger.may_be_head[usize::from(head)] = true;
        let stored = &mut self.ledger.stored[usize::from(index)];
        stored.summary = None;
        block.store(storage, head).inspect_err(|_| self.failed_block = head)?;

        (stored.revision, stored.summary) = (Some(revision), Some(summary));
        (stored.fallback, stored.current) = (stored.current, head);
        stored.size = Size::of(summary.length);
        (self.job.head, self.failures) = (NO_BLOCK, 0);
        Ok(Stage::Choose)
    }

    /// Older copies go first, or a power cut could bring one back.
    fn wipe_older(
        &mut self,
        storage: &mut dyn Storage,
        from: usize,
    ) -> Result<Stage, StorageError> {
        let Some(gap) = self.ledger.may_be_head[from..].iter().position(|&may_be| may_be) else {
            return Ok(Stage::WipeCurrent);
        };
        let block = (from + gap) as u8;
        if block != self.ledger.stored[usize::from(self.job.index)].current
            && Header::load(storage, block).is_some_and(|header| header.key == self.job.key)
        {
            Block::wipe_header(storage, block)?;
            self.ledger.may_be_head[usize::from(block)] = false;
        }
        Ok(Stage::WipeOlder { from: from + gap + 1 })
    }

    fn wipe_current(&mut self, storage: &mut dyn Storage) -> Result<Stage, StorageError> {
        let Ledger { stored, space, may_be_head, .. } = &mut self.ledger;
        let record = &mut stored[usize::from(self.job.index)];
        record.summary = None;
        if record.current != NO_BLOCK {
            Block::wipe_header(storage, record.current)?;
            may_be_head[usize::from(record.current)] = false;
        }
        space.release(&mut record.current);
        space.release(&mut record.fallback);
        stored.remove(self.job.index.into());
        self.failures = 0;
        Ok(Stage::Choose)
    }

    fn settle(&mut self, records: &Records) {
        (self.settled_revision, self.is_rechecking, self.failures) = (records.revision(), false, 0);
    }

    fn abandon(&mut self) {
        self.ledger.space.release(&mut self.job.head);
    }

    fn is_outdated(&self, records: &Records) -> bool {
        records.get(self.job.key).is_none_or(|(entry, _)| entry.revision != self.job.revision)
    }

    fn stage_after(&self, block: u8, done_bytes: usize) -> Stage {
        match self.ledger.space.next(block) {
            NO_BLOCK => Stage::WriteHead,
            block => Stage::WriteData { block, done_bytes },
        }
    }

    /// Up to `count` bytes of the job's record, from `start`.
    fn part<'a>(&'a self, records: &'a Records, start: usize, count: usize) -> &'a [u8] {
        let staged = self.staged.get(..self.job.summary.length.into());
        let bytes = staged.or_else(|| Some(records.get(self.job.key)?.1)).unwrap_or_default();
        &bytes[start..bytes.len().min(start + count)]
    }
}
