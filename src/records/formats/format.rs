//! What a row of the table says of its format: what it holds, and how it is written.

use std::sync::Arc;

use super::encoder::{Encoder, FileContents};
use crate::cards::{Card, CardCounts, CardOrder};
use crate::dealing::Board;
use crate::game::{Game, Hand};
use crate::text::{Message, Text, message};

/// The sizes of Dou Dizhu's hands.
pub const THREE_AND_BOTTOM: [usize; 4] = [17, 17, 17, 3];

/// One format. Its own file states what differs from [`Format::new`].
#[derive(Debug)]
pub struct Format {
    /// As `--format` takes it, and as a file's extension.
    pub name: &'static str,
    pub other_extensions: &'static [&'static str],
    pub purpose: Purpose,
    pub bytes: ByteForm,
    pub needs: GameNeeded,
    /// Whether a board whose name is no number is named by its place instead.
    pub needs_numbers: bool,
    pub extras: Extras,
    /// Set for a format that is laid out only once all its deals are known.
    pub whole_file: Option<FileLimit>,
    pub writing: Writing,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Purpose {
    /// A record of boards, for people or for programs.
    Record,
    /// Only the cards, so nobody expects it to keep a board. Its deals count from one.
    JustCards,
    /// A dealing machine deals from it. Its boards count from one, unless it has a `LastBoard`.
    Machine,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum ByteForm {
    /// Text in the encoding of the user's terminal.
    Locale,
    Utf8,
    Latin1,
    Binary,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum GameNeeded {
    Any,
    Bridge,
    /// It writes ranks only, which is how games with jokers are noted.
    WithJokers,
    /// It writes ranks only, and has keys for just these hands.
    ThreeAndBottom,
}

/// What it holds beside a board's name and cards.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Extras {
    Nothing,
    /// A dealer and a vulnerability.
    Marks,
    /// Those, and an event, a site and a date.
    MarksAndOccasion,
}

#[derive(Debug, Clone, Copy)]
pub enum FileLimit {
    /// The file states a range of boards, so they count on from the first one's number.
    LastBoard(u64),
    MostDeals(u64),
}

#[derive(Debug, Clone, Copy)]
pub enum Writing {
    Record(fn(&FileContents) -> Result<Arc<dyn Encoder>, Message>),
    /// These three hold translated words, so `render` makes their encoders.
    Printed,
    Sheet,
    Picture,
}

impl Format {
    /// Text that takes any game, and keeps the boards' names and nothing more.
    pub const fn new(name: &'static str, writing: Writing) -> Self {
        Self {
            name,
            other_extensions: &[],
            purpose: Purpose::Record,
            bytes: ByteForm::Utf8,
            needs: GameNeeded::Any,
            needs_numbers: false,
            extras: Extras::Nothing,
            whole_file: None,
            writing,
        }
    }

    /// A binary file of bridge boards, for a dealing machine.
    pub const fn for_machine(name: &'static str, writing: Writing) -> Self {
        Self {
            purpose: Purpose::Machine,
            bytes: ByteForm::Binary,
            needs: GameNeeded::Bridge,
            ..Self::new(name, writing)
        }
    }

    pub fn needs_suits(&self) -> bool {
        matches!(self.needs, GameNeeded::Any | GameNeeded::Bridge)
    }

    pub fn has_board_range(&self) -> bool {
        matches!(self.whole_file, Some(FileLimit::LastBoard(_)))
    }

    /// The order of a hand's cards that `Encoder::write_range` needs, given the one asked for.
    pub fn order(&self, asked: Option<&CardOrder>) -> Option<CardOrder> {
        match self.needs {
            GameNeeded::Any => asked.cloned(),
            GameNeeded::Bridge => Some(super::holdings::ORDER.clone()),
            // These sort the ranks themselves.
            GameNeeded::WithJokers | GameNeeded::ThreeAndBottom => None,
        }
    }

    /// Refuses a game, or a part of its deck, that this format cannot hold.
    pub fn check_game(&self, contents: &FileContents) -> Result<(), Message> {
        let FileContents { game, cards, .. } = *contents;
        let is_whole = cards == game.deck().len();

        let needs = match self.needs {
            GameNeeded::Bridge if !(is_whole && game.has_bridge_hands()) => Text::NeedsBridge,
            GameNeeded::WithJokers if game.jokers() == 0 => Text::NeedsJokers,
            GameNeeded::ThreeAndBottom if !(is_whole && has_three_and_bottom(game)) => {
                Text::NeedsDoudizhu
            }
            _ => return Ok(()),
        };
        let format = self.name;
        let name = game.name();
        Err(if is_whole {
            message!(FormatNeeds, format, needs, name)
        } else {
            message!(FormatNeedsWholeDeck, format, needs, name, cards)
        })
    }

    /// `what` names the text, and `remedy` the way out.
    pub fn cannot_hold(&self, what: Message, text: &str, remedy: Message) -> Message {
        message!(FormatCannotHold, format = self.name, what, text, remedy)
    }

    /// Refuses a board for which there is no room after `before` others.
    pub fn check_room(&self, board: &Board, before: u64) -> Result<(), Message> {
        let format = self.name;
        match self.whole_file {
            Some(FileLimit::LastBoard(last)) if board.name.number() > Some(last) => {
                Err(message!(BoardTooLate, format, last, board = board.name))
            }
            Some(FileLimit::MostDeals(most)) if before >= most => {
                Err(message!(TooManyDeals, format, most))
            }
            _ => Ok(()),
        }
    }
}

fn has_three_and_bottom(game: &Game) -> bool {
    let whole: Vec<Card> = Card::all().collect();
    let sizes = game.hands().iter().map(Hand::size);
    sizes.eq(THREE_AND_BOTTOM) && CardCounts::of(game.french_deck()) == CardCounts::of(&whole)
}
