//! Phrases in which capitals turn up anywhere, and little words are not always small.

use super::dice::{CAPITALS, SMALL_LETTERS};
use super::{Dice, Recipe, line};

const LONGEST: usize = 100;
const LITTLE_WORDS: [&str; 10] = ["de", "De", "la", "La", "y", "Y", "of", "Of", "a", "z"];

pub(in crate::contest) const RECIPES: &[Recipe] = &[
    Recipe::new("random-few", 5, |dice, _| phrase(dice, 20)),
    Recipe::new("random-many", 300, |dice, turn| {
        phrase(dice, turn % LONGEST + 1)
    }),
    Recipe::new("limit-length", 3, |dice, turn| match turn {
        0 => line([dice.name(LONGEST..=LONGEST)]),
        1 => format!("{} Z\n", dice.text(SMALL_LETTERS, LONGEST - 2)),
        _ => format!("Al {}", line(dice.text(CAPITALS, LONGEST / 2 - 1).chars())),
    }),
];

fn phrase(dice: &mut Dice, length: usize) -> String {
    loop {
        let mut text = word(dice);
        while text.len() < length {
            text = text + " " + &word(dice);
        }
        let words = text[..length].split_whitespace();
        if words
            .clone()
            .any(|word| word.starts_with(char::is_uppercase))
        {
            return line(words);
        }
    }
}

fn word(dice: &mut Dice) -> String {
    let length = dice.within(1..=7);
    match dice.below(6) {
        0 => dice.pick(&LITTLE_WORDS).to_owned(),
        1 => dice.text(SMALL_LETTERS, length),
        2 => dice.text(CAPITALS, length),
        3 => dice.text("AZaz", 1) + &dice.name(1..=length),
        _ => dice.name(1..=length),
    }
}
