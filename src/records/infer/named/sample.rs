//! The words of a file's first records, and the deck of named cards that they show.

use itertools::Itertools;

use super::WordGroup;
use super::cutter::WordCutter;
use super::deck_words::{SharedWords, shared_words};
use crate::cards::{CardCounts, MAX_NAMES};
use crate::game::{Game, Hand, MAX_CARDS, check_card_name};
use crate::records::infer::fields::{is_within, without_digits};
use crate::records::infer::hints::ReadHints;
use crate::records::infer::learning::game_of_names;
use crate::records::infer::probe::FEWEST_CARDS;
use crate::records::infer::refusals::CARDS_A_FAULT;
use crate::records::input::Lines;
use crate::records::judge::NEAR_MISS;
use crate::records::raw::{BRIDGE_CARDS, words};
use crate::text::{Message, is_unprintable, message};

/// So many records are cut. A log has many about other things.
const MOST_RECORDS: usize = 512;
/// So many of those that look like deals are compared.
const MOST_DEALS: usize = 32;
const MOST_BYTES: u64 = 1 << 20;
/// A format shows itself within so many records.
const TELLING_RECORDS: usize = 8;
/// So many of the words must be a built-in game's cards.
const BUILT_IN_PERCENT: usize = 75;
/// A shorter list says too little to suggest that it is a hand.
const FEWEST_IN_A_HAND: usize = 5;

/// What a sample's words show.
pub struct FoundDeck {
    /// An error for a deck that is past a limit, or in doubt.
    pub game: Result<Game, Message>,
    pub is_learned: bool,
    /// How many cards a record holds.
    pub cards: usize,
}

/// Each record is its groups of words.
pub struct WordSample(Vec<Vec<WordGroup>>);

impl WordSample {
    /// Takes no more lines than it needs, since they may come slowly down a pipe. A line for which
    /// `is_known_format` holds ends it empty. What cannot be read is left for the file's reader to report.
    pub fn of(mut lines: Lines, is_known_format: fn(&str) -> bool, hints: &ReadHints) -> Self {
        let mut cutter = WordCutter::new(Vec::new());
        let mut records = Vec::new();
        let mut long_records = 0;
        while records.len() < MOST_RECORDS
            && long_records < MOST_DEALS
            && lines.bytes_read() < MOST_BYTES
        {
            if !cutter.is_in_list() && !lines.advance().unwrap_or(false) {
                break;
            }
            if records.len() < TELLING_RECORDS && is_known_format(lines.line().trim()) {
                return Self(Vec::new());
            }
            let Ok(cut) = cutter.cut(&mut lines) else {
                break;
            };
            if let Some(record) = cut {
                long_records += usize::from(size(&record.groups) >= BRIDGE_CARDS);
                records.push(record.groups);
            }
        }
        if let Some(asked) = &hints.field {
            for groups in &mut records {
                groups.retain(|group| asked.split(',').any(|one| is_within(&group.field, one)));
            }
        }
        // The deals are the records of the size that has the most words in all.
        let sizes = records.iter().map(|groups| size(groups)).counts();
        let typical = sizes
            .into_iter()
            .max_by_key(|&(size, count)| (count > 1, size * count, size));
        let typical = typical.map_or(0, |(size, _)| size);
        records.retain(|groups| (3 * typical / 4..=2 * typical).contains(&size(groups)));
        records.truncate(MOST_DEALS);
        Self(records)
    }

    pub fn deck(&self) -> Option<FoundDeck> {
        let mut games = Game::all_built_in_of_named_cards().iter();
        let built_in = games.find(|game| self.has_cards_of(game));
        let is_own_deck = |shared: &SharedWords| {
            built_in
                .is_none_or(|game| !has_hands_of(shared, game) && !is_faulty_deck_of(shared, game))
        };
        if let Some(shared) = shared_words(&self.0).filter(is_own_deck) {
            // `Ace of Spades` is three words, and one card.
            let is_card =
                |name: &&String| words::suit(name).is_none() && !name.eq_ignore_ascii_case("of");
            return Some(FoundDeck {
                cards: shared.names.iter().filter(is_card).count(),
                game: learned_game(shared).transpose()?,
                is_learned: true,
            });
        }
        built_in.map(|game| FoundDeck {
            game: Ok(game.clone()),
            is_learned: false,
            cards: self.words().count() / self.0.len(),
        })
    }

