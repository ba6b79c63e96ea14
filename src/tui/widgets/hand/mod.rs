//! One hand at its seat: its tray, its title and its cards.

mod cards;
mod notes;
mod title;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::Span;
use ratatui::widgets::{Block, BorderType, Fill, Widget};

pub use title::initials;

use super::card::{Tile, Tone};
use super::fan::{Held, Slot, Spread};
use super::geometry::{cells, last_row};
use super::pixels::{self, PIXELS_A_ROW};
use super::seating::Place;
use crate::game::Hand;
use crate::text::width;
use crate::tui::palette::Palette;

pub struct HandWidget<'a> {
    pub hand: &'a Hand,
    /// Whether it is this hand's turn, or it has taken the bottom.
    pub is_lit: bool,
    /// In the order shown.
    pub cards: Vec<Held>,
    /// How many cards the hand will hold.
    pub size: usize,
    /// While the picked card has yet to land: how much of its flight is behind it, from 0 to 1.
    pub arriving: Option<f32>,
    /// Shown after the name, as far as there is room.
    pub notes: Vec<Span<'static>>,
    pub place: &'a Place,
    pub palette: &'a Palette,
}

impl HandWidget<'_> {
    /// Where the card in the air will land.
    pub fn landing(&self) -> Option<Rect> {
        let place = self
            .cards
            .iter()
            .position(|held| self.is_in_the_air(held))?;
        Some(self.slots(&self.cards).get(place)?.area)
    }

    fn is_in_the_air(&self, held: &Held) -> bool {
        self.arriving.is_some() && held.tone == Tone::Picked
    }

    fn landed(&self) -> impl Iterator<Item = Held> {
        let cards = self.cards.iter().copied();
        cards.filter(|held| !self.is_in_the_air(held))
    }

    fn slots(&self, cards: &[Held]) -> Vec<Slot> {
        // A card that is given to a later part leaves room for the cards still to come before it.
        let mut spaced = Vec::new();
        let mut indices = Vec::new();
        for &held in cards {
            while self.hand.has_parts() && self.hand.part_at(spaced.len()) < held.group {
                spaced.push(Held::new(Tile::Back, spaced.len(), self.hand));
            }
            indices.push(spaced.len());
            spaced.push(held);
        }
        let slots = self.place.fan.slots(&spaced, self.place.cards);
        let own_slots = indices.iter().filter_map(|&index| slots.get(index));
        own_slots.copied().collect()
    }

    /// Draws nothing unless the whole seat is on the screen.
    pub fn render(&self, buffer: &mut Buffer) {
        if self.place.seat.intersection(buffer.area) != self.place.seat {
            return;
        }
        self.render_seat(buffer);
        self.render_cards(buffer);
        let cards: Vec<Held> = self.landed().collect();
        if cards.len() >= self.size {
            self.render_voids(&cards, buffer);
        }
    }

    /// All but the cards that can glide. A diagram is text, and stays put.
    pub fn render_seat(&self, buffer: &mut Buffer) {
        if self.place.has_tray {
            self.render_tray(buffer);
        }
        if self.landed().count() < self.size {
            self.render_empty_room(buffer);
        }
        if self.place.names_parts {
            self.render_part_names(buffer);
        } else {
            self.render_title(buffer);
        }
        if self.place.fan.spread == Spread::Diagram {
            self.render_diagram(&self.landed().collect::<Vec<_>>(), buffer);
        }
    }

    /// Where the seat has a free row above or below its hand, the tray covers half of that row.
    fn render_tray(&self, buffer: &mut Buffer) {
        let seat = self.place.seat;
        let content = self.place.title.union(self.place.cards);
        let spare_above = u16::from(seat.y < content.y);
        let spare_below = u16::from(content.bottom() < seat.bottom());
        if self.palette.has_tones {
            // Without half blocks, the row below stays free as a whole.
            let lower_edge = PIXELS_A_ROW - u16::from(self.palette.display.has_half_blocks());
            let rows = spare_above..seat.height * PIXELS_A_ROW - spare_below * lower_edge;
            let colour = self.palette.hollow.bg;
            pixels::paint(seat, buffer, self.palette.display, |pixel| {
                colour.filter(|_| rows.contains(&pixel.y))
            });
        } else if spare_above > 0 && spare_below > 0 {
            Block::bordered()
                .border_type(BorderType::Rounded)
                .border_style(self.palette.line)
                .render(seat, buffer);
        }
    }

    /// Shows where cards are still to come.
    fn render_empty_room(&self, buffer: &mut Buffer) {
        let area = self.place.cards;
        let first_card = area.resize(self.place.fan.face).intersection(area);
        let area = match self.place.fan.spread {
            Spread::Down { .. } => first_card,
            _ => area,
        };
        if self.palette.has_tones {
            buffer.set_style(area, self.palette.hollow);
        } else if self.landed().next().is_none() {
            Fill::new("·")
                .style(self.palette.line)
                .render(last_row(area), buffer);
        }
    }

    /// Each part's name, over the middle of its cards.
    fn render_part_names(&self, buffer: &mut Buffer) {
        let whole_hand = (0..self.size).map(|position| Held::new(Tile::Back, position, self.hand));
        let whole_hand: Vec<Held> = whole_hand.collect();
        let slots = self.slots(&whole_hand);
        for (number, part) in self.hand.parts.iter().enumerate() {
            let members = whole_hand.iter().zip(&slots);
            let members = members.filter(|(held, _)| held.group == number);
            let Some(cards) = members.map(|(_, slot)| slot.area).reduce(Rect::union) else {
                continue;
            };
            let name = self.palette.language().name(&part.name);
            let above = Rect {
                x: cards.x,
                width: cards.width.max(cells(width(&name))),
                ..self.place.title
            };
            let is_being_dealt = |held: &Held| held.tone == Tone::Picked && held.group == number;
            let style = if self.cards.iter().any(is_being_dealt) {
                self.palette.accent
            } else {
                self.palette.quiet
            };
            Span::styled(name, style)
                .into_centered_line()
                .render(above, buffer);
        }
    }
}
