//! What is remembered between runs, on a real disk.

use std::fs;
use std::path::Path;

use tempfile::TempDir;
use xagua::{Memory, Request, programs};

const SAMPLE: &str = "tests/formats/memory-1";

fn change(memory: &mut Memory, key: &str, value: Option<&str>) -> xagua::Result<()> {
    let (key, value) = (key.to_owned(), value.map(str::to_owned));
    memory.note(&Request::Remember { key, value });
    memory.save()
}

fn all(folder: &Path) -> Vec<(String, String)> {
    let (memory, mut machine) = (Memory::open(folder), programs::boot(0, None));
    assert_eq!(memory.warnings(), [""; 0]);
    memory.restore(&mut machine);
    let owned = |(key, value): (&str, &str)| (key.to_owned(), value.to_owned());
    machine.remembered().map(owned).collect()
}

fn home_with(text: impl AsRef<[u8]>) -> TempDir {
    let home = TempDir::new().unwrap();
    fs::write(home.path().join("memory.txt"), text).unwrap();
    home
}

fn read(home: &TempDir, name: &str) -> Vec<u8> {
    fs::read(home.path().join(name)).unwrap()
}

fn count(folder: impl AsRef<Path>) -> usize {
    fs::read_dir(folder).map_or(0, Iterator::count)
}

#[test]
fn the_sample_of_version_1_opens_whole() {
    let home = home_with(fs::read(format!("{SAMPLE}/memory.txt")).unwrap());
    let long = "memory.long/00c0ffee00c0ffee.txt";
    let draft = fs::read_to_string(format!("{SAMPLE}/{long}")).unwrap();
    fs::create_dir(home.path().join("memory.long")).unwrap();
    fs::write(home.path().join(long), &draft).unwrap();
    let expected = [
        ("draft", draft.as_str()),
        ("language", "ca"),
        ("name", "Núria \"Roy\" 100%\n"),
        (r"recent.C:\Els meus\a=b.txt", "3 maze"),
    ];
    assert_eq!(
        all(home.path()),
        expected.map(|(k, v)| (k.into(), v.into()))
    );
}

#[test]
fn any_key_and_value_come_back_except_the_working_folder() {
    let home = TempDir::new().unwrap();
    let mut memory = Memory::open(home.path().join("not/yet"));
    memory.save().unwrap();
    assert_eq!(count(&home), 0);
    let mut texts = [
        "",
        " a ",
        "#",
        "=",
        "\"",
        "%41",
        "\r\n\0",
        "\u{feff}\u{fffd}\u{a0}",
        "file",
    ];
    texts.sort_unstable();
    for text in texts {
        change(&mut memory, text, Some(text)).unwrap();
    }
    change(&mut memory, "here", Some("/a/folder")).unwrap();
    let expected = texts.map(|it| (it.into(), it.into()));
    assert_eq!(all(&home.path().join("not/yet")), expected);
}

#[test]
fn a_file_as_an_editor_saves_it_reads_the_same() {
    let text = "\u{feff}# mine\r\n\r\nXagua  Memory 1\r\n\tname=\"Núria\"  # me\rsound = \"off\"";
    let wide: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let expected = [("name", "Núria"), ("sound", "off")].map(|(k, v)| (k.into(), v.into()));
    assert_eq!(all(home_with(text).path()), expected);
    assert_eq!(all(home_with(wide).path()), expected);
}

#[test]
fn copies_that_run_at_once_keep_each_others_keys() {
    let home = TempDir::new().unwrap();
    std::thread::scope(|scope| {
        for copy in 0..3 {
            let mut memory = Memory::open(home.path());
            scope.spawn(move || {
                for turn in 0..10 {
                    let value = "x".repeat(turn * 1000);
                    change(&mut memory, &format!("{copy}.{turn}"), Some(&value)).unwrap();
                }
            });
        }
    });
    assert_eq!(all(home.path()).len(), 30);
}

#[test]
fn a_copy_forgets_only_the_value_that_it_knew() {
    let home = TempDir::new().unwrap();
    let [mut first, mut second] = [(); 2].map(|()| Memory::open(home.path()));
    change(&mut first, "draft", Some("one")).unwrap();
    change(&mut second, "draft", Some("two")).unwrap();
    change(&mut first, "draft", None).unwrap();
    assert_eq!(Memory::open(home.path()).recall("draft"), Some("two"));
    change(&mut second, "draft", None).unwrap();
    assert_eq!(all(home.path()), []);
}

#[test]
fn a_long_value_has_one_file_of_its_own_until_it_is_forgotten() {
    let home = TempDir::new().unwrap();
    let (mut memory, long) = (Memory::open(home.path()), home.path().join("memory.long"));
    for row in ["0 1\r\n", "1 0\n"] {
        let maze = row.repeat(500_000);
        change(&mut memory, "draft", Some(&maze)).unwrap();
        assert!(Memory::open(home.path()).recall("draft") == Some(&maze));
        assert!(read(&home, "memory.txt").len() < 100 && count(&long) == 1);
    }
    change(&mut Memory::open(home.path()), "draft", None).unwrap();
    assert!(!long.exists());
}

#[test]
fn a_damaged_file_is_set_aside_with_its_long_values() {
    let home = TempDir::new().unwrap();
    let damaged: [&[u8]; 5] = [
        b"\0\xff\x01",
        b"xagua memory 1\nname = \"cut sho",
        b"xagua memory 1\nname = \"N\xfaria\"",
        b"xagua memory 1\ndraft = file ../memory.txt",
        b"xagua memory 0",
    ];
    for (number, bytes) in (1..).zip(damaged) {
        let draft = "#".repeat(5000);
        change(&mut Memory::open(home.path()), "draft", Some(&draft)).unwrap();
        fs::write(home.path().join("memory.txt"), bytes).unwrap();
        let mut memory = Memory::open(home.path());
        change(&mut memory, "name", Some("Roy")).unwrap();
        let name = format!("memory-damaged-{number}.txt");
        assert!(matches!(memory.warnings(), [it] if it.contains(&name) && it.contains("line")));
        assert_eq!(read(&home, &name), bytes);
        assert_eq!(count(home.path().join(name).with_extension("long")), 1);
        assert_eq!(all(home.path()), [("name".into(), "Roy".into())]);
    }
}

#[test]
fn a_file_from_a_later_version_is_left_alone() {
    let text = b"xagua memory 2 packed\n\xff\xfe";
    let home = home_with(text);
    let mut memory = Memory::open(home.path());
    assert!(matches!(memory.warnings(), [it] if it.contains("later")));
    assert!(change(&mut memory, "name", Some("Roy")).is_err());
    assert_eq!(read(&home, "memory.txt"), text);
}

#[test]
fn changes_that_cannot_be_written_wait_for_the_next_save() {
    let home = TempDir::new().unwrap();
    let folder = home.path().join("xagua");
    fs::write(&folder, "in the way").unwrap();
    let mut memory = Memory::open(&folder);
    let failure = change(&mut memory, "name", Some("Roy")).unwrap_err();
    assert!(failure.to_string().starts_with("cannot remember in"));
    fs::remove_file(&folder).unwrap();
    memory.save().unwrap();
    assert_eq!(Memory::open(folder).recall("name"), Some("Roy"));
}
