//! How cards are spelled and coloured in text.

use crate::cards::{Card, Face, Joker, Suit};
use crate::i18n::{environment, say};
use crate::render::{Charset, ColourDepth, Look, Theme};

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, clap::ValueEnum)]
pub enum SuitStyle {
    #[default]
    Symbols,
    Letters,
    Names,
}

#[derive(Debug, Clone, Copy)]
pub struct Spelling {
    pub look: Look,
    suits: SuitStyle,
}

impl Spelling {
    pub fn for_terminal(look: Look, suits: SuitStyle) -> Self {
        let needs_letters = look.charset == Charset::Ascii && suits == SuitStyle::Symbols;
        Self {
            look,
            suits: if needs_letters {
                SuitStyle::Letters
            } else {
                suits
            },
        }
    }

    /// Files and pipes get no colour.
    pub fn plain(look: Look, suits: SuitStyle) -> Self {
        Self::for_terminal(
            Look {
                depth: ColourDepth::None,
                ..look
            },
            suits,
        )
    }

    pub fn for_standard_output(look: Look, suits: SuitStyle) -> Self {
        let is_terminal = std::io::IsTerminal::is_terminal(&std::io::stdout());
        if is_terminal || ColourDepth::is_forced(environment) {
            Self::for_terminal(look, suits)
        } else {
            Self::plain(look, suits)
        }
    }

    pub fn suit(self, suit: Suit) -> String {
        let text = match self.suits {
            SuitStyle::Symbols => suit.symbol().to_string(),
            SuitStyle::Letters => suit.letter().to_string(),
            SuitStyle::Names => self.look.language.suit(suit).to_owned(),
        };
        self.paint(text, suit)
    }

    pub fn card(self, card: Card) -> String {
        let language = self.look.language;
        let text = match (self.suits, card.face()) {
            (SuitStyle::Letters, Face::Suited(rank, suit)) => {
                format!("{}{}", rank.label(), suit.letter())
            }
            (SuitStyle::Letters, Face::Joker(_)) => card.to_string(),
            (SuitStyle::Names, Face::Suited(rank, suit)) => {
                say!(
                    language,
                    CardName,
                    rank = rank.label(),
                    suit = language.suit(suit)
                )
            }
            (SuitStyle::Symbols | SuitStyle::Names, _) => language.card(card),
        };
        let joker_colour = if card == Card::joker(Joker::Red) {
            Suit::Hearts
        } else {
            Suit::Spades
        };
        self.paint(text, card.suit().unwrap_or(joker_colour))
    }

    pub fn cards(self, cards: &[Card]) -> String {
        let cards = cards.iter().map(|&card| self.card(card));
        match self.suits {
            _ if cards.len() == 0 => "-".to_owned(),
            SuitStyle::Names => self.look.language.list(cards),
            SuitStyle::Symbols | SuitStyle::Letters => cards.collect::<Vec<_>>().join(" "),
        }
    }

    /// Only the terminal's own colours, since its background is not known.
    fn paint(self, text: String, suit: Suit) -> String {
        const RED: u8 = 31;
        const BLUE: u8 = 34;
        const CYAN: u8 = 36;
        let colour = match (self.look.theme, suit) {
            _ if !self.look.has_colour() => return text,
            (Theme::FourColour, Suit::Diamonds) => BLUE,
            (Theme::FourColour, Suit::Clubs) => CYAN,
            (_, Suit::Hearts | Suit::Diamonds) => RED,
            (_, Suit::Spades | Suit::Clubs) => return text,
        };
        format!("\x1b[{colour}m{text}\x1b[39m")
    }
}
