//! Filling in a text's placeholders.

use std::fmt::Display;

/// `say!(language, Board, board = 7)` is that text, filled in.
macro_rules! say {
    ($language:expr, $text:ident $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::i18n::fill(
            $language.text($crate::i18n::Text::$text),
            &[$((stringify!($name), &$value as &dyn std::fmt::Display)),*],
        )
    };
}
pub(crate) use say;

pub enum TemplatePart<'a> {
    Literal(&'a str),
    /// What stands between a pair of braces.
    Slot(&'a str),
}

pub fn pieces(template: &str) -> impl Iterator<Item = TemplatePart<'_>> {
    let piece = |(index, text)| {
        if index % 2 == 0 {
            TemplatePart::Literal(text)
        } else {
            TemplatePart::Slot(text)
        }
    };
    template.split(['{', '}']).enumerate().map(piece)
}

pub fn fill(template: &str, values: &[(&str, &dyn Display)]) -> String {
    let mut text = String::new();
    for piece in pieces(template) {
        let slot = match piece {
            TemplatePart::Literal(literal) => {
                text.push_str(literal);
                continue;
            }
            TemplatePart::Slot(slot) => slot,
        };
        let (name, forms) = slot.split_once('|').unwrap_or((slot, ""));
        let value = values.iter().find(|(known, _)| *known == name);
        debug_assert!(value.is_some(), "no value for {name} in {template}");
        let value = value
            .map(|(_, value)| value.to_string())
            .unwrap_or_default();
        text.push_str(match forms.split_once('|') {
            Some((one, _)) if value == "1" => one,
            Some((_, many)) => many,
            None => &value,
        });
    }
    text
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn fills_values_once_and_picks_plurals() {
        let template = "{n} {n|deal|deals} of {seed}";
        assert_eq!(
            fill(template, &[("n", &1), ("seed", &"{n}")]),
            "1 deal of {n}"
        );
        assert_eq!(fill(template, &[("n", &2), ("seed", &7)]), "2 deals of 7");
    }
}
