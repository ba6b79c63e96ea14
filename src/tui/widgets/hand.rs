//! One hand in its pane.

use ratatui::layout::Rect;

use super::chrome::{Chrome, Titles};
use super::seating::Seat;
use super::tile::{Tile, Tone, is_bordered};
use crate::cards::Card;
use crate::i18n::Text;
use crate::records::{self, Board};
use crate::tui::paint::{Canvas, between};

#[derive(Default)]
pub struct HandView {
    pub name: String,
    /// In the order shown, without a card that is still in the air.
    pub tiles: Vec<Tile>,
    /// How many cards the hand will hold.
    pub size: usize,
    /// Places in `tiles` of the cards that came last.
    pub newest: Vec<usize>,
    /// The place that a card is flying to, and how far it has come.
    pub arriving: Option<(usize, f32)>,
    pub attention: Attention,
    /// Shown in the top line, as far as there is room.
    pub notes: Vec<Note>,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Attention {
    #[default]
    None,
    /// It is this hand's turn, or it can be chosen.
    Lit,
    /// Lit, and its newest cards are the table's newest.
    Latest,
}

pub enum Note {
    Plain(String),
    Warning(String),
}

/// A bridge hand's points, and what the board says of its seat.
pub fn bridge_notes(canvas: &Canvas, board: &Board, hand: usize, cards: &[Card]) -> Vec<Note> {
    let (language, seat) = (canvas.language(), records::Seat::ALL[hand % 4]);
    let mut notes = vec![Note::Plain(language.points(cards))];
    if board.dealer() == Some(seat) {
        notes.push(Note::Plain(language.text(Text::NoteDealer).to_owned()));
    }
    if board.vulnerable().is_some_and(|who| who.includes(seat)) {
        notes.push(Note::Warning(
            language.text(Text::NoteVulnerable).to_owned(),
        ));
    }
    notes
}

impl HandView {
    pub fn draw(&self, canvas: &mut Canvas, seat: &Seat) {
        self.draw_chrome(canvas, seat);
        for index in self.tiles.len()..self.size {
            draw_empty_slot(canvas, seat.fan.slot(index));
        }
        // The cards behind the new one's place slide over to make room.
        let (gap, progress) = self.arriving.unwrap_or((usize::MAX, 0.0));
        let place_of = |index: usize| index + usize::from(index >= gap && progress >= 0.5);
        let places = self
            .tiles
            .len()
            .checked_sub(1)
            .map_or(0, |last| place_of(last) + 1);
        for (index, &tile) in self.tiles.iter().enumerate() {
            let place = place_of(index);
            let area = slide(
                seat.fan.slot(index),
                seat.fan.slot(index + usize::from(index >= gap)),
                progress,
            );
            let is_newest = self.newest.contains(&index);
            let tone = match tile {
                // A joker is known by its colour.
                Tile::Card(card)
                    if is_newest
                        && self.attention == Attention::Latest
                        && card.suit().is_some() =>
                {
                    Tone::Picked
                }
                _ if seat.fan.is_shaded(place) => Tone::Shaded,
                _ => Tone::Plain,
            };
            tile.draw(canvas, area, tone, seat.fan.seen(place, places));
            if seat.fan.has_strips() && area.width == 3 && index + 1 < self.tiles.len() {
                let edge = Rect {
                    x: area.x + 2,
                    width: 1,
                    ..area
                };
                canvas.tile(edge, "▕", tile.edge_style(&canvas.palette, tone));
            }
            if is_newest {
                mark_newest(canvas, seat, area, tile, tone);
            }
        }
    }

    fn draw_chrome(&self, canvas: &mut Canvas, seat: &Seat) {
        let palette = canvas.palette;
        let (name_style, line_style) = match self.attention {
            Attention::None => (palette.strong, palette.line),
            Attention::Lit | Attention::Latest => (palette.accent, palette.accent.not_bold()),
        };
        let count = format!("{}/{}", self.tiles.len(), self.size);
        let titles = Titles {
            name: &self.name,
            name_style,
            count: &count,
            line_style,
        };
        let free = seat.chrome.draw(canvas, seat.area, &titles);
        let mut x = free.x;
        for note in &self.notes {
            let (text, style) = match note {
                Note::Plain(text) => (format!("{text} "), palette.quiet),
                Note::Warning(text) => (format!("{text} "), palette.bad),
            };
            if x + canvas.width(&text) <= free.right() {
                x = canvas.text(x, free.y, &text, style);
            }
        }
    }
}

fn slide(from: Rect, to: Rect, progress: f32) -> Rect {
    let changes_row_and_column = from.x != to.x && from.y != to.y;
    if changes_row_and_column {
        between(from, to, progress.round())
    } else {
        between(from, to, progress)
    }
}

fn draw_empty_slot(canvas: &mut Canvas, area: Rect) {
    let palette = canvas.palette;
    if is_bordered(area) {
        canvas.fill(area, palette.ground);
        canvas.border(area, palette.line);
    } else {
        canvas.text(
            area.x + area.width.saturating_sub(1) / 2,
            area.y + area.height / 2,
            "·",
            palette.line,
        );
    }
}

/// An arrow under the card where there is a row for one, or else a dot on the card.
fn mark_newest(canvas: &mut Canvas, seat: &Seat, card: Rect, tile: Tile, tone: Tone) {
    let floor = seat.area.bottom()
        - u16::from(seat.chrome != Chrome::Box && card.bottom() < seat.area.bottom());
    let inset = u16::from(is_bordered(card));
    if seat.fan.has_gaps_under_rows() && card.bottom() < floor {
        canvas.text(card.x + inset, card.bottom(), "▲", canvas.palette.accent);
        return;
    }
    let blank = |x: u16, y: u16| canvas.is_blank((x, y).into());
    let place = match card.height {
        _ if is_bordered(card) => Some((card.x + 1, card.y)),
        1 => blank(card.x, card.y).then_some((card.x, card.y)),
        _ => (card.x..card.right())
            .find(|&x| blank(x, card.y + 1))
            .map(|x| (x, card.y + 1)),
    };
    if let Some((x, y)) = place {
        canvas.text(x, y, "•", tile.style(&canvas.palette, tone));
    }
}
