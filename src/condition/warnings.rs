//! What a script says that its writer cannot have meant. Its meaning stays as it is written.

use itertools::Itertools;

use super::Script;
use super::node::Node;
use super::shapes::ShapePattern;
use crate::dealing::{Landlord, Setup};
use crate::text::{Message, message};

/// A long script may repeat one mistake many times.
const MOST_WARNINGS: usize = 10;

impl Script {
    /// Those for the deals of this setup.
    pub fn warnings_for(&self, setup: &Setup) -> Vec<Message> {
        let hands = 0..setup.game().hands().len();
        let sizes = hands.map(|hand| setup.hand_size(hand)).collect_vec();
        let mut warnings = self.warnings_for_sizes(&sizes);
        warnings.extend(
            setup
                .landlord()
                .and_then(|landlord| self.forgets_bottom(landlord)),
        );
        warnings
    }

    /// Those for deals with hands of these sizes.
    pub fn warnings_for_sizes(&self, sizes: &[usize]) -> Vec<Message> {
        let unmet = |(hands, pattern): &(Vec<usize>, ShapePattern)| {
            let cards = hands.iter().map(|&hand| sizes[hand]).sum();
            let is_possible = pattern.is_possible(cards, self.game.jokers());
            (!is_possible).then(|| message!(ShapeSum, pattern, sum = pattern.sum(), cards))
        };
        let of_shapes = self.shape_patterns.iter().filter_map(unmet);
        let all = self.warnings.iter().cloned().chain(of_shapes);
        all.dedup().take(MOST_WARNINGS).collect()
    }

    fn forgets_bottom(&self, landlord: Landlord) -> Option<Message> {
        let is_measured = |hand: usize| {
            let has_it =
                |node: &Node| matches!(node, Node::Measure(hands, _) if hands.contains(&hand));
            self.nodes.iter().any(has_it)
        };
        let forgets = is_measured(landlord.hand) && !is_measured(landlord.bottom);
        let hand = format!("p{}", landlord.hand + 1);
        let bottom = super::functions::word_for_hand(&self.game, landlord.bottom);
        forgets.then(|| message!(ForgetsBottom, hand, bottom))
    }
}
