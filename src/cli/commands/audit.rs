//! `card-table audit`

use std::path::{Path, PathBuf};

use serde::Serialize;
use serde_json::{Value, json};

use super::{ReportFormat, exact};
use crate::audit::{Alpha, Audit, Heat, Report, TestResult, Verdict};
use crate::cli::args::{DealingArgs, InvalidValue, LogArgs, deal_count, examples, help, number_in};
use crate::cli::io::{DealFile, ExitStatus, Failure, Progress, StatusCounts, console, refuse};
use crate::dealing::{DealRange, MOST_RIFFLES, Pattern, Setup, Shuffler, Shuffling};
use crate::i18n::say;
use crate::records::{FileAudit, Lack, Numbering};
use crate::render::{AuditSubject, DisplayOptions, ReportText, what_is_dealt};
use crate::terminal::{PipedInput, has_piped_input, piped_input};
use crate::text::{Message, Text, message};

const DEFAULT_COUNT: u64 = 20_000;
const EXAMPLES: &[&str] = &[
    "card-table audit club.pbn",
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
    #[arg(long, conflicts_with_all = ["files", "count", "alpha"], help = help(Text::OptionExact))]
    exact: bool,
    #[arg(long, value_name = "N", conflicts_with_all = ["files", "exact", "method", "rng"], allow_negative_numbers = true, value_parser = number_in(1, MOST_RIFFLES), help = help(Text::OptionRiffles))]
    riffles: Option<u8>,
    #[arg(long, value_name = "P", allow_negative_numbers = true, value_parser = alpha, help = help(Text::OptionAlpha))]
    alpha: Option<Alpha>,
    #[arg(long, value_enum, default_value_t, ignore_case = true, help = help(Text::OptionReportFormat))]
    format: ReportFormat,
    #[command(flatten)]
    log: LogArgs,
    #[command(flatten)]
    dealing: DealingArgs,
}

fn alpha(text: &str) -> Result<Alpha, InvalidValue> {
    let alpha = text.trim().parse().ok().and_then(Alpha::new);
    alpha.ok_or(InvalidValue(message!(NotAChance)))
}

/// An audit's result, with all that must be said before it.
struct AuditResult<'a> {
    report: Report,
    heat: Heat,
    subject: AuditSubject<'a>,
    verdict: Verdict,
    /// Where the deals came from, and what limits the report.
    opening: Vec<String>,
    /// How a file was understood, for programs.
    input: Option<Value>,
}

pub fn run(args: &AuditArgs, display: DisplayOptions) -> Result<ExitStatus, Failure> {
    let only_deck = DealingArgs {
        deck: args.dealing.deck.clone(),
        ..DealingArgs::default()
    };
    let names_no_deal = args.dealing == only_deck && args.riffles.is_none() && !args.exact;
    // Passing our own deals would mislead whoever pipes theirs in and forgets the dash.
    let is_game_piped = args.dealing.deck.game.as_deref() == Some(Path::new("-"));
    let is_log = args.log != LogArgs::default();
    let is_piped = is_log || (has_piped_input() && !is_game_piped);
    match &args.files[..] {
        [] if names_no_deal && args.count.is_none() && is_piped => {
            audit_files(&[PathBuf::from("-")], args, display)
        }
        [] if !is_log => {
            // First, since the game may be what was piped in.
            let plan = args.dealing.plan(display)?;
            match piped_input() {
                PipedInput::Waiting => Err(refuse!(PipeIgnored)),
                PipedInput::Silent if names_no_deal => Err(refuse!(PipeIgnored)),
                _ => audit_own_deals(&plan.setup, args, display),
            }
        }
        files if names_no_deal && args.count.is_none() => audit_files(files, args, display),
        _ => Err(refuse!(OnlyForOwnDeals)),
    }
}

fn audit_own_deals(
    asked: &Setup,
    args: &AuditArgs,
    display: DisplayOptions,
) -> Result<ExitStatus, Failure> {
    if asked.route().is_empty() {
        return Err(refuse!(AllCardsGiven));
    }
    // Only the cards that are left to chance can be tested for bias.
    let setup = asked.of_pool();
    if args.exact {
        return exact::run(&setup, args.format, display);
    }
    let count = args.count.unwrap_or(DEFAULT_COUNT);
    let range = DealRange::new(args.dealing.first_number(), count)?;

    args.dealing.picks.announce(setup.seed(), display);
    let mut audit = Audit::of_setup(&setup);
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
    opening.extend(what_is_dealt([asked], display));
    let report = audit.report(args.alpha.unwrap_or_default());
    let result = AuditResult {
        verdict: report.verdict(),
        report,
        heat: audit.heat(),
        subject: AuditSubject::named(setup.game(), setup.deck()),
        opening,
        input: None,
    };
    result.print(args.format, display)
}

