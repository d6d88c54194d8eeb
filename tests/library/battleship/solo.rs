//! Johnny and Roy's one-way game, and replays of the judge's input.

use crate::programs;

use super::helpers::*;

#[test]
fn roy_hears_the_judges_verdicts_on_johnnys_fleet() {
    let mut machine = start(JOHNNY_HIDES, 0);
    play(
        &mut machine,
        &format!(r#"{WEST_FLEET} enter expect "Roy, press" {READY}"#),
    );
    for (call, verdict) in [
        ("j9", "aigua"),
        ("i0", "tocat"),
        ("i0", "tocat"),
        ("I1", "enfonsat"),
        ("i1", "aigua"),
    ] {
        fire(&mut machine, call);
        play(&mut machine, &format!(r#"settle expect "{verdict}""#));
    }
    play(&mut machine, "settle");
    assert_golden(&machine, "roy");
    WEST_CELLS
        .split(' ')
        .for_each(|call| fire(&mut machine, call));
    play(
        &mut machine,
        r#"settle expect "sunk the fleet" expect "Shots   20""#,
    );
}

#[test]
fn roy_sinks_the_computers_fleet_and_plays_again() {
    let mut machine = start(ROY_ALONE, 3);
    calls().for_each(|call| fire(&mut machine, &call));
    play(
        &mut machine,
        r#"settle expect "sunk the fleet" type "r" expect "Afloat   5""#,
    );
}

#[test]
fn a_call_that_is_half_typed_or_off_the_sea_is_not_fired() {
    let mut machine = start(ROY_ALONE, 0);
    play(
        &mut machine,
        r#"type "b" enter type "k1" enter expect "k1 is off the sea""#,
    );
    play(&mut machine, r#"type "b12" enter expect "Shots    0""#);
    play(&mut machine, r#"backspace enter expect "Shots    1""#);
}

#[test]
fn every_shot_makes_a_sound() {
    let mut machine = open("1 3 VV.");
    for call in ["a2", "a0", "a1"] {
        fire(&mut machine, call);
        play(&mut machine, "wait 5");
        assert!(machine.samples().any(|sample| sample != 0));
        play(&mut machine, "settle");
    }
}

#[test]
fn a_replay_shows_each_verdict_and_then_the_player_fires_on() {
    let mut machine = open("3 14\n..............\n.VV.......VVV.\n..............\nb1 a0 b2 b12");
    for line in ["b1 tocat", "a0 aigua", "b2 enfonsat", "b12 tocat"] {
        play(&mut machine, &format!(r#"until "{line}""#));
    }
    play(
        &mut machine,
        r#"settle left enter type "b10" enter expect "sunk the fleet""#,
    );
}

#[test]
fn the_built_in_fleets_replay() {
    for fleet in programs::fleets() {
        let [mut watched, mut skipped] = [(); 2].map(|()| open(fleet.text()));
        play(&mut watched, r#"settle expect "Roy fires""#);
        play(&mut skipped, "backspace settle");
        // A scrolled view depends on the way there, but the figures under it do not.
        let [watched_text, skipped_text] =
            [&watched, &skipped].map(|machine| machine.screen().text());
        assert!(
            watched_text
                .lines()
                .skip(20)
                .eq(skipped_text.lines().skip(20))
        );
        if fleet.name() == "convoy" {
            assert_golden(&watched, "convoy");
        }
    }
}

#[test]
fn the_widest_sea_and_a_great_many_shots_settle_soon() {
    let mut input = format!(
        "2 2000000\n{}\n{}\n",
        ".".repeat(2_000_000),
        "V".repeat(2_000_000)
    );
    input.extend((0..300_000).map(|column| format!("b{column}\n")));
    let mut machine = open(&input);
    play(
        &mut machine,
        r#"settle expect "b299999 tocat" expect "Shots 300k""#,
    );
    assert!(machine.ticks() < 2_000);
    fire(&mut machine, "a1999999");
    play(&mut machine, r#"expect "a1999999 aigua" expect "1999990""#);
}
