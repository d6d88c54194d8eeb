//! Listings, tapes, and a program's own `LOAD`.

use xagua::basic::BasicFile;
use xagua::programs::{self, Launch};

fn read(bytes: impl AsRef<[u8]>) -> xagua::Result<BasicFile> {
    BasicFile::read(bytes.as_ref())
}

pub(super) fn tap(listing: &str) -> Vec<u8> {
    let file = read(listing).unwrap();
    assert!(file.mistakes().is_empty(), "{:?}", file.mistakes());
    file.to_tap()
}

fn block(flag: u8, payload: &[u8]) -> Vec<u8> {
    let sum = payload.iter().fold(flag, |sum, byte| sum ^ byte);
    [
        &(payload.len() as u16 + 2).to_le_bytes()[..],
        &[flag],
        payload,
        &[sum],
    ]
    .concat()
}

fn file(kind: u8, parameters: [u16; 2], data: &[u8]) -> Vec<u8> {
    let words = [data.len() as u16, parameters[0], parameters[1]].map(u16::to_le_bytes);
    let header = [&[kind], &b"other     "[..], words.as_flattened()].concat();
    [block(0, &header), block(255, data)].concat()
}

fn shows(tape: &[u8], text: &str) -> bool {
    let basic = programs::catalogue()
        .iter()
        .find(|it| it.name() == "basic")
        .unwrap();
    let mut machine = basic.boot(Launch::new(0).file(tape)).unwrap();
    for _ in 0..100 {
        machine.tick(&[]);
    }
    machine.screen().shows(text)
}

#[test]
fn a_line_has_keywords_hidden_numbers_and_room_for_arguments() {
    let line = b"\x01\x2C\x19\0\xCEa(x\x0E\0\0\0\0\0)=.5\x0E\x80\0\0\0\0:\xEA\x91\r";
    let tape = tap("300 DEF FN a(x)=.5: REM \\b");
    assert_eq!(tape[28..tape.len() - 1], line[4..]);
}

#[test]
fn conventions_give_the_same_bytes() {
    let plain = tap("0 FOR i=a TO b: GO TO 9\n9 PRINT \"\\a\\::`\\{16}\\{2}\"");
    for listing in [
        "My game\r\n\r\n   9 print \"\\A█£\\{i2}\"\r\n# note\r\n0000 for i=a to b:goto 9",
        "\u{FEFF}Check 1F\nAuto 8224\n0 CLS\n0FORi=aTOb:\\\nGOTO9\n9?\n9PRINT\"\\#144█£\\#016\\#002\"",
        "0 FOR i=a TO b: GO TO 9\n5 CLS\n5\n9 PRINT \"{A}{+8}{60}{INK 2}\"",
    ] {
        assert_eq!(tap(listing), plain, "{listing}");
    }
}

#[test]
fn a_name_may_be_spelt_as_a_keyword() {
    assert!(shows(b"10 LET pi=70\n20 PRINT pi+1", "71"));
}

#[test]
fn bad_files_are_named() {
    let good = tap("10 CLS");
    let mut damaged = good.clone();
    damaged[25] ^= 1;
    let large: String = (1..9999).map(|it| format!("{it} CLS\n")).collect();
    for (bytes, words) in [
        (&good[..26], "block 2: the tape is cut short"),
        (&damaged, "block 2: tape loading error"),
        (b"10 CLS\nPRINT", "line 2: `PRINT` has no line number"),
        (b"10000 CLS", "line numbers end at 9999"),
        (large.as_bytes(), "48K Spectrum holds"),
    ] {
        let error = read(bytes).unwrap_err().to_string();
        assert!(error.contains(words), "{error}");
    }
    let continued = read("10 CLS:\\\n PLOT 1;2").unwrap();
    assert!(
        continued.mistakes()[0]
            .to_string()
            .starts_with("line 2, column 8")
    );
}

#[test]
fn a_tzx_holds_the_same_program() {
    let tape = tap("10 CLS");
    let tzx = [
        b"ZXTape!\x1A\x01\x14\x30\x02hi\x10\0\0",
        &tape[..21],
        b"\x20\0\0\x10\0\0",
        &tape[21..],
    ];
    assert_eq!(read(tzx.concat()).unwrap().to_tap(), tape);
}

#[test]
fn any_bytes_read_back_from_their_listing() {
    let sample = tap(include_str!("../../formats/listing-1.bas"));
    let (data, length) = (
        &sample[24..sample.len() - 1],
        u16::from_le_bytes([sample[18], sample[19]]),
    );
    for at in 0..data.len() {
        for byte in [0, 13, 14, b' ', b'"', b'\\', b'1', b'e', 234] {
            let mut changed = data.to_vec();
            changed[at] = byte;
            let tape = file(0, [20, length], &changed);
            let listing = read(&tape).unwrap().to_listing();
            assert_eq!(tap(&listing), tape, "{listing}");
        }
    }
}

#[test]
fn a_program_loads_the_rest_of_its_tape() {
    let tape = [
        tap("10 LOAD \"\"CODE: LOAD \"other\" DATA b$(): VERIFY \"\"CODE: MERGE \"\""),
        file(3, [40_000, 0], &[42]),
        file(2, [0xC100, 0], b"\x01\x02\0hi"),
        tap("Var v: Num = 7\n20 PRINT PEEK 4e4;b$;v: LOAD \"\""),
        tap("Auto 6\n5 STOP\n6 PRINT \"last\""),
    ];
    for text in ["Bytes: other", "42hi7", "last", "0 OK, 6:1"] {
        assert!(shows(&tape.concat(), text), "{text}");
    }
}

#[test]
fn save_waits_for_a_key_and_needs_a_name() {
    assert!(shows(b"10 SAVE \"a\"", "Start tape, then press any key."));
    assert!(shows(b"10 SAVE \"\"", "F Invalid file name, 10:1"));
}
