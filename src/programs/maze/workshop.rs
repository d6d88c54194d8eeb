//! The workshop itself: the maze, its search, and which screen is open on them.

use super::compare::{self, Comparison, RIVALS};
use super::editor::Editor;
use super::generating::Generating;
use super::origin::Origin;
use super::panel::BOARD;
use super::playback::Playback;
use super::roms::{self, MAZES};
use super::walk::Walk;
use super::watch::{self, Action};
use crate::input::Event;
use crate::machine::{Context, Program};
use crate::maze::{Algorithm, EditedMaze, Generator, Maze, Moves, Recipe, Search};
use crate::rng::Rng;
use crate::screen::Screen;
use crate::ui::{self, Confirm, Flow, Text, following};

pub(in crate::programs) struct Workshop {
    origin: Origin,
    edited: EditedMaze,
    /// The name that saving suggests.
    file_name: String,
    algorithm: Algorithm,
    moves: Moves,
    /// None if there is not enough memory for the search.
    playback: Option<Playback>,
    mode: Mode,
    /// The player's own maze, while another has its place.
    own: Option<(Origin, Maze)>,
    generating: Generating,
    rng: Rng,
}

enum Mode {
    Watch,
    Compare(Comparison),
    Generate,
    Walk(Box<Walk>),
    Edit(Box<Editor>),
    /// There are unsaved changes, which this departure would drop.
    Leave(Confirm, Departure),
}

#[derive(Clone, Copy)]
enum Departure {
    Menu,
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
            file_name: "maze.txt".to_owned(),
            algorithm,
            moves: maze.rule_for(moves),
            playback: playback(&maze, algorithm, moves),
            edited: EditedMaze::new(maze),
            mode: Mode::Watch,
            own: None,
            generating: Generating::new(),
            rng: Rng::new(seed),
        }
    }

    pub(in crate::programs) fn built_in(seed: u64) -> Self {
        let (origin, maze) = (Origin::BuiltIn(&MAZES[0]), roms::parsed(&MAZES[0]));
        Self::new(seed, origin, maze, Algorithm::Mouse, Moves::Eight)
    }

    fn restart(&mut self) {
        self.moves = self.edited.maze().rule_for(self.moves);
        // The old search makes room for the new.
        self.playback = None;
        self.playback = playback(self.edited.maze(), self.algorithm, self.moves);
        self.mode = Mode::Watch;
    }

    fn next_rule(&mut self) {
        self.moves = following(Moves::ALL, self.moves);
        self.restart();
    }

    fn act(&mut self, action: Action, cx: &mut Context) {
        let maze = self.edited.maze();
        match action {
            Action::Control(control) => {
                if let Some(playback) = &mut self.playback {
                    watch::control(playback, control);
                }
            }
            Action::Restart => self.restart(),
            Action::NextSolver => {
                self.algorithm = following(RIVALS, self.algorithm);
                self.restart();
            }
            Action::NextRule => self.next_rule(),
            Action::Compare => self.mode = Mode::Compare(Comparison::new(self.moves)),
            Action::Generate => self.mode = Mode::Generate,
            Action::Walk => self.mode = Mode::Walk(Box::new(Walk::new(maze, self.moves))),
            Action::Edit => self.mode = Mode::Edit(Box::new(Editor::new(maze))),
            Action::NextMaze => self.ask_to(Departure::NextMaze, cx),
            Action::Leave => self.ask_to(Departure::Menu, cx),
        }
    }

    fn ask_to(&mut self, departure: Departure, cx: &mut Context) {
        if self.edited.is_unsaved() {
            self.mode = Mode::Leave(Confirm(Text("maze.drop").into()), departure);
        } else {
            self.depart(departure, cx);
        }
    }

    fn depart(&mut self, departure: Departure, cx: &mut Context) {
        let (origin, maze) = match departure {
            Departure::Menu => return cx.close(),
            Departure::NextMaze => self.next_maze(),
            Departure::NewMaze(generator, recipe) => {
                let maze = recipe.generate(self.rng.seed());
                let maze = maze.expect("the sizes on offer are legal");
                (Origin::Generated(generator), maze)
            }
        };
        // A rule that the player chose carries over; one that came with the maze does not.
        if self.moves == self.edited.maze().rule() {
            self.moves = maze.rule();
        }
        let left = std::mem::replace(&mut self.edited, EditedMaze::new(maze));
        if let own @ Origin::Own(_) = std::mem::replace(&mut self.origin, origin) {
            self.own = Some((own, left.into_saved()));
        }
        self.restart();
    }

    /// The built-in mazes in turn, and after the last of them the player's own.
    fn next_maze(&mut self) -> (Origin, Maze) {
        let next = self.origin.next();
        let own = self.own.take_if(|_| next.is_none());
        let rom = next.unwrap_or(&MAZES[0]);
        own.unwrap_or_else(|| (Origin::BuiltIn(rom), roms::parsed(rom)))
    }

    fn draw_title(&self, screen: &mut Screen) {
        let maze = self.edited.maze();
        let mark = if self.edited.is_unsaved() { "* " } else { " " };
        let size = format!("{mark}{}x{}", maze.width(), maze.height());
        let name = ui::fitted(self.origin.title(), 25 - ui::width(&size));
        ui::page(screen, name + &size);
    }
}

