//! Our tapes, on SkoolKit's 48K Spectrum.

use std::collections::HashSet;
use std::process::Command;

use xagua::maze::{Algorithm, Generator, Maze, Moves, Pos, Recipe, Search};
use xagua::{Area, Cell, Color, Screen};

use crate::run::Folder;
use crate::tool;

/// Where the ROM arrives when a program ends, and where it waits in PAUSE.
const PROGRAM_ENDED: &str = "0x1303";
const PAUSED: &str = "0x1F3D";
const RAM: usize = 16_384;
const REPORT_CODE: usize = 23_610 - RAM;
const FIRST_GRAPHIC: usize = 65_368 - RAM;

/// The Spectrum's RAM, once the tape in this folder has brought it to an address.
fn memory_at(address: &str, folder: &Folder) -> Vec<u8> {
    memory_after("a.tap", address, folder)
}

fn memory_after(tape: &str, address: &str, folder: &Folder) -> Vec<u8> {
    // A `.tzx` is there for its timings, so the ROM listens to all of it.
    let fast_load = format!("fast-load={}", u8::from(tape.ends_with(".tap")));
    let (tape, snapshot) = (folder.path(tape), folder.path("a.z80"));
    let said = tool(
        Command::new("tap2sna.py")
            .args(["--start", address, "-c", "timeout=1200", "-c", &fast_load])
            .args([&tape, &snapshot]),
    );
    assert!(
        String::from_utf8_lossy(&said).contains("PC at start address"),
        "the Spectrum timed out"
    );
    let dump = "import sys; from skoolkit.snapshot import Snapshot; sys.stdout.buffer.write(bytes(Snapshot.get(sys.argv[1]).ram()))";
    tool(Command::new("python3").args(["-c", dump]).arg(snapshot))
}

fn solved_by_spectrum(maze: &Maze, moves: Moves) -> (Screen, Vec<u8>) {
    let folder = Folder::new();
    folder
        .run(
            &["maze", "tape", "-", "--moves", moves.name(), "-o", "a.tap"],
            maze.to_string(),
        )
        .ok();
    let memory = memory_at(PROGRAM_ENDED, &folder);
    assert_eq!(memory[REPORT_CODE], 255, "BASIC stopped with an error");
    (Screen::from_bytes(*memory.first_chunk().unwrap()), memory)
}

fn red_cells(screen: &Screen) -> HashSet<Cell> {
    Area::SCREEN
        .cells()
        .filter(|&cell| screen.attr(cell).paper() == Color::Red)
        .collect()
}

#[test]
#[ignore = "needs SkoolKit"]
fn the_spectrum_finds_our_solvers_path() {
    let scattered = |width, height| {
        Recipe::new(Generator::Scatter, width, height)
            .generate(5)
            .unwrap()
    };
    let cases = [
        (scattered(8, 8), Moves::Eight),
        (scattered(15, 10), Moves::EightNoCut),
        (scattered(9, 14), Moves::Four),
        (scattered(30, 20), Moves::Eight),
        ("G 0 1\n1 0 S\nG 0 0".parse().unwrap(), Moves::Four),
        (Maze::new(1, 1).unwrap(), Moves::Eight),
    ];
    for (maze, moves) in cases {
        let (width, height) = (maze.width() as i32, maze.height() as i32);
        let zoom = if width <= 15 && height <= 10 { 2 } else { 1 };
        let board = Area::new((32 - zoom * width) / 2, (22 - zoom * height) / 2, 0, 0);
        let characters = |pos: Pos| {
            let corner = board.at((pos.column as i32 - 1) * zoom, (pos.row as i32 - 1) * zoom);
            Area::new(corner.column, corner.row, zoom, zoom).cells()
        };
        let search = Search::solve(&maze, Algorithm::Mouse, moves);
        let expected: HashSet<Cell> = search
            .path()
            .unwrap()
            .cells()
            .flat_map(characters)
            .collect();
        assert_eq!(
            red_cells(&solved_by_spectrum(&maze, moves).0),
            expected,
            "{maze:?}"
        );
    }
}

#[test]
#[ignore = "needs SkoolKit"]
fn with_no_path_the_spectrum_says_so_with_our_accent() {
    let (screen, memory) = solved_by_spectrum(&"0 0 1 0\n0 0 1 0".parse().unwrap(), Moves::Eight);
    let red = red_cells(&screen);
    assert!(red.iter().all(|cell| cell.row == 21));
    assert_eq!(red.len(), " No hi ha camí!! ".chars().count());
    assert!(screen.text().lines().nth(21).unwrap().contains('í'));
    assert_eq!(memory[FIRST_GRAPHIC..][..8], screen.tile((21, 21)));
}

