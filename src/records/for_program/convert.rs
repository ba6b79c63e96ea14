//! Carries the records of one file over into another format.

use std::sync::Arc;

use super::losses::Losses;
use super::selection::RecentBoards;
use crate::cards::CardOrder;
use crate::dealing::{Sort, card_order};
use crate::game::Game;
use crate::records::file_encoder::FileEncoder;
use crate::records::formats::{Encoder, Extras, Format, Purpose, RecordFormat, Writing};
use crate::records::judge::{DealShape, Record};
use crate::records::provenance::{Occasion, Provenance};
use crate::records::raw::Notation;
use crate::text::Message;

/// Makes the target format's encoder for deals of this provenance.
type NewEncoder<'a> = &'a dyn Fn(&Provenance) -> Result<Arc<dyn Encoder>, Message>;

pub struct Conversion<'a> {
    pub losses: Losses,
    /// What the user wants in place of each deal's own.
    occasion: Occasion,
    /// Whether the user asked for `order`. If not, it is only for hands that have none.
    sorts_all: bool,
    order: Option<CardOrder>,
    new_encoder: NewEncoder<'a>,
    /// What the present encoder was made for, and whether it can spell all of that.
    provenance: Option<Provenance>,
    spells_occasion: bool,
    /// Whether any deal so far came with its seed.
    has_seeds: bool,
    recent: RecentBoards,
}

impl<'a> Conversion<'a> {
    pub fn new(
        game: &Game,
        sort: Option<Sort>,
        occasion: Occasion,
        new_encoder: NewEncoder<'a>,
    ) -> Result<Self, Message> {
        Ok(Self {
            losses: Losses::default(),
            order: card_order(game, sort.unwrap_or_default())?,
            sorts_all: sort.is_some(),
            occasion,
            new_encoder,
            provenance: None,
            spells_occasion: true,
            has_seeds: false,
            recent: RecentBoards::default(),
        })
    }

    pub fn add(&mut self, mut record: Record, file: &mut FileEncoder) -> Result<(), Message> {
        if self.provenance.as_ref() != Some(&record.provenance) {
            self.change_encoder(&record.provenance, file)?;
        }
        // Suit by suit, the order of a hand's cards means nothing.
        let is_sorted = self.sorts_all || record.notation == Notation::Unordered;
        if let Some(order) = self.order.as_ref().filter(|_| is_sorted) {
            record.deal.sort(order);
        }
        // A match lists each board twice, but a machine deals it once, and a sheet prints it once.
        let has_each_once =
            file.format.purpose == Purpose::Machine || file.format.whole_file.is_some();
        if has_each_once && self.recent.find_or_add(&record).is_some() {
            self.losses.other_rooms += 1;
            return Ok(());
        }
        self.losses.add(&record.board, file);
        self.losses.unspellable_occasions += u64::from(!self.spells_occasion);
        file.add(&record.board, &record.deal)
    }

    /// Whether the deals so far could be read back from this format as they were.
    pub fn keeps_all(&self, format: &Format, shape: &DealShape) -> bool {
        let is_a_page = matches!(format.writing, Writing::Sheet | Writing::Picture);
        let loses_suits = shape.numbering.has_suits() && !format.needs_suits();
        let loses_seeds = self.has_seeds && format.name != RecordFormat::Json.name();
        let loses_order = self.sorts_all && shape.game.has_order_in_play();
        self.losses == Losses::default()
            && !(is_a_page || loses_suits || loses_seeds || loses_order)
    }

    fn change_encoder(&mut self, own: &Provenance, file: &mut FileEncoder) -> Result<(), Message> {
        let encoder_for = |occasion| {
            let origin = own.origin.clone();
            (self.new_encoder)(&Provenance { origin, occasion })
        };
        let asked_or = |occasion: Occasion| self.occasion.clone().or(occasion);
        let occasion = asked_or(own.occasion.clone());
        let only_date = Occasion {
            date: own.occasion.date.clone(),
            ..Occasion::default()
        };
        let whole = encoder_for(occasion.clone());
        self.spells_occasion = whole.is_ok();
        let encoder = whole.or_else(|_| encoder_for(asked_or(only_date)))?;
        self.losses.add_occasion(&occasion, file);
        let last = self.provenance.replace(own.clone());
        let last_occasion = last.map(|last| asked_or(last.occasion));
        // A file that is laid out whole has one heading, which its first deal gives.
        if file.format.whole_file.is_none() || file.written == 0 {
            file.encoder = encoder;
        } else if file.format.extras == Extras::MarksAndOccasion {
            self.losses.has_other_occasions |= Some(occasion) != last_occasion;
        }
        self.has_seeds |= own.origin.is_some();
        Ok(())
    }
}
