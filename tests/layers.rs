//! Holds the source to the layers that docs/structure.md describes. Test code is exempt.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use syn::visit::{self, Visit};
use syn::{Attribute, ItemMod, ItemUse, UseTree};

/// Each may import those before it.
const LAYERS: &[&str] = &[
    "text",
    "cards",
    "game",
    "dealing",
    "condition",
    "counting",
    "audit",
    "named",
    "memory",
    "run",
    "records",
    "seal",
    "i18n",
    "render",
    "tui",
    "process",
    "terminal",
    "cli",
    "rig",
    "program",
];

/// Names that may not appear before this layer.
const FIRST_USES: &[(&str, &str)] = &[
    ("ratatui", "render"),
    ("crossterm", "terminal"),
    ("signal_hook", "process"),
    ("Instant", "process"),
    ("SystemTime", "process"),
    ("stdin", "process"),
    ("stdout", "process"),
    ("stderr", "process"),
    ("println", "cli"),
    ("eprintln", "cli"),
    ("clap", "cli"),
    ("indicatif", "cli"),
];

/// The only layers that start threads.
const WITH_THREADS: &[&str] = &["run", "process", "terminal"];

/// Such as `["records", "formats", "json"]`.
type Names = Vec<String>;

/// What one file names and declares.
#[derive(Default)]
struct Source {
    paths: Vec<Names>,
    submodules: Vec<String>,
}

fn is_test_only(attributes: &[Attribute]) -> bool {
    let mut conditions = attributes
        .iter()
        .filter_map(|attribute| attribute.meta.require_list().ok());
    conditions.any(|list| {
        let condition = list.tokens.to_string();
        condition == "test" || condition.starts_with("all (test")
    })
}

impl Source {
    fn add_uses(&mut self, mut path: Names, tree: &UseTree) {
        let last = match tree {
            UseTree::Path(inner) => {
                path.push(inner.ident.to_string());
                return self.add_uses(path, &inner.tree);
            }
            UseTree::Group(group) => {
                for tree in &group.items {
                    self.add_uses(path.clone(), tree);
                }
                return;
            }
            UseTree::Name(name) => name.ident.to_string(),
            UseTree::Rename(rename) => rename.ident.to_string(),
            UseTree::Glob(_) => "*".to_owned(),
        };
        path.push(last);
        self.paths.push(path);
    }
}

impl Visit<'_> for Source {
    fn visit_item_mod(&mut self, module: &ItemMod) {
        if !is_test_only(&module.attrs) {
            self.submodules.push(module.ident.to_string());
            visit::visit_item_mod(self, module);
        }
    }

    fn visit_item_use(&mut self, item: &ItemUse) {
        if !is_test_only(&item.attrs) {
            self.add_uses(Vec::new(), &item.tree);
        }
    }

    /// syn does not parse a macro's arguments, so paths are picked out of their text.
    fn visit_macro(&mut self, call: &syn::Macro) {
        let text = format!("{} {}", call.path.segments[0].ident, call.tokens).replace(" :: ", "::");
        let code = text.split('"').step_by(2);
        let words =
            code.flat_map(|part| part.split(|c: char| !c.is_alphanumeric() && !"_:".contains(c)));
        self.paths
            .extend(words.map(|word| word.split("::").map(String::from).collect()));
    }

    fn visit_path(&mut self, path: &syn::Path) {
        if path.segments.len() > 1 {
            let names = path.segments.iter().map(|part| part.ident.to_string());
            self.paths.push(names.collect());
        }
        visit::visit_path(self, path);
    }
}

fn read_folder(folder: &Path, module: &Names, all: &mut BTreeMap<Names, Source>) {
    for entry in fs::read_dir(folder).unwrap() {
        let path = entry.unwrap().path();
        let name = path.file_stem().unwrap().to_str().unwrap();
        let own = match name {
            "tests" | "lib" | "main" => continue,
            "mod" => module.clone(),
            _ => [&module[..], &[name.to_owned()]].concat(),
        };
        if path.is_dir() {
            read_folder(&path, &own, all);
        } else {
            let file = syn::parse_file(&fs::read_to_string(&path).unwrap()).unwrap();
            all.entry(own).or_default().visit_file(&file);
        }
    }
}

