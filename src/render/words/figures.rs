//! Figures and poker hands, as they are typed and told.

use crate::condition::{PokerClass, figures_of};
use crate::game::{Figure, Game};
use crate::i18n::{Language, is_name_of, say};
use crate::render::odds::one_in;
use crate::run::Rarity;
use crate::text::Text;

/// One of the game's, by its name in any language or by its value, or else a new one.
pub fn figure_named(text: &str, game: &Game) -> Figure {
    let is_alike = |value: &str| value.replace(' ', "") == text.replace(' ', "");
    let is_meant = |figure: &Figure| is_name_of(text, &figure.name) || is_alike(&figure.value);
    let listed = figures_of(game).into_iter().find(is_meant);
    listed.unwrap_or_else(|| Figure::amount(text, text))
}

impl Language {
    pub(crate) fn poker_class(self, class: PokerClass) -> &'static str {
        self.text(match class {
            PokerClass::HighCard => Text::PokerHighCard,
            PokerClass::Pair => Text::PokerPair,
            PokerClass::TwoPair => Text::PokerTwoPair,
            PokerClass::Trips => Text::PokerTrips,
            PokerClass::Straight => Text::PokerStraight,
            PokerClass::Flush => Text::PokerFlush,
            PokerClass::FullHouse => Text::PokerFullHouse,
            PokerClass::Quads => Text::PokerQuads,
            PokerClass::StraightFlush => Text::PokerStraightFlush,
        })
    }

    /// `2 bombs: 1 hand in 400`
    pub fn rarity(self, rarity: &Rarity) -> String {
        let Figure {
            name, is_amount, ..
        } = &rarity.figure;
        let is_plural = name.ends_with('s') && name.starts_with(char::is_alphabetic);
        let name = self.name(name);
        let figure = match &rarity.value {
            None => name,
            Some(value) if *is_amount && is_plural && value != "1" => {
                say!(self, FigureCounted, name, value)
            }
            Some(values) => say!(self, FigureWithValues, name, values),
        };
        say!(self, OneHandIn, figure, one_in = one_in(rarity.chance))
    }
}
