//! Wherever a solver is cleverer than its statement, the statement is played out on seeded inputs.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use super::{Dice, solve};

/// Checks a solver on inputs that `make` returns with their answers.
fn compare(id: &str, make: impl Fn(&mut Dice) -> (String, String)) {
    let mut answers = BTreeSet::new();
    for seed in 0..500 {
        let (input, answer) = make(&mut Dice::new(seed));
        assert_eq!(solve(id, &input), format!("{answer}\n"), "for:\n{input}");
        answers.insert(answer);
    }
    assert!(answers.len() > 1, "every input has the same answer");
}

fn spaced(numbers: &[i64]) -> String {
    let words: Vec<String> = numbers.iter().map(i64::to_string).collect();
    words.join(" ")
}

#[test]
fn match_events_against_every_interval() {
    compare("match-events", |dice| {
        let count = 1 + dice.below(12);
        let mut times = dice.rolls(count, 0..=12);
        times.sort();
        let wanted = 1 + dice.below(count);
        let held = |start, end| times.iter().filter(|t| (start..=end).contains(*t)).count();
        let (start, end) = (0..=12)
            .flat_map(|start| (start..=12).map(move |end| (start, end)))
            .filter(|&(start, end)| held(start, end) >= wanted)
            .min_by_key(|&(start, end)| (end - start, Reverse(held(start, end)), start))
            .unwrap();
        let events: String = times.iter().map(|t| format!("{t} Un gol\n")).collect();
        (
            format!("{count}\n{events}1\n{wanted}\n"),
            format!("{start} {end} {}\n---", held(start, end)),
        )
    });
}

#[test]
fn group_stage_against_comparing_every_pair() {
    compare("group-stage", |dice| {
        let teams = 1 + dice.below(5);
        let places = 1 + dice.below(teams);
        let mut input = format!("{teams} {places}\n");
        let mut keys = vec![[0; 3]; teams];
        for (a, b) in (0..teams).flat_map(|a| (0..a).map(move |b| (a, b))) {
            let (x, y) = (dice.roll(0..=2), dice.roll(0..=2));
            input += &format!("{} {} {x} {y}\n", a + 1, b + 1);
            for (team, ours, theirs) in [(a, x, y), (b, y, x)] {
                keys[team][0] += 3 * i64::from(ours > theirs) + i64::from(ours == theirs);
                keys[team][1] += ours - theirs;
                keys[team][2] += ours;
            }
        }
        // A place belongs to the team with just that many above it, if there is exactly one.
        let holder = |place| {
            let above = |team: &usize| keys.iter().filter(|key| **key > keys[*team]).count();
            let holders: Vec<_> = (0..teams).filter(|team| above(team) == place).collect();
            (holders.len() == 1).then(|| holders[0] as i64 + 1)
        };
        let qualified: Option<Vec<i64>> = (0..places).map(holder).collect();
        (input, qualified.map_or("EMPATE".into(), |q| spaced(&q)))
    });
}

#[test]
fn knockout_stage_against_round_by_round() {
    compare("knockout-stage", |dice| {
        let mut teams: Vec<i64> = (1..=2 << dice.below(6)).collect();
        let mut input = format!("{}\n{}\n", teams.len(), spaced(&teams));
        while teams.len() > 1 {
            let play = |pair: &[i64]| {
                let winner = dice.below(2);
                input += ["3 1 ", "0 2 "][winner];
                pair[winner]
            };
            teams = teams.chunks(2).map(play).collect();
        }
        (input, spaced(&teams))
    });
}

#[test]
fn piano_day_against_every_year() {
    compare("piano-day", |dice| {
        let first = dice.roll(1600..=2400);
        let last = dice.roll(first..=2400);
        let is_leap = |year: &i64| year % 400 == 0 || year % 4 == 0 && year % 100 != 0;
        let (leap, common): (Vec<_>, Vec<_>) = (first..=last).partition(is_leap);
        let answer = format!("{} {}", common.len(), leap.len());
        (format!("1\n{first} {last}\n"), answer)
    });
}

