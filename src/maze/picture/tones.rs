//! From colours to wall and floor. A pixel is kept in one byte: a grey, or a hue and its lightness.

use crate::Result;
use crate::maze::plane::{Bounds, Plane};
use crate::maze::reserve;
use crate::picture::{File, Rgb};

/// The bytes below this are greys from black to white, and lightness is counted in them.
const GREYS: u8 = 128;
const WHITE: u8 = GREYS - 1;
const SHADES_OF_A_HUE: u8 = 25;

/// In the order in which dots are taken for the start.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Hue {
    Green,
    Blue,
    Yellow,
    Purple,
    Red,
}

impl Hue {
    pub(super) const ALL: [Self; 5] = [
        Self::Green,
        Self::Blue,
        Self::Yellow,
        Self::Purple,
        Self::Red,
    ];
}

/// What a pixel is taken for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Ink {
    Paper,
    /// Floor, with a dot or a line on it.
    Colour(Hue),
    /// A weak wall, a ruling or a stain.
    Faint,
    /// As dark as a wall, but no part of the maze: a title, an arrow, a border.
    Stray,
    Wall,
}

/// A pixel's byte. One that is too dark to be a mark is a grey, and is counted in `darks`.
fn tone(pixel: Rgb, darks: &mut Darks) -> u8 {
    let [red, green, blue] = pixel.map(i32::from);
    let light = ((2 * red + 5 * green + blue) / 16) as u8;
    let most = red.max(green).max(blue);
    let chroma = most - red.min(green).min(blue);
    let hue = || {
        let degrees = match most {
            _ if most == red => 60 * (green - blue) / chroma,
            _ if most == green => 120 + 60 * (blue - red) / chroma,
            _ => 240 + 60 * (red - green) / chroma,
        };
        match degrees {
            -30..20 => Hue::Red,
            20..70 => Hue::Yellow,
            70..165 => Hue::Green,
            165..270 => Hue::Blue,
            _ => Hue::Purple,
        }
    };
    match (most, chroma) {
        // A blue dot's fringe has less chroma than the dot, and is as dark as a wall.
        (128.., _) if chroma >= 72 || most == blue && 5 * chroma >= 2 * most => {
            return GREYS + hue() as u8 * SHADES_OF_A_HUE + (light / 5).min(SHADES_OF_A_HUE - 1);
        }
        (..128, 40..) => darks.tinted[hue() as usize] += 1,
        (..128, _) => darks.plain += 1,
        _ => {}
    }
    light
}

/// How many dark pixels have no hue, and how many have each.
#[derive(Default)]
struct Darks {
    plain: usize,
    tinted: [usize; Hue::ALL.len()],
}

fn hue(tone: u8) -> Option<Hue> {
    Hue::ALL
        .get(usize::from(tone.checked_sub(GREYS)? / SHADES_OF_A_HUE))
        .copied()
}

fn lightness(tone: u8) -> u8 {
    tone.checked_sub(GREYS)
        .map_or(tone, |colour| colour % SHADES_OF_A_HUE * 5 + 2)
}

/// A picture in which walls and paper are greys, and only marks have a hue.
pub(super) struct Tones {
    pub(super) plane: Plane<u8>,
    /// Whether it is in flat tones, with nothing blurred.
    pub(super) is_crisp: bool,
    dark: u8,
    light: u8,
}

impl Tones {
    pub(super) fn read(file: &File) -> Result<Self> {
        let (mut values, mut darks) = (Vec::new(), Darks::default());
        let size = file.rows(&mut |row| {
            reserve(&mut values, row.len())?;
            values.extend(row.iter().map(|&pixel| tone(pixel, &mut darks)));
            Ok(())
        })?;
        let mut plane = Plane { size, values };
        fade_ground_hues(&mut plane, &darks);
        let mut greys = Histogram::of(&plane, |tone| (tone < GREYS).then_some(tone));
        let is_crisp = greys.0.iter().filter(|&&count| count > 0).count() <= 4;
        if !is_crisp && greys.is_unevenly_lit() {
            even_out(&mut plane, greys.levels().1);
            greys = Histogram::of(&plane, |tone| (tone < GREYS).then_some(tone));
        }
        let (dark, light) = greys.levels();
        Ok(Self {
            plane,
            is_crisp,
            dark,
            light,
        })
    }

    /// Whether anything stands out from the paper.
    pub(super) fn has_contrast(&self) -> bool {
        self.light >= self.dark + 8
    }

    /// What each tone is, if a wall is at least `percent` of the way from paper to full ink.
    pub(super) fn inks(&self, walls_are_light: bool, percent: i32) -> impl Fn(u8) -> Ink + use<> {
        let (dark, light) = (i32::from(self.dark), i32::from(self.light));
        let table: [Ink; 256] = std::array::from_fn(|tone| {
            let strength = if walls_are_light {
                tone as i32 - dark
            } else {
                light - tone as i32
            };
            match (hue(tone as u8), 100 * strength / (light - dark).max(1)) {
                (Some(hue), _) => Ink::Colour(hue),
                (None, strength) if strength >= percent => Ink::Wall,
                (None, strength) if strength >= percent / 2 => Ink::Faint,
                _ => Ink::Paper,
            }
        });
        move |tone| table[usize::from(tone)]
    }
}

/// Enough rows to judge a picture by. An odd stride does not fall into step with a maze.
fn sample(plane: &Plane<u8>) -> impl Iterator<Item = &[u8]> {
    plane.rows().step_by((plane.size[1] / 512) | 1)
}

