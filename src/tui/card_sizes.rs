//! The sizes of card that suit a deck's faces.

use ratatui::layout::Size;

use crate::cards::{Design, NamedCards, NamedFace};
use crate::render::DisplayOptions;
use crate::text::width;

/// The sizes whose top row names the card, from the largest down. The art is drawn to fit them.
pub const INDEXED_FACES: [Size; 10] = [
    Size::new(35, 25),
    Size::new(29, 21),
    Size::new(25, 18),
    Size::new(17, 14),
    Size::new(15, 11),
    Size::new(13, 9),
    Size::new(11, 9),
    Size::new(9, 7),
    LEAST_PICTURE_FACE,
    LEAST_INDEXED_FACE,
];
/// On a smaller card, pips would touch and a portrait would have no eyes.
pub const LEAST_PICTURE_FACE: Size = Size::new(7, 5);
pub const LEAST_INDEXED_FACE: Size = Size::new(5, 4);
/// Whole cards that have their rank over their suit, from the largest down.
const SMALL_FACES: [Size; 3] = [Size::new(4, 3), Size::new(4, 2), Size::new(3, 2)];
/// Of even widths, so that a Chinese character stands in the middle.
const TILE_FACES: [Size; 4] = [
    Size::new(18, 14),
    Size::new(10, 8),
    Size::new(6, 5),
    Size::new(6, 4),
];
/// A name needs width more than height.
const NAME_FACES: [Size; 12] = [
    Size::new(25, 18),
    Size::new(19, 14),
    Size::new(17, 12),
    Size::new(15, 11),
    Size::new(13, 9),
    Size::new(11, 8),
    Size::new(9, 7),
    Size::new(9, 5),
    Size::new(9, 3),
    Size::new(7, 4),
    Size::new(7, 3),
    Size::new(5, 3),
];
/// The longest name of a French card is a ten with its suit.
pub const LABEL_WIDTH: u16 = 3;
/// Two Chinese characters.
const WIDEST_LABEL: u16 = 4;

#[derive(Debug, Clone, Copy, Default)]
pub struct CardSizes {
    pub indexed: &'static [Size],
    small: &'static [Size],
    /// A card that is only its name, on one line.
    pub label: Size,
    pub packing: Packing,
}

/// How close cards may lie and still be read, from the loosest.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Packing {
    #[default]
    Apart,
    Touching,
    /// An index of two columns stays in sight.
    Overlapping,
    /// Most indices take one column.
    Tight,
}

impl CardSizes {
    pub fn french(display: DisplayOptions) -> Self {
        Self {
            indexed: &INDEXED_FACES,
            small: &SMALL_FACES,
            label: Size::new(LABEL_WIDTH + u16::from(display.has_wide_suits()), 1),
            packing: Packing::Tight,
        }
    }

    pub fn named(named: &NamedCards, display: DisplayOptions) -> Self {
        let french = Self::french(display);
        let faces = named.faces();
        let mut designs = faces.iter().map(|face| face.design);
        let is_tarot = |design| matches!(design, Design::Tarot(_));
        if designs.clone().all(is_tarot) {
            return Self {
                packing: Packing::Overlapping,
                ..french
            };
        }
        // A set may have flowers, which show their names.
        if designs.any(|design| matches!(design, Design::Tile(_))) {
            return Self {
                indexed: &TILE_FACES,
                label: Size::new(LABEL_WIDTH, 1),
                packing: Packing::Touching,
                ..french
            };
        }
        let width_of = |face: &NamedFace| width(face.label.as_ref().unwrap_or(&face.name));
        let widest = faces.iter().map(width_of).max().unwrap_or(0);
        let label_width = widest.clamp(LABEL_WIDTH.into(), WIDEST_LABEL.into());
        Self {
            indexed: &NAME_FACES,
            small: &SMALL_FACES[..2],
            label: Size::new(label_width as u16, 1),
            packing: Packing::Apart,
        }
    }

    /// Every size of card that is more than a label, from the largest down.
    pub fn whole(self) -> impl Iterator<Item = Size> {
        self.indexed.iter().chain(self.small).copied()
    }
}
