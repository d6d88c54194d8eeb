//! Screen memory, drawing and the font.

use xagua::{Area, Attr, Color, Frame, Screen};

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
