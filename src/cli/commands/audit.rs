//! `card-table audit`

use std::io::{Cursor, Read};
use std::path::{Path, PathBuf};

use itertools::Itertools;
use serde_json::json;

use super::audit_output::{AuditFormat, write_report};
use super::audit_values::{MOST_VALUE_BYTES, audit_values};
use super::exact;
use crate::audit::{Alpha, Audit, Verdict};
use crate::cli::args::{
    DealingArgs, FileArgs, InvalidValue, LogArgs, deal_count, examples, help, number_in,
};
use crate::cli::io::{DealFile, ExitStatus, Failure, Progress, identity, refuse};
use crate::condition::{Script, ScriptOrigin, figures_of};
use crate::dealing::{DealRange, MOST_RIFFLES, Pattern, Shuffler, Shuffling};
use crate::game::{Figure, Game};
use crate::i18n::say;
use crate::process::{PipedInput, has_piped_input, piped_input};
use crate::records::{DealShape, FileAudit, Numbering, Occurrences, next_bytes};
use crate::render::{AuditResult, DisplayOptions, figure_named, what_is_dealt};
use crate::run::{Plan, read_into};
use crate::text::{Text, message};

const DEFAULT_COUNT: u64 = 20_000;
const EXAMPLES: &[&str] = &[
    "card-table audit club.pbn",
    "card-table audit my-hands.txt --game doudizhu --output report.html",
    "card-table audit lands.csv --deck '24 land, 36 spell' --figure 'count(hand, land)'",
    "my-shuffle | card-table audit -",
    "card-table audit --method naive-swap --count 20000",
    "card-table audit --riffles 7",
    "card-table audit --exact --cards 3 --method naive-swap",
];

#[derive(Debug, clap::Args)]
#[command(after_help = examples(EXAMPLES))]
pub struct AuditArgs {
    #[arg(value_name = "FILE", help = help(Text::OptionAuditFiles))]
    files: Vec<PathBuf>,
    #[arg(long, value_name = "N", conflicts_with = "files", allow_negative_numbers = true, value_parser = deal_count(), help = help(Text::OptionAuditCount))]
    count: Option<u64>,
    #[arg(long, conflicts_with_all = ["files", "count", "alpha", "figure", "output"], help = help(Text::OptionExact))]
    exact: bool,
    #[arg(long, value_name = "N", conflicts_with_all = ["files", "exact", "method", "rng"], allow_negative_numbers = true, value_parser = number_in(1, MOST_RIFFLES), help = help(Text::OptionRiffles))]
    riffles: Option<u8>,
    #[arg(long, value_name = "P", allow_negative_numbers = true, value_parser = alpha, help = help(Text::OptionAlpha))]
    alpha: Option<Alpha>,
    #[arg(long, value_name = "EXPR", allow_hyphen_values = true, help = help(Text::OptionAuditFigure))]
    figure: Vec<String>,
    #[arg(long, value_enum, ignore_case = true, help = help(Text::OptionReportFormat))]
    format: Option<AuditFormat>,
    #[command(flatten)]
    to: FileArgs,
    #[command(flatten)]
    log: LogArgs,
    #[command(flatten)]
    dealing: DealingArgs,
}

fn alpha(text: &str) -> Result<Alpha, InvalidValue> {
    let alpha = text.trim().parse().ok().and_then(Alpha::new);
    alpha.ok_or(InvalidValue(message!(NotAChance)))
}

pub fn run(args: &AuditArgs, display: DisplayOptions) -> Result<ExitStatus, Failure> {
    let only_deck = DealingArgs {
        deck: args.dealing.deck.clone(),
        ..DealingArgs::default()
    };
    let names_no_deal = args.dealing == only_deck && args.riffles.is_none() && !args.exact;
    let may_be_of_files = names_no_deal && args.count.is_none();
    // Passing our own deals would mislead whoever pipes theirs in and forgets the dash.
    let is_game_piped = args.dealing.deck.game.as_deref() == Some(Path::new("-"));
    let is_log = args.log != LogArgs::default();
    let is_piped = is_log || (has_piped_input() && !is_game_piped);
    args.files.iter().for_each(|path| identity::protect(path));
    let format = args.to.format(args.format, Text::AuditExtensions)?;
    let format = format.unwrap_or(AuditFormat::Text);
    let result = match &args.files[..] {
        [] if may_be_of_files && is_piped => audit_files(&[PathBuf::from("-")], args, display)?,
        [] if !is_log => {
            // First, since the game may be what was piped in.
            let plan = args.dealing.plan(display)?;
            match piped_input() {
                PipedInput::Waiting => return Err(refuse!(PipeIgnored)),
                PipedInput::Silent if names_no_deal => return Err(refuse!(PipeIgnored)),
                // Only the cards that are left to chance can be tested for bias.
                _ if plan.setup.route().is_empty() => return Err(refuse!(AllCardsGiven)),
                _ if args.exact => return exact::run(&plan.setup.of_pool(), format, display),
                _ => audit_own_deals(&plan, args, display)?,
            }
        }
        files if may_be_of_files => audit_files(files, args, display)?,
        _ => return Err(refuse!(OnlyForOwnDeals)),
    };
    write_report(result, format, &args.to, display)
}

