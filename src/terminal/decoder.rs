//! Cuts a terminal's bytes into sequences, and gives up on those that never end.
//!
//! crossterm's own reader waits for ever for the end of a sequence, and swallows every key
//! meanwhile. A test beside this file shows it.

use std::time::{Duration, Instant};

use ratatui::layout::Position;
use terminput::{Event, KeyCode, KeyEvent};

use super::wakeup::Wakeup;
use crate::render::Encoding;
use crate::tui::keys::SHIFT_TAB;

const ESC: u8 = 0x1b;
const BEL: u8 = 0x07;
const PASTE_START: &[u8] = b"\x1b[200~";
const PASTE_END: &[u8] = b"\x1b[201~";
/// After ESC, each of these opens a control string, in which a terminal answers a question.
const STRING_OPENERS: &[u8] = b"]P_^X";
/// Every answer begins with one of these. Anything else shows that the opener was a key.
const ANSWER_STARTS: &[u8] = b"0123456789lL>!$+=G";
/// After ESC, this ends a control string.
const STRING_CLOSER: u8 = b'\\';
/// The oldest form of mouse report: `ESC [ M` and three raw bytes.
const OLD_MOUSE_BYTES: usize = 6;

/// How long the rest of a sequence may lag before its start counts as the Esc key.
const ESCAPE_PATIENCE: Duration = Duration::from_millis(100);
const SEQUENCE_PATIENCE: Duration = Duration::from_millis(250);
/// For a paste or a control string.
const LONG_PATIENCE: Duration = Duration::from_millis(1500);
/// No key sends this much at once, so it shows that a paste is still arriving.
const BULK_BYTES: usize = 16;

pub struct Decoder {
    encoding: Encoding,
    /// The start of a sequence.
    pending: Vec<u8>,
    pending_since: Instant,
    wakeups: Vec<Wakeup>,
}

impl Decoder {
    pub fn new(encoding: Encoding) -> Self {
        Self {
            encoding,
            pending: Vec::new(),
            pending_since: Instant::now(),
            wakeups: Vec::new(),
        }
    }

    /// When an unfinished sequence is given up, if there is one.
    pub fn deadline(&self) -> Option<Instant> {
        let patience = match self.pending[..] {
            [] => return None,
            [ESC] => ESCAPE_PATIENCE,
            [_, _, _, ..] if self.is_in_paste() || self.is_in_string() => LONG_PATIENCE,
            _ => SEQUENCE_PATIENCE,
        };
        Some(self.pending_since + patience)
    }

    /// Takes the bytes that have come by `now`, which may be none.
    pub fn feed(&mut self, bytes: &[u8], now: Instant) -> Vec<Wakeup> {
        let is_overdue = self.deadline().is_some_and(|deadline| deadline <= now);
        if self.is_in_paste() && bytes.len() >= BULK_BYTES {
            self.pending_since = now;
        } else if is_overdue {
            self.give_up();
        }
        for &byte in bytes {
            if self.pending.is_empty() || byte == ESC && !self.is_in_paste() {
                self.pending_since = now;
            }
            self.push(byte);
        }
        std::mem::take(&mut self.wakeups)
    }

    fn is_in_paste(&self) -> bool {
        self.pending.starts_with(PASTE_START)
    }

    fn is_in_string(&self) -> bool {
        matches!(&self.pending[..], [ESC, opener, ..] if STRING_OPENERS.contains(opener))
    }

    /// A control string is no key, so all of it is dropped.
    fn push_in_string(&mut self, byte: u8) {
        let is_after_esc = self.pending.ends_with(&[ESC]);
        let is_first = matches!(self.pending[..], [_, _]);
        let belongs = if is_first {
            ANSWER_STARTS.contains(&byte)
        } else {
            byte == ESC || byte >= b' '
        };
        match byte {
            BEL => self.pending.clear(),
            STRING_CLOSER if is_after_esc => self.pending.clear(),
            _ if is_after_esc => {
                self.pending.clear();
                self.push(ESC);
                self.push(byte);
            }
            _ if belongs => self.pending.push(byte),
            _ => {
                self.give_up();
                self.push(byte);
            }
        }
    }

