//! The verdict in words, and what the picture means.

use super::{FairnessScreen, Sample, TINY_DECKS};
use crate::audit::{PathCounts, Test, TestResult, Verdict};
use crate::cards::CardCounts;
use crate::dealing::{Method, Shuffling};
use crate::i18n::{Language, say};
use crate::render::{AuditSubject, rounded};
use crate::text::Text;
use crate::tui::palette::Palette;
use crate::tui::widgets::sentence::Sentence;

pub fn of(screen: &FairnessScreen, palette: &Palette) -> Sentence {
    let language = palette.language();
    let remark = |text| Sentence::default().line(language.text(text), palette.quiet);
    if let Some(counts) = screen.exact.first() {
        return of_counts(counts, screen.setup.options().method, palette);
    }
    let Some(sample) = screen.samples().first() else {
        let welcome = Sentence::of_keys(Text::FairnessWelcome, palette);
        return welcome.with_aside(remark(Text::HeatMeaning));
    };
    let report = &sample.report;
    let verdict = match report.verdict() {
        Verdict::Fail => return of_bias(screen, sample, palette),
        Verdict::Pass if screen.is_complete() => {
            Sentence::of(&language.verdict(report), palette.good)
        }
        Verdict::Pass => {
            let not_yet = say!(language, VerdictNotYet, deals = report.deals());
            Sentence::of(&not_yet, palette.strong)
        }
        _ => Sentence::of(&language.verdict(report), palette.strong),
    };
    if TINY_DECKS.contains(&screen.setup.deck().len()) && screen.riffles.is_none() {
        verdict.with_aside(remark(Text::ExactEndless))
    } else {
        verdict.with_aside(remark(Text::HeatMeaning))
    }
}

fn of_bias(screen: &FairnessScreen, sample: &Sample, palette: &Palette) -> Sentence {
    let language = palette.language();
    let deck = screen.setup.deck();
    // Each example is a cell of the map's first row, and shows the very thing that is claimed.
    let example_of = |index| first_dealt(index, screen, sample, language);
    let subject = AuditSubject::named(screen.setup.game(), deck);
    let worst_of = |test: Option<&TestResult>| Some(language.worst(&test?.worst, subject));
    let (meaning, example) = match screen.shufflings()[0] {
        Shuffling::Riffles(_) => {
            let mut tests = sample.report.failed_tests();
            let rising = tests.find(|test| test.test == Test::RisingSequences);
            (
                Text::HeatRising,
                worst_of(rising.or(sample.report.strongest_test())),
            )
        }
        Shuffling::Method(Method::NaiveSwap) => (
            Text::HeatDiagonal,
            example_of(1)
                .map(|[card, seen, fair]| say!(language, HeatDiagonalExample, card, seen, fair)),
        ),
        Shuffling::Method(Method::OffByOne) => (
            Text::HeatLine,
            example_of(deck.len() - 1)
                .map(|[card, seen, fair]| say!(language, HeatLineExample, card, seen, fair)),
        ),
        Shuffling::Method(_) => (Text::HeatMeaning, worst_of(sample.report.strongest_test())),
    };
    let example = Sentence::default().line(&example.unwrap_or_default(), palette.quiet);
    Sentence::of(&language.verdict(&sample.report), palette.bad)
        .line(language.text(meaning), palette.text)
        .with_aside(example)
}

/// The card at this index of the fresh deck, how often it was dealt first, and how often is fair.
fn first_dealt(
    index: usize,
    screen: &FairnessScreen,
    sample: &Sample,
    language: Language,
) -> Option<[String; 3]> {
    let deck = screen.setup.deck();
    let card = *deck.get(index)?;
    // Its twin started elsewhere, and the two cannot be told apart.
    if CardCounts::of(deck).get(card) > 1 {
        return None;
    }
    let card = language.card(screen.setup.game().faces(), card);
    let (seen, fair) = sample.heat.share(index, 0);
    let [seen, fair] = [seen, fair].map(|share| rounded(share * 100.0) + "%");
    Some([card, seen, fair])
}

fn of_counts(counts: &PathCounts, method: Method, palette: &Palette) -> Sentence {
    let style = palette.good_if(counts.is_even());
    let told = palette.language().path_counts(counts, method);
    let next = Sentence::default()
        .new_line()
        .then_keys(Text::FairnessExactNext, palette);
    Sentence::of(&told, style).with_aside(next)
}
