//! The one table of keys. It feeds dispatch, the footer and the help.

use strum::VariantArray;
use terminput::KeyCode::{
    self, Backspace, Char, Delete, Down, End, Enter, Esc, Home, Left, PageDown, PageUp, Right, Up,
};
use terminput::{KeyEvent, KeyEventKind, KeyModifiers};
use tui_input::InputRequest;

use self::Scope::{
    Boards, Fairness, FileFairness, Form, Help, Lecture, Memory, Picker, Race, Table,
};
use super::IS_PAGE;
use super::action::Action::{self, Control, Edit, Landlord, Open, Row};
use super::action::Control::{Jump, Phase, PlayOrPause, Step};
use super::action::Direction::{Back, Forward};
use super::action::Edit::{Move, MoveToEnd};
use super::action::Topic;
use crate::i18n::Language;
use crate::text::Text::{self, HelpBasics, HelpChanging, HelpKeeping, HelpProgram, HelpWatching};
use crate::text::half_width;

/// Where a key counts: on a screen, or in a dialog.
#[derive(Debug, Clone, Copy, PartialEq, Eq, VariantArray)]
pub enum Scope {
    Table,
    Race,
    Fairness,
    Memory,
    Boards,
    /// The other tab of a file.
    FileFairness,
    /// On top of a screen, whose other keys still count.
    Lecture,
    Help,
    Picker,
    Form,
}

/// The titles of the help's parts, in their order.
pub const SECTIONS: &[Text] = &[
    HelpBasics,
    HelpWatching,
    HelpKeeping,
    HelpChanging,
    HelpProgram,
];

/// The rank of the hints that fit the narrowest window.
const ALWAYS: u8 = 0;
/// The footer closes up before it does without the help.
pub const HELP_RANK: u8 = 1;

