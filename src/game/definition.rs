use std::sync::Arc;

use super::hand::{Hand, MAX_CARDS, Role};
use crate::cards::{Card, CardCounts, CardOrder, Suit};

/// A deck, the hands it is dealt to, and the order of dealing. Cloning one is cheap.
///
/// The default is `standard`: 52 cards, 13 to each of four players.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Game(pub(super) Arc<Rules>);

#[derive(Debug, PartialEq, Eq)]
pub(super) struct Rules {
    pub name: String,
    pub about: String,
    pub layout: Layout,
    pub deck: Vec<Card>,
    pub hands: Vec<Hand>,
    /// The hand that each dealt card goes to, in the game's own order of dealing.
    pub route: Vec<u8>,
    /// `None` leaves a hand as it was received.
    pub sort: Option<CardOrder>,
}

/// How a game's hands are laid out for people.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Layout {
    Seats,
    /// North, East, South and West, with bridge's board and points.
    Compass,
    Columns,
}

impl Game {
    /// The game's name.
    pub fn name(&self) -> &str {
        &self.0.name
    }

    /// The fresh deck, from index 0.
    pub fn deck(&self) -> &[Card] {
        &self.0.deck
    }

    /// The hands, in the order that every deal lists them.
    pub fn hands(&self) -> &[Hand] {
        &self.0.hands
    }

    /// A deck that no game has, dealt in turn to four players.
    #[cfg(feature = "cli")]
    pub(crate) fn of_deck(deck: Vec<Card>) -> Self {
        let player = |place: usize| Hand {
            name: format!("Player {}", place + 1),
            size: (deck.len() - place).div_ceil(4),
            role: Role::Player,
        };
        let hands: Vec<Hand> = (0..deck.len().min(4)).map(player).collect();
        let name = "deck".to_owned();
        let route = super::hand::plain_route(&hands);
        Self(Arc::new(Rules {
            name,
            about: String::new(),
            layout: Layout::Seats,
            deck,
            hands,
            route,
            sort: None,
        }))
    }

    #[cfg(feature = "cli")]
    pub(crate) fn about(&self) -> &str {
        &self.0.about
    }

    pub(crate) fn layout(&self) -> Layout {
        self.0.layout
    }

    pub(crate) fn route(&self) -> &[u8] {
        &self.0.route
    }

    pub(crate) fn own_sort(&self) -> Option<&CardOrder> {
        self.0.sort.as_ref()
    }

    /// The players' places among the hands.
    pub(crate) fn players(&self) -> impl Iterator<Item = usize> {
        (0..self.hands().len()).filter(|&hand| self.hands()[hand].is_player())
    }

    /// The hand that a landlord takes.
    pub(crate) fn bottom(&self) -> Option<usize> {
        self.hands()
            .iter()
            .position(|hand| hand.role == Role::Bottom)
    }

    /// Whether it is played as Dou Dizhu is, where jokers and four of a rank beat all else.
    #[cfg(feature = "cli")]
    pub(crate) fn has_bombs(&self) -> bool {
        self.deck().iter().any(|card| card.suit().is_none())
    }

    /// Whether the usual 52 cards are dealt out to four players.
    pub(crate) fn has_bridge_hands(&self) -> bool {
        let usual: Vec<Card> = Card::all().take(52).collect();
        self.hands()
            .iter()
            .map(|hand| (hand.size, hand.role))
            .eq([(13, Role::Player); 4])
            && CardCounts::of(self.deck()) == CardCounts::of(&usual)
    }

    /// A suit's place in the deck's own order; jokers come after every suit.
    pub(crate) fn suit_place(&self, suit: Option<Suit>) -> usize {
        let first = self
            .deck()
            .iter()
            .position(|card| suit.is_some() && card.suit() == suit);
        first.unwrap_or(MAX_CARDS)
    }
}
