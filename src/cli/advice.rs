//! The flag or command that cures an error. The library gives only the reason, since a screen or
//! another program has other cures to offer.

use xagua::Reason;

const NAME_ENDS: &str = "name the ends with --start and --goal, as column,row from 1";
const INVERT: &str = "or use --invert if walls and floor are the wrong way round";

pub(super) fn cure(reason: &Reason) -> Option<String> {
    Some(match reason {
        Reason::StartOnWall => format!("choose another with --start, {INVERT}"),
        Reason::GoalOnWall => format!("choose another with --goal, {INVERT}"),
        Reason::EndsOnWalls {
            inside: Some([start, goal]),
        } => format!(
            "name the ends, as with --start {},{} --goal {},{}, {INVERT}",
            start.0, start.1, goal.0, goal.1
        ),
        Reason::EndsOnWalls { inside: None } | Reason::EndsShutOff => {
            format!("{NAME_ENDS}, {INVERT}")
        }
        Reason::SeveralStarts => "remove one, or choose with --start".to_owned(),
        Reason::UnclearEnds => NAME_ENDS.to_owned(),
        Reason::UnclearWalls {
            likely: Some(signs),
        } => format!("name the walls, as with --wall {}", shell_quoted(signs)),
        Reason::UnclearWalls { likely: None } => {
            "if walls are whole cells, name them with --wall".to_owned()
        }
        Reason::ThinWalls => "leave out --invert".to_owned(),
        Reason::UnknownProblem => "`xagua contest list` names them all".to_owned(),
        Reason::NotAGolden => "make a golden with `xagua snap ... -o FILE.txt`".to_owned(),
        _ => return None,
    })
}

/// The signs come from the user's file, and the advice is there to be pasted.
pub(super) fn shell_quoted(text: &str) -> String {
    format!("'{}'", text.replace('\'', r"'\''"))
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_quote_among_the_signs_does_not_end_the_quotation() {
        assert_eq!(super::shell_quoted("#'$"), r"'#'\''$'");
    }
}
