//! The program that joins the interpreter, the prompt and the disk.

use super::command::Command;
use super::editor::Editor;
use super::options::Options;
use super::running::{self, Running};
use super::saving::Saving;
use super::work::Work;
use crate::basic::listing::LAST_LINE;
use crate::basic::{BasicFile, Interpreter, Keyword, State, editing};
use crate::input::Event;
use crate::machine::{Context, Program};
use crate::programs::load::{self, Browser, File, recent};
use crate::screen::Screen;
use crate::screen::font::FONT;
use crate::ui::unsaved::{self, Changes};
use crate::ui::{self, Flow, Text};

enum Mode {
    /// It has yet to look for a program that was left unsaved.
    Starting,
    Prompt,
    /// With the lines as they were at the start.
    Running(Running, Vec<u8>),
    /// The program has ended, and the keys that played it are still down.
    Ended,
    Options(Options),
    /// The command would drop unsaved changes.
    Asking(Command),
    /// With the command that waits for it.
    Saving(Saving, Option<Command>),
    Browsing(Box<Browser>),
}

pub(super) struct Session {
    seed: u64,
    basic: Interpreter,
    editor: Editor,
    work: Work,
    mode: Mode,
    /// Until the listing has been seen, a program's last screen is exactly a Spectrum's.
    names_keys: bool,
}

impl Session {
    pub(super) fn empty(seed: u64) -> Self {
        let font = std::array::from_fn(|at| {
            FONT.letters.glyph(super::letter(32 + (at / 8) as u8))[at % 8]
        });
        Self {
            seed,
            basic: Interpreter::new(&font, seed as u32),
            editor: Editor::default(),
            work: Work::default(),
            mode: Mode::Starting,
            names_keys: true,
        }
    }

    fn started(seed: u64, file: &BasicFile, path: Option<String>) -> Self {
        let mut session = Self::empty(seed);
        session.basic.start(file);
        session.work = Work::new(path, session.basic.program());
        session
    }

    pub(super) fn running(seed: u64, file: &BasicFile, path: Option<String>) -> Self {
        let session = Self::started(seed, file, path);
        let mode = Mode::Running(Running::default(), session.basic.program().to_vec());
        Self {
            mode,
            names_keys: false,
            ..session
        }
    }

    pub(super) fn listed(seed: u64, file: &BasicFile, path: Option<String>) -> Self {
        let mut session = Self::started(seed, file, path);
        session.editor.show(session.basic.program(), None);
        Self {
            mode: Mode::Prompt,
            ..session
        }
    }

    fn recover(&mut self, cx: &Context) {
        self.mode = Mode::Prompt;
        if let Some(file) = self.work.recover(cx) {
            self.basic.start(&file);
            self.editor.show(self.basic.program(), None);
            self.editor.say(Text("basic.recovered"));
        }
    }

    fn ask(&mut self, command: Command, cx: &mut Context) {
        match command.drops_program() && self.work.is_unsaved(self.basic.program()) {
            true => self.mode = Mode::Asking(command),
            false => self.carry_out(command, cx),
        }
    }

    fn carry_out(&mut self, command: Command, cx: &mut Context) {
        self.mode = Mode::Prompt;
        match command {
            Command::Store(number, text) => self.store(number, &text, cx),
            Command::Run => self.carry_out(Command::Obey(vec![Keyword::Run.code()]), cx),
            Command::Obey(statements) => {
                self.editor.hush();
                self.basic.obey(&statements);
                self.mode = Mode::Running(Running::default(), self.basic.program().to_vec());
            }
            Command::Renumber { first, step } => self.renumber(first, step, cx),
            Command::Undo => match self.work.undo() {
                Some(program) => _ = self.set_program(&program, None, cx),
                None => self.editor.complain(Text("basic.no-undo"), cx),
            },
            Command::Options => self.mode = Mode::Options(Options::new()),
            Command::Examples => self.mode = Mode::Options(Options::examples()),
            Command::Output => self.editor.is_under_output = true,
            Command::Save => self.save(self.work.is_own_file, None, cx),
            Command::SaveAs => self.save(false, None, cx),
            Command::Browse => self.mode = Mode::Browsing(super::browser(cx)),
            Command::Open(rom) => {
                let file = super::built_in(rom.text);
                self.give_way(
                    Self::listed(self.seed, &file, Some(rom.name.to_owned())),
                    cx,
                );
            }
            Command::New => self.give_way(Self::listed(self.seed, &BasicFile::default(), None), cx),
            Command::Leave => {
                self.work.drop_draft(cx);
                cx.close();
            }
        }
    }

