//! Builds the graph of the deals that meet some tests.
//!
//! Each holder first gets a graph of its own, with the tests that concern it alone. Those are small,
//! and have lost their dead ends by the time that they are joined.

use foldhash::fast::RandomState;
use indexmap::IndexSet;
use itertools::Itertools;

use super::CountError;
use super::budget::Budget;
use super::formula::Formula;
use super::graph::{Ending, Graph, GraphBuilder, Split, ways_to_share};
use super::grouping::Grouping;
use super::narrowing::{Narrowing, News};
use super::terms::{FALSE, TRUE, TermId, Unknown};

/// The steps of a budget that it takes to make a split, or to see what it says of a term.
const STEPS_PER_SPLIT: usize = 8;

/// What a term is followed through a graph for.
#[derive(Clone, Copy, PartialEq)]
enum Aim {
    /// Paths on which it fails are dropped.
    Test,
    /// Its value is noted in each ending.
    Figure,
}

struct Build<'a> {
    formula: &'a mut Formula,
    grouping: &'a Grouping,
    budget: &'a mut Budget,
}

/// The graph deals to all of the grouping's holders, in their order.
pub fn build_graph(
    formula: &mut Formula,
    tests: &[TermId],
    figures: &[TermId],
    budget: &mut Budget,
) -> Result<(Grouping, Graph), CountError> {
    let totals = formula.totals_in(&[tests, figures].concat());
    budget.spend(totals.len() * formula.setup.pool().len())?;
    let grouping = Grouping::new(formula, &totals);
    let mut build = Build {
        formula,
        grouping: &grouping,
        budget,
    };
    let mut waiting = tests
        .iter()
        .map(|&test| (test, build.holders_in(test)))
        .collect_vec();
    let mut graph = build.free_graph(None)?;
    graph = build.apply_ready_tests(graph, &mut waiting)?;
    for holder in 0..grouping.holders.len() {
        let own = build.free_graph(Some(holder))?;
        let own = build.apply_ready_tests(own, &mut waiting)?;
        graph = build.join(&graph, &own)?;
        graph = build.apply_ready_tests(graph, &mut waiting)?;
    }
    for &figure in figures {
        graph = build.follow(&graph, figure, Aim::Figure)?;
    }
    for (layer, group) in graph.layers.iter_mut().zip(&grouping.groups) {
        let ways_of = |split: &Split| ways_to_share(group.len(), split);
        layer.ways = layer.splits.iter().map(ways_of).collect();
    }
    Ok((grouping, graph))
}

