//! `xagua basic tape` and `xagua basic list`.

use crate::run::{Folder, xagua};

const SAMPLE: &str = include_str!("../formats/listing-1.bas");

#[test]
fn a_listing_goes_to_tape_and_back() {
    let folder = Folder::new();
    folder
        .run(&["basic", "tape", "-", "-o", "a.tap"], SAMPLE)
        .ok();
    assert_eq!(folder.run(&["basic", "list", "a.tap"], "").ok(), SAMPLE);
    let screen = folder
        .run(&["snap", "basic", "a.tap", "--keys", "settle"], "")
        .ok();
    assert!(screen.contains("12.5 3 70000 two 300"), "{screen}");
}

#[test]
fn a_tape_takes_a_name_and_a_start_line() {
    let folder = Folder::new();
    let listed = |options: &[&str]| {
        folder
            .run(
                &[&["basic", "tape", "-", "-o", "game.tap"], options].concat(),
                "5 cls",
            )
            .ok();
        folder.run(&["basic", "list", "game.tap"], "").ok()
    };
    assert!(listed(&[]).contains("#program \"game\"\n   5 CLS"));
    assert!(listed(&["--name", "£1", "--line", "5"]).contains("#program \"£1\"\nAuto 5\n"));
}

#[test]
fn a_mistake_is_refused_with_its_place() {
    xagua(&["basic", "tape", "-", "-o", "-"], "10 CLS\n20 LET a=*2").refused("line 2, column 10");
}

#[test]
fn a_captured_tape_has_the_loader_that_the_tokeniser_gives() {
    let folder = Folder::new();
    folder
        .run(
            &["snap", "basic", "-", "--keys", "settle", "-o", "a.tap"],
            "1 BORDER 3",
        )
        .ok();
    let loader = "#program xagua\nAuto 1\n10 BORDER 3: LOAD \"\" SCREEN$\n20 PAUSE 0";
    folder
        .run(&["basic", "tape", "-", "-o", "b.tap"], loader)
        .ok();
    assert!(folder.read("a.tap").starts_with(&folder.read("b.tap")));
}

#[test]
fn a_tape_refuses_an_accent_that_a_listing_keeps() {
    let listing = "10 REM é\n20 PRINT \"Adiós\"";
    xagua(&["basic", "tape", "-", "-o", "-"], listing).refused("line 2, column 14: a tape cannot");
    assert!(
        xagua(&["basic", "list", "-"], listing)
            .ok()
            .contains("\"Adiós\"")
    );
}

#[test]
fn check_gives_each_fault_its_place() {
    let folder = Folder::new();
    let listing = "Var kept: Num = 1
10 LET lives=3: DIM m(2): DEF FN f(x)=x+kept
20 PRINT livs;m(1);FN f(livs);q(1);FN g();a$
30 LET score=score+1: GO SUB 50:\\
   GO TO 51
50 PLOT 1;2";
    folder.write("a.bas", listing);
    let ran = folder.run(&["basic", "check", "a.bas"], "");
    let expected = "a.bas:3:10: `livs` is never set; did you mean `lives`?
a.bas:3:31: `q()` has no DIM
a.bas:3:39: `FN g` has no DEF FN
a.bas:3:43: `a$` is never set
a.bas:4:14: `score` is never set
a.bas:5:10: line 51 is past the last one, 50, so the program ends here
a.bas:6:10: nonsense in BASIC at `;2`
";
    assert_eq!((ran.status, &*ran.out), (1, expected));
    folder
        .run(&["basic", "check", "absent.bas"], "")
        .refused("absent.bas");
}

#[test]
fn check_passes_our_listings_and_what_merge_may_complete() {
    let check = [
        "basic", "check", "laberint", "barcos", "moire", "tiles", "threads", "-",
    ];
    assert_eq!(xagua(&check, "10 MERGE \"\": PRINT a: GO TO 99").ok(), "");
}

#[test]
fn a_listing_with_a_mistake_is_still_taken_for_one() {
    for listing in [
        "10 PRINT \"a",
        "10 PRNT 1\n20 GOTO 10 10",
        "10 a=1",
        "@a: prnt\ngoto @a",
    ] {
        let ran = xagua(&["snap", "-"], listing);
        assert!(
            ran.out.contains("C Nonsense") && ran.err.contains("line 1"),
            "{ran:?}"
        );
    }
    for maze in [
        "Clear maze\n#####\n#S.G#\n#####",
        "0 free\n1 wall\n0010\n0000\n0110\n0000",
    ] {
        assert!(!xagua(&["snap", "-"], maze).out.contains("BASIC"), "{maze}");
    }
}

