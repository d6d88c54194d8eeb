//! Golden snapshots: what they catch, and how they say so.

use std::fs;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::Path;
use std::process::Command;

use xagua::snapshot::Goldens;
use xagua::{Attr, Capture, Color, ErrorKind, Font, Frame, Machine, Program, Screen, snapshot};

struct Still(Screen);

impl Program for Still {
    fn draw(&self, screen: &mut Screen) {
        screen.clone_from(&self.0);
    }
}

fn showing(change: impl FnOnce(&mut Screen)) -> Machine {
    let mut screen = Screen::new();
    screen.print((1, 2), "Bon dia", Attr::new(Color::Blue, Color::White));
    screen.line((0, 100), (40, 110));
    change(&mut screen);
    Machine::new(Still(screen))
}

/// What a golden of the unchanged screen says about this one.
fn check(name: &str, machine: &Machine) -> xagua::Result<()> {
    let folder = tempfile::tempdir()?;
    let golden = folder.path().join(name);
    Capture::create(&golden, 2)?.finish(&showing(|_| {}))?;
    snapshot::check(machine, golden)
}

#[test]
fn every_format_names_a_changed_letter_colour_or_pixel() {
    type Change = fn(&mut Screen);
    let changes: [(Change, &str); 3] = [
        (
            |screen| screen.put((1, 2), 'D', screen.attr((1, 2))),
            "1 cell (column,row): 1,2",
        ),
        (
            |screen| screen.set_attr((3, 2), screen.attr((3, 2)).bright()),
            "1 cell (column,row): 3,2",
        ),
        (|screen| screen.plot((1, 97)), "1 cell (column,row): 0,12"),
    ];
    for name in ["a.txt", "a.scr", "a.png"] {
        check(name, &showing(|_| {})).unwrap();
        for (change, words) in changes {
            let error = check(name, &showing(change)).unwrap_err();
            assert_eq!(error.kind(), ErrorKind::Mismatch);
            assert!(error.to_string().contains(words), "{name}: {error}");
        }
    }
}

#[test]
fn the_border_counts_wherever_it_is_stored() {
    let machine = showing(|screen| screen.set_border(Color::Red));
    check("a.scr", &machine).unwrap();
    for name in ["a.txt", "a.png"] {
        assert!(
            check(name, &machine)
                .unwrap_err()
                .to_string()
                .contains("border")
        );
    }
}

#[test]
fn a_change_of_colour_alone_is_shown_row_over_row() {
    let report = check(
        "a.txt",
        &showing(|screen| screen.set_attr((5, 2), Attr::new(Color::Red, Color::White))),
    );
    let expected = "
row 2
  text  expected | Bon dia                        |
        actual   | Bon dia                        |
  ink   expected |kbbbbbbbkkkkkkkkkkkkkkkkkkkkkkkk|
        actual   |kbbbbrbbkkkkkkkkkkkkkkkkkkkkkkkk|
                       ^";
    let report = report.unwrap_err().to_string();
    assert!(report.ends_with(expected), "{report}");
}

#[test]
fn a_difference_inside_a_tile_is_drawn() {
    let drawn = "pixels of cell 0,12
  expected  actual
  ........  ........
  ........  .#......  <
  ........  ........";
    for name in ["a.txt", "a.scr", "a.png"] {
        let report = check(name, &showing(|screen| screen.plot((1, 97)))).unwrap_err();
        assert!(report.to_string().contains(drawn), "{report}");
    }
    let red = showing(|screen| screen.set_attr((1, 2), Attr::new(Color::Red, Color::White)));
    let report = check("a.png", &red).unwrap_err().to_string();
    assert!(report.contains("cell 1,2 has the colour #"), "{report}");
}

#[test]
fn text_goldens_lose_nothing_and_survive_windows() {
    let mut noise = Screen::from_bytes(std::array::from_fn(|at| (at * at / 7 + at) as u8));
    noise.stripe_border(|line| Color::ALL[line / 9 % 8]);
    noise.print((0, 0), "#| a |", Attr::default());
    let (machine, folder) = (Machine::new(Still(noise)), tempfile::tempdir().unwrap());
    let golden = folder.path().join("a.txt");
    Capture::create(&golden, 1)
        .unwrap()
        .finish(&machine)
        .unwrap();
    snapshot::check(&machine, &golden).unwrap();

    let resaved = format!(
        "\u{FEFF}{}",
        fs::read_to_string(&golden).unwrap().replace('\n', " \r\n")
    );
    for resaved in [resaved.replace('\n', ""), resaved] {
        fs::write(&golden, resaved).unwrap();
        snapshot::check(&machine, &golden).unwrap();
    }
}

