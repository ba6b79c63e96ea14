//! What one word says of a card. Every spelling of a rank, a suit and a joker stands here.
#![expect(clippy::disallowed_methods, reason = "French cards only")]

use std::iter;
use std::sync::LazyLock;

use foldhash::HashMap;
use itertools::iproduct;
use strum::{EnumIs, EnumTryAs};

use crate::cards::{Card, Faces, Joker, Rank, Suit};

/// Something that stands where a card should.
#[derive(Debug, Clone, PartialEq, Eq, Hash, PartialOrd, Ord, EnumIs, EnumTryAs)]
pub enum CardToken {
    /// One of the `Faces` of the lexicon that read it.
    Card(Card),
    Number(u64),
    /// A rank without its suit, as the spade or the joker of that rank.
    Rank(Card),
    /// An `x`, or another mark for one card that is not shown.
    HiddenCard,
    /// A `?`.
    UnknownHand,
    Unknown(String),
}

impl CardToken {
    /// Whether it is neither a blank nor an unknown word.
    pub fn is_known(&self) -> bool {
        !self.is_blank() && !self.is_unknown()
    }

    /// Whether it stands for cards that the writer left unknown on purpose.
    pub fn is_blank(&self) -> bool {
        matches!(self, Self::HiddenCard | Self::UnknownHand)
    }

    /// As the user would know it.
    pub fn word(&self, faces: &Faces) -> String {
        match self {
            Self::Card(card) => faces.code(*card).to_owned(),
            Self::Number(number) => number.to_string(),
            Self::Rank(card) => card.rank().map_or(card.code(), Rank::label).to_owned(),
            Self::HiddenCard => "x".to_owned(),
            Self::UnknownHand => "?".to_owned(),
            Self::Unknown(word) => word.clone(),
        }
    }
}

/// Longer names come before those that they start with.
static SUIT_NAMES: LazyLock<Vec<(Suit, &str)>> = LazyLock::new(|| {
    let names = [
        "spades spade 黑桃 葵扇 黑",
        "hearts heart 红桃 紅桃 红心 紅心 红 紅",
        "diamonds diamond 方块 方塊 方片 階磚 方",
        "clubs club 梅花 草花 梅 草",
    ];
    let of_suit = |(suit, names)| iter::repeat(suit).zip(str::split(names, ' '));
    iter::zip(Suit::ALL, names).flat_map(of_suit).collect()
});
const RANK_NAMES: [&str; 13] = [
    "ace", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "jack", "queen",
    "king",
];
/// In lower case, and without hyphens or underscores.
const BLACK_JOKERS: &str = "sb blackjoker smalljoker littlejoker jokerblack 小鬼 小丑 🃟";
const RED_JOKERS: &str = "hr redjoker bigjoker jokerred 大鬼 大丑 🃏";
/// Unicode's own cards, in the order of [`Card::all`]. Its knights are left out.
const SYMBOLS: &str = "🂡🂢🂣🂤🂥🂦🂧🂨🂩🂪🂫🂭🂮🂱🂲🂳🂴🂵🂶🂷🂸🂹🂺🂻🂽🂾🃁🃂🃃🃄🃅🃆🃇🃈🃉🃊🃋🃍🃎🃑🃒🃓🃔🃕🃖🃗🃘🃙🃚🃛🃝🃞";
/// No card's name is longer, so a longer word is refused at once.
const LONGEST_NAME_BYTES: usize = 24;
const JOINERS: [char; 3] = ['-', '_', '\u{fe0f}'];

pub fn card(word: &str) -> Option<Card> {
    if word.len() > LONGEST_NAME_BYTES || word.bytes().all(|byte| byte.is_ascii_digit()) {
        return None;
    }
    Card::from_text(word).or_else(|| {
        let mut plain = word.to_ascii_lowercase();
        plain.retain(|c| !JOINERS.contains(&c));
        CARD_NAMES.get(&plain).copied()
    })
}

/// A joker's name, a card's symbol, or a suit's name and a rank in either order.
static CARD_NAMES: LazyLock<HashMap<String, Card>> = LazyLock::new(|| {
    let mut names = HashMap::default();
    for (&(suit, name), rank) in iproduct!(&*SUIT_NAMES, Rank::ALL) {
        let letter = rank.letter().to_string();
        for own in [&letter, rank.label(), RANK_NAMES[rank as usize]].map(str::to_lowercase) {
            let ways = [[name, &own, ""], [&own, name, ""], [&own, "of", name]];
            names.extend(ways.map(|way| (way.concat(), Card::new(rank, suit))));
        }
    }
    names.extend(SYMBOLS.chars().map(String::from).zip(Card::all()));
    for (joker, own) in [(Joker::Black, BLACK_JOKERS), (Joker::Red, RED_JOKERS)] {
        names.extend(own.split(' ').map(|name| (name.into(), Card::joker(joker))));
    }
    names
});

