//! Settling the ends with no question, where the file leaves only one choice.

use super::{COUNTINGS, Layout, Spot, may_be_reversed};
use crate::maze::read::notes::Notes;
use crate::maze::{EndSource, Pos, unclear_ends};
use crate::{Error, Result};

impl Layout {
    /// Fills in the ends that are missing, if nothing in the file points anywhere else.
    pub(super) fn certain(
        &self,
        mut ends: [Spot; 2],
        marked: &[Spot; 2],
        notes: &Notes,
    ) -> Result<[Spot; 2]> {
        if ends.iter().all(|end| end.source == EndSource::Given) {
            return Ok(ends);
        } else if let [first, second, ..] = ends[0].cells[..] {
            let cause = format!("there are start marks at {first} and at {second}");
            return Err(self.doubt(second, cause));
        } else if !ends.iter().all(|end| self.is_open(end)) {
            return Err(unclear_ends("its start or its goal is off the board"));
        }
        self.fill_from_numbers(&mut ends, marked, notes)?;
        let ends = self.filled_from_the_board(ends, marked)?;
        if self.may_be_elsewhere(&ends, notes) {
            return Err(unclear_numbers("may give the start or the goal", notes));
        } else if may_be_reversed(&ends, notes) && self.runs_backwards(&ends) {
            let mark = ends[1].described();
            let cause = format!("{mark} may be the end, or the entrance (entrada)");
            return Err(self.doubt(ends[1].cells[0], cause));
        }
        Ok(ends)
    }

    fn is_open(&self, spot: &Spot) -> bool {
        spot.cells.iter().all(|&pos| !self.maze.is_wall(pos))
    }

    /// Stated ends count if just one way of reading them fits the floor and the marks.
    fn fill_from_numbers(
        &self,
        ends: &mut [Spot; 2],
        marked: &[Spot; 2],
        notes: &Notes,
    ) -> Result<()> {
        if !notes.states_an_end() {
            return Ok(());
        }
        let agrees = |(cell, mark): (&Option<Pos>, &Spot)| {
            mark.cells.is_empty() || cell.is_none_or(|pos| mark.cells.contains(&pos))
        };
        let mut stated = self.stated(notes);
        stated.retain(|way| way.iter().zip(marked).all(agrees));
        let [way] = stated[..] else {
            let cause = "give the ends, but not whether they count from 0 or 1, or rows first";
            return Err(unclear_numbers(cause, notes));
        };
        for (end, pos) in ends.iter_mut().zip(way).filter(|it| it.0.cells.is_empty()) {
            *end = Spot::new(pos, EndSource::Numbers, "");
        }
        Ok(())
    }

    /// The spare marks, the gaps or custom give what is still missing.
    fn filled_from_the_board(&self, mut ends: [Spot; 2], marked: &[Spot; 2]) -> Result<[Spot; 2]> {
        let taken = ends.iter().chain(marked).flat_map(|end| end.cells.clone());
        let [marks, gaps] = self.spare(&Vec::from_iter(taken));
        let missing: Vec<usize> = (0..2).filter(|&end| ends[end].cells.is_empty()).collect();
        let are_marks_enough = marks.len() == missing.len();
        let spots = if are_marks_enough {
            marks.clone()
        } else {
            [&marks[..], &gaps].concat()
        };
        let has_rival = are_marks_enough && !marks.is_empty() && !gaps.is_empty();
        match (&missing[..], &spots[..]) {
            ([], _) if self.outweighs(&ends, &marks) => {}
            ([_, _], [a, b]) if a.precedes(b) => ends = [a.clone(), b.clone()],
            ([_, _], [a, b]) if b.precedes(a) => ends = [b.clone(), a.clone()],
            ([_, ..], _) if self.follows_custom(&ends, &marks) => {
                let custom = self.customary();
                for end in missing {
                    ends[end] = custom[end].clone();
                }
            }
            ([_, _], [a, b]) if marks.is_empty() => ends = [a.clone(), b.clone()],
            (&[end], [only]) if !has_rival || only.lean().signum() == [-1, 1][end] => {
                ends[end] = only.clone();
            }
            _ => return Err(self.unsettled(&missing, &marks, &gaps)),
        }
        Ok(ends)
    }

