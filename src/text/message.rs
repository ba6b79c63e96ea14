//! What an error says, as data: a sentence with gaps, and the values that fill them.

use std::{fmt, io};

/// Displays in English. `i18n` finds its translations by the English sentence.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub(crate) struct Message {
    english: &'static str,
    values: Vec<(&'static str, Value)>,
}

#[derive(Debug, Clone, PartialEq, Eq)]
enum Value {
    /// A user's text or a number, which no language changes.
    Plain(String),
    Clause(Message),
}

/// `message!("{game} has {count} cards", game = game.name(), count)`
macro_rules! message {
    (@value $name:ident) => { $name };
    (@value $name:ident $value:expr) => { $value };
    ($english:literal $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $crate::text::Message::new($english)
            $(.with(stringify!($name), &$crate::text::message!(@value $name $($value)?)))*
    };
}
pub(crate) use message;

impl Message {
    pub fn new(english: &'static str) -> Self {
        Self {
            english,
            values: Vec::new(),
        }
    }

    /// Text that no language changes.
    pub fn plain(text: &dyn fmt::Display) -> Self {
        Self::new("{text}").with("text", text)
    }

    /// Our own words for the commonest of the system's errors, which it only has in English.
    pub fn of_io(error: &io::Error) -> Self {
        if let Some(own) = error
            .get_ref()
            .and_then(|inner| inner.downcast_ref::<Self>())
        {
            return own.clone();
        }
        match error.kind() {
            io::ErrorKind::NotFound => message!("No such file or directory"),
            io::ErrorKind::PermissionDenied => message!("Permission denied"),
            io::ErrorKind::IsADirectory => message!("Is a directory"),
            io::ErrorKind::StorageFull => message!("No space left on device"),
            _ => Self::plain(error),
        }
    }

    pub fn with(mut self, name: &'static str, value: &dyn fmt::Display) -> Self {
        self.values.push((name, Value::Plain(value.to_string())));
        self
    }

    /// Fills a gap with words that are translated too.
    pub fn with_clause(mut self, name: &'static str, clause: Message) -> Self {
        self.values.push((name, Value::Clause(clause)));
        self
    }

    /// In one pass, so that braces in a user's text are never taken for a gap.
    pub fn in_words(&self, translate: &dyn Fn(&'static str) -> &'static str) -> String {
        let mut pieces = translate(self.english).split('{');
        let mut words = pieces.next().unwrap_or_default().to_owned();
        for piece in pieces {
            let (gap, rest) = piece.split_once('}').unwrap_or_default();
            match self.values.iter().find(|(name, _)| *name == gap) {
                Some((_, Value::Plain(text))) => words += text,
                Some((_, Value::Clause(clause))) => words += &clause.in_words(translate),
                None => {
                    words.push('{');
                    words += piece;
                    continue;
                }
            }
            words += rest;
        }
        words
    }
}

impl fmt::Display for Message {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.in_words(&|english| english))
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_users_braces_are_no_gap() {
        let count = 2;
        let said = message!("{name} has {count} {other}", name = "{count}", count);
        assert_eq!(said.to_string(), "{count} has 2 {other}");
    }
}
