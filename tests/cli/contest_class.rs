//! A teacher's side of `xagua contest`: folders of cases, `export` and `mark`.

use std::fs;

use xagua::contest::Problem;

use crate::contest::XAGUA;
use crate::contest_check::{RUST, assert_says, check, with_problem};
use crate::run::{Folder, Ran};

fn check_solver(folder: &Folder, problem: &str) -> Ran {
    check(
        folder,
        &[problem, "--timeout", "60", XAGUA, "contest", "solve", "682"],
    )
}

fn write_deep(folder: &Folder, name: &str, bytes: impl AsRef<[u8]>) {
    fs::create_dir_all(folder.path(name).parent().unwrap()).unwrap();
    folder.write(name, bytes);
}

#[test]
fn an_exported_problem_is_judged_as_the_built_in_one_is() {
    let folder = Folder::new();
    let problem = Problem::find("682").unwrap();
    let (example, count) = (problem.cases().next().unwrap(), problem.cases().count());
    for (layout, answer) in [
        ("kattis", "data/sample/example.ans"),
        ("oj", "test/example.out"),
    ] {
        let export = ["contest", "export", "682", layout, "--layout", layout];
        folder.run(&export, "").ok();
        assert_eq!(
            folder.read(&format!("{layout}/{answer}")),
            example.expected().as_bytes()
        );
        assert_says(
            &check_solver(&folder, layout).ok(),
            &[&format!("{count} of {count} ")],
        );
        folder.run(&export, "").refused("already exists");
    }
}

#[test]
fn cases_are_read_however_they_were_saved() {
    let folder = Folder::new();
    let wide: Vec<u8> = "\u{feff}4 8\r\r"
        .encode_utf16()
        .flat_map(u16::to_le_bytes)
        .collect();
    write_deep(
        &folder,
        "my problem/data/secret/group 1/A.IN",
        "\u{feff}1\r\n4",
    );
    write_deep(&folder, "my problem/data/secret/group 1/A.OUT", wide);
    write_deep(&folder, "my problem/data/secret/._A.in", "litter");
    write_deep(&folder, "my problem/data/invalid_input/1.in", "duck");
    folder.write(
        "my problem/problem.yaml",
        "validator_flags: float_tolerance 1e-6\n",
    );
    let ran = check_solver(&folder, "my problem");
    assert_says(&ran.err, &["a tolerance, which is not used"]);
    assert_says(&ran.ok(), &["AC   secret/group 1/A ", "1 of 1"]);
}

#[test]
fn a_folder_that_is_no_problem_is_refused() {
    let folder = with_problem();
    folder.write("twice/3.in", "1 1");
    check_solver(&folder, "twice").refused("3.in has no answer");
    write_deep(&folder, "682/Main.java", "");
    check_solver(&folder, "./682").refused("./682 has no cases");
    assert_says(&check_solver(&folder, "682").ok(), &["AC   example"]);
}

#[test]
fn a_class_is_marked_whatever_each_student_does() {
    let folder = with_problem();
    for (name, source) in [
        ("=1+1.rs", "fn main() { loop {} }"),
        ("ana.rs", r#"fn main() { loop { println!("quack") } }"#),
        ("Bel.rs", "fn main() { std::process::exit(3) }"),
        ("carles.rs", "fn main() { duck }"),
        ("dani.zip", ""),
        ("Puig, Núria/src/main.rs", RUST),
        (".DS_Store", ""),
    ] {
        write_deep(&folder, &format!("class/{name}"), source);
    }
    folder.write("twice-marks.csv", "earlier");
    let ran = folder.run(
        &["contest", "mark", "twice", "class", "--timeout", "0.5"],
        "",
    );
    assert_says(
        &ran.err,
        &["no sandbox", "2 of 6: ana.rs", "twice-marks-2.csv"],
    );
    assert_says(
        &ran.ok(),
        &["Puig, Núria  AC           3/3", "1 of 6 solutions"],
    );

    assert_eq!(folder.read("twice-marks.csv"), b"earlier");
    let csv = String::from_utf8(folder.read("twice-marks-2.csv")).unwrap();
    let rows = [
        (
            "\u{feff}student,file,verdict,passed,cases,",
            "note,'1,'2,'10",
        ),
        ("'=1+1,'=1+1.rs,TLE,0,3,", "not run,TLE,TLE,"),
        ("ana,ana.rs,WA,0,3,", "too much,WA,WA,WA"),
        ("Bel,Bel.rs,RTE,0,3,", "3,RTE,RTE,RTE"),
        ("carles,carles.rs,CE,0,3,", "`duck` in this scope,,,"),
        ("dani,dani.zip,,,3,,", ",,,"),
        (
            r#""Puig, Núria","Puig, Núria/src/main.rs",AC,3,3,"#,
            ",,AC,AC,AC",
        ),
    ];
    assert_eq!(csv.lines().count(), rows.len(), "{csv}");
    for (row, (start, end)) in csv.lines().zip(rows) {
        assert!(row.starts_with(start) && row.ends_with(end), "{row}");
    }
}

#[test]
fn a_missing_compiler_gives_no_mark() {
    let folder = with_problem();
    write_deep(&folder, "class/ana.java", "");
    let mut command = folder.command(&[
        "contest",
        "mark",
        "twice",
        "class",
        "-o",
        "-",
        "--separator",
        ";",
    ]);
    let ended = command.env("PATH", folder.home()).output().unwrap();
    assert_eq!(ended.status.code(), Some(2));
    assert_says(
        &String::from_utf8_lossy(&ended.stdout),
        &["\nana;ana.java;;;3;;", "`javac`"],
    );
}

#[test]
fn marking_refuses_early_what_would_fail_late() {
    let folder = with_problem();
    write_deep(&folder, "class/ana.rs", RUST);
    for (args, words) in [
        (&["nobody"][..], "nobody is not a folder"),
        (&["twice"], "twice has no solutions"),
        (&["class", "-o", "class/ana.rs"], "would be lost"),
        (
            &["class", "-o", "nowhere/marks.csv"],
            "a folder that exists",
        ),
    ] {
        folder
            .run(&[&["contest", "mark", "twice"], args].concat(), "")
            .refused(words);
    }
}
