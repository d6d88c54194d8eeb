//! Mazes that the editor of 1.0.0 saved, and a fleet that its judge refereed.

use xagua::battleship;
use xagua::maze::{Algorithm, Maze, Moves, ReadOptions, Search};

use super::{stored, stored_text};

#[test]
fn saved_mazes_open_whole() {
    // The last figures are the moves of the mouse's path and of the shortest.
    let mazes = [
        ("another-rule", Moves::Four, "9x5 2,2 to 8,4", [8, 8]),
        ("blocks", Moves::Eight, "8x8 1,1 to 8,8", [13, 11]),
        ("four-ways", Moves::Four, "9x5 2,2 to 8,4", [12, 12]),
        ("moved-ends", Moves::Eight, "12x6 3,2 to 8,4", [33, 5]),
        ("octile", Moves::Octile, "5x3 1,1 to 5,3", [6, 6]),
        ("thin-walls", Moves::Four, "16x16 11,3 to 9,8", [25, 25]),
    ];
    for (name, rule, layout, moves) in mazes {
        let text = stored_text(&format!("editor-{name}.txt"));
        let maze = Maze::read(text.as_bytes(), ReadOptions::default()).unwrap();
        assert_eq!(maze.rule(), rule, "{name}");
        assert_eq!(maze.has_thin_walls(), name == "thin-walls");
        assert_eq!(maze.to_string(), text, "{name}");

        let paths = [Algorithm::Mouse, Algorithm::Bfs].map(|algorithm| {
            Search::solve(&maze, algorithm, rule)
                .path()
                .unwrap()
                .clone()
        });
        assert_eq!(paths.each_ref().map(|path| path.moves()), moves, "{name}");
        let (width, height, start) = (maze.width(), maze.height(), maze.start());
        let goal = paths[1].cells().last().unwrap();
        assert_eq!(format!("{width}x{height} {start} to {goal}"), layout);
    }
}

#[test]
fn a_fleet_gets_the_same_verdicts() {
    let mut verdicts = Vec::new();
    battleship::judge(&stored("fleet.txt")[..], &mut verdicts).unwrap();
    assert_eq!(
        String::from_utf8(verdicts).unwrap(),
        stored_text("fleet-judged.txt")
    );
}
