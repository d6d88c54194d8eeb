//! Questions in a box over the screen. While one is open, it takes every event.

use super::columns::{paragraph, say, wrap};
use super::field::Field;
use super::furniture::{Flow, dim, outline};
use super::keys::{BAND, Binding, Keymap};
use super::scroll::Scroller;
use super::theme;
use crate::input::{Event, Key};
use crate::language::Language;
use crate::machine::Context;
use crate::screen::{Area, Color, Pad, Screen};
use crate::words::{Phrase, Text};

const WIDTH: i32 = 28;
const TEXT_WIDTH: i32 = WIDTH - 2;

/// The box for a message, and the rows that are left blank under it.
fn layout(message: &str, spare_rows: i32) -> (Area, Area) {
    let lines = wrap(message, TEXT_WIDTH).len() as i32;
    let height = lines + spare_rows + 2;
    let top = (BAND.row - height) / 2;
    let area = Area::new((Screen::COLUMNS - WIDTH) / 2, top, WIDTH, height);
    (
        area,
        Area::new(area.column + 1, top + 1 + lines, TEXT_WIDTH, spare_rows),
    )
}

/// Draws a message in a box, with `spare_rows` left blank under it, and returns those rows. The
/// program's buttons give way to the dialog's own.
pub(crate) fn dialog<A: Copy>(
    screen: &mut Screen,
    message: impl Into<Phrase>,
    spare_rows: i32,
    keys: &Keymap<A>,
) -> Area {
    let message = say(screen, message);
    let (area, spare) = layout(&message, spare_rows);
    dim(screen);
    screen.fill(area, theme::PANEL);
    outline(screen, area);
    let text = Area::new(
        spare.column,
        area.row + 1,
        TEXT_WIDTH,
        spare.row - area.row - 1,
    );
    paragraph(screen, text, message, theme::PANEL);
    keys.draw(screen);
    spare
}

/// A question, with a row for each answer. The first is selected, so it must lose nothing.
pub(crate) struct Question<T> {
    message: Phrase,
    /// Each with its key, and its value; the one with none goes back, as Escape does.
    answers: Vec<(char, Text, Option<T>)>,
    selected: usize,
}

#[derive(Clone, Copy)]
enum Answering {
    Move(isize),
    Choose,
    Back,
}

impl Question<()> {
    /// Yes is [`Flow::Done`], and no is [`Flow::Back`].
    pub(crate) fn yes_or_no(message: impl Into<Phrase>) -> Self {
        let answers = [
            ('n', Text("question.no"), None),
            ('y', Text("question.yes"), Some(())),
        ];
        Self::new(message, answers)
    }
}

impl<T: Copy> Question<T> {
    const KEYS: Keymap<Answering> = Keymap(&[
        Binding::about(Text("question.about"), &[]),
        Binding::vertical(Text("list.choose"), Answering::Move),
        Binding::new(&[Key::Enter], Text("prompt.ok"), Answering::Choose),
        Binding::back(Answering::Back),
    ]);

    pub(crate) fn new(
        message: impl Into<Phrase>,
        answers: impl IntoIterator<Item = (char, Text, Option<T>)>,
    ) -> Self {
        Self {
            message: message.into(),
            answers: answers.into_iter().collect(),
            selected: 0,
        }
    }

    fn rows(&self, language: Language) -> Scroller {
        let count = self.answers.len();
        let (_, spare) = layout(&self.message.words(language), count as i32 + 1);
        let rows = Area::new(spare.column, spare.row + 1, spare.width, count as i32);
        let mut rows = Scroller::new(rows, count);
        rows.select(self.selected);
        rows
    }

    pub(crate) fn event(&mut self, event: Event, cx: &mut Context) -> Flow<T> {
        let (language, mut rows) = (cx.language(), self.rows(cx.language()));
        let chosen = match (Self::KEYS.action(event, cx), event) {
            (Some(Answering::Move(by)), _) => {
                rows.go_round(by);
                self.selected = rows.selected();
                None
            }
            (Some(Answering::Choose), _) => Some(self.selected),
            (Some(Answering::Back), _) => return Flow::Back,
            (None, Event::Click(cell)) => rows.row_at(cell),
            (None, Event::Key(typed)) => self.answers.iter().position(|&(key, ..)| {
                [key, shown(key, language)]
                    .map(Key::Char)
                    .contains(&typed.lowercase())
            }),
            (None, _) => None,
        };
        chosen.map_or(Flow::Stay, |at| {
            self.answers[at].2.map_or(Flow::Back, Flow::Done)
        })
    }

