//! The four seats at the compass, and who is vulnerable.

use strum::IntoStaticStr;

#[derive(Debug, Clone, Copy, PartialEq, Eq, IntoStaticStr)]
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
        self.into()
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

#[derive(Debug, Clone, Copy, PartialEq, Eq, IntoStaticStr)]
pub enum Vulnerability {
    None,
    #[strum(serialize = "NS")]
    NorthSouth,
    #[strum(serialize = "EW")]
    EastWest,
    All,
}

impl Vulnerability {
    pub const ALL: [Self; 4] = [Self::None, Self::NorthSouth, Self::EastWest, Self::All];

    /// As PBN writes it.
    pub fn name(self) -> &'static str {
        self.into()
    }

    pub fn includes(self, seat: Seat) -> bool {
        let side = [Self::NorthSouth, Self::EastWest][seat as usize % 2];
        self == side || self == Self::All
    }

    pub fn from_text(text: &str) -> Option<Self> {
        let plain = text.to_ascii_lowercase().replace(['-', '/', ' '], "");
        match plain.as_str() {
            "" if text == "-" => Some(Self::None),
            "none" | "love" | "nil" | "双方无局" | "雙方無局" => Some(Self::None),
            "ns" | "南北有局" => Some(Self::NorthSouth),
            "ew" | "东西有局" | "東西有局" => Some(Self::EastWest),
            "all" | "both" | "双方有局" | "雙方有局" => Some(Self::All),
            _ => None,
        }
    }
}

/// The dealer and the vulnerability that someone has stated for a bridge board.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct BoardMarks {
    pub dealer: Option<Seat>,
    pub vulnerable: Option<Vulnerability>,
}

impl BoardMarks {
    /// These, and the other's for what these leave open.
    pub fn or(self, other: Self) -> Self {
        Self {
            dealer: self.dealer.or(other.dealer),
            vulnerable: self.vulnerable.or(other.vulnerable),
        }
    }
}
