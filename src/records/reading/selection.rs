//! Which of a line's groups are the deal, where a log has other lists beside it.

use std::cmp::Reverse;
use std::collections::{BTreeSet, HashSet};

use indexmap::IndexMap;
use itertools::Itertools;

use super::sample::is_most;
use crate::dealing::BoardName;
use crate::game::Role;
use crate::records::lexicon::CARDS_BY_CHANCE;
use crate::records::raw::titles::without_digits;
use crate::records::raw::{CardGroup, FieldKind, RawRecord, Source};

/// Only the fields with the most cards are tried by themselves.
const MOST_TRIED_ALONE: usize = 4;

/// More cards in a row are no part of a sentence.
const MOST_IN_A_REMARK: usize = 4;

#[derive(Debug, Clone, Default, PartialEq)]
pub struct Selection {
    /// What the user asked for, in place of the keys. Commas part several fields.
    pub asked: Option<String>,
    pub taken: BTreeSet<String>,
    pub left: BTreeSet<String>,
    /// How many cards the largest of the taken groups has.
    pub usual_size: usize,
}

/// The groups of the first lines that have one key.
struct Keyed<'a> {
    key: String,
    first: &'a CardGroup,
    cards: usize,
    /// For each of them, whether an earlier group of any key had the same cards in the same order.
    are_repeats: Vec<bool>,
}

/// Groups of one key are taken or left together. Players' hands that stand side by side have one.
fn key_of(group: &CardGroup) -> String {
    match (group.owner, group.field.rsplit_once('.')) {
        (Some(Role::Player), Some((parent, _))) => without_digits(parent) + ".*",
        (Some(Role::Player), None) => "*".to_owned(),
        _ => without_digits(&group.field),
    }
}

impl Selection {
    /// The selections worth trying on these lines.
    pub fn candidates(lines: &[RawRecord], asked: Option<String>) -> Vec<Self> {
        let all_keyed = by_key(lines);
        let Some(largest) = all_keyed.first().filter(|_| asked.is_none()) else {
            return vec![Self::of(&[], &[], asked)];
        };
        let larger = &all_keyed[..all_keyed.len().min(MOST_TRIED_ALONE)];
        let mut all = all_keyed.iter().collect_vec();
        all.retain(|keyed| !larger.iter().any(|other| keyed.echoes(other)));
        let is_pile = |keyed: &Keyed| keyed.first.owner.is_some_and(|role| role != Role::Player);
        let with_piles = |is_taken: &dyn Fn(&Keyed) -> bool| {
            let is_kept = |keyed: &&Keyed| is_taken(keyed) || is_pile(keyed);
            all.iter().copied().filter(is_kept).collect_vec()
        };
        let is_long = |keyed: &Keyed| 2 * keyed.first.tokens.len() >= largest.first.tokens.len();
        let mut choices = vec![all.clone(), with_piles(&is_long)];
        for &alone in all.iter().take(MOST_TRIED_ALONE) {
            choices.extend([with_piles(&|keyed| keyed.key == alone.key), vec![alone]]);
        }
        let selections = choices
            .iter()
            .map(|choice| Self::of(choice, &all_keyed, None));
        selections.unique_by(|one| one.taken.clone()).collect()
    }

    fn of(choice: &[&Keyed], all: &[Keyed], asked: Option<String>) -> Self {
        let taken: BTreeSet<String> = choice.iter().map(|keyed| keyed.key.clone()).collect();
        let keys = all.iter().map(|keyed| keyed.key.clone());
        Self {
            asked,
            left: keys.filter(|key| !taken.contains(key)).collect(),
            taken,
            usual_size: choice.first().map_or(0, |keyed| keyed.first.tokens.len()),
        }
    }

    /// Drops the line's other groups, or all of them if it is about something else.
    pub fn apply(&self, line: &mut RawRecord) {
        let before = line.groups.len();
        let is_strict = line.source != Source::Text;
        line.groups.retain(|group| is_strict || self.takes(group));
        line.has_text |= line.groups.len() < before;
        // As in a row of units or of totals.
        let is_one_value = |cell: &CardGroup| {
            cell.kind == FieldKind::Column && (cell.tokens.len() < 2 || !cell.has_cards())
        };
        let is_numbered = matches!(line.name, Some(BoardName::Number(_)));
        let is_other_row = !is_numbered
            && line.groups.iter().all(is_one_value)
            && line.size() < self.fewest_cards().max(line.groups.len() + 1);
        let is_in_text = |group: &CardGroup| {
            let is_titled = group.owner.is_some() || group.is_called_cards();
            !is_titled && !group.words_after.is_empty() && group.tokens.len() <= MOST_IN_A_REMARK
        };
        let is_remark = line.groups.iter().all(is_in_text) && line.size() < self.fewest_cards();
        if (is_other_row && self.fewest_cards() > 2) || is_remark {
            line.groups.clear();
        }
    }

    /// Under a key that the first lines did not have, fewer cards than this are no hand.
    fn fewest_cards(&self) -> usize {
        self.usual_size.div_ceil(2).max(2)
    }

    fn takes(&self, group: &CardGroup) -> bool {
        if let Some(asked) = &self.asked {
            return asked.split(',').any(|one| is_within(&group.field, one));
        }
        let key = key_of(group);
        let is_new_hand = || group.has_cards() && group.tokens.len() >= self.fewest_cards();
        // Bridge's notations have no keys to go by, but `"deal": null` is clear by itself.
        let is_lost_deal = self.taken.is_empty() && group.is_called_cards() && !group.has_cards();
        let is_new = !self.left.contains(&key) && (is_new_hand() || is_lost_deal);
        // Among bare lists, the word before a shorter one is no label, but an unknown card.
        let is_short = (CARDS_BY_CHANCE..self.usual_size).contains(&group.tokens.len());
        let is_led_by_a_card = is_short && group.kind == FieldKind::Text && self.taken.contains("");
        self.taken.contains(&key) || is_new || is_led_by_a_card
    }
}

/// By key, those with the most cards first. A key that never has cards is left out, unless it is
/// that of an empty hand.
fn by_key(lines: &[RawRecord]) -> Vec<Keyed<'_>> {
    let mut all_keyed = IndexMap::new();
    let mut earlier = HashSet::new();
    for first in lines.iter().flat_map(|line| &line.groups) {
        if first.has_cards() || (first.tokens.is_empty() && first.kind != FieldKind::Quoted) {
            let key = key_of(first);
            let new = Keyed {
                key: key.clone(),
                first,
                cards: 0,
                are_repeats: Vec::new(),
            };
            let keyed = all_keyed.entry(key).or_insert(new);
            if keyed.cards == 0 {
                keyed.first = first;
            }
            keyed.cards += first.tokens.len();
            keyed.are_repeats.push(!earlier.insert(&first.tokens));
        }
    }
    let is_used = |keyed: &Keyed| keyed.cards > 0 || keyed.first.owner.is_some();
    let used = all_keyed.into_values().filter(is_used);
    used.sorted_by_key(|keyed| Reverse(keyed.cards)).collect()
}

impl Keyed<'_> {
    fn is_stale(&self) -> bool {
        let repeats = self.are_repeats.iter().filter(|&&is_repeat| is_repeat);
        self.are_repeats.len() > 1 && is_most(repeats.count(), self.are_repeats.len() - 1)
    }

    /// Whether it lists the other's deck as it was before the shuffle: fresh, or as last time.
    fn echoes(&self, other: &Self) -> bool {
        let [own, others] = [self, other].map(|keyed| &keyed.first.tokens);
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
