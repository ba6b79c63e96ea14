//! Sums and tests over unknown whole numbers, kept in their simplest form.
//!
//! Equal terms have the same id. That is how a count sees that two ways of sharing out some cards
//! leave the same to be asked of the rest.

use std::collections::BTreeSet;

use foldhash::HashSet;
use foldhash::fast::RandomState;
use indexmap::IndexSet;
use strum::EnumTryAs;

use crate::condition::{Bounds, Operator};

/// The steps of a budget that it takes to make a term, beside one for each operand.
const STEPS_TO_MAKE_A_TERM: usize = 8;

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct TermId(u32);

pub const FALSE: TermId = TermId(0);
pub const TRUE: TermId = TermId(1);

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, EnumTryAs)]
pub enum Unknown {
    /// What the cards that are not yet shared out add to one of a formula's totals.
    Total(usize),
    Die(usize),
}

/// A bit for each unknown. Several may share one, so it can only rule an unknown out.
pub type UnknownBits = u128;

impl Unknown {
    pub fn bit(self) -> UnknownBits {
        let (Self::Total(place) | Self::Die(place)) = self;
        1 << (place % UnknownBits::BITS as usize)
    }
}

/// A test is a term that is 0 or 1.
#[derive(Debug, Clone, PartialEq, Eq, Hash, EnumTryAs)]
pub enum Term {
    Number(i128),
    Unknown(Unknown, Bounds),
    /// A number, and terms with their factors.
    Sum(i128, Vec<(TermId, i128)>),
    /// A product, a quotient or a remainder. By 0 those give 0, and a formula notes apart where
    /// that happens.
    Arithmetic(Operator, TermId, TermId),
    /// A test, what it gives if it holds, and what it gives otherwise.
    Choice(TermId, TermId, TermId),
    Within(TermId, Bounds),
    Not(TermId),
    /// Tests, after the one that would change nothing among them: `TRUE` if all must hold, and
    /// `FALSE` if any.
    Joined(TermId, Vec<TermId>),
}

impl Term {
    fn operands(&self) -> Vec<TermId> {
        match self {
            Self::Number(_) | Self::Unknown(..) => Vec::new(),
            Self::Sum(_, parts) => parts.iter().map(|&(term, _)| term).collect(),
            &Self::Arithmetic(_, left, right) => vec![left, right],
            &Self::Choice(test, then, otherwise) => vec![test, then, otherwise],
            &Self::Within(term, _) | &Self::Not(term) => vec![term],
            Self::Joined(_, tests) => tests.clone(),
        }
    }
}

#[derive(Clone, Copy)]
pub struct TermFacts {
    pub bounds: Bounds,
    pub unknowns: UnknownBits,
    pub depth: usize,
}

pub struct Terms {
    terms: IndexSet<Term, RandomState>,
    facts: Vec<TermFacts>,
    /// The steps that have not yet been charged to a budget.
    steps: usize,
}

impl Terms {
    pub fn new() -> Self {
        let mut terms = Self {
            terms: IndexSet::default(),
            facts: Vec::new(),
            steps: 0,
        };
        // These become `FALSE` and `TRUE`.
        terms.number(0);
        terms.number(1);
        terms
    }

    pub fn get(&self, id: TermId) -> &Term {
        &self.terms[id.0 as usize]
    }

    pub fn facts(&self, id: TermId) -> &TermFacts {
        &self.facts[id.0 as usize]
    }

    pub fn value(&self, id: TermId) -> Option<i128> {
        self.get(id).try_as_number_ref().copied()
    }

    /// The steps taken since this was last called.
    pub fn take_steps(&mut self) -> usize {
        std::mem::take(&mut self.steps)
    }

    pub fn unknowns_in(&mut self, roots: &[TermId]) -> BTreeSet<Unknown> {
        let mut unknowns = BTreeSet::new();
        let mut seen = HashSet::default();
        let mut waiting = roots.to_vec();
        while let Some(id) = waiting.pop() {
            self.steps += 1;
            let term = self.get(id);
            if let &Term::Unknown(unknown, _) = term {
                unknowns.insert(unknown);
            } else if seen.insert(id) {
                waiting.extend(term.operands());
            }
        }
        unknowns
    }

    /// The tests that must all hold for this one to hold.
    pub fn clauses_of(&self, test: TermId) -> Vec<TermId> {
        match self.get(test) {
            Term::Joined(TRUE, tests) => tests.clone(),
            _ => vec![test],
        }
    }

    pub fn number(&mut self, value: i128) -> TermId {
        self.add(Term::Number(value), Bounds::only(value))
    }

    pub fn unknown(&mut self, unknown: Unknown, bounds: Bounds) -> TermId {
        self.add(Term::Unknown(unknown, bounds), bounds)
    }

    pub fn sum(&mut self, mut number: i128, parts: &[(TermId, i128)]) -> TermId {
        let mut flat = Vec::new();
        for &(term, factor) in parts {
            match self.get(term) {
                Term::Number(value) => number += factor * value,
                Term::Sum(value, inner) => {
                    number += factor * value;
                    flat.extend(inner.iter().map(|&(term, own)| (term, own * factor)));
                }
                _ => flat.push((term, factor)),
            }
        }
        flat.sort_unstable();
        flat.dedup_by(|later, earlier| {
            let is_same = later.0 == earlier.0;
            if is_same {
                earlier.1 += later.1;
            }
            is_same
        });
        flat.retain(|&(_, factor)| factor != 0);
        if let (0, &[(term, 1)]) = (number, &flat[..]) {
            return term;
        }
        let bounds = flat
            .iter()
            .map(|&(term, factor)| self.bounds(term).times(Bounds::only(factor)))
            .fold(Bounds::only(number), Bounds::plus);
        self.add(Term::Sum(number, flat), bounds)
    }

