//! Names the game and the numbering of a file's deals, from its first ones.

use itertools::Itertools;
use strum::VariantArray;

use super::games::{likely_games, variants};
use super::hints::{DeckChoice, ReadHints};
use super::learning::{deck_of_french_cards, decks_of_numbers};
use super::refusals::{check_is_within_limits, could_be_partial};
use super::sample::{DealSample, is_most};
use crate::cards::{Card, CardCounts, Faces};
use crate::dealing::Pattern;
use crate::game::{Game, MAX_CARDS};
use crate::records::error::RecordError;
use crate::records::judge::{DealShape, Distance, Margins, NEAR_MISS, Numbering, numbers_in};
use crate::records::raw::{BRIDGE_CARDS, CardToken, Notation, RawRecord};
use crate::text::{Message, message};

/// Why deals are believed to have some shape, the strongest reason first.
#[derive(Debug, Clone, Copy, PartialEq, Eq, VariantArray)]
enum Evidence {
    /// Most of them fit a likely game.
    MostFit,
    /// Most fit the first cards of a likely game's deck, as `--cards` deals them.
    CutDeck,
    /// Most are shuffles of one deck that no game has.
    UnknownDeck,
    /// They fit a game for another number of players, or without its burnt cards.
    Variant,
    /// Most are endings of a deal of four hands of 13, or show only some of its hands.
    Unfinished,
    /// Most share out one deck that no game has, to hands that no game has.
    UnknownGame,
    /// None of these holds, so they are faulty deals of the likely game that they come nearest to.
    Nearest,
}

/// How well most of the deals fit a shape, the best first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Fit {
    Sound,
    /// They are sound once the rest of the deck is taken as a pile.
    WithUnlistedPile,
    Faulty,
    None,
}

pub struct Recogniser<'a> {
    sample: DealSample<'a>,
    hints: &'a ReadHints,
    likely_games: Vec<Game>,
    /// As the user or the records state them.
    cards: Option<usize>,
    pattern: Option<Pattern>,
}

impl<'a> Recogniser<'a> {
    pub fn new(records: &'a [RawRecord], hints: &'a ReadHints) -> Self {
        let pattern = |record: &RawRecord| Some(record.provenance.origin.as_ref()?.pattern);
        // In a stranger's log, a key `cards` may mean anything.
        let cards = |record: &RawRecord| record.stated.game.as_ref().and(record.stated.cards);
        Self {
            sample: DealSample::new(records),
            hints,
            likely_games: likely_games(records, hints),
            cards: hints.cards.or(records.iter().find_map(cards)),
            pattern: hints.pattern.or(records.iter().find_map(pattern)),
        }
    }

    /// With a warning if the deals lack some of a game's cards. `other_lines` is how many lines
    /// of text stand between the deals.
    pub fn recognise(&self, other_lines: u64) -> Result<(DealShape, Option<Message>), RecordError> {
        let has_tokens = self
            .sample
            .all
            .iter()
            .any(|record| !record.groups.is_empty());
        if has_tokens && !self.sample.shows_cards(self.hints, other_lines) {
            return Err(RecordError::unreadable(message!(NoDeals)));
        }
        let Some((nearest, _)) = self.nearest() else {
            let sizes = self.likely_games.iter().map(|game| game.deck().len());
            let most = sizes.max().unwrap_or(0);
            let message = message!(ReadDeckSize, cards = self.cards.unwrap_or(0), most);
            return Err(RecordError::unknown_game(message));
        };
        let typical = self.sample.typical;
        let Some(typical) = typical.filter(|typical| !typical.groups.is_empty()) else {
            // Bridge's notations leave no doubt.
            return Ok((nearest, None));
        };
        let (evidence, mut shape) = self.best_shape(&nearest, typical);
        if self.hints.users_game().is_none() && self.cards.is_none() {
            shape.unseen = self.sample.unseen_cards(&shape);
        }
        shape.is_learned = matches!(evidence, Evidence::UnknownDeck | Evidence::UnknownGame);
        shape.grounds = self.sample.grounds_for(&shape, self.hints);
        if matches!(evidence, Evidence::MostFit | Evidence::Nearest) {
            if self.hints.game.is_none() {
                check_is_within_limits(typical)?;
            }
            self.sample.check_tokens_are_known(&shape, typical)?;
        }
        self.sample
            .check_is_near(&shape, typical, self.hints.game.as_ref())?;

        let is_smaller_deck = matches!(evidence, Evidence::CutDeck | Evidence::UnknownDeck);
        let is_near = nearest.distance(typical).shape <= NEAR_MISS;
        let count = nearest.deck().len().saturating_sub(shape.deck().len());
        let warning = if shape.unseen > 0 {
            Some(message!(
                AssumedWholeDeck,
                game = shape.game.name(),
                count = shape.unseen
            ))
        } else if is_smaller_deck && is_near && count > 0 {
            Some(message!(
                AssumedJustShort,
                game = nearest.game.name(),
                count
            ))
        } else {
            None
        };
        Ok((shape, warning))
    }

