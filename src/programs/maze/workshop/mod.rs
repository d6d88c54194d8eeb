//! The workshop itself: the maze, its search, and which screen is open on them.

mod leaving;

use super::compare::{self, Comparison, RIVALS};
use super::draft::{Draft, Keeper};
use super::editor::{Editor, Errand};
use super::generating::Generating;
use super::night::NightRun;
use super::offer::Offer;
use super::origin::Origin;
use super::playback::Playback;
use super::race::Race;
use super::roms::{self, MAZES};
use super::saving::{Destination, Saving};
use super::tape;
use super::walk::{ToNightRun, Walk};
use super::watch::{self, Action, Control};
use super::{lesson, panel, viewport};
use crate::input::Event;
use crate::machine::{Context, Program};
use crate::maze::{Algorithm, EditedMaze, Generator, Maze, Moves, Recipe, Search};
use crate::programs::basic;
use crate::programs::load::Browser;
use crate::rng::Rng;
use crate::screen::Screen;
use crate::ui::{self, Flow, Phrase, Text, following, theme, unsaved};

pub(in crate::programs) struct Workshop {
    origin: Origin,
    edited: EditedMaze,
    destination: Destination,
    keeper: Keeper,
    algorithm: Algorithm,
    moves: Moves,
    /// None if there is not enough memory for the search.
    playback: Option<Playback>,
    /// Whether a maze that would scroll is shown whole instead.
    is_whole: bool,
    mode: Mode,
    question: Option<Question>,
    /// It has the status line until the next event.
    news: Option<Phrase>,
    /// Whether it is yet to offer what an earlier run left unsaved.
    owes_offer: bool,
    /// The player's own maze, while another has its place.
    own: Option<(Origin, Maze)>,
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

/// While one is open, it takes every event, and the mode under it stands still.
enum Question {
    /// There are unsaved changes, which this departure would drop.
    Leave(Departure),
    /// Once the maze is saved, the departure goes ahead.
    Save(Saving, Option<Departure>),
    Load(Box<Browser>),
    Offer(Offer),
}

#[derive(Clone, Copy)]
enum Departure {
    Menu,
    Load,
    NextMaze,
    NewMaze(Generator, Recipe),
}

impl Workshop {
    pub(in crate::programs) fn new(
        seed: u64,
        origin: Origin,
        maze: Maze,
        algorithm: Algorithm,
        moves: Moves,
    ) -> Self {
        Self {
            origin,
            destination: Destination::default(),
            keeper: Keeper::new(seed),
            algorithm,
            moves: maze.rule_for(moves),
            playback: playback(&maze, algorithm, moves),
            edited: EditedMaze::new(maze),
            is_whole: false,
            mode: Mode::Watch,
            question: None,
            news: None,
            owes_offer: false,
            own: None,
            generating: Generating::new(),
            rng: Rng::new(seed),
        }
    }

    pub(in crate::programs) fn built_in(seed: u64) -> Self {
        let (origin, maze) = (Origin::BuiltIn(&MAZES[0]), roms::parsed(&MAZES[0]));
        Self::new(seed, origin, maze, Algorithm::Mouse, Moves::Eight)
    }

    pub(super) fn launched(self, path: Option<String>, is_first: bool) -> Self {
        Self {
            destination: Destination::beside(path),
            owes_offer: is_first,
            ..self
        }
    }

    /// Opens the editor on a maze that was left unsaved.
    pub(super) fn recover(&mut self, draft: &Draft, cx: &mut Context) {
        let edited = EditedMaze::unsaved(draft.maze.clone());
        self.change_to(Origin::Recovered(draft.title.clone()), edited, cx);
        self.destination = Destination::beside(draft.file.clone());
        self.keeper.adopt(draft.key.clone());
        self.mode = Mode::Edit(Box::new(Editor::new(&draft.maze)));
    }

    fn restart(&mut self) {
        self.moves = self.edited.maze().rule_for(self.moves);
        // The old search makes room for the new.
        self.playback = None;
        self.playback = playback(self.edited.maze(), self.algorithm, self.moves);
        self.mode = Mode::Watch;
    }

    fn solve_by(&mut self, algorithm: Algorithm) {
        self.algorithm = algorithm;
        self.restart();
    }

    fn next_rule(&mut self) {
        self.moves = following(Moves::ALL, self.moves);
        self.restart();
    }

    fn act(&mut self, action: Action, event: Event, cx: &mut Context) {
        let maze = self.edited.maze();
        match action {
            Action::Control(control) => {
                // Looking around is done from close by.
                self.is_whole &= !matches!(control, Control::Look(_) | Control::Leap);
                if let Some(playback) = &mut self.playback {
                    watch::control(playback, control, event, maze);
                }
            }
            Action::Restart => self.restart(),
            Action::NextSolver => self.solve_by(following(RIVALS, self.algorithm)),
            Action::Solver(algorithm) => self.solve_by(algorithm),
            Action::Race => self.mode = Mode::Race(Race::against(maze, self.algorithm, self.moves)),
            Action::NightRun => cx.open(NightRun::new(self.rng.seed(), cx)),
            Action::Whole => {
                self.is_whole ^= self.playback.as_ref().is_some_and(|it| it.view.scrolls());
            }
            Action::NextRule => self.next_rule(),
            Action::Compare => self.mode = Mode::Compare(Comparison::new(self.moves)),
            Action::Generate => self.mode = Mode::Generate,
            Action::Walk => self.mode = Mode::Walk(Box::new(Walk::new(maze, self.moves))),
            Action::Edit => self.mode = Mode::Edit(Box::new(Editor::new(maze))),
            Action::Basic => match tape::listing(maze, self.moves) {
                Ok(listing) => cx.open(basic::listed(0, &listing)),
                Err(_) => self.news = Some(Text("maze.basic.too-large").into()),
            },
            Action::NextMaze => self.ask_to(Departure::NextMaze, cx),
            Action::Load => self.ask_to(Departure::Load, cx),
            Action::Save => self.run(Errand::Save, cx),
            Action::Leave => self.ask_to(Departure::Menu, cx),
        }
    }

