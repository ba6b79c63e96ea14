//! Expressions, with C's precedence.

use strum::VariantNames;

use super::functions::{LANDLORD, example_call, function_names, hand_with_open_cards};
use super::node::{Node, NodeId, Operator};
use super::operation::{Operand, Operation};
use super::parser::{Parsed, Parser};
use super::poker::PokerClass;
use super::statements::STATEMENTS;
use crate::text::{Message, message};

/// Keeps the parser well inside a thread's stack.
const MOST_DEPTH: usize = 200;
/// So that `rnd` gives the same on machines of 32 bits.
const MOST_SIDES: i64 = u32::MAX as i64;

impl Parser<'_> {
    pub(super) fn expression(&mut self) -> Parsed<NodeId> {
        let test = self.binary(0)?;
        if !self.take_if("?") {
            return Ok(test);
        }
        let then = self.nested(Self::expression)?;
        self.expect(":")?;
        let otherwise = self.nested(Self::expression)?;
        self.add(Node::Choice(test, then, otherwise))
    }

    fn nested(&mut self, parse: fn(&mut Self) -> Parsed<NodeId>) -> Parsed<NodeId> {
        if self.depth == MOST_DEPTH {
            return Err(self.fault(message!(NestedTooDeep, most = MOST_DEPTH)));
        }
        self.depth += 1;
        let node = parse(self);
        self.depth -= 1;
        node
    }

    /// Takes the operators that bind tighter than `looser`.
    fn binary(&mut self, looser: u8) -> Parsed<NodeId> {
        let start = self.peek();
        let mut left = self.unary()?;
        // If the last operator compared: its precedence, and what stood on its right.
        let mut compared: Option<(u8, Operand)> = None;
        while let Some((operator, precedence)) = Operator::named(self.peek().text)
            && precedence > looser
        {
            let left_text = self.text_since(start);
            let sign = self.take().text;
            let right_start = self.peek();
            let right = self.binary(precedence)?;
            let operand = |node, text| Operand { node, text };
            let written = Operation {
                left: operand(left, left_text),
                operator,
                sign,
                right: operand(right, self.text_since(right_start)),
            };
            let slip = match compared {
                Some((last, middle)) if last == precedence => Some(written.as_chain(middle)),
                _ => self.slip_in(&written),
            };
            if let Some(slip) = slip {
                self.slip(slip, self.place_since(start))?;
            }
            compared = None;
            if operator.is_comparison() {
                compared = Some((precedence, written.right));
                self.last_comparison = Some(written);
            }
            left = self.add(Node::Binary(operator, left, right))?;
        }
        Ok(left)
    }

    pub(super) fn wanted_term(&self) -> Message {
        message!(WantedTerm, example = example_call(&self.script.game))
    }

    fn unary(&mut self) -> Parsed<NodeId> {
        let with_zero = match self.peek().text {
            "!" | "not" => Operator::Equal,
            "-" => Operator::Subtract,
            _ => return self.operand(),
        };
        self.take();
        let operand = self.nested(Self::unary)?;
        let zero = self.add(Node::Number(0))?;
        self.add(Node::Binary(with_zero, zero, operand))
    }

    /// The rest of `rnd(100)`. The number may be a variable's.
    fn die(&mut self) -> Parsed<NodeId> {
        self.expect("(")?;
        let mistake = self.fault(message!(RndNeedsNumber, most = MOST_SIDES));
        let sides = self.nested(Self::expression)?;
        let Node::Number(sides @ 1..=MOST_SIDES) = self.script.nodes[sides.0] else {
            return Err(mistake);
        };
        self.expect(")")?;
        self.script.dice.push(sides as usize);
        self.add(Node::Die(self.script.dice.len() - 1))
    }

    fn operand(&mut self) -> Parsed<NodeId> {
        let text = self.peek().text;
        if self.take_if("(") {
            let inner = self.nested(Self::expression)?;
            self.expect(")")?;
            return Ok(inner);
        }
        if !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit()) {
            let number = self.number_in(0..=i64::MAX)?;
            return self.add(Node::Number(number));
        }
        if let Some(&variable) = self.script.variables.get(text) {
            self.take();
            return Ok(variable);
        }
        if self.take_if("rnd") {
            return self.die();
        }
        if let Some(call) = self.call()? {
            return Ok(call);
        }
        if text == LANDLORD || self.script.game.hand_or_part_named(text).is_some() {
            let example = example_call(&self.script.game);
            return Err(self.fault(message!(HandAsTerm, word = text, example)));
        }
        if let Ok(class) = text.parse::<PokerClass>() {
            let joiners = ["", "and", "&&", "or", "||", "not", "!", "condition"];
            let neighbours = [self.previous().text, self.peek_at(1).text];
            if neighbours[1] == "(" || neighbours.iter().all(|text| joiners.contains(text)) {
                let hand = hand_with_open_cards(&self.script.game);
                return Err(self.fault(message!(ClassAsTest, class = text, hand)));
            }
            self.take();
            return self.add(Node::Number(class as i64));
        }
        let mut known: Vec<&str> = self.script.variables.keys().map(String::as_str).collect();
        known.sort_unstable();
        known.extend(function_names());
        known.extend(PokerClass::VARIANTS);
        known.extend(STATEMENTS);
        known.extend(["and", "or", "not"]);
        known.retain(|&known| known != text);
        Err(self.unknown(self.wanted_term(), &known))
    }
}
