//! What is in colour, and the choice of ends among dots and gaps.

use super::outline::Gauge;
use super::tones::{Hue, Ink};
use super::{Result, doubt};
use crate::maze::doubt::{Ends, Unread};
use crate::maze::plane::{Bounds, Patch, Patches, Plane, Point, Touch, distance};
use crate::maze::{EndSource, Pos, ReadOptions, unclear_ends};

/// The coloured patches in and beside a maze.
pub(super) struct Marks {
    /// Their centres, the start's first.
    pub(super) dots: Vec<Point>,
    /// Whether the dots differ in hue, as the dots of a dotted line do not.
    is_motley: bool,
    /// Patches too long to be dots: an earlier solution, or else walls.
    strokes: Vec<(Hue, Bounds)>,
    maze: Bounds,
    /// How far from an end its dot or arrow may be.
    reach: usize,
}

/// The start and the goal, except for one that the options give.
pub(super) struct Choice {
    pub(super) points: [Option<Point>; 2],
    pub(super) ends: [EndSource; 2],
}

impl Marks {
    pub(super) fn find<T: Copy>(
        plane: &Plane<T>,
        ink: impl Fn(T) -> Ink,
        maze: Bounds,
        gauge: Gauge,
        is_crisp: bool,
    ) -> Self {
        // In a blurred picture, a speck of colour is more likely noise than a dot.
        let least = if is_crisp {
            1
        } else {
            (gauge.corridor / 5).max(gauge.corridor.min(3))
        };
        let reach = 3 * gauge.pitch();
        let (mut dots, mut strokes) = (Vec::<(Hue, Patch)>::new(), Vec::new());
        let mut stroked = 0;
        for hue in Hue::ALL {
            for patch in Patches::of(plane, Touch::Corners, |value| {
                ink(value) == Ink::Colour(hue)
            })
            .all
            {
                let (length, area) = (patch.bounds.longest_side(), patch.area);
                let is_round = 5 * area >= 2 * length * length && 4 * length <= maze.longest_side();
                if length <= 3 * gauge.corridor / 2 || is_round {
                    let is_seen = patch.bounds.side(0).min(patch.bounds.side(1)) >= least
                        && (is_crisp || area >= gauge.corridor.min(4));
                    if is_seen && maze.grown(reach / 2).meets(patch.bounds) {
                        dots.push((hue, patch));
                    }
                } else if maze.holds(Bounds::at(patch.bounds.centre())) {
                    strokes.push((hue, patch.bounds));
                    stroked += area;
                }
            }
        }
        // Crumbs of a stroke are no dots, and nor are the fringes that compression leaves.
        let is_stroked = Hue::ALL.map(|hue| strokes.iter().any(|stroke| stroke.0 == hue));
        dots.retain(|&(hue, _)| !is_stroked[hue as usize]);
        let largest = dots.iter().map(|dot| dot.1.area).max().unwrap_or(0);
        dots.retain(|dot| 12 * dot.1.area >= largest && (is_crisp || 100 * dot.1.area >= stroked));
        // A lone dot of its hue is likelier to be an end than one of many.
        let counts = Hue::ALL.map(|hue| dots.iter().filter(|dot| dot.0 == hue).count());
        dots.sort_by_key(|dot| counts[dot.0 as usize]);
        let is_motley = dots.iter().any(|dot| dot.0 != dots[0].0);
        let dots = dots.iter().map(|dot| dot.1.bounds.centre()).collect();
        Self {
            dots,
            is_motley,
            strokes,
            maze,
            reach,
        }
    }

    /// Two dots; else two gaps; else a dot and a gap. A dot outside the maze stands for its gap.
    pub(super) fn choose(
        &self,
        gaps: &[Point],
        is_inside: impl Fn(Point) -> bool,
        options: ReadOptions,
    ) -> Option<Choice> {
        if options.names_ends() {
            return Some(Choice {
                points: [None; 2],
                ends: [EndSource::Given; 2],
            });
        }
        let gap_by = |dot: Point| {
            let nearest = gaps.iter().copied().min_by_key(|&gap| distance(gap, dot));
            nearest.filter(|&gap| gaps.len() <= 2 && distance(gap, dot) <= self.reach)
        };
        let placed = |&dot: &Point| {
            if is_inside(dot) {
                Some(dot)
            } else {
                gap_by(dot)
            }
        };
        let mut dots: Vec<Point> = self.dots.iter().filter_map(placed).collect();
        dots.dedup();
        let mut gaps = gaps.to_vec();
        gaps.sort_by_key(|&[x, y]| (y, x));
        let is_half_named = options.start.or(options.goal).is_some();
        let (points, ends) = match (&dots[..], &gaps[..]) {
            (&[start, goal], _) => ([start, goal], [EndSource::Dot; 2]),
            ([_, _, _, ..], _) if self.is_motley => return None,
            (_, &[start, goal]) => ([start, goal], [EndSource::Gap; 2]),
            (&[dot], &[gap]) if self.dots.len() == 1 && distance(dot, gap) > self.reach / 3 => {
                ([gap, dot], [EndSource::Gap, EndSource::Dot])
            }
            (&[dot], []) if is_half_named => ([dot; 2], [EndSource::Dot; 2]),
            ([], &[gap]) if is_half_named => ([gap; 2], [EndSource::Gap; 2]),
            _ => return None,
        };
        Some(Choice::new(points, ends, options))
    }

