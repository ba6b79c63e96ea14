//! The words that head a part of a deck list, and the tags that they give.

use crate::cards::spelling;
use crate::text::{Message, half_width, is_among, message};

/// The titles of each section, without their spaces.
const SECTIONS: [(Section, &str); 6] = [
    (
        Section::Deck,
        "deck main mainboard maindeck decklist about metadata 套牌 牌组 牌組 主牌 主卡 主卡组 主卡組 デッキ 덱 колода mazo mazzo",
    ),
    (
        Section::Sideboard,
        "sideboard side sidedeck sb 备牌 備牌 副卡 副卡组 副卡組 サイドボード 사이드보드 сайдборд réserve reserva banquillo",
    ),
    (Section::Maybeboard, "maybeboard maybe considering"),
    (
        Section::Commander,
        "commander commanders cmdr companion displaycommander leader commandant kommandeur comandante 統率者 커맨더 командир 指挥官 指揮官 行侣 行侶",
    ),
    (Section::Tokens, "tokens tokens&extras 衍生物"),
    (
        Section::OtherDeck,
        "extra extradeck 额外 額外 avatar planes schemes conspiracy dungeon attractions contraptions stickers 额外卡组 額外卡組",
    ),
];
/// Headings that need no colon, in the singular and with `_` for a space.
const KINDS_OF_CARD: &str = "creature land spell other_spell instant sorcery instants_and_sorc. artifact \
    enchantment planeswalker battle pokémon pokemon trainer energy monster trap \
    生物 地 咒语 咒語 怪兽 怪獸 魔法 陷阱 宝可梦 寶可夢 训练家 訓練家 能量";
/// The size of a deck has one of these words, and may have the others.
const TOTAL_WORDS: &str = "total totals subtotal card cards 合计 合計 总计 總計 总数 總數";
const WORDS_BESIDE_A_TOTAL: &str = "grand deck main in of the number";

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
pub enum Section {
    #[default]
    Deck,
    Sideboard,
    /// A sideboard that has only an empty line for a title.
    AfterDeck,
    /// Cards that the list's owner has set aside.
    Maybeboard,
    /// Or a companion. Either starts the game outside the deck.
    Commander,
    Tokens,
    /// It is shuffled on its own, or not at all.
    OtherDeck,
}

impl Section {
    /// Says why so many cards, from this line on, are not in the deck.
    pub fn left_out(self, count: usize, line: usize) -> Message {
        match self {
            Self::Deck | Self::Sideboard => message!(ListLeftOutSideboard, count, line),
            Self::AfterDeck => message!(ListLeftOutAfterDeck, count, line),
            Self::Maybeboard => message!(ListLeftOutMaybeboard, count, line),
            Self::Commander => message!(ListLeftOutCommander, count, line),
            Self::Tokens => message!(ListLeftOutTokens, count, line),
            Self::OtherDeck => message!(ListLeftOutOtherDeck, count, line),
        }
    }
}

/// What a line says that heads or sums up others.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Title {
    /// In lower case.
    pub words: String,
    /// How many cards it says that there are.
    pub stated: Option<usize>,
}

/// A heading in lower case, without its count and its marks: `trainer` of `Trainer Cards (24):`.
pub fn title_in(text: &str) -> String {
    let is_mark = |c: char| c.is_whitespace() || ":-–—=*![]()".contains(half_width(c));
    let text = text.to_lowercase();
    let text = text.trim_matches(is_mark).trim_end_matches(" cards");
    let before_count = text.trim_end_matches(|c: char| c.is_ascii_digit());
    let title = match before_count.ends_with(|c: char| is_mark(c) || !c.is_ascii()) {
        true => before_count.trim_matches(is_mark),
        false => text,
    };
    title.trim_end_matches(" cards").to_owned()
}

pub fn section_named(title: &str) -> Option<Section> {
    let word = spelling(title).replace([' ', '-'], "");
    let found = SECTIONS.iter().find(|(_, titles)| is_among(&word, titles));
    found.map(|&(section, _)| section)
}

pub fn is_known_title(title: &str) -> bool {
    section_named(title).is_some() || is_kind_of_card(title) || is_total(title)
}

pub fn is_kind_of_card(title: &str) -> bool {
    is_one_kind(title) || singular_of(title).is_some()
}

fn is_one_kind(title: &str) -> bool {
    is_among(&spelling(title).replace(' ', "_"), KINDS_OF_CARD)
}

/// `None` unless it is the plural of a kind of card.
pub fn singular_of(title: &str) -> Option<String> {
    let title = title.to_lowercase();
    let singular = match title.strip_suffix("ies") {
        Some(stem) => format!("{stem}y"),
        None => title.strip_suffix('s')?.to_owned(),
    };
    is_one_kind(&singular).then_some(singular)
}

/// A heading gives its word, and a plural its singular too: `count(hand, land)` is what people write.
pub fn tags_of(title: &str) -> Vec<String> {
    let tag = title.to_lowercase();
    // Few keyboards have the accent.
    let unaccented = (tag == "pokémon").then(|| "pokemon".to_owned());
    let tags = [singular_of(title), Some(tag), unaccented];
    tags.into_iter().flatten().collect()
}

/// `Grand Total` and `card deck` are, but `Total War` is a card.
pub fn is_total(title: &str) -> bool {
    let title = title_in(title);
    let is_beside = |word: &&str| is_among(word, WORDS_BESIDE_A_TOTAL);
    let mut words = title.split_whitespace().filter(|word| !is_beside(word));
    has_word_of_total(&title) && words.all(|word| is_among(word, TOTAL_WORDS))
}

pub fn has_word_of_total(title: &str) -> bool {
    let mut words = title.split_whitespace();
    words.any(|word| is_among(word, TOTAL_WORDS))
}
