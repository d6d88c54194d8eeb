//! Playing the program by key script.

use xagua::{Machine, snapshot};

use crate::programs;

/// The keys that choose each game in the lobby.
pub(super) const EASY: &str = "1";
pub(super) const NORMAL: &str = "2";
pub(super) const HARD: &str = "3";
pub(super) const PAIR: &str = "4";
pub(super) const ROY_ALONE: &str = "5";
pub(super) const JOHNNY_HIDES: &str = "6";

/// Places the ships across, at the left of rows a, c, e, g and i.
pub(super) const WEST_FLEET: &str = r#"type "a0 c0 e0 g0 i0 ""#;
/// Places them down, from the top of columns 0, 2, 4, 6 and 8.
pub(super) const NORTH_FLEET: &str = r#"type "ra0 a2 a4 a6 a8 ""#;
/// Lifts the curtain between two players.
pub(super) const READY: &str = r#"type "v""#;
pub(super) const WEST_CELLS: &str = "a0 a1 a2 a3 a4 c0 c1 c2 c3 e0 e1 e2 g0 g1 g2 i0 i1";

pub(super) fn start(game: &str, seed: u64) -> Machine {
    let mut machine = programs::boot(seed, Some(programs::battleship(seed)));
    play(&mut machine, &format!(r#"type "{game}""#));
    machine
}

pub(super) fn lobby_with(memory: &[(&str, &str)]) -> Machine {
    let mut machine = programs::boot(3, Some(programs::battleship(3)));
    for (key, value) in memory {
        machine.set_remembered(key, value);
    }
    machine
}

pub(super) fn memory(machine: &Machine) -> Vec<(&str, &str)> {
    machine.remembered().collect()
}

pub(super) fn open(judge_input: &str) -> Machine {
    let program = programs::battleship_with(0, judge_input.as_bytes()).unwrap();
    programs::boot(0, Some(program))
}

#[track_caller]
pub(super) fn play(machine: &mut Machine, script: &str) {
    machine.run(script).unwrap();
}

/// Types a call, and presses Enter.
#[track_caller]
pub(super) fn fire(machine: &mut Machine, call: &str) {
    play(machine, &format!(r#"type "{call}" enter"#));
}

/// Places two players' fleets, up to the curtain before the first shot.
pub(super) fn place_both(machine: &mut Machine, first: &str, second: &str) {
    play(machine, &format!("{first} enter {READY} {second} enter"));
}

/// Every cell's call, in reading order.
pub(super) fn calls() -> impl Iterator<Item = String> {
    ('a'..='j').flat_map(|row| (0..10).map(move |column| format!("{row}{column}")))
}

#[track_caller]
pub(super) fn assert_golden(machine: &Machine, name: &str) {
    snapshot::assert_golden(machine, format!("tests/golden/battleship/{name}.txt"));
}
