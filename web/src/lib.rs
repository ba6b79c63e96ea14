//! The table as WebAssembly, for a worker of the page. `scripts/protocol.ts` has the same types.
//!
//! It is built for WASI, so that the program's own code parses the address and reads a file. The
//! worker puts JSON on standard input, calls a function, and takes a line of JSON from standard output.

#![cfg(target_os = "wasi")]

mod frame;
mod grid;
mod page;

use std::cell::RefCell;
use std::io;

use frame::Frame;
use page::Page;

const SAME_BUILD: &str = "the page's scripts and its table are built together";

thread_local! {
    static PAGE: RefCell<Option<Page>> = const { RefCell::new(None) };
}

/// Opens the table on a `Visit`. It answers with null, or with why it cannot.
#[unsafe(no_mangle)]
pub extern "C" fn start() {
    let visit = serde_json::from_reader(io::stdin()).expect(SAME_BUILD);
    match Page::start(&visit) {
        Ok(page) => {
            PAGE.set(Some(page));
            answer(());
        }
        Err(reason) => answer(reason),
    }
}

/// Takes an `Input`, and answers with an `Effect` or null.
#[unsafe(no_mangle)]
pub extern "C" fn handle() {
    let input = serde_json::from_reader(io::stdin()).expect(SAME_BUILD);
    answer(PAGE.with_borrow_mut(|page| page.as_mut()?.handle(input)));
}

/// Answers with a `Frame`.
#[unsafe(no_mangle)]
pub extern "C" fn draw() {
    answer(PAGE.with_borrow_mut(|page| page.as_mut().map(Frame::next)));
}

fn answer(answer: impl serde::Serialize) {
    println!("{}", serde_json::to_string(&answer).expect(SAME_BUILD));
}
