//! The arguments of the functions that work on named cards.

use super::parser::{Parsed, Parser, nearest_to};
use crate::cards::{Card, NamedCards, spelling};
use crate::text::{first_few, message, quotable};

/// A slip of one letter in five. `land` is less like `Island`, and is a tag that the deck lacks.
const LEAST_LIKENESS: f64 = 0.8;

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
    /// The cards of the tag or the name that comes next. Quotes always prefer a name.
    pub(super) fn named_cards(
        &mut self,
        named: &NamedCards,
        preference: Preference,
    ) -> Parsed<Vec<Card>> {
        let token = self.peek();
        let word = &token.unquoted();
        let tagged = named.tagged(word);
        let prefers_name = preference == Preference::Name || token.is_quoted();
        let cards = match named.card(word) {
            None if tagged.is_empty() => return Err(self.unknown_card(named)),
            None => tagged,
            Some(card) if prefers_name || tagged.is_empty() || tagged == [card] => {
                self.script.names_cards = true;
                vec![card]
            }
            Some(_) => {
                self.warn(message!(TagAndName, word));
                tagged
            }
        };
        self.take();
        Ok(cards)
    }

    fn unknown_card(&self, named: &NamedCards) -> super::ConditionError {
        let names = named.faces().iter().map(|face| face.name.as_str());
        let words: Vec<String> = named.tags().chain(names).map(quoted_if_needed).collect();
        let known: Vec<&str> = words.iter().map(String::as_str).collect();
        let token = self.peek();
        let game = self.script.game.name();
        let names = first_few(&words);
        if !token.is_word() && !token.is_quoted() {
            return self.unknown(message!(WantedCardOrTag, game, names), &[]);
        }
        // A name of several words is often written without its quotes.
        let first_word = spelling(token.text) + " ";
        let goes_on = self.peek_at(1).text != ")";
        let is_begun = |word: &&str| spelling(word.trim_matches('"')).starts_with(&first_word);
        let begun = known.iter().copied().find(is_begun).filter(|_| goes_on);
        let word = quotable(&token.unquoted());
        let tag = word.replace(' ', "_");
        self.fault(
            match begun.or_else(|| nearest_to(token.text, &known, LEAST_LIKENESS)) {
                Some(nearest) => message!(NearCardOrTag, word, nearest, tag),
                None => message!(NoCardOrTag, word, game, tag, names),
            },
        )
    }
}
