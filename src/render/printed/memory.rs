//! One request for memory, with each side's answer and its map of frames.

use super::grid::grid;
use crate::i18n::Language;
use crate::memory::{BothAnswers, Machine, Request, Side};
use crate::text::printable;

/// A longer map would not fit on a line.
const MAX_MAPPED_FRAMES: usize = 64;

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
        let mut map = String::new();
        if owners.len() <= MAX_MAPPED_FRAMES {
            for owner in owners {
                map += &printable(owner.unwrap_or("."));
                map.push(' ');
            }
            map.push(' ');
        }
        rows.push(vec![String::new(), map + &language.free_memory(allotment)]);
    }
    format!("{}\n{}", printable(&request.to_string()), grid(&rows))
}
