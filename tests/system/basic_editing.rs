//! Writing a BASIC game in one's own editor: watching it, recording a test, and its coverage.

use std::process::Command;

use crate::desktop::{Desktop, eventually};
use crate::run::Folder;
use crate::tool;

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_recording_is_a_test_and_f8_adds_a_check() {
    let desktop = Desktop::new(24);
    let listing = "10 PRINT RND;PEEK 23672: PAUSE 0: PRINT \"again\"\n20 GO TO 20";
    desktop.folder.write("a.bas", listing);
    std::fs::create_dir(desktop.folder.path("t")).unwrap();
    let game = desktop.play("a.bas --record t/a.keys");
    game.xdotool("sleep 0.5 key F8 space sleep 0.5 key Escape F8");
    game.comes_to_write("t/a.keys", "check \"a-2.txt\"");
    eventually(|| game.ask("getwindowname").contains("a-2.txt"));

    let folder = &game.desktop.folder;
    assert!(folder.run(&["test"], "").ok().contains("1 passed"));
    folder.write("a.bas", listing.replace("again", "other"));
    assert_eq!(folder.run(&["test"], "").status, 1);
}

#[test]
#[ignore = "needs Xvfb, xdotool and ImageMagick"]
fn a_watched_listing_runs_again_after_a_mistake() {
    let desktop = Desktop::new(24);
    desktop.folder.write("a.bas", "10 PRINT *");
    let game = desktop.play("a.bas --watch");
    for listing in ["10 PRINT 6*7: PAUSE 0", "10 CIRCLE 99,99,50: PAUSE 0"] {
        game.desktop.folder.write("a.bas", listing);
        game.comes_to_show(&["a.bas"], 2);
    }
}

#[test]
#[ignore = "needs lcov"]
fn genhtml_takes_the_coverage() {
    let folder = Folder::new();
    folder.write("a b.bas", "10 STOP\n20 CLS\n");
    folder.write("a.keys", "run \"a b.bas\" settle");
    folder.run(&["test", "--coverage", "a.info"], "").ok();
    let mut genhtml = Command::new("genhtml");
    let said = tool(
        genhtml
            .args(["a.info", "-o", "html"])
            .current_dir(folder.path("")),
    );
    assert!(String::from_utf8_lossy(&said).contains("50.0% (1 of 2 lines)"));
}
