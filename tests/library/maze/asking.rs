//! The screens that ask how a file is to be read.

use xagua::Machine;
use xagua::programs::{self, Launch};

const TRACK: &str = "ooooooooo\n@##ooo##%\noo#ooo#oo\noo#####oo\nooooooooo\n";

fn opened(file: &[u8], script: &str) -> Machine {
    let launch = Launch::new(0).name("mine").file(file);
    let mut machine = programs::for_file(b"").boot(launch).unwrap();
    machine.run(script).unwrap();
    machine
}

fn saved(file: &[u8], script: &str) -> String {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("saved.txt");
    opened(
        file,
        &format!(r#"{script} save type {path:?} enter expect "Saved""#),
    );
    std::fs::read_to_string(path).unwrap()
}

/// A slanting wall with room at its foot, and no ends.
fn slanted() -> Vec<u8> {
    let sign = |x: usize, y: usize| {
        let is_rim = x.min(y) < 3 || x.max(y) > 156;
        if is_rim || y < 120 && x.abs_diff(60 + y / 3) < 3 {
            '#'
        } else {
            '.'
        }
    };
    let rows: Vec<String> = (0..160)
        .map(|y| (0..160).map(|x| sign(x, y)).collect())
        .collect();
    super::png(
        &Vec::from_iter(rows.iter().map(String::as_str)),
        png::ColorType::Rgb,
    )
}

#[test]
fn a_doubtful_text_is_shown_and_its_answer_is_saved() {
    let script = r#"expect "@##ooo##%" expect "Which are the walls? 1/2" enter
        expect "Choose the start" click 7 8 expect "Now choose the cheese"
        click 9 6 expect "That is a wall" click 23 8 settle"#;
    let file = saved(TRACK.as_bytes(), script);
    assert!(
        file.contains("start: 1,2\ngoals: 9,2\n#########\n...###...\n"),
        "{file}"
    );
}

#[test]
fn a_clear_maze_can_be_corrected_and_the_question_left() {
    let text = b"0,1,1\n0,0,1\n1,0,0\n";
    let unchanged = saved(text, r#"type "o" escape"#);
    assert!(
        unchanged.ends_with("goals: 3,3\n.##\n..#\n#..\n"),
        "{unchanged}"
    );
    let corrected = saved(text, r#"type "o" right enter click 15 8 click 17 10"#);
    assert!(
        corrected.ends_with("start: 2,1\ngoals: 3,2\n#..\n##.\n.##\n"),
        "{corrected}"
    );
}

#[test]
fn a_correction_is_unsaved_work_and_can_be_undone() {
    let (text, correct) = (
        b"0,1,1\n0,0,1\n1,0,0\n",
        r#"type "o" right enter click 15 8 click 17 10"#,
    );
    let machine = opened(text, &format!(r#"{correct} expect "mine*" escape"#));
    assert!(
        machine.screen().shows("save"),
        "{}",
        machine.screen().text()
    );
    let undone = saved(text, &format!(r#"{correct} type "e" undo"#));
    assert!(undone.ends_with("goals: 3,3\n.##\n..#\n#..\n"), "{undone}");
}

#[test]
fn a_picture_gets_two_clicks_and_a_path_in_pixels() {
    let script = r#"expect "dark walls" enter click 8 3 click 23 3 expect "A path of" wait 20"#;
    let mut machine = opened(&slanted(), script);
    let length = |machine: &Machine| {
        let text = machine.screen().text();
        let number = text.split("A path of ").nth(1).unwrap().split(' ').next();
        number.unwrap().parse::<u32>().unwrap()
    };
    let part = length(&machine);
    machine.run("settle").unwrap();
    let whole = length(&machine);
    assert!(
        part < whole && (230..400).contains(&whole),
        "{part} of {whole}"
    );
}
