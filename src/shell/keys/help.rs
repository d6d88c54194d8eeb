//! The help that F1 opens on any screen: what the screen is, every key that works there, and then
//! whatever pages it has to add.

use super::band::Hint;
use super::{Binding, HelpPage, Keymap};
use crate::input::{Event, Key};
use crate::machine::{Context, Program};
use crate::screen::{Area, Screen};
use crate::shell::columns::{paragraph, print, width, wrap};
use crate::shell::furniture::page;
use crate::shell::scroll::Scroll;
use crate::shell::theme;
use crate::words::Text;

const BODY: Area = Area::new(1, 2, 30, 20);
/// A page's picture, if it has one, stands over its text.
const PICTURE: Area = Area::new(1, 2, 30, 9);
const LABEL_COLUMNS: i32 = 8;

/// A line of the first pages: a key and its words, or else a piece of the description.
type Line = (String, String);

pub(super) struct Help {
    /// The description and the keys, a page at a time.
    keys: Vec<Vec<Line>>,
    pages: &'static [HelpPage],
    at: usize,
}

#[derive(Clone, Copy)]
enum Action {
    Turn(isize),
    Close,
}

const ABOUT: Binding<Action> = Binding::about(Text("help.title"), &[]);
const ONE_PAGE_KEYS: Keymap<Action> = Keymap(&[
    ABOUT,
    Binding::back(Action::Close),
    Binding::any(Text("keys.back"), Action::Close).unlisted(),
]);
const KEYS: Keymap<Action> = Keymap(&[
    ABOUT,
    Binding::new(
        &[Key::Left, Key::Up],
        Text("help.previous"),
        Action::Turn(-1),
    ),
    Binding::new(
        &[Key::Right, Key::Char(' '), Key::Enter],
        Text("help.next"),
        Action::Turn(1),
    ),
    Binding::back(Action::Close),
    Binding::scrolling(|by: Scroll| Action::Turn(by.lines(1))),
]);

impl Help {
    pub(super) fn new(about: &str, hints: Vec<Hint>, pages: &'static [HelpPage]) -> Self {
        let about = wrap(about, BODY.width).into_iter().chain([String::new()]);
        let mut keys: Vec<Vec<Line>> = vec![about.map(|line| (String::new(), line)).collect()];
        for lines in hints.into_iter().map(lines_of) {
            let has_room = |page: &&mut Vec<Line>| page.len() + lines.len() <= BODY.height as usize;
            match keys.last_mut().filter(has_room) {
                Some(page) => page.extend(lines),
                None => keys.push(lines),
            }
        }
        Self { keys, pages, at: 0 }
    }

    fn count(&self) -> usize {
        self.keys.len() + self.pages.len()
    }

    fn keymap(&self) -> &'static Keymap<Action> {
        if self.count() == 1 {
            &ONE_PAGE_KEYS
        } else {
            &KEYS
        }
    }
}

/// A label that is too wide for its column gets a line to itself.
fn lines_of(Hint { label, words }: Hint) -> Vec<Line> {
    let indent = " ".repeat(LABEL_COLUMNS as usize);
    let words = wrap(words, BODY.width - LABEL_COLUMNS).into_iter();
    let mut lines: Vec<Line> = words
        .map(|line| (String::new(), indent.clone() + &line))
        .collect();
    match lines.first_mut().filter(|_| width(&label) < LABEL_COLUMNS) {
        Some(first) => first.0 = label,
        None => lines.insert(0, (label, String::new())),
    }
    lines
}

impl Program for Help {
    fn event(&mut self, event: Event, cx: &mut Context) {
        if event == Key::Help.into() {
            return cx.close();
        }
        match self.keymap().own_action(event, cx) {
            Some(Action::Turn(by)) => {
                self.at = self.at.saturating_add_signed(by).min(self.count() - 1)
            }
            Some(Action::Close) => cx.close(),
            None => {}
        }
    }

    fn draw(&self, screen: &mut Screen) {
        if let Some(lines) = self.keys.get(self.at) {
            page(screen, Text("help.title"));
            for ((label, words), row) in lines.iter().zip(0..) {
                let is_key = words.starts_with(' ');
                let attr = if is_key { theme::TEXT } else { theme::STRONG };
                screen.print(BODY.at(0, row), words, attr);
                screen.print(BODY.at(0, row), label, theme::ACCENT);
            }
        } else {
            let HelpPage {
                title,
                text,
                picture,
            } = self.pages[self.at - self.keys.len()];
            page(screen, title);
            picture.inspect(|draw| draw(screen, PICTURE));
            let taken = picture.map_or(0, |_| PICTURE.height + 1);
            let room = Area::new(
                BODY.column,
                BODY.row + taken,
                BODY.width,
                BODY.height - taken,
            );
            paragraph(screen, room, text, theme::STRONG);
        }
        if self.count() > 1 {
            let place = format!("{}/{}", self.at + 1, self.count());
            print(screen, (24 - width(&place), 0), place, theme::HEADING);
        }
        self.keymap().draw_buttons(screen);
    }
}
