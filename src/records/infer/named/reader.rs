//! Reads a file as deals of a game of named cards.

use std::sync::Arc;

use super::WordGroup;
use super::cutter::{WordCutter, WordRecord};
use super::plain::{BAR, EMPTY_HAND, are_hands};
use crate::cards::{Card, NamedCards};
use crate::dealing::BoardName;
use crate::game::Hand;
use crate::records::error::RecordError;
use crate::records::infer::log::{MOST_LINES_WITHOUT_CARDS, heading};
use crate::records::infer::probe::is_empty_row;
use crate::records::infer::sample::is_most;
use crate::records::input::{Lines, Skipped};
use crate::records::raw::{
    CardGroup, CardToken, NextRecord, RawRecord, TextReader, excerpt, words,
};
use crate::text::message;

pub struct NamedReader {
    named: Arc<NamedCards>,
    /// If so, a number beside the cards may be one of them, and only its place can tell.
    has_numbers_for_names: bool,
    cutter: WordCutter,
    /// What a heading such as `Deal 7` calls the next deal.
    heading: Option<BoardName>,
    list_ends: ListEnds,
}

/// What has stood at the ends of the file's lists of cards.
#[derive(Clone, Copy, PartialEq)]
enum ListEnds {
    /// No record has been read.
    Unseen,
    /// So a word there that is no card is a faulty one.
    OnlyCards,
    /// Such as a time or a count.
    OtherWords,
}

impl TextReader for NamedReader {
    fn read(&mut self, lines: &mut Lines, skipped: &mut Skipped) -> NextRecord {
        while self.cutter.is_in_list() || lines.advance()? {
            if let Some(mut record) = self.next_record(lines, skipped)? {
                if self.list_ends == ListEnds::Unseen {
                    self.list_ends = if record.surroundings.has_text {
                        ListEnds::OtherWords
                    } else {
                        ListEnds::OnlyCards
                    };
                }
                record.name = record.name.or(self.heading.take());
                return Ok(Some(record));
            }
            if self.list_ends == ListEnds::Unseen && skipped.text.count > MOST_LINES_WITHOUT_CARDS {
                return Err(RecordError::unreadable(message!(NoDeals)));
            }
        }
        Ok(None)
    }
}

impl NamedReader {
    pub fn new(named: Arc<NamedCards>, hands: &[Hand]) -> Self {
        let mut names = named.faces().iter().map(|face| &face.name);
        Self {
            has_numbers_for_names: names.any(|name| words::number(name).is_some()),
            named,
            cutter: WordCutter::new(hands.iter().map(|hand| hand.name().to_owned()).collect()),
            heading: None,
            list_ends: ListEnds::Unseen,
        }
    }

    fn next_record(&mut self, lines: &mut Lines, skipped: &mut Skipped) -> NextRecord {
        if !self.cutter.is_in_list() {
            let text = lines.line().trim();
            if is_empty_row(text) {
                return Ok(None);
            }
            if let Some(name) = heading(text) {
                self.heading = Some(name);
                return Ok(None);
            }
            if let Some(mut record) = self.our_line(text).or_else(|| self.only_cards(text)) {
                record.line = lines.number();
                return Ok(Some(record));
            }
            if text.starts_with("# ") || text.starts_with("% ") {
                skipped.text.add(lines.number());
                return Ok(None);
            }
        }
        let cut = self.cutter.cut(lines)?;
        Ok(cut.and_then(|cut| self.cards_among(&cut, skipped)))
    }

    /// The `line` format, in which each word is a card.
    fn our_line(&self, text: &str) -> Option<Box<RawRecord>> {
        let mut record = Box::<RawRecord>::default();
        record.surroundings.is_strict = true;
        for hand in text.split(BAR) {
            let words = hand.split(' ').filter(|&word| word != EMPTY_HAND);
            let tokens = words.map(|word| self.named.card(word).map(CardToken::Named));
            record.groups.push(CardGroup {
                tokens: tokens.collect::<Option<_>>()?,
                ..CardGroup::default()
            });
        }
        Some(record).filter(|record| record.size() > 0)
    }

