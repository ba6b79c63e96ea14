//! How often each card came at each position, against how often is fair.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

use crate::audit::Heat;
use crate::cards::Card;
use crate::render::charts::{binned, excess_level};
use crate::text::{Text, shortened, width};
use crate::tui::palette::Palette;
use crate::tui::widgets::geometry::last_row;

/// A position's number, and a gap.
const POSITION_WIDTH: u16 = 4;

/// Without colours, from far too rare to far too common.
const SHADES: [&str; 7] = [" ", ".", ":", "░", "▒", "#", "█"];

pub struct HeatMap<'a> {
    /// `None` until the first deals are in.
    pub heat: Option<&'a Heat>,
    pub deck: &'a [Card],
    /// What the rows and the columns are.
    pub axes: Text,
    pub palette: &'a Palette,
}

impl HeatMap<'_> {
    /// A game may leave cards undealt.
    fn positions(&self) -> usize {
        self.heat.map_or(self.deck.len(), Heat::places)
    }

    fn swatch(&self, level: usize) -> Span<'static> {
        if self.palette.display.has_colour() {
            Span::styled(" ", Style::new().bg(self.palette.heat[level]))
        } else {
            Span::raw(SHADES[level])
        }
    }

    fn render_cells(&self, map: Rect, buffer: &mut Buffer) {
        let display = self.palette.display;
        let has_pixels = display.has_colour() && display.has_half_blocks();
        let pixels_a_row = if has_pixels { 2 } else { 1 };
        let rows = usize::from(map.height * pixels_a_row);
        let size = self.deck.len();
        for place in map.positions() {
            let cards = binned((place.x - map.x).into(), map.width.into(), size);
            let level = |pixel: u16| {
                let row = (place.y - map.y) * pixels_a_row + pixel;
                let positions = binned(row.into(), rows, self.positions());
                let excess = |heat: &Heat| heat.excess(cards.clone(), positions);
                excess_level(self.heat.map_or(0.0, excess))
            };
            let top = level(0);
            let bottom = level(pixels_a_row - 1);
            let swatch = self.swatch(top);
            let cell = &mut buffer[place];
            cell.set_symbol(&swatch.content).set_style(swatch.style);
            if top != bottom {
                cell.set_symbol("▄").set_fg(self.palette.heat[bottom]);
            }
        }
    }

    /// Where `red dragon` does not fit, its name in the game's file may: `7z`.
    fn name_within(&self, card: Card, cells: usize) -> String {
        let name = self.palette.card_name(card);
        match self.palette.deck.faces.named() {
            Some(named) if width(&name) > cells => shortened(&named.face(card).name, cells),
            _ => name,
        }
    }

    fn legend(&self, swatch_width: usize) -> Line<'static> {
        let language = self.palette.language();
        let rare = format!("{} ", language.text(Text::HeatRare));
        let mut legend = Line::styled(rare, self.palette.quiet);
        for level in 0..SHADES.len() {
            legend.extend(vec![self.swatch(level); swatch_width]);
        }
        legend.push_span(format!(" {}", language.text(Text::HeatCommon)));
        legend
    }
}

impl Widget for HeatMap<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let language = self.palette.language();
        let label = |text: String| Line::styled(text, self.palette.quiet);
        let [upper, cards, legend] =
            Layout::vertical([Fill(1), Length(1), Length(1)]).areas(area.intersection(buffer.area));
        let beside_positions = Layout::horizontal([Length(POSITION_WIDTH), Fill(1)]);
        let [positions, map] = beside_positions.areas(upper);
        let [_, cards] = beside_positions.areas(cards);

        self.render_cells(map, buffer);
        let position = |number: usize| label(format!("{number} ")).right_aligned();
        position(1).render(positions, buffer);
        position(self.positions()).render(last_row(positions), buffer);
        let half = usize::from(cards.width.saturating_sub(1) / 2);
        let name = |card: Option<&Card>| {
            card.map_or_else(String::new, |&card| self.name_within(card, half))
        };
        let first = label(name(self.deck.first()));
        let last = label(name(self.deck.last()));
        let room =
            usize::from(cards.width).saturating_sub(2 * (first.width().max(last.width()) + 1));
        let axes = [self.axes, Text::TraceCard].map(|text| label(language.text(text).to_owned()));
        if let Some(axes) = axes.into_iter().find(|axes| axes.width() <= room) {
            axes.centered().render(cards, buffer);
        }
        first.render(cards, buffer);
        last.right_aligned().render(cards, buffer);
        let mut legends = [2, 1]
            .map(|swatch_width| self.legend(swatch_width))
            .into_iter();
        if let Some(fitting) = legends.find(|line| line.width() <= usize::from(legend.width)) {
            fitting.centered().render(legend, buffer);
        }
    }
}
