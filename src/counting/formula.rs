//! A condition, restated as terms whose unknowns are dice and totals of cards.

use foldhash::fast::RandomState;
use indexmap::IndexSet;

use super::CountError;
use super::budget::Budget;
use super::terms::{FALSE, TermId, Terms, Unknown};
use crate::cards::Card;
use crate::condition::{Bounds, Condition, Node, NodeId, Operator};
use crate::dealing::{Setup, turns_of};

/// Terms with greater values are not counted, so that nothing that is counted can overflow.
const MOST_REACH: i128 = 1 << 48;
/// Keeps the narrowing of a term well inside a thread's stack.
const MOST_DEPTH: usize = 200;

/// The worth of the cards that some sections are dealt from the pool.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Total {
    pub sections: Vec<usize>,
    /// How many cards they are dealt.
    pub cards: usize,
    /// By a card's id.
    pub worths: Vec<i64>,
}

impl Total {
    pub fn worth(&self, card: Card) -> i128 {
        self.worths[card.id()].into()
    }

    /// What these cards can add to it.
    pub fn bounds_among(&self, cards: &[Card]) -> Bounds {
        Bounds::of_sum(cards.iter().map(|&card| self.worth(card)), self.cards)
    }
}

/// One node of a condition.
#[derive(Clone, Copy)]
pub struct Restated {
    pub value: TermId,
    /// The test of whether it divides by 0 in a part that it needs.
    pub fault: TermId,
}

pub struct Formula {
    /// Its hands are the game's sections.
    pub setup: Setup,
    pub condition: Condition,
    pub terms: Terms,
    pub totals: IndexSet<Total, RandomState>,
    /// `None` for a node that is not needed, or that cannot be restated.
    nodes: Vec<Option<Restated>>,
}

impl Formula {
    /// Nodes that come after the budget has run out are not restated.
    pub fn new(setup: &Setup, condition: &Condition, budget: &mut Budget) -> Self {
        let program = &*condition.0;
        let mut formula = Self {
            setup: setup.with_sections_as_hands(),
            condition: condition.clone(),
            terms: Terms::new(),
            totals: IndexSet::default(),
            nodes: vec![None; program.nodes.len()],
        };
        for node in program.needed_nodes() {
            let restated = formula.restate(&program.nodes[node]);
            formula.nodes[node] = restated.filter(|&restated| formula.is_in_limits(restated));
            if budget.spend(formula.terms.take_steps()).is_err() {
                break;
            }
        }
        formula
    }

    pub fn node(&self, NodeId(node): NodeId) -> Result<Restated, CountError> {
        self.nodes[node].ok_or(CountError::TooLarge)
    }

    /// The worth of all that these sections hold, given cards included.
    pub fn total(&mut self, sections: &[usize], worth: impl Fn(Card) -> i64) -> TermId {
        let setup = &self.setup;
        let mut total = Total {
            sections: Vec::new(),
            cards: 0,
            worths: vec![0; setup.game().faces().count()],
        };
        let mut given = 0;
        for &section in sections {
            let held = setup.given().hand(section).unwrap_or_default();
            given += held.iter().map(|&card| worth(card)).sum::<i64>();
            let dealt = turns_of(setup.route(), section).count();
            total.cards += dealt;
            total.sections.extend((dealt > 0).then_some(section));
        }
        for &card in setup.pool() {
            total.worths[card.id()] = worth(card);
        }
        let bounds = total.bounds_among(setup.pool());
        self.terms.add_steps(setup.pool().len());
        let (place, _) = self.totals.insert_full(total);
        let dealt = self.terms.unknown(Unknown::Total(place), bounds);
        self.terms.sum(given.into(), &[(dealt, 1)])
    }

    /// The places of the totals that these terms depend on.
    pub fn totals_in(&mut self, roots: &[TermId]) -> Vec<usize> {
        let unknowns = self.terms.unknowns_in(roots).into_iter();
        unknowns.filter_map(Unknown::try_as_total).collect()
    }

    fn is_in_limits(&self, restated: Restated) -> bool {
        let value = self.terms.facts(restated.value);
        let depth = value.depth.max(self.terms.facts(restated.fault).depth);
        value.bounds.reach() <= MOST_REACH && depth <= MOST_DEPTH
    }

    fn restate(&mut self, node: &Node) -> Option<Restated> {
        let value = match *node {
            Node::Number(number) => self.terms.number(number.into()),
            Node::Measure(ref sections, ref measure) => self.measure(sections, measure)?,
            Node::Die(die) => {
                let highest = self.condition.0.dice[die] as i128 - 1;
                self.terms
                    .unknown(Unknown::Die(die), Bounds::new(0, highest))
            }
            Node::Binary(operator, left, right) => {
                let left = self.nodes[left.0]?;
                let right = self.nodes[right.0]?;
                return Some(Restated {
                    value: binary(&mut self.terms, operator, left.value, right.value),
                    fault: fault_of_binary(&mut self.terms, operator, left, right),
                });
            }
            Node::Choice(test, then, otherwise) => {
                let test = self.nodes[test.0]?;
                let then = self.nodes[then.0]?;
                let otherwise = self.nodes[otherwise.0]?;
                let holds = self.terms.is_true(test.value);
                let chosen_fault = self.terms.choice(holds, then.fault, otherwise.fault);
                return Some(Restated {
                    value: self.terms.choice(holds, then.value, otherwise.value),
                    fault: self.terms.any(&[test.fault, chosen_fault]),
                });
            }
        };
        Some(Restated {
            value,
            fault: FALSE,
        })
    }
}

fn binary(terms: &mut Terms, operator: Operator, left: TermId, right: TermId) -> TermId {
    let mut compare = |difference: Bounds| {
        let term = terms.sum(0, &[(left, 1), (right, -1)]);
        terms.within(term, difference)
    };
    match operator {
        Operator::Equal => compare(Bounds::only(0)),
        Operator::Less => compare(Bounds::at_most(-1)),
        Operator::AtMost => compare(Bounds::at_most(0)),
        Operator::More => compare(Bounds::at_least(1)),
        Operator::AtLeast => compare(Bounds::at_least(0)),
        Operator::Unequal => {
            let is_equal = compare(Bounds::only(0));
            terms.not(is_equal)
        }
        Operator::And => {
            let tests = [left, right].map(|term| terms.is_true(term));
            terms.all(&tests)
        }
        Operator::Or => {
            let tests = [left, right].map(|term| terms.is_true(term));
            terms.any(&tests)
        }
        Operator::Add => terms.sum(0, &[(left, 1), (right, 1)]),
        Operator::Subtract => terms.sum(0, &[(left, 1), (right, -1)]),
        Operator::Multiply | Operator::Divide | Operator::Remainder => {
            terms.arithmetic(operator, left, right)
        }
    }
}

fn fault_of_binary(
    terms: &mut Terms,
    operator: Operator,
    left: Restated,
    right: Restated,
) -> TermId {
    let later_fault = match operator {
        Operator::And | Operator::Or if right.fault != FALSE => {
            let mut needs_right = terms.is_true(left.value);
            if operator == Operator::Or {
                needs_right = terms.not(needs_right);
            }
            terms.all(&[needs_right, right.fault])
        }
        Operator::Divide | Operator::Remainder => {
            let is_by_zero = terms.within(right.value, Bounds::only(0));
            terms.any(&[right.fault, is_by_zero])
        }
        _ => right.fault,
    };
    terms.any(&[left.fault, later_fault])
}
