//! A script's statements.

use itertools::Itertools;

use super::functions::suit_named;
use super::measure::POINT_COUNTS;
use super::node::{NodeId, Operator};
use super::parser::{Parsed, Parser};
use super::script::{Axis, ScriptOrigin, Slips, Statistic};
use super::{Condition, ConditionError, Script};
use crate::cards::{Card, Rank, Suit};
use crate::dealing::Seed;
use crate::game::{Game, Seat, Vulnerability};
use crate::text::message;

pub(super) const STATEMENTS: [&str; 9] = [
    "condition",
    "produce",
    "generate",
    "predeal",
    "dealer",
    "vulnerable",
    "pointcount",
    "altcount",
    "action",
];
/// These start a statement only if no variable has their name.
const ADDED_STATEMENTS: [&str; 2] = ["title", "seed"];
/// Small enough that no hand's total can overflow.
const MOST_POINTS: i64 = i32::MAX as i64;

impl Condition {
    /// Compiles an expression, which may follow some variables' definitions. It means just what it
    /// means in C, so `15 <= x <= 17` is always true.
    ///
    /// # Errors
    /// If the text has a mistake, or names a hand that the game lacks.
    pub fn new(text: &str, game: &Game) -> Result<Self, ConditionError> {
        let mut script = Script::empty(game);
        script.slips = Slips::Kept;
        script.read(text, ScriptOrigin::Condition)?;
        Ok(script.condition())
    }
}

impl Script {
    /// Goes on with more text. Its condition takes the place of an earlier one.
    pub fn read(&mut self, text: &str, origin: ScriptOrigin) -> Result<(), ConditionError> {
        Parser::new(text, origin, self)?.statements()
    }
}

