//! Two solvers side by side on one maze, step for step.

use super::board::{BRICKS, RING};
use super::controls::{Control, Stage, controls};
use super::panel::{self, NO_MEMORY, Panel, brief, rule_name, solver_name};
use super::playback::{Pace, Playback};
use super::viewport::Viewport;
use crate::input::{Event, Key};
use crate::machine::Context;
use crate::maze::{Algorithm, Maze, Moves, NO_PATH, Search};
use crate::screen::{Area, Attr, Color, Point, Screen};
use crate::shell::{self, Binding, Flow, Keymap, Phrase, Text, following, theme};

const NAMES: [Area; 2] = [Area::new(0, 1, 16, 1), Area::new(16, 1, 16, 1)];
const TRACKS: [Area; 2] = [Area::new(0, 2, 16, 16), Area::new(16, 2, 16, 16)];
const FIGURES: [Area; 2] = [Area::new(2, 19, 12, 2), Area::new(18, 19, 12, 2)];
const WALLS: [Attr; 2] = [BRICKS, RING];
const NAME: Attr = Attr::new(Color::White, Color::Blue).bright();
const WINNER: Attr = Attr::new(Color::Black, Color::Green).bright();

#[derive(Clone, Copy)]
enum Action {
    Control(Control),
    /// In the left lane or the right.
    NextSolver(usize),
    NextRule,
    Back,
}

const fn keys(stage: Stage) -> [Binding<Action>; 13] {
    let [pause, restart, step, undo, rewind, faster, slower, finish] =
        controls!(stage, Action::Control);
    [
        Binding::about(Text("race.about"), &[]),
        pause,
        restart,
        step,
        undo,
        Binding::new(
            &[Key::Escape, Key::Char('v')],
            Text("keys.back"),
            Action::Back,
        ),
        Binding::menu(&[Key::Char('1')], Text("race.left"), Action::NextSolver(0)),
        Binding::menu(&[Key::Char('2')], Text("race.right"), Action::NextSolver(1)),
        faster,
        slower,
        finish,
        rewind,
        Binding::menu(&[Key::Char('m')], Text("maze.rule"), Action::NextRule),
    ]
}

pub(super) struct Race {
    solvers: [Algorithm; 2],
    moves: Moves,
    /// One for each solver, or none if there is not enough memory.
    lanes: Vec<Playback>,
}

impl Race {
    /// Sets a solver against the one that it is best compared with.
    pub(super) fn against(maze: &Maze, solver: Algorithm, pace: Pace) -> Self {
        let rival = match solver {
            Algorithm::Mouse => Algorithm::Bfs,
            Algorithm::AStar => Algorithm::Dijkstra,
            _ => Algorithm::AStar,
        };
        let mut race = Self {
            solvers: [solver, rival],
            moves: maze.rule(),
            lanes: Vec::new(),
        };
        race.restart(maze, pace);
        race
    }

    /// The lane that is still searching, if one is.
    fn slowest(&self) -> Option<&Playback> {
        self.lanes
            .iter()
            .min_by_key(|lane| lane.search().is_finished())
    }

    pub(super) fn pace(&self) -> Pace {
        self.slowest().map(Playback::pace).unwrap_or_default()
    }

    fn keys(&self) -> Keymap<Action> {
        Keymap(match self.slowest().map_or(Stage::Over, Playback::stage) {
            Stage::Running => &const { keys(Stage::Running) },
            Stage::Paused => &const { keys(Stage::Paused) },
            Stage::Over => &const { keys(Stage::Over) },
        })
    }

    fn restart(&mut self, maze: &Maze, pace: Pace) {
        // The old searches make room for the new.
        self.lanes.clear();
        self.moves = maze.rule_for(self.moves);
        let lane = |(solver, track)| {
            let search = Search::try_new(maze, solver, self.moves).ok()?;
            let view = Viewport::tight(maze, track);
            Some(
                Playback::new(maze, search, track)
                    .racing(maze, view, self.solvers)
                    .at(pace),
            )
        };
        let lanes: Option<_> = self.solvers.into_iter().zip(TRACKS).map(lane).collect();
        self.lanes = lanes.unwrap_or_default();
    }

    pub(super) fn event(&mut self, event: Event, maze: &Maze, cx: &mut Context) -> Flow {
        let is_clicked = |name: &Area| matches!(event, Event::Click(cell) if name.contains(cell));
        let clicked = NAMES.iter().position(is_clicked).map(Action::NextSolver);
        match self.keys().action(event, cx).or(clicked) {
            None => {}
            Some(Action::Control(Control::Undo)) => {
                // One that has finished waits until the other is back beside it.
                let step = self.steps().saturating_sub(1);
                for lane in &mut self.lanes {
                    lane.go_back_to(step, maze);
                }
            }
            Some(Action::Control(Control::Restart)) => self.restart(maze, self.pace()),
            Some(Action::Control(control)) => {
                for lane in &mut self.lanes {
                    lane.control(control, maze);
                }
            }
            Some(Action::NextSolver(lane)) => {
                self.solvers[lane] = following(Algorithm::ALL, self.solvers[lane]);
                self.restart(maze, self.pace());
            }
            Some(Action::NextRule) => {
                self.moves = following(Moves::ALL, self.moves);
                self.restart(maze, self.pace());
            }
            Some(Action::Back) => return Flow::Back,
        }
        Flow::Stay
    }