    fn give_way(&mut self, successor: Self, cx: &mut Context) {
        self.work.drop_draft(cx);
        *self = Self {
            names_keys: true,
            ..successor
        };
    }

    /// Says whether there was room for it.
    fn set_program(&mut self, program: &[u8], line: Option<u16>, cx: &mut Context) -> bool {
        let fits = self.basic.set_program(program).is_ok();
        self.editor.show(self.basic.program(), line);
        self.work.update_draft(self.basic.program(), self.seed, cx);
        if !fits {
            self.editor.complain(Text("basic.no-room"), cx);
        }
        fits
    }

    /// The same, for a change that can be undone.
    fn change(&mut self, program: &[u8], line: Option<u16>, cx: &mut Context) -> bool {
        let before = self.basic.program().to_vec();
        let fits = self.set_program(program, line, cx);
        if before != self.basic.program() {
            self.work.note_change(before);
        }
        fits
    }

    fn store(&mut self, number: u16, text: &[u8], cx: &mut Context) {
        let program = editing::with_line(self.basic.program(), number, text);
        if text.len() <= 1 && program != self.basic.program() {
            self.editor
                .say(Text("basic.deleted").with(u32::from(number)));
        }
        if !self.change(&program, Some(number), cx) {
            self.editor.take_back();
        }
    }

    fn renumber(&mut self, first: u16, step: u16, cx: &mut Context) {
        let Some(renumbered) = editing::renumbered(self.basic.program(), first, step) else {
            self.editor.is_under_output = false;
            return self
                .editor
                .complain(Text("basic.bad-number").with(u32::from(LAST_LINE)), cx);
        };
        let computed: Vec<String> = renumbered.computed.iter().map(u16::to_string).collect();
        self.editor.say(match computed.is_empty() {
            true => Text("basic.renumbered").into(),
            false => Text("basic.computed").with(ui::fitted(&computed.join(", "), 60)),
        });
        self.change(
            &renumbered.program,
            renumbered.computed.first().copied().or(Some(0)),
            cx,
        );
    }

    fn save(&mut self, is_again: bool, then: Option<Command>, cx: &mut Context) {
        self.editor.is_under_output = false;
        if self.basic.program().is_empty() {
            return self.editor.complain(Text("basic.empty"), cx);
        }
        let bytes = editing::listing_of(self.basic.program()).into_bytes();
        let saving = match self.work.path.clone().filter(|_| is_again) {
            Some(path) => Saving::at_once(path, bytes, true, cx),
            None => Saving::asking(self.work.suggested_path(cx), bytes),
        };
        self.mode = Mode::Saving(saving, then);
    }

    fn saved(&mut self, path: String, cx: &mut Context) {
        self.editor
            .say(Text("basic.saved").with(ui::fitted(load::file_name(&path), 40)));
        recent::add(cx, "basic", &path);
        (self.work.path, self.work.is_own_file) = (Some(path), true);
        self.work.note_saved(self.basic.program());
        self.work.drop_draft(cx);
    }

    /// Goes to the prompt, if the program has stopped.
    fn notice_report(&mut self, cx: &mut Context) {
        let (State::Stopped(_, place), Mode::Running(_, before)) =
            (self.basic.state(), &mut self.mode)
        else {
            return;
        };
        let program = self.basic.program();
        if before != program {
            self.work.note_replacement(std::mem::take(before), program);
        }
        self.work.update_draft(program, self.seed, cx);
        // The cursor waits on the line that stopped, which is the one to mend.
        self.editor
            .show(program, Some(place.line).filter(|&line| line <= LAST_LINE));
        self.editor.is_under_output = true;
        self.mode = if cx.held_keys().any(|key| key.arrow().is_some()) {
            Mode::Ended
        } else {
            Mode::Prompt
        };
    }