    /// The candidate that fits best. Among equals, it is the one with the strongest evidence.
    fn best_shape(&self, nearest: &DealShape, typical: &RawRecord) -> (Evidence, DealShape) {
        let is_near = nearest.distance(typical).shape <= NEAR_MISS;
        // With the game named, a few cards short is a fault. But a record with its seed is ours,
        // and may be of a cut deck without saying so.
        let is_faulty_deal =
            is_near && typical.provenance.origin.is_none() && self.hints.game.is_some();
        let may_be_other_deck = self.cards.is_none() && !is_faulty_deal;
        // A lone deal that is nearly whole must be just as we would deal another deck.
        let must_be_exact = is_near && self.sample.is_single();

        let distance = nearest.distance(typical);
        // Which numbers are twins is only assumed, so other copies are no sign of a fault.
        let is_faulty_deck = match nearest.numbering {
            Numbering::InDeckOrder(_) => is_near && distance.shape > 0,
            _ => distance.shape + distance.doubled <= NEAR_MISS,
        };

        let mut best = (Evidence::Nearest, nearest.clone());
        let mut best_fit = Fit::None;
        for &evidence in Evidence::VARIANTS {
            let candidate = match evidence {
                Evidence::MostFit => {
                    Some(nearest.clone()).filter(|shape| self.sample.mostly_fits(shape))
                }
                Evidence::CutDeck if may_be_other_deck => {
                    self.cut_deck(&self.likely_games, typical)
                }
                Evidence::UnknownDeck if may_be_other_deck => self.unknown_deck(typical),
                Evidence::Variant => self.variant(),
                Evidence::Unfinished if self.cards.is_none() => self.unfinished(typical),
                Evidence::UnknownGame
                    if may_be_other_deck && !is_faulty_deck && best.0 != Evidence::Unfinished =>
                {
                    self.unknown_game(typical)
                }
                Evidence::CutDeck
                | Evidence::UnknownDeck
                | Evidence::UnknownGame
                | Evidence::Unfinished
                | Evidence::Nearest => None,
            };
            let Some(shape) = candidate else { continue };
            if must_be_exact && evidence != Evidence::MostFit && !shape.fits_in_order(typical) {
                continue;
            }
            let fit = self.fit(&shape, typical);
            if fit < best_fit {
                best = (evidence, shape);
                best_fit = fit;
            }
            if fit == Fit::Sound {
                break;
            }
        }
        best
    }

    fn fit(&self, shape: &DealShape, typical: &RawRecord) -> Fit {
        if !self.sample.is_mostly_sound(shape) {
            Fit::Faulty
        } else if shape.cards_of(typical).notation == Notation::Unordered {
            Fit::WithUnlistedPile
        } else {
            Fit::Sound
        }
    }

    /// The first game with bridge's hands of which most deals could be endings, or have unknown cards.
    fn unfinished(&self, typical: &RawRecord) -> Option<DealShape> {
        let whole = |game: &Game| self.sample.shapes(game, game.deck().len(), self.pattern);
        let is_unfinished = |shape: &DealShape| {
            // A few mere numbers would be an ending of any game.
            if shape.numbering != Numbering::Names {
                return false;
            }
            let partial = self.sample.count(|record| could_be_partial(record, shape));
            let read = shape.cards_of(typical);
            let has_own_cards = CardCounts::of(read.deal.cards()).beyond(&shape.counts) == 0;
            is_most(partial, self.sample.records.len()) && has_own_cards && read.problems.is_empty()
        };
        let games = self
            .likely_games
            .iter()
            .filter(|game| game.has_bridge_hands());
        games.flat_map(whole).find(is_unfinished)
    }

    /// The likely game, whole or cut as was stated, that the deals come nearest to.
    pub fn nearest(&self) -> Option<(DealShape, Distance)> {
        let mut best: Option<(DealShape, Distance)> = None;
        for game in &self.likely_games {
            let cards = self.cards.unwrap_or(game.deck().len());
            if !(1..=game.deck().len()).contains(&cards) {
                continue;
            }
            for shape in self.sample.shapes(game, cards, self.pattern) {
                let records = self.sample.records.iter();
                let distance = records.map(|record| shape.distance(record)).sum();
                if distance == Distance::NONE {
                    return Some((shape, distance));
                }
                if best.as_ref().is_none_or(|(_, least)| distance < *least) {
                    best = Some((shape, distance));
                }
            }
        }
        best
    }

