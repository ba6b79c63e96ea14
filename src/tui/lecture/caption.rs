//! A slide's words, in a band above the screen: a headline, and a sentence under it.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Margin, Rect, Size};
use ratatui::widgets::Block;

use super::Slide;
use super::large_text::{self, LargeText};
use crate::cards::Suit;
use crate::render::DisplayOptions;
use crate::tui::context::Context;
use crate::tui::widgets::geometry::{holds, middle, middle_row};
use crate::tui::widgets::pixels;
use crate::tui::widgets::sentence::Sentence;

/// In a smaller window the terminal's own letters are large on a projector, and the screen needs
/// the rows.
const WINDOW_FOR_LARGE_TEXT: Size = Size::new(100, 30);
/// A row of the band that large letters leave free.
const LARGE_TEXT_GAP: u16 = 1;
/// In a lower window, the caption stands alone.
const HEIGHT_FOR_HEADLINE: u16 = 18;
/// In a narrower window a caption takes two rows.
const ONE_ROW_WIDTH: u16 = 80;

/// The same for every slide, so that the screen under it stays in its place.
pub fn rows(window: Rect, display: DisplayOptions) -> u16 {
    let has_pixels = display.has_colour() && display.has_half_blocks();
    let headline = if has_pixels && holds(window.as_size(), WINDOW_FOR_LARGE_TEXT) {
        large_text::ROWS + LARGE_TEXT_GAP
    } else {
        u16::from(window.height >= HEIGHT_FOR_HEADLINE)
    };
    headline + caption_rows(window.width)
}

fn caption_rows(width: u16) -> u16 {
    if width >= ONE_ROW_WIDTH { 1 } else { 2 }
}

pub fn render(context: &mut Context, area: Rect, slide: Slide) {
    let palette = context.palette;
    let language = context.language();
    let band = palette.paper.patch(palette.suits[Suit::Spades as usize]);
    context.draw(Block::new().style(band), area);
    let [headline_area, caption_area] =
        Layout::vertical([Fill(1), Length(caption_rows(area.width))])
            .areas(area.inner(Margin::new(1, 0)));
    let caption = Sentence::of(language.text(slide.caption()), band);
    context.draw(caption.centred(), caption_area);

    let headline = language.text(slide.headline());
    if headline_area.height >= large_text::ROWS
        && let Some(large) = LargeText::of(headline)
        && large.width() <= headline_area.width
    {
        let size = Size::new(large.width(), headline_area.height);
        let area = middle(headline_area, size);
        pixels::paint(area, context.frame.buffer_mut(), palette.display, |pixel| {
            band.fg.filter(|_| large.is_inked(pixel))
        });
    } else {
        let area = middle_row(headline_area);
        context.draw(Sentence::of(headline, band.underlined()).centred(), area);
    }
}
