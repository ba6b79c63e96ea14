//! A log that holds one figure's value for each game, such as a spreadsheet of `game,lands`.

use csv_core::ReaderBuilder;
use itertools::Itertools;

use crate::audit::Histogram;
use crate::cards::spelling;
use crate::text::{Message, cells_of, first_few, half_width, message, quotable};

const DELIMITERS: [char; 3] = ['\t', ';', ','];
const LEAST_STEPS_OF_A_COUNTER: f64 = 0.75;

/// A line's number and its cells.
type Row = (usize, Vec<String>);

/// Adds the log's values to the histogram, and returns the title or the number of their column.
/// `field` is the title of the one to read.
pub fn read_values(
    text: &str,
    field: Option<&str>,
    histogram: &mut Histogram,
) -> Result<String, Message> {
    let mut rows = rows_of(text);
    let is_number = |cell: &String| number_in(cell).is_some();
    let has_titles = rows
        .first()
        .is_some_and(|(_, cells)| !cells.iter().any(is_number));
    let titles = if has_titles {
        rows.remove(0).1
    } else {
        Vec::new()
    };
    if let [(line, cells)] = &rows[..] {
        rows = cells
            .iter()
            .map(|cell| (*line, vec![cell.clone()]))
            .collect();
    }
    let title = |column: usize| {
        titles
            .get(column)
            .map_or((column + 1).to_string(), |title| quotable(title))
    };
    let columns = 0..rows.first().map_or(0, |(_, cells)| cells.len());
    let name = spelling(histogram.name);
    // `lands` is the title for `land` too.
    let is_named = |column: usize| {
        spelling(&title(column)).trim_end_matches('s') == name.trim_end_matches('s')
    };
    let has_named = columns.clone().any(is_named);
    let is_chosen = |&column: &usize| match field {
        Some(field) => spelling(&title(column)) == spelling(field),
        None if has_named => is_named(column),
        None => holds_values(&rows, column),
    };
    let column = match columns.clone().filter(is_chosen).collect_vec()[..] {
        [column] => column,
        _ => {
            return Err(message!(
                ValuesInNoColumn,
                columns = first_few(columns.map(title))
            ));
        }
    };
    for (line, cells) in &rows {
        let cell = cells.get(column).map_or("", String::as_str);
        if number_in(cell)
            .and_then(|value| histogram.add(value))
            .is_none()
        {
            let cause = message!(
                NoValueOfFigure,
                text = quotable(cell),
                name = quotable(histogram.name)
            );
            return Err(message!(ErrorAtLine, line, cause));
        }
    }
    Ok(title(column))
}

/// Without comments and empty rows. Where no sign parts the cells, spaces do.
fn rows_of(text: &str) -> Vec<Row> {
    let text: String = text.replace("\r\n", "\n").chars().map(half_width).collect();
    let lines = (1..).zip(text.split(['\n', '\r']));
    let is_remark =
        |line: &str| line.starts_with('#') && !line.starts_with("#,") || line.starts_with("sep=");
    let lines = lines
        .filter(|(_, line)| line.contains(char::is_alphanumeric) && !is_remark(line))
        .collect_vec();
    let first = lines.first().map_or("", |&(_, line)| line);
    let delimiter = DELIMITERS.into_iter().find(|&sign| first.contains(sign));
    let mut splitter = delimiter.map(|sign| ReaderBuilder::new().delimiter(sign as u8).build());
    let cells = |line: &str, splitter: &mut Option<_>| match splitter {
        Some(splitter) => cells_of(splitter, line, str::trim),
        None => line.split_whitespace().map(str::to_owned).collect(),
    };
    lines
        .into_iter()
        .map(|(number, line)| (number, cells(line, &mut splitter)))
        .collect()
}

/// A spreadsheet may write 3 as `3.0`.
fn number_in(cell: &str) -> Option<i64> {
    cell.strip_suffix(".0").unwrap_or(cell).parse().ok()
}

/// Whether it has numbers that go up and down. The number of a game, or its date, mostly rises.
fn holds_values(rows: &[Row], column: usize) -> bool {
    let numbers = rows
        .iter()
        .filter_map(|(_, cells)| number_in(cells.get(column)?))
        .collect_vec();
    let is_alone = rows[0].1.len() == 1;
    let steps = numbers
        .iter()
        .tuple_windows()
        .filter(|&(&a, &b)| a.abs_diff(b) == 1)
        .count();
    let is_in_order = numbers.is_sorted() && numbers.first() != numbers.last();
    // Games may be numbered afresh each day.
    let counts_games =
        is_in_order || steps as f64 > LEAST_STEPS_OF_A_COUNTER * numbers.len() as f64;
    2 * numbers.len() > rows.len() && (is_alone || !counts_games)
}