    fn push(&mut self, byte: u8) {
        if self.is_in_string() {
            return self.push_in_string(byte);
        }
        if self.pending == [ESC] && byte == b'\t' {
            // This is Shift-Tab on the Linux console.
            self.pending.clear();
            self.send_key(SHIFT_TAB);
            return;
        }
        let continues = match self.pending[..] {
            [] => true,
            [ESC] => matches!(byte, b'[' | b'O') || STRING_OPENERS.contains(&byte),
            _ => self.is_in_paste() || byte >= b' ',
        };
        if !continues {
            self.give_up();
        }
        self.pending.push(byte);
        if self.is_whole() {
            let sequence = std::mem::take(&mut self.pending);
            self.wakeups.extend(self.decode(&sequence));
        }
    }

    fn is_whole(&self) -> bool {
        match self.pending[..] {
            _ if self.is_in_paste() => self.pending.ends_with(PASTE_END),
            [] | [ESC] | [ESC, _] | [ESC, b'[', b'['] => false,
            [ESC, b'[', b'M', ..] => self.pending.len() == OLD_MOUSE_BYTES,
            [ESC, b'[', .., last] => last >= b'@',
            [ESC, ..] => true,
            [first, ..] if self.encoding == Encoding::Utf8 || first.is_ascii() => {
                self.pending.len() >= first.leading_ones() as usize
            }
            // GBK and Big5 take two bytes for all else.
            _ => self.pending.len() == 2 || self.encoding == Encoding::Ascii,
        }
    }

    fn give_up(&mut self) {
        match self.pending[..] {
            [ESC] => self.send_key(KeyCode::Esc.into()),
            // No string came, so these were two keys.
            [ESC, opener] if self.is_in_string() => {
                self.send_key(KeyCode::Esc.into());
                self.send_key(KeyCode::Char(opener.into()).into());
            }
            _ => {}
        }
        self.pending.clear();
    }

    fn send_key(&mut self, key: KeyEvent) {
        self.wakeups.push(Wakeup::Input(Event::Key(key)));
    }

    fn decode(&self, sequence: &[u8]) -> Option<Wakeup> {
        let encoding = self.encoding.standard();
        let (text, _) = encoding.decode_without_bom_handling(sequence);
        if let Some(place) = cursor_report(&text) {
            return Some(Wakeup::CursorAt(place));
        }
        let is_old_mouse = sequence.starts_with(b"\x1b[M");
        let bytes = if is_old_mouse {
            sequence
        } else {
            text.as_bytes()
        };
        if has_mouse_cell_zero(bytes) {
            return None;
        }
        let event = Event::parse_from(bytes).ok()??;
        Some(Wakeup::Input(event))
    }
}

/// Reads `ESC [ row ; column R`, which counts from 1.
fn cursor_report(text: &str) -> Option<Position> {
    let numbers = text.strip_prefix("\x1b[")?.strip_suffix('R')?;
    let (row, column) = numbers.split_once(';')?;
    let from_zero = |number: &str| number.parse::<u16>().ok()?.checked_sub(1);
    Some(Position::new(from_zero(column)?, from_zero(row)?))
}

