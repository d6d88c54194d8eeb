//! What is known of the program beside its lines: its file, whether it is saved, and its past.
//!
//! While it is unsaved it is also kept in the computer's memory, where it outlives a closed window.
//! The value there is a line for the format's version, and then the listing.

use crate::basic::{BasicFile, editing};
use crate::machine::Context;
use crate::programs::load;

/// Each program has a key of its own, so that two running copies leave each other's alone.
const DRAFT_KEY: &str = "unsaved-listing.";
const DRAFT_VERSION: &str = "1\n";
const MOST_UNDONE: usize = 100;

#[derive(Default)]
pub(super) struct Work {
    /// The file's name, with its folder if that is known.
    pub(super) path: Option<String>,
    /// It has been saved there, so that file may be written again without asking.
    pub(super) is_own_file: bool,
    /// The lines as they were last loaded or saved.
    kept: Vec<u8>,
    /// The lines before each change.
    past: Vec<Vec<u8>>,
    draft_key: Option<String>,
}

impl Work {
    pub(super) fn new(path: Option<String>, program: &[u8]) -> Self {
        Self {
            path,
            kept: program.to_vec(),
            ..Self::default()
        }
    }

    pub(super) fn is_unsaved(&self, program: &[u8]) -> bool {
        !program.is_empty() && program != self.kept
    }

    pub(super) fn note_change(&mut self, before: Vec<u8>) {
        self.past.push(before);
        self.past
            .drain(..self.past.len().saturating_sub(MOST_UNDONE));
    }

    /// The program has rewritten or replaced itself, which is no work of the player's.
    pub(super) fn note_replacement(&mut self, before: Vec<u8>, program: &[u8]) {
        if !self.is_unsaved(&before) {
            self.note_saved(program);
        }
        self.is_own_file = false;
        self.note_change(before);
    }

    pub(super) fn note_saved(&mut self, program: &[u8]) {
        self.kept = program.to_vec();
    }

    pub(super) fn undo(&mut self) -> Option<Vec<u8>> {
        self.past.pop()
    }

    pub(super) fn folder(&self, cx: &Context) -> String {
        let folder = self.path.as_deref().map(load::folder_of);
        folder
            .filter(|it| it != ".")
            .unwrap_or(load::here(cx).to_owned())
    }

    /// The path of a file in the listing's folder.
    pub(super) fn beside(&self, name: &str, cx: &Context) -> String {
        load::joined(&self.folder(cx), name)
    }

    /// A listing is text, so it is never offered the name of a tape.
    pub(super) fn suggested_path(&self, cx: &Context) -> String {
        let name = self.path.as_deref().map_or("program", load::file_name);
        let stem = name.rsplit_once('.').map_or(name, |(stem, _)| stem);
        self.beside(&format!("{stem}.bas"), cx)
    }

    pub(super) fn update_draft(&mut self, program: &[u8], seed: u64, cx: &mut Context) {
        if !self.is_unsaved(program) {
            return self.drop_draft(cx);
        }
        let key = self.draft_key.get_or_insert_with(|| {
            let mut keys = (0..).map(|turn| format!("{DRAFT_KEY}{seed}.{turn}"));
            keys.find(|key| cx.recall(key).is_none())
                .unwrap_or_default()
        });
        cx.remember(
            key,
            &(DRAFT_VERSION.to_owned() + &editing::listing_of(program)),
        );
    }

    pub(super) fn drop_draft(&mut self, cx: &mut Context) {
        self.draft_key.take().inspect(|key| cx.forget(key));
    }

    /// Takes over the first draft that can be read.
    pub(super) fn recover(&mut self, cx: &Context) -> Option<BasicFile> {
        cx.recall_all(DRAFT_KEY).find_map(|(id, value)| {
            let file = BasicFile::read(value.strip_prefix(DRAFT_VERSION)?.as_bytes()).ok()?;
            self.draft_key = Some(format!("{DRAFT_KEY}{id}"));
            Some(file)
        })
    }
}
