//! Hands cut at their parts.
//!
//! A section is a part, or a whole hand that has no parts. Conditions see a deal as its sections,
//! so that the flop can stand wherever a hand can.

use std::ops::Range;

use itertools::Itertools;

use super::definition::plain_name;
use super::{Game, Hand};

/// A hand or one of its parts, each counted from 0.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct HandOrPart {
    pub hand: usize,
    pub part: Option<usize>,
}

impl HandOrPart {
    pub fn whole(hand: usize) -> Self {
        Self { hand, part: None }
    }

    pub fn overlaps(self, other: Self) -> bool {
        self == other || self == Self::whole(other.hand) || other == Self::whole(self.hand)
    }
}

impl Game {
    /// Hand after hand, and in each, part after part.
    pub(crate) fn sections(&self) -> Vec<HandOrPart> {
        let mut sections = Vec::new();
        for (hand, rules) in self.hands().iter().enumerate() {
            let parts = (0..rules.parts.len()).map(Some).pad_using(1, |_| None);
            sections.extend(parts.map(|part| HandOrPart { hand, part }));
        }
        sections
    }

    /// The places among [`Game::sections`] of those that it is made of.
    pub(crate) fn sections_of(&self, wanted: HandOrPart) -> Range<usize> {
        let count_in = |hand: &Hand| hand.parts.len().max(1);
        let first = self.hands()[..wanted.hand].iter().map(count_in).sum();
        match wanted.part {
            Some(part) => first + part..first + part + 1,
            None => first..first + count_in(&self.hands()[wanted.hand]),
        }
    }

    /// Where its cards lie in a hand of this size. The last part takes any that are too many.
    pub(crate) fn span_of(&self, wanted: HandOrPart, hand_size: usize) -> Range<usize> {
        let Some(part) = wanted.part else {
            return 0..hand_size;
        };
        let parts = &self.hands()[wanted.hand].parts;
        let start_of = |part: usize| match parts.get(part) {
            Some(_) => hand_size.min(parts[..part].iter().map(|part| part.size).sum()),
            None => hand_size,
        };
        start_of(part)..start_of(part + 1)
    }

    pub(crate) fn name_of(&self, wanted: HandOrPart) -> &str {
        let hand = &self.hands()[wanted.hand];
        wanted
            .part
            .map_or(hand.name(), |part| &hand.parts[part].name)
    }

    /// A hand's name wins over a part's. `7.2` is the second part of the seventh hand.
    pub(crate) fn hand_or_part_named(&self, name: &str) -> Option<HandOrPart> {
        let is_named = |section: &HandOrPart| {
            let Some(part) = section.part else {
                return false;
            };
            plain_name(self.name_of(*section)) == plain_name(name)
                || name == format!("{}.{}", section.hand + 1, part + 1)
        };
        let hand = self.hand_named(name).map(HandOrPart::whole);
        hand.or_else(|| self.sections().into_iter().find(is_named))
    }

    /// The same game, with each section as a hand of its own. It has no route.
    pub(crate) fn with_sections_as_hands(&self) -> Self {
        let as_hand = |section: HandOrPart| {
            let whole = &self.hands()[section.hand];
            Hand {
                name: self.name_of(section).to_owned(),
                size: self.span_of(section, whole.size).len(),
                parts: Vec::new(),
                ..whole.clone()
            }
        };
        self.changed(|rules| {
            rules.hands = self.sections().into_iter().map(as_hand).collect();
            rules.route.clear();
        })
    }
}
