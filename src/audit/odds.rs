//! The exact chances of players' figures, counted from the deck.

use itertools::iproduct;
use statrs::function::factorial::binomial;

use crate::cards::Card;

/// The longest suit first.
pub(super) type SuitLengths = [u8; 4];

fn choose(from: usize, taken: usize) -> f64 {
    binomial(from as u64, taken as u64)
}

/// Each way that 13 cards fall into four suits, in suit order, with its chance.
pub(super) fn suit_lengths() -> impl Iterator<Item = (SuitLengths, f64)> {
    let lengths = |code: u16| [0, 1, 2, 3].map(|suit| (code >> (4 * suit) & 15) as u8);
    let all = (0..=u16::MAX)
        .map(lengths)
        .filter(|lengths| lengths.iter().sum::<u8>() == 13);
    all.map(|lengths| {
        let ways = lengths.map(|length| choose(13, length.into()));
        (lengths, ways.iter().product::<f64>() / choose(52, 13))
    })
}

/// The chance of each number of high-card points in 13 of these cards.
pub(super) fn points(deck: &[Card]) -> Vec<f64> {
    const MOST: usize = 37;
    // The number of hands so far, by their cards and their points.
    let mut hands = [[0.0; MOST + 1]; 14];
    hands[0][0] = 1.0;
    for card in deck {
        let worth = Card::points(&[*card]);
        for held in (0..13).rev() {
            for points in worth..=MOST {
                hands[held + 1][points] += hands[held][points - worth];
            }
        }
    }
    hands[13].map(|count| count / choose(deck.len(), 13)).into()
}

/// A Dou Dizhu hand's best sets: no trio, one, two or more, or a four of a kind.
pub(super) const SETS: usize = 4;

/// For a hand from 54 cards: its chances by its number of jokers, and then by its [`SETS`].
pub(super) fn jokers_and_sets(size: usize) -> [[f64; SETS]; 3] {
    // The number of hands from the ranks so far, by their size and their sets.
    let mut hands = vec![[0.0; SETS]; size + 1];
    hands[0][0] = 1.0;
    for _rank in 0..13 {
        for (held, before) in hands.clone().into_iter().enumerate() {
            for (taken, sets) in iproduct!(1..=4.min(size - held), 0..SETS) {
                let after = match (taken, sets) {
                    (4, _) => SETS - 1,
                    (3, 0 | 1) => sets + 1,
                    _ => sets,
                };
                hands[held + taken][after] += before[sets] * choose(4, taken);
            }
        }
    }
    let with = |jokers: usize| {
        size.checked_sub(jokers)
            .map_or([0.0; SETS], |rest| hands[rest])
    };
    [0, 1, 2].map(|jokers| with(jokers).map(|count| count * choose(2, jokers) / choose(54, size)))
}
