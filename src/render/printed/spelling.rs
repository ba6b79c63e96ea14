//! How cards are spelled and coloured in text.

use itertools::Itertools;
use strum::{Display, VariantArray, VariantNames};

use crate::cards::{AnyFace, Card, CardColour, Face, Faces, Suit};
use crate::i18n::say;
use crate::render::{Charset, ColourDepth, DisplayOptions, Printing, Theme};
use crate::text::named_enums;

/// Only the terminal's own colours, since its background is not known.
const RED: u8 = 31;
const GREEN: u8 = 32;
const YELLOW: u8 = 33;
const BLUE: u8 = 34;
const MAGENTA: u8 = 35;
const CYAN: u8 = 36;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Display, VariantArray, VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum SuitStyle {
    #[default]
    Symbols,
    Letters,
    Names,
}

named_enums!(SuitStyle);

#[derive(Debug, Clone, Copy)]
pub struct Spelling {
    pub display: DisplayOptions,
    suits: SuitStyle,
}

impl Spelling {
    pub fn for_terminal(display: DisplayOptions, mut suits: SuitStyle) -> Self {
        if display.charset == Charset::Ascii && suits == SuitStyle::Symbols {
            suits = SuitStyle::Letters;
        }
        Self { display, suits }
    }

    /// Files and pipes get no colour.
    pub fn plain(mut display: DisplayOptions, suits: SuitStyle) -> Self {
        display.depth = ColourDepth::None;
        Self::for_terminal(display, suits)
    }

    pub fn suit(self, suit: Suit) -> String {
        let text = match self.suits {
            SuitStyle::Symbols => suit.symbol().to_string(),
            SuitStyle::Letters => suit.letter().to_string(),
            SuitStyle::Names => self.display.language.suit(suit).to_owned(),
        };
        self.paint(text, suit)
    }

    pub fn card(self, faces: &Faces, card: Card) -> String {
        let language = self.display.language;
        let text = match (self.suits, faces.face(card)) {
            (SuitStyle::Letters, AnyFace::French(Face::Suited(rank, suit))) => {
                format!("{}{}", rank.label(), suit.letter())
            }
            (SuitStyle::Letters, _) => faces.name(card).to_owned(),
            (SuitStyle::Names, AnyFace::French(Face::Suited(rank, suit))) => {
                let suit = language.suit(suit);
                say!(language, CardName, rank = rank.label(), suit)
            }
            (SuitStyle::Names, _) => language.card_in_full(faces, card),
            (SuitStyle::Symbols, _) => language.card(faces, card),
        };
        if let Printing::Indexed(indexed) = Printing::of(faces, card)
            && let Some(suit) = indexed.ink_suit()
        {
            return self.paint(text, suit);
        }
        let colour = match faces.named().and_then(|named| named.face(card).colour) {
            Some(CardColour::Red) => RED,
            Some(CardColour::Green) => GREEN,
            Some(CardColour::Yellow | CardColour::Orange) => YELLOW,
            Some(CardColour::Blue) => BLUE,
            Some(CardColour::Purple) => MAGENTA,
            _ => return text,
        };
        self.in_colour(text, colour)
    }

    pub fn cards(self, faces: &Faces, cards: &[Card]) -> String {
        let has_spaces = faces.named().is_some_and(|named| named.has_spaces());
        let mut cards = cards.iter().map(|&card| self.card(faces, card));
        if cards.len() == 0 {
            "-".to_owned()
        } else if has_spaces || self.suits == SuitStyle::Names {
            self.display.language.list(cards)
        } else {
            cards.join(" ")
        }
    }

    fn paint(self, text: String, suit: Suit) -> String {
        let colour = match (self.display.theme, suit) {
            (Theme::FourColour, Suit::Diamonds) => BLUE,
            (Theme::FourColour, Suit::Clubs) => CYAN,
            (_, Suit::Hearts | Suit::Diamonds) => RED,
            (_, Suit::Spades | Suit::Clubs) => return text,
        };
        self.in_colour(text, colour)
    }

    fn in_colour(self, text: String, colour: u8) -> String {
        if !self.display.has_colour() {
            return text;
        }
        format!("\x1b[{colour}m{text}\x1b[39m")
    }
}
