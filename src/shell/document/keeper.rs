//! Keeping one document's draft up to date.

use super::draft;
use crate::machine::Context;

/// A draft is followed by a tick's rest for each so many of its bytes.
const BYTES_A_TICK: usize = 100_000;

#[derive(Default)]
pub(super) struct Keeper {
    key: Option<String>,
    /// The key of an earlier run's draft, which goes once ours is written.
    adopted: Option<String>,
    /// The version that it last tried to keep.
    tried: Option<u64>,
    has_failed: bool,
    rest: usize,
}

impl Keeper {
    pub(super) fn adopting(adopted: Option<String>) -> Self {
        Self {
            adopted,
            ..Self::default()
        }
    }

    pub(super) fn has_failed(&self) -> bool {
        self.has_failed
    }

    /// Counts a tick.
    pub(super) fn has_rested(&mut self) -> bool {
        self.rest = self.rest.saturating_sub(1);
        self.rest == 0
    }

    pub(super) fn expire(&mut self) {
        self.tried = None;
    }

    pub(super) fn keep(
        &mut self,
        program: &str,
        version: u64,
        draft: impl FnOnce() -> Option<String>,
        cx: &mut Context,
    ) {
        let is_gone = self.key.as_ref().is_some_and(|key| !cx.memory.holds(key));
        if self.tried.replace(version) == Some(version) && !is_gone {
            return;
        }
        let draft = draft();
        self.has_failed = draft.is_none();
        if let Some(draft) = draft {
            let key = self.key.get_or_insert_with(|| draft::new_key(program, cx));
            cx.remember(key, &draft);
            self.adopted.take().inspect(|key| cx.forget(key));
            self.rest = draft.len() / BYTES_A_TICK;
        }
    }

    pub(super) fn forget(&mut self, cx: &mut Context) {
        let Self { key, adopted, .. } = std::mem::take(self);
        key.iter().chain(&adopted).for_each(|key| cx.forget(key));
    }
}
