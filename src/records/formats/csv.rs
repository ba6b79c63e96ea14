//! A header, then a row a deal. It is read as any table is, since spreadsheets rewrite it.

use std::sync::Arc;

use super::encoder::{Encoder, FileContents, Hands, write_number};
use super::format::{Format, Writing};
use crate::cards::Faces;
use crate::dealing::{Board, BoardName};
use crate::text::{FORMULA_STARTS, Message, message, printable};

pub const FORMAT: Format = Format::new("csv", Writing::Record(new_encoder));

/// What spreadsheets part cells with, by locale.
const DELIMITERS: [char; 3] = [',', ';', '\t'];

fn cell(text: &str) -> String {
    let text = printable(text);
    let is_formula = text.starts_with(FORMULA_STARTS);
    let guard = if is_formula { "'" } else { "" };
    if text.contains(DELIMITERS) || text.contains('"') {
        format!("\"{guard}{}\"", text.replace('"', "\"\""))
    } else {
        format!("{guard}{text}")
    }
}

/// A user's text as a cell that is never a formula. `what` names the text in an error.
pub fn csv_cell(what: Message, text: &str) -> Result<String, Message> {
    if text.contains(char::is_control) {
        return Err(FORMAT.cannot_hold(what, text, message!(CsvControls)));
    }
    Ok(cell(text))
}

struct CsvEncoder {
    header: String,
    faces: Faces,
    /// Whether any list of cards can stand in a cell as it is.
    are_codes_plain: bool,
}

fn new_encoder(contents: &FileContents) -> Result<Arc<dyn Encoder>, Message> {
    let mut header = String::from("number");
    for hand in contents.game.hands() {
        header.push(',');
        header += &csv_cell(message!(HandName), hand.name())?;
    }
    header.push('\n');
    let faces = contents.game.faces().clone();
    let is_plain = |card| cell(faces.code(card)) == faces.code(card);
    let are_codes_plain = faces.all().all(is_plain);
    Ok(Arc::new(CsvEncoder {
        header,
        faces,
        are_codes_plain,
    }))
}

impl Encoder for CsvEncoder {
    fn header(&self) -> &[u8] {
        self.header.as_bytes()
    }

    fn check_name(&self, name: &str) -> Result<(), Message> {
        csv_cell(message!(BoardName), name).map(drop)
    }

    fn write(&self, board: &Board, hands: Hands, out: &mut Vec<u8>) {
        match (board.number, &board.name) {
            (Some(number), _) | (None, &BoardName::Number(number)) => write_number(number, out),
            (None, BoardName::Other(name)) => out.extend(cell(name).bytes()),
        }
        for hand in hands.deal().hands() {
            out.push(b',');
            if self.are_codes_plain {
                self.faces.write_codes(hand, out);
            } else {
                out.extend(cell(&self.faces.codes(hand)).bytes());
            }
        }
        out.push(b'\n');
    }
}
