//! What a file's first deals are evidence of: that they are cards at all, and of which game.

use itertools::Itertools;

use super::fields::has_own_hands;
use super::hints::ReadHints;
use super::probe::FEWEST_CARDS;
use super::sample::DealSample;
use crate::records::judge::{DealShape, Grounds, NEAR_MISS, numbers_in, plain_name};
use crate::records::raw::{CardGroup, CardToken, RawRecord};

/// Among words, fewer than this may be a date, the stakes, or some times in seconds.
const FEWEST_CARDS_AMONG_WORDS: usize = 5;
const WORDS_FOR_CARDS: [&str; 5] = ["deck", "cards", "hands", "shuffled", "牌"];
/// Two values come the other way round by chance.
const FEWEST_SHUFFLED: usize = 3;
/// So many groups, of the same sizes in another record, are hands.
const FEWEST_HANDS: usize = 3;
/// So many cards of a shoe or a set of tiles do not come once each by chance.
const CONVINCING_CARDS: usize = 20;
/// The share of sound deals that confirms a game. Where only part of the deck is dealt, deals from
/// a shoe are often sound by chance, so it takes more.
const SHARE_IF_ALL_DEALT: f64 = 0.5;
const SHARE_IF_PART_DEALT: f64 = 0.75;
/// A list of rankings is seldom longer, and a log of shuffles seldom shorter.
const MOST_RANKINGS: usize = 16;
/// Cards that never come are taken for a sign only if chance would do that less often than this.
const TOO_UNLIKELY: f64 = 1e-6;

