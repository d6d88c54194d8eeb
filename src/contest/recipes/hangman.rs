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
];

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
