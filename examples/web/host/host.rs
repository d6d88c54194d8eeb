//! The calls that the page can make. The clock, the disk and the memory are all on its side.

use std::fmt::Display;
use std::str::FromStr;
use std::time::Duration;

use xagua::contest::Problem;
use xagua::programs::{self, Entry, Launch, Takes};
use xagua::{Answer, Cell, DiskReply, Driver, FolderEntry, Frame, Machine, Request, Television};

use crate::input;

/// A part of a call or of a reply: a file, a picture or a sound as it is, and all else as text.
pub(crate) type Field = Vec<u8>;
type Result<T> = std::result::Result<T, String>;

pub(crate) struct Host {
    driver: Driver,
    /// The picture that the page has, and whether it has it as a television shows it.
    shown: Option<(Frame, bool)>,
}

impl Host {
    pub(crate) fn new() -> Self {
        Self {
            driver: Driver::new(programs::boot(0, None)),
            shown: None,
        }
    }

    /// The first field names the call. A refusal is its cause, in words for the player.
    pub(crate) fn call(&mut self, fields: &[Field]) -> Result<Vec<Field>> {
        let (name, arguments) = fields.split_first().ok_or("a call needs a name")?;
        match (text(name)?, arguments) {
            ("advance", [seconds]) => return self.advance(parsed(seconds)?),
            ("picture", [is_television]) => return self.new_picture(parsed(is_television)?),
            ("photograph", []) => return Ok(vec![rgba(self.machine().photograph().pixels())]),
            ("request", []) => return Ok(self.request()),
            ("state", []) => return Ok(self.state()),
            ("text", []) => return Ok(vec![self.driver.machine().screen().text().into()]),
            ("targets", []) => return Ok(self.targets()),
            ("work", []) => return Ok(self.work()),
            ("catalogue", []) => return Ok(catalogue()),
            ("programs", []) => return Ok(programs()),
            ("program-for", [file]) => return Ok(vec![programs::for_file(file).name().into()]),
            ("boot", launch) => self.driver = Driver::new(self.start(launch, Entry::boot)?),
            ("open", launch) => self.open(launch)?,
            ("language", [code]) => self.machine().set_language(parsed(code)?),
            ("remembered", [key, value]) => self.machine().set_remembered(text(key)?, text(value)?),
            ("forgetful", [is_so]) => self.driver.set_forgetful(parsed(is_so)?),
            ("keep-work", []) => self.driver.keep_work(),
            ("paste", [pasted]) => self.driver.paste(text(pasted)?),
            ("answer", [kind, contents @ ..]) => self.driver.answer(answer(text(kind)?, contents)?),
            ("send", words) => {
                let words: Vec<&str> = words.iter().map(|it| text(it)).collect::<Result<_>>()?;
                let input = input::read(&words).ok_or_else(|| format!("no input is {words:?}"))?;
                self.driver.send(input);
            }
            (name, _) => return Err(format!("no call is {name:?} with these fields")),
        }
        Ok(Vec::new())
    }

    fn machine(&mut self) -> &mut Machine {
        self.driver.machine_mut()
    }

    /// The fields are a program and a seed; then as many as there are of a name, a file and its path.
    fn start<'a, T>(
        &self,
        fields: &'a [Field],
        how: fn(&Entry, Launch<'a>) -> xagua::Result<T>,
    ) -> Result<T> {
        let [program, seed, rest @ ..] = fields else {
            return Err("a launch needs a program and a seed".into());
        };
        let entry = programs::named(text(program)?).map_err(|error| error.to_string())?;
        let launch = Launch::new(parsed(seed)?);
        let launch = match rest {
            [] => launch,
            [name] => launch.name(text(name)?),
            [name, file] => launch.name(text(name)?).file(&file[..]),
            [name, file, path, ..] => launch.name(text(name)?).file(&file[..]).path(text(path)?),
        };
        let language = self.driver.machine().screen().language();
        how(entry, launch).map_err(|error| error.in_language(language))
    }

