//! Which game a file's deals are of, judged from its first deals.

use super::ReadError;
use super::csv::plain_name;
use super::record::{Notation, Record};
use crate::cards::{Card, CardCounts};
use crate::dealing::{Pattern, route, turns_of};
use crate::game::{Game, Layout, MAX_CARDS};

/// A lone deal this close to a whole deck is taken as a faulty one, not as a smaller deck's.
const NEAR_MISS: usize = 6;

/// What the user says of a file. All that is left open is judged from the file.
#[derive(Debug, Clone, Default)]
pub struct Given {
    pub game: Option<Game>,
    pub cards: Option<usize>,
    pub pattern: Option<Pattern>,
}

/// What a complete deal of a file looks like.
#[derive(Debug, Clone, PartialEq)]
pub struct Shape {
    pub game: Game,
    pub pattern: Pattern,
    /// For decks of integers: the one that stands for the deck's first card.
    pub first_number: Option<usize>,
    cards: usize,
    pub(super) counts: CardCounts,
    pub(super) route: Vec<u8>,
    pub(super) sizes: Vec<usize>,
}

/// What a file says of itself, besides its cards.
pub struct Hints {
    pub names: Vec<String>,
    pub is_bridge: bool,
}

impl Shape {
    fn new(game: &Game, cards: usize, pattern: Pattern) -> Self {
        let route = route(game, pattern, cards);
        let size = |hand| turns_of(&route, hand).count();
        Self {
            sizes: (0..game.hands().len()).map(size).collect(),
            counts: CardCounts::of(&game.deck()[..cards]),
            game: game.clone(),
            pattern,
            first_number: None,
            cards,
            route,
        }
    }

    /// The part of the game's deck in use.
    pub fn deck(&self) -> &[Card] {
        &self.game.deck()[..self.cards]
    }

    pub fn hand_size(&self, hand: usize) -> usize {
        self.sizes[hand]
    }

    /// Whether the two deal the same cards to hands of the same sizes, whatever their names.
    pub fn deals_like(&self, other: &Self) -> bool {
        self.deck() == other.deck() && self.sizes == other.sizes
    }

    pub(super) fn recognise(
        sample: &[Record],
        given: &Given,
        hints: &Hints,
    ) -> Result<Self, ReadError> {
        let stated = sample
            .iter()
            .find_map(|record| Some(record.source.origin.as_ref()?.pattern));
        let pattern = given.pattern.or(stated).unwrap_or_default();
        let sample: Vec<&Record> = sample
            .iter()
            .filter(|record| record.notation != Notation::Nothing)
            .collect();
        let games = candidates(given, hints)?;
        let whole =
            |game: &Game| Self::new(game, given.cards.unwrap_or(game.deck().len()), pattern);
        // The earliest of equals, and the candidates are in order of likelihood.
        let nearest = games
            .iter()
            .map(whole)
            .min_by_key(|shape| shape.total_distance(&sample));
        let mut shape = nearest.ok_or(ReadError::NoDeals)?;

        let is_settled = given.cards.is_some() || hints.is_bridge || sample.is_empty();
        if !is_settled && !shape.fits_most(&sample) {
            let is_near = |record: &&Record| shape.distance(record) <= NEAR_MISS;
            let is_lone_near_miss = sample.len() == 1 && sample.iter().all(is_near);
            let other = cut_deck(&games, &sample, pattern, given)
                .or_else(|| own_deck(&sample, pattern).filter(|_| given.game.is_none()));
            let is_far = shape.total_distance(&sample) > sample.len() * shape.cards / 4;
            match other.filter(|_| !is_lone_near_miss) {
                Some(other) => shape = other,
                None if is_far
                    && given.game.is_none()
                    && !sample.iter().any(|record| shape.could_be_ending(record)) =>
                {
                    return Err(unknown_game(sample[0]));
                }
                None => {}
            }
        }
        if sample
            .first()
            .is_some_and(|record| record.notation == Notation::Numbers)
        {
            let with = |number| {
                sample
                    .iter()
                    .filter(|record| record.numbers.contains(&number))
                    .count()
            };
            shape.first_number = Some(usize::from(with(shape.cards) > with(0)));
        }
        Ok(shape)
    }

    /// How many cards would have to be added or taken away for the record to fit.
    fn distance(&self, record: &Record) -> usize {
        let foreign = |cards: &[Card]| CardCounts::of(cards).beyond(&self.counts);
        match record.notation {
            Notation::Numbers => record.numbers.len().abs_diff(self.cards),
            Notation::Deck => record.deck.len().abs_diff(self.cards) + foreign(&record.deck),
            _ => {
                let deal = self.without_landlord(&record.deal);
                let size = |hand| {
                    deal.hand(hand)
                        .map_or(0, <[Card]>::len)
                        .abs_diff(self.sizes.get(hand).copied().unwrap_or(0))
                };
                let hands = (deal.hands().len(), self.sizes.len());
                (0..hands.0.max(hands.1)).map(size).sum::<usize>()
                    + hands.0.abs_diff(hands.1)
                    + foreign(deal.cards())
            }
        }
    }

