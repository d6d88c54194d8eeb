//! `xagua snap`.

use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use xagua::programs::Entry;
use xagua::{Capture, ErrorKind, Script, snapshot};

use super::console::{self, Input};
use super::launch::{self, Launch};
use super::{Answer, scale};

#[derive(clap::Args)]
#[command(after_help = r#"Examples:
  xagua snap maze no-path
  xagua snap menu --keys 'down enter settle' -o screen.png -o screen.txt
  xagua snap menu --keys 'down enter settle' --check screen.txt
  xagua snap demo loading --keys 'wait 600' -o loading.gif -o loading.wav

Steps of a key script:
  up down left right enter escape backspace tab space mute
  type "b12"   click COLUMN ROW   wait TICKS   settle   until "text"   expect "text"
  hold KEY   release KEY   point X Y   wheel NOTCHES"#)]
pub(super) struct Snap {
    #[arg(ignore_case = true, value_parser = launch::program())]
    program: &'static Entry,
    /// The key script [default: `settle`, or `wait 500` for a demo]
    #[arg(long, value_name = "SCRIPT", conflicts_with = "script")]
    keys: Option<String>,
    /// The key script, from a file
    #[arg(long, value_name = "SCRIPT_FILE")]
    script: Option<PathBuf>,
    /// The same seed gives the same bytes [default: the script's, or 0]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Pictures are 320x240 times this, 1 to 12
    #[arg(long, value_name = "N", default_value = "1", value_parser = scale)]
    scale: usize,
    /// Write a .png, .scr, .txt or .tap of the last screen, or a .gif or .wav of the run, even one that fails
    #[arg(short, long, value_name = "OUT")]
    output: Vec<PathBuf>,
    /// Compare the last screen with a .png, .scr or .txt; status 1 if it differs
    #[arg(long, value_name = "GOLDEN")]
    check: Option<PathBuf>,
    #[command(flatten)]
    launch: Launch,
}

impl Snap {
    pub(super) fn run(self) -> Result<Answer> {
        for output in &self.output {
            for input in self.launch.file.iter().chain(&self.script) {
                console::keep_apart(Some(input), output)?;
            }
        }
        let script = self.script()?;
        let mut machine = self
            .launch
            .boot(self.program, self.seed.or(script.seed()).unwrap_or(0))?;
        let create = |path: &PathBuf| Capture::create(path, self.scale);
        let mut captures = self
            .output
            .iter()
            .map(create)
            .collect::<xagua::Result<Vec<Capture>>>()?;
        let played = script.run(&mut machine, |machine| {
            captures
                .iter_mut()
                .try_for_each(|capture| capture.tick(machine))
        });
        if let Err(failure) = played {
            // After a failed write, a film would not be whole.
            if !matches!(failure.kind(), ErrorKind::Io(_)) {
                for capture in captures {
                    (capture.finish_failed(&machine)).with_context(|| failure.to_string())?;
                }
            }
            return Err(failure.into());
        }

        // The golden is read first, in case it is also an output.
        let checked = self
            .check
            .as_ref()
            .map(|golden| snapshot::check(&machine, golden));
        captures
            .into_iter()
            .try_for_each(|capture| capture.finish(&machine))?;
        match checked {
            Some(checked) => checked?,
            None if self.output.is_empty() => {
                console::print(|out| out.write_all(machine.screen().text().as_bytes()))?
            }
            None => {}
        }
        Ok(Answer::Yes)
    }

    fn script(&self) -> Result<Script> {
        if let Some(file) = &self.script {
            let both_piped = file.as_os_str() == "-" && self.launch.file.as_ref() == Some(file);
            ensure!(
                !both_piped,
                "FILE and --script cannot both be standard input"
            );
            return Input::open(Some(file))?.parse(Script::read);
        }
        let usual = if self.program.is_endless() {
            "wait 500"
        } else {
            "settle"
        };
        self.keys
            .as_deref()
            .unwrap_or(usual)
            .parse()
            .context("--keys")
    }
}
