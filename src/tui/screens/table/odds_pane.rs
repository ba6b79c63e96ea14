//! The Odds pane: each player's odds, their course, and the cards that help. Or all that in one line.

use std::iter::zip;

use itertools::Itertools;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Margin, Rect, Size};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Bar, BarChart, Paragraph};

use super::TableScreen;
use super::odds::COURSE_LENGTH;
use crate::counting::Mean;
use crate::i18n::say;
use crate::render::odds::percent;
use crate::run::{Unit, Watch};
use crate::text::{Text, shortened, whole_words};
use crate::tui::action::{Action, Topic};
use crate::tui::context::Context;
use crate::tui::palette::Palette;
use crate::tui::widgets::card::Tone;
use crate::tui::widgets::geometry::{below, cells, widest};
use crate::tui::widgets::pane::{Pane, Spacing};
use crate::tui::widgets::sentence::Sentence;

/// With more players, the rows scroll, unless the pane is tall anyway.
const ASSURED_ROWS: usize = 6;
/// A title, and bars above their cards.
const LEAST_COURSE_ROWS: u16 = 3;
const HELPER_ROWS: u16 = 2;
/// Above and below the course.
const BLANK_ROWS: u16 = 2;
/// Room for a card's name under each bar.
const WIDE_BAR: u16 = 3;
const STEPS_OF_A_BAR: f64 = 1000.0;
const LEAST_QUESTION_CELLS: usize = 6;
const NAME_CELLS: usize = 12;
/// As wide as a usual chance, so that the bars keep their length while a count is under way.
const LEAST_NUMBER_CELLS: u16 = 5;
const SAMPLED: &str = "~";
/// Nearer than this to 0 or 1, a chance takes more decimals, so that it never looks sure.
const NEARLY_SURE: f64 = 0.001;

/// With its pane, on a roomy screen.
pub fn least_size(watch: &Watch) -> Size {
    let margins = 2 * Spacing::Roomy.inner().horizontal;
    let rows = cells(watch.rows.len().min(ASSURED_ROWS)) + LEAST_COURSE_ROWS + HELPER_ROWS;
    Size::new(cells(COURSE_LENGTH) + margins, rows + Spacing::Roomy.rows())
}

/// `38.8%` or `1.25`, after a `~` if it was sampled.
pub fn number(mean: &Mean, unit: Unit) -> String {
    let value = mean.value.to_f64();
    let number = match unit {
        Unit::Chance if value.min(1.0 - value) < NEARLY_SURE => percent(value),
        Unit::Chance => format!("{:.1}%", 100.0 * value),
        Unit::Amount if value.fract() == 0.0 => value.to_string(),
        Unit::Amount if value.abs() < 1.0 => format!("{value:.3}"),
        Unit::Amount => format!("{value:.2}"),
    };
    mean.margin.map_or("", |_| SAMPLED).to_owned() + &number
}

/// The odds in one line, or why the question has none. `None` if nothing is watched.
pub fn line(screen: &TableScreen, room: u16, palette: &Palette) -> Option<Line<'static>> {
    if let Some(lack) = screen.lack_of_odds() {
        let told = whole_words(&palette.language().message(&lack), room.into());
        return Some(Line::styled(told, palette.text));
    }
    Some(OddsPane::of(screen, palette)?.line(room))
}

pub struct OddsPane<'a> {
    screen: &'a TableScreen,
    watch: &'a Watch,
    /// One for each row, or none while they are being counted.
    means: &'a [Mean],
    followed: usize,
    palette: &'a Palette,
}

impl<'a> OddsPane<'a> {
    pub fn of(screen: &'a TableScreen, palette: &'a Palette) -> Option<Self> {
        Some(Self {
            screen,
            watch: screen.odds.watch()?,
            means: screen.means(screen.dealt_in_sight()),
            followed: screen.followed(),
            palette,
        })
    }

    fn name(&self, row: usize) -> String {
        let language = self.palette.language();
        let name = match (self.watch.rows[row].player, self.watch.unit) {
            (Some(player), _) => language.hand(self.screen.setup.game(), player),
            (None, Unit::Chance) => say!(language, OddsChance),
            (None, Unit::Amount) => say!(language, OddsAmount),
        };
        shortened(&name, NAME_CELLS)
    }

