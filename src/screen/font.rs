//! Fonts: the built-in one, read from the text art in `font/` when first needed, and users' own.

use std::collections::{BTreeMap, HashMap};
use std::fmt;
use std::str::FromStr;
use std::sync::{Arc, LazyLock};

use super::{Attr, Cell, Point, Screen, Sprite, Tile, sheet};
use crate::text::quoted;
use crate::{Error, Result};

/// The letters come first: where two characters look alike, the earlier one is read back.
const SHEETS: [&str; 6] = [
    include_str!("../../font/letters.txt"),
    include_str!("../../font/graphics.txt"),
    include_str!("../../font/maze.txt"),
    include_str!("../../font/sea.txt"),
    include_str!("../../font/contest.txt"),
    include_str!("../../font/title.txt"),
];

const BLANK: Tile = [0; 8];

pub(crate) static FONT: LazyLock<BuiltIn> = LazyLock::new(BuiltIn::load);

/// A glyph of 8x8 pixels for each character. The default is the built-in font, which also fills
/// the gaps in any other. A clone is cheap.
///
/// Its text form is bands of [text art](Sprite): a `>` line of characters, then their glyphs side
/// by side. `U+0020` names a character by its number, and `;` starts a line of comment.
///
/// ```
/// use xagua::{Attr, Font, Screen};
///
/// let font: Font = "
///     > H        ♥
///       .###.### ..##.##.
///       .###.### .#######
///       .####### .#######
///       .####### .#######
///       .###.### ..#####.
///       .###.### ...###..
///       .###.### ....#...
///       ........ ........"
///     .parse()?;
/// let mut screen = Screen::new();
/// screen.set_font(&font);
/// screen.print((0, 0), "Hola ♥", Attr::default());
/// assert!(screen.shows("Hola ♥"));
/// # Ok::<(), xagua::Error>(())
/// ```
#[derive(Clone, PartialEq, Eq)]
pub struct Font(Arc<Tables>);

#[derive(PartialEq, Eq)]
struct Tables {
    glyphs: BTreeMap<char, Tile>,
    /// Nearly all text is Latin-1, so that range is looked up without a search.
    latin: [Tile; 256],
    characters: HashMap<Tile, char>,
}

impl Font {
    /// A Spectrum character set, as a `.ch8` file holds it: eight bytes for each of the codes 32
    /// to 127. As on a Spectrum, 96 is `£` and 127 is `©`; the first also serves for `` ` ``.
    ///
    /// # Errors
    ///
    /// Unless there are 768 bytes.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self> {
        if bytes.len() != 768 {
            return Err(Error::new(format!(
                "it is {} bytes long, and a Spectrum character set is 768",
                bytes.len()
            )));
        }
        let tiles = bytes.as_chunks::<8>().0;
        let characters = (' '..='_').chain(['£']).chain('a'..='~').chain(['©']);
        let glyphs = characters.zip(tiles.iter().copied());
        Ok(Self::from_glyphs(glyphs.chain([('`', tiles[96 - 32])])))
    }

    /// A font with these glyphs. Where two look alike, the screen's text has the earlier
    /// character. Control codes are left out.
    pub fn from_glyphs(glyphs: impl IntoIterator<Item = (char, Tile)>) -> Self {
        let own = glyphs.into_iter().filter(|(c, _)| !c.is_control());
        let built_in = FONT.letters.0.glyphs.iter().map(|(&c, &tile)| (c, tile));
        Self::index(own.chain(built_in))
    }

    /// The first glyph given for a character counts, and one must be given for `�`.
    fn index(given: impl Iterator<Item = (char, Tile)>) -> Self {
        let (mut glyphs, mut characters) = (BTreeMap::new(), HashMap::from([(BLANK, ' ')]));
        for (c, tile) in given {
            characters
                .entry(*glyphs.entry(c).or_insert(tile))
                .or_insert(c);
        }
        Self(Arc::new(Tables {
            latin: std::array::from_fn(|code| search(&glyphs, char::from(code as u8))),
            glyphs,
            characters,
        }))
    }

    /// A character's pixels, or those of `�` if it has none.
    #[inline]
    pub fn glyph(&self, c: char) -> Tile {
        match self.0.latin.get(c as usize) {
            Some(&tile) => tile,
            None => search(&self.0.glyphs, c),
        }
    }

    /// A character's pixels, if it has a glyph and that leaves a mark.
    pub(super) fn visible_glyph(&self, c: char) -> Option<Tile> {
        self.0.glyphs.get(&c).copied().filter(|&tile| tile != BLANK)
    }

    /// The character that has exactly these pixels.
    pub(super) fn character(&self, tile: Tile) -> Option<char> {
        self.0.characters.get(&tile).copied()
    }
}

