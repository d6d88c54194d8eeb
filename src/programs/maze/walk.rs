//! Be the mouse: walk the maze yourself, and be scored against the mouse and the shortest path.

use std::collections::HashMap;

use super::board::{Board, Look, Mouse};
use super::compare::Comparison;
use super::minimap::Sketch;
use super::panel::{self, BOARD, Panel, brief, rule_name};
use super::viewport::Viewport;
use crate::input::{Event, Key};
use crate::machine::Context;
use crate::maze::{Algorithm, Heading, Maze, Moves, NO_PATH, Pos};
use crate::screen::{Color, Screen};
use crate::sound::effect;
use crate::ui::{self, Hint, hints, theme};

/// In the order of the headings: the letters around S, and the digits around a keypad's 5.
const LETTERS: &str = "qwedcxza";
const KEYPAD: &str = "78963214";

const WALKING_KEYS: &[Hint] = &[
    Hint::new("←↑↓→", "or"),
    Hint::new("QWEADZXC", "or"),
    Hint::new("1-9", "walk"),
    Hint::new("F", "give up"),
    Hint::new("R", "restart"),
    Hint::new("Esc", "back"),
];
const SCORE_KEYS: &[Hint] = &[Hint::new("R", "try again"), Hint::new("Esc", "back")];

pub(super) struct Walk {
    moves: Moves,
    view: Viewport,
    mouse: Mouse,
    /// How each cell was first entered.
    footprints: HashMap<Pos, Option<Heading>>,
    sketch: Sketch,
    steps: u64,
    bump: Option<&'static str>,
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

    /// Returns false when the player leaves.
    pub(super) fn event(&mut self, event: Event, maze: &Maze, cx: &mut Context) -> bool {
        let keys = if self.rivals.is_some() {
            SCORE_KEYS
        } else {
            WALKING_KEYS
        };
        match hints::translate(event, keys) {
            Event::Key(Key::Escape) => return false,
            Event::Key(Key::Char('r' | 'R')) => *self = Self::new(maze, self.moves),
            _ if self.rivals.is_some() => {}
            Event::Key(Key::Char('f' | 'F')) => self.rivals = Some(Comparison::new(self.moves)),
            event => {
                if let Some(heading) = self.heading_for(event) {
                    self.go(heading, maze, cx);
                }
            }
        }
        true
    }

    fn heading_for(&self, event: Event) -> Option<Heading> {
        let change = match event {
            Event::Key(Key::Char(c)) => {
                let number = LETTERS.find(c.to_ascii_lowercase()).or(KEYPAD.find(c));
                return number
                    .map(|number| Heading::ALL[number])
                    .or(matches!(c, 's' | 'S').then_some(Heading::South));
            }
            Event::Key(key) => key.arrow()?,
            Event::Click(cell) => {
                let (to, at) = (self.view.pos_at(cell)?, self.mouse.at);
                (to.column.cmp(&at.column) as i32, to.row.cmp(&at.row) as i32)
            }
            Event::Disk(_) => return None,
        };
        Heading::ALL
            .into_iter()
            .find(|heading| heading.change() == change)
    }

    fn go(&mut self, heading: Heading, maze: &Maze, cx: &mut Context) {
        let to = self.mouse.at.step(heading);
        if !maze.allows(self.mouse.at, heading, self.moves) {
            self.bump = Some(match self.moves {
                _ if maze.is_wall(to) || !heading.is_diagonal() => "Bump! That is a wall",
                Moves::Four => "This rule has no diagonals",
                _ => "This rule cuts no corners",
            });
            return cx.play(effect::REFUSAL);
        }
        self.mouse = Mouse {
            at: to,
            heading,
            behind: 0,
        };
        self.footprints.entry(to).or_insert(Some(heading));
        self.sketch.mark(maze, to);
        self.view.follow(to);
        self.steps += 1;
        self.bump = None;
        if maze.is_goal(to) {
            self.rivals = Some(Comparison::new(self.moves));
            cx.play(effect::FANFARE);
        }
    }

    pub(super) fn tick(&mut self, maze: &Maze) {
        if let Some(rivals) = &mut self.rivals {
            rivals.tick(maze);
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

        let mut panel = Panel::new(screen, &self.view);
        panel.heading("You are");
        panel.heading("the mouse");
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
        panel.count("Moves", self.steps);
        panel.map(maze, &self.view, &self.sketch, "walk");
        match self.bump {
            Some(why) => panel::status(screen, why, theme::ACCENT),
            None => panel::status(screen, "Find the cheese!", theme::TEXT),
        }
        hints::draw(screen, WALKING_KEYS);
        if let Some(rivals) = &self.rivals {
            self.draw_score(maze, rivals, screen);
        }
    }

    fn draw_score(&self, maze: &Maze, rivals: &Comparison, screen: &mut Screen) {
        let (Some(mouse), Some(bfs)) = (
            rivals.outcome(Algorithm::Mouse),
            rivals.outcome(Algorithm::Bfs),
        ) else {
            ui::old::dialog(screen, "The mouse is having its go…", 0, SCORE_KEYS);
            return;
        };
        let fewest = bfs.path.map(|(moves, _)| moves);
        let verdict = match fewest {
            None => NO_PATH,
            Some(_) if !maze.is_goal(self.mouse.at) => "There was a way!",
            Some(fewest) if self.steps == fewest => "Perfect: the shortest way!",
            Some(_) if self.steps < mouse.steps => "You beat the mouse!",
            Some(_) if self.steps == mouse.steps => "A draw with the mouse.",
            Some(_) => "The mouse was quicker.",
        };
        let table = ui::old::dialog(screen, verdict, 4, SCORE_KEYS);
        let rows = [
            ("Your moves", Some(self.steps)),
            ("The mouse's moves", Some(mouse.steps)),
            ("Shortest path", fewest),
        ];
        for ((name, moves), row) in rows.into_iter().zip(1..) {
            let moves = moves.map_or("-".to_owned(), brief);
            screen.print(
                table.at(0, row),
                &format!("{name:20}{moves:>6}"),
                theme::PANEL,
            );
        }
    }
}
