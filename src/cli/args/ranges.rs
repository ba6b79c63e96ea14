//! Hold'em hands and ranges, as players write them.
#![expect(clippy::disallowed_methods, reason = "hold'em has French cards")]

use itertools::Itertools;

use crate::cards::Rank;
use crate::condition::measure::{Cards, bits_of, cards_of};
use crate::counting::{HOLE_CARDS, all_holdings};
use crate::records::typed_cards;
use crate::text::{Message, half_width, message};

/// Holdings such as `AKs`.
#[derive(Clone, Copy)]
struct Class {
    /// The height of the higher rank, and how far the other lies below it.
    high: usize,
    gap: usize,
    suits: Suits,
}

#[derive(Clone, Copy, PartialEq)]
enum Suits {
    Same,
    Different,
    Any,
}

impl Class {
    fn new(ranks: [Rank; HOLE_CARDS], suits: Suits) -> Self {
        let [one, other] = ranks.map(Rank::ace_high);
        Self {
            high: one.max(other),
            gap: one.abs_diff(other),
            suits,
        }
    }

    fn from_text(text: &str) -> Option<Self> {
        let (&[one, other], mark) = text.as_bytes().split_first_chunk()?;
        let suits = match mark {
            b"" => Suits::Any,
            b"s" if one != other => Suits::Same,
            b"o" => Suits::Different,
            _ => return None,
        };
        let ranks = [Rank::from_byte(one)?, Rank::from_byte(other)?];
        Some(Self::new(ranks, suits))
    }

    fn of(holding: Cards) -> Option<Self> {
        let (one, other) = cards_of(holding).into_iter().collect_tuple()?;
        let suits = if one.suit() == other.suit() {
            Suits::Same
        } else {
            Suits::Different
        };
        Some(Self::new([one.rank()?, other.rank()?], suits))
    }

    /// The holdings from this class to that one: with the same high card, or with the same gap.
    fn up_to(self, last: Self) -> Option<Vec<Cards>> {
        let span = |one: usize, other: usize| one.min(other)..=one.max(other);
        let keeps_gap = self.gap == last.gap;
        let keeps_high_card = self.high == last.high && self.gap.min(last.gap) > 0;
        let is_within = |class: Self| {
            span(self.high, last.high).contains(&class.high)
                && span(self.gap, last.gap).contains(&class.gap)
                && [class.suits, Suits::Any].contains(&self.suits)
        };
        let holdings = all_holdings().filter(|&holding| Self::of(holding).is_some_and(is_within));
        let is_range = self.suits == last.suits && (keeps_gap || keeps_high_card);
        is_range.then(|| holdings.collect())
    }
}

/// Different cards, none of them a joker.
pub fn poker_cards(text: &str) -> Result<Cards, Message> {
    let cards = typed_cards(text).filter(|cards| cards.iter().all(|card| card.suit().is_some()));
    let cards = cards.ok_or_else(|| message!(NotPokerCards, text))?;
    match cards.iter().duplicates().next() {
        Some(card) => Err(message!(CardTwice, card)),
        None => Ok(bits_of(&cards)),
    }
}

/// A holding that several parts name counts once.
pub fn holdings(range: &str) -> Result<Vec<Cards>, Message> {
    let range: String = range.chars().map(half_width).collect();
    let list = range.trim().trim_end_matches(',');
    let parts = list.split([',', '、']).unique();
    let holdings: Vec<Cards> = parts.map(holdings_of_part).flatten_ok().try_collect()?;
    Ok(holdings.into_iter().unique().collect())
}

fn holdings_of_part(part: &str) -> Result<Vec<Cards>, Message> {
    let text = part.to_lowercase().replace("10", "t").replace(' ', "");
    let ace = Rank::Ace.ace_high();
    let holdings = if ["any", "random"].contains(&text.as_str()) {
        Some(all_holdings().collect())
    } else if let Some(first) = text.strip_suffix('+').and_then(Class::from_text) {
        match first.gap {
            0 => first.up_to(Class { high: ace, ..first }),
            // Some programs mean the higher connectors too, and some do not.
            1 if first.high < ace => {
                let class = part.trim().trim_end_matches('+');
                let suits = text[HOLE_CARDS..].trim_end_matches('+');
                return Err(message!(RangeOfConnectors, class, suits));
            }
            _ => first.up_to(Class { gap: 1, ..first }),
        }
    } else {
        let (first, last) = text.split_once(['-', '–']).unwrap_or((&text, &text));
        let classes = Class::from_text(first).zip(Class::from_text(last));
        match (classes, poker_cards(part)) {
            (Some((first, last)), _) => first.up_to(last),
            (None, Ok(cards)) if cards.count_ones() as usize == HOLE_CARDS => Some(vec![cards]),
            _ => None,
        }
    };
    holdings.ok_or_else(|| message!(NotARange, part = part.trim()))
}
