//! One line of words beside a maze, and what it says about the maze's signs.

use super::cells::spelling;
use super::grid::Grid;

/// What a word calls a sign or a position.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Role {
    Start,
    Goal,
    Wall,
    Floor,
}

const WORDS: [(Role, &str); 4] = [
    (
        Role::Start,
        "s sg start begin entry entrance source src origin inici inicio entrada origen",
    ),
    (
        Role::Goal,
        "g sg f e goal end exit finish target destination dest cheese meta fi fin final sortida salida arribada llegada destino",
    ),
    (
        Role::Wall,
        "wall obstacle blocked block barrier pared parede paret muro mur obstáculo obstaculo",
    ),
    (
        Role::Floor,
        "free floor open empty path passage corridor space road walkable libre lliure camino camí pasillo",
    ),
];
const NEGATIONS: [&str; 5] = ["no", "not", "non", "never", "cannot"];

impl Role {
    pub(super) fn is_ground(self) -> bool {
        matches!(self, Self::Wall | Self::Floor)
    }

    pub(super) fn is(self, word: &str) -> bool {
        let mut words = WORDS[self as usize].1.split(' ');
        words.any(|known| known.eq_ignore_ascii_case(word))
    }

    /// In prose or in a name such as `startPos`. A single letter is only a sign.
    pub(super) fn of(word: &str) -> Option<Self> {
        let humps = word.match_indices(char::is_uppercase).map(|hump| hump.0);
        let halves = humps.flat_map(|at| [&word[..at], &word[at..]]);
        let parts = word.split(|c: char| !c.is_alphabetic()).chain(halves);
        let mut parts = parts.flat_map(|it| [it, it.trim_end_matches(['s', 'S'])]);
        parts.find_map(|it| {
            WORDS
                .iter()
                .find(|row| it.len() > 2 && row.0.is(it))
                .map(|row| row.0)
        })
    }
}

pub(super) struct Sentence<'a> {
    text: &'a str,
    grid: &'a Grid,
    /// Its words, spelled as the grid spells its signs.
    pub(super) names: Vec<String>,
}

/// A word that is a sign of the maze, or that has a role.
type Term<'a> = (&'a String, Option<Role>);

impl<'a> Sentence<'a> {
    pub(super) fn new(text: &'a str, grid: &'a Grid) -> Self {
        let words = text.split(|c: char| c.is_whitespace() || ",;:=()[]{}\"'`→".contains(c));
        let mut words: Vec<&str> = words.filter(|word| !word.is_empty()).take(200).collect();
        let is_defined = |rest: &str| rest.starts_with(['=', ':', '-']) || rest.starts_with("is ");
        let after_hash = text.trim_start().strip_prefix('#').map(str::trim_start);
        // It opens a comment, and is not the sign that the line is about.
        if after_hash.is_some_and(|rest| !is_defined(rest)) {
            words.retain(|word| !word.bytes().all(|byte| byte == b'#'));
        }
        let names = words.into_iter().map(|it| spelling(it).into()).collect();
        Self { text, grid, names }
    }

    fn count(&self, name: &str) -> usize {
        self.grid.sign(name).map_or(0, |sign| self.grid.count(sign))
    }

    fn terms(&self) -> Vec<Term<'_>> {
        let is_sign = |name: &str| self.count(name) > 0 || name == "0" || name == "1";
        let terms = self.names.iter().map(|name| (name, Role::of(name)));
        terms.filter(|it| it.1.is_some() || is_sign(it.0)).collect()
    }

    /// A legend takes signs and their meanings in turn, whichever comes first.
    pub(super) fn legend(&self) -> Option<Vec<(String, Role)>> {
        let entry = |pair: &[Term<'_>]| match *pair {
            [(sign, None), (_, Some(role))] | [(_, Some(role)), (sign, None)] => {
                let fits = role.is_ground() || (1..=4).contains(&self.count(sign));
                fits.then(|| (sign.clone(), role))
            }
            _ => None,
        };
        let is_negation = |name: &String| NEGATIONS.contains(&&*name.to_lowercase());
        let is_statement =
            self.grid.is_code && self.names.len() > 2 && !self.text.contains(['#', '/', ':']);
        let legend: Vec<_> = self.terms().chunks(2).map(entry).collect::<Option<_>>()?;
        (!legend.is_empty() && !is_statement && !self.names.iter().any(is_negation))
            .then_some(legend)
    }

    /// `Maze 1` is a title, but a line that opens with a sign, has two, or has one and speaks of
    /// walls, may be a legend.
    pub(super) fn may_be_a_legend(&self) -> bool {
        let names = &self.names;
        let is_number = |at: usize| names.get(at).is_some_and(|it| it.parse::<isize>().is_ok());
        let is_apart = |at: usize| !is_number(at + 1) && !is_number(at.wrapping_sub(1));
        let is_mention = |&at: &usize| self.count(&names[at]) > 2 && is_apart(at);
        let mut mentions = (0..names.len()).filter(is_mention);
        let Some(first) = mentions.next() else {
            return false;
        };
        let has_two = mentions.any(|at| names[at] != names[first]);
        let speaks_of_ground = names
            .iter()
            .filter_map(|it| Role::of(it))
            .any(Role::is_ground);
        let is_prose = !self.grid.is_code || self.text.contains(['#', '/']);
        is_prose && names.len() > 1 && (first == 0 || has_two || speaks_of_ground)
    }
}
