//! The Odds pane: each player's odds, their course, and the cards that help. Or all that in one line.

use std::iter::zip;

use itertools::Itertools;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Margin, Rect, Size};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Bar, BarChart};

use super::TableScreen;
use super::odds::COURSE_LENGTH;
use crate::counting::Mean;
use crate::i18n::say;
use crate::render::odds::percent;
use crate::run::Watch;
use crate::text::{Text, shortened, whole_words, width};
use crate::tui::action::{Action, Topic};
use crate::tui::context::Context;
use crate::tui::palette::Palette;
use crate::tui::widgets::geometry::{cells, widest};
use crate::tui::widgets::pane::{Pane, Spacing};
use crate::tui::widgets::sentence::Sentence;

/// With more players, the rows scroll.
const MOST_ROWS: usize = 6;
const HELP_ROWS: u16 = 2;
/// A title, and bars above their cards.
const LEAST_COURSE_ROWS: u16 = 3;
/// Room for a card's name under each bar.
const WIDE_BAR: u16 = 3;
const STEPS_OF_A_BAR: f64 = 1000.0;
const NAME_CELLS: usize = 12;

/// With its pane, on a roomy screen.
pub fn least_size(watch: &Watch) -> Size {
    let spacing = Spacing::Roomy;
    let rows = cells(watch.rows.len().min(MOST_ROWS)) + LEAST_COURSE_ROWS + HELP_ROWS;
    Size::new(
        cells(COURSE_LENGTH) + 2 * spacing.inner().horizontal,
        rows + spacing.rows(),
    )
}

/// `38.8%` or `1.25`, after a `~` if it was sampled. What is not sure never looks sure.
pub fn number(mean: Option<&Mean>, watch: &Watch) -> String {
    /// Nearer than this to 0 or 1, a chance takes more decimals. So does a small mean.
    const EDGE: f64 = 0.001;
    const SMALL_MEAN: f64 = 0.1;
    let Some(mean) = mean else {
        return "…".to_owned();
    };
    let mark = mean.margin.map_or("", |_| "~");
    match mean.value.to_f64() {
        value if watch.is_chance && value.min(1.0 - value) < EDGE => {
            format!("{mark}{}", percent(value))
        }
        value if watch.is_chance => format!("{mark}{:.1}%", 100.0 * value),
        value if value.fract() == 0.0 => format!("{mark}{value}"),
        value if value.abs() < SMALL_MEAN => format!("{mark}{value:.4}"),
        value => format!("{mark}{value:.2}"),
    }
}

fn row_name(screen: &TableScreen, watch: &Watch, row: usize, palette: &Palette) -> String {
    let language = palette.language();
    match watch.rows[row].player {
        Some(player) => shortened(&language.hand(screen.setup.game(), player), NAME_CELLS),
        None if watch.is_chance => say!(language, OddsChance),
        None => say!(language, OddsOnAverage),
    }
}

fn question(watch: &Watch, room: usize, palette: &Palette) -> Span<'static> {
    let name = palette
        .language()
        .name(&watch.question.name().split_whitespace().join(" "));
    // A typed question may be all one word.
    let is_typed = name.contains('(');
    let shown = if is_typed {
        shortened(&name, room)
    } else {
        whole_words(&name, room)
    };
    Span::styled(shown, palette.quiet)
}

/// How many cards help, and then the best of them.
fn help(screen: &TableScreen, watch: &Watch, palette: &Palette) -> Vec<Line<'static>> {
    let Some(helpers) = screen.helpers() else {
        return Vec::new();
    };
    let language = palette.language();
    let is_sampled = helpers.among.iter().any(|(_, mean)| mean.margin.is_some());
    let count = format!(
        "{}{}",
        if is_sampled { "~" } else { "" },
        helpers.cards.len()
    );
    let left = helpers.among.len();
    let name = language.name(screen.setup.game().name_of(helpers.to));
    let told = match helpers.to.part {
        Some(_) => say!(
            language,
            HelpOnPart,
            count,
            left,
            part = name.to_lowercase()
        ),
        None => say!(language, HelpForHand, count, left, hand = name),
    };
    let key = Span::styled(" + ", palette.helping_paper);
    let mut lines = vec![key + Span::styled(format!(" {told}"), palette.strong)];
    if let Some((card, mean)) = helpers
        .cards
        .iter()
        .rev()
        .max_by_key(|(_, mean)| &mean.value)
    {
        let best = say!(
            language,
            BestHelper,
            card = palette.card_name(*card),
            odds = number(Some(mean), watch)
        );
        lines.push(Line::styled(format!("    {best}"), palette.quiet));
    }
    lines
}

/// The question gives way to the followed odds and to the cards that help.
pub fn line(screen: &TableScreen, watch: &Watch, room: u16, palette: &Palette) -> Line<'static> {
    let followed = screen.followed();
    let mut line = Line::default();
    if let Some(lack) = screen.lack_of_odds() {
        line += Span::styled(
            format!("  {}", palette.language().message(&lack)),
            palette.text,
        );
    } else {
        let mean = screen
            .means(screen.dealt_in_sight())
            .map(|means| &means[followed]);
        let name = row_name(screen, watch, followed, palette);
        line += Span::styled(format!("  {name} {}  ", number(mean, watch)), palette.good);
        line.extend(
            help(screen, watch, palette)
                .into_iter()
                .next()
                .unwrap_or_default(),
        );
    }
    line.spans.insert(
        0,
        question(
            watch,
            usize::from(room).saturating_sub(line.width()),
            palette,
        ),
    );
    line
}

