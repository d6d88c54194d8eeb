//! Key scripts: input written down, so that a run can be repeated tick for tick.
//!
//! Every key and click takes one tick, in a script as in the window. That is why a recorded game
//! replays to the same bytes.

mod parse;
mod playhead;
mod recording;

use std::io::Read;
use std::str::FromStr;

use crate::input::{Button, DiskReply, Event, Input, Key};
use crate::language::Language;
use crate::machine::Answer;
use crate::machine::device::Report;
use crate::{Error, Result, text};

pub(crate) use playhead::{Cue, Playhead};
pub(crate) use recording::Recording;

/// Of the format. Version 1 is that of release 1.0.0, and its scripts do not name it.
const VERSION: u64 = 3;
/// The longest scripted run, in ticks.
const LONGEST_RUN: u64 = 1_000_000;

const KEY_NAMES: [(&str, Key); 19] = [
    ("up", Key::Up),
    ("down", Key::Down),
    ("left", Key::Left),
    ("right", Key::Right),
    ("enter", Key::Enter),
    ("escape", Key::Escape),
    ("backspace", Key::Backspace),
    ("delete", Key::Delete),
    ("off", Key::Off),
    ("tab", Key::Tab),
    ("space", Key::Char(' ')),
    ("mute", Key::Mute),
    ("help", Key::Help),
    ("page-up", Key::PageUp),
    ("page-down", Key::PageDown),
    ("home", Key::Home),
    ("end", Key::End),
    ("undo", Key::Undo),
    ("save", Key::Save),
];

const BUTTON_NAMES: [(&str, Button); 3] = [
    ("left-button", Button::Left),
    ("middle-button", Button::Middle),
    ("right-button", Button::Right),
];

const REPLY_NAMES: [(&str, DiskReply); 10] = [
    ("saved", DiskReply::Saved),
    ("exists", DiskReply::Exists),
    ("no-folder", DiskReply::NoFolder),
    ("denied", DiskReply::Denied),
    ("full", DiskReply::Full),
    ("failed", DiskReply::Failed),
    ("loaded", DiskReply::Loaded),
    ("listed", DiskReply::Listed),
    ("no-file", DiskReply::NoFile),
    ("too-large", DiskReply::TooLarge),
];

/// Those that have no text.
const REPORT_NAMES: [(&str, Report); 4] = [
    ("ready", Report::Ready),
    ("reset", Report::Reset),
    ("waiting", Report::Waiting),
    ("ended", Report::Ended),
];

/// A key script. Steps are separated by white space, and `#` starts a comment.
///
/// | Step | Meaning |
/// |---|---|
/// | `up` `down` `left` `right` `enter` `escape` `backspace` `delete` `tab` `space` `mute` `help` `page-up` `page-down` `home` `end` `undo` `save` `off` | Press that key. |
/// | `type "b12"` | Type those characters; `\"` is a quote and `\\` a backslash. |
/// | `paste "one%0Atwo"` | Paste that text, in one tick. `%0A` is the byte of that number. |
/// | `click COLUMN ROW` | Click a cell, counted from 0. |
/// | `hold KEY`, `release KEY` | Put a key down or let it up, which types nothing and takes no tick. KEY is a key's name, a character in quotes, `left-button`, `middle-button` or `right-button`. |
/// | `point X Y`, `point away` | Move the pointer to a pixel, or off the picture. It takes no tick. |
/// | `wheel N` | Turn the wheel N notches down, or up if N is negative, for the next tick to see. |
/// | `wait N` | Let N ticks pass. |
/// | `settle` | Run until the program waits for input. |
/// | `until "text"` | Run until the screen shows that text. |
/// | `expect "text"` | Fail unless the screen shows that text now. |
/// | `expect-no "text"` | Fail if it does. |
/// | `expect-basic "score=120"` | Fail unless that BASIC expression is true. It does not disturb the program. |
/// | `check "title.txt"` | Compare the screen with a [golden](crate::snapshot). The script goes on, and fails at its end. |
/// | `run "game.bas"`, `run "maze" "my.txt" --moves 4` | Name what `xagua test` starts, with any of the maze's options. It stands before the first tick. |
/// | `seed N` | Note the seed that the script was made for. |
/// | `disk ANSWER` | Answer the oldest request with `saved`, `loaded "contents"`, `listed "file" "folder/"`, `exists`, `no-folder`, `no-file`, `too-large`, `denied`, `full` or `failed`. `and` joins the answers of one tick. A script with such a step touches no files. |
/// | `disk none` | Touch no files, though nothing is answered. |
/// | `device PORT REPORT` | Bring news of the mouse or shooter on port 0 or 1: `said "lines"`, `logged "lines"`, `failed "why"`, `ready`, `reset`, `waiting` or `ended`. It takes no tick. A script with such a step, or with `device none`, starts no program. |
/// | `remembered "key" "value"` | Have the machine remember this. Here and in `disk`, `%0A` is the byte of that number. |
/// | `language CODE` | Have the machine write in `en`, `ca` or `es`. It takes no tick. |
/// | `version N` | Note the format's version, which is 3. |
///
/// ```
/// let script: xagua::Script = "seed 7  down enter  # the second entry".parse()?;
/// let mut machine = xagua::programs::boot(script.seed().unwrap_or(0), None);
/// script.run(&mut machine, |_| Ok(()))?;
/// assert_eq!(machine.ticks(), 2);
/// # Ok::<(), xagua::Error>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Script {
    /// Each with its line, for messages.
    steps: Vec<(usize, Step)>,
    seed: Option<u64>,
    pub(crate) start: Option<Start>,
    /// Whether it brings its own answers, and leaves the real disk alone.
    pub(crate) stands_in_for_disk: bool,
    /// Whether it brings the lines of a mouse or a shooter, which is then not started.
    #[cfg_attr(not(feature = "cli"), allow(dead_code, reason = "only `snap` asks"))]
    pub(crate) stands_in_for_device: bool,
}

