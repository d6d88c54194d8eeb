//! `xagua battleship`.

use super::Answer;

#[derive(clap::Subcommand)]
pub(super) enum Command {}

impl Command {
    pub(super) fn run(self) -> anyhow::Result<Answer> {
        match self {}
    }
}
