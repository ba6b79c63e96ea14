//! A deal for people: a line a hand, a compass, or columns.

use super::{Spelling, grid};
use crate::cards::{Card, Suit};
use crate::dealing::{Board, BoardName, Deal};
use crate::game::{Game, Layout, Seat};
use crate::i18n::{Language, say};
use crate::render::ShownHands;
use crate::render::words::ranks_in;
use crate::text::pad;

/// So that most boards come out equally wide.
const COMPASS_COLUMN: usize = 20;

/// How a game's deals are shown to people: as text here, and on a sheet or in a picture in `pages`.
pub struct DealView {
    pub game: Game,
    /// Of its hands.
    pub names: Vec<String>,
    spelling: Spelling,
    pub shown: ShownHands,
}

impl DealView {
    pub fn new(game: &Game, spelling: Spelling, shown: ShownHands) -> Self {
        Self {
            game: game.clone(),
            names: spelling.display.language.hand_names(game),
            spelling,
            shown,
        }
    }

    pub fn language(&self) -> Language {
        self.spelling.display.language
    }

    /// Each deal stands alone and ends in an empty line, so a run can be cut anywhere.
    pub fn text(&self, board: &Board, deal: &Deal) -> String {
        let name = board.number.map_or(board.name.clone(), BoardName::Number);
        let heading = self.language().deal(&name) + "\n";
        let text = match self.game.layout() {
            Layout::Seats | Layout::Oval => heading + &grid(&self.seats(deal)),
            Layout::Columns => heading + &grid(&self.columns(deal)),
            Layout::Compass => grid(&self.compass(board, deal)),
        };
        self.spelling.display.glyphs(&(text + "\n"))
    }

    fn seats(&self, deal: &Deal) -> Vec<Vec<String>> {
        let language = self.language();
        let row = |(hand, cards)| {
            let name = language.holder(&self.game, hand, cards);
            vec![
                say!(language, HandTitle, name),
                self.spelling.cards(self.game.faces(), cards),
            ]
        };
        self.shown.of(deal).map(row).collect()
    }

    fn columns(&self, deal: &Deal) -> Vec<Vec<String>> {
        let card = |&card: &Card| self.spelling.card(self.game.faces(), card);
        let mut columns = Vec::new();
        for (hand, cards) in self.shown.of(deal) {
            let mut column = vec![self.names[hand].clone()];
            column.extend(cards.iter().map(card));
            columns.push(column);
        }
        side_by_side(&columns, "")
    }

    fn compass(&self, board: &Board, deal: &Deal) -> Vec<Vec<String>> {
        let mut seats = Seat::ALL.map(|_| Vec::new());
        for (seat, cards) in self.shown.of(deal) {
            seats[seat] = self.holding(&self.names[seat], cards);
        }
        let [north, east, south, west] = seats;
        let bands = [
            [self.language().board(board), north, vec![]],
            [west, vec![], east],
            [vec![], south, vec![]],
        ];
        let blank = pad("", COMPASS_COLUMN);
        bands.map(|band| side_by_side(&band, &blank)).concat()
    }

    fn holding(&self, name: &str, hand: &[Card]) -> Vec<String> {
        let suit_line = |suit| vec![self.spelling.suit(suit), ranks_in(hand, suit, "-")];
        let title = format!("{name}  {}", self.language().points(hand));
        let suits = grid(&Suit::ALL.map(suit_line));
        std::iter::once(title)
            .chain(suits.lines().map(|line| line.replacen("  ", " ", 1)))
            .collect()
    }
}

/// The rows that these columns make. `blank` fills up the shorter ones.
fn side_by_side(columns: &[Vec<String>], blank: &str) -> Vec<Vec<String>> {
    let height = columns.iter().map(Vec::len).max().unwrap_or(1);
    let row = |line: usize| {
        let cell = |column: &Vec<String>| column.get(line).map_or(blank, String::as_str).to_owned();
        columns.iter().map(cell).collect()
    };
    (0..height).map(row).collect()
}
