//! Counts by trying every case, 32 at a time. That serves any condition on few enough cards.

use foldhash::HashMap;
use itertools::{Itertools, chain, iproduct};
use num_traits::ToPrimitive;

use super::CountError;
use super::budget::Budget;
use super::grouping::Holder;
use super::ways::{Figures, MOST_ROWS, Ways, figures_of};
use crate::cards::{Rank, WORD_BITS};
use crate::condition::measure::Measure;
use crate::condition::{Condition, Evaluator, Node, Program};
use crate::dealing::Setup;
use crate::dealing::lanes::LANES;

/// The units of a budget that one case takes for each of these.
const UNITS_TO_DEAL: u64 = 4;
const UNITS_TO_NOTE_A_FIGURE: u64 = 10;
const UNITS_PER_MEASURE: u64 = 15;
const UNITS_PER_BEST_FIVE: u64 = 60;

struct Cases {
    evaluator: Evaluator,
    holders: Vec<Holder>,
    /// Each die that is needed, with its sides.
    dice: Vec<(usize, usize)>,
    words: usize,
    /// The case so far: for each holder, word after word, what its first section holds.
    held: Vec<u64>,
    rolls: Vec<i64>,
    filled_lanes: usize,
    met: HashMap<Figures, u64>,
    /// Kept only for its memory.
    figures: Vec<i64>,
}

pub fn count_cases(
    setup: &Setup,
    condition: &Condition,
    budget: &mut Budget,
) -> Result<Ways, CountError> {
    let program = &*condition.0;
    let setup = setup.with_sections_as_hands();
    let mut cases = Cases::new(&setup, condition);
    let mut all = Holder::all_deals(&cases.holders, setup.pool().len());
    for &(_, sides) in &cases.dice {
        all *= sides;
    }
    let units = (&all * units_per_case(program, cases.words)).to_u64();
    let units_left = units.and_then(|units| budget.case_units.checked_sub(units));
    budget.case_units = units_left.ok_or(CountError::TooLarge)?;

    cases.deal_from(0, &cases.pool(&setup))?;
    cases.evaluate()?;
    let met = cases.met.into_iter();
    let met = met.map(|(values, ways)| (values, ways.into())).collect();
    Ok(Ways { met, all })
}

impl Budget {
    /// How many deals it allows the condition to be worked out for.
    pub fn cases_of(&self, condition: &Condition) -> usize {
        let words = Evaluator::new(condition).hands.words();
        (self.case_units / units_per_case(&condition.0, words)) as usize
    }
}

fn units_per_case(program: &Program, words: usize) -> u64 {
    let units_of = |node: usize| match &program.nodes[node] {
        Node::Measure(_, Measure::Showdown(rivals)) => {
            UNITS_PER_BEST_FIVE * (1 + rivals.len() as u64)
        }
        Node::Measure(_, Measure::Sets { kinds, .. }) if program.game.faces().are_named() => {
            UNITS_PER_MEASURE * kinds.len().div_ceil(Rank::ALL.len()) as u64
        }
        Node::Measure(..) => UNITS_PER_MEASURE * words as u64,
        _ => 1,
    };
    let to_work_out: u64 = program.needed_nodes().into_iter().map(units_of).sum();
    UNITS_TO_DEAL + to_work_out + UNITS_TO_NOTE_A_FIGURE * program.figures.len() as u64
}

impl Cases {
    fn new(setup: &Setup, condition: &Condition) -> Self {
        let program = &*condition.0;
        let mut evaluator = Evaluator::new(condition);
        for lane in 0..LANES {
            evaluator.hands.put_sections(lane, setup.given().hands());
        }
        let needed = program.needed_nodes().into_iter();
        let measured = needed.flat_map(|node| program.nodes[node].measured());
        let holders = Holder::all_of(setup, &measured.collect_vec());
        let words = evaluator.hands.words();
        let rows = iproduct!(&holders, 0..words);
        let given = rows.map(|(holder, word)| evaluator.hands.row_mut(holder.sections[0], word)[0]);
        // A die of one side always shows 0, and there may be thousands of them.
        let dice = program.needed_dice().into_iter();
        let dice = dice.filter(|&die| program.dice[die] > 1);
        Self {
            held: given.collect(),
            evaluator,
            dice: dice.map(|die| (die, program.dice[die])).collect(),
            words,
            holders,
            rolls: Vec::new(),
            filled_lanes: 0,
            met: HashMap::default(),
            figures: Vec::new(),
        }
    }

