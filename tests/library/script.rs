//! Key scripts.

use xagua::{Attr, Context, ErrorKind, Event, Key, Machine, Program, Screen, Script};

/// Shows what was typed and clicked. `!` keeps it busy for ten ticks, and `*` for ever.
#[derive(Default)]
struct Echo {
    seen: String,
    busy: u64,
}

impl Program for Echo {
    fn event(&mut self, event: Event, _: &mut Context) {
        match event {
            Event::Key(Key::Char('!')) => self.busy = 10,
            Event::Key(Key::Char('*')) => self.busy = u64::MAX,
            Event::Key(Key::Char(c)) => self.seen.push(c),
            Event::Click(cell) => self.seen += &format!("({},{})", cell.column, cell.row),
            _ => self.seen.push('?'),
        }
    }

    fn tick(&mut self, _: &mut Context) {
        if self.busy == 4 {
            self.seen += "soon";
        }
        self.busy = self.busy.saturating_sub(1);
    }

    fn is_busy(&self) -> bool {
        self.busy > 0
    }

    fn draw(&self, screen: &mut Screen) {
        screen.print((0, 0), &self.seen, Attr::default());
    }
}

fn run(script: &str) -> xagua::Result<Machine> {
    let mut machine = Machine::new(Echo::default());
    machine.run(script).map(|()| machine)
}

#[test]
fn each_key_and_click_takes_one_tick() {
    let machine = run("type \"a#\\\"í\" # a comment\r\n SPACE Up\n\nclick 31 23 wait 7").unwrap();
    assert!(machine.screen().shows("a#\"í ?(31,23)"));
    assert_eq!(machine.ticks(), 14);
}

#[test]
fn holding_and_pointing_take_no_tick_and_are_no_event() {
    let script = r#"HOLD Left hold "a" point 3 4 hold left-button wheel 1 wait 2 release left"#;
    let machine = run(script).unwrap();
    assert_eq!((machine.ticks(), machine.screen().text().trim()), (2, ""));
}

#[test]
fn settle_and_until_stop_at_the_first_tick_that_will_do() {
    assert_eq!(run("settle").unwrap().ticks(), 0);
    assert_eq!(run(r#"type "!" settle"#).unwrap().ticks(), 10);
    assert_eq!(run(r#"type "!" until "soon""#).unwrap().ticks(), 7);
}

#[test]
fn an_unmet_step_is_a_mismatch_with_its_line() {
    let cases = [
        ("\nexpect \"soon\"", "is not on the screen"),
        ("type \"!\"\nuntil \"never\"", "settled without"),
        ("type \"*\"\nsettle", "200000 ticks"),
    ];
    for (script, words) in cases {
        let error = run(script).unwrap_err();
        assert_eq!((error.kind(), error.line()), (ErrorKind::Mismatch, Some(2)));
        assert!(error.to_string().contains(words), "{error}");
    }
}

#[test]
fn a_malformed_script_names_the_line_and_the_cure() {
    let cases = [
        (
            "up\nentr",
            "line 2: there is no step `entr`; did you mean `enter`?",
        ),
        ("b7", "type \"text\""),
        ("type b7", "double quotes"),
        ("type \"b7\nup", "line 1: the text has no closing quote"),
        ("click 32 0", "a column from 0 to 31, found `32`"),
        ("hold", "`hold` needs a key's name"),
        ("release \"ab\"", "one character"),
        ("point 288 0", "`away` or an x from -32 to 287"),
        ("wheel up", "a number of notches"),
        ("disk loaded up", "`disk loaded` needs its text"),
        ("disk saved and", "there is no disk reply"),
        ("remembered \"a\" \"%FF\"", "write a % as %25"),
        ("version 4 teleport", "of version 4"),
        ("wait", "found the end of the script"),
        ("wait -1", "found `-1`"),
        ("wait 1000001", "0 to 1000000"),
        ("wait 1000000 up", "limit of 1000000 ticks"),
        ("\x1b[2J", "`�[2J`"),
    ];
    for (script, words) in cases {
        let error = script.parse::<Script>().unwrap_err();
        assert_eq!(error.kind(), ErrorKind::Input);
        assert!(error.to_string().contains(words), "{error}");
    }
}

#[test]
fn the_longest_run_counts_settling_too() {
    assert_eq!(run("wait 1000000").unwrap().ticks(), 1_000_000);
    let error = run(r#"wait 999995 type "!" settle"#).unwrap_err();
    assert!(error.to_string().contains("limit of 1000000"), "{error}");
}

#[test]
fn a_script_saved_by_notepad_reads() {
    let utf16: Vec<u8> = "\u{FEFF}seed 7\r\nup\r\n"
        .encode_utf16()
        .flat_map(u16::to_le_bytes)
        .collect();
    assert_eq!(Script::read(utf16.as_slice()).unwrap().seed(), Some(7));
}

#[test]
fn a_test_reaches_its_programs_state_however_it_was_boxed() {
    let mut machine = run(r#"type "ab" expect-no "c""#).unwrap();
    assert_eq!(machine.program::<Echo>().unwrap().seen, "ab");
    let boxed: Box<dyn Program> = Box::new(Box::new(Echo::default()));
    machine.open(Box::new(boxed));
    machine.run(r#"type "c""#).unwrap();
    assert_eq!(machine.program::<Echo>().unwrap().seen, "c");
}

#[test]
fn a_program_that_never_settles_is_pointed_to_is_busy() {
    let error = run(r#"type "*" settle"#).unwrap_err();
    assert!(error.to_string().contains("`is_busy`"), "{error}");
}

#[test]
fn a_check_or_a_condition_that_nothing_can_meet_fails() {
    for script in [
        r#"check "tests/formats/snapshot-1.gif""#,
        r#"expect-basic "1""#,
    ] {
        assert!(run(script).is_err(), "{script}");
    }
}
