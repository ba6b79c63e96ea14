//! What a file's deals look like, and how each record's groups become a deal of that shape.

use itertools::Itertools;

use super::numbering::Numbering;
use super::seats;
use crate::cards::{Card, CardCounts};
use crate::dealing::{Deal, Pattern, route, turns_of};
use crate::game::{DeckIndex, Game, Layout};
use crate::records::raw::{CardToken, Notation, RawRecord, ReadCards};
use crate::text::{Message, message};

/// Cards of a game that a file's deals never have. They may be lost, or the deck may be smaller.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Lack {
    pub game: String,
    pub count: usize,
}

/// Why a file's deals are believed to be of their game, and to have been read rightly. They serve
/// the first rule of reading: convict only what no reading explains.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Grounds {
    /// The format leaves no doubt of it.
    Format,
    /// The user named it, and half of the deals beside a faulty one are sound.
    NamedAndSound,
    /// As many are sound, or they are very nearly so in a strict format that names no game.
    Sound,
    /// The user named it, but most deals are faulty, so the likelier fault is ours.
    Named,
    /// It is only the game that the deals come nearest to.
    Guess,
}

/// What a deal of a file looks like.
#[derive(Debug, Clone, PartialEq)]
pub struct DealShape {
    pub game: Game,
    /// `None` where nothing says how a whole deck is dealt out. The game's own way is then taken.
    pub pattern: Option<Pattern>,
    pub numbering: Numbering,
    /// Where the file shows only part of each deal: how many cards of each hand.
    pub seen: Option<Vec<usize>>,
    pub grounds: Grounds,
    /// Whether no game has this deck, so that only the records vouch for it.
    pub is_learned: bool,
    /// Set if the deck is a known one but for these.
    pub lack: Option<Lack>,
    /// Says that another game fits the deals just as well, and how to choose.
    pub rival_note: Option<Message>,
    cards: usize,
    /// Of the deck, as far as the file tells cards apart.
    pub(crate) counts: CardCounts,
    pub route: Vec<u8>,
    pub sizes: Vec<usize>,
}

impl DealShape {
    pub fn new(game: &Game, cards: usize, pattern: Option<Pattern>, numbering: Numbering) -> Self {
        let route = route(game, pattern.unwrap_or_default(), cards);
        let mut deck = game.deck()[..cards].to_vec();
        if !numbering.has_suits() {
            deck = deck.into_iter().map(Card::without_suit).collect();
        }
        let size_of = |hand| turns_of(&route, hand).count();
        Self {
            sizes: (0..game.hands().len()).map(size_of).collect(),
            counts: CardCounts::of(&deck),
            game: game.clone(),
            pattern,
            numbering,
            seen: None,
            grounds: Grounds::Guess,
            is_learned: false,
            lack: None,
            rival_note: None,
            cards,
            route,
        }
    }

    /// The part of the game's deck in use.
    pub fn deck(&self) -> &[Card] {
        &self.game.deck()[..self.cards]
    }

    /// Whether the two deal the same cards to hands of the same sizes, whatever their names.
    pub fn deals_like(&self, other: &Self) -> bool {
        let has_same_deck = self.game.faces() == other.game.faces() && self.deck() == other.deck();
        has_same_deck && self.sizes == other.sizes && self.counts == other.counts
    }

    /// Says that `file`, which has this shape, cannot be joined to files of the other.
    pub fn unlike(&self, file: &str, other: &Self) -> Message {
        let [this, others] = [self, other].map(Self::description);
        message!(FileOfOtherGame, file, this, others)
    }

    /// Its game and its cards, in words.
    fn description(&self) -> Message {
        let game = self.game.name();
        let mut whole = message!(GameWithCards, game, cards = self.cards);
        if !self.numbering.has_suits() {
            whole = message!(GameWithoutSuits, game, cards = self.cards);
        }
        match self.seen {
            None => whole,
            Some(_) => message!(GameInPart, whole, seen = self.cards_shown()),
        }
    }

    /// How many cards the file shows of each deal.
    pub fn cards_shown(&self) -> usize {
        self.seen.as_ref().unwrap_or(&self.sizes).iter().sum()
    }

    /// Whether only the first cards of the game's deck are in use.
    pub fn is_cut(&self) -> bool {
        self.cards < self.game.deck().len()
    }

    /// Whether the file shows all of each deal, and the deck is all of the game's.
    pub fn is_whole(&self) -> bool {
        self.seen.is_none() && !self.is_cut()
    }

    /// Whether the record gives one run of cards, to be dealt out.
    pub fn is_deck(&self, record: &RawRecord) -> bool {
        let is_lone_hand = self.sizes.len() == 1 && record.size() <= self.route.len();
        record.groups.len() == 1 && !is_lone_hand && !self.may_leave_out_hands(record)
    }

