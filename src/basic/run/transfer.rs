//! `SAVE`, `LOAD`, `MERGE` and `VERIFY`: on the tape that is loaded, and otherwise through the host.

use std::collections::BTreeMap;

use super::{Coverage, Interpreter, Replaced, State};
use crate::basic::characters::{END_OF_LINE, character_of, codes_of};
use crate::basic::compile::lines;
use crate::basic::display::Channel;
use crate::basic::file::{BasicFile, push_line};
use crate::basic::keyword::Keyword as K;
use crate::basic::operation::{Contents, Type};
use crate::basic::report::{Place, Report};
use crate::basic::stored::Stored;
use crate::basic::{Outcome, memory, plus3dos};
use crate::tape::{self, File, Kind};
use crate::{Error, Result};

const SCREEN_LENGTH: u16 = 6912;

/// What the program waits for. A name has no ending, and nothing that could lead to another
/// folder. It is empty for `LOAD ""`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Wanted {
    /// Answer with [`Interpreter::answer_load`]. The endings are those to try, in turn.
    Load {
        name: String,
        endings: &'static [&'static str],
    },
    /// Answer with [`Interpreter::answer_save`].
    Save { name: String, file: File },
}

#[derive(Clone, Default)]
pub(super) struct Recorder {
    files: Vec<File>,
    /// The file that plays next.
    position: usize,
    pending: Option<Transfer>,
}

#[derive(Clone)]
struct Transfer {
    verb: K,
    contents: Contents,
    /// None takes any.
    name: Option<tape::Name>,
    /// The start line, or the address and the length, as far as they were given.
    numbers: Vec<u16>,
}

impl Transfer {
    fn kind(&self) -> Kind {
        match self.contents {
            Contents::Program => Kind::Program,
            Contents::Code | Contents::Screen => Kind::Code,
            Contents::Array(_, Type::Number) => Kind::Numbers,
            Contents::Array(_, Type::Text) => Kind::Characters,
        }
    }

    /// A listing is no screen, though the two may well share a name.
    fn endings(&self) -> &'static [&'static str] {
        match self.contents {
            Contents::Program => &[".tap", ".tzx", ".bas", ""],
            Contents::Screen => &[".scr", ".tap", ".tzx", ""],
            Contents::Code => &[".tap", ".tzx", ".bin", ".scr", ""],
            Contents::Array(..) => &[".tap", ".tzx", ""],
        }
    }

    fn takes(&self, file: &File) -> bool {
        file.kind == self.kind() && self.name.is_none_or(|name| name == file.name)
    }

    fn name_for_host(&self) -> String {
        let plain = |&code: &u8| {
            let is_plain = |it: &char| it.is_ascii_alphanumeric() || " -.".contains(*it);
            character_of(code).filter(is_plain).unwrap_or('_')
        };
        let name: String = self.name.iter().flatten().map(plain).collect();
        match name.trim_matches([' ', '.']) {
            "" if self.name.is_some() => "_".into(),
            name => name.into(),
        }
    }
}

impl Recorder {
    /// A name is sought from the start again if it is not ahead. `""` is not, or a loader would
    /// find itself for ever.
    fn wind_to(&mut self, transfer: &Transfer) -> Option<File> {
        let may_rewind = transfer.name.is_some() || transfer.verb == K::Verify;
        let behind = (0..self.position).rev().filter(|_| may_rewind);
        let mut places = (self.position..self.files.len()).chain(behind);
        let found = places.find(|&at| transfer.takes(&self.files[at]))?;
        self.position = found + 1;
        Some(self.files[found].clone())
    }

    /// The recording takes the place of any file of its name and kind.
    fn record(&mut self, file: File) {
        let is_same = |old: &&mut File| (old.kind, old.name) == (file.kind, file.name);
        match self.files.iter_mut().find(is_same) {
            Some(old) => *old = file,
            None => {
                self.files.insert(self.position, file);
                self.position += 1;
            }
        }
    }
}

impl Interpreter {
    /// Starts a program on a clear screen: at its start line with its variables, or else as `RUN`.
    /// The rest of its tape stays loaded.
    pub(crate) fn start(&mut self, file: &BasicFile) {
        let files: Vec<File> = tape::files(&file.tape).flatten().collect();
        let own = files.iter().position(|it| it.kind == Kind::Program);
        self.recorder = Recorder {
            files,
            position: own.map_or(0, |at| at + 1),
            pending: None,
        };
        let command = match file.start_line {
            Some(line) => [&[K::GoTo.code()], line.to_string().as_bytes()].concat(),
            None => vec![K::Run.code()],
        };
        self.printer.clear_screen(&mut self.memory);
        self.coverage = Coverage::of(&file.lines);
        match self.take_program(file) {
            Ok(()) => self.obey(&command),
            Err(report) => self.stop(report),
        }
    }

