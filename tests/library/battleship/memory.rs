//! Names and records.

use xagua::Machine;

use super::helpers::*;

fn fire_at_every_cell(machine: &mut Machine) {
    calls().for_each(|call| fire(machine, &call));
    play(machine, "settle");
}

#[test]
fn two_players_find_their_names_again() {
    let mut first = lobby_with(&[]);
    play(&mut first, r#"type "nNúria" enter type "Montserrat" enter"#);
    let mut second = lobby_with(&memory(&first));
    play(
        &mut second,
        r#"type "n" expect "Núria" escape type "4" expect "Núria, in secret""#,
    );
    play(
        &mut second,
        r#"type "s" enter expect "Montserrat, press V" type "v""#,
    );
    play(
        &mut second,
        r#"type "s" enter type "v" expect "Núria" expect "Montserrat""#,
    );
    play(
        &mut lobby_with(&memory(&first)),
        r#"type "1s b7 " settle expect "Núria""#,
    );
}

#[test]
fn only_a_better_win_without_the_odds_is_a_record() {
    const KEY: &str = "battleship.best.alone";
    let won = |best: &str, opening: &str| {
        let mut machine = lobby_with(&[(KEY, best)]);
        play(&mut machine, &format!(r#"type "{ROY_ALONE}{opening}""#));
        fire_at_every_cell(&mut machine);
        play(&mut machine, r#"expect "sunk the fleet""#);
        let (is_told, best) = (
            machine.screen().shows("New record"),
            memory(&machine)[0].1.to_owned(),
        );
        play(
            &mut machine,
            &format!(r#"escape expect "Best win: {best} shots""#),
        );
        (is_told, best)
    };
    let (is_told, shots) = won("101", "");
    assert!(is_told && shots != "101");
    assert_eq!(won("damaged", ""), (true, shots.clone()));
    assert_eq!(won(&shots, ""), (false, shots));
    assert_eq!(won("101", "??"), (false, "101".into()));
}

#[test]
fn a_duel_sets_its_own_levels_record_if_it_is_won() {
    let duel = |level| {
        let mut machine = start(level, 1);
        play(&mut machine, &format!("{WEST_FLEET} enter"));
        machine
    };
    let mut lost = duel(HARD);
    fire_at_every_cell(&mut lost);
    assert_eq!(memory(&lost), []);

    // The same seed hides the same fleet at each level.
    let is_ship = |call: &String| {
        let mut trial = duel(EASY);
        fire(&mut trial, call);
        play(&mut trial, "wait 15");
        trial.screen().shows("tocat")
    };
    let mut won = duel(NORMAL);
    calls()
        .filter(is_ship)
        .for_each(|call| fire(&mut won, &call));
    play(&mut won, r#"settle expect "VICTORY! New record: 17 shots""#);
    assert_eq!(memory(&won), [("battleship.best.normal", "17")]);
}

#[test]
fn a_friends_fleet_and_a_files_set_no_record() {
    let mut hidden = start(JOHNNY_HIDES, 0);
    play(&mut hidden, &format!("{WEST_FLEET} enter {READY}"));
    for mut machine in [hidden, open("1 2 V.")] {
        WEST_CELLS
            .split(' ')
            .for_each(|call| fire(&mut machine, call));
        play(&mut machine, r#"settle expect "sunk the fleet""#);
        assert_eq!(memory(&machine), []);
    }
}
