//! A file's lines, whatever its encoding and line ends, in a fixed amount of memory.

use std::collections::VecDeque;
use std::io::{self, BufRead, BufReader, Cursor, Read};

use encoding_rs::{BIG5, Encoding, GB18030, UTF_16BE, UTF_16LE, WINDOWS_1252};
use encoding_rs_io::DecodeReaderBytesBuilder;

use super::ReadError;

/// The longest record or comment.
pub const MAX_LINE_BYTES: usize = 1 << 20;
/// A longer line is handed on in pieces, each cut after a closing bracket and a comma.
const PIECE_BYTES: usize = 1 << 16;
/// Text in an old Chinese encoding shows itself by one of these, which every such deal has.
const CHINESE_SIGNS: [char; 12] = [
    '黑', '红', '紅', '方', '梅', '王', '牌', '家', '局', '♠', '第', '玩',
];

#[derive(Clone, Default)]
struct Line {
    text: String,
    number: u64,
    is_cut: bool,
}

pub struct Lines {
    input: BufReader<Box<dyn Read>>,
    bytes: Vec<u8>,
    bytes_read: u64,
    present: Line,
    /// The number of the next line of the input.
    next_number: u64,
    /// The last line ended in CR, so an LF that follows belongs to it.
    after_cr: bool,
    /// Lines that are to be given again.
    held: VecDeque<Line>,
    /// The lines since the mark.
    marked: Option<Vec<Line>>,
}

impl Lines {
    pub fn new(mut input: Box<dyn Read>) -> io::Result<Self> {
        let mut start = Vec::new();
        input.by_ref().take(4).read_to_end(&mut start)?;
        let encoding = utf16(&start);
        let whole = Cursor::new(start).chain(input);
        let decoded: Box<dyn Read> = match encoding {
            Some(_) => Box::new(
                DecodeReaderBytesBuilder::new()
                    .encoding(encoding)
                    .build(whole),
            ),
            None => Box::new(whole),
        };
        Ok(Self {
            input: BufReader::with_capacity(PIECE_BYTES, decoded),
            bytes: Vec::new(),
            bytes_read: 0,
            present: Line::default(),
            next_number: 1,
            after_cr: false,
            held: VecDeque::new(),
            marked: None,
        })
    }

    pub fn line(&self) -> &str {
        &self.present.text
    }

    /// The present line's number, from 1.
    pub fn number(&self) -> u64 {
        self.present.number
    }

    /// Whether the present line is only a piece, and goes on in the next.
    pub fn is_cut(&self) -> bool {
        self.present.is_cut
    }

    pub fn bytes_read(&self) -> u64 {
        self.bytes_read
    }

    /// Makes the next [`Lines::advance`] stay on this line.
    pub fn hold(&mut self) {
        self.held.push_front(self.present.clone());
    }

    /// Keeps the lines from here on, for [`Lines::rewind`].
    pub fn mark(&mut self) {
        self.marked = Some(Vec::new());
    }

    pub fn forget_mark(&mut self) {
        self.marked = None;
    }

    /// Gives the lines since the mark again.
    pub fn rewind(&mut self) {
        self.held.extend(self.marked.take().unwrap_or_default());
    }

    /// Moves to the next line, unless the input has ended.
    pub fn advance(&mut self) -> Result<bool, ReadError> {
        if let Some(line) = self.held.pop_front() {
            self.present = line;
            return Ok(true);
        }
        self.present.number = self.next_number;
        self.present.text.clear();
        self.present.is_cut = false;
        if !self.read_bytes()? {
            return Ok(false);
        }
        self.next_number += u64::from(!self.present.is_cut);
        decode(&self.bytes, &mut self.present.text);
        if let Some(marked) = &mut self.marked {
            marked.push(self.present.clone());
        }
        Ok(true)
    }

    fn read_bytes(&mut self) -> Result<bool, ReadError> {
        let line = self.present.number;
        let mut controls = 0;
        self.bytes.clear();
        loop {
            let buffer = self.input.fill_buf()?;
            if std::mem::take(&mut self.after_cr) && buffer.first() == Some(&b'\n') {
                self.input.consume(1);
                continue;
            }
            if buffer.is_empty() {
                return Ok(!self.bytes.is_empty());
            }
            let end = memchr::memchr2(b'\n', b'\r', buffer);
            let mut part = &buffer[..end.unwrap_or(buffer.len())];
            if self.bytes.len() >= PIECE_BYTES
                && let Some(cut) = part
                    .windows(2)
                    .position(|pair| matches!(pair, b"]," | b"},"))
            {
                part = &part[..cut + 2];
                self.present.is_cut = true;
            }
            self.bytes.extend_from_slice(part);
            // No early exit, so that the compiler checks many bytes at once.
            if part
                .iter()
                .fold(false, |found, &byte| found | is_control(byte))
            {
                // A stray one is a slip, and old DOS programs end a file with one.
                controls += part.iter().filter(|&&byte| is_control(byte)).count();
                self.bytes.retain(|&byte| !is_control(byte));
                if controls > 1 && 8 * controls > self.bytes.len() {
                    return Err(ReadError::Binary { line });
                }
            }
            if self.bytes.len() > MAX_LINE_BYTES {
                return Err(ReadError::TooLong { line });
            }
            let end = end.filter(|_| !self.present.is_cut);
            self.after_cr = end.is_some_and(|end| buffer[end] == b'\r');
            let used = part.len() + usize::from(end.is_some());
            self.input.consume(used);
            self.bytes_read += used as u64;
            if end.is_some() || self.present.is_cut {
                return Ok(true);
            }
        }
    }
}

fn is_control(byte: u8) -> bool {
    const END_OF_DOS_FILE: u8 = 0x1a;
    (byte < b'\t') | (byte == END_OF_DOS_FILE)
}

fn decode(bytes: &[u8], line: &mut String) {
    let text = match str::from_utf8(bytes) {
        Ok(text) if text.is_ascii() && !text.contains('\x1b') => {
            line.push_str(text);
            return;
        }
        Ok(text) => text.into(),
        Err(_) => {
            let mut chinese = [GB18030, BIG5]
                .into_iter()
                .map(|encoding| encoding.decode_without_bom_handling(bytes));
            let found =
                chinese.find(|(text, has_errors)| !has_errors && text.contains(CHINESE_SIGNS));
            found
                .unwrap_or_else(|| WINDOWS_1252.decode_without_bom_handling(bytes))
                .0
        }
    };
    // Files joined end to end have a byte order mark in the middle too.
    for (index, part) in text
        .trim_start_matches('\u{feff}')
        .split("\x1b[")
        .enumerate()
    {
        // A log or a terminal's output may have kept its colours.
        let after_colour = part
            .trim_start_matches(|c: char| c.is_ascii_digit() || c == ';')
            .strip_prefix('m');
        line.extend(
            after_colour
                .filter(|_| index > 0)
                .unwrap_or(part)
                .chars()
                .map(plain_space),
        );
    }
}

/// By its byte order mark, or by the zero bytes that its ASCII has.
fn utf16(start: &[u8]) -> Option<&'static Encoding> {
    match start {
        [0xff, 0xfe, ..] | [1..=255, 0, 1..=255, 0] => Some(UTF_16LE),
        [0xfe, 0xff, ..] | [0, 1..=255, 0, 1..=255] => Some(UTF_16BE),
        _ => None,
    }
}

/// Web pages and input methods put other kinds of space where one is meant.
fn plain_space(c: char) -> char {
    if c.is_whitespace() && !c.is_ascii() {
        ' '
    } else {
        c
    }
}
