//! A deal for people: a line a hand, a compass, or columns.

use super::{Spelling, grid};
use crate::cards::{Card, Suit};
use crate::dealing::{Board, BoardName, Deal};
use crate::game::{Game, Layout};
use crate::i18n::say;
use crate::render::words::ranks_in;
use crate::text::pad;

/// So that most boards come out equally wide.
const COMPASS_COLUMN: usize = 20;

pub struct DealText {
    game: Game,
    names: Vec<String>,
    spelling: Spelling,
}

impl DealText {
    pub fn new(game: &Game, spelling: Spelling) -> Self {
        Self {
            game: game.clone(),
            names: spelling.display.language.hand_names(game),
            spelling,
        }
    }

    /// Each deal stands alone and ends in an empty line, so a run can be cut anywhere.
    pub fn render(&self, board: &Board, deal: &Deal) -> String {
        let name = board.number.map_or(board.name.clone(), BoardName::Number);
        let heading = self.spelling.display.language.deal(&name) + "\n";
        let text = match self.game.layout() {
            Layout::Seats | Layout::Oval => heading + &grid(&self.seats(deal)),
            Layout::Columns => heading + &grid(&self.columns(deal)),
            Layout::Compass => grid(&self.compass(board, deal)),
        };
        self.spelling.display.glyphs(&(text + "\n"))
    }

    fn seats(&self, deal: &Deal) -> Vec<Vec<String>> {
        let language = self.spelling.display.language;
        let row = |(hand, cards)| {
            let name = language.holder(&self.game, hand, cards);
            vec![say!(language, HandTitle, name), self.spelling.cards(cards)]
        };
        deal.hands().enumerate().map(row).collect()
    }

    fn columns(&self, deal: &Deal) -> Vec<Vec<String>> {
        let depth = deal.hands().map(<[Card]>::len).max().unwrap_or(0);
        let cell = |hand: &[Card], row: usize| hand.get(row).map(|&card| self.spelling.card(card));
        let row = |row| {
            deal.hands()
                .map(|hand| cell(hand, row).unwrap_or_default())
                .collect()
        };
        std::iter::once(self.names.clone())
            .chain((0..depth).map(row))
            .collect()
    }

    fn compass(&self, board: &Board, deal: &Deal) -> Vec<Vec<String>> {
        let seat =
            |seat: usize| self.holding(&self.names[seat], deal.hand(seat).unwrap_or_default());
        let bands = [
            [self.spelling.display.language.board(board), seat(0), vec![]],
            [seat(3), vec![], seat(1)],
            [vec![], seat(2), vec![]],
        ];
        let cell = |block: &Vec<String>, line: usize| match block.get(line) {
            Some(text) => text.clone(),
            None => pad("", COMPASS_COLUMN),
        };
        let lines = |band: &[Vec<String>; 3]| -> Vec<Vec<String>> {
            (0..=Suit::ALL.len())
                .map(|line| band.iter().map(|block| cell(block, line)).collect())
                .collect()
        };
        bands.iter().flat_map(lines).collect()
    }

    fn holding(&self, name: &str, hand: &[Card]) -> Vec<String> {
        let suit_line = |suit| vec![self.spelling.suit(suit), ranks_in(hand, suit, "-")];
        let title = format!("{name}  {}", self.spelling.display.language.points(hand));
        let suits = grid(&Suit::ALL.map(suit_line));
        std::iter::once(title)
            .chain(suits.lines().map(|line| line.replacen("  ", " ", 1)))
            .collect()
    }
}