    pub fn arithmetic(&mut self, operator: Operator, left: TermId, right: TermId) -> TermId {
        use Operator::{Divide, Multiply, Remainder};

        let of_left = self.bounds(left);
        let of_right = self.bounds(right);
        let bounds = match (operator, self.value(left), self.value(right)) {
            (Multiply, Some(factor), _) => return self.sum(0, &[(right, factor)]),
            (Multiply, _, Some(factor)) => return self.sum(0, &[(left, factor)]),
            (_, _, Some(0)) => Bounds::only(0),
            (Divide, Some(value), Some(divisor)) => Bounds::only(value / divisor),
            (Remainder, Some(value), Some(divisor)) => Bounds::only(value % divisor),
            (Remainder, ..) if of_left.reach() < of_right.low => return left,
            _ => Bounds::of_operation(operator, of_left, of_right),
        };
        self.add(Term::Arithmetic(operator, left, right), bounds)
    }

    pub fn choice(&mut self, test: TermId, then: TermId, otherwise: TermId) -> TermId {
        match test {
            TRUE => then,
            FALSE => otherwise,
            _ if then == otherwise => then,
            _ => {
                let bounds = self.bounds(then).either(self.bounds(otherwise));
                self.add(Term::Choice(test, then, otherwise), bounds)
            }
        }
    }

    /// The test of whether a term lies within these bounds.
    pub fn within(&mut self, term: TermId, wanted: Bounds) -> TermId {
        let possible = self.bounds(term);
        let Some(wanted) = wanted.overlap(possible) else {
            return FALSE;
        };
        if wanted == possible {
            return TRUE;
        }
        if possible == Bounds::TRUTH {
            return if wanted.low == 1 {
                term
            } else {
                self.not(term)
            };
        }
        match *self.get(term) {
            // "17 with 4 in hand" and "15 with 2 in hand" both become "13 more".
            Term::Sum(number, ref parts) if number != 0 => {
                let rest = self.sum(0, &parts.clone());
                self.within(rest, wanted.plus(Bounds::only(-number)))
            }
            Term::Sum(_, ref parts) if parts.len() == 1 && parts[0].1 == -1 => {
                self.within(parts[0].0, wanted.times(Bounds::only(-1)))
            }
            // So that asking for one class of poker hand forgets the classes below it.
            Term::Choice(test, then, otherwise) if self.value(then).is_some() => {
                let otherwise = self.within(otherwise, wanted);
                if self.within(then, wanted) == TRUE {
                    return self.any(&[test, otherwise]);
                }
                let fails = self.not(test);
                self.all(&[fails, otherwise])
            }
            _ => self.add(Term::Within(term, wanted), Bounds::TRUTH),
        }
    }

    /// The test of whether a term is anything but 0.
    pub fn is_true(&mut self, term: TermId) -> TermId {
        if self.bounds(term).low >= 0 {
            return self.within(term, Bounds::at_least(1));
        }
        let is_zero = self.within(term, Bounds::only(0));
        self.not(is_zero)
    }

    pub fn not(&mut self, test: TermId) -> TermId {
        match *self.get(test) {
            Term::Number(value) => self.number(1 - value),
            Term::Not(inner) => inner,
            _ => self.add(Term::Not(test), Bounds::TRUTH),
        }
    }

    pub fn all(&mut self, tests: &[TermId]) -> TermId {
        self.joined(tests, TRUE)
    }

    pub fn any(&mut self, tests: &[TermId]) -> TermId {
        self.joined(tests, FALSE)
    }

    /// Charges for looking at so many terms.
    pub fn add_steps(&mut self, steps: usize) {
        self.steps += steps;
    }

    /// `neutral` is the test that changes nothing: `TRUE` for `all`, and `FALSE` for `any`. The other
    /// of the two settles the whole.
    pub fn joined(&mut self, tests: &[TermId], neutral: TermId) -> TermId {
        let mut flat: Vec<TermId> = Vec::new();
        for &test in tests.iter().filter(|&&test| test != neutral) {
            match self.get(test) {
                Term::Joined(own, inner) if *own == neutral => flat.extend(inner),
                _ if matches!(test, TRUE | FALSE) => return test,
                _ => flat.push(test),
            }
        }
        flat.sort_unstable();
        flat.dedup();
        match flat[..] {
            [] => neutral,
            [test] => test,
            _ => self.add(Term::Joined(neutral, flat), Bounds::TRUTH),
        }
    }

    pub fn bounds(&self, id: TermId) -> Bounds {
        self.facts(id).bounds
    }

    fn add(&mut self, mut term: Term, bounds: Bounds) -> TermId {
        if bounds.low == bounds.high {
            term = Term::Number(bounds.low);
        }
        if let Some(known) = self.terms.get_index_of(&term) {
            self.steps += 1;
            return TermId(known as u32);
        }
        let mut facts = TermFacts {
            bounds,
            unknowns: 0,
            depth: 0,
        };
        if let Term::Unknown(unknown, _) = term {
            facts.unknowns = unknown.bit();
        }
        let operands = term.operands();
        for &operand in &operands {
            facts.unknowns |= self.facts(operand).unknowns;
            facts.depth = facts.depth.max(self.facts(operand).depth + 1);
        }
        self.steps += STEPS_TO_MAKE_A_TERM + operands.len();
        self.facts.push(facts);
        TermId(self.terms.insert_full(term).0 as u32)
    }
}
