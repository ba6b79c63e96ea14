//! Reads the binary files of dealing machines, in which each board takes so many bytes.

use std::io::{BufReader, Read};

use crate::dealing::{BoardName, DealNumber};
use crate::records::error::RecordError;
use crate::records::input::next_bytes;
use crate::records::raw::{NextRecord, RawRecord};

/// How much of a file's start tells its format.
pub const TELLING_BYTES: usize = 256;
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

pub struct BlockReader {
    input: BufReader<Box<dyn Read>>,
    layout: BlockLayout,
    count: u64,
}

impl BlockReader {
    pub fn new(input: Box<dyn Read>, layout: BlockLayout) -> Self {
        Self {
            input: BufReader::new(input),
            layout,
            count: 0,
        }
    }

    /// A board's place in the file stands for its line.
    pub fn read(&mut self) -> NextRecord {
        let layout = &self.layout;
        let block = next_bytes(&mut self.input, layout.bytes).map_err(RecordError::of_io)?;
        if block.len() < layout.bytes && block.iter().all(|byte| PADDING.contains(byte)) {
            return Ok(None);
        }
        let first = layout.first_board;
        let number = first.and_then(|first| first.checked_add(self.count));
        self.count += 1;
        if block.len() < layout.fewest_bytes {
            return Err(RecordError::cut_off(self.count));
        }
        let mut record = RawRecord::at(self.count);
        record.name = number.map(BoardName::Number);
        (layout.read)(&block, &mut record);
        Ok(Some(record))
    }
}
