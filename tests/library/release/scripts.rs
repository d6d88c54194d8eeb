//! Key scripts in the form that `play --record` writes, replayed tick for tick.
//!
//! Comments in each script hold what 1.0.0 made of it: `# tick 40 shows: Paused | Ahead 7`, and
//! likewise `hides`. They are verdicts and counts, and match anywhere on the screen with any spacing,
//! so a screen may be drawn anew as long as the same keys and clicks do the same in the same ticks.

use std::fs;

use tempfile::TempDir;
use xagua::maze::{Algorithm, Maze};
use xagua::programs::{self, Rom};
use xagua::{Machine, Screen, Script};

use super::{stored, stored_text};

/// That a text is on the screen after some tick, or that it is not.
struct Outcome<'a> {
    line: usize,
    tick: u64,
    is_shown: bool,
    text: &'a str,
}

fn outcomes(source: &str) -> Vec<Outcome<'_>> {
    let mut outcomes = Vec::new();
    for (comment, line) in source.lines().zip(1..) {
        let Some(note) = comment.strip_prefix("# tick ") else {
            continue;
        };
        let (tick, rest) = note.split_once(' ').unwrap();
        let (verb, texts) = rest.split_once(": ").unwrap();
        outcomes.extend(texts.split(" | ").map(|text| Outcome {
            line,
            tick: tick.parse().unwrap(),
            is_shown: verb == "shows",
            text,
        }));
    }
    outcomes
}

/// Whether a row holds these words, and not as the start of a longer number.
fn shows(screen: &Screen, words: &str) -> bool {
    screen.text().lines().any(|row| {
        let row = row.split_whitespace().collect::<Vec<_>>().join(" ");
        let is_whole = |at| !row[at + words.len()..].starts_with(|c: char| c.is_ascii_digit());
        row.match_indices(words).any(|(at, _)| is_whole(at))
    })
}

/// Starts the program that a recording's first line names.
fn boot(source: &str, seed: u64) -> Machine {
    let command = source.strip_prefix("# Replay: xagua snap ").unwrap();
    let mut words = command.split(" --script").next().unwrap().split(' ');
    let (name, file) = (words.next(), words.next());
    let file = file.map(|file| file.trim_matches('"'));
    let open = |file: &str, roms: &[Rom]| match roms.iter().find(|rom| rom.name() == file) {
        Some(rom) => rom.text().to_owned(),
        None => stored_text(file),
    };
    let program = match (name.unwrap(), file) {
        ("menu", None) => return programs::boot(seed, None),
        ("maze", None) => programs::maze(seed),
        ("maze", Some(file)) => {
            let maze: Maze = open(file, programs::mazes()).parse().unwrap();
            let rule = maze.rule();
            programs::maze_with(seed, file, maze, Algorithm::Mouse, rule)
        }
        ("battleship", None) => programs::battleship(seed),
        ("battleship", Some(file)) => {
            programs::battleship_with(seed, open(file, programs::fleets()).as_bytes()).unwrap()
        }
        ("contest", problem) => programs::contest(problem).unwrap(),
        ("demo", demo) => programs::demo(seed, demo).unwrap(),
        ("view", Some(file)) => programs::view(&stored(file)[..]).unwrap(),
        other => panic!("no such program: {other:?}"),
    };
    programs::boot(seed, Some(program))
}

/// Replays a script and checks its outcomes. `watch` sees every tick.
fn replay_watching(name: &str, mut watch: impl FnMut(&Machine)) -> Machine {
    let source = stored_text(&format!("{name}.keys"));
    let script = Script::read(source.as_bytes()).unwrap();
    let mut machine = boot(&source, script.seed().unwrap());
    let mut outcomes = outcomes(&source).into_iter().peekable();
    assert!(outcomes.peek().is_some(), "{name}.keys checks nothing");
    let played = script.run(&mut machine, |machine| {
        watch(machine);
        while let Some(outcome) = outcomes.next_if(|next| next.tick == machine.ticks()) {
            assert!(
                shows(machine.screen(), outcome.text) == outcome.is_shown,
                "tests/formats/1.0.0/{name}.keys:{}: at tick {}, release 1.0.0 {} {:?}. Now:\n{}",
                outcome.line,
                outcome.tick,
                if outcome.is_shown { "shows" } else { "hides" },
                outcome.text,
                machine.screen().text()
            );
        }
        Ok(())
    });
    played.unwrap();
    assert!(outcomes.next().is_none(), "{name}.keys ended early");
    let length = format!("# {} ticks in all", machine.ticks());
    assert!(source.contains(&length), "{name}.keys took {length}");
    machine
}

fn replay(name: &str) -> Machine {
    replay_watching(name, |_| {})
}

/// One test for each script that needs no other check.
macro_rules! replays {
    ($($name:ident)*) => {$(
        #[test]
        fn $name() {
            replay(&stringify!($name).replace('_', "-"));
        }
    )*};
}

replays! {
    maze_watch maze_compare maze_generate maze_walk maze_save
    battleship_easy battleship_normal battleship_hard battleship_two_players
    battleship_roy_alone battleship_johnny_hides battleship_built_in battleship_file
    contest_list contest_try contest_watch contest_pictures
    demo_list demo_fleet demo_tour
}

#[test]
fn the_menu_mutes_and_switches_off() {
    let machine = replay("menu");
    assert!(machine.is_muted() && machine.is_halted());
}

#[test]
fn the_editor_saves_the_same_bytes() {
    for name in ["blocks", "moved-ends", "another-rule", "thin-walls"] {
        let mut machine = replay(&format!("editor-{name}"));
        let folder = TempDir::new().unwrap();
        let path = folder.path().join("maze.txt");
        let save = format!(r#"type "w" type {path:?} enter"#);
        machine.run(&save).unwrap();
        assert_eq!(
            fs::read_to_string(path).unwrap(),
            stored_text(&format!("editor-{name}.txt"))
        );
    }
}

#[test]
fn a_picture_is_in_view_for_the_same_ticks() {
    let picture = stored("screen.scr");
    for (name, expected) in [("view-screen", 1..41), ("view-tape", 65..99)] {
        let mut ticks = Vec::new();
        replay_watching(name, |machine| {
            if machine.screen().bytes()[..] == picture {
                ticks.push(machine.ticks());
            }
        });
        assert_eq!(ticks, Vec::from_iter(expected), "{name}");
    }
}
