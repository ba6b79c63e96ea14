//! Works a condition out for a deal in every lane at once.

use super::hands::HandBits;
use super::node::{Node, NodeId, Operator};
use super::{ArithmeticError, Condition};
use crate::dealing::lanes::{InstructionSet, LANES, Lanes};
use crate::dealing::{Deal, Words};

/// A bit for each lane.
type LaneSet = u32;

/// The lanes in which a node has no value. Every node is worked out, needed or not, so a fault is
/// only handed on to the nodes that do need it.
#[derive(Clone, Copy, Default, PartialEq)]
struct Faults {
    by_zero: LaneSet,
    overflow: LaneSet,
}

impl Faults {
    fn add(&mut self, other: Self, lanes: LaneSet) {
        self.by_zero |= other.by_zero & lanes;
        self.overflow |= other.overflow & lanes;
    }
}

#[derive(Clone)]
pub(crate) struct Evaluator {
    condition: Condition,
    /// The nodes that the test or a figure depends on.
    needed: Vec<usize>,
    needs_dice: bool,
    pub hands: HandBits,
    /// What each die shows.
    pub rolls: Vec<Lanes<i64>>,
    values: Vec<Lanes<i64>>,
    faults: Vec<Faults>,
}

impl Evaluator {
    pub fn new(condition: &Condition) -> Self {
        let program = &*condition.0;
        Self {
            condition: condition.clone(),
            needed: program.needed_nodes(),
            needs_dice: !program.needed_dice().is_empty(),
            hands: HandBits::new(&program.game),
            rolls: vec![[0; LANES]; program.dice.len()],
            values: vec![[0; LANES]; program.nodes.len()],
            faults: vec![Faults::default(); program.nodes.len()],
        }
    }

    pub fn needs_dice(&self) -> bool {
        self.needs_dice
    }

    /// Rolls every die of one lane, in the order of their mentions.
    pub fn roll_dice(&mut self, lane: usize, words: &mut Words) {
        for (rolls, &sides) in self.rolls.iter_mut().zip(&self.condition.0.dice) {
            rolls[lane] = words.pick(sides) as i64;
        }
    }

    pub fn holds(&mut self, deal: &Deal) -> Result<bool, ArithmeticError> {
        if self.needs_dice {
            return Err(ArithmeticError::NoSeed);
        }
        self.hands.put(0, deal, &self.condition.0.game);
        self.work_out_all();
        Ok(self.value(self.condition.0.test, 0)? != 0)
    }

    /// Returns those of the first lanes that meet the condition, or that it has no value for.
    pub fn run(&mut self, lanes: usize) -> impl Iterator<Item = usize> + use<> {
        let mut met = self.work_out_all();
        std::iter::from_fn(move || {
            let lane = met.trailing_zeros() as usize;
            met &= met.wrapping_sub(1);
            (lane < lanes).then_some(lane)
        })
    }

    /// Each figure in every lane, whether or not it has a value there or the condition is met.
    pub fn figures(&mut self) -> impl Iterator<Item = &Lanes<i64>> {
        self.work_out_all();
        let figures = self.condition.0.figures.iter();
        figures.map(|&NodeId(node)| &self.values[node])
    }

    fn work_out_all(&mut self) -> LaneSet {
        let mut met = 0;
        InstructionSet::best().run(
            #[inline(always)]
            || {
                for place in 0..self.needed.len() {
                    self.work_out(self.needed[place]);
                }
                met = true_lanes(&self.values[self.condition.0.test.0]);
            },
        );
        let faults = self.faults[self.condition.0.test.0];
        met | faults.by_zero | faults.overflow
    }

    /// Appends the figures of a lane that [`Evaluator::run`] returned.
    pub fn keep(&self, lane: usize, figures: &mut Vec<i64>) -> Result<(), ArithmeticError> {
        self.value(self.condition.0.test, lane)?;
        for &figure in &self.condition.0.figures {
            figures.push(self.value(figure, lane)?);
        }
        Ok(())
    }

    fn value(&self, NodeId(node): NodeId, lane: usize) -> Result<i64, ArithmeticError> {
        match self.faults[node] {
            faults if faults.by_zero >> lane & 1 == 1 => Err(ArithmeticError::DivisionByZero),
            faults if faults.overflow >> lane & 1 == 1 => Err(ArithmeticError::Overflow),
            _ => Ok(self.values[node][lane]),
        }
    }

