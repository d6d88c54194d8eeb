//! `xagua contest`: the manual, the solvers, the primer and the starters.

use std::io::{BufRead, BufReader, Write};

use crate::run::{Folder, xagua};

pub(crate) const XAGUA: &str = env!("CARGO_BIN_EXE_xagua");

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
fn show_can_keep_its_hints_back() {
    let page = xagua(
        &["contest", "show", "712", "--no-hints", "--lang", "es"],
        "",
    )
    .ok();
    assert!(page.contains("  45 45 2\n"), "{page}");
    assert!(
        !page.contains("\nIdea\n") && !page.contains("\nTrampas\n"),
        "{page}"
    );
}

#[test]
fn the_primer_has_the_same_code_in_each_language() {
    let primers = ["en", "ca", "es"].map(|it| xagua(&["contest", "primer", "--lang", it], "").ok());
    let code = |primer: &str| -> String {
        primer
            .lines()
            .filter(|it| it.starts_with("      "))
            .collect()
    };
    assert!(code(&primers[0]).contains("new HashMap<>()"));
    for primer in &primers[1..] {
        assert_ne!(*primer, primers[0]);
        assert_eq!(code(primer), code(&primers[0]));
    }
    assert!(
        primers
            .concat()
            .lines()
            .all(|line| line.chars().count() <= 80)
    );
}

#[test]
fn each_problem_has_a_starter_in_each_language() {
    let folder = Folder::new();
    for problem in xagua::contest::Problem::all() {
        for extension in ["java", "cpp", "py"] {
            let file = format!("{problem}.{extension}");
            folder
                .run(
                    &["contest", "start", problem.id(), &file, "--lang", "ca"],
                    "",
                )
                .ok();
            let text = String::from_utf8(folder.read(&file)).unwrap();
            assert!(
                text.contains("Resol-ho aquí") && !text.contains("{loop}"),
                "{text}"
            );
        }
    }
}

#[test]
fn a_starter_replaces_nothing() {
    let folder = Folder::new();
    folder.write("Main.java", "mine");
    folder
        .run(&["contest", "start", "682"], "")
        .refused("Main.java already exists");
    assert_eq!(folder.read("Main.java"), b"mine");
    folder
        .run(&["contest", "start", "682", "a.kt"], "")
        .refused(".java, .cpp or .py");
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
        let mut limited = std::process::Command::new("sh");
        limited
            .args(["-c", script, XAGUA, id])
            .arg(folder.path("input"));
        let ended = limited.output().unwrap();
        assert_eq!(ended.status.code(), Some(2), "{id}: {ended:?}");
    }
}
