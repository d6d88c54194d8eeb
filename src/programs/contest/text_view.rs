//! Text that wraps and scrolls, with a bar at its right edge to show where it is.

use std::cell::OnceCell;

use crate::language::Language;
use crate::ui::{self, Phrase, theme};
use crate::{Area, Attr, Cell, Context, Screen};

pub(super) struct TextView {
    area: Area,
    blocks: Box<dyn Fn(Language) -> Vec<Block>>,
    /// The blocks as they wrap in each language, once it has been asked for.
    wrapped: [OnceCell<Vec<Row>>; Language::ALL.len()],
    top: usize,
}

pub(super) type Block = (Style, Phrase, Attr);
type Row = (Style, String, Attr);

#[derive(Clone, Copy)]
pub(super) enum Style {
    Heading,
    /// Paragraphs. One that starts with `- ` hangs from a bullet.
    Prose,
    /// Lines as they are. One that is too long goes on after an ellipsis.
    Verbatim,
}

#[derive(Clone, Copy)]
pub(super) enum Scroll {
    /// So many lines down.
    Lines(isize),
    Pages(isize),
}

impl Scroll {
    pub(super) const TO_TOP: Self = Self::Lines(isize::MIN);
    pub(super) const TO_BOTTOM: Self = Self::Lines(isize::MAX);

    /// What the wheel asks for in this tick.
    pub(super) fn of_wheel(cx: &Context) -> Option<Self> {
        let notches = cx.pointer().wheel() as isize;
        (notches != 0).then_some(Self::Lines(3 * notches))
    }

    /// A page keeps one line of the page before.
    pub(super) fn lines(self, area: Area) -> isize {
        match self {
            Self::Lines(lines) => lines,
            Self::Pages(pages) => pages * (area.height as isize - 1),
        }
    }
}

pub(super) fn blank() -> Block {
    (Style::Verbatim, "\n".into(), theme::TEXT)
}

impl Style {
    /// The rows that one line of text takes.
    fn rows(self, line: &str, width: i32) -> Vec<String> {
        let (text, [first, others]) = match (self, line.strip_prefix("- ")) {
            (Self::Prose, Some(item)) => (item, ["· ", "  "]),
            (Self::Prose, None) if !line.is_empty() => (line, ["", ""]),
            (Self::Verbatim, _) if ui::width(line) > width => (line, ["", "…"]),
            _ => return vec![line.to_owned()],
        };
        let leads = std::iter::once(first).chain(std::iter::repeat(others));
        let rows = leads.zip(ui::wrap(text, width - ui::width(others)));
        rows.map(|(lead, row)| format!("{lead}{row}")).collect()
    }
}

impl TextView {
    pub(super) fn new(area: Area, blocks: impl Fn(Language) -> Vec<Block> + 'static) -> Self {
        Self {
            area,
            blocks: Box::new(blocks),
            wrapped: Default::default(),
            top: 0,
        }
    }

    fn rows(&self, language: Language) -> &[Row] {
        self.wrapped[language as usize].get_or_init(|| self.wrap(language))
    }

    fn wrap(&self, language: Language) -> Vec<Row> {
        // There is a margin on the left, and the scroll bar on the right.
        let width = self.area.width - 2;
        let mut rows = Vec::new();
        for (style, text, attr) in (self.blocks)(language) {
            for line in text.words(language).lines() {
                rows.extend(
                    style
                        .rows(line, width)
                        .into_iter()
                        .map(|row| (style, row, attr)),
                );
            }
        }
        rows
    }

    fn last_top(&self, language: Language) -> usize {
        self.rows(language)
            .len()
            .saturating_sub(self.area.height as usize)
    }

    pub(super) fn scroll(&mut self, scroll: Scroll, language: Language) {
        self.top = self
            .top
            .saturating_add_signed(scroll.lines(self.area))
            .min(self.last_top(language));
    }

    /// A click on the bar jumps there.
    pub(super) fn click(&mut self, cell: Cell, language: Language) {
        let area = self.area;
        if area.contains(cell) && cell.column == area.width - 1 {
            let (row, last_row) = ((cell.row - area.row) as usize, area.height as usize - 1);
            self.top = row * self.last_top(language) / last_row;
        }
    }

    pub(super) fn draw(&self, screen: &mut Screen) {
        let rows = self.rows(screen.language());
        // Another language may have made the text shorter.
        let top = self.top.min(self.last_top(screen.language()));
        for ((style, text, attr), row) in rows[top..].iter().zip(0..self.area.height) {
            let area = Area::new(0, self.area.row + row, self.area.width - 1, 1);
            match style {
                Style::Heading => heading(screen, area, text, *attr),
                _ => _ = screen.print(area.at(1, 0), text, *attr),
            }
        }
        scroll_bar(screen, self.area, top, rows.len());
    }
}

/// A name in capitals, with a rule to the end of the line.
pub(super) fn heading(screen: &mut Screen, line: Area, name: impl Into<Phrase>, attr: Attr) {
    let text = ui::say(screen, name);
    screen.print(line.at(0, 0), &"─".repeat(line.width as usize), attr);
    screen.print(line.at(1, 0), &format!("{} ", text.to_uppercase()), attr);
}

/// Takes the last column of an area that shows some of `total` rows, unless it shows them all.
pub(super) fn scroll_bar(screen: &mut Screen, area: Area, top: usize, total: usize) {
    let height = area.height as usize;
    if total <= height {
        return;
    }
    let size = (height * height / total).max(1);
    let start = (top * (height - size)).div_ceil(total - height);
    for row in 0..height {
        let is_thumb = (start..start + size).contains(&row);
        let cell = area.at(area.width - 1, row as i32);
        screen.put(cell, if is_thumb { '▐' } else { '▕' }, theme::TEXT);
    }
}

#[cfg(test)]
mod tests {
    use super::Style;

    #[test]
    fn an_item_hangs_from_its_bullet_and_a_long_line_from_an_ellipsis() {
        assert_eq!(Style::Prose.rows("- one two", 6), ["· one", "  two"]);
        assert_eq!(Style::Verbatim.rows("- 1  2", 6), ["- 1  2"]);
        assert_eq!(Style::Verbatim.rows("10 20 30", 6), ["10 20", "…30"]);
    }
}
