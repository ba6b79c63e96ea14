//! The page's buttons and words. The buttons come from the table of keys, as the footer and the help do.

use std::collections::BTreeMap;

use card_table::program::{Action, App, Help, Text, Topic, keys, view};
use serde::Serialize;
use terminput::KeyEvent;

/// By the names that the page's markup and scripts use.
const WORDS: [(&str, Text); 12] = [
    ("menu", Text::PageMenu),
    ("close", Text::HintClose),
    ("open", Text::TitleOpen),
    ("lecture", Text::PageLecture),
    ("table", Text::PageTable),
    ("paste", Text::PagePaste),
    ("pasted", Text::PagePasted),
    ("notices", Text::PageNotices),
    ("notCopied", Text::PageNotCopied),
    ("oneFile", Text::PageOneFile),
    ("tooLarge", Text::PageTooLarge),
    ("unreadable", Text::PageUnreadable),
];

#[derive(Serialize)]
pub struct Controls {
    language: &'static str,
    words: BTreeMap<&'static str, &'static str>,
    /// The most used first, since a small bar shows only some.
    bar: Vec<Entry>,
    menu: Vec<Entry>,
    /// Where the lecture stands, while one is given.
    place: Option<String>,
}

/// Keys that belong together, and what they do.
#[derive(Serialize)]
struct Entry {
    text: &'static str,
    buttons: Vec<Button>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Button {
    key: KeyEvent,
    label: String,
    has_effect: bool,
}

impl Controls {
    pub fn of(app: &App) -> Self {
        let language = app.display.language;
        let help = Help::new(&app.scopes(), |action| app.offers(action));
        let menu = help
            .entries
            .iter()
            .map(|entry| Entry::of(entry.text, &entry.keys, app));
        Self {
            language: language.tag(),
            words: WORDS.map(|(name, text)| (name, language.text(text))).into(),
            bar: bar(app),
            menu: menu.collect(),
            place: app
                .slide
                .map(|slide| view::footer::place_in_lecture(slide, language)),
        }
    }
}

fn bar(app: &App) -> Vec<Entry> {
    let mut groups = keys::groups(&app.scopes()[..1]);
    groups.sort_by_key(|group| group.hint.map(|hint| hint.rank));
    // The menu has all that the help has.
    let is_wanted = |action| app.offers(action) && action != Action::Open(Topic::Help);
    let mut entries = Vec::new();
    for group in groups {
        let Some(hint) = group.hint else { continue };
        let shown = group.bindings[..hint.shown].iter();
        let wanted = shown.filter(|(action, _)| is_wanted(*action));
        let text = match hint.label {
            // On a button, "more" would promise more buttons.
            Text::HintMore => Text::PageHintScreen,
            usual => view::footer::hint_word(usual, app).0,
        };
        entries.push(Entry::of(
            text,
            &Vec::from_iter(wanted.map(|(_, keys)| keys[0])),
            app,
        ));
    }
    entries
}

impl Entry {
    fn of(text: Text, keys: &[KeyEvent], app: &App) -> Self {
        let language = app.display.language;
        let button = |&key: &KeyEvent| Button {
            key,
            label: keys::label(key, language),
            has_effect: keys::first_action(&app.scopes(), key)
                .is_some_and(|action| app.has_effect(action)),
        };
        Self {
            text: language.text(text),
            buttons: keys.iter().map(button).collect(),
        }
    }
}
