//! What a text says that its writer cannot have meant. It is refused, with the right spelling.
//!
//! Some texts keep their meaning, with a warning: a seal's and a library user's, whose deals must never
//! change, and a script's where it is in the language of `dealer`.

use std::mem::discriminant;
use std::ops::Range;

use super::functions::{numbered_hand, word_for_hand};
use super::measure::Measure;
use super::node::{Node, NodeId, Operator};
use super::operation::{Operand, Operation, quoted};
use super::parser::{Parsed, Parser};
use super::script::Slips;
use super::shapes::ShapePattern;
use super::{Bounds, ConditionError};
use crate::text::{Message, message};

/// A long script may repeat one mistake many times.
const MOST_WARNINGS: usize = 10;

impl Parser<'_> {
    pub(super) fn warn(&mut self, warning: Message) {
        let warnings = &mut self.script.warnings;
        if warnings.len() < MOST_WARNINGS && !warnings.contains(&warning) {
            warnings.push(warning);
        }
    }

    pub(super) fn slip(&mut self, slip: Message, place: Range<usize>) -> Parsed<()> {
        if self.script.slips == Slips::Refused && !self.is_for_dealer {
            return Err(ConditionError::new(slip, place));
        }
        self.warn(slip);
        Ok(())
    }

    pub(super) fn slip_in(&self, written: &Operation) -> Option<Message> {
        match written.operator {
            Operator::And | Operator::Or => self
                .lone_number(written)
                .or_else(|| self.lone_measure(written)),
            Operator::Divide => self.division_to_zero(written),
            operator if operator.is_comparison() => self
                .early_negation(written)
                .or_else(|| self.compared_test(written))
                .or_else(|| written.range_as_difference()),
            _ => None,
        }
    }

    fn number_in_operand(&self, operand: Operand) -> Option<i64> {
        match self.script.nodes[operand.node.0] {
            Node::Number(number) => Some(number),
            _ => operand.text.parse().ok(),
        }
    }

    fn is_test(&self, node: NodeId) -> bool {
        match self.script.nodes[node.0] {
            Node::Binary(Operator::And | Operator::Or, ..) => true,
            Node::Binary(operator, ..) => operator.is_comparison(),
            Node::Measure(_, ref measure) => matches!(measure, Measure::Shape(_)),
            _ => false,
        }
    }

    /// A number other than 0 and 1, which no test gives.
    fn no_truth_in(&self, operand: Operand) -> Option<i64> {
        let number = self.number_in_operand(operand);
        number.filter(|&number| !matches!(number, 0 | 1))
    }

    /// As in `x == 15 or 16`. Only just after `==` or `!=` is a 0 or a 1 such a number too.
    fn lone_number(&self, written: &Operation) -> Option<Message> {
        let Operation { left, right, .. } = *written;
        let before = self
            .last_comparison
            .filter(|last| left.text.contains(last.left.text));
        let lists_values = before.is_some_and(|last| matches!(last.sign, "==" | "!="));
        let number = self.no_truth_in(right).or(self.no_truth_in(left));
        let number = number.or(right.text.parse().ok().filter(|_| lists_values))?;
        let joiner = written.sign;
        let meant = match before.filter(|_| self.number_in_operand(left).is_none()) {
            Some(last) => format!(
                "{} {joiner} {} {} {number}",
                last.text(),
                quoted(last.left.text),
                last.sign
            ),
            None => format!(
                "x == {} {joiner} x == {}",
                self.number_in_operand(left).unwrap_or(1),
                self.number_in_operand(right).unwrap_or(1)
            ),
        };
        Some(message!(LoneNumber, number, meant))
    }

    /// As in `spades(north) or hearts(north) >= 5`. With `> 0`, both readings come to the same.
    fn lone_measure(&self, written: &Operation) -> Option<Message> {
        let compared = self
            .last_comparison
            .filter(|last| written.right.text.starts_with(last.left.text))?;
        let kind_of = |operand: Operand| match &self.script.nodes[operand.node.0] {
            Node::Measure(_, measure) if !self.is_test(operand.node) => Some(discriminant(measure)),
            _ => None,
        };
        let test = format!("{} {}", compared.sign, quoted(compared.right.text));
        let is_alike = kind_of(written.left)? == kind_of(compared.left)?;
        let figure = quoted(written.left.text);
        (is_alike && !matches!(test.as_str(), "> 0" | ">= 1" | "!= 0"))
            .then(|| message!(LoneMeasure, figure, test))
    }

    /// As in `not x > 10`. But `!a == !b` and `!a + !b > 1` are meant as they stand.
    fn early_negation(&self, written: &Operation) -> Option<Message> {
        let text = written.text();
        let after_word = text
            .strip_prefix("not")
            .filter(|rest| rest.starts_with([' ', '(']));
        let rest = after_word.or(text.strip_prefix('!'))?;
        let other = match self.script.nodes[written.left.node.0] {
            Node::Binary(Operator::Equal, ..) => written.right.node,
            Node::Binary(_, _, last_term) => last_term,
            _ => return None,
        };
        let meant = format!("not ({})", rest.trim());
        (!self.is_test(other)).then(|| message!(EarlyNegation, written = text, meant))
    }

    /// As in `hascard(p1, AS) == 2`.
    fn compared_test(&self, written: &Operation) -> Option<Message> {
        let slip = |test: Operand, other: Operand| {
            let number = self
                .no_truth_in(other)
                .filter(|_| self.is_test(test.node))?;
            Some(message!(TestCompared, test = quoted(test.text), number))
        };
        slip(written.left, written.right).or_else(|| slip(written.right, written.left))
    }

    /// As in `ties(p1) / 2`.
    fn division_to_zero(&self, written: &Operation) -> Option<Message> {
        let dividend = self.script.bounds[written.left.node.0];
        let Bounds { low, high } = self.script.bounds[written.right.node.0];
        let least_divisor = low.max(high.saturating_neg());
        (dividend.reach() < least_divisor)
            .then(|| message!(DivisionToZero, written = written.text()))
    }

    /// For the pattern that was just taken.
    pub(super) fn check_shape(&mut self, pattern: ShapePattern, sections: &[usize]) -> Parsed<()> {
        let cards = self.script.cards_in(sections);
        if pattern.is_possible(cards, self.script.game.jokers()) {
            return Ok(());
        }
        let sum = pattern.sum();
        let written = self.previous();
        let pattern = written.text.to_lowercase();
        self.slip(message!(ShapeSum, pattern, sum, cards), written.place())
    }

    /// At the end of a text. One `p1 + bottom` shows that its writer knows the difference.
    pub(super) fn check_bottom(&mut self) -> Parsed<()> {
        let forgotten = self.without_bottom.take().filter(|_| !self.adds_bottom);
        let Some((landlord, place)) = self.script.landlord.zip(forgotten) else {
            return Ok(());
        };
        let hand = numbered_hand(landlord.hand);
        let bottom = word_for_hand(&self.script.game, landlord.bottom);
        // `dealer` has no landlord, so this has no meaning there.
        self.is_for_dealer = false;
        self.slip(message!(ForgetsBottom, hand, bottom), place)
    }
}
