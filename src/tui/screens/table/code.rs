//! The code pane: the method's code with the present line lit, its variables, and earlier steps.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Margin, Rect, Size};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, Paragraph};

use super::TableScreen;
use crate::dealing::{Method, Outcome, Setup, Step};
use crate::i18n::{Text, say, width};
use crate::look::Look;
use crate::tui::palette::Palette;
use crate::tui::playhead::Phase;
use crate::tui::screens::Context;
use crate::tui::widgets::card::{Tile, Tone};
use crate::tui::widgets::geometry::{cells, row};
use crate::tui::widgets::pane::{Pane, Spacing};

/// So that the variables and the earlier steps fit too.
const LEAST_WIDTH: u16 = 35;
const VALUE_ROWS: u16 = 2;

fn listing(setup: &Setup, look: Look) -> Vec<&'static str> {
    let text = match setup.options().method {
        Method::SwapToEnd => Text::CodeSwapToEnd,
        Method::SwapToFront => Text::CodeSwapToFront,
        Method::Retry => Text::CodeRetry,
        Method::NaiveSwap => Text::CodeNaiveSwap,
        Method::OffByOne => Text::CodeOffByOne,
    };
    look.language.text(text).lines().collect()
}

fn listing_size(lines: &[&str]) -> Size {
    let widest = lines.iter().map(|line| width(line)).max().unwrap_or(0);
    Size::new(cells(widest).max(LEAST_WIDTH), cells(lines.len()))
}

/// With its pane, on a roomy screen.
pub fn least_size(setup: &Setup, look: Look) -> Size {
    let size = listing_size(&listing(setup, look));
    let spacing = Spacing::Roomy;
    Size::new(
        size.width + 2 * spacing.inner().horizontal,
        size.height + VALUE_ROWS + spacing.rows(),
    )
}

pub fn render(context: &mut Context, area: Rect, spacing: Spacing, screen: &TableScreen) {
    let palette = context.palette;
    let lines = listing(screen.table().setup(), palette.look);
    let size = listing_size(&lines);
    context.draw(
        Pane::titled(context.language().text(Text::Code), spacing, palette).dark(),
        area,
    );

    let body = spacing.body(area);
    let is_wide = body.width > 2 * LEAST_WIDTH;
    let air = u16::from(body.height >= size.height + VALUE_ROWS + 2);
    let [_, body] = Layout::vertical([Length(air), Fill(1)]).areas(body);
    let [code, rest] = if is_wide {
        Layout::horizontal([Length(size.width), Fill(1)])
            .spacing(spacing.gap())
            .areas(body)
    } else {
        Layout::vertical([Length(size.height), Fill(1)])
            .spacing(air)
            .areas(body)
    };
    let lit = screen.now().map(|(_, moment)| lit_line(moment.phase()));
    for (number, line) in (0..).zip(lines) {
        let area = row(code, number);
        let mut style = palette.text;
        if lit == Some(number) && !area.is_empty() {
            style = palette.selected;
            let margin = if palette.has_tones {
                spacing.inner().horizontal
            } else {
                1
            };
            context.draw(
                Block::new().style(style),
                area.outer(Margin::new(margin, 0)),
            );
        }
        context.draw(Span::styled(line, style), area);
    }

    let mut lines = vec![
        numbers(screen, palette),
        cards(screen, palette),
        Line::default(),
    ];
    if screen.table().steps().is_empty() {
        lines.push(Line::from(context.language().text(Text::CodePick)));
    }
    lines.extend(earlier_steps(screen, palette).take(rest.height.into()));
    context.draw(Paragraph::new(lines), rest);
}

fn lit_line(phase: Phase) -> u16 {
    match phase {
        Phase::Pick => 1,
        Phase::Swap | Phase::Miss => 2,
        Phase::Shrink | Phase::Grow => 3,
        Phase::HandOver | Phase::HandBack => 4,
    }
}

/// 1 while the table is past the step, but the line that moves the edge has not run.
fn pending(screen: &TableScreen) -> usize {
    let is_pending = screen
        .now()
        .is_some_and(|(_, moment)| moment.is_before_edge());
    usize::from(is_pending)
}

