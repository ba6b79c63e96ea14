//! What a game has to say of a hand: points and vulnerability, bombs, and who took the bottom.

use ratatui::style::Style;
use ratatui::text::Span;

use super::HandWidget;
use crate::cards::{Card, Rank};
use crate::dealing::Board;
use crate::game::{Game, Layout, Seat};
use crate::i18n::say;
use crate::text::Text;
use crate::tui::widgets::card::Tone;
use crate::tui::widgets::fan::Held;

const BOMB_CARDS: usize = 4;

impl HandWidget<'_> {
    /// Names the hand as the one that took the bottom cards.
    pub fn note_taker(&mut self, game: &Game) {
        let taker = self.palette.language().taker(game);
        self.is_lit = true;
        self.notes.push(Span::styled(taker, self.palette.accent));
    }

    /// Adds a bridge hand's points, and what the board says of its seat.
    pub fn note_seat(&mut self, game: &Game, board: &Board, hand: usize) {
        if game.layout() != Layout::Compass {
            return;
        }
        let palette = self.palette;
        let seat = Seat::ALL[hand];
        let marks = board.marks();
        let face_up: Option<Vec<Card>> = self.landed().map(|held| held.tile.card()).collect();
        if let Some(cards) = face_up {
            let points = palette.language().points(&cards);
            self.notes.push(Span::styled(points, palette.quiet));
        }
        if marks.dealer == Some(seat) {
            self.note(Text::NoteDealer, palette.accent);
        }
        if marks.vulnerable.is_some_and(|who| who.includes(seat)) {
            self.note(Text::NoteVulnerable, palette.bad);
        }
    }

    fn note(&mut self, text: Text, style: Style) {
        self.notes.push(self.palette.span(text, style));
    }

    /// Tints the rocket and the bombs, and names them, in a game that has such.
    pub fn mark_bombs(&mut self, game: &Game) {
        if !game.has_bombs() {
            return;
        }
        let language = self.palette.language();
        let jokers = game.jokers();
        if jokers > 0 && self.mark_set(None, jokers) {
            self.note(Text::NoteRocket, self.palette.bad);
        }
        for rank in Rank::ALL {
            if self.mark_set(Some(rank), BOMB_CARDS) {
                let note = say!(language, NoteBomb, rank = rank.label());
                self.notes.push(Span::styled(note, self.palette.bad));
            }
        }
    }

    /// Returns whether the hand has this many cards of the rank. Jokers have none.
    fn mark_set(&mut self, rank: Option<Rank>, least: usize) -> bool {
        let faces = &self.palette.faces;
        let is_of_rank = |card| faces.face(card).rank() == rank;
        let is_member = |held: &&mut Held| held.tile.card().is_some_and(is_of_rank);
        let set: Vec<&mut Held> = self.cards.iter_mut().filter(is_member).collect();
        let is_whole = set.len() >= least;
        for held in set.into_iter().filter(|_| is_whole) {
            held.tone = Tone::Marked;
        }
        is_whole
    }
}
