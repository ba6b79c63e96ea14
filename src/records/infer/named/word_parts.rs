//! Notices names that hold the sign that parts them, as in `Bear Cub Red 5` or `Jace, the Wise, Elk`.
//!
//! Taken word by word, a fair log of those would look badly shuffled.

use std::collections::HashMap;

use itertools::Itertools;

/// A word is judged only if chance would have shown otherwise about this often.
const LEAST_EXPECTED: usize = 16;
/// A deck that is only cut keeps its neighbours too, but none of its words has this many.
const FREE_FOLLOWERS: usize = 8;

/// A word that does not move freely among the others, since it begins or goes on with a name.
/// Each list holds the same words.
pub fn part_of_a_name<'a>(lists: &[&'a [String]]) -> Option<&'a String> {
    let first = lists.first()?;
    let copies = first.iter().counts();
    let mut followers: HashMap<&String, Vec<&String>> = HashMap::new();
    for (word, next) in lists.iter().flat_map(|list| list.iter().tuple_windows()) {
        followers.entry(word).or_default().push(next);
    }
    let kinds_after = |word| {
        followers
            .get(word)
            .map_or(0, |next| next.iter().unique().count())
    };
    let free = FREE_FOLLOWERS.min(copies.len() / 3).max(2);
    if !first.iter().any(|word| kinds_after(word) >= free) {
        return None;
    }
    first.iter().find(|&word| {
        let next = followers.get(word).map_or(&[][..], Vec::as_slice);
        let is_glued = next.len() >= LEAST_EXPECTED && kinds_after(word) == 1 && next[0] != word;
        let twins_expected = next.len() * (copies[word] - 1) / first.len();
        let shuns_twins = twins_expected >= LEAST_EXPECTED && !next.contains(&word);
        is_glued || shuns_twins
    })
}