    /// The lines and the variables as they stand.
    pub(crate) fn to_file(&self) -> BasicFile {
        let variables = self.variables.stored().flat_map(|it| it.to_bytes());
        BasicFile {
            lines: self.program().to_vec(),
            variables: variables.collect(),
            ..BasicFile::default()
        }
    }

    /// What it waits for in [`State::AwaitingHost`].
    pub(crate) fn wanted(&self) -> Option<Wanted> {
        let transfer = self
            .recorder
            .pending
            .as_ref()
            .filter(|_| self.state == State::AwaitingHost)?;
        let name = transfer.name_for_host();
        Some(match transfer.verb {
            K::Save => Wanted::Save {
                name,
                file: self.recording(transfer).ok()?,
            },
            _ => Wanted::Load {
                name,
                endings: transfer.endings(),
            },
        })
    }

    /// A save that was refused, or that failed, stops the program so that `CONTINUE` tries again.
    pub(crate) fn answer_save(&mut self, is_saved: bool) {
        self.resume_with(|it, transfer| {
            let file = it.recording(transfer)?;
            is_saved
                .then(|| it.recorder.record(file))
                .ok_or(Report::BreakRepeats)
        });
    }

    /// Takes a tape, a listing or a bare screen, or none if there is no such file. A tape stays
    /// loaded. A failure stops the program with report R, and its cause is returned.
    pub(crate) fn answer_load(&mut self, bytes: Option<&[u8]>) -> Result<()> {
        let mut answer = Ok(());
        self.resume_with(|it, transfer| {
            let found = it.insert(bytes.ok_or(Report::TapeError)?, transfer);
            let file = found.map_err(|error| answer = Err(error));
            it.play(transfer, &file.map_err(|()| Report::TapeError)?)
        });
        answer
    }

    fn resume_with(&mut self, finish: impl FnOnce(&mut Self, &Transfer) -> Outcome) {
        if self.state == State::AwaitingHost
            && let Some(transfer) = self.recorder.pending.take()
        {
            self.state = State::Running;
            finish(self, &transfer).unwrap_or_else(|report| self.stop(report));
        }
    }

    /// The file was chosen by its name on the disk, so the names inside it need not match.
    fn insert(&mut self, bytes: &[u8], transfer: &Transfer) -> Result<File> {
        let name = transfer.name.unwrap_or(tape::name(b""));
        if let Some(file) = plus3dos::file(bytes) {
            let is_wanted = file.kind == transfer.kind();
            let file = is_wanted.then_some(File { name, ..file });
            return file.ok_or_else(|| Error::new("this +3DOS file is of another kind"));
        }
        if !tape::recognises(bytes) {
            match transfer.kind() {
                Kind::Program => {
                    return Ok(File {
                        name,
                        ..BasicFile::read(bytes)?.to_tape_file()
                    });
                }
                Kind::Code => return Ok(File::code(name, memory::SCREEN, bytes)),
                _ => {}
            }
        }
        let files: Vec<File> = tape::files(bytes).flatten().collect();
        let found = files.iter().position(|it| transfer.takes(it));
        let Some(at) = found.or_else(|| files.iter().position(|it| it.kind == transfer.kind()))
        else {
            let damage = tape::files(bytes).find_map(Result::err);
            return Err(
                damage.unwrap_or_else(|| Error::new("this tape holds no file of that kind"))
            );
        };
        (self.recorder.files, self.recorder.position) = (files, at + 1);
        Ok(self.recorder.files[at].clone())
    }

    pub(super) fn transfer(&mut self, verb: K, contents: Contents, count: u8) -> Outcome {
        let given = self
            .numbers
            .split_off(self.numbers.len() - usize::from(count));
        let name = codes_of(&self.text());
        if verb == K::Save && !(1..=size_of::<tape::Name>()).contains(&name.len()) {
            return Err(Report::InvalidFileName);
        }
        let numbers = match contents {
            Contents::Screen => vec![memory::SCREEN, SCREEN_LENGTH],
            _ => given
                .into_iter()
                .map(|it| it.to_u16())
                .collect::<Outcome<_>>()?,
        };
        let name = (!name.is_empty()).then(|| tape::name(&name));
        let transfer = Transfer {
            verb,
            contents,
            name,
            numbers,
        };
        if matches!((verb, contents), (K::Save | K::Verify, Contents::Array(..))) {
            self.recording(&transfer)?;
        }
        if verb == K::Save {
            self.say_below(b"Start tape, then press any key.");
            self.state = State::AskingToSave;
        } else if let Some(file) = self.recorder.wind_to(&transfer) {
            return self.play(&transfer, &file);
        } else {
            self.state = State::AwaitingHost;
        }
        self.recorder.pending = Some(transfer);
        Ok(())
    }

