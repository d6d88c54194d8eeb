//! Every documented item of the 1.0.0 library, with its exact signature. The compiler is the judge.
//!
//! A function is assigned to a pointer of its type. One that takes an `impl Trait` is called from a
//! function that is just as generic, so that no bound can be added to it.

use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::io::{self, Read, Write};
use std::panic::{RefUnwindSafe, UnwindSafe};
use std::path::Path as FilePath;
use std::str::FromStr;

use xagua::battleship::{self, Coord, Level, Opponent, Sea, Verdict};
use xagua::contest::{Case, Difficulty, Problem, Section};
use xagua::maze::{Algorithm, Generator, Maze, Moves, Path, Pos, ReadOptions, Recipe, Search};
use xagua::programs::{self, Rom};
use xagua::{
    Area, Attr, Capture, Cell, Color, Context, DiskReply, Error, ErrorKind, Event, Frame, Key,
    Machine, Point, Program, Result, Screen, Script, Tile, snapshot,
};

/// Asserts that each of the types has these traits.
macro_rules! have {
    ($($type:ty),+ => $($bounds:tt)+) => {
        const _: () = {
            const fn has<T: $($bounds)+>() {}
            $(has::<$type>();)+
        };
    };
}

/// Asserts each item's type.
macro_rules! items {
    ($($item:path => $type:ty;)+) => {
        $(const _: $type = $item;)+
    };
}

/// What a type of plain data gets from the compiler, and can lose through a private field.
trait Plain: Debug + Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + 'static {}
impl<T: Debug + Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + 'static> Plain for T {}

