//! Companies that lack each skill in turn, or have it alone, and where no skill has a second
//! holder.

use super::{Dice, Recipe, counted_lines, line, name};
use crate::contest::solvers::software_projects::SKILLS;

/// The most developers, and the most projects.
const MOST: usize = 10_000;

pub(in crate::contest) const RECIPES: &[Recipe] = &[
    Recipe::new("skill-listed-twice", 1, |_, _| {
        "1\nIrene BACKEND BACKEND\n2\nApi BACKEND\nMuro SECURITY SECURITY\n".to_owned()
    }),
    Recipe::series(14, |dice, turn| {
        let has = |skill: usize| match turn {
            0..6 => skill == turn,
            6..12 => skill != turn - 6,
            _ => true,
        };
        let pool = dice.shuffled(
            (0..6)
                .filter(|&skill| has(skill))
                .map(|skill| SKILLS[skill]),
        );
        let developers = pool.chunks([1, 6, 2, 3][turn % 4]).map(<[_]>::to_vec);
        let mut projects = Vec::from_iter(SKILLS.map(|skill| vec![skill]));
        projects.extend((2..=6).map(|count| dice.shuffled(SKILLS)[..count].to_vec()));
        projects.push(dice.shuffled(pool.clone()));
        roll(developers.collect(), dice) + &roll(projects, dice)
    }),
    Recipe::new("limit-one-of-each", 1, |dice, _| {
        [0; 2].map(|_| roll(vec![vec!["UI/UX"]], dice)).concat()
    }),
    Recipe::new("large-company", 1, large_company).trap(
        "Searching the developers again for each project is quadratic: pool their skills once.",
    ),
];

/// A name, and then skills, on each line.
fn roll(lists: Vec<Vec<&str>>, dice: &mut Dice) -> String {
    let lists = dice.shuffled(lists).into_iter();
    let lines = lists.map(|skills| format!("{} {}", dice.name(4..=8), line(skills)));
    counted_lines(&Vec::from_iter(lines))
}

/// Only the last developer knows about security, and nobody about databases.
fn large_company(_: &mut Dice, _: usize) -> String {
    let developer = |number| format!("{} FRONTEND BACKEND UI/UX\n", name(number));
    let developers: String = (1..MOST).map(developer).collect();
    let projects: String = (0..MOST / 2)
        .map(|pair| format!("{0}X SECURITY UI/UX\n{0}Y SECURITY DATABASE\n", name(pair)))
        .collect();
    format!("{MOST}\n{developers}Zoe SECURITY\n{MOST}\n{projects}")
}
