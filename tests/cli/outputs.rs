//! No command loses a file, or leaves half of one.

use std::fs;
use std::os::unix::fs::symlink;
use std::process::Command;

use crate::run::{Folder, Ran};

const MAZE: &str = "0 0\n1 0\n";
const GENERATE: &str = "xagua maze generate --size 3x3 --seed 1";

/// Runs a line of the shell, for the sake of its redirections.
fn shell(folder: &Folder, line: &str) -> Ran {
    let script = format!("xagua() {{ \"$0\" \"$@\"; }}; {line}");
    let output = Command::new("sh")
        .args(["-c", &script, env!("CARGO_BIN_EXE_xagua")])
        .current_dir(folder.path(""))
        .env_remove("DISPLAY")
        .output()
        .unwrap();
    Ran {
        status: output.status.code().unwrap(),
        out: String::from_utf8_lossy(&output.stdout).into_owned(),
        err: String::from_utf8_lossy(&output.stderr).into_owned(),
    }
}

fn names(folder: &Folder) -> Vec<String> {
    let entries = fs::read_dir(folder.path("")).unwrap();
    let mut names: Vec<String> = entries
        .map(|entry| entry.unwrap().file_name().into_string().unwrap())
        .collect();
    names.sort();
    names
}

#[test]
fn no_output_replaces_its_input_by_any_name() {
    let folder = Folder::new();
    folder.write("in.png", MAZE);
    fs::hard_link(folder.path("in.png"), folder.path("hard.png")).unwrap();
    symlink("in.png", folder.path("soft.png")).unwrap();
    let commands = [
        "maze solve IN -o",
        "maze tape IN -o",
        "snap maze IN -o other.txt -o",
        "snap menu --script IN -o",
        "play maze IN --record",
    ];
    for command in commands {
        for input in ["in.png", "soft.png", "-", "/dev/stdin", "/dev/fd/3"] {
            for output in ["./in.png", "hard.png", "soft.png"] {
                let command = command.replace("IN", input);
                let line = format!("xagua {command} {output} <in.png 3<in.png");
                shell(&folder, &line).refused("is the input too");
            }
        }
    }
    shell(&folder, "xagua maze solve -o in.png <in.png").refused("is the input too");
    shell(&folder, "xagua maze tape in.png -o /dev/stdout >>in.png").refused("is the input too");
    shell(&folder, &format!("{GENERATE} -o /dev/stdin <in.png")).refused("cannot write");
    assert_eq!(folder.read("in.png"), MAZE.as_bytes());
    assert_eq!(names(&folder), ["hard.png", "in.png", "soft.png"]);

    // A standard input that is not read is no input.
    shell(&folder, "xagua snap maze -o in.png <in.png").ok();
}

#[test]
fn a_descriptor_is_written_as_the_shell_opened_it() {
    let folder = Folder::new();
    let maze = shell(&folder, GENERATE).ok();
    let lines = [
        "echo a >log; GENERATE -o /dev/stdout >>log; echo z >>log",
        "echo a >log; GENERATE -o /dev/stderr 2>>log; echo z >>log",
        "echo a >log; GENERATE -o /dev/fd/3 3>>log; echo z >>log",
        "{ echo a; GENERATE -o /dev/stdout; echo z; } >log",
        "{ echo a; GENERATE -o /dev/stdout; echo z; } | cat >log",
    ];
    for line in lines {
        shell(&folder, &line.replace("GENERATE", GENERATE)).ok();
        assert_eq!(
            folder.read("log"),
            format!("a\n{maze}z\n").as_bytes(),
            "{line}"
        );
    }

    symlink("/dev/stdout", folder.path("out.wav")).unwrap();
    shell(
        &folder,
        "echo a >log; xagua snap maze -o out.wav -o plain.wav >>log",
    )
    .ok();
    assert!(folder.read("log") == [b"a\n", &folder.read("plain.wav")[..]].concat());
}

#[test]
fn links_are_followed_even_to_a_file_that_is_not_there_yet() {
    let folder = Folder::new();
    fs::create_dir(folder.path("links")).unwrap();
    symlink("links/second", folder.path("first")).unwrap();
    symlink("../maze.txt", folder.path("links/second")).unwrap();
    shell(&folder, &format!("{GENERATE} -o first")).ok();
    assert_eq!(
        folder.read("maze.txt"),
        shell(&folder, GENERATE).ok().as_bytes()
    );
    assert!(folder.path("first").is_symlink() && folder.path("links/second").is_symlink());

    symlink("loop", folder.path("loop")).unwrap();
    shell(&folder, &format!("{GENERATE} -o loop")).refused("in a loop");
    assert!(folder.path("loop").is_symlink());
}

#[test]
fn a_new_file_has_the_permissions_that_the_shell_would_give_it() {
    let folder = Folder::new();
    shell(&folder, &format!("umask 027; {GENERATE} -o ours >shells")).ok();
    let permissions = |name| fs::metadata(folder.path(name)).unwrap().permissions();
    assert_eq!(permissions("ours"), permissions("shells"));
}

#[test]
fn a_limit_on_file_size_leaves_the_old_file() {
    let folder = Folder::new();
    folder.write("maze.txt", MAZE);
    let line = "ulimit -c 0; ulimit -f 8; xagua maze generate --size 300x300 -o maze.txt; exit $?";
    assert_ne!(shell(&folder, line).status, 0);
    assert_eq!(names(&folder), ["maze.txt"]);
    assert_eq!(folder.read("maze.txt"), MAZE.as_bytes());
}

#[test]
#[cfg(target_os = "linux")]
fn no_signal_leaves_half_a_film() {
    use std::os::unix::process::ExitStatusExt;

    use nix::sys::signal::{Signal, kill};
    use nix::unistd::Pid;

    for signal in [Signal::SIGTERM, Signal::SIGUSR1, Signal::SIGKILL] {
        let folder = Folder::new();
        folder.write("a.gif", "old");
        let film = [
            "snap",
            "demo",
            "tour",
            "--keys",
            "wait 1000000",
            "-o",
            "a.gif",
        ];
        let mut child = folder.command(&film).spawn().unwrap();
        let (descriptors, home) = (format!("/proc/{}/fd", child.id()), folder.path(""));
        let home = home.canonicalize().unwrap();
        let is_draft = |open: fs::DirEntry| {
            fs::read_link(open.path()).is_ok_and(|file| file.starts_with(&home))
        };
        while !fs::read_dir(&descriptors).unwrap().flatten().any(is_draft) {
            assert_eq!(child.try_wait().unwrap(), None);
            std::thread::yield_now();
        }
        kill(Pid::from_raw(child.id() as i32), signal).unwrap();
        assert_eq!(child.wait().unwrap().signal(), Some(signal as i32));
        assert_eq!(names(&folder), ["a.gif"]);
        assert_eq!(folder.read("a.gif"), b"old");
    }
}
