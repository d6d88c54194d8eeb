//! The workshop itself: the maze, its search, and which screen is open on them.

mod changing;

use std::mem;

use self::changing::{Departure, Occasion};
use super::asking::{Asking, Source};
use super::collection::Collection;
use super::compare::{self, Comparison};
use super::controls::Control;
use super::editor::{Editor, Errand};
use super::generating::Generating;
use super::playback::{Pace, Playback};
use super::race::Race;
use super::roms::{self, MAZES};
use super::walk::{ToNightRun, Walk};
use super::watch::{self, Action, View};
use super::{panel, tape, thumbnail};
use crate::Result;
use crate::input::Event;
use crate::machine::{Context, Program};
use crate::maze::{Algorithm, EditedMaze, Maze, Moves, Search};
use crate::programs::basic;
use crate::programs::night::NightRun;
use crate::rng::Rng;
use crate::screen::Screen;
use crate::shell::load::Browser;
use crate::shell::{
    self, Document, Draft, Flow, Kind, Origin, Phrase, Scroll, Text, following, theme,
};

pub(in crate::programs) static WORK: Kind = Kind {
    program: "maze",
    file_name: Some("maze.txt"),
    title: |name| Text("unfinished.maze").with(name),
    preview: thumbnail::preview,
    resume: Workshop::resume,
};

pub(in crate::programs) struct Workshop {
    edited: EditedMaze,
    document: Document<Departure>,
    /// Whether the maze is the player's, though it may have no file.
    is_own: bool,
    collection: Collection,
    algorithm: Algorithm,
    /// A rule that the player chose carries over to the next maze.
    chosen_rule: Option<Moves>,
    /// None if there is not enough memory for the search.
    playback: Option<Playback>,
    view: View,
    mode: Mode,
    /// While it is open, it takes every event.
    browser: Option<Box<Browser>>,
    /// So does this.
    asking: Option<(Box<Asking>, Occasion)>,
    /// The file that the maze was read from, and the version of the maze that it gave.
    source: Option<(Source, u64)>,
    /// It has the status line until the next event.
    news: Option<Phrase>,
    /// Whether it is yet to offer what an earlier run left unsaved.
    pub(super) owes_offer: bool,
    generating: Generating,
    rng: Rng,
}

enum Mode {
    Watch,
    Compare(Comparison),
    Race(Race),
    Generate,
    Walk(Box<Walk>),
    Edit(Box<Editor>),
}

impl Workshop {
    /// On a maze of the player's own.
    pub(super) fn new(seed: u64, origin: Origin, maze: Maze) -> Self {
        let edited = EditedMaze::new(maze);
        Self {
            document: Document::new(&WORK, origin, &edited),
            edited,
            is_own: true,
            collection: Collection::default(),
            algorithm: Algorithm::default(),
            chosen_rule: None,
            playback: None,
            view: View::default(),
            mode: Mode::Watch,
            browser: None,
            asking: None,
            source: None,
            news: None,
            owes_offer: false,
            generating: Generating::new(),
            rng: Rng::new(seed),
        }
    }

    pub(super) fn of_rom(seed: u64, name: &str, maze: Maze) -> Self {
        Self {
            is_own: false,
            collection: Collection::after(name),
            ..Self::new(seed, Origin::named(name), maze)
        }
    }

    pub(super) fn opening_with(seed: u64, asking: Box<Asking>) -> Self {
        Self {
            asking: Some((asking, Occasion::Opening)),
            ..Self::built_in(seed)
        }
    }

    /// Starts the search.
    pub(super) fn solving(mut self, algorithm: Algorithm, rule: Option<Moves>) -> Self {
        (self.algorithm, self.chosen_rule) = (algorithm, rule);
        self.restart();
        self
    }

    pub(in crate::programs) fn built_in(seed: u64) -> Self {
        Self::of_rom(seed, MAZES[0].name, roms::parsed(&MAZES[0])).solving(Algorithm::Mouse, None)
    }

    fn resume(draft: &Draft, seed: u64, _: &Context) -> Result<Box<dyn Program>> {
        let maze = Maze::from_ours(&draft.bytes)?;
        let mode = Mode::Edit(Box::new(Editor::new(&maze)));
        Ok(Box::new(Self {
            mode,
            ..Self::new(seed, draft.origin.clone(), maze)
        }))
    }

    fn rule(&self) -> Moves {
        self.edited.maze().rule()
    }

    fn pace(&self) -> Pace {
        match &self.mode {
            Mode::Race(race) => race.pace(),
            _ => self
                .playback
                .as_ref()
                .map(Playback::pace)
                .unwrap_or_default(),
        }
    }

