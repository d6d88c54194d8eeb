//! Maze files, as people really have them.

use std::io::{self, Read};

use xagua::maze::{Algorithm, Maze, Moves, Pos, ReadOptions, Search};

use super::png;

fn maze(text: &str) -> Maze {
    text.parse()
        .unwrap_or_else(|error| panic!("{text:?}: {error}"))
}

#[track_caller]
fn all_read_as(expected: &str, texts: &[&str]) {
    for text in texts {
        assert_eq!(maze(text).to_string(), expected, "{text:?}");
        assert_eq!(
            maze(&format!("\u{FEFF}{}", text.replace('\n', "\r\n"))).to_string(),
            expected,
            "{text:?}"
        );
    }
}

#[test]
fn a_matrix_in_any_dress() {
    all_read_as(
        "0 1 0\n0 0 0\n",
        &[
            "0 1 0\n0 0 0",
            "\n\n  0  1  0 \n\n  0  0  0\n\n\n",
            "0\t1\t0\t\n0\t0\t0\t\n",
            "0,1,0,\n0, 0, 0,\n,,,\n",
            "\"0\";\"1\";\"0\"\r\"0\";\"0\";\"0\"\r",
            "010\n000\n",
            "Ø1Ø\nØØØ\n",
            "Ø 1 Ø\nØ Ø Ø\n",
            "0.0 1.0 0.0\n0.000e+00 0 0\n",
            "```\n0,1,0\n0,0,0\n```\n",
            "3 2\n0 1 0\n0 0 0\n",
            "2,3\n010\n000\n",
            "2\n3\n0 1 0\n0 0 0\n",
            "My maze (2 of 10)\n=======\n3x2\n0 1 0\n0 0 0\n",
            "Labirintoa,,\nA,B,C\n0,1,0\n0,0,0\n",
            "##########\n# my maze [1 is a wall]\n##########\n0 1 0 # the top\n0 0 0\n",
            "[[0, 1, 0], [0, 0, 0]]",
            "[[0 1 0]\n [0 0 0]]\n",
            "[0, 1, 0],\n[0, 0, 0]\n",
            "{\"maze\": [\n [\n  0,\n  1,\n  0\n ],\n [\n  0,\n  0,\n  0\n ]\n]}",
            "maze = np.array([\n  [0, 1, 0],  # top (row 1)\n  [0, 0, 0],\n])\n",
            "maze = ((False, True, False), (False, False, False))",
            "int lab[2][3] = { // walls [1]\n {0, 1, 0},\n {0, 0, 0}\n};\n",
            "int[][] lab = new int[][] {{0,1,0},{0,0,0}};",
            "[\"010\",\n \"000\"]",
            "M = [0 1 0; 0 0 0];",
            "int lab[2][3] = {\n 0, 1, 0,\n 0, 0, 0\n};",
            "start = (0, 0)\nmaze = [[0,1,0],\n[0,0,0]]\nend = (2, 1)\nways = [(0, 1), (1, 0)]\nprint(maze[0])",
            "{\"start\": [0, 0], \"grid\": [[0, 1, 0], [0, 0, 0]], \"goal\": {\"x\": 2, \"y\": 1}}",
            "let maze = vec![\n vec![0, 1, 0],\n vec![0, 0, 0],\n];",
            "0 1 0 #top\n0 0 0\n\n0 = free, 1 = wall\nby Ann Lee\n",
            "| 0 | 1 | 0 |\n|---|---|---|\n| 0 | 0 | 0 |\n",
            "0,0;1,0;0,0\n0,0;0,0;0,0\n",
            "1,2,3\n0,1,0\n0,0,0\n",
            ",A,B,C\n1,0,1,0\n2,0,0,0\n",
            "010,\n000,\n",
            "0 1 0\n0 0 0  <- open\n",
            "dirs = [(0,1),(1,0),(0,-1),(-1,0)]\nmaze = [[0,1,0],[0,0,0]]\n",
            "inicio;1;0\n0;0;meta\n",
            "0\u{A0}1\u{A0}0\n0\u{A0}0\u{A0}0\n",
            ",0,1,2\n0,0,1,0\n1,0,0,0\n",
        ],
    );
}

#[test]
fn narrow_matrices_are_not_taken_for_headers() {
    all_read_as(
        "0 1\n0 0\n",
        &["0 1\n0 0", "2 2\n0 1\n0 0", "01\n00", "2\n01\n00"],
    );
    all_read_as("0\n1\n0\n", &["0\n1\n0", "3 1\n0\n1\n0", "[[0],[1],[0]]"]);
    all_read_as("1 1\nS G\n", &["1 1\nS G", "11\nSG"]);
    all_read_as("S G\n1 0\n", &["2 3\n1 0", "SG\n10"]);
    all_read_as("0\n", &["0", "1 1\n0"]);
}

