//! A program as its author's files: which of them start a program, and which others each one needs.

use std::collections::BTreeSet;
use std::path::{Component, Path, PathBuf};

use anyhow::Result;
use walkdir::WalkDir;

use super::toolchain::{self, JAVA_HELPERS, Toolchain};
use super::{files, java};

/// So that a source in a home folder does not send us through all of it.
const MOST_NEIGHBOURS: usize = 5000;
/// The folder in which a whole [`Project`] is laid out.
const PROJECT: &str = "project";

#[derive(Clone, PartialEq, Eq)]
pub(crate) struct File {
    /// What its author calls it, from their own folder.
    pub(crate) name: PathBuf,
    /// Where it can be read.
    pub(crate) place: PathBuf,
}

pub(crate) struct Source {
    pub(crate) toolchain: Toolchain,
    pub(crate) main: File,
    /// The author's other files in this language.
    others: Vec<File>,
}

/// A file to compile with a source.
pub(super) struct Helper {
    /// From the folder that the source is compiled in.
    pub(super) path: PathBuf,
    pub(super) text: String,
    place: PathBuf,
}

impl Helper {
    fn new(file: &File, path: PathBuf, text: String) -> Self {
        let place = file.place.clone();
        Self { path, text, place }
    }
}

/// A program's files, and where the one that starts it belongs among them.
pub(super) struct Project {
    pub(super) main: PathBuf,
    pub(super) helpers: Vec<Helper>,
}

impl Source {
    /// A file that a user names, if it is a source. Java may use the classes around it.
    pub(crate) fn of_file(path: &Path) -> Option<Self> {
        let toolchain = Toolchain::of_source(path).filter(|_| path.is_file())?;
        let file = |place: PathBuf| File {
            name: place.clone(),
            place,
        };
        let mut around = Vec::new();
        if let (Toolchain::Java, Ok(text)) = (toolchain, files::source_text(path)) {
            // Other packages are looked for only if its own is laid out in folders.
            let (package, whole) = (java::names(&text).folder(), path.canonicalize().ok()?);
            let is_laid_out = package != Path::new("") && whole.parent()?.ends_with(&package);
            let (up, depth) = if is_laid_out {
                (package.iter().count(), 16)
            } else {
                (0, 1)
            };
            let walk = WalkDir::new(whole.ancestors().nth(1 + up)?).max_depth(depth);
            let walk = walk.into_iter().flatten().take(MOST_NEIGHBOURS);
            around.extend(
                walk.map(|it| file(it.into_path()))
                    .filter(|it| it.place != whole),
            );
        }
        Some(Self::among(file(path.to_owned()), toolchain, &around))
    }

    /// The same for a player, which in any language may use the files beside it and below.
    /// One that includes from the folder above may use those too.
    pub(crate) fn with_neighbours(path: &Path) -> Option<Self> {
        let alone = Self::of_file(path)?;
        if alone.toolchain == Toolchain::Java {
            return Some(alone);
        }
        let place = std::path::absolute(path).ok()?;
        let reaches_up = files::source_text(path).is_ok_and(|it| it.contains("#include \"../"));
        let around = listing(place.ancestors().nth(1 + usize::from(reaches_up))?, 4);
        let main = around.iter().find(|it| it.place == place).cloned();
        Some(Self::among(
            main.unwrap_or(alone.main),
            alone.toolchain,
            &around,
        ))
    }

    /// Each program among one author's files. If none can start, each source stands for one.
    pub(crate) fn all(files: &[File]) -> Vec<Self> {
        let source = |it: &File| {
            Some(Self::among(
                it.clone(),
                Toolchain::of_source(&it.name)?,
                files,
            ))
        };
        let sources: Vec<Self> = files.iter().filter_map(source).collect();
        let texts: Vec<_> = sources
            .iter()
            .map(|it| files::source_text(&it.main.place).ok())
            .collect();
        let mut imported = BTreeSet::new();
        for (source, text) in sources.iter().zip(&texts) {
            // A test imports the program that it tests.
            let is_test = source
                .stem()
                .split('_')
                .any(|it| ["test", "tests"].contains(&it));
            if let (Toolchain::Python, Some(text), false) = (source.toolchain, text, is_test) {
                let names = source.mentions(text);
                let used = source
                    .others
                    .iter()
                    .filter(|it| source.is_among(it, &names));
                imported.extend(used.map(|it| it.name.clone()));
            }
        }
        let can_start = |(source, text): &(Self, Option<String>)| match (source.toolchain, text) {
            (_, None) => true,
            (Toolchain::Python, _) => {
                let is_module = source.stem() == "__init__" || imported.contains(&source.main.name);
                source.stem() == "main" || !is_module
            }
            (toolchain, Some(text)) => has_main(toolchain, text),
        };
        let (programs, helpers): (Vec<_>, Vec<_>) =
            sources.into_iter().zip(texts).partition(can_start);
        let chosen = if programs.is_empty() {
            helpers
        } else {
            programs
        };
        chosen.into_iter().map(|(source, _)| source).collect()
    }

    /// The same program, with these files to use.
    pub(crate) fn with_files(self, files: &[File]) -> Self {
        Self::among(self.main, self.toolchain, files)
    }

    fn stem(&self) -> String {
        let stem = self.main.name.file_stem().unwrap_or_default();
        stem.to_string_lossy().to_lowercase()
    }

