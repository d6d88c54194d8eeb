//! The flag or command that cures an error. The library gives only the reason, since a screen or
//! another program has other cures to offer.

use crate::Reason;

const INVERT: &str = "or use --invert if walls and floor are the wrong way round";

pub(super) fn cure(reason: &Reason) -> Option<String> {
    Some(match reason {
        Reason::StartOnWall => format!("choose another with --start, {INVERT}"),
        Reason::GoalOnWall => format!("choose another with --goal, {INVERT}"),
        Reason::UnclearEnds => {
            "name the ends with --start and --goal, as column,row from 1".to_owned()
        }
        Reason::UnclearWalls => "name the walls with --wall".to_owned(),
        Reason::UnclearRows => "name the maze's lines with --lines".to_owned(),
        Reason::ThinWalls => "leave out --invert".to_owned(),
        Reason::UnknownProblem => "`xagua contest list` names them all".to_owned(),
        Reason::NotAGolden => {
            "it is left alone; to make a golden in its place, delete it first".to_owned()
        }
        _ => return None,
    })
}
