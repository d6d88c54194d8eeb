//! The window at a fair: its films, its television look and its locked show.

use std::fs;
use std::process::Command;

use crate::desktop::{Desktop, eventually};
use crate::run::Folder;
use crate::tool;

#[test]
#[ignore = "needs Xvfb, xdotool and ffmpeg"]
fn f9_films_the_window_and_makes_a_gif_if_there_is_no_ffmpeg() {
    for (path, film) in [
        (std::env::var("PATH").unwrap(), "xagua-001.mp4"),
        (String::from("/nowhere"), "xagua-001.gif"),
    ] {
        let desktop = Desktop::new(24);
        let mut command = desktop.xagua("play demo colours");
        command.env("PATH", path);
        let game = desktop.start(command);
        game.xdotool("key F9");
        eventually(|| game.ask("getwindowname").contains("filming"));
        game.xdotool("sleep 1 key F9");
        eventually(|| game.ask("getwindowname").contains(&format!("saved {film}")));
        let path = game.desktop.folder.path(film);
        let count = "-v error -select_streams v -count_frames -show_entries stream=nb_read_frames -of csv=p=0";
        let frames = game
            .desktop
            .run("ffprobe", &format!("{count} {}", path.display()));
        assert!(
            String::from_utf8(frames)
                .unwrap()
                .trim()
                .parse::<u32>()
                .unwrap()
                > 5
        );
    }
}

#[test]
#[ignore = "needs Xvfb, xdotool and ImageMagick"]
fn the_television_look_is_remembered_and_stays_out_of_pictures() {
    let game = Desktop::new(24).play("demo font");
    game.xdotool("key F4 F2");
    game.comes_to_write("home/memory.txt", "television");
    eventually(|| game.desktop.folder.path("xagua-001.png").exists());
    let check = ["snap", "demo", "font", "--check", "xagua-001.png"];
    game.desktop.folder.run(&check, "").ok();

    let colours = || {
        game.desktop
            .run("import", "-silent -window root -format %k info:")
    };
    eventually(|| {
        String::from_utf8(colours())
            .unwrap()
            .parse::<u32>()
            .unwrap()
            > 100
    });
    game.xdotool("key F4");
    game.comes_to_show(&["demo", "font"], 2);
}

#[test]
#[ignore = "needs Xvfb, xdotool and ImageMagick"]
fn no_key_of_a_visitor_writes_a_file() {
    let desktop = Desktop::of("1280x960x24");
    fs::create_dir(desktop.folder.path("stand")).unwrap();
    desktop
        .folder
        .write("stand/a.bas", "10 PAUSE 0: PRINT \"TAKEN\": PAUSE 0");
    let game = desktop.open("show stand --fullscreen");
    assert!(game.has_size("1280x960"));
    game.xdotool("sleep 1 key F2 F9 F3 F9 space sleep 0.2 key space");
    game.comes_to_show(
        &["basic", "stand/a.bas", "--keys", "settle space settle"],
        4,
    );
    let folder = &game.desktop.folder;
    for name in ["xagua-001.png", "xagua-001.mp4", "home/memory.txt"] {
        assert!(!folder.path(name).exists(), "{name}");
    }
}

#[test]
#[ignore = "needs GNU time"]
fn a_show_takes_no_more_memory_after_a_days_pieces() {
    let folder = Folder::new();
    folder.write("a.bas", "10 DIM a(5000): PRINT RND: GO TO 10");
    folder.write("b.bas", "10 PRINT 1/0");
    folder.write("c.txt", "S 0 0\n1 1 G");
    folder
        .run(&["maze", "tape", "c.txt", "-o", "d.tap"], "")
        .ok();
    folder.write("show.txt", "a.bas 1\nb.bas 1\nc.txt 1\nd.tap 1");
    let peak_kib = |show: &[&str], ticks: u32| -> u32 {
        let mut time = Command::new("time");
        time.args(["-f", "%M", "-o", "peak", env!("CARGO_BIN_EXE_xagua")]);
        time.args(show).args(["--keys", &format!("wait {ticks}")]);
        tool(time.current_dir(folder.path("")));
        let peak = fs::read_to_string(folder.path("peak")).unwrap();
        peak.trim().parse().unwrap()
    };
    // A day has 4320 pieces of 20 seconds. Our own show runs for as long as a script may.
    for (show, ticks) in [
        (&["snap", "show", "."][..], 4320 * 50),
        (&["snap", "show"], 1_000_000),
    ] {
        let (early, late) = (peak_kib(show, ticks / 20), peak_kib(show, ticks));
        assert!(late < early + 1024, "{show:?}: {early}, then {late} KiB");
    }
}
