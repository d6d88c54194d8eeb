//! Be the mouse: walk the maze yourself, and be scored against the mouse and the shortest path.

use std::collections::HashMap;

use super::board::{Board, Look, Mouse};
use super::compare::Comparison;
use super::minimap::Sketch;
use super::panel::{self, ARROWS, BOARD, Panel, brief, rule_name};
use super::playback::steps_per_tick;
use super::viewport::Viewport;
use crate::input::{Event, Key};
use crate::machine::Context;
use crate::maze::{Algorithm, Heading, Maze, Moves, NO_PATH, Pos, Search};
use crate::screen::{Color, Pad, Screen};
use crate::shell::{self, Binding, Flow, Keymap, Phrase, Scroll, Text, theme};
use crate::sound::effect;

/// In the order of the headings: the letters around S, and the digits around a keypad's 5.
const LETTERS: &str = "qwedcxza";
const KEYPAD: &str = "78963214";

#[derive(Clone, Copy)]
enum Action {
    Go(Heading),
    Scroll(Scroll),
    GiveUp,
    Restart,
    NightRun,
    Back,
}

/// The player asks for the game that walking leads to.
#[derive(Clone, Copy)]
pub(super) struct ToNightRun;

/// The walk is scored against the mouse, and against the fewest moves.
const RIVALS: &[Algorithm] = &[Algorithm::Mouse, Algorithm::Bfs];

const AGAIN: Binding<Action> =
    Binding::new(&[Key::Char('r')], Text("maze.restart"), Action::Restart);
const WALKING_KEYS: Keymap<Action> = Keymap(&[
    Binding::about(Text("maze.walk.about"), &[]).needing(Pad::Diagonals),
    Binding::each("←↑↓→", Text("maze.walk.short"), |key| {
        towards(key.arrow()?)
    })
    .help(Text("maze.walk.arrows")),
    Binding::each("QWEADZXC", Text("maze.walk.letters"), |key| {
        among(LETTERS, key)
    })
    .unlisted(),
    Binding::each("1-9", Text("maze.walk.keypad"), |key| among(KEYPAD, key)).unlisted(),
    Binding::new(
        &[Key::Enter, Key::Char('f')],
        Text("maze.give-up"),
        Action::GiveUp,
    ),
    AGAIN,
    Binding::back(Action::Back),
    // For hands that are used to WASD.
    Binding::new(
        &[Key::Char('s')],
        Text("maze.down"),
        Action::Go(Heading::South),
    )
    .unlisted(),
    Binding::scrolling(Action::Scroll),
    Binding::mouse(Text("mouse.click"), Text("maze.walk.click")),
]);
const SCORE_KEYS: Keymap<Action> = Keymap(&[
    Binding::about(Text("maze.score.about"), &[]),
    AGAIN,
    Binding::new(&[Key::Char('t')], Text("night.name"), Action::NightRun).help(Text("night.help")),
    Binding::back(Action::Back),
]);

/// The key for the heading of this number.
fn letter(number: usize) -> char {
    char::from(LETTERS.as_bytes()[number]).to_ascii_uppercase()
}

fn towards(change: (i32, i32)) -> Option<Action> {
    Heading::of(change).map(Action::Go)
}

fn among(keys: &str, key: Key) -> Option<Action> {
    let number = keys.chars().position(|c| Key::Char(c) == key.lowercase());
    Some(Action::Go(Heading::ALL[number?]))
}

pub(super) struct Walk {
    moves: Moves,
    view: Viewport,
    mouse: Mouse,
    /// How each cell was first entered.
    footprints: HashMap<Pos, Option<Heading>>,
    sketch: Sketch,
    steps: u64,
    bump: Option<Phrase>,
    /// Once the walk is over, the rivals that it is scored against.
    rivals: Option<Comparison>,
    /// Whether a diagonal is allowed, but has not been taken. The arrows have none.
    has_kept_straight: bool,
    /// For such a walk, once it is at the cheese: the shortest of its kind.
    straight_rival: Option<Search>,
}

