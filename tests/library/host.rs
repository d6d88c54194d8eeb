//! A stranger's host, written on the public API, and what every host shares with it.

use std::collections::BTreeMap;
use std::fs;
use std::time::Duration;

use tempfile::TempDir;
use xagua::{
    Answer, Attr, Button, Cell, Context, DiskReply, Driver, Event, FolderEntry, Input, Key,
    Machine, Point, Program, Request, RequestId, Screen, Script,
};

const TICK: Duration = Duration::from_millis(20);

/// Saves, loads and remembers a text, and shows a line for each answer and each state of the hands.
#[derive(Default)]
struct Notebook {
    folder: String,
    text: String,
    asked: Vec<(RequestId, &'static str)>,
    lines: Vec<String>,
    hands: String,
}

impl Notebook {
    fn in_folder(folder: &TempDir) -> Machine {
        Machine::new(Self {
            folder: format!("{}/", folder.path().display()),
            ..Self::default()
        })
    }

    fn save(&mut self, name: &'static str, cx: &mut Context) {
        let path = format!("{}{name}", self.folder);
        self.asked.push((
            cx.request_save(&path, self.text.clone().into(), false),
            name,
        ));
    }

    fn load(&mut self, cx: &mut Context) {
        self.asked
            .push((cx.request_load(&format!("{}a", self.folder), 8), "a"));
    }

    fn answered(&mut self, cx: &mut Context) {
        let mut asked = self.asked.iter();
        let found = asked.find_map(|&(id, name)| Some((cx.take_answer(id)?, name)));
        let (answer, name) = found.expect("every answer is for some request");
        let line = match answer {
            Answer::Loaded(bytes) => format!("holds {}", bytes.escape_ascii()),
            Answer::Listed(entries) => {
                self.load(cx);
                let show = |it: &FolderEntry| format!("{}:{}", it.name(), u8::from(it.is_folder()));
                entries.iter().map(show).collect::<Vec<_>>().join(" ")
            }
            other => format!("{:?}", other.reply()),
        };
        self.lines.push(format!("{name} {line}"));
    }
}

impl Program for Notebook {
    fn event(&mut self, event: Event, cx: &mut Context) {
        match event {
            Event::Disk(_) => self.answered(cx),
            Event::Key(Key::Char('s')) => ["a", "b"].into_iter().for_each(|it| self.save(it, cx)),
            Event::Key(Key::Char('l')) => self.load(cx),
            Event::Key(Key::Char('f')) => {
                self.asked
                    .push((cx.request_list(&format!("{}.", self.folder)), "."));
            }
            Event::Key(Key::Char('m')) => cx.remember("text", &self.text),
            Event::Key(Key::Char('x')) => cx.forget("text"),
            Event::Key(Key::Char('r')) => self.text = cx.recall("text").unwrap_or("none").into(),
            Event::Key(Key::Char(c)) => self.text.push(c),
            Event::Key(Key::Escape) => {
                self.save("last", cx);
                cx.close();
            }
            _ => {}
        }
    }

    fn tick(&mut self, cx: &mut Context) {
        let pointer = cx.pointer();
        let states = [
            cx.is_held(Key::Char('A')).then(|| "a ".to_owned()),
            cx.is_held(Key::Left).then(|| "left ".to_owned()),
            pointer.at().map(|at| format!("{},{} ", at.x, at.y)),
            pointer.is_held(Button::Right).then(|| "right ".to_owned()),
            (pointer.wheel() != 0).then(|| format!("{} ", pointer.wheel())),
        ];
        let hands: String = states.into_iter().flatten().collect();
        if hands != self.hands {
            self.lines.push(format!("({})", hands.trim_end()));
            self.hands = hands;
        }
    }

