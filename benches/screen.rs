//! Screen memory to pixels beside `spectrusty` and a plain copy, text beside `embedded-graphics`,
//! and the television look beside plain pixels.

use std::hint::black_box;

use criterion::{Criterion, criterion_group, criterion_main};
use embedded_graphics::image::ImageRaw;
use embedded_graphics::mono_font::{DecorationDimensions, MonoFont, MonoTextStyleBuilder};
use embedded_graphics::pixelcolor::Rgb888;
use embedded_graphics::prelude::*;
use embedded_graphics::primitives::Rectangle;
use embedded_graphics::text::{Baseline, Text};
use spectrusty::chip::MemoryAccess;
use spectrusty::chip::ula::UlaPAL;
use spectrusty::memory::{Memory48k, ZxMemory};
use spectrusty::video::pixel::{PixelBufP32, SpectrumPalA8R8G8B8};
use spectrusty::video::{BorderSize, Video};
use xagua::{Attr, Color, Frame, Screen, Television};

fn noise() -> Screen {
    let byte = |at: usize| ((at as u32).wrapping_mul(2_654_435_761) >> 13) as u8;
    Screen::from_bytes(std::array::from_fn(byte))
}

/// A whole frame at scale 4, for which there are 20 ms.
fn television(c: &mut Criterion) {
    const SCALE: usize = 4;
    let (screen, mut frame) = (noise(), Frame::new());
    let mut group = c.benchmark_group("television");
    let mut television = Television::new(SCALE).expect("the scale is in range");
    group.bench_function("on", |b| {
        b.iter(|| {
            frame.paint(black_box(&screen), false);
            black_box(television.show(&frame));
        });
    });
    let mut pixels = vec![0; frame.pixels().len() * SCALE * SCALE];
    group.bench_function("plain", |b| {
        b.iter(|| {
            frame.paint(black_box(&screen), false);
            let bands = pixels.chunks_exact_mut(Frame::WIDTH * SCALE * SCALE);
            for (band, row) in bands.zip(frame.pixels().chunks_exact(Frame::WIDTH)) {
                let wide = band.chunks_exact_mut(SCALE).zip(row);
                wide.for_each(|(wide, &pixel)| wide.fill(pixel));
                (1..SCALE).for_each(|y| {
                    band.copy_within(..Frame::WIDTH * SCALE, y * Frame::WIDTH * SCALE)
                });
            }
            black_box(&mut pixels);
        });
    });
}

fn frame(c: &mut Criterion) {
    let screen = noise();
    let mut frame = Frame::new();
    let mut group = c.benchmark_group("frame");
    group.bench_function("xagua", |b| {
        // The border changes every time, so that all of the frame is painted, as the peer's is.
        let mut other = screen.clone();
        other.set_border(Color::Red);
        let mut screens = [&screen, &other];
        b.iter(|| {
            screens.reverse();
            black_box(&mut frame).paint(black_box(screens[0]), true);
        });
    });

    // Some processors copy ten times slower between addresses that nearly agree within a page,
    // which would flatter us. So source and copy are kept half a page out of step.
    let mut memory = [frame.pixels(), &[0; 512], frame.pixels()].concat();
    let (source, copy) = memory.split_at_mut(frame.pixels().len() + 512);
    let source = &source[..copy.len()];
    group.bench_function("copy", |b| {
        b.iter(|| black_box(&mut *copy).copy_from_slice(black_box(source)))
    });

    let mut ula = UlaPAL::<Memory48k>::default();
    ula.memory_mut()
        .load_into_mem(0x4000..0x5B00, &screen.bytes()[..])
        .expect("a screen fits in memory");
    let (width, height) = UlaPAL::<Memory48k>::render_size_pixels(BorderSize::Medium);
    let pitch = width as usize * 4;
    let mut pixels = vec![0; pitch * height as usize];
    group.bench_function("spectrusty", |b| {
        b.iter(|| {
            ula.render_video_frame::<PixelBufP32, SpectrumPalA8R8G8B8>(
                black_box(&mut pixels),
                pitch,
                BorderSize::Medium,
            )
        });
    });
}

/// The peer's target: the same `0xRRGGBB` pixels as ours.
struct Pixels(Vec<u32>);

impl OriginDimensions for Pixels {
    fn size(&self) -> Size {
        Size::new(Frame::WIDTH as u32, Frame::HEIGHT as u32)
    }
}

impl DrawTarget for Pixels {
    type Color = Rgb888;
    type Error = std::convert::Infallible;

    fn draw_iter<I: IntoIterator<Item = Pixel<Rgb888>>>(
        &mut self,
        pixels: I,
    ) -> Result<(), Self::Error> {
        for Pixel(at, color) in pixels {
            if let Some(pixel) = self.0.get_mut(at.y as usize * Frame::WIDTH + at.x as usize) {
                *pixel = color.into_storage();
            }
        }
        Ok(())
    }

    /// Glyphs arrive here, and none is clipped, so this is the peer's fastest way in.
    fn fill_contiguous<I: IntoIterator<Item = Rgb888>>(
        &mut self,
        area: &Rectangle,
        colors: I,
    ) -> Result<(), Self::Error> {
        let mut colors = colors.into_iter();
        for y in area.rows() {
            let line = &mut self.0[y as usize * Frame::WIDTH + area.top_left.x as usize..]
                [..area.size.width as usize];
            line.iter_mut()
                .zip(&mut colors)
                .for_each(|(pixel, color)| *pixel = color.into_storage());
        }
        Ok(())
    }
}

fn text(c: &mut Criterion) {
    let line = |row: u8| {
        (0..32)
            .map(|column| char::from(b'!' + (row * 7 + column) % 94))
            .collect()
    };
    let lines: Vec<String> = (0..24).map(line).collect();
    let attr = Attr::new(Color::Yellow, Color::Blue);
    let (mut screen, mut frame) = (Screen::new(), Frame::new());
    let mut group = c.benchmark_group("text");
    group.bench_function("xagua", |b| {
        b.iter(|| {
            for (line, row) in black_box(&lines).iter().zip(0..) {
                screen.print((0, row), line, attr);
            }
            black_box(&mut frame).paint(&screen, false);
        });
    });

    // The peer draws our own glyphs, in one column.
    let glyph = |c: char| {
        screen.put((0, 0), c, attr);
        screen.tile((0, 0))
    };
    let glyphs: Vec<u8> = (' '..='\x7F').flat_map(glyph).collect();
    let font = MonoFont {
        image: ImageRaw::new(&glyphs, 8),
        character_size: Size::new(8, 8),
        character_spacing: 0,
        baseline: 6,
        strikethrough: DecorationDimensions::default_strikethrough(8),
        underline: DecorationDimensions::default_underline(8),
        glyph_mapping: &|c: char| c as usize - ' ' as usize,
    };
    let style = MonoTextStyleBuilder::new()
        .font(&font)
        .text_color(Rgb888::YELLOW)
        .background_color(Rgb888::BLUE)
        .build();
    let mut pixels = Pixels(frame.pixels().to_vec());
    group.bench_function("embedded-graphics", |b| {
        b.iter(|| {
            for (line, row) in black_box(&lines).iter().zip(0..) {
                let Ok(_) =
                    Text::with_baseline(line, Point::new(32, 24 + row * 8), style, Baseline::Top)
                        .draw(black_box(&mut pixels));
            }
        });
    });
}

criterion_group!(benches, frame, text, television);
criterion_main!(benches);
