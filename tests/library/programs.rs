//! The built-in programs, each opened through the catalogue.

use std::io::Read;

use xagua::maze::{Algorithm, Maze, Moves, ReadOptions};
pub(crate) use xagua::programs::*;
use xagua::{Machine, Program, Result};

pub(crate) fn open(name: &str, launch: Launch<'_>) -> Result<Box<dyn Program>> {
    named(name)?.open(launch)
}

fn on(name: Option<&str>, seed: u64) -> Launch<'static> {
    name.into_iter().fold(Launch::new(seed), Launch::name)
}

pub(crate) fn roms(program: &str) -> &'static [Rom] {
    named(program).unwrap().roms()
}

pub(crate) fn mazes() -> &'static [Rom] {
    roms("maze")
}

pub(crate) fn fleets() -> &'static [Rom] {
    roms("battleship")
}

pub(crate) fn maze(seed: u64) -> Box<dyn Program> {
    open("maze", Launch::new(seed)).unwrap()
}

/// A built-in maze, if it is the one of that name.
pub(crate) fn maze_with(
    seed: u64,
    name: &str,
    maze: Maze,
    algorithm: Algorithm,
    moves: Moves,
) -> Box<dyn Program> {
    let launch = on(Some(name), seed).maze(ReadOptions::default(), Some(algorithm), Some(moves));
    let is_it = |rom: &Rom| rom.name() == name && rom.text().parse::<Maze>().unwrap() == maze;
    if mazes().iter().any(is_it) {
        open("maze", launch).unwrap()
    } else {
        open("maze", launch.file(maze.to_string().as_bytes())).unwrap()
    }
}

pub(crate) fn battleship(seed: u64) -> Box<dyn Program> {
    open("battleship", Launch::new(seed)).unwrap()
}

pub(crate) fn contest(problem: Option<&str>) -> Result<Box<dyn Program>> {
    open("contest", on(problem, 0))
}

pub(crate) fn demo(seed: u64, name: Option<&str>) -> Result<Box<dyn Program>> {
    open("demo", on(name, seed))
}

pub(crate) fn basic(seed: u64) -> Box<dyn Program> {
    open("basic", Launch::new(seed)).unwrap()
}

pub(crate) fn view(file: impl Read) -> Result<Box<dyn Program>> {
    open("view", Launch::new(0).file(file))
}

/// Clicks the button or the row that has these words.
#[track_caller]
pub(crate) fn choose(machine: &mut Machine, words: &str) {
    let mut targets = machine.screen().targets();
    let found = targets.find(|(own, _)| own.contains(words));
    let cell = found
        .unwrap_or_else(|| panic!("no {words} in {machine:?}"))
        .1;
    drop(targets);
    machine
        .run(&format!("click {} {}", cell.column, cell.row))
        .unwrap();
}
