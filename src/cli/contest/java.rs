//! What a Java source has to be called, which of its classes to run, and which files it needs.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use anyhow::Result;

use super::{files, folder};

/// Where the compiler looks for the classes that a source lacks.
pub(super) const HELPERS: &str = "helpers";

#[derive(Default)]
pub(super) struct Names {
    /// With a full stop after each part.
    package: String,
    /// The public class, whose name the compiler wants for the file.
    pub(super) public: Option<String>,
    /// The class with `main`, in full. It is empty if `main` is in no class, as Java 25 allows.
    pub(super) main: Option<String>,
}

pub(super) fn names(source: &str) -> Names {
    let tokens = tokens(source);
    let (mut public, mut package, mut mains) = (None, String::new(), Vec::new());
    // For each open brace, the class that it opened, if it did.
    let mut open: Vec<Option<&str>> = Vec::new();
    let (mut class, mut is_public) = (None, false);
    for at in 0..tokens.len() {
        match tokens[at..] {
            ["package", ..] => {
                let name = tokens[at + 1..].iter().take_while(|it| **it != ";");
                package = name.chain(&["."]).copied().collect();
            }
            ["public", ..] => is_public = true,
            ["class" | "interface" | "enum", name, ..] | ["record", name, "(" | "<", ..]
                if name.starts_with(is_in_name) =>
            {
                class = Some(name);
                public = public.or(class.filter(|_| is_public && open.is_empty()));
            }
            ["{", ..] => open.push(class.take()),
            ["}", ..] => (_, is_public) = (open.pop(), false),
            ["void", "main", "(", ..] => {
                mains.push(Vec::from_iter(open.iter().flatten().copied()).join("$"));
            }
            _ => {}
        }
    }
    let main = mains
        .into_iter()
        .min_by_key(|it| Some(it.as_str()) != public.or(Some("Main")));
    Names {
        public: public.map(str::to_owned),
        main: main.map(|class| format!("{package}{class}")),
        package,
    }
}

/// Whether this is a Java file that cannot run by itself.
pub(super) fn is_helper(path: &Path) -> bool {
    files::has_extension(path, "java")
        && files::read(path, files::LARGEST_SOURCE)
            .is_ok_and(|bytes| names(&files::text(&bytes)).main.is_none())
}

/// Copies the files beside a source whose names it mentions, and those that they mention, to where
/// the compiler finds them. It tells whether there were any.
pub(super) fn copy_helpers(source: &Path, text: &str, scratch: &Path) -> Result<bool> {
    let beside = Path::new(".").join(source).with_file_name("").read_dir();
    let mut unused: BTreeMap<String, PathBuf> = (beside.into_iter().flatten().flatten())
        .map(|entry| entry.path())
        .filter(|path| files::has_extension(path, "java") && path.is_file())
        .filter(|path| path.file_name() != source.file_name())
        .filter_map(|path| Some((path.file_stem()?.to_str()?.to_owned(), path)))
        .collect();
    let (count, mut unread) = (unused.len(), vec![text.to_owned()]);
    while let Some(text) = unread.pop() {
        for (class, path) in tokens(&text)
            .into_iter()
            .filter_map(|it| unused.remove_entry(it))
        {
            let helper = files::text(&files::read(&path, files::LARGEST_SOURCE)?);
            let mut copy = scratch.join(HELPERS);
            copy.extend(names(&helper).package.split(|c| !is_in_name(c)));
            folder::write(&copy.join(class + ".java"), &helper)?;
            unread.push(helper);
        }
    }
    Ok(unused.len() < count)
}

fn is_in_name(c: char) -> bool {
    c.is_alphanumeric() || c == '_' || c == '$'
}

/// The names and signs of a source, without its comments and literals.
fn tokens(mut source: &str) -> Vec<&str> {
    let mut tokens = Vec::new();
    while let Some(first) = source.chars().next() {
        let quote = ["\"\"\"", "\"", "'"]
            .into_iter()
            .find(|it| source.starts_with(it));
        source = if let Some(quote) = quote {
            after_literal(&source[quote.len()..], quote)
        } else if let Some(comment) = source.strip_prefix("//") {
            comment.split_once(['\n', '\r']).unwrap_or_default().1
        } else if let Some(comment) = source.strip_prefix("/*") {
            comment.split_once("*/").unwrap_or_default().1
        } else {
            let name = source.find(|c| !is_in_name(c)).unwrap_or(source.len());
            let (token, rest) = source.split_at(name.max(first.len_utf8()));
            tokens.extend((!first.is_whitespace()).then_some(token));
            rest
        };
    }
    tokens
}

fn after_literal<'a>(text: &'a str, quote: &str) -> &'a str {
    let mut rest = text.chars();
    loop {
        if let Some(after) = rest.as_str().strip_prefix(quote) {
            return after;
        }
        match rest.next() {
            Some('\\') => drop(rest.next()),
            Some(_) => {}
            None => return "",
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_names_are_found_wherever_they_stand() {
        for (source, public, main) in [
            ("public class A { void main() }", Some("A"), Some("A")),
            ("package a . b; class Año{void main(", None, Some("a.b.Año")),
            (
                "class A { public int x; } class B { void main() }",
                None,
                Some("B"),
            ),
            (
                "public final class A { class B { void main(",
                Some("A"),
                Some("A$B"),
            ),
            (
                "class A { void main() } class Main { void main() }",
                None,
                Some("Main"),
            ),
            (
                "class A { void main() } public enum B { void main() }",
                Some("B"),
                Some("B"),
            ),
            (
                "// public class X\n/* package y; */ class A { void main(",
                None,
                Some("A"),
            ),
            (
                r#"class A { f('}', "\"}", '\'', A.class); void main("#,
                None,
                Some("A"),
            ),
            (
                "class A { s = \"\"\"\n\"}\n\"\"\"; void main(",
                None,
                Some("A"),
            ),
            ("void main() {}", None, Some("")),
            ("public class A { void Main() } } \"", Some("A"), None),
        ] {
            let names = names(source);
            assert_eq!(
                (names.public.as_deref(), names.main.as_deref()),
                (public, main),
                "{source}"
            );
        }
    }
}
