//! The maze workshop: watch a solver, compare all three, walk, edit and generate.

mod board;
mod compare;
mod editor;
mod minimap;
mod nursery;
mod panel;
mod playback;
mod roms;
mod tape;
mod viewport;
mod walk;

use self::compare::{Comparison, RIVALS};
use self::editor::{Editor, Exit};
use self::nursery::Nursery;
use self::panel::{BOARD, NO_MEMORY, RULE_LINE, SOLVER_LINE, brief};
pub(super) use self::playback::Playback;
pub(super) use self::roms::MAZES;
pub use self::tape::maze_tape;
use self::walk::Walk;
use crate::input::{Event, Key};
use crate::machine::{Context, Program};
use crate::maze::{Algorithm, Draft, Maze, Moves, NO_PATH, Recipe, Search};
use crate::rng::Rng;
use crate::screen::{Attr, Color, Screen};
use crate::ui::old::Confirm;
use crate::ui::{self, Hint, hints, theme};

const KEYS: &[Hint] = &[
    Hint::new("P", "pause"),
    Hint::new("S", "step"),
    Hint::new("+", "faster"),
    Hint::new("-", "slower"),
    Hint::new("F", "finish"),
    Hint::new("R", "restart"),
    Hint::new("N", "next"),
    Hint::new("G", "new"),
    Hint::new("W", "walk"),
    Hint::new("E", "edit"),
    Hint::new("C", "compare"),
    Hint::new("Esc", "menu"),
];

const BAD_NEWS: Attr = Attr::new(Color::White, Color::Red).bright();

/// How far an arrow scrolls, in cells.
const SCROLL: i32 = 6;

pub(super) struct Workshop {
    name: String,
    draft: Draft,
    /// The name that saving suggests.
    file_name: String,
    algorithm: Algorithm,
    moves: Moves,
    /// None if there is not enough memory for the search.
    playback: Option<Playback>,
    mode: Mode,
    /// The maze that the program was opened on, while another has its place.
    own: Option<(String, Maze)>,
    showing_own: bool,
    nursery: Nursery,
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
    NewMaze(&'static str, Recipe),
}

impl Workshop {
    pub(super) fn new(
        seed: u64,
        name: &str,
        maze: Maze,
        algorithm: Algorithm,
        moves: Moves,
    ) -> Self {
        Self {
            name: name.to_owned(),
            file_name: "maze.txt".to_owned(),
            algorithm,
            moves: maze.rule_for(moves),
            playback: playback(&maze, algorithm, moves),
            draft: Draft::new(maze),
            mode: Mode::Watch,
            own: None,
            showing_own: MAZES.iter().all(|rom| rom.name != name),
            nursery: Nursery::new(),
            rng: Rng::new(seed),
        }
    }

    pub(super) fn built_in(seed: u64) -> Self {
        let maze = built_in(0);
        Self::new(seed, MAZES[0].name, maze, Algorithm::Mouse, Moves::Eight)
    }

    fn restart(&mut self) {
        self.moves = self.draft.maze().rule_for(self.moves);
        // The old search makes room for the new.
        self.playback = None;
        self.playback = playback(self.draft.maze(), self.algorithm, self.moves);
        self.mode = Mode::Watch;
    }

    fn next_rule(&mut self) {
        self.moves = following(Moves::ALL, self.moves);
        self.restart();
    }

    fn watch(&mut self, event: Event, cx: &mut Context) {
        let key = match hints::translate(event, KEYS) {
            Event::Key(key) => key.lowercase(),
            Event::Click(cell) if SOLVER_LINE.contains(cell) => Key::Char('a'),
            Event::Click(cell) if RULE_LINE.contains(cell) => Key::Char('m'),
            _ => return,
        };
        let maze = self.draft.maze();
        match key {
            Key::Char('r') => self.restart(),
            Key::Char('a') => {
                self.algorithm = following(RIVALS, self.algorithm);
                self.restart();
            }
            Key::Char('m') => self.next_rule(),
            Key::Char('c') => self.mode = Mode::Compare(Comparison::new(self.moves)),
            Key::Char('g') => self.mode = Mode::Generate,
            Key::Char('w') => self.mode = Mode::Walk(Box::new(Walk::new(maze, self.moves))),
            Key::Char('e') => self.mode = Mode::Edit(Box::new(Editor::new(maze, &self.file_name))),
            Key::Char('n') => self.ask_to(Departure::NextMaze, cx),
            Key::Escape => self.ask_to(Departure::Menu, cx),
            _ => {
                if let Some(playback) = &mut self.playback {
                    control(playback, key);
                }
            }
        }
    }

    fn ask_to(&mut self, departure: Departure, cx: &mut Context) {
        if self.draft.is_unsaved() {
            let question =
                Confirm("Your changes to this maze are not saved. Drop them?".to_owned());
            self.mode = Mode::Leave(question, departure);
        } else {
            self.depart(departure, cx);
        }
    }

    fn depart(&mut self, departure: Departure, cx: &mut Context) {
        let was_own = std::mem::take(&mut self.showing_own);
        let (name, maze) = match departure {
            Departure::Menu => return cx.close(),
            Departure::NextMaze => self.next_maze(),
            Departure::NewMaze(name, recipe) => {
                let maze = recipe
                    .generate(self.rng.seed())
                    .expect("the sizes on offer are legal");
                (name.to_owned(), maze)
            }
        };
        // A rule that the player chose carries over; one that came with the maze does not.
        if self.moves == self.draft.maze().rule() {
            self.moves = maze.rule();
        }
        let name = std::mem::replace(&mut self.name, name);
        let draft = std::mem::replace(&mut self.draft, Draft::new(maze));
        if was_own {
            self.own = Some((name, draft.into_saved()));
        }
        self.restart();
    }

