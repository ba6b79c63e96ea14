//! Tells the cards of records from the other words round them, with no deck to go by.
//!
//! Cards come in every record, and move. A time or a count does not come again, and a heading does
//! not move. A word that does not move is a card all the same if one that does has its stem, the
//! word without its digits: `R1` is a card if `R2` is one.

use std::collections::HashSet;

use itertools::Itertools;

use super::WordGroup;
use super::word_parts::part_of_a_name;
use crate::records::infer::fields::without_digits;
use crate::records::infer::learning::shared_cards;
use crate::records::infer::sample::{WIDEST_MARGIN, is_most};
use crate::text::{Message, message};

/// Two words come the other way round by chance.
const FEWEST_CARDS: usize = 3;
/// Words that are no card where they stand beside every deal.
const HEADINGS: [&str; 18] = [
    "deck", "cards", "tiles", "wall", "shoe", "library", "order", "shuffle", "shuffled", "deal",
    "dealt", "hand", "result", "info", "debug", "洗牌", "牌", "牌山",
];

type WordList = Vec<WordGroup>;

pub struct SharedWords {
    /// Sorted.
    pub names: Vec<String>,
    /// A sound record's groups: each one's label and size.
    pub hands: Vec<(String, usize)>,
    /// Why they may not be the cards.
    pub doubt: Option<Message>,
}

/// The deck that most of the records are shuffles of.
pub fn shared_words(records: &[WordList]) -> Option<SharedWords> {
    let mut records = with_recurring_words(records);
    drop_fixed_groups(&mut records);
    let doubtful = drop_headings(&mut records);
    let all_words: usize = records
        .iter()
        .flatten()
        .map(|group| group.words.len())
        .sum();
    let groups = records.iter().flatten();
    let fields = groups
        .map(|group| without_digits(&group.field))
        .unique()
        .collect_vec();
    // A deck may be listed whole and then again hand by hand, so a field alone comes first.
    let of_field = |field: &String| {
        let mut own = records.clone();
        for groups in &mut own {
            groups.retain(|group| without_digits(&group.field) == *field);
        }
        let is_large = |shared: &SharedWords| 3 * shared.names.len() * records.len() >= all_words;
        shuffled_words(&own).filter(is_large)
    };
    let mut shared = fields
        .iter()
        .find_map(of_field)
        .or_else(|| shuffled_words(&records))?;
    if let Some(word) = doubtful.filter(|word| shared.names.contains(word)) {
        shared.doubt = Some(message!(FixedWord, word));
    }
    Some(shared)
}

fn shuffled_words(records: &[WordList]) -> Option<SharedWords> {
    let lists = records
        .iter()
        .map(|groups| words_of(groups).cloned().collect_vec())
        .collect_vec();
    let names = shared_cards(&lists.iter().map(Vec::as_slice).collect_vec())?;
    let is_sound = |list: &Vec<String>| list.iter().sorted().eq(&names);
    if names.len() < FEWEST_CARDS || lists.iter().filter(|list| is_sound(list)).all_equal() {
        return None;
    }
    let groups = &records[lists.iter().position(is_sound)?];
    let sound = lists
        .iter()
        .filter(|list| is_sound(list))
        .map(Vec::as_slice);
    let part = part_of_a_name(&sound.collect_vec())
        .filter(|_| matches!(&groups[..], [only] if !only.is_quoted));
    let hands = groups
        .iter()
        .map(|group| (group.label.clone(), group.words.len()));
    Some(SharedWords {
        names,
        hands: hands.collect(),
        doubt: part.map(|word| message!(PartOfName, word)),
    })
}

/// Without the words that do not come again, or all that stands between one and a group's near end.
fn with_recurring_words(records: &[WordList]) -> Vec<WordList> {
    let words_in = |groups| words_of(groups).unique();
    let records_with = records.iter().flat_map(words_in).counts();
    let is_passing = |word: &String| !is_most(records_with[word], records.len());
    let trimmed = |group: &WordGroup| {
        let words = &group.words;
        let reach = WIDEST_MARGIN.min(words.len() / 2);
        let start = words[..reach]
            .iter()
            .rposition(is_passing)
            .map_or(0, |last| last + 1);
        let tail = words.len() - reach;
        let end = words[tail..]
            .iter()
            .position(is_passing)
            .map_or(words.len(), |first| tail + first);
        let kept = words[start..end].iter().filter(|word| !is_passing(word));
        let kept = kept.cloned().collect_vec();
        is_most(kept.len(), words.len()).then(|| WordGroup {
            words: kept,
            ..group.clone()
        })
    };
    let record = |groups: &WordList| groups.iter().filter_map(trimmed).collect();
    records.iter().map(record).collect()
}

fn words_of(groups: &WordList) -> impl Iterator<Item = &String> {
    groups.iter().flat_map(|group| &group.words)
}

/// Drops the groups that are the same in most records, unless they are of the others' kind.
fn drop_fixed_groups(records: &mut [WordList]) {
    let lists = records
        .iter()
        .flat_map(|groups| groups.iter().map(|group| group.words.clone()).unique());
    let records_with = lists.counts();
    let all = records.len();
    let is_fixed = |group: &WordGroup| is_most(records_with[&group.words], all);
    let moving = records.iter().flatten().filter(|group| !is_fixed(group));
    let stems: HashSet<String> = moving
        .flat_map(|group| &group.words)
        .map(|word| without_digits(word))
        .collect();
    let is_of_their_kind = |group: &WordGroup| {
        group
            .words
            .iter()
            .all(|word| stems.contains(&without_digits(word)))
    };
    for groups in records {
        groups.retain(|group| !is_fixed(group) || is_of_their_kind(group));
    }
}

/// Drops the headings at the ends of groups. Returns a word that may be one, or a card.
fn drop_headings(records: &mut [WordList]) -> Option<String> {
    let mut doubtful = None;
    for place in 0..records.iter().map(Vec::len).max().unwrap_or(0) {
        let groups = records
            .iter_mut()
            .filter_map(|groups| groups.get_mut(place));
        let mut lists = groups.map(|group| &mut group.words).collect_vec();
        // Turned round twice, so that each end is the front once.
        for _ in 0..2 {
            doubtful = drop_leading_headings(&mut lists).or(doubtful);
            lists.iter_mut().for_each(|list| list.reverse());
        }
    }
    doubtful
}

fn drop_leading_headings(lists: &mut [&mut Vec<String>]) -> Option<String> {
    let first = lists.first()?.to_vec();
    let is_fixed = |&place: &usize| lists.iter().all(|list| list.get(place) == first.get(place));
    let fixed = (0..first.len()).take_while(is_fixed).count();
    let moving = lists.iter().flat_map(|list| &list[fixed..]);
    let stems: HashSet<String> = moving.map(|word| without_digits(word)).collect();
    let last_other = first[..fixed]
        .iter()
        .rposition(|word| !stems.contains(&without_digits(word)));
    let last_other = last_other.filter(|_| !stems.is_empty())?;
    if !HEADINGS.contains(&first[last_other].to_lowercase().as_str()) {
        return Some(first[last_other].clone());
    }
    for list in lists {
        list.drain(..=last_other);
    }
    None
}
