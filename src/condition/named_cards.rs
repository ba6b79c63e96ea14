//! The arguments of the functions that work on named cards.

use super::hands::card_bits;
use super::measure::Measure;
use super::parser::{Parsed, Parser};
use super::tokens::TokenKind;
use crate::cards::{NamedCards, spelling};
use crate::text::{first_few, message};

/// What a word means if it is both a tag and a card's name.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Preference {
    Tag,
    Name,
}

/// A name or a tag as a condition spells it.
pub(super) fn quoted_if_needed(name: &str) -> String {
    if name.chars().all(|c| c.is_alphanumeric() || c == '_') {
        name.to_owned()
    } else {
        format!("\"{}\"", name.replace('"', "\"\""))
    }
}

impl Parser<'_> {
    /// Counts the cards of the tag or the name that comes next. Quotes always prefer a name.
    pub(super) fn count_of_named(
        &mut self,
        named: &NamedCards,
        preference: Preference,
    ) -> Parsed<Measure> {
        let token = self.peek();
        let word = &token.unquoted();
        let tagged = named.tagged(word);
        let prefers_name = preference == Preference::Name || token.kind == TokenKind::Quoted;
        let cards = match named.card(word) {
            None if tagged.is_empty() => return Err(self.unknown_card(named)),
            None => tagged,
            Some(card) if prefers_name || tagged.is_empty() || tagged == [card] => {
                self.script.names_cards = true;
                vec![card]
            }
            Some(_) => {
                self.script.warnings.push(message!(TagAndName, word));
                tagged
            }
        };
        self.take();
        Ok(Measure::CountNamed(
            card_bits(&self.script.game).mask(cards),
        ))
    }

    fn unknown_card(&self, named: &NamedCards) -> super::ConditionError {
        let names = named.faces().iter().map(|face| face.name.as_str());
        let words: Vec<String> = named.tags().chain(names).map(quoted_if_needed).collect();
        let game = self.script.game.name();
        let wanted = message!(WantedCardOrTag, game, names = first_few(&words));
        // The likeliest slip is a name of several words without its quotes.
        let first_word = spelling(self.peek().text) + " ";
        let is_begun = |word: &&String| spelling(word.trim_matches('"')).starts_with(&first_word);
        match words.iter().find(is_begun) {
            Some(nearest) => self.fault(message!(DidYouMean, word = self.peek().text, nearest)),
            None => self.unknown(
                wanted,
                &words.iter().map(String::as_str).collect::<Vec<_>>(),
            ),
        }
    }

    pub(super) fn sets_of_names(&mut self, least: i64) -> Measure {
        let game = &self.script.game;
        let names = self.script.name_masks.get_or_insert_with(|| {
            let bits = card_bits(game);
            game.faces()
                .all()
                .map(|card| bits.mask(vec![card]))
                .collect()
        });
        Measure::SetsOfNames {
            names: names.clone(),
            least,
        }
    }
}
