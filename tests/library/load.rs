//! LOAD: the file browser, on a real folder.

use std::fs;

use tempfile::TempDir;
use xagua::{Answer, Driver, FolderEntry, Key, Machine};

use crate::programs;

/// The menu, in a folder with one file of each kind.
fn menu() -> (Machine, TempDir) {
    let folder = TempDir::new().unwrap();
    let write = |name: &str, bytes: &[u8]| fs::write(folder.path().join(name), bytes).unwrap();
    fs::create_dir(folder.path().join("Zoo")).unwrap();
    write("Zoo/bend.csv", b"0,1,0\n0,0,0\n");
    write("fleet.txt", programs::fleets()[0].text().as_bytes());
    write("Red.scr", &[0b0001_0000; 6912]);
    write("ragged.txt", b"0 0 0\n0 0\n0 0 0\n");
    write(".hidden", b"0");
    let mut machine = programs::boot(0, None);
    machine.set_remembered("here", folder.path().to_str().unwrap());
    (machine, folder)
}

fn listed(machine: &Machine) -> Vec<String> {
    let text = machine.screen().text();
    let names = text
        .lines()
        .skip(4)
        .take(13)
        .map(|row| row.chars().take(19).collect::<String>());
    names
        .map(|name| name.trim().to_owned())
        .filter(|name| !name.is_empty())
        .collect()
}

#[test]
fn folders_come_first_and_typing_narrows() {
    let (mut machine, _folder) = menu();
    machine.run(r#"type "l""#).unwrap();
    assert_eq!(
        listed(&machine),
        ["↑ ..", "▶ Zoo", "fleet.txt", "ragged.txt", "Red.scr"]
    );
    machine.run(r#"type "ED""#).unwrap();
    assert_eq!(listed(&machine), ["ragged.txt", "Red.scr"]);
    machine
        .run(r#"down settle expect "SCREEN$" type "?" expect "No file matches" enter"#)
        .unwrap();
}

#[test]
fn each_file_opens_in_its_own_program_and_is_then_recent() {
    let (mut machine, _folder) = menu();
    machine
        .run(r#"type "7" click 5 5 click 5 5 expect "bend.csv 3x2" escape"#)
        .unwrap();
    machine
        .run(r#"type "lfleet" enter until "aigua" escape escape"#)
        .unwrap();
    machine.run(r#"type "lred" enter"#).unwrap();
    assert_eq!(machine.screen().bytes(), &[0b0001_0000; 6912]);
    machine.run(r#"escape type "l""#).unwrap();
    assert_eq!(
        listed(&machine)[..4],
        ["● Red.scr", "● fleet.txt", "● bend.csv", "↑ .."]
    );
    machine
        .run(r#"down down settle expect "3x2" enter expect "bend.csv 3x2""#)
        .unwrap();
}

#[test]
fn a_bad_or_vanished_file_is_explained_in_place() {
    let (mut machine, folder) = menu();
    machine
        .run(r#"type "lrag" enter expect "ragged.txt: line 2""#)
        .unwrap();
    fs::remove_file(folder.path().join("ragged.txt")).unwrap();
    machine
        .run(r#"enter expect "no longer" escape expect "Switch off""#)
        .unwrap();
}

#[test]
fn the_end_of_fifty_thousand_files_is_a_key_away() {
    let mut driver = Driver::new(programs::boot(0, None));
    let files = (0..50_000)
        .rev()
        .map(|n| FolderEntry::new(format!("{n:05}.txt"), false));
    driver.send(Key::Char('l'));
    driver.tick();
    driver.answer(Answer::Listed(files.collect()));
    driver.send(Key::End);
    (0..3).for_each(|_| driver.tick());
    assert_eq!(listed(driver.machine())[12], "49998.txt");
    "31415".chars().for_each(|c| driver.send(Key::Char(c)));
    (0..5).for_each(|_| driver.tick());
    assert_eq!(listed(driver.machine()), ["31415.txt"]);
}

#[test]
fn a_language_is_chosen_by_click_or_key_and_remembered() {
    let mut machine = programs::boot(0, None);
    machine.run(r#"click 5 19 expect "Laberinto" type "i" expect "Battleship" type "I" expect "Vaixells""#).unwrap();
    assert!(machine.remembered().eq([("language", "ca")]));
}
