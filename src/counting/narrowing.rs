//! What is left of a term once more is known of its unknowns.

use foldhash::HashMap;

use super::terms::{Term, TermId, Terms, Unknown, UnknownBits};
use crate::condition::Bounds;

/// The steps of a budget that it takes to rebuild a term, beside one for each operand.
const STEPS_TO_REBUILD_A_TERM: usize = 4;

/// An unknown has turned out to be a known amount, plus a rest that is still unknown.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct News {
    pub unknown: Unknown,
    pub known: i128,
    pub rest: Bounds,
}

/// Applies the same news to any number of terms.
pub struct Narrowing {
    news: Vec<News>,
    unknowns: UnknownBits,
    done: HashMap<TermId, TermId>,
}

impl Narrowing {
    pub fn new(news: Vec<News>) -> Self {
        Self {
            unknowns: news.iter().fold(0, |bits, news| bits | news.unknown.bit()),
            news,
            done: HashMap::default(),
        }
    }

    pub fn apply(&mut self, terms: &mut Terms, id: TermId) -> TermId {
        if terms.facts(id).unknowns & self.unknowns == 0 {
            return id;
        }
        if let Some(&narrowed) = self.done.get(&id) {
            return narrowed;
        }
        terms.add_steps(STEPS_TO_REBUILD_A_TERM);
        let narrowed = self.rebuild(terms, id);
        self.done.insert(id, narrowed);
        narrowed
    }

    pub fn apply_to_each(&mut self, terms: &mut Terms, mut ids: Vec<TermId>) -> Vec<TermId> {
        terms.add_steps(ids.len());
        for id in &mut ids {
            *id = self.apply(terms, *id);
        }
        ids
    }

    fn rebuild(&mut self, terms: &mut Terms, id: TermId) -> TermId {
        match terms.get(id).clone() {
            Term::Number(_) => id,
            Term::Unknown(unknown, _) => {
                let Some(news) = self.news.iter().find(|news| news.unknown == unknown) else {
                    return id;
                };
                let rest = terms.unknown(unknown, news.rest);
                terms.sum(news.known, &[(rest, 1)])
            }
            Term::Sum(number, mut parts) => {
                terms.add_steps(parts.len());
                for (term, _) in &mut parts {
                    *term = self.apply(terms, *term);
                }
                terms.sum(number, &parts)
            }
            Term::Arithmetic(operator, left, right) => {
                let left = self.apply(terms, left);
                let right = self.apply(terms, right);
                terms.arithmetic(operator, left, right)
            }
            Term::Choice(test, then, otherwise) => {
                let test = self.apply(terms, test);
                let then = self.apply(terms, then);
                let otherwise = self.apply(terms, otherwise);
                terms.choice(test, then, otherwise)
            }
            Term::Within(term, bounds) => {
                let term = self.apply(terms, term);
                terms.within(term, bounds)
            }
            Term::Not(test) => {
                let test = self.apply(terms, test);
                terms.not(test)
            }
            Term::Joined(neutral, tests) => {
                let tests = self.apply_to_each(terms, tests);
                terms.joined(&tests, neutral)
            }
        }
    }
}
