//! The variables that a program has left: a few rows over the listing, and a page with all of them.

use crate::input::{Event, Key};
use crate::machine::Context;
use crate::screen::{Area, Attr, Color, Screen};
use crate::shell::{self, Binding, Flow, Keymap, Scroll, Scroller, Text, theme};

const MOST_PANEL_ROWS: usize = 3;
const PANEL: Attr = Attr::new(Color::Black, Color::Yellow);
const PAGE: Area = Area::new(0, 2, 32, 19);

const KEYS: Keymap<Option<Scroll>> = Keymap(&[
    Binding::about(Text("basic.variables.about"), &[]),
    Binding::each("↑↓", Text("basic.variables.scroll"), |key| match key {
        Key::Up => Some(Some(Scroll::Lines(-1))),
        Key::Down => Some(Some(Scroll::Lines(1))),
        _ => None,
    })
    .unlisted(),
    Binding::scrolling(Some),
    Binding::new(&[Key::Escape, Key::Enter], Text("keys.back"), None),
]);

/// As many as fit, side by side.
#[derive(Default)]
pub(super) struct Panel(Vec<String>);

impl Panel {
    /// Arrays and long strings come last, so that they crowd out nothing else.
    pub(super) fn new(mut variables: Vec<String>) -> Self {
        const LONGEST: i32 = Screen::COLUMNS / 2 - 1;
        variables.sort_by_key(|it| shell::width(it) > LONGEST);
        let mut rows: Vec<String> = Vec::new();
        for variable in variables {
            match rows.last_mut() {
                Some(row) if shell::width(row) + 1 + shell::width(&variable) < Screen::COLUMNS => {
                    *row += &format!(" {variable}");
                }
                _ => rows.push(shell::fitted(&variable, Screen::COLUMNS)),
            }
        }
        if rows.len() > MOST_PANEL_ROWS {
            rows.truncate(MOST_PANEL_ROWS);
            let last = &mut rows[MOST_PANEL_ROWS - 1];
            *last = shell::fitted(&format!("{last} …"), Screen::COLUMNS);
        }
        Self(rows)
    }

    /// It is under the title.
    pub(super) fn area(&self) -> Area {
        Area::new(0, 1, Screen::COLUMNS, self.0.len() as i32)
    }

    pub(super) fn draw(&self, screen: &mut Screen) {
        screen.fill(self.area(), PANEL);
        for (text, row) in self.0.iter().zip(0..) {
            screen.print(self.area().at(0, row), text, PANEL);
        }
    }
}

pub(super) struct Page {
    rows: Vec<String>,
    scroller: Scroller,
}

impl Page {
    pub(super) fn new(variables: &[String]) -> Self {
        const WIDTH: usize = PAGE.width as usize - 2;
        let mut rows = Vec::new();
        for variable in variables {
            let characters: Vec<char> = variable.chars().collect();
            let pieces = characters.chunks(WIDTH).map(String::from_iter).enumerate();
            rows.extend(pieces.map(|(at, it)| if at == 0 { it } else { format!(" {it}") }));
        }
        let scroller = Scroller::new(PAGE, rows.len());
        Self { rows, scroller }
    }

    pub(super) fn event(&mut self, event: Event, cx: &mut Context) -> Flow {
        match (KEYS.action(event, cx), event) {
            (Some(None), _) => return Flow::Back,
            (Some(Some(by)), _) => _ = self.scroller.scroll(by),
            (None, Event::Click(cell)) => _ = self.scroller.click(cell),
            (None, _) => {}
        }
        Flow::Stay
    }

    pub(super) fn tick(&mut self, cx: &Context) {
        self.scroller.follow_wheel(cx);
    }

    pub(super) fn draw(&self, screen: &mut Screen) {
        shell::page(screen, Text("basic.variables.title"));
        if self.rows.is_empty() {
            shell::paragraph(screen, PAGE, Text("basic.variables.none"), theme::TEXT);
        }
        for (at, line) in self.scroller.lines() {
            screen.print(line.at(0, 0), &self.rows[at], theme::STRONG);
        }
        self.scroller.draw_bar(screen, theme::TEXT);
        KEYS.draw(screen);
    }
}
