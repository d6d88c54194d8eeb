//! Mazes in pictures: their cells, their ends, their traces, and what is refused.

use std::io::Cursor;

use crate::maze::{
    Algorithm, EndSource, Maze, MazeFile, Moves, Path, Pos, ReadOptions, Search, Unread,
};

type Rgb = [u8; 3];
const BLACK: Rgb = [0; 3];
const WHITE: Rgb = [255; 3];
const RED: Rgb = [255, 0, 0];
const GREEN: Rgb = [0, 200, 0];

/// Five cells by four. From gap to gap it is 9 moves by cells, and 20 by blocks.
const MAZE: [&str; 9] = [
    "# #########",
    "#     #   #",
    "##### # # #",
    "#     # # #",
    "# ####### #",
    "#         #",
    "# #########",
    "#         #",
    "##### #####",
];
const CELL_MOVES: usize = 9;
const BLOCK_MOVES: usize = 20;

struct Page {
    side: usize,
    pixels: Vec<Rgb>,
}

impl Page {
    fn of(side: usize, color: impl Fn(f64, f64) -> Rgb) -> Self {
        let pixels = (0..side * side).map(|at| color((at % side) as f64, (at / side) as f64));
        Self {
            side,
            pixels: pixels.collect(),
        }
    }

    /// The maze in a margin of 40, turned about the middle of the page.
    fn maze(rows: &[&str], wall: usize, floor: usize, degrees: f64) -> Self {
        let side = 80 + 6 * wall + 5 * floor;
        let block = |at: f64| {
            let at = usize::try_from(at.round() as i64 - 40).ok()?;
            Some(at / (wall + floor) * 2 + usize::from(at % (wall + floor) >= wall))
        };
        let ((sin, cos), middle) = (degrees.to_radians().sin_cos(), side as f64 / 2.0);
        Self::of(side, |x, y| {
            let (x, y) = (x - middle, y - middle);
            let sign = block(middle + x * cos + y * sin)
                .zip(block(middle + y * cos - x * sin))
                .and_then(|(column, row)| rows.get(row)?.as_bytes().get(column));
            if sign == Some(&b'#') { BLACK } else { WHITE }
        })
    }

    fn usual() -> Self {
        Self::maze(&MAZE, 2, 18, 0.0)
    }

    fn patch(mut self, [left, top]: [usize; 2], [width, height]: [usize; 2], color: Rgb) -> Self {
        for y in top..top + height {
            self.pixels[y * self.side + left..][..width].fill(color);
        }
        self
    }

    fn png(&self) -> Vec<u8> {
        let mut file = Vec::new();
        let mut encoder = png::Encoder::new(&mut file, self.side as u32, self.side as u32);
        encoder.set_color(png::ColorType::Rgb);
        let mut writer = encoder.write_header().unwrap();
        writer.write_image_data(self.pixels.as_flattened()).unwrap();
        drop(writer);
        file
    }

    fn read(&self) -> MazeFile {
        read(&self.png()).unwrap()
    }

    fn refusal(&self) -> String {
        read(&self.png()).unwrap_err().to_string()
    }

    /// The mouse's trace, which must keep a pixel clear of every wall.
    fn trace(&self) -> Vec<[u32; 2]> {
        let file = self.read();
        let trace = file.picture.as_ref().unwrap().trace(&path(&file).unwrap());
        for (pair, step) in trace
            .windows(2)
            .flat_map(|pair| (0..=200).map(move |step| (pair, step)))
        {
            let [x, y] = [0, 1].map(|axis| {
                (pair[0][axis] * (200 - step) + pair[1][axis] * step) as usize / 200 - 1
            });
            let at = y * self.side + x;
            let near = [at, at - 1, at + 1, at - self.side, at + self.side];
            assert!(
                near.iter().all(|&at| self.pixels[at] != BLACK),
                "{x},{y} in {trace:?}"
            );
        }
        trace
    }
}

