//! The architecture: a module imports only from lower layers, and only hosts touch the world.

use std::fs;
use std::path::{Path, PathBuf};

const ENGINES: &[&str] = &["maze", "battleship", "contest"];
const DEVICES: &[&str] = &["screen", "input", "sound"];
const MIDDLE: &[&str] = &["format", "machine", "script"];
const TOP: &[&str] = &["host", "snapshot", "ui", "programs"];

fn files(path: &Path) -> Vec<PathBuf> {
    match fs::read_dir(path) {
        Ok(entries) => entries
            .flat_map(|entry| files(&entry.unwrap().path()))
            .collect(),
        Err(_) => vec![path.with_extension("rs")],
    }
}

/// Every name in the paths that start at `root`, inside braces too.
fn names_under<'a>(root: &str, code: &'a str) -> Vec<&'a str> {
    let is_break = |c: char| !c.is_alphanumeric() && c != '_';
    let heads = code
        .split(root)
        .skip(1)
        .flat_map(|path| match path.strip_prefix('{') {
            Some(group) => group.split('}').next().unwrap().split(',').collect(),
            None => vec![path],
        });
    heads
        .filter_map(|head| head.trim_start().split(is_break).next())
        .collect()
}

/// The module that a name at the crate's root comes from.
fn home(name: &str) -> String {
    let root = fs::read_to_string("src/lib.rs").unwrap();
    let mut exports = root
        .lines()
        .filter_map(|line| line.strip_prefix("pub use ")?.split_once("::"));
    let export = exports.find(|(_, names)| {
        names
            .split(['{', '}', ',', ' ', ';'])
            .any(|export| export == name)
    });
    export.map_or(name, |(module, _)| module).to_owned()
}

fn assert_free_of(modules: &[&str], root: &str, banned: &[&[&str]]) {
    for file in modules
        .iter()
        .flat_map(|module| files(&Path::new("src").join(module)))
    {
        let source = fs::read_to_string(&file).unwrap();
        let code: String = source
            .lines()
            .filter(|line| !line.trim_start().starts_with("//"))
            .collect();
        for name in names_under(root, &code) {
            assert!(
                !banned.concat().contains(&home(name).as_str()),
                "{} uses {root}{name}",
                file.display()
            );
        }
    }
}

#[test]
fn grouped_and_re_exported_names_are_seen() {
    let names = names_under(
        "crate::",
        "use crate::{Screen, text::quoted}; crate::host::x();",
    );
    assert_eq!(
        names.into_iter().map(home).collect::<Vec<_>>(),
        ["screen", "text", "host"]
    );
}

#[test]
fn no_layer_imports_from_a_later_one() {
    assert_free_of(ENGINES, "crate::", &[DEVICES, MIDDLE, TOP]);
    assert_free_of(DEVICES, "crate::", &[ENGINES, MIDDLE, TOP]);
    assert_free_of(MIDDLE, "crate::", &[ENGINES, TOP]);
    assert_free_of(
        &["host", "snapshot", "ui"],
        "crate::",
        &[ENGINES, &["programs"]],
    );
    assert_free_of(&["programs"], "crate::", &[&["host", "snapshot"]]);
}

#[test]
fn only_hosts_know_the_clock_and_the_disk() {
    let inside = [ENGINES, DEVICES, MIDDLE, &["ui", "programs"]].concat();
    assert_free_of(
        &inside,
        "std::",
        &[&["fs", "time", "env", "process", "thread"]],
    );
}
