//! Whether an output is right, as each judge decides it.

use anyhow::{Context, Result, bail};

#[derive(Clone, PartialEq)]
pub(crate) enum Comparison {
    /// A teacher's plain folder. White space at the end of a line or of the text does not count.
    Lines,
    /// Every byte counts, and other spacing is a presentation error.
    AceptaElReto,
    /// Every byte counts, and other spacing or capitals are a presentation error.
    Jutge,
    /// Word by word, as Kattis's default validator compares.
    Kattis(Flags),
    /// The package's own validator decides, and is given these arguments.
    Validator(Vec<String>),
}

#[derive(Clone, Copy, Default, PartialEq)]
pub(crate) struct Flags {
    minds_case: bool,
    minds_spacing: bool,
    absolute: Option<f64>,
    relative: Option<f64>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Difference {
    /// The first line of the output that is wrong, missing or extra, from 1.
    pub(crate) line: usize,
    pub(crate) is_presentation: bool,
}

impl Comparison {
    /// Both texts have plain line feeds.
    pub(crate) fn difference(&self, expected: &str, output: &str) -> Option<Difference> {
        let exact = || first_unlike(expected.split_inclusive('\n'), output.split_inclusive('\n'));
        let signs = |text| str::bytes(text).filter(|it| !it.is_ascii_whitespace());
        let (line, is_presentation) = match self {
            Self::Lines => (
                first_unlike(lines(expected), lines(output))?,
                words(expected).eq(words(output)),
            ),
            Self::AceptaElReto => (exact()?, signs(expected).eq(signs(output))),
            Self::Jutge => (
                exact()?,
                Flags::default().wrong_line(expected, output).is_none(),
            ),
            Self::Kattis(flags) => (flags.wrong_line(expected, output)?, false),
            Self::Validator(_) => return None,
        };
        // Unless only the spacing is wrong, the line to look at is one where more than that is.
        let worse = first_unlike(lines(expected), lines(output));
        let is_exact = matches!(self, Self::AceptaElReto | Self::Jutge);
        let line = worse
            .filter(|_| is_exact && !is_presentation)
            .unwrap_or(line);
        Some(Difference {
            line,
            is_presentation,
        })
    }
}

impl Flags {
    pub(crate) fn parse(arguments: &[String]) -> Result<Self> {
        let (mut flags, mut arguments) = (Self::default(), arguments.iter());
        while let Some(flag) = arguments.next() {
            let mut number = || {
                let number = arguments.next().and_then(|it| it.parse().ok());
                number
                    .map(Some)
                    .with_context(|| format!("expected a number after {flag}"))
            };
            match flag.as_str() {
                "case_sensitive" => flags.minds_case = true,
                "space_change_sensitive" => flags.minds_spacing = true,
                "float_absolute_tolerance" => flags.absolute = number()?,
                "float_relative_tolerance" => flags.relative = number()?,
                "float_tolerance" => {
                    flags.absolute = number()?;
                    flags.relative = flags.absolute;
                }
                _ => bail!("the default validator has no flag `{flag}`"),
            }
        }
        Ok(flags)
    }

    fn wrong_line(self, mut expected: &str, output: &str) -> Option<usize> {
        let mut rest = output;
        loop {
            let (wanted_gap, wanted) = take_word(&mut expected);
            let (gap, given) = take_word(&mut rest);
            if self.minds_spacing && gap != wanted_gap || !self.accepts(wanted, given) {
                return Some(1 + output[..output.len() - rest.len()].matches('\n').count());
            } else if wanted.is_empty() {
                return None;
            }
        }
    }

