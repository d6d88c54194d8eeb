//! `play --watch`: noticing that a listing has been saved.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use anyhow::{Context, Result, ensure};

use super::basic::located;
use super::console;
use super::launch::Launch;
use super::target::Target;
use crate::basic::BasicFile;
use crate::programs::{self, Entry};
use crate::{Machine, text};

const TICKS_BETWEEN_LOOKS: u32 = 5;

/// The listing may have a mistake from the start, so it is first read as any later change is.
pub(super) fn boot(
    target: &Target,
    launch: &Launch,
    seed: u64,
) -> Result<(&'static Entry, Machine)> {
    let basic = programs::named("basic")?;
    launch.check_options(basic)?;
    let is_basic = !matches!(target, Target::Program(it) if it.name() != basic.name());
    let path = launch.file(target).filter(|_| is_basic);
    let path =
        path.context("--watch needs a BASIC listing, as in `xagua play game.bas --watch`")?;
    ensure!(
        path.is_file(),
        "cannot watch {}: there is no such file",
        path.display()
    );
    let name = path
        .to_str()
        .context("--watch needs a file whose name is UTF-8")?;
    let mut watcher = Watcher::new(path);
    let program = programs::watching(seed, name.to_owned(), move || watcher.tick());
    Ok((basic, programs::boot(seed, Some(program))))
}

/// When a file was written, and its length.
type Stamp = (Option<SystemTime>, u64);

struct Watcher {
    path: PathBuf,
    ticks: u32,
    /// As it was at the last look, and when it was last read.
    seen: Option<Stamp>,
    read: Option<Stamp>,
}

impl Watcher {
    fn new(path: &Path) -> Self {
        Self {
            path: path.to_owned(),
            ticks: 0,
            seen: stamp(path),
            read: None,
        }
    }

    /// The file's bytes, once it has changed and then stood still. An editor may write it in
    /// pieces, or take it away for a moment.
    fn tick(&mut self) -> Option<Vec<u8>> {
        let is_due = self.ticks == 0;
        self.ticks = (self.ticks + 1) % TICKS_BETWEEN_LOOKS;
        if !is_due {
            return None;
        }
        let before = std::mem::replace(&mut self.seen, stamp(&self.path));
        if self.seen != before || self.seen == self.read {
            return None;
        }
        let file = self.seen.and_then(|_| File::open(&self.path).ok())?;
        self.read = self.seen;
        let name = self.path.display().to_string();
        let bytes = text::read_bytes(file, BasicFile::MEGABYTES);
        let bytes = bytes
            .inspect_err(|it| console::say(located(&name, it)))
            .ok()?;
        for fault in BasicFile::read(&bytes[..]).map_or_else(|it| vec![it], BasicFile::into_faults)
        {
            console::say(located(&name, &fault));
        }
        Some(bytes)
    }
}

fn stamp(path: &Path) -> Option<Stamp> {
    let file = fs::metadata(path).ok().filter(|it| it.is_file())?;
    Some((file.modified().ok(), file.len()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_save_runs_or_shows_its_mistake_and_no_work_is_lost() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("a.bas");
        fs::write(&path, "10 CLS\nPRINT").unwrap();
        let (_, mut machine) = boot(&Target::File(path.clone()), &Launch::default(), 0).unwrap();
        machine.run(r#"wait 1 expect "has no line""#).unwrap();
        for (listing, script) in [
            ("10 PRINT 6*7: GO TO 20\n20 GO TO 20", r#"expect "42""#),
            (
                "# a\n10 CLS\n20 PRINT *",
                r#"expect "Line 3" expect "20>PRINT *""#,
            ),
            (
                "10 PRINT 5*5",
                r#"expect "25" enter type "20 stop" enter save wait 20 expect "20>STOP" type "30 cls" enter"#,
            ),
            (
                "10 PRINT 99*9",
                r#"expect "Drop it" type "d" wait 20 expect "891""#,
            ),
        ] {
            fs::write(&path, listing).unwrap();
            machine.run(&format!("wait 20 {script}")).unwrap();
        }
    }
}
