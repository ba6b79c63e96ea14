//! Errors and help in Chinese, found by their English sentences in assets/locales/messages.toml.

use std::collections::HashMap;
use std::sync::LazyLock;

use super::Language;
use crate::text::Message;

/// Each in Simplified and then Traditional Chinese.
static TRANSLATIONS: LazyLock<HashMap<String, [String; 2]>> = LazyLock::new(|| {
    toml::from_str(include_str!("../../assets/locales/messages.toml")).unwrap_or_default()
});

impl Language {
    /// `None` in English, and for a sentence that has no translation.
    pub fn translation(self, english: &str) -> Option<&'static str> {
        let script = (self as usize).checked_sub(1)?;
        Some(&TRANSLATIONS.get(english)?[script])
    }

    pub(crate) fn message(self, message: &Message) -> String {
        message.in_words(&|english| self.translation(english).unwrap_or(english))
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;
    use std::fs;
    use std::path::Path;

    use super::*;

    /// The sentence of each use of the two macros in a folder's files.
    fn sentences(folder: &Path) -> Vec<String> {
        let mut found = Vec::new();
        for path in fs::read_dir(folder)
            .unwrap()
            .map(|entry| entry.unwrap().path())
        {
            if path.is_dir() {
                found.extend(sentences(&path));
                continue;
            }
            let source = fs::read_to_string(&path).unwrap();
            let code = source
                .split("mod tests {")
                .next()
                .unwrap()
                .lines()
                .filter(|line| !line.trim().starts_with("//"));
            let code = code.collect::<String>().replace("refuse!(", "message!(");
            let literals = code
                .split("message!(")
                .skip(1)
                .filter_map(|rest| rest.trim().strip_prefix('"'));
            found.extend(literals.map(|rest| rest.split('"').next().unwrap().to_owned()));
        }
        found
    }

    fn gaps(sentence: &str) -> BTreeSet<&str> {
        sentence
            .split('{')
            .skip(1)
            .filter_map(|rest| rest.split('}').next())
            .collect()
    }

    #[test]
    fn every_message_has_both_translations_with_the_same_gaps() {
        let sentences = sentences(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"));
        assert!(sentences.len() > 100);
        for english in sentences {
            let translations = TRANSLATIONS
                .get(&english)
                .unwrap_or_else(|| panic!("not translated: {english}"));
            assert!(
                translations
                    .iter()
                    .all(|chinese| gaps(chinese) == gaps(&english)),
                "{english}"
            );
        }
    }
}
