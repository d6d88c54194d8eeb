//! Games that end, or fail to, by a single guess.

use std::ops::RangeInclusive;

use super::dice::SMALL_LETTERS;
use super::{Dice, Recipe};

pub(in crate::contest) const RECIPES: &[Recipe] = &[
    Recipe::new("random-few", 5, |dice, _| game(dice, 1..=3, 2)),
    Recipe::new("random-small", 30, |dice, _| game(dice, 1..=5, 3)),
    Recipe::new("random-many", 600, |dice, _| game(dice, 1..=14, 6)),
    Recipe::new("random-long", 12, |dice, _| game(dice, 5..=9, 60)),
    Recipe::new("limit-whole-alphabet", 12, |dice, _| game(dice, 19..=26, 4)),
    Recipe::new("every-place", PLACES * 5, decided_at),
];

const PLACES: usize = 30;

/// Games whose answer turns on the letter at one place, for each place in turn. A loop that starts
/// or stops at the wrong index misses some place, whether it plays the guesses, looks back through
/// them for a repeat, or reads the word.
fn decided_at(dice: &mut Dice, turn: usize) -> String {
    let alphabet: String = dice.shuffled(SMALL_LETTERS.chars()).into_iter().collect();
    let (filler, key, last) = (&alphabet[..1], &alphabet[1..2], &alphabet[2..3]);
    let (five_misses, before) = (&alphabet[3..8], filler.repeat(turn / 5));
    let (word, after) = match turn % 5 {
        // It is a hit that is needed, one of seven misses, a miss that is repeated, a hit that is
        // repeated, and the one letter of the word that is never guessed.
        0 => (format!("{key}{last}"), last.to_owned()),
        1 => (
            format!("{filler}{last}"),
            format!("{}{filler}{last}", &alphabet[3..9]),
        ),
        2 => (
            format!("{filler}{last}"),
            format!("{five_misses}{key}{filler}{last}"),
        ),
        3 => (format!("{filler}{key}{last}"), format!("{key}{filler}")),
        _ => return format!("{before}{key}{last}\n{filler}{last}\n"),
    };
    format!("{word}\n{before}{key}{after}\n")
}

/// The word has so many different letters. It and the guesses each repeat up to `repeats`.
fn game(dice: &mut Dice, letters: RangeInclusive<usize>, repeats: usize) -> String {
    let alphabet = dice.shuffled(SMALL_LETTERS.chars());
    let (hits, misses) = alphabet.split_at(dice.within(letters));
    let word = repeating(dice, hits.to_vec(), repeats);
    let hits = &hits[usize::from(dice.chance(30))..];
    let misses = misses.iter().take(dice.pick(&[0, 1, 5, 6, 6, 7, 7, 8, 12]));
    let mut guesses = Vec::from_iter(hits.iter().chain(misses).copied());
    if guesses.is_empty() {
        guesses.extend(alphabet.last());
    }
    format!("{word}\n{}\n", repeating(dice, guesses, repeats))
}

fn repeating(dice: &mut Dice, mut letters: Vec<char>, most: usize) -> String {
    let variety = letters.len();
    for _ in 0..dice.edgy(0..=most) {
        letters.push(dice.pick(&letters[..variety]));
    }
    dice.shuffled(letters).into_iter().collect()
}
