//! The best two colours for each cell, and which of them each pixel takes.
//!
//! Two colours can mix any tone on the line between them, so a pair costs its pixels' distance
//! from that line. Lightness counts most: where it jumps at a cell's edge, the eye sees the grid.

use super::bitmap::Bitmap;
use super::tones::luma;
use super::{HEIGHT, WIDTH};
use crate::picture::Rgb;
use crate::screen::{Area, Attr, Cell, Color, Screen};

const COLUMNS: usize = WIDTH / 8;
/// A pixel that is all ink.
const WHOLE: i32 = 256;
/// What a cell will pay to have the colours of a neighbour, which keeps an even tone from breaking
/// into patches.
const AGREEMENT: i32 = 64 * 40;

/// Lightness, and then blueness and redness at less than their full size.
type Tone = [i32; 3];

fn tone(pixel: Rgb) -> Tone {
    // A mix of dots looks lighter than its mean, so middle tones are taken for darker.
    let [red, green, blue] = pixel.map(i32::from).map(|it| it * (340 + it) / 595);
    let light = luma([red, green, blue]);
    [light, (blue - light) * 3 / 10, (red - light) * 3 / 7]
}

fn dot(a: Tone, b: Tone) -> i32 {
    a[0] * b[0] + a[1] * b[1] + a[2] * b[2]
}

/// The ink is the darker, so that the picture reads in black and white while it loads.
struct Pair {
    attr: Attr,
    paper: Tone,
    to_ink: Tone,
}

impl Pair {
    /// Every pair of colours, as they are seen when `bright`.
    fn all(bright: bool) -> impl Iterator<Item = Self> {
        let seen = move |color: Color| {
            let [_, rgb @ ..] = color.rgb(bright).to_be_bytes();
            tone(rgb)
        };
        let pair = move |ink: Color, paper: Color| Self {
            attr: lit(Attr::new(ink, paper), bright),
            paper: seen(paper),
            to_ink: std::array::from_fn(|at| seen(ink)[at] - seen(paper)[at]),
        };
        let papers = Color::ALL.into_iter().rev();
        papers.flat_map(move |paper| {
            Color::ALL[..paper as usize]
                .iter()
                .map(move |&ink| pair(ink, paper))
        })
    }

    fn offset(&self, tone: Tone) -> Tone {
        std::array::from_fn(|at| tone[at] - self.paper[at])
    }

    /// The share of ink that is as light as this tone.
    fn as_light_as(&self, tone: Tone) -> i32 {
        (self.offset(tone)[0] * WHOLE / self.to_ink[0]).clamp(0, WHOLE)
    }

    /// The share of ink that is nearest to this tone.
    fn nearest_to(&self, tone: Tone) -> i32 {
        let along = dot(self.offset(tone), self.to_ink);
        (along * WHOLE / dot(self.to_ink, self.to_ink)).clamp(0, WHOLE)
    }

    /// How far that mix is from the tone, and what its grain costs: this many percent of it.
    fn cost(&self, tone: Tone, ink: i32, percent: i32) -> i32 {
        let offset = self.offset(tone);
        let miss = std::array::from_fn(|at| offset[at] - self.to_ink[at] * ink / WHOLE);
        let grain = ink * (WHOLE - ink) / WHOLE * dot(self.to_ink, self.to_ink) / WHOLE;
        dot(miss, miss) + grain * percent / 100
    }
}

fn lit(attr: Attr, bright: bool) -> Attr {
    if bright { attr.bright() } else { attr }
}

/// Atkinson's dither, which hands on only three quarters of each error and so keeps edges crisp.
pub(super) fn dithered(screenful: &Bitmap) -> Screen {
    const HEIRS: [(isize, usize); 6] = [(1, 0), (2, 0), (-1, 1), (0, 1), (1, 1), (0, 2)];
    let pairs: Vec<Pair> = Pair::all(false).chain(Pair::all(true)).collect();
    let (mut screen, mut inks) = coloured(screenful, &pairs, Pair::as_light_as, 2);
    for (x, y) in (0..HEIGHT).flat_map(|y| (0..WIDTH).map(move |x| (x, y))) {
        let mut error = inks[y * WIDTH + x];
        if error > WHOLE / 2 {
            screen.plot((x as i32, y as i32));
            error -= WHOLE;
        }
        for (across, down) in HEIRS {
            let x = x.checked_add_signed(across).filter(|&it| it < WIDTH);
            if let Some(heir) = x.and_then(|x| inks.get_mut((y + down) * WIDTH + x)) {
                *heir += error / 8;
            }
        }
    }
    screen
}

