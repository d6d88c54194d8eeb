//! Where a problem's own statement is, and what it is called there.

#[derive(Clone, Copy)]
pub(super) enum Origin {
    AceptaElReto(u32),
    Jutge(&'static str),
    /// It is on no judge, but a contestant has kept the statement.
    Archive,
}

impl Origin {
    pub(super) fn code(self) -> Option<String> {
        match self {
            Self::AceptaElReto(number) => Some(number.to_string()),
            Self::Jutge(code) => Some(code.to_owned()),
            Self::Archive => None,
        }
    }

    pub(super) fn is_called(self, name: &str) -> bool {
        match self {
            Self::AceptaElReto(number) => name.parse() == Ok(number),
            // The judge adds the statement's language, as in `P84528_ca`.
            Self::Jutge(code) => code.eq_ignore_ascii_case(name.trim_end_matches("_ca")),
            Self::Archive => false,
        }
    }

    pub(super) fn link(self) -> String {
        match self {
            Self::AceptaElReto(number) => {
                format!("https://aceptaelreto.com/problem/statement.php?id={number}")
            }
            Self::Jutge(code) => format!("https://jutge.org/problems/{code}_ca"),
            Self::Archive => "https://github.com/blackcub3s/ProgramaMe".to_owned(),
        }
    }
}