    fn run(&mut self, errand: Errand, cx: &mut Context) {
        let saving = match errand {
            Errand::Solve => {
                self.restart();
                return self.playback.iter_mut().for_each(Playback::finish);
            }
            Errand::Load => return self.ask_to(Departure::Load, cx),
            Errand::SaveAs => Saving::asking(&self.destination, cx),
            Errand::Save => Saving::again(&self.destination, self.edited.maze(), cx),
        };
        self.question = Some(Question::Save(saving, None));
    }

    fn draw_title(&self, screen: &mut Screen) {
        let maze = self.edited.maze();
        let mark = if self.edited.is_unsaved() { "* " } else { " " };
        let size = format!("{mark}{}x{}", maze.width(), maze.height());
        let name = self.origin.heading(25 - ui::width(&size));
        ui::page(screen, name + &size);
    }
}

impl Program for Workshop {
    fn event(&mut self, event: Event, cx: &mut Context) {
        self.news = None;
        if let Some(question) = self.question.take() {
            return self.answer(question, event, cx);
        }
        match &mut self.mode {
            Mode::Watch => {
                if let Some(action) = watch::KEYS.action(event, cx) {
                    self.act(action, event, cx);
                }
            }
            Mode::Compare(_) => match compare::KEYS.action(event, cx).unwrap_or(Flow::Stay) {
                Flow::Stay => {}
                Flow::Back => self.mode = Mode::Watch,
                Flow::Done(compare::NextRule) => {
                    self.next_rule();
                    self.mode = Mode::Compare(Comparison::new(self.moves));
                }
            },
            Mode::Race(race) => {
                if race.event(event, self.edited.maze(), cx) != Flow::Stay {
                    self.mode = Mode::Watch;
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
            Mode::Walk(walk) => match walk.event(event, self.edited.maze(), cx) {
                Flow::Stay => {}
                Flow::Back => self.mode = Mode::Watch,
                Flow::Done(ToNightRun) => self.act(Action::NightRun, event, cx),
            },
            Mode::Edit(editor) => match editor.event(event, &mut self.edited, cx) {
                Flow::Stay => {}
                Flow::Back => self.restart(),
                Flow::Done(errand) => self.run(errand, cx),
            },
        }
    }

    fn tick(&mut self, cx: &mut Context) {
        if std::mem::take(&mut self.owes_offer) && self.question.is_none() {
            self.question = Offer::new(cx).map(Question::Offer);
        }
        let maze = self.edited.maze();
        match (&mut self.question, &mut self.mode) {
            (Some(Question::Load(browser)), _) => browser.tick(cx),
            (Some(_), _) | (None, Mode::Generate) => {}
            (None, Mode::Watch) => {
                if let Some(playback) = &mut self.playback {
                    viewport::wheel(cx)
                        .into_iter()
                        .for_each(|by| playback.scroll(by));
                    playback.tick(maze, cx);
                }
                self.playback.take_if(|playback| playback.starved);
            }
            (None, Mode::Compare(comparison)) => comparison.tick(maze),
            (None, Mode::Race(race)) => race.tick(maze, cx),
            (None, Mode::Walk(walk)) => walk.tick(maze, cx),
            (None, Mode::Edit(editor)) => editor.tick(&mut self.edited, cx),
        }
        let (title, file) = (self.origin.title(), self.destination.file());
        self.keeper.tick(&self.edited, title, file, cx);
    }

    fn is_busy(&self) -> bool {
        match (&self.question, &self.mode) {
            (Some(Question::Load(browser)), _) => browser.is_busy(),
            (Some(_), _) | (None, Mode::Generate | Mode::Edit(_)) => false,
            (None, Mode::Watch) => self.playback.as_ref().is_some_and(Playback::is_busy),
            (None, Mode::Compare(comparison)) => comparison.is_busy(),
            (None, Mode::Race(race)) => race.is_busy(),
            (None, Mode::Walk(walk)) => walk.is_busy(),
        }
    }

    fn draw(&self, screen: &mut Screen) {
        let maze = self.edited.maze();
        self.draw_title(screen);
        match &self.mode {
            Mode::Race(race) => race.draw(maze, screen),
            Mode::Walk(walk) => walk.draw(maze, screen),
            Mode::Edit(editor) => editor.draw(&self.edited, screen),
            _ => watch::draw(screen, maze, self.playback.as_ref(), self.is_whole),
        }
        if let Some(news) = &self.news {
            panel::status(screen, news, theme::ACCENT);
        }
        match (&self.question, &self.mode) {
            (Some(Question::Leave(_)), _) => unsaved::draw(screen, Text("maze.drop")),
            (Some(Question::Save(saving, _)), _) => saving.draw(screen),
            (Some(Question::Load(browser)), _) => browser.draw(screen),
            (Some(Question::Offer(offer)), _) => offer.draw(screen),
            (None, Mode::Compare(comparison)) => comparison.draw(screen),
            (None, Mode::Generate) => self.generating.draw(screen),
            (None, Mode::Watch | Mode::Race(_) | Mode::Walk(_) | Mode::Edit(_)) => {}
        }
    }
}

fn playback(maze: &Maze, algorithm: Algorithm, moves: Moves) -> Option<Playback> {
    let search = Search::try_new(maze, algorithm, moves).ok()?;
    Some(Playback::new(maze, search, lesson::BOARD))
}
