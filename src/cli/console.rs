//! What every subcommand shares: its input, its output, its messages and its seed.

use std::ffi::OsStr;
use std::fmt::Display;
use std::fs::File;
use std::hash::{BuildHasher, RandomState};
use std::io::{self, BufWriter, Read, Write};
use std::path::{Path, PathBuf};

use anstyle::{AnsiColor, Style};
use anyhow::{Context, Result, bail, ensure};
use same_file::Handle;

use crate::programs::Rom;
use crate::text::printable;

/// A file or standard input, with the name that messages give it.
pub(super) struct Input {
    pub(super) name: String,
    pub(super) reader: Box<dyn Read>,
    pub(super) is_built_in: bool,
}

impl Input {
    /// No path, or `-`, is standard input.
    pub(super) fn open(path: Option<&Path>) -> Result<Self> {
        let Some(path) = path.filter(|path| *path != Path::new("-")) else {
            return Ok(Self {
                name: "standard input".to_owned(),
                reader: Box::new(io::stdin().lock()),
                is_built_in: false,
            });
        };
        let name = path.display().to_string();
        let file = File::open(path).with_context(|| format!("cannot open {name}"))?;
        Ok(Self {
            name,
            reader: Box::new(file),
            is_built_in: false,
        })
    }

    /// As [`open`](Self::open), but a name that is no file may be that of one of `roms`.
    pub(super) fn open_or_built_in(path: Option<&Path>, roms: &'static [Rom]) -> Result<Self> {
        let Some(name) =
            path.filter(|path| *path != Path::new("-") && (!path.exists() || path.is_dir()))
        else {
            return Self::open(path);
        };
        match roms
            .iter()
            .find(|rom| name.as_os_str().eq_ignore_ascii_case(rom.name()))
        {
            Some(rom) => Ok(Self::built_in(rom)),
            None if roms.is_empty() && !name.is_dir() => Self::open(path),
            None if name.is_dir() => bail!("{} is a folder", name.display()),
            None => {
                let names: Vec<&str> = roms.iter().map(Rom::name).collect();
                bail!(
                    "cannot open {}: there is no such file, and the built-in names are {}",
                    name.display(),
                    names.join(", ")
                )
            }
        }
    }

    fn built_in(rom: &Rom) -> Self {
        Self {
            name: rom.name().to_owned(),
            reader: Box::new(rom.text().as_bytes()),
            is_built_in: true,
        }
    }

    /// Hands the bytes to `parse`, and names this input in whatever error comes back.
    pub(super) fn parse<T>(
        self,
        parse: impl FnOnce(Box<dyn Read>) -> crate::Result<T>,
    ) -> Result<T> {
        parse(self.reader).context(self.name)
    }
}

/// Writes to standard output. Unlike `println!`, it reports a closed pipe and does not panic.
pub(super) fn print(write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Result<()> {
    let mut out = BufWriter::with_capacity(1 << 16, io::stdout().lock());
    write(&mut out)
        .and_then(|()| out.flush())
        .context("cannot write to standard output")
}

/// The same as [`print()`], for a command whose status is a verdict: with nobody left to read, it
/// goes on, so that a closed pipe cannot turn a "no" into a "yes".
pub(super) fn print_if_read(write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Result<()> {
    print(write).or_else(|error| {
        if super::is_closed_pipe(&error) {
            Ok(())
        } else {
            Err(error)
        }
    })
}

/// Writes a file whole; no path, or `-`, is standard output.
pub(super) fn write_or_print(
    path: Option<&Path>,
    write: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> Result<()> {
    match path.filter(|path| *path != Path::new("-")) {
        Some(path) => Ok(crate::host::write_file(path, write)?),
        None => print(write),
    }
}

/// Refuses an output that is the file that it is made from, under any name. As for [`Input::open`],
/// no input, or `-`, is standard input.
pub(super) fn keep_apart(input: Option<&Path>, output: &Path) -> Result<()> {
    // Only a file can be lost, and opening a pipe to look at it might wait for ever.
    let file = |path: &Path| path.is_file().then(|| Handle::from_path(path).ok())?;
    let input = match input.filter(|path| *path != Path::new("-")) {
        Some(path) => file(path),
        None => Handle::stdin().ok(),
    };
    let is_same = input.is_some() && input == file(output);
    ensure!(
        !is_same,
        "{} is the input too, and would be lost; choose another name",
        output.display()
    );
    Ok(())
}

/// Refuses an output whose name promises another format, since it may be some other work.
pub(super) fn check_extension(output: &Path, extensions: &[&str]) -> Result<()> {
    let fits = |it: &OsStr| extensions.iter().any(|own| it.eq_ignore_ascii_case(own));
    ensure!(
        output.extension().is_none_or(fits),
        "cannot write {}: expected a name that ends in .{}",
        output.display(),
        extensions.join(" or .")
    );
    Ok(())
}

/// What a tape can keep of a file's name.
pub(super) fn name_on_tape(file: &Path) -> Option<String> {
    let stem = file.file_stem()?.to_string_lossy();
    let kept = stem.chars().filter(|it| matches!(it, ' '..='~'));
    Some(kept.take(10).collect()).filter(|name: &String| !matches!(name.as_str(), "" | "-"))
}

/// Writes a message to standard error.
pub(super) fn say(message: impl Display) {
    // With standard error gone, there is nowhere left to complain.
    let _ = writeln!(io::stderr(), "xagua: {}", printable(&message.to_string()));
}

/// A word as it must be typed in this system's shell.
pub(super) fn quoted(word: impl AsRef<OsStr>) -> String {
    printable(&shell_escape::escape(word.as_ref().to_string_lossy()))
}

/// Whether standard output shows colours, and its user wants them.
pub(super) fn wants_color() -> bool {
    // The classic Windows console prints the codes unless it is asked to obey them.
    anstream::AutoStream::choice(&io::stdout()) != anstream::ColorChoice::Never
        && anstyle_query::windows::enable_ansi_colors() != Some(false)
}

pub(super) const BOLD: Style = Style::new().bold();
pub(super) const RED: Style = AnsiColor::Red.on_default();
pub(super) const GREEN: Style = AnsiColor::Green.on_default();
pub(super) const YELLOW: Style = AnsiColor::Yellow.on_default();

/// A text in a style, if standard output [`wants_color`].
pub(super) fn paint(style: Style, text: &str) -> String {
    let style = if wants_color() { style } else { Style::new() };
    format!("{style}{text}{style:#}")
}

/// The seed that was asked for, or else a fresh one, shown so that the run can be repeated.
pub(super) fn seed_or_fresh(seed: Option<u64>) -> u64 {
    seed.unwrap_or_else(|| {
        let seed = RandomState::new().hash_one(()) % 1_000_000;
        say(format_args!("seed {seed}"));
        seed
    })
}

/// A file's whole path, though the file may not exist. Links may lead to one folder by several.
pub(super) fn in_real_folder(file: impl AsRef<Path>) -> Option<PathBuf> {
    let whole = std::path::absolute(file).ok()?;
    let folder = whole.parent()?.canonicalize().ok()?;
    Some(folder.join(whole.file_name()?))
}
