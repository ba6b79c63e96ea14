//! Drawing tools that know nothing of cards' games: a canvas, colours, geometry and wrapped text.

mod canvas;
mod geometry;
mod inks;
mod palette;
mod prose;

pub use canvas::Canvas;
pub use geometry::{Carve, arc, between, cells, share};
pub use palette::Palette;
pub use prose::Prose;