    fn words(&self) -> impl Iterator<Item = &str> {
        self.0
            .iter()
            .flatten()
            .flat_map(|group| &group.words)
            .map(String::as_str)
    }

    /// Whether more of the words are no French cards, ranks or numbers than faults would explain.
    pub fn has_other_cards(&self) -> bool {
        let is_other = |word: &&str| {
            words::card(word).is_none()
                && words::number(word).is_none()
                && words::run_of_ranks(word).is_none()
        };
        CARDS_A_FAULT * self.words().filter(is_other).count() > self.words().count()
    }

    /// Whether the records may be hands from a deck that only a game's file could tell.
    pub fn may_be_hands(&self) -> bool {
        let is_list = |group: &WordGroup| group.words.len() >= FEWEST_IN_A_HAND;
        let recur = 2 * self.words().unique().count() < self.words().count();
        recur && self.has_other_cards() && self.0.iter().flatten().any(is_list)
    }

    fn has_cards_of(&self, game: &Game) -> bool {
        let Some(named) = game.faces().named() else {
            return false;
        };
        let cards_in = |word| named.cards_in(word).map_or(0, |cards| cards.len());
        let known = self.words().filter(|word| cards_in(word) > 0).count();
        let cards: usize = self.words().map(cards_in).sum();
        cards >= FEWEST_CARDS
            && 100 * known >= BUILT_IN_PERCENT * self.words().count()
            && self.has_other_cards()
    }
}

fn size(groups: &[WordGroup]) -> usize {
    groups.iter().map(|group| group.words.len()).sum()
}

/// Records that list more than the game deals, such as a whole wall, are tested whole.
fn has_hands_of(shared: &SharedWords, game: &Game) -> bool {
    let sizes = shared.hands.iter().map(|(_, size)| *size);
    sizes
        .sorted()
        .eq(game.hands().iter().map(Hand::size).sorted())
}

/// Whether these are the game's cards, but for a few that are lost or doubled. To learn them as a
/// deck would hide that fault.
fn is_faulty_deck_of(shared: &SharedWords, game: &Game) -> bool {
    let card = |name: &String| game.faces().named()?.card(name);
    let Some(cards) = shared.names.iter().map(card).collect::<Option<Vec<_>>>() else {
        return false;
    };
    let is_near = cards.len().abs_diff(game.deck().len()) <= NEAR_MISS;
    is_near && CardCounts::of(&cards) != CardCounts::of(game.deck())
}

/// `None` for mere numbers, which are learned once their layout is known, and for what is no text.
fn learned_game(shared: SharedWords) -> Result<Option<Game>, Message> {
    let SharedWords {
        mut names,
        hands,
        doubt,
    } = shared;
    let are_numbers = names.iter().all(|name| words::number(name).is_some());
    if are_numbers
        || names
            .iter()
            .any(|name| name.is_empty() || name.contains(is_unprintable))
    {
        return Ok(None);
    }
    // Either guess could give a wrong verdict.
    if let Some(doubt) = doubt {
        return Err(doubt);
    }
    if names.len() > MAX_CARDS {
        return Err(message!(
            ReadDeckSize,
            cards = names.len(),
            most = MAX_CARDS
        ));
    }
    let count = names.iter().dedup().count();
    if count > MAX_NAMES {
        return Err(message!(ReadTooManyNames, count, most = MAX_NAMES));
    }
    for name in &names {
        check_card_name(name)?;
    }
    // `c2` before `c10`: the likeliest order of the fresh deck, which some tests look for.
    names.sort_by_cached_key(|name| (without_digits(name), name.len(), name.clone()));
    let hands = hands.iter().map(|(label, size)| (label.as_str(), *size));
    Ok(game_of_names(&names, &hands.collect_vec()))
}
