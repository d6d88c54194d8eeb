//! A small program of one's own: arrows draw, and space changes the ink. Watch the colours clash.
//!
//! `cargo run --example doodle` opens it in a window; `cargo test --example doodle` needs none.

use xagua::{Attr, Color, Context, Event, Key, Machine, Point, Program, Screen};

const STRIDE: i32 = 12;
const INKS: [Color; 3] = [Color::Blue, Color::Red, Color::Magenta];

#[derive(Default)]
struct Doodle {
    /// Each stroke's direction and ink.
    strokes: Vec<((i32, i32), Color)>,
    ink: usize,
}

impl Program for Doodle {
    fn event(&mut self, event: Event, cx: &mut Context) {
        match event {
            Event::Key(Key::Escape) => cx.close(),
            Event::Key(Key::Char(' ')) => self.ink = (self.ink + 1) % INKS.len(),
            Event::Key(key) => self
                .strokes
                .extend(key.arrow().map(|arrow| (arrow, INKS[self.ink]))),
            _ => {}
        }
    }

    fn draw(&self, screen: &mut Screen) {
        let mut pen = Point::new(128, 96);
        for &((x, y), ink) in &self.strokes {
            for _ in 0..STRIDE {
                pen = pen.offset(x, y);
                screen.plot(pen);
                screen.set_attr(pen.cell(), Attr::default().with_ink(ink));
            }
        }
        let hints = Attr::new(Color::White, INKS[self.ink]);
        screen.print((0, 23), " ←↑↓→ draw  Space ink  Esc quit ", hints);
    }
}

fn main() -> xagua::Result<()> {
    show(&mut Machine::new(Doodle::default()))
}

#[cfg(feature = "window")]
fn show(machine: &mut Machine) -> xagua::Result<()> {
    xagua::Window::new().run(machine)
}

#[cfg(not(feature = "window"))]
fn show(machine: &mut Machine) -> xagua::Result<()> {
    machine.run("up right down left")?;
    print!("{}", machine.screen().text());
    Ok(())
}

#[test]
fn a_square_in_two_inks() -> xagua::Result<()> {
    let mut machine = Machine::new(Doodle::default());
    machine.run(r#"up up right right space down down left left expect "Space ink""#)?;
    xagua::snapshot::assert_golden(&machine, "examples/doodle.txt");
    Ok(())
}
