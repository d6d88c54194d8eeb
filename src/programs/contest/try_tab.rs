//! The Try tab: an input above, and below it the answer or the error, which follows every key.
//!
//! The inputs on offer are the problem's own cases, and then whatever the student has added.

use std::mem;

use super::complaint::complaint;
use super::editor::{Edit, Editor};
use super::navigation::{Action, Turn, either};
use super::pictures;
use super::text_view::{self, Scroll, Style, TextView};
use crate::contest::Problem;
use crate::ui::{self, Binding, Flow, Keymap, Phrase, Text, theme};
use crate::{Area, Cell, Context, Event, Key, Screen};

const INPUT_HEADING: Area = Area::new(0, 2, Screen::COLUMNS, 1);
const INPUT: Area = Area::new(0, 3, Screen::COLUMNS, 11);
const OUTPUT_HEADING: Area = Area::new(0, 14, Screen::COLUMNS, 1);
const OUTPUT: Area = Area::new(0, 15, Screen::COLUMNS, 7);

#[derive(Clone, Copy)]
enum Trying {
    PreviousInput,
    NextInput,
    /// Begins a new input, perhaps with a digit.
    NewInput(Option<char>),
    StartEditing,
    StopEditing,
    Edit(Edit),
    Scroll(Scroll),
}

/// The last is only for a problem with a picture.
const BROWSING_KEYS: &[Binding<Action<Trying>>] = &[
    Binding::about(Text("contest.try.about"), &[]),
    Action::own(
        &[Key::Enter, Key::Char('e')],
        Text("contest.keys.edit"),
        Trying::StartEditing,
    )
    .help(Text("contest.help.edit")),
    Action::own(
        &[Key::Char('n')],
        Text("contest.keys.new"),
        Trying::NewInput(None),
    )
    .help(Text("contest.keys.begin")),
    Binding::each("←→", Text("contest.keys.case"), |key| {
        either(
            key,
            [
                (Key::Left, Trying::PreviousInput),
                (Key::Right, Trying::NextInput),
            ],
        )
    })
    .help(Text("contest.help.case")),
    Binding::each("↑↓", Text("contest.keys.scroll"), |key| {
        let [up, down] = [-1, 1].map(Scroll::Lines).map(Trying::Scroll);
        either(key, [(Key::Up, up), (Key::Down, down)])
    })
    .help(Text("contest.help.scroll")),
    Action::next_tab(Text("contest.keys.next")),
    Action::LIST,
    // Nearly every input starts with a number, so a digit can only mean a new one.
    Binding::each("0-9", Text("contest.keys.begin"), |key| match key {
        Key::Char(digit @ '0'..='9') => Some(Action::Own(Trying::NewInput(Some(digit)))),
        _ => None,
    })
    .unlisted(),
    Action::spare(
        &[Key::PageUp],
        Text("keys.page-up"),
        Trying::Scroll(Scroll::Pages(-1)),
    ),
    Action::spare(
        &[Key::PageDown, Key::Char(' ')],
        Text("keys.page-down"),
        Trying::Scroll(Scroll::Pages(1)),
    ),
    Action::spare(
        &[Key::Home],
        Text("keys.home"),
        Trying::Scroll(Scroll::TO_TOP),
    ),
    Action::spare(
        &[Key::End],
        Text("keys.end"),
        Trying::Scroll(Scroll::TO_BOTTOM),
    ),
    Binding::mouse(Text("mouse.click"), Text("contest.help.click-input")),
    Binding::mouse(Text("mouse.wheel"), Text("keys.scroll")),
    Action::READ.unlisted(),
    Action::HINT,
    Action::WATCH.unlisted(),
];

const EDITING_KEYS: &[Binding<Action<Trying>>] = &[
    Binding::about(Text("contest.edit.about"), &[]),
    Binding::each("←↑↓→", Text("contest.keys.move"), |key| {
        Some(Action::Own(Trying::Edit(Edit::Move(key.arrow()?))))
    }),
    Action::own(
        &[Key::Enter],
        Text("contest.keys.new-line"),
        Trying::Edit(Edit::Insert('\n')),
    ),
    Action::own(
        &[Key::Backspace],
        Text("contest.keys.erase"),
        Trying::Edit(Edit::Erase),
    ),
    Action::next_tab(Text("contest.keys.next")),
    Action::own(
        &[Key::Escape],
        Text("contest.keys.done"),
        Trying::StopEditing,
    )
    .help(Text("contest.help.done")),
    Binding::each("A-Z 0-9", Text("contest.keys.write"), |key| match key {
        Key::Char(c) => Some(Action::Own(Trying::Edit(Edit::Insert(c)))),
        _ => None,
    })
    .unlisted(),
    Action::spare(
        &[Key::PageUp],
        Text("keys.page-up"),
        Trying::Edit(Edit::Leap(Scroll::Pages(-1))),
    ),
    Action::spare(
        &[Key::PageDown],
        Text("keys.page-down"),
        Trying::Edit(Edit::Leap(Scroll::Pages(1))),
    ),
    Action::spare(
        &[Key::Home],
        Text("contest.help.line-start"),
        Trying::Edit(Edit::ToLineStart),
    ),
    Action::spare(
        &[Key::End],
        Text("contest.help.line-end"),
        Trying::Edit(Edit::ToLineEnd),
    ),
    Binding::mouse(Text("mouse.click"), Text("contest.help.cursor")),
    Binding::mouse(Text("mouse.wheel"), Text("keys.scroll")),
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
    /// The name of the case that it is, unless it is the student's own.
    case: Option<&'static str>,
    editor: Editor,
}

