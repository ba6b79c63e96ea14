//! The method's pseudocode, with the present line lit and the variables' values.

use ratatui::layout::Rect;

use super::TableScreen;
use crate::dealing::{Method, Outcome, Step, Table};
use crate::i18n::{Text, say};
use crate::tui::paint::{Canvas, Carve, Prose};
use crate::tui::playhead::{Moment, Phase};
use crate::tui::widgets::chrome::Chrome;

const LINES: u16 = 5;
const LINE_WIDTH: u16 = 34;

pub fn draw(canvas: &mut Canvas, area: Rect, screen: &TableScreen) {
    let (palette, language, table) = (canvas.palette, canvas.language(), screen.table());
    let method = table.setup().options().method;
    let now = table.steps().last().zip(screen.playhead.moment());
    let has_box = area.height >= LINES + 2;
    let board = if has_box {
        Chrome::Box.pane(canvas, area, language.text(Text::Code), "")
    } else {
        area
    };
    canvas.fill(board, palette.rail);
    let mut room = board.padded(1);
    let is_tall = room.height >= LINES + 3;
    room.take_top(u16::from(room.height > LINES + 4));
    let code = if is_tall {
        room.take_top(LINES)
    } else {
        room.take_left(LINE_WIDTH)
    };

    let lit = now.map_or(0, |(_, moment)| lit_line(moment.phase()));
    for (number, (row, line)) in code
        .rows()
        .zip(language.text(source(method)).lines())
        .enumerate()
    {
        let (mark, style) = if number == lit {
            ('▶', palette.selected)
        } else {
            (' ', palette.text)
        };
        canvas.fill(row, palette.rail.patch(style));
        canvas.left(row, &format!("{mark} {line}"), style);
    }

    room.take_top(u16::from(is_tall));
    room.take_left(u16::from(!is_tall));
    let mut values = Prose::default();
    for (name, value) in variables(canvas, table, now) {
        let gap = if is_tall { "   " } else { "\n" };
        values = values
            .then(format!("{name}\u{a0}=\u{a0}"), palette.text)
            .then(value + gap, palette.accent);
    }
    let used = values.draw(canvas, room);
    room.take_top(used + 1);
    let legend = Prose::of(language.text(Text::CodePick), palette.rail);
    if legend.height(canvas, room.width) <= room.height {
        room.take_top(legend.draw(canvas, room) + 1);
        draw_earlier_steps(canvas, room, table);
    }
}

/// The latest first, since a sentence is gone within a second.
fn draw_earlier_steps(canvas: &mut Canvas, area: Rect, table: &Table) {
    let (palette, language) = (canvas.palette, canvas.language());
    let earlier = table
        .steps()
        .iter()
        .rev()
        .skip(usize::from(!table.is_finished()));
    for (mut row, step) in area.rows().zip(earlier) {
        let card = language.card(step.card);
        let outcome = match (step.outcome, step.swap) {
            (Outcome::Dealt(hand), _) => {
                let hand = language.name(table.setup().game().hands()[hand].name());
                say!(language, LogDealt, card = card, hand = hand)
            }
            (_, Some(swap)) => {
                say!(
                    language,
                    LogSwapped,
                    card = card,
                    other = language.card(swap.card)
                )
            }
            (_, None) => say!(language, LogWasted, card = card),
        };
        let name = if step.choices.is_some() { 'i' } else { 'k' };
        canvas.left(
            row.take_left(9),
            &format!("{name} = {}", step.index),
            palette.rail,
        );
        canvas.left(row, &outcome, palette.rail);
    }
}

fn source(method: Method) -> Text {
    match method {
        Method::SwapToEnd => Text::CodeSwapToEnd,
        Method::SwapToFront => Text::CodeSwapToFront,
        Method::Retry => Text::CodeRetry,
        Method::NaiveSwap => Text::CodeNaiveSwap,
        Method::OffByOne => Text::CodeOffByOne,
    }
}

fn lit_line(phase: Phase) -> usize {
    match phase {
        Phase::Pick => 1,
        Phase::Swap | Phase::Miss => 2,
        Phase::Shrink | Phase::Grow => 3,
        Phase::HandOver | Phase::HandBack => 4,
    }
}

fn variables(
    canvas: &Canvas,
    table: &Table,
    now: Option<(&Step, Moment)>,
) -> Vec<(&'static str, String)> {
    let size = table.pool().len();
    // The table is already past the step, but the line that moves the edge may not have run.
    let pending = usize::from(now.is_some_and(|(_, moment)| moment.is_before_edge()));
    let mut numbers = match table.setup().options().method {
        Method::SwapToEnd | Method::OffByOne => vec![("n", table.live().end + pending)],
        Method::SwapToFront => vec![("n", size), ("k", table.live().start - pending)],
        Method::NaiveSwap => {
            vec![
                ("n", size),
                ("k", now.map_or(0, |(step, _)| step.resting_index())),
            ]
        }
        Method::Retry => vec![("n", size)],
    };
    let picked = now.filter(|(step, _)| step.choices.is_some());
    numbers.extend(picked.map(|(step, _)| ("i", step.index)));
    let mut values: Vec<_> = numbers
        .into_iter()
        .map(|(name, value)| (name, value.to_string()))
        .collect();
    values.extend(picked.map(|(step, moment)| match step.swap {
        Some(swap) => {
            let card = if moment.progress(Phase::Swap) < 1.0 {
                step.card
            } else {
                swap.card
            };
            ("pool[i]", canvas.language().card(card))
        }
        None => (
            "taken[i]",
            (step.outcome == Outcome::Wasted || pending == 0).to_string(),
        ),
    }));
    values
}
