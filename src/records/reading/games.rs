//! The games that a file's deals may be of, and the numberings that their cards may have.

use itertools::{Itertools, iproduct};
use strum::VariantArray;

use super::sample::Sample;
use crate::cards::{Card, Design};
use crate::game::{Game, Hand, LONE_HAND, Layout};
use crate::records::judge::{NEAR_MISS, Numbering, RankScale, seats};
use crate::records::lexicon::Lexicon;
use crate::records::raw::titles::plain_name;
use crate::records::raw::{CardToken, RawRecord, Source};

impl Sample<'_> {
    /// The user's game, or the one that a format states, or else all that the lexicon has words for.
    pub fn games(&self) -> Vec<Game> {
        let is_strict = self.typical.source == Source::Format;
        let built_in = Game::all_built_in_of_any_deck().iter().cloned();
        let mut games = match (&self.hints.game, stated_game(self.typical)) {
            (Some(own), Some(stated)) if stated.as_built_in().as_ref() == Some(own) => vec![stated],
            (Some(own), _) => vec![own.clone()],
            (None, Some(stated)) if is_strict => vec![stated],
            (None, stated) => stated.into_iter().chain(built_in).collect(),
        };
        let faces = self.lexicon.faces();
        games.retain(|game| faces.is_none_or(|faces| faces == game.faces()));
        // Our `ranks` is written only for games with jokers.
        if is_strict && matches!(self.lexicon, Lexicon::Ranks) {
            games.sort_by_key(|game| game.jokers() == 0);
        }
        games
    }

    /// The game for other numbers of players that could give these hands, unless its number was
    /// chosen. Records seldom hold the burnt cards, so each is there without them too.
    pub fn variants(&self, game: &Game) -> Vec<Game> {
        let hands = self.typical.groups.len();
        let piles = game.hands().len() - game.players().count();
        let is_open = game.chosen_players().is_none() && game.allowed_players().is_some();
        let counts = (hands.saturating_sub(piles)..=hands).filter(|_| is_open);
        let mut others: Vec<Game> = counts.flat_map(|count| game.with_players(count)).collect();
        let all = [game].into_iter().chain(&others);
        let mut unburnt = all.filter_map(Game::without_burnt_cards).collect_vec();
        unburnt.retain(|game| game.hands().len() == hands);
        others.retain(|other| other.chosen_players().is_some());
        [others, unburnt].concat()
    }

    /// The ways in which the tokens may stand for the first `cards` of the game's deck.
    pub fn numberings(&self, game: &Game, cards: usize) -> Vec<Numbering> {
        match self.lexicon {
            Lexicon::Ranks => return vec![Numbering::Ranks(RankScale::DouZero)],
            Lexicon::Numbers => {}
            _ => return vec![Numbering::Names],
        }
        let deck = &game.deck()[..cards];
        // Twins may share a number, or have one each.
        let mut lengths = vec![deck.iter().unique().count(), cards];
        if let Some(named) = game.faces().named().filter(|_| self.hints.game.is_none()) {
            // Of named decks, only mahjong's has numbers that programs agree on.
            let has_tiles = matches!(named.face(deck[0]).design, Design::Tile(_));
            lengths.retain(|&length| has_tiles && length == cards);
        }
        let counted = |(&length, first)| (first..).take(length).collect_vec();
        let mut lists = iproduct!(&lengths, [0, 1]).map(counted).collect_vec();
        // Any few numbers would be those of some cut deck.
        let is_size_known = cards == game.deck().len() || self.stated_cards().is_some();
        let own = self.own_numbers().filter(|_| is_size_known);
        lists.extend(own.filter(|own| lengths.contains(&own.len())));
        let in_order = |list| in_deck_order(list, game, deck);
        let mut numberings = lists.into_iter().unique().map(in_order).collect_vec();
        if !game.faces().are_named() {
            numberings.extend(RankScale::VARIANTS.iter().copied().map(Numbering::Ranks));
        }
        numberings
    }

    /// The numbers that come again, ascending. A lone deal has none that do, and has its own only
    /// if they are too many to be faults and too large to be tiles.
    fn own_numbers(&self) -> Option<Vec<u64>> {
        let tokens = self.deals.iter().flat_map(|deal| deal.tokens().unique());
        let numbers = tokens.cloned().filter_map(CardToken::try_as_number);
        let by_deal = numbers.sorted();
        if !self.is_single() {
            return Some(by_deal.duplicates().collect());
        }
        let own = by_deal.collect_vec();
        let odd = own.len() - own.partition_point(|&number| number <= own.len() as u64);
        // Hands of mere numbers may be part of a larger deck.
        Some(own).filter(|_| odd > NEAR_MISS && self.is_one_list())
    }
}

/// The built-in game that the record names, with its number of players or its one hand.
fn stated_game(deal: &RawRecord) -> Option<Game> {
    let game = Game::built_in_of_any_deck(deal.stated_game.as_deref()?).ok()?;
    let for_players = |players| game.with_players(players).ok();
    let game = deal.stated_players.and_then(for_players).unwrap_or(game);
    if deal.labels().eq([LONE_HAND]) && (1..=game.deck().len()).contains(&deal.size()) {
        return Some(game.with_one_hand(deal.size()));
    }
    // A user's own game may have that name too.
    (deal.groups.len() == game.hands().len() || deal.source != Source::Format).then_some(game)
}

/// Whether the record calls the game, or its hands, by their names.
pub fn is_named(game: &Game, deal: &RawRecord) -> bool {
    let is_a_hand = |label: &str| {
        let is_called_so = |hand: &Hand| plain_name(hand.name()) == plain_name(label);
        let is_seat = game.layout() == Layout::Compass && seats::compass_point(label).is_some();
        is_seat || game.hands().iter().any(is_called_so)
    };
    deal.states(game) || deal.labels().all(is_a_hand)
}

/// `numbers` has one for each card of the deck, or one for each face.
fn in_deck_order(numbers: Vec<u64>, game: &Game, deck: &[Card]) -> Numbering {
    if numbers.len() == deck.len() || !game.faces().are_named() {
        return Numbering::InDeckOrder(numbers);
    }
    // French twins come pack after pack, but named ones stand together.
    let number_of = |card: &Card| numbers.get(card.id()).copied();
    let in_deck = deck.iter().map_while(number_of).collect_vec();
    // The list starts again where the deck has copies of all of it.
    let first_run = in_deck.chunk_by(|one, next| one <= next).next();
    Numbering::InDeckOrder(first_run.unwrap_or_default().to_vec())
}
