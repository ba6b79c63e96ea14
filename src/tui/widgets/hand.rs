//! One hand: its title, and its cards in a tray of its full length.

use ratatui::buffer::Buffer;
use ratatui::layout::{Offset, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, BorderType, Fill, Widget};

use super::card::{CardWidget, Tile, Tone};
use super::fan::{Slot, Spread};
use super::geometry::{cells, last_row, row};
use super::seating::Place;
use crate::cards::{Card, Rank};
use crate::game::{Game, Layout};
use crate::i18n::{Text, say, width};
use crate::records::{Board, Seat};
use crate::tui::palette::{Palette, is_solid};

const BOMB_CARDS: usize = 4;
const NOTE_GAP: &str = "  ";

/// A card as it lies in a hand.
#[derive(Clone, Copy)]
pub struct Held {
    pub tile: Tile,
    pub tone: Tone,
    pub is_lifted: bool,
}

impl Held {
    pub fn plain(tile: Tile) -> Self {
        Self {
            tile,
            tone: Tone::Plain,
            is_lifted: false,
        }
    }

    fn card(self) -> Option<Card> {
        match self.tile {
            Tile::Card(card) => Some(card),
            Tile::Back | Tile::Frame(_) => None,
        }
    }
}

pub struct HandWidget<'a> {
    pub name: String,
    /// Whether it is this hand's turn, or it is the landlord's.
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
    /// Adds a bridge hand's points, and what the board says of its seat.
    pub fn note_seat(&mut self, game: &Game, board: &Board, hand: usize) {
        if game.layout() != Layout::Compass {
            return;
        }
        let palette = self.palette;
        let language = palette.look.language;
        let seat = Seat::ALL[hand];
        let cards: Vec<Card> = self.landed().filter_map(Held::card).collect();
        self.notes
            .push(Span::styled(language.points(&cards), palette.quiet));
        if board.dealer() == Some(seat) {
            self.notes.push(Span::styled(
                language.text(Text::NoteDealer),
                palette.accent,
            ));
        }
        if board.vulnerable().is_some_and(|who| who.includes(seat)) {
            self.notes.push(Span::styled(
                language.text(Text::NoteVulnerable),
                palette.bad,
            ));
        }
    }

    /// Tints the rocket and the bombs, and names them, in a game that has such.
    pub fn mark_bombs(&mut self, game: &Game) {
        if !game.has_bombs() {
            return;
        }
        let language = self.palette.look.language;
        let jokers = game
            .deck()
            .iter()
            .filter(|card| card.rank().is_none())
            .count();
        if jokers > 0 && self.mark_set(None, jokers) {
            self.notes.push(Span::styled(
                language.text(Text::NoteRocket),
                self.palette.bad,
            ));
        }
        let bombs = Rank::ALL
            .into_iter()
            .filter(|&rank| self.mark_set(Some(rank), BOMB_CARDS));
        let ranks: Vec<&str> = bombs.map(Rank::label).collect();
        if !ranks.is_empty() {
            let note = say!(
                language,
                NoteBombs,
                count = ranks.len(),
                ranks = ranks.join(" ")
            );
            self.notes.push(Span::styled(note, self.palette.bad));
        }
    }

    /// Returns whether the hand has this many cards of the rank. Jokers have none.
    fn mark_set(&mut self, rank: Option<Rank>, least: usize) -> bool {
        let is_member = |held: &&mut Held| held.card().is_some_and(|card| card.rank() == rank);
        let set: Vec<&mut Held> = self.cards.iter_mut().filter(is_member).collect();
        let is_whole = set.len() >= least;
        for held in set.into_iter().filter(|_| is_whole) {
            held.tone = Tone::Marked;
        }
        is_whole
    }

    /// Where the card in the air will land.
    pub fn landing(&self) -> Option<Rect> {
        Some(self.slots(&self.cards)[self.arriving?].whole)
    }

    fn landed(&self) -> impl Iterator<Item = Held> {
        let cards = self.cards.iter().enumerate();
        cards
            .filter(|&(place, _)| Some(place) != self.arriving)
            .map(|(_, &held)| held)
    }

    fn slots(&self, cards: &[Held]) -> Vec<Slot> {
        let tiles: Vec<Tile> = cards.iter().map(|held| held.tile).collect();
        self.place.fan.slots(&tiles, self.place.tray)
    }

    fn render_title(&self, buffer: &mut Buffer) {
        let palette = self.palette;
        let area = self.place.title;
        let room = usize::from(area.width);
        let style = if self.is_lit {
            palette.selected
        } else {
            palette.strong
        };
        let name = match width(&self.name) {
            needed if needed + 2 <= room => format!(" {} ", self.name),
            needed if needed <= room => self.name.clone(),
            _ => initials(&self.name),
        };
        let mut title = Line::from(Span::styled(name, style));
        let count = format!("{}/{} ", self.landed().count(), self.size);
        let is_beside_cards = area.height > 1;
        let mut used = 0;
        if is_beside_cards {
            Line::styled(format!(" {count}"), palette.quiet).render(row(area, 1), buffer);
        } else if title.width() + count.len() <= room {
            used = count.len();
            Line::styled(count, palette.quiet)
                .right_aligned()
                .render(area, buffer);
        }
        for note in &self.notes {
            if used + title.width() + NOTE_GAP.len() + note.width() < room {
                title.push_span(NOTE_GAP);
                title.push_span(note.clone());
            }
        }
        title.render(row(area, 0), buffer);
    }

    fn render_tray(&self, buffer: &mut Buffer) {
        let palette = self.palette;
        let tray = self
            .place
            .tray
            .resize(self.place.fan.tray(self.size, self.size))
            .intersection(self.place.tray);
        if self.landed().count() >= self.size {
            return;
        }
        if palette.has_tones {
            buffer.set_style(tray, palette.hollow);
        } else if tray.height > 1 {
            let outline = Block::bordered().border_type(BorderType::Rounded);
            outline.border_style(palette.line).render(tray, buffer);
        } else {
            Fill::new("·")
                .style(palette.line)
                .render(last_row(tray), buffer);
        }
    }

    /// Draws half a row of the card's paper above it.
    fn render_lift(&self, card: CardWidget<'_>, slot: &Slot, buffer: &mut Buffer) {
        if !self.place.has_room_to_lift || slot.seen.y != self.place.tray.y {
            return;
        }
        let above = row(slot.seen, 0).offset(Offset::new(0, -1));
        let paper = card.style();
        let lift = match paper.bg {
            _ if !self.palette.look.has_half_blocks() && is_solid(paper) => {
                Fill::new(" ").style(paper)
            }
            Some(colour) => Fill::new("▄").style(Style::new().fg(colour)),
            None => Fill::new("▄"),
        };
        lift.render(above, buffer);
    }
}

