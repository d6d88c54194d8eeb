//! Two copies of the computer on one disk and one memory, used at random and closed or killed.
//! Whatever nobody agreed to drop is then in a file, or is offered.

use std::fs;
use std::path::{Path, PathBuf};

use xagua::{Machine, Memory};

use crate::dice::Dice;
use crate::programs::{self, Launch, choose};

type Work = Vec<u8>;

struct Desk {
    folder: PathBuf,
    dice: Dice,
    /// What must still be found at the end.
    owed: Vec<Work>,
    lines: u32,
}

struct Copy {
    machine: Machine,
    memory: Memory,
    is_maze: bool,
    /// The work as it was last opened or saved; none if it came from a draft.
    base: Option<Work>,
    is_edited: bool,
}

fn switched_on(folder: &Path) -> (Machine, Memory) {
    let (mut machine, memory) = (programs::boot(0, None), Memory::open(folder.join("memory")));
    memory.restore(&mut machine);
    machine.set_remembered("here", folder.to_str().unwrap());
    (machine, memory)
}

fn work(machine: &Machine) -> Option<Work> {
    machine.work().map(|(_, bytes)| bytes)
}

impl Copy {
    fn run(&mut self, script: &str) {
        self.machine.run(&format!("{script} wait 1")).unwrap();
    }

    fn shows(&self, words: &str) -> bool {
        self.machine.screen().shows(words)
    }
}

impl Desk {
    fn release(&mut self, work: Option<&Work>) {
        if let Some(at) = self.owed.iter().position(|it| Some(it) == work) {
            self.owed.remove(at);
        }
    }

