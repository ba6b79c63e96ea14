//! Making text fit for a terminal: its width, and what must not reach one.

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

/// The ASCII character of which this is the full-width form, or else itself.
pub fn half_width(c: char) -> char {
    const OFFSET: u32 = '！' as u32 - '!' as u32;
    match c {
        '！'..='～' => char::from_u32(u32::from(c) - OFFSET).unwrap_or(c),
        _ => c,
    }
}

/// Controls, line separators, and the marks that reverse the text around them.
pub fn is_unprintable(c: char) -> bool {
    c.is_control() || crate::records::is_direction_mark(c)
}

/// A user's text with whatever could steer a terminal spelled out.
pub fn printable(text: &str) -> String {
    let mut safe = String::with_capacity(text.len());
    for c in text.chars() {
        if is_unprintable(c) {
            safe.extend(c.escape_default())
        } else {
            safe.push(c)
        }
    }
    safe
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
    fn control_sequences_are_spelled_out_and_chinese_is_kept() {
        assert_eq!(printable("发\x1b[2J\u{9b}\n"), "发\\u{1b}[2J\\u{9b}\\n");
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
