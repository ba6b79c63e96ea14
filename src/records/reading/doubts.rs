//! The second rule of reading: pass only what was read whole. These are the signs that it was not.

use itertools::Itertools;

use super::sample::Sample;
use crate::records::judge::{DealShape, Grounds, NEAR_MISS, Numbering};
use crate::records::lexicon::Lexicon;
use crate::records::raw::titles::without_digits;
use crate::records::raw::{CardGroup, CardToken, FieldKind, RawRecord};
use crate::text::{Message, message};

/// In fewer deals, a card may stay where it is by chance.
const DEALS_TO_MOVE: usize = 3;

/// A word is judged by its neighbours only if chance would have shown otherwise about this often.
const LEAST_EXPECTED: usize = 16;

/// A deck that is only cut keeps its neighbours too, but none of its words has this many.
const FREE_FOLLOWERS: usize = 8;

impl Sample<'_> {
    /// Why the deals are not worth judging one by one as this shape's.
    pub fn misreading(&self, shape: &DealShape) -> Option<Message> {
        let spelled = |token| self.lexicon.word_for(token);
        let is_far = || self.mostly(|deal| shape.distance_of(deal).doubled > NEAR_MISS);
        let unknown = self.unknown_card(shape).map(spelled);
        if let Some(token) = unknown.or_else(|| self.stray_word(shape)) {
            Some(message!(UnknownToken, token))
        } else if let Some(token) = self.fixed_word(shape) {
            Some(message!(FixedWord, word = spelled(token)))
        } else if let Some(token) = self.part_of_a_name() {
            Some(message!(PartOfName, word = spelled(token)))
        } else {
            let is_guess = shape.grounds == Grounds::Guess && !shape.is_learned;
            (is_guess && is_far()).then(|| message!(ManyDoubled, game = shape.game.name()))
        }
    }

    /// A card's name that we lack is in most deals, where a mistyped card would be in one.
    fn unknown_card(&self, shape: &DealShape) -> Option<&CardToken> {
        let is_card = |token| shape.numbering.card(token, shape.deck()).is_some();
        let listed = self.typical.tokens().filter(|token| !token.is_blank());
        let unknown = listed.filter(|token| !is_card(token));
        let unknown = unknown.take(NEAR_MISS).collect_vec();
        let may_be_typo = self.is_single() && unknown.len() == 1;
        let is_usual = |token: &&CardToken| self.mostly(|deal| deal.tokens().contains(*token));
        unknown.into_iter().find(is_usual).filter(|_| !may_be_typo)
    }

    /// Where no deal is sound, a word that starts one hand and not the next is a card, and no label.
    fn stray_word(&self, shape: &DealShape) -> Option<String> {
        let later_hands = self.deals.iter().map(|deal| &deal.groups[1..]);
        let mut pairs = later_hands.flat_map(|hands| hands.windows(2));
        let is_stray = |hand: &&CardGroup| hand.owner.is_none() && !hand.label.is_empty();
        let stray = pairs.find_map(|pair| pair.iter().filter(is_stray).exactly_one().ok())?;
        (self.sound(shape) == 0).then(|| stray.label.clone())
    }

    /// A learned word or number at one end of every deal may be a label, or a card that never moves.
    fn fixed_word(&self, shape: &DealShape) -> Option<&CardToken> {
        let kind = |token| without_digits(&self.lexicon.word_for(token));
        let are_kin = |one, other| one != other && kind(one) == kind(other);
        // `R1` is a card if `R2` is one, and so is a number in a deck that counts up.
        let has_kin = |own| match (&shape.numbering, self.lexicon) {
            (Numbering::InDeckOrder(all), _) => all.is_sorted_by(|one, next| next - one == 1),
            (_, Lexicon::Learned(_)) => self.typical.tokens().any(|other| are_kin(own, other)),
            _ => true,
        };
        let ends: [fn(&RawRecord) -> Option<&CardToken>; 2] =
            [|deal| deal.tokens().next(), |deal| deal.tokens().last()];
        let fixed_at = |end| self.deals.iter().map(end).all_equal_value().ok()?;
        let mut fixed = ends.into_iter().filter_map(fixed_at);
        fixed.find(|&own| shape.is_learned && self.deals.len() >= DEALS_TO_MOVE && !has_kin(own))
    }

    /// A word that does not move freely among the others, since it begins or goes on with a name, as
    /// in `Bear Cub Red 5`. Taken word by word, a fair log of those would look badly shuffled.
    fn part_of_a_name(&self) -> Option<&CardToken> {
        let copies = self.typical.tokens().counts();
        let lists = self.deals.iter().map(RawRecord::tokens);
        let followers = lists.flat_map(Itertools::tuple_windows).into_group_map();
        let kinds_among = |next: &[&CardToken]| next.iter().unique().count();
        let free = FREE_FOLLOWERS.min(copies.len() / 3).max(2);
        let is_shuffled = followers.values().any(|next| kinds_among(next) >= free);
        let is_bare = self.is_one_list() && self.typical.groups[0].kind != FieldKind::QuotedList;
        let is_bound = |&word: &&CardToken| {
            let next = followers.get(word).map_or(&[][..], Vec::as_slice);
            let is_glued =
                next.len() >= LEAST_EXPECTED && kinds_among(next) == 1 && next[0] != word;
            let twins_expected = next.len() * (copies[word] - 1) / self.typical.size();
            is_glued || (twins_expected >= LEAST_EXPECTED && !next.contains(&word))
        };
        let may_be_parts = matches!(self.lexicon, Lexicon::Learned(_)) && is_bare && is_shuffled;
        let bound = self.typical.tokens().find(is_bound);
        bound.filter(|_| may_be_parts)
    }
}