    /// Whether two known ends leave the spare marks no claim. Beside `S` and `F`, a third letter
    /// may be the true start, and `F` a fire.
    fn outweighs(&self, ends: &[Spot; 2], marks: &[Spot]) -> bool {
        let is_plain = |end: &Spot| end.cells.len() == 1 && !end.is("f");
        ends.iter().any(|end| end.source == EndSource::Given)
            || ends.iter().all(is_plain)
            || marks.iter().all(|it| self.marks[&it.name].len() > 1)
    }

    /// Whether the customary ends are free, and no mark or gap speaks against them.
    fn follows_custom(&self, ends: &[Spot; 2], marks: &[Spot]) -> bool {
        let custom = self.customary();
        let pairs = || custom.iter().zip(ends);
        let is_usual = |mark: &Spot| custom.iter().any(|end| end.cells == mark.cells);
        let is_free = |(usual, end): (&Spot, &Spot)| self.is_open(usual) || !end.cells.is_empty();
        let is_marked_elsewhere = |(usual, end): (&Spot, &Spot)| {
            end.source == EndSource::Mark && !end.cells.is_empty() && end.cells != usual.cells
        };
        let has_corners =
            (self.is_matrix || self.gaps.is_empty()) && !pairs().any(is_marked_elsewhere);
        marks.iter().all(is_usual)
            && pairs().all(is_free)
            && (self.custom == EndSource::Contest || has_corners)
    }

    /// Numbers that are not understood outweigh a gap or a custom, but not a mark.
    fn may_be_elsewhere(&self, ends: &[Spot; 2], notes: &Notes) -> bool {
        use EndSource::{Contest, Corner, Gap};
        let is_inferred = |end: &Spot| matches!(end.source, Gap | Corner | Contest);
        let is_elsewhere = |&pair: &[usize; 2]| {
            let cells: Vec<Pos> = COUNTINGS.filter_map(|way| self.cell(pair, way)).collect();
            !cells.is_empty() && !ends.iter().any(|end| cells.contains(&end.cells[0]))
        };
        let is_half_stated = notes.ends.iter().any(|numbers| numbers.len() == 1);
        ends.iter().any(is_inferred) && (is_half_stated || notes.pairs.iter().any(is_elsewhere))
    }

    /// Whether the goal is where people put a way in, at the top or the left, and the start is
    /// across from it. An end may be in the outer wall, or just inside it.
    fn runs_backwards(&self, ends: &[Spot; 2]) -> bool {
        let [start, goal] = ends.each_ref().map(|end| end.cells[0]);
        let is_far = start.column + 1 >= self.maze.width || start.row + 1 >= self.maze.height;
        let is_near = goal.column.min(goal.row) <= 2;
        is_near && is_far && goal.column <= start.column && goal.row <= start.row
    }

    /// Why the missing ends cannot be filled in.
    fn unsettled(&self, missing: &[usize], marks: &[Spot], gaps: &[Spot]) -> Error {
        let missing = match missing {
            [0] => "start",
            [1] => "goal",
            _ => "start or its goal",
        };
        match (marks, gaps) {
            ([mark, ..], _) => {
                let cause = format!("{} may be the start, the goal or neither", mark.described());
                self.doubt(mark.cells[0], cause)
            }
            ([], [gap, others @ ..]) => {
                let count = match others {
                    [] => "one gap".to_owned(),
                    _ => format!("{} gaps", gaps.len()),
                };
                let cause = format!("the outer wall has {count}, and nothing marks its {missing}");
                self.doubt(gap.cells[0], cause)
            }
            ([], []) => unclear_ends(format!("nothing marks its {missing}")),
        }
    }

    fn doubt(&self, pos: Pos, cause: String) -> Error {
        match self.lines.get(pos.row as usize - 1) {
            Some(&line) => unclear_ends(cause).at_line(line),
            None => unclear_ends(cause),
        }
    }
}

fn unclear_numbers(cause: &str, notes: &Notes) -> Error {
    unclear_ends(format!("these numbers {cause}")).at_line(notes.line)
}
