//! `xagua snap`, `play` and `list`, and what holds for every command.

use crate::run::{Folder, xagua};

#[test]
fn snap_prints_24_lines_or_writes_every_format() {
    let out = xagua(&["snap", "maze", "no-path"], "").ok();
    assert!(out.lines().count() == 24 && out.contains("No hi ha camí!!"));

    let folder = Folder::new();
    let starts: [(&str, &[u8]); 5] = [
        ("a.png", b"\x89PNG"),
        ("a.txt", b"xagua snapshot 1"),
        ("a.GIF", b"GIF89a"),
        ("a.wav", b"RIFF"),
        ("a.tap", b"\x13\0\0"),
    ];
    let outputs = starts.iter().flat_map(|&(name, _)| ["-o", name]);
    assert_eq!(
        folder
            .run(
                &["snap", "menu", "-o", "a.scr"]
                    .into_iter()
                    .chain(outputs)
                    .collect::<Vec<_>>(),
                ""
            )
            .ok(),
        ""
    );
    assert!(
        starts
            .iter()
            .all(|(name, start)| folder.read(name).starts_with(start))
    );
    assert_eq!(folder.read("a.scr").len(), 6912);
}

#[test]
fn check_gives_status_1_and_the_cells_even_when_the_golden_is_also_an_output() {
    let folder = Folder::new();
    for golden in ["a.png", "a.scr", "a.txt"] {
        folder
            .run(&["snap", "menu", "-o", golden, "--scale", "2"], "")
            .ok();
        assert_eq!(
            folder.run(&["snap", "menu", "--check", golden], "").ok(),
            ""
        );
        let ran = folder.run(
            &[
                "snap",
                "menu",
                "--keys",
                "down settle",
                "--check",
                golden,
                "-o",
                golden,
            ],
            "",
        );
        assert!(ran.status == 1 && ran.err.contains("16,4 17,4"), "{ran:?}");
        folder.run(&["snap", "menu", "--check", golden], "").ok();
    }
}

#[test]
fn check_treats_a_golden_as_the_library_does() {
    let folder = Folder::new();
    let check = |listing: &str, accept: &str| {
        folder.write("a.bas", listing);
        let mut command = folder.command(&["snap", "a.bas", "--check", "a.txt"]);
        let status = command.env("XAGUA_ACCEPT", accept).output().unwrap().status;
        (status.code().unwrap(), folder.path("a.diff.png").exists())
    };
    assert_eq!(check("1 CLS", "0"), (1, false));
    assert_eq!(check("1 CLS", "1"), (0, false));
    assert_eq!(check("1 PLOT 1,1", "0"), (1, true));
    assert_eq!(check("1 PLOT 1,1", "perhaps"), (2, true));
    assert_eq!(check("1 CLS", ""), (0, false));
}

