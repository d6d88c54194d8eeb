//! A teacher's side of `xagua contest`: folders of cases, `export` and `mark`.

use std::fs;
use std::io::{Cursor, Write};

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

pub(crate) fn write_deep(folder: &Folder, name: &str, bytes: impl AsRef<[u8]>) {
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
    write_deep(&folder, "my problem/data/sample/6.ans.download", "duck");
    write_deep(&folder, "my problem/old/problem.yaml", "");
    write_deep(&folder, "my problem/input.txt", "scratch");
    #[cfg(unix)]
    std::os::unix::fs::symlink("../lost.pdf", folder.path("my problem/problem.pdf")).unwrap();
    folder.write(
        "my problem/problem.yaml",
        "validator_flags: float_tolerance 1e-6\n",
    );
    let ran = check_solver(&folder, "my problem");
    assert_says(&ran.ok(), &["AC   secret/group 1/A ", "1 of 1"]);
}

#[test]
fn a_folder_that_is_no_problem_is_refused() {
    let folder = with_problem();
    folder.write("twice/input.txt", "");
    folder.write("twice/output.txt", "");
    check_solver(&folder, "twice").refused("input.txt looks like part of a case");
    folder.write("twice/3.in", "1 1");
    check_solver(&folder, "twice").refused("3.in has no answer");
    write_deep(&folder, "682/Main.java", "");
    check_solver(&folder, "./682").refused("./682 has no cases");
    assert_says(&check_solver(&folder, "682").ok(), &["AC   example"]);
    folder.write("682/1.in", "");
    assert_says(&check_solver(&folder, "682").err, &["write ./682"]);
}

