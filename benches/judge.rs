//! The CPU time of `xagua battleship judge` beside that of `LC_ALL=C wc -w`, on the same inputs.
//!
//! Both run as whole processes, from a file to a file, in turns.

mod timing;

use std::fmt::Write;
use std::fs;

use timing::{Result, cpu_time, median};

const ROUNDS: usize = 5;

/// A fixed stream of numbers below a bound, from Knuth's MMIX generator.
struct Dice(u64);

impl Dice {
    fn below(&mut self, bound: usize) -> usize {
        self.0 = (self.0.wrapping_mul(6_364_136_223_846_793_005))
            .wrapping_add(1_442_695_040_888_963_407);
        (self.0 >> 33) as usize % bound
    }
}

/// 26 x 100,000 cells, with ships of 1 to 8 cells on every other row, and 2 million random shots.
fn crowded_sea() -> Result<String> {
    const ROWS: usize = 26;
    const COLUMNS: usize = 100_000;
    let mut dice = Dice(1);
    let mut input = format!("{ROWS} {COLUMNS}\n");
    for row in 0..ROWS {
        let mut line = String::new();
        while row % 2 == 1 && row < ROWS - 1 && line.len() < COLUMNS - 16 {
            line += &".".repeat(1 + dice.below(4));
            line += &"V".repeat(1 + dice.below(8));
        }
        writeln!(input, "{line}{}", ".".repeat(COLUMNS - line.len()))?;
    }
    for _ in 0..2_000_000 {
        let letter = char::from(b'a' + dice.below(ROWS) as u8);
        writeln!(input, "{letter}{}", dice.below(COLUMNS))?;
    }
    Ok(input)
}

/// One ship of a million cells, shot from left to right.
fn long_ship() -> Result<String> {
    const LENGTH: usize = 1_000_000;
    let (water, ship) = (".".repeat(LENGTH + 2), "V".repeat(LENGTH));
    let mut input = format!("3 {}\n{water}\n.{ship}.\n{water}\n", LENGTH + 2);
    for column in 1..=LENGTH {
        writeln!(input, "b{column}")?;
    }
    Ok(input)
}

fn main() -> Result<()> {
    let folder = tempfile::tempdir()?;
    let judge = [env!("CARGO_BIN_EXE_xagua"), "battleship", "judge"];
    println!("input                          MB   judge ms   wc -w ms   ratio");
    for (name, input) in [
        ("26 x 100,000, 2M shots", crowded_sea()?),
        ("one ship of 1M cells", long_ship()?),
    ] {
        fs::write(folder.path().join("input"), &input)?;
        let (mut ours, mut peers) = (Vec::new(), Vec::new());
        for _ in 0..ROUNDS {
            ours.push(cpu_time(folder.path(), &judge)?);
            peers.push(cpu_time(folder.path(), &["wc", "-w"])?);
        }
        let (ours, peer, megabytes) = (median(ours), median(peers), input.len() as f64 / 1e6);
        let ratio = ours / peer;
        println!("{name:26} {megabytes:6.1} {ours:10.1} {peer:10.1} {ratio:7.2}");
    }
    Ok(())
}
