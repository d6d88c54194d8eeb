//! Random keys into every program, and cut or garbled bytes into the readers.

use std::fs;

use xagua::Memory;
use xagua::basic::BasicFile;
use xagua::maze::{Algorithm, Maze, ReadOptions, Scenario, Search};
use xagua::{Capture, Cell, DiskReply, Event, Key, Machine, Program, Script, programs, snapshot};

use crate::dice::Dice;

impl Dice {
    fn event(&mut self) -> Event {
        const KEYS: [Key; 8] = [
            Key::Up,
            Key::Down,
            Key::Left,
            Key::Right,
            Key::Enter,
            Key::Backspace,
            Key::Tab,
            Key::Char(' '),
        ];
        match self.below(100) {
            0..2 => Key::Escape.into(),
            2..4 => {
                Event::Disk([DiskReply::Saved, DiskReply::Exists, DiskReply::Full][self.below(3)])
            }
            4..6 => Key::Char(['ñ', '🐭', '\0', 'Y'][self.below(4)]).into(),
            6..20 => Event::Click(Cell::new(
                self.below(34) as i32 - 1,
                self.below(26) as i32 - 1,
            )),
            20..50 => KEYS[self.below(KEYS.len())].into(),
            50..80 => Key::Char(char::from(b'a' + self.below(26) as u8)).into(),
            _ => Key::Char(char::from(b' ' + self.below(32) as u8)).into(),
        }
    }

    fn garble(&mut self, sample: &[u8]) -> Vec<u8> {
        const SIGNS: &[u8] = b"0123456789 ,;\n\r\t#.[]{}()\"\\+-|oxSG\xC3\xFF";
        let mut bytes = sample.to_vec();
        for _ in 0..=self.below(4) {
            let at = self.below(bytes.len() + 1);
            let end = (at + self.below(12)).min(bytes.len());
            match self.below(6) {
                0 => bytes.truncate(at),
                1 => drop(bytes.drain(at..end)),
                2 => drop(bytes.splice(at..at, bytes[at..end].repeat(3))),
                3 if at < end => bytes[at] = self.below(256) as u8,
                _ => bytes.insert(at, SIGNS[self.below(SIGNS.len())]),
            }
        }
        bytes
    }
}

/// Also checks that a screen which says it is settled stays as it is.
fn mash(name: &str, start: impl Fn(u64) -> Box<dyn Program>) {
    for seed in 0..6 {
        let (mut dice, mut machine) = (Dice::new(seed), programs::boot(seed, Some(start(seed))));
        for _ in 0..2500 {
            machine.tick(&[dice.event()]);
            let (before, settled) = (machine.screen().clone(), !machine.is_busy());
            (0..dice.below(4)).for_each(|_| machine.tick(&[]));
            assert!(
                !settled || before == *machine.screen(),
                "{name}, seed {seed}: {machine:?}"
            );
            if machine.is_halted()
                || before.attr((0, 0)) == xagua::Attr::default()
                    && before.shows("Switch off")
                    && name != "menu"
            {
                machine = programs::boot(seed, Some(start(seed)));
            }
        }
    }
}

#[test]
fn random_keys_in_the_maze() {
    mash("maze", |seed| {
        let rom = &programs::mazes()[(seed as usize + 1) % programs::mazes().len()];
        let maze: Maze = rom.text().parse().unwrap();
        let moves = maze.rule();
        programs::maze_with(seed, rom.name(), maze, Algorithm::Mouse, moves)
    });
}

