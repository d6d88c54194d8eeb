//! Leaving a game and taking it up another day, and the tally of a sitting.

use xagua::{Driver, Key, Machine};

use super::helpers::*;

const HARD_GAME: &str = "battleship.game.hard";
const SAMPLE: &str = include_str!("../../formats/battleship-game-1.txt");

/// A computer switched on anew, with this one's memory.
fn tomorrow(machine: &Machine) -> Machine {
    lobby_with(&memory(machine))
}

#[test]
fn each_kind_of_game_comes_back_as_it_was_left() {
    let openings = [(HARD, "s "), (ROY_ALONE, ""), (JOHNNY_HIDES, "s v")];
    for (game, opening) in openings {
        let mut today = start(
            &format!(r#"r1" escape type "{game}{opening}c4 e2 h4 d7 "#),
            5,
        );
        play(&mut today, "settle");
        let mut machine = tomorrow(&today);
        play(
            &mut machine,
            r#"type "r1" escape wait 1 expect "continue" type "c" enter"#,
        );
        assert_eq!(machine.screen(), today.screen());
        calls().for_each(|call| fire(&mut machine, &call));
        play(&mut machine, r#"settle expect "rematch" escape wait 1"#);
        assert!(!machine.screen().shows("continue"));
    }
}

#[test]
fn two_players_come_back_to_the_right_turn_with_the_fleets_hidden() {
    let mut today = start(PAIR, 0);
    place_both(&mut today, NORTH_FLEET, WEST_FLEET);
    play(&mut today, r#"type "vi1 " settle"#);
    play(
        &mut tomorrow(&today),
        r#"type "c" enter expect "Roy, press V" type "v" expect "Roy fires"
        expect "Johnny" expect "i1" type "e0 " until "e0" until "tocat""#,
    );
}

#[test]
fn a_new_game_leaves_the_kept_ones_alone_and_is_kept_before_its_first_shot() {
    let mut machine = lobby_with(&[(HARD_GAME, SAMPLE)]);
    play(
        &mut machine,
        r#"type "3a0 " escape type "y3s a0 " settle escape type "y""#,
    );
    assert!(memory(&machine).contains(&(HARD_GAME, SAMPLE)));
    assert_eq!(memory(&machine).len(), 3);
    play(
        &mut tomorrow(&machine),
        r#"type "c2" expect "Place your fleet" expect "✓""#,
    );
}

#[test]
fn a_game_is_not_said_to_be_kept_when_the_memory_fails() {
    let mut driver = Driver::new(start("3s a0 ", 0));
    driver.set_forgetful(true);
    driver.send(Key::Escape);
    driver.tick();
    let screen = driver.machine().screen();
    assert!(
        screen.shows("Drop it") && !screen.shows("Keep it"),
        "{screen:?}"
    );
}

#[test]
fn the_sample_of_a_fleet_half_placed_opens_whole() {
    let draft = include_str!("../../formats/unsaved-2-battleship-2.txt");
    let mut machine = lobby_with(&[("unsaved.battleship.1@5eed", draft)]);
    play(
        &mut machine,
        r#"type "c" enter expect "Roy, press V" type "v""#,
    );
    assert_eq!(memory(&machine)[0].1, draft);
}

#[test]
fn the_stored_sample_opens_whole() {
    for (odds, is_record) in [("odds shown", false), ("odds hidden", true)] {
        let mut machine = lobby_with(&[(HARD_GAME, &SAMPLE.replace("odds shown", odds))]);
        play(
            &mut machine,
            r#"type "c" enter expect "j9" expect "Wins 2-1" settle"#,
        );
        let kept = memory(&machine)[0].1.to_owned();
        assert!(
            kept.contains("turn 1") && !kept.ends_with("shots\n"),
            "{kept}"
        );
        assert!(
            kept.lines().skip(7).take(4).eq(SAMPLE
                .replace("odds shown", odds)
                .lines()
                .skip(4)
                .take(4))
        );
        play(
            &mut machine,
            r#"type "e1 " settle expect "You beat the Admiral" expect "Shots   18""#,
        );
        assert_eq!(machine.screen().shows("New record"), is_record);
        play(&mut machine, r#"type "rs " expect "Wins 3-1""#);
    }
}

#[test]
fn leaving_does_not_wash_away_a_look_at_the_odds() {
    let mut machine = tomorrow(&start("5a0 ?", 0));
    play(&mut machine, r#"type "c" enter"#);
    calls().for_each(|call| fire(&mut machine, &call));
    play(&mut machine, r#"settle expect "sunk the fleet""#);
    assert_eq!(memory(&machine), []);
}

#[test]
fn a_damaged_game_or_a_later_one_is_refused_and_left_alone() {
    let too_many = format!("j9{}", " j9".repeat(1 << 19));
    for (sound, damaged) in [
        ("battleship 1", "battleship 3"),
        ("touching,", ""),
        ("touching", "salvo"),
        ("turn 2", "turn 3"),
        ("turn 2", "turn 0"),
        (", e0 across 2", ""),
        ("e0 across 2", "e9 across 2"),
        ("j9", "k9"),
        ("j9", "e1"),
        ("j9", &too_many),
    ] {
        let text = SAMPLE.replace(sound, damaged);
        let mut machine = lobby_with(&[(HARD_GAME, &text)]);
        play(
            &mut machine,
            r#"type "c" enter expect "cannot be" enter escape expect "Duel: easy""#,
        );
        assert_eq!(memory(&machine), [(HARD_GAME, &*text)]);
    }
}

#[test]
fn the_tally_follows_each_player_through_rematches() {
    let mut machine = start(PAIR, 0);
    for winner in [1, 0, 1] {
        place_both(&mut machine, WEST_FLEET, WEST_FLEET);
        let misses = calls().filter(|call| call[1..] >= *"7");
        for (hit, miss) in WEST_CELLS.split(' ').zip(misses) {
            let round = if winner == 0 {
                [hit, &miss]
            } else {
                [&miss, hit]
            };
            for call in round {
                play(&mut machine, &format!(r#"type "v{call} " settle"#));
            }
        }
        play(&mut machine, r#"expect "wins!" type "r""#);
    }
    play(&mut machine, r#"type "s vs v" expect "Wins 1-2""#);
}
