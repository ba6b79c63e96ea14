//! What only the counts of a list can tell: which of its lines are totals or headings, and whether
//! its last block is a sideboard. What they leave open is refused.

use itertools::Itertools;

use super::entry::Entry;
use super::error_at;
use super::heading::{
    Section, has_word_of_total, is_kind_of_card, is_known_title, is_total, section_named,
    singular_of, title_in,
};
use super::line::ListLine;
use crate::game::GameError;
use crate::text::{message, quotable};

/// The sizes that Magic's rules give.
const LIMITED_DECK: usize = 40;
const CONSTRUCTED_DECK: usize = 60;
const COMMANDER_DECK: usize = 100;
const MOST_IN_A_SIDEBOARD: usize = 15;
const MOST_COMMANDERS: usize = 2;
/// Blocks that add up to one of these are one deck.
const USUAL_SIZES: [usize; 4] = [CONSTRUCTED_DECK, 80, COMMANDER_DECK - 1, COMMANDER_DECK];

/// For a plain list.
pub fn settled(lines: Vec<ListLine>) -> Result<Vec<ListLine>, GameError> {
    let mut lines = without_totals(lines)?;
    find_counted_headings(&mut lines)?;
    let blocks = blocks_of(&lines);
    check_first_cards(&lines, &blocks)?;
    find_bare_sideboard(&mut lines, &blocks)?;
    Ok(lines)
}

/// How many cards stand above each line, and then how many there are.
struct RunningSums(Vec<usize>);

impl RunningSums {
    fn of(lines: &[ListLine], is_no_card: fn(&str) -> bool) -> Self {
        let mut sums = vec![0_usize];
        for (place, line) in lines.iter().enumerate() {
            let is_card = |entry: &&Entry| !entry.is_bare || !is_no_card(&title_in(&entry.name));
            let copies = line.entry().filter(is_card).map_or(0, |card| card.copies);
            sums.push(sums[place].saturating_add(copies));
        }
        Self(sums)
    }

    fn has(&self, sum: usize) -> bool {
        self.0.binary_search(&sum).is_ok()
    }

    /// Whether the cards after this line add up to so many, as far as some line.
    fn reaches_below(&self, place: usize, count: usize) -> bool {
        self.has(self.0[place + 1].saturating_add(count))
    }

    /// The same for the cards before it, or from the list's start.
    fn reaches_above(&self, place: usize, count: usize) -> bool {
        let start = self.0[place].checked_sub(count);
        self.has(count) || start.is_some_and(|start| self.has(start))
    }

    fn below(&self, place: usize) -> usize {
        self.0[self.0.len() - 1] - self.0[place + 1]
    }
}

fn miscounted(place: usize, title: &Entry, found: usize) -> GameError {
    let stated = title.copies;
    let title = quotable(&title.name);
    error_at(place, message!(ListMiscounted, title, stated, found))
}

fn card_or_title(place: usize, entry: &Entry) -> GameError {
    let name = quotable(&entry.name);
    error_at(place, message!(ListCardOrTitle, count = entry.copies, name))
}

/// `60 Cards` and `15 Sideboard` are no cards, if those beside them add up to so many.
pub fn without_totals(mut lines: Vec<ListLine>) -> Result<Vec<ListLine>, GameError> {
    // `24 Lands` may yet be a heading or a card.
    let all_sums = [is_known_title, is_total].map(|is_no_card| RunningSums::of(&lines, is_no_card));
    let sums = &all_sums[0];
    for (place, line) in lines.iter_mut().enumerate() {
        let Some(entry) = line.entry().filter(|entry| entry.is_bare) else {
            continue;
        };
        let title = title_in(&entry.name);
        let count = entry.copies;
        let heads = all_sums.iter().any(|sums| sums.reaches_below(place, count));
        let ends = all_sums.iter().any(|sums| sums.reaches_above(place, count));
        let others = sums.0[place].saturating_add(sums.below(place));
        let is_section = section_named(&title).is_some() && sums.below(place) > 0;
        if (is_section && heads) || (is_total(&title) && (heads || ends)) {
            *line = ListLine::of_title(title);
        } else if is_section {
            return Err(miscounted(place, entry, sums.below(place)));
        } else if is_total(&title) && !matches!(title.as_str(), "card" | "cards") {
            return Err(miscounted(place, entry, others));
        } else if count == others && count >= LIMITED_DECK && has_word_of_total(&entry.name) {
            return Err(card_or_title(place, entry));
        }
    }
    Ok(lines)
}

/// A line such as `24 Lands`.
struct CountedTitle {
    place: usize,
    entry: Entry,
    /// How many cards follow it, as far as the next title.
    found: usize,
    starts_block: bool,
}