    fn number(&self, row: usize) -> String {
        let mean = self.means.get(row);
        mean.map_or("…".to_owned(), |mean| number(mean, self.watch.unit))
    }

    fn question(&self, room: usize) -> Span<'static> {
        let name = self.watch.question.name().split_whitespace().join(" ");
        let name = self.palette.language().name(&name);
        // A formula may be all one word.
        let cut = if name.contains('(') {
            shortened
        } else {
            whole_words
        };
        Span::styled(cut(&name, room), self.palette.quiet)
    }

    /// How many cards help, and then the best of them.
    fn helpers(&self) -> Option<[Line<'static>; HELPER_ROWS as usize]> {
        let palette = self.palette;
        let language = palette.language();
        let game = self.screen.setup.game();
        let helpers = self.screen.helpers()?;
        let is_sampled = helpers.among.iter().any(|(_, mean)| mean.margin.is_some());
        let mark = if is_sampled { SAMPLED } else { "" };
        let count = format!("{mark}{}", helpers.cards.len());
        let left = helpers.among.len();
        let name = shortened(&language.name(game.name_of(helpers.to)), NAME_CELLS);
        let part = name.to_lowercase();
        let told = match helpers.to.part {
            Some(_) => say!(language, HelpOnPart, count, left, part),
            None if game.lone_hand().is_some() => say!(language, HelpNext, count, left),
            None => say!(language, HelpForHand, count, left, name),
        };
        // Of cards that help alike, the first is named.
        let from_the_last = helpers.cards.iter().rev();
        let best = from_the_last.max_by_key(|(_, mean)| &mean.value);
        let best = best.map(|(card, mean)| {
            let odds = number(mean, self.watch.unit);
            say!(language, BestHelper, card = palette.card_name(*card), odds)
        });
        let key = Span::styled(" + ", palette.helping_paper);
        Some([
            key + Span::styled(format!(" {told}"), palette.strong),
            Line::styled(format!("    {}", best.unwrap_or_default()), palette.quiet),
        ])
    }

    /// The question gives way to the followed odds and all but its start to the cards that help.
    fn line(&self, room: u16) -> Line<'static> {
        let language = self.palette.language();
        let name = self.name(self.followed);
        let mut odds = self.number(self.followed);
        if self.watch.unit == Unit::Amount && !self.screen.is_over() {
            odds = say!(language, OnAverage, odds);
        }
        let told = say!(language, OddsOf, name, odds);
        let mut line = Line::from(Span::styled(format!("  {told}  "), self.palette.good));
        if let Some([count, _]) = self.helpers()
            && LEAST_QUESTION_CELLS + line.width() + count.width() <= room.into()
        {
            line.extend(count);
        }
        let question = self.question(usize::from(room).saturating_sub(line.width()));
        line.spans.insert(0, question);
        line
    }

    pub fn render(&self, context: &mut Context, area: Rect) {
        let spacing = context.spacing;
        let palette = self.palette;
        let is_sampled = self.means.iter().any(|mean| mean.margin.is_some());
        let method = match self.watch.unit {
            _ if self.means.is_empty() => Span::default(),
            _ if is_sampled => palette.span(Text::OddsAreSampled, palette.accent),
            Unit::Chance => palette.span(Text::OddsAreExact, palette.quiet),
            Unit::Amount => palette.span(Text::MeansAreExact, palette.quiet),
        };
        let header = spacing.header(area);
        let title = palette.span(Text::TitleOdds, palette.strong) + Span::raw("  ");
        let room = usize::from(header.width).saturating_sub(title.width() + method.width() + 1);
        let pane = Pane::new(title + self.question(room), spacing, palette);
        context.draw(pane.note(method).dark(), area);
        context.hotspots.add(header, Action::Open(Topic::Question));

        let body = spacing.body(area);
        if let Some(lack) = self.screen.lack_of_odds() {
            let told = palette.language().message(&lack);
            return context.draw(Sentence::of(&told, palette.text), body);
        }
        let room = body.height.saturating_sub(LEAST_COURSE_ROWS + HELPER_ROWS);
        let row_count = cells(self.watch.rows.len()).min(room);
        let parts = Layout::vertical([Length(row_count), Fill(1), Length(HELPER_ROWS)]);
        let has_air = room > row_count + BLANK_ROWS;
        let body = below(body, u16::from(room > row_count + 2 * BLANK_ROWS));
        let [rows, course, helpers] = parts.spacing(u16::from(has_air)).areas(body);
        self.render_rows(context, rows);
        self.render_course(context, course);
        let lines = self.helpers().unwrap_or_default();
        context.draw(Paragraph::new(lines.to_vec()), helpers);
    }

    fn render_rows(&self, context: &mut Context, area: Rect) {
        let palette = self.palette;
        let values = self.means.iter().map(|mean| mean.value.to_f64());
        let full = values.fold(1.0, f64::max);
        let rows = || 0..self.watch.rows.len();
        let names = widest(rows().map(|row| self.name(row)));
        let numbers = widest(rows().map(|row| self.number(row))).max(LEAST_NUMBER_CELLS);
        let columns = Layout::horizontal([Length(names), Fill(1), Length(numbers + 1)]);
        let scrolled = (self.followed + 1).saturating_sub(area.height.into());
        for (row, line) in zip(rows().skip(scrolled), area.rows()) {
            let [name, bar, number] = columns.areas(line);
            let mut style = palette.text;
            if row == self.followed {
                style = palette.good;
                context.draw(Span::styled("›", style), line.outer(Margin::new(1, 0)));
            }
            let value = self.means.get(row).map_or(0.0, |mean| mean.value.to_f64());
            context.draw(Span::styled(self.name(row), style), name);
            context.draw(palette.gauge(value.max(0.0) / full, style), bar);
            context.draw(
                Line::styled(self.number(row), style).right_aligned(),
                number,
            );
        }
    }

    /// The highest bar fills the height, and the title says what it stands for.
    fn render_course(&self, context: &mut Context, area: Rect) {
        let screen = self.screen;
        let palette = self.palette;
        let language = palette.language();
        let mean_at = |dealt| screen.means(dealt).get(self.followed);
        let means = screen.course().map(mean_at).collect_vec();
        let counted = means.iter().flatten();
        let Some(highest) = counted.clone().max_by_key(|mean| &mean.value) else {
            return;
        };
        let [title, chart] = Layout::vertical([Length(1), Fill(1)]).areas(area);
        let top = say!(language, CourseTop, odds = number(highest, self.watch.unit));
        context.draw(Line::styled(top, palette.faint).right_aligned(), title);
        let name = say!(language, CardByCard, name = self.name(self.followed));
        context.draw(Span::styled(name, palette.quiet), title);

        let floor = counted.map(|mean| mean.value.to_f64()).fold(0.0, f64::min);
        let height_of = |mean: &Mean| mean.value.to_f64() - floor;
        let full = height_of(highest).max(f64::MIN_POSITIVE);
        let points = cells(means.len());
        let is_wide = points * (WIDE_BAR + 1) <= chart.width + 1;
        let bar_of = |(dealt, mean): (usize, Option<&Mean>)| {
            let height = mean.map_or(0.0, height_of) / full * STEPS_OF_A_BAR;
            let is_now = dealt == screen.dealt_in_sight();
            let style = if is_now { palette.good } else { palette.faint };
            Bar::new(height as u64).text_value("").style(style)
        };
        let bars = BarChart::new(zip(screen.course(), means).map(bar_of).collect_vec())
            .max(STEPS_OF_A_BAR as u64)
            .bar_width((chart.width / points).clamp(1, WIDE_BAR))
            .bar_gap(is_wide.into());
        let [chart, cards] = Layout::vertical([Fill(1), Length(is_wide.into())]).areas(chart);
        context.draw(bars, chart);
        self.render_course_cards(context, cards);
    }

    /// Under each wide bar lies the card that led to it, and after them a dot for each that is to come.
    fn render_course_cards(&self, context: &mut Context, area: Rect) {
        let screen = self.screen;
        let steps = screen.dealing_steps().collect_vec();
        let points = *screen.course().start()..=*screen.odds.span().end();
        for (dealt, column) in zip(points, area.columns().step_by(usize::from(WIDE_BAR) + 1)) {
            let place = Rect::new(column.x, column.y, WIDE_BAR, 1).intersection(area);
            if dealt > screen.dealt_in_sight() {
                context.draw(Line::styled("·", self.palette.faint).centered(), place);
            } else if let Some(step) = steps[..dealt].last() {
                context.draw_card(screen.tile_of(step), Tone::Plain, place);
            }
        }
    }
}
