//! `xagua maze scen`, and searches that do not fit in memory.

use crate::run::{Folder, Ran};

/// Land with a tree and a swamp, and a lake to the right.
const MAP: &str = "type octile\nheight 3\nwidth 6\nmap\n.T.WWW\n.S.WWW\n...W@W\n";
const QUERIES: &str = "version 1
0\tmaps/wet lands/lake.map\t6\t3\t0\t0\t2\t0\t4
0\tmaps/wet lands/lake.map\t6\t3\t3\t2\t5\t0\t3.41421
0\tmaps/wet lands/lake.map\t6\t3\t0\t1\t2\t2\t2.41
0\tmaps/wet lands/lake.map\t6\t3\t1\t1\t1\t1\t0
";

fn scen(queries: impl AsRef<[u8]>, options: &[&str]) -> Ran {
    let folder = Folder::new();
    std::fs::create_dir(folder.path("set")).unwrap();
    folder.write("set/lake.map", MAP);
    folder.write("set/lake.scen", queries);
    folder.run(&[&["maze", "scen", "set/lake.scen"], options].concat(), "")
}

#[test]
fn lengths_agree_on_land_and_in_water_with_the_map_beside_the_file() {
    for algorithm in ["jps", "astar", "dijkstra"] {
        let out = scen(QUERIES, &["--algorithm", algorithm]).ok();
        assert_eq!(out, format!("4 of 4 lengths agree, by {algorithm}\n"));
    }
}

#[test]
fn a_scenario_reads_the_same_however_it_was_saved() {
    for text in [
        format!("\u{feff}{}\r\n", QUERIES.replace('\n', "\r\n")),
        QUERIES.replace('\n', "\r"),
        QUERIES
            .replace('\t', " ")
            .replace("version 1", "Version 1.0"),
        QUERIES.replace('\t', ","),
        QUERIES.replace('\t', ";").replace(".41", ",41"),
        QUERIES.replace('/', "\\").replace("version 1\n", ""),
    ] {
        assert_eq!(scen(text, &[]).ok(), "4 of 4 lengths agree, by jps\n");
    }
}

#[test]
fn each_disagreement_is_listed_and_the_status_is_1() {
    let into_water_and_from_a_tree = "0 lake.map 6 3 2 0 3 0 1\n0 lake.map 6 3 1 0 2 0 1\n";
    let ran = scen(
        QUERIES.replace("2.41\n", "2.43\n") + into_water_and_from_a_tree,
        &[],
    );
    assert_eq!(ran.status, 1);
    assert_eq!(
        ran.out,
        "line 4: from 1,2 to 3,3, expected 2.43, found 2.414
line 6: from 3,1 to 4,1, expected 1, found no path
line 7: from 2,1 to 3,1, expected 1, found no path
3 of 6 lengths agree, by jps
"
    );
}

#[test]
fn a_missing_map_is_named_and_can_be_given() {
    let queries = QUERIES.replace("lake.map", "pond.map");
    scen(&queries, &[]).refused("line 2: cannot find the map maps/wet lands/pond.map");
    scen(&queries, &["--map", "set/lake.map"]).ok();
}

#[test]
fn bad_queries_are_refused_with_their_line() {
    for (query, cause) in [
        ("0 lake.map 6 3 0 0 2 0", "line 2: a query has 9 fields"),
        (
            "0 lake.map 6 3 0 0 6 0 4",
            "line 2: the goal 6 0, counted from 0, is off",
        ),
        (
            "0 lake.map 6 3 -1 0 2 0 4",
            "line 2: expected a whole number for the start",
        ),
        (
            "0 lake.map 6 3 0 0 2 0 NaN",
            "line 2: `NaN` is not a length",
        ),
        (
            "0 lake.map 3 6 0 0 2 0 4",
            "line 2: the query is for a map of 3x6",
        ),
        ("0 lake.scen 6 3 0 0 2 0 4", "it is no Moving AI map"),
        ("version 2", "only version 1"),
        ("", "no queries"),
    ] {
        scen(format!("version 1\n{query}\n"), &[]).refused(cause);
    }
}

/// The cap leaves room for the maze and for a solver's copy of it, but not for A*'s costs.
#[cfg(target_os = "linux")]
#[test]
fn a_search_that_does_not_fit_in_memory_is_an_error() {
    let folder = Folder::new();
    let row = "0".repeat(4000) + "\n";
    folder.write("floor.txt", row.repeat(4000));
    let capped = |arguments: &str| {
        let script = format!("ulimit -d 75000; exec \"$0\" {arguments} --moves octile");
        let mut shell = std::process::Command::new("sh");
        shell.args(["-c", &script, env!("CARGO_BIN_EXE_xagua")]);
        let output = shell.current_dir(folder.path("")).output().unwrap();
        let said = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
        (output.status.code(), said)
    };
    let solve = |algorithm| {
        capped(&format!(
            "maze solve floor.txt --json --algorithm {algorithm}"
        ))
    };
    assert_eq!(solve("greedy").0, Some(0));
    for algorithm in ["astar", "dijkstra", "jps"] {
        let (status, said) = solve(algorithm);
        assert_eq!(status, Some(2), "{said}");
        assert!(said.contains("not enough memory to search"), "{said}");
    }
    let (status, screen) = capped("snap maze floor.txt --algorithm astar");
    assert_eq!(status, Some(0), "{screen}");
    assert!(screen.contains("Not enough memory"), "{screen}");
}
