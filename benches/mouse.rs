//! The CPU time that `xagua maze trial` spends on a mouse's commands, beside that of a bare echo
//! over the same pipes. This file is also the mouse and the echo. The mouse notes its own time,
//! which it reads from Linux's `/proc`, and that is taken off both.

mod timing;

use std::fs::{self, File};
use std::io::{self, BufRead, BufReader, Write};
use std::process::{Command, Stdio};

use timing::{Result, cpu_time, median};

const ROUNDS: usize = 3;
const COMMANDS: usize = 20_000;
/// To the next cell and back, looking around.
const LOOP: &str = "wallLeft wallFront wallRight moveForward wasReset turnLeft turnLeft";

fn mouse() -> Result<()> {
    let (mut input, mut output) = (io::stdin().lock(), io::stdout().lock());
    let mut reply = String::new();
    for command in LOOP.split(' ').cycle().take(COMMANDS) {
        output.write_all(format!("{command}\n").as_bytes())?;
        reply.clear();
        input.read_line(&mut reply)?;
    }
    let mut times = File::options().append(true).open("times")?;
    Ok(times.write_all(&fs::read("/proc/self/schedstat")?)?)
}

fn echo(own: &str) -> Result<()> {
    let mut mouse = Command::new(own);
    let mut mouse = mouse
        .arg("mouse")
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()?;
    let (mut input, output) = mouse
        .stdin
        .take()
        .zip(mouse.stdout.take())
        .ok_or("no pipes")?;
    let (mut output, mut line) = (BufReader::new(output), Vec::new());
    while output.read_until(b'\n', &mut line)? > 0 {
        input.write_all(&line)?;
        line.clear();
    }
    Ok(mouse.wait().map(drop)?)
}

fn compare(own: &str) -> Result<()> {
    let folder = tempfile::tempdir()?;
    let times = folder.path().join("times");
    fs::write(folder.path().join("input"), "")?;
    let microseconds = |command: &[&str]| -> Result<f64> {
        fs::write(&times, "")?;
        let both = cpu_time(folder.path(), command)?;
        let times = fs::read_to_string(&times)?;
        let first = |line: &str| line.split(' ').next()?.parse::<f64>().ok();
        let mouse = times.lines().filter_map(first).sum::<f64>() / times.lines().count() as f64;
        Ok((both * 1e3 - mouse / 1e3) / COMMANDS as f64)
    };
    let (xagua, mouse) = (env!("CARGO_BIN_EXE_xagua"), format!("{own} mouse"));
    let (mut ours, mut peers) = (Vec::new(), Vec::new());
    for _ in 0..ROUNDS {
        ours.push(microseconds(&[
            xagua,
            "maze",
            "trial",
            "micromouse",
            "--mouse",
            &mouse,
        ])?);
        peers.push(microseconds(&[own, "echo"])?);
    }
    let (ours, peer) = (median(ours), median(peers));
    println!(
        "a command: trial {ours:.2} µs, echo {peer:.2} µs, ratio {:.2}",
        ours / peer
    );
    Ok(())
}

fn main() -> Result<()> {
    let own = std::env::current_exe()?.display().to_string();
    match std::env::args().nth(1).as_deref() {
        Some("mouse") => mouse(),
        Some("echo") => echo(&own),
        _ => compare(&own),
    }
}
