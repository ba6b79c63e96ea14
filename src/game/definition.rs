//! A game: its deck, its hands, and how it is dealt and shown.

use std::sync::Arc;

use itertools::Itertools;
use strum::{Display, VariantArray};

use super::Seat;
use super::figure::{Figure, ListedFigures};
use super::file_deck::{usual_deck, usual_runs};
use super::hand::{Hand, Role, plain_route};
use super::player_choice::PlayerChoice;
use crate::cards::{Card, CardCounts, CardOrder, Faces, Rank};

/// A deck, the hands it is dealt to, and the order of dealing. Cloning one is cheap.
///
/// The default is `standard`: 52 cards, 13 to each of four players.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Game(pub(super) Arc<Rules>);

#[derive(Debug, Clone, PartialEq, Eq)]
pub(super) struct Rules {
    pub name: String,
    pub about: String,
    pub layout: Layout,
    pub faces: Faces,
    pub deck: Vec<Card>,
    pub hands: Vec<Hand>,
    /// The hand that each dealt card goes to, in the game's own order of dealing.
    pub route: Vec<u8>,
    /// `None` leaves a hand as it was received.
    pub sort: Option<CardOrder>,
    pub player_choice: Option<PlayerChoice>,
    /// The game as its file has it, if this one is for another number of players.
    pub original: Option<Game>,
    /// Whether four of a rank, and all the jokers together, beat other cards.
    pub has_bombs: bool,
    pub taker: Taker,
    /// The ranks that can lie in a run, from low to high. The last may be the first again.
    pub runs: Vec<Rank>,
    pub figures: ListedFigures,
}

impl Rules {
    /// Those of a game that states nothing else. Its hands stay as they were received.
    pub fn new(faces: Faces, deck: Vec<Card>, hands: Vec<Hand>) -> Self {
        Self {
            name: "deck".to_owned(),
            about: String::new(),
            layout: Layout::Seats,
            route: plain_route(&hands),
            sort: None,
            player_choice: None,
            original: None,
            has_bombs: deck.iter().any(|&card| faces.face(card).is_joker()),
            taker: Taker::Landlord,
            runs: usual_runs(),
            figures: ListedFigures::default(),
            faces,
            deck,
            hands,
        }
    }
}

/// What the player who takes the bottom is called.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Display, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Taker {
    Landlord,
    Dealer,
    /// Tarot calls this player just the taker.
    #[strum(serialize = "taker")]
    Bidder,
}

/// How a game's hands are laid out for people.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Display, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Layout {
    /// A row a hand.
    Seats,
    /// The players sit round the other hands. In print it is a row a hand.
    Oval,
    /// North, East, South and West, with bridge's board and points.
    Compass,
    Columns,
}

impl Game {
    /// The game's name.
    pub fn name(&self) -> &str {
        &self.0.name
    }

    pub(crate) fn listed_figures(&self) -> Option<&[Figure]> {
        self.0.figures.0.as_deref()
    }

    /// The fresh deck, from index 0.
    pub fn deck(&self) -> &[Card] {
        &self.0.deck
    }

    /// The hands, in the order that every deal lists them.
    pub fn hands(&self) -> &[Hand] {
        &self.0.hands
    }

    pub(crate) fn faces(&self) -> &Faces {
        &self.0.faces
    }

    /// A deck that no game has, dealt in turn to hands of these names and sizes. With none, it is
    /// dealt to four players.
    pub(crate) fn of_deck(faces: Faces, deck: Vec<Card>, hands: &[(&str, usize)]) -> Self {
        const PLAYERS: usize = 4;
        let share = |place: usize| ("", (deck.len() - place).div_ceil(PLAYERS));
        let shares = (0..deck.len().min(PLAYERS)).map(share).collect_vec();
        let hands = if hands.is_empty() { &shares } else { hands };
        let has_names = hands.iter().map(|&(name, _)| name).chain([""]).all_unique();
        let hand = |(place, &(name, size)): (usize, &(&str, usize))| match has_names {
            true => Hand::of_player(name.to_owned(), size),
            false => Hand::of_player(format!("Player {}", place + 1), size),
        };
        let hands = hands.iter().enumerate().map(hand).collect();
        Self(Arc::new(Rules::new(faces, deck, hands)))
    }

    pub(crate) fn about(&self) -> &str {
        &self.0.about
    }

    /// The same hands, dealt from this pool along this route.
    pub(crate) fn with_pool(&self, pool: &[Card], route: &[u8]) -> Self {
        self.changed(|rules| {
            rules.deck = pool.to_vec();
            rules.route = route.to_vec();
            for (index, hand) in (0..).zip(&mut rules.hands) {
                hand.size = route.iter().filter(|&&to| to == index).count();
            }
        })
    }

