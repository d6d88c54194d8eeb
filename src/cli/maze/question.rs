//! A doubt in plain words, with a whole command line for each way to settle it.

use std::ffi::OsString;

use crate::cli::console::quoted;
use crate::maze::{Doubt, ReadOptions};

pub(super) fn worded(doubt: &Doubt) -> String {
    let command = command(std::env::args_os());
    let in_shell = |word: &str| quoted(word);
    let mut lines = vec![format!("{}. Run the command that fits.", doubt.cause)];
    for board in &doubt.boards {
        lines.extend((!board.evidence.is_empty()).then(|| format!("If {}:", board.evidence)));
        for (options, evidence) in board.answers() {
            lines.extend((!evidence.is_empty()).then(|| format!("  {evidence}:")));
            lines.push(format!("    {command}{}", spelled(options, in_shell)));
        }
        if board.ends.is_some() {
            let options = spelled(board.options.start(None).goal(None), in_shell);
            lines.push("  between ends of your own, each as column,row from 1:".to_owned());
            lines.push(format!("    {command}{options} --start C,R --goal C,R"));
        }
    }
    lines.join("\n")
}

/// The command as it was typed, without the options that say how to read the maze.
fn command(mut args: impl Iterator<Item = OsString>) -> String {
    const VALUED: [&str; 4] = ["--start", "--goal", "--wall", "--lines"];
    let mut words = Vec::new();
    while let Some(arg) = args.next() {
        let word = arg.to_string_lossy();
        let name = word.split('=').next().unwrap_or_default();
        if VALUED.contains(&&*word) {
            args.next();
        } else if !VALUED.contains(&name) && name != "--invert" {
            words.push(quoted(&arg));
        }
    }
    words.join(" ")
}

/// Options as they would be typed, each after a space. `quoted` suits a shell, or a key script.
pub(super) fn spelled(options: ReadOptions, quoted: fn(&str) -> String) -> String {
    let walls = Some(options.named_walls()).filter(|walls| !walls.is_empty());
    let flags = [
        options
            .lines
            .map(|(first, last)| format!(" --lines {first}-{last}")),
        walls.map(|walls| format!(" --wall {}", quoted(&walls))),
        options.invert.then(|| " --invert".to_owned()),
        options.start.map(|pos| format!(" --start {pos}")),
        options.goal.map(|pos| format!(" --goal {pos}")),
    ];
    flags.into_iter().flatten().collect()
}
