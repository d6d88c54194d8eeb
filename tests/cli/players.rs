//! People's own mice and shooters. These are shell scripts, so that no compiler is needed.

use serde_json::{Value, json};
use xagua::Rng;

use crate::contest_class::{write_deep, zip};
use crate::run::{Folder, xagua};

const MAZE: &str = "o---o---o\n|     G |\no   o---o\n| S |   |\no---o---o\n";
const WALK: &str = "ask moveForward; ask turnRight; echo nearly >&2; ask moveForward";
const SWEEP: &str = r#"while :; do n=0; for r in a b c d e f g h i j; do for c in 0 1 2 3 4 5 6 7 8 9; do
    ask $r$c; [ "$reply" = enfonsat ] && n=$((n+1)); [ $n = 5 ] && break 2; done; done; done"#;

/// A folder with a maze, and each script as a file that `sh NAME` runs.
fn with(scripts: &[(&str, &str)]) -> Folder {
    let folder = Folder::new();
    folder.write("maze.txt", MAZE);
    for (name, script) in scripts {
        folder.write(
            name,
            format!("ask() {{ echo \"$@\"; read reply || exit; }}\n{script}\n"),
        );
    }
    folder
}

fn objects(lines: &str) -> Vec<Value> {
    lines
        .lines()
        .map(|it| serde_json::from_str(it).unwrap())
        .collect()
}

#[track_caller]
fn snap(folder: &Folder, args: &[&str], keys: &str) -> String {
    folder
        .run(&[&["snap"], args, &["--keys", keys]].concat(), "")
        .ok()
}

#[test]
fn a_mouse_that_misbehaves_costs_only_its_own_row() {
    let forever = format!("{WALK}; while :; do ask turnLeft; done");
    let waiting = format!("{WALK}; while :; do ask wasReset; done");
    let mice = [
        ("good", WALK, true, ""),
        ("forever", &forever, true, "25600 moves and turns"),
        ("waiting", &waiting, true, "reset button"),
        ("sleeper", "sleep 600", false, "silent for 5s"),
        ("flood", "yes", false, "`y` is no command"),
        ("unbroken", "cat /dev/zero", false, "lines with no move"),
        ("noisy", "yes >&2", false, "flooding its log"),
        ("broken", "echo oops >&2; exit 3", false, "3): oops"),
        ("clumsy", "ask moveForward 9", false, "crashes: 1"),
    ];
    let folder = with(&mice.map(|it| (it.0, it.1)));
    let commands = mice.map(|it| format!("sh {}", it.0));
    let mut args = vec!["maze", "trial", "maze.txt", "--json", "--mouse"];
    args.extend(commands.iter().map(String::as_str));
    let rows = objects(&folder.run(&args, "").ok());
    assert_eq!(rows.len(), mice.len());
    for (row, (_, _, reached, note)) in rows.iter().zip(mice) {
        let figures = json!([row["reached"], row["moves"], row["turns"], row["score"]]);
        let wanted = if reached {
            json!([true, 2, 1, 5.5])
        } else {
            json!([false, null, null, 2000])
        };
        assert_eq!(figures, wanted, "{row}");
        assert!(row["note"].as_str().unwrap().contains(note), "{row}");
    }
}

#[test]
fn a_league_is_a_table_or_a_csv() {
    let folder = with(&[("idle", ""), ("walk", WALK)]);
    let trial = ["maze", "trial", "maze.txt", "--mouse", "sh idle", "sh walk"];
    assert_eq!(
        folder.run(&trial, "").ok(),
        "   MOUSE    REACHED  MOVES  TURNS   SCORE  NOTE\n\
         1  sh walk      1/1    2.0    1.0     5.5\n\
         2  sh idle      0/1      -      -  2000.0  ended before a goal\n"
    );
    let csv = folder
        .run(&[&trial[..], &["--csv", "--separator", ";"]].concat(), "")
        .ok();
    assert!(csv.ends_with("\nsh walk;maze.txt;true;2;1;5,5;\n"), "{csv}");
}

