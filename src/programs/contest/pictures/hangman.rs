//! `hangman`: a gallows in seven strokes, the word with its blanks, and the guesses in colour.

use super::shapes::{self, bright};
use super::{CANVAS, Notice, Picture};
use crate::Color::{Black, Cyan, Green, White, Yellow};
use crate::contest::Scanner;
use crate::contest::fault::Result;
use crate::contest::solvers::hangman::{Ending, FATAL_MISSES, Game, Outcome};
use crate::shell::{self, Phrase, Text, theme};
use crate::sound::{Effect, effect};
use crate::{Area, Point, Screen};

const SKY: Area = Area::new(0, CANVAS.row, CANVAS.width, 11);
const GROUND: Area = Area::new(0, SKY.row + SKY.height, CANVAS.width, 1);
const SUN: Area = Area::new(26, SKY.row + 1, 4, 4);
const CLOUDS: [Area; 2] = [
    Area::new(1, SKY.row + 1, 6, 2),
    Area::new(24, SKY.row + 6, 6, 2),
];
const WORD: Area = Area::new(0, GROUND.row + 2, CANVAS.width, 2);
const GUESSES: Area = Area::new(1, WORD.row + 3, CANVAS.width - 2, 1);

/// From, to and thickness, in pixels from the top left of the sky.
type Stroke = ((i32, i32), (i32, i32), i32);

const POST: &[Stroke] = &[
    ((84, 8), (84, 85), 5),
    ((68, 86), (83, 70), 3),
    ((100, 86), (85, 70), 3),
];
const BEAM: &[Stroke] = &[((78, 8), (146, 8), 5), ((85, 28), (104, 9), 3)];
const ROPE: &[Stroke] = &[((138, 8), (138, 24), 2)];
const HEAD: (i32, i32) = (138, 32);
const HEAD_RADIUS: i32 = 8;
const BODY: &[Stroke] = &[((138, 40), (138, 60), 2)];
const ARMS: &[Stroke] = &[((138, 44), (128, 56), 2), ((138, 44), (148, 56), 2)];
const CHEERING_ARMS: &[Stroke] = &[((138, 48), (124, 36), 2), ((138, 48), (152, 36), 2)];
const LEGS: &[Stroke] = &[((138, 60), (130, 76), 2), ((138, 60), (146, 76), 2)];
/// What each miss adds. The fourth adds the head.
const MISSES: [&[Stroke]; FATAL_MISSES] = [POST, BEAM, ROPE, &[], BODY, ARMS, LEGS];
const HEAD_MISS: usize = 4;
/// How far from the rope a saved figure stands.
const FREEDOM: (i32, i32) = (22, 11);

struct Hangman(Game);

pub(super) fn read(input: &mut Scanner) -> Result<Box<dyn Picture>> {
    let game = Game::read(input)?;
    Ok(if shell::width(&game.secret) <= WORD.width {
        Box::new(Hangman(game))
    } else {
        Notice::too_large(Text("contest.hangman.too-large"), game.ending.word())
    })
}

impl Hangman {
    fn played(&self, step: usize) -> impl Iterator<Item = (char, Outcome)> {
        let outcomes = self.0.outcomes.iter().copied();
        self.0.guesses.iter().copied().zip(outcomes).take(step)
    }

    fn misses(&self, step: usize) -> usize {
        self.played(step)
            .filter(|&(_, outcome)| outcome == Outcome::Miss)
            .count()
    }

    fn draw_figure(&self, step: usize, screen: &mut Screen) {
        let (origin, misses) = (SKY.at(0, 0).corner(), self.misses(step));
        if step == self.last_step() && self.0.ending == Ending::Saved {
            let free = origin.offset(FREEDOM.0, FREEDOM.1);
            draw_strokes(screen, origin, &MISSES[..misses.min(HEAD_MISS - 1)]);
            draw_strokes(screen, free, &[BODY, CHEERING_ARMS, LEGS]);
            return draw_head(screen, free, 1);
        }
        draw_strokes(screen, origin, &MISSES[..misses]);
        if misses >= HEAD_MISS {
            draw_head(screen, origin, if misses == FATAL_MISSES { -1 } else { 0 });
        }
    }

    fn draw_word(&self, step: usize, screen: &mut Screen) {
        let length = shell::width(&self.0.secret);
        let zoom = if 2 * length <= WORD.width { 2 } else { 1 };
        let word = shapes::middle(WORD, length * zoom, WORD.height);
        for (letter, place) in self.0.secret.chars().zip(0..) {
            let found = self.played(step).position(|(guess, _)| guess == letter);
            let (shown, attr) = match found {
                Some(turn) if turn + 1 == step => (letter, theme::GOOD),
                Some(_) => (letter, theme::STRONG),
                None if step == self.last_step() => (letter, theme::BAD),
                None => ('-', theme::TEXT),
            };
            screen.print_large(word.at(place * zoom, 0), &shown.to_string(), zoom, attr);
        }
    }

