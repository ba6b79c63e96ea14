//! The one table of keys. It feeds dispatch, the footer and the help.

use super::action::Screen::{Boards, Fairness, Memory, Race, Table};
use super::action::Transport::{Jump, Phase, PlayOrPause, Step};
use super::action::{Action, Screen, Topic};
use super::input::Direction::{Back, On};
use super::input::Key::{self, Char, Ctrl};
use crate::i18n::Text;

/// Keys that belong together, and take one line of the help.
pub struct Group {
    /// Each action with its keys, the usual one first.
    pub bindings: &'static [(Action, &'static [Key])],
    pub help: Text,
    pub footer: Option<Hint>,
    screens: &'static [Screen],
}

#[derive(Clone, Copy)]
pub struct Hint {
    pub label: Text,
    /// A narrow footer drops the hints with the highest numbers first.
    pub rank: u8,
    /// How many of the group's bindings it shows.
    pub shown: usize,
}

const fn group(
    screens: &'static [Screen],
    help: Text,
    bindings: &'static [(Action, &'static [Key])],
) -> Group {
    Group {
        bindings,
        help,
        footer: None,
        screens,
    }
}

impl Group {
    const fn hint(self, label: Text, rank: u8) -> Self {
        Self {
            footer: Some(Hint {
                label,
                rank,
                shown: self.bindings.len(),
            }),
            ..self
        }
    }

    const fn first_as_hint(self, label: Text, rank: u8) -> Self {
        Self {
            footer: Some(Hint {
                label,
                rank,
                shown: 1,
            }),
            ..self
        }
    }
}

const EVERYWHERE: &[Screen] = &[Table, Race, Fairness, Memory, Boards];
const TABS: &[Screen] = Screen::TABS;
const STEPS: &[(Action, &[Key])] = &[
    (
        Action::Transport(Step(Back)),
        &[Key::Left, Char('p'), Key::PageUp],
    ),
    (
        Action::Transport(Step(On)),
        &[Key::Right, Char('n'), Key::PageDown],
    ),
];
const JUMPS: &[(Action, &[Key])] = &[
    (Action::Transport(Jump(On)), &[Key::Enter, Key::End]),
    (Action::Transport(Jump(Back)), &[Key::Home]),
];
const DEALS: &[(Action, &[Key])] = &[
    (Action::Deal(On), &[Char('r')]),
    (Action::Deal(Back), &[Char('R')]),
];
const METHOD: &[(Action, &[Key])] = &[(Action::Open(Topic::Method), &[Char('m')])];

