//! What Linux tells of running processes. Where there is no such `/proc`, nothing is found.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

use nix::unistd::{SysconfVar, sysconf};

use super::launch::Sample;

/// The fields of a `stat` file, from the third on: the name before them may hold spaces.
struct Stat(Vec<String>);

impl Stat {
    fn of(folder: &Path) -> Option<Self> {
        let bytes = fs::read(folder.join("stat")).ok()?;
        let text = String::from_utf8_lossy(&bytes);
        let fields = text.rsplit_once(") ")?.1.split(' ');
        Some(Self(fields.map(str::to_owned).collect()))
    }

    /// The sum of some fields, numbered as in proc(5).
    fn sum(&self, fields: &[usize]) -> u64 {
        let number = |field: &usize| self.0.get(field - 3)?.parse::<u64>().ok();
        fields.iter().filter_map(number).sum()
    }
}

fn threads(process: u32) -> impl Iterator<Item = PathBuf> {
    let threads = fs::read_dir(format!("/proc/{process}/task")).into_iter();
    threads.flatten().flatten().map(|thread| thread.path())
}

pub(super) fn children(process: u32) -> Vec<u32> {
    let lists = threads(process).filter_map(|it| fs::read_to_string(it.join("children")).ok());
    let lists: String = lists.collect();
    lists.split(' ').filter_map(|it| it.parse().ok()).collect()
}

/// The program and whatever else descends from its keeper.
pub(super) fn sample(keeper: u32, program: u32) -> Sample {
    let Some(own) = Stat::of(format!("/proc/{keeper}").as_ref()) else {
        return Sample::default();
    };
    let mut unseen = children(keeper);
    unseen.extend((!unseen.contains(&program)).then_some(program));
    let (mut ticks, mut pages, mut states) = (own.sum(&[16, 17]), 0, String::new());
    while let Some(process) = unseen.pop() {
        let mut resident = 0;
        for thread in threads(process).filter_map(|it| Stat::of(&it)) {
            states += &thread.0[0];
            // Threads share their memory, but one that has ended shows none.
            resident = resident.max(thread.sum(&[24]));
        }
        let whole = Stat::of(format!("/proc/{process}").as_ref());
        ticks += whole.map_or(0, |it| it.sum(&[14, 15, 16, 17]));
        pages += resident;
        unseen.extend(children(process));
    }
    let mut sample = Sample {
        threads: states.len(),
        // With none left alive, it is the keeper that we are waiting for.
        is_busy: Some(states.contains(['R', 'D']) || states.chars().all(|state| state == 'Z')),
        is_suspended: states.contains(['T', 't']),
        ..Sample::default()
    };
    sample.usage.time = Duration::from_millis(ticks * 1000 / setting(SysconfVar::CLK_TCK));
    sample.usage.memory = pages * setting(SysconfVar::PAGE_SIZE);
    sample
}

fn setting(name: SysconfVar) -> u64 {
    sysconf(name).ok().flatten().map_or(1, |it| it as u64)
}
