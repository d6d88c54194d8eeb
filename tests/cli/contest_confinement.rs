//! What a source file cannot do. Each attempt is on a file, a listener or a process of the test's own.

use std::net::{TcpListener, UdpSocket};
use std::os::unix::net::UnixListener;

use crate::contest_check::{RUST, assert_says, check, with_problem};
use crate::contest_class::write_deep;
use crate::run::Folder;

/// A problem whose answer is empty, and a program that prints each attempt that succeeds.
fn attempts(folder: &Folder, attempts: &[String], options: &[&str]) -> String {
    write_deep(folder, "quiet/1.in", "");
    write_deep(folder, "quiet/1.ans", "");
    let each = attempts
        .iter()
        .zip(1..)
        .map(|(it, number)| format!("if {it} {{ print!(\"{number} \") }}\n"));
    let uses = "use std::{fs, net::*, os::unix::{fs::*, net::*}, process::Command};";
    let kill = "extern \"C\" { fn kill(pid: u32, signal: i32) -> i32; }";
    folder.write(
        "a.rs",
        format!("{uses} {kill} fn main() {{ {} }}", String::from_iter(each)),
    );
    check(folder, &[&["./quiet", "a.rs"], options].concat()).out
}

#[test]
fn a_program_reaches_nothing_outside_its_folder() {
    let folder = with_problem();
    let (answer, socket) = (folder.path("twice/1.ans"), folder.path("socket"));
    let tcp = TcpListener::bind("127.0.0.1:0").unwrap();
    let udp = UdpSocket::bind("127.0.0.1:0").unwrap();
    let _unix = UnixListener::bind(&socket).unwrap();
    let all = [
        format!("fs::read({answer:?}).is_ok()"),
        format!("fs::read_dir({:?}).is_ok()", folder.path("")),
        format!("fs::write({answer:?}, \"\").is_ok()"),
        format!("fs::write({:?}, \"\").is_ok()", folder.path("new")),
        format!("fs::set_permissions({answer:?}, PermissionsExt::from_mode(0o600)).is_ok()"),
        format!("fs::remove_file({answer:?}).is_ok()"),
        format!(
            "TcpStream::connect(\"{}\").is_ok()",
            tcp.local_addr().unwrap()
        ),
        format!(
            "UdpSocket::bind(\"127.0.0.1:0\").and_then(|it| it.send_to(b\"x\", \"{}\")).is_ok()",
            udp.local_addr().unwrap()
        ),
        format!("UnixStream::connect({socket:?}).is_ok()"),
        format!("unsafe {{ kill({}, 0) == 0 }}", std::process::id()),
        "Command::new(\"true\").status().is_ok()".to_owned(),
        "std::env::var(\"XAGUA_HOME\").is_ok()".to_owned(),
        "fs::write(\"mine\", \"x\").and(fs::read(\"mine\")).is_err()".to_owned(),
    ];
    assert_says(
        &attempts(&folder, &all, &[]),
        &["AC ", "confined by Landlock"],
    );
    assert_eq!(folder.read("twice/1.ans"), b"3 6\n10 20\n");
    // Each attempt is a real one.
    assert_says(
        &attempts(&folder, &all, &["--unconfined"]),
        &["> 1 2 3 4 5 6 7 8 9 10 11 12 \n"],
    );
}

#[test]
fn the_compiler_is_confined_too() {
    let folder = with_problem();
    let attempt = format!("include_str!({:?}).is_empty()", folder.path("twice/1.ans"));
    assert_says(
        &attempts(&folder, &[attempt], &[]),
        &["CE ", "Permission denied"],
    );
}

#[test]
fn threads_and_files_are_bounded() {
    let wait = "std::thread::sleep(std::time::Duration::from_secs(3))";
    for (greed, words) in [
        (
            format!("for _ in 0..200 {{ std::thread::spawn(|| {wait}); }}"),
            "too many threads",
        ),
        (
            "for n in 0..20 { fs::write(n.to_string(), vec![1; 1 << 20]); }".to_owned(),
            "space in files",
        ),
        ("fs::write(\"big\", vec![1; 20 << 20]);".to_owned(), "RTE"),
    ] {
        let attempt = format!("{{ {greed} {wait}; false }}");
        assert_says(&attempts(&Folder::new(), &[attempt], &[]), &["RTE", words]);
    }
}

#[test]
fn without_landlock_a_class_is_marked_only_on_request() {
    use seccompiler::{BpfProgram, SeccompAction, SeccompFilter};

    // To this thread and its children, the kernel now has no Landlock.
    let calls = [(nix::libc::SYS_landlock_create_ruleset, vec![])].into();
    let (missing, processor) = (
        nix::libc::ENOSYS as u32,
        std::env::consts::ARCH.try_into().unwrap(),
    );
    let filter = SeccompFilter::new(
        calls,
        SeccompAction::Allow,
        SeccompAction::Errno(missing),
        processor,
    );
    let filter = BpfProgram::try_from(filter.unwrap()).unwrap();
    let test = move || {
        seccompiler::apply_filter(&filter).unwrap();
        let folder = with_problem();
        write_deep(&folder, "class/ana.rs", RUST);
        let mark = |flags: &[&str]| {
            folder.run(
                &[&["contest", "mark", "twice", "class"], flags].concat(),
                "",
            )
        };
        mark(&[]).refused("this kernel has no Landlock");
        let said = "unconfined, with your rights: this kernel has no Landlock";
        assert_says(&mark(&["--unconfined"]).ok(), &["1 of 1", said]);
        assert_says(&check(&folder, &["twice", "class/ana.rs"]).ok(), &[said]);
    };
    std::thread::spawn(test).join().unwrap();
}

#[test]
fn a_broken_compiler_is_no_fault_of_the_source() {
    use std::os::unix::fs::PermissionsExt;

    for (words, cause) in [
        ("No space left on device", "is full"),
        ("error: no linker", "does not work"),
    ] {
        let folder = with_problem();
        let script = format!("#!/bin/sh\n[ $# = 1 ] && echo x && exit\necho '{words}' >&2; exit 1");
        write_deep(&folder, "tools/bin/gcc", script);
        std::fs::set_permissions(
            folder.path("tools/bin/gcc"),
            PermissionsExt::from_mode(0o755),
        )
        .unwrap();
        folder.write("a.c", "int main() {}");
        let mut command = folder.command(&["contest", "check", "twice", "a.c"]);
        let ended = command
            .env("PATH", folder.path("tools/bin"))
            .output()
            .unwrap();
        assert_eq!(ended.status.code(), Some(2), "{ended:?}");
        assert_says(&String::from_utf8_lossy(&ended.stderr), &[cause]);
    }
}
