//! `xagua snap`.

use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use xagua::{Capture, ErrorKind, Language, Machine, Memory, Script, snapshot};

use super::console::{self, Input};
use super::launch::Launch;
use super::target::{Target, TargetParser};
use super::{Answer, language, memory, scale};

#[derive(clap::Args)]
#[command(after_help = r#"Examples:
  xagua snap maze no-path
  xagua snap my-maze.txt --lang ca -o screen.png
  xagua snap menu --keys 'down enter settle' -o screen.png -o screen.txt
  xagua snap menu --keys 'down enter settle' --check screen.txt
  xagua snap demo loading --keys 'wait 600' -o loading.gif -o loading.wav

Steps of a key script:
  up down left right enter escape backspace tab space mute
  type "b12"   click COLUMN ROW   wait TICKS   settle   until "text"   expect "text"
  hold KEY   release KEY   point X Y   wheel NOTCHES   language CODE"#)]
pub(super) struct Snap {
    /// A program, or a file to open in the program that its content calls for
    #[arg(value_parser = TargetParser)]
    program: Target,
    /// The key script [default: `settle`, or `wait 500` for a demo]
    #[arg(long, value_name = "SCRIPT", conflicts_with = "script")]
    keys: Option<String>,
    /// The key script, from a file
    #[arg(long, value_name = "SCRIPT_FILE")]
    script: Option<PathBuf>,
    /// The same seed gives the same bytes [default: the script's, or 0]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// The language of the screen [default: the script's, or en]
    #[arg(long, value_name = "CODE", ignore_case = true, value_parser = language())]
    lang: Option<Language>,
    /// Start with what `play` remembers, and keep what a run that passes adds
    #[arg(long)]
    remember: bool,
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
        let file = self.launch.file(&self.program);
        for output in &self.output {
            for input in file.into_iter().chain(self.script.as_deref()) {
                console::keep_apart(Some(input), output)?;
            }
        }
        let mut script = self.script()?;
        if let Some(language) = self.lang {
            script = script.in_language(language);
        }
        let here = self.remember.then(memory::here).flatten();
        // A recording's file joins the recent ones, as it did when it was played.
        let played_in = script.remembered(Memory::HERE).or(here.as_deref());
        let seed = self.seed.or(script.seed()).unwrap_or(0);
        let (_, mut machine) = self.launch.boot(&self.program, seed, played_in)?;
        if let Some(here) = &here {
            machine.set_remembered(Memory::HERE, here);
        }
        match self.remember.then(memory::open).flatten() {
            Some(memory) => memory::around(memory, &mut machine, |it| self.play(&script, it))?,
            None => self.play(&script, &mut machine)?,
        }
        Ok(Answer::Yes)
    }

    fn play(&self, script: &Script, machine: &mut Machine) -> Result<()> {
        let create = |path: &PathBuf| Capture::create(path, self.scale);
        let mut captures = self
            .output
            .iter()
            .map(create)
            .collect::<xagua::Result<Vec<Capture>>>()?;
        let played = script.run(machine, |machine| {
            captures
                .iter_mut()
                .try_for_each(|capture| capture.tick(machine))
        });
        if let Err(failure) = played {
            // After a failed write, a film would not be whole.
            if !matches!(failure.kind(), ErrorKind::Io(_)) {
                for capture in captures {
                    (capture.finish_failed(machine)).with_context(|| failure.to_string())?;
                }
            }
            return Err(failure.into());
        }

        // The golden is read first, in case it is also an output.
        let checked = self
            .check
            .as_ref()
            .map(|golden| snapshot::check(machine, golden));
        captures
            .into_iter()
            .try_for_each(|capture| capture.finish(machine))?;
        match checked {
            Some(checked) => checked?,
            None if self.output.is_empty() => {
                console::print(|out| out.write_all(machine.screen().text().as_bytes()))?
            }
            None => {}
        }
        Ok(())
    }

    fn script(&self) -> Result<Script> {
        if let Some(file) = &self.script {
            let both_piped =
                file.as_os_str() == "-" && self.launch.file(&self.program) == Some(file);
            ensure!(
                !both_piped,
                "FILE and --script cannot both be standard input"
            );
            return Input::open(Some(file))?.parse(Script::read);
        }
        let usual = if matches!(self.program, Target::Program(it) if it.is_endless()) {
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
