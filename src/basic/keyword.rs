//! The keywords, each of which a program keeps as one byte.

macro_rules! keywords {
    ($($keyword:ident $spelling:literal,)*) => {
        /// In the order of their codes.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
        pub(crate) enum Keyword { $($keyword),* }

        impl Keyword {
            pub(crate) const ALL: &[Self] = &[$(Self::$keyword),*];

            pub(crate) const fn spelling(self) -> &'static str {
                match self { $(Self::$keyword => $spelling),* }
            }
        }
    };
}

keywords! {
    Rnd "RND", Inkey "INKEY$", Pi "PI", Fn "FN", Point "POINT", Screen "SCREEN$", Attr "ATTR",
    At "AT", Tab "TAB", ValString "VAL$", Code "CODE", Val "VAL", Len "LEN", Sin "SIN", Cos "COS",
    Tan "TAN", Asn "ASN", Acs "ACS", Atn "ATN", Ln "LN", Exp "EXP", Int "INT", Sqr "SQR",
    Sgn "SGN", Abs "ABS", Peek "PEEK", In "IN", Usr "USR", Str "STR$", Chr "CHR$", Not "NOT",
    Bin "BIN", Or "OR", And "AND", AtMost "<=", AtLeast ">=", Unequal "<>", Line "LINE",
    Then "THEN", To "TO", Step "STEP", DefFn "DEF FN", Cat "CAT", Format "FORMAT", Move "MOVE",
    Erase "ERASE", Open "OPEN #", Close "CLOSE #", Merge "MERGE", Verify "VERIFY", Beep "BEEP",
    Circle "CIRCLE", Ink "INK", Paper "PAPER", Flash "FLASH", Bright "BRIGHT", Inverse "INVERSE",
    Over "OVER", Out "OUT", Lprint "LPRINT", Llist "LLIST", Stop "STOP", Read "READ", Data "DATA",
    Restore "RESTORE", New "NEW", Border "BORDER", Continue "CONTINUE", Dim "DIM", Rem "REM",
    For "FOR", GoTo "GO TO", GoSub "GO SUB", Input "INPUT", Load "LOAD", List "LIST", Let "LET",
    Pause "PAUSE", Next "NEXT", Poke "POKE", Print "PRINT", Plot "PLOT", Run "RUN", Save "SAVE",
    Randomize "RANDOMIZE", If "IF", Cls "CLS", Draw "DRAW", Clear "CLEAR", Return "RETURN",
    Copy "COPY",
}

const FIRST_CODE: u8 = 165;

impl Keyword {
    pub(crate) const fn code(self) -> u8 {
        FIRST_CODE + self as u8
    }

    pub(crate) fn of(code: u8) -> Option<Self> {
        Some(Self::ALL[usize::from(code.checked_sub(FIRST_CODE)?)])
    }

    pub(super) fn is_in_expressions(self) -> bool {
        self <= Self::To && !matches!(self, Self::At | Self::Tab | Self::Line | Self::Then)
    }

    /// Whether a listing has a space before it, unless one is there already, and one after it.
    pub(crate) fn spaces(self) -> (bool, bool) {
        let is_sign = matches!(self, Self::AtMost | Self::AtLeast | Self::Unequal);
        let is_open = matches!(self, Self::Open | Self::Close);
        (
            self >= Self::Or && !is_sign,
            self >= Self::Fn && !is_sign && !is_open,
        )
    }
}

/// The keyword of the 128K Spectrum that some of a line starts with, as its code or spelt out.
pub(super) fn of_128k(text: &[u8]) -> Option<&'static str> {
    let after = |word: &str| {
        let (start, rest) = text.split_at_checked(word.len())?;
        start.eq_ignore_ascii_case(word.as_bytes()).then_some(rest)
    };
    match (text.first(), after("PLAY"), after("SPECTRUM")) {
        (Some(164), ..) | (_, Some([b'"', ..] | [_, b'$', ..]), _) => Some("PLAY"),
        (Some(163), ..) | (.., Some([b':' | 13, ..])) => Some("SPECTRUM"),
        _ => None,
    }
}