pub fn suit(word: &str) -> Option<Suit> {
    let word = word.trim_start_matches('!').trim_end_matches(JOINERS);
    let is_named = |(_, name): &&(Suit, &str)| name.eq_ignore_ascii_case(word);
    let named = || Some(SUIT_NAMES.iter().find(is_named)?.0);
    word.parse().ok().and_then(Suit::from_char).or_else(named)
}

/// The suit that a word starts with, and the rest of it.
pub fn suit_at_start(word: &str) -> Option<(Suit, &str)> {
    let word = word.trim_start_matches('!');
    let with_rest = |&(suit, name)| Some((suit, word.strip_prefix(name)?));
    // Few words start as a name does, and one byte is much quicker to compare.
    let is_alike = |(_, name): &&(Suit, &str)| name.bytes().next() == word.bytes().next();
    let named = SUIT_NAMES.iter().filter(is_alike).find_map(with_rest);
    let mut letters = word.chars();
    named.or_else(|| Some((Suit::from_char(letters.next()?)?, letters.as_str())))
}

/// The two parts of a title such as `North Spades`. The first may be empty.
pub fn owner_and_suit(title: &str) -> Option<(&str, Suit)> {
    const GAPS: [char; 4] = [' ', '_', '.', '-'];
    let mut ends = title.char_indices().rev().take("diamonds".len());
    ends.find_map(|(place, _)| {
        let (owner, name) = title.split_at(place);
        // A lone letter must be parted from the rest, since `NS` is a side.
        let stands_alone = || owner.is_empty() || owner.ends_with(GAPS) || name.len() > 1;
        let suit = suit(name).filter(|_| stands_alone())?;
        Some((owner.trim_end_matches(GAPS), suit))
    })
}

pub fn rank(word: &str) -> Option<Rank> {
    let is_word = |name: &&str| name.eq_ignore_ascii_case(word);
    Rank::from_text(word).or_else(|| Some(Rank::ALL[RANK_NAMES.iter().position(is_word)?]))
}

/// 1 or 14 for the ace, and 2 or 15 for the two.
pub fn rank_of_number(number: u64) -> Option<Rank> {
    matches!(number, 1..=15).then(|| Rank::ALL[(number as usize - 1) % Rank::ALL.len()])
}

/// A rank's letter where no suits are given. RLCard's jokers are B and R, and DouZero's X and D.
pub fn bare_rank(letter: char) -> Option<Card> {
    match letter {
        'B' | 'X' => Some(Card::joker(Joker::Black)),
        'R' | 'D' => Some(Card::joker(Joker::Red)),
        'a'..='z' => None,
        _ => Rank::from_byte(letter.try_into().ok()?).map(|rank| Card::new(rank, Suit::Spades)),
    }
}

/// Spreadsheets and numeric libraries may write a whole number as `7.0`, `7.` or `7.0e+00`.
pub fn number(word: &str) -> Option<u64> {
    if let Some(hex) = word.strip_prefix("0x").or(word.strip_prefix("0X")) {
        return u64::from_str_radix(hex, 16).ok();
    }
    if word.contains("e+") || word.contains("E+") {
        let number: f64 = word.parse().ok()?;
        return (number.fract() == 0.0 && (0.0..=f64::from(u32::MAX)).contains(&number))
            .then_some(number as u64);
    }
    let (whole, fraction) = word.split_once('.').unwrap_or((word, ""));
    let is_whole = fraction.bytes().all(|digit| digit == b'0');
    whole.parse().ok().filter(|_| is_whole)
}

/// So that `0x1A`, `026` and `26` are one code.
pub fn plain_code(word: &str) -> String {
    number(word).map_or_else(|| word.to_owned(), |number| number.to_string())
}

/// The numbers that stand in a text, as they are written.
pub fn digit_runs(text: &str) -> impl DoubleEndedIterator<Item = &str> {
    let runs = text.split(|c: char| !c.is_ascii_digit());
    runs.filter(|digits| !digits.is_empty())
}

/// An `x`, with or without a suit.
pub fn is_small_card(word: &str) -> bool {
    let rank = word.trim_matches(|c| Suit::from_char(c).is_some());
    matches!(rank, "x" | "X" | "xx" | "XX")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_card_has_many_names() {
        for word in [
            "TH",
            "红桃10",
            "紅心10",
            "10红",
            "Heart_10",
            "TEN_OF_HEARTS",
            "🂺",
        ] {
            assert_eq!(card(word), "TH".parse().ok(), "{word}");
        }
        assert_eq!(card("🃎"), "KD".parse().ok());
        assert_eq!(
            ["SB", "Red-Joker"].map(card),
            ["BJ", "RJ"].map(Card::from_text)
        );
        assert_eq!(["红", "方法", "10", "hearts"].map(card), [None; 4]);
    }
}
