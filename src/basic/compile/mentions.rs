//! What a line makes and what it needs, for checking a program without running it.

use super::Compiler;
#[cfg(feature = "cli")]
use {
    super::{Code, Distance},
    crate::basic::variables::Names,
};

/// A name is spelt as in `lives`, `a$`, `m()` or `FN f`.
#[derive(Clone, PartialEq, Eq)]
pub(in crate::basic) enum Mention {
    Makes(String),
    Needs(String),
    JumpsTo(u16),
    /// `MERGE` may bring any line and any variable.
    Merges,
}

/// Each with its offset in the line's text.
#[cfg(feature = "cli")]
pub(in crate::basic) fn mentions_in(text: &[u8]) -> Vec<(usize, Mention)> {
    let (mut code, mut names) = (Code::default(), Names::default());
    let mut compiler = Compiler::new(&mut code, &mut names, text);
    compiler.mentions = Some(Vec::new());
    compiler.line(0, &mut Distance::default());
    compiler.mentions.unwrap_or_default()
}

impl Compiler<'_> {
    pub(super) fn mention(&mut self, at: usize, mention: impl FnOnce() -> Mention) {
        if let Some(mentions) = &mut self.mentions {
            mentions.push((at, mention()));
        }
    }

    /// `LET a=a+1` needs `a`, and so cannot be what makes it.
    pub(super) fn drop_circular_making(&mut self, target: usize) {
        let Some(mentions) = &mut self.mentions else {
            return;
        };
        if let Some(at) = mentions.iter().rposition(|it| it.0 == target)
            && let Mention::Makes(name) = &mentions[at].1
            && (mentions[at..].iter()).any(|it| matches!(&it.1, Mention::Needs(it) if it == name))
        {
            mentions.remove(at);
        }
    }
}
