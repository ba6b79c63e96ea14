//! Reads assets/lecture.toml, whose opening comment describes its keys.

use std::fmt::Display;
use std::str::FromStr;
use std::sync::LazyLock;

use serde::{Deserialize, Deserializer, de};

use crate::dealing::{Generator, Method, Options, Pattern, Seed, Setup};
use crate::game::Game;
use crate::text::Text;
use crate::tui::action::{Control, Direction, Tab};
use crate::tui::context::Detail;

/// The game in assets/lecture-game.toml.
const OWN_GAME: &str = "courts";

static LECTURE: LazyLock<Lecture> = LazyLock::new(|| {
    toml::from_str(include_str!("../../../assets/lecture.toml"))
        .expect("the tests read the lecture")
});

pub fn chapters() -> &'static [Chapter] {
    &LECTURE.chapters
}

#[derive(Deserialize)]
struct Lecture {
    chapters: Vec<Chapter>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Chapter {
    /// What the command line calls it.
    pub name: String,
    pub title: Text,
    pub(super) scenes: Vec<Scene>,
}

/// One screen, set up in one way.
#[derive(Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
pub struct Scene {
    pub screen: Tab,
    #[serde(default)]
    pub shows_code: bool,
    pub watch: Option<String>,
    #[serde(default)]
    pub faster: u8,
    #[serde(default)]
    pub skipped_steps: usize,
    #[serde(deserialize_with = "parsed")]
    seed: Seed,
    #[serde(default, deserialize_with = "game_named")]
    game: Game,
    #[serde(default, deserialize_with = "parsed")]
    method: Method,
    #[serde(default, deserialize_with = "parsed")]
    rng: Generator,
    #[serde(default, deserialize_with = "parsed")]
    pattern: Pattern,
    cards: Option<usize>,
    pub(super) slides: Vec<SlideContent>,
}

/// What a slide says and does.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SlideContent {
    pub headline: Text,
    pub caption: Text,
    #[serde(default, deserialize_with = "control_named")]
    pub does: Option<Control>,
    #[serde(default)]
    pub shows: Detail,
}

impl Scene {
    pub fn setup(&self) -> Setup {
        let options = Options {
            generator: self.rng,
            method: self.method,
            pattern: self.pattern,
            cards: self.cards,
            ..Options::default()
        };
        Setup::new(self.game.clone(), self.seed.clone(), options)
            .expect("the tests show every scene")
    }
}

fn control_named<'de, D: Deserializer<'de>>(from: D) -> Result<Option<Control>, D::Error> {
    let control = match String::deserialize(from)?.as_str() {
        "phase" => Control::Phase(Direction::Forward),
        "card" => Control::Step(Direction::Forward),
        "play" => Control::PlayOrPause,
        "finish" => Control::Jump(Direction::Forward),
        other => return Err(de::Error::custom(format!("no slide does `{other}`"))),
    };
    Ok(Some(control))
}

fn parsed<'de, D: Deserializer<'de>, T: FromStr<Err: Display>>(from: D) -> Result<T, D::Error> {
    String::deserialize(from)?
        .parse()
        .map_err(de::Error::custom)
}

fn game_named<'de, D: Deserializer<'de>>(from: D) -> Result<Game, D::Error> {
    let game = match String::deserialize(from)?.as_str() {
        OWN_GAME => Game::from_toml(include_str!("../../../assets/lecture-game.toml")),
        name => Game::built_in(name),
    };
    game.map_err(de::Error::custom)
}
