//! How a hand's cards lie: how much room they need, and where each of them goes.

use ratatui::layout::{Rect, Size};

use super::card::{LEAST_PICTURE_FACE, Tile};
use super::geometry::{cells, holds};
use super::hand::Held;
use crate::cards::{Card, Suit};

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
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Spread {
    Across(Across),
    /// A line a suit. A long suit closes up.
    BySuit,
    /// A line a suit, with only the ranks, as bridge is printed.
    Diagram,
    /// Each card covers all but so many rows of the one before.
    Down {
        pitch: u16,
    },
    /// Only the top card shows.
    Stacked,
}

/// Side by side.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Across {
    /// From one card to the next of its group.
    pub pitch: u16,
    /// The columns between two groups. With none, groups are not told apart.
    pub group_gap: u16,
    pub per_line: usize,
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

/// One card's place. Later cards cover earlier ones.
#[derive(Clone, Copy)]
pub struct Slot {
    pub area: Rect,
    /// Whether it lies in every other line, of those that shading tells apart.
    is_in_odd_line: bool,
    /// How many cards lie before it in its line.
    column: usize,
    groups_before: usize,
    /// Whether it touches or covers the card before it in that line.
    pub touches: bool,
}

impl Slot {
    fn first_of_line(area: Rect, line: usize) -> Self {
        Self {
            area,
            is_in_odd_line: line % 2 == 1,
            column: 0,
            groups_before: 0,
            touches: false,
        }
    }

    /// The slot this many columns further along the line.
    fn next(self, step: u16) -> Self {
        Self {
            area: Rect {
                x: self.area.x + step,
                ..self.area
            },
            column: self.column + 1,
            touches: step <= self.area.width,
            ..self
        }
    }
}

impl Fan {
    /// Whole cards in one line, with a wider gap between groups.
    pub fn apart(face: Size) -> Self {
        Self::across(face, face.width + CARD_GAP, GROUP_GAP)
    }

    pub fn across(face: Size, pitch: u16, group_gap: u16) -> Self {
        let spread = Spread::Across(Across {
            pitch,
            group_gap,
            per_line: usize::MAX,
        });
        Self { face, spread }
    }

    /// The same, but going on in a new line after this many cards.
    pub fn wrapped(mut self, per_line: usize) -> Self {
        if let Spread::Across(across) = &mut self.spread {
            across.per_line = per_line.max(1);
        }
        self
    }

    pub fn is_tight(self) -> bool {
        matches!(self.spread, Spread::Across(across) if across.pitch == TIGHT_PITCH)
    }

    pub fn is_wrapped(self) -> bool {
        matches!(self.spread, Spread::Across(across) if across.per_line < usize::MAX)
    }

    /// The free rows between two of its lines. Lines that touch are told apart by their shade.
    pub fn line_gap(self) -> u16 {
        match self.spread {
            Spread::BySuit => 1,
            Spread::Across(_) => u16::from(self.face.height > 1),
            Spread::Diagram | Spread::Down { .. } | Spread::Stacked => 0,
        }
    }

