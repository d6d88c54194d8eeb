//! What `play` and `snap` start with: a file of any kind, a language, and what is remembered.

use std::fs;

use crate::run::{Folder, xagua};

const MAZE: &str = "0 1\n0 0\n";

#[test]
fn a_file_opens_in_the_program_that_its_content_calls_for() {
    let folder = Folder::new();
    let samples = [
        ("maze", "editor-blocks.txt"),
        ("battleship", "fleet.txt"),
        ("view", "screen.scr"),
        ("view", "screen.tap"),
    ];
    for (program, sample) in samples {
        let bytes = fs::read(format!("tests/formats/1.0.0/{sample}")).unwrap();
        folder.write("mine", &bytes);
        for file in ["mine", "-"] {
            let named = folder.run(&["snap", program, file], &bytes).ok();
            assert_eq!(folder.run(&["snap", file], &bytes).ok(), named, "{sample}");
        }
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_file_or_an_option_needs_no_command() {
    let folder = Folder::new();
    folder.write("view", MAZE);
    let commands: [&[&str]; 3] = [
        &["view", "--algorithm", "bfs"],
        &["--scale=2", "./view"],
        &["--lang", "ca"],
    ];
    for args in commands {
        let output = folder.command(args).env_remove("DISPLAY").output().unwrap();
        let err = String::from_utf8(output.stderr).unwrap();
        assert!(
            err.contains("`xagua snap` runs the same"),
            "{args:?}: {err}"
        );
    }
}

#[test]
fn a_command_wins_over_a_file_and_a_slip_gets_a_suggestion() {
    let folder = Folder::new();
    folder.write("list", MAZE);
    assert!(folder.run(&["list"], "").ok().starts_with("Programs"));
    xagua(&["snpa"], "").refused("'snap'");
    xagua(&["--verison"], "").refused("'--version'");
    xagua(&["snap", "mazes"], "").refused("similar value exists: 'maze'");
}

#[test]
fn a_file_that_we_do_not_know_is_refused_with_those_that_we_do() {
    let folder = Folder::new();
    folder.write("letter.pdf", b"%PDF-1.7\n\xe2\xe3\0\0");
    folder.write("empty", "");
    for file in ["letter.pdf", "empty"] {
        folder.run(&[file], "").refused("expected a maze in text");
    }
    folder
        .run(&["gone.txt"], "")
        .refused("cannot open gone.txt");
    folder.run(&["."], "").refused("is a folder");
    folder.run(&["empty", "b.txt"], "").refused("one file");
}

#[test]
fn snap_is_in_english_unless_its_script_or_the_flag_says_otherwise() {
    let menu = |args: &[&str]| xagua(&[&["snap", "menu"], args].concat(), "").ok();
    let (english, catalan) = (menu(&[]), menu(&["--lang", "CA"]));
    assert_ne!(english, catalan);
    assert_eq!(menu(&["--keys", "language ca settle"]), catalan);
    let overruled = ["--keys", "language ca settle", "--lang", "en"];
    assert_eq!(menu(&overruled), english);
    let mut command = Folder::new().command(&["snap", "menu"]);
    let output = command.current_dir(".").env("LANGUAGE", "ca").output();
    assert_eq!(output.unwrap().stdout, english.as_bytes());
    xagua(&["snap", "menu", "--lang", "eu"], "").refused("en, ca, es");
    xagua(&["snap", "menu", "--keys", "language eu"], "").refused("en, ca, es");
}

#[test]
fn snap_remembers_only_when_asked() {
    let folder = Folder::new();
    let file = folder.home().join("memory.txt");
    let snap = ["snap", "menu", "--keys", r#"remembered "name" "Roy""#];
    let asked = [&snap[..], &["--remember"]].concat();
    folder.run(&snap, "").ok();
    assert_eq!(fs::read_dir(folder.home()).unwrap().count(), 0);

    fs::write(&file, "rubbish").unwrap();
    assert_eq!(folder.run(&snap, "").err, "");
    assert!(folder.run(&asked, "").err.contains("set aside"));
    let text = fs::read_to_string(file).unwrap();
    assert_eq!(text, "xagua memory 1\nname = \"Roy\"\n");
}
