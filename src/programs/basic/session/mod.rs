//! The program that joins the interpreter, the prompt and the disk.
//!
//! The player's work is the [`Source`], and the interpreter runs a copy of its lines. So when `LOAD`,
//! `MERGE` or `NEW` replaces those, nothing is lost yet, and there is time to ask.

mod changing;
mod watching;

use std::collections::VecDeque;
use std::mem;

pub(super) use self::watching::Watch;
use super::command::Command;
use super::editor::Editor;
use super::examples::Examples;
use super::running::{self, Running};
use super::variables::Page;
use super::work::Opened;
use crate::Result;
use crate::basic::listing::Source;
use crate::basic::{Interpreter, Keyword, Replaced, editing};
use crate::input::{Event, Key};
use crate::machine::{Context, Program};
use crate::screen::Screen;
use crate::screen::font::FONT;
use crate::shell::load::{Browser, File};
use crate::shell::{self, Document, Draft, Flow, Kind, Origin, Text};

pub(in crate::programs) static WORK: Kind = Kind {
    program: "basic",
    file_name: Some("program.bas"),
    title: |name| format!("BASIC {name}").into(),
    preview: super::preview,
    resume: Session::resume,
};

enum Mode {
    Prompt,
    Running(Box<Running>),
    Examples(Examples),
    Variables(Page),
    Browsing(Box<Browser>),
}

pub(super) struct Session {
    seed: u64,
    pub(super) basic: Interpreter,
    editor: Editor,
    source: Source,
    /// The source before each change.
    past: Vec<Source>,
    document: Document<Command>,
    mode: Mode,
    /// The lines of a paste that are yet to be entered.
    pasted: VecDeque<String>,
    /// The keys that have been down since a program ended. They are its keys, and type nothing.
    stale_keys: Vec<Key>,
    /// Until the listing has been seen, a program's last screen is exactly a Spectrum's.
    names_keys: bool,
    /// Whether it is yet to offer what an earlier run left unsaved.
    pub(super) owes_offer: bool,
    pub(super) watch: Option<Watch>,
}

impl Session {
    pub(super) fn listed(seed: u64, Opened { file, source, .. }: Opened, origin: Origin) -> Self {
        let mut basic = Interpreter::new(|it| FONT.letters.glyph(it), seed as u32);
        let mut editor = Editor::default();
        basic.start(&file);
        editor.show(basic.program(), None);
        Self {
            seed,
            basic,
            editor,
            document: Document::new(&WORK, origin, &source),
            source,
            past: Vec::new(),
            mode: Mode::Prompt,
            pasted: VecDeque::new(),
            stale_keys: Vec::new(),
            names_keys: true,
            owes_offer: false,
            watch: None,
        }
    }

    pub(super) fn running(seed: u64, opened: Opened, origin: Origin) -> Self {
        Self {
            mode: Mode::Running(Box::default()),
            names_keys: false,
            ..Self::listed(seed, opened, origin)
        }
    }

    fn resume(draft: &Draft, seed: u64, _: &Context) -> Result<Box<dyn Program>> {
        let opened = Opened::read(&draft.bytes)?;
        Ok(Box::new(Self::listed(seed, opened, draft.origin.clone())))
    }

    fn ask(&mut self, command: Command, cx: &mut Context) {
        let command = if command.drops_program() {
            self.document.leave(command, &self.source, cx)
        } else {
            Some(command)
        };
        command.into_iter().for_each(|it| self.carry_out(it, cx));
    }

    fn carry_out(&mut self, command: Command, cx: &mut Context) {
        match command {
            Command::Store(number, text) => self.store(number, &text, cx),
            Command::Run => self.carry_out(Command::Obey(vec![Keyword::Run.code()]), cx),
            Command::Obey(statements) => {
                self.editor.hush();
                self.basic.obey(&statements);
                self.mode = Mode::Running(Box::default());
            }
            Command::Renumber { first, step } => self.renumber(first, step, cx),
            Command::Undo => match self.past.pop() {
                Some(source) => {
                    self.source = source;
                    self.restore_lines();
                }
                None => self.editor.complain(Text("basic.no-undo"), cx),
            },
            Command::Examples => self.mode = Mode::Examples(Examples::new()),
            Command::Variables => self.mode = Mode::Variables(Page::new(&self.basic.variables())),
            Command::Reload(bytes) => self.reload(&bytes, cx),
            Command::Output => self.editor.is_under_output = true,
            Command::Save | Command::SaveAs if self.source.program().is_empty() => {
                self.editor.is_under_output = false;
                self.editor.complain(Text("basic.empty"), cx);
            }
            Command::Save => self.document.save(cx),
            Command::SaveAs => self.document.save_as(cx),
            Command::Browse => self.mode = Mode::Browsing(super::browser(cx)),
            Command::Open(rom) => {
                let opened = Opened::built_in(rom.text);
                self.give_way(Self::listed(self.seed, opened, Origin::named(rom.name)), cx);
            }
            Command::New => self.give_way(
                Self::listed(self.seed, Opened::empty(), Origin::default()),
                cx,
            ),
            Command::Adopt => self.adopt(cx),
            Command::Overwrite => {
                if let Mode::Running(running) = &mut self.mode {
                    running.may_overwrite = true;
                }
            }
            Command::Leave => self.document.close(cx),
        }
    }

