//! What the two ways of giving out memory did, in words.

use itertools::Itertools;

use crate::i18n::{Language, say};
use crate::memory::{Allotment, Answer, Request, Side};
use crate::text::Text;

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
