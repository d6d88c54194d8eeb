//! Seeded random expressions and drawings, in our BASIC and on SkoolKit's Spectrum.

use xagua::{Area, Rng, Screen};

use crate::run::Folder;
use crate::spectrum;

/// Compares rows 0 to 21 and the report, and returns how many of the listings ran to their end.
fn assert_same(listings: &[String]) -> usize {
    let tapes: Vec<_> = listings.iter().map(|it| spectrum::tape(it)).collect();
    let stops = spectrum::run(&tapes, b"");
    assert_eq!(stops.len(), listings.len());
    for ((listing, tape), theirs) in listings.iter().zip(&tapes).zip(&stops) {
        let folder = Folder::new();
        folder.write("a.tap", tape);
        let snap = ["snap", "basic", "a.tap", "--keys", "settle", "-o", "a.scr"];
        folder.run(&snap, "").ok();
        let ours = Screen::from_bytes(folder.read("a.scr").try_into().unwrap());
        let text = ours.text();
        let same = |cell| {
            ours.tile(cell) == theirs.screen.tile(cell)
                && ours.attr(cell) == theirs.screen.attr(cell)
        };
        assert!(
            Area::new(0, 0, 32, 22).cells().all(same),
            "{listing}\nours:\n{text}\ntheirs:\n{}",
            theirs.screen.text()
        );
        let (code, place) = theirs.report.split_once(' ').unwrap();
        // A long report starts on the row that would have its cause.
        let rows = text.lines().skip(22);
        let report: String = rows
            .skip_while(|row| !row.starts_with(&format!("{code} ")))
            .collect();
        assert!(
            report.trim().ends_with(place),
            "{listing}\n{report}, not {}",
            theirs.report
        );
    }
    stops.iter().filter(|it| it.report.starts_with('0')).count()
}

fn literal(rng: &mut Rng) -> String {
    match rng.below(6) {
        0 => rng
            .pick(&["1", "2", "10", ".1", "PI", "256", "65535", "65536"])
            .unwrap()
            .into(),
        1 => (1 + rng.below(100)).to_string(),
        2 => (1 + rng.below(100_000)).to_string(),
        3 => format!("VAL \".{}\"", 1 + rng.below(1_000_000_000)),
        4 => format!(
            "VAL \"{}e{}\"",
            1 + rng.below(999),
            rng.below(16) as i32 - 10
        ),
        _ => format!("{}.{}", rng.below(10), 1 + rng.below(999)),
    }
}

/// Mostly within each function's domain, since a report ends the listing.
fn expression(rng: &mut Rng, depth: u32) -> String {
    const FORMS: [&str; 22] = [
        "x+y",
        "x-y",
        "x*y",
        "x/y",
        "x+y",
        "x-y",
        "x*y",
        "-x",
        "x+(x<y)",
        "x+(x>=y)",
        "INT x",
        "SIN x",
        "COS x",
        "TAN x",
        "ATN x",
        "ASN SIN x",
        "ACS COS x",
        "LN (ABS x+.01)",
        "EXP (20*SIN x)",
        "SQR ABS x",
        "ABS x^ATN y",
        "VAL STR$ (ABS x+1)",
    ];
    if depth == 0 {
        return literal(rng);
    }
    let (x, y) = (expression(rng, depth - 1), expression(rng, depth - 1));
    let form = rng.pick(&FORMS).unwrap();
    format!("({})", form.replace('x', &x).replace('y', &y))
}

#[test]
#[ignore = "needs SkoolKit"]
fn expressions_agree_to_the_last_bit() {
    let mut rng = Rng::new(1);
    // What is left when the printed digits are taken away shows the bits that they hide.
    let mut line = |number: u32| {
        let value = expression(&mut rng, 1 + number % 3);
        format!("{number} LET a={value}: LET b=VAL STR$ a: PRINT a,a-b\n")
    };
    let listings: Vec<String> = (0..30).map(|_| (1..=21).map(&mut line).collect()).collect();
    assert!(assert_same(&listings) >= 20);
}

/// From `low` to `high`: whole, or on a half where rounding is closest, or anywhere.
fn between(rng: &mut Rng, low: i32, high: i32) -> String {
    let whole = low + rng.below((high - low) as usize) as i32;
    match rng.below(4) {
        0 => format!("{whole}.5"),
        1 => format!("{whole}.{}", rng.below(1000)),
        _ => whole.to_string(),
    }
}

/// One that starts near the middle, and may reach so far.
fn figure(rng: &mut Rng, reach: i32) -> String {
    let from = format!("{},{}", between(rng, 80, 176), between(rng, 60, 116));
    let (across, up) = (between(rng, -reach, reach), between(rng, -reach, reach));
    let angle = match rng.below(8) {
        0 | 1 => return format!("CIRCLE {from},{across}"),
        2 => return format!("PLOT {from}: DRAW {across},{up}"),
        3 => format!("{}*PI", 2 * rng.below(400) + 1),
        4 if reach > 50 => between(rng, -100_000, 100_000),
        5 => rng
            .pick(&["PI", "-PI", "PI/2", "0", "2*PI", "1e-4"])
            .unwrap()
            .into(),
        _ => between(rng, -4, 4),
    };
    format!("PLOT {from}: DRAW {across},{up},{angle}")
}

#[test]
#[ignore = "needs SkoolKit"]
fn drawings_agree_to_the_pixel_even_off_the_edge() {
    let mut rng = Rng::new(2);
    let mut line = |number: usize| {
        let reach = [2, 5, 20, 35, 35, 35, 70, 140, 300][number - 1];
        let (over, ink) = (u8::from(rng.chance(70)), rng.below(7));
        format!(
            "{number} OVER {over}: INK {ink}: {}\n",
            figure(&mut rng, reach)
        )
    };
    let listings: Vec<String> = (0..30).map(|_| (1..=9).map(&mut line).collect()).collect();
    assert!(assert_same(&listings) < listings.len());
}
