//! The readers that only the command has: garbled files, and files just past a limit.

use crate::contest::XAGUA;
use crate::contest_class::{write_deep, zip};
use crate::dice::Dice;
use crate::run::Folder;

const SHOW: [&str; 5] = ["snap", "show", "stand", "--keys", "wait 9"];
const CHECK: [&str; 7] = ["contest", "check", "p", XAGUA, "contest", "solve", "682"];
const MARK: [&str; 7] = [
    "contest",
    "mark",
    "p",
    "class.zip",
    "-o",
    "-",
    "--unconfined",
];
const TEST: [&str; 2] = ["test", "a.keys"];

fn desk() -> Folder {
    let folder = Folder::new();
    write_deep(&folder, "p/data/secret/1.in", "1\n7\n");
    write_deep(&folder, "p/data/secret/1.ans", "7 14\n");
    write_deep(&folder, "stand/a.bas", "10 PRINT 1");
    folder.write("a.bas", "10 LET lives=3: PRINT lives");
    folder
}

#[test]
fn a_garbled_file_gets_an_answer_or_a_refusal_that_is_fit_for_a_terminal() {
    let yaml = "name: Ducks\nlimits: {memory: 256, time_limit: 9}\nvalidator_flags: &f [float_tolerance, 1e-3]\n";
    let script = r#"version 3 run "a.bas" settle expect "3" expect-no "4" expect-basic "lives=3""#;
    let samples: [(&str, Vec<u8>, &[&str]); 4] = [
        (
            "stand/show.txt",
            "a.bas 2 Hello\nmaze no-path 3\n".into(),
            &SHOW,
        ),
        ("p/problem.yaml", yaml.into(), &CHECK),
        (
            "class.zip",
            zip(&[
                ("ana/notes.txt", b"hello"),
                ("bru.zip", &zip(&[("a.txt", b"")])),
            ]),
            &MARK,
        ),
        ("a.keys", script.into(), &TEST),
    ];
    let mut dice = Dice::new(27);
    for (name, sample, args) in samples {
        let folder = desk();
        folder.write(name, &sample);
        let clean = folder.run(args, "");
        let mut complaints = 0;
        for _ in 0..40 {
            folder.write(name, dice.garble(&sample));
            let ran = folder.run(args, "");
            let is_plain = !ran.err.contains(|c: char| c.is_control() && c != '\n');
            assert!(ran.status <= 2 && is_plain, "{name}: {ran:?}");
            complaints += usize::from(ran.err != clean.err || ran.status != clean.status);
        }
        assert!(complaints > 0, "{name}");
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_file_just_past_its_limit_is_refused_in_little_memory() {
    let padded =
        |text: &str, mib: usize| text.to_owned() + &" ".repeat((mib << 20) + 1 - text.len());
    let aliases = (1..40).map(|n| format!("a{n}: &a{n} [*a{0}, *a{0}]\n", n - 1));
    let aliases = "a0: &a0 [x]\n".to_owned() + &String::from_iter(aliases);
    let files: [(&str, Vec<u8>, &[&str], &str); 6] = [
        ("stand/show.txt", padded("a.bas", 1).into(), &SHOW, "1 MiB"),
        (
            "p/problem.yaml",
            padded("name: a", 1).into(),
            &CHECK,
            "1 MiB",
        ),
        ("p/problem.yaml", aliases.into(), &CHECK, "aliases"),
        (
            "p/problem.yaml",
            "- ".repeat(33).into(),
            &CHECK,
            "32 levels",
        ),
        (
            "class.zip",
            zip(&[("ana.zip", &zip(&[("a.py", padded("", 64).as_bytes())]))]),
            &MARK,
            "64 MiB",
        ),
        (
            "a.keys",
            padded(r#"run "a.bas""#, 32).into(),
            &TEST,
            "32 MiB",
        ),
    ];
    for (name, bytes, args, limit) in files {
        let folder = desk();
        folder.write(name, bytes);
        let mut capped = std::process::Command::new("sh");
        capped
            .args(["-c", r#"ulimit -d 262144 && exec "$0" "$@" 2>&1"#, XAGUA])
            .args(args);
        capped
            .current_dir(folder.path(""))
            .env("XAGUA_HOME", folder.home());
        let ran = capped.output().unwrap();
        let said = String::from_utf8_lossy(&ran.stdout);
        assert!(
            matches!(ran.status.code(), Some(0 | 2)) && said.contains(limit),
            "{name}: {said}"
        );
    }
}
