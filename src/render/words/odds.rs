//! Odds and means in words, whether sampled or exact.

use itertools::Itertools;
use num_bigint::BigInt;
use num_rational::BigRational;
use num_traits::{One, Signed, Zero};

use crate::condition::Statistic;
use crate::counting::Fraction;
use crate::run::{Estimate, ExactMeasurement, Measurement, SearchSummary};
use crate::text::{Message, message, printable};

const MEAN_DECIMALS: usize = 4;

pub fn sampled_odds(summary: &SearchSummary) -> Message {
    let SearchSummary { tried, kept, .. } = *summary;
    let Estimate { share, interval } = summary.estimate();
    let [low, high] = interval.map(percent);
    if kept == 0 {
        return message!(OddsNone, tried, bound = high, one_in = one_in(interval[1]));
    }
    let Some(share) = share else {
        return message!(OddsFirstHit, tried, low, high);
    };
    let one_in = one_in(share);
    let share = percent(share);
    message!(Odds, share, low, high, one_in, kept, tried)
}

pub fn exact_odds(odds: &Fraction) -> Message {
    if odds.is_zero() {
        return message!(OddsImpossible);
    }
    let share = exact_percent(odds);
    message!(
        OddsExact,
        fraction = odds,
        share,
        one_in = exact_one_in(odds)
    )
}

/// Without the fraction, which may be long. The odds must not be 0.
pub fn exact_odds_in_short(odds: &Fraction) -> Message {
    message!(
        OddsInShort,
        share = exact_percent(odds),
        one_in = exact_one_in(odds)
    )
}

pub fn sampled_mean(measurement: &Measurement) -> Message {
    let label = label_of(&measurement.statistic);
    let interval = measurement.interval().map(|ends| ends.map(decimal));
    let mean = decimal(measurement.mean());
    match interval {
        Some([low, high]) => message!(OddsMeanWithin, label, mean, low, high),
        None => message!(OddsMean, label, mean),
    }
}

pub fn decimal(value: f64) -> String {
    format!("{value:.MEAN_DECIMALS$}")
}

pub fn exact_mean(measurement: &ExactMeasurement) -> Message {
    let label = label_of(&measurement.statistic);
    let fraction = &measurement.mean;
    if fraction.0.is_integer() {
        return message!(OddsWholeMean, label, mean = fraction.numerator());
    }
    // A tiny mean gets the decimals that it takes to show two digits.
    let leading_zeros = (-fraction.to_f64().abs().log10()).max(0.0) as u8;
    let mean = rounded(
        &fraction.0,
        MEAN_DECIMALS.max(usize::from(leading_zeros) + 2),
    );
    message!(OddsExactMean, label, fraction, mean)
}

pub fn label_of(statistic: &Statistic) -> String {
    printable(&statistic.label.split_whitespace().join(" "))
}

/// With two decimals, and more where the share is near 0 or 1.
pub fn percent(share: f64) -> String {
    const MOST_DECIMALS: f64 = 12.0;
    let from_the_end = 100.0 * share.min(1.0 - share);
    let decimals = if from_the_end > 0.0 {
        (2.0 - from_the_end.log10().floor()).clamp(2.0, MOST_DECIMALS)
    } else {
        0.0
    };
    format!("{:.*}%", decimals as usize, 100.0 * share)
}

pub fn one_in(share: f64) -> String {
    let deals = share.recip();
    grouped(format!("{deals:.*}", decimals_for(deals)))
}

/// Four digits of its distance from 0 or from 100%, however small that is.
pub fn exact_percent(share: &Fraction) -> String {
    const DIGITS: usize = 4;
    let mut from_the_end = share.0.clone().min(BigRational::one() - &share.0);
    if from_the_end.is_zero() {
        return percent(share.to_f64());
    }
    let mut zeros = 0;
    while from_the_end < BigRational::new(1.into(), 10.into()) {
        from_the_end *= BigInt::from(10);
        zeros += 1;
    }
    rounded(&(&share.0 * BigInt::from(100)), DIGITS + zeros - 2) + "%"
}

/// The share must not be 0.
pub fn exact_one_in(share: &Fraction) -> String {
    grouped(rounded(
        &share.0.recip(),
        decimals_for(share.to_f64().recip()),
    ))
}

/// With a comma before every three digits, if it is a whole number of five or more.
fn grouped(mut number: String) -> String {
    const MOST_UNGROUPED: usize = 4;
    const GROUP: usize = 3;
    if number.len() > MOST_UNGROUPED && !number.contains('.') {
        for place in (1..=number.len() - GROUP).rev().step_by(GROUP) {
            number.insert(place, ',');
        }
    }
    number
}

/// For the N of "1 in N".
fn decimals_for(deals: f64) -> usize {
    match deals {
        ..10.0 => 2,
        ..100.0 => 1,
        _ => 0,
    }
}

/// Floating point would make up the digits of a long number.
fn rounded(number: &BigRational, decimals: usize) -> String {
    let scaled = (number * BigInt::from(10).pow(decimals as u32)).round();
    let sign = if scaled.is_negative() { "-" } else { "" };
    let digits = format!("{:01$}", scaled.to_integer().abs(), decimals + 1);
    match digits.split_at(digits.len() - decimals) {
        (whole, "") => format!("{sign}{whole}"),
        (whole, fraction) => format!("{sign}{whole}.{fraction}"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_share_near_0_gets_more_decimals() {
        assert_eq!([0.05523, 0.17437].map(percent), ["5.52%", "17.44%"]);
        assert_eq!([0.000_012_34, 1.0].map(percent), ["0.00123%", "100%"]);
    }

    #[test]
    fn an_exact_share_has_true_digits_however_long_it_is() {
        let words = |part: u128, whole: u128| {
            let share = Fraction::new(part, &whole.into());
            format!("{} {}", exact_percent(&share), exact_one_in(&share))
        };
        assert_eq!(words(78, 115), "67.83% 1.47");
        assert_eq!(words(1, 1), "100% 1.00");
        assert_eq!(words(99_999, 100_000), "99.999000% 1.00");
        assert_eq!(
            words(1, 2_235_197_406_895_366_368_301_560_000),
            "0.00000000000000000000000004474% 2,235,197,406,895,366,368,301,560,000"
        );
    }
}
