//! How often each card came at each position, against how often is fair.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use crate::audit::Heat;
use crate::cards::Card;
use crate::render::charts::binned;
use crate::text::{Text, shortened, width};
use crate::tui::context::Context;
use crate::tui::palette::Palette;
use crate::tui::widgets::geometry::last_row;

/// A position's number, and a gap.
const POSITION_WIDTH: u16 = 4;

/// The borders between the levels of heat, as shares of what is fair. Chance shrinks on this scale
/// as the deals add up, and a bias stays.
const EXCESS_BORDERS: [f64; 6] = [-0.22, -0.11, -0.04, 0.04, 0.11, 0.22];
/// Without colours, from far too rare to far too common.
const SHADES: [&str; 7] = [" ", ".", ":", "░", "▒", "#", "█"];

/// `heat` is `None` until the first deals are in.
pub fn render(context: &mut Context, area: Rect, heat: Option<&Heat>, deck: &[Card]) {
    let palette = context.palette;
    let label = |text: String| Line::styled(text, palette.quiet);
    let area = area.intersection(context.frame.area());
    let [upper, cards, key] = Layout::vertical([Fill(1), Length(1), Length(1)]).areas(area);
    let beside_positions = Layout::horizontal([Length(POSITION_WIDTH), Fill(1)]);
    let [positions, map] = beside_positions.areas(upper);
    let [_, cards] = beside_positions.areas(cards);

    render_cells(context, map, heat, deck.len());
    let position = |number: usize| label(format!("{number} ")).right_aligned();
    // A game may leave cards undealt.
    let last_position = heat.map_or(deck.len(), Heat::places);
    context.draw(position(1), positions);
    context.draw(position(last_position), last_row(positions));
    let half = usize::from(cards.width.saturating_sub(1) / 2);
    let name = |card: &Card| label(name_within(*card, half, palette));
    let first = deck.first().map(name).unwrap_or_default();
    let last = deck.last().map(name).unwrap_or_default();
    let room = usize::from(cards.width).saturating_sub(2 * (first.width().max(last.width()) + 1));
    let axes = heat.map_or(Text::HeatByPosition, |heat| heat.axes);
    let axes = [axes, Text::TraceCard].map(|text| label(palette.language().text(text).to_owned()));
    let axes = axes.into_iter().find(|axes| axes.width() <= room);
    context.draw(axes.map(Line::centered), cards);
    context.draw(first, cards);
    context.draw(last.right_aligned(), cards);
    let legends = [2, 1].map(|swatch_width| legend(swatch_width, palette));
    let fits = |legend: &Line| legend.width() <= usize::from(key.width);
    context.draw(legends.into_iter().find(fits).map(Line::centered), key);
}

fn render_cells(context: &mut Context, map: Rect, heat: Option<&Heat>, deck_size: usize) {
    let palette = context.palette;
    let has_pixels = palette.display.has_colour() && palette.display.has_half_blocks();
    let pixels_a_row = if has_pixels { 2 } else { 1 };
    let rows = usize::from(map.height * pixels_a_row);
    for place in map.positions() {
        let cards = binned((place.x - map.x).into(), map.width.into(), deck_size);
        let level = |pixel: u16| {
            let row = usize::from((place.y - map.y) * pixels_a_row + pixel);
            let places = |heat: &Heat| binned(row, rows, heat.places());
            let excess = heat.map_or(0.0, |heat| heat.excess(cards.clone(), places(heat)));
            EXCESS_BORDERS.partition_point(|&border| border < excess)
        };
        let top = level(0);
        let bottom = level(pixels_a_row - 1);
        let swatch = swatch(top, palette);
        let cell = &mut context.frame.buffer_mut()[place];
        cell.set_symbol(&swatch.content).set_style(swatch.style);
        if top != bottom {
            cell.set_symbol("▄").set_fg(palette.heat[bottom]);
        }
    }
}

fn swatch(level: usize, palette: &Palette) -> Span<'static> {
    if palette.display.has_colour() {
        Span::styled(" ", Style::new().bg(palette.heat[level]))
    } else {
        Span::raw(SHADES[level])
    }
}

/// Where `red dragon` does not fit, its name in the game's file may: `7z`.
fn name_within(card: Card, cells: usize, palette: &Palette) -> String {
    let name = palette.card_name(card);
    match palette.faces.named() {
        Some(named) if width(&name) > cells => shortened(&named.face(card).name, cells),
        _ => name,
    }
}

fn legend(swatch_width: usize, palette: &Palette) -> Line<'static> {
    let language = palette.language();
    let rare = format!("{} ", language.text(Text::HeatRare));
    let mut legend = Line::styled(rare, palette.quiet);
    for level in 0..SHADES.len() {
        legend.extend(vec![swatch(level, palette); swatch_width]);
    }
    legend.push_span(format!(" {}", language.text(Text::HeatCommon)));
    legend
}
