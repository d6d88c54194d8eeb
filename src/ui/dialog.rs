//! Questions in a box over the screen. While one is open, it takes every event.

use super::{Binding, Flow, Keymap, Phrase, Text, band, dim, outline, paragraph, say, theme, wrap};
use crate::input::{Event, Key};
use crate::language::Language;
use crate::machine::Context;
use crate::screen::{Area, Attr, Color, Screen};

const WIDTH: i32 = 28;
const TEXT_WIDTH: i32 = WIDTH - 2;

/// Draws a message in a box, with `spare_rows` left blank under it, and returns those rows. The
/// program's band gives way to the dialog's own.
pub(crate) fn dialog<A: Copy>(
    screen: &mut Screen,
    message: impl Into<Phrase>,
    spare_rows: i32,
    keys: &Keymap<A>,
) -> Area {
    let message = say(screen, message);
    let lines = wrap(&message, TEXT_WIDTH).len() as i32;
    let height = lines + spare_rows + 2;
    let top = (Screen::ROWS - band::MOST_ROWS - height) / 2;
    let area = Area::new((Screen::COLUMNS - WIDTH) / 2, top, WIDTH, height);
    dim(screen);
    screen.fill(area, theme::PANEL);
    outline(screen, area);
    let text = Area::new(area.column + 1, area.row + 1, TEXT_WIDTH, lines);
    paragraph(screen, text, message, theme::PANEL);
    keys.draw_over(screen);
    Area::new(text.column, text.row + lines, TEXT_WIDTH, spare_rows)
}

/// A question to be answered yes or no.
pub(crate) struct Confirm(pub(crate) Phrase);

impl Confirm {
    /// Enter is no answer, so that a slip of the finger loses nothing.
    const KEYS: Keymap<Flow> = Keymap(&[
        Binding::about(Text("confirm.about"), &[]),
        Binding::new(&[Key::Char('y')], Text("confirm.yes"), Flow::Done(())),
        Binding::new(&[Key::Char('n')], Text("confirm.no"), Flow::Back),
        Binding::new(&[Key::Escape], Text("confirm.no"), Flow::Back),
    ]);

    /// Both Catalan and Spanish say *sí*. Y still works.
    const SI_KEYS: Keymap<Flow> = Keymap(&[
        Self::KEYS.0[0],
        Binding::new(
            &[Key::Char('s'), Key::Char('y')],
            Text("confirm.yes"),
            Flow::Done(()),
        ),
        Self::KEYS.0[2],
        Self::KEYS.0[3],
    ]);

    fn keys(language: Language) -> &'static Keymap<Flow> {
        match language {
            Language::English => &Self::KEYS,
            Language::Catalan | Language::Spanish => &Self::SI_KEYS,
        }
    }

    /// Yes is [`Flow::Done`], and no is [`Flow::Back`].
    pub(crate) fn event(&self, event: Event, cx: &mut Context) -> Flow {
        let keys = Self::keys(cx.language());
        keys.action(event, cx).unwrap_or(Flow::Stay)
    }

    pub(crate) fn draw(&self, screen: &mut Screen) {
        let question = Text("confirm.question").with(&self.0);
        dialog(screen, question, 0, Self::keys(screen.language()));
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
    text: String,
    /// The text is still a suggestion, which the first character typed replaces.
    suggested: bool,
}

#[derive(Clone, Copy)]
enum Typing {
    Write(char),
    Erase,
    Keep,
    Enter,
    Cancel,
}

impl Prompt {
    const KEYS: Keymap<Typing> = Keymap(&[
        Binding::about(Text("prompt.about"), &[]),
        Binding::new(&[Key::Enter], Text("prompt.ok"), Typing::Enter),
        Binding::new(&[Key::Backspace], Text("prompt.erase"), Typing::Erase),
        Binding::new(&[Key::Escape], Text("prompt.cancel"), Typing::Cancel),
        Binding::new(&[Key::Right, Key::Left], Text("prompt.keep"), Typing::Keep).unlisted(),
        Binding::each("A-Z", Text("prompt.write"), |key| match key {
            Key::Char(c) => Some(Typing::Write(c)),
            _ => None,
        })
        .unlisted(),
    ]);
    const LONGEST: usize = 1000;

    pub(crate) fn new(question: impl Into<Phrase>, suggestion: impl Into<String>) -> Self {
        Self {
            question: question.into(),
            text: suggestion.into(),
            suggested: true,
        }
    }

    pub(crate) fn event(&mut self, event: Event, cx: &mut Context) -> Flow<String> {
        match Self::KEYS.action(event, cx) {
            Some(Typing::Enter) if !self.text.trim().is_empty() => {
                return Flow::Done(self.text.trim().to_owned());
            }
            Some(Typing::Cancel) => return Flow::Back,
            Some(Typing::Write(c)) if self.suggested => self.text = c.into(),
            Some(Typing::Write(c)) if self.text.len() < Self::LONGEST => self.text.push(c),
            Some(Typing::Erase) => _ = self.text.pop(),
            Some(Typing::Keep) => {}
            _ => return Flow::Stay,
        }
        self.suggested = false;
        Flow::Stay
    }

    pub(crate) fn draw(&self, screen: &mut Screen) {
        const CURSOR: Attr = Attr::new(Color::White, Color::Blue).bright().flashing();
        let spare = dialog(screen, &self.question, 2, &Self::KEYS);
        let room = spare.width as usize - 1;
        let hidden = self.text.chars().count().saturating_sub(room);
        let shown: String = self.text.chars().skip(hidden).collect();
        let attr = match self.suggested {
            true => theme::SELECTED,
            false => theme::PANEL,
        };
        let end = screen.print(spare.at(0, 1), &shown, attr);
        screen.put(end, ' ', CURSOR);
    }
}
