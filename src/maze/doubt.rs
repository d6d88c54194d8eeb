//! A file that can be read in more ways than one, as a question with its answers.

use super::{Maze, Pos, ReadOptions};
use crate::Error;

/// Why a file gave no maze.
#[derive(Debug)]
pub(crate) enum Unread {
    Refused(Error),
    Doubt(Doubt),
}

#[derive(Debug)]
pub(crate) struct Doubt {
    /// What is unclear, and where.
    pub(crate) cause: Error,
    /// The likeliest first.
    pub(crate) boards: Vec<Board>,
}

/// One reading of a file's walls.
#[derive(Debug)]
#[cfg_attr(not(feature = "cli"), allow(dead_code))]
pub(crate) struct Board {
    /// What makes the reader see these walls.
    pub(crate) options: ReadOptions,
    pub(crate) evidence: String,
    /// A text's maze, with the likeliest ends. A picture has no cells until its ends are known.
    pub(crate) maze: Option<Maze>,
    /// The characters of a text that are neither wall nor floor.
    pub(crate) marks: Vec<(Pos, char)>,
    /// The ends that it may have, or none if they are certain.
    pub(crate) ends: Option<Vec<Ends>>,
}

#[derive(Debug)]
#[cfg_attr(not(feature = "cli"), allow(dead_code))]
pub(crate) struct Ends {
    pub(crate) start: Pos,
    /// None stands for all of the goals that the file marks.
    pub(crate) goal: Option<Pos>,
    pub(crate) evidence: String,
}

impl Board {
    pub(super) fn of_a_picture(options: ReadOptions, ends: Vec<Ends>) -> Self {
        let shade = if options.invert { "light" } else { "dark" };
        let evidence = format!("the walls are {shade}");
        Self {
            options,
            evidence,
            maze: None,
            marks: Vec::new(),
            ends: Some(ends),
        }
    }

    /// Each whole answer: the options that give it, and what speaks for its ends.
    #[cfg(any(test, feature = "cli"))]
    pub(crate) fn answers(&self) -> Vec<(ReadOptions, &str)> {
        let Some(ends) = &self.ends else {
            return vec![(self.options, "")];
        };
        let options = |ends: &Ends| self.options.start(Some(ends.start)).goal(ends.goal);
        ends.iter()
            .map(|ends| (options(ends), ends.evidence.as_str()))
            .collect()
    }
}

impl<E: Into<Error>> From<E> for Unread {
    fn from(error: E) -> Self {
        Self::Refused(error.into())
    }
}

impl Unread {
    pub(crate) fn into_error(self) -> Error {
        match self {
            Self::Refused(error) | Self::Doubt(Doubt { cause: error, .. }) => error,
        }
    }
}
