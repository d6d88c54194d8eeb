//! Users' own screens: the files that `view` opens, and pictures made into screens.

use crate::programs::{self, Launch, LoadingScreen, ScreenOptions};
use xagua::{Area, Color, Frame, Machine, Reason, Screen};

use crate::dice::Dice;

type Rgb = [u8; 3];

fn title() -> Screen {
    let mut machine = Machine::new(programs::demo(0, Some("colours")).unwrap());
    machine.run("wait 1").unwrap();
    let mut bytes = *machine.screen().bytes();
    bytes[6144..].iter_mut().for_each(|attr| *attr &= 0x7F);
    let mut screen = Screen::from_bytes(bytes);
    screen.set_border(Color::Red);
    screen
}

fn menu() -> Screen {
    programs::boot(0, None).screen().clone()
}

fn noise(length: usize) -> Vec<u8> {
    let mut dice = Dice::new(length as u64);
    (0..length).map(|_| dice.below(256) as u8).collect()
}

fn block(flag: u8, data: &[u8]) -> Vec<u8> {
    let sum = data.iter().fold(flag, |sum, byte| sum ^ byte);
    [
        &(data.len() as u16 + 2).to_le_bytes()[..],
        &[flag],
        data,
        &[sum],
    ]
    .concat()
}

fn code(address: u16, data: &[u8]) -> Vec<u8> {
    let numbers = [data.len() as u16, address, 32_768].map(u16::to_le_bytes);
    let header = [b"\x03picture   ", numbers.as_flattened()].concat();
    [block(0, &header), block(255, data)].concat()
}

fn bank(screen: &Screen) -> Vec<u8> {
    [&screen.bytes()[..], &[0; 16_384 - 6912]].concat()
}

fn packed(memory: &[u8]) -> Vec<u8> {
    let runs = memory
        .chunk_by(|a, b| a == b)
        .flat_map(|run| run.chunks(255));
    runs.flat_map(|run| match run {
        [byte] if *byte != 0xED => vec![*byte],
        _ => vec![0xED, 0xED, run.len() as u8, run[0]],
    })
    .collect()
}

/// Version 3, with a red border. It has the title in bank 5, and the menu in bank 7.
fn z80(machine: u8, paging: u8, timex_mode: u8) -> Vec<u8> {
    let mut file = [0; 86];
    (file[12], file[30]) = (4, 54);
    file[34..37].copy_from_slice(&[machine, paging, timex_mode]);
    let shadow = packed(&bank(&menu()));
    let length = (shadow.len() as u16).to_le_bytes();
    [
        &file[..],
        &length,
        &[10],
        &shadow,
        &[255, 255, 8],
        &bank(&title()),
    ]
    .concat()
}

/// 128K, with the same screens in the same banks.
fn sna(paging: u8) -> Vec<u8> {
    let numbered = |number: u8| match number {
        5 => bank(&title()),
        7 => bank(&menu()),
        _ => noise(16_384),
    };
    let in_view = [5, 2, paging & 7];
    let mut file = [&[0; 26][..], &[2]].concat();
    file.extend(in_view.into_iter().flat_map(numbered));
    file.extend([0, 0x80, paging, 0]);
    file.extend((0..8).filter(|it| !in_view.contains(it)).flat_map(numbered));
    file
}

fn png(width: usize, height: usize, pixel: impl Fn(usize, usize) -> Rgb) -> Vec<u8> {
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, width as u32, height as u32);
    encoder.set_color(png::ColorType::Rgb);
    let samples = (0..width * height).flat_map(|at| pixel(at % width, at / width));
    let mut writer = encoder.write_header().unwrap();
    writer
        .write_image_data(&samples.collect::<Vec<u8>>())
        .unwrap();
    writer.finish().unwrap();
    file
}

