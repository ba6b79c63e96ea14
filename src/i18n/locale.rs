//! What the environment says of the user's language.

use std::env;

use super::Language;

/// An environment variable's value, or nothing if it is not set.
pub fn environment(name: &str) -> String {
    let value = env::var_os(name).unwrap_or_default();
    value.to_string_lossy().into_owned()
}

/// An environment that holds only these `NAME=value` words.
#[cfg(test)]
pub fn fake_environment(variables: &str) -> impl Fn(&str) -> String {
    move |name| {
        let mut pairs = variables.split(' ').filter_map(|pair| pair.split_once('='));
        let found = pairs.find(|&(key, _)| key == name);
        found.map_or("", |(_, value)| value).to_owned()
    }
}

/// The locale in force for a category such as `LC_CTYPE`, or nothing.
pub fn locale_for(category: &str, variable: impl Fn(&str) -> String) -> String {
    let mut values = ["LC_ALL", category, "LANG"].into_iter().map(variable);
    values.find(|value| !value.is_empty()).unwrap_or_default()
}

impl Language {
    pub fn of_system() -> Self {
        // Windows and macOS keep the choice in their own settings.
        let in_settings = || sys_locale::get_locale()?.parse().ok();
        let is_unix = cfg!(all(unix, not(target_os = "macos")));
        match Self::of_locale(environment) {
            Some(language) => language,
            None if is_unix => Self::English,
            None => in_settings().unwrap_or_default(),
        }
    }

    /// As gettext has it: `LANGUAGE` lists choices, and counts only in a locale other than `C`.
    fn of_locale(variable: impl Fn(&str) -> String) -> Option<Self> {
        let locale = locale_for("LC_MESSAGES", &variable);
        match locale.as_str() {
            "" => None,
            "C" | "POSIX" => Some(Self::English),
            _ => {
                let choices = variable("LANGUAGE");
                let mut choices = choices.split(':').chain([locale.as_str()]);
                let language = choices.find_map(|choice| choice.parse().ok());
                Some(language.unwrap_or_default())
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::Language::{English, SimplifiedChinese, TraditionalChinese};
    use super::*;

    #[test]
    fn the_language_is_chosen_as_gettext_chooses_it() {
        for (variables, language) in [
            ("LANG=zh_CN.UTF-8", SimplifiedChinese),
            ("LANG=zh_CN.UTF-8 LC_MESSAGES=de_DE", English),
            ("LANG=en_US LANGUAGE=fr:zh_TW:en", TraditionalChinese),
            ("LANG=zh_CN LANGUAGE=fr", SimplifiedChinese),
            ("LANG=zh_CN LANGUAGE=zh_CN LC_ALL=C", English),
        ] {
            let found = Language::of_locale(fake_environment(variables));
            assert_eq!(found, Some(language), "{variables}");
        }
    }
}
