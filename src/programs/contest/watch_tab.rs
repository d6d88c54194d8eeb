//! The Watch tab: plays the picture of each case of an input, or steps through it either way.
//!
//! A picture can draw any of its steps from nothing, so all that is kept here is a number.

use super::pictures::{Notice, Picture};
use super::{Flow, tabs};
use crate::ui::{self, Hint, theme};
use crate::{Area, Attr, Color, Context, Event, Key, Result, Screen};

/// However many steps a picture has, it plays in about this many ticks at most.
const LONGEST_PLAY: usize = 700;
/// The first step is left up for longer, to be taken in.
const OPENING_TICKS: usize = 35;
/// The columns that the tabs leave for the name of the case.
const NAME_WIDTH: i32 = 13;
const ANSWER: Attr = Attr::new(Color::Black, Color::Green).bright();

const fn keys(space: &'static str) -> [Hint; 6] {
    [
        Hint::new("Space", space),
        Hint::new("←→", "step"),
        Hint::new("↑↓", "start/end"),
        Hint::new("N", "next case"),
        Hint::new("Tab", "read"),
        Hint::new("Esc", "list"),
    ]
}

pub(super) struct WatchTab {
    input_name: &'static str,
    /// Never empty.
    pictures: Vec<Box<dyn Picture>>,
    case: usize,
    step: usize,
    /// The ticks until the next step, or none while paused.
    wait: Option<usize>,
}

impl WatchTab {
    pub(super) fn new(
        input_name: &'static str,
        cases: impl Iterator<Item = Result<Box<dyn Picture>>>,
    ) -> Self {
        let or_notice = |case: Result<_>| case.unwrap_or_else(Notice::boxed);
        let mut pictures: Vec<_> = cases.map(or_notice).collect();
        if pictures.is_empty() {
            pictures.push(Notice::boxed(
                "This input has no case. Press T to type one.",
            ));
        }
        let mut watch_tab = Self {
            input_name,
            pictures,
            case: 0,
            step: 0,
            wait: None,
        };
        watch_tab.start();
        watch_tab
    }

    fn picture(&self) -> &dyn Picture {
        &*self.pictures[self.case]
    }

    fn is_over(&self) -> bool {
        self.step == self.picture().last_step()
    }

    pub(super) fn is_playing(&self) -> bool {
        self.wait.is_some()
    }

    fn start(&mut self) {
        self.step = 0;
        self.wait = (!self.is_over()).then_some(OPENING_TICKS);
    }

    pub(super) fn keys(&self) -> &'static [Hint] {
        match self.wait {
            Some(_) => &const { keys("pause") },
            None if self.is_over() => &const { keys("again") },
            None => &const { keys("play ") },
        }
    }

    /// Leaves when it is asked for the case after its last.
    pub(super) fn event(&mut self, event: Event, cx: &mut Context) -> Flow {
        let Event::Key(key) = event else {
            return Flow::Stay;
        };
        match key.lowercase() {
            Key::Char(' ') | Key::Enter if self.is_over() => self.start(),
            Key::Char(' ') | Key::Enter => self.wait = self.wait.xor(Some(1)),
            Key::Char('n') if self.case + 1 == self.pictures.len() => return Flow::Leave,
            Key::Char('n') => {
                self.case += 1;
                self.start();
            }
            Key::Left => self.pause_at(self.step.saturating_sub(1), cx),
            Key::Right => self.pause_at(self.step + 1, cx),
            Key::Up => self.pause_at(0, cx),
            Key::Down => self.pause_at(usize::MAX, cx),
            _ => {}
        }
        Flow::Stay
    }

    fn pause_at(&mut self, step: usize, cx: &mut Context) {
        let step = step.min(self.picture().last_step());
        self.wait = None;
        if step != self.step {
            self.step = step;
            match self.is_over() {
                true => cx.play(self.picture().finale()),
                false => cx.beep(self.picture().pitch(step), 1),
            }
        }
    }

    pub(super) fn tick(&mut self, cx: &mut Context) {
        match &mut self.wait {
            Some(wait @ 2..) => *wait -= 1,
            Some(_) => {
                self.pause_at(self.step + 1, cx);
                let picture = self.picture();
                let pace = picture.pace().min(LONGEST_PLAY / picture.last_step());
                self.wait = (!self.is_over()).then_some(pace);
            }
            None => {}
        }
    }

    pub(super) fn draw(&self, screen: &mut Screen) {
        let place = match self.pictures.len() {
            1 => String::new(),
            count => format!(" {}/{count}", self.case + 1),
        };
        let name = ui::fitted(self.input_name, NAME_WIDTH - ui::width(&place)) + &place;
        let corner = (Screen::COLUMNS - ui::width(&name), tabs::ROW);
        screen.print(corner, &name, theme::HINT.with_ink(Color::Cyan));

        let picture = self.picture();
        picture.draw(self.step, screen);
        let mut band = picture.band();
        screen.fill(band, theme::STRONG);
        let caption = ui::wrap(&picture.caption(self.step), band.width);
        for (line, row) in caption.iter().zip(band.row..band.row + band.height - 1) {
            ui::centered(screen, Area { row, ..band }, line, theme::STRONG);
        }
        band.row += band.height - 1;
        band.height = 1;
        if !self.is_over() {
            let done = self.step * band.width as usize / picture.last_step();
            for (column, cell) in band.cells().enumerate() {
                let color = if column < done {
                    Color::Green
                } else {
                    Color::Blue
                };
                screen.put(cell, '─', theme::STRONG.with_ink(color));
            }
        } else if let Some(answer) = picture.answer() {
            let labelled = format!("Output: {answer}");
            let fits = ui::width(&labelled) <= band.width;
            screen.fill(band, ANSWER);
            ui::centered(screen, band, if fits { &labelled } else { &answer }, ANSWER);
        }
    }
}
