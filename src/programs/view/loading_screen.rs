//! A screen of the user's own, made ready for a tape.

use std::io::Read;

use crate::basic::characters;
use crate::format::{Conversion, ScreenFile, tap};
use crate::machine::Program;
use crate::programs::loading::Loader;
use crate::screen::font::FONT;
use crate::screen::{Area, Color, Screen};
use crate::shell::{self, theme};
use crate::{Error, Result, tape, text};

const MOST_CAPTION_LINES: usize = 3;

/// How a [`LoadingScreen`] is made of a file. By default a picture is dithered, and shown whole.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[must_use]
pub struct ScreenOptions {
    conversion: Conversion,
    index: usize,
    caption: String,
}

impl ScreenOptions {
    /// Whether a picture gets solid colours, which suit a logo or a cartoon.
    pub fn flat(mut self, is_flat: bool) -> Self {
        self.conversion.is_flat = is_flat;
        self
    }

    /// Whether a picture is cropped to fill the screen.
    pub fn fill(mut self, fills: bool) -> Self {
        self.conversion.fills = fills;
        self
    }

    /// Which of a tape's screens to take, counted from 0.
    pub fn index(self, index: usize) -> Self {
        Self { index, ..self }
    }

    /// Up to three lines to go at the bottom: under a picture, or over a screen that is one already.
    pub fn caption(self, caption: &str) -> Self {
        let caption = caption.to_owned();
        Self { caption, ..self }
    }
}

/// A screen with a name on tape. As a [`Program`], it shows that screen.
///
/// ```
/// use xagua::programs::{LoadingScreen, ScreenOptions};
/// use xagua::{Machine, Screen};
///
/// let file = Screen::new().bytes().to_vec(); // or a photograph's
/// let options = ScreenOptions::default().caption("Bon Nadal!");
/// let mut card = LoadingScreen::read(&file[..], &options)?;
/// card.set_name("card")?;
///
/// Machine::new(card.loading()).run(r#"until "Bytes: card" settle expect "Bon Nadal!""#)?;
/// let from_tape = LoadingScreen::read(&card.to_tap()[..], &ScreenOptions::default())?;
/// assert_eq!(from_tape.screen(), card.screen());
/// # Ok::<(), xagua::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct LoadingScreen {
    screen: Screen,
    name: Option<tape::Name>,
    note: Option<String>,
}

impl LoadingScreen {
    /// Reads a picture, a `.scr`, a `.tap`, a `.tzx`, a `.sna` or a `.z80`, by its content.
    ///
    /// # Errors
    ///
    /// If the file is damaged, is past a limit, or has no such screen that a plain Spectrum shows;
    /// or if the caption is too long, or has a character that the font lacks.
    pub fn read(input: impl Read, options: &ScreenOptions) -> Result<Self> {
        let caption = caption_lines(&options.caption)?;
        let file = ScreenFile::read(input)?;
        if options.index >= file.count() {
            let (wanted, count) = (options.index.saturating_add(1), file.count());
            return Err(Error::new(format!(
                "it has no screen {wanted}, but only {count}"
            )));
        }
        let conversion = Conversion {
            spare_rows: caption.len(),
            ..options.conversion
        };
        let (mut screen, name) = file.screen(options.index, conversion);
        for (line, row) in caption.iter().zip(Screen::ROWS - caption.len() as i32..) {
            let area = Area::new(0, row, Screen::COLUMNS, 1);
            screen.fill(area, theme::STRONG);
            shell::centered(&mut screen, area, line, theme::STRONG);
        }
        let note = file.note;
        Ok(Self { screen, name, note })
    }

    /// The screen, in its border.
    pub fn screen(&self) -> &Screen {
        &self.screen
    }

    /// What was passed over in the file, if anything was.
    pub fn note(&self) -> Option<&str> {
        self.note.as_deref()
    }

    /// Paints the border.
    pub fn set_border(&mut self, color: Color) {
        self.screen.set_border(color);
    }

    /// Its name on tape, if it came with one or has been given one.
    pub fn name(&self) -> Option<String> {
        self.name.map(characters::spelled_name)
    }

    /// Gives it a name on tape.
    ///
    /// # Errors
    ///
    /// Unless the name is 1 to 10 characters that a Spectrum has.
    pub fn set_name(&mut self, name: &str) -> Result<()> {
        self.name = Some(characters::name_on_tape(name)?);
        Ok(())
    }

    /// A `.tap` that shows it on a real Spectrum, until a key is pressed.
    pub fn to_tap(&self) -> Vec<u8> {
        tap::showing(self.name.unwrap_or(tap::UNNAMED), &self.screen)
    }

    /// A program in which it arrives from tape, with its stripes and its noise.
    pub fn loading(&self) -> Box<dyn Program> {
        Box::new(Loader::new(self.screen.clone(), self.name))
    }
}

impl From<Screen> for LoadingScreen {
    fn from(screen: Screen) -> Self {
        Self {
            screen,
            name: None,
            note: None,
        }
    }
}

impl Program for LoadingScreen {
    fn draw(&self, screen: &mut Screen) {
        screen.clone_from(&self.screen);
    }
}

fn caption_lines(caption: &str) -> Result<Vec<String>> {
    let lines = shell::wrap(caption.trim(), Screen::COLUMNS);
    if lines.len() > MOST_CAPTION_LINES {
        return Err(Error::new(format!(
            "the caption takes {} lines, past the limit of {MOST_CAPTION_LINES} of 32 characters",
            lines.len()
        )));
    }
    let is_missing = |&c: &char| FONT.repertoire().all(|known| known != c);
    match lines.concat().chars().find(is_missing) {
        Some(c) => Err(Error::new(format!(
            "the caption has {}, which the font lacks",
            text::quoted(&c.to_string())
        ))),
        None => Ok(lines),
    }
}
