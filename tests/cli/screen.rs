//! `xagua screen`, and the title of `xagua maze tape`.

use crate::run::Folder;

fn with_a_picture() -> Folder {
    let folder = Folder::new();
    folder.run(&["snap", "menu", "-o", "mine.png"], "").ok();
    folder
}

#[test]
fn one_command_makes_the_tape_and_the_film() {
    let folder = with_a_picture();
    let outputs = ["-o", "Open day.tap", "-o", "a.gif", "-o", "a.scr"];
    let args = [
        &["screen", "mine.png", "--caption", "Benvinguts!"],
        &outputs[..],
    ]
    .concat();
    folder.run(&args, "").ok();
    let script = r#"until "Bytes: Open day" settle expect "Benvinguts!""#;
    folder
        .run(
            &["snap", "Open day.tap", "--keys", script, "--check", "a.scr"],
            "",
        )
        .ok();

    let gif = folder.read("a.gif");
    let frames = gif::Decoder::new(&gif[..]).unwrap().into_iter();
    let delays: Vec<u16> = frames.map(|it| it.unwrap().delay).collect();
    assert!(
        delays.len() > 300 && delays.last() == Some(&300),
        "{delays:?}"
    );
}

#[test]
fn a_maze_tape_takes_a_title() {
    let folder = with_a_picture();
    let tape = ["maze", "tape", "labirintoa", "-o", "a.tap"];
    folder
        .run(&[&tape[..], &["--title", "mine.png"]].concat(), "")
        .ok();
    folder
        .run(&["snap", "view", "a.tap", "--check", "mine.png"], "")
        .ok();
    folder
        .run(&[&tape[..], &["--flat"]].concat(), "")
        .refused("need a --title");
}

#[test]
fn what_cannot_be_done_is_refused() {
    let folder = with_a_picture();
    let cases: [(&[&str], &str); 5] = [
        (&["-o", "mine.png"], "is the input too"),
        (&["-o", "a.jpg"], "must end in"),
        (&["-o", "a.tap", "--name", "much too long"], "1 to 10"),
        (&["-o", "a.tap", "--number", "2"], "no screen 2"),
        (&["-o", "a.tap", "--border", "pink"], "choose from"),
    ];
    for (args, words) in cases {
        folder
            .run(&[&["screen", "mine.png"], args].concat(), "")
            .refused(words);
    }
}