    /// The built-in mazes in turn, and after the last of them the player's own.
    fn next_maze(&mut self) -> (String, Maze) {
        let next = MAZES
            .iter()
            .position(|rom| rom.name == self.name)
            .map_or(0, |at| at + 1);
        let own = self.own.take_if(|_| next == MAZES.len());
        self.showing_own = own.is_some();
        let next = next % MAZES.len();
        own.unwrap_or_else(|| (MAZES[next].name.to_owned(), built_in(next)))
    }

    fn draw_search(&self, screen: &mut Screen) {
        let maze = self.draft.maze();
        let Some(playback) = &self.playback else {
            panel::status(screen, NO_MEMORY, BAD_NEWS);
            return hints::draw(screen, KEYS);
        };
        playback.draw(maze, screen);
        panel::draw_search(screen, maze, playback);
        let (news, attr) = match (
            playback.has_verdict(),
            playback.search.path(),
            playback.pace(),
        ) {
            (true, Some(path), _) => {
                let plural = if path.moves() == 1 { "" } else { "s" };
                (
                    format!("Cheese! A path of {} move{plural}", path.moves()),
                    theme::GOOD,
                )
            }
            (true, None, _) => (NO_PATH.to_owned(), BAD_NEWS),
            (false, Some(_), _) => (String::new(), theme::TEXT),
            (false, None, _) if playback.paused => ("Paused".to_owned(), theme::ACCENT),
            (false, None, Some(pace)) => (
                format!("Searching, {} steps a second", brief(pace)),
                theme::TEXT,
            ),
            (false, None, None) => ("Searching flat out".to_owned(), theme::TEXT),
        };
        panel::status(screen, &news, attr);
        hints::draw(screen, KEYS);
    }
}

impl Program for Workshop {
    fn event(&mut self, event: Event, cx: &mut Context) {
        match &mut self.mode {
            Mode::Watch => self.watch(event, cx),
            Mode::Compare(_) => match hints::translate(event, compare::KEYS) {
                Event::Key(Key::Char('m' | 'M')) => {
                    self.next_rule();
                    self.mode = Mode::Compare(Comparison::new(self.moves));
                }
                _ => self.mode = Mode::Watch,
            },
            Mode::Generate => match hints::translate(event, nursery::KEYS) {
                Event::Key(Key::Escape) => self.mode = Mode::Watch,
                event => {
                    if let Some((name, recipe)) = self.nursery.event(event) {
                        self.ask_to(Departure::NewMaze(name, recipe), cx);
                    }
                }
            },
            Mode::Walk(walk) => {
                if !walk.event(event, self.draft.maze(), cx) {
                    self.mode = Mode::Watch;
                }
            }
            Mode::Edit(editor) => {
                if let Some(exit) = editor.event(event, &mut self.draft, cx) {
                    self.file_name = editor.file_name().to_owned();
                    self.restart();
                    if let (Exit::Solve, Some(playback)) = (exit, &mut self.playback) {
                        playback.finish();
                    }
                }
            }
            Mode::Leave(question, departure) => match (question.answer(event), *departure) {
                (Some(true), departure) => self.depart(departure, cx),
                (Some(false), _) => self.mode = Mode::Watch,
                (None, _) => {}
            },
        }
    }

    fn tick(&mut self, cx: &mut Context) {
        let maze = self.draft.maze();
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
        let maze = self.draft.maze();
        let size = format!(
            "{}{}x{}",
            if self.draft.is_unsaved() { "* " } else { " " },
            maze.width(),
            maze.height()
        );
        ui::page(
            screen,
            &(ui::fitted(&self.name, 25 - ui::width(&size)) + &size),
        );
        match &self.mode {
            Mode::Walk(walk) => return walk.draw(maze, screen),
            Mode::Edit(editor) => return editor.draw(&self.draft, screen),
            _ => self.draw_search(screen),
        }
        match &self.mode {
            Mode::Compare(comparison) => comparison.draw(screen),
            Mode::Generate => self.nursery.draw(screen),
            Mode::Leave(question, _) => question.draw(screen),
            Mode::Watch | Mode::Walk(_) | Mode::Edit(_) => {}
        }
    }
}

fn playback(maze: &Maze, algorithm: Algorithm, moves: Moves) -> Option<Playback> {
    let search = Search::try_new(maze, algorithm, moves).ok()?;
    Some(Playback::new(maze, search, BOARD))
}

fn control(playback: &mut Playback, key: Key) {
    match key {
        Key::Char('p' | ' ') => playback.toggle_pause(),
        Key::Char('s') => playback.single_step(),
        Key::Char('+' | '=') => playback.faster(),
        Key::Char('-') => playback.slower(),
        Key::Char('f') | Key::Enter => playback.finish(),
        _ => {
            if let Some((columns, rows)) = key.arrow() {
                playback.scroll(columns * SCROLL, rows * SCROLL);
            }
        }
    }
}

fn built_in(number: usize) -> Maze {
    MAZES[number]
        .text
        .parse()
        .expect("the built-in mazes are sound")
}

/// The choice after this one, round and round. After one that is not on offer comes the first.
fn following<T: Copy + PartialEq>(choices: &[T], present: T) -> T {
    let at = choices.iter().position(|&choice| choice == present);
    choices[at.map_or(0, |at| (at + 1) % choices.len())]
}
