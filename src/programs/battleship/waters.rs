//! The referee of a sea on the screen, which is of one of two kinds.

use crate::battleship::{CellState, Coord, HouseSea, SIDE, Sea, Verdict};

pub(super) enum Waters {
    /// Of any size, with any ships that lie apart.
    File(Sea),
    /// The game's own, whose ships may touch.
    Game(HouseSea),
}

impl Waters {
    pub(super) fn rows(&self) -> usize {
        match self {
            Self::File(sea) => sea.rows(),
            Self::Game(_) => SIDE,
        }
    }

    pub(super) fn columns(&self) -> usize {
        match self {
            Self::File(sea) => sea.columns(),
            Self::Game(_) => SIDE,
        }
    }

    pub(super) fn ships(&self) -> usize {
        match self {
            Self::File(sea) => sea.ships(),
            Self::Game(sea) => sea.fleet().ships().len(),
        }
    }

    pub(super) fn afloat(&self) -> usize {
        match self {
            Self::File(sea) => sea.afloat(),
            Self::Game(sea) => sea.afloat(),
        }
    }

    pub(super) fn fire(&mut self, at: Coord) -> Verdict {
        match self {
            Self::File(sea) => sea.fire(at),
            Self::Game(sea) => sea.fire(at),
        }
    }

    pub(super) fn state(&self, at: Coord) -> CellState {
        match self {
            Self::File(sea) => sea.state(at),
            Self::Game(sea) => sea.state(at),
        }
    }

    /// The cells that follow `at` in the same ship, going by `step` columns and rows.
    pub(super) fn ship_beyond(&self, at: Coord, step: (i32, i32)) -> impl Iterator<Item = Coord> {
        let is_same_ship = move |&next: &Coord| match self {
            Self::File(sea) => {
                sea.contains(next) && !matches!(sea.state(next), CellState::Water | CellState::Miss)
            }
            Self::Game(sea) => sea.ship_at(next) == sea.ship_at(at),
        };
        std::iter::successors(at.stepped(step), move |at| at.stepped(step)).take_while(is_same_ship)
    }
}