    /// Hands that hold nothing but names, after a label at most. So names may hold any sign.
    fn only_cards(&mut self, text: &str) -> Option<Box<RawRecord>> {
        if self.cutter.is_in_table() {
            return None;
        }
        let mut record = Box::<RawRecord>::default();
        for hand in text.split(BAR) {
            let labelled = [hand.split_once(": "), hand.split_once('：')]
                .into_iter()
                .flatten();
            let mut readings = [("", hand)].into_iter().chain(labelled);
            let (label, cards) = readings
                .find_map(|(label, list)| Some((label, self.named.cards_in(list).ok()?)))?;
            let mut group = CardGroup::labelled(label);
            group.tokens = cards.into_iter().map(CardToken::Named).collect();
            record.groups.push(group);
        }
        let is_name = |cell: &String| self.named.card(cell).is_some();
        let cells = self.cutter.cells.cells(text).unwrap_or_default();
        let is_row_of_hands = are_hands(&cells) && !cells.iter().any(is_name);
        Some(record).filter(|record| record.size() > 0 && !is_row_of_hands)
    }

    /// `None` for a record that has no cards.
    fn cards_among(&self, cut: &WordRecord, skipped: &mut Skipped) -> Option<Box<RawRecord>> {
        let mut record = RawRecord::at(cut.line);
        record.groups = cut
            .groups
            .iter()
            .filter_map(|group| self.group_of(group))
            .collect();
        if record.size() == 0 {
            skipped.text.add(cut.line);
            return None;
        }
        cut.facts.fill(&mut record, skipped);
        let words: usize = cut.groups.iter().map(|group| group.words.len()).sum();
        record.surroundings.has_text = words > record.size() || !cut.facts.0.is_empty();
        record.surroundings.is_strict =
            record.provenance.origin.is_some() && record.stated.game.is_some();
        if cut.is_cut_off {
            record.give_up_on(&cut.text);
        }
        Some(record)
    }

    /// `None` unless most of its words are cards, or all are numbers. Other words between them are
    /// faulty cards. Those at its ends are left out, but for a single one in a file whose first
    /// record had only cards.
    fn group_of(&self, group: &WordGroup) -> Option<CardGroup> {
        let mut tokens: Vec<CardToken> = group
            .words
            .iter()
            .flat_map(|word| self.tokens_of(word))
            .collect();
        let mut label = group.label.as_str();
        // What was taken for a label may be the start of a name, as in `Circle: Red`.
        let whole_name = |word| self.named.card(&format!("{label}: {word}"));
        if let Some((card, first)) = group
            .words
            .first()
            .and_then(whole_name)
            .zip(tokens.first_mut())
        {
            *first = CardToken::Named(card);
            label = "";
        }
        let is_number = |token: &CardToken| matches!(token, CardToken::Number(_));
        let is_list_of_numbers = tokens.len() != 1 && tokens.iter().all(is_number);
        if !is_list_of_numbers {
            let may_be_card = |token: &CardToken| {
                token.is_card() || (self.has_numbers_for_names && is_number(token))
            };
            let start = tokens.iter().position(may_be_card)?;
            let end = tokens.iter().rposition(may_be_card)? + 1;
            let words_at_ends = start + (tokens.len() - end);
            let is_faulty_card = words_at_ends == 1 && self.list_ends == ListEnds::OnlyCards;
            if !is_faulty_card {
                tokens.truncate(end);
                tokens.drain(..start);
            }
            let cards = tokens.iter().filter(|token| token.is_card()).count();
            if !is_most(cards, group.words.len().max(tokens.len())) {
                return None;
            }
        }
        Some(CardGroup {
            field: group.field.clone(),
            label: label.to_owned(),
            tokens,
        })
    }

    /// One word may be several cards, as `123m` is.
    fn tokens_of(&self, word: &str) -> Vec<CardToken> {
        let one: Option<Card> = self.named.card(word);
        match one.map_or_else(|| self.named.cards_in(word), |card| Ok(vec![card])) {
            Ok(cards) => cards.into_iter().map(CardToken::Named).collect(),
            Err(_) => vec![
                words::number(word)
                    .map_or_else(|| CardToken::Unknown(excerpt(word)), CardToken::Number),
            ],
        }
    }
}
