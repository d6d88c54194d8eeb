//! Add up the 2n + 2 lines, and then three groups of cells. All three rules say the same: the mean
//! of the group is the mean of a line. That needs no division, and no case for odd and even.

use std::mem;

use super::LONGEST_SIDE;
use crate::contest::Scanner;
use crate::contest::fault::Result;

pub(crate) struct Square {
    pub(crate) side: usize,
    /// Row by row.
    pub(crate) cells: Vec<i64>,
}

/// Some cells that have to add up to their share of the magic constant.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Group {
    Row(usize),
    Column(usize),
    Diagonal,
    Antidiagonal,
    Corners,
    SideMiddles,
    Centre,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Kind {
    Plain,
    Diabolic,
    Esoteric,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Rule {
    Sum(Group),
    EachNumberOnce,
}

/// The rules that tell an esoteric square from one that is only magic.
const ESOTERIC: [Rule; 4] = [
    Rule::EachNumberOnce,
    Rule::Sum(Group::Corners),
    Rule::Sum(Group::SideMiddles),
    Rule::Sum(Group::Centre),
];

impl Kind {
    pub(crate) fn word(self) -> &'static str {
        match self {
            Self::Plain => "NO",
            Self::Diabolic => "DIABOLICO",
            Self::Esoteric => "ESOTERICO",
        }
    }
}

impl Square {
    pub(crate) fn read(input: &mut Scanner) -> Result<Self> {
        let side = input.number("the side of the square", 1..=LONGEST_SIDE)?;
        let cells = input.many(side * side, |input| input.integer("a cell"))?;
        Ok(Self { side, cells })
    }

    pub(crate) fn kind(&self) -> Kind {
        match self.checks().last() {
            Some((rule, false)) if ESOTERIC.contains(&rule) => Kind::Diabolic,
            Some((_, false)) => Kind::Plain,
            _ => Kind::Esoteric,
        }
    }

    /// Each rule and whether it holds, as far as the first that does not.
    pub(crate) fn checks(&self) -> impl Iterator<Item = (Rule, bool)> {
        let rows = (0..self.side).map(Group::Row);
        let columns = (0..self.side).map(Group::Column);
        let diagonals = [Group::Diagonal, Group::Antidiagonal];
        let magic = rows.chain(columns).chain(diagonals).map(Rule::Sum);
        let constant = self.sum(Group::Row(0));
        magic.chain(ESOTERIC).scan(true, move |holds, rule| {
            *holds = holds.then(|| match rule {
                Rule::Sum(group) => self.has_share(group, constant),
                Rule::EachNumberOnce => self.first_misfit().is_none(),
            })?;
            Some((rule, *holds))
        })
    }

    /// The indices of a group's cells. With an odd side, the two middles of a line are one cell,
    /// which then counts twice.
    pub(crate) fn members(&self, group: Group) -> Vec<usize> {
        let (side, last) = (self.side, self.side - 1);
        let (edges, middles) = ([0, last], [last / 2, side / 2]);
        let cross = |rows: [usize; 2], columns: [usize; 2]| {
            let cells = rows.map(|row| columns.map(|column| row * side + column));
            cells.concat()
        };
        let line = |start, stride| (0..side).map(|step| start + step * stride).collect();
        match group {
            Group::Row(row) => line(row * side, 1),
            Group::Column(column) => line(column, side),
            Group::Diagonal => line(0, side + 1),
            Group::Antidiagonal => line(last, last),
            Group::Corners => cross(edges, edges),
            Group::SideMiddles => [cross(edges, middles), cross(middles, edges)].concat(),
            Group::Centre => cross(middles, middles),
        }
    }

    pub(crate) fn sum(&self, group: Group) -> i128 {
        let members = self.members(group).into_iter();
        members.map(|index| i128::from(self.cells[index])).sum()
    }

    /// Whether a group's mean is that of a line that adds up to `constant`.
    fn has_share(&self, group: Group, constant: i128) -> bool {
        self.sum(group) * self.side as i128 == constant * self.members(group).len() as i128
    }

    /// The first cell that repeats a number, or lies outside 1 to n squared.
    pub(crate) fn first_misfit(&self) -> Option<usize> {
        let mut unused = vec![true; self.cells.len() + 1];
        unused[0] = false;
        self.cells.iter().position(|&cell| {
            let slot = usize::try_from(cell).ok().and_then(|at| unused.get_mut(at));
            !slot.is_some_and(mem::take)
        })
    }
}

pub(in crate::contest) fn solve(input: &mut Scanner) -> Result<String> {
    Ok(Square::read(input)?.kind().word().to_owned())
}
