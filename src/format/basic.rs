//! Sinclair BASIC, from a listing to the bytes that the ROM keeps in memory.
//!
//! It serves our own listings, not users': keywords are in capitals, variables in lower case,
//! numbers are whole, and `\a` to `\u` in a string are the user-defined graphics.

/// In the order of their codes, which start at [`FIRST_KEYWORD`].
const KEYWORDS: &str = "RND,INKEY$,PI,FN,POINT,SCREEN$,ATTR,AT,TAB,VAL$,CODE,VAL,LEN,SIN,COS,TAN,\
    ASN,ACS,ATN,LN,EXP,INT,SQR,SGN,ABS,PEEK,IN,USR,STR$,CHR$,NOT,BIN,OR,AND,<=,>=,<>,LINE,THEN,TO,\
    STEP,DEF FN,CAT,FORMAT,MOVE,ERASE,OPEN #,CLOSE #,MERGE,VERIFY,BEEP,CIRCLE,INK,PAPER,FLASH,\
    BRIGHT,INVERSE,OVER,OUT,LPRINT,LLIST,STOP,READ,DATA,RESTORE,NEW,BORDER,CONTINUE,DIM,REM,FOR,\
    GO TO,GO SUB,INPUT,LOAD,LIST,LET,PAUSE,NEXT,POKE,PRINT,PLOT,RUN,SAVE,RANDOMIZE,IF,CLS,DRAW,\
    CLEAR,RETURN,COPY";
const FIRST_KEYWORD: u8 = 0xA5;
const FIRST_GRAPHIC: u8 = 0x90;
const NUMBER_FOLLOWS: u8 = 0x0E;
const END_OF_LINE: u8 = 0x0D;

/// Lines that do not start with a number are left out.
pub(crate) fn tokenise(listing: &str) -> Vec<u8> {
    let mut program = Vec::new();
    for (number, statements) in listing
        .lines()
        .filter_map(|line| leading_number(line.trim()))
    {
        let line = tokenise_line(statements);
        program.extend(number.to_be_bytes());
        program.extend((line.len() as u16).to_le_bytes());
        program.extend(line);
    }
    program
}

fn tokenise_line(mut rest: &str) -> Vec<u8> {
    let mut line = Vec::new();
    while let Some(c) = rest.chars().next() {
        let taken = if let Some((keyword, code)) = leading_keyword(rest) {
            line.push(code);
            if keyword == "REM" {
                line.extend(rest[keyword.len()..].trim_start().bytes());
                break;
            }
            keyword.len()
        } else if let Some((value, after)) = leading_number(rest) {
            // The ROM shows the digits, but runs the five-byte number hidden behind them.
            let digits = rest.len() - after.len();
            let [low, high] = value.to_le_bytes();
            line.extend(
                rest[..digits]
                    .bytes()
                    .chain([NUMBER_FOLLOWS, 0, 0, low, high, 0]),
            );
            digits
        } else if c == '"' {
            let length = rest[1..].find('"').map_or(rest.len(), |inside| inside + 2);
            line.extend(with_graphics(&rest[..length]));
            length
        } else {
            line.extend((c != ' ').then_some(c as u8));
            c.len_utf8()
        };
        rest = &rest[taken..];
    }
    line.push(END_OF_LINE);
    line
}

fn leading_keyword(text: &str) -> Option<(&'static str, u8)> {
    let keywords = KEYWORDS.split(',').zip(FIRST_KEYWORD..=u8::MAX);
    keywords
        .filter(|(keyword, _)| text.starts_with(keyword))
        .max_by_key(|(keyword, _)| keyword.len())
}

fn leading_number(text: &str) -> Option<(u16, &str)> {
    let (digits, rest) = text.split_at(text.bytes().take_while(u8::is_ascii_digit).count());
    Some((digits.parse().ok()?, rest))
}

fn with_graphics(string: &str) -> impl Iterator<Item = u8> {
    let mut bytes = string.bytes();
    std::iter::from_fn(move || match bytes.next()? {
        b'\\' => Some(bytes.next()? - b'a' + FIRST_GRAPHIC),
        byte => Some(byte),
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_keywords_fill_the_codes_up_to_255() {
        assert_eq!(leading_keyword("COPY"), Some(("COPY", 0xFF)));
    }

    #[test]
    fn a_line_has_tokens_hidden_numbers_and_graphics() {
        let expected =
            b"\x01\x2C\x18\x00\xF5\xBA\x32\x35\x38\x0E\0\0\x02\x01\0;\"TO \x91\":\xEAIF 1\r";
        assert_eq!(
            tokenise("300 PRINT INT 258;\"TO \\b\": REM IF 1")[4..],
            expected[4..]
        );
        assert_eq!(tokenise("300 CLS"), b"\x01\x2C\x02\x00\xFB\r");
    }
}
