//! What follows from the best reading: how sure it is, and what the user should hear of.

use std::collections::BTreeSet;

use itertools::Itertools;

use super::Reading;
use super::arrangement::Joining;
use super::ranking::Ranking;
use super::sample::{SAMPLE_DEALS, Sample};
use crate::cards::Faces;
use crate::game::MAX_CARDS;
use crate::records::error::RecordError;
use crate::records::hints::ReadHints;
use crate::records::input::Skipped;
use crate::records::judge::{Grounds, Lack, NEAR_MISS, Numbering, seats};
use crate::records::lexicon::{CARDS_BY_CHANCE, Lexicon, check_size};
use crate::records::raw::titles::without_digits;
use crate::records::raw::{CardGroup, FieldKind, Notation, RawRecord, Source, excerpt, glimpse};
use crate::records::tokenizer::Cutting;
use crate::text::{Message, message};

/// Another field that explains this share of what the best one does could as well be the deal.
const SHARE_TO_COMPETE: f64 = 0.9;

/// Where only part of the deck is dealt, deals from a shoe are often sound by chance, so it takes
/// this share of sound ones to confirm a guess at the game.
const SHARE_IF_PART_DEALT: f64 = 0.75;

impl Ranking<'_> {
    /// The best reading, with its grounds and its doubts.
    pub fn conclude(&self) -> Result<Reading, RecordError> {
        // A few faulty cards among many others are no reading of those.
        let most_bytes = self.likeliest.1.card_bytes();
        let is_scrap =
            |best: &Reading| best.sound == 0 && 2 * best.typical.card_bytes() < most_bytes;
        let best = self.best().filter(|best| !is_scrap(best));
        let sample = best.and_then(|best| Sample::of(&best.deals, &best.lexicon, self.hints));
        let (best, sample) = best.zip(sample).ok_or_else(|| self.refusal())?;
        if let Some(fields) = self.competing_fields(best) {
            return Err(RecordError::unknown_game(message!(SeveralFields, fields)));
        }
        let mut reading = best.clone();
        reading.shape.grounds = best.grounds(&sample);
        reading.shape.lack = best.lack(&sample);
        match sample.misreading(&reading.shape) {
            Some(cause) => Err(refused_with(cause, &best.typical, &best.lexicon)),
            None => Ok(reading),
        }
    }

    /// The fields' names, if other fields hold deals of the same shape that explain as much.
    fn competing_fields(&self, best: &Reading) -> Option<String> {
        let competes = |other: &&Reading| {
            let [own, others] = [best, other].map(|one| &one.arrangement.selection.taken);
            let is_alike = other.typical.group_sizes() == best.typical.group_sizes();
            let is_other =
                other.cutting == best.cutting && !own.is_subset(others) && !others.is_subset(own);
            is_other && is_alike && other.score >= SHARE_TO_COMPETE * best.score
        };
        let all = self.readings.iter().filter(competes).chain([best]);
        let names: BTreeSet<String> = all.map(|reading| fields_of(&reading.typical)).collect();
        (names.len() > 1).then(|| names.iter().join(" or "))
    }

    /// Why no reading fits.
    fn refusal(&self) -> RecordError {
        let (lexicon, line) = &self.likeliest;
        let ReadHints { game, field, .. } = self.hints;
        let most = game.as_ref().map_or(MAX_CARDS, |game| game.deck().len());
        let too_large = check_size(line.size(), line.tokens().unique().count()).err();
        let cause = if let Some(field) = field {
            message!(NoSuchField, field, fields = fields_of(line))
        } else if let Some(cards) = self.hints.cards.filter(|&cards| cards > most) {
            message!(ReadDeckSize, cards, most)
        } else if let Some(game) = game.as_ref().filter(|_| line.size() > 1) {
            message!(UnlikeNamedGame, game = game.name())
        } else if let Some(obstacle) = self.obstacle.clone().or(too_large) {
            return RecordError::unknown_game(obstacle);
        } else if line.size() >= NEAR_MISS {
            message!(NoGameLikeIt)
        } else {
            return RecordError::unreadable(message!(NoDeals));
        };
        refused_with(cause, line, lexicon)
    }
}

/// An error that shows a record as it was understood.
fn refused_with(cause: Message, record: &RawRecord, lexicon: &Lexicon) -> RecordError {
    let mut lists = Vec::new();
    for group in &record.groups {
        let words = group.tokens.iter().map(|token| lexicon.word_for(token));
        lists.push((group.label.clone(), words.collect()));
    }
    let understood = message!(ReadAs, line = record.line, cards = glimpse(&lists));
    let error = RecordError::unknown_game(cause).at(record.line);
    error.with_note((!lists.is_empty()).then_some(understood))
}

/// As `--field` takes them.
fn fields_of(deal: &RawRecord) -> String {
    let fields = deal.groups.iter().map(|group| without_digits(&group.field));
    let named = fields.filter(|field| !field.trim().is_empty());
    named.unique().join(",")
}

