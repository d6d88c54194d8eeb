//! Saving, loading, and never losing a program.

use std::fs;

use tempfile::TempDir;
use xagua::{Machine, programs};

use super::prompt::{enter, play, typed};
use crate::programs::choose;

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
    let stay = r#"expect "Your changes" type "n" expect "10>PRINT 1""#;
    for way in ["escape", r#"type "new" enter"#] {
        play(&mut machine, &format!("{way} {stay}"));
    }
    for rows in [&["load…"][..], &["new program"], &["examples", "laberint"]] {
        play(&mut machine, "tab");
        rows.iter().for_each(|row| choose(&mut machine, row));
        play(&mut machine, stay);
    }
    fs::write(folder.path().join("x.bas"), "10 STOP").unwrap();
    for command in [r#"load "x""#, r#"merge "x""#, "cls: new"] {
        enter(&mut machine, command);
        play(
            &mut machine,
            r#"expect "Your changes" type "n" settle expect "PRINT 1""#,
        );
    }
    play(&mut machine, r#"escape type "w" enter until "Switch off""#);
    assert!(folder.path().join("program.bas").exists());
}

#[test]
fn a_merge_asks_only_if_it_overwrites_unsaved_lines() {
    let (mut machine, folder) = in_folder("10 print 1");
    fs::write(folder.path().join("more.bas"), "10 PRINT 1\n20 PRINT 2").unwrap();
    fs::write(folder.path().join("over.bas"), "10 PRINT 3").unwrap();
    enter(&mut machine, r#"merge "more""#);
    play(&mut machine, r#"settle expect "0 OK""#);
    enter(&mut machine, r#"merge "over""#);
    play(
        &mut machine,
        r#"expect "Your changes" type "w" enter settle enter expect "PRINT 3" expect "PRINT 2""#,
    );
    let saved = fs::read_to_string(folder.path().join("program.bas")).unwrap();
    assert!(saved.contains("10 PRINT 1") && saved.contains("20 PRINT 2"));
}

#[test]
fn the_lines_that_a_merge_leaves_are_still_unsaved() {
    let (mut machine, folder) = in_folder("10 print 1\n20 print 2");
    fs::write(folder.path().join("a.bas"), "10 PRINT 3").unwrap();
    enter(&mut machine, r#"merge "a": merge "a""#);
    play(&mut machine, r#"type "d" settle expect "0 OK" wait 5"#);
    assert!(machine.remembered().any(|it| it.1.contains("20 PRINT 2")));
}

#[test]
fn a_merge_over_merged_lines_asks_nothing() {
    let (mut machine, folder) = in_folder(r#"10 merge "a": merge "b""#);
    fs::write(folder.path().join("a.bas"), "90 PRINT 1").unwrap();
    fs::write(folder.path().join("b.bas"), "90 PRINT 2").unwrap();
    enter(&mut machine, "run");
    play(&mut machine, r#"expect "0 OK""#);
}

#[test]
fn a_load_with_no_room_replaces_nothing() {
    let (mut machine, folder) = in_folder("10 print 1");
    let big = format!("10 REM {}", "x".repeat(5000));
    fs::write(folder.path().join("big.bas"), big).unwrap();
    enter(&mut machine, r#"clear 25000: load "big""#);
    play(&mut machine, r#"expect "4 Out of memory""#);
}

#[test]
fn a_no_ends_the_paste() {
    for command in ["new", "cls: new"] {
        let mut machine = typed("10 print 1");
        let paste = format!(r#"version 3 paste "{command}%0A10 print 2" settle"#);
        play(&mut machine, &paste);
        play(&mut machine, r#"type "n" settle expect "PRINT 1""#);
    }
}

#[test]
fn a_failed_save_keeps_the_program_unsaved() {
    let (mut machine, _folder) = in_folder("10 print 1");
    play(
        &mut machine,
        r#"escape type "wno/where" enter until "no such folder" enter escape expect "BASIC *""#,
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
    let launch = programs::Launch::new(0);
    let mut machine = programs::named("basic").unwrap().boot(launch).unwrap();
    machine.set_remembered(
        "unsaved-listing.7.0",
        include_str!("../../formats/unsaved-listing-1.txt"),
    );
    play(
        &mut machine,
        r#"wait 1 enter enter expect "10>PRINT \"kept\"""#,
    );
    enter(&mut machine, "20 cls");
    let kept: Vec<(&str, &str)> = machine.remembered().collect();
    assert!(matches!(kept[..], [(_, draft)] if draft.contains("kept") && draft.contains("20 CLS")));
    play(&mut machine, r#"escape type "d""#);
    assert_eq!(machine.remembered().count(), 0);
}

#[test]
fn a_listing_or_a_tape_is_run_unless_it_is_only_a_screen() {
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
    assert_eq!(names, ["basic", "tape", "tape", "view", "maze"]);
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
    assert_eq!(programs::for_file(&fs::read(path).unwrap()).name(), "tape");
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

/// The prompt, on a file that holds this.
fn editing(text: &str) -> (Machine, TempDir) {
    let (mut machine, folder) = in_folder("");
    fs::write(folder.path().join("a.bas"), text).unwrap();
    enter(&mut machine, "load \"\"");
    play(&mut machine, r#"type "a.bas" enter settle"#);
    (machine, folder)
}

#[test]
fn an_untouched_line_is_saved_as_it_was_read() {
    let text = "#program game\r\n#autostart 20\r\n# Núria's\r\n\r\n10  rem canción\r\n20 print 1\r\n30 stop\r\n";
    let (mut machine, folder) = editing(text);
    enter(&mut machine, "20 cls");
    play(&mut machine, r#"save until "Saved""#);
    let saved = fs::read_to_string(folder.path().join("a.bas")).unwrap();
    assert_eq!(saved, text.replace("20 print 1", "20 CLS"));
}

#[test]
fn a_change_keeps_the_start_line_the_remarks_and_the_names() {
    let renumber = r#"type "renumber" enter"#;
    for (text, keys, wanted) in [
        (
            "#AUTOSTART 100\n1 STOP\n100 GO TO 1: rem größe 日本\n",
            renumber,
            "#AUTOSTART 20\n10 STOP\n20 GO TO 10: rem größe 日本\n",
        ),
        (
            "1 STOP\n5 CLS\nrun 4\n",
            renumber,
            "10 STOP\n20 CLS\nrun 20\n",
        ),
        (
            "10 print \"{INK 2}a\"\n20 print \"{A}\" : rem größe\n30 rem Müller\n",
            r#"home enter type ";" enter"#,
            "10 PRINT \"\\{i2}a\";\n20 PRINT \"\\a\": rem größe\n30 rem Müller\n",
        ),
        (
            "10 LET pi=3\n20 PRINT pi\n",
            r#"end enter enter type "30 LET a=rnd" enter"#,
            "10 LET pi=3\n20 PRINT pi\n30 LET a=RND\n",
        ),
        (
            "Auto race 2\n#Xagua demo\n1 CLS\n2 STOP\n",
            renumber,
            "Auto race 2\n#Xagua demo\n10 CLS\n20 STOP\n",
        ),
        (
            "#autostart @a1\nCLS\n@a1: STOP\n",
            renumber,
            "#autostart @a1\nCLS\n@a1: 20 STOP\n",
        ),
        (
            "10 CLS\n",
            r#"paste "%EF%BB%BF20 CLS%0A30 CLS" settle"#,
            "10 CLS\n20 CLS\n30 CLS\n",
        ),
    ] {
        let (mut machine, folder) = editing(text);
        // One with a start line has run.
        if machine.screen().shows("STOP statement") || machine.screen().shows("0 OK") {
            play(&mut machine, "enter");
        }
        play(&mut machine, &format!(r#"{keys} save until "Saved""#));
        assert_eq!(
            fs::read_to_string(folder.path().join("a.bas")).unwrap(),
            wanted
        );
    }
}

#[test]
fn a_line_that_the_file_has_no_room_for_is_refused() {
    let text = "# notes\nVar a$: StrArray(41000) = \"a\"\n10 CLS\n";
    let (mut machine, folder) = editing(text);
    enter(&mut machine, "clear");
    enter(&mut machine, &format!("20 rem {}", "x".repeat(600)));
    play(
        &mut machine,
        r#"expect "memory is full" escape save until "Saved""#,
    );
    assert_eq!(
        fs::read_to_string(folder.path().join("a.bas")).unwrap(),
        text
    );
}

#[test]
fn a_listing_is_not_saved_under_a_tapes_name() {
    let (mut machine, folder) = in_folder("10 cls");
    play(
        &mut machine,
        r#"save type "a.TAP" enter until "cannot end in .TAP""#,
    );
    assert!(!folder.path().join("a.TAP").exists());
}

#[test]
fn a_save_behind_another_program_leaves_the_listing_unsaved() {
    let (mut machine, folder) = in_folder("10 cls");
    let other = xagua::basic::BasicFile::read(&b"#program old\n10 STOP"[..]).unwrap();
    fs::write(folder.path().join("g.tap"), other.to_tap()).unwrap();
    enter(&mut machine, r#"save "g""#);
    play(
        &mut machine,
        r#"space until "0 OK" escape escape expect "Your changes""#,
    );
}

#[test]
fn a_draft_knows_its_files_folder() {
    let launch = programs::Launch::new(0).path("a.bas").file(&b"10 CLS"[..]);
    let mut machine = programs::named("basic").unwrap().boot(launch).unwrap();
    machine.set_remembered("here", "/games");
    play(&mut machine, r#"settle type "20 CLS" enter wait 1"#);
    assert!(
        machine
            .remembered()
            .any(|(_, it)| it.contains("\n/games/a.bas\n"))
    );
}

#[test]
fn what_another_editor_wrote_is_not_overwritten_unasked() {
    let (mut machine, folder) = editing("10 PRINT 1\n");
    let path = folder.path().join("a.bas");
    enter(&mut machine, "20 cls");
    fs::write(&path, "10 PRINT 2\n").unwrap();
    play(&mut machine, r#"save until "changed" enter escape"#);
    assert_eq!(fs::read_to_string(path).unwrap(), "10 PRINT 2\n");
}

#[test]
fn two_saves_under_one_name_make_one_tape() {
    let (mut machine, folder) = in_folder("10 stop\nsave \"g\" line 10: save \"g\" screen$");
    play(&mut machine, r#"space settle space until "0 OK""#);
    let tape = fs::read(folder.path().join("g.tap")).unwrap();
    let listing = xagua::basic::BasicFile::read(&tape[..])
        .unwrap()
        .to_listing();
    assert!(
        listing.contains("10 STOP") && tape.len() > 6912,
        "{listing}"
    );
}
