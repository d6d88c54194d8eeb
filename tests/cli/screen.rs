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

#[test]
fn a_tapes_extension_decides_its_format() {
    let folder = Folder::new();
    for command in [["maze", "tape", "labirintoa"], ["basic", "tape", "barcos"]] {
        let write = |name| folder.run(&[&command[..], &["-o", name]].concat(), "");
        for (name, start) in [
            ("a.tap", "\x13\0\0"),
            ("a.TZX", "ZXTape!"),
            ("a.wav", "RIFF"),
        ] {
            write(name).ok();
            assert!(folder.read(name).starts_with(start.as_bytes()), "{name}");
        }
        let listing = |name| folder.run(&["basic", "list", name], "").ok();
        assert_eq!(listing("a.tap"), listing("a.TZX"));
        write("a.mp3").refused("must end in .tap, .tzx or .wav");
        assert!(!folder.path("a.mp3").exists());
    }
}

#[test]
fn tzx_blocks_that_are_not_read_are_named() {
    let folder = with_a_picture();
    folder.run(&["screen", "mine.png", "-o", "a.tzx"], "").ok();
    let (tape, unread) = (
        folder.read("a.tzx"),
        b"\x19\x01\0\0\0a\x30\x01b\x18\0\0\0\0\x77\0\0\0\0",
    );
    let names = "CSW recording (0x18), generalised data (0x19), unknown (0x77)";
    folder.write("more.tzx", [&tape[..10], unread, &tape[10..]].concat());
    let ran = folder.run(&["snap", "view", "more.tzx", "--check", "mine.png"], "");
    assert!(ran.status == 0 && ran.err.contains(names), "{ran:?}");
    folder.write("only.tzx", [&tape[..10], unread].concat());
    for program in ["view", "basic"] {
        folder
            .run(&["snap", program, "only.tzx"], "")
            .refused(names);
    }
}

#[test]
fn with_no_ffmpeg_a_film_says_how_to_install_it() {
    let folder = Folder::new();
    let mut command = folder.command(&["snap", "maze", "-o", "a.mp4"]);
    let output = command.env("PATH", folder.path("")).output().unwrap();
    assert_eq!(output.status.code(), Some(2));
    assert!(String::from_utf8_lossy(&output.stderr).contains("install ffmpeg"));
    assert!(!folder.path("a.mp4").exists());
}

#[test]
fn a_grey_photograph_opens_in_the_viewer() {
    let (folder, mut png) = (Folder::new(), Vec::new());
    let shade = |at: u32| {
        let (x, y) = (f64::from(at % 160), f64::from(at / 160));
        (128.0 + 120.0 * (x / 37.0).sin() * (y / 29.0).cos()) as u8
    };
    let mut writer = png::Encoder::new(&mut png, 160, 120)
        .write_header()
        .unwrap();
    writer
        .write_image_data(&Vec::from_iter((0..160 * 120).map(shade)))
        .unwrap();
    writer.finish().unwrap();
    folder.write("hills.png", png);
    folder.run(&["screen", "hills.png", "-o", "a.scr"], "").ok();
    folder
        .run(&["snap", "hills.png", "--check", "a.scr"], "")
        .ok();
}
