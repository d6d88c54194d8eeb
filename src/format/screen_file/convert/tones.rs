//! Bringing a picture's colours near a palette that has only black, white and the purest hues.

use super::bitmap::Bitmap;
use crate::picture::Rgb;

pub(super) fn luma([red, green, blue]: [i32; 3]) -> i32 {
    (77 * red + 151 * green + 28 * blue) / 256
}

fn extremes([red, green, blue]: Rgb) -> (u8, u8) {
    (red.min(green).min(blue), red.max(green).max(blue))
}

pub(super) fn is_grey(pixel: Rgb) -> bool {
    let (least, most) = extremes(pixel);
    most - least < 40
}

/// A dull or dark picture, spread some way towards black and white.
pub(super) fn stretched(bitmap: &Bitmap) -> Bitmap {
    let mut counts = [0; 256];
    let values = bitmap.pixels.as_flattened();
    values.iter().for_each(|&it| counts[usize::from(it)] += 1);
    let percentile = |percent: usize| {
        let mut below = 0;
        let reached = counts.iter().position(|count| {
            below += count;
            below > values.len() / 100 * percent
        });
        reached.unwrap_or(255) as i32
    };
    let (dark, light) = (percentile(1).min(40), percentile(99).max(160));
    bitmap
        .map_around(|pixel, _| pixel.map(|it| byte((i32::from(it) - dark) * 255 / (light - dark))))
}

/// For dithering: sharper, since dots hide detail, and stronger in colour, or most cells would be grey.
pub(super) fn vivid(screenful: &Bitmap) -> Bitmap {
    screenful.map_around(|pixel, near| {
        let block = [-1, 0, 1].map(|y| [-1, 0, 1].map(|x| near(x, y)));
        let sharp: [i32; 3] = std::array::from_fn(|at| {
            let sum: i32 = block
                .as_flattened()
                .iter()
                .map(|it| i32::from(it[at]))
                .sum();
            let own = i32::from(pixel[at]);
            (own + (9 * own - sum) / 15).clamp(0, 255)
        });
        let grey = luma(sharp);
        sharp.map(|it| byte(grey + (it - grey) * 8 / 5))
    })
}

/// Each pixel as the bright colour of its hue, however pale. Whether the whole is to be bright is
/// settled once, because bright and dull cells side by side look like blocks.
pub(super) fn poster(bitmap: &Bitmap) -> (Bitmap, bool) {
    /// How far each channel must be from the least to the most, in percent, to be lit. So lime is
    /// green, and skin is yellow.
    const LIT: [u32; 3] = [65, 45, 55];
    let (mut votes_for_bright, reach) = (0_i64, bitmap.two_screen_pixels());
    let poster = bitmap.map_around(|pixel, near| {
        let (least, most) = extremes(pixel);
        // An outline is seldom black, but it is darker than both of its sides.
        let light = |pixel: Rgb| luma(pixel.map(i32::from));
        let is_line =
            |(x, y): (isize, isize)| light(near(x, y)).min(light(near(-x, -y))) > light(pixel) + 32;
        let is_outline = most - least < 110 && [(reach, 0), (0, reach)].into_iter().any(is_line);
        if is_outline || most < if is_grey(pixel) { 128 } else { 80 } {
            return [0; 3];
        }
        votes_for_bright += if most >= 216 { 1 } else { -1 };
        let is_lit =
            |at: usize| 100 * u32::from(pixel[at] - least) >= LIT[at] * u32::from(most - least);
        std::array::from_fn(|at| if is_grey(pixel) || is_lit(at) { 255 } else { 0 })
    });
    (poster, votes_for_bright >= 0)
}

fn byte(value: i32) -> u8 {
    value.clamp(0, 255) as u8
}
