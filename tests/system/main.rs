//! Tests against other people's tools: an X server, a sound server, Wine, compilers, a browser and a
//! simulated Spectrum. They are ignored by default; `.ci/run` installs the tools and runs them.

mod basic_editing;
mod basic_listings;
mod basic_numbers;
mod basic_programs;
mod browser;
mod desktop;
mod films;
mod judge;
mod manual;
mod players;
#[allow(dead_code, reason = "shared with the command's tests")]
#[path = "../cli/run.rs"]
mod run;
mod show;
#[cfg(feature = "audio")]
mod sound;
mod spectrum;
mod tape;
mod window;
mod windows;

use std::process::Command;

/// The output of a tool that has to succeed.
fn tool(command: &mut Command) -> Vec<u8> {
    let output = command
        .output()
        .unwrap_or_else(|error| panic!("{command:?}: {error}; see .ci/run"));
    assert!(
        output.status.success(),
        "{command:?}: {}",
        String::from_utf8_lossy(&output.stderr)
    );
    output.stdout
}
