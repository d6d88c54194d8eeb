//! What a person's own program writes on standard error, and a page for reading it.

use std::collections::VecDeque;

use crate::input::{Event, Key};
use crate::machine::{Context, Program};
use crate::screen::{Area, Attr, Screen};
use crate::shell::{self, Binding, Keymap, Scroll, Text, theme};
use crate::text;

const MOST_LINES: usize = 300;
const PAGE: Area = Area::new(0, 1, 32, 21);

#[derive(Clone, Default)]
pub(super) struct Logbook(VecDeque<(String, Attr)>);

impl Logbook {
    pub(super) fn add(&mut self, text: &str, attr: Attr) {
        self.0
            .extend(text.lines().map(|line| (text::printable(line), attr)));
        self.0.drain(..self.0.len().saturating_sub(MOST_LINES));
    }

    /// The last rows, wrapped to this width.
    fn rows(&self, width: i32, most: usize) -> Vec<(String, Attr)> {
        let wrapped = |(line, attr): &(String, Attr)| {
            let attr = *attr;
            (shell::wrap(line, width).into_iter().rev()).map(move |row| (row, attr))
        };
        let mut rows = Vec::from_iter(self.0.iter().rev().flat_map(wrapped).take(most));
        rows.reverse();
        rows
    }

    /// As much of its end as the area holds.
    pub(super) fn draw(&self, screen: &mut Screen, area: Area) {
        for ((text, attr), row) in self.rows(area.width, area.height as usize).iter().zip(0..) {
            screen.print(area.at(0, row), text, *attr);
        }
    }

    /// Opens all of it, at its end.
    pub(super) fn open(&self, name: &str, cx: &mut Context) {
        let rows = self.rows(PAGE.width, usize::MAX);
        cx.open(Page {
            name: name.to_owned(),
            first: rows.len().saturating_sub(PAGE.height as usize),
            rows,
        });
    }
}

struct Page {
    name: String,
    rows: Vec<(String, Attr)>,
    first: usize,
}

#[derive(Clone, Copy)]
enum Action {
    Line(isize),
    Scroll(Scroll),
    Leave,
}

const KEYS: Keymap<Action> = Keymap(&[
    Binding::about(Text("players.log.about"), &[]),
    Binding::vertical(Text("keys.scroll"), Action::Line),
    Binding::scrolling(Action::Scroll),
    // Enter may have been meant for a duel that has just been cut short.
    Binding::new(
        &[Key::Escape, Key::Char('l')],
        Text("keys.back"),
        Action::Leave,
    ),
]);

impl Page {
    fn scroll(&mut self, lines: isize) {
        let last = self.rows.len().saturating_sub(PAGE.height as usize);
        self.first = self.first.saturating_add_signed(lines).min(last);
    }
}

impl Program for Page {
    fn event(&mut self, event: Event, cx: &mut Context) {
        match KEYS.action(event, cx) {
            Some(Action::Line(by)) => self.scroll(by),
            Some(Action::Scroll(by)) => self.scroll(by.lines(PAGE.height)),
            Some(Action::Leave) => cx.close(),
            None => {}
        }
    }

    fn tick(&mut self, cx: &mut Context) {
        if let Some(by) = Scroll::of_wheel(cx) {
            self.scroll(by.lines(PAGE.height));
        }
    }

    fn draw(&self, screen: &mut Screen) {
        shell::page(screen, Text("players.log.title").with(&self.name));
        for ((text, attr), row) in self.rows[self.first..].iter().zip(0..PAGE.height) {
            screen.print(PAGE.at(0, row), text, *attr);
        }
        if self.rows.is_empty() {
            shell::paragraph(screen, PAGE, Text("players.log.about"), theme::TEXT);
        }
        KEYS.draw(screen);
    }
}
