//! Programs take about as long as on a Spectrum.

use xagua::programs::{Launch, catalogue};

/// Each with the frames that it takes on SkoolKit's 48K Spectrum.
const TIMED: [(&str, u32); 8] = [
    ("1 FOR i=1 TO 500: NEXT i", 103),
    (
        "1 FOR i=1 TO 200: LET a=i/3*1.5+i-2: IF a>9 THEN LET a=0\n2 NEXT i",
        207,
    ),
    ("1 FOR i=1 TO 20: LET a=SIN i+SQR i+RND: NEXT i", 179),
    (
        r#"1 LET a$="": FOR i=1 TO 200: LET a$=a$+CHR$ 65: LET b$=a$(i): NEXT i"#,
        237,
    ),
    (
        "1 DIM m(9,9): FOR i=1 TO 200: LET m(2,3)=m(3,2)+1: GO SUB 3: NEXT i\n2 GO TO 4\n3 RETURN",
        192,
    ),
    (
        "1 DEF FN f(x)=x*x\n2 FOR i=1 TO 100: RESTORE: READ a: LET a=FN f(a)+VAL \"12\": NEXT i\n3 DATA 7",
        125,
    ),
    (
        r#"1 FOR i=1 TO 60: POKE 23692,0: PRINT INK 2;"Line ";i: NEXT i"#,
        175,
    ),
    (
        "1 FOR i=10 TO 80 STEP 10: CIRCLE 128,88,i: PLOT i,0: DRAW 99,i: NEXT i",
        322,
    ),
];

#[test]
fn programs_take_a_spectrums_time() {
    let basic = catalogue().iter().find(|it| it.name() == "basic").unwrap();
    for (listing, frames) in TIMED {
        let mut machine = basic.boot(Launch::new(0).file(listing.as_bytes())).unwrap();
        machine.run("settle expect \"0 OK\"").unwrap();
        let ratio = machine.ticks() as f64 / f64::from(frames);
        assert!((0.88..1.12).contains(&ratio), "{ratio:.2} for {listing}");
    }
}