    pub(super) fn changed(&self, change: impl FnOnce(&mut Rules)) -> Self {
        let mut game = self.clone();
        change(Arc::make_mut(&mut game.0));
        game
    }

    /// The place among [`Game::hands`] of the hand with this name, in any letter case.
    ///
    /// A hand is also named by its number from 1, alone or after a `p`. With four players, they
    /// are also north, east, south and west, or those words' first letters.
    pub fn hand_named(&self, name: &str) -> Option<usize> {
        let wanted = plain_name(name);
        let mut names = self.hands().iter().map(Hand::name);
        let by_name = names.position(|name| plain_name(name) == wanted);
        let by_number = || {
            let number: usize = wanted.strip_prefix('p').unwrap_or(&wanted).parse().ok()?;
            let hand = number.checked_sub(1)?;
            (hand < self.hands().len() && !name.contains('-')).then_some(hand)
        };
        let by_seat = || self.hand_at(Seat::from_text(&wanted)?);
        by_name.or_else(by_number).or_else(by_seat)
    }

    /// Four players sit from North round to West. Mahjong starts from East, so with named cards a
    /// player who is called after a seat has that one.
    pub(crate) fn hand_at(&self, seat: Seat) -> Option<usize> {
        if self.players().count() != Seat::ALL.len() {
            return None;
        }
        let is_called_so = |&hand: &usize| Seat::from_text(self.hands()[hand].name()) == Some(seat);
        let by_name = self.players().find(is_called_so);
        let by_name = by_name.filter(|_| self.faces().are_named());
        by_name.or_else(|| self.players().nth(seat as usize))
    }

    /// Sorts a hand as this game does. A game that keeps cards as they were dealt leaves it alone.
    pub fn sort(&self, hand: &mut [Card]) {
        if let Some(order) = self.own_sort() {
            hand.sort_by_key(|&card| order.place(card));
        }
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

    /// Whether each card's place in its hand matters. In a hand that has parts, it only matters
    /// which part a card is in, such as the flop or the turn.
    pub(crate) fn has_full_order(&self) -> bool {
        match self.layout() {
            Layout::Columns => true,
            // Hold'em shows its hands as they were dealt, but that is only for the eye.
            Layout::Oval => false,
            Layout::Seats | Layout::Compass => self.own_sort().is_none(),
        }
    }

    pub(crate) fn has_order_in_play(&self) -> bool {
        self.has_full_order() || self.hands().iter().any(Hand::has_parts)
    }

    /// The places of the hands that have this role.
    pub(crate) fn hands_with(&self, role: Role) -> impl Iterator<Item = usize> {
        self.hands().iter().positions(move |hand| hand.role == role)
    }

    /// The players' places among the hands.
    pub(crate) fn players(&self) -> impl Iterator<Item = usize> {
        self.hands_with(Role::Player)
    }

    /// The hand that a landlord takes.
    pub(crate) fn bottom(&self) -> Option<usize> {
        self.hands_with(Role::Bottom).next()
    }

    /// How many cards a landlord takes.
    pub(crate) fn bottom_size(&self) -> usize {
        self.bottom().map_or(0, |hand| self.hands()[hand].size())
    }

    pub(crate) fn jokers(&self) -> usize {
        let is_joker = |card: &&Card| self.faces().face(**card).is_joker();
        self.deck().iter().filter(is_joker).count()
    }

    /// The deck, or no cards at all if they are named ones.
    pub(crate) fn french_deck(&self) -> &[Card] {
        match self.faces() {
            Faces::French => self.deck(),
            Faces::Named(_) => &[],
        }
    }

    pub(crate) fn has_bombs(&self) -> bool {
        self.0.has_bombs
    }

    pub(crate) fn taker(&self) -> Taker {
        self.0.taker
    }

    pub(crate) fn runs(&self) -> &[Rank] {
        &self.0.runs
    }

    /// Whether the usual 52 cards are dealt out to four players.
    pub(crate) fn has_bridge_hands(&self) -> bool {
        let hands = self.hands().iter().map(|hand| (hand.size, hand.role));
        let has_usual_deck = CardCounts::of(self.french_deck()) == CardCounts::of(&usual_deck());
        has_usual_deck && hands.eq([(13, Role::Player); 4])
    }
}

/// Names that are alike in this form are the same name.
pub(super) fn plain_name(name: &str) -> String {
    name.to_lowercase().replace([' ', '_', '-'], "")
}
