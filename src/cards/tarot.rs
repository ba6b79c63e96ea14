//! The 78 cards of French tarot, and what they are called.

use super::{Rank, Suit};

const HIGHEST_TRUMP: u8 = 21;
/// What each of [`Suit::ALL`] is called.
const CHINESE_SUITS: [&str; 4] = ["黑桃", "红桃 紅桃 红心 紅心", "方块 方塊", "梅花"];

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum TarotCard {
    /// The ace is a plain 1.
    Suited(Rank, Suit),
    /// It ranks between the jack and the queen.
    Knight(Suit),
    /// From 1 to 21.
    Trump(u8),
    Excuse,
}

impl TarotCard {
    /// `1S` to `10S`, `JS`, `CS`, `QS` and `KS` in each suit, `T1` to `T21`, or `EX`.
    pub fn from_code(code: &str) -> Option<Self> {
        let code = code.to_ascii_uppercase();
        if code == "EX" {
            return Some(Self::Excuse);
        }
        let trump = code.strip_prefix('T').map(str::parse);
        if let Some(Ok(number @ 1..=HIGHEST_TRUMP)) = trump {
            return Some(Self::Trump(number));
        }
        let mut letters = code.chars();
        let suit = Suit::from_char(letters.next_back()?)?;
        match letters.as_str() {
            "C" => Some(Self::Knight(suit)),
            "1" => Some(Self::Suited(Rank::Ace, suit)),
            rank => Some(Self::Suited(Rank::from_text(rank)?, suit)),
        }
    }

    /// What a card of a suit has in its corner.
    pub fn index(self) -> Option<(&'static str, Suit)> {
        match self {
            Self::Suited(Rank::Ace, suit) => Some(("1", suit)),
            Self::Suited(rank, suit) => Some((rank.label(), suit)),
            Self::Knight(suit) => Some(("C", suit)),
            Self::Trump(_) | Self::Excuse => None,
        }
    }

    /// All that it is called, beside its code.
    pub(super) fn other_names(self) -> Vec<String> {
        match (self, self.index()) {
            (_, Some((rank, suit))) => {
                let symbol = suit.symbol();
                let words = CHINESE_SUITS[suit as usize].split(' ');
                let in_chinese = words.map(|word| format!("{word}{rank}"));
                let with_pips = [format!("{rank}{symbol}"), format!("{symbol}{rank}")];
                in_chinese.chain(with_pips).collect()
            }
            (Self::Trump(1), _) => ["trump 1", "主1", "petit"].map(str::to_owned).into(),
            (Self::Trump(number), _) => vec![format!("trump {number}"), format!("主{number}")],
            _ => ["excuse", "fool", "愚者"].map(str::to_owned).into(),
        }
    }
}
