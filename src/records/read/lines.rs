//! A file's lines, whatever its encoding and line ends, in a fixed amount of memory.

use std::io::{self, BufRead, BufReader, Cursor, Read};

use encoding_rs::{Encoding, UTF_16BE, UTF_16LE, WINDOWS_1252};
use encoding_rs_io::DecodeReaderBytesBuilder;

use super::ReadError;

/// The longest line or comment.
pub const MAX_LINE_BYTES: usize = 1 << 20;

pub struct Lines {
    input: BufReader<Box<dyn Read>>,
    bytes: Vec<u8>,
    line: String,
    number: u64,
    /// The last line ended in CR, so an LF that follows belongs to it.
    after_cr: bool,
    /// The present line is to be given again.
    is_held: bool,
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
        let input = BufReader::with_capacity(1 << 16, decoded);
        Ok(Self {
            input,
            bytes: Vec::new(),
            line: String::new(),
            number: 0,
            after_cr: false,
            is_held: false,
        })
    }

    pub fn line(&self) -> &str {
        &self.line
    }

    /// The present line's number, from 1.
    pub fn number(&self) -> u64 {
        self.number
    }

    /// Makes the next [`Lines::advance`] stay on this line.
    pub fn hold(&mut self) {
        self.is_held = true;
    }

    /// As [`Lines::hold`], with the line before put back in front of it.
    pub fn hold_after(&mut self, before: &str) {
        self.line.insert_str(0, before);
        self.hold();
    }

    /// Moves to the next line, unless the input has ended.
    pub fn advance(&mut self) -> Result<bool, ReadError> {
        if std::mem::take(&mut self.is_held) {
            return Ok(true);
        }
        self.number += 1;
        self.line.clear();
        if !self.read_bytes()? {
            return Ok(false);
        }
        match str::from_utf8(&self.bytes) {
            Ok(text) if text.is_ascii() => self.line.push_str(text),
            // Files joined end to end have a byte order mark in the middle too.
            Ok(text) => self
                .line
                .extend(text.trim_start_matches('\u{feff}').chars().map(plain_space)),
            Err(_) => self.line.extend(
                WINDOWS_1252
                    .decode_without_bom_handling(&self.bytes)
                    .0
                    .chars()
                    .map(plain_space),
            ),
        }
        // Old DOS programs end a file with this.
        self.line.truncate(self.line.trim_end_matches('\x1a').len());
        Ok(true)
    }

    fn read_bytes(&mut self) -> Result<bool, ReadError> {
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
            let part = &buffer[..end.unwrap_or(buffer.len())];
            // No early exit, so that the compiler checks many bytes at once.
            if part.iter().fold(false, |found, &byte| found | (byte < 8)) {
                return Err(ReadError::Binary { line: self.number });
            }
            if self.bytes.len() + part.len() > MAX_LINE_BYTES {
                return Err(ReadError::TooLong { line: self.number });
            }
            self.bytes.extend_from_slice(part);
            self.after_cr = end.is_some_and(|end| buffer[end] == b'\r');
            let used = part.len() + usize::from(end.is_some());
            self.input.consume(used);
            if end.is_some() {
                return Ok(true);
            }
        }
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