#[test]
fn temperature_extremes_against_every_pair() {
    compare("temperature-extremes", |dice| {
        let count = 1 + dice.below(14);
        let values = dice.rolls(count, -4..=4);
        let (min, max) = (values.iter().min().unwrap(), values.iter().max().unwrap());
        let distance = (0..count)
            .flat_map(|a| (0..count).map(move |b| (a, b)))
            .filter(|&(a, b)| values[a] == *min && values[b] == *max)
            .map(|(a, b)| a.abs_diff(b));
        (
            format!("{count}\n{}\n0\n", spaced(&values)),
            format!("{min} {max} {}", distance.min().unwrap()),
        )
    });
}

#[test]
fn rigged_feedback_against_every_way_to_send_the_users() {
    compare("rigged-feedback", |dice| {
        let count = 1 + dice.below(8);
        let (start, users) = (dice.rolls(4, 0..=4), dice.rolls(count, 1..=3));
        let likes = |choices: usize| {
            let mut servers = [[start[0], start[1]], [start[2], start[3]]];
            for (turn, &user) in users.iter().enumerate() {
                let [likes, dislikes] = &mut servers[choices >> turn & 1];
                if user == 2 || user == 3 && dislikes > likes {
                    *dislikes += 1
                } else {
                    *likes += 1
                }
            }
            servers[0][0] + servers[1][0]
        };
        (
            format!("1\n{count} {}\n{}\n", spaced(&start), spaced(&users)),
            (0..1 << count).map(likes).max().unwrap().to_string(),
        )
    });
}

#[test]
fn tic_tac_toe_against_every_game() {
    fn play(board: [char; 9], turn: [char; 2], seen: &mut BTreeSet<[char; 9]>) {
        if seen.insert(board) {
            for cell in (0..9).filter(|&cell| board[cell] == '-') {
                let mut next = board;
                next[cell] = turn[0];
                play(next, [turn[1], turn[0]], seen);
            }
        }
    }
    let [crosses, noughts] = [['O', 'X'], ['X', 'O']].map(|turn| {
        let (mut board, mut seen) = (['-'; 9], BTreeSet::new());
        board[4] = turn[1];
        play(board, turn, &mut seen);
        seen
    });
    for number in 1..3_usize.pow(9) {
        let board = std::array::from_fn(|i| ['-', 'X', 'O'][number / 3_usize.pow(i as u32) % 3]);
        let answer = match (crosses.contains(&board), noughts.contains(&board)) {
            (true, _) => "CRUZ\n",
            (_, true) => "CIRCULO\n",
            _ => "IMPOSIBLE\n",
        };
        let rows: Vec<String> = board.chunks(3).map(String::from_iter).collect();
        let input = format!("1\n{}\n", rows.join("\n"));
        assert_eq!(solve("tic-tac-toe-forever", &input), answer, "{input}");
    }
}

#[test]
fn unique_code_against_counting_each_code() {
    compare("unique-code", |dice| {
        let count = 1 + dice.below(9);
        let codes = dice.rolls(count, 7..=11);
        let is_unique = |who: &usize| codes.iter().filter(|c| **c == codes[*who]).count() == 1;
        let winner = (0..count).filter(is_unique).min_by_key(|&who| codes[who]);
        let entry = |who| format!("{} P{who}\n", codes[who]);
        (
            format!("{count}\n{}", (0..count).map(entry).collect::<String>()),
            winner.map_or("-1".to_owned(), |who| format!("P{who}")),
        )
    });
}

/// Gives every cell the lowest index that it is joined to, by merging until nothing changes.
fn regions(cells: &[i64], width: usize) -> Vec<usize> {
    let mut labels: Vec<usize> = (0..cells.len()).collect();
    let touch =
        |a: usize, b: usize| (a % width).abs_diff(b % width) + (a / width).abs_diff(b / width) == 1;
    let pairs = (0..cells.len()).flat_map(|a| (0..cells.len()).map(move |b| (a, b)));
    let joined: Vec<_> = pairs
        .filter(|&(a, b)| touch(a, b) && cells[a] == cells[b])
        .collect();
    while let Some(&(a, b)) = joined.iter().find(|&&(a, b)| labels[a] < labels[b]) {
        labels[b] = labels[a];
    }
    labels
}

