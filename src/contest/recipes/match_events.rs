//! Events so close together that instants and windows keep tying.

use super::dice::SMALL_LETTERS;
use super::{Dice, Recipe, counted_lines, line};

const MOST_EVENTS: usize = 400_000;
const MOST_QUERIES: usize = 1_000;
const LAST_TIME: usize = 1_000_000_000;
const DESCRIPTIONS: [&str; 4] = ["Gol", "Falta", "Tarjeta roja", "Saque de esquina"];

pub(in crate::contest) const RECIPES: &[Recipe] = &[
    Recipe::new("random-few", 2, |dice, _| short_match(dice, 6)),
    Recipe::new("random-small", 10, |dice, _| short_match(dice, 8)),
    Recipe::new("random-many", 150, |dice, _| short_match(dice, 24)),
    Recipe::new("limit-times", 20, |dice, _| {
        let times = Vec::from_iter((0..6).map(|_| dice.edgy(0..=LAST_TIME)));
        events(dice, times) + &queries(1..=6)
    }),
    Recipe::new("limit-descriptions", 1, |dice, _| {
        let (word, words) = (
            dice.name(80..=80),
            line(dice.text(SMALL_LETTERS, 39).chars()),
        );
        format!("3\n4 {word}\n7 Ya {words}8 X\n{}", queries(1..=3))
    }),
    Recipe::new("large-many-queries", 1, |dice, _| {
        let times = Vec::from_iter((0..5_000).map(|_| dice.below(4_000)));
        let wanted = Vec::from_iter((0..MOST_QUERIES).map(|_| dice.edgy(1..=5_000)));
        events(dice, times) + &queries(wanted)
    })
    .trap("A query has time for one pass over the events, but not for a search from each of them."),
    Recipe::new("large-wide-windows", 1, wide_windows)
        .trap("Walking along every window costs N times q: look only at its two ends."),
    Recipe::new("large-one-instant", 1, |_, _| {
        format!(
            "{MOST_EVENTS}\n{}{}",
            "90 Gol\n".repeat(MOST_EVENTS),
            queries([1, 1_000])
        )
    })
    .trap("Recounting a run of equal times for every window is quadratic: find each run once."),
];

fn short_match(dice: &mut Dice, most_events: usize) -> String {
    let count = dice.within(1..=most_events);
    let (start, span) = (dice.pick(&[0, 1, 300]), dice.within(1..=3 * count));
    let times = Vec::from_iter((0..count).map(|_| start + dice.below(span)));
    let mut wanted = dice.shuffled(1..=count);
    wanted.push(dice.within(1..=count));
    events(dice, times) + &queries(wanted)
}

fn events(dice: &mut Dice, mut times: Vec<usize>) -> String {
    times.sort_unstable();
    let event = |time| format!("{time} {}\n", dice.pick(&DESCRIPTIONS));
    counted_lines(&Vec::from_iter(times.into_iter().map(event)))
}

fn queries(wanted: impl IntoIterator<Item = usize>) -> String {
    counted_lines(&Vec::from_iter(
        wanted.into_iter().map(|query| line([query])),
    ))
}

/// Events come two seconds apart but for the last, so the last window is always the shortest.
fn wide_windows(_: &mut Dice, _: usize) -> String {
    let end = 2 * (MOST_EVENTS - 1) - 1;
    let events = (0..MOST_EVENTS).map(|event| format!("{} Pase\n", end.min(2 * event)));
    let wanted = [MOST_EVENTS / 2, MOST_EVENTS / 4, MOST_EVENTS];
    format!(
        "{MOST_EVENTS}\n{}{}",
        String::from_iter(events),
        queries(wanted)
    )
}