#[test]
fn random_keys_in_the_race_and_the_night_run() {
    for (&language, seed) in xagua::Language::ALL.iter().zip(0..) {
        for way_in in [r#"type "nnnv""#, r#"type "t""#] {
            let (mut dice, mut machine) = (
                Dice::new(seed),
                programs::boot(seed, Some(programs::maze(seed))),
            );
            machine.set_language(language);
            machine.run(way_in).unwrap();
            for _ in 0..600 {
                // Escape would leave too soon.
                machine.tick(
                    Some(dice.event())
                        .filter(|&it| it != Key::Escape.into())
                        .as_slice(),
                );
                let (before, settled) = (machine.screen().clone(), !machine.is_busy());
                (0..dice.below(30)).for_each(|_| machine.tick(&[]));
                assert!(!settled || before == *machine.screen(), "{machine:?}");
            }
        }
    }
}

#[test]
fn random_keys_in_battleship() {
    mash("battleship", programs::battleship);
    mash("replay", |seed| {
        let rom = &programs::fleets()[seed as usize % programs::fleets().len()];
        programs::battleship_with(seed, rom.text().as_bytes()).unwrap()
    });
}

#[test]
fn random_keys_under_house_rules_and_at_a_duel_s_end() {
    let sample = include_str!("../formats/battleship-game-1.txt");
    let ways_in = [
        r#"type "r""#,
        r#"type "c""#,
        r#"type "c1e1 " settle"#,
        r#"type "r123" escape type "3s ""#,
        r#"type "r13" escape type "4s " enter type "s " enter"#,
    ];
    for (&language, seed) in xagua::Language::ALL.iter().zip(0..) {
        for way_in in ways_in {
            let mut machine = programs::boot(seed, Some(programs::battleship(seed)));
            machine.set_remembered("battleship.game.easy", sample);
            machine.set_remembered("battleship.game.pair", sample);
            machine.set_language(language);
            machine.run(way_in).unwrap();
            let mut dice = Dice::new(seed);
            for _ in 0..300 {
                machine.tick(&[dice.event()]);
                let (before, settled) = (machine.screen().clone(), !machine.is_busy());
                (0..dice.below(12)).for_each(|_| machine.tick(&[]));
                assert!(!settled || before == *machine.screen(), "{machine:?}");
            }
        }
    }
}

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
        machine.run(r#"type "c""#).unwrap();
        if machine.screen().shows("j9") {
            taken_up += 1;
            for _ in 0..60 {
                machine.tick(&[dice.event()]);
                machine.screen();
            }
        }
    }
    assert!((1..150).contains(&taken_up), "{taken_up}");
}

#[test]
fn random_keys_in_basic() {
    const LISTING: &str = "10 INPUT a$: PRINT a$;INKEY$;IN 31\n20 PAUSE 3: LIST\n30 GO TO 10";
    mash("prompt", programs::basic);
    mash("listing", |seed| {
        programs::basic_with(seed, LISTING.as_bytes()).unwrap()
    });
}

#[test]
fn random_keys_in_the_other_programs() {
    mash("contest", |_| programs::contest(None).unwrap());
    mash("view", |_| programs::view(&[7; 6912][..]).unwrap());
    mash("menu", |seed| programs::demo(seed, None).unwrap());
}

/// A conversion is slow, so a picture gets fewer keys.
#[test]
fn random_keys_on_a_tape_and_a_picture() {
    use crate::screens::{small_picture, tape_of_two};
    for (&language, seed) in xagua::Language::ALL.iter().zip(0..) {
        for (file, events) in [(tape_of_two(), 1000), (small_picture(), 150)] {
            let start = || {
                let mut machine = Machine::new(programs::view(&file[..]).unwrap());
                machine.set_language(language);
                machine.run("point 9 9").unwrap();
                machine
            };
            let (mut dice, mut machine) = (Dice::new(seed), start());
            for _ in 0..events {
                if machine.is_halted() {
                    machine = start();
                }
                machine.tick(&[dice.event()]);
                let (before, settled) = (machine.screen().clone(), !machine.is_busy());
                (0..dice.below(4)).for_each(|_| machine.tick(&[]));
                assert!(!settled || before == *machine.screen(), "{machine:?}");
            }
        }
    }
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
            r#"type "2""#,
            r#"type "3""#,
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
