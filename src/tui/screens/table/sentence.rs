//! What is happening, in words. Every index named is where its card lies in that phase.

use ratatui::text::Span;

use super::{TableScreen, summary};
use crate::dealing::{Method, Outcome, Step};
use crate::render::span;
use crate::text::Text;
use crate::tui::palette::Palette;
use crate::tui::playhead::Phase;
use crate::tui::widgets::card::{Tile, Tone};
use crate::tui::widgets::sentence::Sentence;

pub fn of(screen: &TableScreen, palette: &Palette) -> Sentence {
    match screen.now() {
        Some((step, moment)) => of_step(screen, step, moment.phase(), palette),
        None if screen.is_over() => summary::sentence(screen.table(), palette),
        None => {
            let method = screen.table().setup().options().method;
            let method = palette.language().method_with_name(method);
            Sentence::of_keys(Text::Welcome, palette)
                .with_aside(Sentence::default().line(&method, palette.quiet))
        }
    }
}

fn of_step(screen: &TableScreen, step: &Step, phase: Phase, palette: &Palette) -> Sentence {
    let table = screen.table();
    let language = palette.language();
    let tone = Tone::of_pick(phase);
    let game = table.setup().game();
    let hand = step.hand().map(|hand| language.hand(game, hand));
    let value = |slot: &str| match slot {
        "card" => screen.tile_of(step).chip(tone, palette),
        "other" => {
            Tile::Card(step.swap.map_or(step.card, |swap| swap.card)).chip(Tone::Partner, palette)
        }
        "index" => Span::raw(step.index.to_string()),
        "partner" => Span::raw(step.resting_index().to_string()),
        "range" => Span::raw(span(step.choices.clone().unwrap_or_default())),
        "live" => Span::raw(span(table.live())),
        _ => Span::raw(hand.clone().unwrap_or_default()),
    };
    let (main, aside) = clauses(screen, step, phase);
    let sentence = Sentence::default().then_filled(language.text(main), palette.strong, value);
    match aside {
        Some(aside) => {
            let blank = Sentence::of(" ", palette.quiet);
            sentence.with_aside(blank.then_filled(language.text(aside), palette.quiet, value))
        }
        None => sentence,
    }
}

/// What the phase does, and a quieter remark on it.
fn clauses(screen: &TableScreen, step: &Step, phase: Phase) -> (Text, Option<Text>) {
    let table = screen.table();
    let method = table.setup().options().method;
    let has_moved = step.resting_index() != step.index;
    let nothing_dealt = (step.outcome == Outcome::Shuffled).then_some(Text::SayNothingDealt);
    match phase {
        Phase::Pick => {
            let picked = if table.last_was_chosen() {
                Text::SayChose
            } else {
                Text::SayPicked
            };
            let next = step.swap.map(|_| match method {
                _ if !has_moved => Text::SayNextItself,
                Method::NaiveSwap => Text::SayNextPlace,
                Method::SwapToFront => Text::SayNextFirst,
                _ => Text::SayNextLast,
            });
            (picked, next)
        }
        Phase::Swap if has_moved => (Text::SaySwap, nothing_dealt),
        Phase::Swap => (Text::SaySwapItself, nothing_dealt),
        Phase::Shrink if step.choices.is_none() => (Text::SayNoPick, None),
        Phase::Shrink if method == Method::Retry => (Text::SayMark, None),
        Phase::Shrink if table.live().is_empty() => (Text::SayShrinkEmpty, Some(Text::SayOutside)),
        Phase::Shrink => (Text::SayShrink, Some(Text::SayOutside)),
        Phase::Miss => (Text::SayMiss, Some(Text::SayWasted)),
        Phase::HandOver | Phase::HandBack | Phase::Grow => {
            let is_face_down = screen.tile_of(step) == Tile::Back;
            let goes = if is_face_down {
                Text::SayHandOverFaceDown
            } else {
                Text::SayHandOver
            };
            (goes, has_moved.then_some(Text::SayTookItsPlace))
        }
    }
}
