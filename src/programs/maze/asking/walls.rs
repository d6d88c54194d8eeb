//! The player's own text or picture, and a thumbnail of each reading of its walls.

use super::super::{panel, thumbnail};
use super::plate::Plate;
use crate::input::{Event, Key};
use crate::machine::Context;
use crate::maze::Board;
use crate::screen::{Area, Screen};
use crate::shell::{self, Binding, Flow, Keymap, Phrase, Scroll, Scroller, Text, theme};
use crate::text;

const TEXT: Area = Area::new(0, 1, 32, 9);
const TO_A_ROW: usize = 4;

#[derive(Clone, Copy)]
enum Action {
    Move(isize),
    Scroll(Scroll),
    Choose,
    Back,
}

const KEYS: Keymap<Action> = Keymap(&[
    Binding::about(Text("ask.walls.about"), &[]),
    Binding::horizontal(Text("ask.pick"), Action::Move),
    Binding::new(
        &[Key::Enter, Key::Char(' ')],
        Text("ask.this"),
        Action::Choose,
    ),
    Binding::back(Action::Back),
    Binding::scrolling(Action::Scroll),
]);

pub(super) struct Walls {
    pub(super) selected: usize,
    /// As much of each line as the screen has room for.
    lines: Vec<String>,
    /// The line that raised the doubt, from 1.
    doubtful: Option<usize>,
    scroller: Scroller,
}

impl Walls {
    pub(super) fn new(file: &[u8], doubtful: Option<usize>) -> Self {
        let whole = text::read_text(file, 64).unwrap_or_default();
        let shown = |line: &str| text::printable(&String::from_iter(line.chars().take(32)));
        let lines: Vec<String> = whole.lines().map(shown).collect();
        let mut scroller = Scroller::new(TEXT, lines.len());
        // The lines below the doubtful one are brought into view too.
        scroller.select(doubtful.map_or(0, |line| line + 3));
        Self {
            selected: 0,
            lines,
            doubtful,
            scroller,
        }
    }

    /// The readings that are on the screen, each with its frame.
    fn frames(&self, count: usize) -> impl Iterator<Item = (usize, Area)> + use<> {
        let first = self.selected / TO_A_ROW * TO_A_ROW;
        let shown = (count - first).min(TO_A_ROW) as i32;
        let (side, top) = if self.lines.is_empty() {
            (16, 2)
        } else {
            (8, 11)
        };
        let frame = move |at: i32| Area::new(16 - shown * side / 2 + at * side, top, side, side);
        (first..).zip((0..shown).map(frame))
    }

    pub(super) fn event(&mut self, event: Event, count: usize, cx: &mut Context) -> Flow {
        match (KEYS.action(event, cx), event) {
            (Some(Action::Move(by)), _) => {
                self.selected = (self.selected + count).saturating_add_signed(by) % count;
            }
            (Some(Action::Scroll(by)), _) => _ = self.scroller.scroll(by),
            (Some(Action::Choose), _) => return Flow::Done(()),
            (Some(Action::Back), _) => return Flow::Back,
            (None, Event::Click(cell)) => {
                if let Some((at, _)) = self.frames(count).find(|it| it.1.contains(cell)) {
                    self.selected = at;
                    return Flow::Done(());
                }
            }
            (None, _) => {}
        }
        Flow::Stay
    }

    pub(super) fn tick(&mut self, cx: &Context) {
        self.scroller.follow_wheel(cx);
    }

    pub(super) fn draw(&self, screen: &mut Screen, boards: &[Board], plate: Option<&Plate>) {
        for (at, area) in self.scroller.lines() {
            let is_doubtful = self.doubtful == Some(at + 1);
            let attr = if is_doubtful {
                theme::ACCENT
            } else {
                theme::TEXT
            };
            screen.print(area.at(0, 0), &self.lines[at], attr);
        }
        self.scroller.draw_bar(screen, theme::TEXT);
        for (at, frame) in self.frames(boards.len()) {
            let Board { options, maze, .. } = &boards[at];
            let attr = if at == self.selected {
                theme::ACCENT
            } else {
                theme::TEXT
            };
            let inside = Area::new(
                frame.column + 1,
                frame.row + 1,
                frame.width - 2,
                frame.height - 2,
            );
            if at == self.selected {
                shell::boxed(screen, frame, attr);
            }
            let label: Phrase = match (maze, plate) {
                (_, Some(plate)) => {
                    plate.draw_walls(screen, inside, options.invert);
                    if options.invert {
                        Text("ask.light")
                    } else {
                        Text("ask.dark")
                    }
                    .into()
                }
                (maze, None) => {
                    maze.iter()
                        .for_each(|maze| thumbnail::draw(maze, screen, inside));
                    match options.named_walls().as_str() {
                        " " => Text("ask.blanks").into(),
                        "none" => Text("ask.none").into(),
                        walls => shell::fitted(walls, frame.width).into(),
                    }
                }
            };
            let line = |down: i32| {
                Area::new(
                    frame.column,
                    frame.row + frame.height + down,
                    frame.width,
                    1,
                )
            };
            shell::centered(screen, line(0), label, attr);
            if let Some((first, last)) = options.lines {
                shell::centered(screen, line(1), format!("{first}-{last}"), attr);
            }
        }
        let question = Text("ask.walls").with(self.selected + 1).with(boards.len());
        panel::status(screen, question, theme::ACCENT);
        KEYS.draw(screen);
    }
}
