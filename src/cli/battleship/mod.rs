//! `xagua battleship`: the referee, the opponent over a pipe, and a trial of the opponent's levels.

mod shooters;

use std::io;
use std::path::PathBuf;
use std::time::{Duration, Instant};

use crate::battleship::{self, HouseRule, HouseSea, Level, Opponent, Rules, Verdict};
use anyhow::Result;

use super::console::{self, Input};
use super::{Answer, league};

const JUDGE_HELP: &str = "\
The input is the numbers of rows (up to 26) and columns (up to 2000000), the grid with `.` for \
water and `V` for a ship, and then the shots, counted from a0 at the top left.

Examples:
  xagua battleship judge game.txt
  printf '3 5\\n.....\\n.VV..\\n.....\\nb1 a0 b2\\n' | xagua battleship judge
  cat fleet.txt - | xagua battleship judge     # type the shots yourself";

const SHOOT_HELP: &str = "\
Draw ships of 5, 4, 3, 3 and 2 cells on a 10 x 10 grid, a0 to j9, so that they do not touch, even \
at a corner. Answer each shot on a line: aigua (miss), tocat (hit) or enfonsat (sunk). After the \
fifth sinking a new game starts; the end of input (Ctrl-D) stops.

Examples:
  xagua battleship shoot
  xagua battleship shoot --level easy --seed 7";

const TRIAL_HELP: &str = "\
The house rules are school (ships of 4, 3, 3, 2, 2, 2, 1, 1, 1 and 1 cells), touching (ships may \
touch) and again (another shot after a hit, which adds a column for the mean number of turns).

Examples:
  xagua battleship trial
  xagua battleship trial --level hard --games 10000 --border --seed 1
  xagua battleship trial --rules school,again
  xagua battleship trial --shooter Main.py --games 200";

#[derive(clap::Subcommand)]
pub(super) enum Command {
    /// Answer each shot at a fleet and print the final grid, as Jutge.org's P84528 asks
    #[command(after_help = JUDGE_HELP)]
    Judge {
        /// The grid and the shots [default: standard input]
        file: Option<PathBuf>,
    },
    /// Let the computer fire at a fleet of yours, on paper or over a pipe
    #[command(after_help = SHOOT_HELP)]
    Shoot {
        /// easy, normal or hard
        #[arg(long, default_value = "hard")]
        level: Level,
        /// The same seed and answers give the same shots
        #[arg(long, value_name = "N")]
        seed: Option<u64>,
    },
    /// Measure how many shots each level, or a program of your own, needs to sink a random fleet
    #[command(after_help = TRIAL_HELP)]
    Trial(Trial),
    /// Write a first shooter of your own, in Python or Java
    #[command(
        after_help = "Example:\n  xagua battleship start Main.py && xagua play battleship --shooter Main.py"
    )]
    Start {
        /// A new file, whose name ends in .py or .java
        file: PathBuf,
    },
}

#[derive(clap::Args)]
pub(super) struct Trial {
    /// easy, normal or hard [default: all three]
    #[arg(long)]
    level: Option<Level>,
    /// Games for each level
    #[arg(long, value_name = "N", default_value_t = 1000)]
    #[arg(value_parser = clap::value_parser!(u32).range(2..))]
    games: u32,
    /// House rules, between commas: school, touching, again
    #[arg(long, value_name = "RULES", default_value_t)]
    rules: Rules,
    /// Use fleets that lie wholly along the edges
    #[arg(long)]
    border: bool,
    /// Also time the shots; these columns differ from run to run
    #[arg(long, conflicts_with_all = ["json", "csv"])]
    time: bool,
    /// The same seed gives the same games
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Rank these too: a source file, an executable, a command in quotes, or a class's folder or zip
    #[arg(long, num_args = 1.., value_name = "PROGRAM", conflicts_with_all = ["rules", "time"])]
    shooter: Vec<PathBuf>,
    #[command(flatten)]
    options: league::Options,
}

impl Command {
    pub(super) fn run(self) -> Result<Answer> {
        match self {
            Self::Judge { file } => {
                Input::open_or_built_in(file.as_deref(), crate::programs::FLEETS)?
                    .parse(|input| battleship::judge(input, io::stdout().lock()))?
            }
            Self::Shoot { level, seed } => {
                let seed = console::seed_or_fresh(seed);
                Input::open(None)?
                    .parse(|input| battleship::shoot(level, seed, input, io::stdout().lock()))?;
            }
            Self::Trial(trial) => trial.run()?,
            Self::Start { file } => shooters::start(&file)?,
        }
        Ok(Answer::Yes)
    }
}