    fn draw_guesses(&self, step: usize, screen: &mut Screen) {
        let room = GUESSES.width as usize;
        let shown = room.min(self.0.guesses.len());
        let first = step
            .saturating_sub(room / 2)
            .min(self.0.guesses.len() - shown);
        let spacing = if 2 * shown <= room { 2 } else { 1 };
        let line = shapes::middle(GUESSES, (shown as i32 - 1) * spacing + 1, 1);
        for (turn, place) in (first..first + shown).zip(0..) {
            let attr = match self.0.outcomes.get(turn).filter(|_| turn < step) {
                Some(Outcome::Hit) => theme::GOOD.inverse(),
                Some(Outcome::Miss) => theme::BAD.inverse().with_ink(White),
                Some(Outcome::Repeat) => theme::TEXT.inverse(),
                None => theme::TEXT,
            };
            screen.put(line.at(place * spacing, 0), self.0.guesses[turn], attr);
        }
    }
}

fn draw_strokes(screen: &mut Screen, origin: Point, parts: &[&[Stroke]]) {
    for &(from, to, nib) in parts.iter().copied().flatten() {
        shapes::stroke(
            screen,
            origin.offset(from.0, from.1),
            origin.offset(to.0, to.1),
            nib,
        );
    }
}

/// The corners of the mouth go up by `smile` pixels.
fn draw_head(screen: &mut Screen, origin: Point, smile: i32) {
    let centre = origin.offset(HEAD.0, HEAD.1);
    shapes::ring(screen, centre, HEAD_RADIUS, 2);
    for (eye, corner) in [(-3, -3), (1, 2)] {
        shapes::block(screen, centre.offset(eye, -3), 2, 2);
        screen.plot(centre.offset(corner, 2 - smile));
    }
    shapes::block(screen, centre.offset(-2, 2), 4, 1);
}

fn draw_scenery(screen: &mut Screen) {
    screen.fill(SKY, bright(Black, Cyan));
    screen.fill(SUN, bright(Yellow, Cyan));
    shapes::ring(screen, shapes::centre(SUN), 13, 13);
    for cloud in CLOUDS {
        screen.fill(cloud, bright(White, Cyan));
        for (x, radius) in [(-16, 4), (-8, 6), (2, 8), (13, 5)] {
            shapes::ring(
                screen,
                shapes::centre(cloud).offset(x, 8 - radius),
                radius,
                radius,
            );
        }
        shapes::block(screen, shapes::centre(cloud).offset(-16, 4), 30, 4);
    }
    screen.print(
        GROUND.at(0, 0),
        &"░".repeat(GROUND.width as usize),
        bright(Black, Green),
    );
}

impl Picture for Hangman {
    fn last_step(&self) -> usize {
        self.0.outcomes.len() + 1
    }

    fn pace(&self) -> usize {
        30
    }

    fn draw(&self, step: usize, screen: &mut Screen) {
        draw_scenery(screen);
        self.draw_figure(step, screen);
        self.draw_word(step, screen);
        self.draw_guesses(step, screen);
    }

    fn caption(&self, step: usize) -> Phrase {
        let misses = self.misses(step);
        match self.played(step).last() {
            _ if step == self.last_step() => match self.0.ending {
                Ending::Saved => Text("contest.hangman.saved").into(),
                Ending::Hanged => Text("contest.hangman.hanged").into(),
                Ending::Unfinished => Text("contest.hangman.unfinished").into(),
            },
            Some((guess, Outcome::Hit)) => Text("contest.hangman.hit").with(guess),
            Some((guess, Outcome::Miss)) => Text("contest.hangman.miss")
                .with(guess)
                .with(misses)
                .with(FATAL_MISSES),
            Some((guess, Outcome::Repeat)) => Text("contest.hangman.repeat").with(guess),
            None => Text("contest.hangman.play").into(),
        }
    }

    fn answer(&self) -> Option<String> {
        Some(self.0.ending.word().to_owned())
    }

    fn pitch(&self, step: usize) -> u16 {
        match self.played(step).last() {
            Some((_, Outcome::Hit)) => 880,
            Some((_, Outcome::Miss)) => 150,
            _ => 440,
        }
    }

    fn finale(&self) -> Effect {
        effect::finale(self.0.ending == Ending::Saved)
    }
}
