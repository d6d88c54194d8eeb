//! What users stored with earlier releases: the files in `tests/formats/`.
//!
//! A failure here is a broken promise. Mend the code, and leave the files as they are.

mod files;

use std::fs;

fn stored(name: &str) -> Vec<u8> {
    fs::read(format!("tests/formats/1.0.0/{name}")).unwrap()
}

fn stored_text(name: &str) -> String {
    String::from_utf8(stored(name)).unwrap()
}

/// Our screens change, so an old script need not do what it did. It must still be read.
#[test]
fn every_old_key_script_is_read() {
    let files = fs::read_dir("tests/formats/1.0.0").unwrap();
    let paths = files.map(|file| file.unwrap().path());
    let scripts: Vec<_> = paths
        .filter(|it| it.extension().unwrap() == "keys")
        .collect();
    assert_eq!(scripts.len(), 27);
    for path in scripts {
        let read = xagua::Script::read(fs::File::open(&path).unwrap());
        assert!(read.is_ok(), "{}: {read:?}", path.display());
    }
}
