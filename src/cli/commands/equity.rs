//! `card-table equity`

use std::iter::zip;

use itertools::Itertools;
use serde_json::{Value, json};

use super::odds_json::fraction;
use crate::cli::args::{TextOrJson, examples, help, holdings, poker_cards};
use crate::cli::io::{Failure, console, refuse};
use crate::condition::measure::{Cards, SUITED_BITS, cards_of};
use crate::counting::{BOARD_CARDS, Budget, MOST_PLAYERS, Share, Showdown};
use crate::i18n::{Language, say};
use crate::render::odds::percent;
use crate::render::{DisplayOptions, grid};
use crate::text::{Text, printable};

const SAMPLE_SIZE: usize = 2_000_000;

const EXAMPLES: &[&str] = &[
    "card-table equity AsKs QhQd",
    "card-table equity AsKs QQ+,AKs any --board 2s7s9d --dead 4h",
];

#[derive(Debug, clap::Args)]
#[command(after_help = examples(EXAMPLES))]
pub struct EquityArgs {
    #[arg(required = true, help = help(Text::OptionEquityHands))]
    hands: Vec<String>,
    #[arg(long, value_name = "CARDS", help = help(Text::OptionBoard))]
    board: Option<String>,
    #[arg(long, value_name = "CARDS", help = help(Text::OptionDead))]
    dead: Option<String>,
    #[arg(long, value_enum, ignore_case = true, default_value_t, help = help(Text::OptionFormat))]
    format: TextOrJson,
}

pub fn run(args: &EquityArgs, display: DisplayOptions) -> Result<(), Failure> {
    let mut budget = Budget::FULL;
    let shares = args.showdown()?.shares(&mut budget, SAMPLE_SIZE);
    let shares = shares.ok_or_else(|| refuse!(HandsClash))?;
    let hands = zip(&args.hands, &shares);
    match args.format {
        TextOrJson::Text => console::print(display, &text(hands, display.language))?,
        TextOrJson::Json => {
            console::print_json(&json!({ "hands": hands.map(json).collect_vec() }))?
        }
    }
    Ok(())
}

impl EquityArgs {
    fn showdown(&self) -> Result<Showdown, Failure> {
        let count = self.hands.len();
        if !(2..=MOST_PLAYERS).contains(&count) {
            return Err(refuse!(EquityPlayers, count, most = MOST_PLAYERS));
        }
        let cards_in = |text: &Option<String>| text.as_deref().map_or(Ok(0), poker_cards);
        let board = cards_in(&self.board)?;
        let dead = cards_in(&self.dead)?;
        if board.count_ones() as usize > BOARD_CARDS {
            return Err(refuse!(BoardTooLong, count = board.count_ones()));
        }
        let ranges: Vec<Vec<Cards>> = self.hands.iter().map(|hand| holdings(hand)).try_collect()?;

        let mut known = vec![board, dead];
        known.extend(ranges.iter().filter(|range| range.len() == 1).flatten());
        if let Some(card) = known.into_iter().flat_map(cards_of).duplicates().next() {
            return Err(refuse!(CardTwice, card));
        }
        let deck = SUITED_BITS & !board & !dead;
        Ok(Showdown {
            ranges,
            board,
            deck,
        })
    }
}

/// `None` if it was counted.
fn interval(share: &Share) -> Option<[f64; 2]> {
    let margin = share.equity.margin?;
    Some([-margin, margin].map(|off| (share.equity.value.to_f64() + off).clamp(0.0, 1.0)))
}

fn text<'a>(hands: impl Iterator<Item = (&'a String, &'a Share)>, language: Language) -> String {
    let titles = [
        Text::EquityHand,
        Text::EquityWins,
        Text::EquityTies,
        Text::EquityShare,
    ];
    let mut rows = vec![titles.map(|title| language.text(title).to_owned()).to_vec()];
    let mut method = String::new();
    for (hand, share) in hands {
        let mut row = vec![printable(hand)];
        row.extend([share.win, share.tie, share.equity.value.to_f64()].map(percent));
        method = say!(language, EquityCounted, deals = share.deals);
        if let Some([low, high]) = interval(share).map(|ends| ends.map(percent)) {
            row.push(say!(language, EquityInterval, low, high));
            method = say!(language, EquitySampled, deals = share.deals);
        }
        rows.push(row);
    }
    grid(&rows) + &method + "\n"
}

fn json((hand, share): (&String, &Share)) -> Value {
    let equity = &share.equity.value;
    let mut json =
        json!({ "hand": hand, "win": share.win, "tie": share.tie, "equity": equity.to_f64() });
    match interval(share) {
        Some(interval) => json["interval"] = json!(interval),
        None => json["exact"] = fraction(equity),
    }
    json
}
