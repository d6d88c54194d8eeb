//! `xagua contest check`, with commands and with Rust, whose compiler is sure to be here.

use std::fs;

use xagua::contest::Problem;

use crate::contest::XAGUA;
use crate::run::{Folder, Ran, xagua};

/// A folder with the problem `twice`, of three cases. The smallest is the last.
pub(crate) fn with_problem() -> Folder {
    let folder = Folder::new();
    fs::create_dir(folder.path("twice")).unwrap();
    for (name, input, answer) in [
        ("1", "2\n3\n10\n", "3 6\n10 20\n"),
        ("2", "3\n1\n7\n100\n", "1 2\n7 14\n100 200\n"),
        ("10", "1\n7\n", "7 14\n"),
    ] {
        folder.write(&format!("twice/{name}.in"), input);
        folder.write(&format!("twice/{name}.ans"), answer);
    }
    folder
}

pub(crate) fn check(folder: &Folder, args: &[&str]) -> Ran {
    folder.run(&[&["contest", "check"], args].concat(), "")
}

/// It does not mind where lines are wrapped.
#[track_caller]
pub(crate) fn assert_says(report: &str, parts: &[&str]) {
    let unwrapped = report.replace("\n    ", " ");
    for part in parts {
        assert!(unwrapped.contains(part), "no {part:?} in:\n{report}");
    }
}

pub(crate) const RUST: &str = r#"fn main() {
    for line in std::io::stdin().lines().skip(1) {
        let n: u64 = line.unwrap().parse().unwrap();
        println!("{n} {}", 2 * n);
    }
}"#;

#[test]
fn a_right_solution_is_accepted_and_ticked() {
    let folder = Folder::new();
    let solve = ["--timeout", "60", "--", XAGUA, "contest", "solve", "682"];
    let ticked = || -> Vec<String> {
        let list = folder.run(&["contest", "list"], "").ok();
        list.lines()
            .filter(|row| row.ends_with('✓'))
            .map(String::from)
            .collect()
    };
    check(
        &folder,
        &[&["682", "--case", "example"], &solve[..]].concat(),
    )
    .ok();
    assert_eq!(check(&folder, &[&["676"], &solve[..]].concat()).status, 1);
    assert_eq!(ticked(), [""; 0]);

    let report = check(&folder, &[&["682"], &solve[..]].concat()).ok();
    let count = Problem::find("682").unwrap().cases().count();
    assert!(report.starts_with("AC   example  "), "{report}");
    assert!(
        report.ends_with(&format!("\n{count} of {count} cases accepted\n")),
        "{report}"
    );
    assert!(matches!(&ticked()[..], [row] if row.starts_with("beaks-and-legs")));
    let memory = xagua::Memory::open(folder.home());
    assert_eq!(memory.recall("contest.solved.beaks-and-legs"), Some("yes"));
}

#[test]
fn check_refuses_what_it_cannot_run() {
    let check = |args: &[&str]| xagua(&[&["contest", "check", "682"], args].concat(), "");
    check(&["--", "./no-such-program"]).refused("cannot start `./no-such-program`");
    check(&["--", "python3 ducks.py"]).refused("there is no shell");
    check(&["."]).refused("it is a folder");
    check(&[]).refused("<COMMAND>");
    for timeout in ["0", "nan", "1e99", "soon"] {
        check(&["--timeout", timeout, "--", XAGUA]).refused("expected seconds");
    }
}

#[test]
fn a_mistaken_request_is_named() {
    let folder = with_problem();
    folder.write("Main.kt", "");
    folder.write("a.rs", RUST);
    folder.write("huge.rs", " ".repeat((4 << 20) + 1));
    folder.write("mine.txt", "1\nduck\n");
    fs::File::create(folder.path("huge.txt"))
        .unwrap()
        .set_len((256 << 20) + 1)
        .unwrap();
    for (args, words) in [
        (&["682", "Main.java"][..], "cannot open Main.java"),
        (&["682", "Main.kt"], "ends in .java, .c, .cpp, .py or .rs"),
        (&["682", "huge.rs"], "the limit of 4 MiB"),
        (&["682", "a.rs", "b.rs"], "unexpected argument 'b.rs'"),
        (
            &["twice", "a.rs", "--case", "3"],
            "no case `3`; twice has 1, 2, 10",
        ),
        (&["682", "a.rs", "--input", "mine.txt"], "mine.txt: line 2"),
        (
            &["682", "a.rs", "--input", "huge.txt"],
            "the limit of 256 MiB",
        ),
        (
            &["682", "--case", "example", "a.rs", "--input", "-"],
            "not both",
        ),
    ] {
        check(&folder, args).refused(words);
    }
}