/// For a picture that is all in bright colours, but for the blends at its edges.
pub(super) fn flat(screenful: &Bitmap, is_bright: bool) -> Screen {
    let pairs: Vec<Pair> = Pair::all(true).collect();
    // A blend at an edge must not ask for a third colour, as a grey would for magenta. Less than
    // half of a dark line is enough to keep it.
    let pure = screenful.map_around(|pixel, _| pixel.map(|it| if it < 150 { 0 } else { 255 }));
    let (mut screen, inks) = coloured(&pure, &pairs, Pair::nearest_to, 20);
    for at in (0..inks.len()).filter(|&at| inks[at] > WHOLE / 2) {
        screen.plot(((at % WIDTH) as i32, (at / WIDTH) as i32));
    }
    for cell in Area::SCREEN.cells() {
        let attr = screen.attr(cell);
        screen.set_attr(cell, lit(Attr::new(attr.ink(), attr.paper()), is_bright));
    }
    screen
}

/// A screen with its colours and no pixels, and the share of ink that each pixel wants.
fn coloured(
    screenful: &Bitmap,
    pairs: &[Pair],
    ink: fn(&Pair, Tone) -> i32,
    grain: i32,
) -> (Screen, Vec<i32>) {
    let tones: Vec<Tone> = screenful.pixels.iter().copied().map(tone).collect();
    let cell_of = |pixel: usize| pixel / WIDTH / 8 * COLUMNS + pixel % WIDTH / 8;
    let mut cells = vec![Vec::new(); tones.len() / 64];
    (0..tones.len()).for_each(|pixel| cells[cell_of(pixel)].push(tones[pixel]));
    let costs_of = |cell: Vec<Tone>| {
        let runs: Vec<&[Tone]> = cell.chunk_by(|a, b| a == b).collect();
        let cost = |pair: &Pair, run: &[Tone]| {
            run.len() as i32 * pair.cost(run[0], ink(pair, run[0]), grain)
        };
        pairs
            .iter()
            .map(|pair| runs.iter().map(|run| cost(pair, run)).sum())
            .collect()
    };
    let costs: Vec<Vec<i32>> = cells.into_iter().map(costs_of).collect();
    let chosen = agreed(&costs);
    let mut screen = Screen::new();
    for (cell, &pair) in Area::SCREEN.cells().zip(&chosen) {
        screen.set_attr(cell, pairs[pair].attr);
    }
    let share = |(pixel, &tone)| ink(&pairs[chosen[cell_of(pixel)]], tone);
    (screen, tones.iter().enumerate().map(share).collect())
}

/// Each cell's cheapest pair, at first alone and then in view of its neighbours' choices.
fn agreed(costs: &[Vec<i32>]) -> Vec<usize> {
    let cheapest = |costs: &[i32]| (0..costs.len()).min_by_key(|&at| costs[at]).unwrap_or(0);
    let index = |cell: Cell| cell.row as usize * COLUMNS + cell.column as usize;
    let mut chosen: Vec<usize> = costs.iter().map(|it| cheapest(it)).collect();
    for cell in (0..3).flat_map(|_| Area::SCREEN.cells()) {
        let mut costs = costs[index(cell)].clone();
        let around = [(0, -1), (-1, 0), (1, 0), (0, 1)].map(|(x, y)| cell.offset(x, y));
        for neighbour in around.into_iter().filter(|&it| Area::SCREEN.contains(it)) {
            costs[chosen[index(neighbour)]] -= AGREEMENT;
        }
        chosen[index(cell)] = cheapest(&costs);
    }
    chosen
}
