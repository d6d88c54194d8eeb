//! The languages that the judge knows: how each is compiled, and how much time it gets.

use std::ffi::OsStr;
use std::path::Path;

use super::files;

/// Which versions of the languages a problem's own judge takes.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Dialect {
    Usual,
    /// It compiles Java 7.
    AceptaElReto,
    /// It compiles a newer C++.
    Kattis,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Toolchain {
    Java,
    C,
    Cpp,
    Python,
    Rust,
}

pub(crate) const EXTENSIONS: &str = ".java, .c, .cpp, .py or .rs";
/// What a compiler writes, in the scratch folder. Windows needs the extension, and Unix lets it be.
pub(crate) const EXECUTABLE: &str = "solution.exe";
/// The folder in which Java's compiler looks for the classes that a source lacks.
pub(crate) const JAVA_HELPERS: &str = "helpers";

impl Toolchain {
    pub(crate) const ALL: [Self; 5] = [Self::Java, Self::C, Self::Cpp, Self::Python, Self::Rust];

    /// By the file's extension.
    pub(crate) fn of_source(path: &Path) -> Option<Self> {
        let fits = |it: &Self| {
            it.extensions()
                .iter()
                .any(|end| files::has_extension(path, end))
        };
        Self::ALL.into_iter().find(fits)
    }

    /// By the name of the interpreter or the script that a command starts with.
    pub(crate) fn of_program(path: &Path) -> Option<Self> {
        let name = path.file_stem().map(OsStr::to_string_lossy)?;
        match name.trim_end_matches(|c: char| c.is_ascii_digit() || c == '.') {
            "java" => Some(Self::Java),
            "python" | "pypy" | "py" => Some(Self::Python),
            _ => Self::of_source(path),
        }
    }

    /// The usual one comes first.
    pub(crate) fn extensions(self) -> &'static [&'static str] {
        match self {
            Self::Java => &["java"],
            Self::C => &["c"],
            Self::Cpp => &["cpp", "cc", "cxx", "c++"],
            Self::Python => &["py"],
            Self::Rust => &["rs"],
        }
    }

    /// How many times the usual limit its programs get.
    pub(crate) fn allowance(self) -> u32 {
        match self {
            Self::Java | Self::Python => 3,
            Self::C | Self::Cpp | Self::Rust => 1,
        }
    }

    /// The compilers to try, in order.
    pub(crate) fn compilers(self) -> &'static [&'static str] {
        match self {
            Self::Java => &["javac"],
            Self::C => &["gcc", "clang", "cc"],
            Self::Cpp => &["g++", "clang++", "c++"],
            Self::Python => &["python3", "python", "py"],
            Self::Rust => &["rustc"],
        }
    }

    /// What to install for a compiler.
    pub(crate) fn package(self) -> &'static str {
        match self {
            Self::Java => "a Java Development Kit (JDK)",
            Self::C | Self::Cpp => "GCC or Clang",
            Self::Python => "Python 3",
            Self::Rust => "Rust",
        }
    }

    /// Whether a source in this language may be built with that file.
    pub(crate) fn may_use(self, file: &Path) -> bool {
        match self {
            Self::C | Self::Cpp => {
                matches!(Self::of_source(file), Some(Self::C | Self::Cpp)) || is_header(file)
            }
            _ => Self::of_source(file) == Some(self),
        }
    }

    /// A program that any working compiler takes.
    pub(crate) fn simplest_program(self) -> &'static str {
        match self {
            Self::Java => "class A {}",
            Self::C => "#include <stdio.h>\nint main() {}",
            Self::Cpp => "#include <vector>\nint main() {}",
            Self::Python => "pass",
            Self::Rust => "fn main() {}",
        }
    }

    /// The compiler's arguments that go before the files, with spaces between them. Students' sources
    /// test the two macros to choose between standard input and a file of their own.
    pub(crate) fn compiler_flags(self, dialect: Dialect) -> String {
        let native = format!("-w -O2 -DONLINE_JUDGE -DDOMJUDGE -o {EXECUTABLE}");
        match self {
            Self::Java => format!(
                "-J-XX:+UseSerialGC -J-XX:-UsePerfData -J-XX:TieredStopAtLevel=1 -J-Xmx1g \
                 -encoding UTF-8 -nowarn -proc:none -cp . -sourcepath {JAVA_HELPERS} -d ."
            ),
            // Before GCC 10 a header could define a variable for several files, and many still do.
            Self::C => format!("-std=gnu11 -fcommon {native}"),
            Self::Cpp if dialect == Dialect::Kattis => format!("-std=gnu++2a {native}"),
            Self::Cpp => format!("-std=gnu++17 {native}"),
            Self::Python => "-I -X utf8 -m py_compile".to_owned(),
            Self::Rust => format!("-O -A warnings --edition 2021 -o {EXECUTABLE}"),
        }
    }
}

pub(crate) fn is_header(file: &Path) -> bool {
    (["h", "hh", "hpp", "hxx", "inc"].iter()).any(|it| files::has_extension(file, it))
}