fn read(file: &[u8]) -> crate::Result<MazeFile> {
    MazeFile::read(file, ReadOptions::default()).map_err(Unread::into_error)
}

fn path(file: &MazeFile) -> Option<Path> {
    Search::solve(&file.maze, Algorithm::Mouse, Moves::Four)
        .path()
        .cloned()
}

fn moves(file: &MazeFile) -> Option<usize> {
    path(file).map(|path| path.moves())
}

fn sealed() -> [&'static str; 9] {
    let mut rows = MAZE;
    rows[6] = "###########";
    rows
}

#[test]
fn thin_walls_of_any_thickness_are_recovered_as_cells() {
    for (wall, floor) in [(1, 4), (2, 14), (7, 23), (12, 5)] {
        let file = Page::maze(&MAZE, wall, floor, 0.0).read();
        let maze = &file.maze;
        assert_eq!((maze.width(), maze.height()), (5, 4), "{wall} and {floor}");
        assert_eq!(
            (maze.start(), maze.goals()),
            (Pos::new(1, 1), &[Pos::new(3, 4)][..])
        );
        assert_eq!(
            (file.ends, moves(&file)),
            ([EndSource::Gap; 2], Some(CELL_MOVES))
        );
    }
}

#[test]
fn blocks_are_cells_and_so_are_their_gaps() {
    for side in [1, 2, 9] {
        assert_eq!(
            moves(&Page::maze(&MAZE, side, side, 0.0).read()),
            Some(BLOCK_MOVES),
            "{side}"
        );
    }
}

#[test]
fn any_shades_serve_as_wall_and_paper() {
    let shades = [
        ([170; 3], WHITE),
        ([20, 60, 220], WHITE),
        (BLACK, [240, 220, 90]),
        (WHITE, BLACK),
    ];
    for (wall, paper) in shades {
        let mut page = Page::usual();
        for pixel in &mut page.pixels {
            *pixel = if *pixel == BLACK { wall } else { paper };
        }
        assert_eq!(
            moves(&page.read()),
            Some(CELL_MOVES),
            "{wall:?} on {paper:?}"
        );
    }
}

#[test]
fn a_title_and_an_arrow_are_no_part_of_the_maze() {
    let titled = (0..8).fold(Page::usual(), |page, letter| {
        page.patch([40 + 12 * letter, 8], [7, 11], BLACK)
    });
    let page = titled.patch([50, 26], [2, 18], BLACK);
    assert_eq!(&page.read().maze, &Page::usual().read().maze);
}

#[test]
fn the_trace_runs_from_gap_to_gap_along_the_middle() {
    let trace = Page::usual().trace();
    assert_eq!(trace[..3], [[52, 41], [52, 52], [92, 52]]);
    assert_eq!(trace.last(), Some(&[92, 122]));
}

#[test]
fn two_dots_are_the_ends_and_red_is_the_goal() {
    let file = Page::usual()
        .patch([46, 46], [9, 9], RED)
        .patch([106, 66], [9, 9], GREEN)
        .read();
    assert_eq!(file.ends, [EndSource::Dot; 2]);
    assert_eq!(
        (file.maze.start(), file.maze.goals()),
        (Pos::new(4, 2), &[Pos::new(1, 1)][..])
    );
}

#[test]
fn a_named_end_is_a_cell() {
    let options = ReadOptions::default().goal(Some(Pos::new(3, 1)));
    let file = MazeFile::read(Page::usual().png().as_slice(), options).unwrap();
    assert_eq!(
        (file.ends, moves(&file)),
        ([EndSource::Gap, EndSource::Given], Some(2))
    );
}

#[test]
fn a_crooked_maze_is_solved_by_pixels_and_not_round_the_outside() {
    let page = Page::maze(&MAZE, 3, 17, 12.0);
    let trace = page.trace();
    let lengths = trace
        .windows(2)
        .map(|pair| pair[0][0].abs_diff(pair[1][0]) + pair[0][1].abs_diff(pair[1][1]));
    assert!((180..290).contains(&lengths.sum::<u32>()), "{trace:?}");
    assert_eq!(page.read().maze.width() as usize, page.side);
}

