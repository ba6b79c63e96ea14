use std::io;

/// Why a file cannot be read on.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message describes its case")]
pub enum ReadError {
    #[error("{0}")]
    Io(#[from] io::Error),
    #[error("line {line} holds binary data: give a text file of deals")]
    Binary { line: u64 },
    #[error("the record or comment at line {line} is over 1 MiB, so this is no file of deals")]
    TooLong { line: u64 },
    #[error(
        "no deals found: give cards as codes, names or numbers, or say what yours mean with --numbering"
    )]
    NoDeals,
    #[error(
        "no built-in game is like the deal at line {line} (hands of {sizes}): name its game with --game"
    )]
    UnknownGame { line: u64, sizes: String },
    #[error(
        "the deal at line {line} (hands of {sizes}) is nothing like {game}: name another game with --game"
    )]
    OtherGame {
        line: u64,
        sizes: String,
        game: String,
    },
    #[error(
        "'{token}' at line {line} is no card that we know: say what it means with --numbering, or name the game with --game"
    )]
    UnknownTokens { line: u64, token: String },
    #[error("the cards could be in several fields ({fields}): choose with --field")]
    SeveralFields { fields: String },
    #[error("no cards are in the field '{field}': choose from {fields}")]
    NoSuchField { field: String, fields: String },
    #[error(
        "--numbering lists {listed} cards, but the deals use {used} different numbers: list one card for each, or give NUMBER=CARD pairs"
    )]
    NumberingSize { listed: usize, used: usize },
    #[error("a deck has 1 to {most} cards here, not {cards}")]
    DeckSize { cards: usize, most: usize },
    #[error("the file is cut off or damaged at board {board}: get a whole copy of it")]
    CutOff { board: u64 },
    #[error("the file does not say which of its boards are in use: get a whole copy of it")]
    NoBoardRange,
    #[error("the file is encrypted: save it again without a key")]
    Encrypted,
    #[error(
        "the link at line {line} holds no LIN: give a handviewer link with lin= in it, or the LIN file"
    )]
    LinkWithoutLin { line: u64 },
}