    #[inline(always)]
    fn work_out(&mut self, node: usize) {
        let program = &*self.condition.0;
        let mut faults = Faults::default();
        self.values[node] = match &program.nodes[node] {
            Node::Number(number) => [*number; LANES],
            Node::Measure(sections, measure) => {
                let runs = program.game.runs();
                measure.of(sections, &self.hands, &program.point_counts, runs)
            }
            &Node::Die(die) => self.rolls[die],
            &Node::Binary(operator, NodeId(left), NodeId(right)) => {
                faults = self.faults[left];
                if self.faults[right] != Faults::default() {
                    let needs_right = match operator {
                        Operator::And => true_lanes(&self.values[left]),
                        Operator::Or => !true_lanes(&self.values[left]),
                        _ => LaneSet::MAX,
                    };
                    faults.add(self.faults[right], needs_right);
                }
                let values = &self.values;
                apply(operator, &values[left], &values[right], &mut faults)
            }
            &Node::Choice(NodeId(test), NodeId(then), NodeId(otherwise)) => {
                let tests = &self.values[test];
                faults = self.faults[test];
                faults.add(self.faults[then], true_lanes(tests));
                faults.add(self.faults[otherwise], !true_lanes(tests));
                let mut chosen = self.values[otherwise];
                for lane in 0..LANES {
                    if tests[lane] != 0 {
                        chosen[lane] = self.values[then][lane];
                    }
                }
                chosen
            }
        };
        self.faults[node] = faults;
    }
}

#[inline(always)]
fn true_lanes(values: &Lanes<i64>) -> LaneSet {
    let mut lanes = 0;
    for (lane, &value) in values.iter().enumerate() {
        lanes |= LaneSet::from(value != 0) << lane;
    }
    lanes
}

#[inline(always)]
fn apply(
    operator: Operator,
    left: &Lanes<i64>,
    right: &Lanes<i64>,
    faults: &mut Faults,
) -> Lanes<i64> {
    match operator {
        Operator::Or => compare(left, right, |left, right| (left != 0) | (right != 0)),
        Operator::And => compare(left, right, |left, right| (left != 0) & (right != 0)),
        Operator::Equal => compare(left, right, |left, right| left == right),
        Operator::Unequal => compare(left, right, |left, right| left != right),
        Operator::Less => compare(left, right, |left, right| left < right),
        Operator::AtMost => compare(left, right, |left, right| left <= right),
        Operator::More => compare(left, right, |left, right| left > right),
        Operator::AtLeast => compare(left, right, |left, right| left >= right),
        Operator::Add => calculate(left, right, faults, i64::checked_add),
        Operator::Subtract => calculate(left, right, faults, i64::checked_sub),
        Operator::Multiply => calculate(left, right, faults, i64::checked_mul),
        Operator::Divide => calculate(left, right, faults, i64::checked_div),
        Operator::Remainder => calculate(left, right, faults, i64::checked_rem),
    }
}

#[inline(always)]
fn compare(left: &Lanes<i64>, right: &Lanes<i64>, test: impl Fn(i64, i64) -> bool) -> Lanes<i64> {
    let mut results = [0; LANES];
    for lane in 0..LANES {
        results[lane] = i64::from(test(left[lane], right[lane]));
    }
    results
}

#[inline(always)]
fn calculate(
    left: &Lanes<i64>,
    right: &Lanes<i64>,
    faults: &mut Faults,
    checked: impl Fn(i64, i64) -> Option<i64>,
) -> Lanes<i64> {
    // A lane that is already at fault holds no number, and keeps its first reason.
    let sound = !(faults.by_zero | faults.overflow);
    let mut results = [0; LANES];
    for lane in 0..LANES {
        match checked(left[lane], right[lane]) {
            Some(result) => results[lane] = result,
            None if right[lane] == 0 => faults.by_zero |= sound & 1 << lane,
            None => faults.overflow |= sound & 1 << lane,
        }
    }
    results
}

impl Condition {
    /// Whether a deal of the game meets it. To try many deals, a [`Search`](super::Search) is faster.
    ///
    /// A part of a hand, such as the flop, is known by its place, so that hand must not be sorted.
    ///
    /// # Errors
    /// If the condition divides by 0 or overflows for this deal, or if it uses `rnd`, which needs a
    /// seed and a deal number.
    pub fn holds(&self, deal: &Deal) -> Result<bool, ArithmeticError> {
        Evaluator::new(self).holds(deal)
    }
}