impl TryTab {
    pub(super) fn new(problem: &'static Problem) -> Self {
        let inputs = problem.stored_cases().map(|case| Input {
            case: Some(case.name()),
            editor: Editor::new(INPUT, case.input()),
        });
        let mut try_tab = Self {
            problem,
            inputs: inputs.collect(),
            chosen: 0,
            editing: false,
            output: TextView::new(OUTPUT, |_| Vec::new()),
            fault: None,
        };
        try_tab.solve();
        try_tab
    }

    pub(super) fn input(&self) -> String {
        self.inputs[self.chosen].editor.text()
    }

    pub(super) fn input_name(&self) -> Phrase {
        match self.inputs[self.chosen].case {
            None => Text("contest.try.own").into(),
            Some("example") => Text("contest.try.example").into(),
            Some(name) => name.into(),
        }
    }

    pub(super) fn stop_editing(&mut self) {
        self.editing = false;
    }

    pub(super) fn next_input(&mut self) {
        self.choose(self.chosen + 1);
    }

    fn keys(&self) -> Keymap<Action<Trying>> {
        Keymap(match pictures::reader(self.problem) {
            _ if self.editing => EDITING_KEYS,
            Some(_) => BROWSING_KEYS,
            None => &BROWSING_KEYS[..BROWSING_KEYS.len() - 1],
        })
    }

    pub(super) fn event(&mut self, event: Event, cx: &mut Context) -> Flow<Turn> {
        match (self.keys().action(event, cx), event) {
            (Some(Action::Turn(turn)), _) => return Flow::Done(turn),
            (Some(Action::Back), _) => return Flow::Back,
            (Some(Action::Own(action)), _) => self.act(action, cx),
            (None, Event::Click(cell)) => self.click(cell, cx),
            (None, _) => {}
        }
        Flow::Stay
    }

    /// The wheel moves the input while it points there, and otherwise the output.
    pub(super) fn turn_wheel(&mut self, scroll: Scroll, cx: &Context) {
        match cx.pointer().at() {
            Some(at) if at.cell().row < OUTPUT_HEADING.row => {
                self.inputs[self.chosen].editor.scroll(scroll)
            }
            _ => self.output.scroll(scroll, cx.language()),
        }
    }

    fn act(&mut self, action: Trying, cx: &Context) {
        match action {
            Trying::PreviousInput => self.choose(self.chosen + self.inputs.len() - 1),
            Trying::NextInput => self.next_input(),
            Trying::NewInput(digit) => {
                self.add_input(Editor::new(INPUT, ""));
                if let Some(digit) = digit {
                    self.edit(Edit::Insert(digit));
                }
            }
            Trying::StartEditing => self.editing = true,
            Trying::StopEditing => self.stop_editing(),
            Trying::Edit(edit) => self.edit(edit),
            Trying::Scroll(scroll) => self.output.scroll(scroll, cx.language()),
        }
    }

    fn click(&mut self, cell: Cell, cx: &Context) {
        if INPUT.contains(cell) {
            self.edit(Edit::Point(cell));
        } else if INPUT_HEADING.contains(cell) {
            self.next_input();
        } else {
            self.output.click(cell, cx.language());
        }
    }

    fn choose(&mut self, input: usize) {
        self.chosen = input % self.inputs.len();
        self.solve();
    }

    fn add_input(&mut self, editor: Editor) {
        self.inputs
            .retain(|input| !input.editor.text().trim().is_empty());
        self.inputs.push(Input { case: None, editor });
        self.choose(self.inputs.len() - 1);
        self.editing = true;
    }

    fn edit(&mut self, edit: Edit) {
        self.editing = true;
        let before = self.input();
        self.inputs[self.chosen].editor.apply(edit);
        if self.input() == before {
            return;
        }
        if self.inputs[self.chosen].case.is_some() {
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
        for answer in self.problem.answers_or_fault(input.as_bytes()) {
            match answer {
                Ok(answer) => answers += &answer,
                Err(fault) => error = Some(fault),
            }
        }
        self.fault = error.as_ref().and_then(|fault| fault.line());
        self.output = TextView::new(OUTPUT, move |language| {
            let mut blocks = Vec::new();
            // The error goes first, so that no number of answers can push it out of sight.
            if let Some(fault) = &error {
                let words = complaint(fault, language);
                blocks.extend([(Style::Prose, words, theme::ACCENT), text_view::blank()]);
            }
            blocks.push((Style::Verbatim, (&answers).into(), theme::GOOD));
            blocks
        });
    }

    pub(super) fn draw(&self, screen: &mut Screen) {
        let input = &self.inputs[self.chosen];
        text_view::heading(screen, INPUT_HEADING, self.input_name(), theme::HEADING);
        let place = format!(" {}/{}", self.chosen + 1, self.inputs.len());
        let corner = INPUT_HEADING.at(INPUT_HEADING.width - ui::width(&place), 0);
        screen.print(corner, &place, theme::HEADING);
        input.editor.draw(screen, self.editing, self.fault);
        match self.fault {
            None => text_view::heading(
                screen,
                OUTPUT_HEADING,
                Text("contest.try.output"),
                theme::HEADING,
            ),
            Some(_) => {
                text_view::heading(screen, OUTPUT_HEADING, Text("contest.try.bad"), theme::BAD)
            }
        }
        self.output.draw(screen);
        self.keys().draw(screen);
    }
}
