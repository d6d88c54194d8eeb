//! Text that wraps and scrolls, with a bar at its right edge to show where it is.

use std::cell::OnceCell;

use crate::language::Language;
use crate::shell::{self, Phrase, Scroll, Scroller, theme};
use crate::{Area, Attr, Cell, Screen};

pub(super) struct TextView {
    scroller: Scroller,
    blocks: Box<dyn Fn(Language) -> Vec<Block>>,
    /// The blocks as they wrap in each language, once it has been asked for.
    wrapped: [OnceCell<Vec<Row>>; Language::ALL.len()],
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

pub(super) fn blank() -> Block {
    (Style::Verbatim, "\n".into(), theme::TEXT)
}

impl Style {
    /// The rows that one line of text takes.
    fn rows(self, line: &str, width: i32) -> Vec<String> {
        let (text, [first, others]) = match (self, line.strip_prefix("- ")) {
            (Self::Prose, Some(item)) => (item, ["· ", "  "]),
            (Self::Prose, None) if !line.is_empty() => (line, ["", ""]),
            (Self::Verbatim, _) if shell::width(line) > width => (line, ["", "…"]),
            _ => return vec![line.to_owned()],
        };
        let leads = std::iter::once(first).chain(std::iter::repeat(others));
        let rows = leads.zip(shell::wrap(text, width - shell::width(others)));
        rows.map(|(lead, row)| format!("{lead}{row}")).collect()
    }
}

impl TextView {
    pub(super) fn new(area: Area, blocks: impl Fn(Language) -> Vec<Block> + 'static) -> Self {
        Self {
            scroller: Scroller::new(area, 0),
            blocks: Box::new(blocks),
            wrapped: Default::default(),
        }
    }

    fn rows(&self, language: Language) -> &[Row] {
        self.wrapped[language as usize].get_or_init(|| self.wrap(language))
    }

    fn wrap(&self, language: Language) -> Vec<Row> {
        // There is a margin on the left, and the scroll bar on the right.
        let width = self.scroller.area().width - 2;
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

    /// Another language may have made the text shorter.
    fn scroller(&self, language: Language) -> Scroller {
        self.scroller
            .refitted(self.scroller.area(), self.rows(language).len())
    }

    /// Says whether it could.
    pub(super) fn scroll(&mut self, by: Scroll, language: Language) -> bool {
        self.scroller = self.scroller(language);
        self.scroller.scroll(by)
    }

    pub(super) fn click(&mut self, cell: Cell, language: Language) {
        self.scroller = self.scroller(language);
        self.scroller.click(cell);
    }

    pub(super) fn draw(&self, screen: &mut Screen) {
        let (rows, scroller) = (
            self.rows(screen.language()),
            self.scroller(screen.language()),
        );
        for (at, line) in scroller.lines() {
            let (style, text, attr) = &rows[at];
            match style {
                Style::Heading => heading(
                    screen,
                    Area {
                        width: line.width - 1,
                        ..line
                    },
                    text,
                    *attr,
                ),
                _ => _ = screen.print(line.at(1, 0), text, *attr),
            }
        }
        scroller.draw_bar(screen, theme::TEXT);
    }
}

/// A name in capitals, with a rule to the end of the line.
pub(super) fn heading(screen: &mut Screen, line: Area, name: impl Into<Phrase>, attr: Attr) {
    let text = shell::say(screen, name);
    screen.print(line.at(0, 0), &"─".repeat(line.width as usize), attr);
    screen.print(line.at(1, 0), &format!("{} ", text.to_uppercase()), attr);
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
