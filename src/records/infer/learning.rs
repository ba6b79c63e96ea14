//! Learns a deck that no game has, from records that all hold the same cards.

use std::hash::Hash;

use itertools::Itertools;

use super::hints::DeckChoice;
use super::refusals::CARDS_A_FAULT;
use super::sample::{DealSample, WIDEST_MARGIN, is_most};
use crate::cards::{Art, Card, FACES, Faces, NamedFace};
use crate::dealing::Pattern;
use crate::game::{Game, MAX_HANDS};
use crate::records::judge::{DealShape, Margins, NEAR_MISS, Numbering};
use crate::records::raw::{BRIDGE_CARDS, CardToken, RawRecord};

/// Fewer cards than this may be alike by chance, as hands from a deck of few names are.
const CONVINCING_CARDS: usize = 20;
/// So nearly all such records must agree.
const PERCENT_IF_FEW: usize = 90;

/// The cards that most of the lists hold, in any order. They are returned sorted.
pub fn shared_cards<T: Ord + Hash + Clone>(lists: &[&[T]]) -> Option<Vec<T>> {
    let sorted = lists
        .iter()
        .map(|list| list.iter().cloned().sorted().collect_vec());
    let (cards, count) = sorted
        .counts()
        .into_iter()
        .max_by_key(|&(_, count)| count)?;
    let are_enough = if cards.len() < CONVINCING_CARDS {
        100 * count >= PERCENT_IF_FEW * lists.len()
    } else {
        is_most(count, lists.len())
    };
    (are_enough && count > 1 && !cards.is_empty()).then_some(cards)
}

/// A game whose fresh deck is these names, of which twins stand together. `hands` has each hand's
/// label and size. `None` if the names or the hands are too many.
pub fn game_of_names(names: &[String], hands: &[(&str, usize)]) -> Option<Game> {
    let mut faces = Vec::new();
    let mut deck = Vec::new();
    for (copies, name) in names.iter().dedup_with_count() {
        let card = Card::at(u8::try_from(faces.len()).ok()?);
        deck.extend(std::iter::repeat_n(card, copies));
        faces.push(NamedFace::new(name, Art::Plain));
    }
    learned_game(Faces::of_named(faces), deck, hands)
}

fn learned_game(faces: Faces, deck: Vec<Card>, hands: &[(&str, usize)]) -> Option<Game> {
    // One list is a whole deck, and no hand.
    let hands = if hands.len() > 1 { hands } else { &[] };
    (hands.len() <= MAX_HANDS).then(|| Game::of_deck(faces, deck, hands))
}

/// The shape of records that all hold the same French cards.
pub fn deck_of_french_cards(sample: &DealSample, pattern: Option<Pattern>) -> Option<DealShape> {
    let cards_of = |record: &&RawRecord| {
        let cards = record
            .tokens()
            .map(|token| Numbering::Names.card(token, &[]));
        cards.collect::<Option<Vec<Card>>>().unwrap_or_default()
    };
    let lists = sample.records.iter().map(cards_of).collect_vec();
    let deck = shared_cards(&lists.iter().map(Vec::as_slice).collect_vec())?;
    let typical = sample
        .typical
        .filter(|typical| typical.size() == deck.len() && !lists.iter().all_equal())?;
    let hands = typical.labels().zip(typical.group_sizes()).collect_vec();
    let game = learned_game(Faces::French, deck, &hands)?;
    Some(DealShape::new(
        &game,
        game.deck().len(),
        pattern,
        Numbering::Names,
    ))
}

/// The shapes that records of mere numbers may have, the likeliest first.
pub fn decks_of_numbers(
    sample: &DealSample,
    decks: DeckChoice,
    pattern: Option<Pattern>,
) -> Vec<DealShape> {
    let Some(typical) = sample.typical else {
        return Vec::new();
    };
    let size = typical.size();
    if decks == DeckChoice::French {
        let game = Game::of_deck(Faces::French, shoe(FACES, size), &[]);
        return sample.shapes(&game, size, pattern);
    }
    let hands = typical.labels().zip(typical.group_sizes()).collect_vec();
    let shape_of = |(numbers, margins): (Vec<u64>, Margins)| {
        let names = numbers.iter().map(u64::to_string).collect_vec();
        let game = game_of_names(&names, &hands).or_else(|| numbered_shoe(&numbers, &hands))?;
        let mut shape =
            DealShape::new(&game, names.len(), pattern, Numbering::InDeckOrder(numbers));
        shape.margins = margins;
        Some(shape)
    };
    // A shuffle that doubles cards leaves no two records alike, but its deck counts up.
    let counted = [0, 1].map(|first| ((first..).take(size).collect(), Margins::NONE));
    let candidates = shared_numbers(sample, typical).into_iter().chain(counted);
    candidates.filter_map(shape_of).collect()
}

