//! The rules by which a seal's texts become its hashes and its seed.
//!
//! Published seals depend on every byte of these, so they share nothing with the code that
//! displays text, and must never change.

use sha2::{Digest, Sha256};

use crate::text::{Message, message};

const COMMITMENT_PREFIX: &str = "card-table/seal/1:";
const FINGERPRINT_PREFIX: &str = "card-table/plan/1:\n";

pub fn commitment(secret: &str) -> String {
    sha256(COMMITMENT_PREFIX, secret)
}

pub fn fingerprint(lines: &str) -> String {
    sha256(FINGERPRINT_PREFIX, lines)
}

fn sha256(prefix: &str, text: &str) -> String {
    let digest = Sha256::digest(format!("{prefix}{text}"));
    digest.iter().map(|byte| format!("{byte:02x}")).collect()
}

/// A text as it stands in the fingerprinted lines, where it is both JSON and TOML.
pub fn quoted(text: &str) -> String {
    let mut quoted = String::new();
    for c in serde_json::Value::from(text).to_string().chars() {
        let is_direction_mark = matches!(c, '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
        if c.is_control() || is_direction_mark {
            quoted += &format!("\\u{:04x}", u32::from(c));
        } else {
            quoted.push(c);
        }
    }
    quoted
}

/// A public value's letters and digits, in lower case, so that spacing and punctuation do not
/// count. Full-width ones count as ASCII, and any other is refused.
pub fn plain_value(value: &str) -> Result<String, Message> {
    let narrow = |c: char| match c {
        '！'..='～' => char::from(b'!' + (u32::from(c) - u32::from('！')) as u8),
        _ => c,
    };
    let mut plain: String = value.chars().map(narrow).collect();
    plain.retain(char::is_alphanumeric);
    if plain.is_empty() || !plain.is_ascii() {
        return Err(message!(SealValueUnusable, value));
    }
    Ok(plain.to_ascii_lowercase())
}
