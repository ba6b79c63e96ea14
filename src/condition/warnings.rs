//! What a script says that its writer cannot have meant. Its meaning stays as it is written.

use itertools::Itertools;

use super::Script;
use super::functions::{numbered_hand, word_for_hand};
use super::node::{Node, NodeId, Operator};
use super::shapes::ShapePattern;
use crate::dealing::{Landlord, Setup};
use crate::game::HandOrPart;
use crate::text::{Message, message};

/// A long script may repeat one mistake many times.
const MOST_WARNINGS: usize = 10;

impl Script {
    /// Those for the deals of this setup.
    pub fn warnings_for(&self, setup: &Setup) -> Vec<Message> {
        let hands = 0..setup.game().hands().len();
        let sizes = hands.map(|hand| setup.hand_size(hand)).collect_vec();
        let mut warnings = self.warnings_for_sizes(&sizes);
        if let Some(landlord) = setup.landlord() {
            warnings.extend(self.forgets_bottom(landlord));
        }
        warnings
    }

    /// Those for deals with hands of these sizes.
    pub fn warnings_for_sizes(&self, sizes: &[usize]) -> Vec<Message> {
        let size_of = |section: HandOrPart| {
            let hand_size = sizes.get(section.hand).copied().unwrap_or(0);
            self.game.span_of(section, hand_size).len()
        };
        let section_sizes = self.game.sections().into_iter().map(size_of).collect_vec();
        let unmet = |(sections, pattern): &(Vec<usize>, ShapePattern)| {
            let cards = sections.iter().map(|&section| section_sizes[section]).sum();
            let is_possible = pattern.is_possible(cards, self.game.jokers());
            (!is_possible).then(|| message!(ShapeSum, pattern, sum = pattern.sum(), cards))
        };
        let of_shapes = self.shape_patterns.iter().filter_map(unmet);
        // A chain of comparisons has its own warning, which says it better.
        let nodes = self.nodes.iter().filter(|_| self.warnings.is_empty());
        let of_numbers = nodes.filter_map(|node| self.misplaced_number(node));
        let all = self
            .warnings
            .iter()
            .cloned()
            .chain(of_shapes)
            .chain(of_numbers);
        all.dedup().take(MOST_WARNINGS).collect()
    }

    /// The first part that is measured without the rest of its hand.
    pub fn measured_part(&self) -> Option<HandOrPart> {
        let all = self.game.sections();
        self.nodes.iter().find_map(|node| {
            let Node::Measure(sections, _) = node else {
                return None;
            };
            sections.iter().map(|&section| all[section]).find(|part| {
                let mut of_hand = self.game.sections_of(HandOrPart::whole(part.hand));
                !of_hand.all(|section| sections.contains(&section))
            })
        })
    }

    /// As in `x == 15 or 16`, `not x > 10` and `x == 15-17`.
    fn misplaced_number(&self, node: &Node) -> Option<Message> {
        let &Node::Binary(operator, left, right) = node else {
            return None;
        };
        let number_at = |node: NodeId| match self.nodes[node.0] {
            Node::Number(number) => Some(number),
            _ => None,
        };
        let is_test = |node: NodeId| match self.nodes[node.0] {
            Node::Binary(operator, ..) => operator.is_comparison(),
            _ => false,
        };
        match (operator, &self.nodes[right.0]) {
            (Operator::And | Operator::Or, &Node::Number(number @ 2..)) => {
                Some(message!(LoneNumber, number))
            }
            _ if !operator.is_comparison() => None,
            (_, &Node::Number(number @ 2..)) if is_test(left) => {
                Some(message!(TestCompared, number))
            }
            (_, &Node::Binary(Operator::Subtract, low, high)) => {
                let low = number_at(low)?;
                let high = number_at(high)?;
                (0 < low && low < high).then(|| message!(RangeAsDifference, low, high))
            }
            _ => None,
        }
    }

    fn forgets_bottom(&self, landlord: Landlord) -> Option<Message> {
        let is_among = |hand: usize, sections: &[usize]| {
            let mut own = self.game.sections_of(HandOrPart::whole(hand));
            own.all(|section| sections.contains(&section))
        };
        let is_measured = |wanted: &[usize]| {
            self.nodes.iter().any(|node| match node {
                Node::Measure(sections, _) => wanted.iter().all(|&hand| is_among(hand, sections)),
                _ => false,
            })
        };
        // One measure with the bottom shows that the writer knows of it.
        if !is_measured(&[landlord.hand]) || is_measured(&[landlord.hand, landlord.bottom]) {
            return None;
        }
        let hand = numbered_hand(landlord.hand);
        let bottom = word_for_hand(&self.game, landlord.bottom);
        Some(message!(ForgetsBottom, hand, bottom))
    }
}
