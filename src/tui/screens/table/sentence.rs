//! What is happening, in words, with the actual indices and cards.

use ratatui::layout::Rect;
use ratatui::style::Style;

use super::TableScreen;
use crate::cards::{Card, CardCounts};
use crate::dealing::{Method, Outcome, Step, Table};
use crate::i18n::{Text, say, span};
use crate::tui::paint::{Canvas, Prose};
use crate::tui::playhead::{Moment, Phase};
use crate::tui::widgets::sentence::{self, chip, with_keys};

pub fn prose(canvas: &Canvas, screen: &TableScreen, area: Rect) -> Prose {
    let table = screen.table();
    match table.steps().last().zip(screen.playhead.moment()) {
        None => welcome(canvas, table),
        Some(_) if screen.is_over() => ending(canvas, table),
        Some((step, moment)) => telling(canvas, table, step, moment, area),
    }
}

fn welcome(canvas: &Canvas, table: &Table) -> Prose {
    let method = table.setup().options().method;
    let about = format!("\n{}", canvas.language().method_named(method));
    with_keys(canvas, Prose::default(), Text::Welcome).then(about, canvas.palette.quiet)
}

fn telling(canvas: &Canvas, table: &Table, step: &Step, moment: Moment, area: Rect) -> Prose {
    let language = canvas.language();
    let card = |card| chip(canvas, card);
    let value = |slot: &str, style: Style| {
        let text = match slot {
            "card" => return card(step.card),
            "other" => return card(step.swap.map_or(step.card, |swap| swap.card)),
            "index" => step.index.to_string(),
            "partner" => step.resting_index().to_string(),
            "range" => span(step.choices.clone().unwrap_or_default()),
            "live" => span(table.live()),
            _ => step
                .hand()
                .map(|hand| language.name(table.setup().game().hands()[hand].name()))
                .unwrap_or_default(),
        };
        // So that a line never ends between "Player" and its number.
        (text.replace(' ', "\u{a0}"), style)
    };
    let clauses: Vec<Text> = moment
        .begun()
        .map(|phase| clause(table, step, phase))
        .collect();
    sentence::fitted(canvas, area, &clauses, value)
}

fn clause(table: &Table, step: &Step, phase: Phase) -> Text {
    let method = table.setup().options().method;
    match phase {
        Phase::Pick if table.last_was_chosen() => Text::SayChose,
        Phase::Pick => Text::SayPicked,
        Phase::Swap if step.resting_index() == step.index => Text::SaySwapItself,
        Phase::Swap if step.outcome == Outcome::Shuffled => Text::SaySwapPlace,
        Phase::Swap if method == Method::SwapToFront => Text::SaySwapFirst,
        Phase::Swap => Text::SaySwapLast,
        Phase::Shrink if step.choices.is_none() => Text::SayNoPick,
        Phase::Shrink if method == Method::Retry => Text::SayMark,
        Phase::Shrink if table.live().is_empty() => Text::SayShrinkEmpty,
        Phase::Shrink => Text::SayShrink,
        Phase::Miss => Text::SayMiss,
        Phase::HandOver | Phase::HandBack | Phase::Grow => Text::SayHandOver,
    }
}

/// The check trusts nothing but the cards that the hands and the pool hold.
fn ending(canvas: &Canvas, table: &Table) -> Prose {
    let (language, setup) = (canvas.language(), table.setup());
    let held: Vec<&Card> = table.received().iter().flatten().collect();
    let rest = table
        .pool()
        .iter()
        .enumerate()
        .filter(|&(index, _)| !table.is_dealt(index));
    let rest: Vec<&Card> = rest.map(|(_, card)| card).collect();
    let (found, deck) = (
        CardCounts::of(held.iter().chain(&rest).copied()),
        CardCounts::of(setup.deck()),
    );
    let check = match (found.beyond(&deck), deck.beyond(&found)) {
        (0, 0) if rest.is_empty() => Ok(say!(language, CheckAll, count = held.len())),
        (0, 0) => Ok(say!(
            language,
            CheckSome,
            count = held.len(),
            rest = rest.len()
        )),
        (doubled, missing) => Err(say!(
            language,
            CheckFailed,
            doubled = doubled,
            missing = missing
        )),
    };
    let check = match check {
        Ok(text) => Prose::of(text + "\n", canvas.palette.good),
        Err(text) => Prose::of(text + "\n", canvas.palette.bad),
    };
    let next = match setup.game().bottom() {
        Some(_) if setup.landlord().is_none() => Text::NextLandlord,
        _ if table.is_altered() => Text::NextAltered,
        _ => Text::NextReshuffle,
    };
    with_keys(canvas, check, next)
}
