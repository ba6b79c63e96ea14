use std::io;

use crate::text::{Explain, Message, message};

/// Why a file cannot be read on.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message describes its case")]
#[error("{}", self.message().in_english())]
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

impl Explain for ReadError {
    fn message(&self) -> Message {
        match self {
            Self::Io(value) => Message::of_io(value),
            Self::Binary { line } => message!(BinaryData, line),
            Self::TooLong { line } => message!(RecordTooLong, line),
            Self::NoDeals => message!(NoDeals),
            Self::UnknownGame { line, sizes } => message!(NoGameLikeIt, line, sizes),
            Self::OtherGame { line, sizes, game } => message!(UnlikeNamedGame, line, sizes, game),
            Self::UnknownTokens { line, token } => message!(UnknownToken, token, line),
            Self::SeveralFields { fields } => message!(SeveralFields, fields),
            Self::NoSuchField { field, fields } => message!(NoSuchField, field, fields),
            Self::NumberingSize { listed, used } => message!(NumberingSize, listed, used),
            Self::DeckSize { cards, most } => message!(ReadDeckSize, most, cards),
            Self::CutOff { board } => message!(FileCutOff, board),
            Self::NoBoardRange => message!(NoBoardRange),
            Self::Encrypted => message!(FileEncrypted),
            Self::LinkWithoutLin { line } => message!(LinkWithoutLin, line),
        }
    }
}
