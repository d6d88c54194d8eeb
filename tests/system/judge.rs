//! The judge, with real compilers: a JDK, GCC and Python.

use std::fs;

use xagua::contest::Problem;

use crate::run::{Folder, Ran, xagua};

/// Solutions to beaks-and-legs, as students write them.
const JAVA: &str = r#"package es.ies.patos;
import java.util.Scanner;
/* public class Otra { */
public class Cajón {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        for (int año = in.nextInt(); año > 0; año--) {
            int n = in.nextInt();
            System.out.println(n + " " + 2 * n);
        }
    }
}"#;
const C: &str = r#"#include <stdio.h>
int main() { /* cajón */
    int cases, n;
    for (scanf("%d", &cases); cases-- && scanf("%d", &n);) printf("%d %d\n", n, 2 * n);
}"#;
const CPP: &str = r#"#include <iostream>
int main() { // cajón
    int cases, n;
    for (std::cin >> cases; cases-- && std::cin >> n;) std::cout << n << ' ' << 2 * n << '\n';
}"#;
const PYTHON: &str =
    "import random\nfor año in range(int(input())):\n    n = int(input())\n    print(n, 2 * n)\n";

fn check(file: &str, source: impl AsRef<[u8]>, options: &[&str]) -> Ran {
    let folder = Folder::new();
    fs::create_dir(folder.path("my work")).unwrap();
    let file = format!("my work/{file}");
    folder.write(&file, source);
    folder.run(&[&["contest", "check", "682", &file], options].concat(), "")
}

#[test]
#[ignore = "needs a JDK, GCC and Python"]
fn real_solutions_are_accepted_however_they_were_saved() {
    let declared = format!("# -*- coding: latin-1 -*-\n{PYTHON}");
    for (file, source) in [
        ("ana (1).java", JAVA),
        ("a.c", C),
        ("-a.cpp", CPP),
        ("random.py", PYTHON),
    ] {
        let marked = format!("\u{feff}{}", source.replace('\n', "\r\n"));
        let commented = source.replace("año", "year").replace("Cajón", "Box");
        for bytes in [marked.into_bytes(), latin(&commented)] {
            let ran = check(file, bytes, &[]);
            assert_eq!(ran.status, 0, "{file}: {}{}", ran.out, ran.err);
        }
    }
    check("a.py", latin(&declared), &["--case", "example"]).ok();
    let chatty = format!(
        "# My first coding, año 1\n{}",
        PYTHON.replace("año", "year")
    );
    check("a.py", latin(&chatty), &["--case", "example"]).ok();
    assert!(
        check("A.java", latin(JAVA), &[])
            .out
            .contains("save it as UTF-8")
    );
}

fn check_in(folder: &Folder, args: &[&str]) -> Ran {
    folder.run(&[&["contest", "check"], args].concat(), "")
}

fn latin(text: &str) -> Vec<u8> {
    text.chars().map(|c| c as u8).collect()
}

#[test]
#[ignore = "needs a JDK, GCC and Python"]
fn real_mistakes_are_explained() {
    let java = |body| format!("class A {{ public static void main(String[] a) {{ {body} }} }}");
    let c = |body| format!("int main() {{ volatile int zero = 0, two = 2; {body} }}");
    let past_the_end = JAVA.replace("año > 0", "año >= 0");
    for (file, source, parts) in [
        (
            "A.java",
            java("int x"),
            ["CE ", "A.java:1: error: ';' expected"],
        ),
        ("A.java", "class A {}".into(), ["CE ", "no class has"]),
        (
            "A.java",
            java("main(a);"),
            ["java.lang.StackOverflowError\n  \tat A.main", "too deep"],
        ),
        (
            "A.java",
            past_the_end,
            ["past the end", "Every answer is right"],
        ),
        ("A.java", java("a[0] = null;"), ["RTE", "index outside"]),
        (
            "A.java",
            java("long[] b = new long[1 << 30];"),
            ["MLE", "1024 MiB"],
        ),
        ("a.py", "[0] * 10 ** 10".into(), ["MLE", "1024 MiB"]),
        (
            "a.c",
            c("return main() + two;"),
            ["MLE", "a recursion that never ends"],
        ),
        ("a.py", "1 // 0".into(), ["RTE", "divided by zero"]),
        ("a.cpp", c("duck;"), ["CE ", "duck"]),
        (
            "a.c",
            c("return *(int *)(long)zero;"),
            ["RTE", "segmentation fault"],
        ),
        ("a.py", "print 1".into(), ["CE ", "SyntaxError"]),
        (
            "a.py",
            "while True: pass".into(),
            ["never ends", "6 s of CPU"],
        ),
    ] {
        let ran = check(file, source, &["--case", "example"]);
        assert_eq!(ran.status, 1, "{ran:?}");
        let report = ran.out.replace("\n    ", " ");
        assert!(
            parts.iter().all(|it| report.contains(it)),
            "{parts:?}: {report}"
        );
    }
}

