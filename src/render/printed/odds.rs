//! How often a condition is met: in a sample, with the interval that this allows, or exactly.

use super::histogram::{exact_histogram, histograms};
use crate::condition::Script;
use crate::i18n::{Language, say};
use crate::render::words::odds::{exact_mean, exact_odds, sampled_odds};
use crate::run::{ExactOdds, SearchSummary};

/// Whatever was counted comes after all that was sampled.
pub fn odds_text(
    summary: &SearchSummary,
    exact: Option<&ExactOdds>,
    script: &Script,
    language: Language,
) -> String {
    let mut text = if script.has_condition() {
        answer(summary, language)
    } else {
        say!(language, OddsTried, tried = summary.tried)
    };
    text += "\n";
    let is_impossible = exact.is_some_and(|exact| exact.share.is_zero());
    text += &match summary.kept {
        0 if script.names_cards && !is_impossible => say!(language, TryGive) + "\n",
        0 => String::new(),
        _ => histograms(&summary.measurements, language),
    };
    if let Some(exact) = exact {
        text += &exact_answer(exact, script, language);
        for measurement in exact.counted() {
            text += &(language.message(&exact_mean(measurement)) + "\n");
        }
    }
    text
}

pub fn exact_odds_text(exact: &ExactOdds, script: &Script, language: Language) -> String {
    let histograms = exact
        .counted()
        .map(|measurement| exact_histogram(measurement, language));
    exact_answer(exact, script, language) + &histograms.collect::<String>()
}

fn answer(summary: &SearchSummary, language: Language) -> String {
    let answer = language.message(&sampled_odds(summary));
    if summary.has_enough && summary.estimate().share.is_some() {
        format!("{answer}\n{}", say!(language, OddsLastLeftOut))
    } else {
        answer
    }
}

/// A whole line, or nothing if there is no condition.
fn exact_answer(exact: &ExactOdds, script: &Script, language: Language) -> String {
    if script.has_condition() {
        language.message(&exact_odds(&exact.share)) + "\n"
    } else {
        String::new()
    }
}
