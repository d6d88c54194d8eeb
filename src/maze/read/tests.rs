//! One maze in many hands gets one answer, and a reading that is in doubt gets none.

use crate::maze::{
    Algorithm, EndSource, Generator, Maze, MazeFile, Moves, Pos, ReadOptions, Recipe, Search,
    Unread,
};

fn read(text: &str) -> MazeFile {
    MazeFile::read(text.as_bytes(), ReadOptions::default())
        .unwrap_or_else(|error| panic!("{text}\n{error:?}"))
}

fn shortest(maze: &Maze) -> Option<usize> {
    Some(
        Search::solve(maze, Algorithm::Bfs, Moves::Four)
            .path()?
            .moves(),
    )
}

/// A maze of 9x6 rooms inside a wall, as `#` and spaces.
fn walled(seed: u64) -> Vec<Vec<char>> {
    let maze = Recipe::new(Generator::Wilson, 17, 11)
        .generate(seed)
        .unwrap();
    let sign = |x, y| {
        if maze.is_wall(Pos::new(x, y)) {
            '#'
        } else {
            ' '
        }
    };
    (0..13)
        .map(|y| (0..19).map(|x| sign(x, y)).collect())
        .collect()
}

fn with(mut rows: Vec<Vec<char>>, signs: &[(usize, usize, char)]) -> Vec<Vec<char>> {
    signs.iter().for_each(|&(x, y, sign)| rows[y][x] = sign);
    rows
}

fn written(rows: &[Vec<char>], wall: &str, floor: &str, between: &str) -> String {
    let sign = |c: &char| match c {
        '#' => wall.to_owned(),
        ' ' => floor.to_owned(),
        mark => mark.to_string(),
    };
    let line = |row: &Vec<char>| {
        row.iter()
            .map(sign)
            .collect::<Vec<_>>()
            .join(between)
            .trim_end()
            .to_owned()
            + "\n"
    };
    rows.iter().map(line).collect()
}

fn with_posts(rows: &[Vec<char>], [post, level, upright]: [&str; 3]) -> String {
    let piece = |x: usize, y: usize| match (x % 2, y % 2, rows[y][x]) {
        (0, 0, _) => post.to_owned(),
        (0, _, '#') => upright.to_owned(),
        (0, _, sign) => sign.to_string(),
        (_, _, '#') => level.to_owned(),
        (_, _, sign) => format!("{sign:<0$}", level.chars().count()),
    };
    (0..13)
        .map(|y| {
            (0..19)
                .map(|x| piece(x, y))
                .collect::<String>()
                .trim_end()
                .to_owned()
                + "\n"
        })
        .collect()
}

fn bits(rows: &[Vec<char>], x: usize, y: usize) -> u8 {
    let sides = [(1, 0), (2, 1), (1, 2), (0, 1)].into_iter().zip(0..);
    sides
        .map(|((dx, dy), bit)| u8::from(rows[2 * y + dy][2 * x + dx] == '#') << bit)
        .sum()
}

#[test]
fn any_two_signs_are_wall_and_floor() {
    let pairs = [
        ("%", " "),
        ("@", "-"),
        ("X", "."),
        ("x", "o"),
        ("X", "*"),
        ("*", " "),
        ("*", "0"),
        ("0", " "),
        (".", " "),
        ("-", "*"),
        ("1", "0"),
        ("█", " "),
        ("H", "_"),
        ("1", " "),
    ];
    for seed in 0..12 {
        let ends: [&[_]; 4] = [
            &[(17, 1, 'S'), (3, 11, 'e')],
            &[(5, 0, ' '), (18, 9, ' ')],
            &[(3, 11, 'S'), (18, 3, ' ')],
            &[(5, 0, 'A'), (13, 12, 'B')],
        ];
        for rows in ends.map(|ends| with(walled(seed), ends)) {
            let right = read(&written(&rows, "#", ".", "")).into_maze();
            assert!(shortest(&right) > Some(10));
            for (wall, floor) in pairs {
                for between in ["", " ", ","] {
                    let text = format!("My maze\n\n{}\n", written(&rows, wall, floor, between));
                    let maze = read(&text).into_maze();
                    let ends = |maze: &Maze| {
                        (
                            maze.width(),
                            maze.start(),
                            maze.goals().to_vec(),
                            shortest(maze),
                        )
                    };
                    assert_eq!(ends(&maze), ends(&right), "{text}");
                }
            }
        }
    }
}

