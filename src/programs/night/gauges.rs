//! The words and figures around the night run's maze, and those of its end.

use super::records::Records;
use super::scene::FIELD;
use crate::maze::run::{Phase, Run, SECOND};
use crate::screen::{Area, Attr, Color, Screen};
use crate::shell::{self, Phrase, Text, theme};

const TITLE: Area = Area::new(0, 0, 31, 1);
const GAUGES: Area = Area::new(0, 1, 32, 1);
const CLOCK: Area = Area::new(8, 1, 20, 1);
const STATUS: Area = Area::new(0, FIELD.row + FIELD.height, 32, 1);
/// From here on, the clock is red and ticks aloud.
pub(super) const LAST_SECONDS: u32 = 5;

pub(super) fn draw(screen: &mut Screen, run: &Run, to_beat: u64, is_paused: bool) {
    screen.fill(Area::new(0, 0, 32, FIELD.row), theme::TEXT);
    shell::title_bar(screen, TITLE, Text("night.name"));
    let score = shell::brief(run.score(), 7);
    let is_record = to_beat > 0 && run.score() > to_beat;
    let attr = if is_record {
        theme::GOOD
    } else {
        theme::ACCENT
    };
    screen.print((24 - shell::width(&score), 0), &score, attr);

    let row_of = |sign: &str, count: u32| sign.repeat(count as usize);
    screen.print(GAUGES.at(0, 0), &row_of("☺", run.lives()), theme::STRONG);
    screen.print(GAUGES.at(4, 0), &row_of("*", run.flares()), theme::ACCENT);
    clock(screen, run);

    let (status, attr) = status(run, to_beat, is_paused);
    screen.fill(STATUS, attr);
    shell::centered(screen, STATUS, status, attr);
    let number = run.level().number;
    match run.phase() {
        Phase::Ready => banner(screen, Text("night.maze").with(number), theme::HEADING),
        Phase::Running => {}
        Phase::Won(points) => banner(screen, format!("+{points}"), theme::ACCENT),
        Phase::Caught => banner(screen, Text("night.miaow"), theme::GOOD),
        Phase::OutOfTime => banner(screen, Text("night.time"), theme::BAD),
    }
    if run.phase() == Phase::Caught {
        screen.set_border(Color::Red);
    }
}

fn clock(screen: &mut Screen, run: &Run) {
    let (left, whole) = (run.ticks_left(), run.level().ticks);
    let attr = match left {
        _ if left <= LAST_SECONDS * SECOND => theme::BAD,
        _ if left <= whole / 3 => theme::ACCENT,
        _ => theme::GOOD,
    };
    screen.fill(CLOCK, attr);
    let pixels = (left.min(whole) * 8 * CLOCK.width as u32).div_ceil(whole) as i32;
    let corner = CLOCK.at(0, 0).corner();
    if pixels > 0 {
        screen.fill_rectangle(corner.offset(0, 2), corner.offset(pixels - 1, 5));
    }
    let seconds = format!("{:4}", run.seconds_left());
    screen.print(CLOCK.at(CLOCK.width, 0), &seconds, attr);
}

fn status(run: &Run, to_beat: u64, is_paused: bool) -> (Phrase, Attr) {
    let (level, eye) = (run.level(), run.mouse().spot());
    let mut awake = run.cats().iter().filter(|cat| cat.nap == 0);
    let is_hunted = awake.any(|cat| cat.walker.spot().is_within(level.reach, eye));
    match run.phase() {
        _ if is_paused => (Text("night.paused").into(), theme::ACCENT),
        Phase::Ready if level.has_new_cat() && run.cats().len() == 1 => {
            (Text("night.tip.cat").into(), theme::GOOD)
        }
        Phase::Ready if level.has_new_cat() => (Text("night.tip.cats").into(), theme::GOOD),
        Phase::Ready if level.number == 1 => (Text("night.tip.run").into(), theme::STRONG),
        Phase::Ready if level.number == 2 => (Text("night.tip.crumbs").into(), theme::STRONG),
        Phase::Ready => (Text("night.tip.ready").into(), theme::STRONG),
        Phase::Running if is_hunted && run.flares() > 0 => {
            (Text("night.tip.flare").into(), theme::GOOD)
        }
        Phase::Running => {
            let best = shell::brief(to_beat.max(run.score()), 7);
            let text = Text("night.progress").with(level.number).with(best);
            (text, theme::TEXT)
        }
        Phase::Won(_) => (Text("night.won").with(run.seconds_left()), theme::ACCENT),
        Phase::Caught => (Text("night.caught").with(run.lives()), theme::STRONG),
        Phase::OutOfTime => (Text("night.late").with(run.lives()), theme::STRONG),
    }
}

/// Large letters across the top of the field.
fn banner(screen: &mut Screen, text: impl Into<Phrase>, attr: Attr) {
    let text = format!(" {} ", shell::say(screen, text));
    screen.print_large(FIELD.at(16 - shell::width(&text), 2), &text, 2, attr);
}

pub(super) fn draw_ending(screen: &mut Screen, run: &Run, records: &Records) {
    shell::page(screen, Text("night.name"));
    let row = |row: i32| Area::new(0, row, 32, 1);
    let score = shell::brief(run.score(), 7);
    screen.print_large((16 - shell::width(&score), 3), &score, 2, theme::ACCENT);
    screen.sprite((3, 3), "cat", theme::GOOD);
    screen.sprite((27, 3), "mouse", theme::STRONG);
    let (verdict, attr) = match records.place() {
        Some(1) => (Text("night.record").into(), theme::GOOD),
        Some(place) => (Text("night.placed").with(place), theme::STRONG),
        None => (Text("night.ended").with(run.level().number), theme::STRONG),
    };
    shell::centered(screen, row(6), verdict, attr);
    shell::centered(screen, row(9), Text("night.best"), theme::HEADING);
    records.draw(screen, Area::new(3, 11, 26, 9));
}
