//! The Try tab: an input above, and below it the answer or the error, which follows every key.
//!
//! The inputs on offer are the problem's own cases, and then whatever the student has added.

use std::mem;

use super::complaint::complaint;
use super::editor::{Edit, Editor};
use super::navigation::{Action, Tab, Turn};
use super::text_view::{self, Style, TextView};
use super::{pictures, progress};
use crate::contest::Problem;
use crate::shell::{self, Binding, Field, Flow, Keymap, Phrase, Scroll, Text, theme};
use crate::sound::effect;
use crate::{Area, Cell, Context, Event, Key, Pad, Screen};

const INPUT_HEADING: Area = Area::new(0, 2, Screen::COLUMNS, 1);
const INPUT: Area = Area::new(0, 3, Screen::COLUMNS, 11);
const OUTPUT_HEADING: Area = Area::new(0, 14, Screen::COLUMNS, 1);
const OUTPUT: Area = Area::new(0, 15, Screen::COLUMNS, 7);

#[derive(Clone, Copy)]
enum Trying {
    /// So many inputs on, going round.
    Choose(isize),
    /// Begins a new input, perhaps with a character.
    NewInput(Option<char>),
    StartEditing,
    StopEditing,
    Edit(Edit),
    Scroll(Scroll),
}

/// Whatever is typed begins an input, so the other tabs have no letters here. The last is only for
/// a problem with a picture.
const BROWSING_KEYS: &[Binding<Action<Trying>>] = &[
    Binding::about(Text("contest.try.about"), &[]),
    Binding::horizontal(Text("contest.keys.case"), |by| {
        Action::Own(Trying::Choose(by))
    })
    .help(Text("contest.help.case")),
    Action::own(
        &[Key::Enter],
        Text("contest.keys.edit"),
        Trying::StartEditing,
    )
    .help(Text("contest.help.edit")),
    Action::own(&[], Text("contest.keys.new"), Trying::NewInput(None)),
    Binding::vertical(Text("contest.help.scroll"), |by| {
        Action::Own(Trying::Scroll(Scroll::Lines(by)))
    })
    .unlisted(),
    Action::LIST,
    Binding::each("A-Z 0-9", Text("contest.keys.begin"), |key| match key {
        Key::Char(c) if c != ' ' => Some(Action::Own(Trying::NewInput(Some(c)))),
        _ => None,
    })
    .unlisted(),
    Binding::scrolling(|by| Action::Own(Trying::Scroll(by))),
    Binding::mouse(Text("mouse.click"), Text("contest.help.click-input")),
    Action::turning(&[], Text("contest.help.read"), Tab::Read).in_band_if(false),
    Action::turning(&[], Text("contest.help.hint"), Tab::Hint).in_band_if(false),
    Action::turning(&[], Text("contest.help.watch"), Tab::Watch).in_band_if(false),
];

const EDITING_KEYS: &[Binding<Action<Trying>>] = &[
    Binding::about(Text("contest.edit.about"), &[]).needing(Pad::Keyboard),
    Action::own(
        &[Key::Enter],
        Text("contest.keys.new-line"),
        Trying::Edit(Edit::NewLine),
    ),
    Action::own(
        &[Key::Escape],
        Text("contest.keys.done"),
        Trying::StopEditing,
    )
    .help(Text("contest.help.done")),
    Binding::vertical(Text("contest.keys.move"), |by| {
        Action::Own(Trying::Edit(Edit::Leap(Scroll::Lines(by))))
    })
    .unlisted(),
    Binding::each("A-Z 0-9", Text("contest.keys.write"), |key| {
        Field::takes(key).then_some(Action::Own(Trying::Edit(Edit::Key(key))))
    })
    .unlisted(),
    Binding::scrolling(|by| Action::Own(Trying::Edit(Edit::Leap(by)))),
    Binding::mouse(Text("mouse.click"), Text("contest.help.cursor")),
];

pub(super) struct TryTab {
    problem: &'static Problem,
    inputs: Vec<Input>,
    /// The student's own inputs as the memory has them, once it has been asked.
    remembered: Option<Vec<String>>,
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
            remembered: None,
            chosen: 0,
            editing: false,
            output: TextView::new(OUTPUT, |_| Vec::new()),
            fault: None,
        };
        try_tab.solve();
        try_tab
    }

    /// Adds the inputs of earlier visits, the first time, and remembers any change to them.
    pub(super) fn keep_inputs(&mut self, cx: &mut Context) {
        let old = self.remembered.get_or_insert_with(|| {
            let texts = progress::inputs(self.problem, cx);
            let editors = texts.iter().map(|text| Editor::new(INPUT, text));
            self.inputs
                .extend(editors.map(|editor| Input { case: None, editor }));
            texts
        });
        let own = self.inputs.iter().filter(|it| it.case.is_none());
        let new: Vec<String> = own
            .map(|it| it.editor.text())
            .filter(|it| !it.trim().is_empty())
            .collect();
        progress::change_inputs(self.problem, &mem::replace(old, new), old, cx);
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
            (None, Event::Paste) => self.paste(cx),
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
            _ => _ = self.output.scroll(scroll, cx.language()),
        }
    }

    fn act(&mut self, action: Trying, cx: &mut Context) {
        const DOWN: Scroll = Scroll::Lines(1);
        match action {
            Trying::Choose(by) => {
                self.choose((self.chosen + self.inputs.len()).wrapping_add_signed(by))
            }
            Trying::NewInput(first) => {
                self.add_input(Editor::new(INPUT, ""));
                first
                    .into_iter()
                    .for_each(|c| self.edit(|it| it.apply(Edit::Key(Key::Char(c)))));
            }
            Trying::StartEditing => self.editing = true,
            Trying::StopEditing => self.stop_editing(),
            Trying::Edit(Edit::Leap(DOWN)) if self.inputs[self.chosen].editor.is_on_last_line() => {
                self.keys().focus(cx);
            }
            Trying::Edit(edit) => self.edit(|it| it.apply(edit)),
            Trying::Scroll(by) => {
                if !self.output.scroll(by, cx.language()) && by == DOWN {
                    self.keys().focus(cx);
                }
            }
        }
    }

    /// Outside the editor, a paste is an input of its own.
    fn paste(&mut self, cx: &mut Context) {
        if !self.editing {
            self.add_input(Editor::new(INPUT, ""));
        }
        self.edit(|editor| {
            if !editor.insert(cx.pasted()) {
                cx.play(effect::REFUSAL);
            }
        });
    }

    fn click(&mut self, cell: Cell, cx: &Context) {
        if INPUT.contains(cell) {
            self.edit(|it| it.apply(Edit::Point(cell)));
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

    fn edit(&mut self, edit: impl FnOnce(&mut Editor)) {
        self.editing = true;
        let before = self.input();
        edit(&mut self.inputs[self.chosen].editor);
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
        let corner = INPUT_HEADING.at(INPUT_HEADING.width - shell::width(&place), 0);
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