impl Reading {
    fn grounds(&self, sample: &Sample) -> Grounds {
        let Self { shape, typical, .. } = self;
        let others = self.deals.len() - 1;
        let is_whole = shape.seen.is_none();
        let lists_all_cards = is_whole && shape.lists_all_cards(&shape.cards_of(typical));
        let is_sure = (self.sound > 0 && 2 * self.sound >= others) || self.is_nearly_ours(sample);
        let is_confirmed = lists_all_cards
            || (is_whole && self.sound as f64 >= SHARE_IF_PART_DEALT * others as f64);
        // A few rows of numbers among words may be rankings, in which a tie is no fault.
        let are_few = typical.size() < CARDS_BY_CHANCE && self.deals.len() < SAMPLE_DEALS;
        let may_be_no_cards = are_few && typical.has_text && !sample.has_names();
        // Values that were left out of a deal that is short of cards may have been its cards.
        let has_lost_cards = shape.is_cut() && self.arrangement.margins != Default::default();
        match sample.hints.game {
            _ if typical.source == Source::Format && typical.states(&shape.game) => Grounds::Format,
            // Hands from a part of the deck add up by chance, so nothing shows that they are one
            // deal.
            _ if self.arrangement.joining.is_counted() && !lists_all_cards => Grounds::Guess,
            Some(_) if has_lost_cards => Grounds::Guess,
            Some(_) if is_sure => Grounds::NamedAndSound,
            Some(_) if !shape.shows_first_cards() && !shape.has_assumed_twins() => Grounds::Named,
            None if is_sure && is_confirmed && !may_be_no_cards => Grounds::Sound,
            _ => Grounds::Guess,
        }
    }

    /// Whether each deal is a line of hands, and has nothing else.
    fn is_in_line_format(&self) -> bool {
        let typical = &self.typical;
        let is_bare = |hand: &CardGroup| hand.kind == FieldKind::Text && hand.field.is_empty();
        let are_hands = typical.groups.len() > 1 && typical.groups.iter().all(is_bare);
        let is_one_line = self.arrangement.joining == Joining::Single && !typical.has_text;
        are_hands && is_one_line && !self.lexicon.reads_numbers()
    }

    /// The faces of the cards, if each deal is a line of hands in their usual codes.
    pub fn line_faces(&self) -> Option<Faces> {
        let has_own_codes = matches!(&self.lexicon, Lexicon::French(own) if !own.is_empty());
        let is_usual = self.shape.numbering == Numbering::Names && !has_own_codes;
        (is_usual && self.is_in_line_format()).then(|| self.shape.game.faces().clone())
    }

    /// Whether it is of one of our formats that name no game, such as `line`, and very near a deal.
    fn is_nearly_ours(&self, sample: &Sample) -> bool {
        let Self { shape, typical, .. } = self;
        let is_ours = self.is_in_line_format()
            || (typical.source == Source::Format && typical.stated_game.is_none());
        let distance = shape.distance_of(typical);
        // Cards that the game lacks point to another deck, unless it is one card in one deal.
        let is_near = distance.strangers <= usize::from(sample.is_single())
            && distance.cards_off() <= NEAR_MISS;
        let is_whole = shape.seen.is_none() && shape.deals_all_cards();
        is_ours && is_near && is_whole
    }

    /// The cards that a learned or cut deck may only have lost: a few of a known deck, or any of
    /// the user's game.
    fn lack(&self, sample: &Sample) -> Option<Lack> {
        let is_stated = sample.stated_cards().is_some();
        let is_smaller = self.shape.is_learned || (self.shape.is_cut() && !is_stated);
        let near = is_smaller.then(|| sample.near_deck(&self.shape))?;
        let own = sample.hints.game.clone().filter(|_| sample.is_one_list());
        let game = near.map(|(game, _)| game).or(own)?;
        let count = game.deck().len().checked_sub(self.shape.deck().len())?;
        let game = game.name().to_owned();
        Some(Lack { game, count })
    }

    /// The columns of a table that hold no cards.
    pub fn skipped_columns(&self) -> Skipped {
        let mut skipped = Skipped::default();
        if let Cutting::Table(header) = &self.cutting {
            skipped.columns = header.open_titles().map(excerpt).collect();
        }
        let is_used = |title: &String| self.typical.groups.iter().any(|hand| hand.field == *title);
        skipped.columns.retain(|title| !is_used(title));
        skipped
    }

    /// What it takes for granted, and the user should hear of.
    pub fn assumptions(&self) -> Vec<Message> {
        let Self { shape, typical, .. } = self;
        let arrangement = &self.arrangement;
        let mut made = Vec::new();
        if shape.is_learned {
            let different = shape.deck().iter().unique().count();
            made.push(message!(AssumedDeck, cards = shape.deck().len(), different));
        }
        if let Cutting::Table(header) = &self.cutting
            && header.is_counting
        {
            made.push(message!(AssumedHeader, line = header.line));
        }
        let field = fields_of(typical);
        let is_joined = arrangement.joining != Joining::Single;
        let is_chosen = !arrangement.selection.left.is_empty() && !field.is_empty() && !is_joined;
        made.extend(is_chosen.then(|| message!(AssumedField, field)));
        made.extend((is_joined && typical.name.is_none()).then(|| message!(AssumedSeveralLines)));
        let count = arrangement.margins.before + arrangement.margins.after;
        made.extend((count > 0).then(|| message!(AssumedMargins, count)));
        let is_by_place = seats::are_seated_by_place(&typical.groups, &shape.game);
        made.extend(is_by_place.then(|| message!(AssumedSeatsInOrder)));
        let roles = typical.labels().filter(|label| seats::is_role(label));
        made.extend((roles.count() > 1).then(|| message!(AssumedSeatsByRole)));
        let has_unlisted_pile = shape.cards_of(typical).notation == Notation::Unordered;
        made.extend(has_unlisted_pile.then(|| message!(AssumedUnlistedPile)));
        if let Some(Lack { game, count }) = &shape.lack {
            made.push(message!(AssumedJustShort, game, count));
        }
        made
    }
}
