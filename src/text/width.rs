//! How many cells of a terminal a text takes, and making it fit.

use unicode_segmentation::UnicodeSegmentation;
use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

/// How many cells the text takes.
pub fn width(text: &str) -> usize {
    text.width()
}

/// The text, with spaces after it up to this many cells.
pub fn pad(text: &str, cells: usize) -> String {
    text.to_owned() + &" ".repeat(cells.saturating_sub(width(text)))
}

/// As much of the text's start as fits in these cells.
pub fn first_cells(text: &str, cells: usize) -> &str {
    let ends = text
        .grapheme_indices(true)
        .map(|(start, grapheme)| start + grapheme.len());
    let fitting = ends.take_while(|&end| width(&text[..end]) <= cells);
    &text[..fitting.last().unwrap_or(0)]
}

/// The text, or as much of it as fits in these cells with an ellipsis.
pub fn shortened(text: &str, cells: usize) -> String {
    if width(text) <= cells {
        return text.to_owned();
    }
    first_cells(text, cells.saturating_sub(1)).to_owned() + "…"
}

/// The text, or as many of its words as fit in these cells with an ellipsis.
pub fn whole_words(text: &str, cells: usize) -> String {
    if width(text) <= cells {
        return text.to_owned();
    }
    // Chinese may end after any character.
    let words = text.split_inclusive(|c: char| c == ' ' || c.width() == Some(2));
    let mut kept = String::new();
    for word in words {
        if width(&kept) + width(word.trim_end()) >= cells {
            break;
        }
        kept.push_str(word);
    }
    kept.trim_end_matches([' ', ',', ':', ';', '·']).to_owned() + "…"
}

/// The parts between which a line may end. Chinese may break after any character.
pub fn unbroken_parts(text: &str) -> impl Iterator<Item = &str> {
    text.split_inclusive(|c: char| matches!(c, ' ' | '-') || c.width() == Some(2))
}

/// Whether the text goes into so many lines of so many cells with no word broken.
pub fn fits_unbroken(text: &str, cells: usize, lines: usize) -> bool {
    let has_long_word = unbroken_parts(text).any(|word| width(word.trim_end()) > cells);
    !has_long_word && wrapped(text, cells, usize::MAX).len() <= lines
}

/// The text in lines of at most so many cells. A word is broken only if it fills a line alone, and
/// the last line is shortened if there are too many.
pub fn wrapped(text: &str, cells: usize, most_lines: usize) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    let mut line = String::new();
    for word in unbroken_parts(text) {
        let is_too_long = width(word.trim_end()) > cells;
        let pieces: Vec<&str> = if is_too_long {
            word.graphemes(true).collect()
        } else {
            vec![word]
        };
        for piece in pieces {
            let has_room = width(&line) + width(piece.trim_end()) <= cells;
            if !has_room && !line.is_empty() && lines.len() + 1 < most_lines {
                lines.push(std::mem::take(&mut line).trim_end().to_owned());
            }
            line += piece;
        }
    }
    lines.push(shortened(line.trim_end(), cells));
    lines
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_is_wrapped_between_words_where_it_can_be() {
        assert_eq!(wrapped("Bear Cub of Oz", 6, 4), ["Bear", "Cub of", "Oz"]);
        assert_eq!(wrapped("Mountain", 5, 4), ["Mount", "ain"]);
        assert_eq!(wrapped("灰棕熊幼崽", 5, 2), ["灰棕", "熊幼…"]);
    }

    #[test]
    fn no_word_or_number_is_cut() {
        assert_eq!(
            whole_words("Guandan: two decks, 27 each", 21),
            "Guandan: two decks…"
        );
        assert_eq!(whole_words("每人 27 张牌", 7), "每人…");
        assert_eq!(whole_words("27 each", 7), "27 each");
    }

    #[test]
    fn padding_counts_cells() {
        assert_eq!(pad("地主", 6), "地主  ");
    }
}
