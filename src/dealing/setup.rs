//! A game, a seed and options, checked against each other.

use std::fmt;
use std::sync::Arc;

use super::given::Start;
use super::{Deal, Landlord, Options, Picks, Seed, SetupError, Sort, route, turns_of};
#[cfg(feature = "cli")]
use super::{DealNumber, Method};
use crate::cards::{Card, CardOrder};
use crate::game::Game;

/// A game, a seed and options that fit together: all that fixes a series of deals.
///
/// Cloning one is cheap.
#[derive(Clone)]
pub struct Setup(Arc<Checked>);

#[derive(Clone)]
struct Checked {
    game: Game,
    seed: Seed,
    options: Options,
    picks: Picks,
    deck_size: usize,
    start: Start,
    order: Option<CardOrder>,
    landlord: Option<Landlord>,
}

impl Setup {
    /// Checks that the three fit together.
    ///
    /// # Errors
    /// If the game has no such number of cards or no such landlord, or if a C generator is
    /// given a seed that is no 32-bit number.
    pub fn new(game: Game, seed: Seed, options: Options) -> Result<Self, SetupError> {
        Self::with_given(game, seed, options, Vec::new())
    }

    /// The same setup, with these cards in a hand before the deal starts. Hands count from 0.
    ///
    /// ```
    /// # use card_table::*;
    /// let setup = Setup::new(Game::built_in("holdem")?, Seed::new("7")?, Options::default())?;
    /// let setup = setup.give(0, &["AS".parse()?, "AH".parse()?])?;
    /// assert!(Dealer::new(&setup).deal(DealNumber::FIRST).to_string().starts_with("AS AH | "));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If there is no such hand, if it has no room, or if the deck has too few of a card.
    pub fn give(&self, hand: usize, cards: &[Card]) -> Result<Self, SetupError> {
        let mut given = self.given_by_hand();
        let hands = given.len();
        let held = given
            .get_mut(hand)
            .ok_or(SetupError::NoSuchHand { hand, hands })?;
        held.extend(cards);
        let game = self.game().clone();
        Self::with_given(game, self.seed().clone(), self.options(), given)
    }

    /// The same game, options and given cards, with another seed.
    #[cfg(feature = "cli")]
    pub(crate) fn with_seed(&self, seed: Seed, options: Options) -> Result<Self, SetupError> {
        Self::with_given(self.game().clone(), seed, options, self.given_by_hand())
    }

    fn given_by_hand(&self) -> Vec<Vec<Card>> {
        self.given().hands().map(<[Card]>::to_vec).collect()
    }

    fn with_given(
        game: Game,
        seed: Seed,
        options: Options,
        given: Vec<Vec<Card>>,
    ) -> Result<Self, SetupError> {
        let deck = game.deck().len();
        let pool_size = options.cards.unwrap_or(deck);
        if !(1..=deck).contains(&pool_size) {
            return Err(SetupError::Cards {
                cards: pool_size,
                game: game.name().to_owned(),
                deck,
            });
        }
        let route = route(&game, options.pattern, pool_size);
        let landlord = options.landlord.map(|player| Landlord::new(&game, player));
        Ok(Self(Arc::new(Checked {
            picks: Picks::unbatched(options.generator, &seed)?,
            start: Start::new(&game, &game.deck()[..pool_size], route, given)?,
            order: card_order(&game, options.sort),
            landlord: landlord.transpose()?,
            game,
            seed,
            options,
            deck_size: pool_size,
        })))
    }

    /// The game.
    pub fn game(&self) -> &Game {
        &self.0.game
    }

    /// The seed.
    pub fn seed(&self) -> &Seed {
        &self.0.seed
    }

    /// The options.
    pub fn options(&self) -> Options {
        self.0.options
    }

    /// The cards in use, in their fresh order.
    pub fn deck(&self) -> &[Card] {
        &self.game().deck()[..self.0.deck_size]
    }

    /// The cards that each hand holds before the deal starts.
    pub fn given(&self) -> &Deal {
        &self.0.start.given
    }

