//! Be the mouse: walk the maze yourself, and be scored against the mouse and the shortest path.

use std::collections::HashMap;

use super::board::{Board, Look, Mouse};
use super::compare::Comparison;
use super::minimap::Sketch;
use super::panel::{self, BOARD, Panel, brief, rule_name};
use super::viewport::{self, Viewport};
use crate::input::{Event, Key};
use crate::machine::Context;
use crate::maze::{Algorithm, Heading, Maze, Moves, NO_PATH, Pos};
use crate::screen::{Color, Screen};
use crate::sound::effect;
use crate::ui::{self, Binding, Flow, Keymap, Phrase, Text, theme};

/// In the order of the headings: the letters around S, and the digits around a keypad's 5.
const LETTERS: &str = "qwedcxza";
const KEYPAD: &str = "78963214";

#[derive(Clone, Copy)]
enum Action {
    Go(Heading),
    Leap,
    GiveUp,
    Restart,
    Back,
}

const BACK: Binding<Action> = Binding::new(&[Key::Escape], Text("keys.back"), Action::Back);
const WALKING_KEYS: Keymap<Action> = Keymap(&[
    Binding::about(Text("maze.walk.about"), &[]),
    Binding::each("←↑↓→", Text("maze.or"), |key| towards(key.arrow()?))
        .help(Text("maze.walk.arrows")),
    Binding::each("QWEADZXC", Text("maze.or"), |key| among(LETTERS, key))
        .help(Text("maze.walk.letters")),
    Binding::each("1-9", Text("maze.walk.short"), |key| among(KEYPAD, key))
        .help(Text("maze.walk.keypad")),
    Binding::new(&[Key::Char('f')], Text("maze.give-up"), Action::GiveUp),
    Binding::new(&[Key::Char('r')], Text("maze.restart"), Action::Restart),
    BACK,
    // For hands that are used to WASD.
    Binding::new(
        &[Key::Char('s')],
        Text("maze.down"),
        Action::Go(Heading::South),
    )
    .unlisted(),
    viewport::leaping(Action::Leap),
    Binding::mouse(Text("mouse.wheel"), Text("keys.scroll")),
    Binding::mouse(Text("mouse.click"), Text("maze.walk.click")),
]);
const SCORE_KEYS: Keymap<Action> = Keymap(&[
    Binding::about(Text("maze.score.about"), &[]),
    Binding::new(&[Key::Char('r')], Text("maze.again"), Action::Restart),
    BACK,
]);

fn towards(change: (i32, i32)) -> Option<Action> {
    let mut headings = Heading::ALL.into_iter();
    headings.find(|it| it.change() == change).map(Action::Go)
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
    bump: Option<Text>,
    /// Once the walk is over, the rivals that it is scored against.
    rivals: Option<Comparison>,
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
            rivals: maze.is_goal(maze.start()).then(|| Comparison::new(moves)),
        }
    }

    pub(super) fn event(&mut self, event: Event, maze: &Maze, cx: &mut Context) -> Flow {
        let action = match self.rivals {
            Some(_) => SCORE_KEYS.action(event, cx),
            None => WALKING_KEYS.action(event, cx).or(self.click(event)),
        };
        match action {
            None => {}
            Some(Action::Go(heading)) => self.go(heading, maze, cx),
            Some(Action::Leap) => self.view.scroll(self.view.leap(event)),
            Some(Action::GiveUp) => self.rivals = Some(Comparison::new(self.moves)),
            Some(Action::Restart) => *self = Self::new(maze, self.moves),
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
                _ if maze.is_wall(to) || !heading.is_diagonal() => Text("maze.bump"),
                Moves::Four => Text("maze.no-diagonals"),
                _ => Text("maze.no-corners"),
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
        if maze.is_goal(to) {
            self.rivals = Some(Comparison::new(self.moves));
            cx.play(effect::FANFARE);
        }
    }

    pub(super) fn tick(&mut self, maze: &Maze, cx: &Context) {
        match &mut self.rivals {
            Some(rivals) => rivals.tick(maze),
            None => self.view.scroll(viewport::wheel(cx).unwrap_or_default()),
        }
    }

    pub(super) fn is_busy(&self) -> bool {
        self.rivals.as_ref().is_some_and(Comparison::is_busy)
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
            let letter = char::from(LETTERS.as_bytes()[number]).to_ascii_uppercase();
            (
                letter,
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
        match self.bump {
            Some(why) => panel::status(screen, why, theme::ACCENT),
            None => panel::status(screen, Text("maze.find"), theme::TEXT),
        }
        WALKING_KEYS.draw(screen);
        if let Some(rivals) = &self.rivals {
            self.draw_score(maze, rivals, screen);
        }
    }

    fn draw_score(&self, maze: &Maze, rivals: &Comparison, screen: &mut Screen) {
        let (Some(mouse), Some(bfs)) = (
            rivals.outcome(Algorithm::Mouse),
            rivals.outcome(Algorithm::Bfs),
        ) else {
            ui::dialog(screen, Text("maze.rival"), 0, &SCORE_KEYS);
            return;
        };
        let fewest = bfs.path.map(|(moves, _)| moves);
        let verdict: Phrase = match fewest {
            None => NO_PATH.into(),
            Some(_) if !maze.is_goal(self.mouse.at) => Text("maze.a-way").into(),
            Some(fewest) if self.steps == fewest => Text("maze.perfect").into(),
            Some(_) if self.steps < mouse.steps => Text("maze.beat").into(),
            Some(_) if self.steps == mouse.steps => Text("maze.draw").into(),
            Some(_) => Text("maze.quicker").into(),
        };
        let table = ui::dialog(screen, verdict, 4, &SCORE_KEYS);
        let rows = [
            (Text("maze.yours"), Some(self.steps)),
            (Text("maze.mouses"), Some(mouse.steps)),
            (Text("maze.shortest"), fewest),
        ];
        for ((name, moves), row) in rows.into_iter().zip(1..) {
            let (name, moves) = (ui::say(screen, name), moves.map_or("-".to_owned(), brief));
            screen.print(
                table.at(0, row),
                &format!("{name:20}{moves:>6}"),
                theme::PANEL,
            );
        }
    }
}
