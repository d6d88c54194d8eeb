//! How often each line has run. The operations do the counting, and it is gathered here.

use std::collections::BTreeMap;

use crate::basic::compile::{Code, lines};
use crate::basic::operation::Operation;
use crate::basic::report::Report;

/// The text and the runs of each line that the program started with. A line that takes the place
/// of one, by `LOAD` or `MERGE` or the editor, does not count for it.
#[derive(Clone, Default)]
pub(super) struct Coverage(BTreeMap<u16, (Vec<u8>, Option<u64>)>);

impl Coverage {
    pub(super) fn of(program: &[u8]) -> Self {
        let unrun = lines(program).map(|(number, text)| (number, (text.to_vec(), None)));
        Self(unrun.collect())
    }

    pub(super) fn add(&mut self, code: &Code) {
        let runs = runs_in(code);
        for (number, text) in lines(&code.program) {
            if let (Some((own, total)), Some(&runs)) = (self.0.get_mut(&number), runs.get(&number))
                && own == text
            {
                *total = Some(total.unwrap_or(0) + u64::from(runs));
            }
        }
    }
}

/// A line has run as often as its busiest statement. `DATA` runs when it is read and `DEF FN` when
/// it is called, and a remark is no statement at all.
fn runs_in(code: &Code) -> BTreeMap<u16, u32> {
    use Operation as O;
    let statements = code.operations.windows(2).filter_map(|pair| match pair {
        [_, O::Statement(..) | O::Skip(_) | O::Stop(Report::Ok)] => None,
        [O::Statement(place, _, runs), _] => Some((place.line, *runs)),
        _ => None,
    });
    let data = code.data.iter().map(|it| (it.line, it.runs));
    let functions = code.functions.iter().map(|it| (it.line, it.runs));
    let mut most = BTreeMap::new();
    for (line, runs) in statements.chain(data).chain(functions) {
        let so_far = most.entry(line).or_insert(0);
        *so_far = runs.max(*so_far);
    }
    most
}

#[cfg(feature = "cli")]
impl super::Interpreter {
    /// For each line of a listing's file that can run, how often it has. A line that the program
    /// did not start with is left out.
    pub(crate) fn coverage(&self, file: &crate::basic::BasicFile) -> BTreeMap<usize, u64> {
        let mut coverage = self.coverage.clone();
        coverage.add(&self.code);
        let runs = lines(file.lines()).filter_map(|(number, text)| {
            let (_, runs) = coverage.0.get(&number).filter(|it| it.0 == text)?;
            Some((file.line_in_file(number)?, (*runs)?))
        });
        runs.collect()
    }
}