#[test]
fn a_class_is_marked_whatever_each_student_does() {
    let folder = with_problem();
    for (name, source) in [
        ("=1+1.rs", "fn main() { loop {} }"),
        ("ana.rs", r#"fn main() { loop { println!("quack") } }"#),
        ("Bel.rs", "fn main() { std::process::exit(3) }"),
        ("carles.rs", "fn main() { duck }"),
        ("dani.rar", ""),
        ("Puig, Núria/src/main.rs", RUST),
        (".DS_Store", ""),
    ] {
        write_deep(&folder, &format!("class/{name}"), source);
    }
    folder.write("twice-marks.csv", "earlier");
    let ran = folder.run(
        &[
            "contest",
            "mark",
            "twice",
            "class",
            "--timeout",
            "0.5",
            "--unconfined",
        ],
        "",
    );
    assert_says(
        &ran.err,
        &[
            "unconfined, with your rights",
            " of 6: ana.rs: WA",
            "twice-marks-2.csv",
        ],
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
        ("dani,dani.rar,,,3,,", ",,,"),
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
        "--unconfined",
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
        (&["class", "-o", "marks.xlsx"], "ends in .csv"),
        (&["class", "-o", "class/ana.rs"], "would be lost"),
        (
            &["class", "-o", "nowhere/marks.csv"],
            "a folder that exists",
        ),
    ] {
        folder
            .run(
                &[&["contest", "mark", "--unconfined", "twice"], args].concat(),
                "",
            )
            .refused(words);
    }
}

pub(crate) fn zip(files: &[(&str, &[u8])]) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in files {
        zip.start_file(*name, zip::write::SimpleFileOptions::default())
            .unwrap();
        zip.write_all(bytes).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

/// The CSV's rows. No compiler is on the PATH, so they only say who handed in what.
fn roll(folder: &Folder, class: &str) -> Vec<String> {
    let mut command =
        folder.command(&["contest", "mark", "twice", class, "-o", "-", "--unconfined"]);
    let out = command.env("PATH", folder.home()).output().unwrap().stdout;
    let out = String::from_utf8(out).unwrap();
    out.lines().skip(1).map(String::from).collect()
}

#[test]
fn a_class_is_read_as_it_arrives_in_a_folder_or_a_zip() {
    const MAIN: &str = "class Main { public static void main(String[] a) { Duck.quack(); } }";
    for (files, rows) in [
        (
            "1 DAM/Ana.py|1 DAM/Bru.py|1 DAM/Joan.docx",
            "Ana,'1 DAM/Ana.py|Bru,'1 DAM/Bru.py|Joan,'1 DAM/Joan.docx",
        ),
        (
            "Ana/src/app/Main.java|Ana/src/pond/Duck.java",
            "Ana,Ana/src/app/Main.java",
        ),
        (
            "Ana/main.py|Ana/ducks.py|Ana/env/pyvenv.cfg|Ana/env/lib/x.py|Bru.py",
            "Ana,Ana/main.py|Bru,Bru.py",
        ),
        (
            "all/Ana Gil_7_assignsubmission_file_Main.java|all/Ana Gil_7_assignsubmission_file_Duck.java",
            "Ana Gil,all/Ana Gil_7_assignsubmission_file_Main.java",
        ),
        (
            "Ana_7_assignsubmission_file/a.py|Ana_8_assignsubmission_file_/a.py",
            "Ana (7),Ana_7_assignsubmission_file/a.py|Ana (8),Ana_8_assignsubmission_file_/a.py",
        ),
        (
            "Ana/src/a.py|Ana/tools/b.py|Bru.pdf",
            "Ana,Ana/src/a.py|Ana,Ana/tools/b.py|Bru,Bru.pdf",
        ),
        (
            "Ana_1_assignsubmission_file_a.py|Bru_2_assignsubmission_file_a.csv",
            "Ana,Ana_1_assignsubmission_file_a.py|Bru,Bru_2_assignsubmission_file_a.csv",
        ),
        (
            "README.txt|all/Ana/a.py|all/Bru/a.py|all/marks.csv",
            "Ana,all/Ana/a.py|Bru,all/Bru/a.py|README,README.txt",
        ),
        (
            "Ana/sum.py|Ana/check_test.py|Bru/sum.py|Bru/notes.py|Cai/venv/sum.py",
            "Ana,Ana/check_test.py|Ana,Ana/sum.py|Bru,Bru/notes.py|Bru,Bru/sum.py|Cai,Cai",
        ),
    ] {
        let folder = with_problem();
        let text = |name: &str| match name.rsplit(['/', '_']).next().unwrap() {
            "Main.java" => MAIN.as_bytes(),
            "test.py" => b"from sum import add",
            "notes.py" => b"# important: import sum",
            "main.py" => b"import ducks",
            _ => b"",
        };
        let files: Vec<_> = files.split('|').map(|name| (name, text(name))).collect();
        folder.write("class.zip", zip(&files));
        for (name, text) in files {
            write_deep(&folder, &format!("class/{name}"), text);
        }
        for class in ["class", "class.zip"] {
            let roll = roll(&folder, class);
            let names = roll.iter().map(|row| row.split_once(",,").unwrap().0);
            assert_eq!(Vec::from_iter(names).join("|"), rows, "{class}");
        }
    }
}

#[test]
fn a_class_in_a_zip_in_a_folder_is_opened_and_one_student_is_told_of() {
    let folder = with_problem();
    let moodle = zip(&[
        ("Ana_1_assignsubmission_file/a.py", b""),
        ("Bru_2_assignsubmission_file/a.pdf", b""),
    ]);
    write_deep(&folder, "class/moodle.zip", moodle);
    let students = Vec::from_iter(
        roll(&folder, "class")
            .into_iter()
            .map(|it| it[..4].to_owned()),
    );
    assert_eq!(students, ["Ana,", "Bru,"]);

    write_deep(&folder, "top/all/ana/a.rs", RUST);
    write_deep(&folder, "top/all/bru/a.pdf", "");
    let ran = folder.run(
        &[
            "contest",
            "mark",
            "twice",
            "top",
            "-o",
            "a.tsv",
            "--unconfined",
        ],
        "",
    );
    assert_says(&ran.err, &["`all` is taken for one student"]);
    assert_says(
        &String::from_utf8(folder.read("a.tsv")).unwrap(),
        &["all\tall/ana/a.rs\tAC"],
    );
}

#[test]
fn settings_and_cases_that_would_be_passed_over_are_refused() {
    for (stray, named, words) in [
        (
            "p/half/problem.yaml",
            "p",
            "p/half/problem.yaml is not read",
        ),
        ("p/problem.yml", "p", "p/problem.yml is not read"),
        ("p/problem.yaml", "p/data", "is part of a package"),
        ("p/data/3.input", "p", "looks like part of a case"),
        ("p/data/test4_out.txt", "p", "looks like part of a case"),
        (
            "p/data/sample_input_5.txt",
            "p",
            "looks like part of a case",
        ),
    ] {
        let folder = Folder::new();
        for name in ["p/data/1.in", "p/data/1.ans", stray] {
            write_deep(&folder, name, "");
        }
        check_solver(&folder, named).refused(words);
    }
}

#[test]
fn a_bad_zip_costs_only_its_own_row() {
    let folder = with_problem();
    let good = zip(&[("work/a.py", b"")]);
    let nested = (0..3).fold(good.clone(), |inner, _| zip(&[("a.zip", &inner)]));
    let students = [
        ("ana", good, "ana.zip/work/a.py"),
        (
            "bru",
            zip(&[("../../escaped.py", b"")]),
            "leaves its folder",
        ),
        (
            "cai",
            zip(&[("a.py", &vec![b' '; 65 << 20])]),
            "the limit, 64 MiB",
        ),
        ("dan", nested, "3 zips deep"),
        (
            "eva",
            zip(&[(&("a/".repeat(40) + "a.py"), b"")]),
            "the limit, 32",
        ),
        ("fe", b"no zip".to_vec(), "cannot read fe.zip"),
    ];
    for (name, bytes, _) in &students {
        write_deep(&folder, &format!("class/{name}.zip"), bytes);
    }
    let roll = roll(&folder, "class");
    assert_eq!(roll.len(), students.len(), "{roll:?}");
    for (row, (name, _, words)) in roll.iter().zip(students) {
        assert!(row.starts_with(name) && row.contains(words), "{row}");
    }
}

#[test]
#[cfg(unix)]
fn an_interrupted_marking_keeps_its_finished_rows() {
    use std::io::{BufRead, BufReader};

    use nix::sys::signal::{Signal, kill};

    let folder = with_problem();
    write_deep(&folder, "class/ana.rs", RUST);
    write_deep(
        &folder,
        "class/bru.rs",
        "fn main() { loop { std::thread::park() } }",
    );
    for (signal, output) in [(Signal::SIGKILL, "marks.csv"), (Signal::SIGINT, "-")] {
        let args = [
            "contest",
            "mark",
            "twice",
            "class",
            "--unconfined",
            "--timeout",
            "99",
            "-o",
            output,
        ];
        let mut judge = folder.command(&args).spawn().unwrap();
        let mut progress = BufReader::new(judge.stderr.take().unwrap()).lines();
        assert!(progress.any(|line| line.unwrap().ends_with("ana.rs: AC")));
        kill(nix::unistd::Pid::from_raw(judge.id() as i32), signal).unwrap();
        let printed = judge.wait_with_output().unwrap().stdout;
        let csv = if output == "-" {
            printed
        } else {
            folder.read(output)
        };
        let rows = [
            "ana,ana.rs,AC,3,3,",
            "bru,bru.rs,,,3,,not judged: the marking was interrupted",
        ];
        assert_says(&String::from_utf8(csv).unwrap(), &rows);
    }
}

#[test]
#[cfg(unix)]
fn a_files_name_cannot_steer_the_terminal() {
    let folder = Folder::new();
    for args in [["start", "682", "\x1b[2J.py"], ["export", "682", "\x1b[2J"]] {
        let said = folder.run(&[&["contest"], &args[..]].concat(), "").ok();
        assert!(said.contains("[2J") && !said.contains('\x1b'), "{said}");
    }
}
