//! `xagua test`.

use std::fs;

use crate::run::{Folder, Ran};

const GAME: &str = r#"10 REM a game
20 LET score=0: DIM m(2): PRINT "READY"
30 PAUSE 0: IF INKEY$="x" THEN PRINT lives
40 LET score=score+FN t(): PRINT AT 2,0;"SCORE ";score: GO TO 30
50 DEF FN t()=10
60 DATA 1
"#;

fn with_game() -> Folder {
    let folder = Folder::new();
    folder.write("game.bas", GAME);
    fs::create_dir(folder.path("t")).unwrap();
    folder
}

fn test(steps: &str) -> Ran {
    let folder = with_game();
    folder.write("t/a.keys", format!("run \"../game.bas\" settle\n{steps}"));
    folder.run(&["test"], "")
}

fn text(folder: &Folder, name: &str) -> String {
    String::from_utf8(folder.read(name)).unwrap()
}

#[test]
fn our_listings_and_the_manuals_example_pass() {
    let folder = Folder::new();
    let mut command = folder.command(&["test", "tests/listings", "examples/catch"]);
    let ran = command
        .current_dir(env!("CARGO_MANIFEST_DIR"))
        .output()
        .unwrap();
    let out = String::from_utf8_lossy(&ran.stdout);
    assert!(ran.status.success() && out.contains("7 passed"), "{out}");

    let manual = include_str!("../../docs/testing-basic.md");
    for name in ["catch.bas", "tests/miss.keys", "tests/catch.keys"] {
        let file = fs::read_to_string(format!("examples/catch/{name}")).unwrap();
        assert!(manual.contains(&file), "{name}");
    }
}

/// These files are never renewed: they stand for the tests that users have stored.
#[test]
fn a_test_of_version_3_still_passes() {
    let folder = Folder::new();
    for name in [
        "script-3-test.keys",
        "script-3-test.txt",
        "listing-labels-1.bas",
    ] {
        fs::copy(format!("tests/formats/{name}"), folder.path(name)).unwrap();
    }
    assert!(!folder.run(&["test"], "").ok().contains("wrote"));
}

