//! A look into the selected file, if it is small.

use crate::input::Event;
use crate::machine::{Answer, Context, RequestId};
use crate::screen::{Area, Screen};
use crate::ui::{self, Phrase, theme};

pub(super) const PICTURE: Area = Area::new(21, 4, 10, 10);
const CAPTION: Area = Area::new(20, 15, 12, 1);
const LARGEST_FILE: usize = 64 << 10;
/// The ticks that a file must stay selected, so that running down a list reads nothing.
const DELAY: u32 = 6;

/// Draws a file in the area, 10x10, and returns a caption; or none, if it cannot do so cheaply.
pub(in crate::programs) type Preview = fn(&[u8], &mut Screen, Area) -> Option<Phrase>;

pub(super) struct Previewer {
    preview: Preview,
    path: Option<String>,
    state: State,
}

enum State {
    Blank,
    Due(u32),
    Asked(RequestId),
    Shown(Box<Screen>, Phrase),
}

impl Previewer {
    pub(super) fn new(preview: Preview) -> Self {
        Self {
            preview,
            path: None,
            state: State::Blank,
        }
    }

    pub(super) fn show(&mut self, path: Option<String>) {
        if path != self.path {
            self.state = path.as_ref().map_or(State::Blank, |_| State::Due(DELAY));
            self.path = path;
        }
    }

    pub(super) fn is_busy(&self) -> bool {
        matches!(self.state, State::Due(_))
    }

    pub(super) fn tick(&mut self, cx: &mut Context) {
        match (&mut self.state, &self.path) {
            (State::Due(0), Some(path)) => {
                self.state = State::Asked(cx.request_load(path, LARGEST_FILE))
            }
            (State::Due(ticks), _) => *ticks -= 1,
            _ => {}
        }
    }

    pub(super) fn event(&mut self, event: Event, cx: &mut Context) {
        if let (Event::Disk(_), State::Asked(request)) = (event, &self.state)
            && let Some(Answer::Loaded(bytes)) = cx.take_answer(*request)
        {
            let mut sheet = Box::new(Screen::new());
            sheet.clear(theme::TEXT);
            let caption = (self.preview)(&bytes, &mut sheet, PICTURE);
            self.state = caption.map_or(State::Blank, |caption| State::Shown(sheet, caption));
        }
    }

    pub(super) fn draw(&self, screen: &mut Screen) {
        if let State::Shown(sheet, caption) = &self.state {
            for cell in PICTURE.cells() {
                screen.set_tile(cell, sheet.tile(cell), sheet.attr(cell));
            }
            ui::centered(screen, CAPTION, caption, theme::HEADING);
        }
    }
}