fn search(glyphs: &BTreeMap<char, Tile>, c: char) -> Tile {
    let fallback = || &glyphs[&char::REPLACEMENT_CHARACTER];
    *glyphs.get(&c).unwrap_or_else(fallback)
}

impl Default for Font {
    fn default() -> Self {
        FONT.letters.clone()
    }
}

impl FromStr for Font {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let (mut glyphs, mut lines) = (Vec::new(), HashMap::new());
        for picture in sheet::read(text)? {
            let (name, sprite) = (quoted(picture.name), &picture.sprite);
            let fault = |fault: String| Err(Error::new(fault).at_line(picture.line));
            let Some(c) = picture.character().filter(|c| !c.is_control()) else {
                return fault(format!("{name} is not one printable character"));
            };
            let (width, height) = (sprite.width(), sprite.height());
            if (width, height) != (8, 8) {
                return fault(format!("{name} is {width}x{height}, and a glyph is 8x8"));
            }
            if let Some(line) = lines.insert(c, picture.line) {
                return fault(format!("{name} already has a glyph, at line {line}"));
            }
            glyphs.push((c, sprite.tiles[0]));
        }
        if glyphs.is_empty() {
            Err(Error::new("the font has no glyphs"))
        } else {
            Ok(Self::from_glyphs(glyphs))
        }
    }
}

impl fmt::Debug for Font {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Font").finish_non_exhaustive()
    }
}

/// All that `font/` holds.
pub(crate) struct BuiltIn {
    pub(crate) letters: Font,
    sprites: BTreeMap<&'static str, Sprite>,
}

impl BuiltIn {
    fn load() -> Self {
        let pictures: Vec<_> = pictures().collect();
        let glyph =
            |picture: &sheet::Picture| Some((picture.character()?, picture.sprite.tiles[0]));
        Self {
            letters: Font::index(pictures.iter().filter_map(glyph)),
            sprites: (pictures.into_iter())
                .map(|picture| (picture.name, picture.sprite))
                .collect(),
        }
    }

    /// Every character that has a glyph, in Unicode order.
    pub(crate) fn repertoire(&self) -> impl Iterator<Item = char> {
        self.letters.0.glyphs.keys().copied()
    }

    /// The names of the sprites that are two cells square.
    pub(crate) fn large_tiles(&self) -> impl Iterator<Item = &'static str> {
        self.sprites
            .iter()
            .filter(|(_, sprite)| (sprite.width(), sprite.height()) == (16, 16))
            .map(|(&name, _)| name)
    }

    /// A sprite by its name in `font/`. Names come from our own code, never from input.
    pub(crate) fn sprite(&self, name: &str) -> &Sprite {
        let missing = || panic!("font/ has no sprite named {name}");
        self.sprites.get(name).unwrap_or_else(missing)
    }
}

impl Screen {
    /// Puts a sprite from `font/` in whole cells.
    pub(crate) fn sprite(&mut self, at: impl Into<Cell>, name: &str, attr: Attr) {
        self.put_sprite(at, FONT.sprite(name), attr);
    }

    /// Draws a sprite from `font/` at any pixel.
    pub(crate) fn stamp(&mut self, at: impl Into<Point>, name: &str, mirrored: bool) {
        if mirrored {
            self.draw_sprite(at, &FONT.sprite(name).mirrored())
        } else {
            self.draw_sprite(at, FONT.sprite(name))
        }
    }
}

fn pictures() -> impl Iterator<Item = sheet::Picture<'static>> {
    let read = |text| sheet::read(text).expect("the sheets in font/ are well formed");
    SHEETS.into_iter().flat_map(read)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_glyph_reads_back_as_itself() {
        for c in FONT.repertoire() {
            assert_eq!(FONT.letters.character(FONT.letters.glyph(c)), Some(c));
        }
    }

    #[test]
    fn no_name_is_used_twice() {
        let mut names: Vec<_> = pictures().map(|picture| picture.name).collect();
        names.sort_unstable();
        let twice: Vec<_> = names.windows(2).filter(|pair| pair[0] == pair[1]).collect();
        assert!(twice.is_empty(), "{twice:?}");
    }
}