#[test]
#[ignore = "needs a JDK"]
fn java_may_use_its_own_students_classes_and_no_others() {
    let folder = Folder::new();
    fs::create_dir_all(folder.path("class/ana")).unwrap();
    for place in ["class", "class/ana"] {
        for (file, source) in [
            ("Uno.java", JAVA.replace("2 * n", "Pato.PATAS * n")),
            (
                "Pato.java",
                "package es.ies.patos; class Pato { static int PATAS = Par.N; }".into(),
            ),
            (
                "Par.java",
                "package es.ies.patos; class Par { static int N = 2; } // ñ".into(),
            ),
        ] {
            folder.write(&format!("{place}/{file}"), source);
        }
    }
    let ran = folder.run(&["contest", "mark", "682", "class", "-o", "-"], "");
    assert!(ran.out.contains("a real judge takes only one"), "{ran:?}");
    let csv = ran.ok();
    let verdicts = csv
        .lines()
        .skip(1)
        .map(|row| row.split(',').nth(2).unwrap());
    assert_eq!(Vec::from_iter(verdicts), ["AC", "CE", "CE", "CE"], "{csv}");
}

/// Each starter is made to count its cases, and to say what is left of the input.
#[test]
#[ignore = "needs a JDK, GCC and Python"]
fn each_starter_reads_its_problems_cases_to_the_end() {
    const SOLVE: &str = "Solve it here, and print the answer.";
    for problem in Problem::all() {
        let folder = Folder::new();
        fs::create_dir(folder.path("cases")).unwrap();
        for case in problem.cases() {
            let count = match problem.id() {
                // Its one case has many shots, and the loop goes round for each.
                "battleship-referee" => case.expected().matches(':').count(),
                _ => problem.answers(case.input().as_bytes()).count(),
            };
            folder.write(&format!("cases/{}.in", case.name()), case.input());
            folder.write(&format!("cases/{}.ans", case.name()), format!("{count}\n"));
        }
        for file in ["Main.java", "main.cpp", "main.py"] {
            folder
                .run(&["contest", "start", problem.id(), file], "")
                .ok();
            let starter = String::from_utf8(folder.read(file)).unwrap();
            let rest = if starter.contains("words = iter") {
                "words"
            } else {
                "lines"
            };
            let (start, count, end, report) = match file {
                "Main.java" => (
                    "(System.in);",
                    "seen++;",
                    "\n    }\n}",
                    r#"System.out.println(in.hasNext() ? in.next() : "" + seen);"#.into(),
                ),
                "main.cpp" => (
                    "(nullptr);",
                    "seen++;",
                    "\n}",
                    "string rest; cin.clear(); cin >> rest; cout << rest << seen;".into(),
                ),
                _ => (
                    "main():",
                    "seen += 1",
                    "\n\nmain()",
                    format!("    print(next({rest}, seen))"),
                ),
            };
            let (declaration, comment) = match file {
                "main.py" => ("\n    seen = 0", "#"),
                _ => ("int seen = 0;", "//"),
            };
            let counting = starter
                .replace(start, &format!("{start}{declaration}"))
                .replace(&format!("{comment} {SOLVE}"), count)
                .replace(end, &format!("\n{report}{end}"));
            if file == "Main.java" {
                let report = check_in(&folder, &[problem.id(), file, "--case", "example"]).out;
                assert!(
                    report.contains("wrote nothing") && !report.contains("Java 7"),
                    "{report}"
                );
            }
            folder.write(file, counting);
            let ran = folder.run(&["contest", "check", "cases", file], "");
            assert_eq!(ran.status, 0, "{problem}, {file}: {}{}", ran.out, ran.err);
        }
    }
}

