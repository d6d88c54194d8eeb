//! Mice and shooters that need a compiler: our starters, and a class whose mice have several files.

use std::fs;

use serde_json::Value;

use crate::run::Folder;

fn rows(folder: &Folder, command: &str) -> Vec<Value> {
    let out = folder.run(&Vec::from_iter(command.split(' ')), "").ok();
    out.lines()
        .map(|it| serde_json::from_str(it).unwrap())
        .collect()
}

#[test]
#[ignore = "needs a JDK and Python"]
fn the_starters_play() {
    let folder = Folder::new();
    for (program, file) in [
        ("maze", "m.py"),
        ("maze", "M.java"),
        ("battleship", "s.py"),
        ("battleship", "S.java"),
    ] {
        folder.run(&[program, "start", file], "").ok();
    }
    let mice = rows(&folder, "maze trial micromouse --json --mouse m.py M.java");
    assert!(
        mice[0]["reached"] == true && mice[0]["score"] == mice[1]["score"],
        "{mice:?}"
    );
    let shooters = rows(
        &folder,
        "battleship trial --games 50 --seed 1 --json --shooter s.py S.java",
    );
    let is_good = |row: &Value| row["mean"].as_f64().is_some_and(|it| it < 75.0);
    assert_eq!(
        shooters.iter().filter(|it| is_good(it)).count(),
        2,
        "{shooters:?}"
    );
}

#[test]
#[ignore = "needs GCC and Python"]
fn a_class_may_share_a_helper_and_each_mouse_finds_its_own() {
    let folder = Folder::new();
    folder.write("maze.txt", "o---o\n| G |\no   o\n| S |\no---o\n");
    let walk =
        "#include <stdio.h>\nvoid go() { puts(\"moveForward\"); fflush(stdout); getchar(); }";
    for (name, text) in [
        (
            "API.py",
            "def go():\n    print('moveForward', flush=True)\n    input()",
        ),
        ("ana.py", "import API\nAPI.go()"),
        ("bru/Main.c", "#include \"API.h\"\nint main() { go(); }"),
        ("bru/API.h", "void go();"),
        ("bru/API.c", walk),
        (
            "eva/src/Main.c",
            "#include \"..\\API\\API.h\"\nint main() { go(); }",
        ),
        ("eva/API/API.h", "void go();"),
        ("eva/API/API.c", walk),
        ("cai/sensors/__init__.py", ""),
        ("cai/Main.py", "x = ("),
        ("dan/notes.txt", ""),
    ] {
        let path = folder.path("class").join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }
    let all = rows(
        &folder,
        "maze trial maze.txt --json --mouse class class/ana.py class/bru/Main.c class/eva/src/Main.c",
    );
    let brief = all
        .iter()
        .map(|it| format!("{} {}", it["mouse"].as_str().unwrap(), it["reached"]));
    assert_eq!(
        Vec::from_iter(brief).join(", "),
        "ana true, bru true, cai false, dan false, eva true, class/ana.py true, \
         class/bru/Main.c true, class/eva/src/Main.c true"
    );
}
