//! What the browser lists: a folder's entries under the recent files, narrowed by what is typed.

use super::path;
use crate::machine::FolderEntry;
use crate::screen::Area;
use crate::shell::scroll::Scroller;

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
    pub(super) scroller: Scroller,
}

impl Item {
    fn new(kind: Kind, name: &str) -> Self {
        let folded = crate::text::composed(path::file_name(name)).to_lowercase();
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
        area: Area,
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
            scroller: Scroller::new(area, items.len()),
            items,
            typed: String::new(),
            shown,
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
        let Item { kind, name, .. } = self.item(self.scroller.selected())?;
        let path = match kind {
            Kind::Recent => name.clone(),
            Kind::Parent => path::folder_of(&self.path),
            Kind::Folder | Kind::File => path::joined(&self.path, name),
        };
        Some((*kind, path))
    }

    pub(super) fn narrow(&mut self, typed: String) {
        let wanted = typed.to_lowercase();
        let holds_it = |&at: &usize| self.items[at].folded.contains(&wanted);
        self.shown = (0..self.items.len()).filter(holds_it).collect();
        self.typed = typed;
        self.scroller = Scroller::new(self.scroller.area(), self.len());
    }
}
