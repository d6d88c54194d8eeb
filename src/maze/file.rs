//! A maze out of a file, with an account of whatever had to be inferred.

use super::Maze;
use super::drawing::Picture;

/// What decided where a maze's start or goal is. The first that applies wins.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum EndSource {
    /// The [`ReadOptions`].
    Given,
    /// A mark in its cell, such as `S`.
    Mark,
    /// A coloured dot in a picture.
    Dot,
    /// Numbers above or below the maze.
    Numbers,
    /// A gap in the outer wall.
    Gap,
    /// The custom of micromouse contests: from the bottom left to the centre.
    Contest,
    /// The custom of everything else: from the top left to the bottom right.
    Corner,
    /// The custom of round mazes with one gap: to the chamber in the middle.
    Centre,
}

/// A maze, and how its file was read.
#[derive(Debug)]
#[cfg_attr(not(feature = "cli"), allow(dead_code))]
pub(crate) struct MazeFile {
    pub(crate) maze: Maze,
    /// What was taken for walls, in words.
    pub(crate) walls: String,
    /// What decided the start, and the goal.
    pub(crate) ends: [EndSource; 2],
    pub(crate) picture: Option<Picture>,
    /// What was ignored. Nothing here may change the path: that is a doubt.
    pub(crate) notes: Vec<String>,
}

impl MazeFile {
    pub(super) fn new(maze: Maze, walls: String, ends: [EndSource; 2]) -> Self {
        Self {
            maze,
            walls,
            ends,
            picture: None,
            notes: Vec::new(),
        }
    }
}
