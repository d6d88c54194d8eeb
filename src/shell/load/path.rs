//! Files' names as text, since a program knows no disk. Either kind of slash parts the folders.

use crate::machine::Context;
use crate::machine::remembered::HERE;
use crate::shell::columns::fitted;

const SLASHES: [char; 2] = ['/', '\\'];

/// The folder that the computer was started in, if its host has told it.
pub(crate) fn here(cx: &Context) -> &str {
    cx.recall(HERE).unwrap_or(".")
}

/// A path that does not depend on the working folder, if the host has told that.
pub(crate) fn absolute(path: &str, cx: &Context) -> String {
    joined(here(cx), path)
}

/// The same, for a path that is not shown. It only peeks, and so puts no folder in a recording.
pub(crate) fn to_store(path: &str, cx: &Context) -> String {
    joined(cx.memory.peek_at(HERE).unwrap_or("."), path)
}

pub(crate) fn file_name(path: &str) -> &str {
    path.rsplit(SLASHES).next().unwrap_or(path)
}

/// The folder that holds a file or a folder. That of a root is the root.
pub(crate) fn folder_of(path: &str) -> String {
    let name = file_name(path);
    let folder = &path[..path.len() - name.len()];
    match (folder.trim_end_matches(SLASHES), name) {
        (_, ".") => "..".to_owned(),
        (_, "..") => joined(path, ".."),
        _ if folder.is_empty() => ".".to_owned(),
        (root, _) if root.is_empty() || root.ends_with(':') => folder.to_owned(),
        (folder, _) => folder.to_owned(),
    }
}

/// A name that starts at a root needs no folder.
pub(crate) fn joined(folder: &str, name: &str) -> String {
    let is_rooted =
        name.starts_with(SLASHES) || name.get(1..3).is_some_and(|it| it == ":\\" || it == ":/");
    let slash = if folder.contains('\\') { '\\' } else { '/' };
    match name.split_once(SLASHES) {
        _ if is_rooted || folder == "." => name.to_owned(),
        Some((".", rest)) => joined(folder, rest),
        Some(("..", rest)) => joined(&folder_of(folder), rest),
        _ => format!("{}{slash}{name}", folder.trim_end_matches(SLASHES)),
    }
}

/// The end of a path, which says the most.
pub(crate) fn shortened(path: &str, columns: i32) -> String {
    let backwards: String = path.chars().rev().collect();
    fitted(&backwards, columns).chars().rev().collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn up_and_down_meet_on_any_system() {
        for (folder, path) in [
            ("/a", "/a/b"),
            ("/", "/b"),
            (".", "b"),
            ("a", "a/b"),
            ("C:\\", "C:\\b"),
            ("C:\\a", "C:\\a\\b"),
        ] {
            assert_eq!(
                (joined(folder, "b").as_str(), folder_of(path).as_str()),
                (path, folder)
            );
        }
        assert_eq!(
            ["/", "C:\\", ".", ".."].map(folder_of),
            ["/", "C:\\", "..", "../.."]
        );
        assert_eq!(joined("/a", "/c"), "/c");
        assert_eq!(joined("/a/b", "./../c/d"), "/a/c/d");
        assert_eq!(shortened("/home/ane/mazes", 8), "…e/mazes");
    }
}