/// A sun over a sea, with a ripple.
fn photograph() -> Vec<u8> {
    png(400, 260, |x, y| {
        match (x.abs_diff(280).pow(2) + y.abs_diff(90).pow(2), y) {
            (..2500, _) => [255, 200, 40],
            (_, ..160) => [40 + y as u8, 90 + y as u8 / 2, 230 - y as u8 / 2],
            _ => [10, 60 + ((x + 7 * y) % 50) as u8, 90],
        }
    })
}

fn read(file: &[u8], options: ScreenOptions) -> Screen {
    LoadingScreen::read(file, &options)
        .unwrap()
        .screen()
        .clone()
}

fn shown(file: &[u8]) -> Screen {
    read(file, ScreenOptions::default())
}

fn refusal(file: &[u8]) -> xagua::Error {
    programs::view(file).err().unwrap()
}

fn pixels(screen: &Screen) -> Vec<u32> {
    let mut frame = Frame::new();
    frame.paint(screen, false);
    frame.pixels().to_vec()
}

/// Each of these shows the [`title`].
fn spectrum_files() -> Vec<(&'static str, Vec<u8>)> {
    let screen = title();
    let bytes = &screen.bytes()[..];
    let mut plus3 = b"PLUS3DOS\x1A\x01\0\x80\x1B\0\0\x03\0\x1B\0\x40".to_vec();
    plus3.resize(128, 0);
    let mut version_1 = [0; 30];
    version_1[7] = 0x80;
    let memory = [bank(&screen), vec![0; 32_768]].concat();
    let unpacked = [&version_1[..], &memory].concat();
    version_1[12] = 0x20;
    let tzx = [
        b"ZXTape!\x1A\x01\x14\x30\x02hi\x10\xE8\x03",
        &block(255, bytes)[..],
    ];
    vec![
        ("+3DOS", [&plus3, bytes].concat()),
        (
            "after code",
            [code(32_768, &noise(6912)), code(16_384, bytes)].concat(),
        ),
        (
            "after code on the screen",
            [code(16_384, &noise(9000)), code(16_384, bytes)].concat(),
        ),
        (
            "after an empty block",
            [vec![0, 0], code(16_384, bytes)].concat(),
        ),
        (
            "in two pieces",
            [code(22_528, &bytes[6144..]), code(16_384, &bytes[..6144])].concat(),
        ),
        ("before code", code(16_384, &[bytes, &noise(9000)].concat())),
        ("at another address", code(40_000, bytes)),
        (
            "with no header",
            [block(255, &noise(300)), block(7, bytes)].concat(),
        ),
        ("tzx", tzx.concat()),
        ("48K sna", [&[0; 27][..], &memory].concat()),
        ("128K sna", sna(0)),
        ("z80 1", unpacked),
        (
            "z80 1, packed",
            [&version_1[..], &packed(&memory), b"\0\xED\xED\0"].concat(),
        ),
        ("z80 3, 48K", z80(0, 8, 0)),
        ("z80 3, 128K", z80(4, 0, 0)),
    ]
}

/// For the tests of garbled files.
pub(crate) fn samples() -> Vec<Vec<u8>> {
    let files = spectrum_files().into_iter().map(|(_, file)| file);
    files.chain([small_picture()]).collect()
}

pub(crate) fn small_picture() -> Vec<u8> {
    png(4, 3, |x, y| [60 * x as u8, 80 * y as u8, 99])
}

pub(crate) fn tape_of_two() -> Vec<u8> {
    [title(), menu()]
        .map(|it| code(16_384, it.bytes()))
        .concat()
}

#[test]
fn each_kind_of_file_is_known_by_its_head_and_shows_its_screen() {
    for (kind, file) in spectrum_files() {
        assert_eq!(shown(&file).bytes(), title().bytes(), "{kind}");
        let head = &file[..file.len().min(64 << 10)];
        assert_eq!(programs::for_file(head).name(), "view", "{kind}");
    }
    let pixels_only = shown(&title().bytes()[..6144]);
    assert_eq!(pixels_only.bytes()[..6144], title().bytes()[..6144]);
    assert_eq!(pixels_only.bytes()[6144..], Screen::new().bytes()[6144..]);
}

