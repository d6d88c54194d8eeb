//! A search played at a watchable speed, and its path painted red at the end.

use super::board::{Board, Label, Look, Mouse};
use super::controls::{Control, Stage};
use super::minimap::Sketch;
use super::overview::{Overview, Route};
use super::viewport::Viewport;
use crate::machine::Context;
use crate::maze::{Algorithm, Candidate, Deed, Heading, Lesson, Mark, Maze, Moves, Pos, Search};
use crate::screen::{Area, Screen};
use crate::sound::effect;

/// Speeds are counted in 64ths of a step a tick, and double from one to the next.
const STEP: u64 = 64;
const SLOWEST: u64 = 1;
const EASIEST_TO_FOLLOW: u64 = STEP / 8;
/// A little under a minute.
const LONGEST_RUN_TICKS: u64 = 2800;
const LONGEST_RACE_TICKS: u64 = 1000;
const PAINTING_TICKS: usize = 24;
/// As long as the closing tune, so that a recording has all of it.
const CURTAIN_TICKS: u32 = 46;
/// A candidate has the same letter in its cell and in the table. They stop short of f, g and h.
pub(super) const LETTERS: [char; 5] = ['a', 'b', 'c', 'd', 'e'];

/// How many steps fit in a tick with time to spare for the window.
pub(super) fn steps_per_tick(algorithm: Algorithm) -> u64 {
    match algorithm {
        Algorithm::Mouse | Algorithm::Bfs => 1 << 20,
        Algorithm::AStar | Algorithm::Dijkstra | Algorithm::Greedy => 1 << 17,
        Algorithm::Jps => 1 << 14,
    }
}

/// What the player has chosen, which outlasts a search.
#[derive(Clone, Copy, Default)]
pub(super) struct Pace {
    pub(super) speed: Option<u64>,
    pub(super) is_paused: bool,
}

pub(super) struct Playback {
    pub(super) lesson: Lesson,
    pub(super) view: Viewport,
    /// The places where the search was seen, until the path takes over.
    pub(super) sketch: Sketch,
    pub(super) paused: bool,
    /// Whether memory ran out, so that there is nothing more to show.
    pub(super) starved: bool,
    /// Whether the view keeps up with the search, as it does until it is scrolled by hand.
    following: bool,
    speed: u64,
    is_speed_chosen: bool,
    most_per_tick: u64,
    hurried: bool,
    /// Progress towards the next step, out of [`STEP`].
    progress: u64,
    mouse: Mouse,
    paint: Option<Paint>,
    curtain: u32,
}

/// The part of the path that is red so far.
struct Paint {
    cells: Vec<bool>,
    route: Route,
    brush: Pos,
    moves: usize,
}

impl Playback {
    pub(super) fn new(maze: &Maze, search: Search, room: Area) -> Self {
        // The mouse enters a cell and leaves it at most once; the others only enter.
        let steps_per_cell = 1 + u64::from(search.algorithm() == Algorithm::Mouse);
        Self {
            speed: speed_for(maze, steps_per_cell, LONGEST_RUN_TICKS),
            is_speed_chosen: false,
            most_per_tick: steps_per_tick(search.algorithm()),
            lesson: Lesson::new(search),
            view: Viewport::new(maze, room),
            sketch: Sketch::default(),
            paused: false,
            starved: false,
            following: true,
            hurried: false,
            progress: 0,
            mouse: Mouse::resting(maze.start()),
            paint: None,
            curtain: 0,
        }
    }

    pub(super) fn at(self, Pace { speed, is_paused }: Pace) -> Self {
        Self {
            speed: speed.map_or(self.speed, |it| it.min(STEP * self.most_per_tick)),
            is_speed_chosen: speed.is_some(),
            paused: is_paused,
            ..self
        }
    }

    pub(super) fn pace(&self) -> Pace {
        Pace {
            speed: self.is_speed_chosen.then_some(self.speed),
            is_paused: self.paused,
        }
    }

    pub(super) fn move_to(&mut self, maze: &Maze, room: Area) {
        self.view = Viewport::new(maze, room);
        self.view.follow(self.mouse.at);
    }

    /// One of two, which keep the same pace whatever their solvers.
    pub(super) fn racing(self, maze: &Maze, view: Viewport, solvers: [Algorithm; 2]) -> Self {
        let [left, right] = solvers.map(steps_per_tick);
        let most_per_tick = left.min(right) / 2;
        Self {
            view,
            speed: speed_for(maze, 1, LONGEST_RACE_TICKS).min(STEP * most_per_tick),
            most_per_tick,
            ..self
        }
    }

    pub(super) fn search(&self) -> &Search {
        self.lesson.search()
    }

