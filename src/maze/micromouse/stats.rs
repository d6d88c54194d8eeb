//! mms's counts and its score. It counts distance in half steps, and any turn as one.

/// For a mouse that never stops on a goal.
pub(crate) const NO_SCORE: f64 = 2000.0;
const RESET_PENALTY: f64 = 15.0;

#[derive(Clone, Copy, Default)]
struct Count {
    distance: f64,
    /// Less for a long straight, and more after a reset.
    effective: f64,
    turns: f64,
}

impl Count {
    fn cost(self) -> f64 {
        self.effective + self.turns
    }
}

/// A run is from leaving the start to stopping on a goal.
#[derive(Default)]
pub(super) struct Stats {
    total: Count,
    current: Count,
    best: Option<Count>,
    pub(super) is_running: bool,
    penalty: f64,
}

impl Stats {
    pub(super) fn start_run(&mut self) {
        let effective = std::mem::take(&mut self.penalty);
        self.total.effective += effective;
        self.current = Count {
            effective,
            ..Count::default()
        };
        self.is_running = true;
    }

    /// Says whether it is the best so far.
    pub(super) fn finish_run(&mut self) -> bool {
        self.is_running = false;
        let is_best = self.best.is_none_or(|it| self.current.cost() < it.cost());
        if is_best {
            self.best = Some(self.current);
        }
        is_best
    }

    pub(super) fn reset(&mut self) {
        (self.penalty, self.is_running) = (RESET_PENALTY, false);
    }

    pub(super) fn add_distance(&mut self, half_steps: i32) {
        let distance = f64::from(half_steps);
        self.add(|count| {
            count.distance += distance;
            count.effective += distance.min(distance / 2.0 + 1.0);
        });
    }

    pub(super) fn add_turn(&mut self) {
        self.add(|count| count.turns += 1.0);
    }

    fn add(&mut self, change: impl Fn(&mut Count)) {
        change(&mut self.total);
        if self.is_running {
            change(&mut self.current);
        }
    }

    /// The best run and a tenth of everything. It is whole in hundredths until the one division.
    pub(super) fn score(&self) -> Option<f64> {
        Some((100.0 * self.best?.cost() + 10.0 * self.total.cost()) / 100.0)
    }

    /// What `getStat` answers, if that is the name of one.
    pub(super) fn named(&self, name: &str) -> Option<f64> {
        if name == "score" {
            return Some(self.score().unwrap_or(NO_SCORE));
        }
        let counts = [
            ("total-", Some(self.total)),
            ("current-run-", Some(self.current)),
            ("best-run-", self.best),
        ];
        let (figure, count) = (counts.into_iter())
            .find_map(|(start, count)| Some((name.strip_prefix(start)?, count)))?;
        let value = match figure {
            "distance" => count.map(|it| it.distance),
            "effective-distance" => count.map(|it| it.effective),
            "turns" => count.map(|it| it.turns),
            _ => return None,
        };
        Some(value.unwrap_or(-1.0))
    }
}
