//! The cases that are generated: seeded random ones, those at the statement's limits, and large
//! ones. One file a problem, as with the solvers, which give the answers.
//!
//! Blind chance seldom makes a tie or a near miss, so each recipe steers towards them. Every input
//! keeps to the statement, and is laid out in lines as its sample is.

mod dice;

pub(super) mod acronyms;
pub(super) mod balanced_binary;
pub(super) mod battleship_referee;
pub(super) mod beaks_and_legs;
pub(super) mod circuit_components;
pub(super) mod galactic_spiral;
pub(super) mod group_stage;
pub(super) mod hangman;
pub(super) mod knockout_stage;
pub(super) mod magic_squares;
pub(super) mod match_events;
pub(super) mod piano_day;
pub(super) mod property_of_nine;
pub(super) mod rigged_feedback;
pub(super) mod software_projects;
pub(super) mod temperature_extremes;
pub(super) mod tic_tac_toe_forever;
pub(super) mod ticket_check;
pub(super) mod treasure_hunt;
pub(super) mod unique_code;
pub(super) mod world_cup_host;
pub(super) mod world_cup_places;
pub(super) mod worthy_sequence;

use std::fmt::Display;

use dice::Dice;

use super::{Case, Problem};

/// The trap of a case that is large for its amount of text alone.
const SLOW_TEXT: &str =
    "Reading and writing are most of the work: read through a buffer, and flush only at the end.";

macro_rules! numbered {
    ($($number:literal)*) => { &[$(concat!("random-", $number)),*] };
}
const SERIES: &[&str] = numbered!(1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16 17 18 19 20 21 22 23 24);

/// Writes one case, with its last line feed. It is told how many it has written before.
type Writer = fn(&mut Dice, usize) -> String;

pub(super) struct Recipe {
    shape: Shape,
    count: usize,
    write: Writer,
    trap: Option<&'static str>,
    stricter: bool,
}

enum Shape {
    /// One input of this name holds all the cases.
    Together(&'static str),
    /// Each case is an input, with a name from [`SERIES`].
    Apart,
}

impl Recipe {
    /// An input of `count` cases.
    const fn new(name: &'static str, count: usize, write: Writer) -> Self {
        Self::of(Shape::Together(name), count, write)
    }

    /// `count` inputs, for a problem whose input is a single case.
    const fn series(count: usize, write: Writer) -> Self {
        Self::of(Shape::Apart, count, write)
    }

    const fn of(shape: Shape, count: usize, write: Writer) -> Self {
        Self {
            shape,
            count,
            write,
            trap: None,
            stricter: false,
        }
    }

    const fn trap(mut self, sentence: &'static str) -> Self {
        self.trap = Some(sentence);
        self
    }

    const fn stricter(mut self) -> Self {
        self.stricter = true;
        self
    }

    /// Each is written only when the iterator reaches it.
    pub(super) fn cases(&self, problem: &Problem) -> impl Iterator<Item = Case> {
        let (names, each) = match &self.shape {
            Shape::Together(name) => (std::slice::from_ref(name), self.count),
            Shape::Apart => (&SERIES[..self.count], 1),
        };
        names.iter().enumerate().map(move |(index, &name)| {
            let mut dice = Dice::named(name);
            let cases = (index..index + each).map(|turn| (self.write)(&mut dice, turn));
            let input = problem.framing.input(cases);
            Case {
                name,
                expected: problem.solve(&input).expect("a recipe keeps to the format"),
                input,
                stricter: self.stricter,
                trap: self.trap,
            }
        })
    }
}

/// A line of items, with one space between them.
fn line<T: Display>(items: impl IntoIterator<Item = T>) -> String {
    let words: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    words.join(" ") + "\n"
}

/// How many items there are, on a line, and then the items on the next.
fn counted_line<T: Display>(items: &[T]) -> String {
    format!("{}\n{}", items.len(), line(items))
}

/// How many lines there are, and then the lines.
fn counted_lines(lines: &[String]) -> String {
    format!("{}\n{}", lines.len(), lines.concat())
}

/// A different word of four letters for each number below 26 to the fourth.
fn name(number: usize) -> String {
    let letter = |place| char::from(b'a' + (number / 26_usize.pow(place) % 26) as u8);
    (0..4).rev().map(letter).collect()
}
