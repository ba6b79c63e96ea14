//! One file of deals on its way to being bytes.

use std::sync::Arc;

use super::formats::{Encoder, Format, Hands, Purpose};
use crate::dealing::{Board, BoardName, Deal, DealNumber};
use crate::text::Message;

/// Holds each deal to its format's limits, and names it as it will be read back.
pub struct FileEncoder {
    pub format: &'static Format,
    /// What is ready to be sent. The caller takes it from here.
    pub bytes: Vec<u8>,
    pub written: u64,
    pub encoder: Arc<dyn Encoder>,
    /// All the deals, where the format needs them at once.
    held: Vec<(Board, Deal)>,
}

impl FileEncoder {
    pub fn new(format: &'static Format, encoder: Arc<dyn Encoder>) -> Self {
        Self {
            format,
            bytes: encoder.header().to_vec(),
            written: 0,
            encoder,
            held: Vec::new(),
        }
    }

    /// What this board would be called if it were added next.
    pub fn next_name(&self, board: &Board) -> BoardName {
        let first = self.held.first().map_or(board, |(first, _)| first);
        let place = self.written + 1;
        let number = match self.format.purpose {
            _ if self.format.has_board_range() => first.name.number().unwrap_or(1) + self.written,
            Purpose::JustCards | Purpose::Machine => place,
            Purpose::Record if self.format.needs_numbers => board.name.number().unwrap_or(place),
            Purpose::Record => return board.name.clone(),
        };
        BoardName::Number(DealNumber::new(number).unwrap_or(DealNumber::FIRST))
    }

    /// A board that must be renamed keeps its dealer and vulnerability.
    pub fn as_written(&self, board: &Board) -> Board {
        let mut written = board.clone();
        written.name = self.next_name(board);
        if written.name != board.name {
            written.stated = board.marks();
        }
        written
    }

    pub fn add(&mut self, board: &Board, deal: &Deal) -> Result<(), Message> {
        let board = self.as_written(board);
        self.format.check_room(&board, self.written)?;
        if let BoardName::Other(name) = &board.name {
            self.encoder.check_name(name)?;
        }
        self.written += 1;
        self.encoder
            .write(&board, Hands::Made(deal), &mut self.bytes);
        if self.format.whole_file.is_some() {
            self.held.push((board, deal.clone()));
        }
        Ok(())
    }

    pub fn finish(&mut self) {
        self.encoder.finish(&self.held, &mut self.bytes);
    }
}
