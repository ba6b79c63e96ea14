//! Cards that a game file names, and the ways that they may be spelled.

use foldhash::HashMap;
use itertools::Itertools;
use strum::{Display, VariantArray};
use unicode_normalization::UnicodeNormalization;

use super::Card;
use super::mahjong::MahjongTile;
use super::tarot::TarotCard;

/// What people part cards with, beside white space.
const SEPARATORS: [char; 5] = [',', '，', '、', ';', '；'];
/// A name as it is typed may be so many times as long as its spelling: a letter may be shorter in
/// lower case, and a space may be doubled.
const MOST_GROWTH: usize = 3;

/// From here on, scripts are written without spaces between words.
const FIRST_IDEOGRAPH: char = '\u{2e80}';

/// The different cards of one deck. A card's id is its place here.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct NamedCards {
    faces: Vec<NamedFace>,
    /// Each name and code as it stands, and the [`spelling`] of all that a card is called.
    by_spelling: HashMap<String, Card>,
    /// In bytes.
    longest_spelling: usize,
}

/// All that a file says of one card. Its texts are free of control characters.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct NamedFace {
    pub name: String,
    /// The name as one word.
    pub code: String,
    /// For a small card.
    pub label: Option<String>,
    pub tags: Vec<String>,
    pub colour: Option<CardColour>,
    pub design: Design,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Display, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum CardColour {
    Red,
    Orange,
    Yellow,
    Green,
    Blue,
    Purple,
    Brown,
    Grey,
    Black,
    White,
}

/// In the order of [`CardColour`], and in both scripts.
const CHINESE_COLOURS: [&str; 10] = [
    "红紅", "橙", "黄黃", "绿綠", "蓝藍", "紫", "棕", "灰", "黑", "白",
];

/// The set of pictures that a deck is drawn with.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Display, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Art {
    Plain,
    Mahjong,
    Tarot,
}

/// The picture of one card.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Design {
    /// It shows its name.
    Plain,
    Tile(MahjongTile),
    Tarot(TarotCard),
}

/// Names that are alike in this form are the same name. An accent may be typed as a sign of its own.
pub(crate) fn spelling(name: &str) -> String {
    let words = name.split(|c: char| c == '_' || c.is_whitespace());
    let name = words.filter(|word| !word.is_empty()).join(" ");
    name.to_lowercase().nfc().collect()
}

impl NamedFace {
    /// A name that the art has no picture for gets a plain card.
    pub fn new(name: &str, art: Art) -> Self {
        let design = match art {
            Art::Plain => None,
            Art::Mahjong => MahjongTile::from_code(name).map(Design::Tile),
            Art::Tarot => TarotCard::from_code(name).map(Design::Tarot),
        };
        Self {
            name: name.to_owned(),
            code: name.replace(char::is_whitespace, "_"),
            label: None,
            tags: Vec::new(),
            colour: None,
            design: design.unwrap_or(Design::Plain),
        }
    }

    fn other_names(&self) -> Vec<String> {
        match self.design {
            Design::Plain => Vec::new(),
            Design::Tile(tile) => tile.other_names(),
            Design::Tarot(card) => card.other_names(),
        }
    }

    /// The one that its file gives, or else the one that it is named after, as an urn's balls are.
    pub fn shown_colour(&self) -> Option<CardColour> {
        let name = self.name.trim_end_matches(['色', '球']);
        let name = name.trim_end_matches(" ball").trim_end_matches(" balls");
        let is_called_so = |(colour, chinese): &(&CardColour, &str)| {
            colour.to_string().eq_ignore_ascii_case(name)
                || (!name.is_empty() && chinese.contains(name))
        };
        let mut colours = CardColour::VARIANTS.iter().zip(CHINESE_COLOURS);
        self.colour
            .or_else(|| colours.find(is_called_so).map(|(&colour, _)| colour))
    }

    pub fn has_tag(&self, tag: &str) -> bool {
        let wanted = spelling(tag);
        self.tags.iter().any(|tag| spelling(tag) == wanted)
    }
}

impl NamedCards {
    pub(super) fn new(faces: Vec<NamedFace>) -> Self {
        let cards = || faces.iter().zip((0..=u8::MAX).map(Card::at));
        // A learned deck may have names that differ only in their letter case.
        let exact = cards().map(|(face, card)| (face.name.clone(), card));
        let codes = cards().map(|(face, card)| (face.code.clone(), card));
        let names = cards().map(|(face, card)| (spelling(&face.name), card));
        let others = cards().flat_map(|(face, card)| {
            let names = face.other_names().into_iter();
            names.map(move |name| (spelling(&name), card))
        });
        let mut by_spelling = HashMap::default();
        for (text, card) in exact.chain(codes).chain(names).chain(others) {
            by_spelling.entry(text).or_insert(card);
        }
        Self {
            longest_spelling: by_spelling.keys().map(String::len).max().unwrap_or(0),
            by_spelling,
            faces,
        }
    }

    pub fn faces(&self) -> &[NamedFace] {
        &self.faces
    }

    pub fn face(&self, card: Card) -> &NamedFace {
        &self.faces[card.id()]
    }

    /// If so, a list of names needs more than spaces between them.
    pub fn has_spaces(&self) -> bool {
        self.faces.iter().any(|face| face.name != face.code)
    }