    /// Why nothing could be chosen, and the first few pairs of dots and gaps that could be.
    pub(super) fn unclear(
        &self,
        gaps: &[Point],
        board: &str,
        pos: impl Fn(Point) -> Option<Pos>,
    ) -> Unread {
        let dots = self.dots.iter().map(|&dot| (dot, "dot"));
        let spots = dots.chain(gaps.iter().map(|&gap| (gap, "gap")));
        let spots: Vec<_> = spots
            .filter_map(|(at, what)| Some((pos(at)?, at, what)))
            .take(4)
            .collect();
        let mut ends = Vec::new();
        for (nth, &(start, [x, y], from)) in spots.iter().enumerate() {
            for &(goal, [u, v], to) in &spots[nth + 1..] {
                let [x, y, u, v] = [x, y, u, v].map(|at| at + 1);
                let evidence =
                    format!("from the {from} at pixel {x},{y} to the {to} at pixel {u},{v}");
                ends.extend((start != goal).then_some(Ends {
                    start,
                    goal: Some(goal),
                    evidence,
                }));
            }
        }
        let counted = |count: usize, what: &str| {
            format!("{count} {what}{}", if count == 1 { "" } else { "s" })
        };
        let (gaps, dots) = (
            counted(gaps.len(), "gap"),
            counted(self.dots.len(), "coloured dot"),
        );
        let cause = format!(
            "its ends are unclear: it has {gaps} in the outer wall and {dots}. Positions count its {board}"
        );
        doubt(unclear_ends(cause), ends)
    }

    /// Whether strokes of one hue run from end to end, as a solution does.
    pub(super) fn join(&self, ends: [Point; 2]) -> bool {
        Hue::ALL.into_iter().any(|hue| {
            let strokes = || self.strokes.iter().filter(|stroke| stroke.0 == hue);
            let reaches =
                |end| strokes().any(|stroke| distance(stroke.1.nearest(end), end) <= self.reach);
            ends.into_iter().all(reaches) && 2 * strokes().count() > self.strokes.len()
        })
    }

    /// Colour is floor only if it is a solution or keeps to the ends: otherwise it may be wall.
    pub(super) fn check(&self, choice: &Choice, pos: impl Fn(Point) -> Pos) -> Result<()> {
        let [Some(start), Some(goal)] = choice.points else {
            return Ok(());
        };
        let is_by_an_end = |stroke: Bounds| {
            let reach = self.reach.min(self.maze.longest_side() / 3);
            [start, goal]
                .iter()
                .any(|&end| Bounds::at(end).grown(reach).holds(stroke))
        };
        match self.strokes.iter().find(|stroke| !is_by_an_end(stroke.1)) {
            Some((_, stroke)) if !self.join([start, goal]) => {
                let [x, y] = stroke.centre().map(|at| at + 1);
                let cause = format!("the colour around pixel {x},{y} may be wall or floor");
                let (start, goal) = (pos(start), Some(pos(goal)));
                let evidence = "the colour is floor".to_owned();
                Err(doubt(
                    unclear_ends(cause),
                    vec![Ends {
                        start,
                        goal,
                        evidence,
                    }],
                ))
            }
            _ => Ok(()),
        }
    }
}

impl Choice {
    pub(super) fn new(
        [start, goal]: [Point; 2],
        ends: [EndSource; 2],
        options: ReadOptions,
    ) -> Self {
        let points = [(start, options.start), (goal, options.goal)];
        let ends = [0, 1].map(|end| points[end].1.map_or(ends[end], |_| EndSource::Given));
        Self {
            points: points.map(|(found, given)| given.is_none().then_some(found)),
            ends,
        }
    }
}
