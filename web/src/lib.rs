//! The table as WebAssembly, for a worker of the page. `scripts/protocol.ts` has the same types.
//!
//! It is built for WASI, so that the program's own code parses the address and reads a file. The
//! worker gives it JSON on standard input, calls `handle` or `draw`, and takes JSON from standard output.

#![cfg(target_os = "wasi")]

mod address;
mod controls;
mod screen;
mod table;

use std::cell::RefCell;
use std::io;

use table::Table;

const SAME_BUILD: &str = "the page's scripts and its table are built together";

thread_local! {
    static TABLE: RefCell<Option<Table>> = const { RefCell::new(None) };
}

/// Starts the table on a `Visit`, and answers with an `Effect` or null.
#[unsafe(no_mangle)]
pub extern "C" fn start() {
    let visit = serde_json::from_reader(io::stdin()).expect(SAME_BUILD);
    let (table, effect) = Table::start(visit);
    TABLE.set(Some(table));
    answer(|_| effect);
}

/// Takes an `Input`, and answers with an `Effect` or null.
#[unsafe(no_mangle)]
pub extern "C" fn handle() {
    let input = serde_json::from_reader(io::stdin().lock()).expect(SAME_BUILD);
    answer(|table| table.handle(input));
}

/// Answers with a `Frame`, and changes nothing.
#[unsafe(no_mangle)]
pub extern "C" fn draw() {
    answer(|table| table.frame());
}

fn answer<T: serde::Serialize>(ask: impl FnOnce(&mut Table) -> T) {
    let answer = TABLE.with_borrow_mut(|table| table.as_mut().map(ask));
    println!("{}", serde_json::to_string(&answer).expect(SAME_BUILD));
}