impl Walk {
    pub(super) fn new(maze: &Maze, moves: Moves) -> Self {
        Self {
            moves,
            view: Viewport::new(maze, BOARD),
            mouse: Mouse::resting(maze.start()),
            footprints: HashMap::from([(maze.start(), None)]),
            sketch: Sketch::default(),
            steps: 0,
            bump: None,
            rivals: maze
                .is_goal(maze.start())
                .then(|| Comparison::among(RIVALS, moves)),
            has_kept_straight: moves != Moves::Four,
            straight_rival: None,
        }
    }

    pub(super) fn event(
        &mut self,
        event: Event,
        maze: &Maze,
        cx: &mut Context,
    ) -> Flow<ToNightRun> {
        let action = match self.rivals {
            Some(_) => SCORE_KEYS.action(event, cx),
            None => WALKING_KEYS.action(event, cx).or(self.click(event)),
        };
        match action {
            None => {}
            Some(Action::Go(heading)) => self.go(heading, maze, cx),
            Some(Action::Scroll(by)) => self.view.scroll(self.view.leap(by)),
            Some(Action::GiveUp) => self.rivals = Some(Comparison::among(RIVALS, self.moves)),
            Some(Action::Restart) => *self = Self::new(maze, self.moves),
            Some(Action::NightRun) => return Flow::Done(ToNightRun),
            Some(Action::Back) => return Flow::Back,
        }
        Flow::Stay
    }

    /// A click on the board is a step in its direction.
    fn click(&self, event: Event) -> Option<Action> {
        let Event::Click(cell) = event else {
            return None;
        };
        let (to, at) = (self.view.pos_at(cell)?, self.mouse.at);
        towards((to.column.cmp(&at.column) as i32, to.row.cmp(&at.row) as i32))
    }

    fn go(&mut self, heading: Heading, maze: &Maze, cx: &mut Context) {
        let to = self.mouse.at.step(heading);
        if !maze.allows(self.mouse.at, heading, self.moves) {
            self.bump = Some(match self.moves {
                _ if maze.is_wall(to) || !heading.is_diagonal() => self.bump_on_wall(maze),
                Moves::Four => Text("maze.no-diagonals").into(),
                _ => Text("maze.no-corners").into(),
            });
            return cx.play(effect::REFUSAL);
        }
        self.mouse = Mouse {
            at: to,
            heading,
            behind: 0,
        };
        self.footprints.entry(to).or_insert(Some(heading));
        self.sketch.mark(maze, to, Look::Visited);
        self.view.follow(to);
        self.steps += 1;
        self.bump = None;
        self.has_kept_straight &= !heading.is_diagonal();
        if maze.is_goal(to) {
            if self.has_kept_straight {
                self.straight_rival = Search::try_new(maze, Algorithm::Bfs, Moves::Four).ok();
            }
            self.rivals = Some(Comparison::among(RIVALS, self.moves));
            cx.play(effect::FANFARE);
        }
    }

    /// A walker on the arrows is shown a diagonal where nothing else leads on, as in the article's
    /// own maze.
    fn bump_on_wall(&self, maze: &Maze) -> Phrase {
        let at = self.mouse.at;
        let leads_on = |&heading: &Heading| {
            maze.allows(at, heading, self.moves) && !self.footprints.contains_key(&at.step(heading))
        };
        let ways = Heading::ALL.into_iter().filter(leads_on);
        match ways.min_by_key(|way| way.is_diagonal()) {
            Some(way) if way.is_diagonal() && self.has_kept_straight => Text("maze.bump.diagonal")
                .with(letter(way as usize))
                .with(ARROWS[way as usize]),
            _ => Text("maze.bump").into(),
        }
    }

