//! Films, read back by `ffmpeg`.

use std::process::Command;

use crate::run::Folder;
use crate::tool;

/// Five silent seconds in blue, and then a note in red.
const LISTING: &str =
    "10 BORDER 1: PAPER 6: INK 1: CLS: PRINT \"crisp\": PAUSE 250: BORDER 2: BEEP 1,0";

fn decoded(folder: &Folder, file: &str, options: &str) -> Vec<u8> {
    let mut command = Command::new("ffmpeg");
    command.arg("-i").arg(folder.path(file));
    tool(command.args(options.split(' ')).arg("-"))
}

#[test]
#[ignore = "needs ffmpeg"]
fn a_film_has_crisp_pixels_in_their_colours_and_its_sound_in_step() {
    let folder = Folder::new();
    let outputs = "-o a.mp4 -o a.webm -o a.png --scale 2".split(' ');
    let snap = ["snap", "basic", "-", "--keys", "wait 280"].into_iter();
    folder
        .run(&Vec::from_iter(snap.chain(outputs)), LISTING)
        .ok();
    let still = decoded(&folder, "a.png", "-f rawvideo -pix_fmt rgb24");
    for film in ["a.mp4", "a.webm"] {
        let options = "-vsync passthrough -sws_flags neighbor -f rawvideo -pix_fmt rgb24";
        let pictures = decoded(&folder, film, options);
        let pictures: Vec<&[u8]> = pictures.chunks(still.len()).collect();
        assert_eq!(pictures.len(), 280, "{film}");
        let errors = pictures[279]
            .iter()
            .zip(&still)
            .map(|(a, b)| a.abs_diff(*b));
        assert!(
            errors.clone().max() < Some(48),
            "{film}: {:?}",
            errors.max()
        );

        let is_red = |picture: &&[u8]| picture[0] > 150 && picture[2] < 50;
        let seen = pictures.iter().position(is_red).unwrap();
        let sound = decoded(&folder, film, "-f u8 -ar 44100");
        let heard = sound.iter().position(|it| it.abs_diff(128) > 12).unwrap() / 882;
        assert!(
            seen > 240 && seen.abs_diff(heard) <= 1,
            "{film}: {seen}, {heard}"
        );
    }
}

#[test]
#[ignore = "needs ffmpeg"]
fn the_television_look_reaches_a_film_and_no_golden() {
    let folder = Folder::new();
    let snap = |keys: &str, more: &[&str]| {
        let snap = ["snap", "basic", "-", "--scale", "2", "--keys", keys];
        folder.run(&[&snap, more].concat(), LISTING).ok()
    };
    snap("wait 30", &["-o", "a.png"]);
    let keys = r#"remembered "television" "on" wait 30"#;
    snap(keys, &["--check", "a.png", "-o", "a.mp4"]);
    let grey = decoded(&folder, "a.mp4", "-f rawvideo -pix_fmt gray");
    let middle = |row: usize| grey[grey.len() - 640 * row + 320];
    assert!(middle(240) > middle(239) + 40);
}
