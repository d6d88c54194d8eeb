//! Leagues with so few goals that each tie-break gets to decide.

use std::ops::RangeInclusive;

use super::{Dice, Recipe, line};

const MOST_TEAMS: usize = 64;
const MOST_GOALS: usize = 20;

pub(in crate::contest) const RECIPES: &[Recipe] = &[
    Recipe::new("difference-before-goals", 1, |_, _| {
        "3 1\n1 2 3 0\n2 3 5 4\n3 1 1 0\n".to_owned()
    }),
    Recipe::new("a-draw-is-a-point", 1, |_, _| {
        "3 1\n1 2 1 0\n1 3 0 0\n2 3 5 0\n".to_owned()
    }),
    Recipe::new("random-few", 4, |dice, _| random_league(dice, 3..=3)),
    Recipe::new("random-small", 20, |dice, _| random_league(dice, 3..=4)),
    Recipe::new("random-many", 400, |dice, _| random_league(dice, 1..=7)),
    Recipe::new("random-wide", 20, |dice, _| random_league(dice, 8..=24)),
    Recipe::new("limit-teams", 5, |dice, turn| {
        let places = [MOST_TEAMS, MOST_TEAMS - 1, MOST_TEAMS, 4, MOST_TEAMS][turn];
        league(dice, MOST_TEAMS, places, |dice, home, away| match turn {
            0 | 1 => [0; 2].map(|_| dice.within(0..=MOST_GOALS)),
            2 => [0, MOST_GOALS],
            // Team 1's goal difference of 1 beats the last team's 1,260 goals.
            3 => match (home, away) {
                (_, MOST_TEAMS) => [MOST_GOALS; 2],
                (1, 2) => [4, 0],
                (1, 3 | 4) => [0, away - 2],
                _ => [0, 0],
            },
            // Only the two teams at the bottom are level.
            _ => [0, usize::from((home, away) != (1, 2))],
        })
    }),
    // The two leaders are level on numbers above 127, where Java's `==` fails on an `Integer`.
    Recipe::new("limit-level-leaders", 1, |dice, _| {
        league(dice, MOST_TEAMS, 2, |_, home, away| match (home, away) {
            (1 | 2, 3..) => [MOST_GOALS, 0],
            _ => [0, 0],
        })
    }),
    // Team 1's one point more beats team 2's goal difference of 1,219.
    Recipe::new("limit-difference", 1, |dice, _| {
        league(dice, MOST_TEAMS, 2, |_, home, away| match (home, away) {
            (1, 4..) => [1, 0],
            (2, 3) => [0, 1],
            (2, _) => [MOST_GOALS, 0],
            _ => [0, 0],
        })
    }),
];

fn random_league(dice: &mut Dice, teams: RangeInclusive<usize>) -> String {
    let teams = dice.within(teams);
    let places = dice.edgy(1..=teams);
    let most = dice.pick(&[1, 1, 2, 4, MOST_GOALS]);
    league(dice, teams, places, |dice, _, _| {
        [0; 2].map(|_| dice.edgy(0..=most))
    })
}

/// `score` is given the lower team first. The matches, and the teams in each, come in any order.
fn league(
    dice: &mut Dice,
    teams: usize,
    places: usize,
    score: impl Fn(&mut Dice, usize, usize) -> [usize; 2],
) -> String {
    let pairs = (1..=teams).flat_map(|away| (1..away).map(move |home| (home, away)));
    let mut text = line([teams, places]);
    for (home, away) in dice.shuffled(pairs) {
        let [scored, conceded] = score(dice, home, away);
        text += &line(dice.pick(&[
            [home, away, scored, conceded],
            [away, home, conceded, scored],
        ]));
    }
    text
}