#[test]
#[ignore = "needs SkoolKit"]
fn a_screen_tape_loads_byte_for_byte() {
    let folder = Folder::new();
    folder
        .run(&["snap", "maze", "-o", "a.tap", "-o", "a.scr"], "")
        .ok();
    assert!(memory_at(PAUSED, &folder).starts_with(&folder.read("a.scr")));
}

#[test]
#[ignore = "needs SkoolKit"]
fn a_screen_of_your_own_loads_and_as_a_title_leaves_the_maze_its_voice() {
    let folder = Folder::new();
    folder.run(&["snap", "menu", "-o", "mine.png"], "").ok();
    let outputs = ["-o", "a.tap", "-o", "a.scr", "--name", "£5 show"];
    folder
        .run(&[&["screen", "mine.png"], &outputs[..]].concat(), "")
        .ok();
    let screen = folder.read("a.scr");
    assert!(memory_at(PAUSED, &folder).starts_with(&screen));

    let titled = ["maze", "tape", "-", "--title", "mine.png", "-o", "a.tap"];
    folder.run(&titled, "0 0 1 0\n0 0 1 0").ok();
    let memory = memory_at(PROGRAM_ENDED, &folder);
    let verdict = Screen::from_bytes(*memory.first_chunk().unwrap());
    assert_eq!(
        red_cells(&verdict).len(),
        " No hi ha camí!! ".chars().count()
    );
}

/// A sound as a TZX "direct recording", which holds nothing but the level of each sample.
fn as_direct_recording(wav: &[u8]) -> Vec<u8> {
    let reader = hound::WavReader::new(wav).unwrap();
    let t_states = (3_500_000 / reader.spec().sample_rate) as u16;
    let samples: Vec<i8> = reader.into_samples().map(Result::unwrap).collect();
    let byte = |eight: &[i8]| {
        eight
            .iter()
            .fold(0, |byte, &it| byte << 1 | u8::from(it > 0))
    };
    let levels: Vec<u8> = samples.chunks_exact(8).map(byte).collect();
    let length = &levels.len().to_le_bytes()[..3];
    [
        b"ZXTape!\x1A\x01\x14\x15",
        &t_states.to_le_bytes()[..],
        &[0, 0, 8],
        length,
        &levels,
    ]
    .concat()
}

#[test]
#[ignore = "needs SkoolKit"]
fn a_titled_listing_loads_from_a_tzx_and_from_its_sound() {
    const PEEKING: &str = "0x34AC";
    let folder = Folder::new();
    folder.run(&["snap", "maze", "-o", "title.scr"], "").ok();
    let listing = "10 PRINT PAPER 2;\"x\": STOP\n20 PRINT AT 5,7; PAPER 2;\"y\"";
    for output in ["a.tzx", "a.wav"] {
        let tape = [
            "basic",
            "tape",
            "-",
            "--title",
            "title.scr",
            "--line",
            "20",
            "-o",
            output,
        ];
        folder.run(&tape, listing).ok();
    }
    folder.write("heard.tzx", as_direct_recording(&folder.read("a.wav")));
    for tape in ["a.tzx", "heard.tzx"] {
        let memory = memory_after(tape, PROGRAM_ENDED, &folder);
        assert_eq!(memory[REPORT_CODE], 255, "{tape}");
        let screen = Screen::from_bytes(*memory.first_chunk().unwrap());
        assert_eq!(red_cells(&screen), [Cell::new(7, 5)].into(), "{tape}");
    }
    // The first PEEK is the program's line 0. By then the ROM has written nothing on the title.
    assert!(memory_after("a.tzx", PEEKING, &folder).starts_with(&folder.read("title.scr")));
}

#[test]
#[ignore = "needs zmakebas"]
fn the_listing_tokenises_as_zmakebas_does_it() {
    let folder = Folder::new();
    folder
        .run(&["maze", "tape", "labirintoa", "-o", "ours.tap"], "")
        .ok();
    tool(
        Command::new("zmakebas")
            .arg("-r")
            .arg("-o")
            .arg(folder.path("theirs"))
            .arg("roms/laberint.bas"),
    );
    let ours = folder.read("ours.tap");
    let without_checksum = &ours[..ours.len() - 1];
    assert!(without_checksum.ends_with(&folder.read("theirs")));
}