impl Build<'_> {
    fn holders_in(&mut self, term: TermId) -> Vec<usize> {
        let totals = self.formula.totals_in(&[term]);
        let totals = totals.iter().map(|&total| &self.formula.totals[total]);
        let holders = self.grouping.holders.iter();
        holders
            .positions(|holder| totals.clone().any(|total| holder.is_in(total)))
            .collect()
    }

    /// Applies the waiting tests, each listed with its holders, whose holders the graph has.
    fn apply_ready_tests(
        &mut self,
        mut graph: Graph,
        waiting: &mut Vec<(TermId, Vec<usize>)>,
    ) -> Result<Graph, CountError> {
        let dealt_to = graph.holders.clone();
        let is_ready = |(_, holders): &mut (TermId, Vec<usize>)| {
            holders.iter().all(|holder| dealt_to.contains(holder))
        };
        for (test, _) in waiting.extract_if(.., is_ready) {
            graph = self.follow(&graph, test, Aim::Test)?;
        }
        Ok(graph)
    }

    /// Every way to deal to one holder, or to none. A state is the room that it has left.
    fn free_graph(&mut self, holder: Option<usize>) -> Result<Graph, CountError> {
        let cards = holder.map_or(0, |holder| self.grouping.holders[holder].cards);
        let split_of = |taken: usize| holder.iter().map(|_| taken).collect();
        let mut builder = GraphBuilder::new(Some(cards));
        for group in &self.grouping.groups {
            for room in builder.start_layer() {
                let most = room.min(group.len());
                for taken in 0..=most {
                    builder.add_edge(taken as u32, room - taken);
                }
                builder.end_state(most, self.budget)?;
            }
            builder.end_layer((0..=cards.min(group.len())).map(split_of).collect());
        }
        let ending_of = |room| {
            (room == 0).then(|| Ending {
                test: TRUE,
                figures: Vec::new(),
            })
        };
        Ok(builder.finish(holder.into_iter().collect(), ending_of))
    }

    /// For graphs with no holder in common, and no figures. A state is one of each graph, and the
    /// room that is left in all other hands.
    fn join(&mut self, left: &Graph, right: &Graph) -> Result<Graph, CountError> {
        let holders = [&left.holders[..], &right.holders].concat();
        let held = holders
            .iter()
            .map(|&holder| self.grouping.holders[holder].cards);
        let other_room = self.formula.setup.pool().len() - held.sum::<usize>();
        let firsts = left.first_state().zip(right.first_state());
        let mut builder = GraphBuilder::new(firsts.map(|firsts| (firsts, other_room as u32)));
        for (place, group) in self.grouping.groups.iter().enumerate() {
            let left = &left.layers[place];
            let right = &right.layers[place];
            self.budget
                .spend(left.splits.len() * right.splits.len() * STEPS_PER_SPLIT)?;
            let pairs = left.splits.iter().cartesian_product(&right.splits);
            let splits = pairs
                .map(|(left, right)| [&left[..], right].concat())
                .collect_vec();
            let left_over =
                |split: &Split| Some(group.len().checked_sub(split.iter().sum())? as u32);
            let left_overs = splits.iter().map(left_over).collect_vec();

            for ((left_state, right_state), other_room) in builder.start_layer() {
                let left_edges = left.edges_of(left_state);
                let right_edges = right.edges_of(right_state);
                for left_edge in left_edges {
                    for right_edge in right_edges {
                        let split = left_edge.split * right.splits.len() as u32 + right_edge.split;
                        let left_over = left_overs[split as usize];
                        if let Some(room) = left_over.and_then(|over| other_room.checked_sub(over))
                        {
                            builder.add_edge(split, ((left_edge.next, right_edge.next), room));
                        }
                    }
                }
                builder.end_state(left_edges.len() * right_edges.len(), self.budget)?;
            }
            builder.end_layer(splits);
        }
        let ending_of = |((left_end, right_end), _): ((u32, u32), u32)| {
            let left_test = left.endings[left_end as usize].test;
            let right_test = right.endings[right_end as usize].test;
            Some(Ending {
                test: self.formula.terms.all(&[left_test, right_test]),
                figures: Vec::new(),
            })
        };
        Ok(builder.finish(holders, ending_of))
    }

    /// A state is one of the graph's, and what is left of the term.
    fn follow(&mut self, graph: &Graph, term: TermId, aim: Aim) -> Result<Graph, CountError> {
        let is_kept = |remaining: TermId| aim == Aim::Figure || remaining != FALSE;
        let totals = self.formula.totals_in(&[term]);
        let first = graph.first_state().filter(|_| is_kept(term));
        let mut builder = GraphBuilder::new(first.map(|state| (state, term)));
        for (place, layer) in graph.layers.iter().enumerate() {
            self.budget
                .spend((layer.splits.len() + totals.len()) * STEPS_PER_SPLIT)?;
            let (mut narrowings, by_split) = self.narrowings(&totals, graph, place);
            let terms = &mut self.formula.terms;
            for (state, remaining) in builder.start_layer() {
                let edges = layer.edges_of(state);
                for edge in edges {
                    let remaining =
                        narrowings[by_split[edge.split as usize]].apply(terms, remaining);
                    if is_kept(remaining) {
                        builder.add_edge(edge.split, (edge.next, remaining));
                    }
                }
                builder.end_state(edges.len() + terms.take_steps(), self.budget)?;
            }
            builder.end_layer(layer.splits.clone());
        }
        let ending_of = |(end, remaining): (u32, TermId)| {
            let mut ending = graph.endings[end as usize].clone();
            match aim {
                Aim::Test => ending.test = self.formula.terms.all(&[ending.test, remaining]),
                Aim::Figure => ending.figures.push(remaining),
            }
            Some(ending)
        };
        Ok(builder.finish(graph.holders.clone(), ending_of))
    }

    /// What the splits of the group at this place say of these totals. Many say the same, so each
    /// split gets the place of its narrowing.
    fn narrowings(
        &self,
        totals: &[usize],
        graph: &Graph,
        place: usize,
    ) -> (Vec<Narrowing>, Vec<usize>) {
        let groups = &self.grouping.groups;
        let splits = &graph.layers[place].splits;
        let later_cards = groups[place + 1..].concat();
        let mut news_by_split = vec![Vec::new(); splits.len()];
        for &number in totals {
            let total = &self.formula.totals[number];
            let worth = total.worth(groups[place][0]);
            if worth == 0 {
                continue;
            }
            let rest = total.bounds_among(&later_cards);
            let is_in_total = |&holder: &usize| self.grouping.holders[holder].is_in(total);
            let own = graph.holders.iter().positions(is_in_total).collect_vec();
            for (news, split) in news_by_split.iter_mut().zip(splits) {
                let taken: usize = own.iter().map(|&holder| split[holder]).sum();
                news.push(News {
                    unknown: Unknown::Total(number),
                    known: worth * taken as i128,
                    rest,
                });
            }
        }
        let mut distinct = IndexSet::<Vec<News>, RandomState>::default();
        let place_of = |news| distinct.insert_full(news).0;
        let by_split = news_by_split.into_iter().map(place_of).collect();
        (distinct.into_iter().map(Narrowing::new).collect(), by_split)
    }
}