    /// Over whatever is running, so that no work is lost.
    fn open(&mut self, launch: &[Field]) -> Result<()> {
        let program = self.start(launch, Entry::open)?;
        // An answer goes to the program in front, so the one that is owed it gets a last tick.
        self.driver.tick();
        self.machine().open(program);
        Ok(())
    }

    /// Replies with the sound of the ticks that were due, as a `Float32Array`.
    fn advance(&mut self, seconds: f64) -> Result<Vec<Field>> {
        let elapsed = Duration::try_from_secs_f64(seconds).map_err(|error| error.to_string())?;
        let mut sound = Field::new();
        self.driver.advance(elapsed, |machine| {
            let levels = machine.samples().map(|it| f32::from(it) / 32768.0);
            sound.extend(levels.flat_map(f32::to_le_bytes));
        });
        Ok(vec![sound])
    }

    /// No field if it has not changed. A television's scanlines are left to the page.
    fn new_picture(&mut self, is_television: bool) -> Result<Vec<Field>> {
        let now = (self.driver.machine().frame(), is_television);
        if self.shown.as_ref() == Some(&now) {
            return Ok(Vec::new());
        }
        let (frame, _) = self.shown.insert(now);
        if !is_television {
            return Ok(vec![rgba(frame.pixels())]);
        }
        let mut television = Television::new(1).map_err(|error| error.to_string())?;
        Ok(vec![rgba(television.show(frame))])
    }

    /// The oldest, or no fields if there is none.
    fn request(&mut self) -> Vec<Field> {
        match self.driver.take_request() {
            Some(Request::Save {
                name,
                bytes,
                overwrite,
            }) => vec!["save".into(), name.into(), written(overwrite), bytes],
            Some(Request::Load { name, limit }) => vec!["load".into(), name.into(), written(limit)],
            Some(Request::List { folder }) => vec!["list".into(), folder.into()],
            Some(Request::Remember { key, value }) => match value {
                Some(value) => vec!["remember".into(), key.into(), value.into()],
                None => vec!["forget".into(), key.into()],
            },
            Some(other) if other.needs_answer() => vec!["unknown".into()],
            Some(_) => self.request(),
            None => Vec::new(),
        }
    }

    fn state(&self) -> Vec<Field> {
        let machine = self.driver.machine();
        vec![
            written(machine.screen().language()),
            machine.title().unwrap_or_default().into(),
            format!("{:?}", machine.screen().pad())
                .to_lowercase()
                .into(),
            written(machine.is_muted()),
            written(machine.is_halted()),
            written(self.driver.has_input()),
        ]
    }

    /// In threes: the words, the column and the row.
    fn targets(&self) -> Vec<Field> {
        let targets = self.driver.machine().screen().targets();
        let fields =
            |(words, at): (&str, Cell)| [words.into(), written(at.column), written(at.row)];
        targets.flat_map(fields).collect()
    }

    /// Its name and its bytes, or no fields if there is none.
    fn work(&self) -> Vec<Field> {
        let work = self.driver.machine().work();
        work.map_or_else(Vec::new, |(name, bytes)| vec![name.into(), bytes])
    }
}

/// As a canvas takes them.
fn rgba(pixels: &[u32]) -> Field {
    let bytes = pixels.iter().map(|rgb| (rgb << 8 | 0xFF).to_be_bytes());
    Vec::from_iter(bytes).into_flattened()
}

fn programs() -> Vec<Field> {
    let entries = programs::catalogue().iter();
    entries.map(|entry| entry.name().into()).collect()
}

