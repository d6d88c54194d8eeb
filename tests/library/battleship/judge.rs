//! The judge, against a naive referee, and against inputs as people and accidents make them.

use std::io::{self, Read};

use xagua::ErrorKind;
use xagua::battleship::judge;

use crate::dice::Dice;

const GAME: &str = "4 12\n............\n.VVV..V...V.\n..........V.\n............\n\
                    b2 b2 b6 b6\na0 b10 c10\n";
const ANSWERS: &str = "b2: tocat\nb2: tocat\nb6: enfonsat\nb6: aigua\na0: aigua\nb10: tocat\n\
                       c10: enfonsat\n\n............\n.VTV........\n............\n............\n";

fn judged(input: impl Read) -> xagua::Result<String> {
    let mut output = Vec::new();
    judge(input, &mut output)?;
    Ok(String::from_utf8(output).unwrap())
}

/// Hands its bytes over a few at a time, as a pipe may.
struct Trickle<'a>(&'a [u8], Dice);

impl Read for Trickle<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = buffer.len().min(1 + self.1.below(12));
        self.0.read(&mut buffer[..count])
    }
}

type Cell = (usize, usize);

/// A random game and its answers, by a referee that keeps each ship as a list of cells.
fn naive_game(dice: &mut Dice) -> (String, String) {
    let (rows, columns) = (
        1 + dice.below(26),
        dice.pick(&[1, 3, 8, 63, 64, 65, 128, 200]),
    );
    let mut grid = vec![vec!['.'; columns]; rows];
    let mut ships: Vec<Vec<Cell>> = Vec::new();
    for _ in 0..dice.below(40) {
        let (row, column, down) = (dice.below(rows), dice.below(columns), dice.below(2));
        let longest = dice.pick(&[2, 6, 150]);
        let cells = (0..=dice.below(longest)).map(|i| (row + i * down, column + i * (1 - down)));
        let ship = Vec::from_iter(cells.filter(|&(r, c)| r < rows && c < columns));
        let touches = |a: &Cell| {
            ship.iter()
                .any(|b| a.0.abs_diff(b.0) + a.1.abs_diff(b.1) < 2)
        };
        if !ships.iter().flatten().any(touches) {
            ship.iter().for_each(|&(r, c)| grid[r][c] = 'V');
            ships.push(ship);
        }
    }
    let spell = |grid: &[Vec<char>]| {
        String::from_iter(grid.iter().flat_map(|row| row.iter().chain(&['\n'])))
    };
    let (mut input, mut output) = (format!("{rows} {columns}\n{}", spell(&grid)), String::new());
    let afloat = ships.concat();
    for _ in 0..dice.below(600) {
        let (row, column) = match dice.below(4) {
            1.. if !afloat.is_empty() => dice.pick(&afloat),
            _ => (dice.below(rows), dice.below(columns)),
        };
        let mut verdict = "aigua";
        if grid[row][column] != '.' {
            (grid[row][column], verdict) = ('T', "tocat");
            let ship = ships.iter().find(|s| s.contains(&(row, column))).unwrap();
            if ship.iter().all(|&(r, c)| grid[r][c] == 'T') {
                ship.iter().for_each(|&(r, c)| grid[r][c] = '.');
                verdict = "enfonsat";
            }
        }
        let shot = format!("{}{column}", char::from(b'a' + row as u8));
        input += &format!("{shot}{}", dice.pick(&[" ", "\n", "\t", "\r\n"]));
        output += &format!("{shot}: {verdict}\n");
    }
    (input, format!("{output}\n{}", spell(&grid)))
}

#[test]
fn random_games_agree_with_a_naive_referee_however_they_arrive() {
    let mut dice = Dice::new(1);
    for game in 0..400 {
        let (input, expected) = naive_game(&mut dice);
        assert_eq!(judged(input.as_bytes()).unwrap(), expected, "{input}");
        let trickle = Trickle(input.as_bytes(), Dice::new(game));
        assert_eq!(judged(trickle).unwrap(), expected, "{input}");
    }
}

#[test]
fn repeating_one_hit_never_sinks_a_ship() {
    let output = judged("1 2\nVV\na0 a0 a0".as_bytes()).unwrap();
    assert_eq!(output, "a0: tocat\na0: tocat\na0: tocat\n\nTV\n");
}

