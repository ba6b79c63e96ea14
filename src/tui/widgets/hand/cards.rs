//! A hand's cards, and the edges that tell them apart where they touch.

use ratatui::buffer::Buffer;
use ratatui::layout::{Offset, Position, Rect};
use ratatui::style::Style;
use ratatui::text::Span;
use ratatui::widgets::{Fill, Widget};

use super::HandWidget;
use crate::cards::{Card, Rank, Suit};
use crate::tui::widgets::card::{CardWidget, Tile, Tone, symbol_of};
use crate::tui::widgets::fan::Spread;
use crate::tui::widgets::geometry::{last_row, row};
use crate::tui::widgets::held::Held;
use crate::tui::widgets::pixels;

impl HandWidget<'_> {
    /// A dash for each suit that a full hand lacks, where each suit has a line.
    pub(super) fn render_voids(&self, cards: &[Held], buffer: &mut Buffer) {
        for suit in Suit::ALL {
            let ace = Held {
                tile: Tile::Card(Card::new(Rank::Ace, suit)),
                tone: Tone::Plain,
                group: 0,
            };
            let is_of_suit = |held: &Held| held.tile.card().and_then(Card::suit) == Some(suit);
            if cards.iter().any(is_of_suit) {
                continue;
            }
            let dash = match self.place.fan.spread {
                Spread::Diagram => Span::styled("–", ace.tile.style(ace.tone, self.palette)),
                Spread::BySuit => Span::styled(format!("{} –", suit.symbol()), self.palette.quiet),
                _ => return,
            };
            for slot in self.slots(&[ace]) {
                (&dash).render(slot.area, buffer);
            }
        }
    }

    /// One sheet of paper, with each suit's ranks after its symbol.
    pub(super) fn render_diagram(&self, cards: &[Held], buffer: &mut Buffer) {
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

    pub(super) fn render_cards(&self, cards: &[Held], buffer: &mut Buffer) {
        let fan = self.place.fan;
        let is_full = cards.len() >= self.size;
        for (index, (held, slot)) in cards.iter().zip(self.slots(cards)).enumerate() {
            let area = slot.area.intersection(self.place.cards);
            // Until the hand is full, each new group would turn the shade of all after it.
            let is_shaded = fan.is_shaded(&slot) || (is_full && fan.is_in_shaded_group(&slot));
            let tone = match held.tone {
                Tone::Plain if self.place.is_out_of_play && held.tile != Tile::Back => Tone::Spent,
                Tone::Plain if is_shaded => Tone::Shaded,
                tone => tone,
            };
            let card = CardWidget::new(held.tile, tone, self.palette);
            card.touching(fan.cards_touch()).render(area, buffer);
            let paper = held.tile.style(tone, self.palette);
            match fan.spread {
                Spread::Down { .. } if held.tile == Tile::Back => {
                    self.render_back_edge(area, paper, buffer)
                }
                Spread::Down { pitch } if pitch > 1 && index + 1 < cards.len() => {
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
            Some((back, paper)) if self.palette.display.has_half_blocks() => {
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
        let display = self.palette.display;
        let below = last_row(card).offset(Offset::new(0, 1));
        let below = below.intersection(self.place.seat);
        if self.palette.has_tones && display.has_half_blocks() {
            let upper_half = |pixel: Position| paper.bg.filter(|_| pixel.y == 0);
            pixels::paint(below, buffer, display, upper_half);
        }
    }
}