/// A shoe whose every card has a number has more numbers than a deck can have names.
fn numbered_shoe(numbers: &[u64], hands: &[(&str, usize)]) -> Option<Game> {
    let size = numbers.len();
    let pack = [BRIDGE_CARDS, FACES]
        .into_iter()
        .find(|&pack| size.is_multiple_of(pack))?;
    learned_game(Faces::French, shoe(pack, size), hands).filter(|_| numbers.iter().all_unique())
}

/// So many French cards, from packs of this size.
fn shoe(pack: usize, cards: usize) -> Vec<Card> {
    Card::all().take(pack).cycle().take(cards).collect()
}

/// The numbers that most records share, and the margins round those.
fn shared_numbers(sample: &DealSample, typical: &RawRecord) -> Option<(Vec<u64>, Margins)> {
    if sample.is_single() {
        // A few odd numbers in a lone record are faults.
        let numbers = numbers_of(typical)
            .into_iter()
            .sorted()
            .dedup()
            .collect_vec();
        let odd = numbers
            .iter()
            .filter(|&&number| number > numbers.len() as u64);
        let is_meant = numbers.len() == typical.size() && odd.count() > NEAR_MISS;
        return (is_meant && typical.groups.len() == 1).then_some((numbers, Margins::NONE));
    }
    let lists = sample
        .records
        .iter()
        .map(|record| numbers_of(record))
        .collect_vec();
    // A few values could be made alike by leaving out those that differ.
    let widest = if typical.groups.len() == 1 && typical.size() >= CONVINCING_CARDS {
        WIDEST_MARGIN
    } else {
        0
    };
    (0..=widest).flat_map(Margins::all_of).find_map(|margins| {
        let inner = lists.iter().map(|list| margins.inside(list)).collect_vec();
        let numbers = shared_cards(&inner)?;
        let is_whole = margins.count() + numbers.len() == typical.size();
        let is_shuffled =
            !inner.iter().all_equal() || (margins == Margins::NONE && numbers.iter().all_unique());
        let is_deck = is_whole
            && is_shuffled
            && !is_faulty_count(&numbers)
            && !has_fixed_outlier(&inner, &numbers);
        is_deck.then_some((numbers, margins))
    })
}

fn numbers_of(record: &RawRecord) -> Vec<u64> {
    let number = |token: &CardToken| match token {
        CardToken::Number(number) => Some(*number),
        _ => None,
    };
    record.tokens().filter_map(number).collect()
}

/// Whether these sorted numbers count up, but for some that are doubled by a fault. That is likely
/// if they are few, or if most are single and a built-in game has just so many cards.
fn is_faulty_count(numbers: &[u64]) -> bool {
    let size = numbers.len();
    let copies = numbers
        .iter()
        .dedup_with_count()
        .map(|(copies, _)| copies)
        .collect_vec();
    let doubled = size - copies.len();
    let single = copies.iter().filter(|&&copies| copies == 1).count();
    let count_up = numbers.iter().all(|&number| number <= size as u64);
    let is_size_of_game = Game::all_built_in()
        .iter()
        .any(|game| game.deck().len() == size);
    let are_few = CARDS_A_FAULT * doubled <= size;
    count_up && doubled > 0 && (are_few || (is_size_of_game && is_most(single, size)))
}

/// Whether all lists start or end with one number that is far from the others, such as a table's.
fn has_fixed_outlier(lists: &[&[u64]], numbers: &[u64]) -> bool {
    let [.., next_highest, highest] = *numbers else {
        return false;
    };
    let is_far = highest > next_highest.saturating_mul(2).saturating_add(1);
    let is_first = lists.iter().all(|list| list.first() == Some(&highest));
    let is_last = lists.iter().all(|list| list.last() == Some(&highest));
    is_far && (is_first || is_last)
}
