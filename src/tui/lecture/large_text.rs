//! Text in pixels, five rows high, in English and in both Chinese scripts.

use std::collections::HashSet;
use std::convert::Infallible;

use embedded_graphics_core::pixelcolor::BinaryColor;
use embedded_graphics_core::prelude::{
    self as graphics, DrawTarget, OriginDimensions, Pixel, Point,
};
use ratatui::layout::Position;
use u8g2_fonts::types::{FontColor, VerticalPosition};
use u8g2_fonts::{FontRenderer, fonts};

/// Boutique Bitmap 9×9, by Cen-cyun Liu, under the SIL Open Font License.
const FONT: FontRenderer = FontRenderer::new::<fonts::u8g2_font_boutique_bitmap_9x9_t_all>();
pub const ROWS: u16 = 5;
/// In pixels from the top.
const BASELINE: i32 = 9;

#[derive(Default)]
pub struct LargeText {
    inked: HashSet<Position>,
}

impl LargeText {
    /// `None` if the font lacks one of its characters.
    pub fn of(text: &str) -> Option<Self> {
        let mut large = Self::default();
        let mut pen = Point::new(0, BASELINE);
        for character in text.chars() {
            let ink = FontColor::Transparent(BinaryColor::On);
            let drawn = FONT.render(character, pen, VerticalPosition::Baseline, ink, &mut large);
            pen += drawn.ok()?.advance;
            // The font sets Chinese characters so close that they touch.
            pen.x += i32::from(!character.is_ascii());
        }
        Some(large)
    }

    pub fn width(&self) -> u16 {
        let ends = self.inked.iter().map(|pixel| pixel.x + 1);
        ends.max().unwrap_or(0)
    }

    pub fn is_inked(&self, pixel: Position) -> bool {
        self.inked.contains(&pixel)
    }
}

impl OriginDimensions for LargeText {
    fn size(&self) -> graphics::Size {
        graphics::Size::new_equal(u16::MAX.into())
    }
}

impl DrawTarget for LargeText {
    type Color = BinaryColor;
    type Error = Infallible;

    fn draw_iter<I: IntoIterator<Item = Pixel<BinaryColor>>>(
        &mut self,
        pixels: I,
    ) -> Result<(), Infallible> {
        for Pixel(point, _) in pixels {
            if let (Ok(x), Ok(y)) = (point.x.try_into(), point.y.try_into()) {
                self.inked.insert(Position::new(x, y));
            }
        }
        Ok(())
    }
}
