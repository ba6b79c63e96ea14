//! Turns a file's bytes into UTF-8.

use std::io::{self, Cursor, Read};

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::Encoding;
use encoding_rs_io::DecodeReaderBytesBuilder;

/// The encoding is told from this much of the file.
const SAMPLE_BYTES: usize = 128 << 10;
/// The detector takes a country's domain as its hint. This one favours Latin-1, as PBN prescribes.
const WESTERN_DOMAIN: &[u8] = b"fr";

/// So many bytes, or fewer where the input ends.
pub fn next_bytes(input: impl Read, most: usize) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    input.take(most as u64).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// Also returns the encoding that the input is read in.
pub fn decoded(mut input: impl Read + 'static) -> io::Result<(Box<dyn Read>, &'static Encoding)> {
    let sample = next_bytes(&mut input, SAMPLE_BYTES)?;
    let encoding = match Encoding::for_bom(&sample) {
        Some((marked, _)) => marked,
        None => {
            let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
            detector.feed(&sample, false);
            detector.guess(Some(WESTERN_DOMAIN), Utf8Detection::Allow)
        }
    };
    let decoder = DecodeReaderBytesBuilder::new()
        .encoding(Some(encoding))
        .build(Cursor::new(sample).chain(input));
    Ok((Box::new(decoder), encoding))
}
