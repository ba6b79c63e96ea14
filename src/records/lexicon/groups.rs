//! Gathers a record's cards into groups, and gives each the label that the words before it make.

use itertools::Itertools;

use super::Lexicon;
use super::french::with_suits_joined;
use super::pieces::Piece;
use crate::game::{Game, Role};
use crate::records::raw::titles::{HandTitles, is_word_for_cards};
use crate::records::raw::{
    CardGroup, CardToken, Field, FieldKind, Gap, RawRecord, Source, excerpt,
};

const MOST_LABEL_WORDS: usize = 4;

/// A bracket of fewer cells and no card is a remark, as a log's `[main thread]` is.
const FEWEST_CELLS_IN_A_LIST: usize = 5;

#[derive(Default)]
pub struct GroupFinder {
    lexicon: Lexicon,
    titles: HandTitles,
    /// The last words that were no cards. Those of a title go on into the next line.
    lead: Vec<String>,
    /// Whether some hand so far was one word. Only then may a word of text be a damaged one.
    has_hand_words: bool,
}

impl GroupFinder {
    /// `game` is the user's, whose hands' names are titles too.
    pub fn new(lexicon: Lexicon, game: Option<&Game>) -> Self {
        Self {
            lexicon,
            titles: HandTitles::new(game),
            ..Self::default()
        }
    }

    /// Gives the record the groups of these fields, which are its own.
    pub fn fill(&mut self, fields: &[Field], record: &mut RawRecord) {
        let may_join =
            matches!(self.lexicon, Lexicon::French(_)) && record.source != Source::Format;
        let joined = may_join.then_some(fields).and_then(with_suits_joined);
        for field in joined.as_deref().unwrap_or(fields) {
            if record.source == Source::Format {
                // Each word of a format's hand is a card, or a faulty one.
                let mut hand = group_of(field, &self.lexicon.pieces(field).all);
                hand.label.clone_from(&field.label);
                record.groups.push(hand);
            } else {
                self.add_field(field, fields, record);
            }
        }
        let ends_in_colon = fields.last().is_some_and(|last| last.cells.is_empty());
        let is_title = ends_in_colon || self.titles.owner(&self.lead.join(" ")).is_some();
        record.has_text |= !self.lead.is_empty();
        if is_title && record.groups.is_empty() && !fields.is_empty() {
            record.source = Source::Title;
        } else {
            self.lead.clear();
        }
    }

    fn add_field(&mut self, field: &Field, fields: &[Field], record: &mut RawRecord) {
        if !field.path.is_empty() && !self.lead.is_empty() {
            record.has_text = true;
            self.lead.clear();
        }
        self.add_words(&field.label);
        let mut pieces = self.lexicon.pieces(field);
        pieces.drop_lone_numbers(field, fields.len());
        pieces.mark_faulty_cards(field, &self.titles);
        let is_remark =
            field.path.is_empty() && (1..FEWEST_CELLS_IN_A_LIST).contains(&field.cells.len());
        let is_last = || record.groups.is_empty() && fields.last() == Some(field);
        let is_for_cards =
            || !field.cells.is_empty() && is_word_for_cards(&field.label) && is_last();
        let is_a_place = || (field.kind != FieldKind::Text && !is_remark) || is_for_cards();
        let is_damaged = |word| self.has_hand_words && self.lexicon.is_damaged_hand(word);
        let has_cards = pieces.all.iter().any(Piece::is_card);
        if !has_cards
            && (is_a_place() || fields.len() == 1 && field.words().last().is_some_and(is_damaged))
        {
            // Other records may have their cards here.
            return self.push(group_of(field, &pieces.all), record);
        }
        let card_gap = pieces.card_gap();
        // A player's hand may have commas between its suits.
        let is_one_hand = self.titles.owner(&field.label) == Some(Role::Player);
        let widest = if is_one_hand { Gap::Tab } else { Gap::Space }.max(card_gap);
        let goes_on =
            |last: &Piece, next: &Piece| last.is_card() && next.is_card() && next.gap <= widest;
        let mut rest = &pieces.all[..];
        for run in pieces.all.chunk_by(goes_on) {
            rest = &rest[run.len()..];
            if !run[0].is_card() && !run[0].is_empty_hand() {
                self.add_words(run[0].text);
                continue;
            }
            self.has_hand_words |= run.get(1).is_some_and(|second| second.text.is_empty());
            let mut group = group_of(field, run);
            let is_beside = |next: &&Piece| !next.is_card() && next.gap <= card_gap;
            let after = rest.iter().take_while(is_beside);
            // Two are enough to tell one word from several.
            group.words_after = excerpt(&after.take(2).map(|word| word.text).join(" "));
            self.push(group, record);
        }
    }

    fn add_words(&mut self, text: &str) {
        let last = text.split_whitespace().tail(MOST_LABEL_WORDS);
        self.lead.extend(last.map(excerpt));
        let too_many = self.lead.len().saturating_sub(MOST_LABEL_WORDS);
        self.lead.drain(..too_many);
    }

    /// The words before a group are its label, and its field too if it has no path.
    fn push(&mut self, mut group: CardGroup, record: &mut RawRecord) {
        let whose = self.lead.iter().rposition(|word| !is_word_for_cards(word));
        group.label = last_name_in(&self.lead[..whose.map_or(0, |last| last + 1)]);
        group.owner = self.titles.owner(&group.label);
        if group.field.is_empty() {
            group.field = match record.groups.last() {
                Some(last) if self.lead.is_empty() => last.field.clone(),
                _ => last_name_in(&self.lead),
            };
        }
        let is_title = group.owner.is_some() || group.kind == FieldKind::Column;
        record.has_text |= !self.lead.is_empty() && !is_title;
        self.lead.clear();
        record.groups.push(group);
    }
}

fn group_of(field: &Field, pieces: &[Piece]) -> CardGroup {
    let mut group = CardGroup::default();
    group.field.clone_from(&field.path);
    group.kind = field.kind;
    group.tokens.reserve(pieces.len());
    for piece in pieces.iter().filter(|piece| !piece.is_empty_hand()) {
        let unknown = || CardToken::Unknown(excerpt(piece.text));
        let token = piece.token.clone().unwrap_or_else(unknown);
        group.tokens.push(token);
        group.bytes += piece.bytes;
    }
    group
}

/// The last words and any number after them, back to a time or a count: `Player 2` of
/// `10:00:01 Player 2`.
fn last_name_in(words: &[String]) -> String {
    let has_digits = |word: &String| word.contains(|c: char| c.is_ascii_digit());
    let has_letters = |word: &String| word.contains(char::is_alphabetic);
    let last_word = words.iter().rposition(has_letters);
    let before = &words[..last_word.unwrap_or(words.len().saturating_sub(1))];
    let count = before.iter().rposition(has_digits);
    words[count.map_or(0, |place| place + 1)..].join(" ")
}
