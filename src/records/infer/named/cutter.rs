//! Cuts the record that starts on a line into groups of words, whatever its layout.

use super::WordGroup;
use super::plain::{BAR, CellSplitter};
use super::quoted::{TreeWalk, are_two_deals, has_quoted_list};
use crate::game::MAX_HANDS;
use crate::records::error::RecordError;
use crate::records::infer::facts::Facts;
use crate::records::infer::splitter::RecordSplitter;
use crate::records::infer::table::is_number_title;
use crate::records::infer::tree;
use crate::records::input::Lines;

/// How a line of our own `json` starts. It is one deal, however alike its hands are.
const OUR_JSON: &str = r#"{"game":"#;

#[derive(Default)]
pub struct WordRecord {
    pub line: u64,
    pub text: String,
    pub groups: Vec<WordGroup>,
    pub facts: Facts,
    /// Whether it ends with a bracket still open.
    pub is_cut_off: bool,
}

pub struct WordCutter {
    pub cells: CellSplitter,
    splitter: RecordSplitter,
    /// The titles of a table that numbers its rows, as our `csv` does.
    header: Vec<String>,
    /// Those of the game, if it is known.
    hand_names: Vec<String>,
}

impl WordCutter {
    pub fn new(hand_names: Vec<String>) -> Self {
        Self {
            cells: CellSplitter::new(),
            splitter: RecordSplitter::new(are_two_deals),
            header: Vec::new(),
            hand_names,
        }
    }

    /// If so, the next record does not start on a new line.
    pub fn is_in_list(&self) -> bool {
        self.splitter.is_in_list()
    }

    pub fn is_in_table(&self) -> bool {
        !self.header.is_empty()
    }

    /// `None` for a table's header, and where a list of deals has ended.
    pub fn cut(&mut self, lines: &mut Lines) -> Result<Option<WordRecord>, RecordError> {
        let text = lines.line().trim();
        let may_go_on = text.starts_with('{') || text.contains('[');
        let mut record = WordRecord::default();
        if self.is_in_list()
            || (may_go_on && !text.starts_with(OUR_JSON) && !self.is_in_table())
            || lines.is_cut()
        {
            let Some(whole) = self.splitter.next(lines)? else {
                return Ok(None);
            };
            record.is_cut_off = whole.is_cut_off;
            record.line = whole.line;
            record.text = whole.text;
        } else {
            record.line = lines.number();
            record.text = text.to_owned();
        }
        if has_quoted_list(&record.text) && !self.is_in_table() {
            let nodes = tree::parse(&record.text).unwrap_or_default();
            let walk = TreeWalk::of(&nodes, &mut self.cells);
            record.groups = walk.groups;
            record.facts = walk.facts;
        } else {
            let cells = self.cells.row(&record.text);
            if cells.len() > 1 && is_number_title(&cells[0]) {
                self.header = cells;
                return Ok(None);
            }
            self.cut_plain(&mut record, cells);
        }
        // Where a line is a deal of several hands, two hands that are alike by chance are no list of deals.
        if !self.is_in_list() && record.groups.len() > 1 {
            self.splitter.expect_no_list();
        }
        Ok(Some(record))
    }

    fn cut_plain(&mut self, record: &mut WordRecord, mut cells: Vec<String>) {
        if cells.is_empty() || cells.len() != self.header.len() {
            record.groups = self.cells.groups(&record.text.replace('\n', " "));
            return;
        }
        record.facts.0.push(("number".to_owned(), cells.remove(0)));
        let titles = &self.header[1..];
        let has_lists = cells.len() <= MAX_HANDS && cells.iter().any(|cell| cell.contains(' '));
        let is_our_csv = titles == self.hand_names;
        if !has_lists && !is_our_csv {
            record.groups.push(WordGroup {
                words: cells,
                ..WordGroup::default()
            });
            return;
        }
        for (title, cell) in titles.iter().zip(cells) {
            let mut has_signs = || cell.contains(BAR) || self.cells.cells(&cell).is_some();
            let mut groups = if !is_our_csv && has_signs() {
                self.cells.groups(&cell)
            } else {
                vec![WordGroup {
                    words: cell.split_whitespace().map(str::to_owned).collect(),
                    ..WordGroup::default()
                }]
            };
            if let [only] = &mut groups[..] {
                only.label.clone_from(title);
            }
            record.groups.append(&mut groups);
        }
    }
}
