//! Users' text on its way in, and on its way back out in a message.

use std::io::{self, Read};

use encoding_rs_io::DecodeReaderBytesBuilder;
use percent_encoding::percent_encode_byte;

use crate::{Error, Reason, Result};

/// A stream of UTF-8, whichever Unicode form its byte order mark announces.
pub(crate) fn decoded(input: impl Read) -> impl Read {
    DecodeReaderBytesBuilder::new()
        .utf8_passthru(true)
        .strip_bom(true)
        .build(input)
}

/// Whatever has arrived, without waiting to fill the buffer. It is 0 bytes only at the end.
pub(crate) fn read_some(input: &mut dyn Read, buffer: &mut [u8]) -> io::Result<usize> {
    loop {
        match input.read(buffer) {
            Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
            result => return result,
        }
    }
}

/// All of an input, or none as soon as it passes `limit` bytes.
pub(crate) fn read_at_most(input: impl Read, limit: u64) -> io::Result<Option<Vec<u8>>> {
    let mut bytes = Vec::new();
    input
        .take(limit.saturating_add(1))
        .read_to_end(&mut bytes)?;
    Ok((bytes.len() as u64 <= limit).then_some(bytes))
}

/// All of an input, which is refused as soon as it passes `megabytes`.
pub(crate) fn read_bytes(input: impl Read, megabytes: u64) -> Result<Vec<u8>> {
    read_at_most(input, megabytes << 20)?.ok_or_else(|| too_large(megabytes))
}

pub(crate) fn too_large(megabytes: u64) -> Error {
    Error::new(format!("it is past the limit of {megabytes} MiB"))
        .because(Reason::FileTooLarge { megabytes })
}

/// As in a URL, with `%0A` for a line feed, except that letters of any alphabet stay legible.
pub(crate) fn percent_escaped(bytes: &[u8], is_special: fn(char) -> bool) -> String {
    let mut spelled = String::new();
    for chunk in bytes.utf8_chunks() {
        for c in chunk.valid().chars() {
            if c.is_control() || c == '%' || c == char::REPLACEMENT_CHARACTER || is_special(c) {
                spelled.extend(c.encode_utf8(&mut [0; 4]).bytes().map(percent_encode_byte));
            } else {
                spelled.push(c);
            }
        }
        spelled.extend(chunk.invalid().iter().copied().map(percent_encode_byte));
    }
    spelled
}

/// All of an input, as text.
pub(crate) fn read_text(input: impl Read, megabytes: u64) -> Result<String> {
    let bytes = read_bytes(input, megabytes)?;
    Ok(encoding_rs::UTF_8.decode(&bytes).0.into_owned())
}

/// For text in which decoding left a replacement character.
pub(crate) fn not_utf8() -> Error {
    Error::new("this line has a byte that is not UTF-8; save the file as UTF-8")
}

/// Replaces every control code but the line feed, so that no input can steer a terminal.
pub(crate) fn printable(text: &str) -> String {
    let tame = |c: char| match c {
        '\t' => ' ',
        c if c.is_control() && c != '\n' => char::REPLACEMENT_CHARACTER,
        c => c,
    };
    text.chars().map(tame).collect()
}

/// With one character for each accented letter of our font. macOS writes its files' names with the
/// accents apart. Unicode's full table is too large for the site.
pub(crate) fn composed(text: &str) -> String {
    const ACCENTS: [(char, &str, &str); 5] = [
        ('\u{301}', "aeiouAEIOU", "áéíóúÁÉÍÓÚ"),
        ('\u{300}', "aeoAEO", "àèòÀÈÒ"),
        ('\u{308}', "iuIU", "ïüÏÜ"),
        ('\u{303}', "nN", "ñÑ"),
        ('\u{327}', "cC", "çÇ"),
    ];
    let mut whole = String::new();
    for c in text.chars() {
        let accented = ACCENTS
            .iter()
            .find(|it| it.0 == c)
            .and_then(|(_, plain, accented)| {
                accented
                    .chars()
                    .nth(plain.find(whole.chars().next_back()?)?)
            });
        if accented.is_some() {
            whole.pop();
        }
        whole.push(accented.unwrap_or(c));
    }
    whole
}

/// A piece of input as a message shows it: quoted, and cut if it is long.
pub(crate) fn quoted(text: &str) -> String {
    const LONGEST: usize = 32;
    match text.char_indices().nth(LONGEST) {
        Some((cut, _)) => format!("`{}...`", &text[..cut]),
        None => format!("`{text}`"),
    }
}

/// A key by which 2 comes before 10, and `ana` before `Bruno`.
#[cfg(feature = "programs")]
pub(crate) fn natural_order(name: &str) -> String {
    let letters: Vec<char> = name.to_lowercase().chars().collect();
    let runs = letters.chunk_by(|a, b| a.is_ascii_digit() && b.is_ascii_digit());
    runs.map(|run| {
        if run[0].is_ascii_digit() {
            format!("{:0>20}", String::from_iter(run))
        } else {
            String::from_iter(run)
        }
    })
    .collect()
}

/// The one of `names` that `typed` is most likely a slip for, if any is close.
pub(crate) fn nearest<'a>(
    typed: &str,
    names: impl IntoIterator<Item = &'a str>,
) -> Option<&'a str> {
    let typed: String = typed
        .chars()
        .take(64)
        .flat_map(char::to_lowercase)
        .collect();
    let likeness = |name: &str| {
        if typed.len() > 2 && name.contains(&typed) {
            1.0
        } else {
            strsim::jaro_winkler(&typed, name)
        }
    };
    names
        .into_iter()
        .map(|name| (likeness(name), name))
        .filter(|&(score, _)| score > 0.7)
        .min_by(|a, b| b.0.total_cmp(&a.0))
        .map(|(_, name)| name)
}

/// The one of a few `choices` that has this name, in any letter case.
pub(crate) fn choose<T: Copy>(
    what: &str,
    typed: &str,
    choices: &[T],
    name: impl Fn(T) -> &'static str,
) -> Result<T> {
    let named = |choice: &T| name(*choice).eq_ignore_ascii_case(typed);
    choices.iter().copied().find(named).ok_or_else(|| {
        let names: Vec<&str> = choices.iter().copied().map(&name).collect();
        let (typed, names) = (quoted(typed), names.join(", "));
        Error::new(format!("there is no {what} {typed}; choose from {names}"))
    })
}
