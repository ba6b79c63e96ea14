//! The cards, and the hands, that some terms cannot tell apart.

use foldhash::fast::RandomState;
use indexmap::IndexMap;
use itertools::Itertools;
use num_bigint::BigUint;

use super::formula::{Formula, Total};
use super::graph::ways_to_share;
use crate::cards::{Card, Rank};
use crate::dealing::{Setup, turns_of};

/// Sections that are only ever measured together, and so are dealt to as one.
#[derive(Debug, Clone)]
pub struct Holder {
    pub sections: Vec<usize>,
    /// How many cards they are dealt.
    pub cards: usize,
}

impl Holder {
    /// `measured` has the sections of each measure. Those that are in none get no holder.
    pub fn all_of(setup: &Setup, measured: &[&[usize]]) -> Vec<Self> {
        let dealt = |section: usize| turns_of(setup.route(), section).count();
        let measures_of = |section: &usize| {
            let measures = measured.iter().positions(|list| list.contains(section));
            measures.collect_vec()
        };
        let sections = (0..setup.game().hands().len())
            .filter(|&section| dealt(section) > 0 && !measures_of(&section).is_empty());
        let holder_of = |sections: Vec<usize>| Self {
            cards: sections.iter().map(|&section| dealt(section)).sum(),
            sections,
        };
        let alike = classes(sections, measures_of);
        alike.into_iter().map(holder_of).collect()
    }

    /// In how many ways these can be dealt to, from a pool of this size.
    pub fn all_deals(holders: &[Self], pool_size: usize) -> BigUint {
        let sizes = holders.iter().map(|holder| holder.cards);
        ways_to_share(pool_size, &sizes.collect_vec())
    }

    pub fn is_in(&self, total: &Total) -> bool {
        total.sections.contains(&self.sections[0])
    }
}

#[derive(Debug, Clone)]
pub struct Grouping {
    pub holders: Vec<Holder>,
    /// All of the pool, in the order of sharing out. A group's cards are worth the same in each total.
    pub groups: Vec<Vec<Card>>,
    /// In how many ways the holders can be dealt to.
    pub all_deals: BigUint,
}

impl Grouping {
    /// For terms that depend on the formula's totals at these places.
    pub fn new(formula: &Formula, places: &[usize]) -> Self {
        let totals = places.iter().map(|&place| &formula.totals[place]);
        let totals = totals.collect_vec();
        let measured = totals.iter().map(|total| &total.sections[..]).collect_vec();
        let worths_of = |&card: &Card| totals.iter().map(|total| total.worth(card)).collect_vec();

        let orders = orders_to_try(&formula.setup).into_iter();
        let groupings = orders.map(|pool| classes(pool.into_iter(), worths_of));
        let groups = groupings.min_by_key(|groups| most_open(groups, &totals));
        let holders = Holder::all_of(&formula.setup, &measured);
        Self {
            all_deals: Holder::all_deals(&holders, formula.setup.pool().len()),
            holders,
            groups: groups.unwrap_or_default(),
        }
    }

    /// The place of its holder, if it has one.
    pub fn holder_of(&self, section: usize) -> Option<usize> {
        let has_section = |holder: &Holder| holder.sections.contains(&section);
        self.holders.iter().position(has_section)
    }
}

/// The pool, in each order that it may be best to share it out in. Named cards keep their own.
fn orders_to_try(setup: &Setup) -> Vec<Vec<Card>> {
    let pool = || setup.pool().iter().copied();
    let faces = setup.game().faces();
    // A suit's plain cards come before its honours: they have the most ways to be shared out,
    // and states are fewest at a suit's start.
    let suit = |&card: &Card| {
        faces
            .face(card)
            .suit()
            .map_or(usize::MAX, |suit| suit as usize)
    };
    let rank = |&card: &Card| faces.face(card).rank().map_or(usize::MAX, Rank::ace_high);
    let by_suit = pool().sorted_by_key(|card| (suit(card), rank(card)));
    let by_rank = pool().sorted_by_key(|card| (rank(card), suit(card)));
    vec![by_suit.collect(), by_rank.collect()]
}

/// Items with the same key, in the order in which each key first comes.
fn classes<Item, Key: std::hash::Hash + Eq>(
    items: impl Iterator<Item = Item>,
    key_of: impl Fn(&Item) -> Key,
) -> Vec<Vec<Item>> {
    let mut classes: IndexMap<Key, Vec<Item>, RandomState> = IndexMap::default();
    for item in items {
        classes.entry(key_of(&item)).or_default().push(item);
    }
    classes.into_values().collect()
}

/// The most totals that are begun and not finished at once. States must remember each of them.
fn most_open(groups: &[Vec<Card>], totals: &[&Total]) -> usize {
    let mut open = vec![0; groups.len()];
    for total in totals {
        let counted = groups.iter().positions(|group| total.worth(group[0]) != 0);
        if let Some((first, last)) = counted.minmax().into_option() {
            for count in &mut open[first..last] {
                *count += 1;
            }
        }
    }
    open.into_iter().max().unwrap_or(0)
}