#[test]
fn thin_walls_in_any_hand_run_between_their_gaps() {
    for seed in 0..12 {
        let rows = with(walled(seed), &[(5, 0, ' '), (18, 9, ' ')]);
        let right = shortest(&read(&written(&rows, "#", ".", "")).maze).map(|moves| moves / 2 - 1);
        let hex = |y| {
            (0..9)
                .map(|x| format!("{:X}", bits(&rows, x, y)))
                .collect::<String>()
                + "\n"
        };
        let floor = |x: usize, y: usize| match (x % 2, rows[y][x], rows[y + 1][x]) {
            (0, '#', _) => '|',
            (1, _, '#') => '_',
            _ => ' ',
        };
        let top: String = (0..19)
            .map(|x| {
                if x % 2 == 1 && rows[0][x] == '#' {
                    '_'
                } else {
                    ' '
                }
            })
            .collect();
        let underscores = (0..6).fold(top, |text, y| {
            text + "\n" + &(0..19).map(|x| floor(x, 2 * y + 1)).collect::<String>()
        });
        let strokes = [
            ["+", "--", "|"],
            ["+", "-", "|"],
            ["o", "---", "|"],
            ["┼", "───", "│"],
        ];
        let texts = strokes.map(|strokes| with_posts(&rows, strokes));
        for text in texts
            .into_iter()
            .chain([(0..6).map(hex).collect(), underscores])
        {
            let file = read(&text);
            assert_eq!(file.ends, [EndSource::Gap; 2], "{text}");
            assert_eq!(
                (file.maze.start(), shortest(&file.maze)),
                (Pos::new(3, 1), right),
                "{text}"
            );
        }
        let told = read(&((0..6).map(hex).collect::<String>() + "\n8,0\n1,5\nNESW\n")).into_maze();
        assert_eq!(
            (told.start(), told.goals()),
            (Pos::new(9, 1), &[Pos::new(2, 6)][..])
        );
    }
}

#[test]
fn contest_files_run_from_the_bottom_left_to_the_centre() {
    // One wall, east of the second cell from the bottom left going up.
    let bits = |x: u8, y: u8| {
        u8::from(y == 15)
            | u8::from(x == 15 || (x, y) == (0, 1)) << 1
            | u8::from(y == 0) << 2
            | u8::from(x == 0) << 3
    };
    let binary: Vec<u8> = (0..=255).map(|cell| bits(cell / 16, cell % 16)).collect();
    let line = |cell: u8| {
        let (x, y) = (cell.wrapping_mul(37) / 16, cell.wrapping_mul(37) % 16);
        (0..4).fold(format!("{x} {y}"), |line, bit| {
            format!("{line} {}", bits(x, y) >> bit & 1)
        }) + "\n"
    };
    let maze = Maze::read(&binary[..], ReadOptions::default()).unwrap();
    assert_eq!(
        (maze.start(), maze.goals().len(), shortest(&maze)),
        (Pos::new(1, 16), 4, Some(14))
    );
    assert!(
        maze.to_string()
            .lines()
            .nth(29)
            .unwrap()
            .starts_with("|   |  ")
    );
    for text in [
        (0..=255).map(line).collect(),
        maze.to_string().replace(['S', 'G'], " "),
    ] {
        assert_eq!(
            (&read(&text).maze, read(&text).ends),
            (&maze, [EndSource::Contest; 2])
        );
    }
}

#[test]
fn whatever_is_generated_or_saved_reads_back() {
    for (seed, &generator) in (0..400).zip(Generator::ALL.iter().cycle()) {
        let side = 3 + seed as u32 % 13;
        let maze = Recipe::new(generator, side, 3 + seed as u32 % 11)
            .blocked(seed % 3 == 0)
            .generate(seed)
            .unwrap();
        assert_eq!(read(&maze.to_string()).maze, maze);
    }
}

#[test]
fn the_file_may_name_its_walls_and_ends() {
    let cases = [
        ("0 0\n1 9", "0 0\n1 0\n"),
        ("█S#\n█G#", "moves: 4\n1 S 1\n1 G 1\n"),
        ("2 3\nS.#\n#G#\n2 2", "moves: 4\nS 0 1\n1 G 1\n"),
        ("0 = wall, 1 = free\n1 0\n1 1", "0 1\n0 0\n"),
        (
            "4 4\n1 1\n2 2\n1 1 1 1\n1 0 1 1\n1 0 0 1\n1 1 1 1",
            "1 1 1 1\n1 S 1 1\n1 0 G 1\n1 1 1 1\n",
        ),
        (
            "%%%%%\n%.PG%\n%%o.%\n%%%%%",
            "moves: 4\n1 1 1 1 1\n1 G S 0 1\n1 1 0 G 1\n1 1 1 1 1\n",
        ),
        ("3x3* o12\n*1*\n* *\n*2*", "moves: 4\n1 S 1\n1 0 1\n1 G 1\n"),
    ];
    for (text, right) in cases {
        assert_eq!(read(text).maze.to_string(), right);
    }
    let options = ReadOptions::default().walls("~T").unwrap();
    let named = MazeFile::read("S~.\n#T.\n..G".as_bytes(), options).unwrap();
    assert_eq!((&*named.walls, shortest(&named.maze)), ("`~` `T`", Some(4)));
}

