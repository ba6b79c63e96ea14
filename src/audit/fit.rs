//! Whether a figure's values fit their chances: in their mean, their spread and the rest of their shape.
//!
//! The three are made independent of each other, so together they give a true p-value.

use std::iter::zip;

use itertools::{Itertools, izip};
use statrs::function::erf::erfc;

use super::statistic::{Cell, combined, p_of_draws};

/// Rare values are pooled until a cell expects this many.
const LEAST_EXPECTED: f64 = 5.0;
/// Their shares of the test's alpha. Most riggings move a figure's mean, and some narrow its spread.
const WEIGHT_OF_MEAN: f64 = 2.0;
const WEIGHT_OF_SPREAD: f64 = 1.0;
const WEIGHT_OF_SHAPE: f64 = 1.0;

/// `values` has a cell for each of two or more values, from the least.
pub(super) fn p_of_fit(values: &[Cell]) -> f64 {
    let hands: f64 = values.iter().map(|cell| cell.count).sum();
    let cells = pooled(values, hands);
    let dot = |a: &[f64], b: &[f64]| -> f64 {
        izip!(&cells, a, b)
            .map(|(cell, a, b)| cell.chance * a * b)
            .sum()
    };
    // What is left of one score for each cell when all that it has of another is taken out.
    let without = |score: Vec<f64>, other: &[f64]| {
        let part = dot(&score, other) / dot(other, other);
        zip(score, other)
            .map(|(own, other)| own - part * other)
            .collect_vec()
    };
    let even = vec![1.0; cells.len()];
    let height = without((0..cells.len()).map(|index| index as f64).collect(), &even);
    let distance = without(height.iter().map(|height| height.abs()).collect(), &even);
    let spread = without(distance, &height);
    let mut parts = vec![(p_of_sum(&cells, &height, hands), WEIGHT_OF_MEAN)];
    if cells.len() > 2 {
        parts.push((p_of_sum(&cells, &spread, hands), WEIGHT_OF_SPREAD));
    }
    if cells.len() > 3 {
        let excess = cells
            .iter()
            .map(|cell| cell.count / (hands * cell.chance) - 1.0);
        let rest = without(without(excess.collect(), &height), &spread);
        let shape = p_of_draws(hands * dot(&rest, &rest), &cells, parts.len());
        parts.push((shape, WEIGHT_OF_SHAPE));
    }
    combined(&parts)
}

/// At least two cells, however rare all values but one are.
fn pooled(values: &[Cell], hands: f64) -> Vec<Cell> {
    let commonest = values.iter().map(|cell| cell.chance).fold(0.0, f64::max);
    // On one side of that value lies at least half of the rest, and so surely a third.
    let least = (LEAST_EXPECTED / hands).min((1.0 - commonest) / 3.0);
    let mut cells: Vec<Cell> = Vec::new();
    let mut chance_left = 1.0;
    for value in values {
        match cells.last_mut() {
            Some(last) if last.chance < least || chance_left < least => {
                last.count += value.count;
                last.chance += value.chance;
            }
            _ => cells.push(*value),
        }
        chance_left -= value.chance;
    }
    cells
}

/// For the sum of the hands' scores, whose fair mean is 0, both ways. It is by the root of the
/// likelihood ratio against the best exponential tilt, which holds far out in a skewed tail too.
fn p_of_sum(cells: &[Cell], scores: &[f64], hands: f64) -> f64 {
    const STEEPEST_TILT: f64 = 40.0;
    const SEARCH_STEPS: usize = 100;
    let sum: f64 = zip(cells, scores)
        .map(|(cell, score)| cell.count * score)
        .sum();
    // The half is for the sum's moving in steps, which are at most about 1.
    let distance = (sum.abs() - 0.5).max(0.0);
    let gain = |tilt: f64| {
        let weight =
            |(cell, score): (&Cell, &f64)| cell.chance * (tilt * sum.signum() * score).exp();
        tilt * distance - hands * zip(cells, scores).map(weight).sum::<f64>().ln()
    };
    let mut tilts = 0.0..STEEPEST_TILT;
    for _ in 0..SEARCH_STEPS {
        let third = (tilts.end - tilts.start) / 3.0;
        if gain(tilts.start + third) < gain(tilts.end - third) {
            tilts.start += third;
        } else {
            tilts.end -= third;
        }
    }
    erfc(gain(tilts.start).max(0.0).sqrt())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn p(counts: &[u32], chances: &[f64]) -> f64 {
        let cell = |(&count, &chance): (&u32, &f64)| Cell {
            count: count.into(),
            chance,
        };
        p_of_fit(&zip(counts, chances).map(cell).collect_vec())
    }

    #[test]
    fn each_kind_of_misfit_is_found() {
        let even = [0.2; 5];
        assert!(p(&[100; 5], &even) > 0.99);
        assert!(p(&[60, 80, 100, 120, 140], &even) < 1e-8);
        assert!(p(&[60, 110, 160, 110, 60], &even) < 1e-8);
        assert!(p(&[70, 145, 70, 145, 70], &even) < 1e-8);
    }

    #[test]
    fn a_rare_value_is_near_its_binomial_tail_at_either_end() {
        // Five or more of 200 at one in a thousand: 2.1e-6, and twice that for both ways.
        for p in [p(&[195, 5], &[0.999, 0.001]), p(&[5, 195], &[0.001, 0.999])] {
            assert!((2e-6..2e-5).contains(&p), "{p}");
        }
    }
}
