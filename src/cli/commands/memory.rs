//! `card-table memory`

use serde::Serialize;

use crate::cli::args::{PickArgs, TextOrJson, deal_number, examples, help, number_in, parsed};
use crate::cli::io::{Failure, console, refuse};
use crate::dealing::{DealNumber, Picks};
use crate::memory::{BothAnswers, Machine, Request};
use crate::render::{DisplayOptions, memory_text};
use crate::text::Text;

const MAX_FRAMES: usize = 65_536;
const EXAMPLES: &[&str] =
    &["card-table memory alloc:A:4 alloc:B:4 alloc:C:4 alloc:D:4 free:A free:C alloc:E:6"];

#[derive(Debug, clap::Args)]
#[command(after_help = examples(EXAMPLES))]
pub struct MemoryArgs {
    #[arg(required = true, value_name = "REQUEST", value_parser = parsed::<Request>, help = help(Text::OptionRequests))]
    requests: Vec<Request>,
    #[arg(long, value_name = "N", default_value_t = 16, allow_negative_numbers = true, value_parser = number_in(1, MAX_FRAMES), help = help(Text::OptionFrames))]
    frames: usize,
    #[arg(long, value_enum, default_value_t, ignore_case = true)]
    format: TextOrJson,
    #[command(flatten)]
    picks: PickArgs,
    #[arg(long, value_name = "N", allow_negative_numbers = true, value_parser = deal_number, help = help(Text::OptionSeries))]
    number: Option<DealNumber>,
}

pub fn run(args: &MemoryArgs, display: DisplayOptions) -> Result<(), Failure> {
    let seed = args.picks.seed_or_fresh()?;
    let mut picks = Picks::unbatched(args.picks.generator(), &seed)?;
    picks.start(args.number.unwrap_or(DealNumber::FIRST));
    let mut machine = Machine::new(args.frames, picks);
    let apply = |machine: &mut Machine, request: &Request| {
        machine
            .apply(request, |_, _| {})
            .map_err(|error| refuse!(ErrorIn, name = request, error))
    };
    // A dry run, so that a bad request late in the list leaves no half result.
    let mut trial = machine.clone();
    for request in &args.requests {
        apply(&mut trial, request)?;
    }

    args.picks.announce(&seed, display);
    for request in &args.requests {
        let answers = apply(&mut machine, request)?;
        match args.format {
            TextOrJson::Text => {
                let text = memory_text(&machine, request, &answers, display.language);
                console::print(display, &text)?;
            }
            TextOrJson::Json => console::print_json(&json(request, &answers))?,
        }
    }
    Ok(())
}

#[derive(Serialize)]
struct JsonRequest<'a> {
    request: String,
    paged: JsonAnswer<'a>,
    contiguous: JsonAnswer<'a>,
}

#[derive(Serialize)]
struct JsonAnswer<'a> {
    ok: bool,
    frames: &'a [usize],
}

fn json<'a>(request: &Request, answers: &'a BothAnswers) -> JsonRequest<'a> {
    let [paged, contiguous] = answers.each_ref().map(|answer| JsonAnswer {
        ok: answer.is_some(),
        frames: answer.as_deref().unwrap_or_default(),
    });
    JsonRequest {
        request: request.to_string(),
        paged,
        contiguous,
    }
}
