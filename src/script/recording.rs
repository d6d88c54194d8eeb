//! Writing a live run down as a script.

use super::{BUTTON_NAMES, KEY_NAMES, LONGEST_RUN, REPLY_NAMES, REPORT_NAMES, Script, VERSION};
use crate::input::{Event, Input, Key};
use crate::machine::device::Report;
use crate::machine::{Answer, Machine};
use crate::text;

/// The largest script, less room for its last line.
const MOST_BYTES: usize = ((Script::LARGEST_FILE_MIB as usize) << 20) - 100;

/// It stops at a script's limits, so that what it has can always be replayed.
#[derive(Debug)]
pub(crate) struct Recording {
    /// The heading, and what has been read of the memory as it was at the start.
    head: String,
    text: String,
    ticks: u64,
    /// The ticks since the last step.
    idle: u64,
    is_full: bool,
}

impl Recording {
    pub(crate) fn new(heading: &str, machine: &Machine) -> Self {
        let mut text = String::new();
        for line in heading.lines().flat_map(|line| line.split('\r')) {
            // Prose would not parse, or worse, would: "Up" is a step.
            let is_inert = line.parse::<Script>().is_ok_and(|it| it.steps.is_empty());
            text += &format!("{}{line}\n", if is_inert { "" } else { "# " });
        }
        let language = machine.screen().language();
        text += &format!("version {VERSION} disk none language {language}\n");
        if machine.has_device() {
            text += "device none\n";
        }
        machine.memory().note_reads();
        Self {
            head: text,
            text: String::new(),
            ticks: 0,
            idle: 0,
            is_full: false,
        }
    }

    /// Notes what the machine has just read of the memory that it started with.
    pub(crate) fn reads(&mut self, machine: &Machine) {
        for (key, value) in machine.memory().take_reads() {
            let step = remembered(&key, &value);
            if self.has_room_for(step.len()) {
                self.head.extend([&step, "\n"]);
            }
        }
    }

    /// Notes a step such as `expect` or `check`, which takes no tick.
    pub(crate) fn assert(&mut self, verb: &str, text: &str) {
        self.write(&format!("{verb} {}", Script::quoted(text)));
    }

    /// Notes what the host has put in the memory, which takes no tick.
    pub(crate) fn remembered(&mut self, key: &str, value: &str) {
        self.write(&remembered(key, value));
    }

    /// Notes what the device has said, which takes no tick.
    pub(crate) fn device(&mut self, port: usize, report: &Report) {
        let report = match report {
            Report::Said(lines) => format!("said {}", quoted(lines)),
            Report::Logged(lines) => format!("logged {}", quoted(lines)),
            Report::Failed(why) => format!("failed {}", quoted(why)),
            report => name(&REPORT_NAMES, report.clone()).to_owned(),
        };
        self.write(&format!("device {port} {report}"));
    }

    /// Notes a tick that brings a text.
    pub(crate) fn paste(&mut self, text: &str) {
        self.write(&format!("paste {}", quoted(text)));
        self.count_tick();
    }

    /// Notes a change to the keys or the pointer, which takes no tick.
    pub(crate) fn control(&mut self, input: Input) {
        self.write(&spelled(input));
    }

    /// Notes a tick with a key, a click or nothing.
    pub(crate) fn tick(&mut self, event: Option<Event>) {
        match event {
            Some(event) => self.write(&spelled(event.into())),
            None => self.idle += u64::from(!self.is_full),
        }
        self.count_tick();
    }

    /// Notes a tick that brings answers.
    pub(crate) fn answers(&mut self, answers: &[Answer]) {
        let answers: Vec<String> = answers.iter().map(spelled_answer).collect();
        self.write(&format!("disk {}", answers.join(" and ")));
        self.count_tick();
    }

    fn count_tick(&mut self) {
        self.ticks += 1;
        self.is_full |= self.ticks == LONGEST_RUN;
    }

    fn write(&mut self, step: &str) {
        let pause = self.pause();
        if self.has_room_for(pause.len() + step.len()) {
            self.text.extend([&pause, step, "\n"]);
            self.idle = 0;
        }
    }

    fn has_room_for(&mut self, bytes: usize) -> bool {
        self.is_full |= self.head.len() + self.text.len() + bytes > MOST_BYTES;
        !self.is_full
    }

    pub(crate) fn is_full(&self) -> bool {
        self.is_full
    }

    /// The script of the run so far.
    pub(crate) fn script(&self) -> String {
        let ending = if self.is_full {
            "# the longest run that a script can hold ends here"
        } else {
            "# the end"
        };
        format!("{}{}{}{ending}\n", self.head, self.text, self.pause())
    }

    fn pause(&self) -> String {
        match self.idle {
            0 => String::new(),
            idle => format!("wait {idle} "),
        }
    }
}

fn remembered(key: &str, value: &str) -> String {
    format!("remembered {} {}", quoted(key), quoted(value))
}

/// Any bytes, as the text of a `disk` or a `remembered` step.
fn quoted(bytes: impl AsRef<[u8]>) -> String {
    let is_special = |c| matches!(c, '"' | '\\') || c != ' ' && char::is_whitespace(c);
    format!("\"{}\"", text::percent_escaped(bytes.as_ref(), is_special))
}

