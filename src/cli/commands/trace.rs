//! `card-table trace`

use crate::cli::Failure;
use crate::cli::console;
use crate::cli::dealing_args::DealingArgs;
use crate::cli::text::{DealText, Spelling, SuitStyle, grid};
use crate::dealing::{Outcome, Step, Table};
use crate::game::Game;
use crate::i18n::{Text, say, span};
use crate::look::Look;
use crate::records::{Board, csv_cell, json_string};

#[derive(Debug, Clone, Copy, Default, clap::ValueEnum)]
enum TraceFormat {
    #[default]
    Text,
    Json,
    Csv,
}

#[derive(Debug, clap::Args)]
#[command(after_help = "Example:\n  card-table trace --seed 7 --cards 6 --method retry")]
pub struct TraceArgs {
    #[arg(long, value_enum, default_value_t, ignore_case = true)]
    format: TraceFormat,
    /// How text writes suits
    #[arg(long, value_enum, default_value_t, ignore_case = true)]
    suits: SuitStyle,
    #[command(flatten)]
    dealing: DealingArgs,
}

pub fn run(args: &TraceArgs, look: Look) -> Result<(), Failure> {
    let setup = args.dealing.setup()?;
    let mut table = Table::new(&setup, args.dealing.first_number());
    while table.step().is_some() {}
    let steps = (1..).zip(table.steps());
    let text = match args.format {
        TraceFormat::Text => handout(&table, Spelling::for_standard_output(look, args.suits)),
        TraceFormat::Json => steps
            .map(|(number, step)| json(number, step, setup.game()))
            .collect(),
        TraceFormat::Csv => {
            let rows = steps.map(|(number, step)| csv(number, step, setup.game()));
            "step,range,index,card,hand\n".to_owned() + &rows.collect::<Result<String, _>>()?
        }
    };
    args.dealing.announce(&setup, look);
    match args.format {
        TraceFormat::Text => console::print(look, &text)?,
        TraceFormat::Json | TraceFormat::Csv => console::print_data(&text)?,
    }
    Ok(())
}

/// The range, card and hand, where the step has them.
fn facts<'a>(
    step: &Step,
    game: &'a Game,
) -> (Option<String>, Option<&'static str>, Option<&'a str>) {
    let range = step
        .choices
        .as_ref()
        .map(|choices| choices.len().to_string());
    (
        range,
        step.hand().map(|_| step.card.code()),
        step.hand().map(|hand| game.hands()[hand].name()),
    )
}

fn json(number: usize, step: &Step, game: &Game) -> String {
    let (range, card, hand) = facts(step, game);
    let [range, card, hand] = [range, card.map(json_string), hand.map(json_string)]
        .map(|value| value.unwrap_or_else(|| "null".to_owned()));
    format!(
        "{{\"step\":{number},\"range\":{range},\"index\":{},\"card\":{card},\"hand\":{hand}}}\n",
        step.index
    )
}

fn csv(number: usize, step: &Step, game: &Game) -> Result<String, Failure> {
    let (range, card, hand) = facts(step, game);
    let hand = csv_cell(
        crate::message::message!("hand name"),
        hand.unwrap_or_default(),
    )?;
    Ok(format!(
        "{number},{},{},{},{hand}\n",
        range.unwrap_or_default(),
        step.index,
        card.unwrap_or_default()
    ))
}

fn handout(table: &Table, spelling: Spelling) -> String {
    let language = spelling.look.language;
    let game = table.setup().game();
    let titles = [
        Text::TraceStep,
        Text::TraceRange,
        Text::TraceIndex,
        Text::TraceCard,
        Text::TraceSwap,
        Text::TraceResult,
    ];
    let mut rows = vec![titles.map(|title| language.text(title).to_owned()).to_vec()];
    for (number, step) in (1..).zip(table.steps()) {
        let swap = step.swap.map(|swap| match swap.index {
            index if index == step.index => language.text(Text::TraceItself).to_owned(),
            index => say!(
                language,
                TracePartner,
                card = spelling.card(swap.card),
                index = index
            ),
        });
        rows.push(vec![
            format!("{number}"),
            step.choices.clone().map_or_else(|| "-".to_owned(), span),
            step.index.to_string(),
            spelling.card(step.card),
            swap.unwrap_or_else(|| "-".to_owned()),
            match step.outcome {
                Outcome::Dealt(hand) => language.name(game.hands()[hand].name()),
                Outcome::Wasted => language.text(Text::PhaseMiss).to_owned(),
                Outcome::Shuffled => "-".to_owned(),
            },
        ]);
    }
    let method = language.method_named(table.setup().options().method);
    let deal =
        DealText::new(game, spelling).render(&Board::numbered(table.number()), &table.deal());
    format!("{method}\n\n{}\n{deal}", grid(&rows))
}
