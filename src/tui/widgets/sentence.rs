//! The lines that tell what is happening, and what to press.

use ratatui::layout::Rect;
use ratatui::style::Style;

use super::tile::{Tile, Tone};
use crate::cards::Card;
use crate::i18n::Text;
use crate::tui::input::Key;
use crate::tui::paint::{Canvas, Prose};

pub const ROWS: u16 = 2;

/// A notice takes the sentence's place.
pub fn draw(
    canvas: &mut Canvas,
    area: Rect,
    notice: Option<&str>,
    sentence: impl FnOnce(&Canvas) -> Prose,
) {
    let prose = notice.map_or_else(
        || sentence(canvas),
        |notice| Prose::of(notice, canvas.palette.accent),
    );
    prose.draw(canvas, area);
}

/// A card's name, on its own paper.
pub fn chip(canvas: &Canvas, card: Card) -> (String, Style) {
    (
        canvas.language().card(card),
        Tile::Card(card).style(&canvas.palette, Tone::Plain),
    )
}

/// Adds a text whose slots name keys, drawn as key caps.
pub fn with_keys(canvas: &Canvas, prose: Prose, text: Text) -> Prose {
    let (language, palette) = (canvas.language(), canvas.palette);
    prose.then_filled(language.text(text), palette.strong, |slot| {
        let label = match slot {
            "space" => Key::Char(' ').label(language),
            "left" => Key::Left.label(language),
            "right" => Key::Right.label(language),
            "players" => "1 2 3".to_owned(),
            letter => letter.to_owned(),
        };
        // No-break spaces, so that a cap is never parted from its padding.
        (
            format!("\u{a0}{}\u{a0}", label.replace(' ', "\u{a0}")),
            palette.selected,
        )
    })
}

/// The clauses so far, with the last one stressed. Where they overflow, middle ones give way first.
pub fn fitted(
    canvas: &Canvas,
    area: Rect,
    clauses: &[Text],
    value: impl Fn(&str, Style) -> (String, Style),
) -> Prose {
    let (language, palette) = (canvas.language(), canvas.palette);
    let mut clauses = clauses.to_vec();
    loop {
        let mut prose = Prose::default();
        for (index, &clause) in clauses.iter().enumerate() {
            let style = if index + 1 == clauses.len() {
                palette.strong
            } else {
                palette.text
            };
            prose = prose.then_filled(language.text(clause), style, |slot| value(slot, style));
            prose = prose.then(language.text(Text::SentenceGap), style);
        }
        if clauses.len() < 2 || prose.height(canvas, area.width) <= area.height {
            return prose;
        }
        clauses.remove(clauses.len() - 2);
    }
}
