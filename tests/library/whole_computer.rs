//! Every program, in every language, under random hands and on a disk that does as it likes.

use xagua::{Answer, Button, Cell, DiskReply, Driver, Event, FolderEntry, Input, Key};
use xagua::{Language, Machine, Point, Request};

use crate::dice::Dice;
use crate::programs::{self, Launch};
use crate::screens::{small_picture, tape_of_two};

const NAMED_KEYS: [Key; 16] = [
    Key::Up,
    Key::Down,
    Key::Left,
    Key::Right,
    Key::Enter,
    Key::Escape,
    Key::Backspace,
    Key::Delete,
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

pub(crate) fn any_key(dice: &mut Dice) -> Key {
    match dice.below(31) {
        0..12 => dice.pick(&NAMED_KEYS),
        12..22 => Key::Char(char::from(b'a' + dice.below(26) as u8)),
        22..30 => Key::Char(char::from(b' ' + dice.below(32) as u8)),
        _ => Key::Char(dice.pick(&['ñ', '🐭', 'Y'])),
    }
}

fn input(dice: &mut Dice) -> Input {
    let key = any_key(dice);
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

/// A program, perhaps its file, and the way to a screen that random keys would seldom find.
struct Scene(&'static str, Option<Vec<u8>>, &'static str);

fn scenes() -> Vec<Scene> {
    const LISTING: &str = "10 INPUT a$: PRINT a$;INKEY$;IN 31\n20 PAUSE 3: LIST\n30 GO TO 10";
    let tape = xagua::basic::BasicFile::read(LISTING.as_bytes()).unwrap();
    let mut scenes = vec![
        Scene("maze", None, r#"type "nnnv""#),
        Scene("maze", None, r#"type "nnnnnh""#),
        Scene("maze", None, r#"type "e" right space"#),
        Scene("battleship", None, r#"type "r123" escape type "3s ""#),
        Scene("battleship", None, r#"type "r13" escape type "4s vs v""#),
        Scene("battleship", None, r#"type "6s v""#),
        Scene("battleship", Some(programs::fleets()[0].text().into()), ""),
        Scene("battleship", Some("1 1 V".into()), "enter"),
        Scene("contest", None, r#"type "nn" enter type "w""#),
        Scene("contest", None, r#"enter type "t1""#),
        Scene("basic", Some(LISTING.into()), ""),
        Scene("maze", Some("abaaa\nababa\naaaba".into()), ""),
        Scene(
            "maze",
            Some(crate::maze::png(
                &["#####", "#...#", "#####"],
                png::ColorType::Rgb,
            )),
            "",
        ),
        Scene("tape", Some(tape.to_tap()), ""),
        Scene("view", Some(tape_of_two()), ""),
        Scene("view", Some(small_picture()), ""),
    ];
    // A program that cannot start alone must have a scene above, or it fails here.
    for entry in programs::catalogue()
        .iter()
        .filter(|it| !["tape", "view"].contains(&it.name()))
    {
        scenes.push(Scene(entry.name(), None, "wait 99"));
    }
    scenes
}

fn start(Scene(program, file, way_in): &Scene, seed: u64, language: Language) -> Machine {
    let launch = file
        .iter()
        .fold(Launch::new(seed), |it, file| it.file(&file[..]));
    let mut machine = programs::named(program).unwrap().boot(launch).unwrap();
    machine.set_language(language);
    machine.run(&format!("disk none {way_in}")).unwrap();
    machine
}

/// Says whether the disk had anything to do.
fn tick(driver: &mut Driver, dice: &mut Dice) -> bool {
    driver.tick();
    let mut has_answered = false;
    while let Some(request) = driver.take_request() {
        if request.needs_answer() {
            driver.answer(answer(&request, dice));
            has_answered = true;
        }
    }
    has_answered
}

/// What each run remembers goes to the next, so kept games and records are played with too.
fn mash(language: Language) {
    let (mut dice, mut memory) = (Dice::new(language as u64), Vec::<(String, String)>::new());
    for (scene, seed) in scenes().iter().flat_map(|it| [(it, 1), (it, 2)]) {
        let mut machine = start(scene, seed, language);
        for (key, value) in &memory {
            machine.set_remembered(key, value);
        }
        let mut driver = Driver::new(machine).record("");
        for _ in 0..250 {
            driver.send(input(&mut dice));
            while tick(&mut driver, &mut dice) | tick(&mut driver, &mut dice) {}
            let before = driver.machine().screen().clone();
            let is_settled = !driver.machine().is_busy();
            if dice.below(3) == 0 && !tick(&mut driver, &mut dice) && is_settled {
                let now = driver.machine().screen();
                assert!(before == *now, "settled, and yet {before:?} became {now:?}");
            }
        }
        let (script, mut replay) = (driver.recording().unwrap(), start(scene, seed, language));
        replay.run(&script).unwrap();
        let (name, screen) = (scene.0, driver.machine().screen());
        assert!(
            replay.screen() == screen,
            "{name}, seed {seed}: {screen:?}{replay:?}{script}"
        );
        let kept = driver
            .machine()
            .remembered()
            .filter(|it| it.0 != "language");
        memory = kept
            .map(|(key, value)| (key.into(), value.into()))
            .collect();
    }
}

#[test]
fn any_run_goes_on_stands_still_when_settled_and_replays_to_the_same_screen() {
    Language::ALL.iter().copied().for_each(mash);
}
