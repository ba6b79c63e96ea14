use std::io;

use crate::text::{Message, message};

/// Why a file cannot be read on.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message describes its case")]
#[error("{}", self.message())]
pub enum ReadError {
    Io(#[from] io::Error),
    Binary {
        line: u64,
    },
    TooLong {
        line: u64,
    },
    NoDeals,
    UnknownGame {
        line: u64,
        sizes: String,
    },
    OtherGame {
        line: u64,
        sizes: String,
        game: String,
    },
    UnknownTokens {
        line: u64,
        token: String,
    },
    SeveralFields {
        fields: String,
    },
    NoSuchField {
        field: String,
        fields: String,
    },
    NumberingSize {
        listed: usize,
        used: usize,
    },
    DeckSize {
        cards: usize,
        most: usize,
    },
    CutOff {
        board: u64,
    },
    NoBoardRange,
    Encrypted,
    LinkWithoutLin {
        line: u64,
    },
}

impl ReadError {
    pub(crate) fn message(&self) -> Message {
        match self {
            Self::Io(value) => Message::of_io(value),
            Self::Binary { line } => message!(
                "line {line} holds binary data: give a text file of deals",
                line
            ),
            Self::TooLong { line } => message!(
                "the record or comment at line {line} is over 1 MiB, so this is no file of deals",
                line
            ),
            Self::NoDeals => message!(
                "no deals found: give cards as codes, names or numbers, or say what yours mean with --numbering"
            ),
            Self::UnknownGame { line, sizes } => message!(
                "no built-in game is like the deal at line {line} (hands of {sizes}): name its game with --game",
                line,
                sizes
            ),
            Self::OtherGame { line, sizes, game } => message!(
                "the deal at line {line} (hands of {sizes}) is nothing like {game}: name another game with --game",
                line,
                sizes,
                game
            ),
            Self::UnknownTokens { line, token } => message!(
                "'{token}' at line {line} is no card that we know: say what it means with --numbering, or name the game with --game",
                token,
                line
            ),
            Self::SeveralFields { fields } => message!(
                "the cards could be in several fields ({fields}): choose with --field",
                fields
            ),
            Self::NoSuchField { field, fields } => message!(
                "no cards are in the field '{field}': choose from {fields}",
                field,
                fields
            ),
            Self::NumberingSize { listed, used } => message!(
                "--numbering lists {listed} cards, but the deals use {used} different numbers: list one card for each, or give NUMBER=CARD pairs",
                listed,
                used
            ),
            Self::DeckSize { cards, most } => message!(
                "a deck has 1 to {most} cards here, not {cards}",
                most,
                cards
            ),
            Self::CutOff { board } => message!(
                "the file is cut off or damaged at board {board}: get a whole copy of it",
                board
            ),
            Self::NoBoardRange => message!(
                "the file does not say which of its boards are in use: get a whole copy of it"
            ),
            Self::Encrypted => message!("the file is encrypted: save it again without a key"),
            Self::LinkWithoutLin { line } => message!(
                "the link at line {line} holds no LIN: give a handviewer link with lin= in it, or the LIN file",
                line
            ),
        }
    }
}
