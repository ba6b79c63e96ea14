//! Rows of cells, lined up in columns or as Markdown.

use itertools::Itertools;

use crate::text::width;

const GAP: usize = 2;
/// A line to write an answer on.
pub const BLANK: &str = "________";

/// Lines the cells up in columns, and ends every row with a line feed.
pub fn grid(rows: &[Vec<String>]) -> String {
    let columns = rows.iter().map(Vec::len).max().unwrap_or(0);
    let widest = |column| {
        let in_column = rows.iter().filter_map(|row| row.get(column));
        in_column.map(|cell: &String| visible_width(cell)).max()
    };
    let widths: Vec<usize> = (0..columns).filter_map(widest).collect();
    let mut text = String::new();
    for row in rows {
        for (cell, width) in row.iter().zip(&widths) {
            text.push_str(cell);
            text.extend(std::iter::repeat_n(' ', width + GAP - visible_width(cell)));
        }
        text.truncate(text.trim_end_matches(' ').len());
        text.push('\n');
    }
    text
}

/// The first row has the titles.
pub fn markdown_table(rows: &[Vec<String>]) -> String {
    let line = |cells: &Vec<String>| format!("| {} |\n", markdown_joined(cells, " | "));
    let rule = "---|".repeat(rows[0].len());
    let body: String = rows[1..].iter().map(line).collect();
    format!("{}|{rule}\n{body}", line(&rows[0]))
}

pub fn markdown_joined(texts: &[String], separator: &str) -> String {
    texts.iter().map(|text| markdown_text(text)).join(separator)
}

/// Keeps a user's text from ending a cell, or from becoming a link, a tag or emphasis.
pub fn markdown_text(text: &str) -> String {
    if text == BLANK {
        return text.to_owned();
    }
    let mut safe = String::new();
    for c in text.chars() {
        match c {
            '<' => safe += "&lt;",
            '>' => safe += "&gt;",
            '&' => safe += "&amp;",
            '\\' | '|' | '`' | '*' | '_' | '[' | ']' | '~' | '#' | '$' => safe.extend(['\\', c]),
            _ => safe.push(c),
        }
    }
    safe
}

/// The width of a text that may hold colour codes.
fn visible_width(text: &str) -> usize {
    let mut parts = text.split('\x1b');
    let first = parts.next().map_or(0, width);
    let after_codes = parts.filter_map(|part| part.split_once('m'));
    first + after_codes.map(|(_, seen)| width(seen)).sum::<usize>()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn columns_line_up_whatever_the_script_or_colour() {
        let rows =
            [["地主", "a"], ["\x1b[31mA♥\x1b[39m", "b"]].map(|row| row.map(String::from).to_vec());
        assert_eq!(grid(&rows), "地主  a\n\x1b[31mA♥\x1b[39m    b\n");
    }
}