/// Cells count from 1, and the parser overflows on a report of cell 0.
fn has_mouse_cell_zero(sequence: &[u8]) -> bool {
    match sequence {
        [ESC, b'[', b'M', _, cells @ ..] => cells.contains(&b' '),
        [ESC, b'[', numbers @ .., b'M' | b'm'] => {
            let mut cells = numbers.split(|&byte| byte == b';').skip(1);
            cells.any(|cell| cell.iter().all(|&digit| digit == b'0'))
        }
        _ => false,
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    /// What comes of these pieces, each arriving this many milliseconds after the one before.
    fn events(encoding: Encoding, pieces: &[&[u8]], pause: u64) -> Vec<Event> {
        let mut decoder = Decoder::new(encoding);
        let mut now = Instant::now();
        let mut events = Vec::new();
        for piece in pieces {
            for wakeup in decoder.feed(piece, now) {
                if let Wakeup::Input(event) = wakeup {
                    events.push(event);
                }
            }
            now += Duration::from_millis(pause);
        }
        events
    }

    fn key(code: KeyCode) -> Event {
        Event::Key(code.into())
    }

    #[test]
    fn an_unfinished_sequence_is_dropped_in_time() {
        let starts: [&[u8]; 5] = [b"\x1b[", b"\x1bO", b"\x1b[<0;12", b"\x1b[M!", b"\xe5"];
        for start in starts {
            let found = events(Encoding::Utf8, &[start, b"q"], 400);
            assert_eq!(found, [key(KeyCode::Char('q'))], "{start:?}");
        }
    }

    #[test]
    fn keys_do_not_keep_an_endless_paste_alive() {
        let pieces: [&[u8]; 5] = [b"\x1b[200~text", b"a", b"b", b"c", b"q"];
        assert_eq!(
            events(Encoding::Utf8, &pieces, 400),
            [key(KeyCode::Char('q'))]
        );
    }

    #[test]
    fn esc_takes_no_key_with_it_and_a_split_sequence_is_joined() {
        let found = events(Encoding::Utf8, &[b"\x1b]\x1b\t\x1b", b"[C"], 5);
        let keys = [
            key(KeyCode::Esc),
            key(KeyCode::Char(']')),
            Event::Key(SHIFT_TAB),
            key(KeyCode::Right),
        ];
        assert_eq!(found, keys);
    }

    #[test]
    fn a_terminals_answer_is_no_key_wherever_it_is_split() {
        let answers: [&[u8]; 9] = [
            b"\x1b]11;rgb:1c1c/1717/1313\x1b\\",
            b"\x1b]10;rgb:ffff/ffff/ffff\x07",
            b"\x1b]lreshuffle\x1b\\",
            b"\x1bP>|XTerm(379)\x1b\\",
            b"\x1b_Gi=1;OK\x1b\\",
            b"\x1b[?62;22c",
            b"\x1b[>41;379;0c",
            b"\x1b[?2026;2$y",
            b"\x1b[8;24;80t",
        ];
        for answer in answers {
            for split in 0..answer.len() {
                let (start, rest) = answer.split_at(split);
                let found = events(Encoding::Utf8, &[start, rest, b"q"], 40);
                assert_eq!(found, [key(KeyCode::Char('q'))], "{answer:?} at {split}");
            }
        }
    }

    #[test]
    fn a_slow_link_loses_no_arrow_and_no_click() {
        for sequence in [&b"\x1b[C"[..], b"\x1bOA", b"\x1b[<0;12;5M"] {
            let whole = events(Encoding::Utf8, &[sequence], 0);
            let (esc, rest) = sequence.split_at(1);
            assert_eq!(whole.len(), 1);
            assert_eq!(events(Encoding::Utf8, &[esc, rest], 80), whole);
        }
    }

    #[test]
    fn esc_and_a_bracket_are_keys_and_no_string_lasts_for_ever() {
        let found = events(Encoding::Utf8, &[b"\x1b", b"]", b"]", b"q"], 60);
        let keys = [
            KeyCode::Esc,
            KeyCode::Char(']'),
            KeyCode::Char(']'),
            KeyCode::Char('q'),
        ];
        assert_eq!(found, keys.map(key));
        let pieces: [&[u8]; 5] = [b"\x1b]11;", b"r", b"g", b"b", b"q"];
        assert_eq!(
            events(Encoding::Utf8, &pieces, 400),
            [key(KeyCode::Char('q'))]
        );
    }

    #[test]
    fn typing_follows_the_locale() {
        assert_eq!(
            events(Encoding::Big5, &[b"\xb5\x50"], 0),
            [key(KeyCode::Char('牌'))]
        );
        let paste = events(Encoding::Gbk, &[b"\x1b[200~\xc5\xc6\x1b[201~"], 0);
        assert_eq!(paste, [Event::Paste("牌".to_owned())]);
    }

    proptest! {
        #![proptest_config(crate::seeded_cases(2000))]

        #[test]
        fn q_arrives_after_any_junk(junk in "(\x1b\\[?[<M?]?[0-9;: ]{0,7}[ -~]?|\x1b\\[200~|.){0,6}") {
            let found = events(Encoding::Utf8, &[junk.as_bytes(), b"q"], 2000);
            prop_assert_eq!(found.last(), Some(&key(KeyCode::Char('q'))));
        }
    }
}
