//! Slide a window over the instants, not the events, so that simultaneous events never part.
//!
//! For each first instant, the window grows until it holds enough events. Its far end never has to
//! move back, so a query costs one pass.

use std::cmp::Reverse;

use super::MOST_NUMBERS;
use crate::contest::Scanner;
use crate::contest::fault::Result;

/// The most events times queries: a hundred times what the statement allows.
const MOST_WORK: usize = 500_000_000;

struct Instant {
    time: u64,
    /// How many events come earlier, and how many come no later.
    before: usize,
    through: usize,
}

pub(in crate::contest) fn solve(input: &mut Scanner) -> Result<String> {
    let count = input.number("the number of events", 1..=MOST_NUMBERS)?;
    let times = input.many(count, |input| {
        let time = input.number("the time of an event", 0..=10_u64.pow(18))?;
        input.skip_rest_of_line()?;
        Ok(time)
    })?;
    let instants = instants(times);
    let most_queries = MOST_NUMBERS.min(MOST_WORK / count);
    let mut answer = String::new();
    for _ in 0..input.number("the number of queries", 0..=most_queries)? {
        let wanted = input.number("a number of events to look for", 1..=count)?;
        if let Some((length, Reverse(events), start)) = windows(&instants, wanted).min() {
            answer += &format!("{start} {} {events}\n", start + length);
        }
    }
    Ok(answer + "---")
}

fn instants(mut times: Vec<u64>) -> Vec<Instant> {
    times.sort_unstable();
    let mut through = 0;
    let instant = |run: &[u64]| {
        let before = through;
        through += run.len();
        Instant {
            time: run[0],
            before,
            through,
        }
    };
    times.chunk_by(u64::eq).map(instant).collect()
}

/// The shortest window from each instant, as (length, events, start): the least is the best.
fn windows(
    instants: &[Instant],
    wanted: usize,
) -> impl Iterator<Item = (u64, Reverse<usize>, u64)> {
    let mut end = 0;
    instants.iter().map_while(move |first| {
        while instants.get(end)?.through < first.before + wanted {
            end += 1;
        }
        let last = &instants[end];
        let events = last.through - first.before;
        Some((last.time - first.time, Reverse(events), first.time))
    })
}
