//! Knowing a fleet's file, and opening one from the lobby.

use xagua::{Answer, Driver, FolderEntry, Input, Key, Request};

use crate::programs;

fn is_a_fleet(file: &[u8]) -> bool {
    programs::for_file(file).name() == "battleship"
}

#[test]
fn whatever_the_judge_takes_is_known_as_a_fleet() {
    let utf_16 = "\u{feff}1 3\r\n.V."
        .encode_utf16()
        .flat_map(u16::to_le_bytes);
    let texts = [
        "2 3\n.V.\n...\na1",
        "\u{feff}2,3\r\n.,v,.\r\n.,.,.\r\n",
        "1;3;. V .;A 1",
        "1 3 .V.a1",
        "1 3 ...",
        "1 3\n...\na 1",
    ];
    for file in texts.map(Vec::from).into_iter().chain([utf_16.collect()]) {
        assert!(programs::battleship_with(0, &file[..]).is_ok());
        assert!(is_a_fleet(&file), "{}", file.escape_ascii());
    }
}

#[test]
fn a_damaged_fleet_is_still_one_and_a_maze_is_not() {
    assert!(is_a_fleet(b"3 3\n.V.\n..\n...\nz9"));
    for maze in [
        "",
        "2 2",
        "0 1\n1 0",
        "2 3\n...\n.#.",
        "2 3\n...\nS.G",
        "2 30\nVery small",
    ] {
        assert!(!is_a_fleet(maze.as_bytes()), "{maze}");
    }
}

/// Plays the disk for a while. Its only file is `mine.txt`.
fn serve(driver: &mut Driver, input: impl Into<Input>, file: &str) -> String {
    driver.send(input);
    for _ in 0..20 {
        driver.tick();
        match driver.take_request() {
            Some(Request::List { .. }) => {
                driver.answer(Answer::Listed(vec![FolderEntry::new("mine.txt", false)]))
            }
            Some(Request::Load { .. }) => driver.answer(Answer::Loaded(file.into())),
            _ => {}
        }
    }
    driver.machine().screen().text()
}

#[test]
fn the_lobby_previews_a_fleet_refuses_a_bad_one_and_opens_a_good_one() {
    let good = "2 40\n".to_owned() + &"V.".repeat(20) + "\n" + &".".repeat(40);
    let mut driver = Driver::new(programs::boot(0, Some(programs::battleship(0))));
    assert!(serve(&mut driver, Key::Char('l'), &good).contains("mine.txt"));
    assert!(serve(&mut driver, Key::End, &good).contains("20 ships"));
    assert!(serve(&mut driver, Key::Enter, "2 3\n.V.\n..").contains("line 3"));
    assert!(serve(&mut driver, Key::Enter, &good).contains("Afloat 20"));
    assert!(serve(&mut driver, Key::Escape, &good).contains("Duel: easy"));
}