impl Trial {
    fn run(&self) -> Result<()> {
        let seed = console::seed_or_fresh(self.seed);
        if !self.shooter.is_empty() || !self.options.wants_table() {
            return self.run_league(seed);
        }
        let timing = if self.time { "  ms/shot  slowest" } else { "" };
        let has_turns = self.rules.has(HouseRule::Again);
        let turns = if has_turns { "   turns" } else { "" };
        console::print(|out| {
            writeln!(
                out,
                "level     games   mean   s.e.  median  95th  worst{turns}{timing}"
            )
        })?;
        for &level in self.level.as_ref().map_or(Level::ALL, std::slice::from_ref) {
            let statistics = self.play(level, seed)?;
            let timing = if self.time { &statistics.timing() } else { "" };
            let turns = if has_turns { &statistics.turns() } else { "" };
            console::print(|out| {
                writeln!(out, "{level:6} {}{turns}{timing}", statistics.scores())
            })?;
        }
        Ok(())
    }

    fn sea(&self, fleet_seed: u64) -> HouseSea {
        if self.border {
            HouseSea::random_on_border(self.rules, fleet_seed)
        } else {
            HouseSea::random(self.rules, fleet_seed)
        }
    }

    fn play(&self, level: Level, seed: u64) -> Result<Statistics> {
        let mut statistics = Statistics::default();
        for game in 0..self.games {
            // The fleet and the opponent must not draw the same random numbers.
            let fleet_seed = battleship::trial_seed(seed, game);
            let mut sea = self.sea(fleet_seed);
            let mut opponent =
                statistics.timed(|| Ok(Opponent::with_rules(level, self.rules, !fleet_seed)))?;
            let mut shots = 0;
            while let Some(shot) = opponent.shot() {
                let verdict = sea.fire(shot);
                opponent = statistics.timed(|| {
                    let mut next = opponent.clone();
                    let heard = match sea.wreck(shot) {
                        Some(ship) => next.hear_sunk(ship),
                        None => next.hear(verdict),
                    };
                    heard.map(|()| next)
                })?;
                shots += 1;
                statistics.misses += u64::from(verdict == Verdict::Water);
            }
            statistics.add_game(shots);
        }
        Ok(statistics)
    }
}

#[derive(Clone, Default)]
struct Statistics {
    /// How many games took each number of shots.
    games: Vec<u32>,
    misses: u64,
    thinking: Duration,
    slowest: Duration,
}

impl Statistics {
    /// A time that would be the slowest is taken twice more, in case the system had paused us.
    fn timed(&mut self, think: impl Fn() -> crate::Result<Opponent>) -> crate::Result<Opponent> {
        let attempt = || {
            let start = Instant::now();
            (think(), start.elapsed())
        };
        let (thought, mut time) = attempt();
        if time > self.slowest {
            time = time.min(attempt().1).min(attempt().1);
        }
        self.thinking += time;
        self.slowest = self.slowest.max(time);
        thought
    }

    fn add_game(&mut self, shots: usize) {
        self.games.resize(self.games.len().max(shots + 1), 0);
        self.games[shots] += 1;
    }

    /// The sum, over all games, of a function of the game's shots.
    fn sum(&self, term: impl Fn(f64) -> f64) -> f64 {
        let terms = (0..).zip(&self.games);
        (terms.map(|(shots, &games)| term(f64::from(shots)) * f64::from(games))).sum()
    }

    /// The fewest shots within which this share of the games ended.
    fn quantile(&self, share: f64) -> usize {
        let (wanted, mut ended) = (share * self.sum(|_| 1.0), 0);
        let is_enough = |games: &u32| {
            ended += games;
            f64::from(ended) >= wanted
        };
        self.games.iter().position(is_enough).unwrap_or_default()
    }

    fn mean(&self) -> f64 {
        self.sum(|shots| shots) / self.sum(|_| 1.0)
    }

    /// The standard error of the mean.
    fn error(&self) -> f64 {
        let (games, mean) = (self.sum(|_| 1.0), self.mean());
        let variance = self.sum(|shots| (shots - mean) * (shots - mean)) / (games - 1.0);
        (variance / games).sqrt()
    }

    fn scores(&self) -> String {
        let (games, mean, error) = (self.sum(|_| 1.0), self.mean(), self.error());
        let [median, high, worst] = [0.5, 0.95, 1.0].map(|share| self.quantile(share));
        format!("{games:8} {mean:6.2} {error:6.2} {median:7} {high:5} {worst:6}")
    }

    /// If a hit earns another shot, a turn ends only with a miss or with the game.
    fn turns(&self) -> String {
        format!(" {:7.2}", self.misses as f64 / self.sum(|_| 1.0) + 1.0)
    }

    fn timing(&self) -> String {
        let milliseconds = |time: Duration| time.as_secs_f64() * 1e3;
        let mean = milliseconds(self.thinking) / self.sum(|shots| shots);
        format!(" {mean:8.3} {:8.3}", milliseconds(self.slowest))
    }
}
