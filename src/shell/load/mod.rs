//! LOAD: finding a file on the screen, and opening it.

mod browser;
mod folder;
mod path;
mod preview;
pub(crate) mod recent;

pub(crate) use self::browser::{Browser, File};
pub(crate) use self::path::{absolute, file_name, folder_of, here, joined, shortened, to_store};
pub(crate) use self::preview::{Glance, Preview};
use crate::Result;
use crate::input::Event;
use crate::machine::{Context, Program};
use crate::screen::Screen;
use crate::shell::furniture::Flow;

/// A browser that gives way to the program which opens the chosen file.
pub(crate) struct Load {
    browser: Browser,
    seed: u64,
    open: fn(u64, &File) -> Result<Box<dyn Program>>,
}

impl Load {
    pub(crate) fn new(
        browser: Browser,
        seed: u64,
        open: fn(u64, &File) -> Result<Box<dyn Program>>,
    ) -> Self {
        Self {
            browser,
            seed,
            open,
        }
    }
}

impl Program for Load {
    fn event(&mut self, event: Event, cx: &mut Context) {
        let open = |file: &File| (self.open)(self.seed, file);
        match self.browser.event(event, cx, open) {
            Flow::Stay => return,
            Flow::Back => {}
            Flow::Done(program) => cx.open(program),
        }
        cx.close();
    }

    fn tick(&mut self, cx: &mut Context) {
        self.browser.tick(cx);
    }

    fn is_busy(&self) -> bool {
        self.browser.is_busy()
    }

    fn draw(&self, screen: &mut Screen) {
        self.browser.draw(screen);
    }
}
