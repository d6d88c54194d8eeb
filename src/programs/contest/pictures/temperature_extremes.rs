//! `temperature-extremes`: a column chart with the maxima red and the minima blue, and a bracket
//! over the closest pair so far. A long series slides past as it is read.

use std::ops::Range;

use super::shapes::{self, bright};
use super::{CANVAS, Picture};
use crate::Color::{Black, Blue, Red, White, Yellow};
use crate::contest::Scanner;
use crate::contest::fault::Result;
use crate::contest::solvers::temperature_extremes::{Pair, Readings};
use crate::shell::{Phrase, Text, theme};
use crate::{Area, Screen};

const CHART: Area = Area::new(2, CANVAS.row + 3, CANVAS.width - 4, 13);
const BRACKET_ROW: i32 = CHART.row - 1;
const VALUE_ROW: i32 = CHART.row + CHART.height;
const SHORTEST_BAR: i32 = 8;
const WIDEST_BAR: i32 = 4;
/// The step that colours the extremes. Each later one reads a temperature.
const EXTREMES_STEP: usize = 1;

struct Chart {
    readings: Readings,
    pairs: Vec<Pair>,
}

/// The readings that are in view, and where.
struct Window {
    shown: Range<usize>,
    area: Area,
    bar_width: i32,
}

pub(super) fn read(input: &mut Scanner) -> Result<Box<dyn Picture>> {
    let readings = Readings::read(input)?;
    let pairs = readings.pairs().collect();
    Ok(Box::new(Chart { readings, pairs }))
}

impl Window {
    fn around(focus: usize, count: usize) -> Self {
        let length = count.min(CHART.width as usize);
        let first = focus.saturating_sub(length * 3 / 4).min(count - length);
        let bar_width = (CHART.width / length as i32).min(WIDEST_BAR);
        Self {
            shown: first..first + length,
            area: shapes::middle(CHART, length as i32 * bar_width, CHART.height),
            bar_width,
        }
    }

    /// The column of a reading, which may be out of view.
    fn bar(&self, index: usize) -> Area {
        let place = index as i32 - self.shown.start as i32;
        let column = self.area.column + place * self.bar_width;
        Area {
            column,
            width: self.bar_width,
            ..self.area
        }
    }
}

impl Chart {
    /// The reading that this step looks at.
    fn cursor(&self, step: usize) -> Option<usize> {
        let index = step.checked_sub(EXTREMES_STEP + 1)?;
        (index < self.readings.values.len()).then_some(index)
    }

    fn closest(&self, step: usize) -> Option<Pair> {
        let met = self
            .pairs
            .iter()
            .filter(|pair| pair.last + EXTREMES_STEP < step);
        met.copied().min_by_key(Pair::distance)
    }

    fn draw_bar(&self, step: usize, index: usize, bar: Area, screen: &mut Screen) {
        let Readings { min, max, .. } = self.readings;
        let value = self.readings.values[index];
        let ink = match value {
            _ if step < EXTREMES_STEP => Black,
            _ if value == max => Red,
            _ if value == min => Blue,
            _ => Black,
        };
        let rise = i128::from(value.abs_diff(min)) * i128::from(bar.height * 8 - SHORTEST_BAR);
        let height = SHORTEST_BAR + (rise / i128::from(max.abs_diff(min).max(1))) as i32;
        let corner = bar.at(0, bar.height).corner().offset(1, -height);
        let width = bar.width * 8 - 2;
        let is_current = self.cursor(step) == Some(index);
        screen.fill(bar, bright(ink, if is_current { Yellow } else { White }));
        shapes::block(screen, corner, width, height);
        if ink == Black {
            // Hollowed out but for a sparse pattern, the bar looks pale grey.
            for y in corner.y + 1..corner.y + height - 1 {
                for x in (1..width - 1).filter(|x| x % 2 == 1 || y % 2 == 1) {
                    screen.unplot((corner.x + x, y));
                }
            }
        }
        let label = Area {
            row: VALUE_ROW,
            height: 2,
            ..bar
        };
        if bar.width > 1 {
            shapes::number(
                screen,
                label,
                value,
                shapes::widest(&[min, max]),
                bright(ink, White),
            );
        }
    }
}

fn draw_bracket(screen: &mut Screen, window: &Window, pair: Pair) {
    let [first, last] = [pair.first, pair.last].map(|index| window.bar(index));
    let ends = [first, last].map(|bar| {
        shapes::centre(Area {
            row: BRACKET_ROW,
            height: 1,
            ..bar
        })
    });
    shapes::stroke(screen, ends[0], ends[1], 2);
    for end in ends {
        shapes::stroke(screen, end, end.offset(0, 3), 2);
    }
    let (left, right) = (
        first.column.max(0),
        (last.column + last.width).min(CANVAS.width),
    );
    let label = Area::new(left, BRACKET_ROW - 2, right - left, 2);
    if label.width > 0 {
        shapes::number(screen, label, pair.distance(), 0, theme::PANEL);
    }
}

impl Picture for Chart {
    fn last_step(&self) -> usize {
        EXTREMES_STEP + self.readings.values.len() + 1
    }

    fn pace(&self) -> usize {
        28
    }

    fn draw(&self, step: usize, screen: &mut Screen) {
        let closest = self.closest(step);
        let focus = self.cursor(step).or(closest.map(|pair| pair.last));
        let window = Window::around(focus.unwrap_or(0), self.readings.values.len());
        screen.fill(CANVAS, theme::PANEL);
        for index in window.shown.clone() {
            self.draw_bar(step, index, window.bar(index), screen);
        }
        if let Some(pair) = closest {
            draw_bracket(screen, &window, pair);
        }
    }

    fn caption(&self, step: usize) -> Phrase {
        let Readings { min, max, .. } = self.readings;
        let Some(index) = self.cursor(step) else {
            return match step {
                0 => Text("contest.extremes.find").into(),
                EXTREMES_STEP => Text("contest.extremes.found").with(min).with(max),
                _ => Text("contest.extremes.closest").into(),
            };
        };
        let value = self.readings.values[index];
        match self.pairs.iter().find(|pair| pair.last == index) {
            Some(pair) => {
                let other = self.readings.values[pair.first];
                Text("contest.extremes.pair")
                    .with(value)
                    .with(pair.distance())
                    .with(other)
            }
            None if value == min || value == max => Text("contest.extremes.remember").with(value),
            None => Text("contest.extremes.plain").with(value),
        }
    }

    fn answer(&self) -> Option<String> {
        Some(self.readings.answer())
    }
}
