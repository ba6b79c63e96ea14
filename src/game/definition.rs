use std::sync::Arc;

use super::file_hands::plain_route;
use crate::cards::{Card, CardCounts, CardOrder, Suit};

/// A deck's largest size, so that an index into it is one byte.
pub(crate) const MAX_CARDS: usize = 256;
pub(crate) const MAX_HANDS: usize = 16;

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

/// One of a game's hands: a player's, or a pile on the table.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Hand {
    pub(super) name: String,
    pub(super) size: usize,
    pub(super) role: Role,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Role {
    Player,
    /// Face down until the deal ends; then a landlord may take it.
    Bottom,
    /// Face down until the deal ends.
    Hidden,
    Open,
}

/// How a game's hands are laid out for people.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Layout {
    Seats,
    /// North, East, South and West, with bridge's board and points.
    Compass,
    Columns,
}

impl Hand {
    /// The hand's name, as the game's file gives it.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// How many cards the hand is dealt.
    pub fn size(&self) -> usize {
        self.size
    }

    /// Whether this is a player's hand, and not a pile such as the bottom or the board.
    pub fn is_player(&self) -> bool {
        self.role == Role::Player
    }

    pub(crate) fn role(&self) -> Role {
        self.role
    }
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
    pub(crate) fn of_deck(deck: Vec<Card>) -> Self {
        let player = |place: usize| Hand {
            name: format!("Player {}", place + 1),
            size: (deck.len() - place).div_ceil(4),
            role: Role::Player,
        };
        let hands: Vec<Hand> = (0..deck.len().min(4)).map(player).collect();
        let (name, route) = ("deck".to_owned(), plain_route(&hands));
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
