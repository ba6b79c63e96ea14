//! The list of requests, with the present one lit: a row, or a column with both sides' results.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::Rect;
use ratatui::text::Span;
use ratatui::widgets::{Block, Row, Table, TableState, Tabs};

use super::log::{LoggedRequest, RequestLog};
use crate::memory::Answer;
use crate::text::{Text, printable, width};
use crate::tui::context::Context;

fn label(entry: &LoggedRequest) -> String {
    format!(" {} ", printable(&entry.request.to_string()))
}

pub fn render_row(context: &mut Context, area: Rect, log: &RequestLog) {
    let labels: Vec<String> = log.entries.iter().map(label).collect();
    let begun = log.begun().len();
    // From far enough on that the next request is in sight too.
    let end = (begun + 1).min(labels.len());
    let fits = |&first: &usize| width(&labels[first..end].concat()) <= usize::from(area.width);
    let first = (0..end).find(fits).unwrap_or(0);
    let is_whole = |&last: &usize| width(&labels[first..last].concat()) <= usize::from(area.width);
    let last = (first..=labels.len()).rfind(is_whole).unwrap_or(first);
    let row = Tabs::new(labels[first..last].to_vec())
        .select(begun.checked_sub(first + 1))
        .highlight_style(context.palette.selected)
        .padding("", "")
        .divider("");
    context.draw(Block::new().style(context.palette.quiet), area);
    context.draw(row, area);
}

pub fn render_column(context: &mut Context, area: Rect, log: &RequestLog) {
    let palette = context.palette;
    let begun = log.begun();
    let count = format!("{}/{}", begun.len(), log.entries.len());
    context.draw(context.pane(Text::Requests).note(count).dark(), area);

    let mark = |answer: &Answer| match answer {
        Some(_) => Span::styled("✓", palette.good),
        None => Span::styled("✗", palette.bad),
    };
    let rows = log.entries.iter().enumerate().map(|(index, entry)| {
        let style = if index + 1 == begun.len() {
            palette.selected
        } else {
            palette.rail
        };
        let answers = entry.answers.iter().filter(|_| index < begun.len());
        let marks = answers.map(mark);
        Row::new([Span::styled(label(entry), style)].into_iter().chain(marks))
    });
    let table = Table::new(rows, [Fill(1), Length(1), Length(1)]);
    // Selecting the next request keeps it in sight.
    let mut state = TableState::new().with_selected(begun.len());
    let body = context.spacing.body(area);
    context
        .frame
        .render_stateful_widget(table, body, &mut state);
}
