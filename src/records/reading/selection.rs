//! Which of a line's groups are the deal, where a log has other lists beside it.

use std::cmp::Reverse;
use std::collections::{BTreeSet, HashSet};

use indexmap::IndexMap;
use itertools::Itertools;

use super::sample::is_most;
use crate::dealing::BoardName;
use crate::records::raw::titles::{Owner, without_digits};
use crate::records::raw::{CardGroup, FieldKind, RawRecord, Source};

/// Only the fields with the most cards are tried by themselves.
const MOST_TRIED_ALONE: usize = 4;

#[derive(Debug, Clone, Default, PartialEq)]
pub struct Selection {
    /// What the user asked for, in place of the keys. Commas part several fields.
    pub asked: Option<String>,
    pub taken: BTreeSet<String>,
    pub left: BTreeSet<String>,
    /// Under a key that the first lines did not have, fewer cards than this are no hand.
    pub fewest_cards: usize,
}

/// The groups of the first lines that have one key.
struct Kind<'a> {
    key: String,
    first: &'a CardGroup,
    cards: usize,
    /// For each of them, whether an earlier group of any key had the same cards in the same order.
    are_repeats: Vec<bool>,
}

/// Groups of one key are taken or left together. Players' hands that stand side by side have one.
fn key_of(group: &CardGroup) -> String {
    match (group.owner, group.field.rsplit_once('.')) {
        (Some(Owner::Player), Some((parent, _))) => without_digits(parent) + ".*",
        (Some(Owner::Player), None) => "*".to_owned(),
        _ => without_digits(&group.field),
    }
}

impl Selection {
    /// The selections worth trying on these lines.
    pub fn candidates(lines: &[RawRecord], asked: Option<String>) -> Vec<Self> {
        let kinds = kinds_in(lines);
        let Some(largest) = kinds.first().filter(|_| asked.is_none()) else {
            return vec![Self {
                asked,
                ..Self::default()
            }];
        };
        let larger = &kinds[..kinds.len().min(MOST_TRIED_ALONE)];
        let mut all = kinds.iter().collect_vec();
        all.retain(|kind| !larger.iter().any(|other| kind.echoes(other)));
        let with_piles = |is_taken: &dyn Fn(&Kind) -> bool| {
            let is_kept = |kind: &&Kind| is_taken(kind) || kind.first.owner == Some(Owner::Pile);
            all.iter().copied().filter(is_kept).collect_vec()
        };
        let is_long = |kind: &Kind| 2 * kind.first.tokens.len() >= largest.first.tokens.len();
        let mut choices = vec![all.clone(), with_piles(&is_long)];
        for &alone in all.iter().take(MOST_TRIED_ALONE) {
            choices.extend([with_piles(&|kind| kind.key == alone.key), vec![alone]]);
        }
        let selections = choices.iter().map(|choice| Self::of(choice, &kinds));
        selections.unique_by(|one| one.taken.clone()).collect()
    }

    fn of(choice: &[&Kind], all: &[Kind]) -> Self {
        let taken: BTreeSet<String> = choice.iter().map(|kind| kind.key.clone()).collect();
        let keys = all.iter().map(|kind| kind.key.clone());
        let usual_size = choice.first().map_or(0, |kind| kind.first.tokens.len());
        Self {
            asked: None,
            left: keys.filter(|key| !taken.contains(key)).collect(),
            taken,
            fewest_cards: usual_size.div_ceil(2).max(2),
        }
    }

    /// Drops the line's other groups, or all of them if it is about something else.
    pub fn apply(&self, line: &mut RawRecord) {
        let before = line.groups.len();
        line.groups
            .retain(|group| line.source != Source::Text || self.takes(group));
        line.has_text |= line.groups.len() < before;
        // As in a row of units or of totals.
        let is_one_value = |cell: &CardGroup| {
            cell.kind == FieldKind::Column && (cell.tokens.len() < 2 || !cell.has_cards())
        };
        let is_numbered = matches!(line.name, Some(BoardName::Number(_)));
        let is_other_row = !is_numbered
            && line.groups.iter().all(is_one_value)
            && line.size() < self.fewest_cards.max(line.groups.len() + 1);
        let is_in_text = |group: &CardGroup| group.owner.is_none() && !group.words_after.is_empty();
        let is_remark = line.groups.iter().all(is_in_text) && line.size() < self.fewest_cards;
        if (is_other_row && self.fewest_cards > 2) || is_remark {
            line.groups.clear();
        }
    }

    fn takes(&self, group: &CardGroup) -> bool {
        if let Some(asked) = &self.asked {
            return asked.split(',').any(|one| is_within(&group.field, one));
        }
        let key = key_of(group);
        let is_new_hand = || group.has_cards() && group.tokens.len() >= self.fewest_cards;
        self.taken.contains(&key) || (!self.left.contains(&key) && is_new_hand())
    }
}

/// By key, those with the most cards first. A key that never has cards is left out, unless it is
/// that of an empty hand.
fn kinds_in(lines: &[RawRecord]) -> Vec<Kind<'_>> {
    let mut kinds = IndexMap::new();
    let mut earlier = HashSet::new();
    for first in lines.iter().flat_map(|line| &line.groups) {
        if first.has_cards() || (first.tokens.is_empty() && first.kind != FieldKind::Quoted) {
            let key = key_of(first);
            let new = Kind {
                key: key.clone(),
                first,
                cards: 0,
                are_repeats: Vec::new(),
            };
            let kind = kinds.entry(key).or_insert(new);
            if kind.cards == 0 {
                kind.first = first;
            }
            kind.cards += first.tokens.len();
            kind.are_repeats.push(!earlier.insert(&first.tokens));
        }
    }
    let is_used = |kind: &Kind| kind.cards > 0 || kind.first.owner.is_some();
    let used = kinds.into_values().filter(is_used);
    used.sorted_by_key(|kind| Reverse(kind.cards)).collect()
}

impl Kind<'_> {
    fn is_stale(&self) -> bool {
        let repeats = self.are_repeats.iter().filter(|&&is_repeat| is_repeat);
        self.are_repeats.len() > 1 && is_most(repeats.count(), self.are_repeats.len() - 1)
    }

    /// Whether it lists the other's deck as it was before the shuffle: fresh, or as last time.
    fn echoes(&self, other: &Self) -> bool {
        let [own, others] = [self, other].map(|kind| &kind.first.tokens);
        let is_alike = own.len() == others.len() && own.iter().sorted().eq(others.iter().sorted());
        is_alike && self.is_stale() && !other.is_stale()
    }
}

fn is_within(field: &str, wanted: &str) -> bool {
    let wanted = wanted.trim().trim_start_matches(['$', '.']);
    let wanted = format!(".{}.", wanted.replace("[]", "").replace(' ', "."));
    // Words before a log's JSON, or before its label, may have been taken as a key.
    let field = format!(".{}.", field.replace(' ', "."));
    field.contains(&wanted) || without_digits(&field).contains(&wanted)
}
