//! The bounds of each node of a script, as it is read.

use super::measure::{Measure, points_of};
use super::node::{Node, NodeId};
use super::{Bounds, PokerClass, Script};
use crate::cards::Card;

impl Script {
    /// For a node whose operands are the script's. Some deal need not reach them.
    pub(super) fn bounds_of(&self, node: &Node) -> Bounds {
        let of = |node: NodeId| self.bounds[node.0];
        match *node {
            Node::Number(number) => Bounds::only(number.into()),
            Node::Die(die) => Bounds::new(0, self.dice[die] as i128 - 1),
            Node::Measure(ref sections, ref measure) => self.bounds_of_measure(sections, measure),
            Node::Choice(_, then, otherwise) => of(then).either(of(otherwise)),
            Node::Binary(operator, left, right) => {
                Bounds::of_operation(operator, of(left), of(right))
            }
        }
    }

    fn bounds_of_measure(&self, sections: &[usize], measure: &Measure) -> Bounds {
        let size = self.cards_in(sections);
        let sum = |worth: &dyn Fn(Card) -> i64| {
            let worths = self.game.deck().iter().map(|&card| worth(card).into());
            Bounds::of_sum(worths, size)
        };
        match *measure {
            Measure::Count(ref mask) => sum(&|card| mask.cards.contains(&card).into()),
            Measure::Points { point_count, cards } => {
                sum(&|card| points_of(card, &self.point_counts[point_count], cards))
            }
            Measure::Sets { least, .. } | Measure::Run(_, least) => {
                Bounds::new(0, size as i128 / i128::from(least))
            }
            Measure::Losers(_) | Measure::LongestSuit => Bounds::new(0, size as i128),
            Measure::PokerClass => Bounds::new(0, PokerClass::StraightFlush as i128),
            Measure::Shape(_) => Bounds::TRUTH,
            Measure::Showdown(_) => Bounds::new(-1, 1),
        }
    }
}
