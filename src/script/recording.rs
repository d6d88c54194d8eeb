//! Writing a live run down as a script.

use super::{KEY_NAMES, LONGEST_RUN, REPLY_NAMES};
use crate::input::{Event, Key};

#[derive(Debug, Default)]
pub(crate) struct Recording {
    steps: String,
    ticks: u64,
    idle: u64,
}

impl Recording {
    /// Notes one tick. It stops at the longest run, so that what it has can always be replayed.
    pub(crate) fn tick(&mut self, event: Option<Event>) {
        if self.ticks == LONGEST_RUN {
            return;
        }
        self.ticks += 1;
        match event {
            Some(event) => {
                self.steps += &format!("{}{}\n", self.pause(), spelled(event));
                self.idle = 0;
            }
            None => self.idle += 1,
        }
    }

    /// The script of the run so far.
    pub(crate) fn script(&self) -> String {
        let ending = match self.ticks {
            LONGEST_RUN => "# the longest run that a script can hold ends here",
            _ => "# the end",
        };
        format!("{}{}{ending}\n", self.steps, self.pause())
    }

    fn pause(&self) -> String {
        match self.idle {
            0 => String::new(),
            idle => format!("wait {idle} "),
        }
    }
}

fn spelled(event: Event) -> String {
    fn name<T: PartialEq>(names: &[(&'static str, T)], wanted: T) -> &'static str {
        names
            .iter()
            .find(|(_, value)| *value == wanted)
            .map_or("", |(name, _)| name)
    }
    match event {
        Event::Key(Key::Char(c @ ('"' | '\\'))) => format!("type \"\\{c}\""),
        Event::Key(Key::Char(c)) if c != ' ' => format!("type \"{c}\""),
        Event::Key(key) => name(&KEY_NAMES, key).to_owned(),
        Event::Click(cell) => format!("click {} {}", cell.column, cell.row),
        Event::Disk(reply) => format!("disk {}", name(&REPLY_NAMES, reply)),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::screen::Cell;
    use crate::script::{Script, Step};

    #[test]
    fn every_event_reads_back() {
        let mut events = vec![None, None, Some(Event::Click(Cell::new(31, 23))), None];
        events.extend(KEY_NAMES.map(|(_, key)| Some(key.into())));
        events.extend("a\"\\#ñ".chars().map(|c| Some(Key::Char(c).into())));
        events.extend(REPLY_NAMES.map(|(_, reply)| Some(Event::Disk(reply))));
        events.push(None);

        let mut recording = Recording::default();
        events.iter().for_each(|&event| recording.tick(event));
        let script: Script = recording.script().parse().unwrap();
        let replayed = script.steps.into_iter().flat_map(|(_, step)| match step {
            Step::Send(event) => vec![Some(event)],
            Step::Wait(ticks) => vec![None; ticks as usize],
            other => panic!("{other:?}"),
        });
        assert_eq!(replayed.collect::<Vec<_>>(), events);
    }
}
