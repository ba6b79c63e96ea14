//! Portable Bridge Notation 2.1, in its strict export form.

use crate::dealing::Board;
use crate::game::Seat;
use crate::records::formats::Format;
use crate::records::formats::encoder::WriteError;
use crate::records::formats::holdings::{self, Holdings};
use crate::records::provenance::{Date, Occasion};
use crate::text::message;

pub const HEADER: &str = "% PBN 2.1\r\n% EXPORT\r\n";
/// The standard's limit, with the line end.
const MAX_LINE: usize = 255;
const UNKNOWN: &str = "?";

/// Refuses a tag's value that PBN has no way to write.
pub fn check(tag: &'static str, text: &str) -> Result<(), WriteError> {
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
    Err(WriteError::text(
        Format::Pbn,
        message!(Verbatim, text = tag),
        text,
        remedy,
    ))
}

/// The ISO 8859-1 bytes of a value that passed [`check`].
fn escaped(text: &str) -> impl Iterator<Item = u8> {
    text.chars().flat_map(|c| {
        matches!(c, '"' | '\\')
            .then_some(b'\\')
            .into_iter()
            .chain([c as u8])
    })
}

#[derive(Debug, Clone)]
pub struct Template {
    /// A game, up to its board's name.
    opening: Vec<u8>,
}

impl Template {
    pub fn new(occasion: &Occasion) -> Result<Self, WriteError> {
        let Occasion { event, site, date } = occasion;
        let date = date.as_ref().map(Date::as_str);
        let mut opening = Vec::new();
        for (tag, value) in [
            ("Event", event.as_deref()),
            ("Site", site.as_deref()),
            ("Date", date),
        ] {
            let value = value.unwrap_or(UNKNOWN);
            check(tag, value)?;
            opening.extend(
                format!("[{tag} \"")
                    .bytes()
                    .chain(escaped(value))
                    .chain(*b"\"]\r\n"),
            );
        }
        opening.extend_from_slice(b"[Board \"");
        Ok(Self { opening })
    }

    /// Appends a game and the empty line after it, all but the last line feed.
    pub fn write(&self, board: &Board, holdings: &Holdings, out: &mut Vec<u8>) {
        let dealer = board.dealer();
        out.extend_from_slice(&self.opening);
        board.name.write(out, |name, out| out.extend(escaped(name)));
        out.extend_from_slice(
            b"\"]\r\n[West \"?\"]\r\n[North \"?\"]\r\n[East \"?\"]\r\n[South \"?\"]\r\n[Dealer \"",
        );
        out.push(dealer.map_or(UNKNOWN, Seat::letter).as_bytes()[0]);
        out.extend_from_slice(b"\"]\r\n[Vulnerable \"");
        out.extend_from_slice(
            board
                .vulnerable()
                .map_or(UNKNOWN, |who| who.name())
                .as_bytes(),
        );
        out.extend_from_slice(b"\"]\r\n[Deal \"");
        holdings::write(holdings, dealer.unwrap_or(Seat::North), out);
        out.extend_from_slice(
            b"\"]\r\n[Scoring \"?\"]\r\n[Declarer \"?\"]\r\n[Contract \"?\"]\r\n[Result \"?\"]\r\n\r",
        );
    }
}
