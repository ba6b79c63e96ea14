//! Bridge's boards: a name, a dealer and who is vulnerable.

use std::fmt;

use crate::dealing::DealNumber;
use crate::game::{Seat, Vulnerability};

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub enum BoardName {
    Number(DealNumber),
    /// Such as `1-1`.
    Other(String),
}

impl BoardName {
    pub fn number(&self) -> Option<u64> {
        match self {
            Self::Number(number) => Some(number.get()),
            Self::Other(_) => None,
        }
    }

    pub fn from_text(text: &str) -> Self {
        text.parse()
            .map_or_else(|_| Self::Other(text.to_owned()), Self::Number)
    }

    pub fn write(&self, out: &mut Vec<u8>, other: impl FnOnce(&str, &mut Vec<u8>)) {
        match self {
            Self::Number(number) => {
                out.extend_from_slice(itoa::Buffer::new().format(number.get()).as_bytes());
            }
            Self::Other(text) => other(text, out),
        }
    }
}

impl fmt::Display for BoardName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Number(number) => number.fmt(f),
            Self::Other(text) => text.fmt(f),
        }
    }
}

/// What a file states of a board. What it leaves out follows the usual cycle of 16.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Board {
    pub name: BoardName,
    /// The deal's own number, where boards count the deals that met a condition.
    pub number: Option<DealNumber>,
    pub stated_dealer: Option<Seat>,
    pub stated_vulnerable: Option<Vulnerability>,
}

impl Board {
    pub fn numbered(number: DealNumber) -> Self {
        Self {
            name: BoardName::Number(number),
            number: None,
            stated_dealer: None,
            stated_vulnerable: None,
        }
    }

    pub fn dealer(&self) -> Option<Seat> {
        self.stated_dealer
            .or_else(|| self.cycle().map(|(dealer, _)| dealer))
    }

    pub fn vulnerable(&self) -> Option<Vulnerability> {
        self.stated_vulnerable
            .or_else(|| self.cycle().map(|(_, vulnerable)| vulnerable))
    }

    /// Whether its name alone gives its dealer and vulnerability.
    pub fn follows_cycle(&self) -> bool {
        let (dealer, vulnerable) = self.cycle().unzip();
        self.dealer() == dealer && self.vulnerable() == vulnerable
    }

    /// The deal's number, or else the board's name.
    pub fn write_number(&self, out: &mut Vec<u8>, other: impl FnOnce(&str, &mut Vec<u8>)) {
        match self.number {
            Some(number) => BoardName::Number(number).write(out, other),
            None => self.name.write(out, other),
        }
    }

    fn cycle(&self) -> Option<(Seat, Vulnerability)> {
        let BoardName::Number(number) = self.name else {
            return None;
        };
        let place = ((number.get() - 1) % 16) as usize;
        // Each group of four boards starts one further on.
        Some((
            Seat::ALL[place % 4],
            Vulnerability::ALL[(place + place / 4) % 4],
        ))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn boards_follow_the_cycle_of_16() {
        let boards: Vec<Board> = DealNumber::FIRST
            .onwards()
            .take(17)
            .map(Board::numbered)
            .collect();
        let dealers: String = boards
            .iter()
            .map(|board| board.dealer().unwrap().letter())
            .collect();
        let sides: Vec<_> = boards
            .iter()
            .map(|board| board.vulnerable().unwrap().name())
            .collect();
        assert_eq!(dealers, "NESWNESWNESWNESWN");
        assert_eq!(
            sides.join(" "),
            "None NS EW All NS EW All None EW All None NS All None NS EW None"
        );
    }
}