    fn title(&self) -> String {
        let name = self.work.path.as_deref().map_or("", load::file_name);
        let mark = if self.work.is_unsaved(self.basic.program()) {
            "*"
        } else {
            ""
        };
        format!("BASIC {}{mark}", ui::fitted(name, 18))
    }
}

impl Program for Session {
    fn event(&mut self, event: Event, cx: &mut Context) {
        let flow = match &mut self.mode {
            Mode::Starting => {
                self.recover(cx);
                return self.event(event, cx);
            }
            Mode::Running(running, _) => {
                if let Some(trouble) = running.event(event, &mut self.basic, &mut self.work, cx) {
                    self.editor.complain(trouble, cx);
                }
                return self.notice_report(cx);
            }
            Mode::Ended if matches!(event, Event::Key(key) if key.arrow().is_some()) => Flow::Stay,
            Mode::Prompt | Mode::Ended => {
                let command = self.editor.event(event, cx);
                self.names_keys |= !self.editor.is_under_output;
                command.map_or(Flow::Stay, Flow::Done)
            }
            Mode::Options(options) => options.event(event, cx),
            Mode::Asking(command) => match (command.clone(), unsaved::event(event, cx)) {
                (command, Flow::Done(Changes::Drop)) => return self.carry_out(command, cx),
                (command, Flow::Done(Changes::Save)) => {
                    return self.save(self.work.is_own_file, Some(command), cx);
                }
                (_, Flow::Stay) => Flow::Stay,
                (_, Flow::Back) => Flow::Back,
            },
            Mode::Saving(saving, then) => match saving.event(event, cx) {
                Flow::Done(()) => {
                    let (path, then) = (saving.path.clone(), then.take());
                    self.saved(path, cx);
                    then.map_or(Flow::Back, Flow::Done)
                }
                Flow::Stay => Flow::Stay,
                Flow::Back => Flow::Back,
            },
            Mode::Browsing(browser) => {
                let open = |File { path, bytes }: &File| {
                    let file = BasicFile::read(&bytes[..])?;
                    let open = if file.start_line().is_some() {
                        Self::running
                    } else {
                        Self::listed
                    };
                    Ok(open(self.seed, &file, Some(path.clone())))
                };
                match browser.event(event, cx, open) {
                    Flow::Done(successor) => return self.give_way(successor, cx),
                    Flow::Stay => Flow::Stay,
                    Flow::Back => Flow::Back,
                }
            }
        };
        match flow {
            Flow::Stay => {}
            Flow::Back => self.mode = Mode::Prompt,
            Flow::Done(command) => self.ask(command, cx),
        }
    }

    fn tick(&mut self, cx: &mut Context) {
        match &mut self.mode {
            Mode::Running(running, _) => {
                running.tick(&mut self.basic, &self.work, cx);
                self.notice_report(cx);
            }
            Mode::Starting => self.recover(cx),
            Mode::Ended if cx.held_keys().next().is_none() => self.mode = Mode::Prompt,
            Mode::Prompt => self.editor.tick(cx),
            Mode::Browsing(browser) => browser.tick(cx),
            _ => {}
        }
    }

    fn is_busy(&self) -> bool {
        match &self.mode {
            Mode::Running(running, _) => running.is_busy(&self.basic),
            Mode::Browsing(browser) => browser.is_busy(),
            _ => false,
        }
    }

    fn draw(&self, screen: &mut Screen) {
        match &self.mode {
            Mode::Running(running, _) => return running.draw(&self.basic, screen),
            Mode::Browsing(browser) => return browser.draw(screen),
            Mode::Prompt | Mode::Ended if self.editor.is_under_output => {
                running::draw_output(&self.basic, screen);
                return self.editor.draw_under_output(screen, self.names_keys);
            }
            _ => self.editor.draw(&self.title(), screen),
        }
        match &self.mode {
            Mode::Options(options) => options.draw(screen),
            Mode::Asking(_) => unsaved::draw(screen, Text("basic.drop")),
            Mode::Saving(saving, _) => saving.draw(screen),
            _ => {}
        }
    }
}