    pub(super) fn stage(&self) -> Stage {
        match (self.search().is_finished(), self.paused) {
            (true, _) => Stage::Over,
            (false, true) => Stage::Paused,
            (false, false) => Stage::Running,
        }
    }

    pub(super) fn control(&mut self, control: Control, maze: &Maze) {
        match control {
            Control::Pause => {
                (self.paused, self.hurried, self.following) = (!self.paused, false, true);
                self.mouse.behind = 0;
            }
            Control::Step => {
                (self.paused, self.hurried, self.following) = (true, false, true);
                self.advance(1);
                self.mouse.behind = 0;
            }
            Control::Undo => self.go_back_to(self.lesson.steps().saturating_sub(1), maze),
            Control::Rewind => self.go_back_to(0, maze),
            Control::Faster => {
                self.speed = (self.speed * 2).min(STEP * self.most_per_tick);
                self.is_speed_chosen = true;
            }
            Control::Slower => {
                self.speed = (self.speed / 2).max(SLOWEST);
                (self.hurried, self.is_speed_chosen) = (false, true);
            }
            Control::Finish => self.finish(),
            // That takes a new search, which its owner makes.
            Control::Restart => {}
        }
    }

    pub(super) fn finish(&mut self) {
        (self.hurried, self.paused, self.following) = (true, false, true);
    }

    /// Pauses at this step, if it has been past it. A long way back takes some ticks.
    pub(super) fn go_back_to(&mut self, step: u64, maze: &Maze) {
        (self.paused, self.hurried, self.following) = (true, false, true);
        (self.progress, self.mouse.behind) = (0, 0);
        if step < self.lesson.steps() {
            (self.paint, self.sketch, self.curtain) = (None, Sketch::default(), 0);
            self.lesson.go_back_to(step, maze);
            self.replay();
        }
    }

    pub(super) fn scroll(&mut self, by: (i32, i32)) {
        self.following = false;
        self.view.scroll(by);
    }

    /// None if it is going as fast as it can.
    pub(super) fn steps_a_second(&self) -> Option<u64> {
        (!self.hurried)
            .then(|| (self.speed * u64::from(crate::machine::TICKS_PER_SECOND)).div_ceil(STEP))
    }

    /// How many cells are shown as visited. The one whose turn is next is not, yet.
    pub(super) fn visited(&self) -> u64 {
        let search = self.search();
        let is_waiting = search.algorithm() != Algorithm::Mouse && !search.is_finished();
        search.visited() - u64::from(is_waiting && search.mark(search.position()) == Mark::Open)
    }

    /// Whether the search is over, and its path is all red.
    pub(super) fn has_verdict(&self) -> bool {
        let painted = self.paint.as_ref().map(|paint| paint.moves);
        self.search().is_finished() && self.search().path().map(|path| path.moves()) == painted
    }

    pub(super) fn is_busy(&self) -> bool {
        if self.search().is_finished() {
            self.curtain < CURTAIN_TICKS
        } else {
            !self.paused || self.lesson.is_replaying()
        }
    }

    pub(super) fn tick(&mut self, maze: &Maze, cx: &mut Context) {
        if !self.is_busy() {
            return;
        }
        self.mouse.behind = (self.mouse.behind - self.glide()).max(0);
        if self.lesson.is_replaying() {
            self.replay();
        } else if self.has_verdict() {
            if self.curtain == 0 {
                cx.play(effect::finale(self.paint.is_some()));
            }
            self.curtain += 1;
        } else if self.search().is_finished() {
            self.paint_on(maze);
        } else if self.hurried {
            self.advance(self.most_per_tick);
        } else {
            self.progress += self.speed;
            if self.progress >= STEP {
                self.advance(self.progress / STEP);
                self.sketch.mark(maze, self.mouse.at, Look::Visited);
            }
        }
    }

    /// Pixels a tick: enough to arrive in half of a step's time.
    fn glide(&self) -> i32 {
        (self.speed * 32 / STEP).clamp(2, 16) as i32
    }

    fn advance(&mut self, steps: u64) {
        let from = self.search().position();
        self.starved = self.lesson.step(steps).is_err();
        self.keep_up();
        if let Some(heading) = Heading::between(from, self.mouse.at) {
            self.mouse.heading = heading;
            self.mouse.behind = if steps == 1 { 16 - self.glide() } else { 0 };
        }
    }

    fn replay(&mut self) {
        self.starved = self.lesson.replay(self.most_per_tick).is_err();
        self.keep_up();
    }

    /// Brings the mouse and the view to where the search is.
    fn keep_up(&mut self) {
        (self.mouse.at, self.mouse.behind) = (self.search().position(), 0);
        self.progress = 0;
        if self.following {
            self.view.follow(self.mouse.at);
        }
    }

