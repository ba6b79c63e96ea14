//! Turns a file's bytes into UTF-8.

use std::io::{self, Cursor, Read};

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::Encoding;
use encoding_rs_io::DecodeReaderBytesBuilder;

use crate::cards::ChineseScript;

/// The encoding is told from this much of the file.
const SAMPLE_BYTES: usize = 128 << 10;

/// Where the user's files are likely to come from: the script of their Chinese, or else the West.
/// A few characters may fit several encodings.
pub type Region = Option<ChineseScript>;

/// So many bytes, or fewer where the input ends.
pub fn next_bytes(input: impl Read, most: usize) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    input.take(most as u64).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// Text in UTF-8, and the encoding that it came in.
type Decoded = (Box<dyn Read>, &'static Encoding);

pub fn decoded(mut input: impl Read + 'static, region: Region) -> io::Result<Decoded> {
    let sample = next_bytes(&mut input, SAMPLE_BYTES)?;
    // The detector takes a country's domain as its hint.
    let domain = match region {
        // This favours Latin-1, as PBN prescribes.
        None => b"fr",
        Some(ChineseScript::Simplified) => b"cn",
        Some(ChineseScript::Traditional) => b"tw",
    };
    let encoding = match Encoding::for_bom(&sample) {
        Some((marked, _)) => marked,
        None => {
            let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
            detector.feed(&sample, false);
            detector.guess(Some(domain), Utf8Detection::Allow)
        }
    };
    let decoder = DecodeReaderBytesBuilder::new()
        .encoding(Some(encoding))
        .build(Cursor::new(sample).chain(input));
    Ok((Box::new(decoder), encoding))
}