    /// In any letter case, and with `_` for a space.
    pub fn card(&self, name: &str) -> Option<Card> {
        let known = |text: &str| self.by_spelling.get(text).copied();
        // Logs ask for many words that are none, and most of those have just one spelling.
        let has_one_form = |byte| matches!(byte, b'a'..=b'z' | b'0'..=b'9');
        let is_plain = name.bytes().all(has_one_form);
        let may_be_other = !is_plain && name.len() <= self.longest_spelling * MOST_GROWTH;
        known(name).or_else(|| may_be_other.then(|| known(&spelling(name)))?)
    }

    pub fn tagged(&self, tag: &str) -> Vec<Card> {
        let places = self.faces.iter().positions(|face| face.has_tag(tag));
        places.map(|place| Card::at(place as u8)).collect()
    }

    /// Each once, in the order of the file.
    pub fn tags(&self) -> impl Iterator<Item = &str> {
        let tags = self.faces.iter().flat_map(|face| &face.tags);
        tags.map(String::as_str).unique_by(|tag| spelling(tag))
    }

    /// The cards of a list, whose names may hold spaces and commas themselves. If each word is a
    /// card, those are the cards. Otherwise the longest name wins.
    ///
    /// # Errors
    /// The first word that starts no name.
    pub fn cards_in(&self, text: &str) -> Result<Vec<Card>, String> {
        let by_word = text.split_whitespace().map(|word| self.card(word));
        if let Some(cards) = by_word.collect() {
            return Ok(cards);
        }
        let names = self.names_in(text);
        let cards = names.map(|(word, cards)| cards.ok_or_else(|| word.to_owned()));
        cards.flatten_ok().collect()
    }

    /// The longest name at each place of a text, with its cards. A word that starts none has `None`.
    pub fn names_in<'a>(
        &self,
        text: &'a str,
    ) -> impl Iterator<Item = (&'a str, Option<Vec<Card>>)> {
        let mut rest = text;
        std::iter::from_fn(move || {
            rest = rest.trim_start_matches(is_separator);
            let word = rest.split(is_separator).find(|word| !word.is_empty())?;
            let (cards, length) = match self.longest_name(rest) {
                Some((card, length)) => (Some(vec![card]), length),
                None => (self.run_of_tiles(word), word.len()),
            };
            let (name, after) = rest.split_at(length);
            rest = after;
            Some((name, cards))
        })
    }

    /// The card that the text starts with, and how many bytes it takes there.
    fn longest_name(&self, text: &str) -> Option<(Card, usize)> {
        let mut found = None;
        for (start, last) in text.char_indices() {
            let end = start + last.len_utf8();
            if start > self.longest_spelling * MOST_GROWTH {
                break;
            }
            let next = text[end..].chars().next();
            let ends_word = next.is_none_or(|next| {
                is_separator(next) || (last >= FIRST_IDEOGRAPH && next >= FIRST_IDEOGRAPH)
            });
            if ends_word && !last.is_whitespace() {
                found = self.card(&text[..end]).map(|card| (card, end)).or(found);
            }
        }
        found
    }

    /// `123m55z`, as mahjong's players write a hand.
    fn run_of_tiles(&self, word: &str) -> Option<Vec<Card>> {
        let mut cards = Vec::new();
        for suit in word.split_inclusive(|c: char| !c.is_ascii_digit()) {
            let digits = suit.trim_end_matches(|c: char| !c.is_ascii_digit());
            let letter = &suit[digits.len()..];
            if digits.is_empty() {
                return None;
            }
            for digit in digits.chars() {
                let is_tile = |&card: &Card| matches!(self.face(card).design, Design::Tile(_));
                cards.push(self.card(&format!("{digit}{letter}")).filter(is_tile)?);
            }
        }
        Some(cards)
    }
}

fn is_separator(c: char) -> bool {
    c.is_whitespace() || SEPARATORS.contains(&c)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(names: &[&str], art: Art, text: &str) -> Result<String, String> {
        let named = NamedCards::new(names.iter().map(|name| NamedFace::new(name, art)).collect());
        let cards = named.cards_in(text)?;
        Ok(cards.iter().map(|&card| &named.face(card).name).join("/"))
    }

    #[test]
    fn a_list_may_hold_names_with_spaces_and_commas() {
        let names = ["Bear", "Bear Cub", "Jace, the Wise", "森林", "海岛"];
        for (text, cards) in [
            ("bear_cub BEAR", Ok("Bear Cub/Bear")),
            ("Bear Cub Bear", Ok("Bear Cub/Bear")),
            ("Jace, the Wise,Bear", Ok("Jace, the Wise/Bear")),
            ("森林海岛、森林", Ok("森林/海岛/森林")),
            ("Bear Cubs", Err("Cubs")),
        ] {
            let cards = cards.map(str::to_owned).map_err(str::to_owned);
            assert_eq!(read(&names, Art::Plain, text), cards);
        }
    }

    #[test]
    fn tiles_go_by_their_chinese_names_and_in_runs() {
        let names = ["1m", "2m", "1z", "7z"];
        let read = |text| read(&names, Art::Mahjong, text);
        assert_eq!(read("121m77z").unwrap(), "1m/2m/1m/7z/7z");
        assert_eq!(read("一萬二万 东 红中").unwrap(), "1m/2m/1z/7z");
        assert_eq!(read("red dragon, 2万").unwrap(), "7z/2m");
        assert_eq!(read("123m").unwrap_err(), "123m");
    }
}
