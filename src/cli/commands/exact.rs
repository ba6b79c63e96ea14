//! `card-table audit --exact`

use super::ReportFormat;
use crate::audit::PathCounts;
use crate::cards::Card;
use crate::cli::io::{ExitStatus, Failure, console};
use crate::dealing::Setup;
use crate::render::charts::bar;
use crate::render::{DisplayOptions, Spelling, SuitStyle};

const BAR_CELLS: usize = 40;
/// Nine cards have 362,880 orders, which are not worth holding as text.
const LINES_AT_ONCE: usize = 1000;

pub fn run(
    setup: &Setup,
    format: ReportFormat,
    display: DisplayOptions,
) -> Result<ExitStatus, Failure> {
    let method = setup.options().method;
    let counts = PathCounts::of(method, setup.deck().len())?;
    let cards = |order: &[u8]| {
        order
            .iter()
            .map(|&index| setup.deck()[usize::from(index)])
            .collect::<Vec<Card>>()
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
            console::print_data(&format!(
                "{{\"paths\":{},\"orders\":{orders}}}\n",
                counts.paths
            ))?;
        }
        ReportFormat::Text => {
            let spelling = Spelling::for_standard_output(display, SuitStyle::Symbols);
            let (_, most) = counts.spread();
            let digits = most.to_string().len();
            let line = |(order, count): &(Vec<u8>, u64)| {
                let line = format!(
                    "{}  {count:digits$}  {}",
                    spelling.cards(&cards(order)),
                    bar(*count as f64 / most as f64, BAR_CELLS)
                );
                line.trim_end().to_owned() + "\n"
            };
            for orders in counts.orders.chunks(LINES_AT_ONCE) {
                console::print(display, &orders.iter().map(line).collect::<String>())?;
            }
            console::print(
                display,
                &format!("\n{}\n", display.language.path_counts(&counts, method)),
            )?;
        }
    }
    Ok(if counts.is_even() {
        ExitStatus::Done
    } else {
        ExitStatus::Finding
    })
}