#[test]
fn a_sign_that_may_be_a_wall_is_kept_off() {
    assert_eq!(
        read("S.T\n#.T\n#.G").maze.to_string(),
        "moves: 4\n0 0 1\n1 0 1\n1 0 0\n"
    );
}

const OPEN: &str = "S 1 0 1\n0 1 0 1\n0 1 1 1\n1 0 0 G\n";
const LIST: &str = "[[0,0,1,0],[1,0,1,0],[1,0,0,0],[0,1,1,0]]";

fn summary(maze: &Maze) -> String {
    format!(
        "{} to {} in {:?}",
        maze.start(),
        maze.goals()[0],
        shortest(maze)
    )
}

#[test]
fn what_the_lines_beside_the_rows_say_is_heeded() {
    let legends = [
        "0 = Wall, 1 = Free",
        "Legend: 0 = wall, 1 = free",
        "0: walls, 1: free",
        "# walls are 0",
        "1 - path",
        "Paret: 0",
    ];
    for legend in legends {
        for text in [format!("{legend}\n{OPEN}"), format!("{OPEN}\n{legend}")] {
            assert_eq!(
                summary(&read(&text).maze),
                "1,1 to 4,4 in Some(6)",
                "{text}"
            );
        }
    }
    let ends = [
        "maze = {}\nstart, end = (0, 1), (2, 3)\n",
        r#"{"maze": {}, "start": [0.0, 1.0], "end": [2.0, 3.0]}"#,
        "{\"startPos\": [\n 0,\n 1\n],\n \"maze\": {},\n \"end_pos\": [\n 2,\n 3\n]}",
        "start_row = 0\nstart_col = 1\nexit_row = 2\nexit_col = 3\nmaze = {}",
    ];
    for text in ends.map(|text| text.replace("{}", LIST)) {
        assert_eq!(
            summary(&read(&text).maze),
            "2,1 to 4,3 in Some(4)",
            "{text}"
        );
    }
}

#[test]
fn an_ordinary_file_needs_no_question() {
    let cases = [
        (
            "0\nxxxxxxx\nx   x  \nxSx   x\nxxxxxxx\n",
            "2,3 to 7,2 in Some(8)",
        ),
        ("1211\n1001\n1131", "2,1 to 3,3 in Some(3)"),
        ("0,1,0\n,,\n0,1,0\n0,0,0", "1,1 to 3,3 in Some(4)"),
        ("3 4  \n#S##  \n#  #  \n##E#  ", "2,1 to 3,3 in Some(3)"),
        ("#####\n#Z A#\n#####", "4,2 to 2,2 in Some(2)"),
        ("####\n#.E#\n#S.#\n####", "2,3 to 3,2 in Some(2)"),
        ("S = start\n####\nE..S\n####", "4,2 to 1,2 in Some(3)"),
        (
            "E = entrada, S = salida\n####\nE..S\n####",
            "1,2 to 4,2 in Some(3)",
        ),
        (
            "D = start, S = exit\n#####\n#S D#\n#####",
            "4,2 to 2,2 in Some(2)",
        ),
        (
            "(3,4)\n[2, 0, 1, 0]\n[1, 0, 1, 0]\n[1, 0, 0, 3]\n",
            "1,1 to 4,3 in Some(5)",
        ),
        (
            " - - -\n|S .|.|\n\n|. . F|\n - - -\n",
            "1,1 to 3,2 in Some(3)",
        ),
        ("6 5\n0 1\n1 4\n3 4\n4 5\n2 5\n", "1,1 to 3,2 in Some(3)"),
        (
            "0,0 - 0,1\n0,1 - 1,1\n1,1 - 1,0\n1,0 - 2,0\n2,0 - 2,1\n",
            "1,1 to 3,2 in Some(5)",
        ),
        (
            "start: 2,1\ngoal: 0,0\n0,0 - 0,1\n0,1 - 1,1\n1,1 - 1,0\n1,0 - 2,0\n2,0 - 2,1\n",
            "3,2 to 1,1 in Some(5)",
        ),
        (
            "+---+-+\n|S| |G|\n| --+ |\n|    ||\n+-----+",
            "2,2 to 6,2 in None",
        ),
        (
            "+---+---+\n| 0 | 1 |\n+---+---+\n| 0 | 0 |\n+---+---+",
            "1,1 to 2,2 in Some(2)",
        ),
        (
            "0 1 0\n0 0 0\n1 1 0\n1 1 0\n0 2\n3 2\n",
            "3,1 to 3,4 in Some(3)",
        ),
    ];
    for (text, right) in cases {
        assert_eq!(summary(&read(text).maze), right, "{text}");
    }
}

