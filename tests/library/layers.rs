//! The architecture: the layers are read from its table, and the imports from the source's tokens.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;

use proc_macro2::{Delimiter, TokenStream, TokenTree};

/// The layers that a layer may not use although they come before it.
const KEPT_APART: [(&str, &str); 4] = [
    ("Shell", "Engines"),
    ("Devices", "Engines"),
    ("Machine", "Engines"),
    ("Hosts", "Engines"),
];
/// The only modules that may touch the world, or use one that does.
const OUTER: [&str; 5] = ["host", "snapshot", "judge", "main", "cli"];
/// A path touches the world if it starts with one of these.
const WORLD: &str = "std::fs std::time std::env std::process std::thread std::net std::os std::* \
    std::io::stdin std::io::stdout std::io::stderr \
    print! println! eprint! eprintln! dbg! tempfile directories sys_locale minifb maudio_sys x11_dl nix signal_hook";

/// A module's or an item's names, from the outside in. Ours start with `crate`.
type Path = Vec<String>;

#[derive(Default)]
struct Module {
    mentions: Vec<Path>,
    /// What each name that it imports stands for.
    imports: BTreeMap<String, Path>,
}

struct Source(BTreeMap<Path, Module>);

impl Source {
    fn read() -> Self {
        let (mut files, mut places) = (Vec::new(), vec![std::path::PathBuf::from("src")]);
        while let Some(place) = places.pop() {
            match fs::read_dir(&place) {
                Ok(entries) => places.extend(entries.map(|entry| entry.unwrap().path())),
                Err(_) if place.extension().is_some_and(|end| end == "rs") => files.push(place),
                Err(_) => {}
            }
        }
        Self::of(files.iter().map(|file| {
            let name = file.strip_prefix("src").unwrap().to_str().unwrap();
            (name, fs::read_to_string(file).unwrap())
        }))
    }

