//! What the user does, in the same terms on every system.

use ratatui::layout::Position;

use crate::i18n::{Language, Text};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Key {
    Char(char),
    Ctrl(char),
    Left,
    Right,
    Up,
    Down,
    PageUp,
    PageDown,
    Home,
    End,
    Enter,
    Tab,
    BackTab,
    Backspace,
    Esc,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Direction {
    Back,
    On,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Input {
    Key(Key),
    #[cfg_attr(
        windows,
        allow(dead_code, reason = "its console sends a paste as keys")
    )]
    Paste(String),
    Click(Position),
    Wheel(Direction),
}

impl Direction {
    /// The neighbour of `index` among `count`, going round at the ends.
    pub fn turn(self, index: usize, count: usize) -> usize {
        match self {
            Self::Back => (index + count - 1) % count,
            Self::On => (index + 1) % count,
        }
    }

    pub fn beside<T: Copy + PartialEq>(self, item: T, all: &[T]) -> T {
        all[self.turn(
            all.iter().position(|&other| other == item).unwrap_or(0),
            all.len(),
        )]
    }
}

/// The ASCII key that a Chinese input method turned into this character.
pub fn half_width(c: char) -> char {
    match c {
        '！'..='～' => char::from_u32(u32::from(c) - 0xfee0).unwrap_or(c),
        '\u{3000}' => ' ',
        '【' | '「' | '〔' => '[',
        '】' | '」' | '〕' => ']',
        '—' | '−' => '-',
        _ => c,
    }
}

impl Key {
    pub fn half_width(self) -> Self {
        match self {
            Self::Char(c) => Self::Char(half_width(c)),
            other => other,
        }
    }

    /// What is printed on the key.
    pub fn label(self, language: Language) -> String {
        match self {
            Self::Char(' ') => language.text(Text::KeySpace).to_owned(),
            Self::Char(c) => c.to_string(),
            Self::Ctrl(c) => format!("Ctrl-{}", c.to_ascii_uppercase()),
            Self::Left => "←".to_owned(),
            Self::Right => "→".to_owned(),
            Self::Up => "↑".to_owned(),
            Self::Down => "↓".to_owned(),
            Self::PageUp => "PgUp".to_owned(),
            Self::PageDown => "PgDn".to_owned(),
            Self::BackTab => "Shift-Tab".to_owned(),
            Self::Home | Self::End | Self::Enter | Self::Tab | Self::Backspace | Self::Esc => {
                format!("{self:?}")
            }
        }
    }
}