fn name<T: PartialEq>(names: &[(&'static str, T)], wanted: T) -> &'static str {
    let found = names.iter().find(|(_, value)| *value == wanted);
    found.map_or("", |(name, _)| name)
}

fn spelled(input: Input) -> String {
    match input {
        Input::Event(Event::Key(key @ Key::Char(c))) if c != ' ' => {
            format!("type {}", spelled_key(key))
        }
        Input::Event(Event::Key(key)) => spelled_key(key),
        Input::Event(Event::Click(cell)) => format!("click {} {}", cell.column, cell.row),
        Input::Event(Event::Disk(reply)) => format!("disk {}", spelled_answer(&reply.into())),
        Input::Event(Event::Paste) => "paste \"\"".to_owned(),
        Input::Hold(key) => format!("hold {}", spelled_key(key)),
        Input::Release(key) => format!("release {}", spelled_key(key)),
        Input::Point(Some(at)) => format!("point {} {}", at.x, at.y),
        Input::Point(None) => "point away".to_owned(),
        Input::HoldButton(button) => format!("hold {}", name(&BUTTON_NAMES, button)),
        Input::ReleaseButton(button) => format!("release {}", name(&BUTTON_NAMES, button)),
        Input::Wheel(notches) => format!("wheel {notches}"),
    }
}

fn spelled_key(key: Key) -> String {
    match key {
        Key::Char(c) if c != ' ' => super::Script::quoted(&c.to_string()),
        key => name(&KEY_NAMES, key).to_owned(),
    }
}

fn spelled_answer(answer: &Answer) -> String {
    let mut words = vec![name(&REPLY_NAMES, answer.reply()).to_owned()];
    match answer {
        Answer::Loaded(bytes) => words.push(quoted(bytes)),
        Answer::Listed(entries) => words.extend(entries.iter().map(|entry| {
            let mark = if entry.is_folder() { "/" } else { "" };
            quoted(format!("{}{mark}", entry.name()))
        })),
        Answer::Saved | Answer::Refused(_) => {}
    }
    words.join(" ")
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::machine::{FolderEntry, Program};
    use crate::screen::{Cell, Point, Screen};
    use crate::script::Step;

    struct Blank;

    impl Program for Blank {
        fn draw(&self, _: &mut Screen) {}
    }

    fn recording() -> Recording {
        Recording::new("", &Machine::new(Blank))
    }

    /// The steps that follow the language.
    fn steps_of(recording: &Recording) -> Vec<Step> {
        let script: Script = recording.script().parse().unwrap();
        let steps = script.steps.into_iter().skip(1);
        steps.map(|(_, step)| step).collect()
    }

    #[test]
    fn every_input_and_answer_reads_back() {
        let characters = "a\"\\#ñ%".chars().map(Key::Char);
        let mut steps = vec![Step::Wait(2), Step::Send(Event::Click(Cell::new(31, 23)))];
        for key in characters.chain(KEY_NAMES.map(|(_, key)| key)) {
            steps.push(Step::Send(key.into()));
            steps.extend([Input::Hold(key), Input::Release(key)].map(Step::Control));
        }
        for (_, button) in BUTTON_NAMES {
            steps.extend(
                [Input::HoldButton(button), Input::ReleaseButton(button)].map(Step::Control),
            );
        }
        let corner = Input::Point(Some(Point::new(-32, 215)));
        steps.extend([corner, Input::Point(None), Input::Wheel(-3)].map(Step::Control));
        steps.extend(REPLY_NAMES.map(|(_, reply)| Step::Answers(vec![reply.into()])));
        let entries = [("and", true), ("50% \"ñ\"\n\\", false)];
        steps.push(Step::Answers(vec![
            Answer::Listed(entries.map(|(name, is)| FolderEntry::new(name, is)).into()),
            Answer::Loaded((0..=255).collect()),
        ]));
        steps.extend([Step::Paste("10 \"%\n".into()), Step::Wait(1)]);

        let mut recording = recording();
        for step in &steps {
            match step {
                Step::Send(event) => recording.tick(Some(*event)),
                Step::Paste(text) => recording.paste(text),
                Step::Control(input) => recording.control(*input),
                Step::Answers(answers) => recording.answers(answers),
                Step::Wait(ticks) => (0..*ticks).for_each(|_| recording.tick(None)),
                other => panic!("{other:?}"),
            }
        }
        assert_eq!(steps_of(&recording), steps);
    }

    #[test]
    fn it_ends_before_a_step_that_a_script_has_no_room_for() {
        let mut recording = recording();
        recording.tick(None);
        recording.answers(&[Answer::Loaded(vec![b'#'; MOST_BYTES])]);
        recording.tick(Some(Key::Up.into()));
        recording.tick(None);
        assert!(recording.is_full());
        assert_eq!(steps_of(&recording), [Step::Wait(1)]);
    }

    #[test]
    fn it_ends_with_the_longest_run() {
        let mut recording = recording();
        (0..LONGEST_RUN + 5).for_each(|_| recording.tick(None));
        recording.control(Input::Wheel(1));
        assert_eq!(steps_of(&recording), [Step::Wait(LONGEST_RUN)]);
    }
}
