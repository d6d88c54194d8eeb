//! Taking back a picture of a Spectrum's screen: enlarged, in a border, in any emulator's palette.
//!
//! A guess at its scale holds if the colour changes only between Spectrum pixels. A guess at the
//! screen's place holds if all outside it is border, and no cell breaks the rule of two colours.

use std::ops::Range;

use super::{HEIGHT, WIDTH};
use crate::format::screen_file::scr;
use crate::picture::Rgb;
use crate::screen::{Area, Attr, Color, Frame, Screen};

/// The sizes that emulators give the screen in its border. Only these are known at a broken scale.
const FRAMES: [[usize; 2]; 7] = [
    [Frame::WIDTH, Frame::HEIGHT],
    [WIDTH, HEIGHT],
    [320, 256],
    [352, 288],
    [352, 296],
    [384, 288],
    [384, 304],
];
/// No border makes a picture larger than this, in Spectrum pixels.
const LARGEST_FRAME: usize = 640;

/// A colour, and whether it is bright. Black never is.
type Shade = (Color, bool);

/// A picture of few colours and few different rows.
#[derive(Default)]
pub(super) struct Blocks {
    palette: Vec<Rgb>,
    /// Each row that differs from the one above, after its own number, as places in the palette.
    rows: Vec<(usize, Vec<u8>)>,
    height: usize,
}

impl Blocks {
    /// With one more row, unless that shows it to be no screen.
    pub(super) fn with(mut self, row: &[Rgb]) -> Option<Self> {
        let mut places = Vec::with_capacity(row.len());
        for run in row.chunk_by(|a, b| a == b) {
            if !self.palette.contains(&run[0]) {
                (self.palette.len() < 16).then(|| self.palette.push(run[0]))?;
            }
            let place = self.palette.iter().position(|&it| it == run[0])?;
            places.resize(places.len() + run.len(), place as u8);
        }
        if self.rows.last().is_none_or(|(_, last)| *last != places) {
            self.rows.push((self.height, places));
        }
        self.height += 1;
        (self.rows.len() <= LARGEST_FRAME).then_some(self)
    }

    pub(super) fn screen(&self) -> Option<Screen> {
        let shades = shades(&self.palette)?;
        let size = [self.rows.first()?.1.len(), self.height];
        let is_edge = |&x: &usize| self.rows.iter().any(|(_, row)| row[x - 1] != row[x]);
        let edges: [Vec<usize>; 2] = [
            (1..size[0]).filter(is_edge).collect(),
            self.rows[1..].iter().map(|&(y, _)| y).collect(),
        ];
        let at_scale = |scale: usize| {
            let samples = [0, 1].map(|at| every(scale, &edges[at], size[at]));
            self.sampled(samples, &shades)
        };
        let in_frame = |frame: &[usize; 2]| {
            let samples = [0, 1].map(|at| spread(frame[at], &edges[at], size[at]));
            self.sampled(samples, &shades)
        };
        let is_whole = |frame: &&[usize; 2]| frame.map(|it| it * (size[0] / frame[0])) == size;
        let is_alike = |frame: &&[usize; 2]| {
            size[0] > frame[0] && (size[0] * frame[1] / frame[0]).abs_diff(size[1]) <= 1
        };
        let scales = (1..=(size[0] / WIDTH).min(size[1] / HEIGHT)).rev();
        (FRAMES.iter().filter(is_whole).find_map(in_frame))
            .or_else(|| FRAMES.iter().filter(is_alike).find_map(in_frame))
            .or_else(|| scales.into_iter().find_map(at_scale))
    }

    /// The screen, if these columns and rows are its pixels.
    fn sampled(&self, samples: [Option<Vec<usize>>; 2], shades: &[Shade]) -> Option<Screen> {
        let [columns, rows] = samples.map(|it| it.filter(|it| it.len() <= LARGEST_FRAME));
        let (columns, rows) = (columns?, rows?);
        let line = |&y: &usize| {
            let (_, row) = &self.rows[self.rows.partition_point(|&(top, _)| top <= y) - 1];
            columns
                .iter()
                .map(|&x| shades[usize::from(row[x])])
                .collect()
        };
        let lines: Vec<Vec<Shade>> = rows.iter().map(line).collect();
        let whole: Vec<&[Shade]> = lines.iter().map(Vec::as_slice).collect();
        within(&whole).or_else(|| {
            // A full screen has bars around the border.
            let [across, down] = content(&whole);
            let inner = whole[down].iter().map(|line| &line[across.clone()]);
            within(&inner.collect::<Vec<_>>())
        })
    }
}

/// What each colour stands for, if all are a Spectrum's.
fn shades(palette: &[Rgb]) -> Option<Vec<Shade>> {
    let hues: Vec<(Color, u8)> = palette.iter().copied().map(hue).collect::<Option<_>>()?;
    let others = |(color, level): (Color, u8)| {
        let is_other = move |it: &&(Color, u8)| it.0 == color && it.1 != level;
        hues.iter().filter(is_other).map(|it| it.1)
    };
    // A hue that is there at one level only is measured against one that is there at both.
    let both = hues.iter().filter(|it| it.0 != Color::Black);
    let both = both
        .filter_map(|&it| Some((it.1, others(it).next()?)))
        .max();
    let least_bright = both.map_or(0xF0, |(bright, dull)| bright - (bright - dull) / 4);
    let shade = |&(color, level): &(Color, u8)| {
        let mut others = others((color, level));
        match (color, others.next(), others.next()) {
            (Color::Black, ..) => Some((color, false)),
            (_, None, _) => Some((color, level >= least_bright)),
            (_, Some(other), None) => Some((color, level > other)),
            _ => None,
        }
    };
    hues.iter().map(shade).collect()
}

