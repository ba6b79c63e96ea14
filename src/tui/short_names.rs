//! Names cut down to a few cells, so that no two of a deck are alike.

use std::collections::HashSet;

use crate::cards::NamedFace;
use crate::text::{first_cells, width};

/// One for each face. A label or a name that fits stays as it is.
pub fn short_names(faces: &[NamedFace], cells: usize) -> Vec<String> {
    let fitting = |face: &NamedFace| {
        let mut own = face.label.iter().chain([&face.name]);
        own.find(|name| width(name) <= cells).cloned()
    };
    let mut taken: HashSet<String> = faces.iter().filter_map(fitting).collect();
    let mut shortened = |face: &NamedFace| {
        let mut choices = abbreviations(face.label.as_ref().unwrap_or(&face.name), cells);
        choices
            .find(|short| taken.insert(short.clone()))
            .unwrap_or_default()
    };
    faces
        .iter()
        .map(|face| fitting(face).unwrap_or_else(|| shortened(face)))
        .collect()
}

/// The best first: `BeCu` for `Bear Cub`, `Gre5` for `Green 5`, and at last a number.
fn abbreviations(name: &str, cells: usize) -> impl Iterator<Item = String> {
    let mut words = name
        .split([' ', '_', '-', ','])
        .filter(|word| !word.is_empty());
    let first = words.next().unwrap_or(name);
    let ending_in =
        move |end: &str| first_cells(first, cells.saturating_sub(width(end))).to_owned() + end;
    let last_word = words
        .next_back()
        .map_or("", |last| first_cells(last, cells / 2));
    let last_letter = name
        .char_indices()
        .next_back()
        .map_or("", |(place, _)| &name[place..]);
    let numbered = (2..).map(move |number: usize| ending_in(&number.to_string()));
    [last_word, "", last_letter]
        .map(ending_in)
        .into_iter()
        .chain(numbered)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::cards::Art;

    #[test]
    fn short_names_fit_and_differ() {
        let names = [
            "Bear Cub",
            "Green 5",
            "Forest",
            "Forestry",
            "Fore",
            "灰棕熊",
            "灰棕狼",
        ];
        let faces = names.map(|name| NamedFace::new(name, Art::Plain));
        assert_eq!(
            short_names(&faces, 4),
            ["BeCu", "Gre5", "Fort", "Fory", "Fore", "灰棕", "灰狼"]
        );
    }
}
