//! Tests on a table of counts whose row and column totals are the same in every deal.

use itertools::iproduct;

use super::statistic::{least_found, p_of_deals, with_furthest};
use super::tally::Tally;
use super::{Label, Test, TestResult, Worst};

/// Neighbouring positions are pooled until a cell expects this many.
const LEAST_EXPECTED: f64 = 5.0;
/// A cell that expects fewer than this moves the statistic in jumps.
const THIN_CELL: f64 = 10.0;
/// Past this, the jumps are so large a part of the statistic that its far tail is unknown.
const MOST_JUMPINESS: f64 = 0.001;

/// A label, and the rows or columns of the counts that are taken as one under it.
type Group = (Label, Vec<usize>);

/// Twins are one row. They were numbered at random, so rows of their own would only add noise.
fn each_card(tally: &Tally) -> Vec<Group> {
    let row = |twins: &Vec<usize>| (Label::Card(twins[0]), twins.clone());
    tally.twins.iter().map(row).collect()
}

/// Groups of positions, and those of the undealt cards as one more.
fn with_undealt(tally: &Tally, dealt: impl Iterator<Item = Group>) -> Vec<Group> {
    let undealt = (Label::Undealt, (tally.dealt..tally.cards).collect());
    let groups = dealt.chain([undealt]);
    groups.filter(|(_, members)| !members.is_empty()).collect()
}

fn each_hand(tally: &Tally) -> Vec<Group> {
    with_undealt(tally, (0..).map(Label::Hand).zip(tally.hands.clone()))
}

/// Ranges of at least `length` positions.
fn position_ranges(tally: &Tally, length: usize) -> Vec<Group> {
    let count = (tally.dealt / length).max(1);
    let range = |index: usize| index * tally.dealt / count..(index + 1) * tally.dealt / count;
    let groups = (0..count).map(|index| (Label::Positions(range(index)), range(index).collect()));
    with_undealt(tally, groups)
}

/// The share of the deals in which [`Test::CardHand`] would find a card going to the first hand, and
/// the share that is fair.
pub(super) fn hidden_bias(tally: &Tally, threshold: f64) -> Option<[f64; 2]> {
    let hands = each_hand(tally);
    let (_, positions) = hands.first().filter(|_| hands.len() > 1)?;
    let fair = positions.len() as f64 / tally.cards as f64;
    let cells = tally.cards * hands.len();
    let most = least_found(fair, threshold, tally.deals as f64, cells);
    Some([most, fair])
}

/// For the tests of where cards go, from the fresh deck or from the deal before.
///
/// Whatever one fair deal was, the way to the next is a fresh fair shuffle; so although each deal
/// is in two pairs, the pairs are independent.
pub(super) fn test(test: Test, tally: &Tally) -> Option<TestResult> {
    let is_of_moves = matches!(test, Test::NextHand | Test::NextPosition);
    let (counts, deals) = match is_of_moves {
        true => (&tally.moved, tally.deals - 1),
        false => (&tally.placed, tally.deals),
    };
    let rows = match test {
        Test::CardHand | Test::CardPosition => each_card(tally),
        Test::NextPosition => position_ranges(tally, 1),
        // In the fresh deck, a card's index is its position.
        _ => each_hand(tally),
    };
    let pooled_length = (LEAST_EXPECTED * tally.cards as f64 / deals as f64).ceil() as usize;
    let columns = match test.needs_order() {
        true => position_ranges(tally, pooled_length),
        false => each_hand(tally),
    };
    let freedom = ((rows.len() - 1) * (columns.len() - 1)) as f64;
    let cards = rows.iter().map(|(_, row)| row.len()).sum::<usize>() as f64;
    let deals = deals as f64;
    let mut pearson = 0.0;
    let mut thinness = 0.0;
    let mut jumpiness = 0.0;
    let mut largest_term = -1.0;
    let mut worst = None;
    for (row_label, row) in &rows {
        let trials = deals * row.len() as f64;
        let mut left = trials;
        for (column_label, column) in &columns {
            let pooled = iproduct!(row, column).map(|(&row, &column)| counts[(row, column)]);
            // The undealt cards are the last column.
            let is_to_undealt = column[0] == tally.dealt;
            let seen = match is_to_undealt {
                true => left,
                false => pooled.sum::<u64>() as f64,
            };
            left -= seen;
            let chance = column.len() as f64 / cards;
            let term = (seen - trials * chance).powi(2) / (trials * chance);
            pearson += term;
            thinness += 1.0 / (trials * chance);
            if trials * chance < THIN_CELL {
                jumpiness += (trials * chance * freedom).powi(-2);
            }
            // Beside one hand, the undealt cards only say the same the other way round.
            let is_of_undealt = is_to_undealt || (is_of_moves && row[0] == tally.dealt);
            if term > largest_term && !(is_of_undealt && tally.is_of_one_hand()) {
                largest_term = term;
                let labels = vec![row_label.clone(), column_label.clone()];
                worst = Some((Worst::new(labels, seen / trials, chance), trials));
            }
        }
    }
    // Dealing without replacement spreads counts wider than Pearson assumes, by n / (n − 1).
    let p = p_of_deals(pearson * (cards - 1.0) / cards, freedom, deals, thinness);
    let is_sound = freedom > 0.0 && jumpiness <= MOST_JUMPINESS;
    let (worst, trials) = worst.filter(|_| is_sound)?;
    let p = with_furthest(p, &worst, trials, rows.len() * columns.len());
    Some(TestResult::new(test, p, worst))
}
