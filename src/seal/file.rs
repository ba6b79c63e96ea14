//! A seal: the whole plan of some deals, and a commitment to the secret that they come from.
//! docs/club-night.md states its rules.

use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use crate::cli::io::{BoardArgs, Failure, refuse, small_file};
use crate::cli::{DealingArgs, DeckArgs, Filter, PickArgs, help};
use crate::dealing::{Method, Seed};
use crate::game::{Game, Seat, Vulnerability};
use crate::i18n::say;
use crate::records::json_string;
use crate::render::DisplayOptions;
use crate::run::Plan;
use crate::text::{Text, half_width, printable};

const FORMAT: &str = "1";
const COMMITMENT_PREFIX: &str = "card-table/seal/1:";
const FINGERPRINT_PREFIX: &str = "card-table/plan/1:\n";
/// `verify` keeps all the deals in memory.
pub const MOST_DEALS: u64 = 100_000;

#[derive(Debug, Default, clap::Args)]
#[command(next_help_heading = help(Text::HeadingSealed))]
pub struct KeyArgs {
    #[arg(long, value_name = "FILE", help = help(Text::OptionKey))]
    pub key: Option<PathBuf>,
    #[arg(long, value_name = "V", allow_hyphen_values = true, help = help(Text::OptionValue))]
    pub value: Option<String>,
}

/// The keys of the file. A number is a text where it may be too large for TOML.
#[derive(Debug, Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
pub struct Seal {
    format: u32,
    commitment: String,
    pub public: Option<String>,
    count: u64,
    number: String,
    game: Option<String>,
    game_file: Option<String>,
    players: Option<usize>,
    cards: Option<usize>,
    method: String,
    pattern: String,
    sort: String,
    landlord: Option<usize>,
    give: Option<String>,
    #[serde(rename = "where")]
    condition: Option<String>,
    script: Option<String>,
    tries: Option<String>,
    dealer: Option<String>,
    vulnerable: Option<String>,
}

/// A seal with its key and its value.
pub struct Opened {
    pub plan: Plan,
    /// The fingerprint, and the public text beside the value as it was used.
    pub account: String,
}

fn sha256(prefix: &str, text: &str) -> String {
    let digest = Sha256::new()
        .chain_update(prefix)
        .chain_update(text)
        .finalize();
    digest.iter().map(|byte| format!("{byte:02x}")).collect()
}

impl Seal {
    /// The plan's seed is the secret. `game_file` is the text of a game that is not built in.
    pub fn new(
        plan: &Plan,
        filter: &Filter,
        game_file: Option<String>,
        public: Option<String>,
    ) -> Self {
        let setup = &plan.setup;
        let options = setup.options();
        Self {
            format: 1,
            commitment: sha256(COMMITMENT_PREFIX, setup.seed().as_str()),
            public,
            count: plan.count,
            number: plan.first.to_string(),
            game: game_file.is_none().then(|| setup.game().name().to_owned()),
            game_file,
            players: setup.game().chosen_players(),
            cards: options.cards,
            method: options.method.name().to_owned(),
            pattern: options.pattern.name().to_owned(),
            sort: options.sort.name().to_owned(),
            landlord: options.landlord,
            give: Some(setup.given_texts().join("; ")).filter(|given| !given.is_empty()),
            condition: filter.condition.clone(),
            script: filter.script.clone(),
            tries: plan.tries.map(|tries| tries.to_string()),
            dealer: plan.boards.dealer.map(|seat| seat.letter().to_owned()),
            vulnerable: plan.boards.vulnerable.map(|who| who.name().to_owned()),
        }
    }

    pub fn read(path: &Path) -> Result<Self, Failure> {
        let text = small_file::read_leniently(path)?;
        let path = path.display();
        // Nothing of the file is quoted: it may be the key, given here by mistake.
        let table: toml::Table = text.parse().map_err(|_| refuse!(NotASeal, path))?;
        if let Some(format) = table
            .get("format")
            .map(ToString::to_string)
            .filter(|format| format != FORMAT)
        {
            return Err(refuse!(LaterSealFormat, path, format));
        }
        table
            .try_into()
            .map_err(|error: toml::de::Error| refuse!(SealDamaged, path, error = error.message()))
    }