#[test]
fn a_snapshot_shows_the_bank_in_view_and_its_border() {
    for file in [sna(8), sna(8 + 5), sna(8 + 7), z80(4, 8, 0)] {
        let screen = shown(&file);
        assert_eq!(
            (screen.bytes(), screen.border()[0]),
            (menu().bytes(), Color::Red)
        );
    }
}

#[test]
fn code_is_never_shown() {
    let text = include_str!("../../roms/laberint.bas").repeat(4);
    let page: String = text
        .lines()
        .take(108)
        .map(|it| format!("{it:64.64}"))
        .collect();
    let padded = [noise(3000), vec![0; 3912]].concat();
    for data in [
        &noise(6912)[..],
        &text.as_bytes()[..6912],
        &padded,
        page.as_bytes(),
    ] {
        let over_the_screen = code(16_384, &[data, data].concat());
        for tape in [
            code(32_768, data),
            block(255, data),
            over_the_screen,
            code(18_432, &data[..2048]),
        ] {
            assert_eq!(refusal(&tape).reason(), Some(&Reason::NoScreen));
        }
    }
}

#[test]
fn a_long_block_for_another_address_is_not_taken_for_a_screen() {
    let tape = code(32_768, &bank(&title()));
    assert_eq!(refusal(&tape).reason(), Some(&Reason::NoScreen));
}

#[test]
fn a_few_flashing_words_before_code_are_a_screen() {
    let mut screen = Screen::new();
    for row in 10..12 {
        let attr = xagua::Attr::default().flashing();
        screen.print((0, row), "STOP THE TAPE AND PRESS ANY KEY", attr);
    }
    let tape = code(16_384, &[&screen.bytes()[..], &noise(3000)].concat());
    assert_eq!(shown(&tape).bytes(), screen.bytes());
}

#[test]
fn a_tapes_screens_stop_at_the_limit() {
    let tape = code(16_384, title().bytes()).repeat(1001);
    let last = LoadingScreen::read(&tape[..], &ScreenOptions::default().index(999)).unwrap();
    assert!(last.note().unwrap().contains("the limit is 1000 screens"));
    assert!(LoadingScreen::read(&tape[..], &ScreenOptions::default().index(1000)).is_err());
}

#[test]
fn a_format_that_cannot_be_shown_is_named() {
    let two_displays = [code(16_384, &noise(6144)), code(24_576, &noise(6144))];
    let cases = [
        (noise(6976), "ULAplus"),
        (code(16_384, &noise(6976)), "ULAplus"),
        (block(255, &noise(6976)), "ULAplus"),
        (noise(12_288), "Timex hi-colour"),
        (
            [&two_displays[1][..], &two_displays[0]].concat(),
            "Timex hi-colour",
        ),
        (two_displays.concat(), "Timex hi-colour"),
        (noise(12_289), "Timex hi-res"),
        (z80(14, 0, 6), "Timex hi-res"),
        (noise(13_824), "Gigascreen"),
        (b"MV - SNA".to_vec(), "Amstrad CPC"),
    ];
    for (file, format) in cases {
        assert_eq!(
            refusal(&file).reason(),
            Some(&Reason::OtherScreenFormat { format })
        );
        assert_eq!(programs::for_file(&file).name(), "view");
    }
}

#[test]
fn a_text_of_a_screens_length_is_still_a_maze() {
    let utf16: Vec<u8> = ["\u{FEFF}", &"0 1\n".repeat(767), "0 0"]
        .concat()
        .encode_utf16()
        .flat_map(u16::to_le_bytes)
        .collect();
    for text in [
        "0 1\r".repeat(1536).into_bytes(),
        "0 1\n".repeat(3072).into_bytes(),
        utf16,
    ] {
        assert_eq!(programs::for_file(&text).name(), "maze", "{}", text.len());
    }
}