#[test]
fn what_is_ignored_is_noted() {
    assert!(read("From start to goal\nS 1\n0 G").notes.is_empty());
    assert!(read("S 0 0\n0 K G").notes[0].contains("`K` could be floor"));
    assert!(read("S#.\n**G").notes[0].contains("`*` is a path"));
    assert!(read("#.E\nS.#").notes[0].contains("--start 3,1 --goal 1,2"));
}

#[test]
fn a_doubt_names_its_line_and_one_of_its_answers_is_right() {
    let gapped = with(walled(1), &[(5, 0, ' '), (18, 9, ' ')]);
    let between_gaps = summary(&read(&written(&gapped, "#", " ", "")).maze);
    let cases = [
        (
            "S.T.G\n#.T.#\n#...#",
            "line 1: `T`",
            "1,1 to 5,1 in Some(8)",
        ),
        ("S.>.G\n##>##", "line 1: `>`", "1,1 to 5,1 in Some(4)"),
        (
            "Saab\nabba\nbbaG",
            "could be the wall",
            "1,1 to 4,3 in None",
        ),
        (
            &written(&gapped, "0", "1", " "),
            "line 1: `0` forms the outer ring",
            &between_gaps,
        ),
        (
            &written(&with(gapped.clone(), &[(0, 3, ' ')]), "#", " ", ""),
            "has 3 gaps",
            "1,4 to 19,10",
        ),
        (
            "0000000\n0111110\n0100010\n0101110\n0201030\n0000000\n",
            "`0` forms",
            "2,5 to 6,5 in Some(10)",
        ),
        (
            "ooooooooo\n@##ooo##%\noo#ooo#oo\noo#####oo\nooooooooo\n",
            "`o` forms",
            "1,2 to 9,2 in Some(12)",
        ),
        (
            "#######\n#D # S#\n#F   F#\n#######",
            "line 2: the `D` at 2,2",
            "2,2 to 6,2 in Some(6)",
        ),
        (
            &format!("Els zeros no (0), els uns sí (1)\n{OPEN}"),
            "line 1: this line",
            "in Some(6)",
        ),
        (
            &format!("0 is not a wall\n{OPEN}"),
            "line 1: this line",
            "in None",
        ),
        (
            "1,0,0\n1,1,0\n0,1,1",
            "`1` is the wall by custom",
            "1,1 to 3,3 in Some(4)",
        ),
        (
            "0 0 0\n0 9 0",
            "line 2: the `9` at 2,2",
            "1,1 to 2,2 in Some(2)",
        ),
        (
            "0 0 0\n0 0 0\nstart: 0,1\ngoal: 1,0",
            "line 4: these numbers",
            "2,1 to 1,2",
        ),
        (
            &format!("m = {LIST}\nsolve(m, (0, 1), (2, 3))"),
            "these numbers",
            "2,1 to 4,3 in Some(4)",
        ),
        ("S.#.G\n..#..\n.abc.\n", "line 3: `a`", "in Some(8)"),
        (
            "S  #\n\n#  G\n ## ",
            "line 3: more rows",
            "1,1 to 4,3 in Some(5)",
        ),
        (
            "0 0\n0 0\n\n0 1\n0 0\n0 0\n",
            "line 4: more rows",
            "1,1 to 2,3",
        ),
        (
            "a = [[0,0,0],[0,0,0]]\nb = [[0,1,0],[0,1,0]]",
            "line 2: more rows",
            "in None",
        ),
        (
            "4 3\n0 0 0\n0 1 0\n0 1 0",
            "line 1: 4 by 3 is not the size",
            "1,1 to 3,3",
        ),
        (
            "44444\n42104\n40114\n41013\n44444",
            "`4` forms",
            "2,2 to 5,4 in Some(5)",
        ),
        ("#E###\n#...#\n###S#", "line 1: the `E`", "2,1 to 4,3"),
        ("#E###\n#...#\n###S#", "or the entrance", "4,3 to 2,1"),
        ("e . # s\n# . . .", "or the entrance", "1,1 to 4,1"),
        ("# = wall\n####\nE..S\n####", "the entrance", "1,2 to 4,2"),
        ("#####\n#d.a#\n#####", "the `d` at 2,2", "2,2 to 4,2"),
        ("#.###\n#...?\n#.###", "the `?` at 5,2", "2,1 to 5,2"),
        (
            "9 7\n0 3\n0 1 0\n0 0 0\n1 0 0",
            "these numbers",
            "1,1 to 3,3",
        ),
        (
            "0 0 0 0 0\n1 1 0 1 0\n0 1 0 1 2\n0 0 0 0 0",
            "the `2` at 5,3",
            "1,2 to 5,3 in None",
        ),
        (
            "start: 1,0\ngoal: 0,1\n0,0 - 0,1\n0,1 - 1,1\n1,1 - 1,0\n1,0 - 2,0\n2,0 - 2,1\n",
            "line 2: these numbers",
            "2,1 to 1,2",
        ),
        ("S 0\nS G", "line 2: there are start marks", "1,2 to 2,2"),
        ("1111\n1001\n1001\n1111", "nothing marks", "2,2 to 3,3"),
    ];
    for (text, cause, right) in cases {
        let read = |options| MazeFile::read(text.as_bytes(), options);
        let Err(Unread::Doubt(doubt)) = read(ReadOptions::default()) else {
            panic!("{text}\n{:?}", read(ReadOptions::default()));
        };
        assert!(
            doubt.cause.to_string().contains(cause),
            "{text}\n{}",
            doubt.cause
        );
        let answers = doubt.boards.iter().flat_map(|board| board.answers());
        let found: Vec<String> = answers
            .map(|it| summary(&read(it.0).expect(text).maze))
            .collect();
        assert!(
            found.iter().any(|it| it.contains(right)),
            "{text}\n{found:?}"
        );
    }
}

