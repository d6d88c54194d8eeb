//! The workshop under the pointer and the wheel, its help, and its three languages.

use xagua::maze::Maze;
use xagua::snapshot::assert_golden;
use xagua::{Color, Language};

use super::workshop::{built_in, edited, played};

/// In a maze of 3x3, from the top middle cell.
const PRESS: &str = "point 76 68 hold left-button click 9 8";
const ROOM: &str = "0 0 0\n0 0 0\n0 0 0\n";

#[test]
fn a_drag_builds_or_clears_and_is_undone_whole() {
    let down = format!("{PRESS} point 76 180 release left-button wait 1 point 60 84 wait 1");
    let (wall, tap) = ("0 1 0\n0 1 0\n0 1 0\n", "0 1 0\n0 0 0\n0 0 0\n");
    assert_eq!(edited(ROOM, &down), wall);
    assert_eq!(edited(wall, &down), ROOM);
    assert_eq!(edited(ROOM, &format!("{down} undo")), ROOM);
    assert_eq!(
        edited(ROOM, &format!("click 7 10 {down} undo")),
        "0 0 0\n1 0 0\n0 0 0\n"
    );
    assert_eq!(
        edited(
            ROOM,
            &format!("{PRESS} point 84 76 wait 5 release left-button")
        ),
        tap
    );
    assert_eq!(edited(ROOM, "point 76 100 click 9 8 wait 5"), tap);
    let over_the_start = format!("{PRESS} point 60 68 wait 1 point 60 84 wait 1");
    assert_eq!(edited(ROOM, &over_the_start), "0 1 0\n1 0 0\n0 0 0\n");
}

#[test]
fn the_mouse_cannot_slip_through_a_fast_slanting_stroke() {
    let script = r#"type "e" point 156 12 hold left-button click 19 1 point 4 164 wait 1 type "f" until "No hi ha camí!!""#;
    played(&Maze::new(20, 20).unwrap(), script);
}

#[test]
fn a_drag_copies_thin_walls() {
    let thin = "o---o---o\n| S     |\no   o   o\n|     G |\no---o---o\n";
    assert_eq!(
        edited(
            thin,
            "point 68 76 hold left-button click 8 9 point 68 92 wait 1"
        ),
        "o---o---o\n| S |   |\no   o   o\n|   | G |\no---o---o\n"
    );
}

#[test]
fn the_wheel_and_the_page_keys_scroll() {
    let maze = Maze::new(60, 60).unwrap();
    played(
        &maze,
        r#"type "e" page-down expect "1,20" wheel -2 wait 1 expect "1,14" end type "s" expect "empty cell" home page-up right expect "2,1""#,
    );
    for screen in ["p", "w"] {
        let shows_start = |keys: &str| {
            let machine = played(&maze, &format!(r#"type "{screen}" {keys} wait 1"#));
            machine.screen().character((0, 1)) == '☺'
        };
        for (there, back) in [
            ("wheel 1 wait 1", "wheel -1"),
            ("page-down", "page-up"),
            ("end", "home"),
        ] {
            assert!(!shows_start(there) && shows_start(&format!("{there} {back}")));
        }
    }
}

#[test]
fn under_four_ways_norantza_lights_no_diagonal() {
    let mut machine = played(&built_in("spiral"), r#"type "h--" expect "4 ways""#);
    let mut lit = String::new();
    for _ in 0..400 {
        machine.tick(&[]);
        let screen = machine.screen();
        let cells = xagua::Area::new(21, 5, 11, 6).cells();
        let cells = cells.filter(|&cell| screen.attr(cell).paper() == Color::Yellow);
        lit.extend(cells.map(|cell| screen.character(cell)));
    }
    assert!(lit.contains('→') && !lit.contains(['↖', '↗', '↘', '↙']));
}

#[test]
fn one_step_a_second_is_singular() {
    played(
        &built_in("labirintoa"),
        r#"type "---" expect "1 step a second""#,
    );
}

#[test]
fn the_help_tells_the_article() {
    let mut machine = played(&built_in("labirintoa"), "help right right");
    for title in ["mouse of 1986", "NORANTZA:", "MARKA:", "BIDEA:"] {
        machine.run(&format!(r#"right expect "{title}""#)).unwrap();
    }
    assert_golden(&machine, "tests/golden/maze/help-bidea.txt");
}

#[test]
fn in_each_language_the_help_says_what_the_screen_is() {
    for &language in Language::ALL {
        for keys in ["p", "v", "t", "c", "g", "w", "wf", "e", "ez", "ew", "ecl"] {
            let mut machine = played(&built_in("labirintoa"), "");
            machine.set_language(language);
            machine.run(&format!(r#"type "{keys}""#)).unwrap();
            machine.run("help").unwrap();
            assert_ne!(machine.screen().character((1, 2)), ' ', "{machine:?}");
        }
    }
}
