//! What statements show and report. But for what is ours, the values are a simulated Spectrum's.

use xagua::programs::{Launch, catalogue};
use xagua::{Color, Machine, Script};

fn after(listing: &str, keys: &str) -> Machine {
    let basic = catalogue().iter().find(|it| it.name() == "basic").unwrap();
    let mut machine = basic.boot(Launch::new(0).file(listing.as_bytes())).unwrap();
    keys.parse::<Script>()
        .unwrap()
        .run(&mut machine, |_| Ok(()))
        .unwrap();
    machine
}

/// The rows that have something on them, with a bar between each two, less our note of a cause.
pub(super) fn shown(listing: &str, keys: &str) -> String {
    let machine = after(listing, keys);
    let is_note = |row| row == 22 && machine.screen().attr((0, row)).paper() == Color::Red;
    let text = machine.screen().text();
    let rows = text.lines().zip(0..).filter(|it| !is_note(it.1));
    let rows = rows.map(|it| it.0.trim_end()).filter(|it| !it.is_empty());
    rows.collect::<Vec<_>>().join("|")
}

#[test]
fn programs_end_as_on_a_spectrum() {
    for (listing, expected) in [
        (
            "10 LIST 20\n20 REM a\n30 LET a=1",
            "  20>REM a|  30 LET a=1|0 OK, 30:1",
        ),
        (
            "10 DATA 1,2: READ a: CLEAR: READ a: PRINT a",
            "2|0 OK, 10:5",
        ),
        (
            "10 PRINT VAL \".5<1/2\";VAL \"1/2>.5\";VAL \".5>1/2\"",
            "110|0 OK, 10:1",
        ),
        (
            "10 PRINT \"a\"+STR$ .5;\"b\"+STR$ 1.5;9-LEN STR$ -.25;\"c\"+(\"d\"+STR$ .5)",
            "0.5b1.5-5d0.5|0 OK, 10:1",
        ),
        (
            "10 PRINT \"12\": PRINT SCREEN$ (0,0)+SCREEN$ (0,1);\"x\"=SCREEN$ (0,0)",
            "12|221|0 OK, 10:2",
        ),
        ("10 FOR i=1 TO 0: PRINT 1\n20 NEXT i", "0 OK, 20:1"),
        (
            "10 DEF FN s$(a$,b$)=a$+b$: PRINT FN s$(\"a\",FN s$(\"b\",\"c\"))",
            "bbc|0 OK, 10:2",
        ),
        ("10 GO TO 30\n20 RETURN\n30 GO SUB 20", "0 OK, 30:1"),
        (
            "10 PRINT \"ab\";CHR$ 9;\"c\"'CHR$ 8;\"d\"",
            "abc|d|0 OK, 10:1",
        ),
        (
            "10 OPEN #5,\"s\": PRINT #5;\"a\": CLOSE #5: PRINT #5;\"b\"",
            "a|O Invalid stream, 10:4",
        ),
        ("10 OPEN #4,\"screen\"", "F Invalid file name, 10:1"),
        (
            "10 PRINT \"a\";INKEY$#0;\"b\";INKEY$#2",
            "ab|J Invalid I/O device, 10:1",
        ),
        ("10 INPUT #2;a", "J Invalid I/O device, 10:1"),
        (
            "10 LPRINT \"a\": COPY: LPRINT AT 30,3;INK 12",
            "K Invalid colour, 10:3",
        ),
        (
            "10 PRINT USR 7962: PRINT PEEK 23653+256*PEEK 23654",
            "24087|23813|0 OK, 10:2",
        ),
        (
            "10 POKE 23618,30: POKE 23619,0: POKE 23620,2: PRINT 1\n30 PRINT 2: PRINT 3: POKE 23620,9",
            "3|N Statement lost, 30:8",
        ),
    ] {
        assert_eq!(shown(listing, "settle"), expected, "{listing}");
    }
}

#[test]
fn a_report_is_legible_and_leaves_the_programs_rows_alone() {
    let listing = "10 PRINT AT 21,0;\"kept\": POKE 23607,200: RANDOMIZE USR 30000";
    assert_eq!(shown(listing, "settle"), "kept|S No machine code, 10:3");
}

#[test]
fn a_key_that_nothing_took_ends_the_next_pause_unless_cls_forgot_it() {
    let listing = |between| format!("10 IF INKEY$=\"\" THEN GO TO 10\n20 {between}: PAUSE 0");
    let keys = "wait 20 type \"y\" settle";
    assert_eq!(shown(&listing("PRINT"), keys), "0 OK, 20:2");
    assert_eq!(shown(&listing("CLS"), keys), "");
}

#[test]
fn input_takes_an_expression_with_keywords_and_keeps_a_wrong_one() {
    let typing = |text| {
        shown(
            "10 INPUT \"n=\";n: PRINT n",
            &format!("settle type \"{text}\" enter settle"),
        )
    };
    assert_eq!(typing("int pi*2"), "6|0 OK, 10:2");
    assert_eq!(typing("1+"), "n=1+?");
    assert_eq!(typing(""), "n=?");
    assert_eq!(typing("y"), "2 Variable not found, 10:1");
    assert_eq!(typing("stop"), "H STOP in INPUT, 10:1");
}

#[test]
fn the_ports_show_shift_keys_and_caps_lock_does_not_press_one() {
    let listing =
        "10 POKE 23658,8: PAUSE 0: LET a=IN 65278: LET b=IN 32766: PRINT INKEY$;a;\" \";b";
    for (key, expected) in [("z", "Z189 191"), ("Z", "Z188 191"), (":", ":189 189")] {
        let screen = shown(listing, &format!("settle type \"{key}\" settle"));
        assert_eq!(screen, format!("{expected}|0 OK, 10:5"));
    }
}

#[test]
fn the_ear_bit_follows_the_speaker() {
    let listing =
        "10 OUT 254,23: PRINT IN 254: OUT 254,15: PRINT IN 254: OUT 254,23: BORDER 7: PRINT IN 254";
    assert_eq!(shown(listing, "settle"), "255|191|191|0 OK, 10:7");
}

#[test]
fn scrolling_goes_on_from_the_bottom_once_a_tall_lower_screen_is_wiped() {
    let listing = "10 PRINT #1;1'2'3;: FOR i=0 TO 70: PRINT i,: NEXT i";
    assert!(shown(listing, "settle").ends_with("|3scroll?"));
    assert!(shown(listing, "settle type \"y\" settle").starts_with("32 "));
    assert!(shown(listing, "settle type \"n\" settle").ends_with("|D BREAK - CONT repeats, 10:3"));
}

#[test]
fn continue_after_break_does_nothing_twice() {
    let listing = "10 LET a=0: FOR i=1 TO 40: LET a=a+1+0*SQR 2: NEXT i: PRINT a";
    for ticks in 20..30 {
        let keys = format!("wait {ticks} escape expect \"BREAK\" type \"continue\" enter settle");
        assert_eq!(shown(listing, &keys), "40|0 OK, 10:5");
    }
}
