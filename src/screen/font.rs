//! The glyphs and sprites in `font/`, read from their text art when first needed.

use std::collections::{BTreeMap, HashMap};
use std::sync::LazyLock;

use super::Tile;

/// The letters come first: where two characters look alike, the earlier one is read back.
const SHEETS: [&str; 6] = [
    include_str!("../../font/letters.txt"),
    include_str!("../../font/graphics.txt"),
    include_str!("../../font/maze.txt"),
    include_str!("../../font/sea.txt"),
    include_str!("../../font/contest.txt"),
    include_str!("../../font/title.txt"),
];

pub(crate) static FONT: LazyLock<Font> = LazyLock::new(Font::load);

/// A picture of whole cells.
#[derive(Clone, Debug)]
pub(crate) struct Sprite {
    pub(crate) columns: usize,
    /// In reading order.
    pub(crate) tiles: Vec<Tile>,
}

pub(crate) struct Font {
    /// Nearly all text is Latin-1, so that range is looked up without a search.
    latin: [Tile; 256],
    glyphs: BTreeMap<char, Tile>,
    characters: HashMap<Tile, char>,
    sprites: BTreeMap<&'static str, Sprite>,
}

impl Font {
    fn load() -> Self {
        let mut font = Self {
            latin: [Tile::default(); 256],
            glyphs: BTreeMap::new(),
            characters: HashMap::new(),
            sprites: BTreeMap::new(),
        };
        for (name, sprite) in SHEETS.into_iter().flat_map(pictures) {
            if let Some(c) = character_named(name) {
                font.glyphs.insert(c, sprite.tiles[0]);
                font.characters.entry(sprite.tiles[0]).or_insert(c);
            }
            font.sprites.insert(name, sprite);
        }
        font.latin = std::array::from_fn(|code| font.search(char::from(code as u8)));
        font
    }

    /// A character's glyph, or the fallback glyph if it has none.
    #[inline]
    pub(crate) fn glyph(&self, c: char) -> Tile {
        match self.latin.get(c as usize) {
            Some(&tile) => tile,
            None => self.search(c),
        }
    }

    fn search(&self, c: char) -> Tile {
        let fallback = || &self.glyphs[&char::REPLACEMENT_CHARACTER];
        *self.glyphs.get(&c).unwrap_or_else(fallback)
    }

    /// The character that has exactly these pixels.
    pub(crate) fn character(&self, tile: Tile) -> Option<char> {
        self.characters.get(&tile).copied()
    }

    /// Every character that has a glyph, in Unicode order.
    pub(crate) fn repertoire(&self) -> impl Iterator<Item = char> {
        self.glyphs.keys().copied()
    }

    /// The names of the sprites that are two cells square.
    pub(crate) fn large_tiles(&self) -> impl Iterator<Item = &'static str> {
        let is_large_tile = |sprite: &Sprite| sprite.columns == 2 && sprite.tiles.len() == 4;
        self.sprites
            .iter()
            .filter(move |(_, sprite)| is_large_tile(sprite))
            .map(|(&name, _)| name)
    }

    /// A sprite by its name in `font/`. Names come from our own code, never from input.
    pub(crate) fn sprite(&self, name: &str) -> &Sprite {
        let missing = || panic!("font/ has no sprite named {name}");
        self.sprites.get(name).unwrap_or_else(missing)
    }
}

fn character_named(name: &str) -> Option<char> {
    match name.strip_prefix("U+") {
        Some(hex) => char::from_u32(u32::from_str_radix(hex, 16).ok()?),
        None => name.parse().ok(),
    }
}

/// A sheet is made of bands: a `>` line of names, then their pictures side by side.
fn pictures(sheet: &'static str) -> Vec<(&'static str, Sprite)> {
    let mut found = Vec::new();
    let mut lines = sheet.lines().map(str::trim).peekable();
    while let Some(line) = lines.next() {
        let Some(names) = line.strip_prefix('>') else {
            continue;
        };
        let mut band: Vec<Vec<&str>> = Vec::new();
        while let Some(art) = lines.next_if(|line| line.starts_with(['#', '.'])) {
            band.push(art.split_whitespace().collect());
        }
        for (place, name) in names.split_whitespace().enumerate() {
            let art: Vec<&str> = band.iter().map(|line| line[place]).collect();
            found.push((name, Sprite::from_art(&art)));
        }
    }
    found
}

impl Sprite {
    fn from_art(art: &[&str]) -> Self {
        let columns = art[0].len() / 8;
        let bits = |pixels: &str| {
            pixels
                .bytes()
                .fold(0, |bits, pixel| bits << 1 | u8::from(pixel == b'#'))
        };
        let mut tiles = Vec::new();
        for lines in art.chunks(8) {
            for column in 0..columns {
                tiles.push(std::array::from_fn(|line| {
                    bits(&lines[line][column * 8..][..8])
                }));
            }
        }
        Self { columns, tiles }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_glyph_reads_back_as_itself() {
        for c in FONT.repertoire() {
            assert_eq!(FONT.character(FONT.glyph(c)), Some(c));
        }
    }

    #[test]
    fn no_name_is_used_twice() {
        let mut names: Vec<_> = SHEETS
            .into_iter()
            .flat_map(pictures)
            .map(|(name, _)| name)
            .collect();
        names.sort_unstable();
        let twice: Vec<_> = names.windows(2).filter(|pair| pair[0] == pair[1]).collect();
        assert!(twice.is_empty(), "{twice:?}");
    }
}