    /// A line for each key, in alphabetical order. This is the file, and what is fingerprinted.
    pub fn lines(&self) -> String {
        let table = toml::Table::try_from(self).unwrap_or_default();
        let mut lines: Vec<(&String, String)> = Vec::new();
        for (key, value) in &table {
            lines.push((
                key,
                value
                    .as_str()
                    .map_or_else(|| value.to_string(), json_string),
            ));
        }
        lines.sort();
        lines
            .iter()
            .map(|(key, value)| format!("{key} = {value}\n"))
            .collect()
    }

    pub fn fingerprint(&self) -> String {
        sha256(FINGERPRINT_PREFIX, &self.lines())
    }

    /// `None` if the key is not this seal's.
    pub fn open(&self, args: &KeyArgs, display: DisplayOptions) -> Result<Option<Opened>, Failure> {
        let key = args.key.as_deref().ok_or_else(|| refuse!(SealNeedsKey))?;
        let secret = small_file::read_leniently(key)?;
        let mut seed = secret.trim().to_owned();
        let language = display.language;
        let mut account = say!(language, SealFingerprint, fingerprint = self.fingerprint());
        account.push('\n');
        match (&self.public, &args.value) {
            (Some(public), Some(value)) => {
                let value = plain_value(value)?;
                account += &say!(language, SealValue, public = printable(public), value);
                seed = format!("{seed}/{value}");
            }
            (None, None) => account += language.text(Text::SealNoPublic),
            (Some(public), None) => {
                return Err(refuse!(SealNeedsValue, public));
            }
            (None, Some(_)) => {
                return Err(refuse!(SealTakesNoValue));
            }
        }
        if sha256(COMMITMENT_PREFIX, secret.trim()) != self.commitment {
            return Ok(None);
        }
        Ok(Some(Opened {
            plan: self.plan(Seed::new(&seed)?)?,
            account,
        }))
    }

    fn plan(&self, seed: Seed) -> Result<Plan, Failure> {
        let game = match (&self.game, &self.game_file) {
            (Some(name), None) => Game::built_in(name)?,
            (None, Some(text)) => Game::from_toml(text)?,
            _ => return Err(damaged("game")),
        };
        let dealing = DealingArgs {
            deck: DeckArgs {
                loaded: Some(game),
                players: self.players,
                cards: self.cards,
                pattern: optional("pattern", Some(&self.pattern), |name| name.parse().ok())?,
                ..DeckArgs::default()
            },
            picks: PickArgs {
                seed: Some(seed),
                rng: None,
            },
            give: self.give.iter().cloned().collect(),
            number: Some(self.number.parse()?),
            method: optional("method", Some(&self.method), |name| {
                name.parse().ok().filter(|method: &Method| method.is_fair())
            })?,
            sort: optional("sort", Some(&self.sort), |name| name.parse().ok())?,
            landlord: self.landlord,
        };
        let boards = BoardArgs {
            dealer: optional("dealer", self.dealer.as_deref(), Seat::from_text)?,
            vulnerable: optional(
                "vulnerable",
                self.vulnerable.as_deref(),
                Vulnerability::from_text,
            )?,
        };
        if !(1..=MOST_DEALS).contains(&self.count) {
            return Err(damaged("count"));
        }
        let filter = Filter {
            condition: self.condition.clone(),
            script: self.script.clone(),
            script_name: "script".to_owned(),
        };
        let mut plan = Plan::new(&dealing, &filter, Some(self.count), boards)?;
        plan.tries = optional("tries", self.tries.as_deref(), |tries| tries.parse().ok())?;
        Ok(plan)
    }
}

fn damaged(key: &str) -> Failure {
    refuse!(SealEntryDamaged, key)
}

fn optional<T>(
    key: &str,
    text: Option<&str>,
    read: fn(&str) -> Option<T>,
) -> Result<Option<T>, Failure> {
    text.map(|text| read(text).ok_or_else(|| damaged(key)))
        .transpose()
}

/// Its ASCII letters and digits, in lower case, so that spacing and punctuation do not count.
fn plain_value(value: &str) -> Result<String, Failure> {
    let plain: String = value
        .chars()
        .map(half_width)
        .filter(|c| c.is_alphanumeric())
        .collect();
    if plain.is_empty() || !plain.is_ascii() {
        return Err(refuse!(SealValueUnusable, value));
    }
    Ok(plain.to_ascii_lowercase())
}
