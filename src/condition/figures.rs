//! A game's figures: those of its file, or the usual ones for its deck.

use std::collections::BTreeSet;

use itertools::Itertools;

use super::measure::Measure;
use super::named_cards::quoted_if_needed;
use super::{ConditionError, Node, Script, ScriptOrigin};
use crate::cards::NamedCards;
use crate::game::{Figure, Game, MOST_FIGURES};

/// A deck of so few names is told by them, as in `24 land, 36 spell`.
const MOST_COUNTED_NAMES: usize = 6;

pub(crate) fn figures_of(game: &Game) -> Vec<Figure> {
    let figure = |name: &str, value: &str| Figure {
        name: name.to_owned(),
        value: value.to_owned(),
    };
    let pairs = figure("pairs", "sets(hand, 2)");
    match (game.listed_figures(), game.faces().named()) {
        (Some(listed), _) => listed.to_vec(),
        (None, None) => vec![
            figure("longest suit", "longest(hand)"),
            pairs,
            figure("high-card points", "hcp(hand)"),
        ],
        (None, Some(named)) => {
            let count = |kind| figure(kind, &format!("count(hand, {})", quoted_if_needed(kind)));
            let counts = kinds_of(named, game).into_iter().map(count);
            counts.take(MOST_FIGURES - 1).chain([pairs]).collect()
        }
    }
}

/// Its tags, but of those on the same cards only the longest: `lands`, and not `land` too.
fn kinds_of<'a>(named: &'a NamedCards, game: &Game) -> Vec<&'a str> {
    let has_twins = named.count() < game.deck().len();
    if named.tags().next().is_none() && has_twins && named.count() <= MOST_COUNTED_NAMES {
        return named
            .faces()
            .iter()
            .map(|face| face.name.as_str())
            .collect();
    }
    let alike = named
        .tags()
        .take(2 * MOST_FIGURES)
        .chunk_by(|tag| named.tagged(tag));
    let longest = alike
        .into_iter()
        .filter_map(|(_, tags)| tags.max_by_key(|tag| tag.len()));
    longest.collect()
}

impl Script {
    /// Adds it after the other statistics. Each figure has variables of its own.
    pub fn read_figure(&mut self, figure: &Figure) -> Result<(), ConditionError> {
        self.variables.clear();
        self.read(&figure.value, ScriptOrigin::Figure)?;
        self.statistics[0].label.clone_from(&figure.name);
        self.statistics.rotate_left(1);
        Ok(())
    }

    /// The hands whose cards it looks at.
    pub fn measured_hands(&self) -> BTreeSet<usize> {
        let all = self.game.sections();
        let mut hands = BTreeSet::new();
        for node in &self.nodes {
            if let Node::Measure(sections, measure) = node {
                hands.extend(sections.iter().map(|&section| all[section].hand));
                if matches!(measure, Measure::Showdown(_)) {
                    hands.extend(self.game.players());
                }
            }
        }
        hands
    }
}
