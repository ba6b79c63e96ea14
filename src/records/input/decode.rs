//! Turns a file's bytes into UTF-8.

use std::io::{self, Cursor, Read};

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{BIG5, Encoding, GBK, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};
use encoding_rs_io::DecodeReaderBytesBuilder;

/// The encoding is told from this much of the file.
const SAMPLE_BYTES: usize = 128 << 10;

/// Deals that are written in Chinese have some of these.
const WORDS_OF_DEALS: [char; 11] = [
    '黑', '红', '紅', '方', '梅', '王', '牌', '家', '局', '第', '玩',
];

/// In any other encoding, far more than one in so many bytes beyond ASCII is no UTF-8.
const FEWEST_BYTES_A_STRAY: usize = 16;

/// So many bytes, or fewer where the input ends.
pub fn next_bytes(input: impl Read, most: usize) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    input.take(most as u64).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// Whether these bytes leave the encoding open, being the same text in all but UTF-16.
pub fn is_plain_ascii(bytes: &[u8]) -> bool {
    bytes.is_ascii() && memchr::memchr(0, bytes).is_none()
}

/// A byte order mark wins over what the bytes look like.
pub fn decoded(mut input: impl Read + 'static) -> io::Result<Box<dyn Read>> {
    let sample = next_bytes(&mut input, SAMPLE_BYTES)?;
    let decoder = DecodeReaderBytesBuilder::new()
        .encoding(Some(encoding_of(&sample)))
        .bom_override(true)
        .build(Cursor::new(sample).chain(input));
    Ok(Box::new(decoder))
}

fn encoding_of(sample: &[u8]) -> &'static Encoding {
    match sample {
        // The detector leaves UTF-16 out, and `iconv` writes it with no mark.
        [1..=255, 0, 1..=255, 0, ..] => UTF_16LE,
        [0, 1..=255, 0, 1..=255, ..] => UTF_16BE,
        // It rules UTF-8 out for one stray byte, as in a log that was cut inside a character.
        _ if is_nearly_all_utf8(sample) => UTF_8,
        // A file of deals has so few different words that it is often taken for Korean or Russian.
        _ => by_words_of_deals(sample).unwrap_or_else(|| detected(sample)),
    }
}

/// The detector's guess, among the encodings that we read. PBN prescribes the last.
fn detected(sample: &[u8]) -> &'static Encoding {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(sample, false);
    let guess = detector.guess(None, Utf8Detection::Allow);
    if [UTF_8, GBK, BIG5].contains(&guess) {
        guess
    } else {
        WINDOWS_1252
    }
}

fn by_words_of_deals(sample: &[u8]) -> Option<&'static Encoding> {
    let words =
        |encoding: &'static Encoding| encoding.decode(sample).0.matches(WORDS_OF_DEALS).count();
    let best = [BIG5, GBK]
        .into_iter()
        .max_by_key(|&encoding| words(encoding));
    best.filter(|&encoding| words(encoding) > 0)
}

fn is_nearly_all_utf8(sample: &[u8]) -> bool {
    let non_ascii = sample.iter().filter(|byte| !byte.is_ascii()).count();
    let stray: usize = sample
        .utf8_chunks()
        .map(|chunk| chunk.invalid().len())
        .sum();
    stray * FEWEST_BYTES_A_STRAY < non_ascii
}