have!(Color, Attr, Cell, Point, Area => Plain + Copy + Eq + Hash);
have!(Pos, Moves, Algorithm, Generator => Plain + Copy + Eq + Hash + FromStr<Err = Error>);
have!(Coord, Verdict, Level, Difficulty => Plain + Copy + Eq + Hash + Display);
have!(Event, Key, DiskReply, ErrorKind => Plain + Copy + Eq);
have!(Recipe, ReadOptions => Plain + Copy);
have!(Screen, Frame, Maze, Path => Plain + Clone + Eq);
have!(Script, Search, Sea, Opponent, Case, Section => Plain + Clone);
have!(Problem, Rom, Capture => Plain);
have!(Machine, Context => Debug + Unpin + 'static);
have!(Error => Plain + std::error::Error + From<io::Error>);
have!(Attr, Cell, Point, Screen, Frame, Script, Algorithm, Generator, ReadOptions => Default);
have!(Script, Maze, Verdict, Level => FromStr<Err = Error>);
have!(Maze, Pos => Display);
have!(Cell, Point => From<(i32, i32)>);
have!(Event => From<Key>);
have!(Difficulty => Ord);
have!(Box<dyn Program>, Box<Silent>, Box<Whole> => Program);

items! {
    Error::kind => fn(&Error) -> ErrorKind;
    Error::line => fn(&Error) -> Option<usize>;
    ErrorKind::Io => fn(io::ErrorKind) -> ErrorKind;

    Event::Key => fn(Key) -> Event;
    Event::Click => fn(Cell) -> Event;
    Event::Disk => fn(DiskReply) -> Event;
    Key::Char => fn(char) -> Key;
    Key::lowercase => fn(Key) -> Key;
    Key::arrow => fn(Key) -> Option<(i32, i32)>;

    Context::beep => fn(&mut Context, u16, u32);
    Context::close => fn(&mut Context);
    Context::save => fn(&mut Context, &str, Vec<u8>, bool);
    Machine::tick => fn(&mut Machine, &[Event]);
    Machine::run => fn(&mut Machine, &str) -> Result<()>;
    Machine::screen => fn(&Machine) -> &Screen;
    Machine::frame => fn(&Machine) -> Frame;
    Machine::ticks => fn(&Machine) -> u64;
    Machine::is_muted => fn(&Machine) -> bool;
    Machine::is_busy => fn(&Machine) -> bool;
    Machine::is_halted => fn(&Machine) -> bool;
    Script::seed => fn(&Script) -> Option<u64>;
    Capture::tick => fn(&mut Capture, &Machine) -> Result<()>;
    Capture::finish => fn(Capture, &Machine) -> Result<()>;

    Color::ALL => [Color; 8];
    Color::rgb => fn(Color, bool) -> u32;
    Attr::new => fn(Color, Color) -> Attr;
    Attr::from_byte => fn(u8) -> Attr;
    Attr::byte => fn(Attr) -> u8;
    Attr::bright => fn(Attr) -> Attr;
    Attr::flashing => fn(Attr) -> Attr;
    Attr::inverse => fn(Attr) -> Attr;
    Attr::with_ink => fn(Attr, Color) -> Attr;
    Attr::with_paper => fn(Attr, Color) -> Attr;
    Attr::ink => fn(Attr) -> Color;
    Attr::paper => fn(Attr) -> Color;
    Attr::is_bright => fn(Attr) -> bool;
    Attr::is_flashing => fn(Attr) -> bool;

    Cell::new => fn(i32, i32) -> Cell;
    Cell::offset => fn(Cell, i32, i32) -> Cell;
    Cell::corner => fn(Cell) -> Point;
    Point::new => fn(i32, i32) -> Point;
    Point::offset => fn(Point, i32, i32) -> Point;
    Point::cell => fn(Point) -> Cell;
    Area::SCREEN => Area;
    Area::new => fn(i32, i32, i32, i32) -> Area;
    Area::at => fn(Area, i32, i32) -> Cell;
    Area::contains => fn(Area, Cell) -> bool;

    Screen::COLUMNS => i32;
    Screen::ROWS => i32;
    Screen::BYTES => usize;
    Screen::new => fn() -> Screen;
    Screen::from_bytes => fn([u8; 6912]) -> Screen;
    Screen::bytes => fn(&Screen) -> &[u8; 6912];
    Screen::border => fn(&Screen) -> &[Color; 240];
    Screen::set_border => fn(&mut Screen, Color);
    Screen::clear => fn(&mut Screen, Attr);
    Screen::fill => fn(&mut Screen, Area, Attr);
    Screen::tint => fn(&mut Screen, Area, Attr);
    Screen::text => fn(&Screen) -> String;
    Screen::shows => fn(&Screen, &str) -> bool;
    Frame::WIDTH => usize;
    Frame::HEIGHT => usize;
    Frame::new => fn() -> Frame;
    Frame::pixels => fn(&Frame) -> &[u32];
    Frame::paint => fn(&mut Frame, &Screen, bool);
}

items! {
    Pos::new => fn(u32, u32) -> Pos;
    Maze::LONGEST_SIDE => u32;
    Maze::new => fn(u32, u32) -> Result<Maze>;
    Maze::width => fn(&Maze) -> u32;
    Maze::height => fn(&Maze) -> u32;
    Maze::start => fn(&Maze) -> Pos;
    Maze::goals => fn(&Maze) -> &[Pos];
    Maze::rule => fn(&Maze) -> Moves;
    Maze::has_thin_walls => fn(&Maze) -> bool;
    Maze::contains => fn(&Maze, Pos) -> bool;
    Maze::is_wall => fn(&Maze, Pos) -> bool;
    Maze::set_wall => fn(&mut Maze, Pos, bool) -> Result<()>;
    Maze::set_start => fn(&mut Maze, Pos) -> Result<()>;
    Maze::set_goal => fn(&mut Maze, Pos) -> Result<()>;
    Maze::draw_text => fn(&Maze, &mut dyn Write, Option<&Path>, bool) -> io::Result<()>;
    Maze::draw_png => fn(&Maze, &mut dyn Write, Option<&Path>) -> io::Result<()>;
    ReadOptions::invert => fn(ReadOptions, bool) -> ReadOptions;
    ReadOptions::start => fn(ReadOptions, Option<Pos>) -> ReadOptions;
    ReadOptions::goal => fn(ReadOptions, Option<Pos>) -> ReadOptions;

    Moves::ALL => &[Moves];
    Moves::name => fn(Moves) -> &'static str;
    Algorithm::ALL => &[Algorithm];
    Algorithm::name => fn(Algorithm) -> &'static str;
    Generator::ALL => &[Generator];
    Generator::name => fn(Generator) -> &'static str;
    Recipe::new => fn(Generator, u32, u32) -> Recipe;
    Recipe::loops => fn(Recipe, u8) -> Recipe;
    Recipe::blocked => fn(Recipe, bool) -> Recipe;
    Recipe::generate => fn(&Recipe, u64) -> Result<Maze>;

    Search::new => fn(&Maze, Algorithm, Moves) -> Search;
    Search::solve => fn(&Maze, Algorithm, Moves) -> Search;
    Search::step => fn(&mut Search, u64);
    Search::is_finished => fn(&Search) -> bool;
    Search::path => fn(&Search) -> Option<&Path>;
    Search::algorithm => fn(&Search) -> Algorithm;
    Search::rule => fn(&Search) -> Moves;
    Search::visited => fn(&Search) -> u64;
    Search::advances => fn(&Search) -> u64;
    Search::retreats => fn(&Search) -> u64;
    Path::moves => fn(&Path) -> usize;
    Path::cost => fn(&Path) -> f64;
}

items! {
    Coord::new => fn(usize, usize) -> Coord;
    Coord::row => fn(Coord) -> usize;
    Coord::column => fn(Coord) -> usize;
    Sea::random => fn(u64) -> Sea;
    Sea::fire => fn(&mut Sea, Coord) -> Verdict;
    Sea::afloat => fn(&Sea) -> usize;
    Level::ALL => &[Level];
    Opponent::new => fn(Level, u64) -> Opponent;
    Opponent::shot => fn(&Opponent) -> Option<Coord>;
    Opponent::hear => fn(&mut Opponent, Verdict) -> Result<()>;
}

items! {
    Problem::all => fn() -> &'static [Problem];
    Problem::find => fn(&str) -> Result<&'static Problem>;
    Problem::id => fn(&Problem) -> &'static str;
    Problem::title => fn(&Problem) -> &'static str;
    Problem::contest => fn(&Problem) -> &'static str;
    Problem::number => fn(&Problem) -> Option<u32>;
    Problem::difficulty => fn(&Problem) -> Difficulty;
    Problem::summary => fn(&Problem) -> &'static str;
    Problem::sections => fn(&Problem) -> Vec<Section>;
    Problem::solve => fn(&Problem, &str) -> Result<String>;
    Section::heading => fn(&Section) -> &'static str;
    Section::text => fn(&Section) -> &str;
    Section::is_verbatim => fn(&Section) -> bool;
    Case::name => fn(&Case) -> &'static str;
    Case::input => fn(&Case) -> &str;
    Case::expected => fn(&Case) -> &str;
    Case::first_wrong_line => fn(&Case, &str) -> Option<usize>;
}

type Boxed = Box<dyn Program>;

items! {
    Rom::name => fn(&Rom) -> &'static str;
    Rom::about => fn(&Rom) -> &'static str;
    Rom::text => fn(&Rom) -> &'static str;
    programs::mazes => fn() -> &'static [Rom];
    programs::fleets => fn() -> &'static [Rom];
    programs::demos => fn() -> &'static [Rom];
    programs::boot => fn(u64, Option<Boxed>) -> Machine;
    programs::maze => fn(u64) -> Boxed;
    programs::maze_with => fn(u64, &str, Maze, Algorithm, Moves) -> Boxed;
    programs::maze_tape => fn(&Maze, Moves) -> Result<Vec<u8>>;
    programs::battleship => fn(u64) -> Boxed;
    programs::contest => fn(Option<&str>) -> Result<Boxed>;
    programs::demo => fn(u64, Option<&str>) -> Result<Boxed>;
}

#[cfg(feature = "window")]
const _: () = {
    use xagua::Window;

    have!(Window => Plain + Default);
    items! {
        Window::new => fn() -> Window;
        Window::scale => fn(Window, usize) -> Window;
        Window::run => fn(Window, &mut Machine) -> Result<()>;
    }
    fn _record(window: Window, path: impl Into<std::path::PathBuf>, heading: &str) -> Window {
        window.record(path, heading)
    }
};

/// A program needs nothing but `draw`.
struct Silent;

impl Program for Silent {
    fn draw(&self, _: &mut Screen) {}
}

/// A program may be neither `Send` nor `Debug`.
struct Whole(std::rc::Rc<()>);

impl Program for Whole {
    fn event(&mut self, _: Event, _: &mut Context) {}
    fn tick(&mut self, _: &mut Context) {}
    fn is_busy(&self) -> bool {
        std::rc::Rc::strong_count(&self.0) > 1
    }
    fn draw(&self, _: &mut Screen) {}
}

fn _programs<P: Program + 'static>(program: fn() -> P, cx: &mut Context) -> Machine {
    let (): () = cx.open(program());
    Machine::new(program())
}

