//! An input with its right output.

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
}
