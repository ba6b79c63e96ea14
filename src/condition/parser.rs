//! The cursor over a script's tokens. The grammar is in `statements`, `actions`, `expression` and
//! `functions`.

use std::ops::{Range, RangeInclusive};

use super::node::{Node, NodeId};
use super::operation::Operation;
use super::tokens::{Token, tokens};
use super::{ConditionError, Script, ScriptOrigin};
use crate::text::{Message, message};

const MOST_BYTES: usize = 1 << 20;
/// Each takes memory in every thread, and time for every deal.
const MOST_NODES: usize = 10_000;
/// Below this likeness, a suggestion would be noise.
const LEAST_LIKENESS: f64 = 0.5;
const LONGEST_COMPARED: usize = 64;

pub(super) type Parsed<T> = Result<T, ConditionError>;

pub(super) struct Parser<'a> {
    pub text: &'a str,
    tokens: Vec<Token<'a>>,
    next: usize,
    pub depth: usize,
    pub script: &'a mut Script,
    pub origin: ScriptOrigin,
    pub last_comparison: Option<Operation<'a>>,
    /// Whether it is a script without a showdown, which `dealer` lacks.
    pub is_for_dealer: bool,
    /// Where the landlord's hand is first named without the bottom, and whether it is with it too.
    pub without_bottom: Option<Range<usize>>,
    pub adds_bottom: bool,
}

impl<'a> Parser<'a> {
    pub fn new(text: &'a str, origin: ScriptOrigin, script: &'a mut Script) -> Parsed<Self> {
        if text.len() > MOST_BYTES {
            let message = message!(ScriptTooLong, most = MOST_BYTES);
            return Err(ConditionError::new(message, 0..0));
        }
        let tokens = tokens(text)?;
        let is_showdown =
            |pair: &[Token]| matches!(pair[0].text, "wins" | "ties") && pair[1].text == "(";
        Ok(Self {
            text,
            is_for_dealer: origin == ScriptOrigin::File && !tokens.windows(2).any(is_showdown),
            tokens,
            next: 0,
            depth: 0,
            script,
            origin,
            last_comparison: None,
            without_bottom: None,
            adds_bottom: false,
        })
    }

    pub fn peek(&self) -> Token<'a> {
        self.peek_at(0)
    }

    pub fn peek_at(&self, later: usize) -> Token<'a> {
        self.tokens[(self.next + later).min(self.tokens.len() - 1)]
    }

    /// The last token taken, or an empty one at the start.
    pub fn previous(&self) -> Token<'a> {
        self.tokens[..self.next].last().copied().unwrap_or_default()
    }

    pub fn take(&mut self) -> Token<'a> {
        let token = self.peek();
        self.next += usize::from(!token.is_end());
        token
    }

    pub fn take_if(&mut self, text: &str) -> bool {
        let is_there = self.peek().text == text;
        self.next += usize::from(is_there);
        is_there
    }

    /// From `first` to the last token taken.
    pub fn place_since(&self, first: Token) -> Range<usize> {
        first.start..self.previous().place().end
    }

    pub fn text_since(&self, first: Token) -> &'a str {
        &self.text[self.place_since(first)]
    }

    pub fn expect(&mut self, sign: &str) -> Parsed<()> {
        if self.take_if(sign) {
            return Ok(());
        }
        Err(self.fault(match self.peek().text {
            "=" => message!(SingleEquals),
            _ => message!(SignMissing, sign),
        }))
    }

    /// Takes the next token as `read` understands it. `wanted` says what it should have been.
    pub fn word<T>(
        &mut self,
        read: impl FnOnce(&str) -> Option<T>,
        wanted: Message,
        known: &[&str],
    ) -> Parsed<T> {
        let value = read(self.peek().text).ok_or_else(|| self.unknown(wanted, known))?;
        self.take();
        Ok(value)
    }

    pub fn number_in(&mut self, range: RangeInclusive<i64>) -> Parsed<i64> {
        let is_negative = *range.start() < 0 && self.take_if("-");
        let sign = if is_negative { -1 } else { 1 };
        let read = |text: &str| {
            Some(sign * text.parse::<i64>().ok()?).filter(|number| range.contains(number))
        };
        let wanted = message!(WantedNumber, low = range.start(), high = range.end());
        self.word(read, wanted, &[])
    }

    pub fn add(&mut self, node: Node) -> Parsed<NodeId> {
        if self.script.nodes.len() >= MOST_NODES {
            return Err(self.fault(message!(TooManyTerms, most = MOST_NODES)));
        }
        self.script.bounds.push(self.script.bounds_of(&node));
        self.script.nodes.push(node);
        Ok(NodeId(self.script.nodes.len() - 1))
    }

    /// A mistake at the next token.
    pub fn fault(&self, message: Message) -> ConditionError {
        ConditionError::new(message, self.peek().place())
    }

    /// The next token is not what was wanted. Suggests the nearest of the known words.
    pub fn unknown(&self, wanted: Message, known: &[&str]) -> ConditionError {
        let token = self.peek();
        let word: String = token.text.chars().take(LONGEST_COMPARED).collect();
        let message = match nearest_to(token.text, known, LEAST_LIKENESS) {
            _ if token.is_end() => message!(EndsTooSoon, wanted),
            Some(nearest) => message!(DidYouMean, word, nearest),
            None => message!(MisplacedWord, word, wanted),
        };
        self.fault(message)
    }
}

/// The known word that is most like this one, if it is like it enough. A likeness of 1 is the same.
pub(super) fn nearest_to<'a>(
    word: &str,
    known: &[&'a str],
    least_likeness: f64,
) -> Option<&'a str> {
    let word = word
        .chars()
        .take(LONGEST_COMPARED)
        .collect::<String>()
        .to_lowercase();
    let likeness =
        |known: &str| strsim::normalized_damerau_levenshtein(&word, &known.to_lowercase());
    let short = known
        .iter()
        .rev()
        .filter(|known| known.len() <= LONGEST_COMPARED);
    let scored = short.map(|&known| (likeness(known), known));
    let (likeness, nearest) = scored.max_by(|a, b| a.0.total_cmp(&b.0))?;
    (likeness >= least_likeness).then_some(nearest)
}