    pub(super) fn tick(&mut self, maze: &Maze, cx: &Context) {
        let steps = steps_per_tick(Algorithm::Bfs);
        self.straight_rival
            .take_if(|it| it.try_step(steps).is_err());
        match &mut self.rivals {
            Some(rivals) => rivals.tick(maze),
            None => Scroll::of_wheel(cx)
                .into_iter()
                .for_each(|by| self.view.scroll(self.view.leap(by))),
        }
    }

    pub(super) fn is_busy(&self) -> bool {
        self.rivals.as_ref().is_some_and(Comparison::is_busy) || self.awaits_straight_rival()
    }

    fn awaits_straight_rival(&self) -> bool {
        self.straight_rival
            .as_ref()
            .is_some_and(|it| !it.is_finished())
    }

    pub(super) fn draw(&self, maze: &Maze, screen: &mut Screen) {
        let board = Board {
            maze,
            view: &self.view,
            mouse: Some(self.mouse),
        };
        board.draw(screen, |pos| {
            self.footprints
                .get(&pos)
                .map_or(Look::Floor, |&entered| Look::Trail(entered))
        });

        let mut panel = Panel::new(screen);
        panel.heading(Text("maze.you"));
        panel.gap();
        panel.compass(|number| {
            let is_open = maze.allows(self.mouse.at, Heading::ALL[number], self.moves);
            (
                letter(number),
                if is_open {
                    theme::ACCENT
                } else {
                    theme::TEXT.with_ink(Color::Magenta)
                },
            )
        });
        panel.gap();
        panel.line(rule_name(self.moves), theme::TEXT);
        panel.count(Text("maze.moves"), self.steps);
        panel.map(maze, &self.view, &self.sketch, Text("maze.walk.short"));
        match &self.bump {
            Some(why) => panel::status(screen, why, theme::ACCENT),
            None => panel::status(screen, Text("maze.find"), theme::TEXT),
        }
        WALKING_KEYS.draw(screen);
        if let Some(rivals) = &self.rivals {
            self.draw_score(maze, rivals, screen);
        }
    }

    fn draw_score(&self, maze: &Maze, rivals: &Comparison, screen: &mut Screen) {
        let (Some(mouse), Some(bfs), false) = (
            rivals.outcome(Algorithm::Mouse),
            rivals.outcome(Algorithm::Bfs),
            self.awaits_straight_rival(),
        ) else {
            shell::dialog(screen, Text("maze.rival"), 0, &SCORE_KEYS);
            return;
        };
        let fewest = bfs.path.map(|(moves, _)| moves);
        let straight = self.straight_rival.as_ref().and_then(Search::path);
        let straight = straight
            .map(|path| path.moves() as u64)
            .filter(|&moves| Some(moves) != fewest);
        let verdict: Phrase = match fewest {
            None => NO_PATH.into(),
            Some(_) if !maze.is_goal(self.mouse.at) => Text("maze.a-way").into(),
            Some(fewest) if self.steps == fewest => Text("maze.perfect").into(),
            Some(_) if straight == Some(self.steps) => Text("maze.perfect.straight").into(),
            Some(_) if self.steps < mouse.steps => Text("maze.beat").into(),
            Some(_) if self.steps == mouse.steps => Text("maze.draw").into(),
            Some(_) => Text("maze.quicker").into(),
        };
        let table = shell::dialog(
            screen,
            verdict,
            4 + i32::from(straight.is_some()),
            &SCORE_KEYS,
        );
        let rows = [
            (Text("maze.yours"), Some(self.steps)),
            (Text("maze.mouses"), Some(mouse.steps)),
            (Text("maze.shortest"), fewest),
        ];
        let straight = straight.map(|moves| (Text("maze.straight"), Some(moves)));
        for ((name, moves), row) in rows.into_iter().chain(straight).zip(1..) {
            let (name, moves) = (
                shell::say(screen, name),
                moves.map_or("-".to_owned(), brief),
            );
            screen.print(
                table.at(0, row),
                &format!("{name:20}{moves:>6}"),
                theme::PANEL,
            );
        }
    }
}