fn _drawing<C: Into<Cell>, P: Into<Point>, Q: Into<Point>>(
    screen: &mut Screen,
    cell: fn() -> C,
    point: fn() -> P,
    other: fn() -> Q,
    stripes: impl FnMut(usize) -> Color,
) {
    let attr: Attr = screen.attr(cell());
    let tile: [u8; 8] = screen.tile(cell());
    let character: char = screen.character(cell());
    let _: Cell = screen.print(cell(), "text", attr);
    let _: bool = screen.is_ink(point());
    let _: [(); 7] = [
        screen.set_attr(cell(), attr),
        screen.set_tile(cell(), tile as Tile, attr),
        screen.put(cell(), character, attr),
        screen.plot(point()),
        screen.unplot(point()),
        screen.line(point(), other()),
        screen.stripe_border(stripes),
    ];
}

fn _streams<R: Read, W: Write>(input: fn() -> R, output: fn() -> W, note: impl FnMut(&str)) {
    let _: Result<Script> = Script::read(input());
    let _: Result<Maze> = Maze::read(input(), ReadOptions::default());
    let _: Result<Maze> = Maze::read_noting(input(), ReadOptions::default(), note);
    let _: Result<()> = battleship::judge(input(), output());
    let _: Result<()> = battleship::shoot(Level::Easy, 0_u64, input(), output());
    let _: Result<Boxed> = programs::battleship_with(0_u64, input());
    let _: Result<Boxed> = programs::view(input());
}