#[test]
fn the_arrows_step_round_a_tapes_screens() {
    let mut machine = Machine::new(programs::view(&tape_of_two()[..]).unwrap());
    let steps = [
        (r#"until "Bytes: picture" right"#, title()),
        ("right", menu()),
        ("right", title()),
        ("left", menu()),
    ];
    for (script, screen) in steps {
        machine.run(script).unwrap();
        assert_eq!(machine.screen().bytes(), screen.bytes(), "{script}");
    }
    assert!(machine.title().unwrap().contains("screen 2 of 2"));
    machine
        .run(r#"point 9 9 wait 1 expect "next screen" settle"#)
        .unwrap();
    assert_eq!(machine.screen().bytes(), menu().bytes());
}

#[test]
fn damage_beside_a_screen_does_not_hide_it() {
    let mut tape = tape_of_two();
    tape[3000] ^= 1;
    let launch = Launch::new(0).file(&tape[..]);
    let mut machine = programs::for_file(&tape).boot(launch).unwrap();
    machine.run("settle").unwrap();
    assert_eq!(machine.screen().bytes(), menu().bytes());
}

#[test]
fn a_picture_of_a_screen_comes_back_exact() {
    let original = pixels(&title());
    // The frame's size, the screen's corner in it, the scale in tenths, and the level of a dull colour.
    let cases = [
        ([320, 240], [32, 24], 10, 0xC0),
        ([320, 240], [32, 24], 30, 0xD7),
        ([320, 240], [32, 24], 25, 0xCD),
        ([352, 296], [48, 48], 20, 0xB6),
        ([301, 217], [13, 20], 20, 0xC0),
        ([256, 192], [0, 0], 13, 0xAA),
    ];
    for (frame, corner, tenths, dull) in cases {
        let size = frame.map(|it: usize| it * tenths / 10);
        let file = png(size[0], size[1], |x, y| {
            let x = (x * frame[0] / size[0] + 32)
                .saturating_sub(corner[0])
                .min(319);
            let y = (y * frame[1] / size[1] + 24)
                .saturating_sub(corner[1])
                .min(239);
            let [_, rgb @ ..] = original[y * 320 + x].to_be_bytes();
            rgb.map(|it| if it == 0xC0 { dull } else { it })
        });
        let mut screen = shown(&file);
        if corner == [0, 0] {
            screen.set_border(Color::Red);
        }
        assert!(pixels(&screen) == original, "{frame:?} at {tenths} tenths");
        assert!(screen.shows("Fifteen colours"));
        assert_eq!(programs::for_file(&file).name(), "view");
    }
}

#[test]
fn a_screen_comes_back_from_a_dim_or_a_softened_palette() {
    let original = pixels(&title());
    // The levels of a channel that is off, dull and bright.
    for [off, dull, bright] in [[0, 0x9A, 0xCD], [0x30, 0xC8, 0xFA]] {
        let file = png(320, 240, |x, y| {
            let [_, rgb @ ..] = original[y * 320 + x].to_be_bytes();
            rgb.map(|it| match it {
                0 => off,
                0xC0 => dull,
                _ => bright,
            })
        });
        assert!(pixels(&shown(&file)) == original, "{bright:X}");
    }
}

#[test]
fn a_photograph_gives_the_same_bytes_everywhere() {
    let mut machine = Machine::new(programs::view(&photograph()[..]).unwrap());
    for (script, golden) in [("settle", "dithered"), (r#"type "dz""#, "flat-filled")] {
        machine.run(script).unwrap();
        xagua::snapshot::assert_golden(&machine, format!("tests/golden/screens/{golden}.png"));
    }
    assert_eq!(programs::for_file(&photograph()).name(), "view");
}

#[test]
fn a_flat_picture_in_greys_gains_no_colour() {
    let specks = noise(512 * 384);
    let file = png(512, 384, |x, y| [100 + specks[y * 512 + x] / 2; 3]);
    let screen = read(&file, ScreenOptions::default().flat(true));
    assert!(pixels(&screen).iter().all(|it| it % 0x01_01_01 == 0));
}

#[test]
fn a_dithered_grey_is_as_light_as_it_was() {
    let light = |grey: u8| {
        let file = png(64, 48, |x, _| {
            [[0, grey, 255][usize::from(x > 3) + usize::from(x > 59)]; 3]
        });
        let blue = |pixel: &u32| pixel & 0xFF;
        pixels(&shown(&file))
            .chunks(320)
            .skip(24)
            .take(192)
            .flat_map(|row| &row[64..256])
            .map(blue)
            .sum::<u32>()
            / (192 * 192)
    };
    let lights = [0, 64, 128, 192, 255].map(light);
    assert!(lights.is_sorted_by(|a, b| a + 20 < *b), "{lights:?}");
    assert_eq!((lights[0], lights[4]), (0, 255));
}

#[test]
fn a_picture_of_any_shape_is_fitted_and_one_past_the_limit_is_refused() {
    for (width, height) in [(1, 1), (16_384, 1), (1, 16_384), (3, 700)] {
        let file = png(width, height, |_, _| [250, 20, 30]);
        for options in [
            ScreenOptions::default().flat(true),
            ScreenOptions::default().flat(true).fill(true),
        ] {
            assert_eq!(pixels(&read(&file, options))[120 * 320 + 160], 0xFF0000);
        }
    }
    let error = refusal(&png(16_385, 1, |_, _| [0; 3]));
    assert_eq!(error.reason(), Some(&Reason::SideTooLong { limit: 16_384 }));
}

#[test]
fn a_white_logo_on_nothing_is_put_on_black() {
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, 3, 3);
    encoder.set_color(png::ColorType::GrayscaleAlpha);
    let samples: Vec<u8> = (0..9)
        .flat_map(|at| [255, if at == 4 { 255 } else { 0 }])
        .collect();
    encoder
        .write_header()
        .unwrap()
        .write_image_data(&samples)
        .unwrap();
    let pixels = pixels(&shown(&file));
    assert_eq!(
        (pixels[120 * 320 + 160], pixels[30 * 320 + 40]),
        (0xFFFFFF, 0)
    );
}

#[test]
fn a_caption_goes_under_a_picture_and_must_fit() {
    let captioned = |caption: &str| ScreenOptions::default().fill(true).caption(caption);
    let screen = read(
        &photograph(),
        captioned("Records de l'estiu a la platja de Gandia"),
    );
    assert!(screen.shows("Records de l'estiu a la platja") && screen.shows("Gandia"));
    let is_sea = |cell| screen.tile(cell) != [0; 8];
    assert!(Area::new(0, 21, 32, 1).cells().all(is_sea));
    for (caption, words) in [
        ("word ".repeat(30), "limit of 3"),
        ("🐭".into(), "font lacks"),
    ] {
        let error = LoadingScreen::read(&photograph()[..], &captioned(&caption)).unwrap_err();
        assert!(error.to_string().contains(words), "{error}");
    }
}

#[test]
fn a_tape_keeps_its_name_and_its_border() {
    let mut own = LoadingScreen::from(title());
    own.set_name("£5 show").unwrap();
    let back = LoadingScreen::read(&own.to_tap()[..], &ScreenOptions::default()).unwrap();
    assert_eq!(
        (back.screen(), back.name()),
        (&title(), Some("£5 show".into()))
    );
    assert!(own.set_name("eleven long").is_err());
}

#[test]
fn the_viewer_suggests_no_name_that_is_the_files_own() {
    let tape = tape_of_two();
    let launch = programs::Launch::new(0).path("game.TAP").file(&tape[..]);
    let mut machine = programs::named("view").unwrap().boot(launch).unwrap();
    let script = r#"settle type "s" expect "game-screen.tap""#;
    machine.run(script).unwrap();
}
