//! Reads the binary files of dealing machines, in which each board takes so many bytes.

use std::io::Read;

use crate::dealing::{BoardName, DealNumber};
use crate::records::error::RecordError;
use crate::records::input::next_bytes;
use crate::records::raw::{NextRecord, RawRecord, Source};

/// How much of a file's start tells its format.
pub const TELLING_BYTES: usize = 256;
/// What a board takes in BRI and in DGE.
pub const PADDED_BYTES: usize = 128;
/// A damaged first board is still known by the rest of its bytes.
const MOST_DAMAGED_BYTES: usize = 8;
/// What old programs and transfers leave at the end of a file.
const PADDING: &[u8] = b"\0\x1a\r\n ";

pub struct BlockLayout {
    pub bytes: usize,
    /// A last block that is shorter than this was cut off.
    pub fewest_bytes: usize,
    pub first_board: Option<DealNumber>,
    pub read: fn(&[u8], &mut RawRecord),
}

/// Whether the file starts with this many bytes, nearly all of the right kind.
pub fn starts_with_mostly(start: &[u8], bytes: usize, is_right: fn(&u8) -> bool) -> bool {
    let damaged = start.iter().take(bytes).filter(|byte| !is_right(byte));
    start.len() >= bytes && damaged.count() <= MOST_DAMAGED_BYTES
}

impl BlockLayout {
    /// For a file whose boards have no numbers, and are each filled up to [`PADDED_BYTES`].
    pub fn padded(read: fn(&[u8], &mut RawRecord)) -> Self {
        Self {
            bytes: PADDED_BYTES,
            fewest_bytes: PADDED_BYTES,
            first_board: None,
            read,
        }
    }

    /// Reads the board that has this place in the file. The place stands for its line.
    pub fn read_board(&self, input: impl Read, place: u64) -> NextRecord {
        let block = next_bytes(input, self.bytes).map_err(RecordError::of_io)?;
        if block.len() < self.bytes && block.iter().all(|byte| PADDING.contains(byte)) {
            return Ok(None);
        }
        if block.len() < self.fewest_bytes {
            return Err(RecordError::cut_off(place));
        }
        let mut record = RawRecord::new(Source::Ready, place);
        let number = |first: DealNumber| first.checked_add(place - 1);
        record.name = self.first_board.and_then(number).map(BoardName::Number);
        (self.read)(&block, &mut record);
        Ok(Some(record))
    }
}
