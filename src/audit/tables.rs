//! Tests on a table of counts whose row and column totals are the same in every deal.

use std::ops::Range;

use itertools::iproduct;

use super::statistic::{ChiSquare, least_found, with_furthest};
use super::tally::Tally;
use super::{Counted, Test, TestResult, Worst};

/// Neighbouring positions are pooled until a cell expects this many.
const LEAST_EXPECTED: f64 = 5.0;
/// A cell that expects fewer than this moves the statistic in jumps.
const THIN_CELL: f64 = 10.0;
/// Past this, the jumps are so large a part of the statistic that its far tail is unknown.
const MOST_JUMPINESS: f64 = 0.001;

/// Rows or columns of the counts that are taken as one.
struct Group<T> {
    label: T,
    members: Vec<usize>,
    /// How many cards of each deal fall in it.
    cards: usize,
}

/// Twins are one row. They were numbered at random, so rows of their own would only add noise.
fn each_card(tally: &Tally) -> Vec<Group<usize>> {
    let row = |twins: &Vec<usize>| Group {
        label: twins[0],
        members: twins.clone(),
        cards: twins.len(),
    };
    tally.twins.iter().map(row).collect()
}

/// Groups of positions, and the undealt cards as one more.
fn with_undealt<T>(
    tally: &Tally,
    groups: impl Iterator<Item = (T, Vec<usize>)>,
) -> Vec<Group<Option<T>>> {
    let dealt = groups.map(|(label, members)| Group {
        label: Some(label),
        cards: members.len(),
        members,
    });
    let undealt = Group {
        label: None,
        members: vec![tally.dealt],
        cards: tally.cards - tally.dealt,
    };
    let groups = dealt.chain([undealt]);
    groups.filter(|group| group.cards > 0).collect()
}

fn each_hand(tally: &Tally) -> Vec<Group<Option<usize>>> {
    with_undealt(tally, tally.hands.iter().cloned().enumerate())
}

/// Ranges of at least `length` positions.
fn position_ranges(tally: &Tally, length: usize) -> Vec<Group<Option<Range<usize>>>> {
    let count = (tally.dealt / length).max(1);
    let range = |index: usize| index * tally.dealt / count..(index + 1) * tally.dealt / count;
    let groups = (0..count).map(|index| (range(index), range(index).collect()));
    with_undealt(tally, groups)
}

fn pooled_length(tally: &Tally, deals: u64) -> usize {
    (LEAST_EXPECTED * tally.cards as f64 / deals as f64).ceil() as usize
}

pub(super) fn card_hand(tally: &Tally) -> Option<TestResult> {
    let cell = |&card: &usize, &hand: &Option<usize>| Counted::CardInHand { card, hand };
    let rows = each_card(tally);
    test(Test::CardHand, tally, &rows, &each_hand(tally), cell)
}

/// The share of the deals in which [`card_hand`] would find a card going to the first hand.
pub(super) fn hidden_bias(tally: &Tally, threshold: f64) -> Option<Worst> {
    let hands = each_hand(tally);
    let Group { label, cards, .. } = hands.first().filter(|_| hands.len() > 1)?;
    let fair = *cards as f64 / tally.cards as f64;
    let most = least_found(
        fair,
        threshold,
        tally.deals as f64,
        tally.cards * hands.len(),
    );
    Some(Worst::new(
        Counted::CardInHand {
            card: 0,
            hand: *label,
        },
        most,
        fair,
    ))
}

/// The card-by-hand table, pooled along the fresh deck's own order. A faint memory of that order
/// is spread too thin over the full table to show.
pub(super) fn unshuffled_hand(tally: &Tally) -> Option<TestResult> {
    // In the fresh deck, a card's index is its position.
    let mut rows = each_hand(tally);
    for undealt in rows.iter_mut().filter(|row| row.label.is_none()) {
        undealt.members = (tally.dealt..tally.cards).collect();
    }
    let cell = |&from: &Option<usize>, &to: &Option<usize>| Counted::Unshuffled { from, to };
    test(Test::UnshuffledHand, tally, &rows, &each_hand(tally), cell)
}

