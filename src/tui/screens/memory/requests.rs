//! The list of requests, with the present one lit: a row, or a column with both sides' results.

use ratatui::layout::Rect;
use ratatui::style::Style;

use super::script::Script;
use crate::i18n::{Text, printable};
use crate::tui::paint::{Canvas, Carve};
use crate::tui::widgets::chrome::Chrome;

pub fn draw(canvas: &mut Canvas, area: Rect, script: &Script) {
    let palette = canvas.palette;
    let begun = script.begun().len();
    let style = |index: usize| match (index + 1).cmp(&begun) {
        std::cmp::Ordering::Less => palette.quiet,
        std::cmp::Ordering::Equal => palette.selected,
        std::cmp::Ordering::Greater => palette.text,
    };
    let texts = script
        .entries()
        .iter()
        .map(|entry| format!(" {} ", printable(&entry.request.to_string())));
    let items: Vec<(String, Style)> = texts
        .enumerate()
        .map(|(index, text)| (text, style(index)))
        .collect();
    if area.height == 1 {
        draw_row(canvas, area, &items, begun)
    } else {
        draw_column(canvas, area, &items, script)
    }
}

fn draw_row(canvas: &mut Canvas, mut row: Rect, items: &[(String, Style)], begun: usize) {
    // From far enough on that the next request is in sight too.
    let end = (begun + 1).min(items.len());
    let fits = |&first: &usize| {
        items[first..end]
            .iter()
            .map(|(text, _)| canvas.width(text))
            .sum::<u16>()
            <= row.width
    };
    for (text, style) in &items[(0..end).find(fits).unwrap_or(0)..] {
        let place = row.take_left(canvas.width(text));
        canvas.left(place, text, *style);
    }
}

fn draw_column(canvas: &mut Canvas, area: Rect, items: &[(String, Style)], script: &Script) {
    let palette = canvas.palette;
    let count = format!("{}/{}", script.begun().len(), items.len());
    let inside = Chrome::Box.pane(canvas, area, canvas.language().text(Text::Requests), &count);
    let rows = usize::from(inside.height);
    let first = script
        .begun()
        .len()
        .saturating_sub(rows * 3 / 4)
        .min(items.len().saturating_sub(rows));
    for (mut row, (index, (text, style))) in inside.rows().zip(items.iter().enumerate().skip(first))
    {
        for answer in script
            .begun()
            .get(index)
            .iter()
            .flat_map(|entry| entry.answers.iter().rev())
        {
            let (mark, style) = if answer.is_some() {
                ("✓", palette.good)
            } else {
                ("✗", palette.bad)
            };
            canvas.left(row.take_right(2), mark, style);
        }
        canvas.left(row, text, *style);
    }
}