    fn of<'a>(files: impl IntoIterator<Item = (&'a str, impl AsRef<str>)>) -> Self {
        let mut source = Self(BTreeMap::new());
        for (file, code) in files {
            let names = file.trim_end_matches(".rs").split(['/', '\\']);
            let names = names.filter(|name| !["mod", "lib"].contains(name));
            let module: Path = ["crate"].into_iter().chain(names).map(Into::into).collect();
            source.scan(&module, code.as_ref().parse().unwrap());
        }
        source
    }

    /// Notes every path in the code. Unit tests may use what they like.
    fn scan(&mut self, module: &Path, code: TokenStream) {
        self.0.entry(module.clone()).or_default();
        let tokens: Vec<TokenTree> = code.into_iter().collect();
        let mut rest = tokens.as_slice();
        while let [first, after @ ..] = rest {
            rest = match (first, after) {
                (TokenTree::Ident(word), [name, TokenTree::Group(body), after @ ..])
                    if word == "mod" =>
                {
                    if name.to_string() != "tests" {
                        self.scan(&[module, &[name.to_string()][..]].concat(), body.stream());
                    }
                    after
                }
                (TokenTree::Group(group), _) => {
                    self.scan(module, group.stream());
                    after
                }
                (TokenTree::Ident(word), _) => {
                    let (is_import, mut found) = (word == "use", Vec::new());
                    let after = paths(if is_import { after } else { rest }, vec![], &mut found);
                    let module = self.0.get_mut(module).unwrap();
                    for (name, path) in found {
                        if is_import {
                            module.imports.insert(name.clone(), path.clone());
                        }
                        if is_import || path.len() > 1 || name.ends_with('!') {
                            module.mentions.push(path);
                        }
                    }
                    after
                }
                _ => after,
            };
        }
    }

    /// Where a path leads from a module, through `super` and through any number of imports.
    fn resolve(&self, from: &Path, path: &[String]) -> Path {
        let mut at = from.clone();
        for (place, name) in path.iter().enumerate() {
            let child = [&at, &path[place..=place]].concat();
            let import = self.0.get(&at).and_then(|module| module.imports.get(name));
            match (name.as_str(), import) {
                ("crate", _) => at.truncate(1),
                ("super", _) => drop(at.pop()),
                ("self", _) => {}
                _ if self.0.contains_key(&child) => at = child,
                (_, Some(import)) if import[0] != *name => at = self.resolve(&at, import),
                _ if place == 0 => return path.to_vec(),
                _ => at = child,
            }
        }
        at
    }

    /// Each module with each thing that it uses.
    fn uses(&self) -> impl Iterator<Item = (&Path, Path)> {
        self.0.iter().flat_map(move |(from, module)| {
            (module.mentions.iter()).map(move |path| (from, self.resolve(from, path)))
        })
    }

    /// What breaks the rules of these layers, each given with its modules.
    fn breaches(&self, layers: &[(&str, Vec<&str>)]) -> BTreeSet<String> {
        let layer = |module: &str| layers.iter().position(|layer| layer.1.contains(&module));
        let mut breaches = BTreeSet::new();
        for (from, to) in self.uses().filter(|(from, _)| from.len() > 1) {
            let (user, used) = (from[1].as_str(), to.get(1).map_or("", String::as_str));
            let (is_outer, target) = (OUTER.contains(&user), to.join("::"));
            let allowed = match (to[0] == "crate", layer(user), layer(used)) {
                (false, ..) => {
                    let is_under = |root| format!("{target}::").starts_with(&format!("{root}::"));
                    is_outer || !WORLD.split_whitespace().any(is_under)
                }
                (true, Some(high), Some(low)) => {
                    low <= high
                        && !KEPT_APART.contains(&(layers[high].0, layers[low].0))
                        && (is_outer || !OUTER.contains(&used))
                }
                (true, ..) => false,
            };
            breaches.extend((!allowed).then(|| format!("{} uses {target}", from[1..].join("::"))));
        }
        breaches
    }

    /// The imports between sibling files or folders of `programs` or `judge` that lie on a circle.
    fn circles(&self) -> Vec<String> {
        let mut edges = BTreeSet::new();
        for (from, to) in self.uses() {
            let shared = from.iter().zip(&to).take_while(|(a, b)| a == b).count();
            if let (Some(from), Some(to)) = (from.get(..=shared), to.get(..=shared))
                && shared > 1
            {
                edges.insert((from[1..].join("/"), to[1..].join("/")));
            }
        }
        // An import is on no circle if nothing leads to its start, or on from its end.
        while let Some(loose) = edges.iter().find(|(from, to)| {
            !edges.iter().any(|edge| edge.1 == *from) || !edges.iter().any(|edge| edge.0 == *to)
        }) {
            edges.remove(&loose.clone());
        }
        edges
            .iter()
            .map(|(from, to)| format!("{from} -> {to}"))
            .collect()
    }
}

/// Reads a path, or the tree of them in a `use`, and returns the tokens after it. Each path is
/// found with the name that it goes by.
fn paths<'a>(
    mut tokens: &'a [TokenTree],
    mut path: Path,
    found: &mut Vec<(String, Path)>,
) -> &'a [TokenTree] {
    let is = |token: &TokenTree, c| matches!(token, TokenTree::Punct(mark) if mark.as_char() == c);
    loop {
        match tokens {
            [a, b, rest @ ..] if is(a, ':') && is(b, ':') => tokens = rest,
            [TokenTree::Group(group), rest @ ..] if group.delimiter() == Delimiter::Brace => {
                let branches: Vec<TokenTree> = group.stream().into_iter().collect();
                for branch in branches
                    .split(|token| is(token, ','))
                    .filter(|branch| !branch.is_empty())
                {
                    paths(branch, path.clone(), found);
                }
                return rest;
            }
            [word, rest @ ..] if matches!(word, TokenTree::Ident(_)) || is(word, '*') => {
                let bang = rest
                    .first()
                    .filter(|next| is(next, '!'))
                    .map_or("", |_| "!");
                let word = format!("{word}{bang}");
                path.extend((word != "self" || path.is_empty()).then_some(word));
                let name = match rest {
                    [a, b, ..] if is(a, ':') && is(b, ':') => {
                        tokens = rest;
                        continue;
                    }
                    [TokenTree::Ident(word), alias, ..] if word == "as" => alias.to_string(),
                    _ => path[path.len() - 1].clone(),
                };
                found.push((name, path));
                return rest;
            }
            _ => {
                found.extend(path.last().cloned().map(|name| (name, path)));
                return tokens;
            }
        }
    }
}

