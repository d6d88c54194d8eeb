//! The demos.

use xagua::snapshot::assert_golden;
use xagua::{Color, Machine};

use crate::programs;

fn demo(name: &str, script: &str) -> Machine {
    let mut machine = programs::boot(0, Some(programs::demo(0, Some(name)).unwrap()));
    machine.run(script).unwrap();
    machine
}

#[test]
fn each_demo_looks_right() {
    for (name, ticks) in [
        ("loading", 500),
        ("mouse", 700),
        ("colours", 100),
        ("font", 1),
    ] {
        assert_golden(
            &demo(name, &format!("wait {ticks}")),
            format!("tests/golden/demos/{name}.txt"),
        );
    }
    assert_golden(
        &programs::boot(0, programs::demo(0, None).ok()),
        "tests/golden/demos/list.txt",
    );
}

#[test]
fn no_demo_ends_by_itself_and_any_key_leaves() {
    for rom in programs::roms("demo")
        .iter()
        .filter(|it| it.name() != "tour")
    {
        let mut machine = demo(rom.name(), r#"wait 4000 expect "Any key""#);
        assert!(machine.is_busy());
        machine.run(r#"type "x" expect "Switch off""#).unwrap();
    }
}

#[test]
fn the_list_has_every_demo_and_plays_the_last() {
    let mut list = programs::boot(0, programs::demo(0, None).ok());
    let downs = "down wait 2 ".repeat(programs::roms("demo").len() - 1);
    list.run(&format!(r#"{downs} enter expect "xagua font""#))
        .unwrap();
}

#[test]
fn the_tour_has_captions_and_starts_again() {
    let mut machine = demo("tour", "");
    for (picture, caption) in [
        ("", "came on cassettes"),
        ("8x8", "A mouse hunts"),
        ("BFS", "Breadth-first"),
        ("Nelson", "plays battleship"),
        ("REM THREADS", "This is BASIC"),
        ("Steps", "A race!"),
        ("Clash", "Every colour"),
        ("Italia", "who wins the cup?"),
        ("", "came on cassettes"),
    ] {
        while !machine.screen().shows(caption) && machine.ticks() < 8 * 60 * 50 {
            machine.run("wait 40").unwrap();
        }
        machine.run("wait 110").unwrap();
        let screen = machine.screen();
        assert!(screen.shows(picture) && screen.shows(caption), "{screen:?}");
    }
}

#[test]
fn a_key_takes_over_the_tour_and_escape_leads_back_out() {
    let script = r#"until "A mouse hunts" type "xe" expect-no "A mouse hunts" escape escape
        until "Nelson" escape expect "Switch off""#;
    demo("tour", script);
}

#[test]
fn loading_goes_from_pilot_to_data_with_the_colours_last() {
    let stripes = |machine: &Machine| {
        Color::ALL
            .into_iter()
            .filter(|color| machine.screen().border().contains(color))
            .collect::<Vec<_>>()
    };
    assert_eq!(
        stripes(&demo("loading", "wait 20")),
        [Color::Red, Color::Cyan]
    );

    let (halfway, whole) = (demo("loading", "wait 250"), demo("loading", "wait 500"));
    assert_eq!(stripes(&halfway), [Color::Blue, Color::Yellow]);
    let (halfway, whole) = (halfway.screen().bytes(), whole.screen().bytes());
    assert_eq!(halfway[..3000], whole[..3000]);
    assert_ne!(halfway[3200..4096], whole[3200..4096]);
    assert!(halfway[6144..6848].iter().all(|&attr| attr == 0x38));
}
