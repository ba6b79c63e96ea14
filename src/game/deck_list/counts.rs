//! Tells which lines with a count are titles, and holds every title to the count that it states.

use itertools::Itertools;

use super::entry::Entry;
use super::heading::{
    Section, has_word_of_total, is_kind_of_card, is_total, singular_of, title_in,
};
use super::line::ListLine;
use super::{card_or_title, error_at, sum_of};
use crate::game::GameError;
use crate::text::{message, quotable};

/// A heading may be off by so many cards, after a change to the list, and still look like one.
const MOST_SLIP: usize = 2;
/// So many counted headings confirm each other.
const LEAST_HEADINGS: usize = 2;
/// A list has no more copies of a card with a name such as `Card Trooper`.
const MOST_OF_A_CARD: usize = 4;

pub fn settle(lines: &mut [ListLine]) -> Result<(), GameError> {
    find_sections_and_totals(lines);
    find_counted_headings(lines)?;
    check_counts(lines)
}

/// The title that it would be, if it is no card.
fn as_title(line: &ListLine) -> Option<ListLine> {
    let entry = line.try_as_entry_ref().filter(|entry| entry.is_bare)?;
    Some(ListLine::title(title_in(&entry.name), Some(entry.copies)))
}

/// No card is called `Sideboard` or `Total`. But `44 Cards` may be the rest of a deck.
fn find_sections_and_totals(lines: &mut [ListLine]) {
    let last_card = lines.iter().rposition(ListLine::is_entry);
    for (index, line) in lines.iter_mut().enumerate() {
        let is_sure = |title: &ListLine| match title {
            ListLine::Section(..) => Some(index) < last_card,
            ListLine::Total(total) => !matches!(total.words.as_str(), "card" | "cards"),
            _ => false,
        };
        if let Some(title) = as_title(line).filter(is_sure) {
            *line = title;
        }
    }
}

/// The copies on each line that follows, as far as one that `is_end`.
fn counts_under(lines: &[ListLine], index: usize, is_end: fn(&ListLine) -> bool) -> Vec<usize> {
    let under = lines[index + 1..].iter().take_while(|line| !is_end(line));
    let is_card = |entry: &&Entry| !(entry.is_bare && is_total(&entry.name));
    let cards = under.filter_map(ListLine::try_as_entry_ref).filter(is_card);
    cards.map(|card| card.copies).collect()
}

/// 0, and then the sum as far as each.
fn running_sums(counts: &[usize]) -> Vec<usize> {
    let mut sums = vec![0_usize];
    for (index, &count) in counts.iter().enumerate() {
        sums.push(sums[index].saturating_add(count));
    }
    sums
}

/// `24 Lands` is a heading if another such line confirms it. One alone may be either.
fn find_counted_headings(lines: &mut [ListLine]) -> Result<(), GameError> {
    let mut candidates = Vec::new();
    let mut likely = 0;
    let mut first_in_doubt = None;
    for index in lines.iter().positions(counts_a_kind) {
        let Some(entry) = lines[index].try_as_entry_ref() else {
            continue;
        };
        let may_be_title = |line: &ListLine| line.heads_cards() || counts_a_kind(line);
        let sums = running_sums(&counts_under(lines, index, may_be_title));
        let found = sums[sums.len() - 1];
        // No card is called `Lands`, but one may be called `Battle`.
        let is_plural = singular_of(&title_in(&entry.name)).is_some();
        let follows_card = index > 0 && lines[index - 1].is_entry();
        let may_start_headings = is_plural || !follows_card;
        let slip = if is_plural { MOST_SLIP } else { 0 };
        let is_near = found > 0 && found.abs_diff(entry.copies) <= slip;
        likely += usize::from(is_near && (may_start_headings || likely > 0));
        if may_start_headings
            && (found == entry.copies || (is_plural && sums.contains(&entry.copies)))
        {
            first_in_doubt.get_or_insert(card_or_title(index + 1, entry));
        }
        candidates.extend((found > 0).then_some(index));
    }
    if likely < LEAST_HEADINGS {
        return first_in_doubt.map_or(Ok(()), Err);
    }
    for index in candidates {
        lines[index] = as_title(&lines[index]).unwrap_or(ListLine::Remark);
    }
    Ok(())
}

/// As `24 Lands` does.
fn counts_a_kind(line: &ListLine) -> bool {
    matches!(as_title(line), Some(ListLine::Heading(title)) if is_kind_of_card(&title.words))
}

/// A count that is off shows that cards are missing, or that a title has taken in others.
fn check_counts(lines: &mut [ListLine]) -> Result<(), GameError> {
    let copies = |line: &ListLine| match as_title(line) {
        Some(ListLine::Total(_)) => 0,
        _ => line.try_as_entry_ref().map_or(0, |entry| entry.copies),
    };
    let sums = running_sums(&lines.iter().map(copies).collect_vec());
    let size = sums[lines.len()];
    let is_reached = |sum: usize| sums.binary_search(&sum).is_ok();
    // A total may stand over its cards or under them, and be of all the list or of a part.
    let is_some_total = |index: usize, count: usize| {
        let is_over_its_cards = sums[index].checked_add(count).is_some_and(is_reached);
        let is_under_its_cards = sums[index].checked_sub(count).is_some_and(is_reached);
        is_reached(count) || is_over_its_cards || is_under_its_cards
    };
    let mut totals = lines.iter().filter_map(ListLine::try_as_total_ref);
    let has_total = totals.any(|total| total.stated.is_some());
    for index in 0..lines.len() {
        match &lines[index] {
            ListLine::Entry(entry) if entry.is_bare && has_word_of_total(&entry.name) => {
                if is_total(&entry.name) && is_some_total(index, entry.copies) {
                    lines[index] = ListLine::Remark;
                } else if entry.copies > MOST_OF_A_CARD
                    && size - sums[index + 1] + sums[index] == entry.copies
                {
                    return Err(card_or_title(index + 1, entry));
                }
            }
            ListLine::Section(_, title) | ListLine::Heading(title) | ListLine::Total(title) => {
                let Some(stated) = title.stated else { continue };
                let under = |is_end| counts_under(lines, index, is_end);
                let (found, is_right) = match lines[index] {
                    ListLine::Total(_)
                    | ListLine::Section(Section::Deck | Section::Commander, _) => {
                        (size, is_some_total(index, stated))
                    }
                    ListLine::Section(..) => {
                        let found = sum_of(under(ListLine::is_section));
                        (found, found == stated)
                    }
                    // Pokémon's client counts the lines, and one of two finishes only once.
                    _ => {
                        let counts = under(ListLine::heads_cards);
                        let listed = counts.len();
                        let counts_lines = listed == stated || (has_total && listed > stated);
                        let found = sum_of(counts);
                        (found, listed == 0 || counts_lines || found == stated)
                    }
                };
                if !is_right {
                    let title = quotable(&title.words);
                    let cause = message!(ListMiscounted, title, stated, found);
                    return Err(error_at(index, cause));
                }
            }
            _ => {}
        }
    }
    Ok(())
}