impl AuditArgs {
    /// The game's own, and then those of `--figure`.
    fn figures(&self, game: &Game) -> Result<Vec<Figure>, Failure> {
        let mut figures = figures_of(game);
        figures.extend(self.figure.iter().map(|text| figure_named(text, game)));
        for figure in &figures {
            let script = &mut Script::empty(game);
            read_into(script, &figure.value, ScriptOrigin::Figure, &figure.name)?;
        }
        let unique = figures.into_iter().unique_by(|figure| figure.name.clone());
        Ok(unique.collect())
    }
}

fn audit_own_deals(
    plan: &Plan,
    args: &AuditArgs,
    display: DisplayOptions,
) -> Result<AuditResult, Failure> {
    let setup = plan.setup.of_pool();
    let count = args.count.unwrap_or(DEFAULT_COUNT);
    let range = DealRange::new(plan.first, count)?;
    let mut audit = Audit::with_figures(&setup, &args.figures(setup.game())?);
    args.dealing.picks.announce(setup.seed(), display);
    let options = setup.options();
    let by_method = Shuffling::Method(options.method);
    let shuffling = args.riffles.map_or(by_method, Shuffling::Riffles);
    let mut shuffler = Shuffler::new(&setup, shuffling);
    let mut progress = Progress::new(Some(count), display);
    for (done, number) in (0u64..).zip(range.numbers()) {
        progress.count(done);
        audit.add_deck(shuffler.shuffle(number))?;
    }
    progress.clear();
    let language = display.language;
    let game = language.name(setup.game().name());
    let method = language.shuffling(shuffling);
    let generator = options.generator;
    let mut opening = vec![say!(language, AuditOwn, game, method, generator)];
    opening.extend(what_is_dealt([&plan.setup], display));
    Ok(AuditResult {
        report: audit.report(args.alpha.unwrap_or_default()),
        heat: Some(audit.heat()),
        shape: DealShape::new(setup.game(), setup.deck().len(), None, Numbering::Names),
        opening,
        impossible: Occurrences::default(),
        input: None,
    })
}

fn audit_files(
    files: &[PathBuf],
    args: &AuditArgs,
    display: DisplayOptions,
) -> Result<AuditResult, Failure> {
    let language = display.language;
    let hints = args.log.hints(&args.dealing.deck, display)?;
    let alpha = args.alpha.unwrap_or_default();
    if let Some(game) = &hints.game {
        // A mistake in a figure is not to be blamed on the file.
        args.figures(game)?;
    }
    let mut audit: Option<FileAudit> = None;
    let mut first_records = Vec::new();
    let mut assumptions = Vec::new();
    for path in files {
        let (name, mut input) = DealFile::input_of(path)?;
        if let ([figure], [_]) = (&args.figure[..], files) {
            let start = next_bytes(&mut input, MOST_VALUE_BYTES)?;
            if let Some(result) = audit_values(&start, &name, figure, &hints, alpha, display)? {
                return Ok(result);
            }
            input = Box::new(Cursor::new(start).chain(input));
        }
        let mut file = DealFile::of_input(name, input, &hints, display)?;
        let audit = match &mut audit {
            Some(audit) => audit,
            None => {
                let figures = args.figures(&file.shape().game)?;
                audit.insert(FileAudit::new(file.shape().clone(), figures))
            }
        };
        audit.start_file(&file.name, &file.reader)?;
        let partial_before = audit.partial;
        while let Some(record) = file.read()? {
            audit.add(&record)?;
        }
        audit.end_file();
        file.tell_passed_over(audit.partial - partial_before);
        first_records.push(file.first_record.clone());
        assumptions.extend(file.assumptions());

        file.pass_doubts_to(audit);
    }
    let mut audit = audit.ok_or_else(|| refuse!(NoDeals))?;
    let (report, heat) = audit.report(alpha);
    let note = message!(Verbatim, text = first_records[0]);
    let verdict = audit
        .verdict(&report)
        .map_err(|error| refuse!(ErrorWithNote, error, note))?;
    let shape = &audit.shape;
    let mut opening = language.how_audited(shape, &report);
    opening.splice(1..1, first_records);
    opening.extend(assumptions);
    opening.extend(language.audit_limits(&audit));
    let is_assumed =
        matches!(shape.numbering, Numbering::InDeckOrder(_)) && !shape.has_numbers_for_names();
    if verdict == Verdict::Fail && is_assumed {
        opening.push(say!(language, AuditAnyNumbering));
    }
    let mut input = json!({
        "game": shape.game.name(),
        "cards": shape.deck().len(),
        "numbering": match &shape.numbering {
            _ if hints.numbering.is_some() => "given",
            Numbering::Names => "names",
            Numbering::InDeckOrder(_) => "deck-order",
            Numbering::Ranks(_) => "ranks",
        },
        "pattern": shape.pattern.map_or("both", Pattern::name),
        "sorted": !report.knows_order,
    });
    if shape.seen.is_some() {
        input["partial"] = true.into();
    }
    if shape.is_learned {
        input["learned"] = true.into();
    }
    Ok(AuditResult {
        report,
        heat: Some(heat),
        shape: shape.clone(),
        opening,
        impossible: audit.wrong,
        input: Some(input),
    })
}