#[test]
fn a_report_names_its_cause() {
    for (listing, words) in [
        ("1 PRINT Lives", "2 Variable not found, 1:1 (lives)"),
        ("1 LET a$(2)=\"x\"", "(a$)"),
        ("1 PRINT VAL \"far+1\"", "(far)"),
        ("1 NEXT i", "(i)"),
        ("1 FOR i=1 TO 0", "(FOR i)"),
        ("1 DIM m(2,3): LET m(1,4)=0", "(m(1,4); DIM m(2,3))"),
        ("1 LET a$=\"abc\": PRINT a$(4)", "(LEN a$=3)"),
        ("1 PRINT FN f$(1)", "(FN f$)"),
        ("1 READ a\n7 DATA \"x\"", "(7 DATA)"),
        ("1 PLOT 300,2", "(PLOT 300,2)"),
        ("1 PRINT 1+SQR -4", "(SQR -4)"),
        ("1 PRINT AT 22,0", "(AT 22,0)"),
        (
            "1 RANDOMIZE USR 30000",
            "S No machine code, 1:1 (USR 30000)",
        ),
        ("1 PLAY \"abc\"", "(PLAY: 128K)"),
    ] {
        let ran = xagua(&["snap", "basic", "-"], listing);
        assert!(
            ran.status == 0 && ran.err.contains(words),
            "{listing}: {ran:?}"
        );
    }
    assert_eq!(xagua(&["snap", "basic", "-"], "1 STOP").err, "");
}

#[test]
fn a_screen_may_share_the_listings_name_and_have_a_plus_3s_header() {
    let folder = Folder::new();
    let mut header = b"PLUS3DOS\x1A\x01\0\x80\x1B\0\0\x03\0\x1B\0\x40".to_vec();
    header.resize(128, 0);
    folder.write("a.bas", "1 LOAD \"a\" SCREEN$: PAUSE 0");
    for start in [Vec::new(), header] {
        folder.write("a.scr", [start, vec![0x55; 6912]].concat());
        folder.run(&["snap", "a.bas", "-o", "out.scr"], "").ok();
        assert_eq!(folder.read("out.scr"), [0x55; 6912]);
    }
}

#[test]
fn saving_a_listing_with_labels_keeps_them_and_every_untouched_line() {
    let labelled = "# top\r\n@a:\r\n\tcls\r\n\tprint 1:\\\r\n print 2\r\n@b: goto @a\r\n";
    for (listing, lines, saved) in [
        (
            labelled,
            "14 go sub 10: print \\\"@a:\\\"",
            labelled.replace("goto @a", r#"GO SUB @a: PRINT "\@a:""#),
        ),
        (
            labelled,
            "11 go to 14;16 stop",
            labelled.replace("cls\r\n", "cls\r\n11 GO TO @b\r\n") + "STOP\r\n",
        ),
        (
            labelled,
            "12",
            labelled.replace("print 1:\\\r\n print 2", "12"),
        ),
        (
            labelled,
            "5 stop",
            labelled.replace("@a:\r\n\t", "5 STOP\r\n@a:\r\n\t10 "),
        ),
        (
            labelled,
            "renumber",
            labelled
                .replace("print 1", "20 print 1")
                .replace("goto", "30 goto"),
        ),
        ("cls\nstop", "11 cls", "@start:\ncls\n11 CLS\nstop".into()),
    ] {
        let folder = Folder::new();
        folder.write("a.bas", listing);
        let typed: String = lines
            .split(';')
            .map(|it| format!("type \"{it}\" enter "))
            .collect();
        let keys = format!("wait 9 escape {typed} save wait 5");
        folder
            .run(&["snap", "basic", "a.bas", "--keys", &keys], "")
            .ok();
        assert_eq!(
            String::from_utf8(folder.read("a.bas")).unwrap(),
            saved,
            "{lines}"
        );
    }
}

#[test]
fn a_tape_of_several_files_is_copied_whole_and_runs() {
    let folder = Folder::new();
    folder.write("a.bas", "10 POKE USR \"a\",255: PRINT \"hello\": PAUSE 0");
    let run = |words: &str| folder.run(&Vec::from_iter(words.split(' ')), "");
    run("snap menu -o title.tap").ok();
    run("basic tape a.bas --line 10 -o a.tap").ok();
    folder.write(
        "all.tap",
        [folder.read("a.tap"), folder.read("title.tap")].concat(),
    );
    run("basic tape all.tap -o all.tzx").ok();
    run("basic tape all.tzx -o again.tap").ok();
    assert_eq!(folder.read("again.tap"), folder.read("all.tap"));
    folder.write("padded.tap", [folder.read("a.tap"), vec![0; 37]].concat());
    run("basic tape padded.tap --line 10 -o b.tap").ok();
    run("basic tape all.tap --line 20 -o b.tap").refused("can only be copied");
    assert!(run("snap all.tap").ok().contains("hello"));

    folder.write(
        "more.tzx",
        [folder.read("all.tzx"), vec![0x19, 0, 0, 0, 0]].concat(),
    );
    run("basic tape more.tzx -o b.tap").refused("generalised data");
    for command in ["basic list", "basic check", "snap basic", "snap"] {
        let said = run(&format!("{command} more.tzx")).err;
        assert_eq!(
            said.matches("generalised data").count(),
            1,
            "{command}: {said}"
        );
    }
}

#[test]
fn check_finds_a_repeated_line_and_a_start_past_the_end() {
    let folder = Folder::new();
    folder.write("a.bas", "#autostart 500\n10 CLS\n10 STOP\n");
    let ran = folder.run(&["basic", "check", "a.bas"], "");
    let faults = "a.bas: its start line, 500, is past the last one, 10\n\
                  a.bas:3:1: 10 is used on line 2 too, which this replaces\n";
    assert_eq!((ran.status, ran.out.as_str()), (1, faults));
}
