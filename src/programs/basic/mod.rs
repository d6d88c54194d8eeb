//! BASIC on the screen.

use super::launch::Launch;
use crate::Result;
use crate::basic::{BasicFile, Interpreter};
use crate::input::{Event, Key};
use crate::machine::{Context, Program};
use crate::screen::font::FONT;
use crate::screen::{Color, Screen};

pub(super) fn open(launch: Launch<'_>) -> Result<Box<dyn Program>> {
    let file = launch.file.map(BasicFile::read).transpose()?;
    let font =
        std::array::from_fn(|at| FONT.letters.glyph(char::from(32 + (at / 8) as u8))[at % 8]);
    let mut basic = Interpreter::new(&font, launch.seed as u32);
    basic.start(&file.unwrap_or_default());
    Ok(Box::new(Running(basic)))
}

struct Running(Interpreter);

impl Program for Running {
    fn event(&mut self, event: Event, _: &mut Context) {
        match event {
            Event::Key(Key::Escape) => self.0.press_break(),
            Event::Key(Key::Enter) => self.0.type_key(13),
            Event::Key(Key::Backspace) => self.0.type_key(12),
            Event::Key(Key::Char(c)) if c.is_ascii() => self.0.type_key(c as u8),
            _ => {}
        }
    }

    fn tick(&mut self, cx: &mut Context) {
        self.0.run_frame();
        self.0.beep().inspect(|&hertz| cx.beep(hertz, 1));
    }

    fn is_busy(&self) -> bool {
        self.0.is_busy()
    }

    fn draw(&self, screen: &mut Screen) {
        screen.bytes_mut().copy_from_slice(self.0.screen());
        screen.set_border(Color::ALL[usize::from(self.0.border())]);
    }
}
