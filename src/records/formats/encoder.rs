//! What every format's writer does: turns deals into bytes.

use std::panic::{RefUnwindSafe, UnwindSafe};

use crate::dealing::{Board, Deal, DealNumber, DealRange, Dealer, DealtSets, InstructionSet};
use crate::game::{BoardMarks, Game};
use crate::records::provenance::Provenance;
use crate::text::Message;

/// What all the deals of a file share.
#[derive(Clone, Copy)]
pub struct FileContents<'a> {
    pub game: &'a Game,
    /// How many of the game's cards are in use.
    pub cards: usize,
    pub provenance: &'a Provenance,
}

/// A deal to write.
pub enum Hands<'a> {
    Made(&'a Deal),
    /// It is still with its dealer, who may have a quicker way to it than card by card.
    Due(&'a mut Dealer, DealNumber),
}

impl<'a> Hands<'a> {
    #[inline(always)]
    pub fn deal(self) -> &'a Deal {
        match self {
            Self::Made(deal) => deal,
            Self::Due(dealer, number) => dealer.deal(number),
        }
    }

    /// As bits, where that is the quicker way.
    #[inline(always)]
    pub fn sets(&mut self) -> Option<DealtSets<'_>> {
        match self {
            Self::Made(_) => None,
            Self::Due(dealer, number) => dealer.sets(*number),
        }
    }
}

/// The bounds are those that `RecordWriter` promises.
pub trait Encoder: Send + Sync + UnwindSafe + RefUnwindSafe {
    /// What stands before the first deal.
    fn header(&self) -> &[u8] {
        &[]
    }

    /// Refuses a board's name that is no number, if the format cannot hold it.
    fn check_name(&self, _name: &str) -> Result<(), Message> {
        Ok(())
    }

    /// Appends one deal, with its line end.
    fn write(&self, board: &Board, hands: Hands, out: &mut Vec<u8>);

    /// Appends what stands after the last deal. Only a format with a `whole_file` gets the deals.
    fn finish(&self, _deals: &[(Board, Deal)], _out: &mut Vec<u8>) {}

    /// Deals and appends a whole range, so that a deal costs no dynamic call.
    fn write_range(
        &self,
        range: DealRange,
        marks: BoardMarks,
        dealer: &mut Dealer,
        out: &mut Vec<u8>,
    ) {
        InstructionSet::best().run(
            #[inline(always)]
            || {
                for number in range.numbers() {
                    let board = Board::numbered(number, marks);
                    self.write(&board, Hands::Due(dealer, number), out);
                }
            },
        );
    }
}

/// A function that writes one deal is a whole encoder.
impl<F> Encoder for F
where
    F: Fn(&Board, &Deal, &mut Vec<u8>) + Send + Sync + UnwindSafe + RefUnwindSafe,
{
    fn write(&self, board: &Board, hands: Hands, out: &mut Vec<u8>) {
        self(board, hands.deal(), out);
    }
}

/// Makes an encoder of a function that lays out all of a file's deals at once.
pub struct WholeFile<F: Fn(&[(Board, Deal)], &mut Vec<u8>)>(pub F);

impl<F> Encoder for WholeFile<F>
where
    F: Fn(&[(Board, Deal)], &mut Vec<u8>) + Send + Sync + UnwindSafe + RefUnwindSafe,
{
    fn write(&self, _: &Board, _: Hands, _: &mut Vec<u8>) {}

    fn finish(&self, deals: &[(Board, Deal)], out: &mut Vec<u8>) {
        if !deals.is_empty() {
            self.0(deals, out);
        }
    }
}

pub fn write_number(number: DealNumber, out: &mut Vec<u8>) {
    out.extend_from_slice(itoa::Buffer::new().format(number.get()).as_bytes());
}
