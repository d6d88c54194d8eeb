//! Screen memory, drawing and the font.

use std::collections::HashSet;

use xagua::{Area, Attr, Cell, Color, Font, Frame, Point, Screen, Sprite};

/// The top left corner's pixels, as text art.
fn art(screen: &Screen, width: i32, height: i32) -> Vec<String> {
    let pixel = |x, y| if screen.is_ink((x, y)) { '#' } else { '.' };
    (0..height)
        .map(|y| (0..width).map(|x| pixel(x, y)).collect())
        .collect()
}

#[test]
fn pixels_and_attributes_are_where_a_spectrum_keeps_them() {
    for ((x, y), address, bit) in [
        ((0, 0), 0, 0x80),
        ((9, 1), 257, 0x40),
        ((0, 8), 32, 0x80),
        ((0, 64), 2048, 0x80),
        ((255, 191), 6143, 0x01),
    ] {
        let mut screen = Screen::new();
        screen.plot((x, y));
        assert_eq!(screen.bytes()[address], bit, "{x},{y}");
        screen.unplot((x, y));
        assert_eq!(screen, Screen::new());
    }
    let mut screen = Screen::new();
    screen.set_attr((10, 5), Attr::new(Color::Black, Color::Red));
    assert_eq!(screen.bytes()[6314], 0x10);
}

#[test]
fn a_frame_follows_every_attribute_in_both_phases() {
    let mut screen = Screen::from_bytes(std::array::from_fn(|at| (at * 7 + at / 256) as u8));
    screen.stripe_border(|line| Color::ALL[line % 8]);
    let mut frame = Frame::new();
    for flashed in [false, true] {
        frame.paint(&screen, flashed);
        for (at, &pixel) in frame.pixels().iter().enumerate() {
            let (x, y) = ((at % 320) as i32 - 32, (at / 320) as i32 - 24);
            let attr = screen.attr((x / 8, y / 8));
            let expected = match screen.is_ink((x, y)) != (flashed && attr.is_flashing()) {
                _ if !(0..256).contains(&x) || !(0..192).contains(&y) => {
                    Color::ALL[at / 320 % 8].rgb(false)
                }
                true => attr.ink().rgb(attr.is_bright()),
                false => attr.paper().rgb(attr.is_bright()),
            };
            assert_eq!(pixel, expected, "{x},{y}");
        }
    }
    assert_eq!(
        Color::ALL.map(|color| color.rgb(false)),
        [
            0, 0xC0, 0xC00000, 0xC000C0, 0xC000, 0xC0C0, 0xC0C000, 0xC0C0C0
        ]
    );
    assert_eq!(Color::Yellow.rgb(true), 0xFFFF00);
}

#[test]
fn lines_are_even_and_the_same_from_either_end() {
    for (from, to) in [((0, 0), (7, 2)), ((7, 2), (0, 0))] {
        let mut screen = Screen::new();
        screen.line(from, to);
        screen.line((9, 0), (8, 3));
        assert_eq!(
            art(&screen, 10, 4),
            ["##.......#", "..####...#", "......###.", "........#."]
        );
    }
}

#[test]
fn drawing_is_clipped_however_far_off() {
    let mut screen = Screen::new();
    screen.line((i32::MIN, i32::MIN), (i32::MAX, i32::MAX));
    assert_eq!(art(&screen, 3, 3), ["#..", ".#.", "..#"]);

    let (mut screen, red) = (Screen::new(), Attr::new(Color::Red, Color::Red));
    for far in [i32::MIN, -40, 300, i32::MAX] {
        screen.plot((far, 0));
        screen.print((far, 0), "off", red);
        screen.print((0, far), "off", red);
        screen.fill(Area::new(far, far, 10, i32::MAX), red);
    }
    assert_eq!(screen, Screen::new());

    screen.print((-2, 0), "a mouse", Attr::default());
    screen.print((29, 0), "cheese", Attr::default());
    assert!(
        screen
            .text()
            .starts_with("mouse                        che\n   ")
    );
}

#[test]
fn colours_clash() {
    let mut screen = Screen::new();
    screen.print((0, 0), "A", Attr::new(Color::Red, Color::White));
    screen.plot((7, 7));
    screen.set_attr((0, 0), Attr::new(Color::Green, Color::White));
    let mut frame = Frame::new();
    frame.paint(&screen, false);
    assert!(!frame.pixels().contains(&Color::Red.rgb(false)));
}