    fn restart(&mut self) {
        self.restart_at(self.pace());
    }

    fn restart_at(&mut self, pace: Pace) {
        if let Some(rule) = self.chosen_rule {
            self.edited.set_rule(rule);
        }
        // The old search makes room for the new.
        (self.playback, self.mode) = (None, Mode::Watch);
        let maze = self.edited.maze();
        let search = Search::try_new(maze, self.algorithm, self.rule()).ok();
        let room = self.view.room(maze);
        self.playback = search.map(|search| Playback::new(maze, search, room).at(pace));
    }

    fn next_rule(&mut self) {
        self.chosen_rule = Some(following(Moves::ALL, self.rule()));
        self.document.renew_draft();
        self.restart();
    }

    fn act(&mut self, action: Action, cx: &mut Context) {
        let (maze, rule) = (self.edited.maze(), self.rule());
        match action {
            Action::Control(Control::Restart) => self.restart(),
            Action::Control(control) => {
                if let Some(playback) = &mut self.playback {
                    playback.control(control, maze);
                }
            }
            Action::Look(cells) => self.look(|_| cells),
            Action::Scroll(by) => self.look(|playback| playback.view.leap(by)),
            Action::NextSolver => self.act(
                Action::Solver(following(Algorithm::ALL, self.algorithm)),
                cx,
            ),
            Action::Solver(algorithm) => {
                self.algorithm = algorithm;
                self.restart();
            }
            Action::Race => {
                self.mode = Mode::Race(Race::against(maze, self.algorithm, self.pace()))
            }
            Action::NightRun => cx.open(NightRun::new(self.rng.seed())),
            Action::Tables => {
                self.view.has_tables ^= true;
                let room = self.view.room(maze);
                self.playback
                    .iter_mut()
                    .for_each(|it| it.move_to(maze, room));
            }
            Action::Whole => {
                self.view.is_whole ^= self.playback.as_ref().is_some_and(|it| it.view.scrolls());
            }
            Action::NextRule => self.next_rule(),
            Action::Compare => self.mode = Mode::Compare(Comparison::new(rule)),
            Action::Generate => self.mode = Mode::Generate,
            Action::Walk => self.mode = Mode::Walk(Box::new(Walk::new(maze, rule))),
            Action::Edit => self.mode = Mode::Edit(Box::new(Editor::new(maze))),
            Action::Basic => match tape::listing(maze, rule) {
                Ok(listing) => cx.open(basic::listed(0, &listing)),
                Err(_) => self.news = Some(Text("maze.basic.too-large").into()),
            },
            Action::NextMaze => self.ask_to(Departure::NextMaze, cx),
            Action::Load => self.ask_to(Departure::Load, cx),
            Action::Correct => self.correct(),
            Action::Save => self.document.save(cx),
            Action::Leave => self.ask_to(Departure::Menu, cx),
        }
    }

    /// Looking around is done from close by.
    fn look(&mut self, cells: impl FnOnce(&Playback) -> (i32, i32)) {
        self.view.is_whole = false;
        if let Some(playback) = &mut self.playback {
            playback.scroll(cells(playback));
        }
    }

    fn run(&mut self, errand: Errand, cx: &mut Context) {
        match errand {
            Errand::Solve => {
                self.restart();
                self.playback.iter_mut().for_each(Playback::finish);
            }
            Errand::Load => self.ask_to(Departure::Load, cx),
            Errand::SaveAs => self.document.save_as(cx),
            Errand::Save => self.document.save(cx),
        }
    }

    fn follow_mode(&mut self, event: Event, cx: &mut Context) {
        let maze = self.edited.maze();
        match &mut self.mode {
            Mode::Watch => {
                if let Some(action) = watch::action(self.playback.as_ref(), event, cx) {
                    self.act(action, cx);
                }
            }
            Mode::Compare(_) => match compare::KEYS.action(event, cx).unwrap_or(Flow::Stay) {
                Flow::Stay => {}
                Flow::Back => self.mode = Mode::Watch,
                Flow::Done(compare::NextRule) => {
                    self.next_rule();
                    self.mode = Mode::Compare(Comparison::new(self.rule()));
                }
            },
            Mode::Race(race) => {
                if race.event(event, maze, cx) != Flow::Stay {
                    self.restart();
                }
            }
            Mode::Generate => match self.generating.event(event, cx) {
                Flow::Stay => {}
                Flow::Back => self.mode = Mode::Watch,
                Flow::Done((generator, recipe)) => {
                    self.mode = Mode::Watch;
                    self.ask_to(Departure::NewMaze(generator, recipe), cx);
                }
            },
            Mode::Walk(walk) => match walk.event(event, maze, cx) {
                Flow::Stay => {}
                Flow::Back => self.mode = Mode::Watch,
                Flow::Done(ToNightRun) => self.act(Action::NightRun, cx),
            },
            Mode::Edit(editor) => match editor.event(event, &mut self.edited, cx) {
                Flow::Stay => {}
                Flow::Back => self.restart(),
                Flow::Done(errand) => self.run(errand, cx),
            },
        }
    }
}

