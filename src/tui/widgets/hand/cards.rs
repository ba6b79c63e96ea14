//! A hand's cards, and the edges that tell them apart where they touch.

use ratatui::buffer::Buffer;
use ratatui::style::Style;
use ratatui::text::Span;
use ratatui::widgets::{Fill, Widget};

use super::HandWidget;
use crate::cards::{Card, Rank, Suit};
use crate::render::Indexed;
use crate::tui::widgets::card::{CardWidget, Tile, Tone};
use crate::tui::widgets::fan::{Held, Slot, Spread};
use crate::tui::widgets::geometry::{between, row};
use crate::tui::widgets::spot::{Holder, Spot};

impl HandWidget<'_> {
    /// A dash for each suit that a full hand lacks, where each suit has a line.
    #[expect(clippy::disallowed_methods, reason = "only bridge lies by suit")]
    pub(super) fn render_voids(&self, cards: &[Held], buffer: &mut Buffer) {
        for suit in Suit::ALL {
            let ace = Held::new(Tile::Card(Card::new(Rank::Ace, suit)), 0, self.hand);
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
    #[expect(clippy::disallowed_methods, reason = "only bridge lies by suit")]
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
            let star = Indexed::french(card.face()).symbol();
            let rank = card.rank().map_or(star.as_str(), |rank| rank.label());
            let style = held.tile.style(held.tone, self.palette);
            Span::styled(rank, style).render(slot.area.intersection(area), buffer);
        }
    }

    /// Where the cards lie that have landed.
    pub fn spots(&self) -> Vec<Spot> {
        self.laid().into_iter().map(|(spot, _)| spot).collect()
    }

    /// Each card that has landed. They move aside while another is on its way between them.
    fn laid(&self) -> Vec<(Spot, Slot)> {
        let fan = self.place.fan;
        // A diagram has only ranks, which are no cards.
        if fan.spread == Spread::Diagram {
            return Vec::new();
        }
        let cards: Vec<Held> = self.landed().collect();
        let is_full = cards.len() >= self.size;
        let mut slots = self.slots(&cards);
        if let Some(progress) = self.arriving {
            let with_it = self.cards.iter().zip(self.slots(&self.cards));
            let later = with_it.filter(|(held, _)| !self.is_in_the_air(held));
            for (slot, (_, later)) in slots.iter_mut().zip(later) {
                slot.area = between(slot.area, later.area, progress);
            }
        }
        let lay = |(held, slot): (Held, Slot)| {
            // Until the hand is full, each new group would turn the shade of all after it.
            let is_shaded = fan.is_shaded(&slot) || (is_full && fan.is_in_shaded_group(&slot));
            let tone = match held.tone {
                Tone::Plain if self.place.is_out_of_play && held.tile != Tile::Back => Tone::Spent,
                Tone::Plain if is_shaded => Tone::Shaded,
                tone => tone,
            };
            let area = slot.area.intersection(self.place.cards);
            let mut spot = Spot::new(Holder::Hand(self.place.hand), held.tile, tone, area);
            spot.is_squat = fan.is_squat();
            (spot, slot)
        };
        cards.into_iter().zip(slots).map(lay).collect()
    }

    pub(super) fn render_cards(&self, buffer: &mut Buffer) {
        let fan = self.place.fan;
        let laid = self.laid();
        for (index, (spot, slot)) in laid.iter().enumerate() {
            let card = CardWidget::new(spot.tile, spot.tone, self.palette);
            card.touching(fan.cards_touch()).render(spot.area, buffer);
            let paper = spot.tile.style(spot.tone, self.palette);
            match fan.spread {
                Spread::Down { .. } if spot.tile == Tile::Back => {
                    self.back_edge(paper).render(row(spot.area, 0), buffer)
                }
                // A hairline in the last row that the next card leaves in sight.
                Spread::Down { pitch } if pitch > 1 && index + 1 < laid.len() => {
                    let hairline =
                        Fill::new("▁").style(paper.patch(self.palette.hairline).not_bold());
                    hairline.render(row(spot.area, pitch - 1), buffer);
                }
                // Between ranks that stand close, the first row stays clear.
                _ if slot.touches => {
                    spot.render_left_edge(fan.is_tight().into(), buffer, self.palette)
                }
                _ => {}
            }
            spot.lengthen(self.place.seat, buffer, self.palette);
        }
    }

    /// A pale top edge on each face-down card of a column, so that they can be counted.
    fn back_edge(&self, back: Style) -> impl Widget {
        match back.bg.zip(self.palette.paper.bg) {
            Some((back, paper)) if self.palette.display.has_half_blocks() => {
                Fill::new("▄").style(Style::new().fg(back).bg(paper))
            }
            _ => Fill::new("━").style(back),
        }
    }
}