#[test]
fn a_game_reads_the_same_as_people_save_and_type_it() {
    let texts = [
        GAME.to_owned(),
        GAME.replace('\n', "\r\n"),
        GAME.replace('\n', "\r"),
        GAME.replace('\n', " \n\n"),
        GAME.replace('\n', " "),
        GAME.replace(' ', ", "),
        GAME.replace('.', ". ").replace('V', "V "),
        GAME.replace("b6 b6", "b 6b06"),
        GAME.to_uppercase(),
        GAME.to_lowercase(),
        GAME.trim_end().to_owned(),
        format!("\u{feff}{GAME}"),
    ];
    for text in texts {
        assert_eq!(judged(text.as_bytes()).unwrap(), ANSWERS, "{text:?}");
    }
    let utf16 = format!("\u{feff}{GAME}");
    let utf16 = Vec::from_iter(utf16.encode_utf16().flat_map(u16::to_le_bytes));
    assert_eq!(judged(&utf16[..]).unwrap(), ANSWERS);
}

#[test]
fn faults_are_named_with_their_line() {
    for (input, message) in [
        ("", "line 1: the input ends before the number of rows"),
        (
            "My game\n3 3",
            "line 1: the number of rows must be from 1 to 26, not `My`",
        ),
        ("27 3", "line 1: the number of rows must be from 1 to 26"),
        (
            "3\n2000001",
            "line 2: the number of columns must be from 1 to 2000000",
        ),
        ("3 -1", "not `-1`"),
        ("3 3\n...\n..\n...", "line 3: row b has 2 cells, not 3"),
        ("3 3\n...\n....\n...", "line 3: row b has more than 3 cells"),
        (
            "3 3\n...\n...\n",
            "line 4: the grid ends after 2 of its 3 rows",
        ),
        (
            "3 3\n...\n...\nb1",
            "line 4: the grid ends after 2 of its 3 rows",
        ),
        (
            "2 3\n...\n...\n...\nb1",
            "line 4: `...` is not a shot; the grid should have only 2",
        ),
        ("2 3\n...\n.é.", "line 3: b1 is `é`"),
        ("2 3\nVV.\n.V.", "line 3: the ship at b1 is bent"),
        ("2 3\n.V.\n.VV", "line 3: the ship at b1 is bent"),
        (
            "1 3\n...\na0\n\nb0",
            "line 5: `b0` is off the grid, which runs from a0 to a2",
        ),
        ("1 3\n...\na3", "line 3: `a3` is off the grid"),
        ("1 3\n...\na99999999999999999999", "is off the grid"),
        ("1 3\n...\na-1", "line 3: `a-1` is not a shot"),
        ("1 3\n...\n1a", "line 3: `1a` is not a shot"),
        ("1 3\n...\na", "line 3: `a` is not a shot"),
    ] {
        let error = judged(input.as_bytes()).unwrap_err().to_string();
        assert!(error.contains(message), "{input:?} gave: {error}");
    }
}

#[test]
fn a_bend_is_seen_across_the_seam_of_two_words() {
    let water = ".".repeat(63);
    for (top, bottom) in [("VV", "V."), ("VV", ".V"), ("V.", "VV"), (".V", "VV")] {
        let input = format!("2 65\n{water}{top}\n{water}{bottom}\n");
        let error = judged(input.as_bytes()).unwrap_err();
        assert!(error.to_string().contains("bent"), "{error}");
    }
}

#[test]
fn endless_nonsense_is_refused() {
    for start in ["", "3 ", "3 3\n", "1 3\n...\n", "1 3\n...\na"] {
        for byte in *b"\x0007.Va" {
            assert!(judged(start.as_bytes().chain(io::repeat(byte))).is_err());
        }
    }
}

#[test]
fn cut_and_garbled_games_get_answers_or_an_error_with_a_line() {
    let mut dice = Dice::new(2);
    let cuts = (0..GAME.len()).map(|length| GAME.as_bytes()[..length].to_vec());
    let garbled = (0..5_000).map(|_| {
        let mut bytes = GAME.as_bytes().to_vec();
        for _ in 0..=dice.below(3) {
            let (at, any) = (dice.below(bytes.len()), dice.below(256) as u8);
            let byte = dice.pick(&[any, b'V', b'.', b'\n', b' ', b'9', b'b']);
            bytes.splice(at..at + dice.below(2), vec![byte; dice.below(3)]);
        }
        bytes
    });
    let (mut answered, mut refused) = (0, 0);
    for input in cuts.chain(garbled) {
        match judged(&input[..]) {
            Ok(output) => {
                assert!(
                    output.ends_with(".\n") || output.ends_with("V\n"),
                    "{output}"
                );
                answered += 1;
            }
            Err(error) => {
                assert!(error.kind() == ErrorKind::Input && error.line().is_some());
                assert!(!error.to_string().contains(char::is_control), "{error}");
                refused += 1;
            }
        }
    }
    assert!(answered > 500 && refused > 500, "{answered} and {refused}");
}
