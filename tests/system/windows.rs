//! The Windows program under Wine, beside this build. `XAGUA_EXE` names it.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use crate::desktop::{Desktop, Game, SWITCH_OFF, eventually};
use crate::run::{Folder, Ran};
use crate::tool;

/// Rust's standard library asks for this, and Wine 8 has not got it.
const RANDOM_DLL: &str = "
    unsigned char SystemFunction036(void *, unsigned);
    int ProcessPrng(void *to, unsigned long long size) { return SystemFunction036(to, size); }";

/// A running Wine, on one display. It takes long to set up its folder, so the tests take turns in one.
struct Wine {
    prefix: PathBuf,
    display: String,
    _turn: MutexGuard<'static, ()>,
}

impl Wine {
    fn on(desktop: &Desktop) -> Self {
        static TURN: Mutex<()> = Mutex::new(());
        let wine = Self {
            _turn: TURN.lock().unwrap_or_else(PoisonError::into_inner),
            prefix: Path::new(env!("CARGO_TARGET_TMPDIR")).join("wine"),
            display: desktop.display.clone(),
        };
        fs::create_dir_all(&wine.prefix).unwrap();
        // What these start lives on, and would hold a pipe open.
        for (program, argument) in [("wineserver", "--persistent"), ("wineboot", "--init")] {
            let mut command = wine.tool(program);
            command.arg(argument).stdout(Stdio::null());
            let status = command.stderr(Stdio::null()).status();
            assert!(status.expect("Wine; see .ci/run").success(), "{program}");
        }
        let dll = "drive_c/windows/system32/bcryptprimitives.dll";
        if !wine.prefix.join(dll).exists() {
            compile(RANDOM_DLL, &wine.prefix.join(dll), &["-shared"]);
        }
        wine
    }

    fn tool(&self, program: &str) -> Command {
        let mut command = Command::new(program);
        command.env("WINEPREFIX", &self.prefix);
        command.env("WINEDEBUG", "-all").env("LC_ALL", "C.UTF-8");
        // Or Wine would offer two downloads, add to the desktop's menus, and debug a crash.
        let unwanted = "mscoree,mshtml,winemenubuilder.exe,winedbg.exe=";
        command.env("WINEDLLOVERRIDES", unwanted);
        command.env("DISPLAY", &self.display);
        command
    }

    fn run(&self, folder: &Folder, words: &[&str]) -> Command {
        let mut command = self.tool("wine");
        command.args(words).current_dir(folder.path(""));
        command.env("XAGUA_HOME", on_windows(&folder.path("home")));
        command.stdin(Stdio::null());
        command
    }

    /// The streams go to files, since Wine's helpers would hold a pipe open long after the end.
    fn xagua(&self, folder: &Folder, words: &[&str]) -> Ran {
        let stream = |name| File::create(folder.path(name)).unwrap();
        let text = |name| String::from_utf8(folder.read(name)).unwrap();
        let mut command = self.run(folder, &[&exe()]);
        command
            .args(words)
            .stdout(stream("out"))
            .stderr(stream("err"));
        Ran {
            status: command.status().unwrap().code().unwrap(),
            out: text("out"),
            err: text("err"),
        }
    }
}

impl Drop for Wine {
    fn drop(&mut self) {
        for argument in ["--kill", "--wait"] {
            self.tool("wineserver").arg(argument).status().ok();
        }
    }
}

fn on_windows(path: &Path) -> String {
    format!("Z:{}", path.display()).replace('/', "\\")
}

fn exe() -> String {
    let path = std::env::var("XAGUA_EXE").expect("XAGUA_EXE; see .ci/run");
    on_windows(&fs::canonicalize(path).unwrap())
}

fn compile(source: &str, output: &Path, flags: &[&str]) {
    let file = output.with_extension("c");
    fs::write(&file, source).unwrap();
    let mut gcc = Command::new("x86_64-w64-mingw32-gcc");
    tool(gcc.args(flags).arg(file).arg("-o").arg(output));
}

#[test]
#[ignore = "needs Xvfb, Wine and the Windows program"]
fn commands_print_and_write_the_same_bytes_as_on_linux() {
    const COMMANDS: &str = "list
        maze generate --size 41x31 --algorithm wilson --seed 7 -o camí.txt
        maze solve camí.txt --algorithm astar --moves octile -o camí.png
        maze solve camí.png --json
        maze solve no-path
        maze tape labirintoa -o laberint.tap
        basic list laberint.tap -o laberint.bas
        basic tape laberint.bas -o again.tap
        battleship trial --games 3 --seed 1
        contest list --lang ca
        contest show galactic-spiral --lang es
        snap night --seed 3 -o menu.png -o menu.scr -o menu.txt
        snap night --seed 4 --check menu.txt
        snap demo fleet -o fleet.gif -o fleet.wav
        snap demo moire -o moire.scr
        snap view camí.png -o view.scr
        snap maze camí.txt --lang ca
        snap maze --keys nonsense";
    let (desktop, linux) = (Desktop::new(24), Folder::new());
    let (wine, windows, mut statuses) = (Wine::on(&desktop), &desktop.folder, Vec::new());
    for line in COMMANDS.lines() {
        let words: Vec<&str> = line.split_whitespace().collect();
        let here = linux.run(&words, "");
        let there = wine.xagua(windows, &words);
        assert_eq!([there.out, there.err], [here.out, here.err], "{line}");
        assert_eq!(there.status, here.status, "{line}");
        for pair in words.windows(2).filter(|pair| pair[0] == "-o") {
            assert!(windows.read(pair[1]) == linux.read(pair[1]), "{line}");
        }
        statuses.push(here.status);
    }
    statuses.retain(|&status| status != 0);
    assert_eq!(statuses, [1, 1, 2]);
}

