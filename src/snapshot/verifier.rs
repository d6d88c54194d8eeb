//! What becomes of a golden: the one behaviour of the library, `snap` and `test`.

use std::collections::BTreeSet;
use std::ffi::OsStr;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};
use std::{env, fs};

use super::golden;
use crate::host::write_file;
use crate::screen::Screen;
use crate::{Error, Reason, Result, text};

pub(crate) const ACCEPT: &str = "XAGUA_ACCEPT";

/// Compares the screens of one run with their goldens, or renews those. Tests that run side by side
/// share one, since they may share goldens.
#[derive(Debug)]
pub(crate) struct Verifier {
    /// Whether to renew goldens whatever the environment says.
    accepts: bool,
    run: Mutex<Run>,
}

#[derive(Debug, Default)]
struct Run {
    /// The difference pictures. `a.txt` and `a.png` share one.
    drawn: BTreeSet<PathBuf>,
    /// The goldens that a screen has matched or renewed. No other screen can also be right.
    settled: BTreeSet<PathBuf>,
    written: Vec<PathBuf>,
}

impl Verifier {
    pub(crate) fn new(accepts: bool) -> Self {
        Self {
            accepts,
            run: Mutex::default(),
        }
    }

    /// The goldens that it has renewed.
    #[cfg(feature = "cli")]
    pub(crate) fn into_written(self) -> Vec<PathBuf> {
        self.run
            .into_inner()
            .unwrap_or_else(PoisonError::into_inner)
            .written
    }

    /// `flashed` is the phase of FLASH.
    pub(crate) fn verify(&self, screen: &Screen, flashed: bool, golden: &Path) -> Result<()> {
        let accepting = self.accepts || accepts(&env::var_os(ACCEPT).unwrap_or_default())?;
        let mut run = self.run.lock().unwrap_or_else(PoisonError::into_inner);
        let picture = golden.with_extension("diff.png");
        let is_empty = || fs::metadata(golden).is_ok_and(|it| it.len() == 0);
        match golden::compare(screen, flashed, golden) {
            Ok(None) => {}
            // A slip in the name must not destroy some other file.
            Err(error) if error.reason() == Some(&Reason::NotAGolden) && !is_empty() => {
                return Err(error);
            }
            _ if accepting && !run.settled.contains(&identity(golden)) => {
                golden::renew(screen, flashed, golden)?;
                run.written.push(golden.to_owned());
            }
            Ok(Some(difference)) => {
                let drawn = match write_file(&picture, |out| difference.picture.write(out)) {
                    Ok(()) => format!("The difference is drawn in {}", picture.display()),
                    Err(error) => error.to_string(),
                };
                run.drawn.insert(identity(&picture));
                let report = format!("{}\n{drawn}", difference.report);
                return Err(Error::mismatch(report).about(golden.display()));
            }
            Err(error) if golden::is_missing(&error) => {
                let report = format!("{} is missing. The screen is:\n{screen}", golden.display());
                return Err(Error::mismatch(report));
            }
            Err(error) => return Err(error),
        }
        // A picture left by an earlier failure would now mislead; usually there is none.
        if !run.drawn.contains(&identity(&picture)) {
            let _ = fs::remove_file(picture);
        }
        run.settled.insert(identity(golden));
        Ok(())
    }
}

/// Tests in several folders reach one file by several paths.
fn identity(path: &Path) -> PathBuf {
    path.canonicalize().unwrap_or_else(|_| path.to_owned())
}

/// Only a plain yes overwrites goldens, and a value that is neither yes nor no is not guessed at.
fn accepts(value: &OsStr) -> Result<bool> {
    let value = value.to_string_lossy();
    match value.trim().to_ascii_lowercase().as_str() {
        "1" | "true" | "yes" | "y" | "on" | "always" => Ok(true),
        "" | "0" | "false" | "no" | "n" | "off" | "never" => Ok(false),
        _ => Err(Error::new(format!(
            "{ACCEPT} is {}; set it to 1 to write goldens, or 0 to check them",
            text::quoted(&value)
        ))),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_plain_yes_accepts() {
        let answer = |value: &str| accepts(value.as_ref()).ok();
        assert_eq!(["1", "TRUE", "yes", "1 "].map(answer), [Some(true); 4]);
        assert_eq!(
            ["", "0", "False", "no", "off"].map(answer),
            [Some(false); 5]
        );
        assert_eq!(["flase", "00", "none"].map(answer), [None; 3]);
    }
}
