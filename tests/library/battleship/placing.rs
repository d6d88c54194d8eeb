//! The lobby, placing a fleet, and leaving.

use xagua::{Area, Color, Machine};

use crate::programs;

use super::helpers::*;

const SEA: Area = Area::new(1, 2, 20, 20);

/// How many cells of the large sea are drawn in this ink.
fn cells_in(machine: &Machine, ink: Color) -> usize {
    let inks = SEA.cells().map(|cell| machine.screen().attr(cell).ink());
    inks.filter(|&found| found == ink).count() / 4
}

#[test]
fn the_lobby_leads_to_the_fleets_and_back_to_the_menu() {
    let mut machine = start("", 0);
    assert_golden(&machine, "lobby");
    play(
        &mut machine,
        r#"type "7" expect "convoy" enter until "enfonsat" escape"#,
    );
    play(
        &mut machine,
        r#"escape expect "Duel: hard" escape expect "Maze""#,
    );
}

#[test]
fn a_ship_that_would_touch_is_red_and_stays_in_hand() {
    let mut machine = start(HARD, 0);
    play(&mut machine, r#"type "b1 rc6""#);
    assert_eq!(machine.screen().attr((13, 6)).paper(), Color::Red);
    play(&mut machine, r#"enter expect "Too close""#);
    assert_golden(&machine, "placing");
    assert_eq!(cells_in(&machine, Color::White), 5);
    play(&mut machine, "right");
    assert_eq!(cells_in(&machine, Color::Green), 4);
    play(&mut machine, "enter");
    assert_eq!(cells_in(&machine, Color::White), 9);
    play(&mut machine, "backspace backspace backspace");
    assert_eq!(cells_in(&machine, Color::White), 0);
}

#[test]
fn random_placing_with_a_ship_in_hand_makes_five_ships_and_no_more() {
    let mut machine = start(HARD, 0);
    play(&mut machine, r#"type "j0 e4""#);
    for _ in 0..5 {
        play(&mut machine, r#"type "s" click 9 9 type "a0""#);
        assert_eq!(cells_in(&machine, Color::White), 17);
        assert_eq!(cells_in(&machine, Color::Green), 0);
        assert_eq!(machine.screen().attr((1, 20)).ink(), Color::White);
    }
}

#[test]
fn the_mouse_alone_is_enough() {
    let mut machine = start("", 0);
    for words in ["Duel: easy", "turn", "auto", "undo", "auto", "go", "odds"] {
        programs::choose(&mut machine, words);
    }
    play(
        &mut machine,
        r#"expect "Odds" click 15 4 settle expect "b7   aigua""#,
    );
}

#[test]
fn declining_to_leave_changes_nothing() {
    let [mut asked, mut undisturbed] = [(); 2].map(|()| start(NORMAL, 4));
    for machine in [&mut asked, &mut undisturbed] {
        play(machine, r#"type "s" enter type "e5" enter"#);
    }
    play(
        &mut asked,
        r#"escape expect "not over" wait 99 type "b2n" escape escape"#,
    );
    for machine in [&mut asked, &mut undisturbed] {
        play(machine, r#"settle type "f6" enter settle"#);
    }
    assert_eq!(asked.screen(), undisturbed.screen());
    play(&mut asked, r#"escape type "y" expect "Duel: normal""#);
}