    /// What `SAVE` would write.
    fn recording(&self, transfer: &Transfer) -> Outcome<File> {
        let name = transfer.name.unwrap_or(tape::name(b""));
        match (transfer.contents, &transfer.numbers[..]) {
            (Contents::Array(letter, kind), _) => {
                let array = self.variables.stored_array(letter, kind);
                Ok(array.ok_or(Report::VariableNotFound)?.to_tape_file(name))
            }
            (_, &[address, length]) => Ok(File::code(
                name,
                address,
                self.memory.read(address, length.into()),
            )),
            (_, line) => {
                let (name, start_line) = (Some(name), line.first().copied());
                Ok(BasicFile {
                    name,
                    start_line,
                    ..self.to_file()
                }
                .to_tape_file())
            }
        }
    }

    fn play(&mut self, transfer: &Transfer, file: &File) -> Outcome {
        self.announce(file)?;
        match (transfer.verb, transfer.contents) {
            (verb, Contents::Code | Contents::Screen) => {
                self.play_code(verb, &transfer.numbers, file)
            }
            (K::Verify, _) => {
                let is_same = self.recording(transfer)?.data == file.data;
                is_same.then_some(()).ok_or(Report::TapeError)
            }
            (K::Merge, _) => self.merge(&BasicFile::of(file)),
            (_, Contents::Program) => self.load(&BasicFile::of(file)),
            (_, Contents::Array(letter, kind)) => {
                let array = Stored::of_tape_file(letter, file).ok_or(Report::TapeError)?;
                self.variables.remove(letter, kind);
                self.check_room(file.data.len())?;
                self.variables.restore(array)
            }
        }
    }

    /// All at once, since a screen may be about to load over it.
    fn announce(&mut self, file: &File) -> Outcome {
        let kind = format!("\r{}: ", file.kind.word());
        self.printer.open(Channel::Upper, &mut self.memory);
        self.printer
            .queue(&[kind.as_bytes(), &file.name, &[END_OF_LINE]].concat());
        while !self.printer.flush(&mut self.memory, &mut { i64::MAX })? {
            self.printer.allow_scroll();
        }
        // Loading is not kept to a tape's pace, but a loop of it must not hold up a frame.
        self.time = self.time.min(0);
        Ok(())
    }

    fn play_code(&mut self, verb: K, given: &[u16], file: &File) -> Outcome {
        // A 0 counts as not given.
        let given = |at: usize| given.get(at).copied().filter(|&it| it != 0);
        let address = given(0).unwrap_or(file.parameters[0]);
        let differs = verb == K::Verify && self.memory.read(address, file.data.len()) != file.data;
        if differs || given(1).is_some_and(|most| file.data.len() > most.into()) {
            return Err(Report::TapeError);
        }
        for (address, &byte) in (address..=u16::MAX).zip(&file.data) {
            self.poke(address, byte)?;
        }
        Ok(())
    }

    fn load(&mut self, file: &BasicFile) -> Outcome {
        let before = self.program().to_vec();
        let taken = self.take_program(file);
        // With no room, it may fail before the lines are touched, or after.
        if taken.is_ok() || self.program() != before {
            self.replaced = Some(Replaced::All);
        }
        taken?;
        self.compile();
        match file.start_line {
            Some(line) => self.jump(Place::start_of(line)),
            None if self.place.line == Place::COMMAND => self.jump(self.place.next()),
            None => return Err(Report::Ok),
        }
        Ok(())
    }

    /// Replaces the lines and the variables.
    fn take_program(&mut self, file: &BasicFile) -> Outcome {
        let old = self.program_length + self.variables.size();
        self.check_room((file.lines.len() + file.variables.len()).saturating_sub(old))?;
        self.variables.clear();
        self.returns.clear();
        self.restore(0);
        self.set_program(&file.lines)?;
        Stored::all(&file.variables).try_for_each(|it| self.variables.restore(it))
    }

    fn merge(&mut self, file: &BasicFile) -> Outcome {
        self.check_room(file.lines.len() + file.variables.len())?;
        let by_number: BTreeMap<_, _> = lines(self.program()).chain(lines(&file.lines)).collect();
        let mut merged = Vec::new();
        by_number
            .into_iter()
            .for_each(|(number, text)| push_line(&mut merged, number, text));
        self.set_program(&merged)?;
        self.replaced.get_or_insert(Replaced::Part);
        Stored::all(&file.variables).try_for_each(|it| self.variables.restore(it))?;
        self.compile();
        self.jump(self.place.next());
        Ok(())
    }
}