fn numbers(screen: &TableScreen, palette: &Palette) -> Line<'static> {
    let table = screen.table();
    let size = table.pool().len();
    let step = screen.now().map(|(step, _)| step);
    let mut numbers = match table.setup().options().method {
        Method::SwapToEnd | Method::OffByOne => vec![("n", table.live().end + pending(screen))],
        Method::SwapToFront => vec![("n", size), ("k", table.live().start - pending(screen))],
        Method::NaiveSwap => vec![
            ("n", size),
            ("k", step.map_or(table.dealt(), Step::resting_index)),
        ],
        Method::Retry => vec![("n", size)],
    };
    numbers.extend(
        step.filter(|step| step.choices.is_some())
            .map(|step| ("i", step.index)),
    );
    let spans = numbers
        .into_iter()
        .map(|(name, value)| format!("{name} = {value}   "));
    Line::styled(spans.collect::<String>(), palette.accent)
}

/// The cards that the lit line names, in the colours that they have in the pool.
fn cards(screen: &TableScreen, palette: &Palette) -> Line<'static> {
    let Some((step, moment)) = screen.now() else {
        return Line::default();
    };
    let is_past_edge = moment.progress(Phase::Shrink) > 0.0 && pending(screen) == 0;
    let resting_name = match screen.table().setup().options().method {
        Method::SwapToEnd | Method::OffByOne if is_past_edge => "pool[n]",
        Method::SwapToEnd | Method::OffByOne => "pool[n - 1]",
        Method::SwapToFront if is_past_edge => "pool[k - 1]",
        Method::SwapToFront | Method::NaiveSwap => "pool[k]",
        Method::Retry => "pool[i]",
    };
    let tone = if moment.phase() == Phase::Miss {
        Tone::Marked
    } else {
        Tone::Picked
    };
    let picked = screen.tile_of(step).short_chip(tone, palette);
    let partner = step.swap.filter(|swap| swap.index != step.index);
    let partner = partner.map(|swap| Tile::Card(swap.card).short_chip(Tone::Partner, palette));
    let values = match (moment.phase(), partner) {
        (Phase::Pick | Phase::Swap, Some(partner)) if moment.is_swapped() => {
            vec![("pool[i]", partner), (resting_name, picked)]
        }
        (Phase::Pick | Phase::Swap, Some(partner)) => {
            vec![("pool[i]", picked), (resting_name, partner)]
        }
        (Phase::Pick | Phase::Swap, None) => vec![("pool[i]", picked)],
        _ => vec![(resting_name, picked)],
    };
    let mut line = Line::default();
    for (name, card) in values {
        line.extend([
            Span::styled(format!("{name} ="), palette.text),
            Span::raw(" "),
            card,
            Span::raw(" "),
        ]);
    }
    if step.swap.is_none() && step.choices.is_some() {
        let is_taken = step.outcome == Outcome::Wasted || is_past_edge;
        line.push_span(Span::styled(
            format!(" taken[i] = {is_taken}"),
            palette.text,
        ));
    }
    line
}

/// The latest first, since a sentence is gone within a second.
fn earlier_steps(screen: &TableScreen, palette: &Palette) -> impl Iterator<Item = Line<'static>> {
    let table = screen.table();
    let language = palette.look.language;
    let steps = table
        .steps()
        .iter()
        .rev()
        .skip(usize::from(!screen.is_over()));
    steps.map(move |step| {
        let card = match screen.tile_of(step) {
            Tile::Card(card) => language.card(card),
            _ => "?".to_owned(),
        };
        let outcome = match (step.hand(), step.swap) {
            (Some(hand), _) => {
                let hand = language.name(table.setup().game().hands()[hand].name());
                say!(language, LogDealt, card = card, hand = hand)
            }
            (None, Some(swap)) => say!(
                language,
                LogSwapped,
                card = card,
                other = language.card(swap.card)
            ),
            (None, None) => say!(language, LogWasted, card = card),
        };
        let name = if step.choices.is_some() { 'i' } else { 'k' };
        Line::from(format!("{name} = {:<3} {outcome}", step.index))
    })
}
