//! One maze in many hands gets one answer, and a reading that is in doubt gets none.

use xagua::maze::{
    Algorithm, EndSource, Generator, Maze, MazeFile, Moves, Pos, ReadOptions, Recipe, Search,
};

fn read(text: &str) -> MazeFile {
    MazeFile::read(text.as_bytes(), ReadOptions::default())
        .unwrap_or_else(|error| panic!("{text}\n{error}"))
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
        let right = shortest(read(&written(&rows, "#", ".", "")).maze()).map(|moves| moves / 2 - 1);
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
            assert_eq!(file.ends(), [EndSource::Gap; 2], "{text}");
            assert_eq!(
                (file.maze().start(), shortest(file.maze())),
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
            (read(&text).maze(), read(&text).ends()),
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
        assert_eq!(read(&maze.to_string()).maze(), &maze);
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
        assert_eq!(read(text).maze().to_string(), right);
    }
    let options = ReadOptions::default().walls("~T").unwrap();
    let named = MazeFile::read("S~.\n#T.\n..G".as_bytes(), options).unwrap();
    assert_eq!(
        (named.walls(), shortest(named.maze())),
        ("`~` `T`", Some(4))
    );
}

#[test]
fn a_sign_that_may_be_a_wall_is_kept_off() {
    assert_eq!(
        read("S.T\n#.T\n#.G").maze().to_string(),
        "moves: 4\n0 0 1\n1 0 1\n1 0 0\n"
    );
}

#[test]
fn doubt_is_refused_with_its_line_its_sign_and_its_reason_or_cure() {
    let inverted = written(
        &with(walled(1), &[(5, 0, ' '), (18, 9, ' ')]),
        "0",
        "1",
        " ",
    );
    let three_gaps = written(
        &with(walled(1), &[(5, 0, ' '), (18, 9, ' '), (0, 3, ' ')]),
        "#",
        " ",
        "",
    );
    let cases: &[(&[u8], &str, &str)] = &[
        (b"S.T.G\n#.T.#\n#...#", "line 1: `T`", r##"Some("#")"##),
        (b"S.>.G\n##>##", "line 1: `>`", r##"Some("#")"##),
        (
            b"*S****\n******\n*--***\n*****G",
            "could be the wall",
            "UnclearWalls",
        ),
        (b"Saab\nabba\nbbaG", "could be the wall", "UnclearWalls"),
        (
            inverted.as_bytes(),
            "line 1: `0` forms the outer ring",
            r#"Some("0")"#,
        ),
        (three_gaps.as_bytes(), "gaps number 3", "UnclearEnds"),
        (b"0 0 0\n0 X 0", "line 2: the `X` at 2,2", "UnclearEnds"),
        (
            b"0 0 0\n0 0 0\nstart: 0,1\ngoal: 1,0",
            "line 4: these numbers",
            "UnclearEnds",
        ),
        (
            b"S.#.G\n..#..\n.abc.\n",
            "line 3: this row has `abc`",
            "one letter",
        ),
        (b"S  #\n\n#  G\n ## ", "line 2: this empty line", "spaces"),
        (
            b"+--+--+\n|  X  |\n+--+--+",
            "line 2: this `X`",
            "UnclearWalls",
        ),
        (
            b"a = [[0,0,0],[0,0,0]]\nb = [[0,1,0],[0,0,0]]",
            "line 2: a second table",
            "one maze",
        ),
        (
            b"0\xA01\xA00\n0\xA00\xA00\n",
            "line 1",
            "save the file as UTF-8",
        ),
        (
            b"0 0 0 0 0 0\n0 1 0 0 0 0\n0 2 0 0 0 0\n1 2 0 0 0 0\n",
            "the cell 1 0",
            "one line",
        ),
    ];
    for (text, place, cure) in cases {
        let error = Maze::read(*text, ReadOptions::default()).map_or_else(
            |error| format!("{error} {:?}", error.reason()),
            |maze| maze.to_string(),
        );
        assert!(
            error.contains(place) && error.contains(cure),
            "{}: {error}",
            String::from_utf8_lossy(text)
        );
    }
    let titled = Maze::read(
        &b"D\xEDa 1\n#####\n#S G#\n#####\n"[..],
        ReadOptions::default(),
    );
    assert_eq!(shortest(&titled.unwrap()), Some(2));
}