    fn start(&mut self) -> Copy {
        let (mut machine, memory) = switched_on(&self.folder);
        machine
            .run(
                self.dice
                    .pick(&[r#"type "1""#, r#"type "4""#, r#"type "81""#]),
            )
            .unwrap();
        let is_edited = machine
            .screen()
            .text()
            .lines()
            .next()
            .unwrap()
            .contains('*');
        if is_edited {
            self.release(work(&machine).as_ref());
        } else if machine.screen().shows("Nothing is unfinished") {
            machine.run(r#"escape type "4""#).unwrap();
        }
        Copy {
            is_maze: machine.screen().shows("8x8"),
            base: None,
            machine,
            memory,
            is_edited,
        }
    }

    fn file(&mut self, copy: &Copy) -> String {
        let extension = if copy.is_maze { "txt" } else { "bas" };
        format!("{}.{extension}", self.dice.pick(&["one", "two"]))
    }

    fn edit(&mut self, copy: &mut Copy) {
        let before = work(&copy.machine);
        self.lines += 1;
        if copy.is_maze {
            let (column, row) = (self.dice.roll(2..=17), self.dice.roll(3..=18));
            let editor = if copy.shows("Editor") {
                ""
            } else {
                r#"type "e""#
            };
            let end = self
                .dice
                .pick(&["", "", r#"space type "s""#, r#"space type "g""#]);
            copy.run(&format!("{editor} click {column} {row} {end}"));
        } else {
            copy.run(&format!(r#"type "{} cls" enter"#, self.lines));
        }
        copy.is_edited |= work(&copy.machine) != before;
    }

    fn save(&mut self, copy: &mut Copy) {
        let Some((own_name, bytes)) = copy.machine.work() else {
            return;
        };
        let chosen = self.file(copy);
        let read = |name: &str| fs::read(self.folder.join(name)).ok();
        let (own, taken) = (read(&own_name), read(&chosen));
        copy.run("save wait 4");
        let (name, old) = if copy.shows("Save as") {
            copy.run(&format!(r#"type "{chosen}" enter wait 4"#));
            (chosen, taken)
        } else {
            (own_name, own)
        };
        let is_asked = !copy.shows("Saved");
        if is_asked && self.dice.below(2) == 0 {
            return copy.run(r#"type "n" escape"#);
        } else if is_asked {
            copy.run(r#"type "y" until "Saved""#);
        }
        if is_asked || old == copy.base {
            self.release(old.as_ref());
        }
        let saved = fs::read(self.folder.join(name)).unwrap();
        let reopened = programs::for_file(&saved).boot(Launch::new(0).file(&saved[..]));
        assert_eq!(work(&reopened.unwrap()).as_ref(), Some(&bytes));
        self.owed.push(saved);
        (copy.base, copy.is_edited) = (Some(bytes), false);
    }

    fn load(&mut self, copy: &mut Copy) {
        let name = self.file(copy);
        if !self.folder.join(&name).exists() {
            return;
        }
        copy.run("tab");
        choose(
            &mut copy.machine,
            if copy.is_maze {
                "open a maze"
            } else {
                "load…"
            },
        );
        assert!(
            copy.shows("Drop it") || !copy.is_edited,
            "{:?}",
            copy.machine
        );
        if copy.shows("Drop it") && self.dice.below(2) == 0 {
            return copy.run(r#"type "n""#);
        } else if copy.shows("Drop it") {
            copy.run(r#"type "d""#);
        }
        copy.run(&format!(r#"wait 2 type "{name}" enter wait 2"#));
        (copy.base, copy.is_edited) = (work(&copy.machine), false);
        assert_eq!(copy.base, fs::read(self.folder.join(name)).ok());
    }

    /// Another editor adds a line to a listing.
    fn meddle(&mut self) {
        let path = self.folder.join("one.bas");
        let old = fs::read(&path).ok();
        self.release(old.as_ref());
        self.lines += 1;
        let new = [
            old.unwrap_or_default(),
            format!("{} STOP\n", self.lines).into(),
        ]
        .concat();
        fs::write(path, &new).unwrap();
        self.owed.push(new);
    }

    fn end(&mut self, mut copy: Copy, is_killed: bool) {
        self.owed
            .extend(work(&copy.machine).filter(|_| copy.is_edited));
        if !is_killed {
            copy.machine.run("off").unwrap();
            assert!(copy.machine.is_halted());
            copy.memory.note_all(&copy.machine);
            copy.memory.save().unwrap();
        }
    }

    fn found(&self) -> Vec<Work> {
        let files = fs::read_dir(&self.folder).unwrap();
        let mut found: Vec<Work> = files
            .filter_map(|it| fs::read(it.unwrap().path()).ok())
            .collect();
        let drafts = switched_on(&self.folder)
            .0
            .remembered()
            .filter(|it| it.0.starts_with("unsaved"))
            .count();
        for row in 0..drafts {
            let (mut machine, _) = switched_on(&self.folder);
            machine
                .run(&format!(r#"type "8" {} enter"#, "down ".repeat(row)))
                .unwrap();
            found.extend(work(&machine));
        }
        found
    }
}

#[test]
fn no_work_is_lost_that_nobody_agreed_to_drop() {
    for seed in 0..12 {
        let folder = tempfile::tempdir().unwrap();
        let mut desk = Desk {
            folder: folder.path().into(),
            dice: Dice::new(seed),
            owed: Vec::new(),
            lines: 0,
        };
        let mut copies: [Option<Copy>; 2] = [None, None];
        for _ in 0..60 {
            let slot = &mut copies[desk.dice.below(2)];
            let mut copy = slot.take().unwrap_or_else(|| desk.start());
            match desk.dice.below(12) {
                0..5 => desk.edit(&mut copy),
                5..8 => desk.save(&mut copy),
                8 => desk.load(&mut copy),
                9 => desk.meddle(),
                ending => {
                    desk.end(copy, ending == 10);
                    continue;
                }
            }
            copy.memory.note_all(&copy.machine);
            copy.memory.save().unwrap();
            *slot = Some(copy);
        }
        for copy in copies.into_iter().flatten() {
            desk.end(copy, true);
        }
        let found = desk.found();
        assert!(!desk.owed.is_empty());
        for work in &desk.owed {
            assert!(
                found.contains(work),
                "seed {seed} lost:\n{}",
                String::from_utf8_lossy(work)
            );
        }
    }
}