    fn paint_on(&mut self, maze: &Maze) {
        let Some(path) = self.lesson.search().path() else {
            return;
        };
        if self.paint.is_none() {
            self.sketch = Sketch::default();
            let cells = bytemuck::try_zeroed_vec(maze.width() as usize * maze.height() as usize);
            self.paint = cells.ok().map(|cells| Paint {
                cells,
                route: Route::new(maze),
                brush: maze.start(),
                moves: 0,
            });
        }
        let Some(paint) = &mut self.paint else {
            self.starved = true;
            return;
        };
        paint.cells[place(maze, paint.brush)] = true;
        let stroke = path.moves().div_ceil(PAINTING_TICKS);
        for &heading in path.headings().iter().skip(paint.moves).take(stroke) {
            paint.brush = paint.brush.step(heading);
            paint.cells[place(maze, paint.brush)] = true;
            paint.route.add(paint.brush);
            paint.moves += 1;
            self.sketch.mark(maze, paint.brush, Look::Path(None));
        }
    }

    /// The heading that the compass points at. It turns from the first untried one to the one that
    /// the mouse will take; past the last, the mouse has to back up.
    pub(super) fn trying(&self) -> Option<usize> {
        let chosen = self
            .search()
            .next_heading()
            .map_or(Heading::ALL.len(), |heading| heading as usize);
        let first_try = match self.lesson.deed() {
            Deed::Retreated(heading) => heading.opposite() as usize + 1,
            _ => 0,
        };
        let turns = chosen.saturating_sub(first_try) as u64 + 1;
        let turned = first_try + (self.progress * turns / STEP) as usize;
        let turned = (turned..chosen)
            .find(|&it| self.tries(it))
            .unwrap_or(chosen);
        let sweeps = !self.paused && self.speed < STEP;
        (!self.search().is_finished()).then_some(if sweeps { turned } else { chosen })
    }

    /// Whether the move rule has the heading of this number.
    pub(super) fn tries(&self, number: usize) -> bool {
        self.search().rule() != Moves::Four || !Heading::ALL[number].is_diagonal()
    }

    fn look(&self, maze: &Maze, pos: Pos) -> Look {
        let arrival = || (pos != maze.start()).then(|| self.search().arrival(pos));
        let is_mouse = self.search().algorithm() == Algorithm::Mouse;
        match self.search().mark(pos) {
            _ if self
                .paint
                .as_ref()
                .is_some_and(|paint| paint.cells[place(maze, pos)]) =>
            {
                Look::Path(arrival())
            }
            Mark::Unseen => Look::Floor,
            Mark::Open if is_mouse => Look::Trail(arrival()),
            Mark::Closed if is_mouse => Look::DeadEnd,
            Mark::Open if pos == self.search().position() => Look::Next,
            Mark::Open => Look::Frontier,
            Mark::Closed => Look::Visited,
        }
    }

    fn runner(&self, maze: &Maze) -> Mouse {
        match (self.search().algorithm(), &self.paint) {
            (Algorithm::Mouse, _) => self.mouse,
            // The others have no legs: the mouse waits for their answer, and then runs it.
            (_, Some(paint)) => Mouse::resting(paint.brush),
            (_, None) => Mouse::resting(maze.start()),
        }
    }

    pub(super) fn draw(&self, maze: &Maze, screen: &mut Screen) {
        self.draw_lettered(maze, screen, &[]);
    }

    /// Draws the board, with a letter on each of these cells.
    pub(super) fn draw_lettered(&self, maze: &Maze, screen: &mut Screen, lettered: &[Candidate]) {
        let board = Board {
            maze,
            view: &self.view,
            mouse: Some(self.runner(maze)),
        };
        let label = |pos: Pos| match lettered.iter().position(|it| it.cell == pos) {
            Some(place) => Some(Label::Letter(LETTERS[place])),
            None => self.lesson.distance(pos).map(Label::Distance),
        };
        board.draw_labelled(screen, |pos| self.look(maze, pos), label);
    }

    pub(super) fn draw_whole(&self, maze: &Maze, screen: &mut Screen, room: Area) {
        let route = self.paint.as_ref().map(|paint| &paint.route);
        let look = |pos| self.look(maze, pos);
        Overview::new(maze, room).draw(screen, look, route, self.runner(maze).at);
    }
}

/// The slowest speed at which so many steps for each cell take no longer than so many ticks.
fn speed_for(maze: &Maze, steps_per_cell: u64, ticks: u64) -> u64 {
    let most_steps = steps_per_cell * u64::from(maze.width()) * u64::from(maze.height());
    let speed = (most_steps * STEP).div_ceil(ticks).next_power_of_two();
    speed.max(EASIEST_TO_FOLLOW)
}

fn place(maze: &Maze, pos: Pos) -> usize {
    (pos.row as usize - 1) * maze.width() as usize + pos.column as usize - 1
}
