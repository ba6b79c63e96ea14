//! One hand at its seat: its tray, its title and its cards.

use ratatui::buffer::Buffer;
use ratatui::layout::{Offset, Rect};
use ratatui::style::Style;
use ratatui::text::Span;
use ratatui::widgets::{Block, BorderType, Fill, Widget};

use super::card::{CardWidget, Tile, Tone, symbol_of};
use super::fan::{Slot, Spread};
use super::geometry::{cells, last_row, row};
use super::groups::Groups;
use super::hand_title::HandTitle;
use super::pixels::{self, PIXELS_A_ROW};
use super::seating::{Heading, Place};
use crate::cards::{Card, Rank, Suit};
use crate::game::Hand;
use crate::i18n::width;
use crate::tui::palette::Palette;

/// A card as it lies in a hand.
#[derive(Clone, Copy)]
pub struct Held {
    pub tile: Tile,
    pub tone: Tone,
    /// Neighbours with the same number lie together.
    pub group: usize,
}

impl Held {
    /// The card that a hand got at this turn, from 0, face up.
    pub fn new(card: Card, turn: usize, hand: &Hand, groups: &Groups) -> Self {
        Self {
            tile: Tile::Card(card),
            tone: Tone::Plain,
            group: hand.part_at(turn).unwrap_or(groups.number_of(card)),
        }
    }
}

pub struct HandWidget<'a> {
    pub hand: &'a Hand,
    /// Whether it is this hand's turn, or it has taken the bottom.
    pub is_lit: bool,
    /// In the order shown.
    pub cards: Vec<Held>,
    /// How many cards the hand will hold.
    pub size: usize,
    /// The place among `cards` of one that is still in the air.
    pub arriving: Option<usize>,
    /// Shown after the name, as far as there is room.
    pub notes: Vec<Span<'static>>,
    pub place: &'a Place,
    pub palette: &'a Palette,
}

