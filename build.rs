//! Turns assets/locales/ into the `Text` enum, and fails the build if a language falls short.

use std::collections::BTreeSet;
use std::error::Error;
use std::fmt::Write;
use std::path::Path;
use std::{env, fs};

use toml::Table;

/// In the order of `Language`.
const LANGUAGES: [&str; 3] = ["en", "zh-Hans", "zh-Hant"];

/// assets/lecture.toml names the texts whose keys begin with this.
const LECTURE_PREFIX: &str = "lecture-";

type Row = (String, Vec<String>);

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=assets/locales");
    let mut texts = Vec::new();
    let mut names = Vec::new();
    for language in LANGUAGES {
        let mut table: Table =
            fs::read_to_string(format!("assets/locales/{language}.toml"))?.parse()?;
        names.push(
            table
                .remove("names")
                .ok_or(format!("{language} lacks [names]"))?
                .try_into()?,
        );
        texts.push(table);
    }
    let texts = rows(&texts)?;
    let names = rows(&names)?;

    let mut code =
        String::from("#[derive(Debug, Clone, Copy, PartialEq, Eq, serde::Deserialize)]\n");
    code.push_str("pub enum Text {\n");
    for (key, _) in &texts {
        // Other texts cannot be named by data, so that the compiler still finds the unused ones.
        if key.starts_with(LECTURE_PREFIX) {
            writeln!(code, "    #[serde(rename = {key:?})]")?;
        } else {
            writeln!(code, "    #[serde(skip)]")?;
        }
        let words = key
            .split('-')
            .map(|word| word[..1].to_uppercase() + &word[1..]);
        writeln!(code, "    {},", words.collect::<String>())?;
    }
    let texts: Vec<_> = texts
        .into_iter()
        .map(|(_, translations)| translations)
        .collect();
    let languages = LANGUAGES.len();
    writeln!(
        code,
        "}}\nconst TEXTS: &[[&str; {languages}]] = &{texts:?};"
    )?;
    writeln!(
        code,
        "const NAMES: &[(&str, [&str; {languages}])] = &{names:?};"
    )?;
    Ok(fs::write(
        Path::new(&env::var("OUT_DIR")?).join("texts.rs"),
        code,
    )?)
}

/// Every key that any language has, with its text in each.
fn rows(tables: &[Table]) -> Result<Vec<Row>, String> {
    let keys: BTreeSet<&String> = tables.iter().flat_map(Table::keys).collect();
    let row = |key: &String| {
        let mut translations: Vec<String> = Vec::new();
        for (table, language) in tables.iter().zip(LANGUAGES) {
            let text = table.get(key).and_then(|text| text.as_str());
            let text = text.ok_or(format!("assets/locales/{language}.toml lacks '{key}'"))?;
            if translations
                .first()
                .is_some_and(|first| slots(first) != slots(text))
            {
                return Err(format!("'{key}' has other placeholders in {language}"));
            }
            translations.push(text.to_owned());
        }
        Ok((key.clone(), translations))
    };
    keys.into_iter().map(row).collect()
}

fn slots(text: &str) -> BTreeSet<&str> {
    text.split('{')
        .skip(1)
        .filter_map(|rest| rest.split(['}', '|']).next())
        .collect()
}
