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

fn assert_free_of(modules: &[&str], banned: &[String]) {
    for file in modules
        .iter()
        .flat_map(|module| files(&Path::new("src").join(module)))
    {
        let source = fs::read_to_string(&file).unwrap();
        let code: String = source
            .lines()
            .filter(|line| !line.trim_start().starts_with("//"))
            .collect();
        for word in banned {
            assert!(!code.contains(word), "{} uses {word}", file.display());
        }
    }
}

fn paths(layers: &[&[&str]]) -> Vec<String> {
    layers
        .concat()
        .iter()
        .map(|module| format!("crate::{module}::"))
        .collect()
}

#[test]
fn imports_point_down() {
    assert_free_of(ENGINES, &paths(&[DEVICES, MIDDLE, TOP]));
    assert_free_of(DEVICES, &paths(&[ENGINES, MIDDLE, TOP]));
    assert_free_of(MIDDLE, &paths(&[ENGINES, TOP]));
    assert_free_of(
        &["host", "snapshot", "ui"],
        &paths(&[ENGINES, &["programs"]]),
    );
    assert_free_of(&["programs"], &paths(&[&["host", "snapshot"]]));
}

#[test]
fn only_hosts_know_the_window_the_clock_and_the_disk() {
    let world = [
        "std::fs",
        "std::time",
        "std::env",
        "std::process",
        "std::thread",
        "minifb",
    ]
    .map(String::from);
    assert_free_of(
        &[ENGINES, DEVICES, MIDDLE, &["ui", "programs"]].concat(),
        &world,
    );
}
