//! A seal's file: the whole plan of some deals, and a commitment to the secret that they come from.

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::hashes;
use crate::condition::Slips;
use crate::dealing::{Generator, Method, Options, Seed};
use crate::game::{BoardMarks, Game, GameChanges, Seat, Vulnerability};
use crate::records::Origin;
use crate::run::{Filter, OtherSpellings, Plan, PlanRequest, Refusal, parse_given};
use crate::text::{Message, message};

const FORMAT: u32 = 1;
/// Verifying keeps all the deals in memory.
pub const MOST_DEALS: u64 = 100_000;

/// The keys of the file. A number is a text where it may be too large for TOML.
#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
pub struct Seal {
    format: u32,
    commitment: String,
    pub public: Option<String>,
    count: u64,
    number: String,
    game: Option<String>,
    game_file: Option<String>,
    hand: Option<usize>,
    /// A line for each.
    tags: Option<String>,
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

impl Seal {
    /// The plan's seed is the secret.
    pub fn new(request: PlanRequest, plan: &Plan, public: Option<String>) -> Self {
        let game = plan.setup.game();
        let options = request.options;
        let GameChanges { hand, tags } = request.game_changes;
        let mut tags = tags.iter().map(|tag| tag.split_whitespace().join(" "));
        Self {
            format: FORMAT,
            commitment: hashes::commitment(request.seed.as_str()),
            public,
            count: plan.count,
            number: plan.first.to_string(),
            game: request.game_file.is_none().then(|| game.name().to_owned()),
            game_file: request.game_file,
            hand,
            tags: Some(tags.join("\n")).filter(|tags| !tags.is_empty()),
            players: game.chosen_players(),
            cards: options.cards,
            method: options.method.to_string(),
            pattern: options.pattern.to_string(),
            sort: options.sort.to_string(),
            landlord: options.landlord,
            give: Origin::of(&plan.setup).given,
            condition: request.filter.condition,
            script: request.filter.script,
            tries: request.tries.map(|tries| tries.to_string()),
            dealer: plan.marks.dealer.map(|seat| seat.letter().to_owned()),
            vulnerable: plan.marks.vulnerable.map(|who| who.name().to_owned()),
        }
    }

    /// `path` names the file in an error.
    pub fn parse(text: &str, path: &str) -> Result<Self, Message> {
        // Nothing of the file is quoted: it may be the key, given here by mistake.
        let table: toml::Table = text.parse().map_err(|_| message!(NotASeal, path))?;
        if let Some(format) = table.get("format")
            && format.as_integer() != Some(FORMAT.into())
        {
            return Err(message!(LaterSealFormat, path, format));
        }
        let damaged = |error: toml::de::Error| message!(SealDamaged, path, error = error.message());
        table.try_into().map_err(damaged)
    }

    /// A line for each key, in alphabetical order. This is the file, and what is fingerprinted.
    pub fn lines(&self) -> String {
        let line = |(key, value): (String, toml::Value)| match value.as_str() {
            Some(text) => format!("{key} = {}\n", hashes::quoted(text)),
            None => format!("{key} = {value}\n"),
        };
        let table = toml::Table::try_from(self).unwrap_or_default();
        table.into_iter().map(line).sorted().collect()
    }

    pub fn fingerprint(&self) -> String {
        hashes::fingerprint(&self.lines())
    }

    /// The options that take something away from chance, each with its text.
    pub fn arrangements(&self) -> impl Iterator<Item = (&'static str, &str)> {
        let all = [
            ("--give", &self.give),
            ("--where", &self.condition),
            ("--script", &self.script),
        ];
        all.into_iter()
            .filter_map(|(option, text)| Some((option, text.as_deref()?)))
    }

    /// The public value as it goes into the seed, if this seal names one.
    pub fn plain_value(&self, value: Option<&str>) -> Result<Option<String>, Message> {
        match (&self.public, value) {
            (Some(_), Some(value)) => hashes::plain_value(value).map(Some),
            (None, None) => Ok(None),
            (Some(public), None) => Err(message!(SealNeedsValue, public)),
            (None, Some(_)) => Err(message!(SealTakesNoValue)),
        }
    }

    /// `None` if the key is not this seal's.
    pub fn open(&self, key: &str, value: Option<&str>) -> Result<Option<Plan>, Refusal> {
        let secret = key.trim();
        let seed = match self.plain_value(value)? {
            Some(value) => format!("{secret}/{value}"),
            None => secret.to_owned(),
        };
        if hashes::commitment(secret) != self.commitment {
            return Ok(None);
        }
        Plan::new(&self.request(Seed::new(&seed)?)?).map(Some)
    }

    fn request(&self, seed: Seed) -> Result<PlanRequest, Message> {
        let game = match (&self.game, &self.game_file) {
            (Some(name), None) => Game::built_in_of_any_deck(name)?,
            (None, Some(text)) => Game::from_toml_of_any_deck(text)?,
            _ => return Err(damaged("game")),
        };
        let tags = self.tags.iter().flat_map(|tags| tags.lines());
        let game_changes = GameChanges {
            hand: self.hand,
            tags: tags.map(str::to_owned).collect(),
        };
        let mut game = game_changes.applied_to(game)?;
        if let Some(players) = self.players {
            game = game.with_players(players)?;
        }
        if !(1..=MOST_DEALS).contains(&self.count) {
            return Err(damaged("count"));
        }
        let method = self.method.parse::<Method>().ok();
        let method = method.filter(|method| method.is_fair());
        Ok(PlanRequest {
            // A seal has numbers and codes, so that no new spelling can change its cards.
            given: parse_given(self.give.as_slice(), &game, OtherSpellings::NONE)?,
            game,
            game_file: self.game_file.clone(),
            game_changes,
            seed,
            is_seed_fresh: false,
            options: Options {
                generator: Generator::default(),
                method: method.ok_or_else(|| damaged("method"))?,
                pattern: self.pattern.parse().map_err(|_| damaged("pattern"))?,
                sort: self.sort.parse().map_err(|_| damaged("sort"))?,
                cards: self.cards,
                landlord: self.landlord,
            },
            filter: Filter {
                condition: self.condition.clone(),
                script: self.script.clone(),
                condition_name: "where",
                script_name: "script".to_owned(),
                slips: Slips::Kept,
            },
            first: self.number.parse()?,
            count: Some(self.count),
            tries: optional("tries", &self.tries, |tries| tries.parse().ok())?,
            marks: BoardMarks {
                dealer: optional("dealer", &self.dealer, Seat::from_text)?,
                vulnerable: optional("vulnerable", &self.vulnerable, Vulnerability::from_text)?,
            },
        })
    }
}

fn damaged(key: &str) -> Message {
    message!(SealEntryDamaged, key)
}

fn optional<T>(
    key: &str,
    text: &Option<String>,
    read: fn(&str) -> Option<T>,
) -> Result<Option<T>, Message> {
    let read = |text| read(text).ok_or_else(|| damaged(key));
    text.as_deref().map(read).transpose()
}
