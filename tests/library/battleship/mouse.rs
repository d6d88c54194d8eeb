//! The pointer, the right button, the wheel, and the keys that scroll and undo.

use super::helpers::*;

/// Moves the pointer to a cell of the main board.
fn point(row: i32, column: i32) -> String {
    format!("point {} {} wait 1", 12 + 16 * column, 20 + 16 * row)
}

#[test]
fn the_ship_follows_the_pointer_turns_by_the_right_button_and_is_undone() {
    let [mut by_mouse, mut by_keys] = [(); 2].map(|()| start(EASY, 0));
    let turn = "hold right-button wait 4 release right-button wait 1";
    play(&mut by_mouse, &format!("{} {turn}", point(2, 3)));
    play(&mut by_keys, r#"down down right right right type "r""#);
    assert_eq!(by_mouse.screen(), by_keys.screen());
    play(&mut by_mouse, r#"enter type "j" undo"#);
    assert_eq!(by_mouse.screen(), by_keys.screen());
}

#[test]
fn the_move_that_leads_to_a_click_does_not_drag_the_next_ship_back() {
    let [mut moved, mut still] = [(); 2].map(|()| start(EASY, 0));
    play(&mut moved, "point 44 44 click 5 5 wait 2");
    play(&mut still, "click 5 5 wait 2");
    assert_eq!(moved.screen(), still.screen());
}

#[test]
fn the_sights_follow_a_pointer_that_moves_and_leave_one_that_rests() {
    for (game, opening) in [(ROY_ALONE, ""), (EASY, r#"type "s" enter"#)] {
        let mut machine = start(game, 0);
        play(&mut machine, &format!("{opening} {}", point(4, 6)));
        play(&mut machine, r#"enter settle expect "e6""#);
        play(&mut machine, r#"down point 109 84 wait 9 enter until "f6""#);
    }
}

#[test]
fn a_large_sea_scrolls_down_and_then_across_with_the_sights_in_view() {
    let sea = format!("26 100 V{}", ".".repeat(99));
    let sea = sea + &format!(" {}", ".".repeat(100)).repeat(25);
    for (steps, call) in [
        ("wheel 1 wait 1", "d0"),
        ("page-down", "j0"),
        ("page-down page-down", "j30"),
        ("page-down wheel 2 wait 1", "j6"),
        ("end", "z99"),
        ("end page-up page-up", "q69"),
        ("end home right wheel -5 wait 1", "a1"),
        // At the window's edge, where the keys would scroll.
        ("point 252 28 wait 1 point 244 28 wait 1", "a29"),
    ] {
        let script = format!(r#"{steps} enter until "{call} aigua""#);
        play(&mut open(&sea), &script);
    }
}