#[test]
fn a_source_is_compiled_out_of_sight_however_it_was_saved() {
    let folder = with_problem();
    let latin = [b"// a\xf1o\r\n", RUST.as_bytes()].concat();
    let wide = format!("\u{feff}{RUST}")
        .encode_utf16()
        .flat_map(u16::to_le_bytes)
        .collect();
    for source in [latin, wide] {
        folder.write("my ducks (1).RS", source);
        let report = check(&folder, &["twice", "my ducks (1).RS", "--timeout", "60"]).ok();
        assert_says(&report, &["3 of 3"]);
    }
    assert_eq!(folder.path("").read_dir().unwrap().count(), 2);
}

#[test]
fn a_compile_error_is_in_the_compilers_words() {
    let folder = Folder::new();
    folder.write("a.rs", "fn main() { duck }");
    let ran = check(&folder, &["682", "a.rs"]);
    assert_eq!(ran.status, 1);
    assert_says(
        &ran.out,
        &["CE   a.rs", "cannot find value `duck`", "a.rs:1:13"],
    );
}

#[test]
fn a_missing_compiler_is_named() {
    let folder = Folder::new();
    for (file, name) in [
        ("a.java", "`javac`"),
        ("a.cc", "`g++`"),
        ("a.py", "`python3`"),
    ] {
        folder.write(file, "");
        let mut command = folder.command(&["contest", "check", "682", file]);
        let ended = command.env("PATH", folder.home()).output().unwrap();
        assert_eq!(ended.status.code(), Some(2));
        assert_says(&String::from_utf8_lossy(&ended.stderr), &[name, "install"]);
    }
}

#[test]
fn ones_own_input_is_answered_by_the_solver() {
    let args = [
        "contest", "check", "682", "--input", "-", XAGUA, "contest", "solve",
    ];
    let report = xagua(&[&args[..], &["682"]].concat(), "\u{feff}1\r\n21\r\n").ok();
    assert_says(
        &report,
        &["AC   standard input", "Your output:\n  21 42\n", "1 of 1"],
    );
    let wrong = xagua(&[&args[..], &["711"]].concat(), "1\n21\n");
    assert_eq!(wrong.status, 1);
    assert_says(&wrong.out, &["Expected output:\n> 21 42\n"]);
}

/// Students' programs, played by shell scripts.
#[cfg(unix)]
mod scripts {
    use std::os::unix::fs::PermissionsExt;
    use std::os::unix::process::ExitStatusExt;
    use std::process::Command;
    use std::time::Duration;

    use nix::sys::signal::{Signal, kill};
    use nix::unistd::Pid;

    use super::*;

    const RIGHT: &str = "read n; while read n; do echo $n $((2 * n)); done";
    /// A script that leaves a child behind, on Linux in a session of its own, and notes both their ids.
    #[cfg(target_os = "linux")]
    const FORKS: &str = "setsid sleep 100 & echo $$ $! >> pids";
    #[cfg(not(target_os = "linux"))]
    const FORKS: &str = "sleep 100 & echo $$ $! >> pids";