    fn among(main: File, toolchain: Toolchain, files: &[File]) -> Self {
        let others = files
            .iter()
            .filter(|it| **it != main && toolchain.may_use(&it.name));
        Self {
            toolchain,
            others: others.cloned().collect(),
            main,
        }
    }

    /// The files whose names this text mentions, and those that they mention.
    pub(super) fn helpers(&self, text: &str) -> Result<Vec<Helper>> {
        let mut unused: Vec<&File> = self.others.iter().collect();
        // Of two classes with one name and package, the nearer is copied last, and stays.
        unused.sort_by_key(|it| it.name.parent() == self.main.name.parent());
        let (mut helpers, mut unread) = (Vec::new(), vec![text.to_owned()]);
        while let Some(text) = unread.pop() {
            let names = self.mentions(&text);
            for file in unused.extract_if(.., |it| self.is_among(it, &names)) {
                let text = files::source_text(&file.place)?;
                let path = if self.toolchain == Toolchain::Java {
                    let folder = Path::new(JAVA_HELPERS).join(java::names(&text).folder());
                    folder.join(file.name.file_name().unwrap_or_default())
                } else {
                    self.beside(file).unwrap_or(&file.name).to_owned()
                };
                unread.push(text.clone());
                helpers.push(Helper::new(file, path, text));
            }
        }
        Ok(helpers)
    }

    /// Where the files are that it mentions.
    pub(crate) fn places_used(&self) -> Vec<PathBuf> {
        let helpers = files::source_text(&self.main.place).and_then(|text| self.helpers(&text));
        helpers.into_iter().flatten().map(|it| it.place).collect()
    }

    /// All of the author's other files that start no program, laid out as the author has them.
    pub(super) fn project(&self) -> Project {
        let laid_out = |name: &Path| {
            let parts = name
                .components()
                .filter(|it| matches!(it, Component::Normal(_)));
            Path::new(PROJECT).join(PathBuf::from_iter(parts))
        };
        let helper = |file: &File| {
            let text = files::source_text(&file.place).ok();
            let text = text.filter(|it| !has_main(self.toolchain, it))?;
            Some(Helper::new(file, laid_out(&file.name), text))
        };
        Project {
            main: laid_out(&self.main.name),
            helpers: self.others.iter().filter_map(helper).collect(),
        }
    }

    fn mentions<'a>(&self, text: &'a str) -> BTreeSet<&'a str> {
        let (keyword, comment) = match self.toolchain {
            Toolchain::Java => return words(text).collect(),
            Toolchain::C | Toolchain::Cpp => ("include", "//"),
            Toolchain::Python => ("import", "#"),
            Toolchain::Rust => ("mod", "//"),
        };
        let lines = code(text, comment).filter(|line| words(line).any(|it| it == keyword));
        lines.flat_map(words).collect()
    }

    /// Whether one of these names is the file's or, for a package, its folder's.
    fn is_among(&self, file: &File, names: &BTreeSet<&str>) -> bool {
        let name = if self.toolchain == Toolchain::Java {
            file.name.file_stem()
        } else {
            (self.beside(file)).and_then(|it| Path::new(it.iter().next()?).file_stem())
        };
        name.is_some_and(|it| words(&it.to_string_lossy()).all(|word| names.contains(word)))
    }

    fn beside<'a>(&self, file: &'a File) -> Option<&'a Path> {
        file.name.strip_prefix(self.main.name.parent()?).ok()
    }
}

/// The files in a folder, down to this depth. Its own come first, in case there are too many.
fn listing(folder: &Path, depth: usize) -> Vec<File> {
    let walk = WalkDir::new(folder).min_depth(1).max_depth(depth);
    let walk = walk.sort_by_key(|it| it.file_type().is_dir()).into_iter();
    let walk = walk.filter_entry(|it| !files::is_litter(it.file_name()));
    let file = |place: PathBuf| {
        let name = place.strip_prefix(folder).ok()?.to_owned();
        place.is_file().then_some(File { name, place })
    };
    (walk.flatten().take(MOST_NEIGHBOURS))
        .filter_map(|it| file(it.into_path()))
        .collect()
}

/// The helpers in C or C++ that have to be linked in: those that go with a header.
pub(super) fn linked(helpers: &[Helper]) -> impl Iterator<Item = &Path> {
    let paths = || helpers.iter().map(|it| it.path.as_path());
    let has_header = move |path: &&Path| {
        paths().any(|it| toolchain::is_header(it) && it.file_stem() == path.file_stem())
    };
    paths()
        .filter(|it| !toolchain::is_header(it))
        .filter(has_header)
}

fn has_main(toolchain: Toolchain, text: &str) -> bool {
    if toolchain == Toolchain::Java {
        return java::names(text).main.is_some();
    }
    let is_comment = |line: &&str| line.trim_start().starts_with("* ");
    let lines = code(text, "//").filter(|line| !is_comment(line));
    lines.flat_map(words).any(|it| it == "main")
}

/// Each line, up to the sign that starts a comment.
fn code<'a>(text: &'a str, comment: &'a str) -> impl Iterator<Item = &'a str> {
    text.lines()
        .filter_map(move |line| line.split(comment).next())
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c| !java::is_in_name(c))
        .filter(|it| !it.is_empty())
}