fn sources() -> BTreeMap<Names, Source> {
    let mut all = BTreeMap::new();
    read_folder(Path::new("src"), &Vec::new(), &mut all);
    all
}

/// The path from the crate's root, if it leads out of `module` to other code of ours.
fn absolute(module: &Names, path: &Names) -> Option<Names> {
    if path[0] == "crate" {
        return Some(path[1..].to_vec());
    }
    let up = path.iter().take_while(|name| *name == "super").count();
    (up > 0).then(|| [&module[..module.len() - up], &path[up..]].concat())
}

/// For each file or folder, those beside it that it imports.
fn imports() -> BTreeMap<Names, BTreeSet<Names>> {
    let sources = sources();
    let mut imports: BTreeMap<Names, BTreeSet<Names>> = BTreeMap::new();
    for (module, source) in &sources {
        for mut path in source
            .paths
            .iter()
            .filter_map(|path| absolute(module, path))
        {
            let shared = module.iter().zip(&path).take_while(|(a, b)| a == b).count();
            if shared == module.len() || shared == path.len() {
                continue;
            }
            // A name that the folder hands on counts for the file that it comes from.
            if let Some(folder) = sources.get(&module[..shared]) {
                let is_handed_on = |used: &&Names| {
                    folder.submodules.contains(&used[0]) && used.last() == Some(&path[shared])
                };
                if let Some(used) = folder.paths.iter().find(is_handed_on) {
                    path[shared] = used[0].clone();
                }
            }
            let from = module[..=shared].to_vec();
            let to = path[..=shared].to_vec();
            if from != to {
                imports.entry(from).or_default().insert(to);
            }
        }
    }
    imports
}

#[track_caller]
fn place_of(layer: &str) -> usize {
    let place = LAYERS.iter().position(|&known| known == layer);
    place.unwrap_or_else(|| panic!("{layer} is not among the layers"))
}

#[test]
fn a_layer_imports_only_those_before_it() {
    let mut imports = imports();
    imports.retain(|from, _| from.len() == 1);
    assert_eq!(
        imports.len(),
        LAYERS.len() - 1,
        "every layer but `text` imports another"
    );
    for (from, all) in imports {
        for to in all {
            assert!(
                place_of(&to[0]) < place_of(&from[0]),
                "{from:?} imports {to:?}"
            );
        }
    }
}

#[test]
fn no_imports_run_in_a_circle() {
    // Once all that imports nothing, or that nothing imports, is taken away, only circles are left.
    let mut left = imports();
    loop {
        let before = left.clone();
        left.retain(|from, _| before.values().any(|all| all.contains(from)));
        left.values_mut()
            .for_each(|all| all.retain(|to| before.contains_key(to)));
        left.retain(|_, all| !all.is_empty());
        if left == before {
            break;
        }
    }
    let lines: Vec<String> = left
        .iter()
        .map(|(from, all)| format!("{from:?} imports {all:?}"))
        .collect();
    assert!(left.is_empty(), "{}", lines.join("\n"));
}

#[test]
fn the_terminal_the_clock_and_the_arguments_stay_at_the_edge() {
    for (module, source) in sources() {
        let names: BTreeSet<&str> = source.paths.iter().flatten().map(String::as_str).collect();
        for &(name, first) in FIRST_USES {
            let is_allowed = place_of(&module[0]) >= place_of(first);
            assert!(
                is_allowed || !names.contains(name),
                "{module:?} uses {name}"
            );
        }
        let may_start_threads = WITH_THREADS.contains(&module[0].as_str());
        assert!(
            may_start_threads || !names.contains("thread"),
            "{module:?} uses threads"
        );
    }
}
