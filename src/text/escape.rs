//! Keeping users' text from steering a terminal or a spreadsheet.

/// A spreadsheet takes a cell that starts with one of these as a formula.
pub const FORMULA_STARTS: [char; 8] = ['=', '+', '-', '@', '＝', '＋', '－', '＠'];

/// The text between a pair of quotation marks, or else all of it.
pub fn without_quotes(text: &str) -> &str {
    let inner = text
        .strip_prefix('"')
        .and_then(|rest| rest.strip_suffix('"'));
    inner.unwrap_or(text)
}

/// Whether this mark can turn the text round it the other way, or break its line.
pub fn is_direction_mark(c: char) -> bool {
    matches!(c, '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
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
    c.is_control() || is_direction_mark(c)
}

/// A user's text with whatever could steer a terminal spelled out.
pub fn printable(text: &str) -> String {
    spelled_out(text, is_unprintable)
}

/// The text, with an escape in place of each character that is unsafe.
pub fn spelled_out(text: &str, is_unsafe: impl Fn(char) -> bool) -> String {
    let mut safe = String::with_capacity(text.len());
    for c in text.chars() {
        if is_unsafe(c) {
            safe.extend(c.escape_default())
        } else {
            safe.push(c)
        }
    }
    safe
}

/// The start of a user's text, which a message can quote however long it is.
pub fn quotable(text: &str) -> String {
    const MOST_CHARS: usize = 80;
    match text.char_indices().nth(MOST_CHARS) {
        Some((end, _)) => printable(&text[..end]) + "…",
        None => printable(text),
    }
}

#[cfg(all(test, feature = "cli"))]
mod tests {
    use super::*;

    #[test]
    fn control_sequences_are_spelled_out_and_chinese_is_kept() {
        assert_eq!(printable("发\x1b[2J\u{9b}\n"), "发\\u{1b}[2J\\u{9b}\\n");
    }
}
