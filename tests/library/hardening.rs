//! Cut or garbled bytes into the readers.

use std::fs;

use xagua::Memory;
use xagua::basic::BasicFile;
use xagua::maze::{Algorithm, Maze, ReadOptions, Scenario, Search};
use xagua::{Capture, Machine, Script, snapshot};

use crate::programs;

use crate::dice::Dice;
use crate::whole_computer::any_key;

/// Whatever is taken up is then played at random, in each language.
#[test]
fn garbled_games_of_battleship() {
    let sample = include_bytes!("../formats/battleship-game-1.txt");
    let (mut dice, mut taken_up) = (Dice::new(7), 0);
    for round in 0..300 {
        let mut machine = programs::boot(0, Some(programs::battleship(0)));
        let text = dice.garble(sample);
        machine.set_remembered("battleship.game.normal", &String::from_utf8_lossy(&text));
        machine.set_language(xagua::Language::ALL[round % 3]);
        machine.run(r#"type "c" enter"#).unwrap();
        if machine.screen().shows("j9") {
            taken_up += 1;
            for _ in 0..60 {
                machine.tick(&[any_key(&mut dice).into()]);
                machine.screen();
            }
        }
    }
    assert!((1..150).contains(&taken_up), "{taken_up}");
}

/// Feeds `read` with garbled samples. Its errors must be fit for a terminal.
fn garbled(samples: &[Vec<u8>], rounds: usize, read: impl Fn(&[u8]) -> xagua::Result<()>) {
    let mut dice = Dice::new(1986);
    for sample in samples {
        read(sample).unwrap();
        let errors: Vec<String> = (0..rounds)
            .filter_map(|_| read(&dice.garble(sample)).err())
            .map(|error| error.to_string())
            .collect();
        assert!(!errors.is_empty());
        assert!(errors.iter().all(
            |error| !error.is_empty() && !error.contains(|c: char| c.is_control() && c != '\n')
        ));
    }
}

#[test]
fn garbled_mazes() {
    let texts = [
        "Title\n3 2\nS,1,0\n0,0,F\n",
        "int lab[2][3] = {{0, 1, 0}, // top\n{0, 0, 0}};",
        "2 4\n#S #\n# E#\n",
        "o---o---o\n| S   G |\no   o---o\n|   |   |\no---o---o\n",
        "type octile\nheight 2\nwidth 3\nmap\n.@W\n...\n",
        "0 0 0 1 1 1\n0 1 0 1 0 1\n0 2 0 1 0 1\n0 3 1 1 0 1\n",
    ];
    let mut samples = texts.map(|text| text.as_bytes().to_vec()).to_vec();
    samples.push(crate::maze::png(&["#.#", "#.#"], png::ColorType::Rgb));
    garbled(&samples, 3000, |bytes| {
        let maze = Maze::read(bytes, ReadOptions::default())?;
        assert!(Search::solve(&maze, Algorithm::AStar, maze.rule()).is_finished());
        assert_eq!(maze.to_string().parse::<Maze>().unwrap(), maze);
        Ok(())
    });
}

#[test]
fn garbled_scripts() {
    let script = b"seed 5 down type \"a\\\"\" # note\nclick 3 4 wait 20 disk full expect \"x\" until \"y\" settle";
    let samples = [
        script.to_vec(),
        include_bytes!("../formats/script-2.keys").to_vec(),
        include_bytes!("../formats/script-3-device.keys").to_vec(),
        include_bytes!("../formats/script-3-test.keys").to_vec(),
    ];
    garbled(&samples, 5000, |bytes| Script::read(bytes).map(drop));
}

#[test]
fn garbled_scenarios() {
    let sample = b"version 1\n0\ta.map\t3\t2\t0\t0\t2\t1\t2.41421356\n1 a.map 3 2 2 0 0 0 2\n";
    garbled(&[sample.to_vec()], 3000, |bytes| {
        Scenario::read(bytes).map(drop)
    });
}

/// What is read is also run, and listed so that it reads back to the same tape.
#[test]
fn garbled_listings_and_their_tapes() {
    let listing = include_bytes!("../formats/listing-1.bas");
    let tape = BasicFile::read(&listing[..]).unwrap().to_tap();
    garbled(&[listing.to_vec(), tape], 1000, |bytes| {
        let file = BasicFile::read(bytes)?;
        let again = BasicFile::read(file.to_listing().as_bytes()).unwrap();
        assert_eq!(again.to_listing(), file.to_listing());
        Machine::new(programs::basic_with(0, bytes)?).run("wait 5")
    });
}

/// Whatever survives of the file is given to each program.
#[test]
fn garbled_memories() {
    let samples = [
        &include_bytes!("../formats/memory-1/memory.txt")[..],
        include_bytes!("../formats/night-run-1/memory.txt"),
    ];
    let (mut dice, mut set_aside) = (Dice::new(128), 0);
    for round in 0..200 {
        let folder = tempfile::tempdir().unwrap();
        fs::write(
            folder.path().join("memory.txt"),
            dice.garble(samples[round % 2]),
        )
        .unwrap();
        let memory = Memory::open(folder.path());
        set_aside += usize::from(!memory.warnings().is_empty());
        for keys in [
            r#"type "l""#,
            r#"type "1t" escape"#,
            r#"type "3""#,
            r#"type "5""#,
            r#"type "81""#,
            r#"type "9""#,
        ] {
            let mut machine = programs::boot(0, None);
            memory.restore(&mut machine);
            machine.run(&format!("disk none {keys}")).unwrap();
            machine.screen();
        }
    }
    assert!((1..200).contains(&set_aside), "{set_aside}");
}

#[test]
fn garbled_screens_tapes_and_goldens() {
    let (folder, machine): (_, Machine) = (tempfile::tempdir().unwrap(), programs::boot(0, None));
    let sample = |name: &str| {
        let path = folder.path().join(name);
        Capture::create(&path, 1).unwrap().finish(&machine).unwrap();
        fs::read(path).unwrap()
    };
    garbled(&[sample("a.tap"), sample("a.scr")], 1000, |bytes| {
        programs::view(bytes).map(drop)
    });
    garbled(&crate::screens::samples(), 40, |bytes| {
        programs::view(bytes).map(drop)
    });
    for name in ["a.txt", "a.scr", "a.png"] {
        garbled(&[sample(name)], 200, |bytes| {
            fs::write(folder.path().join(name), bytes)?;
            snapshot::check(&machine, folder.path().join(name))
        });
    }
}
