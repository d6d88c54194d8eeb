//! Running a listing again when another editor saves it.

use std::mem;

use super::Session;
use crate::machine::Context;
use crate::programs::basic::command::Command;
use crate::programs::basic::work::Opened;
use crate::shell::{self, Fingerprint, Origin, Text};

/// A file that is run again whenever it changes.
#[cfg_attr(not(feature = "cli"), allow(dead_code))]
pub(in crate::programs::basic) struct Watch {
    pub(in crate::programs::basic) path: String,
    /// The player has just saved from here.
    pub(in crate::programs::basic) is_own_change: bool,
    /// The host's part: it gives the file's bytes once after each change.
    pub(in crate::programs::basic) changed: Box<dyn FnMut() -> Option<Vec<u8>>>,
}

impl Session {
    /// A change that is the player's own save starts nothing.
    #[inline(never)]
    pub(super) fn follow_file(&mut self, cx: &mut Context) {
        let Some(watch) = self.watch.as_mut().filter(|_| !self.document.is_asking()) else {
            return;
        };
        if let Some(bytes) = (watch.changed)()
            && !(mem::take(&mut watch.is_own_change)
                && self.document.saved_version() == Some(Fingerprint::of(&bytes).number()))
        {
            self.ask(Command::Reload(bytes), cx);
        }
    }

    /// Runs the watched file, or else lists it at its first mistake.
    pub(super) fn reload(&mut self, bytes: &[u8], cx: &mut Context) {
        let path = self
            .watch
            .as_ref()
            .map(|it| it.path.clone())
            .unwrap_or_default();
        let opened = match Opened::read(bytes) {
            Ok(opened) => opened,
            Err(error) => {
                self.give_way(
                    Self::listed(self.seed, Opened::empty(), Origin::default()),
                    cx,
                );
                return self.editor.complain(shell::why(&error), cx);
            }
        };
        let (origin, mistake) = (
            Origin::file(path, opened.fingerprint),
            opened.file.first_mistake(),
        );
        let open = if mistake.is_some() {
            Self::listed
        } else {
            Self::running
        };
        self.give_way(open(self.seed, opened, origin), cx);
        if let Some((number, line)) = mistake {
            self.editor
                .complain(Text("basic.file-mistake").with(line), cx);
            self.editor.show(self.basic.program(), Some(number));
        }
    }
}