    /// A teacher may show only some of bridge's seats, even among whole deals.
    fn may_leave_out_hands(&self, record: &RawRecord) -> bool {
        let is_seat = |label| seats::compass_point(label).is_some();
        self.seen.is_some()
            || (self.game.layout() == Layout::Compass && record.labels().all(is_seat))
    }

    /// Whether the file shows lists that are none of the game's hands, but only the first cards
    /// drawn.
    pub fn shows_first_cards(&self) -> bool {
        let is_of_a_pile = |hand: usize| !self.game.hands()[hand].is_player();
        let is_whole = |size| self.game.players().any(|player| self.sizes[player] == size);
        let mut seen = self.seen.iter().flatten().enumerate();
        seen.any(|(hand, &size)| size > 0 && !is_of_a_pile(hand) && !is_whole(size))
    }

    /// In a file of partial deals: as much of this one as the others show, unless it shows other
    /// hands. One's own hand is the same hand, whichever seat it has.
    pub fn cards_seen(&self, deal: &Deal) -> Option<Deal> {
        let mut lists = deal.hands().filter(|hand| !hand.is_empty());
        let mut hands = Vec::new();
        for &size in self.seen.as_ref()? {
            let list = if size > 0 { lists.next()? } else { &[] };
            let may_be_cut = list.len() == size || self.shows_first_cards();
            hands.push(list.get(..size).filter(|_| may_be_cut)?);
        }
        lists.next().is_none().then(|| Deal::from_hands(hands))
    }

    /// Adds the record's groups to `cards`: as hands in the game's order, or as one whole deck.
    pub(super) fn read_groups(&self, record: &RawRecord, cards: &mut ReadCards) {
        if record.groups.is_empty() {
            return;
        }
        cards.deal.reserve(record.size());
        if self.is_deck(record) {
            cards.notation = Notation::Deck;
            return self.read_hand(&record.groups[0].tokens, cards);
        }
        cards.notation = Notation::Hands;
        for group in seats::seat(&record.groups, &self.game, &self.sizes) {
            match group {
                Some(group) => self.read_hand(&record.groups[group].tokens, cards),
                None if self.may_leave_out_hands(record) => {
                    self.read_hand(&[CardToken::UnknownHand], cards)
                }
                None => {}
            }
        }
        self.add_unlisted_pile(cards);
    }

    fn read_hand(&self, tokens: &[CardToken], cards: &mut ReadCards) {
        for token in tokens {
            cards.add(token, self.numbering.card(token, self.deck()));
        }
        cards.deal.end_hand();
        if self.has_a_number_a_card() {
            let index = |token| Some(self.numbering.index(token)? as DeckIndex);
            cards.indices.extend(tokens.iter().filter_map(index));
        }
    }

    /// Whether it was only assumed which numbers stand for the cards with the most copies.
    pub fn has_assumed_twins(&self) -> bool {
        let mut copies = self.deck().iter().map(|&card| self.counts.get(card));
        matches!(self.numbering, Numbering::InDeckOrder(_)) && !copies.all_equal()
    }

    /// Whether even twins have numbers of their own.
    fn has_a_number_a_card(&self) -> bool {
        let are_all = |all: &[u64]| all.len() == self.cards && all.is_sorted_by(u64::lt);
        matches!(&self.numbering, Numbering::InDeckOrder(numbers) if are_all(numbers))
    }

    /// Whether the deck was learned as numbers, which then stand for nothing else.
    pub fn has_numbers_for_names(&self) -> bool {
        self.is_learned && self.game.faces().are_named() && self.numbering != Numbering::Names
    }

    /// Logs often leave the bottom out, since it is all that is left.
    fn add_unlisted_pile(&self, cards: &mut ReadCards) {
        let Some((_, listed)) = self.sizes.split_last() else {
            return;
        };
        let is_pile = !self.game.hands()[listed.len()].is_player() && self.deals_all_cards();
        if !is_pile || !has_sizes(&cards.deal, listed) {
            return;
        }
        let held = CardCounts::of(cards.deal.cards());
        for card in self.game.faces().all() {
            for _ in held.get(card)..self.counts.get(card) {
                cards.deal.push(card);
            }
        }
        cards.deal.end_hand();
        cards.notation = Notation::Unordered;
    }

    /// Whether a whole record of this kind has every card of the deck.
    pub fn lists_all_cards(&self, read: &ReadCards) -> bool {
        self.deals_all_cards() || read.notation == Notation::Deck
    }

    pub fn deals_all_cards(&self) -> bool {
        self.route.len() == self.cards
    }

    /// Whether the record names its hands, or lists them in the game's order.
    pub fn is_in_order(&self, record: &RawRecord) -> bool {
        let seated = seats::seat(&record.groups, &self.game, &self.sizes);
        self.is_deck(record) || record.has_labels() || seated.is_sorted()
    }
}

pub(super) fn has_sizes(deal: &Deal, sizes: &[usize]) -> bool {
    deal.hands().map(<[Card]>::len).eq(sizes.iter().copied())
}
