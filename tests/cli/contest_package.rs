//! Folders of cases, and the packages of Kattis and Jutge.org.

use crate::contest::XAGUA;
use crate::contest_check::{RUST, assert_says, check};
use crate::contest_class::write_deep;
use crate::run::{Folder, Ran};

const CASE: [(&str, &str); 2] = [
    ("data/secret/1.in", "1\n7\n"),
    ("data/secret/1.ans", "7 14\n"),
];

fn problem(files: &[(&str, &str)]) -> Folder {
    let folder = Folder::new();
    for (name, text) in files {
        write_deep(&folder, &format!("p/{name}"), text);
    }
    folder
}

fn package(files: &[(&str, &str)]) -> Folder {
    problem(&[&CASE, files].concat())
}

/// Judges a command that prints `7 14`.
fn judged(folder: &Folder) -> Ran {
    check(folder, &["./p", XAGUA, "contest", "solve", "682"])
}

#[test]
fn no_case_is_skipped() {
    let hidden = package(&[("data/hidden/2.in", "1\n1\n"), ("data/hidden/2.ans", "0\n")]);
    assert_says(&judged(&hidden).out, &["WA   hidden/2", "1 of 2"]);
    #[cfg(unix)]
    {
        let linked = package(&[]);
        std::os::unix::fs::symlink(
            hidden.path("p/data/hidden"),
            linked.path("p/data/secret/more"),
        )
        .unwrap();
        assert_says(&judged(&linked).out, &["WA   secret/more/2", "1 of 2"]);
    }
    for half in ["2.in.txt", "2.ans", "2.ANS.txt", "2.cor", "input2.txt"] {
        let folder = problem(&[("1.in", "0"), ("1.ans", ""), (half, "")]);
        judged(&folder).refused(&format!("{half} looks like part of a case"));
    }
    let stricter = problem(&[("stricter/1.in", "0"), ("stricter/1.ans", "")]);
    check(&stricter, &["./p", "--lenient", XAGUA]).refused("leaves none");
    let latin = package(&[]);
    latin.write("p/data/secret/1.ans", b"a\xf1o");
    judged(&latin).refused("1.ans is not UTF-8");
}

#[test]
fn a_problems_source_decides_its_comparison() {
    let near = ("data/secret/1.ans", "7.001\n14\n");
    let tolerant = (
        "data/testdata.yaml",
        "output_validator_flags: float_tolerance 1e-3",
    );
    for (folder, verdict) in [
        (problem(&[("1.in", "1 7"), ("1.ans", "7 14 ")]), "AC"),
        (problem(&[("1.inp", "1 7"), ("1.cor", "7 14 \n")]), "PE"),
        (
            problem(&[
                ("1.inp", "1 7"),
                ("1.cor", "7  14"),
                ("handler.yml", "checker: loosy"),
            ]),
            "AC",
        ),
        (package(&[("data/secret/1.ans", "7\n14")]), "AC"),
        (package(&[near]), "WA"),
        (package(&[near, tolerant]), "AC"),
        (
            package(&[
                near,
                tolerant,
                ("data/secret/1.yaml", "output_validator_args: []"),
            ]),
            "WA",
        ),
        (
            package(&[
                near,
                (
                    "problem.yaml",
                    "\u{feff}validator_flags: float_tolerance 1e-3 # x\r\n",
                ),
            ]),
            "AC",
        ),
    ] {
        let ran = judged(&folder);
        assert!(ran.out.starts_with(verdict), "{verdict}: {ran:?}");
    }
}

#[test]
fn what_cannot_be_judged_as_there_is_refused() {
    for (file, text, words) in [
        (
            "problem.yaml",
            "validation: custom interactive",
            "`interactive`",
        ),
        (
            "problem.yaml",
            "type: [pass-fail, multi-pass]",
            "`multi-pass`",
        ),
        ("problem.yaml", "type: scoring", "`scoring`"),
        (
            "problem.yaml",
            "validation: custom",
            "output_validators is empty",
        ),
        ("problem.yaml", "validator_flags: fuzzy", "no flag `fuzzy`"),
        ("problem.yaml", "limits: {memory: lots}", "found `lots`"),
        ("problem.yaml", "name: [", "cannot read"),
        ("include/cpp/main.cpp", "", "adds code"),
        ("data/secret/1.yaml", "args: [x]", "arguments"),
    ] {
        judged(&package(&[(file, text)])).refused(words);
    }
    let elastic = problem(&[
        ("1.inp", ""),
        ("1.cor", ""),
        ("handler.yml", "checker: elastic"),
    ]);
    judged(&elastic).refused("`elastic` is not supported");
}

#[test]
fn a_packages_limits_hold() {
    let greedy = RUST.replacen('{', "{ std::hint::black_box(vec![1_u8; 100 << 20]);", 1);
    for (settings, source, words) in [
        (
            "limits: {memory: 64, time_limit: 30}",
            &*greedy,
            ["MLE", "64 MiB"],
        ),
        (
            "limits: {memory: 256, time_limit: 30}",
            &*greedy,
            ["AC ", "1 of 1"],
        ),
        (
            "limits: {time_limit: 0.2}",
            "fn main() { loop {} }",
            ["TLE", "0.2 s of CPU"],
        ),
        (
            "limits: {time_resolution: 0.5}",
            "fn main() { loop {} }",
            ["TLE", "0.5 s of CPU"],
        ),
    ] {
        let folder = package(&[
            ("problem.yaml", settings),
            ("submissions/accepted/a.rs", RUST),
        ]);
        folder.write("a.rs", source);
        assert_says(&check(&folder, &["./p", "a.rs"]).out, &words);
    }
}

#[test]
fn a_packages_validator_decides() {
    const VALIDATOR: &str = r#"fn main() {
        let words: Vec<String> = std::env::args().collect();
        let read = |at: usize| std::fs::read_to_string(&words[at]).unwrap();
        let output = std::io::read_to_string(std::io::stdin()).unwrap();
        let seen = format!("{:?}", [read(1), read(2), output]);
        std::fs::write(words[3].clone() + "judgemessage.txt", seen).unwrap();
        std::process::exit(words[4].parse().unwrap())
    }"#;
    let judged = |status: i32| {
        judged(&package(&[
            (
                "problem.yaml",
                &format!("validation: custom\nvalidator_flags: {status}"),
            ),
            ("output_validators/mine/check.rs", VALIDATOR),
            ("data/secret/1.ans", "any"),
        ]))
    };
    judged(42).ok();
    assert_says(&judged(43).out, &["WA ", r#"["1\n7\n", "any", "7 14\n"]"#]);
    judged(0).refused("the validator failed on secret/1");
}
