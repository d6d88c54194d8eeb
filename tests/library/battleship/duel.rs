//! Whole duels, against the computer and between two players.

use xagua::{Cell, Color, Event, Key, Machine};

use super::helpers::*;

fn duel(level: &str, seed: u64) -> Machine {
    let mut machine = start(level, seed);
    play(&mut machine, &format!("{WEST_FLEET} enter"));
    machine
}

#[test]
fn every_level_plays_to_the_end_and_then_takes_no_more_shots() {
    for level in [EASY, NORMAL, HARD] {
        let mut machine = duel(level, 1);
        calls().for_each(|call| fire(&mut machine, &call));
        play(&mut machine, r#"settle expect "Shots" expect "rematch""#);
        let end = machine.screen().clone();
        assert!(end.shows(" wins") || end.shows("You beat"), "{end:?}");
        play(&mut machine, r#"type "j9" enter click 5 5 space settle"#);
        assert_eq!(machine.screen(), &end);
        if level == HARD {
            assert_golden(&machine, "defeat");
            play(&mut machine, r#"type "?""#);
            assert_golden(&machine, "defeat-seas");
            play(&mut machine, r#"type "?""#);
            assert_eq!(machine.screen(), &end);
        }
        play(&mut machine, r#"type "r" expect "Place your fleet""#);
    }
}

#[test]
fn haste_loses_no_key_and_a_hint_changes_no_game() {
    let [mut hasty, mut patient] = [(); 2].map(|()| duel(HARD, 2));
    for call in calls().step_by(7) {
        fire(&mut hasty, &call);
        play(&mut patient, r#"type "?""#);
        fire(&mut patient, &call);
        play(&mut patient, "settle");
    }
    play(&mut hasty, "settle");
    assert_eq!(hasty.screen(), patient.screen());
    assert_golden(&hasty, "duel");
    play(&mut hasty, r#"type "?" expect "Odds""#);
    assert_golden(&hasty, "odds");
}

#[test]
fn the_verdict_comes_when_the_shell_has_landed() {
    let mut machine = start(PAIR, 0);
    place_both(&mut machine, NORTH_FLEET, WEST_FLEET);
    play(&mut machine, &format!(r#"{READY} type "a0 ""#));
    let mut flight = 0;
    while machine.screen().attr((1, 2)).paper() == Color::Blue {
        assert!(!machine.screen().shows("tocat"));
        machine.tick(&[]);
        flight += 1;
    }
    assert!(flight > 4 && machine.screen().shows("tocat"));
}

#[test]
fn no_habit_of_the_last_player_lifts_the_curtain_at_any_timing() {
    let at_sea = Event::Click(Cell::new(9, 18));
    let habits = [
        Key::Enter.into(),
        Key::Char(' ').into(),
        at_sea,
        Event::Click(Cell::new(13, 22)),
    ];
    for habit in habits {
        for delay in 0..90 {
            let mut machine = start(PAIR, 0);
            place_both(&mut machine, NORTH_FLEET, WEST_FLEET);
            play(&mut machine, READY);
            machine.tick(&[at_sea]);
            for gap in [delay, 3] {
                (0..gap).for_each(|_| machine.tick(&[]));
                machine.tick(&[habit]);
            }
            play(&mut machine, "settle");
            // Where Fire was, the curtain has Escape, which may leave the game.
            let is_hidden = ["Roy, press V", "not over", "Duel: easy"];
            let is_hidden = is_hidden.iter().any(|it| machine.screen().shows(it));
            assert!(is_hidden, "{habit:?} {delay}: {machine:?}");
        }
    }
}

#[test]
fn two_players_take_turns_and_a_known_cell_costs_none() {
    let mut machine = start(PAIR, 0);
    place_both(&mut machine, NORTH_FLEET, WEST_FLEET);
    let misses = calls().skip(80);
    for (hit, miss) in WEST_CELLS.split(' ').zip(misses) {
        play(&mut machine, r#"expect "Johnny, press V" type "v""#);
        if hit == "c0" {
            // One was hit, and the other lies beside the wreck.
            for known in ["a4", "b5"] {
                fire(&mut machine, known);
                play(
                    &mut machine,
                    &format!(r#"settle expect "{known} is known""#),
                );
            }
        }
        fire(&mut machine, hit);
        play(&mut machine, "settle");
        if hit != "i1" {
            play(&mut machine, r#"expect "Roy, press V" type "v""#);
            fire(&mut machine, &miss);
            play(&mut machine, &format!(r#"settle expect "{miss} aigua""#));
        }
    }
    play(
        &mut machine,
        r#"expect "Johnny wins!" expect "Shots   17" expect "100%""#,
    );
    assert_golden(&machine, "victory");
}

#[test]
fn the_screen_tells_nothing_of_a_hidden_fleet() {
    // Both of Roy's fleets cover a0 and a2, in different ways, and neither covers j9.
    let [mut west, mut north] = [WEST_FLEET, NORTH_FLEET].map(|roys| {
        let mut machine = start(PAIR, 0);
        place_both(&mut machine, WEST_FLEET, roys);
        machine
    });
    assert_golden(&west, "hand-over");
    for (johnnys, roys) in [("a0", "j0"), ("j9", "j1"), ("a2", "j2")] {
        let turn = format!(r#"type "v?{johnnys}""#);
        for step in [&turn, "enter"].into_iter().chain(["wait 1"; 90]) {
            play(&mut west, step);
            play(&mut north, step);
            assert_eq!(west.screen(), north.screen());
        }
        for machine in [&mut west, &mut north] {
            play(
                machine,
                &format!(r#"expect "Roy, press" type "v{roys}" enter settle"#),
            );
        }
    }
    assert_eq!(duel(HARD, 1).screen(), duel(HARD, 2).screen());
}