#[test]
fn ends_under_a_size_header_are_no_rows() {
    let rows = "0 1 0\n0 0 0\n1 1 0\n0 0 0\n";
    all_read_as(rows, &[&format!("4 3\n0 0\n3 2\n{rows}")]);
}

#[test]
fn a_spreadsheets_numbering_is_not_part_of_the_maze() {
    all_read_as(
        "0 1 0 1 0\n0 0 0 0 0\n",
        &[
            "0,1,2,3,4\n0,1,0,1,0\n0,0,0,0,0",
            ",0,1,2,3,4\n0,0,1,0,1,0\n1,0,0,0,0,0",
        ],
    );
    all_read_as("0 1\n0 1\n0 0\n1 0\n", &["1: 0 1\n2: 0 1\n3: 0 0\n4: 1 0"]);
}

#[test]
fn every_known_pair_of_marks() {
    for (start, goal) in [
        ("S", "F"),
        ("s", "g"),
        ("A", "B"),
        ("r", "e"),
        ("2", "3"),
        ("200", "201"),
        ("\"s\"", "2"),
        ("start", "end"),
        ("inicio", "salida"),
        ("salida", "meta"),
        ("I", "F"),
        ("@", "$"),
    ] {
        all_read_as(
            "0 G 1\n1 0 S\n",
            &[
                &format!("0,{goal},1\n1,0,{start}"),
                &format!("[[0,{goal},1],[1,0,{start}]]"),
            ],
        );
    }
    all_read_as("S 0 G 0 G\n", &["S,0,E,0,g", "inici,0,meta,0,sortida"]);
}

#[test]
fn drawings_keep_their_spaces() {
    let expected = "moves: 4\n1 S 1 1\n0 0 0 1\n0 0 0 0\n1 1 G 1\n";
    all_read_as(
        expected,
        &[
            "#S##\n   #\n    \n##E#\n",
            "4 4\n#A##\n...#\n....\n##B#",
            "# Week 3\n\n  #s##\n  ...#\n  ....\n  ##g#\n",
            "# S # #\n. . . #\n. . . .\n# # G #",
        ],
    );
}

#[test]
fn a_drawing_copied_out_of_a_program() {
    all_read_as(
        "moves: 4\n1 S 0\n1 1 G\n",
        &[
            "maze = [\n  \"#S \",\n  \"##G\",\n]\n",
            "maze = [['#', 'S', ' '],\n        ['#', '#', 'G']]",
            "maze = \"\"\"\n#S.\n##G\n\"\"\"\n",
        ],
    );
}

#[test]
fn a_first_row_of_nothing_but_marks_is_a_row() {
    all_read_as("0 0 0\n1 1 0\n", &["S * *\n1 1 G", "S..\n11G\n"]);
}

#[test]
fn a_large_drawing_is_read_as_a_small_one_is() {
    let rows =
        |before: &str, after: &str| format!("{before}.{}.{after}\n", "#".repeat(1098)).repeat(1100);
    for dressed in [rows("", " "), rows("  ", "")] {
        assert!(maze(&dressed) == maze(&rows("", "")));
    }
}

#[test]
fn padding_after_every_row_is_no_corridor() {
    all_read_as(
        "moves: 4\n1 S 1\n1 0 0\n1 G 1\n",
        &["#S#  \n#    \n#G#  \n"],
    );
}

#[test]
fn micromouse_text_has_thin_walls_and_several_goals() {
    let text = "o---o---o---o\n| G |     G |\no   o   o---o\n| S         |\no---o---o---o\n";
    all_read_as(
        text,
        &[
            text,
            &text.replace('o', "+"),
            "Final, 1986\n+--+--+--+\n|G |   G |\n+  +  +--+\n|S       |\n+--+--+--+",
        ],
    );
    let search = Search::solve(&maze(text), Algorithm::Bfs, Moves::Eight);
    assert_eq!(
        (search.rule(), search.path().unwrap().moves()),
        (Moves::Four, 1)
    );

    let numbers = "0 0 1 1 1 1\n0 1 0 1 1 1\n0 2 0 1 0 1\n0 3 1 1 0 1\n";
    all_read_as(
        "o---o\n|   |\no   o\n| G |\no   o\n| G |\no---o\n| S |\no---o\n",
        &[numbers],
    );
}

#[test]
fn a_moving_ai_map_has_swamp_ground_and_water_but_no_marks() {
    let text = "type octile\nheight 2\nwidth 4\nmap\n.GWW\nT@S.\n";
    all_read_as("moves: octile\n0 0 1 1\n1 1 0 0\n", &[text]);
    let afloat = ReadOptions::default()
        .start(Some(Pos::new(3, 1)))
        .goal(Some(Pos::new(4, 1)));
    assert_eq!(
        Maze::read(text.as_bytes(), afloat).unwrap().to_string(),
        "moves: octile\n1 1 S G\n1 1 1 1\n"
    );
}

