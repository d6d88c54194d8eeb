//! `xagua snap`.

use std::path::{Path, PathBuf};

use crate::host::Format;
use crate::script::Step;
use crate::snapshot::{Checks, Verifier};
use crate::{Capture, ErrorKind, Language, Machine, Request, Script};
use anyhow::{Context, Result, ensure};

use super::console::{self, Input};
use super::guests::{Guests, Host};
use super::launch::Launch;
use super::reports::Reports;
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
  expect-no "text"   expect-basic "score=10"   check "golden.txt"
  hold KEY   release KEY   point X Y   wheel NOTCHES   language CODE"#)]
pub(super) struct Snap {
    /// A program, or a file. The file's content chooses the program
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
    /// Use the same memory as `play`. Changes are kept only if the run passes
    #[arg(long)]
    remember: bool,
    /// Pictures are 320x240 times this, 1 to 12
    #[arg(long, value_name = "N", default_value = "1", value_parser = scale)]
    scale: usize,
    /// Write a .png, .scr, .txt, .tap or .tzx of the last screen, or a .gif, .wav, .mp4 or .webm of the run, even one that fails
    #[arg(short, long, value_name = "OUT")]
    output: Vec<PathBuf>,
    /// Compare the last screen with a .png, .scr or .txt; status 1, and GOLDEN.diff.png, if it differs
    #[arg(long, value_name = "GOLDEN")]
    check: Option<PathBuf>,
    /// Write each golden that is missing or differs, as XAGUA_ACCEPT=1 does
    #[arg(long)]
    accept: bool,
    #[command(flatten)]
    launch: Launch,
    #[command(flatten)]
    guests: Guests,
}

impl Snap {
    pub(super) fn run(self) -> Result<Answer> {
        let file = self.launch.file(&self.program);
        super::target::check_folder(&self.program, file)?;
        for output in &self.output {
            for input in file.into_iter().chain(self.script.as_deref()) {
                console::keep_apart(Some(input), output)?;
            }
        }
        let mut script = self.script()?;
        if let Some(language) = self.lang {
            script = script.in_language(language);
        }
        let seed = self.seed.or(script.seed()).unwrap_or(0);
        let host = if script.stands_in_for_device {
            Host::Recording
        } else {
            Host::Script
        };
        let (_, mut machine) = self
            .launch
            .boot_with(&self.guests, host, &self.program, seed)?;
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
            .collect::<crate::Result<Vec<Capture>>>()?;
        let (verifier, mut reports) = (Verifier::new(self.accept), Reports::default());
        let folder = self.script.as_deref().and_then(Path::parent);
        let mut checks = Checks::new(&verifier, folder.unwrap_or(Path::new("")));
        let played = script.play(
            machine,
            Request::serve,
            |machine| captures.iter_mut().try_for_each(|it| it.tick(machine)),
            |machine, line, step| {
                checks.step(machine, step);
                reports.note(machine, line, step);
            },
        );
        if let Err(failure) = &played {
            reports.note(machine, failure.line().unwrap_or(1), &Step::Settle);
        }
        for it in reports.unexpected {
            console::say(format_args!("BASIC stopped with {}", it.ending));
        }
        let played = checks.verdict(played);
        let verify = |golden| verifier.verify(machine.screen(), machine.is_flashed(), golden);
        let checked = self.check.as_deref().filter(|_| played.is_ok()).map(verify);
        for golden in verifier.into_written() {
            console::say(format_args!("wrote {}", golden.display()));
        }
        if let Err(failure) = played {
            // After a failed write, a film would not be whole.
            if !matches!(failure.kind(), ErrorKind::Io(_)) {
                self.finish_failed(captures, machine)
                    .with_context(|| failure.to_string())?;
            }
            return Err(failure.into());
        }
        // An output must not take the place of the golden that it differs from.
        let missed = self
            .check
            .as_deref()
            .filter(|_| matches!(checked, Some(Err(_))));
        for (capture, output) in captures.into_iter().zip(&self.output) {
            match missed.map(|golden| console::keep_apart(Some(golden), output)) {
                Some(Err(_)) => self.keep_last_screen(machine, output)?,
                _ => capture.finish(machine)?,
            }
        }
        match checked {
            Some(checked) => Ok(checked?),
            None if self.output.is_empty() => {
                console::print(|out| out.write_all(machine.screen().text().as_bytes()))
            }
            None => Ok(()),
        }
    }

    fn finish_failed(&self, captures: Vec<Capture>, machine: &Machine) -> crate::Result<()> {
        for (capture, output) in captures.into_iter().zip(&self.output) {
            capture.finish_failed(machine)?;
            self.keep_last_screen(machine, output)?;
        }
        Ok(())
    }

    /// The screen on which a run failed goes beside a file that is there, which may be a golden.
    fn keep_last_screen(&self, machine: &Machine, output: &Path) -> crate::Result<()> {
        use Format::{Png, Scr, Tap, Txt, Tzx};
        if !matches!(Format::of(output)?, Png | Scr | Txt | Tap | Tzx) {
            return Ok(());
        }
        let mut path = output.to_owned();
        if output.is_file() {
            let ending = output.extension().unwrap_or_default().display();
            path.set_extension(format!("failed.{ending}"));
            console::say(format_args!(
                "the run failed, so its last screen is in {}",
                path.display()
            ));
        }
        Capture::create(path, self.scale)?.finish(machine)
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
