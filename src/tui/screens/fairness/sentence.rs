//! The verdict in words, and what the picture means.

use ratatui::text::Span;

use super::sampler::Evidence;
use super::{FairnessScreen, TINY_DECKS};
use crate::audit::{PathCounts, Test, Verdict};
use crate::cards::CardCounts;
use crate::dealing::{Method, Shuffling};
use crate::i18n::{Language, say};
use crate::records::{DealShape, Numbering};
use crate::render::short_percent;
use crate::text::{Text, printable};
use crate::tui::action::Direction;
use crate::tui::palette::Palette;
use crate::tui::screens::boards::Boards;
use crate::tui::widgets::sentence::Sentence;

/// In standard deviations. A cell nearer to its fair share may lie on the wrong side of it.
const LEAST_EXAMPLE_SURPRISE: f64 = 2.5;
/// The places of the two shufflings, and of their samples.
const SUSPECT: usize = 0;
const FAIR_ONE: usize = 1;

pub fn of(screen: &FairnessScreen, palette: &Palette) -> Sentence {
    let language = palette.language();
    let with_remark = |told: Sentence, text| told.aside().line(language.text(text), palette.quiet);
    if let Some(counts) = screen.exact.get(screen.chosen()) {
        return of_counts(counts, palette);
    }
    if let Some(boards) = &screen.file {
        return of_file(screen, boards, palette);
    }
    let meaning = match screen.riffles {
        None if TINY_DECKS.contains(&screen.setup.deck().len()) => Text::ExactEndless,
        _ => Text::HeatMeaning,
    };
    let has_begun = screen.playhead.can_go(Direction::Back);
    if !has_begun || screen.samples.is_empty() {
        return with_remark(Sentence::of_keys(Text::FairnessWelcome, palette), meaning);
    };
    let [suspect, fair] = [SUSPECT, FAIR_ONE].map(|index| verdict(screen, index, palette));
    let sentence = Sentence::of(&suspect.content, suspect.style).line(&fair.content, fair.style);
    let pattern = pattern_of(screen, language).filter(|_| meaning != Text::ExactEndless);
    let Some((pattern, example)) = pattern else {
        return with_remark(sentence, meaning);
    };
    let sentence = sentence.aside().line(language.text(pattern), palette.text);
    sentence
        .aside()
        .line(&example.unwrap_or_default(), palette.quiet)
}

/// The verdict on the file, and what was found or else what the picture means.
fn of_file(screen: &FairnessScreen, boards: &Boards, palette: &Palette) -> Sentence {
    let language = palette.language();
    let Some(Evidence { report, doubt, .. }) = screen.samples.first() else {
        return Sentence::default();
    };

    let verdict = verdict(screen, SUSPECT, palette);
    let mut sentence = Sentence::of(&verdict.content, verdict.style);
    let finding = language.finding(report, &boards.shape);
    let is_settled = screen.is_complete() || report.verdict() == Verdict::Fail;
    if let Some(finding) = finding.filter(|_| is_settled && doubt.is_none()) {
        sentence = sentence.line(&finding, palette.strong);
    }
    let remark = match report.looks_like {
        Some(bug) => language.bug(bug),
        None if screen.shows_figures() && screen.is_complete() => {
            language.text(Text::AuditStrikingHands)
        }
        None if screen.shows_figures() => language.text(Text::FigureBarsMeaning),
        None if report.knows_order => language.text(Text::HeatMeaning),
        None => language.text(Text::HeatMeaningByHand),
    };
    sentence.aside().line(remark, palette.quiet)
}

/// The name of one of the shufflings, and the verdict on it.
fn verdict(screen: &FairnessScreen, index: usize, palette: &Palette) -> Span<'static> {
    let language = palette.language();
    let Evidence { report, doubt, .. } = &screen.samples[index];
    let verdict = language.verdict(report);
    let (verdict, style) = match (doubt, report.verdict()) {
        (Some(doubt), _) => (printable(&language.message(doubt)), palette.accent),
        (None, Verdict::Fail) => (verdict, palette.bad),
        (None, Verdict::TooFew) => (verdict, palette.strong),
        (None, Verdict::Pass) if screen.is_complete() => (verdict, palette.good),
        (None, Verdict::Pass) => {
            let not_yet = say!(language, VerdictNotYet, deals = report.deals());
            (not_yet, palette.strong)
        }
    };
    let name = &screen.names(language)[index];
    Span::styled(format!("{name} · {verdict}"), style)
}

/// What the suspect's bias looks like, and an example of it, once the sample bears them out.
fn pattern_of(screen: &FairnessScreen, language: Language) -> Option<(Text, Option<String>)> {
    let deck = screen.setup.deck();
    let report = &screen.samples[SUSPECT].report;
    // Each example is a cell of the map's first row, and shows the very thing that is claimed.
    let example_of = |index| first_dealt(index, screen, language);
    match screen.shufflings()[SUSPECT] {
        Shuffling::Riffles(_) => {
            let failure = report.failure_of(Test::RisingSequences)?;
            let shape = DealShape::new(screen.setup.game(), deck.len(), None, Numbering::Names);
            let example = language.worst(report, failure, &shape);
            Some((Text::HeatRising, Some(example)))
        }
        _ if report.failure_of(Test::CardPosition).is_none() => None,
        Shuffling::Method(Method::OffByOne) => {
            let told =
                |[card, seen, fair]: [String; 3]| say!(language, HeatLineExample, card, seen, fair);
            Some((Text::HeatLine, example_of(deck.len() - 1).map(told)))
        }
        Shuffling::Method(Method::NaiveSwap) => {
            let told = |[card, seen, fair]: [String; 3]| {
                say!(language, HeatDiagonalExample, card, seen, fair)
            };
            Some((Text::HeatDiagonal, example_of(1).map(told)))
        }
        Shuffling::Method(_) => None,
    }
}

/// The card at this index of the fresh deck, how often it was dealt first, and how often is fair.
fn first_dealt(index: usize, screen: &FairnessScreen, language: Language) -> Option<[String; 3]> {
    let deck = screen.setup.deck();
    let heat = &screen.samples[SUSPECT].heat;
    let card = *deck.get(index)?;
    // Its twin started elsewhere, and the two cannot be told apart.
    if CardCounts::of(deck).get(card) > 1 {
        return None;
    }
    if heat.surprise(index..index + 1, 0..1).abs() < LEAST_EXAMPLE_SURPRISE {
        return None;
    }
    let card = language.card(screen.setup.game().faces(), card);
    let [seen, fair] = heat.share(index, 0).map(short_percent);
    Some([card, seen, fair])
}

fn of_counts(counts: &PathCounts, palette: &Palette) -> Sentence {
    let style = palette.good_if(counts.is_even());
    let told = palette.language().path_counts(counts);
    let sentence = Sentence::of(&told, style).aside();
    sentence.line_of_keys(Text::FairnessExactNext, palette)
}
