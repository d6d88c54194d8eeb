//! Every program, in every language, under random hands and on a disk that does as it likes.

use xagua::programs::{self, Entry, Launch};
use xagua::{Answer, Button, Cell, DiskReply, Driver, Event, FolderEntry, Input, Key};
use xagua::{Language, Machine, Point, Request};

use crate::dice::Dice;

const NAMED_KEYS: [Key; 15] = [
    Key::Up,
    Key::Down,
    Key::Left,
    Key::Right,
    Key::Enter,
    Key::Escape,
    Key::Backspace,
    Key::Tab,
    Key::Help,
    Key::PageUp,
    Key::PageDown,
    Key::Home,
    Key::End,
    Key::Undo,
    Key::Save,
];

const FILES: [(&str, &[u8]); 7] = [
    ("maze.txt", include_bytes!("../formats/prim-seed-1986.txt")),
    ("fleet.txt", include_bytes!("../formats/1.0.0/fleet.txt")),
    ("listing.bas", include_bytes!("../formats/listing-1.bas")),
    ("screen.scr", include_bytes!("../formats/1.0.0/screen.scr")),
    ("screen.tap", include_bytes!("../formats/1.0.0/screen.tap")),
    ("empty", b""),
    ("señal 🐭", b"\xFF\0\x1B[2J"),
];

fn input(dice: &mut Dice) -> Input {
    let key = match dice.below(3) {
        0 => dice.pick(&NAMED_KEYS),
        1 => Key::Char(char::from(b'a' + dice.below(26) as u8)),
        _ => Key::Char(char::from(b' ' + dice.below(32) as u8)),
    };
    let button = dice.pick(&[Button::Left, Button::Middle, Button::Right]);
    let at = Point::new(dice.roll(-32..=287) as i32, dice.roll(-24..=215) as i32);
    match dice.below(20) {
        0 => Input::Hold(key),
        1 => Input::Release(key),
        2 => Input::HoldButton(button),
        3 => Input::ReleaseButton(button),
        4..7 => Input::Point((dice.below(8) > 0).then_some(at)),
        7 => Input::Wheel(dice.roll(-9..=9) as i32),
        8..11 => Event::Click(Cell::new(dice.below(32) as i32, dice.below(24) as i32)).into(),
        _ => key.into(),
    }
}

fn answer(request: &Request, dice: &mut Dice) -> Answer {
    use DiskReply::{Denied, Exists, Full, NoFile, NoFolder, TooLarge};
    let files = FILES.map(|(name, _)| FolderEntry::new(name, false));
    match request {
        _ if dice.below(4) == 0 => {
            Answer::Refused(dice.pick(&[Denied, Exists, Full, NoFile, NoFolder, TooLarge]))
        }
        Request::Load { .. } => Answer::Loaded(dice.pick(&FILES).1.to_vec()),
        Request::List { .. } => {
            Answer::Listed([&files[..], &[FolderEntry::new("sub", true)]].concat())
        }
        _ => Answer::Saved,
    }
}

/// What each run remembers goes to the next, so kept games and records are played with too.
fn mash(entry: &Entry, language: Language, dice: &mut Dice) {
    let mut memory: Vec<(String, String)> = Vec::new();
    for seed in 0..12 {
        let boot = || entry.boot(Launch::new(seed));
        // One that needs a file is reached from the others.
        let Ok(mut machine): xagua::Result<Machine> = boot() else {
            return;
        };
        machine.set_language(language);
        for (key, value) in &memory {
            machine.set_remembered(key, value);
        }
        let mut driver = Driver::new(machine).record("");
        for _ in 0..250 {
            driver.send(input(dice));
            for _ in 0..=dice.below(4) {
                driver.tick();
                while let Some(request) = driver.take_request() {
                    if request.needs_answer() {
                        driver.answer(answer(&request, dice));
                    }
                }
            }
            driver.machine().screen();
        }
        let (script, mut replay) = (driver.recording().unwrap(), boot().unwrap());
        replay.run(&script).unwrap();
        let name = entry.name();
        assert!(
            replay.screen() == driver.machine().screen(),
            "{name}, seed {seed}:\n{script}"
        );
        let kept = driver.machine().remembered();
        memory = kept
            .map(|(key, value)| (key.into(), value.into()))
            .collect();
    }
}

#[test]
fn any_run_goes_on_and_replays_to_the_same_screen() {
    let mut dice = Dice::new(1982);
    for entry in programs::catalogue() {
        for &language in Language::ALL {
            mash(entry, language, &mut dice);
        }
    }
}