/// All that opens with no file of the player's, in threes: a program; a name, or none for the
/// program alone; and the file that the name stands for, if it is one.
fn catalogue() -> Vec<Field> {
    let mut rows = Vec::new();
    for entry in programs::catalogue() {
        if entry.open(Launch::new(0)).is_ok() {
            rows.push([entry.name(), "", ""]);
        }
        let is_file = entry.takes() == Takes::File;
        for rom in entry.roms() {
            let file = if is_file { rom.text() } else { "" };
            rows.push([entry.name(), rom.name(), file]);
        }
    }
    rows.extend(Problem::all().iter().map(|it| ["contest", it.id(), ""]));
    rows.into_iter().flatten().map(Field::from).collect()
}

/// In a key script's words: a listed folder's name ends in a slash.
fn answer(kind: &str, contents: &[Field]) -> Result<Answer> {
    let entry = |name: &Field| {
        let name = text(name)?;
        Ok(FolderEntry::new(
            name.trim_end_matches('/'),
            name.ends_with('/'),
        ))
    };
    Ok(match (kind, contents) {
        ("saved", _) => Answer::Saved,
        ("loaded", [file]) => Answer::Loaded(file.clone()),
        ("listed", names) => Answer::Listed(names.iter().map(entry).collect::<Result<_>>()?),
        ("exists", _) => DiskReply::Exists.into(),
        ("no-file", _) => DiskReply::NoFile.into(),
        ("too-large", _) => DiskReply::TooLarge.into(),
        _ => DiskReply::Failed.into(),
    })
}

fn text(field: &[u8]) -> Result<&str> {
    str::from_utf8(field).map_err(|error| error.to_string())
}

fn parsed<T: FromStr<Err: Display>>(field: &[u8]) -> Result<T> {
    T::from_str(text(field)?).map_err(|error| error.to_string())
}

fn written(value: impl Display) -> Field {
    value.to_string().into()
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The fields are parted by `|`.
    fn call(host: &mut Host, fields: &str) -> Result<String> {
        let fields: Vec<Field> = fields.split('|').map(Field::from).collect();
        Ok(String::from_utf8_lossy(&host.call(&fields)?.join(&b'|')).into())
    }

    fn press(host: &mut Host, keys: &[&str]) -> String {
        for key in keys {
            call(host, &format!("send|type|{key}")).unwrap();
            call(host, "advance|0.1").unwrap();
        }
        call(host, "text").unwrap()
    }

    #[test]
    fn a_file_opens_over_unsaved_work_and_leads_back_to_it() {
        let mut host = Host::new();
        call(&mut host, "boot|maze|0").unwrap();
        let edited = press(&mut host, &["e", "right", " "]);
        assert!(edited.contains("labirintoa*"), "{edited}");
        call(&mut host, "open|maze|0|mine.txt|0 0\n0 0").unwrap();
        assert!(press(&mut host, &[]).contains("mine.txt 2x2"));
        assert_eq!(press(&mut host, &["escape"]), edited);
    }

    #[test]
    fn a_refusal_is_in_the_screens_language_and_changes_nothing() {
        let mut host = Host::new();
        call(&mut host, "language|ca").unwrap();
        let before = press(&mut host, &[]);
        for how in ["boot", "open"] {
            let refusal = call(&mut host, &format!("{how}|battleship|0|a.txt|2 2\nxx"));
            assert!(refusal.is_err_and(|cause| cause.contains("una flota")));
        }
        for bad in [
            "advance|-1",
            "send|type|f13",
            "boot|maze",
            "boot|maze|x",
            "nonsense",
        ] {
            assert!(call(&mut host, bad).is_err(), "{bad}");
        }
        assert_eq!(press(&mut host, &[]), before);
    }

    #[test]
    fn whatever_the_catalogue_names_can_be_opened() {
        let mut host = Host::new();
        let rows = catalogue();
        for row in rows.chunks(3) {
            let mut launch = vec!["boot".into(), row[0].clone(), "0".into()];
            launch.extend(Some(row[1].clone()).filter(|name| !name.is_empty()));
            assert_eq!(host.call(&launch), Ok(Vec::new()));
        }
        assert!(rows.contains(&"labirintoa".into()));
    }
}
