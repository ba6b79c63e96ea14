//! Deals a game to another number of players, as far as the key `players` of its file allows.

use std::ops::RangeInclusive;
use std::sync::Arc;

use itertools::Itertools;

use super::definition::Rules;
use super::hand::plain_route;
use super::player_choice::Share;
use super::{Game, GameError, Hand, Layout, MAX_HANDS};
use crate::text::{Message, message};

impl Game {
    /// The same game for another number of players: 2 to 10 at `holdem`, 2 to 16 at `standard`, and
    /// at any other game what the key `players` of its file allows.
    ///
    /// # Errors
    /// If the game cannot be dealt to so many.
    pub fn with_players(&self, players: usize) -> Result<Self, GameError> {
        let original = self.original();
        let game = self.name();
        let own = original.players().count();
        if players == own {
            return Ok(original.clone());
        }
        let Some(choice) = self.0.player_choice else {
            let games = games_with_a_choice();
            let cause = message!(FixedPlayers, game, own, players, games);
            return Err(GameError::new(cause));
        };
        // A file may allow more players than its deck has cards for.
        let low = choice.fewest;
        let high = choice.most.min(original.room_for_players(choice.share));
        if !(low..=high).contains(&players) {
            let cause = message!(PlayersOutOfRange, game, low, high, players);
            return Err(GameError::new(cause));
        }
        Ok(original.dealt_to(players, choice.share))
    }

    /// The number of players, where it is not that of the game's file.
    pub(crate) fn chosen_players(&self) -> Option<usize> {
        self.0.original.as_ref().map(|_| self.players().count())
    }

    pub(crate) fn allowed_players(&self) -> Option<RangeInclusive<usize>> {
        let choice = self.0.player_choice?;
        Some(choice.fewest..=choice.most)
    }

    /// The game without its last pile, if nobody sees that and other cards stay undealt too.
    pub(crate) fn without_burnt_cards(&self) -> Option<Self> {
        let mut rules = Rules::clone(&self.0);
        let pile = rules.hands.pop()?;
        let is_burnt = pile.role == super::Role::Hidden && rules.route.len() < rules.deck.len();
        let kept = rules.hands.len();
        rules.route.retain(|&hand| usize::from(hand) < kept);
        is_burnt.then(|| Self(Arc::new(rules)))
    }

    /// A warning if this is the number of one of the file's players, and now that of a pile.
    pub(crate) fn former_player(&self, name: &str) -> Option<Message> {
        let hand = self.hand_named(name)?;
        let was_player = self.original().hands().get(hand)?.is_player();
        let is_number = name.ends_with(|c: char| c.is_ascii_digit());
        let pile = &self.hands()[hand];
        let players = self.players().count();
        (is_number && was_player && !pile.is_player())
            .then(|| message!(NumberOfPile, name, pile = pile.name(), players))
    }

    pub(super) fn original(&self) -> &Self {
        self.0.original.as_ref().unwrap_or(self)
    }

    /// The places of the hands that are no player's.
    fn piles(&self) -> Vec<usize> {
        let hands = self.hands().iter();
        hands.positions(|hand| !hand.is_player()).collect()
    }

    fn cards_for_players(&self) -> usize {
        let in_piles = self.piles().into_iter().map(|pile| self.hands()[pile].size);
        self.deck().len() - in_piles.sum::<usize>()
    }

    fn first_player(&self) -> &Hand {
        &self.hands()[self.players().next().unwrap_or(0)]
    }

    fn room_for_players(&self, share: Share) -> usize {
        let with_cards = match share {
            Share::Same => self.cards_for_players() / self.first_player().size,
            Share::WholeDeck => self.cards_for_players(),
        };
        with_cards.min(MAX_HANDS - self.piles().len())
    }

    /// The players get a card each in turn, and then the other hands get theirs as before.
    fn dealt_to(&self, players: usize, share: Share) -> Self {
        let mut rules = Rules::clone(&self.0);
        rules.hands.clear();
        for place in 0..players {
            let mut hand = self.first_player().clone();
            hand.name = format!("Player {}", place + 1);
            if share == Share::WholeDeck {
                hand.size = (self.cards_for_players() - place).div_ceil(players);
                hand.parts.clear();
            }
            rules.hands.push(hand);
        }
        rules.route = plain_route(&rules.hands);
        let piles = self.piles();
        for &hand in self.route() {
            let pile = piles.iter().position(|&pile| pile == usize::from(hand));
            rules.route.extend(pile.map(|pile| (players + pile) as u8));
        }
        let pile_hands = piles.iter().map(|&pile| self.hands()[pile].clone());
        rules.hands.extend(pile_hands);
        // The compass has just four seats.
        if rules.layout == Layout::Compass {
            rules.layout = Layout::Seats;
        }
        rules.original = Some(self.clone());
        Self(Arc::new(rules))
    }
}

/// The built-in games that take another number of players, as a list in words.
fn games_with_a_choice() -> Message {
    let games = Game::all_built_in().iter();
    games
        .filter(|game| game.0.player_choice.is_some())
        .map(|game| message!(Verbatim, text = game.name()))
        .reduce(|first, second| message!(Both, first, second))
        .unwrap_or_else(|| message!(Verbatim, text = ""))
}