/// A `run` step.
#[derive(Clone, Debug)]
#[cfg_attr(
    not(feature = "cli"),
    expect(dead_code, reason = "only `xagua test` starts it")
)]
pub(crate) struct Start {
    pub(crate) line: usize,
    /// A program, or a file.
    pub(crate) target: String,
    /// For that program to open.
    pub(crate) file: Option<String>,
    /// As on the command line.
    pub(crate) options: Vec<String>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Step {
    /// A key or a click.
    Send(Event),
    Paste(String),
    Answers(Vec<Answer>),
    Device(usize, Report),
    Remembered(String, String),
    Language(Language),
    /// Any input but an event.
    Control(Input),
    Wait(u64),
    Settle,
    Until(String),
    Expect(String),
    ExpectNo(String),
    ExpectBasic(String),
    /// It is for whoever plays the script to carry out.
    Check(String),
}

impl Script {
    /// Room for the longest run with a step on every tick.
    pub(crate) const LARGEST_FILE_MIB: u64 = 32;

    /// Reads a script from a file or any other source. It is UTF-8, or UTF-16 with a byte order
    /// mark; a comment may hold any bytes.
    pub fn read(input: impl Read) -> Result<Self> {
        let bytes = text::read_bytes(input, Self::LARGEST_FILE_MIB)?;
        let (source, _, has_bad_bytes) = encoding_rs::UTF_8.decode(&bytes);
        parse::script(&source, has_bad_bytes)
    }

    /// A text with no control code, as a step such as `expect` or `run` takes it.
    pub(crate) fn quoted(text: &str) -> String {
        format!("\"{}\"", text.replace('\\', "\\\\").replace('"', "\\\""))
    }

    /// The seed that its `seed` step names.
    pub fn seed(&self) -> Option<u64> {
        self.seed
    }

    /// Whether some step can fail it.
    #[cfg(feature = "cli")]
    pub(crate) fn has_checks(&self) -> bool {
        use Step::{Check, Expect, ExpectBasic, ExpectNo, Until};
        let is_check = |step: &Step| {
            matches!(
                step,
                Check(_) | Expect(_) | ExpectBasic(_) | ExpectNo(_) | Until(_)
            )
        };
        self.steps.iter().any(|(_, step)| is_check(step))
    }

    /// The same script, starting in this language whatever its `language` steps say.
    #[must_use]
    #[cfg(feature = "cli")]
    pub(crate) fn in_language(mut self, language: Language) -> Self {
        self.steps
            .retain(|(_, step)| !matches!(step, Step::Language(_)));
        self.steps.insert(0, (1, Step::Language(language)));
        self
    }
}

impl FromStr for Script {
    type Err = Error;

    fn from_str(source: &str) -> Result<Self> {
        parse::script(source, false)
    }
}

fn too_long() -> Error {
    Error::new(format!("the run is past the limit of {LONGEST_RUN} ticks"))
}