    fn draw(&self, screen: &mut Screen) {
        for (row, line) in (0..).zip([&self.text].into_iter().chain(&self.lines)) {
            screen.print((0, row), line, Attr::default());
        }
    }
}

fn notebook() -> Machine {
    Machine::new(Notebook::default())
}

fn lines(machine: &Machine) -> Vec<String> {
    let text = machine.screen().text();
    text.trim_end()
        .lines()
        .map(|line| line.trim_end().to_owned())
        .collect()
}

/// A whole host, with a display of 60 frames a second and a disk in memory.
struct Host {
    driver: Driver,
    files: BTreeMap<String, Vec<u8>>,
    changes: Vec<(String, Option<String>)>,
    sound: Vec<i16>,
}

impl Host {
    fn new(machine: Machine) -> Self {
        Self {
            driver: Driver::new(machine).record("seed 0"),
            files: BTreeMap::new(),
            changes: Vec::new(),
            sound: Vec::new(),
        }
    }

    fn frame(&mut self) {
        let hear = |machine: &Machine| self.sound.extend(machine.samples());
        self.driver.advance(Duration::from_micros(16_667), hear);
        while let Some(request) = self.driver.take_request() {
            let answer = match request {
                Request::Save {
                    name,
                    overwrite: false,
                    ..
                } if self.files.contains_key(&name) => Answer::Refused(DiskReply::Exists),
                Request::Save { name, bytes, .. } => {
                    self.files.insert(name, bytes);
                    Answer::Saved
                }
                Request::Load { name, limit } => match self.files.get(&name) {
                    Some(bytes) if bytes.len() > limit => Answer::Refused(DiskReply::TooLarge),
                    Some(bytes) => Answer::Loaded(bytes.clone()),
                    None => Answer::Refused(DiskReply::NoFile),
                },
                Request::List { .. } => {
                    let entry = |name| FolderEntry::new(name, false);
                    Answer::Listed(self.files.keys().map(entry).collect())
                }
                Request::Remember { key, value } => {
                    self.changes.push((key, value));
                    continue;
                }
                other => panic!("{other:?}"),
            };
            self.driver.answer(answer);
        }
    }

    /// Sends them all at once, and lets a second pass.
    fn send(&mut self, inputs: impl IntoIterator<Item = Input>) {
        inputs.into_iter().for_each(|input| self.driver.send(input));
        (0..60).for_each(|_| self.frame());
    }

    fn types(&mut self, text: &str) {
        self.send(text.chars().map(|c| Key::Char(c).into()));
    }

    #[track_caller]
    fn assert_replays(&self) {
        let script: Script = self.driver.recording().unwrap().parse().unwrap();
        let (folder, mut sound) = (TempDir::new().unwrap(), Vec::new());
        let mut machine = Notebook::in_folder(&folder);
        let hear = |machine: &Machine| {
            sound.extend(machine.samples());
            Ok(())
        };
        script.run(&mut machine, hear).unwrap();
        assert_eq!(machine.screen(), self.driver.machine().screen());
        assert!(sound == self.sound, "the same sound in the same ticks");
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 0);
    }
}

#[test]
fn a_host_of_ones_own_saves_lists_and_loads_and_its_recording_needs_no_disk() {
    let mut host = Host::new(notebook());
    host.files.insert("b".into(), Vec::new());
    host.types("lhi%s!f");
    assert_eq!(host.files["a"], b"hi%");
    let expected = [
        "hi%!",
        "a NoFile",
        "a Saved",
        "b Exists",
        ". a:0 b:0",
        "a holds hi%",
    ];
    assert_eq!(lines(host.driver.machine()), expected);
    assert_eq!(host.driver.machine().ticks(), 50);
    host.assert_replays();
}

#[test]
fn a_program_that_saves_and_closes_has_its_file() {
    let mut host = Host::new(notebook());
    host.send([Key::Char('1').into(), Key::Escape.into()]);
    assert!(host.driver.machine().is_halted());
    assert_eq!(host.files["last"], b"1");
    host.assert_replays();
}

#[test]
fn the_host_hears_each_change_to_what_is_remembered_and_a_recording_has_the_start() {
    let mut machine = notebook();
    machine.set_remembered("text", "\"7\" ");
    let mut host = Host::new(machine);
    host.types("rm1mmr");
    host.assert_replays();
    host.types("xxr");
    let changed = |value: Option<&str>| ("text".to_owned(), value.map(str::to_owned));
    assert_eq!(host.changes, [changed(Some("\"7\" 1")), changed(None)]);
    assert_eq!(lines(host.driver.machine()), ["none"]);
}