/// This file is never renewed: it stands for the goldens that users have stored.
#[test]
fn format_1_still_reads() {
    let machine = showing(|screen| {
        screen.set_attr(
            (1, 2),
            Attr::new(Color::Yellow, Color::Red).bright().flashing(),
        );
        screen.stripe_border(|line| if line < 100 { Color::Red } else { Color::Cyan });
    });
    snapshot::check(&machine, "tests/formats/snapshot-1.txt").unwrap();
}

fn store(machine: &Machine, golden: &Path) {
    Capture::create(golden, 1).unwrap().finish(machine).unwrap();
}

/// What a test says as it fails.
fn failure(test: impl FnOnce()) -> Option<String> {
    let panic = catch_unwind(AssertUnwindSafe(test)).err()?;
    Some(*panic.downcast::<String>().unwrap())
}

/// Runs a test again, alone, with this `XAGUA_ACCEPT`, whatever the suite was given. It returns
/// the value only in that second run.
fn under(values: &[&str]) -> Option<String> {
    if std::env::var_os("XAGUA_TEST_ALONE").is_some() {
        return std::env::var("XAGUA_ACCEPT").ok();
    }
    for value in values {
        let ran = Command::new(std::env::current_exe().unwrap())
            .args(["--exact", std::thread::current().name().unwrap()])
            .envs([("XAGUA_TEST_ALONE", "1"), ("XAGUA_ACCEPT", value)])
            .output()
            .unwrap();
        let out = String::from_utf8_lossy(&ran.stdout);
        assert!(out.contains(" 1 passed"), "XAGUA_ACCEPT={value}: {out}");
    }
    None
}

#[test]
fn only_a_yes_writes_a_golden_that_is_missing_or_wrong() {
    let Some(value) = under(&["1", "true", "", "0", "false", "No", "flase"]) else {
        return;
    };
    let accepting = ["1", "true"].contains(&value.as_str());
    let (folder, screen) = (tempfile::tempdir().unwrap(), Screen::new());
    store(&showing(|_| {}), &folder.path().join("wrong.txt"));
    for name in ["wrong.txt", "new/missing.png"] {
        let golden = folder.path().join(name);
        let passed = failure(|| snapshot::assert_screen(&screen, &golden)).is_none();
        let written = snapshot::check_screen(&screen, &golden).is_ok();
        assert_eq!((passed, written), (accepting, accepting));
    }
}

#[test]
fn the_difference_picture_keeps_every_colour_until_the_test_passes() {
    if under(&["0"]).is_none() {
        return;
    }
    let palette = |screen: &mut Screen| {
        screen.clear(Attr::new(Color::White, Color::Black));
        for (ink, column) in Color::ALL.into_iter().zip(0..) {
            screen.put((column, 0), '█', Attr::new(ink, Color::Black));
        }
    };
    let original = showing(palette);
    let changed = showing(|screen| {
        palette(screen);
        screen.set_attr((9, 0), screen.attr((9, 0)).flashing());
        screen.plot((80, 0));
    });
    let folder = tempfile::tempdir().unwrap();
    let [golden, picture] = ["a.txt", "a.diff.png"].map(|name| folder.path().join(name));
    store(&original, &golden);
    assert!(failure(|| snapshot::assert_golden(&changed, &golden)).is_some());

    let file = std::io::Cursor::new(fs::read(&picture).unwrap());
    let mut reader = png::Decoder::new(file).read_info().unwrap();
    let mut rgb = vec![0; reader.output_buffer_size().unwrap()];
    let width = reader.next_frame(&mut rgb).unwrap().width as usize;
    // The top left pixel of each of the first cells.
    let [expected, actual, map] = [0, 1, 2].map(|panel| -> [u32; 11] {
        std::array::from_fn(|column| {
            let at = 2 * (40 * width + panel * 328 + 40 + column * 8) * 3;
            u32::from_be_bytes([0, rgb[at], rgb[at + 1], rgb[at + 2]])
        })
    });
    let colors = Color::ALL.map(|color| color.rgb(false));
    assert!(expected[..8] == colors && actual[..8] == colors);
    assert_eq!((expected[10], actual[10]), (0, colors[7]));
    assert!(map[..8].is_sorted_by(|a, b| a < b), "{map:x?}");
    assert_eq!(map[8..], [0, 0xD00000, 0xFFFF00]);

    snapshot::assert_golden(&original, &golden);
    assert!(!picture.exists());
}

