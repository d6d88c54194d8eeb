//! A look into the selected file, if it is small.

use crate::input::Event;
use crate::machine::{Answer, Context, RequestId};
use crate::screen::{Area, Screen};
use crate::shell::columns::centered;
use crate::shell::theme;
use crate::words::Phrase;

const PICTURE: Area = Area::new(21, 4, 10, 10);
const CAPTION: Area = Area::new(20, 15, 12, 1);
const LARGEST_FILE: usize = 64 << 10;
/// The ticks that a file must stay selected, so that running down a list reads nothing.
const DELAY: u32 = 6;

/// Draws a file in the area, 10x10, and returns a caption; or none, if it cannot do so cheaply.
pub(crate) type Preview = fn(&[u8], &mut Screen, Area) -> Option<Phrase>;

/// What a [`Preview`] has drawn, and its caption.
pub(crate) struct Glance(Box<Screen>, Phrase);

impl Glance {
    /// None for a large file.
    pub(crate) fn new(preview: Preview, bytes: &[u8]) -> Option<Self> {
        let mut sheet = (bytes.len() <= LARGEST_FILE).then(|| Box::new(Screen::new()))?;
        sheet.clear(theme::TEXT);
        let caption = preview(bytes, &mut sheet, PICTURE)?;
        Some(Self(sheet, caption))
    }

    pub(crate) fn draw(&self, screen: &mut Screen) {
        for cell in PICTURE.cells() {
            screen.set_tile(cell, self.0.tile(cell), self.0.attr(cell));
        }
        centered(screen, CAPTION, &self.1, theme::HEADING);
    }
}

pub(super) struct Previewer {
    preview: Preview,
    path: Option<String>,
    state: State,
}

enum State {
    Blank,
    Due(u32),
    Asked(RequestId),
    Shown(Glance),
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
            self.state = Glance::new(self.preview, &bytes).map_or(State::Blank, State::Shown);
        }
    }

    pub(super) fn draw(&self, screen: &mut Screen) {
        if let State::Shown(glance) = &self.state {
            glance.draw(screen);
        }
    }
}
