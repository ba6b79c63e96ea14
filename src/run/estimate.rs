//! What a search says of the odds of its condition.

use serde::Serialize;

use crate::counting::QUANTILE;

/// The share of intervals that may miss the true value.
pub(super) const ALPHA: f64 = 0.05;

#[derive(Debug, Clone, Copy, PartialEq, Serialize)]
pub struct Estimate {
    /// `None` if the search stopped at its first hit, from which no estimate is right on average.
    pub share: Option<f64>,
    /// At 95%.
    pub interval: [f64; 2],
}

/// Wilson's interval, which holds near 0 and 1 too.
pub(super) fn of_fixed_sample(kept: f64, tried: f64) -> Estimate {
    if kept == 0.0 {
        // The largest chance under which finding none is still to be expected now and then.
        let bound = -(ALPHA.ln() / tried).exp_m1();
        return Estimate {
            share: Some(0.0),
            interval: [0.0, bound],
        };
    }
    let share = kept / tried;
    let pull = QUANTILE * QUANTILE / tried;
    let reach = (pull * share * (1.0 - share) + pull * pull / 4.0).sqrt();
    let end = |reach: f64| ((share + pull / 2.0 + reach) / (1.0 + pull)).clamp(0.0, 1.0);
    Estimate {
        share: Some(share),
        interval: [end(-reach), end(reach)],
    }
}

/// The last deal of such a search is always a hit, so Haldane's (1945) estimate leaves it out.
/// The interval is the exact one of the negative binomial distribution.
pub(super) fn until_enough(kept: f64, tried: f64) -> Estimate {
    /// With so many hits the way of stopping no longer shows, and the sums grow long.
    const MANY_HITS: f64 = 10_000.0;
    if kept > MANY_HITS {
        return of_fixed_sample(kept - 1.0, tried - 1.0);
    }
    // The last hit came this soon if `tried` deals had enough, and this late if one fewer had not.
    let low = odds_at_which(|odds| 1.0 - fewer_than(kept, tried, odds) > ALPHA / 2.0);
    let high = odds_at_which(|odds| fewer_than(kept, tried - 1.0, odds) < ALPHA / 2.0);
    Estimate {
        share: (kept > 1.0).then(|| (kept - 1.0) / (tried - 1.0)),
        interval: [low, high],
    }
}

/// The chance of fewer than so many hits. statrs's beta distribution, which would give the
/// interval at once, does not converge for millions of deals.
fn fewer_than(hits: f64, deals: f64, odds: f64) -> f64 {
    let ln_miss = (-odds).ln_1p();
    let mut ln_chance = deals * ln_miss;
    let mut sum = 0.0;
    for found in (0..hits as u32).map(f64::from) {
        sum += ln_chance.exp();
        ln_chance += ((deals - found) / (found + 1.0) * odds).ln() - ln_miss;
    }
    sum
}

/// The least odds for which this holds, or 1 if none do.
fn odds_at_which(holds: impl Fn(f64) -> bool) -> f64 {
    const HALVINGS: usize = 50;
    let mut low = f64::MIN_POSITIVE.ln();
    let mut high = 0.0;
    for _ in 0..HALVINGS {
        let middle = f64::midpoint(low, high);
        if holds(middle.exp()) {
            high = middle;
        } else {
            low = middle;
        }
    }
    high.exp()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn assert_near(interval: [f64; 2], right: [f64; 2]) {
        let is_near = |end: usize| (interval[end] / right[end] - 1.0).abs() < 1e-3;
        assert!(is_near(0) && is_near(1), "{interval:?}, not {right:?}");
    }

    #[test]
    fn a_fixed_sample_has_wilsons_interval() {
        let interval = of_fixed_sample(10.0, 100.0).interval;
        assert_near(interval, [0.05523, 0.17437]);
        let percent = |share: f64| format!("{:.2}%", 100.0 * share);
        assert_eq!(interval.map(percent), ["5.52%", "17.44%"]);
    }

    #[test]
    fn a_first_hit_has_the_geometric_interval_however_late_it_comes() {
        for tried in [2.0, 71.0, 1e6, 1e9, 1e12] {
            let end = |chance: f64, misses: f64| -(chance.ln() / misses).exp_m1();
            let right = [end(0.975, tried), end(0.025, tried - 1.0)];
            assert_near(until_enough(1.0, tried).interval, right);
        }
        assert_near(until_enough(1.0, 1.0).interval, [0.025, 1.0]);
    }

    #[test]
    fn many_late_hits_have_the_poisson_interval() {
        assert_near(until_enough(100.0, 1e9).interval, [81.364e-9, 120.53e-9]);
        assert_near(
            until_enough(10_000.0, 1e10).interval,
            [0.98050e-6, 1.01969e-6],
        );
    }

    /// Sums over every deal at which the search could end.
    #[test]
    fn a_search_that_stops_at_a_hit_is_right_on_average_and_covers_the_truth() {
        const TRUTH: f64 = 0.05;
        for kept in [1.0, 2.0, 5.0] {
            let mut chance = TRUTH.powf(kept);
            let mut mean = 0.0;
            let mut covered = 0.0;
            for tried in (kept as u32..1000).map(f64::from) {
                let Estimate { share, interval } = until_enough(kept, tried);
                mean += chance * share.unwrap_or(TRUTH);
                covered += chance * f64::from((interval[0]..=interval[1]).contains(&TRUTH));
                chance *= (1.0 - TRUTH) * tried / (tried + 1.0 - kept);
            }
            assert!(
                (mean - TRUTH).abs() < 1e-9 && covered >= 1.0 - ALPHA,
                "{kept}"
            );
        }
    }
}
