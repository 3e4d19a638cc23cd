//! Finding the records in storage, at power-on.

use heapless::Vec;

use super::format::{self, BLOCKS, DATA_BYTES, FORMAT, HEAD_BYTES, Header, NO_BLOCK, Size};
use super::ledger::Ledger;
use super::{Records, Storage};

impl Ledger {
    /// Fills this empty ledger and blank `records` from `storage`, without writing to it.
    pub fn mount(&mut self, storage: &mut dyn Storage, records: &mut Records) {
        crate::optional::settings::require();
        // Damage to the label loses nothing: it only matters when it names a later format.
        let format = format::labelled_format(storage);
        self.has_label = format == Some(FORMAT);
        if format > Some(FORMAT) {
            self.is_read_only = true;
            return;
        }

        let mut heads = Vec::new();
        let mut older = Vec::<u8, BLOCKS>::new();
        self.list_heads(storage, &mut heads);
        for &(_, head) in &heads {
            let Some(header) = Header::load(storage, head) else { continue };
            if self.find(header.key).is_ok() {
                older.extend([head]);
            } else if !self.load(storage, head, &header, records) {
                records.mark_damaged(header.key);
            }
        }

        // Only now, so that the stale links of an old copy cannot claim a current one's blocks.
        for &head in &older {
            if let Some(header) = Header::load(storage, head)
                && let Ok(index) = self.find(header.key)
                && self.stored[index].fallback == NO_BLOCK
                && self.claim(storage, head, &header)
            {
                self.stored[index].fallback = head;
            }
        }

        for &key in records.damaged() {
            if let Some(index) = self.find_or_add(key) {
                self.stored[index].summary = None;
            }
        }
    }

    /// Lists the sequence number and block of every head, newest first.
    fn list_heads(&mut self, storage: &mut dyn Storage, heads: &mut Vec<(u32, u8), BLOCKS>) {
        for block in 1..=u8::MAX {
            if let Some(Header { sequence, .. }) = Header::load(storage, block) {
                self.may_be_head[usize::from(block)] = true;
                self.sequence = self.sequence.max(sequence);
                // The list has room for every block.
                let _ = heads
                    .insert(heads.partition_point(|head| head.0 > sequence), (sequence, block));
            }
        }
    }

    /// Makes the copy at `head` its record's current one. Returns false if it is damaged.
    fn load(
        &mut self,
        storage: &mut dyn Storage,
        mut head: u8,
        header: &Header,
        records: &mut Records,
    ) -> bool {
        let Header { key, summary, .. } = *header;
        let Some(bytes) = records.room(summary.length) else {
            self.is_read_only = true;
            return true;
        };
        if !self.claim(storage, head, header) {
            return false;
        }
        let (first, rest) = bytes.split_at_mut(bytes.len().min(HEAD_BYTES));
        let mut block = head;
        for part in [first].into_iter().chain(rest.chunks_mut(DATA_BYTES)) {
            storage.read(format::start_of(block), part);
            block = self.space.next(block);
        }
        if format::checksum(bytes) != summary.checksum {
            self.space.release(&mut head);
            return false;
        }
        records.adopt(key, summary.version, summary.length);
        let index = self.find_or_add(key).expect("the ledger holds as many records as RAM");
        let stored = &mut self.stored[index];
        (stored.revision, stored.summary) = (Some(records.revision()), Some(summary));
        (stored.current, stored.size) = (head, Size::of(summary.length));
        true
    }

    /// Takes all the blocks of the copy at `head`, or none if its chain runs into a taken one.
    fn claim(&mut self, storage: &mut dyn Storage, mut head: u8, header: &Header) -> bool {
        if !self.space.take(head, NO_BLOCK) {
            return false;
        }
        let (mut last, mut block) = (head, header.first_data_block);
        for _ in 1..format::blocks_for(header.summary.length.into()) {
            if !self.space.take(block, last) {
                self.space.release(&mut head);
                return false;
            }
            (last, block) = (block, format::link_of(storage, block));
        }
        true
    }
}