impl Widget for &HandWidget<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        if area.intersection(buffer.area) != self.place.area() {
            return;
        }
        self.render_title(buffer);
        self.render_tray(buffer);
        let fan = self.place.fan;
        let has_hairlines = fan.spread != Spread::Down && fan.face.height > 1;
        let is_plain_column = fan.spread == Spread::Down && fan.pitch > 1;
        let cards: Vec<Held> = self.landed().collect();
        for (index, (held, slot)) in cards.iter().zip(self.slots(&cards)).enumerate() {
            let row_index = (slot.whole.y - self.place.tray.y) / fan.face.height;
            let is_shaded = match fan.spread {
                _ if is_plain_column => false,
                Spread::Across { .. } if has_hairlines => row_index % 2 == 1,
                Spread::Across { per_row } => (cells(index % per_row) + row_index) % 2 == 1,
                Spread::Down => index % 2 == 1,
            };
            let card = CardWidget {
                tile: held.tile,
                tone: if is_shaded && held.tone == Tone::Plain {
                    Tone::Shaded
                } else {
                    held.tone
                },
                lie: slot.lie,
                palette: self.palette,
            };
            card.render(slot.seen, buffer);
            if has_hairlines && slot.touches {
                let edge = Rect {
                    width: 1,
                    ..slot.seen
                };
                Fill::new("▏")
                    .style(self.palette.hairline.not_bold())
                    .render(edge, buffer);
            }
            if held.is_lifted && fan.spread != Spread::Down {
                self.render_lift(card, &slot, buffer);
            }
        }
    }
}

/// `P1` for `Player 1`, `Nor` for `North`.
fn initials(name: &str) -> String {
    let digits: String = name.chars().filter(char::is_ascii_digit).collect();
    let letters = if digits.is_empty() && name.is_ascii() {
        3
    } else {
        1
    };
    let start = name.chars().filter(|c| !c.is_ascii_digit()).take(letters);
    start.collect::<String>() + &digits
}
