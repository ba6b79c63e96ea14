//! A run of deals: all that fixes which they are, and their boards.

use super::filter::{Filter, Refusal};
use crate::condition::{DEFAULT_TRIES, Script};
use crate::dealing::{Board, DealNumber, DealRange, Gift, Options, Seed, Setup, SetupError};
use crate::game::{BoardMarks, Game, GameChanges};

/// How many deals `dealer` gives for a script that does not say.
const SCRIPT_COUNT: u64 = 40;

/// What the command line or a seal asks for. It wins over what a script says.
pub struct PlanRequest {
    pub game: Game,
    /// The text of a game that is not built in.
    pub game_file: Option<String>,
    /// What `game` has beyond that text, or beyond the built-in game of its name.
    pub game_changes: GameChanges,
    pub seed: Seed,
    /// Whether the seed was made up for this run. A script's seed then takes its place.
    pub is_seed_fresh: bool,
    pub options: Options,
    pub given: Vec<Gift>,
    pub filter: Filter,
    pub first: DealNumber,
    pub count: Option<u64>,
    pub tries: Option<u64>,
    pub marks: BoardMarks,
}

/// A request that has been checked, and filled in from its script.
pub struct Plan {
    pub setup: Setup,
    /// Whether neither the request nor the script states the seed.
    pub is_seed_fresh: bool,
    /// Empty if the request's filter has no text.
    pub script: Script,
    /// Whether the deals are searched for, or just taken by their numbers.
    pub is_search: bool,
    pub first: DealNumber,
    pub count: u64,
    /// The most deals that a search tries.
    pub tries: u64,
    /// Whether `tries` comes from the script's `generate`. Reaching it is then no failure.
    pub are_tries_from_script: bool,
    pub marks: BoardMarks,
}

impl Plan {
    pub fn new(request: &PlanRequest) -> Result<Self, Refusal> {
        let setup = Setup::new(request.game.clone(), request.seed.clone(), request.options)?;
        let script = request.filter.compile(Script::for_setup(&setup))?;
        let seed = script.seed.as_ref().filter(|_| request.is_seed_fresh);
        let setup = setup.with_seed(seed.unwrap_or(&request.seed).clone(), request.options)?;
        let usual_count = if request.filter.script.is_some() {
            SCRIPT_COUNT
        } else {
            1
        };
        let plan = Self {
            setup: give(&setup, &request.given, &script.predeal)?,
            is_seed_fresh: request.is_seed_fresh && script.seed.is_none(),
            first: request.first,
            count: request.count.or(script.produce).unwrap_or(usual_count),
            tries: request.tries.or(script.generate).unwrap_or(DEFAULT_TRIES),
            are_tries_from_script: request.tries.is_none() && script.generate.is_some(),
            marks: request.marks.or(script.marks),
            is_search: request.filter.has_text(),
            script,
        };
        DealRange::new(plan.first, plan.count)?;
        Ok(plan)
    }

    /// A part that its script measures, and that sorting mixes with the rest of its hand.
    pub fn sorted_part(&self) -> Option<&str> {
        self.setup.order()?;
        let part = self.script.measured_part()?;
        Some(self.setup.game().name_of(part))
    }

    /// Its deals, if it is no search.
    pub fn range(&self) -> DealRange {
        DealRange {
            first: self.first,
            count: self.count,
        }
    }

    /// The board of deal `number`. Given how many were kept `before` it, the deals of a search count
    /// as boards 1, 2, 3, …. Any others go by their own numbers.
    pub fn board(&self, number: DealNumber, before: Option<u64>) -> Board {
        match before.and_then(|before| DealNumber::FIRST.checked_add(before)) {
            Some(place) if self.is_search => Board {
                number: Some(number),
                ..Board::numbered(place, self.marks)
            },
            _ => Board::numbered(number, self.marks),
        }
    }
}

/// A script's card is left out if it is given too, or if its hand is given others.
fn give(setup: &Setup, given: &[Gift], predeal: &[Gift]) -> Result<Setup, SetupError> {
    let is_free = |&&(to, card): &&Gift| {
        let clashes = |&(other_to, other): &Gift| other_to.overlaps(to) || other == card;
        !given.iter().any(clashes)
    };
    setup.give_all(given.iter().chain(predeal.iter().filter(is_free)).copied())
}
