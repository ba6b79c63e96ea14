//! The odds of a condition while it is being typed.

use crate::condition::{Condition, Finder, Matches, Script, ScriptOrigin, Search};
use crate::counting::{Budget, CountError, count_ways};
use crate::dealing::{DealNumber, Setup};
use crate::render::odds;
use crate::text::{Message, message};

/// For a condition that a quick count cannot answer.
const SAMPLE_DEALS: u64 = 200_000;

#[derive(Default)]
pub struct TypedOdds {
    pub text: String,
    /// `None` while the text is no whole condition.
    pub answer: Option<Message>,
}

impl TypedOdds {
    pub fn of(setup: &Setup, text: String) -> Self {
        let mut script = Script::for_setup(setup);
        let read = script.read(&text, ScriptOrigin::Condition).ok();
        let answer = read.map(|()| odds_of(setup, &script.condition()));
        Self { text, answer }
    }
}

fn odds_of(setup: &Setup, condition: &Condition) -> Message {
    let mut budget = Budget::QUICK;
    match count_ways(setup, condition, &mut budget).map(|ways| ways.odds()) {
        Ok(share) if share.is_zero() => message!(OddsImpossible),
        Ok(share) => odds::exact_odds_in_short(&share),
        Err(error @ CountError::Arithmetic(_)) => error.into(),
        Err(_) => sample(setup, condition),
    }
}

fn sample(setup: &Setup, condition: &Condition) -> Message {
    let mut found = Matches::default();
    let tried = SAMPLE_DEALS;
    Search::new(setup, condition).all(DealNumber::FIRST, tried, &mut found);
    if let Some((_, error)) = found.fault {
        return CountError::Arithmetic(error).into();
    }
    let kept = found.numbers.len();
    if kept == 0 {
        return message!(OddsNoneInShort, tried);
    }
    let share = kept as f64 / tried as f64;
    let one_in = odds::one_in(share);
    message!(OddsAbout, share = odds::percent(share), one_in, kept, tried)
}