#[test]
fn a_round_maze_with_one_gap_leads_to_its_centre() {
    let page = Page::of(201, |x, y| {
        let (x, y) = (x - 100.0, y - 100.0);
        let radius = x.hypot(y) as usize;
        let door = if (radius / 16).is_multiple_of(2) {
            1.0
        } else {
            -1.0
        };
        let is_door = x.abs() < 7.0 && y.signum() == door;
        let is_ring = (32..84).contains(&radius) && radius % 16 < 3;
        let is_spoke = (32..83).contains(&radius) && x > 0.0 && y.abs() < 2.0;
        if is_ring && !is_door || is_spoke {
            BLACK
        } else {
            WHITE
        }
    });
    assert_eq!(page.read().ends, [EndSource::Gap, EndSource::Centre]);
    let [x, y] = *page.trace().last().unwrap();
    assert!(x.abs_diff(101) + y.abs_diff(101) < 8, "{x},{y}");
}

#[test]
fn no_path_is_an_answer_only_where_the_cells_are_sure() {
    assert_eq!(moves(&Page::maze(&sealed(), 2, 18, 0.0).read()), None);
    assert!(
        Page::maze(&sealed(), 3, 17, 12.0)
            .refusal()
            .contains("ends")
    );
}

#[test]
fn a_cracked_or_faded_wall_is_still_a_wall() {
    let cracked = Page::usual().patch([50, 60], [2, 2], WHITE);
    let faded = Page::usual().patch([42, 60], [18, 2], [190; 3]);
    for page in [cracked, faded] {
        assert!(page.trace().iter().any(|&[x, y]| x > 82 && y < 80));
    }
}

#[test]
fn doubt_is_refused_with_its_cause() {
    let third_gap = Page::usual().patch([122, 40], [18, 2], WHITE);
    assert!(third_gap.refusal().contains("3 gaps"));
    let blue_wall = Page::usual().patch([102, 100], [38, 2], [0, 0, 255]);
    assert!(blue_wall.refusal().contains("may be wall or floor"));
    assert!(Page::of(30, |_, _| WHITE).refusal().contains("not a maze"));
}

#[test]
fn the_path_is_drawn_on_the_picture_which_then_reads_the_same() {
    let (page, mut drawn) = (Page::usual(), Vec::new());
    let file = page.read();
    file.picture
        .as_ref()
        .unwrap()
        .draw_png(&mut drawn, path(&file).as_ref())
        .unwrap();
    let mut pixels = vec![WHITE; page.pixels.len()];
    let mut reader = png::Decoder::new(Cursor::new(&drawn)).read_info().unwrap();
    reader.next_frame(pixels.as_flattened_mut()).unwrap();
    assert_eq!(pixels[51 * page.side + 70], RED);
    assert!(
        pixels
            .iter()
            .zip(&page.pixels)
            .all(|(&now, &was)| now == was || (now, was) == (RED, WHITE))
    );
    assert_eq!(&read(&drawn).unwrap().maze, &file.maze);
}

#[test]
fn our_own_picture_of_a_maze_reads_back() {
    let (maze, mut drawn) = (Page::maze(&MAZE, 9, 9, 0.0).read(), Vec::new());
    Maze::draw_png(&maze.maze, &mut drawn, path(&maze).as_ref()).unwrap();
    assert_eq!(&read(&drawn).unwrap().maze, &maze.maze);
}

fn ends(page: &Page) -> [[u32; 2]; 2] {
    let file = page.read();
    let trace = file.picture.as_ref().unwrap().trace(&path(&file).unwrap());
    [trace[0], trace[trace.len() - 1]]
}

