//! The built-in listings, here and on a Spectrum.

use xagua::{Area, Machine, Screen, programs};

use crate::run::Folder;
use crate::spectrum;

/// Runs a listing on both, with a seed in place of the clock, and these lines for `INPUT`.
fn compare(name: &str, answers: &[String]) {
    let rom = programs::named("basic")
        .unwrap()
        .roms()
        .iter()
        .find(|rom| rom.name() == name);
    let (listing, folder) = (
        rom.unwrap().text().replace("RANDOMIZE", "RANDOMIZE 86"),
        Folder::new(),
    );
    folder
        .run(&["basic", "tape", "-", "-o", "a.tap"], &*listing)
        .ok();
    let keys: String = answers.iter().map(|it| format!("{it}\r")).collect();
    let theirs = spectrum::run(&[folder.read("a.tap")], keys.as_bytes()).remove(0);

    let mut machine = Machine::new(programs::basic_with(0, listing.as_bytes()).unwrap());
    let script: String = answers
        .iter()
        .map(|it| format!("settle type \"{it}\" enter "))
        .collect();
    machine.run(&format!("{script} settle")).unwrap();
    let cells = |screen: &Screen| -> Vec<_> {
        let upper = Area::new(0, 0, 32, 22).cells();
        upper.map(|at| (screen.tile(at), screen.attr(at))).collect()
    };
    assert!(
        cells(machine.screen()) == cells(&theirs.screen),
        "{name}: {machine:?}{:?}",
        theirs.screen
    );
    assert!(
        machine
            .screen()
            .shows(&theirs.report.replace("0 ", "0 OK, ")),
        "{name}: {}",
        theirs.report
    );
}

#[test]
#[ignore = "needs SkoolKit"]
fn the_mouse_and_the_pictures_are_the_same() {
    ["laberint", "moire", "tiles", "threads"]
        .into_iter()
        .for_each(|name| compare(name, &[]));
}

#[test]
#[ignore = "needs SkoolKit"]
fn a_game_of_battleship_is_the_same() {
    // Every cell in turn, as far as it takes to sink the fleet.
    let listing = programs::named("basic").unwrap().roms()[1]
        .text()
        .replace("RANDOMIZE", "RANDOMIZE 86");
    let mut machine = Machine::new(programs::basic_with(0, listing.as_bytes()).unwrap());
    let mut answers = Vec::new();
    while !machine.screen().shows("Again?") {
        let cell = answers.len() as u8;
        answers.push(format!("{}{}", char::from(b'a' + cell / 10), cell % 10));
        machine
            .run(&format!(
                "settle type \"{}\" enter settle",
                answers[usize::from(cell)]
            ))
            .unwrap();
    }
    answers.push("n".to_owned());
    compare("barcos", &answers);
}
