//! How often a condition was met, with the interval that the sample allows.

use super::histogram::histograms;
use crate::condition::Script;
use crate::i18n::{Language, say};
use crate::run::{Estimate, SearchSummary};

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
    let Estimate { share, interval } = summary.estimate();
    let [low, high] = interval.map(percent);
    if kept == 0 {
        return say!(
            language,
            OddsNone,
            tried,
            bound = high,
            one_in = one_in(interval[1])
        );
    }
    let Some(share) = share else {
        return say!(language, OddsFirstHit, tried, low, high);
    };
    let one_in = one_in(share);
    let share = percent(share);
    let answer = say!(language, Odds, share, low, high, one_in, kept, tried);
    if summary.has_enough {
        format!("{answer}\n{}", say!(language, OddsLastLeftOut))
    } else {
        answer
    }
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
    fn a_share_near_0_gets_more_decimals() {
        assert_eq!([0.05523, 0.17437].map(percent), ["5.52%", "17.44%"]);
        assert_eq!([0.000_012_34, 1.0].map(percent), ["0.00123%", "100%"]);
    }
}
