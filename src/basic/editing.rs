//! Changes to a program's lines, as an editor makes them.

use std::collections::BTreeSet;

use super::characters::{END_OF_LINE, NUMBER};
use super::compile::lines;
use super::file::push_line;
use super::keyword::Keyword as K;
use super::listing::LAST_LINE;
use super::number::Number;

/// The program with this line in its place, or with no such line if the text is empty.
pub(crate) fn with_line(program: &[u8], number: u16, text: &[u8]) -> Vec<u8> {
    let others = lines(program).filter(|line| line.0 != number);
    let mut all: Vec<(u16, &[u8])> = others.collect();
    if !matches!(text, [] | [END_OF_LINE]) {
        let at = all.iter().take_while(|line| line.0 < number).count();
        all.insert(at, (number, text));
    }
    let mut changed = Vec::new();
    for (number, text) in all {
        push_line(&mut changed, number, text);
    }
    changed
}

/// Whether each line of one program stands unchanged in a later one.
pub(crate) fn keeps_lines(before: &[u8], after: &[u8]) -> bool {
    let after: BTreeSet<(u16, &[u8])> = lines(after).collect();
    lines(before).all(|line| after.contains(&line))
}

pub(crate) struct Renumbered {
    pub(crate) program: Vec<u8>,
    /// The new numbers of the lines that work out a line's number, and so may now be wrong.
    pub(crate) computed: Vec<u16>,
}

/// None if the numbers would not fit.
pub(crate) fn renumbered(program: &[u8], first: u16, step: u16) -> Option<Renumbered> {
    let old: Vec<u16> = lines(program).map(|(number, _)| number).collect();
    let new = |at: usize| usize::from(first) + at * usize::from(step);
    let last = new(old.len().saturating_sub(1));
    if first == 0 || step == 0 || last > LAST_LINE.into() {
        return None;
    }
    // A jump to a missing line goes to the next one, and a jump past the end must stay past it.
    let moved = |target: u16| match old.iter().position(|&number| number >= target) {
        _ if target == 0 => 0,
        Some(at) => new(at) as u16,
        None => target.max(last as u16 + 1),
    };
    let (mut changed, mut computed) = (Vec::new(), Vec::new());
    for (at, (_, text)) in lines(program).enumerate() {
        let (text, is_computed) = retargeted(text, moved);
        push_line(&mut changed, new(at) as u16, &text);
        computed.extend(is_computed.then_some(new(at) as u16));
    }
    Some(Renumbered {
        program: changed,
        computed,
    })
}

/// A line with its targets moved, and whether it has one that is no plain number.
fn retargeted(mut text: &[u8], moved: impl Fn(u16) -> u16) -> (Vec<u8>, bool) {
    let (mut changed, mut is_computed, mut is_quoted) = (Vec::new(), false, false);
    let mut command = None;
    while let Some(&byte) = text.first() {
        let keyword = K::of(byte).filter(|_| !is_quoted);
        let length = match keyword {
            Some(K::Rem) => text.len(),
            _ if byte == NUMBER && !is_quoted => text.len().min(6),
            _ => 1,
        };
        changed.extend(text.split_off(..length).unwrap_or_default());
        is_quoted ^= byte == b'"';
        command = keyword.filter(|&it| it >= K::DefFn).or(command);
        let names_a_line = match keyword {
            Some(K::Line) => command == Some(K::Save),
            other => matches!(
                other,
                Some(K::GoTo | K::GoSub | K::Restore | K::Run | K::List | K::Llist)
            ),
        };
        if names_a_line && !ends_statement(text) {
            let Some((target, rest)) = plain_number(text) else {
                is_computed = true;
                continue;
            };
            let target = moved(target);
            changed.extend(target.to_string().bytes().chain([NUMBER]));
            changed.extend(Number::from(target).to_bytes());
            text = rest;
        }
    }
    (changed, is_computed)
}

fn ends_statement(text: &[u8]) -> bool {
    let next = text.iter().find(|&&byte| byte != b' ');
    matches!(next, None | Some(&(b':' | END_OF_LINE)))
}

/// The number that is all the rest of a statement, and what follows it.
fn plain_number(text: &[u8]) -> Option<(u16, &[u8])> {
    let digits = text
        .iter()
        .take_while(|byte| matches!(byte, b'0'..=b'9' | b' '));
    let hidden = text[digits.count()..].strip_prefix(&[NUMBER])?;
    let (&value, rest) = hidden.split_first_chunk()?;
    let number = Number::from_bytes(value).to_u16().ok()?;
    ends_statement(rest).then_some((number, rest))
}
