//! From a chi-square statistic to a p-value that holds for few deals too.

use std::f64::consts::{FRAC_PI_2, SQRT_2};

use statrs::function::erf::{erfc, erfc_inv};
use statrs::function::gamma::gamma_ur;

use super::Worst;

pub(super) const WEIGHT_OF_FURTHEST: f64 = 0.01;

/// How often something was drawn, and its chance in each draw.
#[derive(Clone, Copy)]
pub(super) struct Cell {
    pub count: f64,
    pub chance: f64,
}

/// For the squared length of a sum of `deals` independent terms that are all equally long. It tends
/// to chi-square as deals are added.
///
/// `thinness` is the sum over the cells of 1 / expected count: thin cells lengthen the tail.
pub(super) fn p_of_deals(value: f64, freedom: f64, deals: f64, thinness: f64) -> f64 {
    // With one degree of freedom a term is a single count, whose length varies too much for
    // this allowance for few deals: it would keep every p-value under 0.93.
    let deals = if freedom > 1.0 { deals } else { f64::INFINITY };
    let pairs = 1.0 - 1.0 / deals;
    let variance = 2.0 * freedom * pairs;
    let third_cumulant = (8.0 * freedom * (1.0 - 2.0 / deals) + 4.0 * thinness) * pairs;
    p_by_cumulants(value, freedom, variance, third_cumulant)
}

/// For Pearson's statistic of independent draws, less so many of its degrees of freedom.
pub(super) fn p_of_draws(value: f64, cells: &[Cell], taken_out: usize) -> f64 {
    let draws: f64 = cells.iter().map(|cell| cell.count).sum();
    let kinds = cells.len() as f64;
    let thinness: f64 = cells.iter().map(|cell| 1.0 / (draws * cell.chance)).sum();
    let freedom = kinds - 1.0 - taken_out as f64;
    let kept = freedom / (kinds - 1.0);
    // What few draws add to the cumulants is Haldane's, to the first order.
    let to_second = thinness - (kinds * kinds + 2.0 * kinds - 2.0) / draws;
    let to_third = 22.0 * thinness - (18.0 * kinds * kinds + 36.0 * kinds - 32.0) / draws;
    let variance = 2.0 * freedom + kept * to_second;
    let third_cumulant = 8.0 * freedom + kept * to_third;
    p_by_cumulants(value, freedom, variance, third_cumulant)
}

/// The upper tail of the shifted, scaled chi-square with these three cumulants. A statistic's
/// degrees of freedom are also its exact mean.
fn p_by_cumulants(value: f64, mean: f64, variance: f64, third_cumulant: f64) -> f64 {
    let scale = third_cumulant / (4.0 * variance);
    let freedom = variance / (2.0 * scale * scale);
    upper_tail(freedom + (value - mean) / scale, freedom)
}

/// One p-value for independent ones, each with its weight in the test's alpha (Šidák).
pub(super) fn combined(parts: &[(f64, f64)]) -> f64 {
    let all: f64 = parts.iter().map(|(_, weight)| weight).sum();
    let corrected = |&(p, weight): &(f64, f64)| -((-p).ln_1p() * all / weight).exp_m1();
    parts.iter().map(corrected).fold(1.0, f64::min)
}

/// A statistic of many cells hardly notices one that is far off, so the furthest of them gets a
/// little of the test's alpha. Its figures are shares of so many trials.
pub(super) fn with_furthest(p: f64, furthest: &Worst, trials: f64, cells: usize) -> f64 {
    // The half is for a count's moving in whole steps.
    let excess = furthest.seen - furthest.expected;
    let seen = furthest.expected + excess.signum() * (excess.abs() - 0.5 / trials).max(0.0);
    let alone = erfc((trials * surprise(seen, furthest.expected)).max(0.0).sqrt());
    with_furthest_of(p, alone, cells)
}

/// The same, given the smallest p-value of so many parts.
pub(super) fn with_furthest_of(p: f64, smallest: f64, parts: usize) -> f64 {
    let of_any = (smallest * parts as f64).min(1.0);
    combined(&[(p, 1.0 - WEIGHT_OF_FURTHEST), (of_any, WEIGHT_OF_FURTHEST)])
}

/// The least share that [`with_furthest`] finds nine times in ten. The arcsine makes its noise even.
pub(super) fn least_found(fair: f64, threshold: f64, trials: f64, cells: usize) -> f64 {
    const NINE_IN_TEN: f64 = 1.28;
    let deviations = SQRT_2 * erfc_inv(threshold * WEIGHT_OF_FURTHEST / cells as f64) + NINE_IN_TEN;
    let angle = fair.sqrt().asin() + deviations / (2.0 * trials.sqrt());
    angle.min(FRAC_PI_2).sin().powi(2)
}

/// For each trial, the logarithm of how much likelier `seen` is as the chance than `fair`.
pub(super) fn surprise(seen: f64, fair: f64) -> f64 {
    let term = |seen: f64, fair: f64| match seen > 0.0 && fair > 0.0 {
        true => seen * (seen / fair).ln(),
        false => 0.0,
    };
    term(seen, fair) + term(1.0 - seen, 1.0 - fair)
}

fn upper_tail(value: f64, freedom: f64) -> f64 {
    if !(value > 0.0 && value.is_finite() && freedom > 0.0) {
        return 1.0;
    }
    if freedom < 1e5 {
        return gamma_ur(freedom / 2.0, value / 2.0);
    }
    // The series is slow out here, and Wilson and Hilferty's cube root is as good.
    let spread = 2.0 / (9.0 * freedom);
    erfc(((value / freedom).cbrt() - 1.0 + spread) / (2.0 * spread).sqrt()) / 2.0
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn with_many_deals_it_is_the_plain_chi_square() {
        let p = |value, freedom| p_of_deals(value, freedom, 1e12, 0.0);
        assert!((p(3.841_459, 1.0) - 0.05).abs() < 1e-6);
        assert!((p(149.449_3, 100.0) - 0.001).abs() < 1e-6);
        assert!((p(1_004_376.0, 1e6) - 0.001).abs() < 1e-5);
        assert_eq!((p(0.0, 5.0), p(1e9, 5.0)), (1.0, 0.0));
    }
}
