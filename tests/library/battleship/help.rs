//! F1 on every screen.

use xagua::{Key, Machine};

use super::helpers::*;

/// Each state that has keys of its own, some of them in mid-animation.
fn screens() -> Vec<Machine> {
    let placed = r#"type "s" enter"#;
    let states = [
        ("7", String::new()),
        ("r", String::new()),
        ("7", r#"type "1" wait 20"#.into()),
        ("7", r#"type "4" enter"#.into()),
        (EASY, String::new()),
        (EASY, r#"type "s""#.into()),
        (EASY, format!("{placed} enter")),
        (PAIR, placed.into()),
        (PAIR, format!("{placed} {READY} {placed} {READY}")),
    ];
    let played = states.map(|(game, script)| {
        let mut machine = start(game, 0);
        play(&mut machine, &script);
        machine
    });
    let mut over = start(ROY_ALONE, 0);
    calls().for_each(|call| fire(&mut over, &call));
    played.into_iter().chain([over, open("1 1 .")]).collect()
}

#[test]
fn help_explains_the_game_and_leaves_each_screen_as_it_was() {
    for (mut helped, mut left_alone) in screens().into_iter().zip(screens()) {
        helped.tick(&[Key::Help.into()]);
        let mut pages = String::new();
        for _ in 0..6 {
            pages += &helped.screen().text();
            play(&mut helped, "wait 50 right");
        }
        for words in [
            "Esc",
            "The three verdicts",
            "Johnny and Roy",
            "Roy fires alone",
        ] {
            assert!(pages.contains(words), "{words} in {pages}");
        }
        play(&mut helped, "escape");
        play(&mut left_alone, "wait 1");
        assert_eq!(helped.screen(), left_alone.screen());
    }
}