fn audit_files(
    files: &[PathBuf],
    args: &AuditArgs,
    display: DisplayOptions,
) -> Result<ExitStatus, Failure> {
    let language = display.language;
    let hints = args.log.hints(&args.dealing.deck, display)?;
    let mut audit: Option<FileAudit> = None;
    let mut doubts = Doubts::default();
    let mut first_records = Vec::new();
    let mut assumptions = Vec::new();
    for path in files {
        let mut file = DealFile::open(path, &hints, display)?;
        let audit = audit.get_or_insert_with(|| FileAudit::new(file.shape().clone()));
        audit.start_file(&file.name, &file.reader)?;
        let partial_before = audit.partial;
        while let Some(record) = file.read()? {
            audit.add(&record)?;
        }
        audit.end_file();
        file.tell_passed_over(audit.partial - partial_before);
        first_records.push(file.first_record.clone());
        assumptions.extend(file.assumptions());
        doubts.counts += file.counts;
        doubts.is_deck_a_guess |= file.unseen.is_some();
        doubts.unseen = doubts.unseen.or(file.unseen_cards());
    }
    let mut audit = audit.ok_or_else(|| refuse!(NoDeals))?;
    let (report, heat) = audit.report(args.alpha.unwrap_or_default());
    let shape = &audit.shape;
    let mut opening = language.how_audited(shape, &report);
    opening.splice(1..1, first_records.iter().cloned());
    opening.extend(assumptions);
    opening.extend(language.audit_limits(&audit));

    let is_assumed =
        matches!(shape.numbering, Numbering::InDeckOrder(_)) && !shape.has_numbers_for_names();
    let mut verdict = report.verdict();
    if verdict == Verdict::Fail && is_assumed {
        opening.push(say!(language, AuditAnyNumbering));
    }
    let count = doubts.counts.wrong.count;
    if count > 0 {
        verdict = Verdict::Fail;
        let impossible = say!(language, VerdictImpossible, count);
        opening.push(format!("\n{impossible}"));
    } else if let Some(error) = doubts.against(&report, &audit) {
        let note = message!(Verbatim, text = first_records.swap_remove(0));
        return Err(refuse!(ErrorWithNote, error, note));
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
    let subject = AuditSubject {
        game: &shape.game,
        deck: shape.deck(),
        numbering: &shape.numbering,
    };
    AuditResult {
        report,
        heat,
        subject,
        verdict,
        opening,
        input: Some(input),
    }
    .print(args.format, display)
}

/// If more than one record in this many is left out, that alone may make the rest look biased.
const DEALS_AN_UNJUDGED: u64 = 100;

/// What keeps the files' deals from a verdict.
#[derive(Default)]
struct Doubts {
    counts: StatusCounts,
    is_deck_a_guess: bool,
    unseen: Option<Lack>,
}

impl Doubts {
    /// A pass needs all to have been read whole, and a failure a deck that is sure.
    fn against(&self, report: &Report, audit: &FileAudit) -> Option<Message> {
        let count = self.counts.unjudged();
        let sound = self.counts.complete + self.counts.partial;
        let unjudged = message!(MostUnjudged, count, sound);
        let in_doubt = |Lack { game, count }: &Lack| message!(DeckInDoubt, count, game);
        match report.verdict() {
            _ if count > sound => Some(unjudged),
            Verdict::Pass if count > 0 => Some(unjudged),
            Verdict::Pass => audit.shape.lack.as_ref().map(in_doubt),
            Verdict::Fail if self.is_deck_a_guess && count > 0 => Some(unjudged),
            Verdict::Fail if count * DEALS_AN_UNJUDGED > sound => Some(unjudged),
            Verdict::Fail if audit.has_cut_lists && !report.knows_order => {
                Some(message!(SortedListsCut))
            }
            Verdict::Fail => self.unseen.as_ref().map(in_doubt),
            Verdict::TooFew => None,
        }
    }
}

impl AuditResult<'_> {
    fn print(
        mut self,
        format: ReportFormat,
        display: DisplayOptions,
    ) -> Result<ExitStatus, Failure> {
        let language = display.language;
        let is_own = self.input.is_none();
        if self.report.searched < self.report.deals() {
            let count = self.report.searched;
            self.opening.push(say!(language, AuditSearchLimit, count));
        }
        match format {
            ReportFormat::Json => {
                for line in self.opening.iter().skip(1) {
                    console::note(display, line);
                }
                console::report_json(&JsonReport {
                    deals: self.report.deals(),
                    verdict: self.verdict.name(),
                    tests: self.report.tests().iter().map(json_test).collect(),
                    input: self.input,
                    own_deals: is_own.then_some(true),
                })?;
            }
            ReportFormat::Text => {
                let text = ReportText {
                    report: &self.report,
                    heat: &self.heat,
                    subject: self.subject,
                    verdict_note: is_own.then_some(Text::VerdictOwn),
                    language,
                };
                console::report_lines(display, &self.opening)?;
                console::report(display, &format!("\n{}", text.render()))?;
            }
        }
        Ok(match self.verdict {
            Verdict::Pass => ExitStatus::Done,
            Verdict::Fail => ExitStatus::Finding,
            Verdict::TooFew => ExitStatus::CouldNot,
        })
    }
}

#[derive(Serialize)]
struct JsonReport {
    deals: u64,
    verdict: &'static str,
    tests: Vec<Value>,
    #[serde(skip_serializing_if = "Option::is_none")]
    input: Option<Value>,
    #[serde(skip_serializing_if = "Option::is_none")]
    own_deals: Option<bool>,
}

fn json_test(test: &TestResult) -> Value {
    let mut object = json!({ "name": test.name(), "p": test.p() });
    if let Some(pattern) = test.pattern {
        object["pattern"] = pattern.name().into();
    }
    object
}
