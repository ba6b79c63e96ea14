//! Every way to share out the groups, as paths through layers of states.

use std::hash::Hash;
use std::mem;

use foldhash::HashMap;
use foldhash::fast::RandomState;
use indexmap::IndexSet;
use itertools::Itertools;
use num_bigint::BigUint;
use num_traits::One;

use super::CountError;
use super::budget::{Budget, STEPS_PER_SUM};
use super::terms::TermId;

/// The steps of a budget that a state takes, beside one for each of its edges.
const STEPS_PER_STATE: usize = 3;

/// How many cards of a group each of the graph's holders takes. The others go to the rest.
pub type Split = Vec<usize>;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Edge {
    /// Its place among the layer's splits.
    pub split: u32,
    /// A state of the next layer, or an ending.
    pub next: u32,
}

/// The states before one group is shared out.
#[derive(Default)]
pub struct Layer {
    pub splits: Vec<Split>,
    /// In how many ways each split's cards can be chosen. Only a whole graph has them.
    pub ways: Vec<BigUint>,
    /// State after state.
    edges: Vec<Edge>,
    /// Where each state's edges end.
    ends: Vec<usize>,
}

impl Layer {
    pub fn edges_of(&self, state: u32) -> &[Edge] {
        let state = state as usize;
        let start = state.checked_sub(1).map_or(0, |before| self.ends[before]);
        &self.edges[start..self.ends[state]]
    }

    /// Each state's edges.
    fn states(&self) -> impl Iterator<Item = &[Edge]> {
        (0..self.ends.len() as u32).map(|state| self.edges_of(state))
    }

    /// In how many ways each state of the next layer is reached, from those of its own states.
    /// `ways` are those of its splits.
    pub fn forward(&self, ways: &[BigUint], reaching: &[BigUint]) -> Vec<BigUint> {
        let states = self
            .edges
            .iter()
            .map(|edge| edge.next + 1)
            .fold(0, u32::max);
        let mut reaching_next = vec![BigUint::ZERO; states as usize];
        for (edges, reaching) in self.states().zip(reaching) {
            for edge in edges {
                reaching_next[edge.next as usize] += reaching * &ways[edge.split as usize];
            }
        }
        reaching_next
    }
}

/// In how many ways so many cards can be shared out: the multinomial coefficient.
pub fn ways_to_share(mut cards: usize, split: &[usize]) -> BigUint {
    let mut ways = BigUint::one();
    for &taken in split {
        for place in 1..=taken {
            ways *= cards;
            ways /= place;
            cards -= 1;
        }
    }
    ways
}

/// What is left of the terms once all cards are shared out. Only dice can still be unknown.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Ending {
    pub test: TermId,
    pub figures: Vec<TermId>,
}

/// Each state lies on a path from the first state to an ending, and no two have the same edges.
pub struct Graph {
    /// The places of the holders that it deals to.
    pub holders: Vec<usize>,
    /// One for each group.
    pub layers: Vec<Layer>,
    /// None if no deal meets its tests.
    pub endings: Vec<Ending>,
}

impl Graph {
    /// `None` if it has no path.
    pub fn first_state(&self) -> Option<u32> {
        (!self.endings.is_empty()).then_some(0)
    }

    /// The steps of a budget that it takes to add up the ways of every edge.
    pub fn steps_per_pass(&self) -> usize {
        let edges: usize = self.layers.iter().map(|layer| layer.edges.len()).sum();
        edges * STEPS_PER_SUM
    }

    /// For each state of each layer, and then each ending: the sum of the endings' values over all
    /// ways on from it.
    pub fn sums_on(&self, values: Vec<BigUint>) -> Vec<Vec<BigUint>> {
        let mut sums = vec![values];
        for layer in self.layers.iter().rev() {
            let later = &sums[sums.len() - 1];
            let along = |edge: &Edge| &layer.ways[edge.split as usize] * &later[edge.next as usize];
            let by_state = layer.states().map(|edges| edges.iter().map(along).sum());
            sums.push(by_state.collect());
        }
        sums.reverse();
        sums
    }
}

/// Makes a graph layer by layer. A `State` is whatever must be remembered on the way.
pub struct GraphBuilder<State> {
    layers: Vec<Layer>,
    layer: Layer,
    /// The next layer's states, and their places. An `IndexSet` would miss the cache twice as often.
    reached: Vec<State>,
    places: HashMap<State, u32>,
}

impl<State: Hash + Eq + Copy> GraphBuilder<State> {
    pub fn new(first: Option<State>) -> Self {
        Self {
            layers: Vec::new(),
            layer: Layer::default(),
            reached: first.into_iter().collect(),
            places: HashMap::default(),
        }
    }

    /// Each must be given its edges and be ended, in this order.
    pub fn start_layer(&mut self) -> impl Iterator<Item = State> + use<State> {
        self.places.clear();
        mem::take(&mut self.reached).into_iter()
    }

    #[inline]
    pub fn add_edge(&mut self, split: u32, next: State) {
        let next = *self.places.entry(next).or_insert_with(|| {
            self.reached.push(next);
            self.reached.len() as u32 - 1
        });
        self.layer.edges.push(Edge { split, next });
    }

    /// `steps` are those that finding its edges took.
    pub fn end_state(&mut self, steps: usize, budget: &mut Budget) -> Result<(), CountError> {
        self.layer.ends.push(self.layer.edges.len());
        budget.spend(STEPS_PER_STATE + steps)
    }

    pub fn end_layer(&mut self, splits: Vec<Split>) {
        self.layer.splits = splits;
        self.layers.push(mem::take(&mut self.layer));
    }

    /// Drops the states that reach no ending, and merges those with the same edges, from the last
    /// layer back. This is Bryant's (1986) reduction of a decision diagram.
    pub fn finish(
        mut self,
        holders: Vec<usize>,
        mut ending_of: impl FnMut(State) -> Option<Ending>,
    ) -> Graph {
        let mut endings = IndexSet::<Ending, RandomState>::default();
        let place_of = |state| Some(endings.insert_full(ending_of(state)?).0 as u32);
        let mut new_places = self.reached.into_iter().map(place_of).collect_vec();
        for layer in self.layers.iter_mut().rev() {
            new_places = reduce(layer, &new_places);
        }
        Graph {
            holders,
            layers: self.layers,
            endings: endings.into_iter().collect(),
        }
    }
}

/// `later` has the new place of each state of the next layer. Returns the same for this layer.
fn reduce(layer: &mut Layer, later: &[Option<u32>]) -> Vec<Option<u32>> {
    let old = mem::take(layer);
    let mut split_places = vec![None; old.splits.len()];
    let mut states = IndexSet::<Vec<Edge>, RandomState>::default();
    let mut new_places = Vec::new();
    let mut kept = Vec::new();
    for edges in old.states() {
        kept.clear();
        for edge in edges {
            let Some(next) = later[edge.next as usize] else {
                continue;
            };
            let split = *split_places[edge.split as usize].get_or_insert_with(|| {
                layer.splits.push(old.splits[edge.split as usize].clone());
                layer.splits.len() as u32 - 1
            });
            kept.push(Edge { split, next });
        }
        let place = (!kept.is_empty()).then(|| {
            let known = states.get_index_of(&kept);
            known.unwrap_or_else(|| states.insert_full(kept.clone()).0) as u32
        });
        new_places.push(place);
    }
    for edges in states {
        layer.edges.extend(edges);
        layer.ends.push(layer.edges.len());
    }
    new_places
}
