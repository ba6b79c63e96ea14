//! How cards are spelled and coloured in text.

use itertools::Itertools;
use strum::{Display, VariantArray, VariantNames};

use crate::cards::{Card, Face, Suit};
use crate::i18n::say;
use crate::render::colours::ink_of;
use crate::render::{Charset, ColourDepth, DisplayOptions, Theme};
use crate::text::named_enums;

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

    pub fn card(self, card: Card) -> String {
        let language = self.display.language;
        let text = match (self.suits, card.face()) {
            (SuitStyle::Letters, Face::Suited(rank, suit)) => {
                format!("{}{}", rank.label(), suit.letter())
            }
            (SuitStyle::Letters, Face::Joker(_)) => card.to_string(),
            (SuitStyle::Names, Face::Suited(rank, suit)) => {
                let suit = language.suit(suit);
                say!(language, CardName, rank = rank.label(), suit)
            }
            (SuitStyle::Symbols | SuitStyle::Names, _) => language.card(card),
        };
        self.paint(text, ink_of(card))
    }

    pub fn cards(self, cards: &[Card]) -> String {
        let mut cards = cards.iter().map(|&card| self.card(card));
        match self.suits {
            _ if cards.len() == 0 => "-".to_owned(),
            SuitStyle::Names => self.display.language.list(cards),
            SuitStyle::Symbols | SuitStyle::Letters => cards.join(" "),
        }
    }

    /// Only the terminal's own colours, since its background is not known.
    fn paint(self, text: String, suit: Suit) -> String {
        const RED: u8 = 31;
        const BLUE: u8 = 34;
        const CYAN: u8 = 36;
        let colour = match (self.display.theme, suit) {
            _ if !self.display.has_colour() => return text,
            (Theme::FourColour, Suit::Diamonds) => BLUE,
            (Theme::FourColour, Suit::Clubs) => CYAN,
            (_, Suit::Hearts | Suit::Diamonds) => RED,
            (_, Suit::Spades | Suit::Clubs) => return text,
        };
        format!("\x1b[{colour}m{text}\x1b[39m")
    }
}