    fn accepts(self, wanted: &str, given: &str) -> bool {
        let number = |word: &str| word.parse::<f64>().ok().filter(|it| it.is_finite());
        match self.absolute.or(self.relative).and_then(|_| number(wanted)) {
            Some(wanted) => number(given).is_some_and(|given| {
                let allowed = [self.absolute, self.relative.map(|it| it * wanted.abs())];
                (allowed.into_iter().flatten()).any(|it| (wanted - given).abs() <= it)
            }),
            None if self.minds_case => wanted == given,
            None => wanted.eq_ignore_ascii_case(given),
        }
    }
}

/// The lines of a text, without the white space at the end of each or of the whole.
pub(crate) fn lines(text: &str) -> impl Iterator<Item = &str> + Clone {
    text.trim_ascii_end().lines().map(str::trim_ascii_end)
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split_ascii_whitespace()
}

/// Takes some white space and the word after it. Either may be empty.
fn take_word<'a>(text: &mut &'a str) -> (&'a str, &'a str) {
    let is_space = |byte: u8| byte.is_ascii_whitespace() || byte == b'\x0b';
    let (gap, rest) = text.split_at(text.bytes().take_while(|it| is_space(*it)).count());
    let (word, rest) = rest.split_at(rest.bytes().take_while(|it| !is_space(*it)).count());
    *text = rest;
    (gap, word)
}

fn first_unlike<'a>(
    mut wanted: impl Iterator<Item = &'a str>,
    mut given: impl Iterator<Item = &'a str>,
) -> Option<usize> {
    (1..)
        .map(|line| (line, wanted.next(), given.next()))
        .take_while(|(_, wanted, given)| wanted.is_some() || given.is_some())
        .find_map(|(line, wanted, given)| (wanted != given).then_some(line))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn kattis(flags: &str) -> Comparison {
        let flags: Vec<String> = words(flags).map(String::from).collect();
        Comparison::Kattis(Flags::parse(&flags).unwrap())
    }

    fn verdict(comparison: &Comparison, expected: &str, output: &str) -> String {
        match comparison.difference(expected, output) {
            None => "AC".to_owned(),
            Some(it) if it.is_presentation => format!("PE{}", it.line),
            Some(it) => format!("WA{}", it.line),
        }
    }

    #[test]
    fn each_judge_forgives_what_it_says_it_does() {
        let strict = kattis("case_sensitive space_change_sensitive");
        let judges = [
            Comparison::Lines,
            Comparison::AceptaElReto,
            Comparison::Jutge,
            kattis(""),
            strict,
        ];
        for (output, verdicts) in [
            ("Yes\n1 2\n", "AC AC AC AC AC"),
            ("Yes\n1 2", "AC PE2 PE2 AC WA2"),
            ("Yes \n1 2\n", "AC PE1 PE1 AC WA2"),
            ("Yes\n1 2\n\n", "AC PE3 PE3 AC WA4"),
            ("Yes\n1\n2\n", "PE2 PE2 PE2 AC WA3"),
            ("Yes\n12\n", "WA2 PE2 WA2 WA2 WA2"),
            ("YES\n1 2\n", "WA1 WA1 PE1 AC WA1"),
            ("Yes \n1 3\n", "WA2 WA2 WA2 WA2 WA2"),
            ("Yes\n1 2\n3\n", "WA3 WA3 WA3 WA3 WA3"),
            ("", "WA1 WA1 WA1 WA1 WA1"),
        ] {
            let all = judges
                .each_ref()
                .map(|it| verdict(it, "Yes\n1 2\n", output));
            assert_eq!(all.join(" "), verdicts, "{output:?}");
        }
    }

    #[test]
    fn a_number_passes_within_either_tolerance() {
        for (flags, output, is_right) in [
            ("", "100.0", false),
            ("float_tolerance 1e-3", "1.0005E2", true),
            ("float_tolerance 1e-3", "100.2", false),
            ("float_tolerance 1e-3", "nan", false),
            ("float_tolerance 1e-3", "100,0", false),
            ("float_absolute_tolerance 1e-3", "100.05", false),
            (
                "float_relative_tolerance 1e-9 float_absolute_tolerance 1",
                "101",
                true,
            ),
        ] {
            assert_eq!(
                verdict(&kattis(flags), "100\n", output) == "AC",
                is_right,
                "{flags} {output}"
            );
        }
    }
}