    fn give_way(&mut self, mut successor: Self, cx: &mut Context) {
        successor.editor.line = mem::take(&mut self.editor.line);
        let origin = successor.document.origin().clone();
        self.document.replace(origin, &successor.source, cx);
        *self = Self {
            names_keys: true,
            pasted: mem::take(&mut self.pasted),
            watch: self.watch.take(),
            ..successor
        };
    }

    /// Makes the lines that the program has loaded the player's work.
    fn adopt(&mut self, cx: &mut Context) {
        let loaded = match &mut self.mode {
            Mode::Running(running) => running.take_loaded(),
            _ => None,
        };
        let program = self.basic.program();
        let (source, origin) = match loaded.filter(|(_, it)| it.source.program() == program) {
            Some((path, it)) => (it.source, Origin::file(path, it.fingerprint)),
            None if program.is_empty() => (Source::of_program(program), Origin::default()),
            None => (
                Source::of_program(program),
                self.document.origin().detached(),
            ),
        };
        (self.source, self.past) = (source, Vec::new());
        self.document.replace(origin, &self.source, cx);
    }

    /// Asks about lines that the program has replaced, and goes to the prompt if it has stopped.
    fn follow_program(&mut self, cx: &mut Context) {
        let Mode::Running(running) = &mut self.mode else {
            return;
        };
        if running.take_saved() && self.source.program() == self.basic.program() {
            self.document.note_safe(&self.source);
        }
        match self.basic.take_replaced() {
            Some(Replaced::All) => self.ask(Command::Adopt, cx),
            Some(Replaced::Part)
                if !running.may_overwrite
                    && !editing::keeps_lines(self.source.program(), self.basic.program()) =>
            {
                self.ask(Command::Overwrite, cx);
            }
            Some(Replaced::Part) | None => {}
        }
        let Some(ending) = self.basic.ending().filter(|_| !self.document.is_asking()) else {
            return;
        };
        // A program that rewrites itself, by POKE or MERGE, makes no work of the player's.
        if self.source.program() != self.basic.program() {
            let was_saved = !self.document.is_unsaved(&self.source);
            let program = self.basic.program();
            let source = self.source.changed_to(program);
            self.take_source(source.unwrap_or_else(|| Source::of_program(program)));
            if was_saved {
                self.document
                    .replace(self.document.origin().detached(), &self.source, cx);
            }
        }
        // A test fails on a report that it does not expect, and this one is the player's doing.
        cx.expected = ending.is_break().then(|| ending.words());
        if ending.is_failure() {
            self.pasted.clear();
        }
        let variables = self.basic.variables();
        self.editor
            .show_stop(self.basic.program(), ending, variables);
        (self.mode, self.stale_keys) = (Mode::Prompt, cx.held_keys().collect());
    }

    fn answer_document(&mut self, event: Event, cx: &mut Context) {
        match self.document.event(event, &self.source, cx) {
            Flow::Stay => return,
            Flow::Done(command) => self.carry_out(command, cx),
            Flow::Back => {
                self.pasted.clear();
                if self.source.program() != self.basic.program() {
                    self.restore_lines();
                }
            }
        }
        if let Some(news) = self.document.take_news() {
            self.editor.is_under_output = false;
            self.editor.say(news);
            self.watch.iter_mut().for_each(|it| it.is_own_change = true);
        }
        self.follow_program(cx);
    }

    /// Enters the pasted lines, up to one that runs or that has a mistake.
    fn enter_pasted(&mut self, cx: &mut Context) {
        const LINES_A_TICK: usize = 10;
        for _ in 0..LINES_A_TICK {
            let is_free = matches!(self.mode, Mode::Prompt) && !self.document.is_asking();
            let Some(line) = is_free.then(|| self.pasted.pop_front()).flatten() else {
                return;
            };
            match self.editor.paste(&line, cx) {
                Ok(command) => command.into_iter().for_each(|it| self.ask(it, cx)),
                Err(()) => self.pasted.clear(),
            }
        }
    }

    /// A tick in which no program runs.
    #[inline(never)]
    fn tick_editor(&mut self, cx: &mut Context) {
        if mem::take(&mut self.owes_offer) {
            shell::offer(&WORK, self.seed, cx);
        }
        match &mut self.mode {
            _ if self.document.is_asking() => {}
            Mode::Prompt => {
                self.stale_keys.retain(|&key| cx.is_held(key));
                self.editor.tick(cx);
                self.enter_pasted(cx);
            }
            Mode::Browsing(browser) => browser.tick(cx),
            Mode::Variables(page) => page.tick(cx),
            Mode::Running(_) | Mode::Examples(_) => {}
        }
        self.document.tick(&self.source, cx);
    }

