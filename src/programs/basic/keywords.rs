//! The help's pages of keywords, each of which is shown in an example.

use super::syntax;
use crate::basic::Keyword;
use crate::screen::{Area, Attr, Color, Screen};
use crate::shell::{HelpPage, Text};

/// A page's worth each: up to 9 lines, of 28 columns.
const EXAMPLES: [&str; 11] = [
    r#"RUN
STOP
CONTINUE
LIST 100
NEW
CLEAR
REM a note to the reader
PAUSE 50
BEEP .5,12"#,
    r#"PRINT "Hello",2+2
PRINT AT 10,14;"here"
PRINT TAB 8;"there"
CLS
INPUT "How many? ";n
INPUT LINE a$
LET k$=INKEY$"#,
    r#"IF a<=9 THEN PRINT "small"
IF a>=1 AND b<>0 THEN STOP
IF a=1 OR NOT b THEN STOP
FOR i=1 TO 9 STEP 2
NEXT i
GO TO 10
GO SUB 500
RETURN"#,
    r#"LET score=score+1
DIM m(8,8)
DATA 3,"mice"
READ n,a$
RESTORE 900
DEF FN s(x)=x*x
PRINT FN s(12)"#,
    r#"BORDER 1
PAPER 6
INK 2
BRIGHT 1
FLASH 1
INVERSE 1
OVER 1
PRINT ATTR (0,0)"#,
    r#"PLOT 128,88
DRAW 40,-20
DRAW 40,0,PI
CIRCLE 128,88,50
PRINT POINT (128,88)
PRINT SCREEN$ (0,0)"#,
    r#"PRINT RND
RANDOMIZE
PRINT INT 2.7
PRINT ABS -3,SGN -3
PRINT SQR 2
PRINT EXP 1,LN 10
PRINT PI
PRINT SIN 1,COS 1,TAN 1
PRINT ASN 1,ACS 0,ATN 1"#,
    r#"PRINT LEN "mouse"
PRINT "mouse"(2 TO 4)
PRINT CODE "A"
PRINT CHR$ 65
LET a$=STR$ 1986
PRINT VAL "6*7"
PRINT VAL$ "a$+a$""#,
    r#"PRINT PEEK 23672
POKE 22528,16
PRINT BIN 1010
POKE USR "a",255
PRINT IN 31
OUT 254,2"#,
    r#"SAVE "game" LINE 10
LOAD "game"
MERGE "more"
VERIFY "game"
SAVE "picture" SCREEN$
SAVE "bytes" CODE 32768,100
SAVE "scores" DATA s()"#,
    r#"LPRINT "on paper"
LLIST
COPY
OPEN #4,"s"
CLOSE #4
CAT
FORMAT "m"
MOVE "a","b"
ERASE "a""#,
];

pub(super) const PAGES: &[HelpPage] = &[
    page::<0>(Text("basic.programs"), Text("basic.programs.text")),
    page::<1>(Text("basic.printing"), Text("basic.printing.text")),
    page::<2>(Text("basic.loops"), Text("basic.loops.text")),
    page::<3>(Text("basic.variables"), Text("basic.variables.text")),
    page::<4>(Text("basic.colours"), Text("basic.colours.text")),
    page::<5>(Text("basic.drawing"), Text("basic.drawing.text")),
    page::<6>(Text("basic.numbers"), Text("basic.numbers.text")),
    page::<7>(Text("basic.strings"), Text("basic.strings.text")),
    page::<8>(Text("basic.memory"), Text("basic.memory.text")),
    page::<9>(Text("basic.files"), Text("basic.files.text")),
    page::<10>(Text("basic.devices"), Text("basic.devices.text")),
];

const fn page<const AT: usize>(title: Text, text: Text) -> HelpPage {
    HelpPage {
        title,
        text,
        picture: Some(draw_examples::<AT>),
    }
}

fn draw_examples<const AT: usize>(screen: &mut Screen, area: Area) {
    let (examples, paper) = (EXAMPLES[AT].lines(), Attr::new(Color::Black, Color::White));
    screen.fill(area, paper);
    let top = (area.height - examples.clone().count() as i32) / 2;
    for (example, row) in examples.zip(top..) {
        syntax::print(screen, area.at(1, row), example, paper);
    }
}

fn examples() -> impl Iterator<Item = &'static str> {
    EXAMPLES.iter().flat_map(|page| page.lines())
}

/// The first example that has this keyword.
pub(super) fn example(keyword: Keyword) -> Option<&'static str> {
    examples().find(|example| {
        let text: Vec<char> = example.chars().collect();
        syntax::keywords(&text).any(|it| it == keyword)
    })
}

#[cfg(test)]
mod tests {
    use super::super::command::{Command, read};
    use super::*;

    #[test]
    fn every_example_is_valid_and_fits() {
        assert!(EXAMPLES.iter().all(|page| page.lines().count() <= 9));
        for example in examples() {
            let is_valid = matches!(
                read(&format!("10 {example}"), false),
                Ok(Command::Store(..))
            );
            assert!(is_valid && example.len() <= 28, "{example}");
        }
    }

    #[test]
    fn every_keyword_has_an_example() {
        for &keyword in Keyword::ALL {
            let command = example(keyword).map(|example| read(&format!("10 {example}"), false));
            let has_it = matches!(command, Some(Ok(Command::Store(_, text))) if text.contains(&keyword.code()));
            assert!(has_it, "{keyword:?}");
        }
    }
}
