//! A file's lines, whatever its encoding and line ends, in a fixed amount of memory.

use std::collections::VecDeque;
use std::io::{self, BufRead, BufReader, Read};
use std::mem;

use encoding_rs::{Encoding, UTF_8};

use super::decode::{Region, decoded};
use crate::records::error::RecordError;
use crate::text::message;

/// The longest record or comment.
pub const MAX_LINE_BYTES: usize = 1 << 20;
/// A longer line is handed on in pieces, each cut after a closing bracket and a comma.
const PIECE_BYTES: usize = 1 << 16;
/// What a line takes beside its text, so that many empty ones fill a sample too.
const BYTES_A_LINE: usize = 16;

/// A line with fewer bytes than this for each control character is binary data.
const FEWEST_BYTES_A_CONTROL: usize = 8;

#[derive(Clone, Default)]
struct Line {
    text: String,
    number: u64,
    is_cut: bool,
}

pub struct Lines {
    input: BufReader<Box<dyn Read>>,
    /// Set once `input` goes through a decoder. None is needed as long as all is ASCII.
    encoding: Option<&'static Encoding>,
    bytes: Vec<u8>,
    region: Region,
    present: Line,
    /// The number of the next line of the input.
    next_number: u64,
    /// The last line ended in CR, so an LF that follows belongs to it.
    after_cr: bool,
    /// Lines that were read ahead, or are to be given again.
    held: VecDeque<Line>,
}

impl Lines {
    pub fn new(input: Box<dyn Read>, region: Region) -> Self {
        Self {
            input: BufReader::with_capacity(PIECE_BYTES, input),
            encoding: None,
            bytes: Vec::new(),
            region,
            present: Line::default(),
            next_number: 1,
            after_cr: false,
            held: VecDeque::new(),
        }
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

    /// The encoding, unless it is one of Unicode's, which leave no doubt.
    pub fn guessed_encoding(&self) -> Option<&'static Encoding> {
        self.encoding
            .filter(|encoding| encoding.output_encoding() != UTF_8)
    }

    /// Makes the next [`Lines::advance`] stay on this line.
    pub fn hold(&mut self) {
        self.held.push_front(self.present.clone());
    }

    /// Before the first line: reads until so many bytes wait. Returns whether the input has ended.
    pub fn read_ahead(&mut self, bytes: usize) -> Result<bool, RecordError> {
        let size = |line: &Line| line.text.len() + BYTES_A_LINE;
        let mut waiting: usize = self.held.iter().map(size).sum();
        while waiting < bytes {
            if !self.read_line()? {
                return Ok(true);
            }
            waiting += size(&self.present);
            self.held.push_back(mem::take(&mut self.present));
        }
        Ok(false)
    }

    /// The number and the trimmed text of each line that waits.
    pub fn waiting(&self) -> impl Iterator<Item = (u64, &str)> {
        self.held.iter().map(|line| (line.number, line.text.trim()))
    }

    /// Where the present line is several XML elements, makes each of them a line.
    pub fn part_xml_tags(&mut self) {
        if self.present.text.starts_with('<') && self.present.text.contains("><") {
            let text = mem::take(&mut self.present.text);
            for tag in text.rsplit("><") {
                tag.clone_into(&mut self.present.text);
                self.hold();
            }
            self.present = self.held.pop_front().unwrap_or_default();
        }
    }

    /// The lines that wait, and no more.
    pub fn preview(&self) -> Self {
        let mut preview = Self::new(Box::new(io::empty()), self.region);
        preview.held.clone_from(&self.held);
        preview
    }

    /// Moves to the next line, unless the input has ended.
    pub fn advance(&mut self) -> Result<bool, RecordError> {
        if let Some(line) = self.held.pop_front() {
            self.present = line;
            return Ok(true);
        }
        self.read_line()
    }

    fn read_line(&mut self) -> Result<bool, RecordError> {
        self.present.number = self.next_number;
        self.present.text.clear();
        self.present.is_cut = false;
        if !self.read_bytes()? {
            return Ok(false);
        }
        self.next_number += u64::from(!self.present.is_cut);
        push_plain(&self.bytes, &mut self.present.text);
        Ok(true)
    }

    fn refill(&mut self) -> io::Result<()> {
        if !self.input.fill_buf()?.is_ascii() && self.encoding.is_none() {
            let nothing: Box<dyn Read> = Box::new(io::empty());
            let rest = mem::replace(&mut self.input, BufReader::new(nothing));
            let (text, encoding) = decoded(rest, self.region)?;
            self.input = BufReader::with_capacity(PIECE_BYTES, text);
            self.encoding = Some(encoding);
            self.input.fill_buf()?;
        }
        Ok(())
    }

    fn read_bytes(&mut self) -> Result<bool, RecordError> {
        let line = self.present.number;
        let mut controls = 0;
        self.bytes.clear();
        loop {
            if self.input.buffer().is_empty() {
                self.refill().map_err(RecordError::of_io)?;
            }
            let buffer = self.input.buffer();
            if mem::take(&mut self.after_cr) && buffer.first() == Some(&b'\n') {
                self.input.consume(1);
                continue;
            }
            if buffer.is_empty() {
                return Ok(!self.bytes.is_empty());
            }
            let end = memchr::memchr2(b'\n', b'\r', buffer);
            let mut part = &buffer[..end.unwrap_or(buffer.len())];
            let ends_item = |pair: &[u8]| matches!(pair, b"]," | b"},");
            if self.bytes.len() >= PIECE_BYTES
                && let Some(cut) = part.windows(2).position(ends_item)
            {
                part = &part[..cut + 2];
                self.present.is_cut = true;
            }
            self.bytes.extend_from_slice(part);
            // No early exit, so that the compiler checks many bytes at once.
            if part.iter().fold(false, |any, &byte| any | is_control(byte)) {
                // A few are dropped: old DOS programs end a file with one. Many mean binary data.
                controls += part.iter().filter(|&&byte| is_control(byte)).count();
                self.bytes.retain(|&byte| !is_control(byte));
                if controls > 1 && FEWEST_BYTES_A_CONTROL * controls > self.bytes.len() {
                    return Err(RecordError::unreadable(message!(BinaryData, line)).at(line));
                }
            }
            RecordError::check_length(self.bytes.len(), MAX_LINE_BYTES, line)?;
            let end = end.filter(|_| !self.present.is_cut);
            self.after_cr = end.is_some_and(|end| buffer[end] == b'\r');
            let used = part.len() + usize::from(end.is_some());
            self.input.consume(used);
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

/// Appends a line's text, without colour codes and odd spaces.
fn push_plain(bytes: &[u8], line: &mut String) {
    if let Ok(text) = str::from_utf8(bytes)
        && text.is_ascii()
        && !text.contains('\x1b')
    {
        line.push_str(text);
        return;
    }
    let text = String::from_utf8_lossy(bytes);
    // Files joined end to end have a byte order mark in the middle too.
    let mut parts = text.trim_start_matches('\u{feff}').split("\x1b[");
    // Web pages and input methods put other kinds of space where one is meant.
    let is_odd_space = |c: char| c.is_whitespace() && !c.is_ascii();
    *line += &parts.next().unwrap_or_default().replace(is_odd_space, " ");
    // A log or a terminal's output may have kept its colours.
    for part in parts {
        let after_numbers = part.trim_start_matches(|c: char| c.is_ascii_digit() || c == ';');
        let rest = after_numbers.strip_prefix('m').unwrap_or(part);
        *line += &rest.replace(is_odd_space, " ");
    }
}
