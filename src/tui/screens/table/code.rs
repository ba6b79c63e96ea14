//! The code pane: the method's code with the present line lit, its variables, and earlier steps.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Margin, Rect, Size};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, Paragraph};

use super::TableScreen;
use super::listing::{self, FAULT_MARKS};
use crate::dealing::{Method, Outcome, Setup, Step};
use crate::i18n::say;
use crate::text::Text;
use crate::tui::context::Context;
use crate::tui::palette::Palette;
use crate::tui::playhead::Phase;
use crate::tui::widgets::card::{Tile, Tone};
use crate::tui::widgets::geometry::{below, cells, row, widest};
use crate::tui::widgets::pane::{Spacing, side_by_side};

/// So that the variables and the earlier steps fit too.
const LEAST_WIDTH: u16 = 35;
const VALUE_ROWS: u16 = 2;
const WORKING_ROWS: u16 = 2;

fn listing_size(setup: &Setup) -> Size {
    let lines = listing::lines(setup.options());
    let unmarked = |line: &&str| line.replace(FAULT_MARKS, "");
    let width = widest(lines.iter().map(unmarked));
    let rows = lines.len() + usize::from(listing::right_pick(setup.options()).is_some());
    Size::new(width.max(LEAST_WIDTH), cells(rows))
}

/// Under C, a student checks the pick by hand.
fn value_rows(setup: &Setup) -> u16 {
    let is_c = setup.options().generator.replays_c();
    let name_rows = u16::from(has_long_names(setup));
    VALUE_ROWS + name_rows + if is_c { WORKING_ROWS } else { 0 }
}

/// Two such cards do not fit in one line.
fn has_long_names(setup: &Setup) -> bool {
    setup.game().faces().are_named()
}

/// What `rand()` gave for the present step, and the index that this makes.
fn working(screen: &TableScreen, palette: &Palette) -> Vec<Line<'static>> {
    let table = screen.table();
    let setup = table.setup();
    let is_by_rand = setup.options().generator.replays_c() && !table.last_was_chosen();
    let step = screen.now().map(|(step, _)| step).filter(|_| is_by_rand);
    let Some((choices, index)) = step.and_then(|step| Some((step.choices.clone()?, step.index)))
    else {
        return Vec::new();
    };
    // A pick from the widest range is the number itself.
    let mut picks = setup.free_picks(table.number());
    let picked = table.steps().iter().filter(|step| step.choices.is_some());
    let number = picked.fold(0, |_, _| picks.pick(usize::MAX));
    let start = match choices.start {
        0 => String::new(),
        start => format!("{start} + "),
    };
    let lines = [
        say!(palette.language(), CodeRandGave, number),
        format!("{start}{number} % {} = {index}", choices.len()),
    ];
    lines.map(|line| Line::styled(line, palette.accent)).into()
}

/// The rows that its pane needs where the values stand beside the code.
pub fn least_rows(setup: &Setup, spacing: Spacing) -> u16 {
    listing_size(setup).height + spacing.rows()
}

/// With its pane, on a roomy screen.
pub fn least_size(setup: &Setup) -> Size {
    let size = listing_size(setup);
    let spacing = Spacing::Roomy;
    Size::new(
        size.width + 2 * spacing.inner().horizontal,
        size.height + value_rows(setup) + spacing.rows(),
    )
}

pub fn render(context: &mut Context, area: Rect, screen: &TableScreen) {
    let spacing = context.spacing;
    let palette = context.palette;
    let setup = screen.table().setup();
    let listing = listing::lines(setup.options());
    let size = listing_size(setup);
    let language = context.language();
    context.draw(context.pane(Text::Code).dark(), area);

    let body = spacing.body(area);
    let is_wide = body.width > 2 * LEAST_WIDTH;
    let air = u16::from(body.height >= size.height + value_rows(setup) + 2);
    let body = below(body, air);
    let [code, rest] = if is_wide {
        side_by_side(body, [Length(size.width), Fill(1)])
    } else {
        Layout::vertical([Length(size.height), Fill(1)])
            .spacing(air)
            .areas(body)
    };
    let fault = ratatui::style::Style {
        bg: palette.bad.fg.or(palette.selected.bg),
        ..palette.selected
    }
    .bold()
    .underlined();
    let phase = screen.now().map(|(_, moment)| moment.phase());
    let lit = phase.map(|phase| cells(listing::line_of(phase, listing)));
    for (number, line) in (0..).zip(listing) {
        let area = row(code, number);
        let mut style = palette.text;
        if lit == Some(number) && !area.is_empty() {
            style = palette.selected;
            let margin = if palette.has_tones {
                spacing.inner().horizontal
            } else {
                1
            };
            let bar = area.outer(Margin::new(margin, 0));
            context.draw(Block::new().style(style), bar);
        }
        let styles = [style, fault].into_iter().cycle();
        let parts = line.split(FAULT_MARKS).zip(styles);
        let spans = parts.map(|(text, style)| Span::styled(text, style));
        context.draw(Line::from_iter(spans), area);
    }
    if let Some(right) = listing::right_pick(setup.options()) {
        let right = Span::styled(say!(language, CodeRight, code = right), palette.good);
        context.draw(right, row(code, size.height - 1));
    }

    let mut lines = working(screen, palette);
    lines.push(numbers(screen, palette));
    let mut cards = cards(screen, palette);
    if has_long_names(setup) {
        cards.resize(2, Line::default());
        lines.extend(cards);
    } else {
        lines.push(Line::from_iter(cards.into_iter().flatten()));
    }
    lines.push(Line::default());
    if screen.table().steps().is_empty() && !setup.options().generator.replays_c() {
        lines.push(Line::from(context.language().text(Text::CodePick)));
    }
    let free_rows = usize::from(rest.height).saturating_sub(lines.len());
    let earlier: Vec<Line> = earlier_steps(screen, palette)
        .take(free_rows.saturating_sub(1))
        .collect();
    if !earlier.is_empty() {
        lines.push(palette.span(Text::CodeEarlier, palette.strong).into());
        lines.extend(earlier);
    }
    context.draw(Paragraph::new(lines), rest);
}

