//! `xagua basic tape` and `xagua basic list`.

use crate::run::{Folder, xagua};

const SAMPLE: &str = include_str!("../formats/listing-1.bas");

#[test]
fn a_listing_goes_to_tape_and_back() {
    let folder = Folder::new();
    folder
        .run(&["basic", "tape", "-", "-o", "a.tap"], SAMPLE)
        .ok();
    assert_eq!(folder.run(&["basic", "list", "a.tap"], "").ok(), SAMPLE);
    let screen = folder
        .run(&["snap", "basic", "a.tap", "--keys", "settle"], "")
        .ok();
    assert!(screen.contains("12.5 3 70000 two 300"), "{screen}");
}

#[test]
fn a_tape_takes_a_name_and_a_start_line() {
    let folder = Folder::new();
    let listed = |options: &[&str]| {
        folder
            .run(
                &[&["basic", "tape", "-", "-o", "game.tap"], options].concat(),
                "5 cls",
            )
            .ok();
        folder.run(&["basic", "list", "game.tap"], "").ok()
    };
    assert!(listed(&[]).contains("#program \"game\"\n   5 CLS"));
    assert!(listed(&["--name", "£1", "--line", "5"]).contains("#program \"£1\"\nAuto 5\n"));
}

#[test]
fn a_mistake_is_refused_with_its_place() {
    xagua(&["basic", "tape", "-", "-o", "-"], "10 CLS\n20 LET a=*2").refused("line 2, column 10");
}

#[test]
fn a_captured_tape_has_the_loader_that_the_tokeniser_gives() {
    let folder = Folder::new();
    folder
        .run(
            &["snap", "basic", "-", "--keys", "settle", "-o", "a.tap"],
            "1 BORDER 3",
        )
        .ok();
    let loader = "#program xagua\nAuto 1\n10 BORDER 3: LOAD \"\" SCREEN$\n20 PAUSE 0";
    folder
        .run(&["basic", "tape", "-", "-o", "b.tap"], loader)
        .ok();
    assert!(folder.read("a.tap").starts_with(&folder.read("b.tap")));
}
