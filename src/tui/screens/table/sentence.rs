//! What is happening, in words. Every index named is where its card lies in that phase.

use ratatui::layout::Size;
use ratatui::text::Span;

use super::{TableScreen, summary};
use crate::dealing::{Method, Outcome, Step};
use crate::render::span;
use crate::text::Text;
use crate::tui::palette::Palette;
use crate::tui::playhead::{Moment, Phase};
use crate::tui::widgets::card::{Tile, Tone};
use crate::tui::widgets::sentence::Sentence;

/// For a sentence with this much room.
pub fn of(screen: &TableScreen, room: Size, palette: &Palette) -> Sentence {
    match screen.now() {
        Some((step, moment)) => of_whole_step(screen, step, moment, palette)
            .filter(|whole| whole.rows(room.width) <= room.height)
            .unwrap_or_else(|| of_phase(screen, step, moment.phase(), palette)),
        None if screen.is_over() => summary::sentence(screen, room.width, palette),
        None => {
            let method = screen.table().setup().options().method;
            let method = palette.language().method_with_name(method);
            let welcome = Sentence::of_keys(Text::Welcome, palette);
            welcome.aside().line(&method, palette.quiet)
        }
    }
}

/// While cards move, one sentence stands for the whole step, so that there is time to read it.
/// The clause of the present phase is lit.
fn of_whole_step(
    screen: &TableScreen,
    step: &Step,
    moment: Moment,
    palette: &Palette,
) -> Option<Sentence> {
    let is_running_draw = screen.playhead.is_running_through() && moment.phases == Phase::DRAW;
    if !is_running_draw || screen.hides_seats() {
        return None;
    }
    let table = screen.table();
    let pick = match table.last_was_chosen() {
        true => Text::DoChoose,
        false => Text::DoPick,
    };
    let swap = match table.setup().options().method {
        _ if step.resting_index() == step.index => Text::DoSwapItself,
        Method::SwapToFront => Text::DoSwapFirst,
        _ => Text::DoSwapLast,
    };
    let clauses = [pick, swap, Text::DoShrink, Text::DoHandOver];
    let mut sentence = Sentence::default();
    for (&phase, clause) in Phase::DRAW.iter().zip(clauses) {
        let style = match phase == moment.phase() {
            true => palette.strong,
            false => palette.quiet,
        };
        let value = |slot: &str| slot_value(slot, screen, step, palette);
        // The same break for every card, so that no word jumps from line to line.
        if phase == Phase::Shrink {
            sentence = sentence.new_line();
        }
        let template = palette.language().text(clause);
        sentence = sentence
            .then_filled(template, style, value)
            .then(" ", style);
    }
    Some(sentence)
}

fn slot_value(slot: &str, screen: &TableScreen, step: &Step, palette: &Palette) -> Span<'static> {
    let table = screen.table();
    let phase = screen.playhead.moment().map(Moment::phase);
    let tone = phase.map_or(Tone::Picked, Tone::of_pick);
    let other = step.swap.map_or(step.card, |swap| swap.card);
    let name_of = |hand| palette.language().hand(table.setup().game(), hand);
    match slot {
        "card" => screen.tile_of(step).chip(tone, palette),
        "other" => Tile::Card(other).chip(Tone::Partner, palette),
        "index" => Span::raw(step.index.to_string()),
        "partner" => Span::raw(step.resting_index().to_string()),
        "range" => Span::raw(span(step.choices.clone().unwrap_or_default())),
        "live" => Span::raw(span(table.live())),
        _ => Span::raw(step.hand().map(name_of).unwrap_or_default()),
    }
}

fn of_phase(screen: &TableScreen, step: &Step, phase: Phase, palette: &Palette) -> Sentence {
    let language = palette.language();
    let value = |slot: &str| slot_value(slot, screen, step, palette);
    let (main, aside) = clauses(screen, step, phase);
    let sentence = Sentence::default().then_filled(language.text(main), palette.strong, value);
    let Some(aside) = aside else { return sentence };
    let gap = if screen.hides_seats() { "\n" } else { " " };
    let sentence = sentence.aside().then(gap, palette.quiet);
    sentence.then_filled(language.text(aside), palette.quiet, value)
}

/// What the phase does, and a quieter remark on it.
fn clauses(screen: &TableScreen, step: &Step, phase: Phase) -> (Text, Option<Text>) {
    let table = screen.table();
    let method = table.setup().options().method;
    let has_moved = step.resting_index() != step.index;
    let nothing_dealt = (step.outcome == Outcome::Shuffled).then_some(Text::SayNothingDealt);
    let hand_over = match (step.hand(), screen.tile_of(step)) {
        (None, _) => Text::SayNothingDealt,
        (_, Tile::Back) => Text::SayHandOverFaceDown,
        _ => Text::SayHandOver,
    };
    match phase {
        _ if screen.hides_seats() => (hand_over, Some(Text::SayPicksHidden)),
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
            (hand_over, has_moved.then_some(Text::SayTookItsPlace))
        }
    }
}
