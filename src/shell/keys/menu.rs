//! The menu that Tab opens over a screen, with the actions that have no button.

use super::band::Hint;
use super::{Binding, Keymap};
use crate::input::{Event, Key};
use crate::machine::{Context, Program};
use crate::screen::{Area, Cell, Color, Screen};
use crate::shell::columns::{fitted, width};
use crate::shell::furniture::{dim, outline, title_bar};
use crate::shell::scroll::{Scroll, Scroller};
use crate::shell::theme;
use crate::words::Text;

const WIDTH: i32 = 30;
const MOST_ROWS: i32 = 19;

#[derive(Clone, Copy)]
enum Action {
    Move(isize),
    Scroll(Scroll),
    Choose,
    Close,
}

const KEYS: Keymap<Action> = Keymap(&[
    Binding::about(Text("keys.menu.about"), &[]),
    Binding::vertical(Text("list.choose"), Action::Move),
    Binding::new(&[Key::Enter], Text("prompt.ok"), Action::Choose),
    Binding::new(&[Key::Escape, Key::Tab], Text("keys.back"), Action::Close),
    Binding::scrolling(Action::Scroll),
]);

/// A binding's place in its table, its keys, and its words.
type Row = (usize, &'static [Key], Hint);

pub(super) struct KeyMenu {
    rows: Vec<Row>,
    scroller: Scroller,
}

impl KeyMenu {
    pub(super) fn new(rows: Vec<Row>) -> Self {
        let height = MOST_ROWS.min(rows.len() as i32);
        let area = Area::new(1, 2 + (MOST_ROWS - height) / 2, WIDTH, height);
        let scroller = Scroller::new(area, rows.len());
        Self { rows, scroller }
    }

    fn panel(&self) -> Area {
        let rows = self.scroller.area();
        Area::new(rows.column, rows.row - 1, rows.width, rows.height + 2)
    }

    fn choose(&self, row: usize, cx: &mut Context) {
        cx.choice = Some(self.rows[row].0);
        cx.close();
    }

    fn click(&mut self, cell: Cell, cx: &mut Context) {
        match self.scroller.click(cell) {
            Some(row) => self.choose(row, cx),
            None if !self.panel().contains(cell) && !cx.is_opening() => cx.close(),
            None => {}
        }
    }
}

impl Program for KeyMenu {
    fn event(&mut self, event: Event, cx: &mut Context) {
        match (KEYS.action(event, cx), event) {
            (Some(Action::Move(rows)), _) => self.scroller.go_round(rows),
            (Some(Action::Scroll(by)), _) => _ = self.scroller.scroll(by),
            (Some(Action::Choose), _) => self.choose(self.scroller.selected(), cx),
            (Some(Action::Close), _) => cx.close(),
            (None, Event::Click(cell)) => self.click(cell, cx),
            (None, Event::Key(key)) => {
                let row = self
                    .rows
                    .iter()
                    .position(|row| row.1.contains(&key.lowercase()));
                row.into_iter().for_each(|row| self.choose(row, cx));
            }
            (None, _) => {}
        }
    }

    fn tick(&mut self, cx: &mut Context) {
        self.scroller.follow_wheel(cx);
    }

    fn draw(&self, screen: &mut Screen) {
        dim(screen);
        let panel = self.panel();
        screen.fill(panel, theme::PANEL);
        for (at, line) in self.scroller.lines() {
            let Hint { label, words } = &self.rows[at].2;
            let attr = theme::row(at == self.scroller.selected());
            screen.fill(line, attr);
            let key = line.at(line.width - 1 - width(label), 0);
            screen.print(
                line.at(1, 0),
                &fitted(words, key.column - line.column - 1),
                attr,
            );
            screen.print(key, label, attr.with_ink(Color::Blue));
            screen.add_target(words, line);
        }
        outline(screen, panel);
        self.scroller.draw_bar(screen, theme::PANEL);
        title_bar(screen, Area { height: 1, ..panel }, Text("menu.title"));
        KEYS.draw(screen);
    }
}
