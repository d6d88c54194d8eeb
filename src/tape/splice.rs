//! Adding a file to a `.tap`, as a recorder would, with whatever else is on the tape left alone.

use super::{DATA, File, blocks, is_tzx};

impl File {
    /// The tape with this file on it, and whether that took the place of one of its name and kind.
    /// There is none unless the tape is a sound `.tap`.
    pub(crate) fn added_to(&self, tape: &[u8]) -> Option<(Vec<u8>, bool)> {
        let blocks: Vec<&[u8]> = blocks(tape)
            .collect::<Result<_, _>>()
            .ok()
            .filter(|_| !is_tzx(tape))?;
        let is_twin = |block: &&[u8]| {
            Self::announced_by(block)
                .is_some_and(|(old, _)| (old.kind, old.name) == (self.kind, self.name))
        };
        let twin = blocks.iter().position(is_twin);
        // Each block comes after two bytes of length.
        let start_of = |at: usize| {
            blocks
                .iter()
                .take(at)
                .map(|block| block.len() + 2)
                .sum::<usize>()
        };
        let first = twin.unwrap_or(blocks.len());
        let has_data = matches!(blocks.get(first + 1), Some([DATA, ..]));
        let next = first + 1 + usize::from(has_data);
        let (before, after) = (&tape[..start_of(first)], &tape[start_of(next)..]);
        Some(([before, &self.to_tap(), after].concat(), twin.is_some()))
    }
}
