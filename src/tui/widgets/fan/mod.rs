//! How a hand's cards lie: how much room they need. `slots` says where each of them goes.

mod slots;

use itertools::Itertools;
use ratatui::layout::Size;
pub use slots::Slot;

use super::card::{Tile, Tone};
use super::geometry::{cells, holds};
use crate::cards::{Card, Suit};
use crate::game::Hand;
use crate::tui::card_sizes::LEAST_INDEXED_FACE;

/// At this pitch a ten or a joker needs one column more, to stay clear of the next rank.
pub const TIGHT_PITCH: u16 = 2;
/// A card that lies apart has this many columns before the next, and this many before a new group.
const CARD_GAP: u16 = 1;
const GROUP_GAP: u16 = 2;
const SQUAT_HEIGHT: u16 = 2;
/// `10♠`
const INDEX_WIDTH: u16 = 3;
/// A diagram's suit, with a blank on each side.
const DIAGRAM_INDENT: u16 = 3;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Fan {
    pub face: Size,
    pub spread: Spread,
    /// The free rows between two lines. Lines that touch are told apart by their shade.
    pub line_gap: u16,
    /// From one card to the next of its group. From here on, all is for cards that lie across.
    pub pitch: u16,
    /// The columns between two groups. With none, groups are not told apart.
    pub group_gap: u16,
    pub per_line: usize,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Spread {
    /// Side by side.
    Across,
    /// A line a suit. A long suit closes up.
    BySuit,
    /// A line a suit, with only the ranks, as bridge is printed.
    Diagram,
    /// Each card covers all but so many rows of the one before.
    Down { pitch: u16 },
    /// Only the top card shows.
    Stacked,
}

/// The most that a hand may hold, so that its cards keep their size as it fills.
#[derive(Debug, Clone, Copy)]
pub struct Capacity {
    pub cards: usize,
    pub groups: usize,
    /// Cards whose index takes two columns.
    pub wide: usize,
    pub face_down: usize,
    pub longest_suit: usize,
}

/// A card as it lies in a hand.
#[derive(Clone, Copy)]
pub struct Held {
    pub tile: Tile,
    pub tone: Tone,
    /// Neighbours with the same number lie together.
    pub group: usize,
}

impl Held {
    /// At this position of a hand, from 0. Until the hand is sorted, its groups are its parts.
    pub fn new(tile: Tile, position: usize, hand: &Hand) -> Self {
        Self {
            tile,
            tone: Tone::Plain,
            group: hand.part_at(position),
        }
    }
}

impl Capacity {
    /// The room of a hidden hand must not depend on its cards.
    pub fn hidden_if(self, is_hidden: bool) -> Self {
        if !is_hidden {
            return self;
        }
        Self {
            wide: 0,
            face_down: self.cards,
            longest_suit: 0,
            ..self
        }
    }
}

impl Fan {
    pub fn new(face: Size, spread: Spread) -> Self {
        Self {
            face,
            spread,
            line_gap: u16::from(spread == Spread::BySuit),
            pitch: 0,
            group_gap: 0,
            per_line: usize::MAX,
        }
    }

    /// Whole cards in one line, with a wider gap between groups.
    pub fn apart(face: Size) -> Self {
        Self::across(face, face.width + CARD_GAP, GROUP_GAP)
    }

    pub fn across(face: Size, pitch: u16, group_gap: u16) -> Self {
        Self {
            line_gap: u16::from(face.height > 1),
            pitch,
            group_gap,
            ..Self::new(face, Spread::Across)
        }
    }

    /// The same, but going on in a new line after this many cards.
    pub fn wrapped(mut self, per_line: usize) -> Self {
        self.per_line = per_line.max(1);
        self
    }

    pub fn is_tight(self) -> bool {
        self.pitch == TIGHT_PITCH
    }

    pub fn cards_touch(self) -> bool {
        self.spread == Spread::Across && self.pitch <= self.face.width
    }

    pub fn is_wrapped(self) -> bool {
        self.per_line < usize::MAX
    }

    /// The least room in which it shows every card.
    pub fn size(self, capacity: Capacity) -> Size {
        let face = self.face;
        let height_of = |lines: usize| cells(lines) * self.line_pitch() - self.line_gap;
        let cards = capacity.cards.max(1);
        let longest_suit = capacity.longest_suit.max(1);
        match self.spread {
            Spread::Stacked => face,
            Spread::Down { pitch } => {
                let face_down = capacity.face_down.min(cards - 1);
                let face_up = cards - 1 - face_down;
                let covered_rows = cells(face_down) + cells(face_up) * pitch;
                Size::new(face.width, covered_rows + face.height)
            }
            Spread::Diagram => {
                // A ten takes two columns.
                let width = DIAGRAM_INDENT + cells(longest_suit) + 1;
                Size::new(width, height_of(Suit::ALL.len()))
            }
            Spread::BySuit => {
                let width = face.width + cells(longest_suit - 1) * self.closest_pitch();
                Size::new(width, height_of(Suit::ALL.len()))
            }
            Spread::Across => Size::new(
                self.width_across(capacity),
                height_of(cards.div_ceil(self.per_line)),
            ),
        }
    }

    /// Whether its cards would look square, unless they take half of the free row under them.
    pub fn is_squat(self) -> bool {
        self.face.height <= SQUAT_HEIGHT && self.line_gap > 0
    }

    fn line_pitch(self) -> u16 {
        self.face.height + self.line_gap
    }

    /// The least that keeps a covered card's index in sight, and a column clear after it.
    fn closest_pitch(self) -> u16 {
        match self.face {
            label if label.height == 1 => label.width,
            face if holds(face, LEAST_INDEXED_FACE) => INDEX_WIDTH + 1,
            _ => INDEX_WIDTH,
        }
    }

    fn width_across(self, capacity: Capacity) -> u16 {
        let steps = capacity.cards.clamp(1, self.per_line) - 1;
        let between_groups = match self.group_gap {
            0 => 0,
            _ => steps.min(capacity.groups.saturating_sub(1)),
        };
        let within_groups = steps - between_groups;
        let widened = match self.pitch {
            TIGHT_PITCH => capacity.wide.min(steps + 1),
            _ => 0,
        };
        self.face.width
            + cells(between_groups) * (self.face.width + self.group_gap)
            + cells(within_groups) * self.pitch
            + cells(widened)
    }
}

/// The line that a card lies in where each suit has one. What has no suit goes in the last.
#[expect(clippy::disallowed_methods, reason = "only bridge lies by suit")]
fn suit_line(card: Option<Card>) -> usize {
    card.and_then(Card::suit).unwrap_or(Suit::Clubs) as usize
}

/// The length of the longest such line.
pub fn longest_suit(cards: &[Card]) -> usize {
    let lengths = cards.iter().counts_by(|&card| suit_line(Some(card)));
    lengths.into_values().max().unwrap_or(0)
}

/// How many of the cards have an index that takes two columns.
pub fn wide_cards(cards: &[Card]) -> usize {
    let is_wide = |card: &&Card| Tile::Card(**card).has_wide_index();
    cards.iter().filter(is_wide).count()
}
