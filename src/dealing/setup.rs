//! A game, a seed and options, checked against each other.

use std::fmt;
use std::sync::Arc;

use super::given::{Gift, Start};
use super::{Deal, DealNumber, Landlord, Method, Options, Pattern, Picks, Seed, SetupError, Sort};
use crate::cards::{Card, CardOrder};
use crate::game::{Game, HandOrPart};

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
        let hands = self.game().hands().len();
        if hand >= hands {
            return Err(SetupError::NoSuchHand { hand, hands });
        }
        self.give_all(cards.iter().map(|&card| (HandOrPart::whole(hand), card)))
    }

    pub(crate) fn give_all(
        &self,
        gifts: impl IntoIterator<Item = Gift>,
    ) -> Result<Self, SetupError> {
        let mut all = self.0.start.gifts.clone();
        all.extend(gifts);
        Self::with_given(
            self.game().clone(),
            self.seed().clone(),
            self.options(),
            all,
        )
    }

    /// The same game, options and given cards, with another seed.
    pub(crate) fn with_seed(&self, seed: Seed, options: Options) -> Result<Self, SetupError> {
        let gifts = self.0.start.gifts.clone();
        Self::with_given(self.game().clone(), seed, options, gifts)
    }

    fn with_given(
        game: Game,
        seed: Seed,
        options: Options,
        gifts: Vec<Gift>,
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
            start: Start::new(&game, &game.deck()[..pool_size], route, gifts)?,
            order: card_order(&game, options.sort)?,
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

    /// The given cards, by the hand or the part that gets them.
    pub(crate) fn gifts(&self) -> impl Iterator<Item = (HandOrPart, Vec<Card>)> {
        let by_receiver = self.0.start.gifts.chunk_by(|one, other| one.0 == other.0);
        by_receiver.map(|gifts| (gifts[0].0, gifts.iter().map(|&(_, card)| card).collect()))
    }

    /// A text such as `3=AS KS` for each hand that is given cards, and `7.2=QD` for each part.
    pub(crate) fn given_texts(&self) -> Vec<String> {
        let text_of = |(HandOrPart { hand, part }, cards): (HandOrPart, Vec<Card>)| {
            let cards = self.game().faces().codes(&cards);
            match part {
                Some(part) => format!("{}.{}={cards}", hand + 1, part + 1),
                None => format!("{}={cards}", hand + 1),
            }
        };
        self.gifts().map(text_of).collect()
    }

    /// The cards that are dealt from: the deck without the given ones.
    pub fn pool(&self) -> &[Card] {
        &self.0.start.pool
    }

    /// For asking about deals of the deck's first cards, and not for making them.
    pub(crate) fn without_seed(
        game: &Game,
        cards: usize,
        pattern: Pattern,
    ) -> Result<Self, SetupError> {
        let options = Options {
            cards: Some(cards),
            pattern,
            ..Options::default()
        };
        Self::new(game.clone(), Seed::from(0), options)
    }

    /// For asking about the deals of this setup's deck in which just these cards are known.
    pub(crate) fn knowing(&self, cards: &[Gift]) -> Result<Self, SetupError> {
        let unknown = Self::without_seed(self.game(), self.deck().len(), self.options().pattern)?;
        unknown.give_all(cards.iter().copied())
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
        self.0.start.put_in_position(deal);
        if let Some(landlord) = self.landlord() {
            landlord.apply(deal);
        }
        if let Some(order) = self.order() {
            deal.sort(order);
        }
    }

    /// The same game and seed, with some options changed.
    pub(crate) fn with(&self, change: impl FnOnce(&mut Options)) -> Result<Self, SetupError> {
        let mut options = self.options();
        change(&mut options);
        self.with_seed(self.seed().clone(), options)
    }

    /// Whether there is one hand, and the deck has a card more than it.
    pub(crate) fn has_another_card(&self) -> bool {
        self.game().lone_hand().is_some() && self.hand_size(0) < self.deck().len()
    }

    /// The same deals, each with that card more.
    pub(crate) fn with_another_card(&self) -> Option<Self> {
        let game = self
            .has_another_card()
            .then(|| self.game().with_one_hand(self.hand_size(0) + 1))?;
        let gifts = self
            .given()
            .cards()
            .iter()
            .map(|&card| (HandOrPart::whole(0), card));
        Self::with_given(game, self.seed().clone(), self.options(), gifts.collect()).ok()
    }

    /// Unlike other options, any method goes with any setup.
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

    /// The same deals as a condition sees them: each of the game's sections is a hand, in the
    /// order received, and no landlord takes the bottom. Its options cannot be changed.
    pub(crate) fn with_sections_as_hands(&self) -> Self {
        self.changed(|setup| {
            setup.start = setup.start.with_sections_as_hands(&setup.game);
            setup.game = setup.game.with_sections_as_hands();
            setup.order = None;
            setup.landlord = None;
        })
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
        self.positions(hand).len()
    }

    /// Where a hand's given cards, and then its dealt ones, lie once it is full.
    pub(crate) fn positions(&self, hand: usize) -> &[usize] {
        &self.0.start.positions[hand]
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

/// `None` leaves a hand as it was received.
pub(crate) fn card_order(game: &Game, sort: Sort) -> Result<Option<CardOrder>, SetupError> {
    let face = |card| game.faces().face(card);
    let suits = || game.deck().iter().map(|&card| face(card).suit());
    let first_of = |suit| suits().position(|other| other == Some(suit));
    // Suits go in the deck's own order, and jokers come after them.
    let suit = |card| face(card).suit().and_then(first_of).unwrap_or(usize::MAX);
    let rank = |card: Card| face(card).rank().map_or(card.id(), |rank| rank as usize);
    match sort {
        Sort::Game => Ok(game.own_sort().cloned()),
        Sort::Dealt => Ok(None),
        Sort::Suit | Sort::Rank if game.faces().are_named() => Err(SetupError::SortNeedsSuits {
            sort,
            game: game.name().to_owned(),
        }),
        Sort::Suit => Ok(Some(CardOrder::by_key(|card| (suit(card), rank(card))))),
        Sort::Rank => Ok(Some(CardOrder::by_key(|card| (rank(card), suit(card))))),
    }
}
