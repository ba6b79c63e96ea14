//! What is to be said, as data: a text of the catalogue, and the values that fill its slots.

use std::fmt::Display;
use std::io;

use super::template::fill;

include!(concat!(env!("OUT_DIR"), "/texts.rs"));

/// It is put into words only once the reader's language is known.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Message {
    text: Text,
    values: Vec<(&'static str, Value)>,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Value {
    /// A user's text or a number, which no language changes.
    Plain(String),
    Message(Message),
}

/// Whatever can fill a slot.
pub trait ToValue {
    fn to_value(&self) -> Value;
}

impl<T: Display + ?Sized> ToValue for T {
    fn to_value(&self) -> Value {
        Value::Plain(self.to_string())
    }
}

impl ToValue for Message {
    fn to_value(&self) -> Value {
        Value::Message(self.clone())
    }
}

impl ToValue for Text {
    fn to_value(&self) -> Value {
        Value::Message(Message::new(*self, Vec::new()))
    }
}

/// `message!(GameWithCards, game = game.name(), cards)`. It compiles only if the values' names
/// are just the text's slots.
macro_rules! message {
    (@value $name:ident) => { $name };
    (@value $name:ident $value:expr) => { $value };
    ($text:ident $(, $name:ident $(= $value:expr)?)*) => {{
        #[allow(unused_imports, reason = "a text may have no slots")]
        use $crate::text::ToValue;
        let _ = $crate::text::slots::$text { $($name: ()),* };
        let values = vec![
            $((stringify!($name), $crate::text::message!(@value $name $($value)?).to_value())),*
        ];
        $crate::text::Message::new($crate::text::Text::$text, values)
    }};
}
pub(crate) use message;

/// An error that can be told in any language.
pub trait Explain {
    fn message(&self) -> Message;
}

impl<Error: Explain> From<Error> for Message {
    fn from(error: Error) -> Self {
        error.message()
    }
}

impl Message {
    /// For `message!`, which checks the slots.
    pub fn new(text: Text, values: Vec<(&'static str, Value)>) -> Self {
        Self { text, values }
    }

    /// Our own words for the commonest of the system's errors, which it has only in English.
    pub fn of_io(error: &io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::NotFound => message!(IoNotFound),
            io::ErrorKind::PermissionDenied => message!(IoPermissionDenied),
            io::ErrorKind::IsADirectory => message!(IoIsDirectory),
            io::ErrorKind::StorageFull => message!(IoStorageFull),
            _ => message!(Verbatim, text = error),
        }
    }

    /// This is how the library's errors display.
    pub fn in_english(&self) -> String {
        self.in_words(&|text| ENGLISH[text as usize])
    }

    pub fn in_words(&self, catalogue: &dyn Fn(Text) -> &'static str) -> String {
        fill(catalogue(self.text), |slot| {
            match self.values.iter().find(|(name, _)| *name == slot) {
                Some((_, Value::Plain(text))) => text.clone(),
                Some((_, Value::Message(message))) => message.in_words(catalogue),
                None => String::new(),
            }
        })
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_message_may_hold_another_and_a_users_braces_are_no_slot() {
        let error = message!(EmptySeed);
        assert_eq!(
            message!(ErrorIn, name = "{error}", error).in_english(),
            "{error}: the seed is empty: give any text, such as 7"
        );
    }
}
