//! A header, then a row a deal.

use super::Format;
use super::encoder::WriteError;
use crate::cards::Card;
use crate::dealing::{Board, Deal};
use crate::game::Game;
use crate::text::{Message, message};

/// A spreadsheet takes a cell that starts with one of these as a formula.
const FORMULA_STARTS: [char; 8] = ['=', '+', '-', '@', '＝', '＋', '－', '＠'];
/// What spreadsheets part cells with, by locale.
const DELIMITERS: [char; 3] = [',', ';', '\t'];

pub fn check(what: Message, text: &str) -> Result<(), WriteError> {
    if !text.contains(char::is_control) {
        return Ok(());
    }
    let remedy = message!(CsvControls);
    Err(WriteError::text(Format::Csv, what, text, remedy))
}

fn cell(text: &str) -> String {
    let guard = if text.starts_with(FORMULA_STARTS) {
        "'"
    } else {
        ""
    };
    if text.contains(DELIMITERS) || text.contains('"') {
        format!("\"{guard}{}\"", text.replace('"', "\"\""))
    } else {
        format!("{guard}{text}")
    }
}

/// A user's text as a cell that is never a formula. `what` names the text in an error.
pub fn csv_cell(what: Message, text: &str) -> Result<String, WriteError> {
    check(what, text).map(|()| cell(text))
}

pub fn header(game: &Game) -> Result<String, WriteError> {
    let mut header = String::from("number");
    for hand in game.hands() {
        header = header + "," + &csv_cell(message!(HandName), hand.name())?;
    }
    Ok(header + "\n")
}

pub fn write(board: &Board, deal: &Deal, out: &mut Vec<u8>) {
    board.write_number(out, |name, out| {
        out.extend_from_slice(cell(name).as_bytes())
    });
    for hand in deal.hands() {
        out.push(b',');
        Card::write_codes(hand, out);
    }
}