#[test]
fn a_recording_holds_no_draft_or_path_that_was_not_shown() {
    let boot = || xagua::programs::boot(0, None);
    let mut machine = boot();
    machine.set_remembered("unsaved.basic.1", "2\nfirst\n\n10 REM shown");
    machine.set_remembered("unsaved.basic.2", "2\nsecond\n/secret/b.bas\n10 REM secret");
    machine.set_remembered("recent./secret/maze.txt", "1 maze");
    let mut driver = Driver::new(machine).record("");
    let keys = "8\nload \"\"\n".chars();
    for key in keys.map(|c| if c == '\n' { Key::Enter } else { Key::Char(c) }) {
        driver.send(key);
        driver.tick();
    }
    driver.send(Key::Char('d'));
    driver.tick();
    let recording = driver.recording().unwrap();
    assert!(
        recording.contains("second") && !recording.contains("secret"),
        "{recording}"
    );
    let mut replayed = boot();
    replayed.run(&recording).unwrap();
    assert!(driver.machine().screen().shows("LOAD"));
    assert_eq!(replayed.screen().text(), driver.machine().screen().text());
}

#[test]
fn remembering_takes_no_tick_of_a_script() {
    let mut machine = notebook();
    machine.run(r#"type "r1m""#).unwrap();
    assert_eq!(machine.ticks(), 3);
    assert!(machine.remembered().eq([("text", "none1")]));
}

#[test]
fn the_briefest_tap_is_held_for_a_tick_where_it_was_made() {
    let mut host = Host::new(notebook());
    let point = |x, y| Input::Point(Some(Point::new(x, y)));
    host.send([
        Input::Hold(Key::Char('a')),
        Input::Release(Key::Char('A')),
        point(1, 1),
        point(5, 6),
        Input::HoldButton(Button::Right),
        point(9999, 0),
        Input::ReleaseButton(Button::Right),
        Input::Wheel(2),
    ]);
    let expected = ["", "(a)", "(5,6 right)", "(287,0 2)", "(287,0)"];
    assert_eq!(lines(host.driver.machine()), expected);
    host.assert_replays();
}

#[test]
fn idle_hands_and_input_that_no_script_can_hold_add_nothing_to_a_recording() {
    let mut driver = Driver::new(notebook()).record("");
    for _ in 0..1000 {
        driver.send(Input::Point(Some(Point::new(3, 4))));
        driver.send(Input::Hold(Key::Left));
        driver.send(Key::Char('\n'));
        driver.send(Event::Click(Cell::new(32, 0)));
        driver.tick();
    }
    let expected = "version 3 disk none language en\npoint 3 4\nhold left\nwait 1000 # the end\n";
    assert_eq!(driver.recording().unwrap(), expected);
}

#[test]
fn any_heading_leaves_a_recording_playable() {
    let heading = "My best game\r\nUp\n# fine\rwait for it\nseed 7\n\"\nversion 3\n";
    let mut driver = Driver::new(notebook()).record(heading);
    driver.tick();
    let recording = driver.recording().unwrap();
    assert!(recording.starts_with("# My best game\n# Up\n# fine\n"));
    let (script, mut machine) = (recording.parse::<Script>().unwrap(), notebook());
    script.run(&mut machine, |_| Ok(())).unwrap();
    assert_eq!((script.seed(), machine.ticks()), (Some(7), 1));
}

#[test]
fn a_short_delay_is_caught_up_and_a_stall_is_forgotten() {
    let mut driver = Driver::new(notebook());
    assert_eq!(driver.advance(TICK * 9 / 2, |_| {}), 4);
    assert_eq!(driver.until_next_tick(), TICK / 2);
    assert_eq!(driver.advance(Duration::MAX, |_| {}), 1);
    assert_eq!(driver.until_next_tick(), TICK);
}

#[test]
fn keys_wait_half_a_second_for_a_slow_disk_and_no_longer() {
    let mut driver = Driver::new(notebook());
    "l12".chars().for_each(|c| driver.send(Key::Char(c)));
    (0..26).for_each(|_| driver.tick());
    assert!(lines(driver.machine()).is_empty());
    (0..2).for_each(|_| driver.tick());
    driver.answer(Answer::Loaded(b"late".into()));
    driver.tick();
    assert_eq!(lines(driver.machine()), ["12", "a holds late"]);
}

#[test]
fn a_script_saves_twice_in_a_tick_and_follows_a_listing_with_a_load() {
    let folder = TempDir::new().unwrap();
    fs::create_dir(folder.path().join("old")).unwrap();
    let mut machine = Notebook::in_folder(&folder);
    machine.run(r#"type "l12345678sf""#).unwrap();
    assert_eq!(machine.ticks(), 11 + 4);
    assert_eq!(fs::read(folder.path().join("b")).unwrap(), b"12345678");
    fs::write(folder.path().join("a"), "123456789").unwrap();
    machine.run(r#"type "l""#).unwrap();
    let expected = [
        "a NoFile",
        "a Saved",
        "b Saved",
        ". a:0 b:0 old:1",
        "a holds 12345678",
        "a TooLarge",
    ];
    assert_eq!(lines(&machine)[1..], expected);
}

#[test]
fn a_save_with_no_host_never_fires() {
    let folder = TempDir::new().unwrap();
    let mut machine = Notebook::in_folder(&folder);
    machine.tick(&[Key::Char('s').into()]);
    machine.tick(&[Event::Disk(DiskReply::Full), Key::Char('s').into()]);
    machine.run(r#"wait 2 type "l""#).unwrap();
    assert_eq!(lines(&machine), ["", "a Full", "a NoFile"]);
    assert_eq!(machine.ticks(), 2 + 4);
}

#[test]
fn a_program_that_saves_on_every_tick_lets_its_script_end_with_the_last_save_made() {
    struct Diary(String, u8);

    impl Program for Diary {
        fn tick(&mut self, cx: &mut Context) {
            self.1 += 1;
            cx.save(&self.0, vec![self.1], true);
        }

        fn draw(&self, _: &mut Screen) {}
    }

    let folder = TempDir::new().unwrap();
    let path = folder.path().join("diary");
    let mut machine = Machine::new(Diary(path.display().to_string(), 0));
    machine.run("wait 3").unwrap();
    assert_eq!(fs::read(path).unwrap(), [machine.ticks() as u8]);
}

#[cfg(unix)]
#[test]
fn a_link_to_a_folder_is_a_folder_and_only_a_file_loads() {
    let folder = TempDir::new().unwrap();
    std::os::unix::fs::symlink(".", folder.path().join("here")).unwrap();
    std::os::unix::fs::symlink("gone", folder.path().join("nowhere")).unwrap();
    nix::unistd::mkfifo(&folder.path().join("a"), nix::sys::stat::Mode::S_IRWXU).unwrap();
    let mut machine = Notebook::in_folder(&folder);
    machine.run(r#"type "f""#).unwrap();
    assert_eq!(lines(&machine), ["", ". a:0 here:1 nowhere:0", "a NoFile"]);
}

#[test]
fn a_script_of_version_2_replays() {
    let script = Script::read(&include_bytes!("../formats/script-2.keys")[..]).unwrap();
    let mut machine = notebook();
    script.run(&mut machine, |_| Ok(())).unwrap();
    let expected = [
        "café 100%",
        "a Saved",
        "b Full",
        ". a\"b.txt:0 old:1",
        r"a holds one\ntwo\xff",
        "a TooLarge",
        "a NoFile",
        "(a left -32,215 right -3)",
        "(a left -32,215 right)",
        "()",
    ];
    assert_eq!(lines(&machine), expected);
    assert_eq!((script.seed(), machine.ticks()), (Some(7), 15));
}
