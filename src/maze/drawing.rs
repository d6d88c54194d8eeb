//! A path put back on the picture that its maze came from.

use std::fmt;
use std::io::{self, Write};

use super::plane::{Bounds, Point, line};
use crate::maze::{Path, Pos};
use crate::picture::File;

/// Where on the picture a path runs.
#[derive(Clone)]
pub(super) enum Course {
    /// Through the middles of its cells, and on to the gap at each end that has one.
    Cells {
        centres: [Vec<usize>; 2],
        gaps: [Option<Point>; 2],
    },
    /// Along this line, however a search wanders among the pixels.
    Fixed(Vec<Point>),
}

impl Course {
    pub(super) fn pixels(size: Point) -> Self {
        Self::Cells {
            centres: size.map(|side| (0..side).collect()),
            gaps: [None; 2],
        }
    }

    /// The pixel in the middle of a cell.
    pub(super) fn pixel(&self, pos: Pos) -> Point {
        match self {
            Self::Cells { centres, .. } => [0, 1].map(|axis| centres[axis][point_of(pos)[axis]]),
            Self::Fixed(_) => point_of(pos),
        }
    }

    fn points(&self, path: &Path) -> Vec<Point> {
        let ([xs, ys], [entry, exit]) = match self {
            Self::Cells { centres, gaps } => (centres, *gaps),
            Self::Fixed(points) => return points.clone(),
        };
        let headings = path.headings();
        let turns = |step: usize| step == 0 || headings.get(step) != headings.get(step - 1);
        let corners = path.cells().enumerate().filter(|&(step, _)| turns(step));
        let centres = corners
            .map(|(_, pos)| point_of(pos))
            .filter_map(|[x, y]| Some([*xs.get(x)?, *ys.get(y)?]));
        entry.into_iter().chain(centres).chain(exit).collect()
    }
}

/// The picture that a maze was read from, and where the maze lies in it.
#[derive(Clone)]
pub(crate) struct Picture {
    pub(super) file: File,
    pub(super) size: Point,
    pub(super) course: Course,
    /// The width of the path, in pixels.
    pub(super) pen: usize,
    /// How many times it is enlarged when drawn.
    pub(super) zoom: usize,
}

#[cfg_attr(not(feature = "cli"), allow(dead_code))]
impl Picture {
    /// A path through its maze, as pixels `[x, y]` from 1: from gap to gap or dot to dot, along the
    /// middle of the corridors. Under move rule 4, no line from one to the next touches a wall.
    ///
    /// A maze that has no grid has one such line, whichever algorithm found the path.
    pub(crate) fn trace(&self, path: &Path) -> Vec<[u32; 2]> {
        let points = self.course.points(path).into_iter();
        points.map(|point| point.map(|at| at as u32 + 1)).collect()
    }

    /// The length of that line, in pixels.
    pub(crate) fn length(&self, path: &Path) -> u64 {
        let step = |pair: &[Point]| [0, 1].map(|axis| pair[0][axis].abs_diff(pair[1][axis]).pow(2));
        let points = self.course.points(path);
        let steps = points.windows(2).map(step);
        steps
            .map(|[x, y]| ((x + y) as f64).sqrt())
            .sum::<f64>()
            .round() as u64
    }

    /// Whether it has no grid, so that its maze has a cell for each pixel.
    pub(crate) fn is_freehand(&self) -> bool {
        matches!(self.course, Course::Fixed(_))
    }

    /// Writes the picture as a PNG, with the path's [`trace`](Self::trace) in red. A small picture
    /// of one pixel a cell is enlarged by a whole factor.
    pub(crate) fn draw_png(&self, out: &mut dyn Write, path: Option<&Path>) -> io::Result<()> {
        const RED: [u8; 3] = [0xFF, 0, 0];
        let [width, height] = self.size.map(|side| (side * self.zoom) as u32);
        let mut encoder = png::Encoder::new(out, width, height);
        encoder.set_color(png::ColorType::Rgb);
        encoder.set_compression(png::Compression::Fast);
        let mut writer = encoder.write_header()?;
        let mut stream = writer.stream_writer_with_size(1 << 16)?;

        let stencil = self.stencil(path);
        let mut lines = stencil.chunks(self.size[0].div_ceil(8));
        let drawn = self.file.rows(&mut |row| {
            let bytes = lines.next().unwrap_or_default().iter().enumerate();
            for (at, byte) in bytes.filter(|&(_, &byte)| byte != 0) {
                (0..8)
                    .filter(|bit| byte >> bit & 1 == 1)
                    .for_each(|bit| row[8 * at + bit] = RED);
            }
            if self.zoom == 1 {
                return Ok(stream.write_all(row.as_flattened())?);
            }
            let wide: Vec<u8> = row
                .iter()
                .flat_map(|pixel| pixel.repeat(self.zoom))
                .collect();
            Ok(stream.write_all(&wide.repeat(self.zoom))?)
        });
        drawn.map_err(io::Error::other)?;
        stream.finish()?;
        Ok(writer.finish()?)
    }

    /// A bit for each pixel that the pen passes over, with each row in whole bytes.
    fn stencil(&self, path: Option<&Path>) -> Vec<u8> {
        let stride = self.size[0].div_ceil(8);
        let mut bits = vec![0; stride * self.size[1]];
        let points = path
            .map(|path| self.course.points(path))
            .unwrap_or_default();
        let nexts = points.iter().skip(1).chain(points.last());
        let radius = self.pen / 2;
        let pixels = points
            .iter()
            .zip(nexts)
            .flat_map(|(&from, &to)| line(from, to));
        for pixel in pixels.step_by(radius / 8 + 1) {
            let Bounds { min, max } = Bounds::at(pixel).grown(radius);
            for y in min[1]..=max[1].min(self.size[1] - 1) {
                let half = (radius * (radius + 1) - y.abs_diff(pixel[1]).pow(2)).isqrt();
                for x in pixel[0].saturating_sub(half)..=(pixel[0] + half).min(self.size[0] - 1) {
                    bits[y * stride + x / 8] |= 1 << (x % 8);
                }
            }
        }
        bits
    }
}

impl fmt::Debug for Picture {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Picture({}x{})", self.size[0], self.size[1])
    }
}

pub(super) fn point_of(pos: Pos) -> Point {
    [pos.column, pos.row].map(|at| (at as usize).saturating_sub(1))
}