/// Such lines are headings if two or more add up, and the first starts its block.
fn find_counted_headings(lines: &mut [ListLine]) -> Result<(), GameError> {
    let sums = RunningSums::of(lines, is_known_title);
    let titles = counted_titles(lines);
    let adds_up = |title: &&CountedTitle| title.found == title.entry.copies;
    // No card is called `Lands`, but one may be called `Battle`.
    let is_likely = |title: &&CountedTitle| match singular_of(&title_in(&title.entry.name)) {
        Some(_) => title.found > 0 && sums.reaches_below(title.place, title.entry.copies),
        None => title.starts_block && adds_up(title),
    };
    let Some(first) = titles.iter().find(is_likely) else {
        return Ok(());
    };
    let sound = titles.iter().filter(adds_up).collect_vec();
    let is_off = |title: &&CountedTitle| title.found > 0 && !adds_up(title);
    if let Some(title) = titles.iter().find(is_off).filter(|_| !sound.is_empty()) {
        return Err(miscounted(title.place, &title.entry, title.found));
    }
    if sound.len() < 2 || !sound[0].starts_block {
        return Err(card_or_title(first.place, &first.entry));
    }
    for title in sound {
        lines[title.place] = ListLine::of_title(title_in(&title.entry.name));
    }
    Ok(())
}

fn counted_titles(lines: &[ListLine]) -> Vec<CountedTitle> {
    let mut titles: Vec<CountedTitle> = Vec::new();
    let mut is_under_title = false;
    for (place, line) in lines.iter().enumerate() {
        match (line, titles.last_mut().filter(|_| is_under_title)) {
            (ListLine::Entry(entry), _)
                if entry.is_bare && is_kind_of_card(&title_in(&entry.name)) =>
            {
                titles.push(CountedTitle {
                    place,
                    entry: entry.clone(),
                    found: 0,
                    starts_block: place == 0 || lines[place - 1].entry().is_none(),
                });
                is_under_title = true;
            }
            (ListLine::Entry(card), Some(title)) if card.section.is_none() => {
                title.found = title.found.saturating_add(card.copies);
            }
            (ListLine::Section(_) | ListLine::Heading(_), _) => is_under_title = false,
            _ => {}
        }
    }
    titles
}

/// The cards between empty lines or headings.
struct Block {
    /// That of its first card.
    place: usize,
    lines: usize,
    cards: usize,
    has_heading: bool,
}

fn blocks_of(lines: &[ListLine]) -> Vec<Block> {
    let mut blocks: Vec<Block> = Vec::new();
    let mut has_gap = true;
    let mut has_heading = false;
    let mut has_cards = false;
    for (place, line) in lines.iter().enumerate() {
        match (line, blocks.last_mut().filter(|_| !has_gap && !has_heading)) {
            (ListLine::Entry(card), Some(block)) => {
                block.lines += 1;
                block.cards = block.cards.saturating_add(card.copies);
            }
            (ListLine::Entry(card), None) => {
                blocks.push(Block {
                    place,
                    lines: 1,
                    cards: card.copies,
                    has_heading: has_heading || card.section.is_some(),
                });
                has_gap = false;
                has_cards = true;
                has_heading = false;
            }
            (ListLine::Blank, _) => has_gap = true,
            (ListLine::Section(Section::Deck), _) if !has_cards => {}
            (ListLine::Section(_) | ListLine::Heading(_), _) => has_heading = true,
            (ListLine::Remark | ListLine::DeckName(_), _) => {}
        }
    }
    blocks
}

/// Where every block starts with the sum of its other lines, those are likely headings in words that
/// are not known here.
fn check_first_cards(lines: &[ListLine], blocks: &[Block]) -> Result<(), GameError> {
    let sum_line = |block: &Block| {
        let first = lines[block.place].entry().filter(|first| first.is_bare);
        first.filter(|first| block.lines > 2 && block.cards - first.copies == first.copies)
    };
    let unheaded = blocks.iter().filter(|block| !block.has_heading);
    let sum_lines: Option<Vec<_>> = unheaded
        .map(|block| Some((block.place, sum_line(block)?)))
        .collect();
    match sum_lines.as_deref() {
        Some(&[(place, entry), _, ..]) => Err(card_or_title(place, entry)),
        _ => Ok(()),
    }
}

/// Some clients part the sideboard or the commander from the deck with only an empty line.
fn find_bare_sideboard(lines: &mut [ListLine], blocks: &[Block]) -> Result<(), GameError> {
    let names_sideboard = |line: &ListLine| match line {
        ListLine::Section(section) => *section == Section::Sideboard,
        ListLine::Entry(entry) => entry.section == Some(Section::Sideboard),
        _ => false,
    };
    if lines.iter().any(names_sideboard) {
        return Ok(());
    }
    let sizes = blocks.iter().map(|block| block.cards);
    let size = sizes.fold(0, usize::saturating_add);
    let mut above = 0;
    for block in blocks {
        let rest = size - above;
        let is_second_of_two = blocks.len() == 2 && above > 0 && !blocks[0].has_heading;
        let follows_deck = above == LIMITED_DECK || above >= CONSTRUCTED_DECK;
        let may_be_commander = size == COMMANDER_DECK
            && (rest <= MOST_COMMANDERS || (is_second_of_two && above <= MOST_COMMANDERS));
        let is_in_doubt = may_be_commander || (follows_deck && !USUAL_SIZES.contains(&size));
        if !block.has_heading && follows_deck && is_second_of_two && rest <= MOST_IN_A_SIDEBOARD {
            lines[block.place - 1] = ListLine::Section(Section::AfterDeck);
        } else if !block.has_heading && is_in_doubt {
            return Err(error_at(
                block.place,
                message!(ListBlockInDoubt, above, rest),
            ));
        }
        above = above.saturating_add(block.cards);
    }
    Ok(())
}
