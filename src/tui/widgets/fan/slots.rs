//! Where each card of a fan goes.

use itertools::Itertools;
use ratatui::layout::Rect;

use super::{CARD_GAP, DIAGRAM_INDENT, Fan, Held, Spread, TIGHT_PITCH, suit_line};
use crate::cards::Suit;
use crate::tui::widgets::card::Tile;
use crate::tui::widgets::geometry::cells;

/// One card's place. Later cards cover earlier ones.
#[derive(Clone, Copy, Default)]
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
    /// The slot this many columns further along the line.
    fn next(mut self, step: u16) -> Self {
        self.area.x += step;
        self.column += 1;
        self.touches = step <= self.area.width;
        self
    }
}

impl Fan {
    /// A slot for each card, in their order.
    pub fn slots(self, cards: &[Held], area: Rect) -> Vec<Slot> {
        let mut next = self.first_slot(area, 0);
        match self.spread {
            Spread::Across => self.slots_across(cards, area),
            Spread::BySuit | Spread::Diagram => self.slots_by_suit(cards, area),
            Spread::Stacked => vec![next; cards.len()],
            Spread::Down { pitch } => {
                let mut slots = Vec::new();
                // Counted from the top card, which is never shaded.
                for (line, held) in (0..cards.len()).rev().zip(cards) {
                    next.is_in_odd_line = line % 2 == 1;
                    slots.push(next);
                    // A back has nothing to show but that it is there.
                    next.area.y += if held.tile == Tile::Back { 1 } else { pitch };
                }
                slots
            }
        }
    }

    /// Whether a card is shaded, to tell it from neighbours where no hairline can.
    pub fn is_shaded(self, slot: &Slot) -> bool {
        let lines_touch = match self.spread {
            Spread::Down { pitch } => pitch == 1,
            _ => self.line_gap == 0,
        };
        let is_odd_line = lines_touch && slot.is_in_odd_line;
        let is_odd_label = self.face.height == 1 && slot.touches && slot.column % 2 == 1;
        is_odd_line != is_odd_label
    }

    /// Whether a card is shaded to tell its group from the next, where there is no room for a gap.
    pub fn is_in_shaded_group(self, slot: &Slot) -> bool {
        let has_no_gaps = self.spread == Spread::Across && self.group_gap == 0;
        has_no_gaps && self.face.height > 1 && slot.groups_before % 2 == 1
    }

    fn first_slot(self, area: Rect, line: usize) -> Slot {
        let mut place = area.resize(self.face);
        place.y += cells(line) * self.line_pitch();
        Slot {
            area: place,
            is_in_odd_line: line % 2 == 1,
            ..Slot::default()
        }
    }

    fn slots_across(self, cards: &[Held], area: Rect) -> Vec<Slot> {
        let lines = usize::from((area.height + self.line_gap) / self.line_pitch());
        let mut slots = Vec::new();
        let mut rest = cards;
        for line in 0..lines {
            let (in_line, later) = rest.split_at(self.line_length(rest, lines - line - 1));
            let mut slot = self.first_slot(area, line);
            for (index, held) in in_line.iter().enumerate() {
                let widening = u16::from(self.is_tight() && held.tile.has_wide_index());
                slot.area.width = self.face.width.max(TIGHT_PITCH + widening);
                slots.push(slot);
                let follower = in_line.get(index + 1);
                let ends_group = follower.is_some_and(|follower| follower.group != held.group);
                let step = if ends_group && self.group_gap > 0 {
                    slot.area.width + self.group_gap
                } else {
                    self.pitch + widening
                };
                slot = slot.next(step);
                slot.groups_before += usize::from(ends_group);
            }
            rest = later;
        }
        slots
    }

    fn slots_by_suit(self, cards: &[Held], area: Rect) -> Vec<Slot> {
        let lengths = cards.iter().counts_by(|held| suit_line(held.tile.card()));
        let mut next: [Slot; Suit::ALL.len()] =
            std::array::from_fn(|line| self.first_slot(area, line));
        let mut slots = Vec::new();
        for held in cards {
            let line = suit_line(held.tile.card());
            let length = cells(lengths[&line]);
            let mut slot = next[line];
            let step = if self.spread == Spread::Diagram {
                slot.area.x += DIAGRAM_INDENT;
                slot.area.width = 1 + u16::from(held.tile.has_wide_index());
                let has_room_for_blanks = DIAGRAM_INDENT + 2 * length <= area.width;
                slot.area.width + u16::from(has_room_for_blanks)
            } else {
                let spare = area.width.saturating_sub(self.face.width);
                let widest = spare / (length - 1).max(1);
                widest.min(self.face.width + CARD_GAP)
            };
            slots.push(slot);
            next[line] = next[line].next(step);
        }
        slots
    }

    /// How many of the cards go in this line. A group stays whole if the later lines can take it.
    fn line_length(self, cards: &[Held], later_lines: usize) -> usize {
        if cards.len() <= self.per_line {
            return cards.len();
        }
        let later_room = later_lines * self.per_line;
        let least = cards.len().saturating_sub(later_room).max(1);
        let ends_group = |&length: &usize| cards[length - 1].group != cards[length].group;
        let lengths = least..=self.per_line;
        let even = cards.len().div_ceil(later_lines + 1);
        lengths
            .filter(ends_group)
            .min_by_key(|length| length.abs_diff(even))
            .unwrap_or(self.per_line)
    }
}
