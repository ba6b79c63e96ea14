//! Bridge's boards: a name, a dealer and who is vulnerable.

use strum::{Display, EnumTryAs};

use crate::dealing::DealNumber;
use crate::game::{BoardMarks, Seat, Vulnerability};

#[derive(Debug, Clone, PartialEq, Eq, Hash, Display, EnumTryAs)]
pub enum BoardName {
    #[strum(transparent)]
    Number(DealNumber),
    /// Such as `1-1`.
    #[strum(transparent)]
    Other(String),
}

impl BoardName {
    pub fn number(&self) -> Option<u64> {
        self.try_as_number_ref().copied().map(DealNumber::get)
    }

    /// Those that go with its number.
    pub fn usual_marks(&self) -> BoardMarks {
        let Some(number) = self.number() else {
            return BoardMarks::default();
        };
        let place = ((number - 1) % CYCLE) as usize;
        BoardMarks {
            dealer: Some(Seat::ALL[place % 4]),
            // Each group of four boards starts one further on.
            vulnerable: Some(Vulnerability::ALL[(place + place / 4) % 4]),
        }
    }

    pub fn from_text(text: &str) -> Self {
        text.parse()
            .map_or_else(|_| Self::Other(text.to_owned()), Self::Number)
    }
}

/// How many boards pass before the dealers and vulnerabilities repeat.
const CYCLE: u64 = 16;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Board {
    pub name: BoardName,
    /// The deal's own number, where boards count the deals that met a condition.
    pub number: Option<DealNumber>,
    /// What is not stated follows from the board's number.
    pub stated: BoardMarks,
}

impl Board {
    pub fn numbered(number: DealNumber, stated: BoardMarks) -> Self {
        Self {
            name: BoardName::Number(number),
            number: None,
            stated,
        }
    }

    pub fn marks(&self) -> BoardMarks {
        self.stated.or(self.name.usual_marks())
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
            .map(|number| Board::numbered(number, BoardMarks::default()))
            .collect();
        let dealers: String = boards
            .iter()
            .map(|board| board.marks().dealer.unwrap().letter())
            .collect();
        let sides: Vec<_> = boards
            .iter()
            .map(|board| board.marks().vulnerable.unwrap().name())
            .collect();
        assert_eq!(dealers, "NESWNESWNESWNESWN");
        assert_eq!(
            sides.join(" "),
            "None NS EW All NS EW All None EW All None NS All None NS EW None"
        );
    }
}
