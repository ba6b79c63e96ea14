//! Figures and poker hands, as they are typed and told.

use crate::cards::{Faces, Rank};
use crate::condition::{BestFive, PokerClass, figures_of};
use crate::game::{Figure, Game};
use crate::i18n::{Language, is_name_of, say};

use crate::run::Rarity;
use crate::text::Text;

/// Under this, "1 hand in N" has a decimal.
const FEW_HANDS: f64 = 10.0;

/// One of the game's, by its name in any language or by its value, or else a new one.
pub fn figure_named(text: &str, game: &Game) -> Figure {
    let is_alike = |value: &str| value.replace(' ', "") == text.replace(' ', "");
    let is_meant = |figure: &Figure| is_name_of(text, &figure.name) || is_alike(&figure.value);
    let listed = figures_of(game).into_iter().find(is_meant);
    listed.unwrap_or_else(|| Figure::amount(text, text))
}

impl Language {
    pub(crate) fn poker_hand(self, five: &BestFive) -> String {
        let rank = Faces::French
            .face(five.cards[0])
            .rank()
            .map_or("", Rank::label);
        let class = match PokerClass::of(five.strength) {
            PokerClass::HighCard => return say!(self, PokerHighCard, rank),
            PokerClass::Pair => return say!(self, PokerPair, rank),
            PokerClass::TwoPair => Text::PokerTwoPair,
            PokerClass::Trips => Text::PokerTrips,
            PokerClass::Straight => Text::PokerStraight,
            PokerClass::Flush => Text::PokerFlush,
            PokerClass::FullHouse => Text::PokerFullHouse,
            PokerClass::Quads => Text::PokerQuads,
            PokerClass::StraightFlush => Text::PokerStraightFlush,
        };
        self.text(class).to_owned()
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
            Some(value) => say!(self, FigureAt, name, value),
        };
        let one_in = rarity.chance.recip();
        let one_in = format!("{one_in:.*}", usize::from(one_in < FEW_HANDS));
        say!(self, OneHandIn, figure, one_in)
    }
}
