//! Breakout, with `cargo run --example breakout`. `cargo test --example breakout` needs no window.

use std::collections::BTreeSet;
use std::sync::LazyLock;

use xagua::Color::{self, Black, Blue, Cyan, Red, White};
use xagua::{Area, Attr, Cell, Context, Event, Font, Key, Machine, Point, Program, Screen, Sprite};

/// Moving things are placed in fractions of a pixel, so many to one.
const FINE: i32 = 256;
/// The ball goes half a pixel at a time, so that it cannot jump a brick.
const STEP: i32 = FINE / 2;
const BAT_TOP: i32 = 176;
const LIVES: usize = 3;
const HEART: (char, [u8; 8]) = ('♥', [0, 0x6C, 0xFE, 0xFE, 0x7C, 0x38, 0x10, 0]);

static FONT: LazyLock<Font> = LazyLock::new(|| Font::from_glyphs([HEART]));
static BALL: LazyLock<Sprite> = LazyLock::new(|| ".###. #o### ##### ##### .###.".parse().unwrap());

#[derive(Default)]
struct Breakout {
    /// The leftmost of each brick's four cells.
    bricks: BTreeSet<Cell>,
    /// The place and the speed of the ball in flight, and of each chip of brick.
    ball: Option<(Point, Point)>,
    chips: Vec<(Point, Point)>,
    bat: i32,
    pointer: Option<Point>,
    level: i32,
    rally: i32,
    score: i32,
    lost: usize,
}

impl Breakout {
    fn new() -> Self {
        let mut game = Self::default();
        game.next_level();
        Self { bat: 128, ..game }
    }

    fn next_level(&mut self) {
        (self.level, self.rally, self.ball) = (self.level + 1, 0, None);
        let wall = Area::new(0, 3 + self.level.min(6), 32, 6);
        self.bricks = wall.cells().filter(|cell| cell.column % 4 == 0).collect();
    }

    /// Half the bat's width.
    fn reach(&self) -> i32 {
        (23 - 3 * self.level).max(10)
    }

    /// Whether the ball rebounds from this pixel. A brick there breaks.
    fn strike(&mut self, at: Point, cx: &mut Context) -> bool {
        let brick = Cell::new(at.cell().column & !3, at.cell().row);
        if self.bricks.remove(&brick) {
            (self.score, self.rally) = (self.score + 10 * self.level, self.rally + 1);
            cx.beep(1500 - 70 * brick.row as u16, 2);
            let mut rng = xagua::Rng::new(self.score as u64);
            let mut any = |range: i32| rng.below((range * FINE) as usize) as i32;
            for _ in 0..14 {
                let place = fine(brick.corner()).offset(any(32), any(8));
                self.chips.push((place, (any(2) - FINE, -any(2)).into()));
            }
            return true;
        }
        !(0..Screen::WIDTH).contains(&at.x) || at.y < 8
    }

    fn fly(&mut self, (at, mut speed): (Point, Point), cx: &mut Context) {
        let Point { x, y } = pixel(at);
        let off = x - self.bat;
        if self.strike((x + 3 * speed.x.signum(), y).into(), cx) {
            speed.x = -speed.x;
        } else if self.strike((x, y + 3 * speed.y.signum()).into(), cx) {
            speed.y = -speed.y;
        } else if speed.y > 0 && y.abs_diff(BAT_TOP) < 4 && off.abs() < self.reach() + 4 {
            // The bat's ends send it wide, and nothing sends it straight up.
            speed = upward((off * STEP / (self.reach() + 8)) | 8);
            cx.beep(220, 2);
        }
        self.ball = (y < Screen::HEIGHT).then_some((at.offset(speed.x, speed.y), speed));
        if self.ball.is_none() {
            (self.lost, self.rally) = (self.lost + 1, 0);
            cx.noise(900, 20);
        } else if self.bricks.is_empty() {
            self.next_level();
            for hertz in [523, 659, 784, 1047] {
                cx.beep(hertz, 6);
            }
        }
    }
}

impl Program for Breakout {
    fn event(&mut self, event: Event, cx: &mut Context) {
        let serves = matches!(event, Event::Key(Key::Char(' ')) | Event::Click(_));
        if event == Event::Key(Key::Escape) {
            cx.close();
        } else if serves && self.lost == LIVES {
            *self = Self::new();
        } else if serves && self.ball.is_none() {
            let speed = upward(if self.bat > 128 { -50 } else { 50 });
            self.ball = Some((fine((self.bat, BAT_TOP - 3).into()), speed));
        }
    }

