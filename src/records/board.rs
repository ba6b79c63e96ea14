//! Bridge's boards: a name, a dealer and who is vulnerable.

use std::fmt;

use crate::dealing::DealNumber;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Seat {
    North,
    East,
    South,
    West,
}

impl Seat {
    /// Clockwise, as a deal lists its hands.
    pub const ALL: [Self; 4] = [Self::North, Self::East, Self::South, Self::West];

    pub fn name(self) -> &'static str {
        ["North", "East", "South", "West"][self as usize]
    }

    pub fn letter(self) -> &'static str {
        &self.name()[..1]
    }

    /// Its letter or its name, in English or in Chinese.
    pub fn from_text(text: &str) -> Option<Self> {
        const CHINESE: [&[&str]; 4] = [&["北"], &["东", "東"], &["南"], &["西"]];
        let is_named = |seat: &Self| {
            text.eq_ignore_ascii_case(seat.letter())
                || text.eq_ignore_ascii_case(seat.name())
                || CHINESE[*seat as usize].contains(&text.trim_end_matches('家'))
        };
        Self::ALL.into_iter().find(is_named)
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Vulnerability {
    None,
    NorthSouth,
    EastWest,
    All,
}

impl Vulnerability {
    const ALL: [Self; 4] = [Self::None, Self::NorthSouth, Self::EastWest, Self::All];

    /// As PBN writes it.
    pub fn name(self) -> &'static str {
        ["None", "NS", "EW", "All"][self as usize]
    }

    pub fn includes(self, seat: Seat) -> bool {
        let side = if (seat as usize).is_multiple_of(2) {
            Self::NorthSouth
        } else {
            Self::EastWest
        };
        self == side || self == Self::All
    }

    pub fn from_text(text: &str) -> Option<Self> {
        match text
            .to_ascii_lowercase()
            .replace(['-', '/', ' '], "")
            .as_str()
        {
            "" if text == "-" => Some(Self::None),
            "none" | "love" | "nil" | "双方无局" | "雙方無局" => Some(Self::None),
            "ns" | "南北有局" => Some(Self::NorthSouth),
            "ew" | "东西有局" | "東西有局" => Some(Self::EastWest),
            "all" | "both" | "双方有局" | "雙方有局" => Some(Self::All),
            _ => None,
        }
    }
}

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub enum BoardName {
    Number(DealNumber),
    /// Such as `1-1`.
    Other(String),
}

impl BoardName {
    pub(super) fn from_text(text: &str) -> Self {
        text.parse()
            .map_or_else(|_| Self::Other(text.to_owned()), Self::Number)
    }

    pub(super) fn write(&self, out: &mut Vec<u8>, other: impl FnOnce(&str, &mut Vec<u8>)) {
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
    pub stated_dealer: Option<Seat>,
    pub stated_vulnerable: Option<Vulnerability>,
}

impl Board {
    pub fn numbered(number: DealNumber) -> Self {
        Self {
            name: BoardName::Number(number),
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
