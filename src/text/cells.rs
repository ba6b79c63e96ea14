//! Cuts a row of a table into cells, with quotes as CSV has them.

use csv_core::{ReadFieldResult, Reader, ReaderBuilder};

const MOST_COLUMNS: usize = 1024;

/// What [`cells_of`] needs. It is slow to make, so one serves all rows.
pub fn splitter_for(delimiter: char) -> Reader {
    ReaderBuilder::new().delimiter(delimiter as u8).build()
}

/// The cells of a row, each as `trimmed` leaves it.
pub fn cells_of(splitter: &mut Reader, line: &str, trimmed: fn(&str) -> &str) -> Vec<String> {
    splitter.reset();
    // Markdown has a bar at each end of a row too.
    let inside_bars = line
        .trim()
        .strip_prefix('|')
        .and_then(|rest| rest.strip_suffix('|'));
    let mut input = inside_bars.unwrap_or(line).as_bytes();
    let mut output = vec![0; line.len() + 1];
    let mut length = 0;
    let mut cells = Vec::new();
    while cells.len() < MOST_COLUMNS {
        let (result, read, written) = splitter.read_field(input, &mut output[length..]);
        input = &input[read..];
        length += written;
        match result {
            ReadFieldResult::InputEmpty => {}
            ReadFieldResult::Field { .. } => {
                let cell = String::from_utf8_lossy(&output[..std::mem::take(&mut length)]);
                cells.push(trimmed(&cell).to_owned());
            }
            ReadFieldResult::OutputFull | ReadFieldResult::End => break,
        }
    }
    cells
}
