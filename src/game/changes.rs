//! What a command may change of any game: one hand in place of its own, and more tags.

use itertools::Itertools;

use super::file_named_deck::add_tag;
use super::hand::plain_route;
use super::{Figure, Game, Hand, Layout};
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
        let piles = self.hands().iter().filter(|hand| !hand.is_player());
        let piles = piles.map(|pile| pile.name.to_lowercase()).collect_vec();
        let looks_at_pile = |figure: &Figure| {
            let value = figure.value.to_lowercase();
            piles.iter().any(|pile| value.contains(pile))
        };
        self.changed(|rules| {
            rules.hands = vec![Hand::of_player(LONE_HAND.to_owned(), size)];
            rules.route = plain_route(&rules.hands);
            rules.layout = Layout::Seats;
            rules.player_choice = None;
            rules.original = None;
            // One that looks at the board has nothing to look at now.
            if let Some(listed) = &mut rules.figures.0 {
                listed.retain(|figure| !looks_at_pile(figure));
            }
        })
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
        Ok(self.changed(|rules| rules.faces = Faces::of_named(faces)))
    }
}
