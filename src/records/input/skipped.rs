//! What a reader passed over that was not a deal.

/// More would only make the message longer.
const MOST_NAMES: usize = 32;

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Skipped {
    /// Titles, comments and a log's other lines.
    pub text: Occurrences,
    /// A dealer or a vulnerability that could not be understood.
    pub values: Occurrences,
    /// PBN comments that hold a Deal tag, as one does whose closing brace was forgotten.
    pub hiding_comments: Occurrences,
    /// PBN Deal tags in a game that has one already.
    pub second_deals: Occurrences,
    /// PBN dates that are not written as PBN prescribes.
    pub dates: Occurrences,
    pub first_date: Option<String>,
    /// Whether there are comments, an auction or other remarks beside the deals. Nobody expects a
    /// conversion to keep them, so they go unmentioned, but the file must not be written over.
    pub has_remarks: bool,
    pub columns: Vec<String>,
    /// PBN tags that have a value, and that no record here holds.
    pub tags: Vec<String>,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Occurrences {
    pub count: u64,
    pub first_line: u64,
}

impl Occurrences {
    pub fn add(&mut self, line: u64) {
        if self.count == 0 || line < self.first_line {
            self.first_line = line;
        }
        self.count += 1;
    }
}

impl Skipped {
    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    /// Reads an optional value, and counts one that is there but makes no sense.
    pub fn value<T>(&mut self, text: &str, line: u64, read: fn(&str) -> Option<T>) -> Option<T> {
        let value = read(text.trim());
        if value.is_none() && !matches!(text.trim(), "" | "?" | "-") {
            self.values.add(line);
        }
        value
    }

    pub fn add_tag(&mut self, name: &str) {
        if self.tags.len() < MOST_NAMES && !self.tags.iter().any(|known| known == name) {
            self.tags.push(name.to_owned());
        }
    }
}
