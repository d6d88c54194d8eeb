//! The contest solvers, and their screens.

mod bad_input;
mod brute_force;
mod cases;
mod languages;
mod layout;
mod manual;
mod screens;

use std::collections::BTreeMap;
use std::fs;
use std::sync::LazyLock;

use xagua::contest::{Case, Problem};

use crate::dice::Dice;

#[track_caller]
fn solve(id: &str, input: &str) -> String {
    Problem::find(id).unwrap().solve(input).unwrap()
}

/// All of a problem's cases, which are generated once for all the tests.
fn cases(problem: &Problem) -> &'static [Case] {
    static CASES: LazyLock<BTreeMap<&str, Vec<Case>>> = LazyLock::new(|| {
        let problems = Problem::all().iter();
        problems.map(|it| (it.id(), it.cases().collect())).collect()
    });
    &CASES[problem.id()]
}

/// The cases that are written out in `roms/contest`.
fn stored_cases(problem: &Problem) -> impl Iterator<Item = Case> {
    let file = fs::read_to_string(format!("roms/contest/{problem}.txt")).unwrap();
    problem.cases().take(file.matches("\n[case ").count())
}