    /// The variant of a game, whole or cut, that the deals fit.
    pub fn variant(&self) -> Option<DealShape> {
        let typical = self
            .sample
            .typical
            .filter(|typical| typical.groups.len() > 1)?;
        let mut games = variants(self.hints);
        games.retain(|game| game.hands().len() == typical.groups.len());
        let mut shapes = Vec::new();
        for game in &games {
            let cards = self
                .cards
                .unwrap_or(game.deck().len())
                .min(game.deck().len());
            shapes.extend(self.sample.shapes(game, cards, self.pattern));
        }
        let is_exact =
            |shape: &DealShape| 2 * self.sample.exact_fits(shape) >= self.sample.records.len();
        if let Some(exact) = shapes.iter().find(|shape| is_exact(shape)) {
            return Some(exact.clone());
        }
        if self.cards.is_none()
            && let Some(cut) = self.cut_deck(&games, typical).filter(is_exact)
        {
            return Some(cut);
        }
        shapes
            .into_iter()
            .find(|shape| self.sample.mostly_fits(shape))
    }

    fn cut_deck(&self, games: &[Game], typical: &RawRecord) -> Option<DealShape> {
        let mut patterns = vec![self.pattern];
        if self.hints.pattern.is_none() {
            patterns.extend(Pattern::ALL.iter().copied().map(Some));
        }
        let mut most = typical.size();
        // Mere numbers say nothing of which deck they were cut from.
        let are_numbers = self.hints.game.is_none() && !numbers_in([typical]).is_empty();
        if are_numbers {
            most = most.min(BRIDGE_CARDS - 1);
        }
        let is_learned_instead = |shape: &DealShape| {
            are_numbers
                && self.hints.decks == DeckChoice::Any
                && matches!(shape.numbering, Numbering::InDeckOrder(_))
        };
        let fits = |shape: &DealShape| {
            shape.margins == Margins::NONE
                && !is_learned_instead(shape)
                && self.is_their_deck(shape, typical)
        };
        let mut fitting = Vec::new();
        for game in games {
            // A landlord's bottom cards are listed twice.
            let fewest = typical.size().saturating_sub(game.bottom_size()).max(1);
            for cards in (fewest..=most.min(game.deck().len() - 1)).rev() {
                let shapes = |&pattern: &Option<Pattern>| self.sample.shapes(game, cards, pattern);
                fitting.extend(patterns.iter().flat_map(shapes).find(fits));
            }
        }
        fitting
            .into_iter()
            .find_or_first(|shape| shape.fits_in_order(typical))
    }

    /// Such as a shoe, or any count of integers.
    fn unknown_deck(&self, typical: &RawRecord) -> Option<DealShape> {
        let size = typical.size();
        if typical.groups.len() != 1 || !self.may_learn_from(typical) {
            return None;
        }
        let card = |token: &CardToken| Numbering::Names.card(token, &[]);
        let mut deck: Vec<Card> = typical.tokens().filter_map(card).collect();
        let counts = CardCounts::of(&deck);
        let has_even_copies = deck.iter().map(|&card| counts.get(card)).all_equal();
        let shapes = if deck.is_empty() {
            decks_of_numbers(&self.sample, self.hints.decks, self.pattern)
        } else if deck.len() == size && has_even_copies {
            deck.sort_unstable();
            let game = Game::of_deck(Faces::French, deck, &[]);
            self.sample.shapes(&game, size, self.pattern)
        } else {
            return None;
        };
        let fits =
            |shape: &DealShape| shape.numbering.has_suits() && self.is_their_deck(shape, typical);
        shapes.into_iter().find(fits)
    }

    /// Such as euchre, or a shoe with uneven copies. Unlike a lone deck, it takes several records.
    fn unknown_game(&self, typical: &RawRecord) -> Option<DealShape> {
        if self.hints.decks != DeckChoice::Any || !self.may_learn_from(typical) {
            return None;
        }
        let mut shapes = decks_of_numbers(&self.sample, self.hints.decks, self.pattern);
        shapes.extend(deck_of_french_cards(&self.sample, self.pattern));
        shapes
            .into_iter()
            .find(|shape| !self.sample.is_single() && self.sample.is_mostly_sound(shape))
    }

    fn may_learn_from(&self, typical: &RawRecord) -> bool {
        let is_a_hand = typical.groups.len() == 1 && typical.labels().any(names_a_player);
        self.hints.game.is_none() && !is_a_hand && typical.size() <= MAX_CARDS
    }

    /// A deck of another size is believed only of deals that show most of it.
    fn is_their_deck(&self, shape: &DealShape, typical: &RawRecord) -> bool {
        let most_doubled = if shape.numbering.has_suits() {
            shape.deck().len() / 2
        } else {
            0
        };
        shape.distance(typical).doubled <= most_doubled && self.sample.mostly_fits(shape)
    }
}

fn names_a_player(label: &str) -> bool {
    let hands = Game::all_built_in().iter().flat_map(Game::hands);
    hands
        .filter(|hand| hand.is_player())
        .any(|hand| hand.name() == label)
}
