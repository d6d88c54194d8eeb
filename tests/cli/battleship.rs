//! `xagua battleship`.

use std::io::{BufRead, BufReader, Write};
use std::process::Child;

use xagua::battleship::{Coord, HouseSea, Rules};

use crate::run::{Folder, xagua};

const JUDGE: &[&str] = &["battleship", "judge"];
const GAME: &str = "3 5\n.....\n.VV..\n.....\nb1 a0";
const ANSWERS: &str = "b1: tocat\na0: aigua\n\n.....\n.TV..\n.....\n";

/// A running command, spoken to a line at a time.
struct Talk {
    child: Child,
    lines: Box<dyn Iterator<Item = std::io::Result<String>>>,
}

impl Talk {
    fn start(folder: &Folder, args: &[&str]) -> Self {
        let mut child = folder.command(args).spawn().unwrap();
        let lines = Box::new(BufReader::new(child.stdout.take().unwrap()).lines());
        Self { child, lines }
    }

    fn say(&mut self, line: impl std::fmt::Display) {
        writeln!(self.child.stdin.as_ref().unwrap(), "{line}").unwrap();
    }

    fn hear(&mut self) -> String {
        self.lines.next().unwrap().unwrap()
    }

    fn ends_well(mut self) {
        assert!(self.child.wait().unwrap().success());
    }
}

#[test]
fn judge_reads_a_file_or_standard_input() {
    let folder = Folder::new();
    folder.write("game.txt", GAME);
    let judge = |file, input| folder.run(&["battleship", "judge", file], input);
    assert_eq!(judge("game.txt", "").ok(), ANSWERS);
    assert_eq!(judge("-", GAME).ok(), ANSWERS);
    assert_eq!(xagua(JUDGE, GAME).ok(), ANSWERS);
    judge("absent.txt", "").refused("absent.txt");
}

#[test]
fn judge_answers_the_shots_before_a_bad_one() {
    let ran = xagua(JUDGE, format!("{GAME}\nz9"));
    assert_eq!(ran.out, "b1: tocat\na0: aigua\n");
    ran.refused("standard input: line 6: `z9` is off the grid");
}

#[test]
fn judge_answers_each_typed_shot_at_once() {
    let folder = Folder::new();
    let mut talk = Talk::start(&folder, JUDGE);
    talk.say("1 4\n.VV.");
    for (shot, answer) in [("a1", "a1: tocat"), ("A2", "a2: enfonsat")] {
        talk.say(shot);
        assert_eq!(talk.hear(), answer);
    }
    talk.ends_well();
}

#[test]
fn judge_ends_quietly_on_a_closed_pipe() {
    let folder = Folder::new();
    folder.write("game.txt", format!("{GAME}{}", " a0".repeat(200_000)));
    let mut command = folder.command(&["battleship", "judge", "game.txt"]);
    let mut child = command.spawn().unwrap();
    drop(child.stdout.take());
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), vec![]));
}

/// Judges this input with 64 MB of address space.
#[cfg(target_os = "linux")]
fn judge_in_little_memory(input: String) -> crate::run::Ran {
    let folder = Folder::new();
    folder.write("game.txt", input);
    let script = r#"ulimit -v 65536 && exec "$0" battleship judge "$1""#;
    let output = std::process::Command::new("sh")
        .args(["-c", script, env!("CARGO_BIN_EXE_xagua")])
        .arg(folder.path("game.txt"))
        .output()
        .unwrap();
    crate::run::Ran {
        status: output.status.code().expect("no signal ends xagua"),
        out: String::from_utf8(output.stdout).unwrap(),
        err: String::from_utf8(output.stderr).unwrap(),
    }
}