    /// A text such as `3=AS KS` for each hand that is given cards.
    #[cfg(any(feature = "cli", all(test, feature = "records")))]
    pub(crate) fn given_texts(&self) -> Vec<String> {
        (1..)
            .zip(self.given().hands())
            .filter(|(_, cards)| !cards.is_empty())
            .map(|(number, cards)| format!("{number}={}", Deal::from_hands([cards])))
            .collect()
    }

    /// The cards that are dealt from: the deck without the given ones.
    pub fn pool(&self) -> &[Card] {
        &self.0.start.pool
    }

    /// A setup whose whole deck is this one's pool: all that is left to chance, and so all that
    /// can be raced or tested for bias. If every card is given, it is the setup with none given.
    pub(crate) fn of_pool(&self) -> Self {
        if self.given().cards().is_empty() {
            return self.clone();
        }
        let mut game = self.game().clone();
        let mut options = self.options();
        if !self.route().is_empty() {
            game = game.with_pool(self.pool(), self.route());
            options.cards = None;
            options.landlord = None;
        }
        Self::new(game, self.seed().clone(), options).unwrap_or_else(|_| self.clone())
    }

    /// Turns hands as they were received into the finished deal.
    pub(super) fn finish(&self, deal: &mut Deal) {
        if let Some(landlord) = self.landlord() {
            landlord.apply(deal);
        }
        if let Some(order) = self.order() {
            deal.sort(order);
        }
    }

    /// The same game and seed, with some options changed.
    #[cfg(feature = "cli")]
    pub(crate) fn with(&self, change: impl FnOnce(&mut Options)) -> Result<Self, SetupError> {
        let mut options = self.options();
        change(&mut options);
        self.with_seed(self.seed().clone(), options)
    }

    /// Unlike other options, any method goes with any setup.
    #[cfg(feature = "cli")]
    pub(crate) fn with_method(&self, method: Method) -> Self {
        self.changed(|setup| setup.options.method = method)
    }

    /// The same deals, with their hands in an order that no [`Sort`] names.
    pub(crate) fn with_order(&self, order: Option<CardOrder>) -> Self {
        self.changed(|setup| setup.order = order)
    }

    /// The same deals, before a landlord takes the bottom.
    pub(crate) fn without_landlord(&self) -> Self {
        self.changed(|setup| setup.landlord = None)
    }

    /// For a change that needs no check.
    fn changed(&self, change: impl FnOnce(&mut Checked)) -> Self {
        let mut setup = self.clone();
        change(Arc::make_mut(&mut setup.0));
        setup
    }

    /// The picks that the method asks for.
    pub(super) fn picks(&self) -> Picks {
        let picks = self.0.picks.clone();
        picks.for_method(self.options().method, self.pool().len())
    }

    /// One deal's picks, for ranges of any size.
    #[cfg(feature = "cli")]
    pub(crate) fn free_picks(&self, number: DealNumber) -> Picks {
        let mut picks = self.0.picks.clone();
        picks.start(number);
        picks
    }

    /// The hand that each dealt card goes to.
    pub(crate) fn route(&self) -> &[u8] {
        &self.0.start.route
    }

    /// How many cards this hand is dealt, before a landlord takes any.
    pub(crate) fn hand_size(&self, hand: usize) -> usize {
        let given = self.given().hand(hand).unwrap_or_default();
        given.len() + turns_of(self.route(), hand).count()
    }

    pub(crate) fn order(&self) -> Option<&CardOrder> {
        self.0.order.as_ref()
    }

    pub(crate) fn landlord(&self) -> Option<Landlord> {
        self.0.landlord
    }
}

/// Leaves out the seed, which is a secret in real play.
impl fmt::Debug for Setup {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Setup")
            .field("game", &self.game().name())
            .field("options", &self.options())
            .finish_non_exhaustive()
    }
}

/// `None` leaves a hand as it was received.
pub(crate) fn card_order(game: &Game, sort: Sort) -> Option<CardOrder> {
    let suit = |card: Card| game.suit_place(card.suit());
    let rank = |card: Card| card.rank().map_or(card.id(), |rank| rank as usize);
    match sort {
        Sort::Game => game.own_sort().cloned(),
        Sort::Suit => Some(CardOrder::by_key(|card| (suit(card), rank(card)))),
        Sort::Rank => Some(CardOrder::by_key(|card| (rank(card), suit(card)))),
        Sort::Dealt => None,
    }
}
