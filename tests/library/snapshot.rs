//! Golden snapshots: what they catch, and how they say so.

use std::fs;
use std::panic::{AssertUnwindSafe, catch_unwind};

use xagua::{Attr, Capture, Color, ErrorKind, Machine, Program, Screen, snapshot};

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

#[test]
fn a_missing_golden_fails_and_a_wrong_one_leaves_a_picture() {
    // When goldens are being accepted, the same calls must write them instead.
    let accepting = std::env::var_os("XAGUA_ACCEPT").is_some_and(|value| value == "1");
    let folder = tempfile::tempdir().unwrap();
    let (golden, picture) = (
        folder.path().join("a.txt"),
        folder.path().join("a.diff.png"),
    );
    let passes = |machine: &Machine| {
        catch_unwind(AssertUnwindSafe(|| {
            snapshot::assert_golden(machine, &golden)
        }))
        .is_ok()
    };
    let (original, changed) = (showing(|_| {}), showing(|screen| screen.plot((9, 9))));

    assert_eq!((passes(&original), golden.exists()), (accepting, accepting));
    Capture::create(&golden, 1)
        .unwrap()
        .finish(&original)
        .unwrap();
    assert_eq!(
        (passes(&changed), picture.exists()),
        (accepting, !accepting)
    );
    assert!(passes(&original) && !picture.exists());
}
