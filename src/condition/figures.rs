//! A game's figures: those of its file, or the usual ones for its deck.

use std::collections::BTreeSet;

use itertools::Itertools;

use super::named_cards::quoted_if_needed;
use super::{ConditionError, Node, Script, ScriptOrigin, Slips};
use crate::cards::NamedCards;
use crate::dealing::Setup;
use crate::game::{Figure, Game, MOST_FIGURES};

/// A deck of so few names is told by them, as in `24 land, 36 spell`.
const MOST_COUNTED_NAMES: usize = 6;
/// Only basic lands and energies may be in a deck more often, so they are known without a tag.
const MOST_COPIES_OF_A_SPELL: usize = 4;

pub(crate) fn figures_of(game: &Game) -> Vec<Figure> {
    let pairs = Figure::amount("pairs", "sets(hand, 2)");
    match (game.listed_figures(), game.faces().named()) {
        (Some(listed), _) => listed.to_vec(),
        (None, None) => vec![
            Figure::amount("longest suit", "longest(hand)"),
            pairs,
            Figure::amount("high-card points", "hcp(hand)"),
        ],
        (None, Some(named)) => {
            let count = |kind: &&str| format!("count(hand, {})", quoted_if_needed(kind));
            let of_kinds = |kinds: Vec<&str>| {
                Figure::amount(&kinds.join(" + "), &kinds.iter().map(count).join(" + "))
            };
            let counts = kinds_of(named, game).into_iter().map(of_kinds);
            counts.take(MOST_FIGURES - 1).chain([pairs]).collect()
        }
    }
}

/// The tags or the names that each figure counts.
fn kinds_of<'a>(named: &'a NamedCards, game: &'a Game) -> Vec<Vec<&'a str>> {
    if named.tags().next().is_some() {
        // Of those on the same cards only the longest is taken: `lands`, and not `land` too.
        let tags = named.tags().take(2 * MOST_FIGURES);
        let alike = tags.chunk_by(|tag| named.tagged(tag));
        let longest = alike
            .into_iter()
            .filter_map(|(_, tags)| tags.max_by_key(|tag| tag.len()));
        return longest.map(|tag| vec![tag]).collect();
    }
    let names = game.deck().iter().map(|&card| game.faces().name(card));
    let copies = names.counts();
    let mut names = named
        .faces()
        .iter()
        .map(|face| face.name.as_str())
        .collect_vec();
    if names.len() <= MOST_COUNTED_NAMES && names.len() < game.deck().len() {
        return names.into_iter().map(|name| vec![name]).collect();
    }
    names.retain(|name| copies.get(name) > Some(&MOST_COPIES_OF_A_SPELL));
    Vec::from_iter(
        (1..=MOST_COUNTED_NAMES)
            .contains(&names.len())
            .then_some(names),
    )
}

impl Script {
    /// One that has just this figure, of this player's hand.
    pub fn of_figure(
        figure: &Figure,
        setup: &Setup,
        player: usize,
    ) -> Result<Self, ConditionError> {
        let mut script = Self::for_setup(setup);
        // What suits the usual hand is no slip in one of another size.
        if player != script.own_hand {
            script.slips = Slips::Kept;
        }
        script.own_hand = player;
        script.read_figure(figure)?;
        Ok(script)
    }

    /// Whether its first figure can only be 0 or 1.
    pub fn is_yes_or_no(&self) -> bool {
        let bounds = self.bounds[self.statistics[0].axes[0].figure.0];
        bounds.low >= 0 && bounds.high <= 1
    }

    /// Adds it after the other statistics. Each figure has variables of its own.
    pub fn read_figure(&mut self, figure: &Figure) -> Result<(), ConditionError> {
        self.variables.clear();
        self.read(&figure.value, ScriptOrigin::Figure)?;
        // A figure is read as the first statistic, since it is the answer to a question.
        self.statistics[0].label.clone_from(&figure.name);
        self.statistics.rotate_left(1);
        Ok(())
    }

    /// The hands whose cards it looks at.
    pub fn measured_hands(&self) -> BTreeSet<usize> {
        let all = self.game.sections();
        let sections = self.nodes.iter().flat_map(Node::measured).flatten();
        sections.map(|&section| all[section].hand).collect()
    }
}