#[test]
#[ignore = "needs Xvfb, Wine, MinGW and the Windows program"]
fn a_program_is_judged_and_its_children_die_with_it() {
    const RIGHT: &str = r#"#include <stdio.h>
        int main() { int n; while (scanf("%d", &n) == 1) printf("%d\n", 2 * n); }"#;
    const CRASH: &str = "int main() { return *(volatile int *)8; }";
    const HANG: &str = r#"#include <process.h>
        #include <stdio.h>
        #include <windows.h>
        int main(int count, char **words) {
            if (count == 1) return _spawnl(_P_WAIT, words[0], "hang", "child", NULL);
            for (FILE *pulse = fopen("pulse", "w");; Sleep(50)) fputc('.', pulse), fflush(pulse);
        }"#;
    let desktop = Desktop::new(24);
    let (wine, folder) = (Wine::on(&desktop), &desktop.folder);
    fs::create_dir(folder.path("twice")).unwrap();
    folder.write("twice/a.in", "1\n21\n");
    folder.write("twice/a.ans", "2\n42\n");
    for (name, source, verdict) in [
        (".\\right.exe", RIGHT, "AC "),
        (".\\crash.exe", CRASH, "RTE "),
        (".\\hang.exe", HANG, "TLE "),
    ] {
        compile(source, &folder.path(&name[2..]), &[]);
        let ran = wine.xagua(folder, &["contest", "check", "twice", "--", name]);
        assert!(ran.out.starts_with(verdict), "{ran:?}");
        assert_eq!(ran.status == 0, verdict == "AC ");
    }
    let mark = wine.xagua(folder, &["contest", "mark", "twice", "."]);
    mark.refused("add --unconfined");
    let pulse = folder.read("pulse");
    std::thread::sleep(Duration::from_secs(1));
    assert_eq!(folder.read("pulse"), pulse, "the child is still writing");
}

fn has_ended(game: &mut Game) -> bool {
    let status = game.process.0.try_wait().unwrap();
    status.inspect(|status| assert!(status.success())).is_some()
}

#[test]
#[ignore = "needs Xvfb, xdotool, ImageMagick, Wine and the Windows program"]
fn the_window_takes_taps_saves_an_accented_name_and_closes_on_alt_f4() {
    let desktop = Desktop::new(24);
    desktop.run("setxkbmap", "fr");
    let wine = Wine::on(&desktop);
    let mut play = wine.run(&desktop.folder, &[&exe()]);
    play.args("play maze --seed 0 --scale 2 --lang en".split(' '));
    let mut game = desktop.start(play);
    game.comes_to_show(&["maze"], 2);
    game.xdotool("windowfocus --sync WINDOW sleep 0.5 key e");
    game.xdotool("mousemove --window WINDOW 184 184 mousedown 1 mouseup 1");
    let edit = r#"type "e" click 7 8"#;
    game.comes_to_show(&["maze", "--keys", edit], 2);

    game.xdotool(&format!("key w{}", " BackSpace".repeat(30)));
    game.xdotool("type çà-é.txt");
    game.xdotool("key Return");
    let saved = game.comes_to_write("çà-é.txt", "\n");
    let keys = format!(
        r#"{edit} type "w" {} type "çà-é.txt" enter"#,
        "backspace ".repeat(30)
    );
    let linux = Folder::new();
    linux.run(&["snap", "maze", "--keys", &keys], "").ok();
    assert_eq!(saved.as_bytes(), linux.read("çà-é.txt"));

    game.xdotool("key alt+F4");
    eventually(|| has_ended(&mut game));
}

/// `start` is what the file manager does: it gives the program a console of its own.
#[test]
#[ignore = "needs Xvfb, xdotool, Wine and the Windows program"]
fn a_double_click_leaves_no_console_and_shows_a_failure_in_a_box() {
    let desktop = Desktop::of("1280x720x24");
    let wine = Wine::on(&desktop);
    let windows = || {
        let mut search = wine.tool("xdotool");
        search.args("search --onlyvisible --name . getwindowname %@".split(' '));
        let names = search.output().unwrap();
        String::from_utf8(names.stdout).unwrap()
    };
    desktop.folder.write("letter.txt", "Dear Roy");
    let broken = wine.run(&desktop.folder, &["start", "/wait", &exe(), "letter.txt"]);
    let mut message = desktop.start(broken);
    eventually(|| windows() == "xagua\n");
    assert!(message.process.0.try_wait().unwrap().is_none());
    message.xdotool("windowfocus --sync WINDOW sleep 0.5 key Return");
    eventually(|| message.process.0.try_wait().unwrap().is_some());

    let desktop = message.desktop;
    let open = wine.run(&desktop.folder, &["start", "/wait", &exe()]);
    let mut game = desktop.start(open);
    eventually(|| windows() == "xagua\n");
    assert!(game.has_size("960x672"));
    game.xdotool(&format!("windowfocus --sync WINDOW sleep 0.5 {SWITCH_OFF}"));
    eventually(|| has_ended(&mut game));
}