    /// The least room in which it shows every card.
    pub fn size(self, capacity: Capacity) -> Size {
        let face = self.face;
        let height_of = |lines: usize| cells(lines) * self.line_pitch() - self.line_gap();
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
            Spread::Across(across) => Size::new(
                across.width(face, capacity),
                height_of(cards.div_ceil(across.per_line)),
            ),
        }
    }

    /// A slot for each card, in their order.
    pub fn slots(self, cards: &[Held], area: Rect) -> Vec<Slot> {
        let mut next = area.resize(self.face);
        match self.spread {
            Spread::Across(across) => self.slots_across(across, cards, area),
            Spread::BySuit | Spread::Diagram => self.slots_by_suit(cards, area),
            Spread::Stacked => vec![Slot::first_of_line(next, 0); cards.len()],
            Spread::Down { pitch } => {
                let mut slots = Vec::new();
                // Counted from the top card, which is never shaded.
                for (line, held) in (0..cards.len()).rev().zip(cards) {
                    slots.push(Slot::first_of_line(next, line));
                    // A back has nothing to show but that it is there.
                    next.y += if held.tile == Tile::Back { 1 } else { pitch };
                }
                slots
            }
        }
    }

    /// Whether its cards would look square, unless they take half of the free row under them.
    pub fn is_squat(self) -> bool {
        self.face.height <= SQUAT_HEIGHT && self.line_gap() > 0
    }

    /// Whether a card is shaded, to tell it from neighbours where no hairline can.
    pub fn is_shaded(self, slot: &Slot) -> bool {
        let lines_touch = match self.spread {
            Spread::Down { pitch } => pitch == 1,
            _ => self.line_gap() == 0,
        };
        let is_odd_line = lines_touch && slot.is_in_odd_line;
        let is_odd_label = self.face.height == 1 && slot.touches && slot.column % 2 == 1;
        is_odd_line != is_odd_label
    }

    /// Whether a card is shaded to tell its group from the next, where there is no room for a gap.
    pub fn is_in_shaded_group(self, slot: &Slot) -> bool {
        let has_no_gaps = matches!(self.spread, Spread::Across(across) if across.group_gap == 0);
        has_no_gaps && self.face.height > 1 && slot.groups_before % 2 == 1
    }

    fn first_slot(self, area: Rect, line: usize) -> Slot {
        let mut place = area.resize(self.face);
        place.y += cells(line) * self.line_pitch();
        Slot::first_of_line(place, line)
    }

    fn line_pitch(self) -> u16 {
        self.face.height + self.line_gap()
    }

    /// The least that keeps a covered card's index in sight, and a column clear after it.
    fn closest_pitch(self) -> u16 {
        match self.face {
            label if label.height == 1 => label.width,
            face if holds(face, LEAST_PICTURE_FACE) => INDEX_WIDTH + 1,
            _ => INDEX_WIDTH,
        }
    }

    fn slots_across(self, across: Across, cards: &[Held], area: Rect) -> Vec<Slot> {
        let lines = usize::from((area.height + self.line_gap()) / self.line_pitch());
        let mut slots = Vec::new();
        let mut rest = cards;
        for line in 0..lines {
            let (in_line, later) = rest.split_at(across.line_length(rest, lines - line - 1));
            let mut slot = self.first_slot(area, line);
            for (index, held) in in_line.iter().enumerate() {
                let widening = u16::from(across.pitch == TIGHT_PITCH && held.tile.has_wide_index());
                slot.area.width = self.face.width.max(TIGHT_PITCH + widening);
                slots.push(slot);
                let follower = in_line.get(index + 1);
                let ends_group = follower.is_some_and(|follower| follower.group != held.group);
                let step = if ends_group && across.group_gap > 0 {
                    slot.area.width + across.group_gap
                } else {
                    across.pitch + widening
                };
                slot = slot.next(step);
                slot.groups_before += usize::from(ends_group);
            }
            rest = later;
        }
        slots
    }

    fn slots_by_suit(self, cards: &[Held], area: Rect) -> Vec<Slot> {
        let mut lengths = [0; Suit::ALL.len()];
        for held in cards {
            lengths[suit_line(held.tile.card())] += 1;
        }
        let mut next: [Slot; Suit::ALL.len()] =
            std::array::from_fn(|line| self.first_slot(area, line));
        let mut slots = Vec::new();
        for held in cards {
            let line = suit_line(held.tile.card());
            let mut slot = next[line];
            let step = if self.spread == Spread::Diagram {
                slot.area.x += DIAGRAM_INDENT;
                slot.area.width = 1 + u16::from(held.tile.has_wide_index());
                let has_room_for_blanks = DIAGRAM_INDENT + 2 * lengths[line] <= area.width;
                slot.area.width + u16::from(has_room_for_blanks)
            } else {
                let spare = area.width.saturating_sub(self.face.width);
                let widest = spare / (lengths[line] - 1).max(1);
                widest.min(self.face.width + CARD_GAP)
            };
            slots.push(slot);
            next[line] = next[line].next(step);
        }
        slots
    }
}

impl Across {
    fn width(self, face: Size, capacity: Capacity) -> u16 {
        let steps = capacity.cards.clamp(1, self.per_line) - 1;
        let between_groups = if self.group_gap > 0 {
            steps.min(capacity.groups.saturating_sub(1))
        } else {
            0
        };
        let within_groups = steps - between_groups;
        let widened = if self.pitch == TIGHT_PITCH {
            capacity.wide.min(steps + 1)
        } else {
            0
        };
        face.width
            + cells(between_groups) * (face.width + self.group_gap)
            + cells(within_groups) * self.pitch
            + cells(widened)
    }

    /// How many of the cards go in this line. A group stays whole if the later lines can take it.
    fn line_length(self, cards: &[Held], later_lines: usize) -> usize {
        if cards.len() <= self.per_line {
            return cards.len();
        }
        let least = cards
            .len()
            .saturating_sub(later_lines * self.per_line)
            .max(1);
        let ends_group = |&length: &usize| cards[length - 1].group != cards[length].group;
        let lengths = least..=self.per_line;
        let even = cards.len().div_ceil(later_lines + 1);
        lengths
            .filter(ends_group)
            .min_by_key(|length| length.abs_diff(even))
            .unwrap_or(even.min(self.per_line))
    }
}

/// The line that a card lies in where each suit has one. What has no suit goes in the last.
fn suit_line(card: Option<Card>) -> usize {
    card.and_then(Card::suit).unwrap_or(Suit::Clubs) as usize
}

/// The length of the longest such line.
pub fn longest_suit(cards: &[Card]) -> usize {
    let length_of = |line| {
        cards
            .iter()
            .filter(|&&card| suit_line(Some(card)) == line)
            .count()
    };
    (0..Suit::ALL.len()).map(length_of).max().unwrap_or(0)
}

/// How many of the cards have an index that takes two columns.
pub fn wide_cards(cards: &[Card]) -> usize {
    cards
        .iter()
        .filter(|&&card| Tile::Card(card).has_wide_index())
        .count()
}
