//! The encoder of any format, with those for people in the user's language.

use std::sync::Arc;

use super::printed::{DealText, Spelling};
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
    let game = contents.game.clone();
    let occasion = contents.provenance.occasion.clone();
    let language = spelling.display.language;
    Ok(match format.writing {
        Writing::Record(new_encoder) => new_encoder(contents)?,
        Writing::Printed => {
            let text = DealText::new(&game, spelling, shown);
            Arc::new(move |board: &Board, deal: &Deal, out: &mut Vec<u8>| {
                out.extend(text.render(board, deal).bytes());
            })
        }
        Writing::Sheet => Arc::new(WholeFile(move |deals, out| {
            out.extend(pages::sheet(&game, &occasion, deals, shown, language).bytes());
        })),
        Writing::Picture => Arc::new(WholeFile(move |deals, out| {
            out.extend(pages::hands_picture(&game, deals, shown, language).bytes());
        })),
    })
}
