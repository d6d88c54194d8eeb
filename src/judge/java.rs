//! What a Java source has to be called, which of its classes to run, and whether it is Java 7.

use std::path::PathBuf;

/// Methods that came after Java 7, among those that students use most.
const NEWER_METHODS: &str = "getOrDefault putIfAbsent computeIfAbsent computeIfPresent compute merge \
    forEach removeIf stream chars lines repeat isBlank strip comparing comparingInt naturalOrder \
    reversed floorMod floorDiv addExact multiplyExact toIntExact of ofNullable";

#[derive(Default)]
pub(crate) struct Names {
    /// With a full stop after each part.
    package: String,
    /// The public class, whose name the compiler wants for the file.
    pub(crate) public: Option<String>,
    /// The class with `main`, in full. It is empty if `main` is in no class, as Java 25 allows.
    pub(crate) main: Option<String>,
}

impl Names {
    /// Where its package's files belong.
    pub(crate) fn folder(&self) -> PathBuf {
        self.package.split(|c| !is_in_name(c)).collect()
    }
}

pub(crate) fn names(source: &str) -> Names {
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

/// The first thing in a source that Java 7 lacks. It serves where the compiler is too new to tell,
/// and knows only the commonest.
pub(crate) fn newer_than_7(source: &str) -> Option<String> {
    let tokens = tokens(source);
    let is_declared =
        |name: &str| (tokens.windows(3)).any(|it| it[0] != "." && it[1..] == [name, "("]);
    let is_newer = |name: &str| NEWER_METHODS.split(' ').any(|it| it == name) && !is_declared(name);
    (1..tokens.len()).find_map(|at| match tokens[at - 1..] {
        [before, "-", ">", ..] if before != "-" => Some("`->`".to_owned()),
        [":", ":", ..] => Some("`::`".to_owned()),
        [word @ ("var" | "record"), name, ..] if name.starts_with(is_in_name) => {
            Some(format!("`{word}`"))
        }
        ["String", ".", "join", ..] => Some("`String.join`".to_owned()),
        [owner, ".", "sort", "(", ..]
            if !["Arrays", "Collections"].contains(&owner) && !is_declared("sort") =>
        {
            Some("a list's own `sort`".to_owned())
        }
        [".", name, "(", ..] if is_newer(name) => Some(format!("`{name}`")),
        _ => None,
    })
}

pub(crate) fn is_in_name(c: char) -> bool {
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
    fn what_java_7_lacks_is_named() {
        for (source, newer) in [
            ("f(x -> x)", Some("`->`")),
            ("m.getOrDefault(k, 0)", Some("`getOrDefault`")),
            ("var n = 1;", Some("`var`")),
            ("while (n-->0) Arrays.sort(a); // x -> y", None),
            ("void merge() { this.merge(); int var = 1; }", None),
        ] {
            assert_eq!(newer_than_7(source).as_deref(), newer, "{source}");
        }
    }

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
