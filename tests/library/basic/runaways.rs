//! However wrong a program is, it stops with a report or goes on in step with the clock.

use xagua::programs::{Launch, catalogue};
use xagua::{Key, Machine};

use crate::dice::Dice;

fn boot(listing: &str) -> Machine {
    let basic = catalogue().iter().find(|it| it.name() == "basic").unwrap();
    basic.boot(Launch::new(0).file(listing.as_bytes())).unwrap()
}

#[track_caller]
fn assert_shows(listing: &str, keys: &str, text: &str) {
    let mut machine = boot(listing);
    machine.run(keys).unwrap();
    let screen = machine.screen();
    assert!(screen.shows(text), "{listing:.200}\n{}", screen.text());
}

#[test]
fn what_grows_without_end_runs_out_of_memory() {
    for listing in [
        "1 GO SUB 1",
        "1 DEF FN f(x)=FN f(x)+1: PRINT FN f(1)",
        "1 DIM a$(30000): DEF FN f(x$)=FN f(x$): PRINT FN f(a$)",
        // 176 is VAL.
        r#"1 LET a$=CHR$ 176+"a$": PRINT VAL a$"#,
        "1 LET a$=\"x\"\n2 LET a$=a$+a$: GO TO 2",
        "1 DIM a(65535,65535,65535,65535,65535)",
        &format!("1 PRINT {}1{}", "(".repeat(300), ")".repeat(300)),
    ] {
        assert_shows(listing, "settle", "4 Out of memory");
    }
}

#[test]
fn break_stops_an_expression_that_would_take_years() {
    let mut listing = "1 DEF FN z()=1: PRINT FN w(): PRINT FN a()".to_owned();
    for (name, next) in ('a'..='y').zip('b'..) {
        listing += &format!(": DEF FN {name}()=FN {next}()+FN {next}()");
    }
    assert_shows(&listing, "wait 200 expect \"8\" escape", "D BREAK");
}

#[test]
fn val_finds_long_names_and_makes_none() {
    let listing = r#"1 LET ab=7: PRINT VAL "ab*6": PRINT VAL "cd""#;
    assert_shows(listing, "settle expect \"42\"", "2 Variable not found, 1:3");
}

#[test]
fn a_program_that_pokes_its_own_text_keeps_its_variables() {
    let listing = r#"1 PRINT "a";: IF 0 THEN LET unused=0
        2 IF PEEK 23761=97 THEN LET total=0
        3 LET total=total+1: POKE 23761,97+total: IF total<4 THEN GO TO 1
        4 PRINT total"#;
    assert_shows(listing, "settle", "abcd4");
}

#[test]
fn a_line_poked_out_of_order_is_not_jumped_to() {
    let listing = "1 REM\n2 GO TO 4\n3 PRINT \"third\": STOP\n4 POKE 23762,0: GO TO 3";
    assert_shows(listing, "settle", "third");
}

#[test]
fn a_string_that_never_closes_is_nonsense() {
    assert_shows("1 PRINT VAL$ CHR$ 34", "settle", "C Nonsense in BASIC");
    let listing = "1 PRINT \"a\"\n2 POKE 23762,32: GO TO 1";
    assert_shows(listing, "settle", "C Nonsense in BASIC, 1:1");
}

/// `N` stands for a number and `S` for a string. The first three of each hold neither.
const NUMBERS: &str =
    "a|255|-.5|0|1e38|(rnd*24)|(N+N)|N*N|N/N|m(N)|fn f(N)|val S|len S|peek N|(S<S)";
const STRINGS: &str =
    r#"a$|"1+a"|""|c$(N)|a$(N to N)|S+S|(S and N)|chr$ N|str$ N|val$ S|screen$ (N,N)"#;
const STATEMENTS: &str = "let a=N|let m(N)=N|let a$=S|let c$(N)(N)=S|dim c$(N,N)|print S;tab N;N|\
    print #N;at N,N;S|input (S);a|for i=N to N step N|next i|go sub N|return|read a,a$|data N,S|\
    def fn f(a)=N|poke 23552+rnd*500,rnd*255|plot N,N|draw N,N,N|circle N,N,N|list N";

fn expand(choices: &str, depth: usize, dice: &mut Dice) -> String {
    let choices: Vec<&str> = choices.split('|').collect();
    let choice = dice.pick(if depth < 3 { &choices } else { &choices[..3] });
    let parts = choice.chars().map(|part| match part {
        'N' => expand(NUMBERS, depth + 1, dice),
        'S' => expand(STRINGS, depth + 1, dice),
        _ => part.to_string(),
    });
    parts.collect()
}

#[test]
fn random_programs_stop_or_can_be_stopped() {
    let mut dice = Dice::new(13);
    for _ in 0..300 {
        let mut listing = String::from("1 let a=2: let a$=\"hello\": dim m(9): dim c$(4,5)\n");
        for line in 2..8 {
            listing += &format!("{line} {}\n", expand(STATEMENTS, 0, &mut dice));
        }
        let mut machine = boot(&listing);
        (0..60).for_each(|_| machine.tick(&[]));
        if machine.is_busy() {
            machine.tick(&[Key::Escape.into()]);
        }
        assert!(!machine.is_busy(), "{listing}");
    }
}
