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

/// The text, or as much of it as fits in these cells with an ellipsis.
pub fn shortened(text: &str, cells: usize) -> String {
    if width(text) <= cells {
        return text.to_owned();
    }
    let mut kept = String::new();
    for grapheme in text.graphemes(true) {
        if width(&kept) + width(grapheme) >= cells {
            break;
        }
        kept.push_str(grapheme);
    }
    kept + "…"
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

#[cfg(test)]
mod tests {
    use super::*;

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
