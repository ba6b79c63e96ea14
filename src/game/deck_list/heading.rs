//! The words that head a part of a deck list, and the tags that they give.

use crate::text::half_width;

const SECTIONS: [(Section, &[&str]); 3] = [
    (
        Section::Deck,
        &[
            "deck",
            "main",
            "mainboard",
            "maindeck",
            "main deck",
            "decklist",
            "about",
            "total",
            "total cards",
            "套牌",
            "牌组",
            "牌組",
            "主牌",
            "主卡组",
            "主卡組",
            "デッキ",
            "mazo",
            "mazzo",
        ],
    ),
    (
        Section::Sideboard,
        &[
            "sideboard",
            "side",
            "side deck",
            "sb",
            "maybeboard",
            "considering",
            "extra",
            "extra deck",
            "tokens",
            "备牌",
            "備牌",
            "副卡组",
            "副卡組",
            "额外卡组",
            "額外卡組",
            "サイドボード",
            "réserve",
            "reserva",
            "banquillo",
        ],
    ),
    (
        Section::Commander,
        &[
            "commander",
            "commanders",
            "cmdr",
            "companion",
            "指挥官",
            "指揮官",
            "行侣",
            "行侶",
        ],
    ),
];
/// Headings that need no colon, in the singular.
const KINDS_OF_CARD: [&str; 19] = [
    "creature",
    "land",
    "spell",
    "other spell",
    "instant",
    "sorcery",
    "artifact",
    "enchantment",
    "planeswalker",
    "battle",
    "card",
    "pokémon",
    "pokemon",
    "trainer",
    "energy",
    "生物",
    "地",
    "咒语",
    "咒語",
];
/// What follows the size of the whole deck, as in `60 Cards`.
const TOTALS: [&str; 3] = ["cards", "total", "total cards"];

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Section {
    Deck,
    /// Or any other pile beside the deck.
    Sideboard,
    /// Or a companion. Either starts the game outside the deck.
    Commander,
}

/// A heading without its count and its marks: `Lands` of `Lands (24):`.
pub fn title_in(text: &str) -> &str {
    let is_mark = |c: char| c.is_whitespace() || ":-=*![]()".contains(half_width(c));
    let text = text.trim_matches(is_mark).trim_end_matches(" cards");
    let is_bracketed = |title: &&str| title.trim_end().ends_with(is_mark);
    let before_count =
        Some(text.trim_end_matches(|c: char| c.is_ascii_digit())).filter(is_bracketed);
    let title = before_count.unwrap_or(text);
    title.trim_matches(is_mark)
}

pub fn section_named(title: &str) -> Option<Section> {
    let title = title.trim().to_lowercase();
    let found = SECTIONS
        .iter()
        .find(|(_, titles)| titles.contains(&title.as_str()));
    found.map(|&(section, _)| section)
}

pub fn is_known_title(title: &str) -> bool {
    section_named(title).is_some() || is_kind_of_card(title)
}

pub fn is_kind_of_card(title: &str) -> bool {
    tags_of(title)
        .iter()
        .any(|tag| KINDS_OF_CARD.contains(&tag.as_str()))
}

/// A heading gives its word, and a plural its singular too: `count(hand, land)` is what people write.
pub fn tags_of(heading: &str) -> Vec<String> {
    let tag = heading.to_lowercase();
    let singular = match tag.strip_suffix("ies") {
        Some(stem) => Some(format!("{stem}y")),
        None => tag.strip_suffix('s').map(str::to_owned),
    };
    let singular = singular.filter(|singular| KINDS_OF_CARD.contains(&singular.as_str()));
    singular.into_iter().chain([tag]).collect()
}

pub fn is_total(title: &str) -> bool {
    TOTALS.contains(&title.to_lowercase().as_str())
}
