//! Students read by lines, so each case must be laid out as its statement's sample is. These
//! readers are as strict as theirs, and also note whether some case reaches each stated limit.

use std::collections::BTreeMap;
use std::iter::Peekable;
use std::str::SplitTerminator;

use xagua::contest::Problem;

/// What is counted, and the least and the most that the statement allows.
type Limit = (&'static str, i64, i64);
/// Stands for a limit that the statement does not give, or that no case has to reach.
const OPEN: i64 = i64::MAX;
const ANY: Limit = ("number", -OPEN, OPEN);

struct Lines<'a> {
    lines: Peekable<SplitTerminator<'a, char>>,
    /// The least and the most that have been seen.
    seen: &'a mut BTreeMap<Limit, (i64, i64)>,
}

impl<'a> Lines<'a> {
    fn note(&mut self, limit: Limit, value: impl TryInto<i64>) -> i64 {
        let value = value.try_into().ok().unwrap();
        assert!((limit.1..=limit.2).contains(&value), "{value}: {limit:?}");
        let (least, most) = self.seen.entry(limit).or_insert((value, value));
        (*least, *most) = (value.min(*least), value.max(*most));
        value
    }

    fn line(&mut self) -> &'a str {
        let line = self.lines.next().expect("another line");
        assert!(!line.is_empty() && line == line.trim(), "{line:?}");
        line
    }

    /// A line with just these numbers, and one space between them.
    fn numbers<const N: usize>(&mut self, limits: [Limit; N]) -> [i64; N] {
        let mut words = self.line().split(' ');
        let numbers = limits.map(|limit| self.number(limit, words.next().unwrap()));
        assert_eq!(words.next(), None);
        numbers
    }

    fn number(&mut self, limit: Limit, word: &str) -> i64 {
        assert!(word == "0" || !word.starts_with(['0', '+']), "{word}");
        self.note(limit, word.parse::<i64>().unwrap())
    }

    fn alone(&mut self, limit: Limit) -> i64 {
        self.numbers([limit])[0]
    }

    fn row(&mut self, count: i64, limit: Limit) {
        let numbers = self.line().split(' ').map(|word| self.number(limit, word));
        assert_eq!(numbers.count() as i64, count);
    }

    fn text(&mut self, text: &str, allows: fn(char) -> bool, length: Limit) {
        assert!(text.chars().all(allows), "{text}");
        self.note(length, text.len());
    }

    fn text_line(&mut self, allows: fn(char) -> bool, length: Limit) {
        let line = self.line();
        self.text(line, allows, length);
    }

    /// So many names, on as many whole lines as they take.
    fn names(&mut self, mut count: i64, allows: fn(char) -> bool, length: Limit) {
        while count != 0 {
            for name in self.line().split(' ') {
                self.text(name, allows, length);
                count -= 1;
            }
        }
    }

    fn grid(&mut self, rows: i64, columns: i64, cells: &str) {
        for _ in 0..rows {
            let row = self.line();
            assert!(row.len() as i64 == columns && row.chars().all(|c| cells.contains(c)));
        }
    }

    fn counted(&mut self, limit: Limit, read: impl Fn(&mut Self)) {
        (0..self.alone(limit)).for_each(|_| read(self));
    }

    fn until(&mut self, terminator: Option<&str>, read: impl Fn(&mut Self)) {
        while self.lines.peek().copied() != terminator {
            read(self);
        }
        self.lines.next();
    }
}

fn is_letter(c: char) -> bool {
    c.is_ascii_alphabetic()
}

fn is_prose(c: char) -> bool {
    is_letter(c) || c == ' '
}