    fn total_distance(&self, sample: &[&Record]) -> usize {
        sample.iter().map(|record| self.distance(record)).sum()
    }

    fn fits_most(&self, sample: &[&Record]) -> bool {
        2 * sample
            .iter()
            .filter(|record| self.distance(record) == 0)
            .count()
            > sample.len()
    }

    fn could_be_ending(&self, record: &Record) -> bool {
        let sizes: Vec<usize> = record.deal.hands().map(<[Card]>::len).collect();
        sizes.len() == self.sizes.len() && (self.is_ending(&sizes) || !record.blanks.is_empty())
    }
}

fn candidates(given: &Given, hints: &Hints) -> Result<Vec<Game>, ReadError> {
    let mut games = given
        .game
        .clone()
        .map_or_else(|| Game::all_built_in().to_vec(), |game| vec![game]);
    if hints.is_bridge && given.game.is_none() {
        games.retain(|game| game.layout() == Layout::Compass);
    }
    if let Some(cards) = given.cards {
        let most = games
            .iter()
            .map(|game| game.deck().len())
            .max()
            .unwrap_or(0);
        if !(1..=most).contains(&cards) {
            return Err(ReadError::DeckSize { cards, most });
        }
        games.retain(|game| game.deck().len() >= cards);
    }
    let names: Vec<String> = hints.names.iter().map(|name| plain_name(name)).collect();
    let is_named = |name: &str| names.contains(&plain_name(name));
    games.sort_by_key(|game| {
        (
            !is_named(game.name()),
            !game.hands().iter().all(|hand| is_named(hand.name())),
        )
    });
    Ok(games)
}

fn size_of(record: &Record) -> usize {
    record.numbers.len() + record.deck.len() + record.deal.cards().len()
}

/// The record whose number of cards is the commonest.
fn typical<'a>(sample: &[&'a Record]) -> Option<&'a Record> {
    let alike = |record: &Record| {
        sample
            .iter()
            .filter(|other| size_of(other) == size_of(record))
            .count()
    };
    sample
        .iter()
        .rev()
        .max_by_key(|record| (record.problems.is_empty(), alike(record)))
        .copied()
}

/// The first cards of a game's deck, as `--cards` deals them.
fn cut_deck(games: &[Game], sample: &[&Record], pattern: Pattern, given: &Given) -> Option<Shape> {
    let record = typical(sample)?;
    let patterns = if given.pattern.is_some() {
        vec![pattern]
    } else {
        [&[pattern], Pattern::ALL].concat()
    };
    let cuts = games
        .iter()
        .flat_map(|game| patterns.iter().map(move |&pattern| (game, pattern)));
    // A landlord's bottom cards are listed twice.
    let sizes = |game: &Game| {
        size_of(record).saturating_sub(game.bottom().map_or(0, |hand| game.hands()[hand].size()))
            ..=size_of(record)
    };
    let is_possible = |game: &Game, cards: usize| {
        (1..game.deck().len()).contains(&cards)
            && (record.notation != Notation::Numbers || cards < 52 || given.game.is_some())
    };
    let shapes = cuts.flat_map(|(game, pattern)| {
        sizes(game)
            .rev()
            .filter(move |&cards| is_possible(game, cards))
            .map(move |cards| Shape::new(game, cards, pattern))
    });
    shapes.into_iter().find(|shape| shape.fits_most(sample))
}

/// A deck that no game has, such as any count of integers, dealt to four players.
fn own_deck(sample: &[&Record], pattern: Pattern) -> Option<Shape> {
    let record = typical(sample).filter(|record| (1..=MAX_CARDS).contains(&size_of(record)))?;
    let mut deck = match record.notation {
        Notation::Numbers => Card::all().cycle().take(record.numbers.len()).collect(),
        Notation::Deck => record.deck.clone(),
        _ => return None,
    };
    if record.notation == Notation::Deck {
        // Uneven copies are a faulty deck, not a new one.
        let counts = CardCounts::of(&deck);
        deck.iter()
            .all(|&card| counts.get(card) == counts.get(deck[0]))
            .then_some(())?;
        deck.sort_by_key(|card| card.id());
    }
    Some(Shape::new(&Game::of_deck(deck), size_of(record), pattern))
        .filter(|shape| shape.fits_most(sample))
}

fn unknown_game(record: &Record) -> ReadError {
    let sizes: Vec<String> = record
        .deal
        .hands()
        .map(|hand| hand.len().to_string())
        .collect();
    match size_of(record) {
        cards if cards > MAX_CARDS => ReadError::DeckSize {
            cards,
            most: MAX_CARDS,
        },
        cards if sizes.is_empty() => ReadError::UnknownGame {
            line: record.line,
            shape: format!("a deck of {cards}"),
        },
        _ => ReadError::UnknownGame {
            line: record.line,
            shape: format!("hands of {}", sizes.join(", ")),
        },
    }
}
