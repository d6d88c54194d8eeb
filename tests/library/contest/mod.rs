//! The contest solvers, and their screens.

mod bad_input;
mod brute_force;
mod languages;
mod manual;
mod screens;

use xagua::contest::{Case, Problem};

use crate::dice::Dice;

#[track_caller]
fn solve(id: &str, input: &str) -> String {
    Problem::find(id).unwrap().solve(input).unwrap()
}

/// The cases that are written out in `roms/contest`.
fn small_cases(problem: &Problem) -> impl Iterator<Item = Case> {
    let cases = problem.cases();
    cases.take_while(|case| !case.name().starts_with("large-"))
}