#[test]
fn a_league_has_every_student_and_no_helper_in_a_folder_or_a_zip() {
    let (user, helper) = ("import API # idea from bru", "");
    let java = "class Main { void main() {} }";
    for (files, mice) in [
        (
            &[("ana/Main.java", java), ("Main.java", java)][..],
            "ana Main",
        ),
        (
            &[
                ("ana.py", user),
                ("bru.py", user),
                ("API.py", helper),
                ("cai.java", ""),
            ],
            "ana bru cai",
        ),
        (
            &[
                ("ana.c", "#include \"API.h\"\nmain"),
                ("bru.c", "main"),
                ("API.h", ""),
            ],
            "ana bru",
        ),
        (
            &[
                ("ana/Main.py", ""),
                ("bru/report.pdf", ""),
                ("cai.zip", "broken"),
            ],
            "ana bru cai",
        ),
        (
            &[
                ("Main.py", "from lib import API"),
                ("lib/API.py", helper),
                ("README", ""),
            ],
            "class",
        ),
    ] {
        let folder = with(&[]);
        let bytes = Vec::from_iter(files.iter().map(|it| (it.0, it.1.as_bytes())));
        folder.write("class.zip", zip(&bytes));
        for (name, text) in files {
            write_deep(&folder, &format!("class/{name}"), text);
        }
        for class in ["class", "class.zip"] {
            // No compiler is on the PATH, so the rows only say who plays.
            let args = [
                "maze",
                "trial",
                "maze.txt",
                "--json",
                "--unconfined",
                "--mouse",
                class,
            ];
            let out = folder
                .command(&args)
                .env("PATH", folder.home())
                .output()
                .unwrap()
                .stdout;
            let rows = objects(&String::from_utf8(out).unwrap());
            let names = Vec::from_iter(rows.iter().map(|it| it["mouse"].as_str().unwrap()));
            assert_eq!(names.join(" "), mice.replace("class", class));
            assert!(rows[0]["score"].is_null(), "{}", rows[0]);
        }
    }
}

#[test]
fn our_mice_solve_the_articles_maze() {
    let args = [
        "maze",
        "trial",
        "labirintoa",
        "--json",
        "--mouse",
        "depth-first",
        "flood-fill",
    ];
    let reached = objects(&xagua(&args, "").ok())
        .into_iter()
        .map(|it| it["reached"].clone());
    assert_eq!(Vec::from_iter(reached), [true, true]);
}

#[test]
fn what_is_no_program_is_refused() {
    let folder = with(&[("Main.js", "")]);
    let trial = |mouse| folder.run(&["maze", "trial", "maze.txt", "--mouse", mouse], "");
    trial("Main.py").refused("cannot open Main.py");
    trial("Main.js").refused("node Main.js");
    folder
        .run(&["snap", "basic", "--mouse", "flood-fill"], "")
        .refused("for the maze program");
    folder.write("Main.py", "mine");
    folder
        .run(&["maze", "start", "Main.py"], "")
        .refused("would be lost");
}

#[test]
fn a_mouse_is_stepped_taken_back_raced_and_started_again() {
    let folder = with(&[("walk", WALK)]);
    let args = ["maze", "maze.txt", "--mouse", "sh walk"];
    let keys = r#"type "0" settle expect "step 0" type "s" settle expect-no "nearly"
        type "s" settle expect "nearly" type "u" settle expect-no "nearly"
        type "p" settle expect "After 2 moves" expect "5.5"
        type "r" expect-no "5.5" settle expect "5.5"
        type "v" settle expect "flood-fill" expect "tie""#;
    snap(&folder, &args, keys);
}

#[test]
fn the_reset_button_reaches_a_mouse() {
    let script =
        format!("{WALK}; until [ $reply = true ]; do ask wasReset; done; ask ackReset; {WALK}");
    let args = ["maze", "maze.txt", "--mouse", "sh twice"];
    let keys = r#"settle expect "press X" type "x" settle expect "7.5""#;
    snap(&with(&[("twice", &script)]), &args, keys);
}

#[test]
fn a_recording_replays_without_its_program() {
    let script = std::path::absolute("tests/formats/script-3-device.keys").unwrap();
    let args = [
        "snap",
        "maze",
        "--mouse=gone.py",
        "--script",
        script.to_str().unwrap(),
    ];
    assert!(xagua(&args, "").ok().contains("gone stopped"));
}

