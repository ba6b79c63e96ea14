//! What the two ways of giving out memory did, in words and as a map of frames.

use itertools::Itertools;

use super::grid;
use crate::i18n::{Language, say};
use crate::memory::{Allotment, Answer, BothAnswers, Machine, Request, Side};
use crate::text::{Text, printable};

/// A longer map would not fit on a line.
const MAX_MAPPED_FRAMES: usize = 64;

impl Language {
    pub fn side(self, side: Side) -> &'static str {
        self.text(if side == Side::Paged {
            Text::SidePaged
        } else {
            Text::SideContiguous
        })
    }

    pub fn free_memory(self, allotment: &Allotment) -> String {
        let run = allotment.largest_free_run();
        say!(self, FreeMemory, free = allotment.free(), run)
    }

    /// What came of a request, on the side that is now in the state `after`.
    pub fn answer(self, request: &Request, answer: &Answer, after: &Allotment) -> String {
        let free = after.free();
        let given = answer.as_deref().unwrap_or_default();
        let count = given.len();
        let frames = given.iter().join(" ");
        match request {
            Request::Free { .. } if count == 0 => say!(self, AnswerNothing),
            Request::Free { .. } => say!(self, AnswerReturned, count, frames),
            Request::Allocate { .. } if count > 0 => say!(self, AnswerGiven, count, frames),
            Request::Allocate { pages, .. } if pages.get() > free => {
                say!(self, AnswerTooFew, pages, free)
            }
            Request::Allocate { pages, .. } => say!(self, AnswerScattered, pages, free),
        }
    }
}

/// One request, with each side's answer and its map.
pub fn memory_text(
    machine: &Machine,
    request: &Request,
    answers: &BothAnswers,
    language: Language,
) -> String {
    let mut rows = Vec::new();
    for (side, answer) in Side::BOTH.into_iter().zip(answers) {
        let allotment = machine.allotment(side);
        let name = format!("  {}", language.side(side));
        rows.push(vec![name, language.answer(request, answer, allotment)]);
        let owners = allotment.owners();
        let mut state = language.free_memory(allotment);
        if owners.len() <= MAX_MAPPED_FRAMES {
            let map = owners.iter().map(|owner| owner.unwrap_or(".")).join(" ");
            state = format!("{}  {state}", printable(&map));
        }
        rows.push(vec![String::new(), state]);
    }
    format!("{}\n{}", printable(&request.to_string()), grid(&rows))
}