impl Program for Workshop {
    fn event(&mut self, event: Event, cx: &mut Context) {
        if self.document.is_asking() {
            if let Flow::Done(departure) = self.document.event(event, &self.edited, cx) {
                self.depart(departure, cx);
            }
            self.news = self.document.take_news();
        } else if let Some(asking) = self.asking.take() {
            self.answer(asking, event, cx);
        } else if let Some(browser) = self.browser.take() {
            self.browse(browser, event, cx);
        } else {
            self.news = None;
            self.follow_mode(event, cx);
        }
    }

    fn tick(&mut self, cx: &mut Context) {
        if let Some((asking, _)) = &mut self.asking {
            return asking.tick(cx);
        } else if mem::take(&mut self.owes_offer) {
            shell::offer(&WORK, self.rng.clone().seed(), cx);
        }
        let maze = self.edited.maze();
        match (&mut self.browser, &mut self.mode) {
            _ if self.document.is_asking() => {}
            (Some(browser), _) => browser.tick(cx),
            (None, Mode::Generate) => {}
            (None, Mode::Watch) => {
                if let Some(playback) = &mut self.playback {
                    Scroll::of_wheel(cx)
                        .into_iter()
                        .for_each(|by| playback.scroll(playback.view.leap(by)));
                    playback.tick(maze, cx);
                }
                self.playback.take_if(|playback| playback.starved);
            }
            (None, Mode::Compare(comparison)) => comparison.tick(maze),
            (None, Mode::Race(race)) => race.tick(maze, cx),
            (None, Mode::Walk(walk)) => walk.tick(maze, cx),
            (None, Mode::Edit(editor)) => editor.tick(&mut self.edited, cx),
        }
        self.document.tick(&self.edited, cx);
    }

    fn is_busy(&self) -> bool {
        if let Some((asking, _)) = &self.asking {
            return asking.is_busy();
        }
        match (&self.browser, &self.mode) {
            _ if self.document.is_asking() => false,
            (Some(browser), _) => browser.is_busy(),
            (None, Mode::Generate | Mode::Edit(_)) => false,
            (None, Mode::Watch) => self.playback.as_ref().is_some_and(Playback::is_busy),
            (None, Mode::Compare(comparison)) => comparison.is_busy(),
            (None, Mode::Race(race)) => race.is_busy(),
            (None, Mode::Walk(walk)) => walk.is_busy(),
        }
    }

    fn draw(&self, screen: &mut Screen) {
        if let Some((asking, _)) = &self.asking {
            return asking.draw(screen);
        }
        let maze = self.edited.maze();
        let size = format!(" {}x{}", maze.width(), maze.height());
        shell::page(
            screen,
            self.document.title(&self.edited, 25 - shell::width(&size)) + &size,
        );
        match &self.mode {
            Mode::Race(race) => race.draw(maze, screen),
            Mode::Walk(walk) => walk.draw(maze, screen),
            Mode::Edit(editor) => editor.draw(maze, self.document.is_unsaved(&self.edited), screen),
            _ => watch::draw(screen, maze, self.playback.as_ref(), self.view),
        }
        if let Some(news) = &self.news {
            panel::status(screen, news, theme::ACCENT);
        }
        match (&self.browser, &self.mode) {
            (Some(browser), _) => browser.draw(screen),
            (None, Mode::Compare(comparison)) => comparison.draw(screen),
            (None, Mode::Generate) => self.generating.draw(screen),
            (None, _) => {}
        }
        self.document.draw(screen);
    }

    fn keep_work(&mut self, cx: &mut Context) {
        self.document.keep(&self.edited, cx);
    }

    fn may_switch_off(&mut self, cx: &mut Context) -> bool {
        self.document.may_switch_off(&self.edited, cx)
    }

    fn work(&self) -> Option<(String, Vec<u8>)> {
        self.document.to_file(&self.edited)
    }
}