pub(super) fn card_position(tally: &Tally) -> Option<TestResult> {
    let columns = position_ranges(tally, pooled_length(tally, tally.deals));
    let cell = |&card: &usize, positions: &Option<_>| Counted::CardAt {
        card,
        positions: positions.clone(),
    };
    test(Test::CardPosition, tally, &each_card(tally), &columns, cell)
}

/// Whatever one fair deal was, the way to the next is a fresh fair shuffle; so although each deal
/// is in two pairs, the pairs are independent.
pub(super) fn next_hand(tally: &Tally) -> Option<TestResult> {
    let cell = |&from: &Option<usize>, &to: &Option<usize>| Counted::HandToHand { from, to };
    let hands = each_hand(tally);
    test(Test::NextHand, tally, &hands, &hands, cell)
}

pub(super) fn next_position(tally: &Tally) -> Option<TestResult> {
    let rows = position_ranges(tally, 1);
    let columns = position_ranges(tally, pooled_length(tally, tally.deals - 1));
    let cell = |from: &Option<_>, to: &Option<_>| Counted::PlaceToPlace {
        from: from.clone(),
        to: to.clone(),
    };
    test(Test::NextPosition, tally, &rows, &columns, cell)
}

fn test<R, C>(
    test: Test,
    tally: &Tally,
    rows: &[Group<R>],
    columns: &[Group<C>],
    cell: impl Fn(&R, &C) -> Counted,
) -> Option<TestResult> {
    let is_of_moves = matches!(test, Test::NextHand | Test::NextPosition);
    let (counts, deals) = match is_of_moves {
        true => (&tally.moved, tally.deals - 1),
        false => (&tally.placed, tally.deals),
    };
    let freedom = ((rows.len() - 1) * (columns.len() - 1)) as f64;
    let cards = rows.iter().map(|row| row.cards).sum::<usize>() as f64;
    let deals = deals as f64;
    let mut pearson = 0.0;
    let mut thinness = 0.0;
    let mut jumpiness = 0.0;
    let mut worst = (-1.0, None);
    for row in rows {
        let trials = deals * row.cards as f64;
        let mut left = trials;
        for column in columns {
            let pooled = iproduct!(&row.members, &column.members);
            let pooled = pooled.map(|(&row, &column)| counts[(row, column)]);
            // The undealt cards are the last column.
            let seen = match column.members == [tally.dealt] {
                true => left,
                false => pooled.sum::<u64>() as f64,
            };
            left -= seen;
            let chance = column.cards as f64 / cards;
            let term = (seen - trials * chance).powi(2) / (trials * chance);
            pearson += term;
            thinness += 1.0 / (trials * chance);
            if trials * chance < THIN_CELL {
                jumpiness += (trials * chance * freedom).powi(-2);
            }
            // Beside one hand, the undealt cards only say the same the other way round.
            let is_undealt = |members: &[usize]| tally.is_of_one_hand() && members == [tally.dealt];
            let is_from_undealt = is_of_moves && is_undealt(&row.members);
            if term > worst.0 && !is_undealt(&column.members) && !is_from_undealt {
                let cell = cell(&row.label, &column.label);
                worst = (
                    term,
                    Some((Worst::new(cell, seen / trials, chance), trials)),
                );
            }
        }
    }
    // Dealing without replacement spreads counts wider than Pearson assumes, by n / (n − 1).
    let statistic = ChiSquare::of_deals(pearson * (cards - 1.0) / cards, freedom, deals, thinness);
    let is_sound = freedom > 0.0 && jumpiness <= MOST_JUMPINESS;
    let (worst, trials) = worst.1.filter(|_| is_sound)?;
    let p = with_furthest(statistic.p(), &worst, trials, rows.len() * columns.len());
    Some(TestResult::new(test, p, worst))
}
