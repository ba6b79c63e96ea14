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

/// All that a record's text holds.
#[derive(Default)]
pub struct Contents<'a> {
    pub fields: Vec<Field>,
    pub facts: Facts,
    /// They stay whole words, whatever marks they hold.
    phrases: &'a [String],
    /// How many brackets and quotes are round the text that is being added.
    depth: usize,
}

/// The game's names that hold marks, as `Jace, the Wise` does, the longest first.
pub fn phrases_of(game: Option<&Game>) -> Vec<String> {
    let faces = game.map_or(&Faces::French, Game::faces);
    let names = |card| [faces.name(card), faces.code(card)].map(str::to_owned);
    let mut phrases: Vec<String> = faces.all().flat_map(names).collect();
    phrases.retain(|name| name.contains(tree::is_mark) || name.starts_with('\''));
    phrases.sort_by_key(|name| Reverse(name.len()));
    phrases
}

impl<'a> Contents<'a> {
    pub fn new(phrases: &'a [String]) -> Self {
        Self {
            phrases,
            ..Self::default()
        }
    }

    /// `None` if the text passes a limit.
    pub fn of(text: &str, phrases: &'a [String]) -> Option<Self> {
        let mut contents = Self::new(phrases);
        contents.add_text(text, &Field::default())?;
        Some(contents)
    }

    /// Adds the fields of a text. `place` has its path, its label and its kind.
    pub fn add_text(&mut self, text: &str, place: &Field) -> Option<()> {
        self.add_elements(&tree::parse(text, self.phrases)?, place)
    }

    fn add_elements(&mut self, elements: &[Element], place: &Field) -> Option<()> {
        let owner = value_of(elements, OWNER_KEYS).unwrap_or(&place.label);
        let mut open = place.clone();
        if elements.is_empty() {
            self.fields.push(place.clone());
        }
        // A bracket or a quote parts its words from what follows.
        let mut least_gap = Gap::Space;
        let mut rest = elements;
        while let Some(element) = rest.first() {
            let gap = element.gap.max(mem::take(&mut least_gap));
            let mut after = &rest[1..];
            if let Some((key, length)) = key_at(rest) {
                self.end(mem::replace(&mut open, under_key(place, owner, &key)));
                after = &rest[length..];
                self.add_value(&key, &mut after, &mut open)?;
            } else if let Some((words, length)) = small_bracket(rest, self.depth > 0) {
                open.add(Gap::Bracket, &words);
                after = &rest[length..];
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
                self.end(mem::replace(&mut open, place.clone()));
                self.add_inner(element, place.clone())?;
            }
            rest = after;
        }
        self.end(open);
        Some(())
    }

    /// Takes the value after a key off `rest`. Bare words are left there, to go on in `open`.
    fn add_value(&mut self, key: &str, rest: &mut &[Element], open: &mut Field) -> Option<()> {
        let Some(value) = rest.first().filter(|value| !value.is_key) else {
            return Some(());
        };
        let is_bare = matches!(value.kind, ElementKind::Word(_));
        let is_alone = !is_bare || rest.get(1).is_none_or(|next| next.is_key);
        if let Some(text) = value.text().filter(|_| self.depth <= 1 && is_alone) {
            self.facts.add(key, text);
        }
        if value.text().is_some() && is_among(key, TEXT_KEYS) && (self.depth > 0 || !is_bare) {
            *rest = &rest[1..];
            *open = Field::default();
        } else if !is_bare {
            *rest = &rest[1..];
            self.add_inner(value, mem::take(open))?;
        }
        Some(())
    }

    /// Adds what lies inside a bracket or in quotes.
    fn add_inner(&mut self, element: &Element, mut place: Field) -> Option<()> {
        self.depth = Some(self.depth + 1).filter(|&depth| depth <= MOST_DEPTH)?;
        if let ElementKind::List(inner) = &element.kind {
            place.kind = FieldKind::List;
            self.add_elements(inner, &place)?;
        } else {
            place.kind = FieldKind::Quoted;
            self.add_text(element.text()?, &place)?;
        }
        self.depth -= 1;
        Some(())
    }

    /// A name in quotes may hold one mark, as `Jace, the Wise` does. With more, it is a list.
    fn is_one_cell(&self, text: &str) -> bool {
        let is_list = text.matches(tree::is_mark).count() > 1 || text.contains(" | ");
        !is_list || self.phrases.iter().any(|phrase| phrase == text)
    }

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