#[rustfmt::skip]
const GROUPS: &[Group] = &[
    group(TABS, Text::HelpPlay, &[(Action::Transport(PlayOrPause), &[Char(' ')])]).hint(Text::HintDeal, 0),
    group(TABS, Text::HelpStep, STEPS).hint(Text::HintStep, 1),
    group(&[Boards], Text::HelpBrowse, STEPS).hint(Text::HintBrowse, 0),
    group(&[Table, Memory], Text::HelpPhase, &[
        (Action::Transport(Phase(Back)), &[Char('[')]), (Action::Transport(Phase(On)), &[Char(']')]),
    ]).hint(Text::HintPhase, 8),
    group(TABS, Text::HelpJump, JUMPS).first_as_hint(Text::HintFinish, 4),
    group(&[Boards], Text::HelpEnds, JUMPS),
    group(&[Table, Race, Fairness], Text::HelpReshuffle, DEALS).first_as_hint(Text::HintReshuffle, 3),
    group(&[Memory], Text::HelpReshuffle, DEALS),
    group(&[Table, Boards], Text::HelpSort, &[(Action::ToggleSort, &[Char('s')])]).hint(Text::HintSort, 3),
    group(&[Memory], Text::HelpAllocate, &[(Action::Open(Topic::Allocate), &[Char('a')])]).hint(Text::HintAllocate, 2),
    group(&[Memory], Text::HelpFree, &[(Action::Open(Topic::Free), &[Char('f')])]).hint(Text::HintFree, 2),
    group(&[Memory], Text::HelpAddress, &[(Action::Open(Topic::Address), &[Char('v')])]).hint(Text::HintAddress, 3),
    group(&[Memory], Text::HelpWorkload, &[(Action::Workload, &[Char('w')])]).hint(Text::HintWorkload, 3),
    group(&[Memory], Text::HelpExample, &[(Action::Example, &[Char('x')])]).hint(Text::HintExample, 6),
    group(&[Fairness], Text::HelpDeckSize, &[(Action::NextDeckSize, &[Char('d')])]).hint(Text::HintDeckSize, 2),
    group(TABS, Text::HelpSpeed, &[
        (Action::Speed(Back), &[Char('-'), Char('_')]), (Action::Speed(On), &[Char('+'), Char('=')]),
    ]).hint(Text::HintSpeed, 6),
    group(&[Table, Race, Fairness], Text::HelpGame, &[(Action::Open(Topic::Game), &[Char('g')])]).hint(Text::HintGame, 5),
    group(&[Table, Race], Text::HelpMethod, METHOD).hint(Text::HintMethod, 7),
    group(&[Fairness], Text::HelpMethod, METHOD).hint(Text::HintMethod, 1),
    group(TABS, Text::HelpSeed, &[(Action::Open(Topic::Seed), &[Char('e')])]).hint(Text::HintSeed, 7),
    group(&[Table], Text::HelpCode, &[(Action::ToggleCode, &[Char('c')])]),
    group(&[Table], Text::HelpChoose, &[
        (Action::Open(Topic::Index), &[Char('i')]), (Action::ForgetChoices, &[Char('u')]),
    ]).first_as_hint(Text::HintChoose, 9),
    group(&[Table], Text::HelpLandlord, &[
        (Action::Landlord(1), &[Char('1')]), (Action::Landlord(2), &[Char('2')]), (Action::Landlord(3), &[Char('3')]),
    ]),
    group(EVERYWHERE, Text::HelpLanguage, &[(Action::NextLanguage, &[Char('l')])]).hint(Text::HintLanguage, 10),
    group(EVERYWHERE, Text::HelpTheme, &[(Action::NextTheme, &[Char('t')])]).hint(Text::HintTheme, 11),
    group(TABS, Text::HelpTab, &[(Action::Tab(On), &[Key::Tab]), (Action::Tab(Back), &[Key::BackTab])]),
    group(EVERYWHERE, Text::HelpHelp, &[
        (Action::Open(Topic::Help), &[Char('?')]), (Action::Close, &[Key::Esc]),
    ]).first_as_hint(Text::HintHelp, 0),
    group(EVERYWHERE, Text::HelpQuit, &[(Action::Quit, &[Char('q'), Ctrl('c')])]).hint(Text::HintQuit, 0),
];

pub fn groups(screen: Screen) -> impl Iterator<Item = &'static Group> {
    GROUPS
        .iter()
        .filter(move |group| group.screens.contains(&screen))
}

/// The keys that the terminal itself would act on. They work in every dialog.
pub fn system_action(key: Key) -> Option<Action> {
    match key {
        Ctrl('c') => Some(Action::Quit),
        Ctrl('z') => Some(Action::Suspend),
        Ctrl('l') => Some(Action::Redraw),
        _ => None,
    }
}

pub fn action(screen: Screen, key: Key) -> Option<Action> {
    let mut bindings = groups(screen).flat_map(|group| group.bindings);
    bindings
        .find(|(_, keys)| keys.contains(&key.half_width()))
        .map(|&(action, _)| action)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_key_means_one_thing_on_every_screen() {
        for &(meant, keys) in GROUPS.iter().flat_map(|group| group.bindings) {
            for (&screen, &key) in EVERYWHERE
                .iter()
                .flat_map(|screen| keys.iter().map(move |key| (screen, key)))
            {
                assert!(
                    action(screen, key).is_none_or(|found| found == meant),
                    "{key:?} on {screen:?}"
                );
            }
        }
    }

    #[test]
    fn full_width_keys_act_as_their_twins() {
        for (wide, narrow) in [
            ('ｑ', 'q'),
            ('？', '?'),
            ('１', '1'),
            ('【', '['),
            ('】', ']'),
            ('\u{3000}', ' '),
        ] {
            assert!(action(Table, Char(narrow)).is_some());
            assert_eq!(action(Table, Char(wide)), action(Table, Char(narrow)));
        }
    }
}
