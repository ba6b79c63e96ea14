//! What a command may change of any game: one hand in place of its own, and more tags.

use std::sync::Arc;

use itertools::Itertools;

use super::definition::Rules;
use super::file_named_deck::add_tag;
use super::hand::plain_route;
use super::{Game, Hand, Layout};
use crate::cards::Faces;
use crate::text::{Message, first_few, message, quotable};

pub(crate) const LONE_HAND: &str = "Hand";

/// As `--hand` and `--tag` give them, and as a seal stores them.
#[derive(Debug, Clone, Default)]
pub(crate) struct GameChanges {
    pub hand: Option<usize>,
    /// Each such as `land=Forest,Island`.
    pub tags: Vec<String>,
}

impl GameChanges {
    pub fn applied_to(&self, mut game: Game) -> Result<Game, Message> {
        for text in &self.tags {
            let in_option = |error: Message| message!(ErrorIn, name = "--tag", error);
            game = game.with_tag(text).map_err(in_option)?;
        }
        let cards = game.deck().len();
        match self.hand {
            None => Ok(game),
            Some(hand) if (1..=cards).contains(&hand) => Ok(game.with_one_hand(hand)),
            Some(hand) => Err(message!(HandSizeOutOfRange, hand, cards)),
        }
    }
}

impl Game {
    /// The deck must have so many cards.
    pub(crate) fn with_one_hand(&self, size: usize) -> Self {
        let hands = vec![Hand::of_player(LONE_HAND.to_owned(), size)];
        let piles = self.hands().iter().filter(|hand| !hand.is_player());
        let piles = piles.map(|pile| pile.name.to_lowercase()).collect_vec();
        let mut figures = self.0.figures.clone();
        // One that looks at the board has nothing to look at now.
        if let Some(listed) = &mut figures.0 {
            listed.retain(|figure| {
                !piles
                    .iter()
                    .any(|pile| figure.value.to_lowercase().contains(pile))
            });
        }
        Self(Arc::new(Rules {
            figures,
            layout: Layout::Seats,
            route: plain_route(&hands),
            hands,
            player_choice: None,
            original: None,
            ..Rules::clone(&self.0)
        }))
    }

    /// The size of its hand, if it has just one.
    pub(crate) fn lone_hand(&self) -> Option<usize> {
        self.hands().iter().exactly_one().ok().map(Hand::size)
    }

    fn with_tag(&self, text: &str) -> Result<Self, Message> {
        let game = self.name();
        let named = self.faces().named().ok_or(message!(TagNeedsNames, game))?;
        let misspelled = || message!(TagSpelling, text = quotable(text));
        let (tag, names) = text.split_once(['=', '＝']).ok_or_else(misspelled)?;
        let cards = named.cards_in(names).map_err(|word| {
            let names = first_few(named.faces().iter().map(|face| &face.name));
            message!(TagOfUnknownCard, word = quotable(&word), game, names)
        })?;
        if cards.is_empty() || tag.trim().is_empty() {
            return Err(misspelled());
        }
        let mut faces = named.faces().to_vec();
        for card in cards {
            add_tag(&mut faces[card.id()], tag.trim())?;
        }
        Ok(Self(Arc::new(Rules {
            faces: Faces::of_named(faces),
            ..Rules::clone(&self.0)
        })))
    }
}
