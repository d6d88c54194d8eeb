//! Every command in the README and the manual, run as it is written.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use crate::desktop::{Desktop, Owned, eventually};
use crate::tool;

/// These build, test or serve the project itself, which is what `.ci/run` does around this test.
const OF_THE_PROJECT: [&str; 7] = [
    ".ci/",
    "cargo install",
    "cargo run --release",
    "cargo test",
    "examples/web/build",
    "python3 -m http.server",
    "rustup target add",
];

/// The files that a reader is taken to have.
const READERS_FILES: &str = r#"
    cp -r "$PROJECT"/examples/catch/. .
    cp catch.bas game.bas
    xagua basic tape game.bas -o game.tzx
    xagua basic tape game.bas -o game.tap
    xagua maze generate --size 15x15 --algorithm prim --seed 1 -o my-maze.txt
    xagua maze solve my-maze.txt -o my-maze.png
    xagua snap demo loading -o logo.png
    convert my-maze.png maze.jpg
    convert logo.png -blur 0x2 photo.jpg
    mkdir ana
    echo 'print()' >ana/a.py
    zip -qr moodle.zip ana
"#;

fn pages() -> Vec<PathBuf> {
    let docs = fs::read_dir("docs").unwrap().map(|it| it.unwrap().path());
    let docs = docs.filter(|it| it.extension().is_some_and(|it| it == "md"));
    docs.chain(["README.md".into()]).collect()
}

fn commands(page: &str) -> impl Iterator<Item = &str> {
    let blocks = page.split("```sh\n").skip(1);
    blocks.flat_map(|block| block.split("```").next().unwrap().lines())
}

fn shell(desktop: &Desktop, script: &str) -> Command {
    let ours = Path::new(env!("CARGO_BIN_EXE_xagua")).parent().unwrap();
    let path = format!("{}:{}", ours.display(), std::env::var("PATH").unwrap());
    let mut command = Command::new("bash");
    command
        .args(["-ec", script])
        .current_dir(desktop.folder.path(""));
    command
        .env("PATH", path)
        .env("PROJECT", env!("CARGO_MANIFEST_DIR"));
    command
        .env("XAGUA_HOME", desktop.folder.home())
        .env("DISPLAY", &desktop.display);
    command
}

fn has_window(desktop: &Desktop) -> bool {
    let mut search = Command::new("xdotool");
    search
        .args(["search", "--onlyvisible", "--name", "."])
        .env("DISPLAY", &desktop.display);
    search.output().unwrap().status.success()
}

#[test]
#[ignore = "needs Xvfb, xdotool, ImageMagick, ffmpeg, zip, Java and Python"]
fn each_command_ends_with_an_answer_or_opens_a_window() {
    let mut count = 0;
    for page in pages() {
        let (desktop, text) = (Desktop::new(24), fs::read_to_string(&page).unwrap());
        tool(&mut shell(&desktop, READERS_FILES));
        for line in
            commands(&text).filter(|line| !OF_THE_PROJECT.iter().any(|it| line.starts_with(it)))
        {
            let built = Path::new(env!("CARGO_BIN_EXE_xagua")).with_file_name("examples");
            let line = line.replace("cargo run --example ", &format!("{}/", built.display()));
            let mut command = shell(&desktop, &format!("exec 2>errors; exec {line}"));
            let mut process = Owned(command.stdout(Stdio::null()).spawn().unwrap());
            let mut status = None;
            eventually(|| {
                status = process.0.try_wait().unwrap();
                status.is_some() || has_window(&desktop)
            });
            let errors = fs::read_to_string(desktop.folder.path("errors"));
            let is_answer = status.is_none_or(|it| matches!(it.code(), Some(0 | 1)));
            assert!(is_answer, "{}: {line}: {errors:?}", page.display());
            drop(process);
            eventually(|| !has_window(&desktop));
            count += 1;
        }
    }
    assert!(count > 40, "{count}");
}
