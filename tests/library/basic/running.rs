//! A program on the screen: its keys, its sound and its pace.

use xagua::{Color, Machine, programs};

use super::prompt::play;

fn running(listing: &str) -> Machine {
    programs::boot(
        0,
        Some(programs::basic_with(0, listing.as_bytes()).unwrap()),
    )
}

#[test]
fn nothing_of_ours_is_drawn_over_it_even_after_its_report() {
    let mut machine = running("10 BORDER 2: PAUSE 0: STOP");
    for script in [
        "settle",
        r#"type "y" settle expect "9 STOP statement, 10:3""#,
        r#"tab type "print""#,
    ] {
        play(&mut machine, script);
        let rows: String = machine.screen().text().lines().take(22).collect();
        assert_eq!(
            (rows.trim(), machine.screen().border()[0]),
            ("", Color::Red)
        );
    }
}

#[test]
fn the_arrows_are_cursor_keys_and_a_joystick() {
    let mut machine = running("10 PRINT AT 0,0;CODE INKEY$;\"/\";IN 31;\"/   \": GO TO 10");
    play(
        &mut machine,
        r#"hold left wait 20 expect "8/2/" hold space hold up wait 20 expect "/26/""#,
    );
    play(
        &mut machine,
        r#"release left release up release space wait 20 expect "0/0/""#,
    );
    play(
        &mut machine,
        r#"right wait 4 expect "9/1/" wait 20 expect "0/0/""#,
    );
    play(&mut machine, r#"hold "q" wait 20 expect "113/0/""#);
}

#[test]
fn escape_breaks_then_lists_then_leaves() {
    let mut machine = running("10 GO TO 10");
    play(
        &mut machine,
        r#"wait 5 help expect "flat out" escape escape expect "L BREAK into program, 10:1""#,
    );
    play(
        &mut machine,
        r#"escape expect "10>GO TO 10" escape expect "Switch off""#,
    );
}

#[test]
fn an_arrow_that_outlasts_a_game_leaves_its_report() {
    let mut machine = running("10 PAUSE 5");
    play(
        &mut machine,
        r#"settle type "run" enter hold up settle up up expect "0 OK""#,
    );
    play(&mut machine, r#"release up wait 1 up expect "run""#);
}

#[test]
fn tab_runs_it_flat_out_unseen() {
    let ticks = |keys: &str| {
        let mut machine = running("10 FOR i=1 TO 2000: IF INKEY$=\"\" THEN NEXT i: PRINT \"done\"");
        play(&mut machine, &format!(r#"{keys} settle expect "done""#));
        machine.ticks()
    };
    assert!(ticks("tab") * 50 < ticks("tab tab"));
}

#[test]
fn a_beep_sounds_for_as_long_as_it_says() {
    let mut machine = running("10 BEEP 1,0");
    let sounding = (0..100).filter(|_| {
        machine.tick(&[]);
        machine.samples().any(|sample| sample != 0)
    });
    assert!((48..=55).contains(&sounding.count()));
}

#[test]
fn after_a_stop_the_editor_shows_the_cause_and_the_variables() {
    let mut machine = running(r#"10 LET score=7: LET n$="Ané": DIM m(99): PRINT lives"#);
    play(&mut machine, r#"settle expect "lives" enter expect "10:4""#);
    play(
        &mut machine,
        r#"expect "(lives)" expect "n$=\"Ané\" score=7" expect "m(99)=0,0""#,
    );
    play(
        &mut machine,
        r#"click 0 1 expect "Variables" expect "score=7" escape"#,
    );
    play(&mut machine, r#"type "20 cls" enter expect-no "score=7 ""#);
}

#[test]
fn a_condition_disturbs_nothing() {
    let listing = "10 DEF FN f(x)=x+RND: FOR i=1 TO 9: PRINT FN f(i)+VAL \"RND\": NEXT i";
    let (mut plain, mut probed) = (running(listing), running(listing));
    for _ in 0..90 {
        play(&mut plain, "wait 1");
        play(&mut probed, r#"wait 1 expect-basic "FN f(5)+RND>=5""#);
        assert_eq!(plain.screen(), probed.screen());
    }
    assert!(probed.screen().shows("0 OK"));
}

#[test]
fn a_recording_expects_the_players_break() {
    let mut driver = xagua::Driver::new(running("10 GO TO 10")).record("");
    driver.tick();
    driver.send(xagua::Key::Escape);
    (0..3).for_each(|_| driver.tick());
    let script = driver.recording().unwrap();
    assert!(
        script.contains("escape\nexpect \"L BREAK into program\"\nwait 2"),
        "{script}"
    );
}