    fn browse(&mut self, event: Event, cx: &mut Context) {
        let Mode::Browsing(browser) = &mut self.mode else {
            return;
        };
        let open = |File { path, bytes }: &File| {
            let opened = Opened::read(bytes)?;
            let origin = Origin::file(path.clone(), opened.fingerprint);
            let open = if opened.file.start_line().is_some() {
                Self::running
            } else {
                Self::listed
            };
            Ok(open(self.seed, opened, origin))
        };
        match browser.event(event, cx, open) {
            Flow::Done(successor) => self.give_way(successor, cx),
            Flow::Back => self.mode = Mode::Prompt,
            Flow::Stay => {}
        }
    }
}

impl Program for Session {
    fn event(&mut self, event: Event, cx: &mut Context) {
        if self.document.is_asking() {
            return self.answer_document(event, cx);
        }
        self.stale_keys.retain(|&key| cx.is_repeating(key));
        match (&mut self.mode, event) {
            (Mode::Running(running), _) => {
                if let Some(trouble) = running.event(event, &mut self.basic, cx) {
                    self.editor.complain(trouble, cx);
                }
                self.follow_program(cx);
            }
            (Mode::Prompt, Event::Key(key)) if self.stale_keys.contains(&key.lowercase()) => {}
            (Mode::Prompt, Event::Paste) => {
                // A listing's last line is entered like the others, with or without its line end.
                let text = cx.pasted();
                let end = if text.contains('\n') { "\n" } else { "" };
                self.pasted
                    .extend(text.lines().map(|line| format!("{line}{end}")));
            }
            (Mode::Prompt, _) => {
                let command = self.editor.event(event, cx);
                self.names_keys |= !self.editor.is_under_output;
                command.into_iter().for_each(|it| self.ask(it, cx));
            }
            (Mode::Examples(examples), _) => match examples.event(event, cx) {
                Flow::Stay => {}
                Flow::Back => self.mode = Mode::Prompt,
                Flow::Done(rom) => {
                    self.mode = Mode::Prompt;
                    self.ask(Command::Open(rom), cx);
                }
            },
            (Mode::Variables(page), _) => {
                if page.event(event, cx) == Flow::Back {
                    self.mode = Mode::Prompt;
                }
            }
            (Mode::Browsing(_), _) => self.browse(event, cx),
        }
    }

    fn tick(&mut self, cx: &mut Context) {
        if self.watch.is_some() {
            self.follow_file(cx);
        }
        let (Mode::Running(running), false) = (&mut self.mode, self.document.is_asking()) else {
            return self.tick_editor(cx);
        };
        // Keeping the draft reads the whole listing, which costs more than a frame of BASIC.
        if running.starts_a_second() {
            self.document.keep(&self.source, cx);
        }
        running.tick(&mut self.basic, self.document.origin(), cx);
        if self.basic.needs_attention() {
            self.follow_program(cx);
            self.document.tick(&self.source, cx);
        }
    }

    fn is_busy(&self) -> bool {
        match &self.mode {
            _ if self.document.is_asking() => false,
            Mode::Running(running) => running.is_busy(&self.basic),
            Mode::Browsing(browser) => browser.is_busy(),
            Mode::Prompt => !self.pasted.is_empty(),
            Mode::Examples(_) | Mode::Variables(_) => false,
        }
    }

    fn draw(&self, screen: &mut Screen) {
        match &self.mode {
            Mode::Running(running) => running.draw(&self.basic, screen),
            Mode::Browsing(browser) => browser.draw(screen),
            Mode::Variables(page) => page.draw(screen),
            Mode::Prompt if self.editor.is_under_output => {
                running::draw_output(&self.basic, screen);
                self.editor.draw_under_output(screen, self.names_keys);
            }
            _ => self.editor.draw(
                &format!("BASIC {}", self.document.title(&self.source, 19)),
                screen,
            ),
        }
        if let Mode::Examples(examples) = &self.mode {
            examples.draw(screen);
        }
        self.document.draw(screen);
    }

    fn keep_work(&mut self, cx: &mut Context) {
        self.document.keep(&self.source, cx);
    }

    fn may_switch_off(&mut self, cx: &mut Context) -> bool {
        self.document.may_switch_off(&self.source, cx)
    }

    fn expect_basic(&self, condition: &str) -> Option<Result<()>> {
        Some(self.basic.expect(condition))
    }

    fn work(&self) -> Option<(String, Vec<u8>)> {
        self.document.to_file(&self.source)
    }
}
