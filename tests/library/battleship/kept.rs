//! Leaving a game and taking it up another day, and the tally of a sitting.

use xagua::Machine;

use super::helpers::*;

const HARD_GAME: &str = "battleship.game.hard";
const SAMPLE: &str = include_str!("../../formats/battleship-game-1.txt");

/// A computer switched on anew, with this one's memory.
fn tomorrow(machine: &Machine) -> Machine {
    lobby_with(&memory(machine))
}

#[test]
fn each_kind_of_game_comes_back_as_it_was_left() {
    let openings = [
        (HARD, "s "),
        (ROY_ALONE, ""),
        (JOHNNY_HIDES, r#"s " enter type ""#),
    ];
    for (game, opening) in openings {
        let mut today = start(
            &format!(r#"r1" escape type "{game}{opening}c4 e2 h4 d7 "#),
            5,
        );
        play(&mut today, "settle");
        let mut machine = tomorrow(&today);
        play(
            &mut machine,
            r#"type "r1" escape expect "Continue" click 9 10"#,
        );
        assert_eq!(machine.screen(), today.screen());
        calls().for_each(|call| fire(&mut machine, &call));
        play(&mut machine, r#"settle expect "rematch" escape"#);
        assert!(!machine.screen().shows("Continue"));
    }
}

#[test]
fn two_players_come_back_to_the_right_turn_with_the_fleets_hidden() {
    let mut today = start(PAIR, 0);
    play(
        &mut today,
        &format!(r#"{NORTH_FLEET} enter enter {WEST_FLEET} enter enter type "i1 ""#),
    );
    play(
        &mut tomorrow(&today),
        r#"type "c" expect "Roy, press Enter" enter expect "Roy fires at Johnny"
        expect "Johnny  i1" type "e0 " expect "Roy     e0" expect "tocat""#,
    );
}

#[test]
fn a_kept_game_gives_way_only_to_a_shot_in_a_new_one_of_its_kind() {
    let mut machine = lobby_with(&[(HARD_GAME, SAMPLE)]);
    play(
        &mut machine,
        r#"type "3s " escape type "y5a0 " escape expect "It is kept" type "y""#,
    );
    assert!(memory(&machine).contains(&(HARD_GAME, SAMPLE)));
    play(
        &mut machine,
        r#"type "c" expect "2 Roy fires alone" type "1" expect "Admiral" escape type "y3s a0 ""#,
    );
    assert!(!memory(&machine).contains(&(HARD_GAME, SAMPLE)));
}

#[test]
fn the_stored_sample_opens_whole() {
    for (odds, is_record) in [("odds shown", false), ("odds hidden", true)] {
        let mut machine = lobby_with(&[(HARD_GAME, &SAMPLE.replace("odds shown", odds))]);
        play(
            &mut machine,
            r#"type "c" expect "You     j9" expect "Wins 2-1" settle"#,
        );
        let kept = memory(&machine)[0].1.to_owned();
        assert!(
            kept.contains("turn 1") && !kept.ends_with("shots\n"),
            "{kept}"
        );
        assert!(
            kept.lines().skip(4).take(4).eq(SAMPLE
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
    play(&mut machine, r#"type "c""#);
    calls().for_each(|call| fire(&mut machine, &call));
    play(&mut machine, r#"settle expect "sunk the fleet""#);
    assert_eq!(memory(&machine), []);
}

#[test]
fn a_damaged_game_or_a_later_one_is_refused_and_left_alone() {
    let too_many = format!("j9{}", " j9".repeat(1 << 19));
    for (sound, damaged) in [
        ("battleship 1", "battleship 2"),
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
            r#"type "c" expect "cannot be taken" enter expect "Duel: easy""#,
        );
        assert_eq!(memory(&machine), [(HARD_GAME, &*text)]);
    }
}

#[test]
fn the_tally_follows_each_player_through_rematches() {
    let mut machine = start(PAIR, 0);
    for winner in [1, 0, 1] {
        play(
            &mut machine,
            &format!("{WEST_FLEET} enter enter {WEST_FLEET} enter"),
        );
        let misses = calls().filter(|call| call[1..] >= *"7");
        for (hit, miss) in WEST_CELLS.split(' ').zip(misses) {
            let round = if winner == 0 {
                [hit, &miss]
            } else {
                [&miss, hit]
            };
            for call in round {
                play(&mut machine, &format!(r#"enter type "{call} " settle"#));
            }
        }
        play(&mut machine, r#"expect "wins!" type "r""#);
    }
    play(
        &mut machine,
        r#"type "s " enter type "s " enter expect "Wins 1-2""#,
    );
}
