//! What a person's own program writes on standard error, and a page for reading it.

use std::collections::VecDeque;

use crate::input::{Event, Key};
use crate::machine::{Context, Program};
use crate::screen::{Area, Attr, Screen};
use crate::shell::{self, Binding, Keymap, Scroll, Scroller, Text, theme};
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
        let mut scroller = Scroller::new(PAGE, rows.len());
        scroller.scroll(Scroll::Bottom);
        cx.open(Page {
            name: name.to_owned(),
            scroller,
            rows,
        });
    }
}

struct Page {
    name: String,
    rows: Vec<(String, Attr)>,
    scroller: Scroller,
}

#[derive(Clone, Copy)]
enum Action {
    Scroll(Scroll),
    Leave,
}

const KEYS: Keymap<Action> = Keymap(&[
    Binding::about(Text("players.log.about"), &[]),
    Binding::vertical(Text("keys.scroll"), |by| Action::Scroll(Scroll::Lines(by))),
    Binding::scrolling(Action::Scroll),
    // Enter may have been meant for a duel that has just been cut short.
    Binding::new(
        &[Key::Escape, Key::Char('l')],
        Text("keys.back"),
        Action::Leave,
    ),
]);

impl Program for Page {
    fn event(&mut self, event: Event, cx: &mut Context) {
        match KEYS.action(event, cx) {
            Some(Action::Scroll(by)) => _ = self.scroller.scroll(by),
            Some(Action::Leave) => cx.close(),
            None => {}
        }
    }

    fn tick(&mut self, cx: &mut Context) {
        self.scroller.follow_wheel(cx);
    }

    fn draw(&self, screen: &mut Screen) {
        shell::page(screen, Text("players.log.title").with(&self.name));
        for (at, line) in self.scroller.lines() {
            let (text, attr) = &self.rows[at];
            screen.print(line.at(0, 0), text, *attr);
        }
        if self.rows.is_empty() {
            shell::paragraph(screen, PAGE, Text("players.log.about"), theme::TEXT);
        }
        KEYS.draw(screen);
    }
}
