//! Reads a file's first lines in one arrangement, and finds the shape that they fit best.

use itertools::Itertools;

use super::Reading;
use super::arrangement::{Arrangement, Joining, Margins, is_card_a_line};
use super::games::is_named;
use super::gatherer::Gatherer;
use super::sample::{CONVINCING_CARDS, SAMPLE_DEALS, Sample};
use super::score::{JOINING_BITS, best_by, score};
use crate::game::MAX_HANDS;
use crate::records::hints::ReadHints;
use crate::records::judge::DealShape;
use crate::records::lexicon::{CARDS_BY_CHANCE, Lexicon};
use crate::records::raw::{CardToken, RawRecord, Source};
use crate::records::tokenizer::Cutting;
use crate::text::message;

/// Among words, fewer than this may be the stakes, or some times in seconds.
const FEWEST_AMONG_WORDS: usize = 5;

#[derive(Clone)]
pub struct Trial<'a> {
    pub hints: &'a ReadHints,
    pub cutting: &'a Cutting,
    pub lexicon: Lexicon,
    /// With only the selected groups.
    pub lines: Vec<RawRecord>,
}

impl Trial<'_> {
    /// `None` if no shape fits.
    pub fn read(&self, arrangement: Arrangement) -> Option<Reading> {
        let all_deals = self.deals(&arrangement).collect_vec();
        let deals = &all_deals[..all_deals.len().min(SAMPLE_DEALS)];
        let sample = Sample::of(deals, &self.lexicon, self.hints)?;
        // Only several bare rows can show that some values are no cards.
        let has_brackets = sample.typical.groups[0].kind.is_list();
        if arrangement.margins != Margins::default() && (sample.is_single() || has_brackets) {
            return None;
        }
        let mut shapes = [sample.known_shapes(), sample.learned_shapes()].concat();
        shapes.retain(|shape| self.allows(&arrangement, shape, &sample));
        let mut shape = best_by(&shapes, |shape| score(deals, sample.typical, shape))?.clone();
        if arrangement.joining == Joining::Single && sample.typical.source == Source::Text {
            settle_rival(&mut shape, &shapes, &sample);
        }
        let price = JOINING_BITS * f64::from(arrangement.joining.is_counted());
        Some(Reading {
            score: score(&all_deals, sample.typical, &shape) - price,
            sound: sample.sound(&shape),
            typical: sample.typical.clone(),
            cutting: self.cutting.clone(),
            lexicon: self.lexicon.clone(),
            arrangement,
            shape,
            deals: deals.to_vec(),
        })
    }

    /// Those that have groups of cards.
    fn deals(&self, arrangement: &Arrangement) -> impl Iterator<Item = RawRecord> {
        let mut gatherer = Gatherer::new(arrangement.clone());
        let lines = self.lines.iter().map(Some).chain([None]);
        let deals = lines.filter_map(move |line| match line {
            Some(line) => gatherer.take(Box::new(line.clone())),
            None => gatherer.open.take(),
        });
        deals.filter_map(|deal| (!deal.groups.is_empty()).then_some(*deal))
    }

    fn allows(&self, arrangement: &Arrangement, shape: &DealShape, sample: &Sample) -> bool {
        let has_all_players = sample.typical.groups.len() >= shape.game.players().count();
        // Lines that only their cards join must add up to a deal, or very nearly. The more twins a
        // deck has, the nearer any lines come to it by chance.
        let slack = shape.near_miss() / 2 / shape.counts.most().max(1);
        let adds_up = |deal: &RawRecord| shape.distance_of(deal).cards_off() <= slack;
        let is_in_blocks = arrangement.joining == Joining::Blocks;
        let is_wrapped =
            arrangement.joining == Joining::Titles && sample.is_single() && sample.is_one_list();
        let fits_layout = if arrangement.joins_rows || is_wrapped {
            let are_lists = is_in_blocks && !sample.is_single() && is_card_a_line(&self.lines);
            are_lists || (shape.is_whole() && !shape.is_learned && sample.mostly(adds_up))
        } else if arrangement.joining.is_counted() {
            let has_whole_hands = !shape.is_cut() && !shape.shows_first_cards();
            has_all_players && has_whole_hands && sample.mostly(adds_up)
        } else if is_in_blocks && sample.is_single() {
            shape.distance_of(sample.typical).misplaced <= shape.near_miss() / 2
        } else {
            // A short list of hands is one deal, however faulty.
            let is_short_list =
                matches!(self.cutting, Cutting::Items(_)) && sample.deals.len() <= MAX_HANDS;
            shape.seen.is_none() || !is_short_list
        };
        fits_layout && self.shows_cards(shape, sample)
    }

    /// A short record could be a date or a score. It needs repetition, the user's word, or to have
    /// nothing round it but a word for cards.
    fn shows_cards(&self, shape: &DealShape, sample: &Sample) -> bool {
        let typical = sample.typical;
        let size = typical.size();
        // Lone cards may be any stretch of a deal that is written a card at a time.
        if shape.seen.iter().flatten().max() == Some(&1) {
            return false;
        }
        let are_plenty =
            size >= CONVINCING_CARDS || (size >= CARDS_BY_CHANCE && sample.has_names());
        let hints = self.hints;
        let is_told = hints.game.is_some() || hints.cards.is_some() || hints.numbering.is_some();
        let is_vouched_for = is_told || typical.source == Source::Format;
        if are_plenty || (is_vouched_for && size > 1) || typical.states(&shape.game) {
            return true;
        }
        let has_suits = typical.tokens().any(CardToken::is_card);
        let is_text = |line: &&RawRecord| line.source == Source::Text && line.groups.is_empty();
        let other_lines = self.lines.iter().filter(is_text).count();
        let stands_alone = other_lines == 0 && !typical.has_text;
        // Two numbers come the other way round by chance.
        let fewest = if has_suits { 2 } else { 3 };
        let is_repeated = size >= fewest && sample.is_dealt_again() && sample.sound(shape) > 1;
        let stands_out =
            size >= FEWEST_AMONG_WORDS && (has_suits || other_lines <= sample.deals.len());
        // Any few numbers or ranks are part of some deck.
        let may_be_anything = shape.seen.is_some() && !has_suits && size < CARDS_BY_CHANCE;
        let is_called_so = size > 2 && typical.groups[0].is_called_cards();
        !may_be_anything && (stands_alone || is_repeated || stands_out || is_called_so)
    }
}

/// A game's hands may also be another's for more players, as FreeCell's columns are. They are the
/// other's if they are sorted as it sorts them. Otherwise it stays a rival.
fn settle_rival(shape: &mut DealShape, others: &[DealShape], sample: &Sample) {
    let is_rival = |other: &&DealShape| {
        let is_alike = other.sizes == shape.sizes && other.counts == shape.counts;
        is_alike && other.game.chosen_players().is_some() && other.game.name() != shape.game.name()
    };
    let is_open = !shape.is_learned && !is_named(&shape.game, sample.typical);
    let Some(rival) = others.iter().find(is_rival).filter(|_| is_open) else {
        return;
    };
    let is_sorted = |deal: &RawRecord| {
        let place = |&card| Some(rival.game.own_sort()?.place(card));
        let deal = rival.cards_of(deal).deal;
        deal.hands().all(|hand| hand.iter().map(place).is_sorted())
    };
    if sample.mostly(is_sorted) {
        shape.clone_from(rival);
    } else {
        let players = rival.game.players().count();
        let (game, rival) = (shape.game.name(), rival.game.name());
        shape.rival_note = Some(message!(TwoGamesFit, game, rival, players));
    }
}