#[test]
fn a_picture_is_read_by_colour_and_its_gaps_are_the_ends() {
    use png::ColorType::{Grayscale, Indexed, Rgb, Rgba};
    let read = |rows: &[&str], color| {
        Maze::read(png(rows, color).as_slice(), ReadOptions::default())
            .unwrap()
            .to_string()
    };
    for color in [Grayscale, Indexed, Rgb, Rgba] {
        assert_eq!(
            read(&["##.#", "#..#", "#.##"], color),
            "moves: 4\n1 1 S 1\n1 0 0 1\n1 G 1 1\n"
        );
    }
    assert_eq!(
        read(&["###", "...", "###"], Rgb),
        "moves: 4\n1 1 1\nS 0 G\n1 1 1\n"
    );
    assert_eq!(
        read(&["#.#.", "#...", "#.#."], Rgb),
        "moves: 4\n1 S 1 0\n1 0 0 0\n1 G 1 0\n"
    );
}

#[test]
fn invert_leaves_the_ends_as_floor() {
    let inverted = Maze::read(
        "S 0 x\nG 1 1".as_bytes(),
        ReadOptions::default().invert(true),
    )
    .unwrap();
    assert_eq!(inverted.to_string(), "S 1 1\nG 0 0\n");
}

#[test]
fn a_fault_is_named_with_its_place() {
    let cases = [
        ("", "no maze"),
        (" \n\n", "no maze"),
        ("Dear diary,\nno maze today\n", "no maze"),
        (
            "0 0 0\n0 0 0\n0 0\n0 0 0",
            "line 3: this row is 2 wide, but the others are 3",
        ),
        ("[[0,0],\n[0],[0,0]]", "line 2: this row is 1 wide"),
        ("0 0\n0 0 0\n0 0 0", "line 1: 0 by 0 is not the size"),
        ("0 0\n0 0\n0 0 0\n0 0", "line 3: this row is 3 wide"),
        ("[[0,0],\n[0,0],\n", "line 1: this bracket is never closed"),
        ("0 0\n0 0\nSecond maze\n0 0", "line 4: more rows begin here"),
        ("[[0,0],\n[0,0", "line 2: this bracket is never closed"),
        (
            "#S#\n#.\n#E#",
            "line 2: this row is 2 wide, but the others are 3",
        ),
        ("0,,1\n0,1,0", "line 1: cell 2 is empty"),
        ("4 3\n0 0 0\n0 0 0", "line 1: 4 by 3 is not the size"),
        ("1 0\n0 0", "nothing marks its start or its goal"),
        (
            "S 0\nS G",
            "line 2: there are start marks at 1,1 and at 1,2",
        ),
        ("o---o\n| S |\no---o\n| G |\n", "line 4: the line of posts"),
        (
            "type octile\nheight 2\nwidth 2\nmap\n..\n",
            "ends after 1 rows",
        ),
        (
            "type octile\nheight 1\nwidth 2\nmap\n.?\n",
            "line 5, column 2",
        ),
        (
            "type octile\nheight 16385\nwidth 2\nmap\n",
            "line 2: the maze is past the limit of 16384",
        ),
    ];
    for (text, words) in cases {
        let error = text.parse::<Maze>().unwrap_err().to_string();
        assert!(error.contains(words), "{text:?}: {error}");
    }
    let outside = Maze::read(
        "0 0".as_bytes(),
        ReadOptions::default().goal(Some(Pos::new(1, 2))),
    );
    assert!(
        outside
            .unwrap_err()
            .to_string()
            .contains("the goal 1,2 is off the board")
    );
}

/// Repeats its text for ever.
struct Endless(&'static [u8], usize);

impl Read for Endless {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        for byte in &mut *buffer {
            *byte = self.0[self.1 % self.0.len()];
            self.1 += 1;
        }
        Ok(buffer.len())
    }
}

#[test]
fn the_limit_is_exact_and_endless_input_is_refused() {
    assert_eq!(maze(&"0".repeat(16_384)).width(), 16_384);
    assert_eq!(maze(&"0\n".repeat(16_384)).height(), 16_384);
    for text in ["0".repeat(16_385), "0\n".repeat(16_385)] {
        assert!(
            text.parse::<Maze>()
                .unwrap_err()
                .to_string()
                .contains("16384")
        );
    }
    for text in [
        "0", "0 1\n", "\n", "title\n", "[", "[[0],", "[]", "#.", "\0",
    ] {
        assert!(Maze::read(Endless(text.as_bytes(), 0), ReadOptions::default()).is_err());
    }
}

#[test]
fn a_picture_that_claims_a_huge_size_is_refused_by_its_header() {
    let mut file = Vec::new();
    drop(png::Encoder::new(&mut file, 2_000_000_000, 16_385).write_header());
    let error = Maze::read(file.as_slice(), ReadOptions::default()).unwrap_err();
    assert!(error.to_string().contains("limit of 16384"), "{error}");
}
