//! House rules, in the engine and on the screen.

use xagua::battleship::{Coord, HouseRule, HouseSea, Level, Opponent, Rules, Sea, Ship, Verdict};
use xagua::{Language, Machine};

use super::helpers::*;

const SEAS: [&str; 3] = ["school", "touching", "school,touching"];

fn cells() -> impl Iterator<Item = Coord> {
    calls().map(|call| call.parse().unwrap())
}

fn ships(mut sea: HouseSea) -> Vec<Ship> {
    let ship = |at| (sea.fire(at) == Verdict::Sunk).then(|| sea.wreck(at).unwrap());
    cells().filter_map(ship).collect()
}

fn shots_to_sink(level: Level, rules: Rules, seed: u64) -> usize {
    let mut sea = HouseSea::random(rules, seed);
    let (mut opponent, mut unfired) = (
        Opponent::with_rules(level, rules, !seed),
        Vec::from_iter(cells()),
    );
    while let Some(shot) = opponent.shot() {
        unfired.remove(unfired.binary_search(&shot).expect("a new cell of the sea"));
        let verdict = sea.fire(shot);
        match sea.wreck(shot) {
            Some(ship) => opponent.hear_sunk(ship).unwrap(),
            None => opponent.hear(verdict).unwrap(),
        }
    }
    assert_eq!(sea.afloat(), 0);
    100 - unfired.len()
}