fn _hosts<F: AsRef<FilePath>>(
    file: fn() -> F,
    machine: &mut Machine,
    watch: impl FnMut(&Machine) -> Result<()>,
) {
    let _: Result<(), Error> = Script::run(&Script::default(), machine, watch);
    let _: Result<Capture> = Capture::create(file(), 1_usize);
    let _: Result<()> = snapshot::check(&*machine, file());
    let (): () = snapshot::assert_golden(&*machine, file());
}

/// The samples do not borrow the machine.
fn _samples(machine: &Machine) -> impl ExactSizeIterator<Item = i16> + Send + Sync + use<> {
    machine.samples()
}

fn _area(area: Area) -> impl Iterator<Item = Cell> + Send + Sync + 'static {
    area.cells()
}

fn _path(path: &Path) -> impl Iterator<Item = Pos> + Send + Sync {
    path.cells()
}

fn _cases(problem: &Problem) -> impl Iterator<Item = Case> + Send + Sync {
    problem.cases()
}

fn _answers<'a>(
    problem: &'a Problem,
    input: impl Read + 'a,
) -> impl Iterator<Item = Result<String>> {
    problem.answers(input)
}

#[test]
fn constant_functions_are_still_constant() {
    const ATTR: Attr = Attr::from_byte(Attr::new(Color::Red, Color::Blue).byte())
        .with_ink(Color::Green)
        .with_paper(Color::White)
        .inverse()
        .bright()
        .flashing();
    const CELL: Cell = Cell::new(1, 2).offset(1, 1).corner().offset(8, 0).cell();
    const COORD: Coord = Coord::new(1, 7);

    assert_eq!(
        const {
            (
                ATTR.ink(),
                ATTR.paper(),
                ATTR.is_bright(),
                ATTR.is_flashing(),
            )
        },
        (Color::White, Color::Green, true, true)
    );
    assert_eq!(const { Color::White.rgb(true) }, 0xff_ffff);
    assert_eq!(const { Area::new(1, 1, 4, 4).at(2, 2) }, CELL);
    const { assert!(Area::SCREEN.contains(CELL)) };
    assert_eq!(const { (COORD.row(), COORD.column()) }, (1, 7));
    assert_eq!(const { Point::new(1, 2) }, Point { x: 1, y: 2 });
    assert_eq!(const { Pos::new(1, 2) }, Pos { column: 1, row: 2 });
    assert_eq!(CELL, Cell { column: 3, row: 3 });
    assert_eq!(
        Area::SCREEN,
        Area {
            column: 0,
            row: 0,
            width: 32,
            height: 24
        }
    );
    assert_eq!(
        const {
            [
                Moves::Four.name(),
                Algorithm::Bfs.name(),
                Generator::Prim.name(),
            ]
        },
        ["4", "bfs", "prim"]
    );
    assert_eq!((Frame::WIDTH, Maze::LONGEST_SIDE), (320, 16_384));
}

