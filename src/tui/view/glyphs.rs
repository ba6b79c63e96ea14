//! A pass over a finished frame that swaps in what this terminal can draw.
//!
//! Widgets write Unicode, take every suit to be one cell wide, and leave a blank after each.

use std::num::NonZeroU16;

use ratatui::buffer::{Buffer, Cell, CellDiffOption};
use ratatui::style::{Color, Modifier};
use unicode_width::UnicodeWidthStr;

use crate::cards::Suit;
use crate::render::{Charset, DisplayOptions};
use crate::text::is_unprintable;

const TWO_CELLS: NonZeroU16 = NonZeroU16::MIN.saturating_add(1);

/// `ground` is the screen's background.
pub fn fit(buffer: &mut Buffer, display: DisplayOptions, ground: Color) {
    let width = usize::from(buffer.area.width).max(1);
    for row in buffer.content.chunks_mut(width) {
        let mut x = 0;
        while x < row.len() {
            // A card in flight can uncover the cell that a wide character had hidden.
            if row[x].bg == Color::Reset {
                row[x].bg = ground;
            }
            x += fit_cell(&mut row[x..], display);
        }
        if display.has_half_blocks() {
            tag_neighbours_of_blocks(row);
        }
    }
}

/// Fits the first of the cells, and returns how many of them it takes.
fn fit_cell(cells: &mut [Cell], display: DisplayOptions) -> usize {
    let Some((cell, rest)) = cells.split_first_mut() else {
        return 1;
    };
    if cell.symbol().len() == 1 {
        return 1;
    }
    let first = cell.symbol().chars().next().unwrap_or(' ');
    let was_wide = cell.symbol().width() > 1;
    let written = match first {
        '\u{a0}' => ' ',
        _ if is_unprintable(first) => '?',
        _ => display.glyph(first),
    };
    if written != first || display.is_pure_ascii() {
        cell.set_char(written);
        if let Some(next) = rest.first_mut().filter(|next| was_wide && is_blank(next)) {
            *next = cell.clone();
        }
        return 1;
    }
    let is_widened =
        display.charset == Charset::WideSymbols && !was_wide && cell.symbol().width_cjk() > 1;
    if !was_wide && !is_widened {
        return 1;
    }
    match rest.first_mut() {
        Some(next) if is_blank(next) || (is_widened && next.symbol() == "▏") => {
            next.reset();
            if is_widened {
                cell.set_diff_option(CellDiffOption::ForcedWidth(TWO_CELLS));
            }
            2
        }
        // Half of a character cannot be shown.
        _ => {
            cell.set_char(Suit::from_char(first).map_or(' ', Suit::letter));
            1
        }
    }
}

/// Some fonts let a block spill into the next cell. Bold and dim show nothing on a blank, but make
/// that cell change along with the block on either side, so that no sliver stays behind.
fn tag_neighbours_of_blocks(row: &mut [Cell]) {
    for x in 1..row.len() {
        for (block, blank, tag) in [(x - 1, x, Modifier::BOLD), (x, x - 1, Modifier::DIM)] {
            let is_block = row[block].symbol().starts_with(|c| matches!(c, '▀'..='█'));
            if is_block && row[blank].symbol() == " " {
                row[blank].modifier.insert(tag);
            }
        }
    }
}

fn is_blank(cell: &Cell) -> bool {
    matches!(cell.symbol(), " " | "\u{a0}")
}

#[cfg(test)]
mod tests {
    use ratatui::style::Style;

    use super::*;

    fn symbols(mut buffer: Buffer, charset: Charset) -> Vec<String> {
        fit(
            &mut buffer,
            DisplayOptions {
                charset,
                ..DisplayOptions::default()
            },
            Color::Reset,
        );
        buffer
            .content
            .iter()
            .map(|cell| cell.symbol().to_owned())
            .collect()
    }

    #[test]
    fn a_half_covered_wide_character_goes() {
        let mut buffer = Buffer::with_lines(["地主"]);
        buffer.set_string(1, 0, "A", Style::new());
        assert_eq!(symbols(buffer, Charset::Unicode), [" ", "A", "主", " "]);
    }

    #[test]
    fn a_wide_suit_takes_the_blank_after_it_or_becomes_a_letter() {
        let buffer = Buffer::with_lines(["♠ ♥,─"]);
        assert_eq!(
            symbols(buffer, Charset::WideSymbols),
            ["♠", " ", "H", ",", "-"]
        );
    }
}