#[test]
fn the_font_has_the_three_languages_and_a_fallback() {
    let ascii: String = (' '..='~').collect();
    for c in ascii
        .chars()
        .chain("àáçèéíïñòóúüÀÁÇÈÉÍÏÑÒÓÚÜ·¡¿Ø£©←↑→↓▘▝▀▖▌▞▛▗▚▐▜▄▙▟█".chars())
    {
        let mut screen = Screen::new();
        screen.put((3, 4), c, Attr::default());
        assert_eq!(screen.character((3, 4)), c);
    }
    let mut screen = Screen::new();
    screen.print((0, 0), "ж\x1b🐭", Attr::default());
    assert!(screen.shows("���"));
}

fn sprite(art: &str) -> Sprite {
    art.parse().unwrap()
}

#[test]
fn a_sprite_masks_or_flips_what_is_behind_it() {
    let (mut masked, figure) = (Screen::new(), sprite("#o. #o."));
    masked.line((0, 0), (9, 0));
    let mut flipped = masked.clone();
    masked.draw_sprite((6, 0), &figure);
    masked.draw_sprite((-1, 0), &figure.mirrored());
    assert_eq!(art(&masked, 10, 2), [".######.##", ".#....#..."]);
    flipped.xor_sprite((6, 0), &figure);
    assert_eq!(art(&flipped, 10, 2), ["######.###", "......#..."]);
    assert_eq!(figure.inverse().to_string(), "o#.\no#.\n");
    assert_eq!(figure.area((6, -1)), Area::new(0, -1, 2, 2));
    assert_eq!(figure.area((5, 6)), Area::new(0, 0, 1, 1));
}

#[test]
fn a_sprite_in_cells_replaces_them() {
    let mut screen = Screen::new();
    screen.fill_rectangle((0, 0), (9, 1));
    screen.put_sprite((-1, 0), &sprite("########.#"), Attr::default().bright());
    assert_eq!(art(&screen, 10, 2), [".#......##", "........##"]);
    assert!(screen.attr((0, 0)).is_bright() && !screen.attr((1, 0)).is_bright());
}

#[test]
fn text_art_reads_as_people_save_it_or_says_what_is_wrong() {
    for art in ["\u{FEFF}#o\r\n.#\r\n", "; A title\n\n\t#o \n\t.#", "#o\r.#"] {
        assert_eq!(sprite(art), sprite("#o .#"));
    }
    for (art, words) in [
        ("##\r\n#", "line 2: a row is 1 wide, and the first is 2"),
        ("##\n\n#█", "line 3: `█` is not `#`"),
        ("", "it is 0x0"),
        (&"#".repeat(4097), "1 to 4096 pixels a side"),
    ] {
        let error = art.parse::<Sprite>().unwrap_err().to_string();
        assert!(error.contains(words), "{error}");
    }
}

#[test]
fn a_png_gives_ink_paper_and_clear() {
    let file = |color, samples: &[u8]| {
        let mut file = Vec::new();
        let mut encoder = png::Encoder::new(&mut file, 3, 1);
        encoder.set_color(color);
        encoder
            .write_header()
            .unwrap()
            .write_image_data(samples)
            .unwrap();
        file
    };
    use png::ColorType::{Grayscale, GrayscaleAlpha, Rgba};
    let cases: [(_, &[u8], _); 4] = [
        (Rgba, &[0, 0, 99, 255, 255, 255, 0, 200, 0, 0, 0, 9], "#o."),
        (GrayscaleAlpha, &[255, 255, 0, 0, 255, 255], "#.#"),
        (GrayscaleAlpha, &[0; 6], "..."),
        (Grayscale, &[150, 250, 160], "#o#"),
    ];
    for (color, samples, art) in cases {
        assert_eq!(
            Sprite::from_png(&file(color, samples)).unwrap(),
            sprite(art)
        );
    }
    let whole = file(Grayscale, &[0; 3]);
    let mut damaged = whole.clone();
    damaged[18] ^= 1;
    for (bytes, words) in [
        (&b"GIF89a"[..], "not a PNG"),
        (&whole[..40], "cut short"),
        (&damaged, "damaged"),
    ] {
        let error = Sprite::from_png(bytes).unwrap_err().to_string();
        assert!(error.contains(words), "{error}");
    }
}

#[test]
fn rectangles_and_circles_are_even() {
    let mut screen = Screen::new();
    screen.circle((3, 3), 3);
    screen.fill_circle((10, 2), 2);
    screen.circle((10, 6), 0);
    screen.circle((12, 6), -1);
    screen.rectangle((17, 2), (14, 0));
    screen.fill_rectangle((17, 6), (14, 4));
    let expected = [
        "..###....###..####",
        ".#...#..#####.#..#",
        "#.....#.#####.####",
        "#.....#.#####.....",
        "#.....#..###..####",
        ".#...#........####",
        "..###.....#...####",
    ];
    assert_eq!(art(&screen, 18, 7), expected);

    for radius in 0..90 {
        let mut screen = Screen::new();
        screen.circle((95, 95), radius);
        let mut square = (0..192).flat_map(|y| (0..y).map(move |x| (x, y)));
        assert!(square.all(|(x, y)| screen.is_ink((x, y)) == screen.is_ink((y, x))));
    }
}

