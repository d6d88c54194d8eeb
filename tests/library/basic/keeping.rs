//! Saving, loading, and never losing a program.

use std::fs;

use tempfile::TempDir;
use xagua::{Machine, programs};

use super::prompt::{enter, play, typed};

fn in_folder(lines: &str) -> (Machine, TempDir) {
    let (mut machine, folder) = (typed(lines), TempDir::new().unwrap());
    machine.set_remembered("here", folder.path().to_str().unwrap());
    (machine, folder)
}

#[test]
fn a_listing_is_saved_and_overwrites_only_after_a_yes() {
    let (mut machine, folder) = in_folder("10 print 1");
    let path = folder.path().join("mine.bas");
    let saved = || fs::read_to_string(&path).unwrap();
    fs::write(&path, "old").unwrap();
    play(
        &mut machine,
        r#"save type "mine" enter until "mine.bas exists" type "n""#,
    );
    assert_eq!(saved(), "old");
    play(
        &mut machine,
        r#"enter until "exists" type "y" until "Saved mine.bas""#,
    );
    assert!(saved().contains("10 PRINT 1"));
    enter(&mut machine, "20 cls");
    play(
        &mut machine,
        r#"expect "mine.bas*" save until "Saved" escape expect "Switch off""#,
    );
    assert!(saved().contains("20 CLS"));
}

#[test]
fn whatever_drops_unsaved_work_asks_first_and_offers_to_save() {
    let (mut machine, folder) = in_folder("10 print 1");
    for way in [
        "escape",
        r#"type "new" enter"#,
        r#"tab type "3""#,
        r#"tab type "21""#,
    ] {
        play(
            &mut machine,
            &format!(r#"{way} expect "not saved" type "n" expect "10>PRINT 1""#),
        );
    }
    play(&mut machine, r#"escape type "w" enter until "Switch off""#);
    assert!(folder.path().join("program.bas").exists());
}

#[test]
fn a_failed_save_keeps_the_program_unsaved() {
    let (mut machine, _folder) = in_folder("10 print 1");
    play(
        &mut machine,
        r#"escape type "wno/where" enter until "no such folder" enter escape expect "not saved""#,
    );
}

#[test]
fn the_browser_previews_and_lists_a_file() {
    let (mut machine, folder) = in_folder("");
    fs::write(folder.path().join("two.bas"), "10 print 6*7\r\n20 stop\r\n").unwrap();
    enter(&mut machine, "load \"\"");
    play(
        &mut machine,
        r#"type "two" settle until "2 lines" enter until "10>PRINT 6*7" enter until "42""#,
    );
}

#[test]
fn an_unsaved_program_outlives_the_window() {
    let mut machine = typed("");
    machine.set_remembered(
        "unsaved-listing.7.0",
        include_str!("../../formats/unsaved-listing-1.txt"),
    );
    play(
        &mut machine,
        r#"wait 1 expect "left this program" expect "10>PRINT \"kept\"""#,
    );
    enter(&mut machine, "20 cls");
    let kept: Vec<(&str, &str)> = machine.remembered().collect();
    assert!(matches!(kept[..], [(_, draft)] if draft.contains("kept") && draft.contains("20 CLS")));
    play(&mut machine, r#"escape type "y""#);
    assert_eq!(machine.remembered().count(), 0);
}

#[test]
fn a_file_goes_to_basic_unless_it_is_only_a_screen() {
    let folder = TempDir::new().unwrap();
    let path = folder.path().join("screen.tap");
    let capture = xagua::Capture::create(&path, 1).unwrap();
    capture.finish(&typed("")).unwrap();
    let listing = b"10 FOR i=1 TO 9: NEXT i";
    let tape = xagua::basic::BasicFile::read(&listing[..])
        .unwrap()
        .to_tap();
    let screen = fs::read(path).unwrap();
    let both = [&tape[..], &screen].concat();
    let files: [&[u8]; 5] = [listing, &tape, &both, &screen, b"10 10\n0 1"];
    let names = files.map(|file| programs::for_file(file).name());
    assert_eq!(names, ["basic", "basic", "basic", "view", "maze"]);
}

#[test]
fn a_program_overwrites_a_file_only_after_a_yes() {
    let (mut machine, folder) = in_folder("10 save \"one\"\nrun");
    let path = folder.path().join("one.tap");
    fs::write(&path, "old").unwrap();
    play(
        &mut machine,
        r#"space until "one.tap exists" type "n" expect "D BREAK""#,
    );
    assert_eq!(fs::read(&path).unwrap(), b"old");
    enter(&mut machine, "continue");
    play(
        &mut machine,
        r#"space until "exists" type "y" until "0 OK" escape escape expect "Switch off""#,
    );
    assert_eq!(programs::for_file(&fs::read(path).unwrap()).name(), "basic");
}

#[test]
fn a_program_loads_from_its_own_folder_in_either_case() {
    let folder = TempDir::new().unwrap();
    fs::write(
        folder.path().join("More.BAS"),
        "20 PRINT \"merged\": LOAD \"gone\"",
    )
    .unwrap();
    let path = folder.path().join("main.bas");
    let listing = "10 MERGE \"more\"".as_bytes();
    let launch = programs::Launch::new(0).path(path.to_str().unwrap());
    let mut machine = programs::for_file(listing)
        .boot(launch.file(listing))
        .unwrap();
    play(
        &mut machine,
        r#"settle expect "merged" expect "R Tape loading error" enter expect "no such""#,
    );
}

#[test]
fn a_load_with_no_name_offers_the_browser() {
    let (mut machine, folder) = in_folder("load \"\" screen$");
    fs::write(folder.path().join("red.scr"), [0b0001_0000; 6912]).unwrap();
    play(
        &mut machine,
        r#"expect "choose a file" enter type "red" enter settle expect "0 OK""#,
    );
    assert_eq!(machine.screen().attr((0, 0)).paper(), xagua::Color::Red);
}
