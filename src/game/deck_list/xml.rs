//! The XML that Cockatrice (`.cod`) and Magic Online (`.dek`) save.

use roxmltree::{Document, Node, ParsingOptions};

use super::Lines;
use super::entry::Entry;
use super::heading::{Section, Title, section_named};
use super::line::ListLine;
use crate::game::GameError;
use crate::text::{message, quotable};

/// Far more than the largest deck has, with its sideboard and the spaces between them.
const MOST_NODES: u32 = 4096;

pub fn read_all(text: &str) -> Result<Lines, GameError> {
    let options = ParsingOptions {
        nodes_limit: MOST_NODES,
        ..ParsingOptions::default()
    };
    let document = Document::parse_with_options(text, options);
    let document = document.map_err(|error| {
        let error = quotable(&error.to_string());
        GameError::new(message!(ListXmlDamaged, error))
    })?;
    let root = document.root_element();
    if !["cockatrice_deck", "Deck"].contains(&root.tag_name().name()) {
        return Err(GameError::new(message!(ListXmlUnknown)));
    }
    let mut lines = Vec::new();
    let mut number = 1;
    let mut counted_to = 0;
    for node in root.descendants() {
        number += text[counted_to..node.range().start].matches('\n').count();
        counted_to = node.range().start;
        let cause = || message!(ListRowHasNoCard, text = quotable(&text[node.range()]));
        let line = read(node).ok_or_else(|| GameError::on_line(number, cause()))?;
        lines.push((number, line));
    }
    Ok(lines)
}

fn read(node: Node) -> Option<ListLine> {
    let card = |count: &str, name: &str| {
        let copies = node.attribute(count)?.trim().parse().ok()?;
        Some(Entry::named(copies, node.attribute(name)?.trim()))
    };
    Some(match (node.tag_name().name(), node.text().map(str::trim)) {
        ("deckname", Some(name)) if !name.is_empty() => ListLine::DeckName(name.to_owned()),
        ("zone", _) => {
            let section = section_named(node.attribute("name")?);
            ListLine::Section(section.unwrap_or(Section::OtherDeck), Title::default())
        }
        ("card", _) => ListLine::Entry(card("number", "name")?),
        ("Cards", _) => {
            let mut entry = card("Quantity", "Name")?;
            let mark = node.attribute("Sideboard").unwrap_or_default();
            let is_aside = mark.eq_ignore_ascii_case("true");
            entry.section = is_aside.then_some(Section::Sideboard);
            ListLine::Entry(entry)
        }
        _ => ListLine::Remark,
    })
}
