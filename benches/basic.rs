//! The CPU time of `xagua snap basic` beside that of yabasic, on the same three programs.
//!
//! Both run as whole processes, in turns. yabasic draws only in a window, so the drawing needs a
//! display: `xvfb-run -a cargo bench --bench basic`. The X server's time is not counted.

mod timing;

use std::fs;
use std::process::Command;

use timing::{Result, cpu_time, median};

const ROUNDS: usize = 9;

/// A name, the two listings, and the answer that both print.
const PROGRAMS: [(&str, &str, &str, &str); 3] = [
    (
        "sums and jumps",
        "10 DIM m(9): FOR k=1 TO 60000: LET a=k/2*3+4-5: GO SUB 30: NEXT k
         20 PRINT a: STOP
         30 LET m(5)=a: RETURN",
        "dim m(9): for k=1 to 60000: a=k/2*3+4-5: gosub 30: next k
         print a: end
         30 m(5)=a: return",
        "89999",
    ),
    (
        "strings",
        r#"10 LET n=0: FOR k=1 TO 1500: LET a$=""
           20 FOR i=1 TO 26: LET a$=a$+CHR$ (64+i): NEXT i
           30 FOR i=1 TO 26: LET a$=a$(2 TO )+a$(1)
           40 IF a$( TO 2)="MN" THEN LET n=n+LEN STR$ k
           50 NEXT i: NEXT k: PRINT n"#,
        r#"n=0: for k=1 to 1500: a$=""
           for i=1 to 26: a$=a$+chr$(64+i): next i
           for i=1 to 26: a$=mid$(a$,2)+left$(a$,1)
           if (left$(a$,2)="MN") n=n+len(str$(k))
           next i: next k: print n"#,
        "4893",
    ),
    (
        "drawing",
        "10 FOR k=1 TO 20: FOR x=0 TO 255: PLOT x,0: DRAW 255-2*x,175: NEXT x: NEXT k
         20 PRINT k*x",
        "open window 256,176
         for k=1 to 20: for x=0 to 255: line x,0 to 255-x,175: next x: next k
         close window: print k*x",
        "5376",
    ),
];

fn main() -> Result<()> {
    let folder = tempfile::tempdir()?;
    let ours = [env!("CARGO_BIN_EXE_xagua"), "snap", "basic", "a.bas"];
    let peer = ["yabasic", "a.yab"];
    fs::write(folder.path().join("input"), "")?;
    println!("program          xagua ms  yabasic ms   ratio");
    for (name, sinclair, yabasic, answer) in PROGRAMS {
        fs::write(folder.path().join("a.bas"), sinclair)?;
        fs::write(folder.path().join("a.yab"), format!("{yabasic}\n"))?;
        for command in [&ours[..], &peer] {
            let ran = Command::new(command[0])
                .args(&command[1..])
                .current_dir(&folder)
                .output()?;
            if !String::from_utf8(ran.stdout)?.contains(answer) {
                let why = String::from_utf8(ran.stderr)?;
                return Err(
                    format!("{} does not give {answer} for {name}: {why}", command[0]).into(),
                );
            }
        }
        let (mut own, mut peers) = (Vec::new(), Vec::new());
        for _ in 0..ROUNDS {
            own.push(cpu_time(folder.path(), &ours)?);
            peers.push(cpu_time(folder.path(), &peer)?);
        }
        let (own, peer) = (median(own), median(peers));
        println!("{name:16} {own:8.1} {peer:11.1} {:7.2}", own / peer);
    }
    Ok(())
}
