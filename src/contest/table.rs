//! The one table of problems. The commands, the screens and the tests all walk it.

use super::Difficulty::{Easy, Hard, Medium};
use super::Framing::{Counted, OneOrMore, Single, Until, UntilEnd};
use super::Origin::{AceptaElReto, Archive, Jutge};
use super::{Problem, recipes, solvers};

const CHRISTMAS: &str = "Christmas 2023";
const VILLAVICIOSA: &str = "Villaviciosa 2023";
const ZARAGOZA: &str = "Zaragoza 2023";
const VALENCIA: &str = "Valencia 2024";
const PRACTICE: &str = "Practice";
const JUTGE: &str = "Jutge.org";

/// Rows of: id, solver, framing, difficulty, contest, origin and title. New rows go last.
macro_rules! problems {
    ($($id:literal $solver:ident, $framing:expr, $difficulty:ident, $contest:ident, $origin:expr, $title:literal;)*) => {
        &[$(Problem {
            id: $id,
            files: [
                include_str!(concat!("../../roms/contest/", $id, ".txt")),
                include_str!(concat!("../../roms/contest/ca/", $id, ".txt")),
                include_str!(concat!("../../roms/contest/es/", $id, ".txt")),
            ],
            solver: solvers::$solver::solve,
            recipes: recipes::$solver::RECIPES,
            framing: $framing,
            difficulty: $difficulty,
            contest: $contest,
            origin: $origin,
            title: $title,
        }),*]
    };
}

pub(super) static PROBLEMS: &[Problem] = problems! {
    "world-cup-host"       world_cup_host,       Until("0"), Medium, CHRISTMAS,    AceptaElReto(709), "Eligiendo la sede del mundial";
    "world-cup-places"     world_cup_places,     Counted,    Easy,   CHRISTMAS,    AceptaElReto(710), "Plazas disponibles en el mundial";
    "ticket-check"         ticket_check,         Counted,    Easy,   CHRISTMAS,    AceptaElReto(711), "Verificación de las entradas";
    "match-events"         match_events,         UntilEnd,   Hard,   CHRISTMAS,    AceptaElReto(712), "Eventos de los partidos";
    "group-stage"          group_stage,          UntilEnd,   Medium, CHRISTMAS,    AceptaElReto(713), "Fase de grupos";
    "knockout-stage"       knockout_stage,       Until("0"), Medium, CHRISTMAS,    AceptaElReto(714), "Fase final";

    "beaks-and-legs"       beaks_and_legs,       Counted,    Easy,   VILLAVICIOSA, AceptaElReto(682), "Metidos en un cajón";
    "piano-day"            piano_day,            Counted,    Easy,   VILLAVICIOSA, AceptaElReto(676), "Día Mundial del Piano";
    "hangman"              hangman,              Until("."), Medium, VILLAVICIOSA, AceptaElReto(678), "El verdugo";
    "temperature-extremes" temperature_extremes, Until("0"), Medium, VILLAVICIOSA, AceptaElReto(683), "Termoclastismo";

    "galactic-spiral"      galactic_spiral,      Until("0"), Medium, ZARAGOZA,     AceptaElReto(697), "Espiral galáctica";
    "acronyms"             acronyms,             Counted,    Easy,   ZARAGOZA,     AceptaElReto(694), "Acrónimos";
    "property-of-nine"     property_of_nine,     Until("0"), Easy,   ZARAGOZA,     AceptaElReto(695), "Curiosa propiedad la del 9";

    "worthy-sequence"      worthy_sequence,      Counted,    Easy,   VALENCIA,     Archive,           "Secuencia digna";
    "balanced-binary"      balanced_binary,      Counted,    Easy,   VALENCIA,     Archive,           "Binario equilibrado";
    "rigged-feedback"      rigged_feedback,      Counted,    Hard,   VALENCIA,     Archive,           "Trampeando el feedback";
    "tic-tac-toe-forever"  tic_tac_toe_forever,  Counted,    Easy,   VALENCIA,     Archive,           "3 en raya FOREVER";
    "unique-code"          unique_code,          Single,     Medium, VALENCIA,     Archive,           "Código único";
    "circuit-components"   circuit_components,   Single,     Hard,   VALENCIA,     Archive,           "Identificando componentes";
    "software-projects"    software_projects,    Single,     Medium, VALENCIA,     Archive,           "Implementación de proyectos de software";
    "treasure-hunt"        treasure_hunt,        OneOrMore,  Hard,   VALENCIA,     Archive,           "Recuperando tesoros";

    "magic-squares"        magic_squares,        Until("0"), Hard,   PRACTICE,     AceptaElReto(101), "Cuadrados diabólicos y esotéricos";

    "battleship-referee"   battleship_referee,   Single,     Medium, JUTGE,        Jutge("P84528"),   "Juguem a barcos?";
};
