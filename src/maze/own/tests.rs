use crate::maze::{EditedMaze, Maze, MazeFile, Moves, Pos};
use crate::rng::Rng;

const SAMPLE: &str = include_str!("../../../tests/formats/maze-2.txt");
const THIN: &str = include_str!("../../../tests/formats/maze-2-thin.txt");

fn saved(maze: &Maze) -> String {
    String::from_utf8(maze.to_file().unwrap()).unwrap()
}

#[test]
fn the_samples_open_whole() {
    let maze: Maze = SAMPLE.replace('\n', "\r\n").parse().unwrap();
    assert_eq!(
        maze.to_string(),
        "moves: 8-no-cut\n0 1 S 0 1\n0 1 0 1 0\nG 0 0 0 G\n"
    );
    assert_eq!(saved(&maze), SAMPLE);
    let thin: Maze = THIN.parse().unwrap();
    let drawn = "o---o---o---o\n|           |\no   o---o   o\n| S |     G |\no---o---o---o\n";
    assert_eq!(thin.to_string(), drawn);
    assert_eq!(saved(&thin), THIN);
}

#[test]
fn a_damaged_file_is_refused_for_its_cause() {
    for (sound, damaged, cause) in [
        (
            "maze 2",
            "maze 3",
            "line 1: maze format 3 needs another xagua",
        ),
        ("5x3", "5x4", "line 11: expected row 4"),
        (".....\n", ".....\n..#..\n", "more rows than its size"),
        (".#.#.", ".#x#.", "line 9: expected row 2"),
        ("start: 3,1", "start: 2,1", "the start 2,1 is a wall"),
        ("1,3 5,3", "1,3 6,3", "line 7: the end 6,3 is off the board"),
        (
            "moves:",
            "rule:",
            "line 5: expected a line that starts with `moves:`",
        ),
    ] {
        let error = SAMPLE.replace(sound, damaged).parse::<Maze>().unwrap_err();
        assert!(error.to_string().contains(cause), "{error}");
    }
}

#[test]
fn a_title_that_looks_like_a_field_is_kept() {
    let file = saved(&"The cave\nsize: small\nS#.\n..G\nBy Ane\n".parse().unwrap());
    assert!(
        file.starts_with("xagua maze 2\nThe cave\nsize: 3x2\n"),
        "{file}"
    );
    assert!(file.ends_with("...\nsize: small\nBy Ane\n"), "{file}");
    assert_eq!(saved(&file.parse().unwrap()), file);
}

#[test]
fn a_comment_that_looks_like_a_row_is_kept() {
    let file = saved(&"#####\n#S.G#\n#####\n\n#####\nBy Ane\n".parse().unwrap());
    assert!(file.ends_with("#####\n\n#####\nBy Ane\n"), "{file}");
    assert_eq!(saved(&file.parse().unwrap()), file);
}

#[test]
fn random_edits_read_back_equal_in_both_formats() {
    let mut rng = Rng::new(20);
    for round in 0..300 {
        let mut edited = EditedMaze::new([SAMPLE, THIN][round % 2].parse().unwrap());
        for _ in 0..30 {
            let mut up_to = |most: u32| rng.below(most as usize) as u32 + 1;
            let pos = Pos::new(up_to(edited.maze().width()), up_to(edited.maze().height()));
            _ = match up_to(20) {
                1 | 2 => edited.resize(up_to(12), up_to(12)),
                3 | 4 => edited.move_start(pos),
                5 | 6 => edited.move_goal(pos),
                7 => edited.undo(),
                8 => edited.clear(),
                _ => edited.toggle(pos),
            };
            edited.set_rule(Moves::ALL[rng.below(Moves::ALL.len())]);
            let maze = edited.maze();
            assert_eq!(saved(maze).contains("ratolí"), round % 2 == 0);
            for text in [saved(maze), maze.to_string()] {
                assert!(MazeFile::is_ours(text.as_bytes()), "{text}");
                assert_eq!(&text.parse::<Maze>().unwrap(), maze, "{text}");
                assert_eq!(&Maze::from_ours(text.as_bytes()).unwrap(), maze);
            }
        }
    }
}
