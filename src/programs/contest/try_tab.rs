//! The Try tab: an input above, and below it the answer or the error, which follows every key.
//!
//! The inputs on offer are the problem's own cases, and then whatever the student has added.

use std::mem;

use super::editor::Editor;
use super::text_view::{self, TextView};
use crate::contest::Problem;
use crate::ui::{self, Hint, theme};
use crate::{Area, Event, Key, Screen};

const INPUT_HEADING: Area = Area::new(0, 2, Screen::COLUMNS, 1);
const INPUT: Area = Area::new(0, 3, Screen::COLUMNS, 11);
const OUTPUT_HEADING: Area = Area::new(0, 14, Screen::COLUMNS, 1);
const OUTPUT: Area = Area::new(0, 15, Screen::COLUMNS, 7);
const BROWSING_KEYS: &[Hint] = &[
    Hint::new("Enter", "edit"),
    Hint::new("N", "new"),
    Hint::new("←→", "case"),
    Hint::new("↑↓", "scroll"),
    Hint::new("Tab", "next"),
    Hint::new("Esc", "list"),
];
const EDITING_KEYS: &[Hint] = &[
    Hint::new("←↑↓→", "move"),
    Hint::new("Enter", "new line"),
    Hint::new("Del", "erase"),
    Hint::new("Tab", "next"),
    Hint::new("Esc", "done"),
];

pub(super) struct TryTab {
    problem: &'static Problem,
    inputs: Vec<Input>,
    chosen: usize,
    editing: bool,
    output: TextView,
    /// The line at which the input goes wrong.
    fault: Option<usize>,
}

struct Input {
    name: &'static str,
    editor: Editor,
}

impl TryTab {
    const OWN: &str = "your input";

    pub(super) fn new(problem: &'static Problem) -> Self {
        let inputs = problem.stored_cases().map(|case| Input {
            name: case.name(),
            editor: Editor::new(INPUT, case.input()),
        });
        let mut try_tab = Self {
            problem,
            inputs: inputs.collect(),
            chosen: 0,
            editing: false,
            output: TextView::new(OUTPUT),
            fault: None,
        };
        try_tab.solve();
        try_tab
    }

    pub(super) fn input(&self) -> String {
        self.inputs[self.chosen].editor.text()
    }

    pub(super) fn input_name(&self) -> &'static str {
        self.inputs[self.chosen].name
    }

    pub(super) fn is_editing(&self) -> bool {
        self.editing
    }

    pub(super) fn stop_editing(&mut self) {
        self.editing = false;
    }

    pub(super) fn next_input(&mut self) {
        self.choose(self.chosen + 1);
    }

    pub(super) fn keys(&self) -> &'static [Hint] {
        if self.editing {
            EDITING_KEYS
        } else {
            BROWSING_KEYS
        }
    }

    pub(super) fn event(&mut self, event: Event) {
        match event {
            Event::Click(cell) if INPUT.contains(cell) => self.edit(event),
            Event::Click(cell) if INPUT_HEADING.contains(cell) => self.next_input(),
            Event::Key(_) if self.editing => self.edit(event),
            Event::Key(Key::Enter | Key::Char('e' | 'E')) => self.editing = true,
            Event::Key(Key::Char('n' | 'N')) => self.add_input(Editor::new(INPUT, "")),
            // Nearly every input starts with a number, so a digit can only mean a new one.
            Event::Key(Key::Char('0'..='9')) => {
                self.add_input(Editor::new(INPUT, ""));
                self.edit(event);
            }
            Event::Key(Key::Left) => self.choose(self.chosen + self.inputs.len() - 1),
            Event::Key(Key::Right) => self.next_input(),
            _ => self.output.event(event),
        }
    }

    fn choose(&mut self, input: usize) {
        self.chosen = input % self.inputs.len();
        self.solve();
    }

    fn add_input(&mut self, editor: Editor) {
        self.inputs
            .retain(|input| !input.editor.text().trim().is_empty());
        self.inputs.push(Input {
            name: Self::OWN,
            editor,
        });
        self.choose(self.inputs.len() - 1);
        self.editing = true;
    }

    fn edit(&mut self, event: Event) {
        self.editing = true;
        let before = self.input();
        self.inputs[self.chosen].editor.event(event);
        if self.input() == before {
            return;
        }
        if self.input_name() != Self::OWN {
            // The edit becomes an input of its own, and the case is put back as it was.
            let original = Editor::new(INPUT, &before);
            let editor = mem::replace(&mut self.inputs[self.chosen].editor, original);
            return self.add_input(editor);
        }
        self.solve();
    }

    fn solve(&mut self) {
        let input = self.input();
        let (mut answers, mut error) = (String::new(), None);
        for answer in self.problem.answers(input.as_bytes()) {
            match answer {
                Ok(answer) => answers += &answer,
                Err(fault) => error = Some(fault),
            }
        }
        // The error goes first, so that no number of answers can push it out of sight.
        self.output = TextView::new(OUTPUT);
        if let Some(error) = &error {
            self.output.add_prose(&error.to_string(), theme::ACCENT);
            self.output.add_blank();
        }
        self.output.add_verbatim(&answers, theme::GOOD);
        self.fault = error.and_then(|error| error.line());
    }

    pub(super) fn draw(&self, screen: &mut Screen) {
        let input = &self.inputs[self.chosen];
        text_view::heading(screen, INPUT_HEADING, input.name, theme::HEADING);
        let place = format!(" {}/{}", self.chosen + 1, self.inputs.len());
        let corner = INPUT_HEADING.at(INPUT_HEADING.width - ui::width(&place), 0);
        screen.print(corner, &place, theme::HEADING);
        input.editor.draw(screen, self.editing, self.fault);
        match self.fault {
            None => text_view::heading(screen, OUTPUT_HEADING, "Output", theme::HEADING),
            Some(_) => text_view::heading(screen, OUTPUT_HEADING, "Bad input", theme::BAD),
        }
        self.output.draw(screen);
    }
}