    /// The report on a script that has to fail.
    fn failure(folder: &Folder, timeout: &str, script: &str) -> String {
        let ran = check(
            folder,
            &["twice", "--timeout", timeout, "--", "sh", "-c", script],
        );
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
    fn the_smallest_failure_is_shown_and_saved_with_the_command_that_repeats_it() {
        let folder = with_problem();
        let script =
            r#"read n; while read n; do printf '%s %s \r\n' $n $((n == 7 ? 0 : 2 * n)); done"#;
        let report = failure(&folder, "60", script);
        assert_eq!(verdicts(&report), ["AC", "WA", "WA"]);
        let heading = "First failure: 2\nSmallest failure: 10\n";
        assert_says(
            &report,
            &[heading, "Input:\n  1\n  7\n", "> 7 14\n", "> 7 0"],
        );
        let saved =
            ["in", "ans", "got"].map(|it| folder.read(&format!("xagua-failures/twice/10.{it}")));
        assert_eq!(saved.concat(), b"1\n7\n7 14\n7 0 \r\n");

        let repeat = report
            .lines()
            .find_map(|it| it.strip_prefix("  xagua"))
            .unwrap();
        let mut shell = Command::new("sh");
        shell.args(["-c", &format!("\"$0\"{repeat}"), XAGUA]);
        let again = shell.current_dir(folder.path("")).output().unwrap();
        assert_says(
            &String::from_utf8_lossy(&again.stdout),
            &["> 7 0", "0 of 1"],
        );
    }

    #[test]
    fn a_wrong_line_far_down_is_shown_with_its_own_input() {
        let folder = Folder::new();
        let ducks: String = (101..=150).map(|n| format!("{n}\n")).collect();
        folder.write("mine", format!("50\n{ducks}"));
        let script = format!("({RIGHT}) | sed s/280/0/");
        let report = check(&folder, &["682", "--input", "mine", "sh", "-c", &script]).out;
        assert_says(&report, &["  139\n> 140\n", "> 140 280\n", "> 140 0\n"]);
    }

    #[test]
    fn what_cannot_be_seen_is_pointed_out() {
        for (script, clue) in [
            (r"printf '\357\273\2777 14'", "a byte order mark"),
            (r"printf '7\302\24014'", r"> 7\u{a0}14"),
            (r"printf '7 14\302\240'", "a no-break space"),
            (r"printf '7\24014'", "not UTF-8"),
            (r"printf '\377\3767\0'", "UTF-16"),
            (r"printf '7\t14'", "a tab"),
            (
                r"read n; while read n; do echo $n \ $((2 * n)); done",
                r"should have `7·14\n`, and has `7··14\n`",
            ),
            ("echo 7 14; echo 7 14", "one line too many"),
            ("echo 'How many? 7 14'", "a prompt"),
            ("echo 7 14; exit 1", "Every answer is right"),
            ("true", "wrote nothing"),
            ("ulimit -c 0; kill -SEGV $$", "an index outside an array"),
            ("ulimit -c 0; kill -FPE $$", "by zero"),
        ] {
            assert_says(&failure(&with_problem(), "60", script), &[clue]);
        }
    }

    #[test]
    fn a_crash_is_a_runtime_error_and_its_last_words_are_tamed() {
        let script = r"printf '3 6\n10 20\n'; printf '\033[2Joops\n\tat Main' >&2; exit 3";
        let report = failure(&with_problem(), "60", script);
        assert_eq!(verdicts(&report), ["RTE"; 3]);
        assert_says(&report, &["oops\n  \tat Main"]);
        assert!(!report.contains('\x1b'), "{report}");
    }

    #[test]
    fn a_flood_is_stopped_and_cut_short() {
        for (script, timeout, verdict) in [
            ("yes", "60", "WA"),
            ("cat /dev/zero", "60", "WA"),
            ("yes >&2", "0.2", "TLE"),
        ] {
            let report = failure(&with_problem(), timeout, script);
            assert_eq!(verdicts(&report)[..2], [verdict; 2]);
            assert!(report.len() < 2000, "{report}");
        }
    }

    #[test]
    fn the_limit_is_on_cpu_time() {
        let folder = with_problem();
        let script = format!("sleep 1.1; {RIGHT}");
        check(
            &folder,
            &[
                "twice",
                "--case",
                "1",
                "--timeout",
                "1",
                "sh",
                "-c",
                &script,
            ],
        )
        .ok();

        folder.write("twice/10.hint", "Counting for ever.\n");
        let report = failure(&folder, "0.1", "read n; while [ $n = 1 ]; do :; done");
        assert_eq!(verdicts(&report), ["WA", "WA", "TLE"]);
        assert_says(
            &report,
            &["The trap in 10: Counting for ever.", "0.1 s of CPU time"],
        );
    }

    #[test]
    fn a_case_that_is_stricter_than_the_real_judge_says_so_and_can_be_left_out() {
        let folder = with_problem();
        fs::create_dir(folder.path("twice/stricter")).unwrap();
        folder.write("twice/stricter/none.in", "0\n");
        folder.write("twice/stricter/none.ans", "none\n");
        let report = failure(&folder, "60", RIGHT);
        assert_says(
            &report,
            &["(stricter than the real judge)", "fails only", "3 of 4"],
        );
        assert!(!failure(&folder, "60", "true").contains("fails only"));
        assert_says(
            &check(&folder, &["twice", "--lenient", "sh", "-c", RIGHT]).ok(),
            &["3 of 3"],
        );
    }

    #[test]
    fn a_source_is_compiled_however_it_is_named() {
        let folder = with_problem();
        folder.write("a.rs", format!("#!/bin/false\n{RUST}"));
        fs::set_permissions(folder.path("a.rs"), fs::Permissions::from_mode(0o755)).unwrap();
        check(&folder, &["twice", "./a.rs", "--case", "1"]).ok();
    }

    #[test]
    fn a_program_that_hangs_without_reading_is_killed_with_its_children() {
        let folder = with_problem();
        folder.write("twice/2.in", "1\n".repeat(1 << 20));
        let report = failure(&folder, "0.2", &format!("{FORKS}; wait"));
        assert_eq!(verdicts(&report), ["TLE"; 3]);
        assert_says(&report, &["by the clock", "Does it sleep"]);
        assert_none_left(&folder);
    }

    #[test]
    fn children_do_not_outlive_a_program_that_ends() {
        let folder = with_problem();
        assert_eq!(verdicts(&failure(&folder, "60", FORKS)), ["WA"; 3]);
        assert_none_left(&folder);
    }

    #[test]
    fn an_interrupt_takes_the_program_with_it() {
        // Not SIGINT, which all that a shell starts in the background ignores.
        for signal in [Signal::SIGTERM, Signal::SIGKILL] {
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
            let scratch = Folder::new();
            let mut judge = folder.command(&args);
            let mut judge = judge.env("TMPDIR", scratch.path("")).spawn().unwrap();
            eventually("the script started", || {
                folder.path("pids").exists() && folder.read("pids").ends_with(b"\n")
            });
            kill(Pid::from_raw(judge.id() as i32), signal).unwrap();
            assert_eq!(judge.wait().unwrap().signal(), Some(signal as i32));
            assert_none_left(&folder);
            eventually("the scratch folder went", || {
                scratch.path("").read_dir().unwrap().count() == 0
            });
        }
    }

    #[test]
    fn a_suspended_judge_blames_nobody() {
        let folder = with_problem();
        let script = format!("touch started; until [ -e resumed ]; do sleep 0.05; done; {RIGHT}");
        let args = [
            "contest",
            "check",
            "twice",
            "--timeout",
            "0.5",
            "sh",
            "-c",
            &script,
        ];
        let mut judge = folder.command(&args).spawn().unwrap();
        let pid = Pid::from_raw(judge.id() as i32);
        eventually("the script started", || folder.path("started").exists());
        kill(pid, Signal::SIGSTOP).unwrap();
        std::thread::sleep(Duration::from_secs(3));
        kill(pid, Signal::SIGCONT).unwrap();
        std::thread::sleep(Duration::from_millis(100));
        folder.write("resumed", "");
        assert!(judge.wait().unwrap().success());
    }

    #[test]
    fn a_built_in_problem_minds_spacing_as_its_judge_does() {
        for (edit, clue) in [
            ("sed 's/$/ /'", r"should have `3·6\n`, and has `3·6·\n`"),
            ("sed G", r"Line 2 should have `10·20\n`, and has `\n`"),
        ] {
            let script = format!("({RIGHT}) | {edit}");
            let ran = check(
                &Folder::new(),
                &["682", "--case", "example", "sh", "-c", &script],
            );
            assert_eq!((ran.status, verdicts(&ran.out)), (1, vec!["PE"]));
            assert_says(&ran.out, &[clue, "unconfined, with your rights: a command"]);
        }
    }
}