#[test]
#[ignore = "needs a JDK"]
fn the_primers_code_compiles() {
    let primer = xagua(&["contest", "primer"], "").ok();
    let pieces: Vec<String> = (primer.split("\n\n"))
        .filter(|piece| piece.starts_with("      ") && piece.contains(';'))
        .map(|piece| format!("{{\n{piece}\n}}\n"))
        .collect();
    assert!(pieces.len() > 5);
    let source = format!(
        "import java.util.*; import java.io.*; class A {{ static Scanner in;
        void pieces() throws IOException {{ {} }}
        public static void main(String[] a) {{ }} }}",
        pieces.concat()
    );
    let report = check("A.java", source, &["--case", "example"]).out;
    assert!(
        report.contains("wrote nothing") && !report.contains("Java 7"),
        "{report}"
    );
}

#[test]
#[ignore = "needs a JDK"]
fn a_student_is_told_of_what_java_7_lacks() {
    for newer in [
        "Runnable r = () -> {};",
        "new java.util.HashMap<>().getOrDefault(1, 1);",
    ] {
        let source = JAVA.replace("Scanner in =", &format!("{newer} Scanner in ="));
        let report = check("A.java", source, &["--case", "example"]).ok();
        assert!(report.contains("the real judge has Java 7"), "{report}");
    }
}

#[test]
#[ignore = "needs a JDK, GCC and Python"]
fn a_deep_recursion_has_a_contests_stack() {
    let folder = Folder::new();
    fs::create_dir(folder.path("deep")).unwrap();
    folder.write("deep/1.in", "");
    folder.write("deep/1.ans", "200000\n");
    for (file, source) in [
        (
            "A.java",
            "class A { static int f(int n) { return n == 0 ? 0 : 1 + f(n - 1); }
            public static void main(String[] a) { System.out.println(f(200000)); } }",
        ),
        (
            "a.c",
            r#"int f(int n) { volatile char a[200] = {1}; return n ? f(n - 1) + a[0] : 0; }
            int printf(const char *, ...); int main() { printf("%d\n", f(200000)); }"#,
        ),
        (
            "a.py",
            "import sys, functools\nsys.setrecursionlimit(10 ** 6)
f = lambda n: n and 1 + f(n - 1)\nprint(f(200000))",
        ),
    ] {
        folder.write(file, source);
        let ran = check_in(&folder, &["./deep", file]);
        assert_eq!(ran.status, 0, "{ran:?}");
    }
}

#[test]
#[ignore = "needs GCC and Python"]
fn a_student_or_a_validator_may_have_several_files() {
    let folder = Folder::new();
    for (file, text) in [
        ("p/problem.yaml", "validation: custom"),
        ("p/data/secret/1.in", ""),
        ("p/data/secret/1.ans", ""),
        ("p/output_validators/v/build", "#!/bin/sh\ngcc -o run v.c"),
        (
            "p/output_validators/v/v.c",
            "int getchar(); int main() { return getchar() == '7' ? 42 : 43; }",
        ),
        ("class/ana/main.py", "from pond.duck import N\nprint(N)"),
        ("class/ana/pond/duck.py", "N = 7"),
        (
            "class/bru/main.cpp",
            "#include <cstdio>\n#include \"n.h\"\nint main() { printf(\"%d\", n()); }",
        ),
        ("class/bru/n.h", "int n();"),
        ("class/bru/n.cpp", "int n() { return 7; }"),
        ("class/cai.py", "print(8)"),
        (
            "class/dan/src/main.c",
            "#include \"../inc/defs.h\"\nint main() { putchar(n()); }",
        ),
        ("class/dan/inc/defs.h", "#include <stdio.h>\nint n();"),
        (
            "class/dan/src/seven.c",
            "// called from main\nint n() { return '7'; }",
        ),
    ] {
        fs::create_dir_all(folder.path(file).parent().unwrap()).unwrap();
        folder.write(file, text);
    }
    let csv = folder
        .run(&["contest", "mark", "./p", "class", "-o", "-"], "")
        .ok();
    let verdicts = csv
        .lines()
        .skip(1)
        .map(|row| row.split(',').nth(2).unwrap());
    assert_eq!(Vec::from_iter(verdicts), ["AC", "AC", "WA", "AC"], "{csv}");
}

#[test]
#[ignore = "needs Python"]
fn a_letter_that_was_lost_from_a_string_is_named() {
    let ran = check("a.py", latin("print('SÍ')"), &["--case", "example"]);
    assert!(
        format!("{ran:?}").contains("a letter in a string"),
        "{ran:?}"
    );
}
