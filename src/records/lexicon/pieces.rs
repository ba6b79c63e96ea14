//! A field's words in their order, once a lexicon has said which of them are cards.

use std::mem;

use itertools::Itertools;
use strum::VariantArray;

use crate::records::raw::titles::{HandTitles, is_among, is_word_for_cards};
use crate::records::raw::{CardToken, Field, FieldKind, Gap, excerpt, words};

/// Programs print these where a card should be, so they are never mere text.
const STAND_INS: &str = "null none nil undefined nan joker 王";

/// What stands for a hand with no cards.
const DASHES: [&str; 3] = ["-", "–", "—"];

const LARGEST_SET: usize = 4;

/// A gap parts cards if it, and the weaker ones, are one in this many.
const GAPS_TO_BE_USUAL: usize = 4;

pub struct Piece<'a> {
    pub gap: Gap,
    /// Empty for the later cards of one word.
    pub text: &'a str,
    /// Those of its text, of the gap before it, and of any words that belong to it.
    pub bytes: usize,
    /// `None` for what stands in no card's place.
    pub token: Option<CardToken>,
    is_whole_cell: bool,
}

#[derive(Default)]
pub struct Pieces<'a> {
    pub all: Vec<Piece<'a>>,
    /// The gap and the bytes that the next piece starts with.
    gap: Gap,
    bytes: usize,
}

impl Piece<'_> {
    pub fn is_card(&self) -> bool {
        self.token.is_some()
    }

    pub fn is_empty_hand(&self) -> bool {
        self.is_whole_cell && !self.is_card() && DASHES.contains(&self.text)
    }
}

impl<'a> Pieces<'a> {
    /// `read` adds the pieces of one cell. A cell with no card stays one piece.
    pub fn of(field: &'a Field, read: impl Fn(&'a str, &mut Self)) -> Self {
        let mut pieces = Self::default();
        for cell in field.cells.iter().filter(|cell| !cell.text.is_empty()) {
            let start = pieces.all.len();
            pieces.gap = cell.gap;
            pieces.all.reserve(cell.text.len() / 2);
            read(&cell.text, &mut pieces);
            if !pieces.all[start..].iter().any(Piece::is_card) {
                pieces.all.truncate(start);
                pieces.gap = cell.gap;
                pieces.add(&cell.text, None);
                pieces.all[start].is_whole_cell = true;
            }
        }
        pieces
    }

    pub fn add(&mut self, text: &'a str, token: Option<CardToken>) {
        let token = token.or_else(|| match text {
            "?" => Some(CardToken::UnknownHand),
            "??" => Some(CardToken::HiddenCard),
            _ => is_among(text, STAND_INS).then(|| CardToken::Unknown(text.to_owned())),
        });
        self.take_in(text);
        self.all.push(Piece {
            gap: mem::take(&mut self.gap),
            text,
            bytes: mem::take(&mut self.bytes),
            token,
            is_whole_cell: false,
        });
    }

    /// Makes a word part of the next piece, as a suit is of the ranks after it.
    pub fn take_in(&mut self, word: &str) {
        self.bytes += word.len() + usize::from(!word.is_empty());
    }

    /// Adds a word that is several cards, or with `None`, no card.
    pub fn add_several(&mut self, mut word: &'a str, tokens: Option<Vec<CardToken>>) {
        let Some(tokens) = tokens else {
            return self.add(word, None);
        };
        for token in tokens {
            self.add(mem::take(&mut word), Some(token));
        }
    }

    /// As [`Self::add_several`], where a word is a hand of its own, unless it is a set such as
    /// `777`.
    pub fn add_hand(&mut self, word: &'a str, tokens: Option<Vec<CardToken>>) {
        let cards = tokens.as_deref().unwrap_or_default();
        let is_set = cards.len() <= LARGEST_SET && cards.iter().all_equal();
        let edge = if is_set { Gap::Space } else { Gap::Word };
        self.gap = self.gap.max(edge);
        self.add_several(word, tokens);
        self.gap = edge;
    }

    /// Whether the piece `step` places before this one is a card, and the one as far after it.
    fn has_cards_at(&self, place: usize, step: usize) -> [bool; 2] {
        let is_card = |place: usize| self.all.get(place).is_some_and(Piece::is_card);
        [place.wrapping_sub(step), place + step].map(is_card)
    }

    /// A lone number among words is one of them, as in `Player 2` or `table=4`.
    /// `fields` is how many the record has.
    pub fn drop_lone_numbers(&mut self, field: &Field, fields: usize) {
        let has_words = self.all.len() > 1 || !field.label.is_empty() || fields > 1;
        if !has_words || field.kind != FieldKind::Text {
            return;
        }
        for place in 0..self.all.len() {
            let Piece { text, bytes, .. } = self.all[place];
            let is_number = || bytes == text.len() + 1 && words::number(text).is_some();
            if self.has_cards_at(place, 1) == [false; 2] && is_number() {
                self.all[place].token = None;
            }
        }
    }

    /// A word that stands just where a card would is a faulty card.
    pub fn mark_faulty_cards(&mut self, field: &Field, titles: &HandTitles) {
        let others = self.all.iter().filter(|piece| !piece.is_card()).count();
        if others == 0 {
            return;
        }
        let is_list_of_cards = field.kind.is_list() && 2 * others <= self.all.len();
        for place in 0..self.all.len() {
            let Piece { gap, text, .. } = self.all[place];
            // Between spaces, a single card on one side may be a time, as in "took 2s".
            let reach = if gap == Gap::Space { 2 } else { 1 };
            let is_between = (1..=reach).all(|step| self.has_cards_at(place, step) == [true; 2]);
            let is_in_turn = is_between && self.all[place + 1].gap == gap && gap != Gap::Bracket;
            let is_label = || titles.owner(text).is_some() || is_word_for_cards(text);
            let is_listed = is_list_of_cards && self.all[place].is_whole_cell;
            let is_word = !self.all[place].is_card() && text.contains(char::is_alphanumeric);
            if is_word && (is_listed || (is_in_turn && !is_label())) {
                self.all[place].token = Some(CardToken::Unknown(excerpt(text)));
            }
        }
    }

    /// The gap between cards: the weakest that is usual. Any stronger one parts hands.
    pub fn card_gap(&self) -> Gap {
        let mut counts = [0; Gap::VARIANTS.len()];
        for pair in self.all.windows(2) {
            counts[pair[1].gap as usize] += usize::from(pair[0].is_card() && pair[1].is_card());
        }
        let all: usize = counts.iter().sum();
        let mut so_far = 0;
        let is_usual = |gap: &Gap| {
            so_far += counts[*gap as usize];
            // The gaps after a tab, bars and brackets, part cards only where nothing weaker does.
            so_far > 0 && (GAPS_TO_BE_USUAL * so_far >= all || *gap == Gap::Tab)
        };
        let usual = Gap::VARIANTS.iter().copied().find(is_usual);
        // Nor do they where a hand is empty.
        let has_hands = self.all.iter().any(Piece::is_empty_hand);
        let gap = usual.filter(|&gap| gap < Gap::Bar || !has_hands);
        gap.unwrap_or_default()
    }
}
