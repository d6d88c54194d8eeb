//! What the catalogue knows of one program.

use super::launch::Open;
use super::rom::Rom;
use crate::shell::{Kind, Phrase, Preview, Text, load};

type Recognises = fn(&[u8]) -> bool;
/// A name, the line about it, and what the menu shows of it.
type MenuRow = (Text, fn() -> Phrase, fn() -> Preview);

/// A program in the [`catalogue`](super::catalogue()).
#[derive(Debug)]
pub struct Entry {
    name: &'static str,
    about: &'static str,
    takes: Takes,
    /// None for the menu, which is under every other program.
    pub(super) open: Option<Open>,
    roms: (&'static str, &'static [Rom]),
    pub(super) menu: Option<MenuRow>,
    pub(super) work: Option<&'static Kind>,
    /// Whether a file with this head is its own, and a look into one that is.
    pub(super) files: Option<(Recognises, load::Preview)>,
    is_endless: bool,
}

/// What a program can be opened on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Takes {
    /// Nothing at all.
    Nothing,
    /// The name of something that it has.
    Name,
    /// A file, or the name of one of its [`Rom`]s.
    File,
}

impl Entry {
    pub(super) const fn new(
        name: &'static str,
        about: &'static str,
        takes: Takes,
        open: Option<Open>,
    ) -> Self {
        Self {
            name,
            about,
            takes,
            open,
            roms: ("", &[]),
            menu: None,
            work: None,
            files: None,
            is_endless: false,
        }
    }

    pub(super) const fn with_roms(mut self, heading: &'static str, roms: &'static [Rom]) -> Self {
        self.roms = (heading, roms);
        self
    }

    pub(super) const fn in_menu(
        mut self,
        name: Text,
        about: fn() -> Phrase,
        preview: fn() -> Preview,
    ) -> Self {
        self.menu = Some((name, about, preview));
        self
    }

    pub(super) const fn keeping(mut self, work: &'static Kind) -> Self {
        self.work = Some(work);
        self
    }

    pub(super) const fn knowing(mut self, recognises: Recognises, preview: load::Preview) -> Self {
        self.files = Some((recognises, preview));
        self
    }

    pub(super) const fn endless(mut self) -> Self {
        self.is_endless = true;
        self
    }

    /// Its name on the command line.
    pub fn name(&self) -> &'static str {
        self.name
    }

    /// What it is, in a line of English.
    #[cfg(feature = "cli")]
    pub(crate) fn about(&self) -> &'static str {
        self.about
    }

    /// What it can be opened on.
    pub fn takes(&self) -> Takes {
        self.takes
    }

    /// What is built in for it.
    pub fn roms(&self) -> &'static [Rom] {
        self.roms.1
    }

    /// What those are, such as `Mazes`.
    #[cfg(feature = "cli")]
    pub(crate) fn roms_heading(&self) -> &'static str {
        self.roms.0
    }

    /// Whether it may run for ever without input, so that a script cannot wait for it to settle.
    #[cfg(feature = "cli")]
    pub(crate) fn is_endless(&self) -> bool {
        self.is_endless
    }
}
