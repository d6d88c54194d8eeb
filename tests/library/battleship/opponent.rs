//! The opponent, through the verdicts that are its only way in.

use xagua::battleship::{Coord, HouseSea, Level, Opponent, Rules, Verdict};

use crate::dice::Dice;

/// Plays a game, showing `watch` the opponent before each shot lands.
fn play(level: Level, seed: u64, mut watch: impl FnMut(&Opponent)) -> Vec<(Coord, Verdict)> {
    let mut sea = HouseSea::random(Rules::CLASSIC, seed);
    let (mut opponent, mut record) = (Opponent::new(level, 99), Vec::new());
    while let Some(shot) = opponent.shot() {
        watch(&opponent);
        assert!(
            shot.row() < 10 && shot.column() < 10,
            "{shot} is off the sea"
        );
        assert!(record.iter().all(|&(at, _)| at != shot), "{shot} again");
        let verdict = sea.fire(shot);
        opponent.hear(verdict).unwrap();
        record.push((shot, verdict));
    }
    assert_eq!(sea.afloat(), 0);
    assert!(opponent.hear(Verdict::Water).is_err(), "the game is over");
    record
}

fn mean_shots(level: Level, games: u64) -> f64 {
    let shots = (0..games).map(|seed| play(level, seed, |_| {}).len());
    shots.sum::<usize>() as f64 / games as f64
}

#[test]
fn the_levels_are_far_apart() {
    let [easy, normal, hard] =
        [Level::Easy, Level::Normal, Level::Hard].map(|level| mean_shots(level, 100));
    assert!(easy > 58.0 && normal < 47.0, "{easy} {normal}");
    assert!(hard < 40.5 && hard < normal - 2.5, "{normal} {hard}");
}

#[test]
fn above_easy_every_shot_could_find_a_ship() {
    for level in [Level::Normal, Level::Hard] {
        for seed in 0..15 {
            play(level, seed, |opponent| {
                let is_possible = |verdict| opponent.clone().hear(verdict).is_ok();
                assert!(is_possible(Verdict::Sunk) || is_possible(Verdict::Hit));
            });
        }
    }
}

#[test]
fn above_easy_no_shot_falls_beside_a_wreck() {
    let touch =
        |a: Coord, b: Coord| a.row().abs_diff(b.row()) < 2 && a.column().abs_diff(b.column()) < 2;
    for level in [Level::Normal, Level::Hard] {
        for seed in 0..30 {
            let (mut hits, mut wrecks) = (Vec::new(), Vec::new());
            for (shot, verdict) in play(level, seed, |_| {}) {
                assert!(!wrecks.iter().any(|&wreck| touch(wreck, shot)));
                if verdict != Verdict::Water {
                    hits.push(shot);
                }
                // These levels finish one ship before they look for the next.
                if verdict == Verdict::Sunk {
                    wrecks.append(&mut hits);
                }
            }
        }
    }
}

#[test]
fn a_liar_is_caught_and_can_always_take_the_answer_back() {
    let mut dice = Dice::new(3);
    let mut lies = 0;
    for game in 0..90 {
        let mut opponent = Opponent::new(Level::ALL[game % 3], game as u64);
        let mut heard = Vec::new();
        while let Some(shot) = opponent.shot() {
            let mut answers = [Verdict::Water, Verdict::Hit, Verdict::Sunk];
            answers.rotate_left(dice.pick(&[0, 0, 0, 1, 2]));
            let accepted = answers.into_iter().find(|&answer| {
                let is_true = opponent.hear(answer).is_ok();
                assert_eq!(opponent.shot() == Some(shot), !is_true);
                lies += usize::from(!is_true);
                is_true
            });
            heard.push(accepted.expect("some verdict fits"));
        }
        let count = |verdict| heard.iter().filter(|&&word| word == verdict).count();
        assert_eq!((count(Verdict::Hit), count(Verdict::Sunk)), (12, 5));
    }
    assert!(lies > 100);
}