#[test]
fn closed_enums_have_gained_no_variant() {
    use Color::{Black, Blue, Cyan, Green, Magenta, Red, White, Yellow};

    for (number, color) in Color::ALL.into_iter().enumerate() {
        let expected = match color {
            Black => 0,
            Blue => 1,
            Red => 2,
            Magenta => 3,
            Green => 4,
            Cyan => 5,
            Yellow => 6,
            White => 7,
        };
        assert_eq!((number, color as usize), (expected, expected));
    }
    for word in ["aigua", "tocat", "enfonsat"] {
        let verdict: Verdict = word.parse().unwrap();
        let expected = match verdict {
            Verdict::Water => "aigua",
            Verdict::Hit => "tocat",
            Verdict::Sunk => "enfonsat",
        };
        assert_eq!((word, verdict.to_string().as_str()), (expected, expected));
    }
}

const _: ([Key; 9], [DiskReply; 6], [ErrorKind; 2]) = {
    use DiskReply::{Denied, Exists, Failed, Full, NoFolder, Saved};
    use Key::{Backspace, Down, Enter, Escape, Left, Mute, Right, Tab, Up};
    (
        [Up, Down, Left, Right, Enter, Escape, Backspace, Tab, Mute],
        [Saved, Exists, NoFolder, Denied, Full, Failed],
        [ErrorKind::Input, ErrorKind::Mismatch],
    )
};

#[test]
fn lists_may_grow_only_at_their_end() {
    use Generator::{Backtracker, Prim, Scatter, Wilson};

    let rules = [Moves::Four, Moves::Eight, Moves::EightNoCut, Moves::Octile];
    assert_eq!(Moves::ALL[..4], rules);
    assert_eq!(
        Algorithm::ALL[..3],
        [Algorithm::Mouse, Algorithm::Bfs, Algorithm::AStar]
    );
    assert_eq!(Generator::ALL[..4], [Scatter, Backtracker, Prim, Wilson]);
    assert_eq!(Level::ALL[..3], [Level::Easy, Level::Normal, Level::Hard]);
    assert!([Difficulty::Easy, Difficulty::Medium, Difficulty::Hard].is_sorted());
    assert_eq!(Algorithm::default(), Algorithm::Mouse);
    assert_eq!(Generator::default(), Backtracker);

    let names = |roms: &[Rom]| roms.iter().map(Rom::name).collect();
    let lists: [(Vec<&str>, &str); 4] = [
        (
            names(programs::mazes()),
            "labirintoa no-path diagonal rooms spiral micromouse warren",
        ),
        (names(programs::fleets()), "harbour skirmish regatta convoy"),
        (
            names(programs::demos()),
            "loading mouse fleet colours font tour",
        ),
        (
            Problem::all().iter().map(Problem::id).collect(),
            "world-cup-host world-cup-places ticket-check match-events group-stage \
             knockout-stage beaks-and-legs piano-day hangman temperature-extremes \
             galactic-spiral acronyms property-of-nine worthy-sequence balanced-binary \
             rigged-feedback tic-tac-toe-forever unique-code circuit-components \
             software-projects treasure-hunt magic-squares",
        ),
    ];
    for (now, then) in lists {
        let then: Vec<&str> = then.split(' ').collect();
        assert_eq!(now[..then.len()], then);
    }
}
