//! `xagua contest`.

use std::io::{BufRead, BufReader, Write};

use crate::run::{Folder, xagua};

const XAGUA: &str = env!("CARGO_BIN_EXE_xagua");

#[test]
fn list_has_a_row_for_each_problem() {
    let list = xagua(&["contest", "list"], "").ok();
    assert_eq!(
        list.lines().count(),
        1 + xagua::contest::Problem::all().len()
    );
    let row = list.lines().find(|row| row.starts_with("hangman")).unwrap();
    let words: Vec<&str> = row.split_whitespace().collect();
    assert_eq!(
        words.join(" "),
        "hangman 678 medium Villaviciosa 2023 El verdugo"
    );
}

#[test]
fn show_explains_a_problem_within_eighty_columns() {
    let page = xagua(&["contest", "show", "712"], "").ok();
    for part in ["match-events", "\nTraps\n  - ", "  45 45 2\n", "?id=712\n"] {
        assert!(page.contains(part), "no {part:?} in:\n{page}");
    }
    assert!(page.lines().all(|line| line.chars().count() <= 80));
}

#[test]
fn the_list_and_the_pages_come_in_the_language_asked_for() {
    let list = xagua(&["contest", "--lang", "CA", "list"], "").ok();
    assert!(
        list.contains("difícil     Nadal 2023         Esdeveniments"),
        "{list}"
    );
    let page = xagua(&["contest", "show", "712", "--lang", "es"], "").ok();
    for part in [
        "difícil, número 712 en el juez",
        "\nTrampas\n  - ",
        "  45 45 2\n",
    ] {
        assert!(page.contains(part), "no {part:?} in:\n{page}");
    }
    xagua(&["contest", "solve", "682", "--lang", "ca"], "x").refused("expected the number");
}

#[test]
fn solve_reads_a_file_or_standard_input() {
    let folder = Folder::new();
    folder.write("ducks.txt", "1\n21\n");
    let solve = |args: &[&str]| folder.run(&[&["contest", "solve"], args].concat(), "1 4");
    assert_eq!(solve(&["beaks-and-legs", "ducks.txt"]).ok(), "21 42\n");
    assert_eq!(solve(&["beaks-and-legs", "-"]).ok(), "4 8\n");
    assert_eq!(solve(&["682"]).ok(), "4 8\n");
    solve(&["682", "geese.txt"]).refused("cannot open geese.txt");
    solve(&["999"]).refused("`xagua contest list` names them all");
    solve(&["beaks-n-legs"]).refused("did you mean `beaks-and-legs`?");
}

#[test]
fn solve_keeps_the_answers_before_a_fault() {
    let ran = xagua(&["contest", "solve", "682"], "3\n1\ntwo\n3\n");
    assert_eq!(ran.out, "1 2\n");
    ran.refused("standard input: line 3: expected the number of ducks");
}

#[test]
fn solve_ends_quietly_when_its_reader_leaves() {
    let folder = Folder::new();
    let mut child = folder
        .command(&["contest", "solve", "695"])
        .spawn()
        .unwrap();
    let mut stdin = child.stdin.take().unwrap();
    std::thread::spawn(move || while stdin.write_all(&b"21\n".repeat(999)).is_ok() {});
    let first = BufReader::new(child.stdout.take().unwrap()).lines().next();
    assert_eq!(first.unwrap().unwrap(), "21 - 12 = 9 = 1 x 9");
    let ended = child.wait_with_output().unwrap();
    assert!(
        ended.status.success() && ended.stderr.is_empty(),
        "{ended:?}"
    );
}

#[test]
fn check_accepts_a_right_solution() {
    let check = ["contest", "check", "683", "--timeout", "60", "--"];
    let report = xagua(
        &[&check[..], &[XAGUA, "contest", "solve", "683"]].concat(),
        "",
    )
    .ok();
    assert!(report.contains("AC   large-many-pairs"), "{report}");
    assert!(report.ends_with("\n6 of 6 cases accepted\n"), "{report}");
}

#[test]
fn check_refuses_what_it_cannot_run() {
    let check = |args: &[&str]| xagua(&[&["contest", "check", "682"], args].concat(), "");
    check(&["--", "./no-such-program"]).refused("cannot start `./no-such-program`");
    check(&["--", "python3 ducks.py"]).refused("there is no shell");
    check(&[]).refused("<COMMAND>");
    for timeout in ["0", "nan", "1e99", "soon"] {
        check(&["--timeout", timeout, "--", XAGUA]).refused("expected seconds");
    }
}

/// Students' programs, played by shell scripts.
#[cfg(unix)]
mod scripts {
    use std::os::unix::process::ExitStatusExt;
    use std::process::Command;
    use std::time::Duration;

    use nix::sys::signal::{Signal, kill};
    use nix::unistd::Pid;

    use super::*;

    /// A script that leaves a child behind, and notes both their ids.
    const FORKS: &str = "sleep 100 & echo $$ $! >> pids";

