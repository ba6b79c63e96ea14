//! The encoder of any format, with those for people in the user's language.

use std::sync::Arc;

use super::printed::{DealView, Spelling};
use super::{ShownHands, pages};
use crate::dealing::{Board, Deal};
use crate::records::{Encoder, FileContents, Format, WholeFile, Writing};
use crate::text::Message;

pub fn format_encoder(
    format: &Format,
    contents: &FileContents,
    spelling: Spelling,
    shown: ShownHands,
) -> Result<Arc<dyn Encoder>, Message> {
    format.check_game(contents)?;
    let view = DealView::new(contents.game, spelling, shown);
    let occasion = contents.provenance.occasion.clone();
    Ok(match format.writing {
        Writing::Record(new_encoder) => new_encoder(contents)?,
        Writing::Printed => Arc::new(move |board: &Board, deal: &Deal, out: &mut Vec<u8>| {
            out.extend(view.text(board, deal).bytes());
        }),
        Writing::Sheet => Arc::new(WholeFile(move |deals, out| {
            out.extend(pages::sheet(&view, &occasion, deals).bytes());
        })),
        Writing::Picture => Arc::new(WholeFile(move |deals, out| {
            out.extend(pages::hands_picture(&view, deals).bytes());
        })),
    })
}
