//! A line a deal, with only the value of PBN's Deal tag: `N:AK3.T83.KJT7.KQ6 …`.

use std::sync::Arc;

use super::encoder::Encoder;
use super::format::{BoardNames, Format, GameNeeded, Purpose, Reading, Writing};
use crate::dealing::{Board, Deal};
#[cfg(feature = "cli")]
use crate::dealing::{DealNumber, Dealer};
use crate::game::Seat;
use crate::records::formats::holdings;
use crate::records::raw::by_suit;

pub const FORMAT: Format = Format {
    purpose: Purpose::JustCards,
    needs: GameNeeded::Bridge,
    board_names: BoardNames::FromOne,
    reading: Reading::Line(by_suit::read_pbn_line),
    ..Format::new(
        "pbn-line",
        Writing::Record(|_| Ok(Arc::new(PbnLineEncoder))),
    )
};

struct PbnLineEncoder;

impl Encoder for PbnLineEncoder {
    fn write(&self, _: &Board, deal: &Deal, out: &mut Vec<u8>) {
        holdings::write(&holdings::of_deal(deal), Seat::North, out);
        out.push(b'\n');
    }

    #[cfg(feature = "cli")]
    #[inline(always)]
    fn write_dealt(&self, _: &Board, dealer: &mut Dealer, number: DealNumber, out: &mut Vec<u8>) {
        holdings::write(&holdings::dealt(dealer, number), Seat::North, out);
        out.push(b'\n');
    }
}