    /// The report on a script that has to fail.
    fn failure(folder: &Folder, id: &str, timeout: &str, script: &str) -> String {
        let args = ["contest", "check", id, "--timeout", timeout];
        let ran = folder.run(&[&args[..], &["--", "sh", "-c", script]].concat(), "");
        assert_eq!(ran.status, 1, "{ran:?}");
        ran.out
    }

    fn verdicts(report: &str) -> Vec<&str> {
        let rows = report.lines().take_while(|row| !row.is_empty());
        rows.map(|row| row[..3].trim_end()).collect()
    }

    #[track_caller]
    fn eventually(what: &str, holds: impl Fn() -> bool) {
        let mut tries = (0..1000).inspect(|_| std::thread::sleep(Duration::from_millis(10)));
        assert!(tries.any(|_| holds()), "it never happened that {what}");
    }

    #[track_caller]
    fn assert_none_left(folder: &Folder) {
        let pids = String::from_utf8(folder.read("pids")).unwrap();
        assert!(!pids.is_empty());
        for pid in pids.split_whitespace() {
            eventually("the process ended", || {
                let state = Command::new("ps").args(["-o", "stat=", "-p", pid]).output();
                // An orphan stays a zombie where nothing reaps it.
                matches!(state.unwrap().stdout.trim_ascii(), [] | [b'Z', ..])
            });
        }
    }

    #[test]
    fn a_wrong_answer_is_shown_beside_the_right_one() {
        let script =
            r#"read n; while read n; do printf '%s %s \r\n' $n $((n == 7 ? 0 : 2 * n)); done"#;
        let report = failure(&Folder::new(), "682", "60", script);
        assert_eq!(verdicts(&report), ["AC", "WA", "AC"]);
        for part in [
            "First failure: no-pun",
            "Input:\n  3\n",
            "> 7 14\n",
            "> 7 0",
        ] {
            assert!(report.contains(part), "no {part:?} in:\n{report}");
        }
    }

    #[test]
    fn a_crash_is_a_runtime_error_and_its_last_words_are_tamed() {
        let script = r"printf '3 6\n10 20\n'; printf '\033[2Joops' >&2; exit 3";
        let report = failure(&Folder::new(), "682", "60", script);
        assert_eq!(verdicts(&report), ["RTE"; 3]);
        assert!(
            report.contains("oops") && !report.contains('\x1b'),
            "{report}"
        );
    }

    #[test]
    fn a_flood_is_stopped_and_cut_short() {
        for (script, timeout, verdict) in [
            ("yes", "60", "WA"),
            ("cat /dev/zero", "60", "WA"),
            ("yes >&2", "0.2", "TLE"),
        ] {
            let report = failure(&Folder::new(), "682", timeout, script);
            assert_eq!(verdicts(&report), [verdict; 3]);
            assert!(report.len() < 2000, "{report}");
        }
    }

    #[test]
    fn a_program_that_hangs_without_reading_is_killed_with_its_children() {
        let folder = Folder::new();
        let report = failure(&folder, "683", "0.3", &format!("{FORKS}; wait"));
        assert_eq!(verdicts(&report), ["TLE"; 6]);
        assert_none_left(&folder);
    }

    #[test]
    fn children_do_not_outlive_a_program_that_ends() {
        let folder = Folder::new();
        assert_eq!(verdicts(&failure(&folder, "683", "60", FORKS)), ["WA"; 6]);
        assert_none_left(&folder);
    }

    #[test]
    fn an_interrupt_takes_the_program_with_it() {
        for signal in [Signal::SIGINT, Signal::SIGTERM] {
            let (folder, script) = (Folder::new(), format!("{FORKS}; wait"));
            let args = [
                "contest",
                "check",
                "682",
                "--timeout",
                "60",
                "--",
                "sh",
                "-c",
                &script,
            ];
            let mut judge = folder.command(&args).spawn().unwrap();
            eventually("the script started", || {
                folder.path("pids").exists() && folder.read("pids").ends_with(b"\n")
            });
            kill(Pid::from_raw(judge.id() as i32), signal).unwrap();
            assert_eq!(judge.wait().unwrap().signal(), Some(signal as i32));
            assert_none_left(&folder);
        }
    }

    #[test]
    #[cfg(target_os = "linux")]
    fn a_huge_size_costs_no_memory() {
        let folder = Folder::new();
        for (id, input) in [
            ("magic-squares", "2048 1"),
            ("magic-squares", "4000000000 1"),
            ("galactic-spiral", "2047 1"),
            ("circuit-components", "2048 2048 R"),
            ("match-events", "4000000 1"),
            ("unique-code", "1048576 1 Ada"),
            ("knockout-stage", "1048576 Peru"),
            ("treasure-hunt", "99999 99999 1 1 2 2 0"),
            ("acronyms", "1000000000"),
        ] {
            folder.write("input", input);
            let script = r#"ulimit -v 50000; exec "$0" contest solve "$1" "$2""#;
            let mut limited = Command::new("sh");
            limited
                .args(["-c", script, XAGUA, id])
                .arg(folder.path("input"));
            let ended = limited.output().unwrap();
            assert_eq!(ended.status.code(), Some(2), "{id}: {ended:?}");
        }
    }
}
