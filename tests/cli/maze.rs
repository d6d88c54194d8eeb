//! `xagua maze`.

use serde_json::{Value, json};

use crate::run::{Folder, xagua};

const BEND: &str = "0 1 0\n0 0 0\n";

#[test]
fn solve_draws_the_path_and_names_the_rule() {
    let out = xagua(
        &["maze", "solve", "--algorithm", "bfs", "--moves", "4"],
        BEND,
    )
    .ok();
    assert_eq!(
        out,
        "S#.\n**G\n3 moves from 1,1 to 3,2\nalgorithm bfs, move rule 4, cells visited 4\n\
         walls: `1`; start: a corner, by custom; goal: a corner, by custom\n"
    );
    let thin = "o---o---o\n| S | G |\no   o   o\n|       |\no---o---o\n";
    assert!(
        xagua(&["maze", "solve"], thin)
            .ok()
            .starts_with("#####\n#S#G#\n#*#*#\n#***#\n#####\n3 moves")
    );
}

#[test]
fn json_has_the_path_and_the_mouses_counts() {
    let report: Value =
        serde_json::from_str(&xagua(&["maze", "solve", "-", "--json"], BEND).ok()).unwrap();
    let expected = json!({
        "found": true, "algorithm": "mouse", "rule": "8", "width": 3, "height": 2, "moves": 3, "cost": 3.0,
        "walls": "`1`", "start_from": "corner", "goal_from": "corner",
        "visited": 4, "advances": 3, "retreats": 0, "path": [[1, 1], [2, 2], [3, 1], [3, 2]],
    });
    assert_eq!(report, expected);
}

#[test]
fn no_path_is_status_1() {
    let ran = xagua(&["maze", "solve", "no-path"], "");
    assert!(
        ran.status == 1 && ran.out.starts_with("No hi ha camí!!\n"),
        "{ran:?}"
    );
    let ran = xagua(&["maze", "solve", "no-path", "--json"], "");
    assert!(
        ran.status == 1 && ran.out.starts_with(r#"{"found":false"#),
        "{ran:?}"
    );
}

#[test]
fn the_picture_has_the_whole_maze_and_a_red_path() {
    let folder = Folder::new();
    folder
        .run(&["maze", "solve", "--moves", "4", "-o", "a.png"], BEND)
        .ok();
    let mut decoder = png::Decoder::new(std::io::Cursor::new(folder.read("a.png")));
    decoder.set_transformations(png::Transformations::EXPAND);
    let mut pixels = vec![0; 96 * 64 * 3];
    let info = decoder
        .read_info()
        .unwrap()
        .next_frame(&mut pixels)
        .unwrap();
    assert_eq!((info.width, info.height), (96, 64));
    let cell = |at: usize| &pixels[(at / 3 * 32 * 96 + at % 3 * 32) * 3..][..3];
    let (red, black, white) = ([255, 0, 0], [0; 3], [255; 3]);
    assert_eq!(
        [0, 1, 2, 3, 4, 5].map(cell),
        [red, black, white, red, red, red]
    );
}

#[test]
fn generate_shows_its_seed_and_repeats_with_it() {
    let first = xagua(&["maze", "generate", "--size", "30x7"], "");
    let seed = first.err.trim().rsplit(' ').next().unwrap();
    assert_eq!(
        xagua(&["maze", "generate", "--size", "30x7", "--seed", seed], "").ok(),
        first.out
    );
    assert_eq!(first.out.lines().map(str::len).collect::<Vec<_>>(), [59; 7]);
    assert!(
        xagua(&["maze", "solve"], first.out)
            .ok()
            .contains("to 30,7")
    );
}

#[test]
fn no_output_replaces_its_own_input() {
    let folder = Folder::new();
    folder.write("mine.txt", BEND);
    folder
        .run(&["maze", "solve", "mine.txt", "-o", "mine.txt"], "")
        .refused(".png");
    folder
        .run(&["maze", "tape", "mine.txt", "-o", "./mine.txt"], "")
        .refused("would be lost");
    folder
        .run(&["snap", "maze", "mine.txt", "-o", "mine.txt"], "")
        .refused("would be lost");
    folder
        .run(&["play", "maze", "mine.txt", "--record", "mine.txt"], "")
        .refused("would be lost");
    assert_eq!(folder.read("mine.txt"), BEND.as_bytes());
}

#[test]
fn bad_input_is_status_2_with_the_file_and_the_cause() {
    let folder = Folder::new();
    folder.write("ragged.csv", "0,0\n0\n0,0\n");
    folder
        .run(&["maze", "solve", "ragged.csv"], "")
        .refused("ragged.csv: line 2");
    folder
        .run(&["maze", "solve", "absent.txt"], "")
        .refused("cannot open absent.txt");
    folder
        .run(&["maze", "solve", "--start", "0,1"], BEND)
        .refused("off the board");
    folder
        .run(&["maze", "generate", "--size", "16385x2"], "")
        .refused("16384");
    folder
        .run(&["maze", "tape", "-", "-o", "a.tap"], "0".repeat(31))
        .refused("30x20");
    folder
        .run(&["maze", "tape", "-", "-o", "a.tap"], "0\n".repeat(21))
        .refused("30x20");
    assert!(!folder.path("a.tap").exists());
}

#[test]
fn a_doubt_offers_whole_commands_and_each_gives_an_answer() {
    for (maze, doubt, right) in [
        ("S.T.G\n#.T.#\n#...#", "line 1: `T`", "8 moves from 1,1"),
        ("1111\n1001\n1001\n1111", "nothing marks", "from 2,2 to 3,3"),
        ("S 0\nS G", "line 2: there are start marks", "from 1,2"),
        (
            "#####\n#D S#\n#F F#\n#####",
            "the `D` at 2,2",
            "from 2,2 to 4,2",
        ),
        (
            "S.G\n...\n\nS#\n.G\n",
            "line 4: more rows",
            "from 1,1 to 2,2",
        ),
    ] {
        let ran = xagua(&["maze", "solve", "--algorithm=bfs", "--moves", "4"], maze);
        assert!(ran.status == 2 && ran.err.contains(doubt), "{ran:?}");
        let commands = ran.err.lines().filter(|line| !line.contains("C,R"));
        let answers: Vec<String> = commands
            .filter_map(|line| Some(line.split_once(" maze solve ")?.1.replace(['\'', '"'], "")))
            .map(|options| {
                assert!(
                    options.starts_with("--algorithm=bfs --moves 4 --"),
                    "{options}"
                );
                let args: Vec<&str> = ["maze", "solve"]
                    .into_iter()
                    .chain(options.split(' '))
                    .collect();
                let answer = xagua(&args, maze);
                assert!(answer.status < 2, "{answer:?}");
                answer.out
            })
            .collect();
        assert!(answers.iter().any(|it| it.contains(right)), "{answers:?}");
    }
}
