//! A log that holds one figure's value for each game, such as a spreadsheet of `game,lands`.

use itertools::Itertools;

use crate::audit::Histogram;
use crate::cards::spelling;
use crate::text::{Message, cells_of, first_few, half_width, message, quotable, splitter_for};

const DELIMITERS: [char; 3] = ['\t', ';', ','];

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
    let is_title = |cell: &String| number_in(cell).is_none();
    let mut titles = Vec::new();
    match &rows[..] {
        [(_, cells), ..] if cells.iter().all(is_title) => titles = rows.remove(0).1,
        [(line, cells)] => {
            let as_row = |cell: &String| (*line, vec![cell.clone()]);
            rows = cells.iter().map(as_row).collect();
        }
        _ => {}
    }
    let columns = 0..rows.first().map_or(0, |(_, cells)| cells.len());
    titles.extend((titles.len()..columns.end).map(|column| (column + 1).to_string()));
    // `lands` is the title for `land` too.
    let stem = |name: &str| spelling(name).trim_end_matches('s').to_owned();
    let wanted = stem(field.unwrap_or(histogram.name));
    let first_column = rows.iter().map(|(_, cells)| number_in(cells.first()?));
    let counts_games = first_column.is_sorted_by(|one, next| one < next);
    let column = match titles.iter().position(|title| stem(title) == wanted) {
        Some(column) => column,
        None if field.is_none() && columns.len() == 1 => 0,
        None if field.is_none() && columns.len() == 2 && counts_games => 1,
        None => {
            let columns = first_few(titles.iter().map(|title| quotable(title)));
            return Err(message!(ValuesInNoColumn, columns));
        }
    };
    for (line, cells) in &rows {
        let cell = cells.get(column).map_or("", String::as_str);
        let added = number_in(cell).and_then(|value| histogram.add(value));
        let text = quotable(cell);
        let name = quotable(histogram.name);
        let cause = message!(NoValueOfFigure, text, name);
        added.ok_or_else(|| message!(ErrorAtLine, line, cause))?;
    }
    Ok(quotable(&titles[column]))
}

/// Without comments and empty rows. Where no sign parts the cells, spaces do.
fn rows_of(text: &str) -> Vec<Row> {
    let text: String = text.replace("\r\n", "\n").chars().map(half_width).collect();
    let lines = (1..).zip(text.split(['\n', '\r']));
    let is_remark =
        |line: &str| line.starts_with('#') && !line.starts_with("#,") || line.starts_with("sep=");
    let is_row = |line: &str| line.contains(char::is_alphanumeric) && !is_remark(line);
    let lines = lines.filter(|(_, line)| is_row(line)).collect_vec();
    let first = lines.first().map_or("", |&(_, line)| line);
    let delimiter = DELIMITERS.into_iter().find(|&sign| first.contains(sign));
    let mut splitter = delimiter.map(splitter_for);
    let row = |(number, line): (usize, &str)| match &mut splitter {
        Some(splitter) => (number, cells_of(splitter, line, str::trim)),
        None => (number, line.split_whitespace().map(str::to_owned).collect()),
    };
    lines.into_iter().map(row).collect()
}

/// A spreadsheet may write 3 as `3.0` or `3,0`.
fn number_in(cell: &str) -> Option<i64> {
    let whole = cell.strip_suffix(".0").or(cell.strip_suffix(",0"));
    whole.unwrap_or(cell).parse().ok()
}