    /// As bits. The given cards have those of each card's first copies, and the pool has the others.
    fn pool(&self, setup: &Setup) -> Vec<usize> {
        let given = setup.given().hands().flatten().collect_vec();
        let next_bit = self.evaluator.hands.card_bits.copy_by_copy();
        let bits = chain(given.iter().copied(), setup.pool()).filter_map(next_bit);
        bits.skip(given.len()).collect()
    }

    /// Deals in every way to this holder and those after it.
    fn deal_from(&mut self, holder: usize, pool: &[usize]) -> Result<(), CountError> {
        match self.holders.get(holder) {
            Some(next) => self.choose(holder, next.cards, pool, 0),
            None => self.roll_dice(),
        }
    }

    /// Adds so many more cards to the holder's, in every way, from `start` in the pool on.
    fn choose(
        &mut self,
        holder: usize,
        more: usize,
        pool: &[usize],
        start: usize,
    ) -> Result<(), CountError> {
        let first_word = holder * self.words;
        for place in start..=pool.len() - more {
            let word = first_word + pool[place] / WORD_BITS;
            let bit = 1 << (pool[place] % WORD_BITS);
            self.held[word] ^= bit;
            if more > 1 {
                self.choose(holder, more - 1, pool, place + 1)?;
            } else if holder + 1 < self.holders.len() {
                let held = &self.held[first_word..];
                let is_free =
                    |&&card: &&usize| held[card / WORD_BITS] >> (card % WORD_BITS) & 1 == 0;
                let rest = pool.iter().filter(is_free).copied().collect_vec();
                self.deal_from(holder + 1, &rest)?;
            } else if self.dice.is_empty() {
                self.add_case()?;
            } else {
                self.roll_dice()?;
            }
            self.held[word] ^= bit;
        }
        Ok(())
    }

    /// Rolls in every way the dice that have no roll yet.
    fn roll_dice(&mut self) -> Result<(), CountError> {
        let Some(&(_, sides)) = self.dice.get(self.rolls.len()) else {
            return self.add_case();
        };
        for roll in 0..sides as i64 {
            self.rolls.push(roll);
            self.roll_dice()?;
            self.rolls.pop();
        }
        Ok(())
    }

    #[inline(always)]
    fn add_case(&mut self) -> Result<(), CountError> {
        let lane = self.filled_lanes;
        for (place, holder) in self.holders.iter().enumerate() {
            for word in 0..self.words {
                let row = self.evaluator.hands.row_mut(holder.sections[0], word);
                row[lane] = self.held[place * self.words + word];
            }
        }
        for (&(die, _), &roll) in self.dice.iter().zip(&self.rolls) {
            self.evaluator.rolls[die][lane] = roll;
        }
        self.filled_lanes += 1;
        if self.filled_lanes == LANES {
            self.evaluate()?;
        }
        Ok(())
    }

    fn evaluate(&mut self) -> Result<(), CountError> {
        for lane in self.evaluator.run(std::mem::take(&mut self.filled_lanes)) {
            let kept = self.evaluator.keep(lane, &mut self.figures);
            kept.map_err(CountError::Arithmetic)?;
            *self
                .met
                .entry(figures_of(self.figures.drain(..)))
                .or_default() += 1;
        }
        if self.met.len() > MOST_ROWS {
            return Err(CountError::TooLarge);
        }
        Ok(())
    }
}
