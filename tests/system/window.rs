//! The real window.

use std::process::Command;

use crate::desktop::{Desktop, Owned, SWITCH_OFF, eventually};
use crate::tool;

#[test]
#[ignore = "needs Xvfb, xdotool and ImageMagick"]
fn no_tap_is_lost_on_a_french_keyboard() {
    let desktop = Desktop::new(24);
    desktop.run("setxkbmap", "fr");
    // The window's dialog names its working folder, which a script has to be told.
    let here = desktop.folder.path("").canonicalize().unwrap();
    let game = desktop.play("maze --seed 0");
    game.comes_to_show(&["maze"], 2);
    game.xdotool("key --delay 0 e Right Down Down space Right space w");
    game.xdotool("type --delay 0 a1é");
    game.comes_to_show(
        &[
            "maze",
            "--keys",
            &format!(r#"remembered "here" {here:?} type "e" right down down space right space type "wa1é""#),
        ],
        2,
    );
}

#[test]
#[ignore = "needs Xvfb, xdotool and ImageMagick"]
fn clicks_land_on_their_cell_after_a_resize() {
    let game = Desktop::new(24).play("maze --seed 0");
    game.xdotool("key e windowsize --sync WINDOW 1100 750");
    game.comes_to_show(&["maze", "--keys", r#"type "e""#], 3);
    // The last pixel of cell 7,8: the margin, then the border and the cells at three times.
    let (x, y) = (70 + 3 * (32 + 8 * 8) - 1, 15 + 3 * (24 + 9 * 8) - 1);
    game.xdotool(&format!(
        "mousemove --window WINDOW {x} {y} sleep 0.2 mousedown 1 sleep 0.3 mouseup 1"
    ));
    game.comes_to_show(&["maze", "--keys", r#"type "e" click 7 8"#], 3);
}

#[test]
#[ignore = "needs Xvfb, xdotool and ImageMagick"]
fn a_recording_replays_to_the_same_bytes() {
    let mut game = Desktop::new(24).play("menu --record game.keys");
    // A random maze, stopped in mid-search, so that both the seed and the timing matter.
    game.xdotool("key Home 1 g 4 plus plus sleep 0.5 key p sleep 0.2 key F2 F2");
    eventually(|| game.desktop.folder.path("xagua-002.png").exists());
    game.xdotool("key Escape");
    game.xdotool(SWITCH_OFF);
    eventually(|| {
        game.process
            .0
            .try_wait()
            .unwrap()
            .is_some_and(|status| status.success())
    });

    let folder = &game.desktop.folder;
    let script = String::from_utf8(folder.read("game.keys")).unwrap();
    assert!(
        folder
            .run(&["snap", "menu", "--script", "game.keys"], "")
            .ok()
            .contains("Goodbye")
    );
    let (until_pictures, _) = script.split_once("hold escape").unwrap();
    folder
        .run(
            &["snap", "menu", "--script", "-", "--check", "xagua-001.png"],
            until_pictures,
        )
        .ok();
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn held_keys_and_the_pointer_reach_the_machine_and_go_with_the_focus() {
    let desktop = Desktop::new(24);
    desktop.run("setxkbmap", "fr");
    let game = desktop.play("maze --seed 0 --record game.keys");
    let comes_to_record = |step| game.comes_to_write("game.keys", step);
    game.xdotool("windowfocus --sync WINDOW sleep 0.3 keydown z keydown Left sleep 0.1 keyup z");
    game.xdotool("mousemove 84 88 sleep 0.2 mousedown 3 sleep 0.3 mouseup 3 click 5");
    for step in ["hold \"z\"", "hold left", "release \"z\"", "point 10 20"] {
        comes_to_record(step);
    }
    for step in ["hold right-button", "release right-button", "wheel 1"] {
        comes_to_record(step);
    }
    game.xdotool("mousedown 2 mousemove 900 900 windowunmap WINDOW");
    comes_to_record("release middle-button");
    comes_to_record("release left\n");
    comes_to_record("point away");
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_recording_that_cannot_be_written_shows_in_the_title_until_it_can() {
    let desktop = Desktop::new(24);
    let games = desktop.folder.path("games");
    std::fs::create_dir(&games).unwrap();
    let game = desktop.play("menu --record games/game.keys");
    let title = || game.ask("getwindowname");
    eventually(|| games.join("game.keys").exists());
    std::fs::rename(&games, games.with_extension("old")).unwrap();
    game.xdotool("key Down");
    eventually(|| title().contains("cannot write games/game.keys"));
    std::fs::create_dir(&games).unwrap();
    eventually(|| title().trim() == "xagua" && games.join("game.keys").exists());
}

#[test]
#[ignore = "needs Xvfb, xdotool and ImageMagick"]
fn the_window_plays_on_and_can_be_killed_while_a_save_hangs() {
    let desktop = Desktop::new(24);
    // Nobody reads this pipe, so opening it never ends.
    tool(Command::new("mkfifo").arg(desktop.folder.path("pipe.txt")));
    let mut game = desktop.play("maze --seed 0");
    let erase = " BackSpace".repeat(30);
    game.xdotool(&format!("key e w{erase} p i p e Return Escape Down"));
    game.comes_to_show(&["maze", "--keys", r#"type "e" down"#], 2);
    tool(Command::new("kill").arg(game.process.0.id().to_string()));
    eventually(|| game.process.0.try_wait().unwrap().is_some());
}

/// The child of the next test, since a window takes its display from the environment.
fn save_and_close(name: String) {
    struct Leaver(String);

    impl xagua::Program for Leaver {
        fn tick(&mut self, cx: &mut xagua::Context) {
            cx.save(&self.0, b"kept".into(), false);
            cx.close();
        }

        fn draw(&self, _: &mut xagua::Screen) {}
    }

    let mut machine = xagua::Machine::new(Leaver(name));
    xagua::Window::new().run(&mut machine).unwrap();
}

#[test]
#[ignore = "needs Xvfb"]
fn a_save_as_the_window_closes_is_written_or_reported() {
    if let Ok(name) = std::env::var("SAVE_AND_CLOSE") {
        return save_and_close(name);
    }
    let desktop = Desktop::new(24);
    let mut child = Command::new(std::env::current_exe().unwrap());
    child
        .args(["--ignored", "a_save_as_the_window_closes"])
        .env("SAVE_AND_CLOSE", desktop.folder.path("last.txt"))
        .env("DISPLAY", &desktop.display)
        .env("XMODIFIERS", "@im=none");
    tool(&mut child);
    assert_eq!(desktop.folder.read("last.txt"), b"kept");
    let again = child.output().unwrap().stdout;
    assert!(String::from_utf8_lossy(&again).contains("last.txt: there is a file of that name"));
}

#[test]
#[ignore = "needs Xvfb"]
fn a_shallow_display_is_refused() {
    let desktop = Desktop::new(16);
    let output = desktop.xagua("play").output().unwrap();
    assert_eq!(output.status.code(), Some(2));
    assert!(String::from_utf8_lossy(&output.stderr).contains("16-bit"));
}

/// The steps of a recording that begin with one of these words, without their waits.
fn steps<'a>(script: &'a str, words: &[&str]) -> Vec<&'a str> {
    let step = |line: &'a str| match line.strip_prefix("wait ") {
        Some(rest) => rest.split_once(' ').map_or("", |(_, step)| step),
        None => line,
    };
    let is_wanted = |step: &&str| words.iter().any(|word| step.starts_with(word));
    script.lines().map(step).filter(is_wanted).collect()
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn taps_of_no_length_arrive_in_their_place_and_in_their_turn_among_the_keys() {
    let game = Desktop::new(24).play("maze --seed 0 --record game.keys");
    let (mut burst, mut expected) = (String::new(), Vec::new());
    for column in 0..10 {
        let (x, tap) = (64 + 16 * column, "mousedown 1 mouseup 1");
        burst += &format!("mousemove {x} 80 {tap} {tap} key --delay 0 Tab ");
        burst += &format!("mousemove {x} 96 mousedown 3 mouseup 3 ");
        let (click, x) = (format!("click {column} 2"), column * 8);
        expected.push(format!(
            "point {x} 16,{click},{click},tab,point {x} 24,hold right-button"
        ));
    }
    game.xdotool(&format!("{burst}key F3"));
    let script = game.comes_to_write("game.keys", "mute");
    let seen = steps(&script, &["point", "click", "tab", "hold right-button"]).join(",");
    assert!(seen.ends_with(&expected.join(",")), "{seen}");
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn chords_and_page_keys_work_on_any_layout_and_altgr_still_types() {
    // The codes of the keys Z, S and C, then of one that types with AltGr or with a dead key.
    for (layout, [z, s, c], typing, typed) in [
        ("fr", [25, 39, 54], "108+19", "@"),
        ("es", [52, 39, 54], "48 26", "é"),
        ("es", [52, 39, 54], "50+34 11", "^\" type \"2"),
        ("ru", [52, 39, 54], "52", "я"),
    ] {
        let desktop = Desktop::new(24);
        desktop.run("setxkbmap", layout);
        let game = desktop.play("maze --seed 0 --record game.keys");
        game.xdotool(&format!(
            "key 37+{z} 37+{s} 37+{c} 133+{z} 133+{c} {typing}"
        ));
        game.xdotool("key Prior Next Home End 80 F1 F3");
        let script = game.comes_to_write("game.keys", "mute");
        let seen = steps(
            &script,
            &["undo", "save", "type", "page", "home", "end", "up", "help"],
        );
        let expected =
            format!("undo save undo type \"{typed}\" page-up page-down home end up help");
        assert_eq!(seen.join(" "), expected, "{layout}");
    }
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn the_first_window_fits_and_the_size_and_the_sound_are_remembered() {
    let game = Desktop::of("1280x720x24").open("menu");
    assert!(game.has_size("960x672"));
    game.xdotool("windowsize --sync WINDOW 800 600 key F3");
    let game = game.quit().play("menu");
    assert!(game.has_size("640x480"));
    let game = game.quit().open("menu --lang ca --record game.keys");
    assert!(game.has_size("800x600"));
    eventually(|| game.ask("getwindowname").contains("so desactivat"));
    game.xdotool("key Down F2");
    eventually(|| {
        game.ask("getwindowname")
            .contains("s'ha desat xagua-001.png")
    });

    let folder = game.quit().folder;
    let replay = ["snap", "menu", "--script", "game.keys", "-o", "game.wav"];
    folder.run(&replay, "").ok();
    assert!(folder.read("game.wav")[44..].iter().all(|&byte| byte == 0));
}

#[test]
#[ignore = "needs Xvfb, xdotool, Openbox and ImageMagick"]
fn f11_fills_the_screen_and_goes_back_and_neither_is_remembered() {
    let desktop = Desktop::of("1280x960x24");
    let mut openbox = Command::new("openbox");
    openbox
        .args(["--startup", "touch managed"])
        .current_dir(desktop.folder.path(""))
        .env("HOME", desktop.folder.path(""))
        .env("DISPLAY", &desktop.display);
    let _manager = Owned(openbox.spawn().expect("Openbox; see .ci/run"));
    eventually(|| desktop.folder.path("managed").exists());
    let game = desktop.play("menu --seed 0");
    game.xdotool("windowactivate --sync WINDOW key F11");
    eventually(|| game.has_size("1280x960"));
    game.comes_to_show(&["menu"], 4);
    game.xdotool("sleep 1 key F11");
    eventually(|| game.has_size("640x480"));
    game.comes_to_show(&["menu"], 2);
    assert!(game.quit().open("menu").has_size("960x720"));
}

#[test]
#[ignore = "needs Xvfb, xdotool, xclip and ImageMagick"]
fn the_clipboard_is_pasted_at_the_prompt() {
    let game = Desktop::new(24).play("basic --seed 0");
    game.desktop
        .folder
        .write("copied.txt", "10 print 1\n20 print 2\n");
    let mut xclip = Command::new("xclip");
    xclip
        .args(["-quiet", "-selection", "clipboard"])
        .arg(game.desktop.folder.path("copied.txt"));
    let _owner = Owned(
        xclip
            .env("DISPLAY", &game.desktop.display)
            .spawn()
            .expect("xclip; see .ci/run"),
    );
    eventually(|| {
        let mut reader = Command::new("xclip");
        reader
            .args(["-out", "-selection", "clipboard"])
            .env("DISPLAY", &game.desktop.display);
        reader.output().unwrap().status.success()
    });
    game.xdotool("key ctrl+v");
    let typed = r#"type "10 print 1" enter type "20 print 2" enter"#;
    game.comes_to_show(&["basic", "--keys", typed], 2);
}