#[test]
fn each_step_passes_or_fails_with_its_reason() {
    for (steps, status, words) in [
        (
            r#"expect-no "SCORE" space settle expect-basic "score=10""#,
            0,
            "test t/a.keys ... ok",
        ),
        (r#"expect-no "READY""#, 1, "\"READY\" is on the screen"),
        (
            r#"expect-basic "score=1 or m(1)""#,
            1,
            "is false, with score=0, m(2)=0,0",
        ),
        (
            r#"expect-basic "m(3)""#,
            1,
            "gives 3 Subscript wrong (m(3); DIM m(2))",
        ),
        (
            r#"expect-basic "lives>0""#,
            1,
            "gives 2 Variable not found (lives)",
        ),
        (r#"expect-basic "score=""#, 2, "t/a.keys:2: expect-basic"),
        (r#"expect-basic "1: STOP""#, 2, "is no condition"),
        (r#"check "a.txt""#, 1, "run again with --accept"),
        (r#"check "a.gif""#, 2, "must end in .txt, .scr or .png"),
        (r#"run "maze""#, 2, "a script has one `run`"),
        (
            r#"type "x" settle expect "Variable not found""#,
            0,
            "1 passed",
        ),
        (
            r#"type "x" until "2 Variable not found, 30:3" escape escape"#,
            0,
            "1 passed",
        ),
        (r#"type "x" settle expect "30""#, 1, "BASIC stopped with 2"),
        (r#"type "x" until "found""#, 1, "BASIC stopped with 2"),
        (
            r#"escape until "BREAK" escape paste "PRINT zz%0ACLS%0A" settle"#,
            1,
            "(zz)",
        ),
        (
            r#"type "x" settle type "run" enter settle"#,
            1,
            "BASIC stopped with 2",
        ),
        (
            r#"type "x" settle escape escape"#,
            1,
            "BASIC stopped with 2",
        ),
    ] {
        let ran = test(steps);
        assert!(
            ran.status == status && ran.out.contains(words),
            "{steps}: {ran:?}"
        );
    }
}

#[test]
fn a_failure_shows_the_scripts_line_the_screen_and_basics_line() {
    for steps in [r#"type "x" settle"#, r#"type "x" until "WON""#] {
        let out = test(steps).out;
        for words in [
            &format!("t/a.keys:2: {steps}\n"),
            "BASIC stopped with 2 Variable not found, 30:3 (lives)\ngame.bas:3: 30 PAUSE 0: IF",
            "The screen is:\nREADY",
        ] {
            assert_eq!(out.matches(words).count(), 1, "{words}: {out}");
        }
    }
}

#[test]
fn only_scripts_that_run_something_are_tests() {
    let folder = with_game();
    folder.write("t/demo.keys", "down enter");
    folder.write("t/.hidden.keys", "run \"absent.bas\"");
    folder.run(&["test"], "").refused("no test was found");
    folder
        .run(&["test", "absent"], "")
        .refused("cannot read absent");
    folder.write(
        "t/maze.keys",
        "run \"maze\" \"no-path\" --moves 4 --algorithm bfs until \"No hi ha\"",
    );
    assert!(
        folder
            .run(&["test", "t", "t/maze.keys"], "")
            .ok()
            .contains("1 passed; 0 failed; 1 ignored")
    );
    for start in [
        "\"absent.bas\"",
        "\"pong\" \"a\"",
        "\"maze\" --moves 5",
        "\"maze\" --mouse ls",
        "\"basic\" \"game.bas\"",
    ] {
        folder.write("t/bad.keys", format!("run {start}"));
        let ran = folder.run(&["test"], "");
        assert!(
            ran.status == 2 && ran.out.contains("1 passed; 1 failed"),
            "{ran:?}"
        );
    }
}

#[test]
fn accepting_writes_goldens_but_no_two_screens_to_one_nor_over_other_text() {
    let folder = with_game();
    let status = |steps: &str| {
        folder.write("t/a.keys", format!("run \"../game.bas\" settle {steps}"));
        folder.run(&["test", "--accept"], "").status
    };
    assert_eq!(status(r#"check "g/a.txt""#), 0);
    assert!(text(&folder, "t/g/a.txt").contains("READY"));
    assert_eq!(status(r#"check "g/a.txt" space settle check "g/a.txt""#), 1);
    folder.write("t/notes.txt", "mine");
    assert_eq!(status(r#"check "notes.txt""#), 2);
    assert_eq!(text(&folder, "t/notes.txt"), "mine");
    for (name, contents) in [
        ("art.png", "art"),
        ("art.scr", "art"),
        ("later.txt", "xagua snapshot 9"),
    ] {
        folder.write(&format!("t/{name}"), contents);
        assert_eq!(status(&format!("check {name:?}")), 2);
        assert_eq!(text(&folder, &format!("t/{name}")), contents);
    }
    folder.write(
        "b.keys",
        r#"run "game.bas" settle space settle check "t/../t/g/a.txt""#,
    );
    assert_eq!(status(r#"check "g/a.txt""#), 1);
}

#[test]
fn a_test_in_which_the_program_never_starts_fails() {
    let folder = with_game();
    folder.write("a.keys", r#"run "game.bas" expect-no "GAME OVER""#);
    let ran = folder.run(&["test"], "");
    assert!(
        ran.status == 1 && ran.out.contains("add `settle`"),
        "{ran:?}"
    );
}

#[test]
fn a_run_step_takes_every_option_of_a_maze_and_a_demos_name() {
    let folder = Folder::new();
    folder.write("m.txt", "S.#\n#.G\n\n###\n#.#\n");
    folder.write(
        "a.keys",
        r##"run "maze" "m.txt" --lines 1-2 --wall "#" until "Cheese""##,
    );
    fs::create_dir(folder.path("race")).unwrap();
    folder.write("b.keys", r#"run "demo" "race" wait 1"#);
    assert!(folder.run(&["test"], "").ok().contains("2 passed"));
}

#[test]
#[cfg(unix)]
fn tests_behind_links_are_not_left_out() {
    let (folder, other) = (with_game(), with_game());
    other.write("a.keys", r#"run "game.bas" settle"#);
    let link = |to: &str, name: &str| std::os::unix::fs::symlink(other.path(to), folder.path(name));
    link("", "linked").unwrap();
    link("", "again").unwrap();
    link("gone", "notes").unwrap();
    link("gone", "b.keys").unwrap();
    let ran = folder.run(&["test"], "");
    assert!(
        ran.status == 2 && ran.out.contains("1 passed; 1 failed"),
        "{ran:?}"
    );
}

#[test]
fn coverage_adds_up_the_tests_and_junit_keeps_text_as_text() {
    let folder = with_game();
    folder.write(
        "a.keys",
        r#"run "game.bas" settle space settle space settle"#,
    );
    let leaves =
        r#"run "../game.bas" settle space settle type "x" until "Variable not" escape escape"#;
    folder.write("t/b&.keys", format!(r#"{leaves} expect "<]]>""#));
    let ran = folder.run(&["test", "--coverage", "a.info", "--junit", "a.xml"], "");
    assert!(ran.out.contains("game.bas: 4 of 5 lines ran"), "{ran:?}");
    let lines = "DA:2,2\nDA:3,5\nDA:4,3\nDA:5,3\nDA:6,0\nLF:5\nLH:4";
    assert_eq!(
        text(&folder, "a.info"),
        format!("TN:\nSF:game.bas\n{lines}\nend_of_record\n")
    );
    let xml = text(&folder, "a.xml");
    for words in [r#"tests="2" failures="1""#, "b&amp;.keys", "&lt;]]&gt;"] {
        assert!(xml.contains(words), "{xml}");
    }
    folder
        .run(&["test", "--coverage", "game.bas"], "")
        .refused("would be lost");
    folder.write("slip.keys", r#"expect "a" chek "a.txt""#);
    for (args, words) in [
        ("play game.bas --record slip.keys", "would be lost"),
        ("play game.bas --watch --algorithm bfs", "for the maze"),
        ("test --coverage a.keys t", "ends in .info"),
        ("test --junit other.bas", "ends in .xml"),
        ("test --junit out --coverage out", "a file each"),
        ("play game.bas --record other.bas", "ends in .keys"),
        ("play game.bas --record t/b&.keys", "is a test"),
        ("basic list game.bas -o other.tap", "ends in .bas"),
    ] {
        folder
            .run(&Vec::from_iter(args.split(' ')), "")
            .refused(words);
    }
}

#[test]
fn accepting_spares_a_text_that_is_too_large_to_read() {
    let (folder, length) = (Folder::new(), 65 << 20);
    let file = std::fs::File::create(folder.path("maze.txt")).unwrap();
    file.set_len(length).unwrap();
    let args = ["snap", "maze", "--check", "maze.txt", "--accept"];
    assert_eq!(folder.run(&args, "").status, 2);
    assert_eq!(folder.path("maze.txt").metadata().unwrap().len(), length);
}

#[test]
fn what_a_test_saves_is_its_own() {
    let folder = Folder::new();
    let listing = r#"10 DIM h(1): LET h(1)=7: SAVE "hi" DATA h(): LOAD "b""#;
    folder.write("a.bas", listing);
    folder.write(
        "b.tap",
        tape(
            r#"Auto 1
        1 LOAD "hi" DATA g(): PRINT "kept ";g(1)"#,
        ),
    );
    folder.write(
        "a.keys",
        r#"run "a.bas" settle space settle expect "kept 7""#,
    );
    for _ in 0..2 {
        folder.run(&["test"], "").ok();
    }
    assert!(!folder.path("hi.tap").exists());
}

fn tape(listing: &str) -> Vec<u8> {
    xagua::basic::BasicFile::read(listing.as_bytes())
        .unwrap()
        .to_tap()
}
