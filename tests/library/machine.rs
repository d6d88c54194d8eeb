//! The stack of programs, FLASH, the beeper, and the menu.

use xagua::snapshot::assert_golden;
use xagua::{Attr, Context, Event, Key, Machine, Program, Screen, programs};

/// Shows how deep it is; Enter goes deeper, and `b` beeps.
struct Nest(u8);

impl Program for Nest {
    fn event(&mut self, event: Event, cx: &mut Context) {
        match event {
            Event::Key(Key::Enter) => cx.open(Nest(self.0 + 1)),
            Event::Key(Key::Escape) => cx.close(),
            Event::Key(Key::Char('b')) => cx.beep(500, 2),
            Event::Key(Key::Char('n')) => cx.noise(9000, 1),
            Event::Key(Key::Char('q')) => {
                cx.set_key_click(false);
                cx.set_title("Quiet\n\0");
            }
            _ => {}
        }
    }

    fn draw(&self, screen: &mut Screen) {
        screen.print(
            (0, 0),
            &format!("depth {}", self.0),
            Attr::default().flashing(),
        );
    }
}

#[test]
fn programs_stack_and_the_last_one_halts_the_machine() {
    let mut machine = Machine::new(Nest(0));
    machine
        .run(r#"enter enter expect "depth 2" escape escape expect "depth 0""#)
        .unwrap();
    assert!(!machine.is_halted());
    machine.run(r#"escape enter expect "depth 0""#).unwrap();
    assert!(machine.is_halted());
}

#[test]
fn flash_turns_every_sixteen_ticks() {
    let mut machine = Machine::new(Nest(0));
    let first = machine.frame();
    for tick in 1..70 {
        machine.tick(&[]);
        assert_eq!(machine.frame() == first, tick % 32 < 16, "tick {tick}");
    }
}

#[test]
fn a_beep_has_its_pitch_and_its_length_and_can_be_muted() {
    let mut machine = Machine::new(Nest(0));
    let mut sound_of = |script: &str| {
        machine.run(script).unwrap();
        machine.samples().collect::<Vec<i16>>()
    };
    let half_waves = sound_of(r#"type "b""#).chunk_by(|a, b| a == b).count();
    assert_eq!(half_waves, 2 * 500 / 50);
    assert_ne!(sound_of("wait 1"), [0; 882]);
    assert_eq!(sound_of("wait 1"), [0; 882]);
    assert_ne!(sound_of("up"), [0; 882], "a key clicks");
    assert_eq!(sound_of(r#"mute type "b""#), [0; 882]);
    assert_ne!(sound_of(r#"mute type "b""#), [0; 882]);
}

#[test]
fn noise_has_no_pitch() {
    let mut machine = Machine::new(Nest(0));
    machine.run(r#"type "n""#).unwrap();
    let samples: Vec<i16> = machine.samples().collect();
    let lengths = || samples.chunk_by(|a, b| a == b).map(<[i16]>::len);
    assert!(lengths().count() > 50 && lengths().max() > Some(15));
}

#[test]
fn a_title_and_silent_keys_belong_to_the_program_that_asked() {
    let mut machine = Machine::new(Nest(0));
    let quiet = (Some("Quiet \u{FFFD}"), false);
    for (script, expected) in [
        (r#"type "q""#, quiet),
        ("enter up", (None, true)),
        ("escape up", quiet),
    ] {
        machine.run(script).unwrap();
        let clicks = machine.samples().any(|sample| sample != 0);
        assert_eq!((machine.title(), clicks), expected, "{script}");
    }
}

#[test]
fn the_menu() {
    let mut machine = programs::boot(0, None);
    machine.run("wait 99 settle").unwrap();
    assert_golden(&machine, "tests/golden/menu.txt");
}

#[test]
fn the_menu_is_worked_by_arrows_digits_or_clicks() {
    let screens = ["down down enter", r#"type "3""#, "click 6 7"].map(|script| {
        let mut machine = programs::boot(0, None);
        machine.run(script).unwrap();
        machine.screen().clone()
    });
    assert!(screens[0].shows("Duel: easy"));
    assert!(screens.iter().all(|screen| *screen == screens[0]));
}

#[test]
fn switching_on_takes_under_two_seconds_and_any_key_skips_it() {
    for script in [r#"until "© 2026" wait 60"#, r#"wait 5 type "3""#] {
        let mut machine = programs::boot(0, None);
        machine.run(script).unwrap();
        assert!(machine.screen().shows("Switch off") && machine.ticks() < 100);
    }
}

#[test]
fn escape_leads_back_from_every_program_and_never_switches_off() {
    for entry in 1..=9 {
        let mut machine = programs::boot(0, None);
        machine
            .run(&format!(r#"type "{entry}" wait 5 expect "Esc""#))
            .unwrap();
        assert!(!machine.screen().shows("Switch off"));
        machine
            .run(r#"escape escape expect "Switch off" escape"#)
            .unwrap();
        assert!(!machine.is_halted());
    }
}