/// An action with its keys, the usual one first.
pub type Binding = (Action, &'static [KeyEvent]);

/// Keys that belong together, and take one line of the help.
pub struct KeyGroup {
    pub scopes: &'static [Scope],
    pub bindings: &'static [Binding],
    /// One of the `SECTIONS`, and its words there.
    pub help: Option<(Text, Text)>,
    pub hint: Option<Hint>,
}

/// A group's place in the footer.
#[derive(Clone, Copy)]
pub struct Hint {
    pub label: Text,
    /// A narrow footer takes the hints with the lowest numbers first.
    pub rank: u8,
    /// How many of the group's bindings it shows.
    pub shown: usize,
}

const fn group(scopes: &'static [Scope], bindings: &'static [Binding]) -> KeyGroup {
    KeyGroup {
        scopes,
        bindings,
        help: None,
        hint: None,
    }
}

impl KeyGroup {
    const fn help(mut self, section: Text, text: Text) -> Self {
        self.help = Some((section, text));
        self
    }

    const fn hint(self, label: Text, rank: u8) -> Self {
        self.hint_for(1, label, rank)
    }

    const fn hint_for(mut self, shown: usize, label: Text, rank: u8) -> Self {
        self.hint = Some(Hint { label, rank, shown });
        self
    }
}

const fn key(code: KeyCode) -> KeyEvent {
    KeyEvent::new(code)
}

const fn letter(letter: char) -> KeyEvent {
    key(Char(letter))
}

const fn ctrl(letter: char) -> KeyEvent {
    KeyEvent::new(Char(letter)).modifiers(KeyModifiers::CTRL)
}

const fn in_text(request: InputRequest) -> Action {
    Edit(super::action::Edit::Text(request))
}

pub const SHIFT_TAB: KeyEvent = key(KeyCode::Tab).modifiers(KeyModifiers::SHIFT);

const TABS: &[Scope] = &[Table, Race, Fairness, Memory];
const PLAYING_TABS: &[Scope] = &[Table, Race, Fairness, Memory, FileFairness];
const ALL_TABS: &[Scope] = &[Table, Race, Fairness, Memory, Boards, FileFairness];
const DEALING_TABS: &[Scope] = &[Table, Race, Fairness];
const DIALOGS: &[Scope] = &[Help, Picker, Form];
const ALL_BUT_FORMS: &[Scope] = &[
    Table,
    Race,
    Fairness,
    Memory,
    Boards,
    FileFairness,
    Lecture,
    Picker,
];
const ALL_BUT_DIALOGS: &[Scope] = &[Table, Race, Fairness, Memory, Boards, FileFairness, Lecture];
const EVERYWHERE: &[Scope] = Scope::VARIANTS;

#[rustfmt::skip]
const STEPS: &[Binding] = &[
    (Control(Step(Back)), &[key(Left), letter('p'), key(PageUp)]),
    (Control(Step(Forward)), &[key(Right), letter('n'), key(PageDown)]),
];
const JUMPS: &[Binding] = &[
    (Control(Jump(Forward)), &[key(Enter), key(End)]),
    (Control(Jump(Back)), &[key(Home)]),
];
const DEALS: &[Binding] = &[
    (Action::Deal(Forward), &[letter('r')]),
    (Action::Deal(Back), &[letter('R')]),
];
const METHOD: &[Binding] = &[(Open(Topic::Method), &[letter('m')])];
const HELP_COPY: Text = if IS_PAGE {
    Text::HelpCopyLink
} else {
    Text::HelpCopy
};

#[rustfmt::skip]
const GROUPS: &[KeyGroup] = &[
    group(&[Lecture], &[(Action::Slide(Forward), &[letter(' '), key(Right), key(PageDown)])])
        .help(HelpBasics, Text::HelpNextSlide).hint(Text::HintNext, ALWAYS),
    group(&[Lecture], &[(Action::Slide(Back), &[key(Left), key(PageUp)])])
        .help(HelpBasics, Text::HelpSlideBefore).hint(Text::HintBack, ALWAYS),
    group(&[Lecture], &[
        (Action::Chapter(Back), &[letter('P')]),
        (Action::Chapter(Forward), &[letter('N')]),
    ]).help(HelpBasics, Text::HelpChapter).hint_for(2, Text::HintChapter, 3),

    group(PLAYING_TABS, &[(Control(PlayOrPause), &[letter(' ')])])
        .help(HelpBasics, Text::HelpPlay).hint(Text::HintDeal, ALWAYS),
    group(PLAYING_TABS, STEPS).help(HelpBasics, Text::HelpStep).hint_for(2, Text::HintStep, ALWAYS),
    group(&[Boards], STEPS).help(HelpBasics, Text::HelpBrowse).hint_for(2, Text::HintBrowse, ALWAYS),
    group(PLAYING_TABS, JUMPS).help(HelpWatching, Text::HelpJump).hint(Text::HintFinish, 5),
    group(&[Boards], JUMPS).help(HelpWatching, Text::HelpEnds),
    group(&[Table, Memory], &[
        (Control(Phase(Back)), &[letter('[')]),
        (Control(Phase(Forward)), &[letter(']')]),
    ]).help(HelpWatching, Text::HelpPhase).hint_for(2, Text::HintPhase, 10),
    group(&[Table, Memory], &[(Action::ToggleStepSize, &[letter('b')])])
        .help(HelpWatching, Text::HelpStepSize),
    group(DEALING_TABS, DEALS).help(HelpBasics, Text::HelpReshuffle).hint(Text::HintReshuffle, ALWAYS),
    group(&[Memory], DEALS).help(HelpBasics, Text::HelpReshuffle),
    group(&[Table, Boards], &[(Action::ToggleSort, &[letter('s')])])
        .help(HelpBasics, Text::HelpSort).hint(Text::HintSort, ALWAYS),
    group(&[Table], &[(Action::AnotherCard, &[letter('k')])])
        .help(HelpBasics, Text::HelpAnotherCard).hint(Text::HintAnotherCard, 2),
    group(&[Memory], &[(Open(Topic::Allocate), &[letter('a')])])
        .help(HelpChanging, Text::HelpAllocate).hint(Text::HintAllocate, 3),
    group(&[Memory], &[(Open(Topic::Free), &[letter('f')])])
        .help(HelpChanging, Text::HelpFree).hint(Text::HintFree, 3),
    group(&[Memory], &[(Open(Topic::Address), &[letter('v')])])
        .help(HelpChanging, Text::HelpAddress).hint(Text::HintAddress, 4),
    group(&[Memory], &[(Action::Workload, &[letter('w')])])
        .help(HelpChanging, Text::HelpWorkload).hint(Text::HintWorkload, 4),
    group(&[Memory], &[(Action::Example, &[letter('x')])])
        .help(HelpChanging, Text::HelpExample).hint(Text::HintExample, 8),
    group(&[Table], &[(Action::NextDeckSize, &[letter('d')])])
        .help(HelpChanging, Text::HelpTableDeckSize),
    group(&[Fairness], &[(Action::NextDeckSize, &[letter('d')])])
        .help(HelpChanging, Text::HelpDeckSize).hint(Text::HintDeckSize, 4),
    group(TABS, &[
        (Action::Speed(Back), &[letter('-'), letter('_')]),
        (Action::Speed(Forward), &[letter('+'), letter('=')]),
    ]).help(HelpWatching, Text::HelpSpeed).hint_for(2, Text::HintSpeed, 8),
    group(&[Table, Boards], &[(Open(Topic::Save), &[letter('w')])])
        .help(HelpKeeping, Text::HelpSave).hint(Text::HintSave, 6),
    group(&[Table], &[(Action::Copy, &[letter('y')])])
        .help(HelpKeeping, HELP_COPY).hint(Text::HintCopy, 9),
    group(&[Table, Boards], &[(Action::ToggleSeats, &[letter('v')])])
        .help(HelpKeeping, Text::HelpSeats).hint(Text::HintHideSeats, 7),
    group(&[Table, Race, Fairness, Boards, FileFairness], &[(Open(Topic::Game), &[letter('g')])])
        .help(HelpChanging, Text::HelpGame).hint(Text::HintGame, 7),
    group(&[Table, Race], METHOD).help(HelpChanging, Text::HelpMethod).hint(Text::HintMethod, 9),
    group(&[Fairness], METHOD).help(HelpChanging, Text::HelpMethod).hint(Text::HintMethod, 3),
    group(&[Fairness], &[(Open(Topic::Riffles), &[letter('h')])])
        .help(HelpChanging, Text::HelpRiffles).hint(Text::HintRiffles, 4),
    group(&[Table], &[(Open(Topic::Question), &[letter('o')])])
        .help(HelpWatching, Text::HelpOdds).hint(Text::HintOdds, 6),
    group(&[Table], &[(Action::Follow(Back), &[key(Up)]), (Action::Follow(Forward), &[key(Down)])])
        .help(HelpWatching, Text::HelpFollow).hint_for(2, Text::HintFollow, 4),
    group(&[Table], &[(Open(Topic::Condition), &[letter('/')])])
        .help(HelpChanging, Text::HelpCondition),
    group(TABS, &[(Open(Topic::Seed), &[letter('e')])])
        .help(HelpChanging, Text::HelpSeed).hint(Text::HintSeed, 10),
    group(&[Table], &[(Action::ToggleCode, &[letter('c')])])
        .help(HelpWatching, Text::HelpCode).hint(Text::HintCode, 11),
    group(&[Table], &[
        (Open(Topic::Index), &[letter('i')]),
        (Action::ForgetChoices, &[letter('u')]),
    ]).help(HelpWatching, Text::HelpChoose).hint(Text::HintChoose, 12),
    group(&[Table], &[
        (Landlord(1), &[letter('1')]), (Landlord(2), &[letter('2')]), (Landlord(3), &[letter('3')]),
        (Landlord(4), &[letter('4')]), (Landlord(5), &[letter('5')]), (Landlord(6), &[letter('6')]),
        (Landlord(7), &[letter('7')]), (Landlord(8), &[letter('8')]), (Landlord(9), &[letter('9')]),
    ]).help(HelpKeeping, Text::HelpLandlord).hint_for(9, Text::HintLandlord, 14),

    group(DIALOGS, &[(Edit(Move(Back)), &[key(Up)]), (Edit(Move(Forward)), &[key(Down)])])
        .hint_for(2, Text::HintMove, ALWAYS),
    group(&[Picker, Form], &[(Action::Confirm, &[key(Enter)])]).hint(Text::HintConfirm, ALWAYS),
    group(DIALOGS, &[(Action::Close, &[key(Esc)])]).hint(Text::HintClose, ALWAYS),
    group(&[Help], &[(Action::Close, &[key(Enter), letter('?')])]),
    group(&[Picker, Form], &[
        (Edit(Move(Back)), &[SHIFT_TAB]),
        (Edit(Move(Forward)), &[key(KeyCode::Tab)]),
    ]),
    group(&[Picker], &[
        (Edit(Move(Back)), &[key(Left), key(PageUp), letter('k'), letter('p')]),
        (Edit(Move(Forward)), &[key(Right), key(PageDown), letter('j'), letter('n')]),
        (Edit(MoveToEnd(Back)), &[key(Home)]),
        (Edit(MoveToEnd(Forward)), &[key(End)]),
        (Action::Confirm, &[letter(' ')]),
        (Row(0), &[letter('1')]), (Row(1), &[letter('2')]), (Row(2), &[letter('3')]),
        (Row(3), &[letter('4')]), (Row(4), &[letter('5')]), (Row(5), &[letter('6')]),
        (Row(6), &[letter('7')]), (Row(7), &[letter('8')]), (Row(8), &[letter('9')]),
        (Row(9), &[letter('0')]),
    ]),
    group(&[Form], &[
        (in_text(InputRequest::GoToPrevChar), &[key(Left), ctrl('b')]),
        (in_text(InputRequest::GoToNextChar), &[key(Right), ctrl('f')]),
        (in_text(InputRequest::GoToStart), &[key(Home), ctrl('a')]),
        (in_text(InputRequest::GoToEnd), &[key(End), ctrl('e')]),
        (in_text(InputRequest::DeletePrevChar), &[key(Backspace)]),
        (in_text(InputRequest::DeleteNextChar), &[key(Delete), ctrl('d')]),
        (in_text(InputRequest::DeletePrevWord), &[ctrl('w')]),
        (in_text(InputRequest::DeleteTillEnd), &[ctrl('k')]),
        (in_text(InputRequest::DeleteLine), &[ctrl('u')]),
    ]),

    group(ALL_BUT_FORMS, &[(Action::NextLanguage, &[letter('l')])])
        .help(HelpProgram, Text::HelpLanguage).hint(Text::HintLanguage, 13),
    group(ALL_BUT_FORMS, &[(Action::NextTheme, &[letter('t')])]).help(HelpProgram, Text::HelpTheme),
    group(ALL_TABS, &[(Action::NextTab(Forward), &[key(KeyCode::Tab)])])
        .help(HelpProgram, Text::HelpTab).hint(Text::HintMore, ALWAYS),
    group(ALL_TABS, &[(Action::NextTab(Back), &[SHIFT_TAB])]),
    group(ALL_BUT_DIALOGS, &[(Open(Topic::Help), &[letter('?')]), (Action::Close, &[key(Esc)])])
        .help(HelpProgram, Text::HelpHelp).hint(Text::HintHelp, HELP_RANK),
    group(ALL_BUT_FORMS, &[(Action::Quit, &[letter('q'), ctrl('c')])])
        .help(HelpBasics, Text::HelpQuit).hint(Text::HintQuit, 2),
    // The keys that the terminal itself would act on, were it not in raw mode.
    group(EVERYWHERE, &[
        (Action::Quit, &[ctrl('c')]),
        (Action::Suspend, &[ctrl('z')]),
        (Action::Redraw, &[ctrl('l')]),
    ]),
];

/// Those of any of these scopes.
pub fn groups(scopes: &[Scope]) -> Vec<&'static KeyGroup> {
    let is_wanted = |group: &&KeyGroup| scopes.iter().any(|scope| group.scopes.contains(scope));
    GROUPS.iter().filter(is_wanted).collect()
}

