//! Key scripts: input written down, so that a run can be repeated tick for tick.
//!
//! Every key and click takes one tick, in a script as in the window. That is why a recorded game
//! replays to the same bytes.

mod data;
mod parse;
mod playhead;
mod recording;

use std::io::Read;
use std::str::FromStr;

use crate::input::{Button, DiskReply, Event, Input, Key};
use crate::language::Language;
use crate::machine::Answer;
use crate::{Error, Result, text};

pub(crate) use playhead::{Cue, Playhead};
pub(crate) use recording::Recording;

/// Of the format. Version 1 is that of release 1.0.0, and its scripts do not name it.
const VERSION: u64 = 2;
/// The longest scripted run, in ticks.
const LONGEST_RUN: u64 = 1_000_000;
/// Room for the longest run with a step on every tick.
const LARGEST_FILE_MIB: u64 = 32;

const KEY_NAMES: [(&str, Key); 17] = [
    ("up", Key::Up),
    ("down", Key::Down),
    ("left", Key::Left),
    ("right", Key::Right),
    ("enter", Key::Enter),
    ("escape", Key::Escape),
    ("backspace", Key::Backspace),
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

/// A key script. Steps are separated by white space, and `#` starts a comment.
///
/// | Step | Meaning |
/// |---|---|
/// | `up` `down` `left` `right` `enter` `escape` `backspace` `tab` `space` `mute` `help` `page-up` `page-down` `home` `end` `undo` `save` | Press that key. |
/// | `type "b12"` | Type those characters; `\"` is a quote and `\\` a backslash. |
/// | `click COLUMN ROW` | Click a cell, counted from 0. |
/// | `hold KEY`, `release KEY` | Put a key down or let it up, which types nothing and takes no tick. KEY is a key's name, a character in quotes, `left-button`, `middle-button` or `right-button`. |
/// | `point X Y`, `point away` | Move the pointer to a pixel, or off the picture. It takes no tick. |
/// | `wheel N` | Turn the wheel N notches down, or up if N is negative, for the next tick to see. |
/// | `wait N` | Let N ticks pass. |
/// | `settle` | Run until the program waits for input. |
/// | `until "text"` | Run until the screen shows that text. |
/// | `expect "text"` | Fail unless the screen shows that text now. |
/// | `seed N` | Note the seed that the script was made for. |
/// | `disk ANSWER` | Answer the oldest request with `saved`, `loaded "contents"`, `listed "file" "folder/"`, `exists`, `no-folder`, `no-file`, `too-large`, `denied`, `full` or `failed`. `and` joins the answers of one tick. A script with such a step touches no files. |
/// | `disk none` | Touch no files, though nothing is answered. |
/// | `remembered "key" "value"` | Have the machine remember this. Here and in `disk`, `%0A` is the byte of that number. |
/// | `language CODE` | Have the machine write in `en`, `ca` or `es`. It takes no tick. |
/// | `version N` | Note the format's version, which is 2. |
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
    /// Whether it brings its own answers, and leaves the real disk alone.
    pub(crate) stands_in_for_disk: bool,
}

#[derive(Clone, Debug, PartialEq)]
enum Step {
    /// A key or a click.
    Send(Event),
    Answers(Vec<Answer>),
    Remembered(String, String),
    Language(Language),
    /// Any input but an event.
    Control(Input),
    Wait(u64),
    Settle,
    Until(String),
    Expect(String),
}

impl Script {
    /// Reads a script from a file or any other source. It is UTF-8, or UTF-16 with a byte order
    /// mark; a comment may hold any bytes.
    pub fn read(input: impl Read) -> Result<Self> {
        let bytes = text::read_bytes(input, LARGEST_FILE_MIB)?;
        let (source, _, has_bad_bytes) = encoding_rs::UTF_8.decode(&bytes);
        parse::script(&source, has_bad_bytes)
    }

    /// The seed that its `seed` step names.
    pub fn seed(&self) -> Option<u64> {
        self.seed
    }

    /// What its first `remembered` step for this key says.
    pub fn remembered(&self, key: &str) -> Option<&str> {
        self.steps.iter().find_map(|(_, step)| match step {
            Step::Remembered(named, value) if named == key => Some(value.as_str()),
            _ => None,
        })
    }

    /// The same script, starting in this language whatever its `language` steps say.
    #[must_use]
    pub fn in_language(mut self, language: Language) -> Self {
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