    fn steps(&self) -> u64 {
        let steps = self.lanes.iter().map(|lane| lane.lesson.steps());
        steps.max().unwrap_or(0)
    }

    pub(super) fn tick(&mut self, maze: &Maze, cx: &mut Context) {
        // Neither runs on while the other is still going back.
        let is_replaying = self.lanes.iter().any(|lane| lane.lesson.is_replaying());
        for lane in &mut self.lanes {
            if lane.lesson.is_replaying() == is_replaying {
                lane.tick(maze, cx);
            }
        }
        if self.lanes.iter().any(|lane| lane.starved) {
            self.lanes.clear();
        }
    }

    pub(super) fn is_busy(&self) -> bool {
        self.lanes.iter().any(Playback::is_busy)
    }

    /// The lane that has reached the cheese in fewer steps than the other has or can.
    fn winner(&self) -> Option<usize> {
        (0..self.lanes.len()).find(|&lane| {
            let (it, other) = (&self.lanes[lane].lesson, &self.lanes[1 - lane].lesson);
            let others_least = other.steps() + u64::from(!other.search().is_finished());
            it.search().path().is_some() && it.steps() < others_least
        })
    }

    pub(super) fn draw(&self, maze: &Maze, screen: &mut Screen) {
        for (at, lane) in self.lanes.iter().enumerate() {
            if lane.view.scrolls() {
                lane.draw_whole(maze, screen, TRACKS[at]);
            } else {
                lane.draw(maze, screen);
                // Two boards that touch are told apart by their walls.
                for cell in TRACKS[at].cells() {
                    if screen.attr(cell) == BRICKS {
                        screen.set_attr(cell, WALLS[at]);
                    }
                }
            }
            let mut figures = Panel::within(screen, FIGURES[at]);
            figures.figure(
                Text("race.steps"),
                &brief(lane.lesson.steps()),
                theme::ACCENT,
            );
            if let Some(path) = lane.search().path() {
                let length = panel::measure(path.cost(), 5);
                figures.figure(Text("race.path"), &length, theme::GOOD);
            }
        }
        for (at, key) in ['1', '2'].into_iter().enumerate() {
            let has_won = self.winner() == Some(at);
            let attr = if has_won { WINNER } else { NAME };
            screen.fill(NAMES[at], attr);
            if screen.names_keys() {
                screen.put(NAMES[at].at(2, 0), key, theme::HINT_KEY);
            }
            let name = solver_name(self.solvers[at]);
            shell::print(screen, NAMES[at].at(4, 0), name, attr);
        }
        part_lanes(screen);
        let (news, attr) = self.news(screen);
        panel::status(screen, news, attr);
        self.keys().draw(screen);
    }

    fn news(&self, screen: &Screen) -> (Phrase, Attr) {
        let [left, right] = &self.lanes[..] else {
            return (NO_MEMORY.into(), theme::ALARM);
        };
        let is_over = left.search().is_finished() && right.search().is_finished();
        let name = |lane: usize| solver_name(self.solvers[lane]);
        let cost = |lane: usize| self.lanes[lane].search().path().map(|path| path.cost());
        match self.winner() {
            Some(lane) if is_over && cost(lane) > cost(1 - lane) => {
                (Text("race.wins.longer").with(name(lane)), theme::GOOD)
            }
            Some(lane) => (Text("race.wins").with(name(lane)), theme::GOOD),
            None if is_over && cost(0).is_some() => (Text("race.tie").into(), theme::GOOD),
            None if is_over => (NO_PATH.into(), theme::ALARM),
            None if left.paused => (Text("maze.paused").into(), theme::ACCENT),
            None => {
                let rule = shell::say(screen, rule_name(self.moves)).to_lowercase();
                (Text("race.on").with(rule), theme::TEXT)
            }
        }
    }
}

/// Rules a line where the lanes meet, in the darker of the two colours that each cell has.
fn part_lanes(screen: &mut Screen) {
    let (top, bottom) = (NAMES[1].at(0, 0), TRACKS[1].at(0, TRACKS[1].height));
    let middle = top.corner().x;
    for y in top.corner().y..bottom.corner().y {
        for point in [middle - 1, middle].map(|x| Point::new(x, y)) {
            let attr = screen.attr(point.cell());
            if (attr.ink() as u8) < attr.paper() as u8 {
                screen.plot(point)
            } else {
                screen.unplot(point)
            }
        }
    }
}
