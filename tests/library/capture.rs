//! Films, soundtracks and tapes, read back by their decoders; and files written whole.

use std::fs;

use xagua::{Capture, Machine, Script};

use crate::programs;

/// The file that a run leaves, and the machine afterwards.
fn captured(
    name: &str,
    mut machine: Machine,
    script: &str,
    mut watch: impl FnMut(&Machine),
) -> (Vec<u8>, Machine) {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join(name);
    let mut capture = Capture::create(&path, 1).unwrap();
    let each_tick = |machine: &Machine| {
        watch(machine);
        capture.tick(machine)
    };
    script
        .parse::<Script>()
        .unwrap()
        .run(&mut machine, each_tick)
        .unwrap();
    capture.finish(&machine).unwrap();
    (fs::read(path).unwrap(), machine)
}

fn maze() -> Machine {
    programs::boot(0, Some(programs::maze(0)))
}

/// Each of a GIF's pictures in full, with its length in ticks.
fn play(gif: &[u8], mut watch: impl FnMut(&[u32], usize)) {
    let mut options = gif::DecodeOptions::new();
    options.set_color_output(gif::ColorOutput::RGBA);
    let mut decoder = options.read_info(gif).unwrap();
    assert_eq!(decoder.repeat(), gif::Repeat::Infinite);
    let mut picture = vec![u32::MAX; 320 * 240];
    while let Some(frame) = decoder.read_next_frame().unwrap() {
        let [left, top, width] = [frame.left, frame.top, frame.width].map(usize::from);
        for (at, pixel) in frame
            .buffer
            .chunks(4)
            .enumerate()
            .filter(|(_, pixel)| pixel[3] != 0)
        {
            picture[(top + at / width) * 320 + left + at % width] =
                u32::from_be_bytes([0, pixel[0], pixel[1], pixel[2]]);
        }
        watch(&picture, usize::from(frame.delay / 2));
    }
}

#[test]
fn a_gif_shows_every_tick_as_it_was_and_holds_the_last() {
    let mut frames = Vec::new();
    let (gif, _) = captured("a.gif", maze(), r#"wait 40 type "ew" wait 40"#, |machine| {
        frames.push(machine.frame())
    });
    let last = frames.last().unwrap().clone();
    let still = frames.iter().rev().take_while(|&it| *it == last).count();
    frames.extend(vec![last; 150 - still]);
    let mut frames = frames.iter();
    play(&gif, |picture, ticks| {
        (0..ticks).for_each(|_| assert!(picture == frames.next().unwrap().pixels()))
    });
    assert_eq!(frames.len(), 0);
    assert!(gif.len() < 30_000, "{}", gif.len());
}

#[test]
fn a_gif_keeps_time_through_a_still_longer_than_its_format_allows() {
    for (script, expected) in [("wait 33000", 33_000), ("settle", 150)] {
        let (gif, _) = captured(
            "a.gif",
            programs::boot(0, programs::view(&[0; 6912][..]).ok()),
            script,
            |_| {},
        );
        let mut total = 0;
        play(&gif, |_, ticks| total += ticks);
        assert_eq!(total, expected);
    }
}

#[test]
fn a_wav_is_as_long_as_the_run_and_ends_in_the_fanfare() {
    let (wav, machine) = captured("a.wav", maze(), "settle", |_| {});
    let reader = hound::WavReader::new(wav.as_slice()).unwrap();
    assert_eq!(
        (reader.spec().sample_rate, reader.spec().channels),
        (44_100, 1)
    );
    let samples: Vec<i16> = reader.into_samples().map(Result::unwrap).collect();
    assert_eq!(samples.len() as u64, machine.ticks() * 882);
    let (search, ending) = samples.split_at(samples.len() - 44_100);
    assert!(search.iter().all(|&sample| sample == 0));
    assert!(ending.iter().filter(|&&sample| sample != 0).count() > 30_000);
}

#[test]
fn view_shows_a_scr_at_once_and_loads_a_tape() {
    for (name, loads) in [("a.scr", false), ("a.tap", true)] {
        let (file, original) = captured(name, maze(), "settle", |_| {});
        let mut viewer = programs::boot(0, Some(programs::view(file.as_slice()).unwrap()));
        assert_eq!(viewer.is_busy(), loads);
        viewer.run("settle").unwrap();
        assert_eq!(viewer.screen(), original.screen());
        viewer.run(r#"escape expect "Switch off""#).unwrap();
    }
}

#[test]
fn view_says_what_is_wrong_with_a_file() {
    let (tape, _) = captured("a.tap", maze(), "", |_| {});
    let mut damaged = tape.clone();
    damaged[3000] ^= 1;
    let cases: [(&[u8], &str); 5] = [
        (&[0; 6911], "6911 bytes"),
        (&[], "0 bytes"),
        (&tape[..5000], "block 4: the tape is cut short"),
        (&damaged, "block 4: tape loading error"),
        (&tape[..21], "holds no screen"),
    ];
    for (file, words) in cases {
        let error = programs::view(file).err().unwrap().to_string();
        assert!(error.contains(words), "{error}");
    }
}

#[test]
fn a_failed_write_leaves_the_old_file_and_nothing_else() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("maze.txt");
    fs::write(&path, "old").unwrap();
    drop(Capture::create(&path, 1).unwrap());
    assert_eq!(fs::read_to_string(&path).unwrap(), "old");
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
}
