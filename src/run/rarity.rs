//! How rare a finished hand is, by the best of its game's figures.

use itertools::Itertools;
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
pub fn rarest_figures(setup: &Setup, seen: &[Gift]) -> Vec<Rarity> {
    let mut budget = Budget::QUICK;
    let mut rarity_of = |player: usize, figure: Figure| {
        let script = Script::of_figure(&figure, setup, player)
            .ok()
            .filter(|script| script.has_own_hand)?;
        let mut ways_knowing = |cards| {
            count_ways(
                &setup.knowing(cards).ok()?,
                &script.condition(),
                &mut budget,
            )
            .ok()
        };
        let [value, _] = ways_knowing(seen)?.met.into_keys().exactly_one().ok()?;
        let fair = ways_knowing(&[])?;
        let highest = if figure.is_amount { i64::MAX } else { value };
        let ways: BigUint = fair
            .met
            .range([value, 0]..=[highest, 0])
            .map(|(_, ways)| ways)
            .sum();
        (ways < fair.all).then(|| Rarity {
            player,
            figure,
            value: (!script.is_yes_or_no()).then(|| script.statistics[0].name_of(value)),
            chance: Fraction::new(ways, &fair.all).to_f64(),
        })
    };
    let rarest_of = |player: usize| {
        let rarities = figures_of(setup.game())
            .into_iter()
            .filter_map(|figure| rarity_of(player, figure));
        rarities.min_by(|one, other| one.chance.total_cmp(&other.chance))
    };
    setup.game().players().filter_map(rarest_of).collect()
}
