//! Listings as people write them.

use xagua::basic::BasicFile;

use super::files::tap;
use super::statements::shown;

fn mistake(listing: &str) -> String {
    match BasicFile::read(listing.as_bytes()) {
        Ok(file) => file.mistakes()[0].to_string(),
        Err(error) => error.to_string(),
    }
}

#[test]
fn each_is_the_same_program_as_its_plain_form() {
    for (written, plain) in [
        ("1 PRINT “a”;„b“’5–3−1×2", "1 PRINT \"a\";\"b\"'5-3-1*2"),
        ("1 PRINT \"a “b” c’s…\"", "1 PRINT \"a \"\"b\"\" c's...\""),
        ("1 PRINT \"a”;“”;\"b\"", "1 PRINT \"a\";\"\";\"b\""),
        ("NEW\n1 CLS\n\nrun\n", "1 CLS"),
        ("1 CLS\n5 CLS\nRUN 5", "Auto 5\n1 CLS\n5 CLS"),
        (
            "1 PRINT \"{TAB 5,0}{a}{(c)}{INK2}{7f}{code}{x}\"",
            "1 PRINT \"\\{23}\\{5}\\{0}\\a©\\{i2}©\\{175}{x}\"",
        ),
        (
            "1 PRINT VAL$ \"\"\"PI\"\"+STR$ pi\";val \"1 <= pi\"",
            "1 PRINT VAL$ \"\"\"PI\"\"+\\{193}pi\";VAL \"1\\{199}\\{167}\"",
        ),
        ("\u{200B}1 CLS\n\u{FEFF}2 CLS", "1 CLS\n2 CLS"),
        (
            "#AUTOSTART 1\nvar a: Num = 1\n1 CLS",
            "Auto 1\nVar a: Num = 1\n1 CLS",
        ),
        ("cls\nprint 1", "10 CLS\n12 PRINT 1"),
        (
            "auto @b\r\n# note\r\n@a:\r\n\tgoto @b\r\n@b: @a-2: let t=@a-2+@a: print \"a@b.c\\@a@z\"\r\n@end:",
            "Auto 12\n10 GO TO 12\n12 LET t=12+10: PRINT \"a12.c@a@z\"",
        ),
        (
            "@a: cls\n11 cls\ngoto @z\n@z:",
            "10 CLS\n11 CLS\n12 GO TO 14",
        ),
    ] {
        assert_eq!(tap(written), tap(plain), "{written}");
    }
}

#[test]
fn a_mistake_names_its_cause() {
    for (listing, words) in [
        (
            "@a: cls\n goto @b",
            "line 2, column 7: there is no label `@b`",
        ),
        (
            "@a: cls\n@a: cls",
            "line 2, column 1: the label `@a` is defined twice",
        ),
        (
            "@a: cls\ncls\n11 cls",
            "line 3, column 1: the line before this one is 12",
        ),
        (
            "1 CLS: PLAY a$",
            "column 8: PLAY is a word of the 128K Spectrum",
        ),
        (
            "1 PRINT \"Köln\"",
            "column 11: a Spectrum has no character 'ö'",
        ),
        ("1 LET año=1", "column 8: a Spectrum has no character 'ñ'"),
        ("1 CLS\nRUN\n2 CLS", "line 2: `RUN` has no line number"),
        (
            "l0 PRINT \"a\"\n20 CLS",
            "line 1: `l0 PRINT \"a\"` has no line number",
        ),
        ("Dear Ane,\nhello", "this is no BASIC listing"),
    ] {
        let found = mistake(listing);
        assert!(found.contains(words), "{listing}: {found}");
    }
}

#[test]
fn each_runs() {
    for (listing, rows) in [
        ("1 PRINT BIN 0xfF+1", "256|0 OK, 1:1"),
        (
            "1 PRINT VAL$ \"CHR$ 65+STR$ LEN \"\"PI\"\"\"",
            "A2|0 OK, 1:1",
        ),
        ("1 LET x=0: LET f$=\"cos x+1\": PRINT VAL f$", "2|0 OK, 1:3"),
        (
            "1 LET a$=\"¿Qué, niño?\": PRINT a$'LEN a$;a$(4);CODE a$(4)",
            "¿Qué, niño?|11é101|0 OK, 1:2",
        ),
        (
            "1 PRINT \"é\"=\"e\";\"é\">\"e\";\"é\"<\"f\";CHR$ 1",
            "011?|0 OK, 1:1",
        ),
        ("1 PRINT \"Köln\"", "K|C Nonsense in BASIC, 1:1"),
    ] {
        assert_eq!(shown(listing, "settle"), rows, "{listing}");
    }
}

#[test]
fn input_keeps_accents() {
    let listing = "1 POKE 23658,8: INPUT n$: PRINT n$;LEN n$";
    let keys = r#"settle type "Núñezç" backspace enter settle"#;
    assert_eq!(shown(listing, keys), "NÚÑEZ5|0 OK, 1:3");
}

#[test]
fn a_listing_escapes_only_what_would_be_misread() {
    for line in [
        "PRINT \\{80}I+PI+ab*25",
        "DEF FN f(x)=x+\\{32}1",
        "PRINT VAL \"SIN x\";VAL \"\\{80}I\";\"é\": REM ñ",
    ] {
        let listing = format!("#xagua 1\n   1 {line}\n");
        assert_eq!(
            BasicFile::read(listing.as_bytes()).unwrap().to_listing(),
            listing
        );
    }
}