/// The rows of the manual's table of layers.
fn layers() -> Vec<(&'static str, Vec<&'static str>)> {
    let manual = include_str!("../../docs/architecture.md").lines();
    let table = manual
        .skip_while(|line| !line.starts_with("| Layer"))
        .skip(2);
    let row = |line: &'static str| {
        let mut columns = line.split('|').skip(1);
        let name = columns.next()?.trim();
        let modules = columns.next()?.split('`').skip(1).step_by(2);
        Some((
            name,
            modules.map(|name| name.trim_end_matches(".rs")).collect(),
        ))
    };
    table.map_while(row).collect()
}

#[test]
fn the_manual_gives_every_module_a_layer() {
    let (source, layers) = (Source::read(), layers());
    let modules: BTreeSet<&str> = source
        .0
        .keys()
        .filter_map(|path| path.get(1))
        .map(String::as_str)
        .collect();
    assert_eq!(
        modules,
        layers.iter().flat_map(|layer| layer.1.clone()).collect()
    );
    for name in KEPT_APART.into_iter().flat_map(<[&str; 2]>::from) {
        assert!(layers.iter().any(|layer| layer.0 == name), "{name}");
    }
}

#[test]
fn imports_follow_the_layers_and_only_hosts_touch_the_world() {
    assert_eq!(Source::read().breaches(&layers()), BTreeSet::new());
}

#[test]
fn no_files_import_each_other_in_a_circle() {
    assert_eq!(Source::read().circles(), [""; 0]);
}

#[test]
fn a_breach_is_seen_however_it_is_written() {
    let root = "pub use host::{Window as Pane}; pub use screen::Screen;";
    for (file, code, count) in [
        ("rng.rs", "fn f() { crate::maze::solve() }", 1),
        ("maze/a.rs", "use super::super::Screen;", 1),
        (
            "maze/a.rs",
            "mod inner { use super::super::super::screen::*; }",
            1,
        ),
        (
            "maze/a.rs",
            "use crate::{text::{a, b}, {screen::{self, Cell},}};",
            2,
        ),
        ("maze/a.rs", "use crate::*;", 1),
        ("sound.rs", "use crate::maze::Maze;", 1),
        ("shell/mod.rs", "use crate::host;", 1),
        (
            "programs/a.rs",
            "fn f() { format!(\"{}\", crate::Pane::new()) }",
            1,
        ),
        (
            "programs/a.rs",
            "use std::{io::{Read, Write}, time::Instant};",
            1,
        ),
        (
            "programs/a.rs",
            "use std::io; fn f() { io::stdin(); println!() }",
            2,
        ),
        (
            "programs/a.rs",
            "use crate::Screen; /* std::fs */ f!(\"crate::host\");",
            0,
        ),
        ("host/a.rs", "use std::fs; use crate::screen::Cell;", 0),
    ] {
        let files = [
            ("lib.rs", root),
            ("host.rs", ""),
            ("screen.rs", ""),
            (file, code),
        ];
        let breaches = Source::of(files).breaches(&layers());
        assert_eq!(breaches.len(), count, "{code}: {breaches:?}");
    }
}

#[test]
fn a_circle_is_seen_through_a_parent_and_into_a_folder() {
    let circles = |last| {
        let files = [
            ("programs/mod.rs", "use self::a::A; struct Shared;"),
            ("programs/a.rs", "use super::{Shared, b::deep::B};"),
            ("programs/b/deep.rs", "use crate::programs::c::C;"),
            ("programs/c.rs", last),
        ];
        Source::of(files).circles().len()
    };
    assert_eq!(["use super::Shared;", "use super::A;"].map(circles), [0, 3]);
}
