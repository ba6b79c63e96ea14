//! Finds the groups of words in JSON, or in what Python prints.

use itertools::Itertools;

use super::WordGroup;
use super::plain::CellSplitter;
use crate::game::MAX_HANDS;
use crate::records::infer::facts::Facts;
use crate::records::infer::tree::TextNode;

/// Their values say whose hand an object is, or which card.
const NAMING_KEYS: [&str; 3] = ["name", "player", "seat"];
/// A text of fewer words is no list.
const FEWEST_WORDS: usize = 3;

/// Whether some bracket opens with a quoted text.
pub fn has_quoted_list(text: &str) -> bool {
    let mut after_brackets = text.split(['[', '{']).skip(1);
    after_brackets.any(|rest| rest.trim_start().starts_with(['"', '\'']))
}

pub struct TreeWalk<'a> {
    pub groups: Vec<WordGroup>,
    pub facts: Facts,
    cells: &'a mut CellSplitter,
}

impl<'a> TreeWalk<'a> {
    pub fn of(nodes: &[TextNode], cells: &'a mut CellSplitter) -> Self {
        let mut walk = Self {
            groups: Vec::new(),
            facts: Facts::default(),
            cells,
        };
        walk.through(nodes, "", "");
        walk
    }

    fn through(&mut self, nodes: &[TextNode], field: &str, label: &str) {
        let own_name = name_in(nodes);
        let mut key = "";
        for node in nodes {
            let field = [field, key].iter().filter(|key| !key.is_empty()).join(".");
            let label = own_name.unwrap_or(if key.is_empty() { label } else { key });
            let group = |words| WordGroup {
                field: field.clone(),
                label: label.to_owned(),
                words,
                is_quoted: true,
            };
            match node {
                TextNode::Key(next) => {
                    key = next;
                    continue;
                }
                TextNode::List(inner) => match cards_of(inner) {
                    Some(words) => self.groups.push(group(words)),
                    None => self.through(inner, &field, label),
                },
                TextNode::Word(value) | TextNode::Quoted(value, _) => {
                    self.facts.0.push((key.to_owned(), value.clone()));
                    let lists = self.cells.groups(value).into_iter().map(|list| list.words);
                    self.groups
                        .extend(lists.filter(|words| words.len() >= FEWEST_WORDS).map(group));
                }
                TextNode::Bar => {}
            }
            key = "";
        }
    }
}

fn value(node: &TextNode) -> Option<&str> {
    match node {
        TextNode::Word(text) | TextNode::Quoted(text, _) => Some(text.trim()),
        _ => None,
    }
}

fn name_in(nodes: &[TextNode]) -> Option<&str> {
    nodes
        .iter()
        .tuple_windows()
        .find_map(|(key, node)| match key {
            TextNode::Key(key) if NAMING_KEYS.contains(&key.as_str()) => value(node),
            _ => None,
        })
}

/// A list of values, or of more small objects than there can be hands.
fn cards_of(nodes: &[TextNode]) -> Option<Vec<String>> {
    let card = |node: &TextNode| match node {
        TextNode::List(parts) if nodes.len() > MAX_HANDS => card_in_parts(parts),
        _ => value(node).map(str::to_owned),
    };
    nodes.iter().map(card).collect()
}

/// `{"colour": "red", "value": 5}` is the card `red 5`.
fn card_in_parts(parts: &[TextNode]) -> Option<String> {
    let values = parts
        .iter()
        .filter(|part| !matches!(part, TextNode::Key(_)));
    let values: Vec<&str> = values.map(value).collect::<Option<_>>()?;
    Some(name_in(parts).map_or_else(|| values.join(" "), str::to_owned))
}

/// Two lists of just the same words are two shuffles, and one that holds hands is a deal.
pub fn are_two_deals(first: &[TextNode], second: &[TextNode]) -> bool {
    let [first, second] = [first, second].map(|nodes| {
        let whole = [TextNode::List(nodes.to_vec())];
        TreeWalk::of(&whole, &mut CellSplitter::new()).groups
    });
    let hands = first.iter().filter(|group| group.words.len() > 1).count();
    let [first, second] = [first, second].map(|groups| {
        let words = groups.into_iter().flat_map(|group| group.words);
        words.sorted().collect_vec()
    });
    hands > 2 || (first.len() >= FEWEST_WORDS && first == second)
}