#[test]
fn shooters_get_the_same_fleets_and_a_foul_is_named() {
    let folder = with(&[
        ("sweep", SWEEP),
        ("twice", "ask a0; ask A0"),
        ("wide", "ask k3"),
        ("chatty", "ask hello"),
        ("brief", "ask a0"),
    ]);
    let trial = [
        "battleship",
        "trial",
        "--games",
        "20",
        "--seed",
        "1",
        "--shooter",
        "sh sweep",
    ];
    let others = [
        "sh sweep",
        "sh twice",
        "sh wide",
        "sh chatty",
        "sh brief",
        "--json",
    ];
    let rows = objects(&folder.run(&[&trial[..], &others].concat(), "").ok());
    assert_eq!(rows[0], rows[1]);
    let mean = rows[0]["mean"].as_f64().unwrap();
    assert!((80.0..100.0).contains(&mean), "{mean}");
    let notes = [
        "shot 2: it fired at a0 twice",
        "k3 is off the sea",
        "not a cell",
        "it ended",
    ];
    for (row, note) in rows[2..].iter().zip(notes) {
        let said = row["note"].as_str().unwrap();
        assert!(
            row["mean"].is_null() && said.starts_with("game 1 (--seed 1)") && said.contains(note),
            "{row}"
        );
    }
    let table = folder.run(&trial, "").ok();
    let names = table.lines().skip(1).take(4).map(|it| &it[3..7]);
    assert_eq!(
        Vec::from_iter(names),
        ["hard", "norm", "easy", "sh s"],
        "{table}"
    );
}

#[test]
fn a_shooter_is_watched_and_duelled() {
    let folder = with(&[("sweep", SWEEP), ("twice", "ask a0; ask a0")]);
    let on = |shooter, keys: &str| snap(&folder, &["battleship", "--shooter", shooter], keys);
    on("sh sweep", r#"settle expect "All sunk in""#);
    on(
        "sh twice",
        r#"settle expect "stopped" type "l" expect "a0 twice""#,
    );
    on(
        "sh sweep",
        r#"type "ds" enter type "c4 " settle expect "a0" type "j9 " settle expect "a1""#,
    );
    on(
        "sh twice",
        r#"type "ds" enter type "c4 " settle enter expect "a0 twice" expect-no "Shots""#,
    );
    let leaving = r#"type "ds" enter type "c4 " settle escape expect "This game is not over""#;
    on(
        "sh sweep",
        &format!(r#"{leaving} enter expect "c4" expect-no "not over""#),
    );
    on(
        "sh sweep",
        &format!(r#"{leaving} type "d" settle expect "All sunk in""#),
    );
}

#[test]
fn random_keys_and_garbled_lines_break_no_screen() {
    let steps: Vec<&str> =
        r#"up,down,left,right,enter,tab,help,space,end,wait 9,click 3 22,click 9 9,
        type "s",type "u",type "v",type "z",type "x",type "f",type "+",type "-",type "0",type "l",
        type "d",type "n",type "r",type "b7",page-up"#
            .split(',')
            .collect();
    let reports: Vec<&str> =
        r#"0 ready,1 ready,0 reset,0 waiting,1 ended,0 failed "%00",0 logged "é%1B",
        0 said "a0",0 said "z99",0 said "moveForward 2%0AturnRight45%0AsetText 0 0 ab",
        1 said "moveForwardHalf%0AturnLeft%0AsetWall 99 -1 n%0AsetColor 0 0 V""#
            .split(',')
            .collect();
    let folder = with(&[("sweep", SWEEP)]);
    let screens = [
        &["maze", "--mouse", "depth-first"][..],
        &[
            "maze",
            "warren",
            "--mouse",
            "flood-fill",
            "--mouse",
            "depth-first",
        ],
        &["battleship", "--shooter", "sh sweep"],
    ];
    for (seed, args) in (0..12).zip(screens.iter().cycle()) {
        let mut rng = Rng::new(seed);
        let step = |_| match rng.pick(&steps).unwrap() {
            _ if seed % 2 == 1 && rng.chance(40) => {
                format!("device {}", rng.pick(&reports).unwrap())
            }
            step => format!("{step} expect-no \"panic\""),
        };
        snap(&folder, args, &Vec::from_iter((0..200).map(step)).join(" "));
    }
}
