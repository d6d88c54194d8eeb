//! The cases that are too large to store: they catch slow methods, deep recursion and overflow.
//!
//! Each input is built so that its answer can be seen from the construction. No solver is asked.

use super::Case;

/// Makes an input and its output.
type Generator = fn() -> (String, String);

const CASES: [(&str, &str, Generator, &str); 8] = [
    (
        "world-cup-host",
        "large-many-bids",
        many_bids,
        "Searching a list for each vote is quadratic: count the votes in a hash map.",
    ),
    (
        "match-events",
        "large-wide-windows",
        wide_windows,
        "Walking along every window costs N times q: look only at its two ends.",
    ),
    (
        "match-events",
        "large-one-instant",
        one_instant,
        "Recounting a run of equal times for every window is quadratic: find each run once.",
    ),
    (
        "temperature-extremes",
        "large-many-pairs",
        many_pairs,
        "Comparing every minimum with every maximum is quadratic: keep only the latest of each.",
    ),
    (
        "rigged-feedback",
        "large-long-queue",
        long_queue,
        "Trying both servers for each user takes 2^N steps: one server is always the better.",
    ),
    (
        "circuit-components",
        "large-deep-fill",
        deep_fill,
        "A million cells are too many to search a list of visited ones: mark them in the grid.",
    ),
    (
        "software-projects",
        "large-company",
        large_company,
        "Searching the developers again for each project is quadratic: pool their skills once.",
    ),
    (
        "magic-squares",
        "large-overflow",
        largest_square,
        "Searching the square for each of its million numbers is quadratic: tick them off in an array.",
    ),
];

pub(super) fn cases(id: &'static str) -> impl Iterator<Item = Case> {
    let ours = CASES.iter().filter(move |(problem, ..)| *problem == id);
    ours.map(|&(_, name, generate, trap)| {
        let (input, expected) = generate();
        Case {
            name,
            input,
            expected,
            stricter: name == "large-overflow",
            trap: Some(trap),
        }
    })
}

/// A different word of four letters for each number below 26 to the fourth.
fn name(number: usize) -> String {
    let letter = |place| char::from(b'a' + (number / 26_usize.pow(place) % 26) as u8);
    (0..4).rev().map(letter).collect()
}

/// Every bid has one vote, but for the last, which has two.
fn many_bids() -> (String, String) {
    const VOTES: usize = 10_000;
    const ELECTIONS: usize = 40;
    let bid = |number| format!("Republic-of-{}\n", name(number));
    let bids: String = (1..VOTES).map(bid).collect();
    let winner = bid(VOTES - 1);
    let election = format!("{VOTES}\n{bids}{winner}");
    (election.repeat(ELECTIONS) + "0\n", winner.repeat(ELECTIONS))
}

const EVENTS: usize = 400_000;

/// Events come two seconds apart but for the last, so the last window is always the shortest.
fn wide_windows() -> (String, String) {
    let end = 2 * (EVENTS - 1) - 1;
    let events: String = (0..EVENTS)
        .map(|event| format!("{} Pase\n", end.min(2 * event)))
        .collect();
    let (half, quarter) = (EVENTS / 2, EVENTS / 4);
    let last_window = |size| format!("{} {end} {size}\n", 2 * (EVENTS - size));
    (
        format!("{EVENTS}\n{events}2\n{half}\n{quarter}\n"),
        last_window(half) + &last_window(quarter) + "---\n",
    )
}

/// Everything happens at once, so every query finds every event.
fn one_instant() -> (String, String) {
    let events = "90 Gol\n".repeat(EVENTS);
    (
        format!("{EVENTS}\n{events}2\n1\n1000\n"),
        format!("90 90 {EVENTS}\n").repeat(2) + "---\n",
    )
}

/// A long frost, two mild readings, and a long heat wave: the extremes are three apart.
fn many_pairs() -> (String, String) {
    const READINGS: usize = 200_000;
    const ROCKS: usize = 4;
    let [frost, heat] = ["-50 ", " 300"].map(|reading| reading.repeat(READINGS / 2 - 1));
    let rock = format!("{READINGS}\n{frost}20 20{heat}\n");
    (rock.repeat(ROCKS) + "0\n", "-50 300 3\n".repeat(ROCKS))
}

/// One server stays level or better, so all but the users who always dislike give a like.
fn long_queue() -> (String, String) {
    const GROUPS: usize = 125;
    let users = ["2 3 1 3"; GROUPS].join(" ");
    (
        format!("1\n{} 7 7 1 9\n{users}\n", 4 * GROUPS),
        format!("{}\n", 7 + 1 + 3 * GROUPS),
    )
}

/// One resistor covers the whole board but for the last cell, which is a capacitor.
fn deep_fill() -> (String, String) {
    const SIDE: usize = 1_000;
    let row = "R".repeat(SIDE);
    let rows = format!("{row}\n").repeat(SIDE - 1);
    let input = format!("{SIDE} {SIDE}\n{rows}{}C\n", &row[1..]);
    (input, "1 1\n".to_owned())
}

/// Only the last developer knows about security, and nobody about databases.
fn large_company() -> (String, String) {
    const SIZE: usize = 10_000;
    let developer = |number| format!("{} FRONTEND BACKEND UI/UX\n", name(number));
    let developers: String = (1..SIZE).map(developer).collect();
    let projects: String = (0..SIZE / 2)
        .map(|pair| format!("{0}X SECURITY UI/UX\n{0}Y SECURITY DATABASE\n", name(pair)))
        .collect();
    (
        format!("{SIZE}\n{developers}Zoe SECURITY\n{SIZE}\n{projects}"),
        "POSIBLE\nIMPOSIBLE\n".repeat(SIZE / 2),
    )
}

/// The classic square for a side that is a multiple of four: count from 1, but count backwards on
/// the diagonals of each 4x4 block. Opposite cells then add up to the same, which satisfies every
/// rule, since corners, side middles and centre all come in opposite pairs.
fn largest_square() -> (String, String) {
    const SIDE: usize = 1_024;
    let cell = |index: usize| {
        let (row, column) = (index / SIDE % 4, index % 4);
        match row == column || row + column == 3 {
            true => (SIDE * SIDE - index).to_string(),
            false => (index + 1).to_string(),
        }
    };
    let cells: Vec<String> = (0..SIDE * SIDE).map(cell).collect();
    let input = format!("{SIDE}\n{}\n0\n", cells.join(" "));
    (input, "ESOTERICO\n".to_owned())
}
