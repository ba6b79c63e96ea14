//! The texts of the catalogues. `{name}` is a slot, and `{name|one|many}` picks a word by its number.

pub enum TemplatePart<'a> {
    Literal(&'a str),
    /// What stands between a pair of braces.
    Slot(&'a str),
}

pub fn template_parts(template: &str) -> impl Iterator<Item = TemplatePart<'_>> {
    let in_turn = [TemplatePart::Literal, TemplatePart::Slot]
        .into_iter()
        .cycle();
    let texts = template.split(['{', '}']);
    texts.zip(in_turn).map(|(text, part)| part(text))
}

/// In one pass, so that braces in a value are never taken for a slot.
pub fn fill(template: &str, value_of: impl Fn(&str) -> String) -> String {
    let mut text = String::new();
    for part in template_parts(template) {
        match part {
            TemplatePart::Literal(literal) => text += literal,
            TemplatePart::Slot(slot) => match slot.split('|').collect::<Vec<_>>()[..] {
                [name, one, _] if value_of(name) == "1" => text += one,
                [_, _, many] => text += many,
                _ => text += &value_of(slot),
            },
        }
    }
    text
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_number_picks_its_plural() {
        let deals = |count: u8| fill("{n} {n|deal|deals}", |_| count.to_string());
        assert_eq!([0, 1, 2].map(deals), ["0 deals", "1 deal", "2 deals"]);
    }
}
