//! Title screens: our own picture, and how any picture goes on a tape before its program.

use crate::basic::BasicFile;
use crate::format::tap;
use crate::rng::Rng;
use crate::screen::{Area, Attr, Color, Screen};
use crate::shell::{self, theme};
use crate::{Result, tape};

/// The picture leaves this row black, for the ROM to print a file's name on.
pub(super) const SPARE_ROW: i32 = 21;

pub(super) fn picture() -> Screen {
    let mut screen = Screen::new();
    screen.clear(theme::STRONG);
    let mut rng = Rng::new(1986);
    for _ in 0..70 {
        screen.plot((rng.below(256) as i32, rng.below(112) as i32));
    }

    screen.print_large((1, 0), "xagua", 6, theme::STRONG);
    let rainbow = [
        Color::White,
        Color::Red,
        Color::Yellow,
        Color::Green,
        Color::Cyan,
        Color::Magenta,
    ];
    for (ink, row) in rainbow.into_iter().zip(0..) {
        screen.tint(Area::new(1, row, 30, 1), theme::STRONG.with_ink(ink));
    }
    shell::centered(
        &mut screen,
        Area::new(0, 6, 32, 1),
        "and the labyrinth",
        theme::HEADING,
    );

    screen.sprite((1, 8), "title-mouse", theme::STRONG);
    screen.sprite((22, 11), "title-cheese", theme::ACCENT);
    screen.fill(
        Area::new(0, 17, 32, 1),
        Attr::new(Color::White, Color::Red).bright(),
    );
    for cell in Area::new(0, 18, 32, SPARE_ROW - 18).cells() {
        screen.put(cell, '▤', Attr::new(Color::Blue, Color::Cyan));
    }
    shell::centered(
        &mut screen,
        Area::new(0, 7, 32, 1),
        "after Pili Lizaso, Elhuyar 1986",
        theme::TEXT,
    );
    screen
}

/// A `.tap` that shows this title while the program loads, and then runs it on a clear screen.
///
/// The ROM would print each file's name over the title. So the loader points the screen's channel
/// at a RET, and the program gets a line 0 that points it back, and does nothing ever after.
pub(crate) fn titled_tape(title: &Screen, program: &BasicFile) -> Result<Vec<u8>> {
    let (border, start) = (title.border()[0] as u8, program.start_line().unwrap_or(0));
    let silence = format!("10 BORDER {border}: CLS: POKE 23739,111: LOAD \"\" SCREEN$: LOAD \"\"");
    let restore = format!("1 IF PEEK 23739=111 THEN POKE 23739,244: BORDER 7: CLS: GO TO {start}");
    let mut line = BasicFile::read(restore.as_bytes())?.lines().to_vec();
    line[..2].fill(0);

    let mut file = program.to_tape_file();
    file.parameters = [0, file.parameters[1] + line.len() as u16];
    file.data.splice(..0, line);
    Ok([loader(file.name, &silence, title)?, file.to_tap()].concat())
}

/// The start of a `.tap`: a listing that runs at once, and the title that it loads.
pub(super) fn loader(name: tape::Name, listing: &str, title: &Screen) -> Result<Vec<u8>> {
    let data = BasicFile::read(listing.as_bytes())?.lines().to_vec();
    let file = tap::program(name, data);
    Ok([file, tap::screen(tape::name(b"title"), title)].concat())
}