/// What the key does in the first of these scopes that knows it.
pub fn first_action(scopes: &[Scope], event: KeyEvent) -> Option<Action> {
    scopes.iter().find_map(|&scope| action(scope, event))
}

/// The first of its keys that no earlier scope takes for something else.
pub fn usual_key(scopes: &[Scope], &(action, keys): &Binding) -> Option<KeyEvent> {
    let leads_there = |key: &KeyEvent| first_action(scopes, *key) == Some(action);
    keys.iter().copied().find(leads_there)
}

fn action(scope: Scope, event: KeyEvent) -> Option<Action> {
    // AltGr, which many keyboards need for [ and ], arrives on Windows as Ctrl with Alt.
    let is_ctrl = event.modifiers & (KeyModifiers::CTRL | KeyModifiers::ALT) == KeyModifiers::CTRL;
    let pressed = match event.code {
        _ if event.kind == KeyEventKind::Release => return None,
        // A key typed before raw mode began arrives with its CR turned into LF.
        Char('j') if is_ctrl => key(Enter),
        Char('h') if is_ctrl => key(Backspace),
        // Caps Lock makes it a capital on Windows.
        Char(c) if is_ctrl => ctrl(c.to_ascii_lowercase()),
        Char(c) if scope == Form => return Some(in_text(InputRequest::InsertChar(c))),
        Char(c) => letter(plain_key(c)),
        KeyCode::Tab if event.modifiers.contains(KeyModifiers::SHIFT) => SHIFT_TAB,
        code => key(code),
    };
    let groups = groups(&[scope]);
    let mut bindings = groups.iter().flat_map(|group| group.bindings);
    let found = bindings.find(|(_, keys)| keys.contains(&pressed));
    found.map(|&(action, _)| action)
}

