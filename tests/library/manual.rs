//! The manual's links and Rust. `tests/system/manual.rs` runs its commands.

use std::fs;
use std::path::PathBuf;

fn pages() -> impl Iterator<Item = (PathBuf, String)> {
    let docs = fs::read_dir("docs").unwrap().map(|it| it.unwrap().path());
    let docs = docs.filter(|it| it.extension().is_some_and(|it| it == "md"));
    let paths = docs.chain(["README.md".into()]);
    paths.map(|path| (path.clone(), fs::read_to_string(path).unwrap()))
}

fn anchor(heading: &str) -> String {
    let words = heading.trim_start_matches(['#', ' ']).to_lowercase();
    words
        .replace(' ', "-")
        .replace(|c: char| !c.is_alphanumeric() && c != '-', "")
}

#[test]
fn every_link_leads_somewhere() {
    for (page, text) in pages() {
        let links = text
            .split("](")
            .skip(1)
            .filter_map(|it| it.split(')').next());
        for link in links.filter(|it| !it.contains("://")) {
            let (file, heading) = link.split_once('#').unwrap_or((link, ""));
            let target = if file.is_empty() {
                page.clone()
            } else {
                page.with_file_name(file)
            };
            assert!(target.exists(), "{}: {link}", page.display());
            let has_heading = |it: String| {
                it.lines()
                    .any(|line| line.starts_with('#') && anchor(line) == heading)
            };
            assert!(
                heading.is_empty() || fs::read_to_string(target).is_ok_and(has_heading),
                "{}: {link}",
                page.display()
            );
        }
    }
}

#[test]
fn every_page_with_rust_in_it_is_a_doc_test() {
    let root = fs::read_to_string("src/lib.rs").unwrap();
    for (page, text) in pages().filter(|(_, text)| text.contains("```rust")) {
        assert!(
            root.contains(&format!("\"../{}\"", page.display())),
            "{page:?}"
        );
        assert!(
            !text.contains("no_run") && !text.contains(",ignore"),
            "{page:?}"
        );
    }
}