/// Turns to grey the hues that are the walls or the paper themselves.
fn fade_ground_hues(plane: &mut Plane<u8>, darks: &Darks) {
    let (dark, light) = Histogram::of(plane, |tone| Some(lightness(tone))).levels();
    let (dark_grey, light_grey) = (Hue::ALL.len(), Hue::ALL.len() + 1);
    let kind = |tone: u8| match hue(tone) {
        Some(hue) => hue as usize,
        None if tone <= dark.midpoint(light) => dark_grey,
        None => light_grey,
    };
    let (mut area, mut runs) = ([0_usize; 7], [0_usize; 7]);
    for run in sample(plane).flat_map(|row| row.chunk_by(|&a, &b| kind(a) == kind(b))) {
        area[kind(run[0])] += run.len();
        runs[kind(run[0])] += 1;
    }
    let whole: usize = area.iter().sum();
    let is_ground = Hue::ALL.map(|hue| {
        let (area_of_hue, runs_of_hue) = (area[hue as usize], runs[hue as usize]);
        // Beside coloured walls there is no grey to outnumber, but a dot is still too rare.
        let is_common = runs_of_hue > 8 && runs.iter().all(|&other| 8 * runs_of_hue > other);
        let is_walls = is_common && runs_of_hue > 2 * runs[dark_grey].min(runs[light_grey]);
        // Walls of a deep colour come out partly as that hue, and partly as dark.
        let tints_walls = darks.tinted[hue as usize] > darks.plain;
        is_walls || tints_walls || (3 * area_of_hue > whole && area_of_hue > 8 * area[light_grey])
    });
    if is_ground.contains(&true) {
        for tone in &mut plane.values {
            if hue(*tone).is_some_and(|hue| is_ground[hue as usize]) {
                *tone = lightness(*tone);
            }
        }
    }
}

/// Divides out the light that fell on a photograph: the lightest grey nearby is its paper.
fn even_out(plane: &mut Plane<u8>, paper: u8) {
    let tile = (plane.bounds().longest_side() / 24).max(8);
    let mut lightest = Plane::filled(plane.size.map(|side| side.div_ceil(tile)), paper / 3 + 1);
    for (y, row) in plane.rows().enumerate() {
        for (x, part) in row.chunks(tile).enumerate() {
            let most = part
                .iter()
                .map(|&tone| if tone < GREYS { tone } else { 0 })
                .max();
            lightest[[x, y / tile]] = lightest[[x, y / tile]].max(most.unwrap_or(0));
        }
    }
    // A tile that lies wholly on a thick wall takes the paper of its neighbours.
    let lightest = around(&around(&lightest, u8::max), u8::min);
    for (y, row) in plane.values.chunks_mut(plane.size[0]).enumerate() {
        for (x, part) in row.chunks_mut(tile).enumerate() {
            let gain = (u32::from(WHITE) << 8) / u32::from(lightest[[x, y / tile]]);
            for tone in part.iter_mut().filter(|tone| **tone < GREYS) {
                *tone = ((u32::from(*tone) * gain) >> 8) as u8;
            }
        }
    }
}

/// Picks, for each tile, among it and its eight neighbours.
fn around(tiles: &Plane<u8>, pick: fn(u8, u8) -> u8) -> Plane<u8> {
    let picked = |index: usize| {
        let near = Bounds::at(tiles.point(index)).grown(1).ring();
        near.map(|point| tiles[tiles.bounds().nearest(point)])
            .fold(tiles.values[index], pick)
    };
    Plane {
        size: tiles.size,
        values: (0..tiles.values.len()).map(picked).collect(),
    }
}

/// How many pixels there are of each lightness.
struct Histogram([u64; GREYS as usize]);

impl Histogram {
    fn of(plane: &Plane<u8>, lightness: impl Fn(u8) -> Option<u8>) -> Self {
        let mut counts = [0; GREYS as usize];
        for light in sample(plane).flatten().filter_map(|&tone| lightness(tone)) {
            counts[usize::from(light)] += 1;
        }
        Self(counts)
    }

    /// The first of the light greys, by Otsu's method: the cut that sets two classes furthest apart.
    fn cut(&self) -> usize {
        let moments = |greys: std::ops::Range<usize>| {
            let count: u64 = self.0[greys.clone()].iter().sum();
            let sum: u64 = greys.map(|grey| grey as u64 * self.0[grey]).sum();
            (count as f64, sum as f64 / count.max(1) as f64)
        };
        let spread = |cut: &usize| {
            let ((darks, dark), (lights, light)) = (moments(0..*cut), moments(*cut..self.0.len()));
            darks * lights * (light - dark) * (light - dark)
        };
        (1..self.0.len())
            .max_by(|a, b| spread(a).total_cmp(&spread(b)))
            .unwrap_or(1)
    }

    /// The median greys of the dark and of the light pixels. They are equal if there is one class.
    fn levels(&self) -> (u8, u8) {
        let median = |greys: std::ops::Range<usize>| {
            let (count, mut seen) = (self.0[greys.clone()].iter().sum::<u64>(), 0);
            greys.into_iter().find(|&grey| {
                seen += self.0[grey];
                2 * seen > count
            })
        };
        let cut = self.cut();
        match (median(0..cut), median(cut..self.0.len())) {
            (Some(dark), Some(light)) => (dark as u8, light as u8),
            _ => (WHITE, WHITE),
        }
    }

    /// Drawn paper and ink are a grey each. In a photograph they are many.
    fn is_unevenly_lit(&self) -> bool {
        let is_spread = |greys: &[u64]| {
            let commonest = greys.windows(7).map(|near| near.iter().sum::<u64>()).max();
            commonest.is_some_and(|count| 2 * count < greys.iter().sum())
        };
        let (darks, lights) = self.0.split_at(self.cut());
        is_spread(darks) || is_spread(lights)
    }
}