/// Switches on the rules with these numbers, and starts a game.
fn start_with(rules: &str, game: &str) -> Machine {
    start(&format!(r#"r{rules}" escape type "{game}"#), 1)
}

#[test]
fn rules_read_as_people_write_them() {
    let both = Rules::CLASSIC
        .with(HouseRule::School)
        .with(HouseRule::Again);
    for text in ["school,again", "Again, SCHOOL", "school+again,"] {
        assert_eq!(text.parse::<Rules>().unwrap(), both);
    }
    for rules in [both, Rules::CLASSIC] {
        assert_eq!(rules.to_string().parse::<Rules>().unwrap(), rules);
    }
    let error = "school,tuching".parse::<Rules>().unwrap_err();
    assert!(error.to_string().contains("touching"), "{error}");
}

#[test]
fn under_the_classic_rules_the_two_referees_agree() {
    for seed in 0..20 {
        let mut house = HouseSea::random(Rules::CLASSIC, seed);
        let mut sea = Sea::with_ships(&ships(house.clone())).unwrap();
        for at in cells().step_by(3).chain(cells()).chain([Coord::new(10, 3)]) {
            assert_eq!(
                (house.fire(at), house.afloat()),
                (sea.fire(at), sea.afloat())
            );
        }
    }
}

#[test]
fn a_random_fleet_has_its_ships_which_touch_only_if_they_may() {
    let touch =
        |a: Coord, b: Coord| a.row().abs_diff(b.row()) < 2 && a.column().abs_diff(b.column()) < 2;
    for rules in SEAS.map(|rules| rules.parse::<Rules>().unwrap()) {
        let mut has_touched = false;
        for seed in 0..10 {
            let ships = ships(HouseSea::random(rules, seed));
            let mut lengths = Vec::from_iter(ships.iter().map(|ship| ship.cells().count()));
            lengths.sort_by(|a, b| b.cmp(a));
            assert_eq!(lengths, rules.lengths());
            for (index, ship) in ships.iter().enumerate() {
                let mut others = ships[..index].iter().flat_map(|other| other.cells());
                has_touched |= others.any(|other| ship.cells().any(|at| touch(at, other)));
            }
        }
        assert_eq!(has_touched, rules.has(HouseRule::Touching));
    }
}

#[test]
fn every_level_sinks_every_kind_of_fleet() {
    // Four lone cells that rule out nothing can be found only by luck, whatever the level.
    let most = [[93, 61, 59], [72, 55, 48], [93, 90, 90]];
    for (rules, most) in SEAS.into_iter().zip(most) {
        for (&level, most) in Level::ALL.iter().zip(most) {
            let games = (0..20).map(|seed| shots_to_sink(level, rules.parse().unwrap(), seed));
            let mean = games.sum::<usize>() / 20;
            assert!(mean <= most, "{level} under {rules}: {mean}");
        }
    }
}

#[test]
fn a_sinking_among_ships_that_touch_is_never_guessed_at() {
    let rules = Rules::CLASSIC.with(HouseRule::Touching);
    let mut doubts = 0;
    for seed in 0..10 {
        let mut sea = HouseSea::random(rules, seed);
        let mut opponent = Opponent::with_rules(Level::Easy, rules, !seed);
        while let Some(shot) = opponent.shot() {
            for lie in ["a0 across 0", "j9 down 2", "a0 across 9"] {
                assert!(opponent.hear_sunk(lie.parse().unwrap()).is_err());
            }
            if let Err(error) = opponent.hear(sea.fire(shot)) {
                assert!(error.to_string().contains("several ships"), "{error}");
                opponent.hear_sunk(sea.wreck(shot).unwrap()).unwrap();
                doubts += 1;
            }
        }
        assert_eq!(sea.afloat(), 0);
    }
    assert!(doubts > 0);
}

#[test]
fn the_lobby_remembers_the_rules_and_names_them_in_each_language() {
    let mut machine = start("r1233", 0);
    assert_golden(&machine, "rules");
    play(
        &mut machine,
        r#"click 9 15 escape expect "school, touching, again""#,
    );
    assert_eq!(
        memory(&machine),
        [("battleship.rules", "school,touching,again")]
    );
    machine.set_language(Language::Spanish);
    play(&mut machine, r#"wait 1 expect "colegio, pegados, repetir""#);
    play(&mut machine, r#"type "r" expect "marca""#);
}

#[test]
fn ships_that_touch_sink_one_by_one_and_rule_out_no_water() {
    let mut machine = start_with("2", JOHNNY_HIDES);
    play(
        &mut machine,
        r#"type "a0 a3 " expect "the way" type "a5 b0 b3 b6 " enter type "v""#,
    );
    for (call, afloat) in [("b5", 5), ("b6", 5), ("b7", 4), ("b4", 4), ("b3", 3)] {
        fire(&mut machine, call);
        play(
            &mut machine,
            &format!(r#"settle expect "Afloat   {afloat}""#),
        );
    }
    play(&mut machine, r#"settle type "?""#);
    assert_golden(&machine, "touching");
}

#[test]
fn a_hit_keeps_the_keyboard_and_a_miss_hands_it_over() {
    let mut machine = start_with("3", PAIR);
    place_both(&mut machine, NORTH_FLEET, WEST_FLEET);
    play(&mut machine, READY);
    for call in ["i0", "i1"] {
        fire(&mut machine, call);
        play(&mut machine, r#"settle expect "fire again""#);
    }
    fire(&mut machine, "j9");
    play(&mut machine, r#"settle expect "Roy, press V""#);
}

#[test]
fn the_computer_fires_until_it_misses_however_hasty_the_player() {
    let [mut hasty, mut patient] = [(); 2].map(|()| start_with("123", "2s "));
    for call in calls() {
        fire(&mut hasty, &call);
        fire(&mut patient, &call);
        play(&mut patient, "settle");
        let text = patient.screen().text();
        let reply = text.lines().nth(20).unwrap();
        assert!(
            text.contains("Shots") || !(reply.contains("tocat") || reply.contains("enfonsat")),
            "{text}"
        );
    }
    play(&mut hasty, r#"settle expect "rematch""#);
    assert_eq!(hasty.screen(), patient.screen());
}

#[test]
fn each_set_of_rules_has_its_own_records() {
    let mut machine = start_with("13", ROY_ALONE);
    calls().for_each(|call| fire(&mut machine, &call));
    play(
        &mut machine,
        r#"settle expect "New record" escape expect "Best win""#,
    );
    assert_eq!(memory(&machine)[0].0, "battleship.best.alone.school");
    play(&mut machine, r#"type "r1" escape"#);
    assert!(!machine.screen().shows("Best win"));
}