#[test]
fn a_failed_expectation_is_status_1_and_keeps_its_pictures_but_replaces_no_golden() {
    let folder = Folder::new();
    let ran = folder.run(
        &[
            "snap",
            "menu",
            "--keys",
            r#"expect "Pong""#,
            "-o",
            "a.gif",
            "-o",
            "a.txt",
        ],
        "",
    );
    assert!(ran.status == 1 && ran.err.contains("Pong"), "{ran:?}");
    assert!(folder.read("a.gif").starts_with(b"GIF89a"));
    assert!(folder.read("a.txt").starts_with(b"xagua snapshot"));

    folder.write("a.txt", "kept");
    let ran = folder.run(
        &["snap", "menu", "--keys", r#"expect "Pong""#, "-o", "a.txt"],
        "",
    );
    assert!(
        ran.status == 1 && ran.err.contains("a.failed.txt"),
        "{ran:?}"
    );
    assert_eq!(folder.read("a.txt"), b"kept");
    assert!(folder.read("a.failed.txt").starts_with(b"xagua snapshot"));
}

#[test]
fn a_scripts_seed_is_used_unless_the_flag_overrules_it() {
    let night = |args: &[&str]| xagua(&[&["snap", "night"], args].concat(), "seed 5 settle").ok();
    assert_eq!(night(&["--script", "-"]), night(&["--seed", "5"]));
    assert_eq!(night(&["--script", "-", "--seed", "0"]), night(&[]));
    assert_ne!(night(&["--seed", "5"]), night(&[]));
}

#[test]
fn everything_that_list_names_runs() {
    let list = xagua(&["list"], "").ok();
    for (heading, program) in [
        ("Mazes:", "maze"),
        ("Fleets:", "battleship"),
        ("Demos:", "demo"),
    ] {
        let section = list
            .split("\n\n")
            .find_map(|section| section.strip_prefix(heading))
            .unwrap();
        let names: Vec<&str> = section
            .lines()
            .filter_map(|line| line.split_whitespace().next())
            .collect();
        assert!(names.len() > 1);
        for name in names {
            assert_eq!(xagua(&["snap", program, name], "").ok().lines().count(), 24);
        }
    }
}

#[test]
fn every_command_has_examples_in_its_help() {
    let mut commands = vec![Vec::new()];
    while let Some(command) = commands.pop() {
        let args: Vec<&str> = command.iter().map(String::as_str).collect();
        let help = xagua(&[&args[..], &["--help"]].concat(), "").ok();
        let Some((_, list)) = help.split_once("Commands:\n") else {
            assert!(help.contains("\nExample"), "{help}");
            continue;
        };
        let rows = list.lines().take_while(|row| !row.is_empty());
        let names = rows.filter_map(|row| row.strip_prefix("  ")?.split(' ').next());
        for name in names.filter(|name| !["", "help"].contains(name)) {
            commands.push([&command[..], &[name.to_owned()]].concat());
        }
    }
}

#[test]
fn bad_usage_is_status_2() {
    let cases: [(&[&str], &str); 9] = [
        (&["snap", "pong"], "possible values"),
        (&["snap", "menu", "--scale", "13"], "1 to 12"),
        (&["snap", "menu", "-o", "a.bmp"], ".png, .scr"),
        (
            &["snap", "menu", "-o", "no/folder.png"],
            "cannot write no/folder.png",
        ),
        (&["snap", "menu", "--keys", "wait 1000001"], "1000000"),
        (&["snap", "menu", "--invert"], "for the maze"),
        (&["snap", "demo", "pong"], "choose from tour"),
        (&["snap", "view"], "needs a FILE"),
        (&["snap", "view", "\x1b[2J"], "open \u{fffd}[2J"),
    ];
    for (args, words) in cases {
        xagua(args, "").refused(words);
    }
}

#[test]
#[cfg(target_os = "linux")]
fn play_with_no_display_points_to_snap() {
    let output = Folder::new()
        .command(&[])
        .env_remove("DISPLAY")
        .output()
        .unwrap();
    assert_eq!(output.status.code(), Some(2));
    assert!(String::from_utf8_lossy(&output.stderr).contains("xagua snap"));
}

#[test]
#[cfg(target_os = "linux")]
fn a_full_disk_is_an_error_in_every_format() {
    let folder = Folder::new();
    for name in ["a.png", "a.scr", "a.txt", "a.gif", "a.wav", "a.tap"] {
        std::os::unix::fs::symlink("/dev/full", folder.path(name)).unwrap();
        folder
            .run(&["snap", "menu", "-o", name], "")
            .refused("No space left");
    }
}

#[test]
fn a_closed_pipe_ends_a_command_quietly() {
    let commands: [&[&str]; 5] = [
        &["list"],
        &["snap", "menu"],
        &["completions", "bash"],
        &["maze", "solve", "warren", "--json"],
        &["maze", "generate", "--seed", "1"],
    ];
    for args in commands {
        let output = unread(args);
        assert!(
            output.status.success() && output.stderr.is_empty(),
            "{args:?}: {output:?}"
        );
    }
}

#[test]
#[cfg(unix)]
fn a_closed_pipe_does_not_turn_a_no_into_a_yes() {
    let commands: [&[&str]; 2] = [
        &["maze", "solve", "no-path"],
        &["contest", "check", "hangman", "false"],
    ];
    for args in commands {
        let output = unread(args);
        assert!(
            output.status.code() == Some(1) && output.stderr.is_empty(),
            "{args:?}: {output:?}"
        );
    }
}

/// Runs a command whose reader has already gone.
fn unread(args: &[&str]) -> std::process::Output {
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    Folder::new().command(args).stdout(writer).output().unwrap()
}

#[test]
fn a_script_in_windows_1252_is_refused_unless_only_its_comments_differ() {
    let snap = |script: &[u8]| xagua(&["snap", "maze", "no-path", "--script", "-"], script);
    let commented = snap(b"# el cam\xed\r\nwait # d\xeda\r\n 5 settle#\xf1");
    assert_eq!(commented.ok(), snap(b"settle").ok());

    let steps: [&[u8]; 7] = [
        b"until \"cam\xed\"",
        b"type \"\xf1\"",
        b"type \x93a\x94",
        b"wait\xa05",
        b"wait 5\xa0",
        b"disk s\xed",
        b"atr\xe1s",
    ];
    for step in steps {
        for above in ["# a\nup\n", "# a\r\nup\r\n", "# a\rup\r"] {
            let ran = snap(&[above.as_bytes(), step].concat());
            assert!(ran.err.contains("line 3"), "{ran:?}");
            ran.refused("save the script as UTF-8");
        }
    }
    snap(b"until\n\n\"cam\xed\"").refused("line 3");
    // The font draws what it lacks as this character, so a script may well name it.
    snap(r#"type "ew�" expect "�""#.as_bytes()).ok();
}