/// The ASCII key that a Chinese input method turned into this character.
pub fn plain_key(c: char) -> char {
    match c {
        '\u{3000}' => ' ',
        '【' | '「' | '〔' => '[',
        '】' | '」' | '〕' => ']',
        '—' | '−' => '-',
        '、' => '/',
        _ => half_width(c),
    }
}

/// What is printed on the key.
pub fn label(key: KeyEvent, language: Language) -> String {
    match key.code {
        Char(' ') => language.text(Text::KeySpace).to_owned(),
        Char(c) if key.modifiers.is_empty() => c.to_string(),
        Char(c) => format!("Ctrl-{}", c.to_ascii_uppercase()),
        Left => "←".to_owned(),
        Right => "→".to_owned(),
        Up => "↑".to_owned(),
        Down => "↓".to_owned(),
        named => format!("{named:?}"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const SCREENS: &[Scope] = &[Table, Race, Fairness, Memory, Boards];

    #[test]
    fn a_key_means_one_thing_on_every_screen_but_for_memorys_two() {
        let is_memorys_own = |key: &&KeyEvent| [letter('v'), letter('w')].contains(key);
        for &(meant, keys) in groups(SCREENS).iter().flat_map(|group| group.bindings) {
            for &screen in SCREENS {
                let is_about_memory = screen == Memory || action(Memory, keys[0]) == Some(meant);
                let shared = keys
                    .iter()
                    .filter(|key| !(is_about_memory && is_memorys_own(key)));
                let mut found = shared.filter_map(|&key| action(screen, key));
                assert!(found.all(|found| found == meant), "{keys:?} on {screen:?}");
            }
        }
    }

    #[test]
    fn full_width_keys_act_as_their_twins() {
        for (wide, narrow) in "ｑ？１【】\u{3000}".chars().zip("q?1[] ".chars()) {
            assert!(action(Table, letter(narrow)).is_some());
            assert_eq!(action(Table, letter(wide)), action(Table, letter(narrow)));
        }
    }

    #[test]
    fn keys_work_as_windows_sends_them() {
        let alt_gr = KeyEvent::new(Char(']')).modifiers(KeyModifiers::CTRL | KeyModifiers::ALT);
        assert_eq!(action(Table, alt_gr), Some(Control(Phase(Forward))));
        assert_eq!(action(Form, ctrl('C')), Some(Action::Quit));
        let mut release = letter('q');
        release.kind = KeyEventKind::Release;
        assert_eq!(action(Table, release), None);
    }
}