    pub(crate) fn draw(&self, screen: &mut Screen) {
        dialog(
            screen,
            &self.message,
            self.answers.len() as i32 + 1,
            &Self::KEYS,
        );
        for (at, line) in self.rows(screen.language()).lines() {
            let (key, words, _) = self.answers[at];
            let (key, words) = (shown(key, screen.language()), say(screen, words));
            let attr = theme::row(at == self.selected);
            screen.fill(line, attr);
            screen.put(
                line.at(1, 0),
                key.to_ascii_uppercase(),
                attr.with_ink(Color::Blue),
            );
            screen.print(line.at(3, 0), &words, attr);
            screen.add_target(&words, line);
        }
    }
}

/// Both Catalan and Spanish say *sí*. Y still works.
fn shown(key: char, language: Language) -> char {
    if key == 'y' && language != Language::English {
        's'
    } else {
        key
    }
}

/// A message that any key or click puts away.
pub(crate) struct Notice(pub(crate) Phrase);

impl Notice {
    const KEYS: Keymap<Flow> = Keymap(&[
        Binding::about(Text("notice.about"), &[]),
        Binding::new(&[Key::Enter], Text("notice.go-on"), Flow::Back),
        Binding::any(Text("notice.go-on"), Flow::Back).unlisted(),
    ]);

    pub(crate) fn event(&self, event: Event, cx: &mut Context) -> Flow {
        Self::KEYS.action(event, cx).unwrap_or(Flow::Stay)
    }

    pub(crate) fn draw(&self, screen: &mut Screen) {
        dialog(screen, &self.0, 0, &Self::KEYS);
    }
}

/// A question to be answered with a line of text.
pub(crate) struct Prompt {
    question: Phrase,
    field: Field,
    /// The text is still a suggestion, which the first character typed replaces.
    is_suggested: bool,
}

#[derive(Clone, Copy)]
enum Typing {
    Edit(Key),
    Enter,
    Cancel,
}

impl Prompt {
    const KEYS: Keymap<Typing> = Keymap(&[
        Binding::about(Text("prompt.about"), &[]).needing(Pad::Keyboard),
        Binding::new(&[Key::Enter], Text("prompt.ok"), Typing::Enter),
        Binding::new(&[Key::Escape], Text("prompt.cancel"), Typing::Cancel),
        Binding::each("A-Z ←→", Text("prompt.write"), |key| {
            Field::takes(key).then_some(Typing::Edit(key))
        })
        .unlisted(),
    ]);
    const LONGEST: usize = 1000;

    pub(crate) fn new(question: impl Into<Phrase>, suggestion: impl AsRef<str>) -> Self {
        Self {
            question: question.into(),
            field: Field::new(suggestion.as_ref(), Self::LONGEST),
            is_suggested: true,
        }
    }

    pub(crate) fn event(&mut self, event: Event, cx: &mut Context) -> Flow<String> {
        let (action, text) = (Self::KEYS.action(event, cx), self.field.text());
        let writes = matches!(action, Some(Typing::Edit(Key::Char(_)))) || event == Event::Paste;
        if self.is_suggested && writes {
            self.field.set("");
        }
        match (action, event) {
            (Some(Typing::Enter), _) if !text.trim().is_empty() => {
                return Flow::Done(text.trim().to_owned());
            }
            (Some(Typing::Cancel), _) => return Flow::Back,
            (Some(Typing::Edit(key)), _) => self.field.key(key),
            (_, Event::Paste) => _ = self.field.insert(cx.pasted().lines().next().unwrap_or("")),
            _ => return Flow::Stay,
        }
        self.is_suggested = false;
        Flow::Stay
    }

    pub(crate) fn draw(&self, screen: &mut Screen) {
        let spare = dialog(screen, &self.question, 2, &Self::KEYS);
        let hidden = self.field.cursor().saturating_sub(spare.width as usize - 1);
        let shown = self
            .field
            .chars()
            .iter()
            .skip(hidden)
            .take(spare.width as usize);
        screen.print(
            spare.at(0, 1),
            &String::from_iter(shown),
            theme::row(self.is_suggested),
        );
        screen.set_attr(
            spare.at((self.field.cursor() - hidden) as i32, 1),
            theme::CURSOR,
        );
    }
}