impl Program for Workshop {
    fn event(&mut self, event: Event, cx: &mut Context) {
        match &mut self.mode {
            Mode::Watch => {
                if let Some(action) = watch::KEYS.action(event, cx) {
                    self.act(action, cx);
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
            Mode::Generate => match self.generating.event(event, cx) {
                Flow::Stay => {}
                Flow::Back => self.mode = Mode::Watch,
                Flow::Done((generator, recipe)) => {
                    self.ask_to(Departure::NewMaze(generator, recipe), cx)
                }
            },
            Mode::Walk(walk) => {
                if walk.event(event, self.edited.maze(), cx) != Flow::Stay {
                    self.mode = Mode::Watch;
                }
            }
            Mode::Edit(editor) => {
                match editor.event(event, &mut self.edited, &mut self.file_name, cx) {
                    Flow::Stay => {}
                    Flow::Back => self.restart(),
                    Flow::Done(()) => {
                        self.restart();
                        self.playback.iter_mut().for_each(Playback::finish);
                    }
                }
            }
            Mode::Leave(question, departure) => match (question.event(event, cx), *departure) {
                (Flow::Stay, _) => {}
                (Flow::Back, _) => self.mode = Mode::Watch,
                (Flow::Done(()), departure) => self.depart(departure, cx),
            },
        }
    }

    fn tick(&mut self, cx: &mut Context) {
        let maze = self.edited.maze();
        match &mut self.mode {
            Mode::Watch => {
                if let Some(playback) = &mut self.playback {
                    playback.tick(maze, cx);
                }
                self.playback.take_if(|playback| playback.starved);
            }
            Mode::Compare(comparison) => comparison.tick(maze),
            Mode::Walk(walk) => walk.tick(maze),
            Mode::Generate | Mode::Edit(_) | Mode::Leave(..) => {}
        }
    }

    fn is_busy(&self) -> bool {
        match &self.mode {
            Mode::Watch => self.playback.as_ref().is_some_and(Playback::is_busy),
            Mode::Compare(comparison) => comparison.is_busy(),
            Mode::Walk(walk) => walk.is_busy(),
            Mode::Generate | Mode::Edit(_) | Mode::Leave(..) => false,
        }
    }

    fn draw(&self, screen: &mut Screen) {
        let maze = self.edited.maze();
        self.draw_title(screen);
        match &self.mode {
            Mode::Walk(walk) => return walk.draw(maze, screen),
            Mode::Edit(editor) => return editor.draw(&self.edited, screen),
            _ => watch::draw(screen, maze, self.playback.as_ref()),
        }
        match &self.mode {
            Mode::Compare(comparison) => comparison.draw(screen),
            Mode::Generate => self.generating.draw(screen),
            Mode::Leave(question, _) => question.draw(screen),
            Mode::Watch | Mode::Walk(_) | Mode::Edit(_) => {}
        }
    }
}

fn playback(maze: &Maze, algorithm: Algorithm, moves: Moves) -> Option<Playback> {
    let search = Search::try_new(maze, algorithm, moves).ok()?;
    Some(Playback::new(maze, search, BOARD))
}