impl Parser<'_> {
    pub(super) fn statements(&mut self) -> Parsed<()> {
        let origin = self.origin;
        let mut last: Option<NodeId> = None;
        while !self.peek().is_end() {
            if self.take_if(";")
                || self.definition()?
                || (origin == ScriptOrigin::File && self.setting()?)
            {
                continue;
            }
            if self.peek().text == "=" {
                return Err(self.fault(message!(SingleEquals)));
            }
            let extra = self.fault(message!(SecondExpression));
            self.take_if("condition");
            let first = self.peek();
            let expression = self.expression()?;
            if last.replace(expression).is_some() {
                if origin != ScriptOrigin::File {
                    return Err(extra);
                }
                self.warn(message!(SeveralConditions));
            }
            if origin == ScriptOrigin::Figure {
                let label = self.text_since(first).to_owned();
                let axes = vec![Axis {
                    figure: expression,
                    range: Some(i64::MIN..=i64::MAX),
                }];
                let statistic = Statistic::new(label, axes, &self.script.nodes);
                self.script.statistics.insert(0, statistic);
            } else {
                self.script.test = last;
            }
        }

        if last.is_none() && origin != ScriptOrigin::File {
            return Err(self.unknown(self.wanted_term(), &[]));
        }
        self.check_bottom()
    }

    pub(super) fn is_at_definition(&self) -> bool {
        let name = self.peek();
        name.is_word()
            && !name.text.starts_with(|c: char| c.is_ascii_digit())
            && self.peek_at(1).text == "="
    }

    pub(super) fn is_at_added_statement(&self) -> bool {
        let word = self.peek().text;
        ADDED_STATEMENTS.contains(&word) && !self.script.variables.contains_key(word)
    }

    fn definition(&mut self) -> Parsed<bool> {
        if !self.is_at_definition() {
            return Ok(false);
        }
        let name = self.peek().text;
        if self.script.variables.contains_key(name) {
            return Err(self.fault(message!(DefinedTwice, name)));
        }
        self.take();
        self.take();
        let value = self.expression()?;
        self.script.variables.insert(name.to_owned(), value);
        Ok(true)
    }

    /// Returns whether one came next.
    fn setting(&mut self) -> Parsed<bool> {
        if self.take_if("produce") {
            self.script.produce = Some(self.number_in(1..=i64::MAX)? as u64);
        } else if self.take_if("generate") {
            self.script.generate = Some(self.number_in(1..=i64::MAX)? as u64);
        } else if self.take_if("dealer") {
            let wanted = message!(WantedSeat);
            self.script.marks.dealer =
                Some(self.word(Seat::from_text, wanted, &Seat::ALL.map(Seat::name))?);
        } else if self.take_if("vulnerable") {
            let wanted = message!(WantedVulnerability);
            self.script.marks.vulnerable =
                Some(self.word(Vulnerability::from_text, wanted, &[])?);
        } else if self.take_if("pointcount") {
            self.point_count(0)?;
        } else if self.take_if("altcount") {
            let which = self.number_in(0..=POINT_COUNTS.len() as i64 - 1)? as usize;
            let name = POINT_COUNTS[which].0[0];
            self.warn(message!(AltcountOffset, which, name));
            self.point_count(which)?;
        } else if self.take_if("predeal") {
            self.predeal()?;
        } else if self.take_if("action") {
            self.actions()?;
        } else if self.is_at_added_statement() && self.take_if("title") {
            self.title()?;
        } else if self.is_at_added_statement() && self.take_if("seed") {
            self.script.seed = Seed::new(&self.number_in(0..=i64::MAX)?.to_string()).ok();
        } else {
            return Ok(false);
        }
        Ok(true)
    }

    fn title(&mut self) -> Parsed<()> {
        if !self.peek().is_quoted() {
            return Err(self.unknown(message!(WantedTitle), &[]));
        }
        let quoted = self.take().unquoted();
        let title = quoted.split_whitespace().join(" ");
        self.script.title = (!title.is_empty()).then_some(title);
        Ok(())
    }

    fn point_count(&mut self, which: usize) -> Parsed<()> {
        let mut points = Vec::new();
        while self.peek().text == "-" || self.peek().text.starts_with(|c: char| c.is_ascii_digit())
        {
            if points.len() == Rank::ALL.len() {
                return Err(self.fault(message!(TooManyPoints)));
            }
            points.push(self.number_in(-MOST_POINTS..=MOST_POINTS)?);
        }
        self.script.point_counts[which] = points;
        Ok(())
    }

    fn predeal(&mut self) -> Parsed<()> {
        if self.script.game.faces().are_named() {
            return Err(self.fault(message!(PredealNeedsSuits, game = self.script.game.name())));
        }
        loop {
            if suit_named(self.peek().text).is_some() {
                // As in `spades(north) == 5`.
                let length = self.expression()?;
                self.script.lengths.push(length);
            } else {
                self.holdings()?;
            }
            self.take_if(",");
            let next = self.peek().text;
            let is_hand = next.starts_with(char::is_alphabetic)
                && self.script.game.hand_or_part_named(next).is_some()
                && !self.script.variables.contains_key(next);
            let is_length = suit_named(next).is_some()
                && self.peek_at(4).text == "=="
                && self.ends_statement(6);
            if self.is_at_definition() || !(is_hand || is_length) {
                return Ok(());
            }
        }
    }

    /// Whether the token this far ahead is no operator, which would make all before it a condition.
    fn ends_statement(&self, later: usize) -> bool {
        let text = self.peek_at(later).text;
        text != "?" && Operator::named(text).is_none()
    }

    /// `south SAQ542, HKJ87`
    fn holdings(&mut self) -> Parsed<()> {
        let hand = self.hand()?;
        self.take_if(",");
        loop {
            let cards = self.word(holding, message!(WantedHolding), &[])?;
            self.script
                .predeal
                .extend(cards.into_iter().map(|card| (hand, card)));
            if self.peek().text != "," || holding(self.peek_at(1).text).is_none() {
                return Ok(());
            }
            self.take();
        }
    }
}

/// `SAQ542`, or one card's code, as a joker needs.
fn holding(text: &str) -> Option<Vec<Card>> {
    let mut letters = text.chars();
    let Some(suit) = letters.next().and_then(Suit::from_char) else {
        return Card::from_text(text).map(|card| vec![card]);
    };
    let ranks = letters.as_str().replace("10", "T");
    ranks
        .bytes()
        .map(|letter| Some(Card::new(Rank::from_byte(letter)?, suit)))
        .collect()
}
