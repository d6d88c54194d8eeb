//! An X server of its own for each test, and a game on it that xdotool plays.

use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

use crate::run::Folder;
use crate::tool;

/// On the menu. The first key may only skip the switching on.
pub(crate) const SWITCH_OFF: &str = "key End End Return";

/// A process that ends with the test.
pub(crate) struct Owned(pub(crate) Child);

impl Drop for Owned {
    fn drop(&mut self) {
        self.0.kill().ok();
        self.0.wait().ok();
    }
}

pub(crate) struct Desktop {
    pub(crate) display: String,
    pub(crate) folder: Folder,
    _server: Owned,
}

pub(crate) struct Game {
    pub(crate) process: Owned,
    window: String,
    pub(crate) desktop: Desktop,
}

impl Desktop {
    pub(crate) fn new(depth: u8) -> Self {
        Self::of(&format!("1280x1024x{depth}"))
    }

    pub(crate) fn of(screen: &str) -> Self {
        let mut xvfb = Command::new("Xvfb");
        xvfb.args([
            "-displayfd",
            "1",
            "-noreset",
            "-nolisten",
            "tcp",
            "-screen",
            "0",
            screen,
        ]);
        let mut server = Owned(
            xvfb.stdout(Stdio::piped())
                .spawn()
                .expect("Xvfb; see .ci/run"),
        );
        let number = BufReader::new(server.0.stdout.take().unwrap())
            .lines()
            .next()
            .unwrap()
            .unwrap();
        Self {
            display: format!(":{number}"),
            folder: Folder::new(),
            _server: server,
        }
    }

    pub(crate) fn run(&self, program: &str, args: &str) -> Vec<u8> {
        let mut command = Command::new("timeout");
        tool(
            command
                .args(["20", program])
                .args(args.split(' '))
                .env("DISPLAY", &self.display),
        )
    }

    /// XMODIFIERS names an input method that is not running, which crashes a bare minifb.
    pub(crate) fn xagua(&self, args: &str) -> Command {
        let mut command = self.folder.command(&args.split(' ').collect::<Vec<_>>());
        command
            .env("DISPLAY", &self.display)
            .env("XAGUA_HOME", self.folder.path("home"))
            .env("LC_ALL", "C.UTF-8")
            .env("XMODIFIERS", "@im=ibus");
        command
    }

    pub(crate) fn play(self, args: &str) -> Game {
        self.open(&format!("{args} --scale 2"))
    }

    pub(crate) fn open(self, args: &str) -> Game {
        let command = self.xagua(&format!("play {args}"));
        self.start(command)
    }

    /// Runs a command, and waits for its window.
    pub(crate) fn start(self, mut command: Command) -> Game {
        let process = Owned(command.spawn().unwrap());
        let found = self.run("xdotool", "search --sync --onlyvisible --name ^xagua");
        let window = String::from_utf8(found).unwrap().trim().to_owned();
        self.run("xdotool", &format!("windowmove {window} 0 0 mousemove 2 2"));
        Game {
            process,
            window,
            desktop: self,
        }
    }
}

impl Game {
    pub(crate) fn xdotool(&self, args: &str) {
        self.desktop
            .run("xdotool", &args.replace("WINDOW", &self.window));
    }

    pub(crate) fn ask(&self, question: &str) -> String {
        let args = format!("{question} {}", self.window);
        String::from_utf8(self.desktop.run("xdotool", &args)).unwrap()
    }

    pub(crate) fn has_size(&self, size: &str) -> bool {
        self.ask("getwindowgeometry")
            .contains(&format!("Geometry: {size}\n"))
    }

    /// A file's text, once it has this in it.
    #[track_caller]
    pub(crate) fn comes_to_write(&self, file: &str, wanted: &str) -> String {
        let read = || std::fs::read_to_string(self.desktop.folder.path(file)).unwrap_or_default();
        eventually(|| read().contains(wanted));
        read()
    }

    /// Leaves by the menu, which waits for the disk.
    pub(crate) fn quit(mut self) -> Desktop {
        self.xdotool(SWITCH_OFF);
        eventually(|| self.process.0.try_wait().unwrap().is_some());
        self.desktop
    }

    /// Waits until the middle of the window is what `snap` draws with these arguments.
    #[track_caller]
    pub(crate) fn comes_to_show(&self, snap: &[&str], scale: usize) {
        let folder = &self.desktop.folder;
        folder
            .run(
                &[
                    &["snap"],
                    snap,
                    &["--scale", &scale.to_string(), "-o", "wanted.png"],
                ]
                .concat(),
                "",
            )
            .ok();
        let wanted = tool(
            Command::new("convert")
                .arg(folder.path("wanted.png"))
                .args(["-depth", "8", "rgb:-"]),
        );
        let crop = format!("{}x{}+0+0", 320 * scale, 240 * scale);
        eventually(|| {
            let shot = self
                .desktop
                .run("import", &format!("-silent -window {} ppm:-", self.window));
            folder.write("shot.ppm", shot);
            let mut convert = Command::new("convert");
            convert
                .arg(folder.path("shot.ppm"))
                .args(["-gravity", "center", "-crop", &crop, "-depth", "8", "rgb:-"]);
            tool(&mut convert) == wanted
        });
    }
}

#[track_caller]
pub(crate) fn eventually(mut holds: impl FnMut() -> bool) {
    let deadline = Instant::now() + Duration::from_secs(60);
    while !holds() {
        assert!(Instant::now() < deadline, "it never came about");
        std::thread::sleep(Duration::from_millis(50));
    }
}