    fn tick(&mut self, cx: &mut Context) {
        cx.set_title("Breakout");
        cx.set_key_click(false);
        // A mouse that lies still leaves the bat to the keys.
        let before = std::mem::replace(&mut self.pointer, cx.pointer().at());
        let moved = self.pointer.filter(|&at| Some(at) != before);
        let push = 4 * (i32::from(cx.is_held(Key::Right)) - i32::from(cx.is_held(Key::Left)));
        let wanted = moved.map_or(self.bat + push, |at| at.x);
        self.bat = wanted.clamp(self.reach(), Screen::WIDTH - 1 - self.reach());

        for _ in 0..(4 + self.level + self.rally / 8).min(10) {
            let Some(ball) = self.ball else { break };
            self.fly(ball, cx);
        }
        self.chips.retain_mut(|(at, speed)| {
            (*at, *speed) = (at.offset(speed.x, speed.y), speed.offset(0, FINE / 8));
            pixel(*at).y < BAT_TOP
        });
    }

    fn is_busy(&self) -> bool {
        self.ball.is_some() || !self.chips.is_empty()
    }

    fn draw(&self, screen: &mut Screen) {
        let on_black = |ink| Attr::new(ink, Black).bright();
        screen.clear(on_black(White));
        screen.set_border(if self.lost == LIVES { Red } else { Blue });
        for brick in &self.bricks {
            let ink = on_black(Color::ALL[2 + (brick.row as usize + 2) % 6]);
            screen.fill_rectangle(brick.corner().offset(1, 1), brick.corner().offset(30, 6));
            screen.tint(Area::new(brick.column, brick.row, 4, 1), ink);
        }
        self.chips
            .iter()
            .for_each(|chip| screen.plot(pixel(chip.0)));
        for x in self.bat - self.reach() + 3..=self.bat + self.reach() - 3 {
            screen.fill_circle((x, BAT_TOP + 3), 3);
        }
        screen.tint(Area::new(0, BAT_TOP / 8, 32, 1), on_black(Cyan));
        let ball = (self.ball).map_or((self.bat, BAT_TOP - 3).into(), |ball| pixel(ball.0));
        screen.draw_sprite(ball.offset(-2, -2), &BALL);

        let (score, level, lives) = (self.score, self.level, "♥".repeat(LIVES - self.lost));
        let status = format!("Score {score:<9}Level {level:<8}{lives:>3}");
        screen.set_font(&FONT);
        screen.print((0, 0), &status, Attr::new(White, Blue));
        if self.lost == LIVES {
            screen.print((10, 16), " GAME  OVER ", on_black(Red).flashing());
        }
        if self.ball.is_none() {
            screen.print((0, 18), " ←→ or mouse: bat   Space: play", on_black(White));
        }
    }
}

fn fine(at: Point) -> Point {
    Point::new(at.x * FINE, at.y * FINE)
}

fn pixel(at: Point) -> Point {
    Point::new(at.x.div_euclid(FINE), at.y.div_euclid(FINE))
}

/// One step up, with this much of it sideways.
fn upward(x: i32) -> Point {
    Point::new(x, -(STEP * STEP - x * x).isqrt())
}

fn main() -> xagua::Result<()> {
    let mut machine = Machine::new(Breakout::new());
    #[cfg(feature = "window")]
    xagua::Window::new().run(&mut machine)?;
    #[cfg(not(feature = "window"))]
    print!("{}", machine.run("space").map(|()| machine.screen())?);
    Ok(())
}

#[test]
fn keys_and_the_pointer_play_a_game_to_its_end() -> xagua::Result<()> {
    let mut machine = Machine::new(Breakout::new());
    machine.run(r#"hold left wait 10 release left space until "Score 10""#)?;
    machine.run(r#"point 170 0 until "Score 20" wait 9 expect "♥♥♥""#)?;
    xagua::snapshot::assert_golden(&machine, "examples/breakout.txt");
    machine.run(r#"point 0 0 settle space settle space settle expect "GAME  OVER""#)?;
    machine.run(r#"space expect "Score 0""#)
}
