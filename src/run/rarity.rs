//! How rare a finished hand is, by the best of its game's figures.

use itertools::{Itertools, iproduct};
use num_bigint::BigUint;

use crate::condition::{Script, figures_of};
use crate::counting::{Budget, Fraction, count_ways};
use crate::dealing::{Gift, Setup};
use crate::game::Figure;

pub struct Rarity {
    pub player: usize,
    pub figure: Figure,
    /// `None` for a figure that a hand just has or lacks.
    pub value: Option<String>,
    /// That a fair hand has as much or more, or for a label the same.
    pub chance: f64,
}

/// For each player whose `seen` cards settle a figure: the one that fair hands reach least often.
/// The rarest comes first.
pub fn rarest_figures(setup: &Setup, seen: &[Gift]) -> Vec<Rarity> {
    let mut budget = Budget::QUICK;
    let players = setup.game().players().collect_vec();
    iproduct!(figures_of(setup.game()), players)
        .filter_map(|(figure, player)| rarity(setup, seen, player, figure, &mut budget))
        .sorted_by(|one, other| one.chance.total_cmp(&other.chance))
        .unique_by(|rarity| rarity.player)
        .collect()
}

/// `None` if the figure is not the player's own, is not settled, or is one that every hand reaches.
fn rarity(
    setup: &Setup,
    seen: &[Gift],
    player: usize,
    figure: Figure,
    budget: &mut Budget,
) -> Option<Rarity> {
    let script = Script::of_figure(&figure, setup, player).ok()?;
    let is_own = script.measured_hands().contains(&player);
    let condition = is_own.then(|| script.condition())?;
    let mut ways_knowing = |cards| count_ways(&setup.knowing(cards).ok()?, &condition, budget).ok();
    let [value, _] = ways_knowing(seen)?.met.into_keys().exactly_one().ok()?;
    let fair = ways_knowing(&[])?;
    let highest = if figure.is_amount { i64::MAX } else { value };
    let rows = fair.met.range([value, 0]..=[highest, 0]);
    let ways: BigUint = rows.map(|(_, ways)| ways).sum();
    (ways < fair.all).then(|| Rarity {
        player,
        figure,
        value: (!script.is_yes_or_no()).then(|| script.statistics[0].name_of(value)),
        chance: Fraction::new(ways, &fair.all).to_f64(),
    })
}
