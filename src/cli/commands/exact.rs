//! `card-table audit --exact`

use std::collections::BTreeMap;

use serde::Serialize;

use super::audit_output::AuditFormat;
use crate::audit::PathCounts;
use crate::cards::Card;
use crate::cli::io::{ExitStatus, Failure, console, refuse};
use crate::dealing::Setup;
use crate::render::charts::bar;
use crate::render::{DisplayOptions, SuitStyle};

const BAR_CELLS: usize = 40;
/// Nine cards have 362,880 orders, which are not worth holding as text.
const LINES_AT_ONCE: usize = 1000;

#[derive(Serialize)]
struct JsonCounts {
    paths: u64,
    orders: BTreeMap<String, u64>,
}

pub fn run(
    setup: &Setup,
    format: AuditFormat,
    display: DisplayOptions,
) -> Result<ExitStatus, Failure> {
    let faces = setup.game().faces();
    let counts = PathCounts::of(setup.options().method, setup.deck().len())?;
    let cards = |order: &[u8]| -> Vec<Card> {
        let card = |&index: &u8| setup.deck()[usize::from(index)];
        order.iter().map(card).collect()
    };
    match format {
        AuditFormat::Html => return Err(refuse!(ExactHasNoPage)),
        AuditFormat::Json => {
            // A map, so that orders which differ only in twins add up under one key.
            let mut orders = BTreeMap::new();
            for (order, count) in counts.orders.iter().filter(|&&(_, count)| count > 0) {
                *orders.entry(faces.codes(&cards(order))).or_default() += count;
            }
            let paths = counts.paths;
            console::is_pipe_open(console::print_json(&JsonCounts { paths, orders }))?;
        }
        AuditFormat::Text => {
            let spelling = console::spelling(display, SuitStyle::Symbols);
            let (_, most) = counts.spread();
            let digits = most.to_string().len();
            let line = |(order, count): &(Vec<u8>, u64)| {
                let cards = spelling.cards(faces, &cards(order));
                let bar = bar(*count as f64 / most as f64, BAR_CELLS);
                let line = format!("{cards}  {count:digits$}  {bar}");
                line.trim_end().to_owned()
            };
            for orders in counts.orders.chunks(LINES_AT_ONCE) {
                console::report_lines(display, &orders.iter().map(line).collect::<Vec<_>>())?;
            }
            let verdict = display.language.path_counts(&counts);
            console::report_lines(display, &[String::new(), verdict])?;
        }
    }
    Ok(if counts.is_even() {
        ExitStatus::Done
    } else {
        ExitStatus::Finding
    })
}
