//! The results as JUnit's XML, which CI services show.

use std::io::{self, Write};
use std::time::Duration;

use quick_xml::Writer;
use quick_xml::events::{BytesDecl, BytesText, Event};

use super::case::{Outcome, Verdict};
use crate::text::printable;

pub(super) fn write(out: &mut dyn Write, outcomes: &[Outcome]) -> io::Result<()> {
    let count = |verdict| {
        outcomes
            .iter()
            .filter(|it| it.verdict == verdict)
            .count()
            .to_string()
    };
    let totals = [
        ("name", "xagua".to_owned()),
        ("tests", outcomes.len().to_string()),
        ("failures", count(Verdict::Failed)),
        ("errors", count(Verdict::Unreadable)),
        ("time", seconds(outcomes.iter().map(|it| it.time).sum())),
    ];
    let totals = totals
        .each_ref()
        .map(|(name, value)| (*name, value.as_str()));
    let mut xml = Writer::new_with_indent(out, ' ', 2);
    xml.write_event(Event::Decl(BytesDecl::new("1.0", Some("UTF-8"), None)))?;
    let suites = xml.create_element("testsuites").with_attributes(totals);
    suites.write_inner_content(|xml| {
        let suite = xml.create_element("testsuite").with_attributes(totals);
        suite
            .write_inner_content(|xml| outcomes.iter().try_for_each(|it| case(xml, it)))
            .map(drop)
    })?;
    writeln!(xml.get_mut())
}

fn case(xml: &mut Writer<&mut dyn Write>, outcome: &Outcome) -> io::Result<()> {
    let (name, time) = (legal(&outcome.name), seconds(outcome.time));
    let attributes = [
        ("name", &*name),
        ("classname", "xagua"),
        ("file", &name),
        ("time", &time),
    ];
    let case = xml.create_element("testcase").with_attributes(attributes);
    let kind = match outcome.verdict {
        Verdict::Passed => return case.write_empty().map(drop),
        Verdict::Failed => "failure",
        Verdict::Unreadable => "error",
    };
    let why = |xml: &mut Writer<&mut dyn Write>| {
        let why = xml
            .create_element(kind)
            .with_attribute(("message", &*legal(&outcome.summary)));
        why.write_text_content(BytesText::new(&legal(&outcome.details)))
            .map(drop)
    };
    case.write_inner_content(why).map(drop)
}

fn seconds(time: Duration) -> String {
    format!("{:.3}", time.as_secs_f64())
}

/// XML has no way to write a control code, or these two.
fn legal(text: &str) -> String {
    printable(text).replace(['\u{FFFE}', '\u{FFFF}'], "\u{FFFD}")
}