#[test]
fn a_png_matches_only_where_it_is_opaque() {
    use png::ColorType::{GrayscaleAlpha, Indexed, Rgb, Rgba};
    let mut black = Screen::new();
    black.clear(Attr::new(Color::Black, Color::Black));
    let folder = tempfile::tempdir().unwrap();
    let golden = folder.path().join("a.png");
    let cases: [(_, &[u8], &[u8], _); 7] = [
        (Rgba, &[0, 0, 0, 255], &[], true),
        (Rgba, &[0, 0, 0, 254], &[], false),
        (Rgba, &[0, 0, 0, 0], &[], false),
        (GrayscaleAlpha, &[0, 255], &[], true),
        (GrayscaleAlpha, &[0, 0], &[], false),
        (Indexed, &[0], &[0], false),
        (Rgb, &[0, 0, 0], &[0; 6], false),
    ];
    for (color, pixel, transparent, matches) in cases {
        let mut encoder = png::Encoder::new(fs::File::create(&golden).unwrap(), 320, 240);
        encoder.set_color(color);
        encoder.set_palette(&[0; 3]);
        if !transparent.is_empty() {
            encoder.set_trns(transparent);
        }
        let samples = pixel.repeat(Frame::WIDTH * Frame::HEIGHT);
        encoder
            .write_header()
            .unwrap()
            .write_image_data(&samples)
            .unwrap();
        match snapshot::check_screen(&black, &golden) {
            Ok(()) => assert!(matches, "{color:?} {pixel:?}"),
            Err(error) => assert!(
                !matches && error.to_string().contains("transparent"),
                "{error}"
            ),
        }
    }
}

#[test]
fn text_in_a_font_of_ones_own_is_read_and_its_pixels_are_compared() {
    let written = |pixels| {
        showing(|screen| {
            // This O is the built-in zero, so it must not be stored as the built-in O.
            let glyphs = [('♥', [pixels; 8]), ('O', Font::default().glyph('0'))];
            screen.set_font(&Font::from_glyphs(glyphs));
            screen.print((0, 5), "O♥!", Attr::default());
        })
    };
    let folder = tempfile::tempdir().unwrap();
    let (golden, mut machine) = (folder.path().join("a.txt"), written(0x42));
    machine.run(r#"expect "O♥!" expect "Bon dia""#).unwrap();
    store(&machine, &golden);
    let text = fs::read_to_string(&golden).unwrap();
    assert!(text.starts_with("xagua snapshot 1\n") && text.contains(" 5 |O♥! "));
    snapshot::check(&machine, &golden).unwrap();
    let error = snapshot::check(&written(0x43), &golden).unwrap_err();
    assert!(error.to_string().contains("1 cell (column,row): 1,5"));
}

#[test]
fn a_run_reports_every_golden_that_differs_even_if_never_finished() {
    if under(&["0"]).is_none() {
        return;
    }
    let (folder, machine) = (tempfile::tempdir().unwrap(), showing(|_| {}));
    for name in ["a.txt", "a.png", "b.scr"] {
        store(&machine, &folder.path().join(name));
    }
    let report = failure(|| {
        let mut goldens = Goldens::in_folder(&folder);
        goldens.check_screen(&Screen::new(), "a.txt");
        goldens.check(&machine, "a.png");
        goldens.check_screen(&Screen::new(), "b.scr");
        goldens.check(&machine, "c.txt");
    });
    let report = report.unwrap();
    for words in [
        "3 goldens failed",
        "a.txt: the",
        "b.scr: the",
        "c.txt is missing",
    ] {
        assert!(report.contains(words), "{report}");
    }
    assert!(folder.path().join("a.diff.png").exists());
}

#[test]
fn the_film_is_kept_however_a_run_fails_and_only_then() {
    if under(&["0"]).is_none() {
        return;
    }
    let folder = tempfile::tempdir().unwrap();
    let gif = folder.path().join("run.gif");
    store(&showing(|_| {}), &folder.path().join("right.txt"));
    let filmed_ticks = |script: &str, golden: &str, panics: bool| {
        failure(|| {
            let (mut goldens, mut machine) = (Goldens::in_folder(&folder), showing(|_| {}));
            goldens.film(&gif).unwrap();
            let _ = goldens.run(&mut machine, script);
            goldens.check(&machine, golden);
            assert!(!panics, "in {script}");
        });
        let mut film = gif::Decoder::new(fs::File::open(&gif).ok()?).unwrap();
        Some(film.read_next_frame().unwrap().unwrap().delay / 2)
    };
    assert_eq!(
        filmed_ticks(r#"wait 203 expect "Pong""#, "right.txt", false),
        Some(203)
    );
    assert_eq!(filmed_ticks("wait 204", "missing.txt", false), Some(204));
    assert_eq!(filmed_ticks("wait 205", "missing.txt", true), Some(205));
    assert_eq!(filmed_ticks("wait 206", "right.txt", true), Some(206));
    assert_eq!(filmed_ticks("wait 207", "right.txt", false), None);
}
