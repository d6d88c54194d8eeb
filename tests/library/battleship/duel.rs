//! Whole duels, against the computer and between two players.

use xagua::{Color, Machine};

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
            play(&mut machine, r#"tab"#);
            assert_golden(&machine, "defeat-seas");
            play(&mut machine, "click 9 21");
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
fn the_sea_shows_a_shot_only_when_its_shell_has_landed() {
    let mut machine = start(PAIR, 0);
    play(
        &mut machine,
        &format!("{NORTH_FLEET} enter enter {WEST_FLEET} enter enter"),
    );
    let paper = |machine: &Machine| machine.screen().attr((1, 2)).paper();
    play(&mut machine, r#"type "a0 " expect "tocat" wait 4"#);
    assert_eq!(paper(&machine), Color::Blue);
    play(&mut machine, "wait 6");
    assert_eq!(paper(&machine), Color::Red);
}

#[test]
fn two_players_take_turns_and_a_known_cell_costs_none() {
    let mut machine = start(PAIR, 0);
    play(
        &mut machine,
        &format!("{NORTH_FLEET} enter enter {WEST_FLEET} enter"),
    );
    let misses = calls().skip(80);
    for (hit, miss) in WEST_CELLS.split(' ').zip(misses) {
        play(&mut machine, r#"expect "Johnny, press Enter" enter"#);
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
            play(&mut machine, r#"expect "Roy, press Enter" enter"#);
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
        play(
            &mut machine,
            &format!("{WEST_FLEET} enter enter {roys} enter"),
        );
        machine
    });
    assert_golden(&west, "hand-over");
    for (johnnys, roys) in [("a0", "j0"), ("j9", "j1"), ("a2", "j2")] {
        let turn = format!(r#"enter type "?{johnnys}""#);
        for step in [&turn, "enter"].into_iter().chain(["wait 1"; 70]) {
            play(&mut west, step);
            play(&mut north, step);
            assert_eq!(west.screen(), north.screen());
        }
        for machine in [&mut west, &mut north] {
            play(
                machine,
                &format!(r#"expect "Roy, press" enter type "{roys}" enter settle"#),
            );
        }
    }
    assert_eq!(duel(HARD, 1).screen(), duel(HARD, 2).screen());
}
