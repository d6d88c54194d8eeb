//! Seeded random programs leave the same screen and report here as on a Spectrum.

use xagua::{Area, Rng, Screen};

use crate::run::Folder;
use crate::spectrum;

/// A grammar: each `{name}` is one of that rule's choices, and `{9}` is a number from 0 to 9.
const RULES: &[(&str, &[&str])] = &[
    (
        "colour",
        &[
            "INK {9}",
            "PAPER {9}",
            "BRIGHT {1}",
            "BRIGHT 8",
            "FLASH {1}",
            "FLASH 8",
            "INVERSE {1}",
            "OVER {1}",
        ],
    ),
    ("gap", &[";", ";", ";", ",", "'"]),
    (
        "text",
        &[
            "\"mouse\"",
            "\"a maze is a puzzle with one way through it\"",
            "\" \"",
            "a$",
            "b$(1+{2})",
            "a$( TO {3})",
            "CHR$ (32+{223})",
            "CHR$ (128+{36})",
            "CHR$ 6",
            "CHR$ 13",
            "CHR$ {5}",
            "CHR$ (16+{5})+CHR$ {1}",
            "STR$ {999}",
            "(\"yes\" AND a>{9})",
        ],
    ),
    (
        "number",
        &[
            "{9}",
            "{9999}",
            "a",
            "LEN a$",
            "CODE a$",
            "VAL \"a+{9}\"",
            "ATTR ({21},{33})",
            "POINT ({255},{175})",
            "PEEK (23688+{4})",
            "PEEK 23659",
            "PEEK (23693+{1})",
            "PEEK (23621+{3})",
            "PEEK (23684+{1})",
            "PEEK 23627",
            "PEEK 23637",
            "PEEK 23641-PEEK 23627",
            "INT (RND*100)",
        ],
    ),
    (
        "item",
        &[
            "{text}",
            "{text}",
            "{number}",
            "{colour}",
            "AT {21},{31}",
            "AT 21,{31}",
            "TAB {40}",
            "SCREEN$ ({21},{31})",
            "\"b\";CHR$ 8",
            "AT 1+{20},{1};CHR$ 8;\"c\"",
            "AT {21},{31};CHR$ 9",
        ],
    ),
    (
        "items",
        &[
            "{item}",
            "{item}{gap}",
            "{item}{gap}{item}",
            "{item}{gap}{item}{gap}{item}{gap}",
        ],
    ),
    (
        "below",
        &[
            "{text}",
            "{text}{gap}{number}",
            "AT {4},{31};{text};",
            "{colour};{text}{gap}",
        ],
    ),
    (
        "statement",
        &[
            "PRINT {items}",
            "PRINT {items}",
            "PRINT {items}",
            "PRINT {items}",
            "PRINT",
            "PRINT #{1};{below}",
            "INPUT \"\"",
            "INPUT ({below})",
            "{colour}",
            "BORDER {7}",
            "PLOT {colour};{255},{175}",
            "LET a={number}",
            "LET a$={text}+\"abc\"",
            "LET b$(1+{2},2 TO 4)={text}",
            "IF a>{99} THEN PRINT {items}",
            "FOR i=1 TO {6}: PRINT {items}: NEXT i",
            "POKE USR \"a\"+{167},{255}",
            "POKE 23693,{255}",
            "OPEN #4,\"s\": PRINT #4;{items}",
            "LPRINT {text}",
        ],
    ),
    (
        "end",
        &[
            "STOP",
            "REM",
            "CLS",
            "LIST 10*{25}",
            "RETURN",
            "NEXT a",
            "READ a",
            "PRINT z",
            "PRINT AT 20+{4},30+{2};1",
            "INK 8+{3}",
            "PRINT a$({9})",
            "PRINT #{20};1",
            "PRINT CHR$ (250+{9})",
            "POKE 23659,{1}: PRINT AT 22,0;\"x\";",
            "POKE 23618,44: POKE 23619,1: POKE 23620,{6}",
            "PRINT USR 7962",
            "CLEAR 24000+{2000}",
            "PRINT INKEY$#{4}",
        ],
    ),
];

fn expand(pattern: &str, rng: &mut Rng) -> String {
    let Some((before, rest)) = pattern.split_once('{') else {
        return pattern.to_owned();
    };
    let (name, after) = rest.split_once('}').unwrap();
    let choice = match RULES.iter().find(|rule| rule.0 == name) {
        Some((_, choices)) => expand(rng.pick(choices).unwrap(), rng),
        None => rng.below(name.parse::<usize>().unwrap() + 1).to_string(),
    };
    format!("{before}{choice}{}", expand(after, rng))
}

/// It never asks `scroll?`.
fn program(seed: u64) -> String {
    let mut pattern = "1 LET a=5: LET a$=\"xagua\": DIM b$(3,5)\n".to_owned();
    for line in 1..=20 {
        pattern += &format!("{line}0 POKE 23692,200: {{statement}}\n");
    }
    pattern += "290 POKE 23692,200: {end}\n300 REM\n";
    expand(&pattern, &mut Rng::new(seed))
}

#[test]
#[ignore = "needs SkoolKit"]
fn random_programs_show_the_spectrums_screen_and_report() {
    let listings: Vec<String> = (0..150).map(program).collect();
    let tapes: Vec<Vec<u8>> = listings.iter().map(|it| spectrum::tape(it)).collect();
    let (folder, mut faults) = (Folder::new(), Vec::new());
    for (seed, theirs) in spectrum::run(&tapes, b"").iter().enumerate() {
        folder.write("a.tap", &tapes[seed]);
        folder
            .run(
                &["snap", "basic", "a.tap", "--keys", "settle", "-o", "a.scr"],
                "",
            )
            .ok();
        let ours = Screen::from_bytes(folder.read("a.scr").try_into().unwrap());
        let cell = |screen: &Screen, at| (screen.tile(at), screen.attr(at));
        let differs = Area::new(0, 0, 32, 22)
            .cells()
            .find(|&at| cell(&ours, at) != cell(&theirs.screen, at));
        let (text, (code, place)) = (ours.text(), theirs.report.split_once(' ').unwrap());
        let report = text.trim_end().lines().last().unwrap();
        if differs.is_some() || !report.starts_with(code) || !report.ends_with(place) {
            let (listing, expected) = (&listings[seed], theirs.screen.text());
            faults.push(format!("seed {seed}, at {differs:?}\n{listing}{text}\nA Spectrum's:\n{expected}{code} {place}"));
        }
    }
    assert!(
        faults.is_empty(),
        "{} differ:\n{}",
        faults.len(),
        faults.join("\n\n")
    );
}