impl DealSample<'_> {
    /// Whether these are cards, and not a few numbers or words that look like some.
    /// `other_lines` is how many lines of text stand between them.
    pub fn shows_cards(&self, hints: &ReadHints, other_lines: u64) -> bool {
        let Some(typical) = self.typical else {
            return false;
        };
        let is_vouched_for = typical.surroundings.is_strict
            || typical.stated.game.is_some()
            || hints.game.is_some()
            || hints.cards.is_some()
            || hints.numbering.is_some();
        let size = typical.size();
        let is_plenty = size >= CONVINCING_CARDS || (size >= FEWEST_CARDS && has_names(typical));
        if is_vouched_for || typical.groups.is_empty() || is_plenty {
            return true;
        }
        let is_long_enough = size >= FEWEST_CARDS_AMONG_WORDS;
        let stands_alone = other_lines == 0 && is_bare(typical);
        let is_dealt_again = self.count(|record| self.is_dealt_again(record)) > 0;
        if is_dealt_again || is_called_cards(typical) || (stands_alone && size >= FEWEST_CARDS) {
            true
        } else if has_names(typical) {
            stands_alone || is_long_enough
        } else {
            let is_much_of_file = other_lines <= self.records.len() as u64;
            counts_up(typical) && (stands_alone || (is_long_enough && is_much_of_file))
        }
    }

    /// Whether another record has its values in another order, or has hands of the same sizes.
    fn is_dealt_again(&self, deal: &RawRecord) -> bool {
        let is_reordered = |record: &RawRecord| {
            record.tokens().ne(deal.tokens()) && record.tokens().sorted().eq(deal.tokens().sorted())
        };
        let is_shuffled = deal.size() >= FEWEST_SHUFFLED && self.count(is_reordered) > 0;
        let has_hands = deal.groups.len() >= FEWEST_HANDS
            && deal.size() >= 2 * FEWEST_HANDS
            && deal.tokens().all_unique();
        let has_same_sizes = |record: &RawRecord| record.group_sizes() == deal.group_sizes();
        is_shuffled || (has_hands && self.count(has_same_sizes) > 1)
    }

    pub fn grounds_for(&self, shape: &DealShape, hints: &ReadHints) -> Grounds {
        let sound = self.exact_fits(shape) as f64;
        let others = self.records.len().saturating_sub(1) as f64;
        // A few numbers among words may as well be a ranking, in which a tie is no fault.
        let may_be_no_cards = |record: &RawRecord| {
            let is_short = record.size() < FEWEST_CARDS && self.records.len() <= MOST_RANKINGS;
            is_short && !has_names(record) && !is_bare(record)
        };
        let is_convincing = shape.deals_all_cards() && shape.deck().len() >= CONVINCING_CARDS;
        let share_needed = if shape.deals_all_cards() {
            SHARE_IF_ALL_DEALT
        } else {
            SHARE_IF_PART_DEALT
        };
        let strict = self.typical.filter(|record| record.surroundings.is_strict);
        let stated = strict.and_then(|record| record.stated.game.as_deref());
        if stated.map(plain_name) == Some(plain_name(shape.game.name())) {
            Grounds::Format
        } else if hints.users_game().is_some() {
            Grounds::UsersWord
        } else if stated.is_none() && strict.is_some_and(|line| self.is_very_near(line, shape)) {
            Grounds::StrictLine
        } else if sound == 0.0 || shape.unseen > 0 || self.typical.is_some_and(may_be_no_cards) {
            Grounds::Guess
        } else if sound >= share_needed * others {
            Grounds::MostDeals
        } else if is_convincing {
            Grounds::SomeDeals
        } else {
            Grounds::Guess
        }
    }

    fn is_very_near(&self, typical: &RawRecord, shape: &DealShape) -> bool {
        let distance = shape.distance(typical);
        let cards = shape.cards_of(typical).deal;
        let foreign = cards
            .cards()
            .iter()
            .filter(|&&card| shape.counts.get(card) == 0);
        // Cards that the game lacks point to another deck, unless it is one card in one deal.
        let is_of_its_deck = foreign.count() <= usize::from(self.is_single());
        shape.deals_all_cards() && is_of_its_deck && distance.shape + distance.doubled <= NEAR_MISS
    }

    /// How many of the deck's cards no deal lists, if that is too many for chance. Only deals that
    /// list a part of the deck can fit a game and lack some of its cards.
    pub fn unseen_cards(&self, shape: &DealShape) -> usize {
        if !shape.numbering.has_suits() || !self.is_mostly_sound(shape) {
            return 0;
        }
        let deck = shape.deck();
        let tokens = self.records.iter().flat_map(|record| record.tokens());
        let seen = tokens
            .filter_map(|token| shape.numbering.card(token, deck))
            .collect_vec();
        let unseen = deck.iter().filter(|card| !seen.contains(card)).count();
        let share_left = 1.0 - unseen as f64 / deck.len() as f64;
        // There are fewer ways to choose the unseen cards than this.
        let choices = (deck.len() as f64).powi(unseen as i32);
        let chance = choices * share_left.powi(seen.len() as i32);
        if chance < TOO_UNLIKELY { unseen } else { 0 }
    }
}

/// Whether the word before a few values says that they are cards, as in `deck: [2, 0, 1]`.
fn is_called_cards(record: &RawRecord) -> bool {
    let is_word_for_cards = |word: &str| WORDS_FOR_CARDS.contains(&word.to_lowercase().as_str());
    let is_called_so = |group: &CardGroup| group.field.split('.').any(is_word_for_cards);
    record.size() >= FEWEST_SHUFFLED && record.groups.iter().all(is_called_so)
}

fn has_names(record: &RawRecord) -> bool {
    record.tokens().any(|token| {
        matches!(
            token,
            CardToken::Card(_) | CardToken::Named(_) | CardToken::Rank(_)
        )
    })
}

/// Whether no words stand round its cards, but perhaps the names of a game's hands.
fn is_bare(record: &RawRecord) -> bool {
    has_own_hands(record) || (!record.surroundings.has_text && record.labels().all(str::is_empty))
}

/// Whether its numbers are all those from 0 or from 1, in any order.
fn counts_up(record: &RawRecord) -> bool {
    let numbers = numbers_in([record]);
    let are_from = |first: u64| numbers.iter().copied().eq((first..).take(numbers.len()));
    !numbers.is_empty() && (are_from(0) || are_from(1))
}
