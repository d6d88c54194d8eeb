//! What the window plays, heard through a PulseAudio server of the test's own.

use std::fs::{self, File};
use std::io::Read;
use std::process::{Command, Stdio};

use crate::desktop::{Desktop, Game, Owned, eventually};
use crate::run::Folder;
use crate::tool;

const TUNE: &str = "10 PAUSE 0: BEEP .6,0: BEEP .6,7: BEEP .6,4: BEEP .6,12: GO TO 10";

fn pulse(folder: &Folder, command: &mut Command) {
    let socket = format!("unix:{}", folder.path("pulse").display());
    command.env("PULSE_SERVER", socket).env("LC_ALL", "C");
    command.env("HOME", folder.home());
    command.env("XDG_RUNTIME_DIR", folder.home());
}

fn client(folder: &Folder, line: &str) -> Command {
    let mut words = line.split(' ');
    let mut command = Command::new(words.next().unwrap());
    pulse(folder, command.args(words));
    command
}

/// It has two devices, and `first` is the default.
fn server(folder: &Folder) -> Owned {
    let socket = folder.path("pulse");
    let sink = |name| format!("--load=module-null-sink sink_name={name} rate=44100 channels=1");
    let mut command = client(
        folder,
        "pulseaudio -n --exit-idle-time=-1 --use-pid-file=no",
    );
    command.args([sink("first"), sink("second")]).arg(format!(
        "--load=module-native-protocol-unix auth-anonymous=1 socket={}",
        socket.display()
    ));
    let server = command.stderr(Stdio::null()).spawn();
    let server = Owned(server.expect("PulseAudio; see .ci/run"));
    eventually(|| {
        let streams = client(folder, "pactl list short sink-inputs").output();
        !streams.unwrap().stdout.is_empty()
    });
    server
}

/// The notes in 16-bit sound, as semitones above middle C. Clicks and gaps are passed over.
fn notes(sound: &[u8]) -> Vec<i32> {
    let level = |bytes: &[u8]| i16::from_le_bytes([bytes[0], bytes[1]]) / 1000;
    let signs: Vec<i16> = sound.chunks_exact(2).map(|it| level(it).signum()).collect();
    let half_waves = signs.chunk_by(|a, b| a == b).filter(|run| run[0] != 0);
    let semitone = |run: &[i16]| 12.0 * (44_100.0 / (2 * run.len()) as f64 / 261.63).log2();
    let pitches: Vec<i32> = half_waves.map(|it| semitone(it).round() as i32).collect();
    let held = pitches.chunk_by(|a, b| a == b).filter(|run| run.len() > 8);
    let mut notes: Vec<i32> = held.map(|run| run[0]).collect();
    notes.dedup();
    notes
}

/// Presses a key, and listens to a device until it has played the notes that `snap` records.
#[track_caller]
fn plays_the_tune(game: &Game, device: &str) {
    let folder = &game.desktop.folder;
    let snap = "snap|basic|tune.bas|--keys|settle space settle|-o|tune.wav";
    folder.run(&snap.split('|').collect::<Vec<_>>(), "").ok();
    let expected = notes(&folder.read("tune.wav")[44..]);
    assert_eq!(expected, [0, 7, 4, 12]);

    let format = "--raw --format=s16le --rate=44100 --channels=1 --latency-msec=30";
    let mut recorder = client(folder, &format!("parec -d {device}.monitor {format}"));
    recorder.stdout(File::create(folder.path("heard")).unwrap());
    let _recorder = Owned(recorder.spawn().unwrap());
    eventually(|| fs::metadata(folder.path("heard")).unwrap().len() > 44_100);
    game.xdotool("key space");
    eventually(|| notes(&folder.read("heard")).last() == expected.last());
    assert_eq!(notes(&folder.read("heard")), expected);
    game.xdotool("sleep 1");
}

#[test]
#[ignore = "needs Xvfb, xdotool and PulseAudio"]
fn the_window_plays_what_snap_records_on_whichever_device_there_is() {
    let desktop = Desktop::new(24);
    desktop.folder.write("tune.bas", TUNE);
    // With no cards in its configuration, ALSA finds none on any machine, and wants to say so.
    desktop.folder.write("alsa.conf", "");
    let mut command = desktop.xagua("play basic tune.bas --seed 0");
    command.env("ALSA_CONFIG_PATH", desktop.folder.path("alsa.conf"));
    pulse(&desktop.folder, &mut command);
    let mut game = desktop.start(command);
    let folder = &game.desktop.folder;
    let title_after_f3 = |ending: &str| {
        game.xdotool("key F3 F3");
        eventually(|| game.ask("getwindowname").trim().ends_with(ending));
    };
    game.xdotool("key F3");
    eventually(|| game.ask("getwindowname").contains("sound off"));
    game.xdotool("key F3");
    eventually(|| game.ask("getwindowname").contains("no sound device"));

    let first_server = server(folder);
    plays_the_tune(&game, "first");
    title_after_f3("sound on");
    tool(&mut client(folder, "pactl set-default-sink second"));
    plays_the_tune(&game, "second");
    drop(first_server);
    let _next_server = server(folder);
    plays_the_tune(&game, "first");

    let (mut complaints, process) = (String::new(), &mut game.process.0);
    process.kill().unwrap();
    let mut errors = process.stderr.take().unwrap();
    errors.read_to_string(&mut complaints).unwrap();
    assert_eq!(complaints, "");
}