pub fn render(
    context: &mut Context,
    area: Rect,
    spacing: Spacing,
    screen: &TableScreen,
    watch: &Watch,
) {
    let palette = context.palette;
    let means = screen.means(screen.dealt_in_sight());
    let body = spacing.body(area);
    let method = means.map(
        |means| match means.iter().all(|mean| mean.margin.is_none()) {
            true => palette.span(Text::OddsAreExact, palette.quiet),
            false => palette.span(Text::OddsAreSampled, palette.accent),
        },
    );
    let method = method.unwrap_or_default();
    let title = Span::styled(
        format!("{}  ", say!(context.language(), TitleOdds)),
        palette.strong,
    );
    let room = usize::from(body.width).saturating_sub(title.width() + method.width() + 1);
    let pane = Pane::new(title + question(watch, room, palette), spacing, palette);
    context.draw(pane.note(method).dark(), area);
    context
        .hotspots
        .add(spacing.header(area), Action::Open(Topic::Question));

    let row_count = cells(watch.rows.len().min(MOST_ROWS));
    // Up to three blank rows, each of which the bars must be able to spare.
    let spare = (area.height.saturating_sub(least_size(watch).height)) / 2;
    let [top, upper, lower] = [2, 0, 1].map(|rank| Length(u16::from(spare > rank)));
    let [_, rows, _, course, _, helpers] = Layout::vertical([
        top,
        Length(row_count),
        upper,
        Fill(1),
        lower,
        Length(HELP_ROWS),
    ])
    .areas(body);
    if let Some(lack) = screen.lack_of_odds() {
        let told = Sentence::of(&context.language().message(&lack), palette.text);
        return context.draw(told, rows.union(helpers));
    }
    render_rows(context, rows, screen, watch);
    render_course(context, course, screen, watch);
    context.draw(
        ratatui::text::Text::from(help(screen, watch, palette)),
        helpers,
    );
}

fn render_rows(context: &mut Context, area: Rect, screen: &TableScreen, watch: &Watch) {
    let palette = context.palette;
    let means = screen.means(screen.dealt_in_sight()).unwrap_or_default();
    let full = means
        .iter()
        .map(|mean| mean.value.to_f64())
        .fold(1.0, f64::max);
    let rows = 0..watch.rows.len();
    let names = rows
        .clone()
        .map(|row| row_name(screen, watch, row, palette))
        .collect_vec();
    let numbers = rows
        .clone()
        .map(|row| number(means.get(row), watch))
        .collect_vec();
    let number_cells = widest(&numbers).max(cells(width("10.0%")));
    let columns = Layout::horizontal([Length(widest(&names)), Fill(1), Length(number_cells + 1)]);
    let followed = screen.followed();
    for (index, line) in zip(
        rows.skip((followed + 1).saturating_sub(MOST_ROWS)),
        area.rows(),
    ) {
        let [name, bar, value] = columns.areas(line);
        let mut style = palette.text;
        if index == followed {
            style = palette.good;
            context.draw(Span::styled("›", style), line.outer(Margin::new(1, 0)));
        }
        let share = means
            .get(index)
            .map_or(0.0, |mean| mean.value.to_f64() / full);
        context.draw(Span::styled(&names[index], style), name);
        context.draw(palette.gauge(share.max(0.0), style), bar);
        context.draw(Line::styled(&numbers[index], style).right_aligned(), value);
    }
}

fn render_course(context: &mut Context, area: Rect, screen: &TableScreen, watch: &Watch) {
    let palette = context.palette;
    let followed = screen.followed();
    let name = row_name(screen, watch, followed, palette);
    let [title, chart] = Layout::vertical([Length(1), Fill(1)]).areas(area);
    context.draw(
        Span::styled(say!(context.language(), CardByCard, name), palette.quiet),
        title,
    );

    let value_at = |dealt| {
        screen
            .means(dealt)
            .map(|means| means[followed].value.to_f64())
    };
    let values = screen.course().map(value_at).collect_vec();
    let lowest = values.iter().flatten().copied().fold(0.0, f64::min);
    let highest = values
        .iter()
        .flatten()
        .copied()
        .fold(f64::MIN_POSITIVE, f64::max);
    let points = cells(screen.odds.span().count());
    let is_wide = points * (WIDE_BAR + 1) <= chart.width + 1;
    let steps = screen.dealing_steps().collect_vec();
    let bar_of = |(dealt, value): (usize, Option<f64>)| {
        let height = (value.unwrap_or(lowest) - lowest) / (highest - lowest) * STEPS_OF_A_BAR;
        let style = if dealt == screen.dealt_in_sight() {
            palette.good
        } else {
            palette.faint
        };
        let tile = dealt.checked_sub(1).map(|turn| screen.tile_of(steps[turn]));
        let bar = Bar::new(height as u64).text_value("").style(style);
        let label = tile.map(|tile| tile.name(palette)).unwrap_or_default();
        if is_wide {
            bar.label(Span::styled(label, palette.text))
        } else {
            bar
        }
    };
    let bars = zip(screen.course(), values).map(bar_of).collect_vec();
    let bar_width = if is_wide {
        WIDE_BAR
    } else {
        (chart.width / points).max(1)
    };
    let bars = BarChart::new(bars)
        .max(STEPS_OF_A_BAR as u64)
        .bar_width(bar_width)
        .bar_gap(is_wide.into());
    context.draw(bars, chart);
}