/// Its colour and its level, if each channel is plainly on or off. Some emulators soften them, as
/// a television did.
fn hue([red, green, blue]: Rgb) -> Option<(Color, u8)> {
    let level = red.max(green).max(blue);
    let bit = |value: u8| match level {
        ..=0x40 => Some(0),
        0x41..0x70 => None,
        _ => match 100 * usize::from(value) / usize::from(level) {
            ..=45 => Some(0),
            80.. => Some(1),
            _ => None,
        },
    };
    let number = bit(green)? << 2 | bit(red)? << 1 | bit(blue)?;
    Some((Color::ALL[number], level))
}

/// A place in each pixel of this size, if the edges fall between such pixels.
fn every(scale: usize, edges: &[usize], length: usize) -> Option<Vec<usize>> {
    let first = edges.first().map_or(0, |edge| edge % scale);
    let fits = edges.iter().all(|edge| edge % scale == first);
    fits.then(|| (first..length).step_by(scale).collect())
}

/// A place in each of `count` pixels that share this length as evenly as they can, if the edges
/// fall between them. Programs round a pixel's start up, or to the nearest with a half either way.
fn spread(count: usize, edges: &[usize], length: usize) -> Option<Vec<usize>> {
    [0, 1].into_iter().find_map(|bias| {
        let start = |pixel: usize| (2 * pixel * length + count * (2 - bias) - 1) / (2 * count);
        let mut starts: Vec<usize> = (0..count).map(start).collect();
        for &edge in edges {
            let halves = (2 * edge + bias - 1) * count;
            let pixel = (halves + length) / (2 * length);
            (halves.abs_diff(2 * pixel * length) <= count).then_some(())?;
            *starts.get_mut(pixel)? = edge;
        }
        edges.iter().all(|it| starts.contains(it)).then_some(starts)
    })
}

/// The columns and the rows that cannot be border, which has one colour along a line.
fn content(lines: &[&[Shade]]) -> [Range<usize>; 2] {
    let mut bounds: Option<[Range<usize>; 2]> = None;
    for (y, line) in lines.iter().enumerate() {
        let differs = |shade: &Shade| *shade != line[0];
        if let Some((first, last)) = line
            .iter()
            .position(differs)
            .zip(line.iter().rposition(differs))
        {
            let [across, down] = bounds.unwrap_or([first..last + 1, y..y]);
            bounds = Some([
                across.start.min(first)..across.end.max(last + 1),
                down.start..y + 1,
            ]);
        }
    }
    bounds.unwrap_or_default()
}

/// The screen in a picture of its own scale. Of the places that would do, it is at the most central.
fn within(lines: &[&[Shade]]) -> Option<Screen> {
    let size = [lines.first()?.len(), lines.len()];
    let bounds = content(lines);
    let starts = |at: usize, length: usize| {
        let (spare, content) = (size[at].checked_sub(length)?, &bounds[at]);
        let covers = |&start: &usize| {
            content.is_empty() || start <= content.start && content.end <= start + length
        };
        let mut starts: Vec<usize> = (0..=spare).filter(covers).collect();
        starts.sort_by_key(|start| (2 * start).abs_diff(spare));
        // The grid of cells repeats after that.
        starts.truncate(8);
        // A border is usually whole cells, and may be deeper below than above.
        starts.sort_by_key(|start| spare % 8 == 0 && start % 8 != 0);
        Some(starts)
    };
    let (lefts, tops) = (starts(0, WIDTH)?, starts(1, HEIGHT)?);
    let mut corners = tops
        .iter()
        .flat_map(|&top| lefts.iter().map(move |&left| (left, top)));
    let (mut screen, top) =
        corners.find_map(|(left, top)| Some((cells(lines, left, top)?, top)))?;
    if size[0] == WIDTH {
        return Some(scr::framed(screen));
    }
    let margin = (Frame::HEIGHT - HEIGHT) / 2;
    screen.stripe_border(|y| lines[(top + y).saturating_sub(margin).min(size[1] - 1)][0].0);
    Some(screen)
}

/// A cell's paper is its commoner colour, so that text can be read back.
fn cells(lines: &[&[Shade]], left: usize, top: usize) -> Option<Screen> {
    let mut screen = Screen::new();
    for cell in Area::SCREEN.cells() {
        let (x, y) = (left + 8 * cell.column as usize, top + 8 * cell.row as usize);
        let pixels = || {
            lines[y..y + 8]
                .iter()
                .flat_map(|line| &line[x..x + 8])
                .copied()
        };
        let mut paper = lines[y][x];
        let contrast = if paper.0 > Color::Magenta {
            Color::Black
        } else {
            Color::White
        };
        let mut ink = pixels()
            .find(|&it| it != paper)
            .unwrap_or((contrast, paper.1));
        if pixels().filter(|&it| it == ink).count() > 32 {
            (ink, paper) = (paper, ink);
        }
        let agree = ink.1 == paper.1 || ink.0.min(paper.0) == Color::Black;
        if !agree || pixels().any(|it| it != ink && it != paper) {
            return None;
        }
        let bits = pixels().fold(0, |bits, it| bits << 1 | u64::from(it == ink));
        let attr = Attr::new(ink.0, paper.0);
        screen.set_tile(
            cell,
            bits.to_be_bytes(),
            if ink.1 || paper.1 {
                attr.bright()
            } else {
                attr
            },
        );
    }
    Some(screen)
}
