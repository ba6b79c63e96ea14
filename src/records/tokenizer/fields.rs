//! Lays a record's tree out flat, as fields that each have a path or a label.

use std::cmp::Reverse;
use std::mem;

use super::facts::{Facts, OWNER_KEYS, TEXT_KEYS};
use super::parts::small_bracket;
use super::tree::{self, Element, ElementKind, MOST_DEPTH, value_of};
use crate::cards::Faces;
use crate::game::{Game, Seat};
use crate::records::raw::titles::is_among;
use crate::records::raw::{Field, FieldKind, Gap, excerpt};

#[derive(Default)]
pub struct Tokenizer {
    /// Words that hold marks, the longest first.
    phrases: Vec<String>,
}

/// All that a record's text holds.
#[derive(Default)]
pub struct Contents {
    pub fields: Vec<Field>,
    pub facts: Facts,
}

/// What was taken of the elements after a key.
#[derive(PartialEq)]
enum Taken {
    Value,
    Nothing,
}

impl Tokenizer {
    /// It keeps each of the game's names whole, even `Jace, the Wise`.
    pub fn new(game: Option<&Game>) -> Self {
        let faces = game.map_or(&Faces::French, Game::faces);
        let names = |card| [faces.name(card), faces.code(card)].map(str::to_owned);
        let mut phrases: Vec<String> = faces.all().flat_map(names).collect();
        phrases.retain(|name| name.contains(tree::is_mark) || name.starts_with('\''));
        phrases.sort_by_key(|name| Reverse(name.len()));
        Self { phrases }
    }

    /// `None` if the text passes a limit.
    pub fn contents(&self, text: &str) -> Option<Contents> {
        let mut contents = Contents::default();
        self.add_text(text, &Field::default(), 0, &mut contents)?;
        Some(contents)
    }

    /// Adds the fields of a text. `place` has its path, its label and its kind.
    pub fn add_text(
        &self,
        text: &str,
        place: &Field,
        depth: usize,
        contents: &mut Contents,
    ) -> Option<()> {
        let elements = tree::parse(text, &self.phrases).filter(|_| depth <= MOST_DEPTH)?;
        self.add_elements(&elements, place, depth, contents)
    }

    fn add_elements(
        &self,
        elements: &[Element],
        place: &Field,
        depth: usize,
        contents: &mut Contents,
    ) -> Option<()> {
        let owner = value_of(elements, OWNER_KEYS).unwrap_or(&place.label);
        let mut open = place.clone();
        contents
            .fields
            .extend(elements.is_empty().then(|| place.clone()));
        // A bracket or a quote parts its words from what follows.
        let mut least_gap = Gap::Space;
        let mut rest = elements;
        while let Some(element) = rest.first() {
            let gap = element.gap.max(mem::take(&mut least_gap));
            let mut used = 1;
            if let Some((key, length)) = key_at(rest) {
                contents.end(mem::replace(&mut open, under_key(place, owner, &key)));
                let taken = self.add_value(&key, &rest[length..], &mut open, depth, contents)?;
                used = length + usize::from(taken == Taken::Value);
            } else if let Some((words, length)) = small_bracket(rest, depth > 0) {
                open.add(Gap::Bracket, &words);
                used = length;
                least_gap = Gap::Bracket;
            } else if let ElementKind::Word(word) = element.kind {
                open.add(gap, word);
            } else if let Some(name) = element.text().filter(|text| self.is_one_cell(text)) {
                open.add(gap.max(Gap::Comma), name);
                if open.kind == FieldKind::List {
                    open.kind = FieldKind::QuotedList;
                }
                least_gap = Gap::Comma;
            } else {
                contents.end(mem::replace(&mut open, place.clone()));
                self.add_inner(element, place.clone(), depth, contents)?;
            }
            rest = &rest[used..];
        }
        contents.end(open);
        Some(())
    }

    /// Adds the value after a key. Bare words are left to go on in `open`.
    fn add_value(
        &self,
        key: &str,
        elements: &[Element],
        open: &mut Field,
        depth: usize,
        contents: &mut Contents,
    ) -> Option<Taken> {
        let Some(value) = elements.first().filter(|value| !value.is_key) else {
            return Some(Taken::Nothing);
        };
        let is_bare = matches!(value.kind, ElementKind::Word(_));
        let is_alone = !is_bare || elements.get(1).is_none_or(|next| next.is_key);
        if let Some(text) = value.text().filter(|_| depth <= 1 && is_alone) {
            contents.facts.add(key, text);
        }
        if value.text().is_some() && is_among(key, TEXT_KEYS) && (depth > 0 || !is_bare) {
            *open = Field::default();
        } else if is_bare {
            return Some(Taken::Nothing);
        } else {
            self.add_inner(value, mem::take(open), depth, contents)?;
        }
        Some(Taken::Value)
    }

    /// Adds what lies inside a bracket or in quotes.
    fn add_inner(
        &self,
        element: &Element,
        mut place: Field,
        depth: usize,
        contents: &mut Contents,
    ) -> Option<()> {
        if let ElementKind::List(inner) = &element.kind {
            place.kind = FieldKind::List;
            return self.add_elements(inner, &place, depth + 1, contents);
        }
        place.kind = FieldKind::Quoted;
        self.add_text(element.text()?, &place, depth + 1, contents)
    }

    /// A name in quotes may hold one mark, as `Jace, the Wise` does. With more, it is a list.
    fn is_one_cell(&self, text: &str) -> bool {
        let is_list = text.matches(tree::is_mark).count() > 1 || text.contains(" | ");
        !is_list || self.phrases.iter().any(|phrase| phrase == text)
    }
}

impl Contents {
    fn end(&mut self, field: Field) {
        // A label with nothing after it may be that of the next field, or of the next line.
        if !field.cells.is_empty() || (field.kind == FieldKind::Text && !field.label.is_empty()) {
            self.fields.push(field);
        }
    }
}

/// The key that the elements start with, and how many it takes. A remark may follow it, as in
/// `Player 2 (landlord):`, and that counts only if it is a seat.
fn key_at(elements: &[Element]) -> Option<(String, usize)> {
    let key = elements[0].text()?;
    if elements[0].is_key {
        return Some((key.to_owned(), 1));
    }
    let ElementKind::List(remark) = &elements.get(1).filter(|next| next.is_key)?.kind else {
        return None;
    };
    let seat = remark.iter().find_map(|word| Seat::from_text(word.text()?));
    Some((seat.map_or(key, |seat| seat.name()).to_owned(), 2))
}

/// The empty field that a key opens. Only keys inside brackets make a path. Each is cut short, so
/// that a long one is not copied into every field under it.
fn under_key(place: &Field, owner: &str, key: &str) -> Field {
    let mut field = Field::default();
    field.path.clone_from(&place.path);
    field.label = excerpt(key);
    if place.kind.is_list() {
        let dot = if place.path.is_empty() { "" } else { "." };
        field.path.extend([dot, &field.label]);
        field.label = format!("{} {}", excerpt(owner), field.label);
    }
    field
}