fn numbers(screen: &TableScreen, palette: &Palette) -> Line<'static> {
    let table = screen.table();
    let size = table.pool().len();
    let dealt = screen.dealt_in_sight();
    let step = screen.now().map(|(step, _)| step);
    let mut numbers = match table.setup().options().method {
        Method::SwapToEnd | Method::OffByOne => vec![("n", size - dealt)],
        Method::SwapToFront => vec![("n", size), ("k", dealt)],
        Method::NaiveSwap => vec![
            ("n", size),
            ("k", step.map_or(table.dealt(), Step::resting_index)),
        ],
        Method::Retry => vec![("n", size)],
    };
    let picked = step.filter(|step| step.choices.is_some());
    numbers.extend(picked.map(|step| ("i", step.index)));
    let spans = numbers
        .into_iter()
        .map(|(name, value)| format!("{name} = {value}   "));
    Line::styled(spans.collect::<String>(), palette.accent)
}

/// The cards that the lit line names, in the colours that they have in the pool.
fn cards(screen: &TableScreen, palette: &Palette) -> Vec<Line<'static>> {
    let Some((step, moment)) = screen.now() else {
        return Vec::new();
    };
    let is_past_edge = !moment.is_before_edge();
    let resting_name = match screen.table().setup().options().method {
        Method::SwapToEnd | Method::OffByOne if is_past_edge => "pool[n]",
        Method::SwapToEnd | Method::OffByOne => "pool[n - 1]",
        Method::SwapToFront if is_past_edge => "pool[k - 1]",
        Method::SwapToFront | Method::NaiveSwap => "pool[k]",
        Method::Retry => "pool[i]",
    };
    let tone = Tone::of_pick(moment.phase());
    let picked = screen.tile_of(step).chip(tone, palette);
    let partner = step.swap.filter(|swap| swap.index != step.index);
    let partner = partner.map(|swap| Tile::Card(swap.card).chip(Tone::Partner, palette));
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
    let mut lines = Vec::new();
    for (name, card) in values {
        let name = Span::styled(format!("{name} ="), palette.text);
        lines.push(Line::from(vec![name, Span::raw(" "), card, Span::raw(" ")]));
    }
    if step.swap.is_none() && step.choices.is_some() {
        let is_taken = step.outcome == Outcome::Wasted || is_past_edge;
        lines.push(Span::styled(format!("taken[i] = {is_taken}"), palette.text).into());
    }
    lines
}

/// The latest first, since a sentence is gone within a second.
fn earlier_steps(screen: &TableScreen, palette: &Palette) -> impl Iterator<Item = Line<'static>> {
    let table = screen.table();
    let language = palette.language();
    let under_way = usize::from(!screen.is_over());
    let steps = table.steps().iter().rev().skip(under_way);
    steps.map(move |step| {
        let card = screen.tile_of(step).name(palette);
        let outcome = match (step.hand(), step.swap) {
            (Some(hand), _) => {
                let hand = language.hand(table.setup().game(), hand);
                say!(language, LogDealt, card, hand)
            }
            (None, Some(swap)) => {
                let other = palette.card_name(swap.card);
                say!(language, LogSwapped, card, other)
            }
            (None, None) => say!(language, LogWasted, card),
        };
        let index = say!(language, LogIndex, index = format!("{:<3}", step.index));
        Line::from(format!("{index} {outcome}"))
    })
}
