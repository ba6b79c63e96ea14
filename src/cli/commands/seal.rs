//! `card-table seal`

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use crate::cli::args::{BoardArgs, PlanArgs, examples, help, number_in, tell_warnings};
use crate::cli::io::{Failure, console, refuse};
use crate::i18n::say;
use crate::render::DisplayOptions;
use crate::run::{Plan, PlanRequest};
use crate::seal::{MOST_DEALS, Seal};
use crate::text::{Message, Text, message, printable};

const HEADING: &str = "# A seal of card-table. Publish it before play, and the key after.\n";
/// Who may read and write a new file on Unix, before the umask.
const OWNER_ONLY: u32 = 0o600;
const ANYONE: u32 = 0o666;
const EXAMPLES: &[&str] = &[
    "card-table seal friday --game bridge --count 24 --public \"Thursday's lottery numbers, ascending, two digits each\"",
];

#[derive(Debug, clap::Args)]
#[command(after_help = examples(EXAMPLES))]
// What a seal refuses is still parsed, so that the refusal can give its reason.
#[command(mut_arg("seed", |seed| seed.hide(true)), mut_arg("rng", |rng| rng.hide(true)))]
#[command(mut_arg("method", |method| method.hide_possible_values(true).help(help(Text::OptionFairMethod))))]
pub struct SealArgs {
    #[arg(help = help(Text::OptionSealName))]
    name: PathBuf,
    #[arg(long, value_name = "N", allow_negative_numbers = true, value_parser = number_in(1, MOST_DEALS), help = help(Text::OptionSealCount))]
    count: u64,
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true, help = help(Text::OptionPublic))]
    public: Option<String>,
    #[arg(long, hide = true)]
    direct: bool,
    #[command(flatten)]
    plan: PlanArgs,
    #[command(flatten)]
    boards: BoardArgs,
}

pub fn run(args: &SealArgs, display: DisplayOptions) -> Result<(), Failure> {
    check_is_fair(args)?;
    check_name(&args.name)?;
    let request = PlanRequest {
        count: Some(args.count),
        is_seed_fresh: false,
        marks: args.boards.marks(),
        ..args.plan.request(display)?
    };
    let plan = Plan::new(&request)?;
    tell_warnings(&plan.script.warnings, display);
    if plan.script.seed.is_some() {
        console::warn(display, &message!(SealIgnoresSeed));
    }
    let seal = Seal::new(request, &plan, args.public.clone());

    let [seal_path, key_path] = ["seal", "key"].map(|extension| {
        let mut name = args.name.clone().into_os_string();
        name.push(format!(".{extension}"));
        PathBuf::from(name)
    });
    let key_text = format!("{}\n", plan.setup.seed());
    let seal_text = format!("{HEADING}{}", seal.lines());
    create(&key_path, &key_text, OWNER_ONLY)?;
    if let Err(failure) = create(&seal_path, &seal_text, ANYONE) {
        // This key was made a moment ago, and opens nothing.
        let _ = fs::remove_file(&key_path);
        return Err(failure);
    }
    let language = display.language;
    let [seal_name, key_name] =
        [seal_path, key_path].map(|path| printable(&path.to_string_lossy()));
    let mut lines = vec![say!(
        language,
        SealWritten,
        seal = seal_name,
        key = key_name
    )];
    lines.extend(language.seal(&seal, None));
    console::report_lines(display, &lines)?;
    Ok(())
}

/// After a folder's name alone, the extensions would make hidden files.
fn check_name(path: &Path) -> Result<(), Failure> {
    let text = path.to_string_lossy();
    let name = text
        .rsplit(std::path::is_separator)
        .next()
        .unwrap_or_default();
    if matches!(name, "" | "." | "..") {
        let example = path.join("friday");
        return Err(refuse!(
            SealNameIsFolder,
            path = text,
            example = example.display()
        ));
    }
    Ok(())
}

fn check_is_fair(args: &SealArgs) -> Result<(), Failure> {
    let generator = args.plan.dealing.picks.generator();
    let method = args.plan.dealing.method.unwrap_or_default();
    if args.plan.dealing.picks.seed.is_some() {
        Err(refuse!(SealWithSeed))
    } else if args.direct {
        Err(refuse!(SealWithDirect))
    } else if generator.replays_c() {
        Err(refuse!(SealWithCGenerator, generator))
    } else if !method.is_fair() {
        Err(refuse!(SealWithUnfairMethod, method))
    } else if args.public.as_deref().map(str::trim) == Some("") {
        Err(refuse!(EmptyPublic))
    } else {
        Ok(())
    }
}

#[cfg_attr(not(unix), allow(unused_variables))]
fn create(path: &Path, text: &str, mode: u32) -> Result<(), Failure> {
    let mut options = File::options();
    options.write(true).create_new(true);
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, mode);
    let written = options.open(path).and_then(|mut file| {
        let written = file
            .write_all(text.as_bytes())
            .and_then(|()| file.sync_all());
        written.inspect_err(|_| drop(fs::remove_file(path)))
    });
    let path = path.display();
    written.map_err(|error| match error.kind() {
        io::ErrorKind::AlreadyExists => refuse!(NeverReplaced, path),
        _ => refuse!(CannotWrite, path, error = Message::of_io(&error)),
    })
}
