//! A record's words, before anyone knows which of them are cards.

/// What stands between two words, from the weakest parting to the strongest.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, strum::VariantArray)]
pub enum Gap {
    #[default]
    Space,
    /// The edge of a word that is a whole hand, as `AsKd` is.
    Word,
    Comma,
    Slash,
    Semicolon,
    Tab,
    Bar,
    Bracket,
}

/// Words that stand under one path or label.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Field {
    /// The keys that lead to it, such as `data.cards`, or its column's title.
    pub path: String,
    /// Whose it is, in the file's words.
    pub label: String,
    pub kind: FieldKind,
    pub cells: Vec<Cell>,
}

/// What marks a field's ends. The surer they are, the surer it is that all inside are cards.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum FieldKind {
    /// Nothing does: it is part of a line.
    #[default]
    Text,
    /// It is a text in quotes.
    Quoted,
    /// It is one cell of a table's row.
    Column,
    /// It is in brackets.
    List,
    /// It is in brackets, and each of its cells in quotes.
    QuotedList,
}

/// Words with only spaces between them.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Cell {
    /// What stands before it.
    pub gap: Gap,
    pub text: String,
}

impl Field {
    pub fn empty_hand(label: &str) -> Self {
        Self {
            label: label.to_owned(),
            kind: FieldKind::QuotedList,
            ..Self::default()
        }
    }

    /// A hand as a strict format lists it.
    pub fn hand(label: &str, cells: impl IntoIterator<Item = impl AsRef<str>>) -> Self {
        let mut hand = Self::empty_hand(label);
        for cell in cells {
            hand.add(Gap::Comma, cell.as_ref());
        }
        hand
    }

    /// Adds words after the others. A space goes on with the last cell.
    pub fn add(&mut self, gap: Gap, words: &str) {
        if gap != Gap::Space || self.cells.is_empty() {
            let text = words.to_owned();
            self.cells.push(Cell { gap, text });
        } else if let Some(last) = self.cells.last_mut() {
            last.text.extend([" ", words]);
        }
    }

    pub fn words(&self) -> impl Iterator<Item = &str> {
        let cells = self.cells.iter();
        cells.flat_map(|cell| cell.text.split_whitespace())
    }
}

impl FieldKind {
    pub fn is_list(self) -> bool {
        matches!(self, Self::List | Self::QuotedList)
    }
}
