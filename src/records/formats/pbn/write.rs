//! Writing PBN's strict export form.

use std::sync::Arc;

use crate::dealing::{Board, BoardName};
use crate::game::{BoardMarks, Seat, Vulnerability};
use crate::records::formats::encoder::{Encoder, FileContents, Hands, write_number};
use crate::records::formats::holdings;
use crate::records::provenance::{Date, Occasion};
use crate::text::{Message, message};

const HEADER: &str = "% PBN 2.1\r\n% EXPORT\r\n";
/// The standard's limit, with the line end.
const MAX_LINE: usize = 255;
const UNKNOWN: &str = "?";

/// Refuses a tag's value that PBN has no way to write.
fn check(tag: &str, text: &str) -> Result<(), Message> {
    let room = MAX_LINE - format!("[{tag} \"\"]\r\n").len();
    let remedy = if let Some(c) = text.chars().find(|&c| c.is_control() || c > '\u{ff}') {
        message!(PbnLatinOnly, c)
    } else if text == "#" || text.starts_with("##") {
        message!(PbnHash)
    } else if escaped(text).count() > room {
        message!(PbnTooLong, most = MAX_LINE, room)
    } else {
        return Ok(());
    };
    let what = message!(Verbatim, text = tag);
    Err(super::FORMAT.cannot_hold(what, text, remedy))
}

/// The ISO 8859-1 bytes of a value that passed [`check`].
fn escaped(text: &str) -> impl Iterator<Item = u8> {
    text.chars().flat_map(|c| {
        let backslash = matches!(c, '"' | '\\').then_some(b'\\');
        backslash.into_iter().chain([c as u8])
    })
}

struct PbnEncoder {
    /// A game, up to its board's name.
    opening: Vec<u8>,
}

pub fn new_encoder(contents: &FileContents) -> Result<Arc<dyn Encoder>, Message> {
    let Occasion { event, site, date } = &contents.provenance.occasion;
    let date = date.as_ref().map(Date::as_str);
    let mut opening = Vec::new();
    let values = [event.as_deref(), site.as_deref(), date];
    for (tag, value) in ["Event", "Site", "Date"].into_iter().zip(values) {
        let value = value.unwrap_or(UNKNOWN);
        check(tag, value)?;
        opening.extend(format!("[{tag} \"").bytes());
        opening.extend(escaped(value));
        opening.extend(b"\"]\r\n");
    }
    opening.extend_from_slice(b"[Board \"");
    Ok(Arc::new(PbnEncoder { opening }))
}

impl Encoder for PbnEncoder {
    fn header(&self) -> &[u8] {
        HEADER.as_bytes()
    }

    fn check_name(&self, name: &str) -> Result<(), Message> {
        check("Board", name)
    }

    /// Appends a game and the empty line after it.
    #[inline(always)]
    fn write(&self, board: &Board, hands: Hands, out: &mut Vec<u8>) {
        let held = holdings::of_hands(hands);
        let BoardMarks { dealer, vulnerable } = board.marks();
        out.extend_from_slice(&self.opening);
        match &board.name {
            BoardName::Number(number) => write_number(*number, out),
            BoardName::Other(name) => out.extend(escaped(name)),
        }
        out.extend_from_slice(
            b"\"]\r\n[West \"?\"]\r\n[North \"?\"]\r\n[East \"?\"]\r\n[South \"?\"]\r\n[Dealer \"",
        );
        out.push(dealer.map_or(UNKNOWN, Seat::letter).as_bytes()[0]);
        out.extend_from_slice(b"\"]\r\n[Vulnerable \"");
        out.extend_from_slice(vulnerable.map_or(UNKNOWN, Vulnerability::name).as_bytes());
        out.extend_from_slice(b"\"]\r\n[Deal \"");
        holdings::write(&held, dealer.unwrap_or(Seat::North), out);
        out.extend_from_slice(
            b"\"]\r\n[Scoring \"?\"]\r\n[Declarer \"?\"]\r\n[Contract \"?\"]\r\n[Result \"?\"]\r\n\r\n",
        );
    }
}
