//! Every small flock, and then flocks of any size.

use super::{Recipe, line};

pub(in crate::contest) const RECIPES: &[Recipe] = &[
    Recipe::new("limit-small-flocks", 12, |_, turn| line([turn + 1])),
    Recipe::new("random-many", 2_000, |dice, turn| {
        line([dice.edgy(1..=[100, 1_000, 100_000][turn % 3])])
    }),
];
