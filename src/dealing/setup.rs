use std::fmt;
use std::sync::Arc;

#[cfg(feature = "cli")]
use super::{DealNumber, Method};
use super::{Landlord, Options, Pattern, Picks, Seed, SetupError, Sort};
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
    pool_size: usize,
    route: Vec<u8>,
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
        let deck = game.deck().len();
        let pool_size = options.cards.unwrap_or(deck);
        if !(1..=deck).contains(&pool_size) {
            return Err(SetupError::Cards {
                cards: pool_size,
                game: game.name().to_owned(),
                deck,
            });
        }
        Ok(Self(Arc::new(Checked {
            picks: Picks::unbatched(options.generator, &seed)?,
            route: route(&game, options.pattern, pool_size),
            order: card_order(&game, options.sort),
            landlord: options
                .landlord
                .map(|player| Landlord::new(&game, player))
                .transpose()?,
            game,
            seed,
            options,
            pool_size,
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
        &self.game().deck()[..self.0.pool_size]
    }

    /// The same game and seed, with some options changed.
    #[cfg(feature = "cli")]
    pub(crate) fn with(&self, change: impl FnOnce(&mut Options)) -> Result<Self, SetupError> {
        let mut options = self.options();
        change(&mut options);
        Self::new(self.game().clone(), self.seed().clone(), options)
    }

    /// Unlike other options, any method goes with any setup.
    #[cfg(feature = "cli")]
    pub(crate) fn with_method(&self, method: Method) -> Self {
        let options = Options {
            method,
            ..self.options()
        };
        Self(Arc::new(Checked {
            options,
            ..Checked::clone(&self.0)
        }))
    }

    /// The same deals, with their hands in an order that no [`Sort`] names.
    #[cfg(feature = "cli")]
    pub(crate) fn with_order(&self, order: Option<CardOrder>) -> Self {
        Self(Arc::new(Checked {
            order,
            ..Checked::clone(&self.0)
        }))
    }

    /// The picks that the method asks for.
    pub(super) fn picks(&self) -> Picks {
        self.0
            .picks
            .clone()
            .for_method(self.options().method, self.0.pool_size)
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
        &self.0.route
    }

    /// How many cards this hand is dealt, before a landlord takes any.
    pub(crate) fn hand_size(&self, hand: usize) -> usize {
        turns_of(self.route(), hand).count()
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
        let mut setup = f.debug_struct("Setup");
        setup
            .field("game", &self.game().name())
            .field("options", &self.options());
        setup.finish_non_exhaustive()
    }
}

/// The hand that each card goes to, until a pool of this size runs out.
pub(crate) fn route(game: &Game, pattern: Pattern, pool_size: usize) -> Vec<u8> {
    let mut route = game.route().to_vec();
    if pattern == Pattern::Block {
        let is_player = |hand: u8| game.hands()[usize::from(hand)].is_player();
        route.sort_by_key(|&hand| if is_player(hand) { hand } else { u8::MAX });
    }
    route.truncate(pool_size);
    route
}

/// The places in a route at which this hand gets a card.
pub(crate) fn turns_of(route: &[u8], hand: usize) -> impl Iterator<Item = usize> {
    (0..route.len()).filter(move |&turn| usize::from(route[turn]) == hand)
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
