//! What a newcomer can do with the arrows and Enter alone.

use xagua::Machine;

use crate::programs;

fn from_the_menu(row: usize, script: &str) -> Machine {
    let mut machine = programs::boot(0, None);
    let script = format!("wait 99 {} enter {script}", "down ".repeat(row - 1));
    machine.run(&script).unwrap();
    machine
}

#[test]
fn the_mouse_is_watched_and_a_maze_is_drawn_and_saved() {
    let to_buttons = "down ".repeat(8);
    from_the_menu(
        1,
        &format!(
            r#"until "Cheese!" down right right enter expect "Editor" right enter expect "labirintoa*"
            {to_buttons} right right enter expect "Save as" enter disk saved expect "Saved maze.txt""#
        ),
    );
}

#[test]
fn a_night_run_is_played_to_its_table() {
    let life = r#"up right down left until "Out of time" settle "#;
    from_the_menu(2, &format!(r#"{} expect "BEST RUNS""#, life.repeat(3)));
}

#[test]
fn a_duel_is_finished() {
    let mut machine = from_the_menu(3, &format!("enter {} enter", "enter down down ".repeat(5)));
    for way in ["right", "left"].repeat(5) {
        let row = format!("enter {way} ").repeat(9) + "enter down";
        if !machine.screen().shows("rematch") {
            machine.run(&format!("{row} settle")).unwrap();
        }
    }
    assert!(machine.screen().shows("rematch"), "{machine:?}");
}

#[test]
fn a_problem_is_tried_and_an_example_is_run() {
    from_the_menu(5, r#"enter expect "TASK" enter expect "OUTPUT""#);
    from_the_menu(4, r#"enter enter expect "10>" enter until "Cheese!""#);
}

#[test]
fn the_records_are_there_without_a_game() {
    let mut machine = programs::boot(0, None);
    machine.set_remembered("night-run.2.910.3.0", "Núria");
    machine.set_remembered("battleship.best.hard", "41");
    machine
        .run(r#"up up enter expect "Núria" expect "910" expect "41""#)
        .unwrap();
}
