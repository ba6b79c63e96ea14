//! `card-table odds`

use serde_json::Value;

use crate::cli::args::{
    DealingArgs, FilterArgs, TriesArgs, deal_count, examples, help, number_in, read_into,
    tell_warnings,
};
use crate::cli::io::{ExitStatus, Failure, console, refuse};
use crate::condition::{Script, ScriptOrigin};
use crate::i18n::{Language, say};
use crate::records::json_text;
use crate::render::DisplayOptions;
use crate::run::{Measurements, SearchRun, SearchSummary};
use crate::terminal::Interrupt;
use crate::text::Text;

const DEFAULT_COUNT: u64 = 1_000_000;
/// The share of intervals that may miss the true odds, and the normal quantile that goes with it.
const MISSES: f64 = 0.05;
const QUANTILE: f64 = 1.959_964;
const EXAMPLES: &[&str] = &[
    "card-table odds --game doudizhu --where 'bombs(p1 + bottom) > 0'",
    "card-table odds --game bridge 'hcp(north)'",
];

#[derive(Debug, Clone, Copy, Default, clap::ValueEnum)]
enum OddsFormat {
    #[default]
    Text,
    Json,
}

#[derive(Debug, clap::Args)]
#[command(after_help = examples(EXAMPLES))]
pub struct OddsArgs {
    #[arg(value_name = "EXPR", help = help(Text::OptionFigure))]
    figure: Option<String>,
    #[arg(long, value_name = "N", allow_negative_numbers = true, value_parser = deal_count(), help = help(Text::OptionOddsCount))]
    count: Option<u64>,
    #[arg(long, value_enum, default_value_t, ignore_case = true, help = help(Text::OptionOddsFormat))]
    format: OddsFormat,
    #[arg(long, value_name = "N", allow_negative_numbers = true, value_parser = number_in(1, u16::MAX), help = help(Text::OptionThreads))]
    threads: Option<u16>,
    #[command(flatten)]
    dealing: DealingArgs,
    #[command(flatten)]
    filter: FilterArgs,
    #[command(flatten)]
    search: TriesArgs,
}

pub fn run(args: &OddsArgs, display: DisplayOptions) -> Result<ExitStatus, Failure> {
    let (setup, script) = args.dealing.setup_for(&args.filter.read()?)?;
    if script.is_none() && args.figure.is_none() {
        return Err(refuse!(NoQuestion));
    }
    let mut script = script.unwrap_or_else(|| Script::empty(setup.game()));
    if let Some(figure) = &args.figure {
        read_into(&mut script, figure, ScriptOrigin::Figure, "EXPR")?;
    }
    let asked = args.count.or(script.generate);
    let count = asked.or(args.search.tries).unwrap_or(DEFAULT_COUNT);
    let tries = count.min(args.search.tries.unwrap_or(count));
    args.dealing.check_count(tries)?;
    args.dealing.announce(&setup, display);
    tell_warnings(&script, display);
    let search = SearchRun {
        setup: &setup,
        script: &script,
        first: args.dealing.first_number(),
        tries,
        wanted: script
            .produce
            .filter(|_| args.count.is_none())
            .unwrap_or(u64::MAX),
        threads: args.threads,
    };
    let mut measurements = Measurements::new(&script);
    let mut outcome = search.run(display, &Interrupt::catch()?, |_, figures, _| {
        measurements.add(figures);
        Ok(())
    })?;
    // Odds that leave out the deals with no value would mislead.
    if let Some(fault) = outcome
        .stopped_by
        .take_if(|failure| !matches!(failure, Failure::Signal(_)))
    {
        return Err(fault);
    }
    match args.format {
        OddsFormat::Text => console::print(
            display,
            &display.glyphs(&text(&outcome, &script, &measurements, display)),
        )?,
        OddsFormat::Json => {
            let results = json_text(&Value::from(measurements.json()));
            console::print_data(&format!(
                "{{\"tried\":{},\"kept\":{},\"results\":{results}}}\n",
                outcome.tried, outcome.kept
            ))?;
        }
    }
    let is_cut_short =
        outcome.tried < count && outcome.kept < search.wanted && args.count.is_some();
    let status = if is_cut_short {
        ExitStatus::CouldNot
    } else {
        ExitStatus::Done
    };
    outcome.stopped_by.map_or(Ok(status), Err)
}

fn text(
    outcome: &SearchSummary,
    script: &Script,
    measurements: &Measurements,
    display: DisplayOptions,
) -> String {
    let language = display.language;
    let answer = if script.has_condition() {
        answer(outcome, language)
    } else {
        say!(language, OddsTried, tried = outcome.tried)
    };
    match outcome.kept {
        0 if script.names_cards => format!("{answer}\n{}\n", language.text(Text::TryGive)),
        0 => answer + "\n",
        _ => answer + "\n" + &measurements.text(display),
    }
}

fn answer(outcome: &SearchSummary, language: Language) -> String {
    let tried = outcome.tried;
    if outcome.kept == 0 {
        // The largest chance under which finding none is still to be expected now and then.
        let bound = -(MISSES.ln() / tried as f64).exp_m1();
        return say!(
            language,
            OddsNone,
            tried,
            bound = percent(bound),
            one_in = one_in(bound)
        );
    }
    let share = outcome.kept as f64 / tried as f64;
    let [low, high] = interval(share, tried as f64).map(percent);
    say!(
        language,
        Odds,
        share = percent(share),
        low,
        high,
        one_in = one_in(share),
        kept = outcome.kept,
        tried
    )
}

/// Wilson's, which holds near 0 and 1 too.
fn interval(share: f64, tried: f64) -> [f64; 2] {
    let pull = QUANTILE * QUANTILE / tried;
    let reach = (pull * share * (1.0 - share) + pull * pull / 4.0).sqrt();
    [-reach, reach].map(|reach| ((share + pull / 2.0 + reach) / (1.0 + pull)).clamp(0.0, 1.0))
}

/// With two decimals, and more where the share is near 0 or 1.
fn percent(share: f64) -> String {
    const MOST_DECIMALS: f64 = 12.0;
    let from_the_end = 100.0 * share.min(1.0 - share);
    let decimals = if from_the_end > 0.0 {
        (2.0 - from_the_end.log10().floor()).clamp(2.0, MOST_DECIMALS)
    } else {
        0.0
    };
    format!("{:.*}%", decimals as usize, 100.0 * share)
}

fn one_in(share: f64) -> String {
    match share.recip() {
        deals @ ..10.0 => format!("{deals:.2}"),
        deals @ ..100.0 => format!("{deals:.1}"),
        deals => format!("{deals:.0}"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_interval_is_wilsons() {
        assert_eq!(interval(0.1, 100.0).map(percent), ["5.52%", "17.44%"]);
        assert_eq!([0.000_012_34, 1.0].map(percent), ["0.00123%", "100%"]);
    }
}
