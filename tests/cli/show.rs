//! `xagua snap show`, and tapes that load and then run.

use std::fs;

use crate::run::{Folder, Ran};

fn stand() -> Folder {
    let folder = Folder::new();
    folder.write(
        "a.bas",
        "10 PRINT \"APPLE\": PAUSE 0\n20 PRINT \"TAKEN\": GO TO 30\n30 GO TO 30",
    );
    folder.write("second one.bas", "10 PRINT \"BERRY\"");
    folder
}

#[track_caller]
fn show(folder: &Folder, keys: &str) -> Ran {
    let count = || fs::read_dir(folder.path("")).unwrap().count();
    let before = count();
    let ran = folder.run(&["snap", "show", ".", "--keys", keys], "");
    assert_eq!((ran.status, count()), (0, before), "{}", ran.err);
    ran
}

#[test]
fn files_play_in_order_and_each_bad_one_is_named_once() {
    let folder = stand();
    folder.write("9.bas", "10 PRINT \"NINE\"");
    folder.write("10.bas", "10 PRINT \"TEN\"");
    folder.write("b.png", b"\x89PNG\r\n\x1a\ncut");
    folder.write("c.bas", "10 PRINT 1/0");
    folder.write("d.bas", "10 LOAD \"x\"");
    let lap = r#"wait 50 expect "NINE" wait 1000 expect "TEN" wait 1000 expect "APPLE"
        wait 1000 expect "BERRY" wait 970 "#;
    let said = show(&folder, &lap.repeat(2)).err;
    let lines: Vec<&str> = said.lines().collect();
    assert_eq!(lines.len(), 3, "{said}");
    for (line, words) in
        lines
            .iter()
            .zip(["b.png is skipped", "c.bas is skipped: 6 Number", "d.bas"])
    {
        assert!(line.contains(words), "{said}");
    }
}

#[test]
fn a_visitor_has_the_piece_until_a_minute_passes_or_they_leave_it() {
    let taken = r#"until "APPLE" space wait 9 expect-no "TAKEN" space wait 2900 expect "TAKEN""#;
    show(&stand(), &format!(r#"{taken} wait 150 expect "BERRY""#));
    show(
        &stand(),
        &format!(r#"{taken} escape wait 5 escape escape wait 20 expect "BERRY""#),
    );
}

#[test]
fn a_visitor_cannot_save_browse_or_leave() {
    let folder = stand();
    let prompt = r#"until "BERRY" space"#;
    let saved = show(
        &folder,
        &format!(r#"{prompt} type "SAVE \"x\"" enter wait 50 enter wait 50"#),
    );
    assert!(!saved.out.contains("Switch off"));
    let browse = r#"type "LOAD \"\"" enter wait 20 enter wait 20 expect-no "a.bas""#;
    show(&folder, &format!("{prompt} {browse}"));
    show(
        &folder,
        &format!(
            r#"{} help until "APPLE" until "BERRY""#,
            "escape ".repeat(20)
        ),
    );
}

#[test]
fn show_txt_gives_the_order_the_seconds_and_the_captions_however_it_is_saved() {
    let bill = include_str!("../formats/show-1.txt");
    let untidy = format!(
        "\u{FEFF}{}\r\nno-such.bas\r\n",
        bill.replace(" 2 ", ";2s;").replace('\n', "\r\n")
    );
    for (bill, mistakes) in [(bill, 0), (&untidy, 1)] {
        let folder = stand();
        folder.write("show.txt", bill);
        let keys = r#"wait 50 expect "BERRY" expect "Made by class 4" wait 100 expect "no-path"
            wait 130 expect "Eight dots, by eight" wait 100 expect "APPLE" wait 960 expect "BERRY""#;
        let said = show(&folder, keys).err;
        assert_eq!(said.matches("show.txt: line 7").count(), mistakes, "{said}");
    }
}

#[test]
fn an_empty_show_says_so() {
    let ran = show(&Folder::new(), r#"wait 900 until "nothing to show""#);
    assert_eq!(ran.err.lines().count(), 1, "{}", ran.err);
    Folder::new()
        .run(&["play", "show", "nowhere"], "")
        .refused("cannot open the folder");
}

#[test]
fn a_tape_loads_under_its_title_and_then_runs() {
    let folder = stand();
    folder
        .run(&["snap", "demo", "font", "-o", "title.png"], "")
        .ok();
    folder
        .run(
            &[
                "basic",
                "tape",
                "a.bas",
                "--title",
                "title.png",
                "-o",
                "a.tzx",
            ],
            "",
        )
        .ok();
    folder
        .run(&["maze", "tape", "labirintoa", "-o", "m.tap"], "")
        .ok();
    for (tape, keys) in [
        (
            "a.tzx",
            r#"wait 70 expect "Program: a" until "Bytes: title" until "xagua font" until "APPLE""#,
        ),
        ("a.tzx", r#"wait 9 space wait 30 expect "APPLE""#),
        ("m.tap", r#"until "Program: xagua" until "Cheese!""#),
    ] {
        folder.run(&["snap", tape, "--keys", keys], "").ok();
    }
    folder
        .run(
            &[
                "snap",
                "basic",
                "a.tzx",
                "--keys",
                r#"wait 30 expect "APPLE""#,
            ],
            "",
        )
        .ok();
}

#[test]
fn the_viewer_saves_what_it_shows_in_the_format_of_the_name() {
    let folder = Folder::new();
    folder
        .run(&["snap", "demo", "font", "-o", "a.scr"], "")
        .ok();
    let erase = "backspace ".repeat(5);
    for name in ["b.tap", "b.tzx", "b.scr", "b.png"] {
        let keys = format!(r#"type "s" {erase} type "{name}" enter expect "Saved {name}""#);
        folder.run(&["snap", "a.scr", "--keys", &keys], "").ok();
        folder
            .run(&["snap", "view", name, "-o", "again.png"], "")
            .ok();
        folder
            .run(&["snap", "a.scr", "--check", "again.png"], "")
            .ok();
    }
    let keys = format!(r#"type "s" {erase} type "b.jpg" enter expect "not saved""#);
    folder.run(&["snap", "a.scr", "--keys", &keys], "").ok();
}
