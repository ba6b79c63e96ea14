//! `card-table audit --exact`

use super::{ReportFormat, Status};
use crate::audit::PathCounts;
use crate::cards::Card;
use crate::cli::text::{Ink, SuitStyle, bar, grid};
use crate::cli::{Failure, Look, console};
use crate::dealing::Setup;

const BAR_CELLS: usize = 40;

pub fn run(setup: &Setup, format: ReportFormat, look: Look) -> Result<Status, Failure> {
    let method = setup.options().method;
    let counts = PathCounts::of(method, setup.deck().len())?;
    let cards = |order: &[u8]| {
        order.iter().map(|&index| setup.deck()[usize::from(index)]).collect::<Vec<Card>>()
    };
    match format {
        ReportFormat::Json => {
            // A map, so that orders which differ only in twins add up under one key.
            let mut orders = std::collections::BTreeMap::<String, u64>::new();
            for (order, count) in counts.orders.iter().filter(|&&(_, count)| count > 0) {
                let codes: Vec<&str> = cards(order).into_iter().map(Card::code).collect();
                *orders.entry(codes.join(" ")).or_default() += count;
            }
            let orders: serde_json::Value = orders.into_iter().collect();
            console::print(&format!("{{\"paths\":{},\"orders\":{orders}}}\n", counts.paths))?;
        }
        ReportFormat::Text => {
            let (ink, (_, most)) =
                (Ink::for_standard_output(look, SuitStyle::Symbols), counts.spread());
            let row = |(order, count): &(Vec<u8>, u64)| {
                vec![
                    ink.cards(&cards(order)),
                    count.to_string(),
                    bar(*count as f64 / most as f64, BAR_CELLS),
                ]
            };
            let rows: Vec<_> = counts.orders.iter().map(row).collect();
            look.print(&format!(
                "{}\n{}\n",
                grid(&rows),
                look.language.path_counts(&counts, method)
            ))?;
        }
    }
    Ok(if counts.is_even() { Status::Done } else { Status::Finding })
}
