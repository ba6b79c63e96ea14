//! Turns the catalogues in assets/locales/ into code, and fails the build if one falls short.

use std::collections::{BTreeMap, BTreeSet};
use std::error::Error;
use std::fmt::Write;
use std::path::PathBuf;
use std::{env, fs};

use toml::de::DeTable;

/// After English, in the order of `Language`.
const OTHER_LANGUAGES: [&str; 2] = ["zh-Hans", "zh-Hant"];
/// assets/lecture.toml names the texts whose keys begin with this.
const LECTURE_PREFIX: &str = "lecture-";
/// These are found by their English, so no code names them.
const WORD_PREFIX: &str = "word-";

/// Each key with its text.
type Catalogue = BTreeMap<String, String>;

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=assets/locales");
    let english = read("en")?;
    let mut catalogues = vec![english.clone()];
    for language in OTHER_LANGUAGES {
        let catalogue = read(language)?;
        check_against(&english, &catalogue).map_err(|fault| format!("{language}.toml: {fault}"))?;
        catalogues.push(catalogue);
    }
    let folder = PathBuf::from(env::var("OUT_DIR")?);
    fs::write(folder.join("texts.rs"), texts_code(&english)?)?;
    fs::write(folder.join("catalogues.rs"), catalogues_code(&catalogues))?;
    Ok(())
}

fn read(language: &str) -> Result<Catalogue, Box<dyn Error>> {
    let text = fs::read_to_string(format!("assets/locales/{language}.toml"))?;
    // Without serde, which every first build would have to compile once more.
    let table = DeTable::parse(&text).map_err(|fault| format!("{language}.toml: {fault}"))?;
    let mut catalogue = Catalogue::new();
    for (key, value) in table.get_ref() {
        let text = value
            .get_ref()
            .as_str()
            .ok_or(format!("'{key}' is no text"))?;
        catalogue.insert(key.to_string(), text.to_owned());
    }
    Ok(catalogue)
}

fn check_against(english: &Catalogue, other: &Catalogue) -> Result<(), String> {
    if let Some(key) = other.keys().find(|key| !english.contains_key(*key)) {
        return Err(format!("'{key}' is not in en.toml"));
    }
    for (key, text) in english {
        let translation = other.get(key).ok_or(format!("'{key}' is missing"))?;
        if slots(translation) != slots(text) {
            return Err(format!("'{key}' has other slots than in en.toml"));
        }
    }
    Ok(())
}

fn slots(text: &str) -> BTreeSet<&str> {
    let after_braces = text.split('{').skip(1);
    after_braces
        .filter_map(|rest| rest.split(['}', '|']).next())
        .collect()
}

fn is_word(key: &str) -> bool {
    key.starts_with(WORD_PREFIX)
}

/// The enum `Text`, its English, and a struct for each text whose fields are its slots.
fn texts_code(english: &Catalogue) -> Result<String, Box<dyn Error>> {
    let mut variants = String::new();
    let mut structs = String::new();
    let mut texts = Vec::new();
    for (key, text) in english.iter().filter(|(key, _)| !is_word(key)) {
        let capitalised = |word: &str| word[..1].to_uppercase() + &word[1..];
        let name: String = key.split('-').map(capitalised).collect();
        // Data can name only the lecture's texts, so that the compiler finds the unused others.
        let serde = if key.starts_with(LECTURE_PREFIX) {
            format!("rename = {key:?}")
        } else {
            "skip".to_owned()
        };
        writeln!(
            variants,
            "#[cfg_attr(feature = \"cli\", serde({serde}))] {name},"
        )?;
        write!(structs, "pub struct {name} {{")?;
        for slot in slots(text) {
            write!(structs, "pub {slot}: (),")?;
        }
        writeln!(structs, "}}")?;
        texts.push(text);
    }
    Ok(format!(
        r#"#[derive(Debug, Clone, Copy, PartialEq, Eq)]
        #[cfg_attr(feature = "cli", derive(serde::Deserialize))]
        #[cfg_attr(not(feature = "cli"), expect(dead_code, reason = "most are the program's"))]
        pub enum Text {{ {variants} }}
        static ENGLISH: &[&str] = &{texts:?};
        #[expect(dead_code, reason = "they only let the compiler check each message")]
        pub mod slots {{ {structs} }}"#
    ))
}

/// Every text and every word, each in every language.
fn catalogues_code(catalogues: &[Catalogue]) -> String {
    let mut texts = Vec::new();
    let mut words = Vec::new();
    for key in catalogues[0].keys() {
        let row: Vec<&String> = catalogues.iter().map(|texts| &texts[key]).collect();
        if is_word(key) {
            words.push(row);
        } else {
            texts.push(row);
        }
    }
    let table = format!("&[[&str; {}]]", catalogues.len());
    format!("static TEXTS: {table} = &{texts:?};\nstatic WORDS: {table} = &{words:?};\n")
}
