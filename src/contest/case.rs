//! An input with its right output, and the comparison that a judge makes.

/// A built-in test of a solution, named for the trap it catches.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Case {
    pub(super) name: &'static str,
    pub(super) input: String,
    pub(super) expected: String,
    pub(super) stricter: bool,
    pub(super) trap: Option<&'static str>,
}

impl Case {
    /// What the case is about, such as `tie-at-the-cut`.
    pub fn name(&self) -> &'static str {
        self.name
    }

    /// What the solution reads.
    pub fn input(&self) -> &str {
        &self.input
    }

    /// What it has to write.
    pub fn expected(&self) -> &str {
        &self.expected
    }

    /// Whether it asks for more than the real judge does. The statement allows this input, but
    /// programs that fail on it are accepted there.
    pub fn is_stricter(&self) -> bool {
        self.stricter
    }

    /// For a large case, an English sentence that names what makes a program slow on it.
    pub fn trap(&self) -> Option<&str> {
        self.trap
    }

    /// The first line of `output` that is wrong, missing or extra, counted from 1. White space at
    /// the end of a line or of the output does not count, and so neither does CRLF.
    pub fn first_wrong_line(&self, output: &str) -> Option<usize> {
        let mut wanted = self.expected.trim_end().lines().map(str::trim_end);
        let mut given = output.trim_end().lines().map(str::trim_end);
        (1..)
            .map(|line| (line, wanted.next(), given.next()))
            .take_while(|(_, wanted, given)| wanted.is_some() || given.is_some())
            .find_map(|(line, wanted, given)| (wanted != given).then_some(line))
    }
}
