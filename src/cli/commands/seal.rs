//! `card-table seal`

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use crate::cli::args::{DealingArgs, FilterArgs, TriesArgs, examples, help, number_in};
use crate::cli::io::{BoardArgs, Failure, console, refuse};
use crate::i18n::say;
use crate::render::DisplayOptions;
use crate::run::Plan;
use crate::seal::{MOST_DEALS, Seal};
use crate::text::{Message, Text, printable};

const HEADING: &str = "# A seal of card-table. Publish it before play, and the key after.\n";
const EXAMPLES: &[&str] = &[
    "card-table seal friday --game bridge --count 24 --public \"Thursday's lottery numbers, ascending, two digits each\"",
];

#[derive(Debug, clap::Args)]
#[command(after_help = examples(EXAMPLES))]
pub struct SealArgs {
    #[arg(help = help(Text::OptionSealName))]
    name: PathBuf,
    #[arg(long, value_name = "N", allow_negative_numbers = true, value_parser = number_in(1, MOST_DEALS), help = help(Text::OptionSealCount))]
    count: u64,
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true, help = help(Text::OptionPublic))]
    public: Option<String>,
    #[command(flatten)]
    dealing: DealingArgs,
    #[command(flatten)]
    filter: FilterArgs,
    #[command(flatten)]
    search: TriesArgs,
    #[command(flatten)]
    boards: BoardArgs,
}

/// Who may read a new file.
#[derive(Clone, Copy, PartialEq)]
enum Readers {
    Owner,
    Anyone,
}

pub fn run(args: &SealArgs, display: DisplayOptions) -> Result<(), Failure> {
    check_is_fair(args)?;
    let mut dealing = args.dealing.clone();
    let game_file = dealing.deck.load()?;
    let filter = args.filter.read()?;
    let mut plan = Plan::new(&dealing, &filter, Some(args.count), args.boards)?;
    plan.tries = args.search.tries;
    let seal = Seal::new(&plan, &filter, game_file, args.public.clone());

    let [seal_path, key_path] = ["seal", "key"].map(|extension| {
        let mut name = args.name.clone().into_os_string();
        name.push(format!(".{extension}"));
        PathBuf::from(name)
    });
    create(
        &key_path,
        &format!("{}\n", plan.setup.seed()),
        Readers::Owner,
    )?;
    if let Err(failure) = create(
        &seal_path,
        &format!("{HEADING}{}", seal.lines()),
        Readers::Anyone,
    ) {
        // This key was made a moment ago, and opens nothing.
        let _ = fs::remove_file(&key_path);
        return Err(failure);
    }
    let language = display.language;
    let [seal_name, key_name] =
        [seal_path, key_path].map(|path| printable(&path.to_string_lossy()));
    let lines = [
        say!(language, SealWritten, seal = seal_name, key = key_name),
        say!(language, SealFingerprint, fingerprint = seal.fingerprint()),
        language
            .text(if args.public.is_some() {
                Text::SealSpelling
            } else {
                Text::SealNoPublic
            })
            .to_owned(),
    ];
    Ok(console::print(display, &(lines.join("\n") + "\n"))?)
}

fn check_is_fair(args: &SealArgs) -> Result<(), Failure> {
    let picks = &args.dealing.picks;
    let method = args.dealing.method.unwrap_or_default();
    if picks.seed.is_some() {
        Err(refuse!(SealWithSeed))
    } else if picks.generator().replays_c() {
        Err(refuse!(
            SealWithCGenerator,
            generator = picks.generator().name()
        ))
    } else if !method.is_fair() {
        Err(refuse!(SealWithUnfairMethod, method = method.name()))
    } else if args
        .public
        .as_ref()
        .is_some_and(|public| public.trim().is_empty())
    {
        Err(refuse!(EmptyPublic))
    } else {
        Ok(())
    }
}

fn create(path: &Path, text: &str, readers: Readers) -> Result<(), Failure> {
    let mut options = File::options();
    options.write(true).create_new(true);
    if readers == Readers::Owner {
        #[cfg(unix)]
        std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    }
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
