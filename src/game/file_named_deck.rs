//! A game file's `[deck]` and `[sort]`, where the deck lists its cards by name.

use strum::{Display, VariantArray};

use super::file_hands::MAX_NAME_CHARS;
use super::toml_value::TomlValue;
use super::{GameError, MAX_CARDS};
use crate::cards::{Art, Card, CardOrder, Faces, NamedFace, spelling};
use crate::text::{Message, is_unprintable, message, printable};

/// How many different names a file may have. A log may have one more, since programs shuffle all
/// 256 bytes.
const MOST_NAMES: usize = 255;
/// Each is compared with the others, and listed in a message.
const MOST_TAGS: usize = 32;
/// What the `line` format writes for an empty hand, and between hands.
const RESERVED_NAMES: [&str; 2] = ["-", "|"];
const ENTRY_KEYS: [&str; 7] = [
    "name", "names", "copies", "tags", "colour", "color", "label",
];

#[derive(Clone, Copy, PartialEq, Display, VariantArray)]
#[strum(serialize_all = "kebab-case")]
enum SortBy {
    Deck,
    Dealt,
}

pub(super) fn read_deck(field: TomlValue<'_>) -> Result<(Faces, Vec<Card>), GameError> {
    let table = field.table(&["cards", "copies", "faces"])?;
    let art = table.or("faces", Art::Plain, TomlValue::choice)?;
    let mut faces = Vec::new();
    let mut deck = Vec::new();
    let cards = table.require("cards")?;
    for entry in cards.list()? {
        let first = faces.len();
        add_faces(entry, art, &mut faces)?;
        let copies = read_copies(entry)?;
        for place in first..faces.len() {
            deck.extend(std::iter::repeat_n(Card::at(place as u8), copies));
        }
    }
    let copies = read_copies(table)?;
    let size = deck.len() * copies;
    if !(1..=MAX_CARDS).contains(&size) {
        let cause = message!(DeckSizeOutOfRange, size, most = MAX_CARDS);
        return Err(table.get("copies").unwrap_or(cards).error(cause));
    }
    Ok((Faces::of_named(faces), deck.repeat(copies)))
}

/// An entry is a table, or just a name, which is read as a table that leaves out every other key.
fn add_faces(entry: TomlValue<'_>, art: Art, faces: &mut Vec<NamedFace>) -> Result<(), GameError> {
    let names = names_in(entry)?;
    let label = entry.get("label").map(read_text).transpose()?;
    if label.is_some() && names.len() > 1 {
        return Err(entry.error(message!(LabelOfSeveral)));
    }
    let tags = entry.or("tags", Vec::new(), read_tags)?;
    let colour = entry.get("colour").or(entry.get("color"));
    let colour = colour.map(TomlValue::choice).transpose()?;
    for field in names {
        let name = read_text(field)?;
        let own_spelling = spelling(&name);
        let is_twin = |other: &NamedFace| spelling(&other.name) == own_spelling;
        if faces.iter().any(is_twin) {
            return Err(field.error(message!(CardNamedTwice, name)));
        }
        check_new_name(&name, faces.len()).map_err(|cause| field.error(cause))?;
        faces.push(NamedFace {
            label: label.clone(),
            tags: tags.clone(),
            colour,
            ..NamedFace::new(&name, art)
        });
    }
    Ok(())
}

fn names_in(entry: TomlValue<'_>) -> Result<Vec<TomlValue<'_>>, GameError> {
    if !entry.is_table() {
        return Ok(vec![entry]);
    }
    let table = entry.table(&ENTRY_KEYS)?;
    match (table.get("name"), table.get("names")) {
        (Some(name), None) => Ok(vec![name]),
        (None, Some(names)) => names.list(),
        _ => Err(entry.error(message!(NameOrNames))),
    }
}

/// Whether a deck that has so many names can take this one too.
pub(super) fn check_new_name(name: &str, names_so_far: usize) -> Result<(), Message> {
    if names_so_far == MOST_NAMES {
        let name = printable(name);
        return Err(message!(TooManyNames, name, most = MOST_NAMES));
    }
    check_card_name(name)
}

/// Whether a card can have this name, in a file, a deck list or a log.
pub(crate) fn check_card_name(name: &str) -> Result<(), Message> {
    if RESERVED_NAMES.contains(&name) {
        return Err(message!(ReservedCardName, name));
    }
    check_text(name)
}

/// For a tag that comes from outside a game file.
pub(super) fn add_tag(face: &mut NamedFace, tag: &str) -> Result<(), Message> {
    check_text(tag)?;
    if !face.has_tag(tag) {
        face.tags.push(tag.to_owned());
    }
    match face.tags.len() {
        count if count > MOST_TAGS => Err(message!(TooManyTags, count, most = MOST_TAGS)),
        _ => Ok(()),
    }
}

/// A name, a tag or a label goes to terminals and files as it is, so it must be plain text.
fn check_text(text: &str) -> Result<(), Message> {
    let length = text.chars().count();
    if length > MAX_NAME_CHARS {
        Err(message!(NameLength, most = MAX_NAME_CHARS, length))
    } else if text.contains(is_unprintable) || spelling(text).is_empty() {
        Err(message!(NameNotPlain, name = printable(text)))
    } else {
        Ok(())
    }
}

fn read_copies(table: TomlValue<'_>) -> Result<usize, GameError> {
    table.or("copies", 1, |copies| copies.number(1..=MAX_CARDS))
}

fn read_tags(field: TomlValue<'_>) -> Result<Vec<String>, GameError> {
    let tags = field.items();
    if tags.len() > MOST_TAGS {
        return Err(field.error(message!(TooManyTags, count = tags.len(), most = MOST_TAGS)));
    }
    tags.into_iter().map(read_text).collect()
}

fn read_text(field: TomlValue<'_>) -> Result<String, GameError> {
    let text = field.text_or_digits()?;
    check_text(text).map_err(|cause| field.error(cause))?;
    Ok(text.to_owned())
}

pub(super) fn read_sort(field: TomlValue<'_>) -> Result<Option<CardOrder>, GameError> {
    let sort = field.table(&["by"])?;
    let by = sort.or("by", SortBy::Deck, TomlValue::choice)?;
    Ok((by == SortBy::Deck).then(CardOrder::as_listed))
}
