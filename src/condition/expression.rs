//! Expressions, with C's precedence.

use super::functions::function_names;
use super::node::{Node, NodeId, Operator};
use super::parser::{Parsed, Parser};
use super::statements::STATEMENTS;
use crate::text::message;

/// Keeps the parser well inside a thread's stack.
const MOST_DEPTH: usize = 200;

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
        let mut left = self.unary()?;
        while let Some((operator, precedence)) = Operator::named(self.peek().text)
            && precedence > looser
        {
            self.take();
            let right = self.binary(precedence)?;
            left = self.add(Node::Binary(operator, left, right))?;
        }
        Ok(left)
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
        if let Some(call) = self.call()? {
            return Ok(call);
        }
        let mut known: Vec<&str> = self.script.variables.keys().map(String::as_str).collect();
        known.sort_unstable();
        known.extend(function_names());
        known.extend(STATEMENTS);
        known.extend(["and", "or", "not"]);
        known.retain(|&known| known != text);
        Err(self.unknown(message!(WantedTerm), &known))
    }
}
