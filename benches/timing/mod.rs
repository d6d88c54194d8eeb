//! The CPU time of a whole process. A POSIX shell runs it a number of times, and its `times` gives
//! their user and system time together.

use std::error::Error;
use std::path::Path;
use std::process::Command;

const RUNS_PER_ROUND: u32 = 20;

pub(crate) type Result<T> = std::result::Result<T, Box<dyn Error>>;

/// The mean CPU milliseconds of a command that reads `input` and writes `output` in this folder.
pub(crate) fn cpu_time(folder: &Path, command: &[&str]) -> Result<f64> {
    let script = format!(
        r#"set -e; for _ in $(seq {RUNS_PER_ROUND}); do "$@" <input >output; : >output; done; times"#
    );
    let shell = Command::new("sh")
        .args(["-c", &script, "sh"])
        .args(command)
        .env("LC_ALL", "C")
        .current_dir(folder)
        .output()?;
    // The second line is the children's, as in `0m0.310s 0m0.120s`.
    let report = String::from_utf8(shell.stdout)?;
    let children = report.lines().nth(1).ok_or("the command failed")?;
    let mut seconds = 0.0;
    for time in children.split_whitespace() {
        let (minutes, rest) = time.split_once('m').ok_or("unknown form of `times`")?;
        seconds += 60.0 * minutes.parse::<f64>()? + rest.trim_end_matches('s').parse::<f64>()?;
    }
    Ok(1e3 * seconds / f64::from(RUNS_PER_ROUND))
}

pub(crate) fn median(mut times: Vec<f64>) -> f64 {
    times.sort_by(f64::total_cmp);
    times[times.len() / 2]
}