#[test]
fn either_end_settles_whether_e_is_the_entrance() {
    let (text, e, s) = (&b"#E###\n#...#\n###S#"[..], Pos::new(2, 1), Pos::new(4, 3));
    let unsaid = ReadOptions::default;
    let Err(Unread::Doubt(doubt)) = MazeFile::read(text, unsaid()) else {
        panic!("no question");
    };
    assert_eq!(doubt.boards[0].ends.as_ref().unwrap().len(), 2);
    for (start, goal) in [(e, s), (s, e)] {
        for options in [unsaid().start(Some(start)), unsaid().goal(Some(goal))] {
            let maze = MazeFile::read(text, options).unwrap().maze;
            assert_eq!(summary(&maze), format!("{start} to {goal} in Some(4)"));
        }
    }
}

#[test]
fn marks_are_still_asked_about_once_the_wall_is_named() {
    let text = "########\n#o.#**.#\n#.######\n#o......\n######.#\n";
    let read = MazeFile::read(text.as_bytes(), ReadOptions::default().walls("#").unwrap());
    assert!(matches!(read, Err(Unread::Doubt(_))), "{read:?}");
}

#[test]
fn a_refusal_names_its_true_cause() {
    let cases: &[(&[u8], &str)] = &[
        (b"0\xA01\xA00\n0\xA00\xA00\n", "save the file as UTF-8"),
        (
            b"0 0 0 0 0 0\n0 1 0 0 0 0\n0 2 0 0 0 0\n1 2 0 0 0 0\n",
            "the cell 1 0 needs",
        ),
        (b"0 5\n5 9\n9 2\n2 7\n7 3\n3 8\n", "a list of edges"),
        (
            b"type octile-corner\nheight 1\nwidth 1\nmap\n.\n",
            "`octile-corner`",
        ),
        (b"\0\0\0\x18ftypheic\0\0\0\0", "HEIC"),
        (b"\0\0\0\x1Cftypavif\0\0\0\0", "AVIF"),
        (b"%PDF-1.7\n", "PDF"),
        (b"<?xml version=\"1.0\"?>\n<svg>", "SVG"),
    ];
    for (bytes, cause) in cases {
        let error = Maze::read(*bytes, ReadOptions::default()).unwrap_err();
        assert!(error.to_string().contains(cause), "{error}");
    }
    let titled = Maze::read(
        &b"D\xEDa 1\n#####\n#S G#\n#####\n"[..],
        ReadOptions::default(),
    );
    assert_eq!(shortest(&titled.unwrap()), Some(2));
}
