//! The `xagua` command, run as a user runs it.

mod basic_files;
mod battleship;
mod computer;
mod contest;
mod contest_check;
mod contest_class;
#[cfg(all(
    target_os = "linux",
    any(target_arch = "x86_64", target_arch = "aarch64")
))]
mod contest_confinement;
mod contest_package;
#[allow(dead_code, reason = "shared with the library's tests")]
#[path = "../library/dice.rs"]
mod dice;
mod hardening;
mod maze;
mod opening;
#[cfg(unix)]
mod outputs;
#[cfg(unix)]
mod players;
mod run;
mod scen;
mod screen;
mod show;
mod test_runner;