#[test]
#[cfg(target_os = "linux")]
fn judge_keeps_its_limits_in_little_memory() {
    judge_in_little_memory("27 3\n".into()).refused("from 1 to 26");
    judge_in_little_memory("26 2000001\n".into()).refused("from 1 to 2000000");
    judge_in_little_memory("26 2000000\n...\n".into()).refused("row a has 3 cells");

    let rows = ["V", "."].map(|cell| cell.repeat(2_000_000) + "\n");
    let largest = format!("26 2000000\n{}y1999999", rows.concat().repeat(13));
    let output = judge_in_little_memory(largest).ok();
    assert!(output.starts_with("y1999999: tocat\n\nVVV"));
    assert_eq!(output.len(), 17 + 26 * 2_000_001);
}

#[test]
fn shoot_plays_game_after_game_until_the_input_ends() {
    let folder = Folder::new();
    let mut talk = Talk::start(&folder, &["battleship", "shoot", "--seed", "1"]);
    for seed in 0..3 {
        let (mut sea, mut shots) = (HouseSea::random(Rules::CLASSIC, seed), 0);
        while sea.afloat() > 0 {
            let [row @ b'a'..=b'j', column @ b'0'..=b'9'] = talk.hear().into_bytes()[..] else {
                panic!("not a shot");
            };
            talk.say(sea.fire(Coord::new((row - b'a').into(), (column - b'0').into())));
            shots += 1;
        }
        assert!(shots < 60);
    }
    talk.ends_well();
}

#[test]
fn shoot_takes_answers_as_people_type_them() {
    let shoot = |answers| xagua(&["battleship", "shoot", "--seed", "5"], answers).ok();
    let shots = shoot("aigua\ntocat\naigua\n");
    assert_eq!(shots.lines().count(), 4);
    assert_eq!(shoot("\u{feff}AIGUA\r\n\r\n Tocat \r\naigua"), shots);
}

#[test]
fn shoot_refuses_nonsense_and_contradictions() {
    for level in ["easy", "normal", "hard"] {
        let shoot = |answers: &str| xagua(&["battleship", "shoot", "--level", level], answers);
        shoot("aigua\nmiss\n").refused("line 2: there is no answer `miss`");
        shoot("enfonsat\n").refused("line 1: no fleet answers `enfonsat`");
        shoot(&"aigua\n".repeat(100)).refused("no fleet answers `aigua`");
        shoot(&"tocat\n".repeat(13)).refused("no fleet answers `tocat`");
        shoot(&"\0".repeat(1000)).refused("too long");
    }
    xagua(&["battleship", "shoot", "--level", "brutal"], "").refused("easy, normal, hard");
}

#[test]
fn trial_takes_house_rules_and_counts_turns_if_a_hit_earns_another_shot() {
    let trial = |rules| {
        let options = [
            "--games", "5", "--seed", "1", "--level", "normal", "--rules", rules,
        ];
        xagua(&[&["battleship", "trial"], &options[..]].concat(), "").ok()
    };
    let figures = |table: String| -> Vec<f64> {
        table
            .split_whitespace()
            .filter_map(|word| word.parse().ok())
            .collect()
    };
    let [school, again] = ["school", "school,again"].map(trial).map(figures);
    assert_eq!(again[..6], school);
    // Twenty shots hit, and only the last of them ends a turn.
    assert!((again[1] - again[6] - 19.0).abs() < 0.011, "{again:?}");
    assert_ne!(figures(trial("classic")), school);
}

#[test]
fn trial_gives_the_same_table_for_the_same_seed() {
    let trial = |seed| xagua(&["battleship", "trial", "--games", "9", "--seed", seed], "").ok();
    let table = trial("1");
    let levels = table
        .lines()
        .skip(1)
        .map(|row| row.split_once(' ').unwrap().0);
    assert!(levels.eq(["easy", "normal", "hard"]), "{table}");
    assert_eq!(trial("1"), table);
    assert_ne!(trial("2"), table);
}

#[test]
fn a_fleet_along_the_border_does_not_fool_the_hard_level() {
    let args = "battleship trial --level hard --border --games 50 --seed 1 --json";
    let row = xagua(&args.split(' ').collect::<Vec<_>>(), "").ok();
    let row: serde_json::Value = serde_json::from_str(&row).unwrap();
    assert!(row["mean"].as_f64().unwrap() < 46.0, "{row}");
}
