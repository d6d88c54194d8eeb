//! The languages that the judge knows: how each is compiled and run, and how much time it gets.

use std::ffi::OsStr;
use std::path::Path;

use super::files;
use super::java::HELPERS;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Toolchain {
    Java,
    C,
    Cpp,
    Python,
    Rust,
}

pub(super) const EXTENSIONS: &str = ".java, .c, .cpp, .py or .rs";
/// What a compiler writes, in the scratch folder. Windows needs the extension, and Unix lets it be.
pub(super) const EXECUTABLE: &str = "solution.exe";

/// As on a judge, with one thread to collect garbage, since all threads' time counts.
pub(super) const JAVA_FLAGS: &str = "-XX:+UseSerialGC -XX:-UsePerfData -Xmx1g -DONLINE_JUDGE=true \
    -Duser.language=en -Duser.country=US -Dfile.encoding=UTF-8 -Dstdout.encoding=UTF-8 \
    -Dstderr.encoding=UTF-8 -cp .";
/// Isolated, so that a file named `random.py` does not import itself.
pub(super) const PYTHON_FLAGS: &str = "-I -X utf8";

impl Toolchain {
    const ALL: [Self; 5] = [Self::Java, Self::C, Self::Cpp, Self::Python, Self::Rust];

    /// By the file's extension.
    pub(super) fn of_source(path: &Path) -> Option<Self> {
        let fits = |it: &Self| {
            it.extensions()
                .iter()
                .any(|end| files::has_extension(path, end))
        };
        Self::ALL.into_iter().find(fits)
    }

    /// By the name of the interpreter or the script that a command starts with.
    pub(super) fn of_program(path: &Path) -> Option<Self> {
        let name = path.file_stem().map(OsStr::to_string_lossy)?;
        match name.trim_end_matches(|c: char| c.is_ascii_digit() || c == '.') {
            "java" => Some(Self::Java),
            "python" | "pypy" | "py" => Some(Self::Python),
            _ => Self::of_source(path),
        }
    }

    /// The usual one comes first.
    pub(super) fn extensions(self) -> &'static [&'static str] {
        match self {
            Self::Java => &["java"],
            Self::C => &["c"],
            Self::Cpp => &["cpp", "cc", "cxx", "c++"],
            Self::Python => &["py"],
            Self::Rust => &["rs"],
        }
    }

    /// How many times the usual limit its programs get.
    pub(super) fn allowance(self) -> u32 {
        match self {
            Self::Java | Self::Python => 3,
            Self::C | Self::Cpp | Self::Rust => 1,
        }
    }

    /// The compilers to try, in order.
    pub(super) fn compilers(self) -> &'static [&'static str] {
        match self {
            Self::Java => &["javac"],
            Self::C => &["gcc", "clang", "cc"],
            Self::Cpp => &["g++", "clang++", "c++"],
            Self::Python => &["python3", "python", "py"],
            Self::Rust => &["rustc"],
        }
    }

    /// What to install for a compiler.
    pub(super) fn package(self) -> &'static str {
        match self {
            Self::Java => "a Java Development Kit (JDK)",
            Self::C | Self::Cpp => "GCC or Clang",
            Self::Python => "Python 3",
            Self::Rust => "Rust",
        }
    }

    /// The argument that any working compiler answers.
    pub(super) fn version_flag(self) -> &'static str {
        match self {
            Self::Java => "-version",
            _ => "--version",
        }
    }

    /// The compiler's arguments, with spaces between them. Students' sources test the two macros
    /// to choose between standard input and a file of their own.
    pub(super) fn compiler_arguments(self, file: &str) -> String {
        let native = format!("-O2 -DONLINE_JUDGE -DDOMJUDGE -o {EXECUTABLE} {file} -lm");
        match self {
            Self::Java => {
                format!("-encoding UTF-8 -nowarn -cp . -sourcepath {HELPERS} -d . {file}")
            }
            Self::C => format!("-w -std=gnu11 {native}"),
            Self::Cpp => format!("-w -std=gnu++17 {native}"),
            Self::Python => format!("{PYTHON_FLAGS} -m py_compile {file}"),
            Self::Rust => format!("-O -A warnings --edition 2021 -o {EXECUTABLE} {file}"),
        }
    }
}