impl HandWidget<'_> {
    /// Where the card in the air will land.
    pub fn landing(&self) -> Option<Rect> {
        Some(self.slots(&self.cards).get(self.arriving?)?.area)
    }

    pub(super) fn landed(&self) -> impl Iterator<Item = Held> {
        let cards = self.cards.iter().enumerate();
        cards
            .filter(|&(place, _)| Some(place) != self.arriving)
            .map(|(_, &held)| held)
    }

    fn slots(&self, cards: &[Held]) -> Vec<Slot> {
        self.place.fan.slots(cards, self.place.cards)
    }

    /// A tray ends in the middle of each row that its seat has to spare.
    fn render_tray(&self, buffer: &mut Buffer) {
        let seat = self.place.seat;
        let content = self.place.title.union(self.place.cards);
        let spare_above = u16::from(seat.y < content.y);
        let spare_below = u16::from(content.bottom() < seat.bottom());
        if self.palette.has_tones {
            let rows = spare_above..seat.height * PIXELS_A_ROW - spare_below * self.lower_edge();
            let colour = self.palette.hollow.bg;
            pixels::paint(seat, buffer, self.palette.look, |pixel| {
                colour.filter(|_| rows.contains(&pixel.y))
            });
        } else if spare_above > 0 && spare_below > 0 {
            Block::bordered()
                .border_type(BorderType::Rounded)
                .border_style(self.palette.line)
                .render(seat, buffer);
        }
    }

    /// How many pixels of its last row a tray leaves free.
    fn lower_edge(&self) -> u16 {
        if self.palette.look.has_half_blocks() {
            1
        } else {
            PIXELS_A_ROW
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

    fn render_title(&self, buffer: &mut Buffer) {
        let title = HandTitle {
            name: &self.palette.look.language.name(self.hand.name()),
            is_lit: self.is_lit,
            count: format!("{}/{}", self.landed().count(), self.size),
            notes: &self.notes,
            palette: self.palette,
        };
        title.render(self.place.title, buffer);
    }

    /// Each part's name, over the middle of its cards.
    fn render_part_names(&self, buffer: &mut Buffer) {
        let whole_hand = (0..self.size).map(|turn| Held {
            tile: Tile::Back,
            tone: Tone::Plain,
            group: self.hand.part_at(turn).unwrap_or_default(),
        });
        let whole_hand: Vec<Held> = whole_hand.collect();
        let slots = self.slots(&whole_hand);
        for (number, part) in self.hand.parts.iter().enumerate() {
            let members = whole_hand.iter().zip(&slots);
            let members = members.filter(|(held, _)| held.group == number);
            let Some(cards) = members.map(|(_, slot)| slot.area).reduce(Rect::union) else {
                continue;
            };
            let name = self.palette.look.language.name(&part.name);
            let above = Rect {
                x: cards.x,
                width: cards.width.max(cells(width(&name))),
                ..self.place.title
            };
            let is_being_dealt =
                self.is_lit && self.cards.last().is_some_and(|last| last.group == number);
            let style = if is_being_dealt {
                self.palette.accent
            } else {
                self.palette.quiet
            };
            Span::styled(name, style)
                .into_centered_line()
                .render(above, buffer);
        }
    }

    /// One sheet of paper, with each suit's ranks after its symbol.
    fn render_diagram(&self, cards: &[Held], buffer: &mut Buffer) {
        let area = self.place.cards;
        buffer.set_style(area, self.palette.paper);
        for (line, suit) in (0..).zip(Suit::ALL) {
            let style = Tile::Card(Card::new(Rank::Ace, suit)).style(Tone::Plain, self.palette);
            Span::styled(format!(" {}", suit.symbol()), style).render(row(area, line), buffer);
        }
        for (held, slot) in cards.iter().zip(self.slots(cards)) {
            let Some(card) = held.tile.card() else {
                continue;
            };
            let star = symbol_of(card).to_string();
            let rank = card.rank().map_or(star.as_str(), |rank| rank.label());
            let style = held.tile.style(held.tone, self.palette);
            Span::styled(rank, style).render(slot.area.intersection(area), buffer);
        }
    }

    fn render_cards(&self, cards: &[Held], buffer: &mut Buffer) {
        let fan = self.place.fan;
        let is_full = cards.len() >= self.size;
        for (held, slot) in cards.iter().zip(self.slots(cards)) {
            let area = slot.area.intersection(self.place.cards);
            // Until the hand is full, each new group would turn the shade of all after it.
            let is_shaded = fan.is_shaded(&slot) || (is_full && fan.is_in_shaded_group(&slot));
            let tone = match held.tone {
                Tone::Plain if is_shaded => Tone::Shaded,
                tone => tone,
            };
            CardWidget::new(held.tile, tone, self.palette).render(area, buffer);
            let paper = held.tile.style(tone, self.palette);
            match fan.spread {
                Spread::Down { .. } if held.tile == Tile::Back => {
                    self.render_back_edge(area, paper, buffer)
                }
                Spread::Down { pitch } if pitch > 1 && slot.line > 0 => {
                    self.render_lower_edge(area, pitch, paper, buffer);
                }
                _ if slot.touches && area.height > 1 => self.render_left_edge(area, buffer),
                _ => {}
            }
            if fan.is_squat() {
                self.lengthen(area, paper, buffer);
            }
        }
    }

    /// A pale top edge on each face-down card of a column, so that they can be counted.
    fn render_back_edge(&self, card: Rect, back: Style, buffer: &mut Buffer) {
        let edge = match back.bg.zip(self.palette.paper.bg) {
            Some((back, paper)) if self.palette.look.has_half_blocks() => {
                Fill::new("▄").style(Style::new().fg(back).bg(paper))
            }
            _ => Fill::new("━").style(back),
        };
        edge.render(row(card, 0), buffer);
    }

    /// A hairline in the last row that the next card leaves in sight.
    fn render_lower_edge(&self, card: Rect, pitch: u16, paper: Style, buffer: &mut Buffer) {
        let hairline = paper.patch(self.palette.hairline).not_bold();
        Fill::new("▁")
            .style(hairline)
            .render(row(card, pitch - 1), buffer);
    }

    /// A hairline, wherever the card's face leaves its first column blank. Between ranks that stand
    /// close, the column stays clear.
    fn render_left_edge(&self, card: Rect, buffer: &mut Buffer) {
        let column = Rect { width: 1, ..card };
        let clear_rows = usize::from(self.place.fan.is_tight());
        for place in column.positions().skip(clear_rows) {
            if buffer[place].symbol() == " " {
                let hairline = self.palette.hairline.not_bold();
                buffer[place].set_symbol("▏").set_style(hairline);
            }
        }
    }

    /// Adds half a row of paper under the card.
    fn lengthen(&self, card: Rect, paper: Style, buffer: &mut Buffer) {
        let look = self.palette.look;
        let below = last_row(card).offset(Offset::new(0, 1));
        if self.palette.has_tones && look.has_half_blocks() {
            pixels::paint(below.intersection(self.place.seat), buffer, look, |pixel| {
                paper.bg.filter(|_| pixel.y == 0)
            });
        }
    }
}

impl Widget for &HandWidget<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        if area.intersection(buffer.area) != self.place.seat {
            return;
        }
        let cards: Vec<Held> = self.landed().collect();
        if self.place.has_tray {
            self.render_tray(buffer);
        }
        if cards.len() < self.size {
            self.render_empty_room(buffer);
        }
        match self.place.heading {
            Heading::Name => self.render_title(buffer),
            Heading::PartNames => self.render_part_names(buffer),
        }
        if self.place.fan.spread == Spread::Diagram {
            self.render_diagram(&cards, buffer);
        } else {
            self.render_cards(&cards, buffer);
        }
    }
}