#[test]
fn shapes_and_sprites_are_clipped_however_far_off() {
    let (far, figure) = ([i32::MIN, -9, 100, i32::MAX], sprite("#########o."));
    let mut screen = Screen::new();
    for (x, y) in far.into_iter().flat_map(|x| far.map(|y| (x, y))) {
        screen.draw_sprite((x, y), &figure);
        screen.xor_sprite((x, y), &figure);
        screen.put_sprite((x, y), &figure, Attr::default());
        screen.tint(figure.area((x, y)), Attr::default());
    }
    screen.rectangle((i32::MIN, i32::MIN), (i32::MAX, i32::MAX));
    screen.circle((0, 0), i32::MAX);
    screen.fill_circle((i32::MIN, i32::MIN), i32::MAX);
    screen.fill_circle((0, 0), i32::MIN);
    let mut expected = Screen::new();
    expected.draw_sprite((100, 100), &figure);
    expected.xor_sprite((100, 100), &figure);
    expected.draw_sprite((-9, 100), &figure);
    assert_eq!(screen, expected);

    screen.circle((i32::MAX, 1), i32::MAX);
    assert_eq!(art(&screen, 2, 2), ["#.", "#."]);
    screen.fill_circle((0, 0), i32::MAX);
    expected.fill_rectangle((i32::MAX, i32::MIN), (i32::MIN, i32::MAX));
    assert!(screen == expected && screen.bytes()[..6144] == [0xFF; 6144]);
}

#[test]
fn text_is_read_in_every_font_that_the_screen_was_given() {
    let mut set = [0; 768];
    for (code, byte) in [(b'A', 1), (b'a', 1), (b'B', 2), (127, 3)] {
        set[usize::from(code - 32) * 8] = byte;
    }
    let mut screen = Screen::new();
    screen.print((0, 0), "B", Attr::default());
    screen.set_font(&Font::from_bytes(&set).unwrap());
    screen.print((1, 0), "aB©ç~", Attr::default());
    screen.set_font(&Font::default());
    screen.put((6, 0), 'B', Attr::default());
    assert_eq!(screen.tile((2, 0)), [2, 0, 0, 0, 0, 0, 0, 0]);
    assert_eq!(screen.tile((6, 0)), screen.tile((0, 0)));
    assert!(screen.text().starts_with("BAB©ç B "));
    assert!(screen.shows("BaB©"), "look-alikes stand for each other");
    assert!(!screen.shows("~"), "a blank glyph shows nothing");
    assert!(!screen.shows("BB") && !screen.shows("ж"));
}

#[test]
fn a_font_says_what_is_wrong_with_it() {
    let rows = |row: &str, count| format!("{row}\n").repeat(count);
    for (sheet, words) in [
        (
            format!("> A\n{}", rows("########", 7)),
            "line 1: `A` is 8x7",
        ),
        (
            format!("> A B\n{}", rows("########", 8)),
            "line 2: it has rows for 1",
        ),
        (format!("> AB\n{}", rows("########", 8)), "`AB` is not one"),
        (
            format!("> U+000A\n{}", rows("########", 8)),
            "not one printable",
        ),
        (
            format!("> A A\n{}", rows("######## ########", 8)),
            "already has",
        ),
        (rows("########", 8), "line 1: expected `>`"),
        ("> A".to_owned(), "line 1: it is 0x0"),
        (String::new(), "no glyphs"),
    ] {
        let error = sheet.parse::<Font>().unwrap_err().to_string();
        assert!(error.contains(words), "{error}");
    }
    assert!(Font::from_bytes(&[0; 767]).is_err());
}

#[test]
fn plain_values_sort_hash_and_read_their_own_text() {
    for attr in (0..=255).map(Attr::from_byte) {
        assert_eq!(
            attr.to_string().to_uppercase().parse::<Attr>().unwrap(),
            attr
        );
    }
    assert!("dim red on blue".parse::<Attr>().is_err() && "pink".parse::<Color>().is_err());
    assert_eq!(" -3, 4".parse::<Point>().unwrap().to_string(), "-3,4");
    assert!("3".parse::<Cell>().is_err());
    assert!(Area::SCREEN.cells().is_sorted() && Color::ALL.is_sorted());

    let mut screens = [(); 3].map(|()| Screen::new());
    screens[0].set_font(&Font::default());
    screens[1].set_border(Color::Red);
    assert_eq!(HashSet::from(screens).len(), 2);
}
