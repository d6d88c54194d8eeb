//! LOAD: finding a file on the screen, and opening it.

mod browser;
mod folder;
mod path;
mod preview;
pub(super) mod recent;

pub(super) use self::browser::{Browser, File};
pub(super) use self::path::{file_name, folder_of, has_folder, here, joined, shortened};
pub(super) use self::preview::Preview;
use crate::Result;
use crate::input::Event;
use crate::machine::{Context, Program};
use crate::screen::Screen;
use crate::ui::{Flow, Phrase, Prompt, Text};

/// Asks what to call a file that will be saved in this folder, and suggests a name.
pub(super) fn save_prompt(folder: &str, name: &str) -> Prompt {
    let folder: Phrase = match folder {
        "." => Text("maze.save.here").into(),
        folder => shortened(folder, 26).into(),
    };
    Prompt::new(Text("maze.save.as").with(folder), name)
}

/// A browser that gives way to the program which opens the chosen file.
pub(super) struct Load {
    browser: Browser,
    seed: u64,
    open: fn(u64, &File) -> Result<Box<dyn Program>>,
}

impl Load {
    pub(super) fn new(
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
