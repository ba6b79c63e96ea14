//! A script's `action` list. Statistics are kept; print actions give way to `--format`.

use super::parser::{Parsed, Parser};
use super::script::{Axis, Statistic};
use super::statements::STATEMENTS;
use crate::text::message;

const ACTIONS: [&str; 9] = [
    "average",
    "frequency",
    "print",
    "printall",
    "printew",
    "printpbn",
    "printcompact",
    "printoneline",
    "printes",
];
const MOST_STATISTICS: usize = 1000;

impl Parser<'_> {
    pub(super) fn actions(&mut self) -> Parsed<()> {
        while !self.is_at_statement() {
            self.action()?;
            if !self.take_if(",") && !ACTIONS.contains(&self.peek().text) {
                break;
            }
        }
        Ok(())
    }

    fn is_at_statement(&self) -> bool {
        self.peek().is_end()
            || STATEMENTS.contains(&self.peek().text)
            || self.is_at_added_statement()
            || self.is_at_definition()
    }

    fn action(&mut self) -> Parsed<()> {
        let known = |text: &str| ACTIONS.into_iter().find(|&action| action == text);
        match self.word(known, message!(WantedAction), &ACTIONS)? {
            "average" => self.statistic(|parser| {
                let figure = parser.expression()?;
                Ok(vec![Axis {
                    figure,
                    range: None,
                }])
            })?,
            "frequency" => self.statistic(Self::frequency)?,
            "print" => {
                self.expect("(")?;
                self.hand()?;
                while self.take_if(",") {
                    self.hand()?;
                }
                self.expect(")")?;
            }
            "printcompact" | "printoneline" => {
                let next = self.peek().text;
                if !self.is_at_statement() && next != "," && !ACTIONS.contains(&next) {
                    self.expression()?;
                }
            }
            "printes" => self.printed_items()?,
            _ => {}
        }
        Ok(())
    }

    fn statistic(&mut self, axes: impl FnOnce(&mut Self) -> Parsed<Vec<Axis>>) -> Parsed<()> {
        if self.script.statistics.len() == MOST_STATISTICS {
            return Err(self.fault(message!(TooManyStatistics, most = MOST_STATISTICS)));
        }
        let quoted = self.peek().is_quoted().then(|| self.take().unquoted());
        let first = self.peek();
        let axes = axes(self)?;
        let label = quoted.unwrap_or_else(|| self.text_since(first).to_owned());
        let statistic = Statistic::new(label, axes, &self.script.nodes);
        self.script.statistics.push(statistic);
        Ok(())
    }

    /// `(hcp(north), 0, 37)`, or two such triples in one pair of brackets.
    fn frequency(&mut self) -> Parsed<Vec<Axis>> {
        self.expect("(")?;
        let mut axes = Vec::new();
        while axes.is_empty() || (axes.len() == 1 && self.take_if(",")) {
            let figure = self.expression()?;
            self.expect(",")?;
            let low = self.number_in(i32::MIN.into()..=i32::MAX.into())?;
            self.expect(",")?;
            let high = self.number_in(low..=i32::MAX.into())?;
            let range = Some(low..=high);
            axes.push(Axis { figure, range });
        }
        self.expect(")")?;
        Ok(axes)
    }

    fn printed_items(&mut self) -> Parsed<()> {
        let is_bracketed = self.take_if("(");
        loop {
            if self.peek().is_quoted() || self.peek().text == "\\n" {
                self.take();
            } else {
                self.expression()?;
            }
            if ACTIONS.contains(&self.peek_at(1).text) || !self.take_if(",") {
                break;
            }
        }
        if is_bracketed {
            self.expect(")")?;
        }
        Ok(())
    }
}
