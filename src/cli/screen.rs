//! `xagua screen`.

use std::path::{Path, PathBuf};

use crate::programs::{LoadingScreen, ScreenOptions};
use crate::{Capture, Color, Machine, Script, tape};
use anyhow::Result;

use super::console::{self, Input};
use super::{Answer, scale};

#[derive(clap::Args)]
#[command(after_help = r#"Examples:
  xagua screen photo.jpg -o photo.tap --name Holidays
  xagua screen logo.png --flat --caption "Open day, 14 May" -o loading.gif --scale 2
  xagua screen game.z80 -o game.png"#)]
pub(super) struct Screen {
    /// A picture, a .scr, a .tap, a .tzx, a .sna or a .z80; or - for standard input
    file: PathBuf,
    /// Write a .tap or .tzx that shows it, a .gif, .wav, .mp4 or .webm of it loading, or a .png, .scr or .txt
    #[arg(short, long, value_name = "OUT", required = true)]
    output: Vec<PathBuf>,
    /// Its name on the tape, of up to 10 characters [default: its own, or the first output's]
    #[arg(long)]
    name: Option<String>,
    /// Pictures are 320x240 times this, 1 to 12
    #[arg(long, value_name = "N", default_value = "1", value_parser = scale)]
    scale: usize,
    #[command(flatten)]
    making: Making,
}

/// How a file becomes a screen.
#[derive(clap::Args, Default, PartialEq)]
#[command(next_help_heading = "Screen")]
pub(super) struct Making {
    /// Solid colours, for a logo or a cartoon [default: dithered]
    #[arg(long)]
    flat: bool,
    /// Crop the picture to fill the screen [default: all of it, between margins]
    #[arg(long)]
    fill: bool,
    /// Up to three lines of text at the bottom
    #[arg(long, value_name = "TEXT")]
    caption: Option<String>,
    /// Black, blue, red, magenta, green, cyan, yellow or white [default: to suit the picture]
    #[arg(long, value_name = "COLOUR")]
    border: Option<Color>,
    /// Which of a tape's screens [default: 1]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..))]
    number: Option<u16>,
}

impl Making {
    pub(super) fn read(&self, path: &Path) -> Result<LoadingScreen> {
        let options = (ScreenOptions::default().flat(self.flat).fill(self.fill))
            .caption(self.caption.as_deref().unwrap_or_default())
            .index(self.number.map_or(0, |it| usize::from(it) - 1));
        let input = Input::open(Some(path))?;
        let name = input.name.clone();
        let mut screen = input.parse(|it| LoadingScreen::read(it, &options))?;
        if let Some(note) = screen.note() {
            console::say(format_args!("{name}: note: {note}"));
        }
        if let Some(color) = self.border {
            screen.set_border(color);
        }
        Ok(screen)
    }
}

impl Screen {
    pub(super) fn run(self) -> Result<Answer> {
        for output in &self.output {
            console::keep_apart(Some(&self.file), output)?;
        }
        let mut screen = self.making.read(&self.file)?;
        let of_output = || console::name_on_tape(self.output.first()?);
        match (&self.name, screen.name()) {
            (Some(name), _) => screen.set_name(name)?,
            (None, None) => of_output().map_or(Ok(()), |it| screen.set_name(&it))?,
            (None, Some(_)) => {}
        }
        self.output
            .iter()
            .try_for_each(|it| self.write(&screen, it))?;
        Ok(Answer::Yes)
    }

    fn write(&self, screen: &LoadingScreen, path: &Path) -> Result<()> {
        let extension = path.extension().unwrap_or_default().to_ascii_lowercase();
        let write =
            |bytes: Vec<u8>| console::write_or_print(Some(path), |out| out.write_all(&bytes));
        let (mut machine, script) = match extension.to_str() {
            Some("tap") => return write(screen.to_tap()),
            Some("tzx") => return write(tape::to_tzx(&screen.to_tap())),
            // The wait shows the cells that flash.
            Some("gif" | "wav" | "mp4" | "webm") => {
                (Machine::new(screen.loading()), "settle wait 128")
            }
            _ => (Machine::new(screen.clone()), ""),
        };
        let mut capture = Capture::create(path, self.scale)?;
        script
            .parse::<Script>()?
            .run(&mut machine, |it| capture.tick(it))?;
        Ok(capture.finish(&machine)?)
    }
}