#[test]
fn two_dots_need_no_outer_wall_and_may_be_one_pixel() {
    let page = Page::of(120, |_, _| WHITE)
        .patch([40, 0], [2, 90], BLACK)
        .patch([80, 30], [2, 90], BLACK)
        .patch([5, 5], [1, 1], GREEN)
        .patch([114, 114], [1, 1], RED);
    assert_eq!(ends(&page), [[6, 6], [115, 115]]);
    let file = page.read();
    let length = file.picture.as_ref().unwrap().length(&path(&file).unwrap());
    assert!((250..340).contains(&length), "{length}");
}

#[test]
fn dots_outside_a_sealed_maze_are_not_joined_round_it() {
    let page = Page::maze(&sealed(), 3, 17, 12.0)
        .patch([60, 14], [8, 8], GREEN)
        .patch([84, 150], [8, 8], RED);
    assert!(page.refusal().contains("ends"));
}

#[test]
fn a_thin_stroke_across_a_gap_between_thick_walls_is_a_letter() {
    let page = Page::maze(&MAZE, 24, 30, 0.0)
        .patch([66, 50], [26, 2], BLACK)
        .patch([78, 44], [2, 16], BLACK);
    assert_eq!(page.read().maze, Page::maze(&MAZE, 24, 30, 0.0).read().maze);
}

#[test]
fn dots_stand_out_from_walls_or_a_floor_of_any_colour() {
    for (wall, floor) in [
        ([74, 80, 138], WHITE),
        ([0, 0, 255], WHITE),
        ([140, 80, 76], WHITE),
        (BLACK, [210, 180, 110]),
    ] {
        let mut page = Page::usual();
        for pixel in &mut page.pixels {
            *pixel = if *pixel == BLACK { wall } else { floor };
        }
        let page = page
            .patch([46, 46], [10, 10], GREEN)
            .patch([126, 106], [10, 10], RED);
        assert_eq!(page.read().ends, [EndSource::Dot; 2], "{wall:?}");
    }
}

#[test]
fn a_dots_dark_fringe_shuts_no_corridor() {
    let page = Page::maze(&MAZE, 2, 18, 3.0)
        .patch([66, 37], [2, 26], [74, 80, 138])
        .patch([52, 44], [14, 12], [40, 60, 220])
        .patch([122, 105], [12, 12], RED);
    assert_eq!(page.read().ends, [EndSource::Dot; 2]);
}

#[test]
fn the_joints_between_tiles_shut_no_way_between_named_ends() {
    let page = |side| {
        Page::of(side, |x, y| {
            let (x, y) = (x as usize, y as usize);
            let is_wall =
                MAZE.get(y / 27).and_then(|row| row.as_bytes().get(x / 27)) != Some(&b' ');
            if is_wall || x % 27 == 0 || y % 27 == 0 {
                BLACK
            } else {
                WHITE
            }
        })
    };
    let mut options = ReadOptions::default()
        .start(Some(Pos::new(41, 41)))
        .goal(Some(Pos::new(41, 203)));
    options.is_in_pixels = true;
    let read = |side| MazeFile::read(&page(side).png()[..], options);
    assert!(path(&read(250).unwrap()).is_some());
    // So wide a border hides how thick the walls are.
    assert!(matches!(read(300), Err(Unread::Doubt(_))));
}

#[test]
fn a_large_photograph_is_read_through_its_grain() {
    let mut page = Page::maze(&MAZE, 24, 320, 0.0);
    let mut rng = crate::Rng::new(1);
    for pixel in &mut page.pixels {
        let grey = rng.below(20) as u8;
        let is_dark = *pixel == BLACK && rng.below(5) > 0;

        *pixel = [if is_dark { grey } else { 255 - grey }; 3];
    }
    let file = page.read();
    let trace = file.picture.as_ref().unwrap().trace(&path(&file).unwrap());
    assert!(
        trace.len() > 6 && trace[0][1] < 200 && trace[trace.len() - 1][1] > 1300,
        "{trace:?}"
    );
}

