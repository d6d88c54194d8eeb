//! What the browser lists: a folder's entries under the recent files, narrowed by what is typed.

use super::path;
use crate::machine::FolderEntry;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Kind {
    Recent,
    Parent,
    Folder,
    File,
}

#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Item {
    pub(super) kind: Kind,
    /// Its name in small letters, to sort and to search by.
    folded: String,
    /// A recent file's is its whole path.
    pub(super) name: String,
}

pub(super) struct Folder {
    pub(super) path: String,
    items: Vec<Item>,
    pub(super) typed: String,
    /// The items that hold what is typed.
    shown: Vec<usize>,
    /// Among those shown: the one selected, and the one on the first row.
    pub(super) selected: usize,
    pub(super) top: usize,
    rows: usize,
}

impl Item {
    fn new(kind: Kind, name: &str) -> Self {
        let folded = path::file_name(name).to_lowercase();
        Self {
            kind,
            folded,
            name: name.to_owned(),
        }
    }
}

impl Folder {
    /// Hidden files are left out.
    pub(super) fn new(
        path: String,
        recent: &[String],
        entries: &[FolderEntry],
        rows: usize,
    ) -> Self {
        let kind = |entry: &FolderEntry| {
            if entry.is_folder() {
                Kind::Folder
            } else {
                Kind::File
            }
        };
        let entries = entries.iter().filter(|it| !it.name().starts_with('.'));
        let mut own: Vec<Item> = entries.map(|it| Item::new(kind(it), it.name())).collect();
        own.sort_unstable();
        let parent = (path::folder_of(&path) != path).then(|| Item::new(Kind::Parent, ".."));
        let recent = recent.iter().map(|path| Item::new(Kind::Recent, path));
        let items: Vec<Item> = recent.chain(parent).chain(own).collect();
        let shown = (0..items.len()).collect();
        Self {
            path,
            items,
            typed: String::new(),
            shown,
            selected: 0,
            top: 0,
            rows,
        }
    }

    pub(super) fn len(&self) -> usize {
        self.shown.len()
    }

    pub(super) fn item(&self, at: usize) -> Option<&Item> {
        Some(&self.items[*self.shown.get(at)?])
    }

    /// The kind and the path of what is selected.
    pub(super) fn choice(&self) -> Option<(Kind, String)> {
        let Item { kind, name, .. } = self.item(self.selected)?;
        let path = match kind {
            Kind::Recent => name.clone(),
            Kind::Parent => path::folder_of(&self.path),
            Kind::Folder | Kind::File => path::joined(&self.path, name),
        };
        Some((*kind, path))
    }

    pub(super) fn select(&mut self, at: usize) {
        self.selected = at.min(self.len().saturating_sub(1));
        let least = (self.selected + 1).saturating_sub(self.rows);
        self.top = self.top.clamp(least, self.selected);
    }

    /// Moves the rows, and the selection with them.
    pub(super) fn scroll(&mut self, rows: isize) {
        let most = self.len().saturating_sub(self.rows);
        self.top = self.top.saturating_add_signed(rows).min(most);
        self.select(self.selected.saturating_add_signed(rows));
    }

    pub(super) fn narrow(&mut self, typed: String) {
        let wanted = typed.to_lowercase();
        let holds_it = |&at: &usize| self.items[at].folded.contains(&wanted);
        self.shown = (0..self.items.len()).filter(holds_it).collect();
        self.typed = typed;
        self.select(0);
    }
}
