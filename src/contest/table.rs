//! The one table of problems. The commands, the screens and the tests all walk it.

use super::Difficulty::{Easy, Hard, Medium};
use super::Framing::{Counted, OneOrMore, Single, Until, UntilEnd};
use super::{Problem, solvers};

const CHRISTMAS: &str = "Christmas 2023";
const VILLAVICIOSA: &str = "Villaviciosa 2023";
const ZARAGOZA: &str = "Zaragoza 2023";
const VALENCIA: &str = "Valencia 2024";
const PRACTICE: &str = "Practice";

/// Rows of: id, solver, framing, difficulty, contest, the judge's number and title.
macro_rules! problems {
    ($($id:literal $solver:ident, $framing:expr, $difficulty:ident, $contest:ident, $number:expr, $title:literal;)*) => {
        &[$(Problem {
            id: $id,
            files: [
                include_str!(concat!("../../roms/contest/", $id, ".txt")),
                include_str!(concat!("../../roms/contest/ca/", $id, ".txt")),
                include_str!(concat!("../../roms/contest/es/", $id, ".txt")),
            ],
            solver: solvers::$solver::solve,
            framing: $framing,
            difficulty: $difficulty,
            contest: $contest,
            number: $number,
            title: $title,
        }),*]
    };
}

pub(super) static PROBLEMS: &[Problem] = problems! {
    "world-cup-host"       world_cup_host,       Until("0"), Medium, CHRISTMAS,    Some(709), "Eligiendo la sede del mundial";
    "world-cup-places"     world_cup_places,     Counted,    Easy,   CHRISTMAS,    Some(710), "Plazas disponibles en el mundial";
    "ticket-check"         ticket_check,         Counted,    Easy,   CHRISTMAS,    Some(711), "Verificación de las entradas";
    "match-events"         match_events,         UntilEnd,   Hard,   CHRISTMAS,    Some(712), "Eventos de los partidos";
    "group-stage"          group_stage,          UntilEnd,   Medium, CHRISTMAS,    Some(713), "Fase de grupos";
    "knockout-stage"       knockout_stage,       Until("0"), Medium, CHRISTMAS,    Some(714), "Fase final";

    "beaks-and-legs"       beaks_and_legs,       Counted,    Easy,   VILLAVICIOSA, Some(682), "Metidos en un cajón";
    "piano-day"            piano_day,            Counted,    Easy,   VILLAVICIOSA, Some(676), "Día Mundial del Piano";
    "hangman"              hangman,              Until("."), Medium, VILLAVICIOSA, Some(678), "El verdugo";
    "temperature-extremes" temperature_extremes, Until("0"), Medium, VILLAVICIOSA, Some(683), "Termoclastismo";

    "galactic-spiral"      galactic_spiral,      Until("0"), Medium, ZARAGOZA,     Some(697), "Espiral galáctica";
    "acronyms"             acronyms,             Counted,    Easy,   ZARAGOZA,     Some(694), "Acrónimos";
    "property-of-nine"     property_of_nine,     Until("0"), Easy,   ZARAGOZA,     Some(695), "Curiosa propiedad la del 9";

    "worthy-sequence"      worthy_sequence,      Counted,    Easy,   VALENCIA,     None,      "Secuencia digna";
    "balanced-binary"      balanced_binary,      Counted,    Easy,   VALENCIA,     None,      "Binario equilibrado";
    "rigged-feedback"      rigged_feedback,      Counted,    Hard,   VALENCIA,     None,      "Trampeando el feedback";
    "tic-tac-toe-forever"  tic_tac_toe_forever,  Counted,    Easy,   VALENCIA,     None,      "3 en raya FOREVER";
    "unique-code"          unique_code,          Single,     Medium, VALENCIA,     None,      "Código único";
    "circuit-components"   circuit_components,   Single,     Hard,   VALENCIA,     None,      "Identificando componentes";
    "software-projects"    software_projects,    Single,     Medium, VALENCIA,     None,      "Implementación de proyectos de software";
    "treasure-hunt"        treasure_hunt,        OneOrMore,  Hard,   VALENCIA,     None,      "Recuperando tesoros";

    "magic-squares"        magic_squares,        Until("0"), Hard,   PRACTICE,     Some(101), "Cuadrados diabólicos y esotéricos";
};
