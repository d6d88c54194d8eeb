//! The demos.

use xagua::snapshot::assert_golden;
use xagua::{Area, Attr, Color, Language, Machine, programs};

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
    for rom in programs::demos() {
        let mut machine = demo(rom.name(), r#"wait 7000 expect "Any key""#);
        assert!(machine.is_busy());
        machine.run(r#"type "x" expect "Switch off""#).unwrap();
    }
}

#[test]
fn the_tour_visits_them_all_and_starts_again() {
    let mut machine = demo("tour", "");
    for (picture, caption) in [
        ("Bytes:", "came on cassettes"),
        ("BIDEA", "A mouse hunts"),
        ("Queue", "Breadth-first"),
        ("Nelson", "plays battleship"),
        ("Clash", "Every colour"),
        ("xagua font", "8 dots by 8"),
        ("Steps", "A race!"),
        ("Output: Ghana", "who wins the cup?"),
        ("Output: TESORO", "find the treasure?"),
        ("REM THREADS", "This is BASIC"),
        ("Bytes:", "came on cassettes"),
    ] {
        while !machine.screen().shows(picture) && machine.ticks() < 5 * 60 * 50 {
            machine.run("wait 40").unwrap();
        }
        let screen = machine.screen();
        assert!(screen.shows(picture) && screen.shows(caption), "{screen:?}");
    }
}

#[test]
fn the_tour_names_no_key_but_the_way_out_in_any_language() {
    let cap = Attr::new(Color::Black, Color::Cyan);
    let ways_out = ["leaves the demo", "surt de la demo", "sale de la demo"];
    let mut machine = demo("tour", "");
    for (&language, way_out) in Language::ALL.iter().zip(ways_out).cycle().take(110) {
        machine.set_language(language);
        machine.run("wait 100").unwrap();
        let screen = machine.screen();
        assert!(screen.shows(way_out), "{screen:?}");
        let is_key = |cell| screen.attr(cell) == cap && screen.character(cell).is_alphanumeric();
        let has_key = Area::new(0, 0, 32, 23).cells().any(is_key);
        // The palette has a black 5 on cyan.
        assert!(!has_key || screen.shows("PAPER"), "{screen:?}");
        assert!(!screen.shows("↑↓"), "{screen:?}");
    }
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
    assert!(halfway[6144..6880].iter().all(|&attr| attr == 0x38));
}
