//! How often a condition was met, with the interval that the sample allows.

use super::histogram::histograms;
use crate::condition::Script;
use crate::i18n::{Language, say};
use crate::run::SearchSummary;

/// The share of intervals that may miss the true odds, and the normal quantile that goes with it.
const MISSES: f64 = 0.05;
const QUANTILE: f64 = 1.959_964;

pub fn odds_text(summary: &SearchSummary, script: &Script, language: Language) -> String {
    let answer = if script.has_condition() {
        answer(summary, language)
    } else {
        say!(language, OddsTried, tried = summary.tried)
    };
    let details = match summary.kept {
        0 if script.names_cards => say!(language, TryGive) + "\n",
        0 => String::new(),
        _ => histograms(&summary.measurements, language),
    };
    format!("{answer}\n{details}")
}

fn answer(summary: &SearchSummary, language: Language) -> String {
    let SearchSummary { tried, kept, .. } = *summary;
    if kept == 0 {
        // The largest chance under which finding none is still to be expected now and then.
        let bound = -(MISSES.ln() / tried as f64).exp_m1();
        let one_in = one_in(bound);
        return say!(language, OddsNone, tried, bound = percent(bound), one_in);
    }
    let share = kept as f64 / tried as f64;
    let one_in = one_in(share);
    let [low, high] = interval(share, tried as f64).map(percent);
    let share = percent(share);
    say!(language, Odds, share, low, high, one_in, kept, tried)
}

/// Wilson's, which holds near 0 and 1 too.
fn interval(share: f64, tried: f64) -> [f64; 2] {
    let pull = QUANTILE * QUANTILE / tried;
    let reach = (pull * share * (1.0 - share) + pull * pull / 4.0).sqrt();
    [-reach, reach].map(|reach| ((share + pull / 2.0 + reach) / (1.0 + pull)).clamp(0.0, 1.0))
}

/// With two decimals, and more where the share is near 0 or 1.
fn percent(share: f64) -> String {
    const MOST_DECIMALS: f64 = 12.0;
    let from_the_end = 100.0 * share.min(1.0 - share);
    let decimals = if from_the_end > 0.0 {
        (2.0 - from_the_end.log10().floor()).clamp(2.0, MOST_DECIMALS)
    } else {
        0.0
    };
    format!("{:.*}%", decimals as usize, 100.0 * share)
}

fn one_in(share: f64) -> String {
    match share.recip() {
        deals @ ..10.0 => format!("{deals:.2}"),
        deals @ ..100.0 => format!("{deals:.1}"),
        deals => format!("{deals:.0}"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_interval_is_wilsons() {
        assert_eq!(interval(0.1, 100.0).map(percent), ["5.52%", "17.44%"]);
        assert_eq!([0.000_012_34, 1.0].map(percent), ["0.00123%", "100%"]);
    }
}