fn read(id: &str, lines: &mut Lines) {
    const CASES: Limit = ("cases", -OPEN, OPEN);
    const VALENCIA_CASES: Limit = ("cases", -OPEN, 100_000);
    const GOALS: Limit = ("goals", 0, 20);
    match id {
        "world-cup-host" => lines.until(Some("0"), |it| {
            let votes = it.alone(("votes", 1, 10_000));
            it.names(votes, |c| is_letter(c) || c == '-', ("name", 1, 40));
        }),
        "world-cup-places" => lines.counted(CASES, |it| {
            let mut limits = [("quota", 0, 128); 7];
            limits[0] = ("places", 1, 128);
            it.numbers(limits);
        }),
        "ticket-check" => lines.counted(CASES, |it| {
            it.alone(("ticket", 10, 10_i64.pow(18) - 1));
        }),
        "match-events" => lines.until(None, |it| {
            let (events, mut before) = (it.alone(("events", 1, 400_000)), 0);
            for _ in 0..events {
                let (time, description) = it.line().split_once(' ').unwrap();
                let time = it.number(("time", 0, 1_000_000_000), time);
                assert!(std::mem::replace(&mut before, time) <= time);
                it.text(description, is_prose, ("description", 1, 80));
            }
            let queries = it.alone(("queries", 1, 1_000));
            it.note(("work", 1, 5_000_000), events * queries);
            (0..queries).for_each(|_| _ = it.alone(("query", 1, 400_000)));
        }),
        "group-stage" => lines.until(None, |it| {
            const TEAM: Limit = ("team", 1, 64);
            let [teams, _] = it.numbers([("teams", 1, 64), ("places", 1, 64)]);
            let mut pairs = std::collections::BTreeSet::new();
            for _ in 0..teams * (teams - 1) / 2 {
                let [home, away, ..] = it.numbers([TEAM, TEAM, GOALS, GOALS]);
                assert!(pairs.insert((home.min(away), home.max(away))));
            }
        }),
        "knockout-stage" => lines.until(Some("0"), |it| {
            let teams = it.alone(("teams", 2, 64));
            it.names(teams, is_letter, ("name", 1, 30));
            it.row(2 * (teams - 1), GOALS);
        }),
        "beaks-and-legs" => lines.counted(CASES, |it| _ = it.alone(("ducks", 1, 100_000))),
        "piano-day" => lines.counted(CASES, |it| {
            it.numbers([("first", 1_600, 2_400), ("last", 1_600, 2_400)]);
        }),
        "hangman" => lines.until(Some("."), |it| {
            (0..2).for_each(|_| it.text_line(|c| c.is_ascii_lowercase(), ("letters", 1, OPEN)));
        }),
        "temperature-extremes" => lines.until(Some("0"), |it| {
            let readings = it.alone(("readings", 1, 200_000));
            it.row(readings, ("temperature", -50, 300));
        }),
        "galactic-spiral" => lines.until(Some("0"), |it| {
            let side = it.alone(("side", 1, 99));
            (0..side).for_each(|_| it.row(side, ("stars", 0, 100_000)));
        }),
        "acronyms" => lines.counted(CASES, |it| it.text_line(is_prose, ("phrase", 1, 100))),
        "property-of-nine" => {
            lines.until(Some("0"), |it| _ = it.alone(("number", 1, 1_000_000_000)));
        }
        "worthy-sequence" => lines.counted(VALENCIA_CASES, |it| {
            let terms = it.alone(("terms", 1, 100_000));
            it.row(terms, ("term", -100_000, 100_000));
        }),
        "balanced-binary" => lines.counted(VALENCIA_CASES, |it| {
            it.text_line(|c| c.is_digit(2), ("bits", 4, 100_000));
        }),
        "rigged-feedback" => lines.counted(VALENCIA_CASES, |it| {
            let [a, b, x, y] = ["A", "B", "X", "Y"].map(|name| (name, 0, 5_000));
            let [users, ..] = it.numbers([("users", 1, 500), a, b, x, y]);
            it.row(users, ("type", 1, 3));
        }),
        "tic-tac-toe-forever" => lines.counted(("cases", -OPEN, 100), |it| it.grid(3, 3, "XO-")),
        "unique-code" => lines.counted(("people", 1, 10_000), |it| {
            let (code, name) = it.line().split_once(' ').unwrap();
            it.number(ANY, code);
            it.text(name, is_letter, ANY);
        }),
        "circuit-components" => {
            let [rows, columns] = lines.numbers([("rows", 1, 1_000), ("columns", 1, 1_000)]);
            lines.grid(rows, columns, "RC.");
        }
        "software-projects" => {
            for list in ["developers", "projects"] {
                lines.counted((list, 1, 10_000), |it| {
                    let words = it.line().split(' ').inspect(|word| assert_ne!(*word, ""));
                    it.note(("skills", 0, 6), words.count() - 1);
                });
            }
        }
        "treasure-hunt" => {
            const CELL: [Limit; 2] = [("x", 1, 20), ("y", 1, 20)];
            lines.numbers([("width", 2, 20), ("height", 2, 20)]);
            assert_ne!(lines.numbers(CELL), lines.numbers(CELL));
            lines.counted(("blocked", 0, 300), |it| _ = it.numbers(CELL));
        }
        "magic-squares" => lines.until(Some("0"), |it| {
            let side = it.alone(("side", 2, 1_024));
            it.row(side * side, ANY);
        }),
        "battleship-referee" => {
            let [rows, columns] = lines.numbers([("rows", 3, 26), ("columns", 3, OPEN)]);
            let water = ".".repeat(columns as usize);
            assert_eq!(lines.line(), water);
            lines.grid(rows - 2, columns, "V.");
            assert_eq!(lines.line(), water);
            lines.until(None, |it| {
                for shot in it.line().split(' ') {
                    it.text(&shot[..1], |c| c.is_ascii_lowercase(), ANY);
                    it.number(ANY, &shot[1..]);
                }
            });
        }
        _ => panic!("{id} needs a reader here"),
    }
}

#[test]
fn every_case_is_laid_out_as_the_sample_and_each_limit_is_reached() {
    for problem in Problem::all() {
        let (mut seen, mut seen_if_strict) = (BTreeMap::new(), BTreeMap::new());
        for case in super::cases(problem) {
            println!("{problem} {}", case.name());
            let mut lines = Lines {
                lines: case.input().split_terminator('\n').peekable(),
                seen: if case.is_stricter() {
                    &mut seen_if_strict
                } else {
                    &mut seen
                },
            };
            read(problem.id(), &mut lines);
            assert!(lines.lines.next().is_none() && case.input().ends_with('\n'));
        }
        for ((what, least, most), seen) in seen {
            let is_reached = |limit: i64, seen| limit.abs() == OPEN || limit == seen;
            let are_reached = is_reached(least, seen.0) && is_reached(most, seen.1);
            assert!(are_reached, "{problem}: {what} is only {seen:?}");
        }
    }
}