#[test]
fn circuit_components_against_merging_labels() {
    compare("circuit-components", |dice| {
        let (rows, columns) = (1 + dice.below(6), 1 + dice.below(6));
        let cells = dice.rolls(rows * columns, 0..=2);
        let labels = regions(&cells, columns);
        let count = |kind| {
            (0..cells.len())
                .filter(|&i| labels[i] == i && cells[i] == kind)
                .count()
        };
        let mut input = format!("{rows} {columns}\n");
        for row in cells.chunks(columns) {
            input.extend(row.iter().map(|&cell| ['R', 'C', '.'][cell as usize]));
            input.push('\n');
        }
        (input, format!("{} {}", count(0), count(1)))
    });
}

#[test]
fn treasure_hunt_against_merging_labels() {
    compare("treasure-hunt", |dice| {
        let (width, height) = (2 + dice.below(6), 2 + dice.below(6));
        let area = width * height;
        let mut cells: Vec<i64> = (0..area).map(|_| dice.roll(0..=2) / 2).collect();
        let robot = dice.below(area);
        let treasure = (robot + 1 + dice.below(area - 1)) % area;
        (cells[robot], cells[treasure]) = (0, 0);
        let place = |cell: usize| format!("{} {}\n", cell % width + 1, cell / width + 1);
        let blocked: Vec<String> = (0..area).filter(|&i| cells[i] == 1).map(place).collect();
        let ends = place(robot) + &place(treasure);
        let input = format!(
            "{width} {height}\n{ends}{}\n{}",
            blocked.len(),
            blocked.concat()
        );
        let labels = regions(&cells, width);
        let answer = if labels[robot] == labels[treasure] {
            "TESORO"
        } else {
            "IMPOSIBLE"
        };
        (input, answer.to_owned())
    });
}

/// The statement's rules one by one, with its own cases for odd and even.
fn kind_of_square(square: &[Vec<i64>]) -> &'static str {
    let (n, at) = (square.len(), |row: usize, column: usize| {
        square[row][column]
    });
    let (last, half) = (n - 1, n / 2);
    let cm: i64 = square[0].iter().sum();
    let is_cm = |cell: &dyn Fn(usize) -> i64| (0..n).map(cell).sum::<i64>() == cm;
    let straight = (0..n).all(|i| is_cm(&|j| at(i, j)) && is_cm(&|j| at(j, i)));
    if !(straight && is_cm(&|i| at(i, i)) && is_cm(&|i| at(i, last - i))) {
        return "NO";
    }
    let mut sorted = square.concat();
    sorted.sort();
    let cm2 = 4 * cm / n as i64;
    let block = |a, b| at(a, a) + at(a, b) + at(b, a) + at(b, b);
    let sides = |i| at(0, i) + at(last, i) + at(i, 0) + at(i, last);
    let middles = match n % 2 {
        1 => sides(half) == cm2 && 4 * at(half, half) == cm2,
        _ => sides(half) + sides(half - 1) == 2 * cm2 && block(half - 1, half) == cm2,
    };
    if sorted.into_iter().eq(1..=(n * n) as i64) && block(0, last) == cm2 && middles {
        "ESOTERICO"
    } else {
        "DIABOLICO"
    }
}

#[test]
fn magic_squares_against_the_rules_as_stated() {
    let problem = xagua::contest::Problem::find("magic-squares").unwrap();
    let mut squares: Vec<Vec<Vec<i64>>> = Vec::new();
    for case in super::stored_cases(problem) {
        for line in case.input().lines().skip(1).step_by(2) {
            let cells: Vec<i64> = line.split(' ').map(|cell| cell.parse().unwrap()).collect();
            squares.push(cells.chunks(cells.len().isqrt()).map(Vec::from).collect());
        }
    }
    compare("magic-squares", |dice| {
        // Swapping two rows and columns, and their mirror images, keeps a square magic but
        // changes which cells are its corners, middles and centre.
        let mut square = squares[dice.below(squares.len())].clone();
        let n = square.len();
        let (a, b) = (dice.below(n / 2), dice.below(n / 2));
        for (a, b) in [(a, b), (n - 1 - a, n - 1 - b)] {
            square.swap(a, b);
            square.iter_mut().for_each(|row| row.swap(a, b));
        }
        square[dice.below(n)][dice.below(n)] += dice.roll(0..=9) / 9;
        let input = format!("{n}\n{}\n0\n", spaced(&square.concat()));
        (input, kind_of_square(&square).to_owned())
    });
}
