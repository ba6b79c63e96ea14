//! The part of the address after `#`, which holds the command line's options.

use card_table::program::{
    App, ColourDepth, DisplayOptions, Launch, Motion, Theme, WhenCounted, launch_of,
};
use serde::Deserialize;

/// Each option's name and value. A flag's value is empty.
pub type Address = Vec<(String, String)>;

/// These say how the table behaves, whichever deal it shows, so they stay as they were given.
const KEPT_OPTIONS: [&str; 3] = ["ascii", "no-motion", "step"];

/// What the browser says when the page opens.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Visit {
    pub address: Address,
    /// The most wanted first.
    languages: Vec<String>,
    wants_less_motion: bool,
}

impl Visit {
    fn value_of(&self, wanted: &str) -> Option<&String> {
        let found = self.address.iter().find(|(name, _)| name == wanted);
        found.map(|(_, value)| value)
    }

    /// What the address opens, or why it cannot.
    pub fn launch(&self) -> Result<Launch, String> {
        let mut tags = self.value_of("lang").into_iter().chain(&self.languages);
        let display = DisplayOptions {
            language: tags.find_map(|tag| tag.parse().ok()).unwrap_or_default(),
            depth: ColourDepth::TrueColour,
            ..DisplayOptions::default()
        };
        let launch = launch_of(&self.arguments(), display);
        let mut launch = launch.map_err(|error| display.language.message(&error))?;
        if self.wants_less_motion {
            launch.motion = Motion::Still;
        }
        if let (Some(filter), Some(_)) = (&mut launch.filter, self.value_of("direct")) {
            filter.when_counted = WhenCounted::AtOnce;
        }
        Ok(launch)
    }

    fn arguments(&self) -> Vec<String> {
        let mut arguments = Vec::new();
        for (name, value) in &self.address {
            match (name.as_str(), value.as_str()) {
                // The command line would count before the first frame. A job does it instead.
                ("direct", "") | ("lecture", _) => {}
                (_, "") => arguments.push(format!("--{name}")),
                _ => arguments.push(format!("--{name}={value}")),
            }
        }
        if let Some(chapter) = self.value_of("lecture") {
            arguments.insert(0, "lecture".to_owned());
            arguments.extend((!chapter.is_empty()).then(|| chapter.clone()));
        }
        arguments
    }

    /// The address that brings back what the table shows, as far as one can.
    pub fn address_of(&self, app: &App) -> Address {
        let mut options = Vec::new();
        if let Some(slide) = app.slide {
            options.push(("lecture", Some(slide.chapter_number().to_string())));
        } else if app.boards.is_none() && !app.replay().names_a_file {
            options = app.replay().options;
            if app.drawn.is_none()
                && let Some(text) = app.condition_text()
            {
                options.push(("where", Some(text.clone())));
            }
        }
        options.push(("lang", Some(app.display.language.tag().to_owned())));
        if app.display.theme != Theme::default() {
            options.push(("theme", Some(app.display.theme.to_string())));
        }
        let owned =
            |(name, value): (&str, Option<String>)| (name.to_owned(), value.unwrap_or_default());
        let kept = self
            .address
            .iter()
            .filter(|(name, _)| KEPT_OPTIONS.contains(&name.as_str()));
        options
            .into_iter()
            .map(owned)
            .chain(kept.cloned())
            .collect()
    }

    /// Leaves only a language, which cannot fail to open.
    pub fn forget_address(&mut self) {
        self.languages.splice(..0, self.value_of("lang").cloned());
        self.address.clear();
    }
}