#[test]
fn each_answer_to_a_doubt_reads_and_a_click_finds_its_cell() {
    let file = Page::usual().patch([122, 40], [18, 2], WHITE).png();
    let read = |options| MazeFile::read(file.as_slice(), options);
    let Err(Unread::Doubt(doubt)) = read(ReadOptions::default()) else {
        panic!("three gaps are a doubt");
    };
    let lengths = doubt.boards[0]
        .answers()
        .into_iter()
        .map(|it| moves(&read(it.0).unwrap()));
    assert_eq!(Vec::from_iter(lengths.flatten()), [CELL_MOVES, 12, 9]);
    let mut clicked = ReadOptions::default()
        .start(Some(Pos::new(41, 50)))
        .goal(Some(Pos::new(92, 112)));
    clicked.is_in_pixels = true;
    assert_eq!(moves(&read(clicked).unwrap()), Some(CELL_MOVES));
}

#[cfg(feature = "pictures")]
#[test]
fn a_png_is_turned_as_its_exif_data_says() {
    const QUARTER_TURN: &[u8] =
        b"MM\0\x2A\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0\x06\0\0\0\0\0\0";
    let (page, mut file) = (Page::usual(), Vec::new());
    let mut info = png::Info::with_size(page.side as u32, page.side as u32);
    (info.color_type, info.exif_metadata) = (png::ColorType::Rgb, Some(QUARTER_TURN.into()));
    let mut writer = png::Encoder::with_info(&mut file, info)
        .unwrap()
        .write_header()
        .unwrap();
    writer.write_image_data(page.pixels.as_flattened()).unwrap();
    drop(writer);
    let maze = read(&file).unwrap().maze;
    assert_eq!((maze.width(), maze.height()), (4, 5));
}

#[cfg(feature = "pictures")]
fn saved(page: &Page, format: image::ImageFormat) -> Vec<u8> {
    let (side, mut file) = (page.side as u32, Cursor::new(Vec::new()));
    let picture = image::RgbImage::from_raw(side, side, page.pixels.concat()).unwrap();
    picture.write_to(&mut file, format).unwrap();
    file.into_inner()
}

#[cfg(feature = "pictures")]
#[test]
fn jpeg_gif_bmp_and_webp_read_as_png_does() {
    use image::ImageFormat::{Bmp, Gif, Jpeg, WebP};
    for format in [Bmp, Gif, Jpeg, WebP] {
        let file = saved(&Page::usual(), format);
        assert_eq!(
            &read(&file).unwrap().maze,
            &Page::usual().read().maze,
            "{format:?}"
        );
        assert!(
            read(&file[..40])
                .unwrap_err()
                .to_string()
                .contains("is damaged")
        );
    }
}

#[cfg(feature = "pictures")]
#[test]
fn a_photograph_is_turned_as_its_camera_says() {
    const QUARTER_TURN: &[u8] =
        b"\xFF\xE1\0\x22Exif\0\0MM\0\x2A\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0\x06\0\0\0\0\0\0";
    let file = saved(&Page::usual(), image::ImageFormat::Jpeg);
    let file = read(&[&file[..2], QUARTER_TURN, &file[2..]].concat()).unwrap();
    assert_eq!((file.maze.width(), file.maze.height()), (4, 5));
}

#[cfg(feature = "pictures")]
#[test]
fn a_gif_past_the_limit_is_refused_by_its_header() {
    let mut file = saved(&Page::usual(), image::ImageFormat::Gif);
    file[6..8].copy_from_slice(&16_385_u16.to_le_bytes());
    assert!(
        read(&file)
            .unwrap_err()
            .to_string()
            .contains("limit of 16384")
    );
}

#[cfg(not(feature = "pictures"))]
#[test]
fn without_the_feature_a_jpeg_is_named() {
    assert!(
        read(b"\xFF\xD8\xFF\xE0")
            .unwrap_err()
            .to_string()
            .contains("JPEG")
    );
}
