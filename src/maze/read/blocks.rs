//! Grids whose walls are whole cells.

use super::cells::characters;
use super::ends::{Layout, gaps, is_end};
use super::grid::{BLANK, Grid, Sign, usual};
use super::walls::{self, Weight, in_doubt, weight};
use crate::maze::{Algorithm, EndSource, Maze, MazeFile, Moves, Path, ReadOptions, Search};
use crate::{Error, Result, text};

pub(super) fn read(whole: &Grid, cropped: &Grid, options: ReadOptions) -> Result<MazeFile> {
    // Blanks are cells only where they are the floor, and even then not outside a ring of walls.
    let ring = walls::ring(cropped);
    let is_floor = |&sign: &Sign| weight(cropped.name(sign)) < Weight::Wall;
    let has_floor = cropped.count(BLANK) == 0 && walls::grounds(cropped).iter().any(is_floor);
    let has_margin = ring.is_some() || has_floor || whole.is_separated;
    let grid = if has_margin { cropped } else { whole };

    let named = Some(options.named_walls()).filter(|named| !named.is_empty());
    let legend = grid.header.wall.as_ref().filter(|_| !options.invert);
    let mut walls = match named.as_ref().or(legend) {
        Some(named) => named_signs(grid, named)?,
        None if grid.sign("#").and(grid.sign("█")).is_some() => named_signs(grid, "#█")?,
        None => Vec::from_iter(walls::infer(grid, ring.filter(|_| !options.invert))?),
    };
    let mut floor = floor(grid, &walls);
    if options.invert {
        (walls, floor) = (floor, walls);
    }
    check_rectangle(grid, ring.is_some(), [&walls, &floor])?;
    let is_ringed = ring.is_some_and(|ring| walls.contains(&ring));
    let layout = layout(grid, &walls, &floor, is_ringed)?;
    let is_mark = |sign: Sign| layout.marks.contains_key(grid.name(sign));
    let others =
        grid.signs(|sign| is_mark(sign) && grid.count(sign) > 1 && !is_end(grid.name(sign)));
    let file = layout.with_ends(options)?;
    match named.is_some() || others.is_empty() {
        true => Ok(file),
        false => settle(grid, file, &walls, &others),
    }
}

fn named_signs(grid: &Grid, named: &str) -> Result<Vec<Sign>> {
    let is_named = |sign: Sign| characters(named).any(|c| c.trim() == grid.name(sign));
    let whole = grid.sign(named).map(|sign| vec![sign]);
    let walls = Some(whole.unwrap_or_else(|| grid.signs(is_named))).filter(|it| !it.is_empty());
    let named = text::quoted(named);
    walls.ok_or_else(|| Error::new(format!("it has no {named}, which is to be the wall")))
}

/// The signs that can only be floor, or else the commonest that is no wall.
fn floor(grid: &Grid, walls: &[Sign]) -> Vec<Sign> {
    let mut grounds = walls::grounds(grid);
    grounds.retain(|sign| !walls.contains(sign));
    let is_plain = |sign: Sign| weight(grid.name(sign)) == Weight::Floor || grid.name(sign) == "0";
    let plain = grid.signs(|sign| grounds.contains(&sign) && is_plain(sign));
    let commonest = vec![grounds.first().copied().unwrap_or(BLANK)];
    if plain.is_empty() { commonest } else { plain }
}

/// An editor may have trimmed a row, but only of spaces, and so only where those are cells.
fn check_rectangle(grid: &Grid, is_ringed: bool, grounds: [&[Sign]; 2]) -> Result<()> {
    let blanks = grounds.into_iter().find(|signs| signs.contains(&BLANK));
    let has_blanks = blanks.is_some_and(|signs| signs.len() == 1 || !grid.is_separated);
    let wanted = usual(grid.rows.iter().map(Vec::len));
    let is_even =
        grid.rows.iter().filter(|row| row.len() == wanted).count() * 3 > grid.rows.len() * 2;
    for (row, y) in grid.rows.iter().zip(1..) {
        let found = row.len();
        if found > wanted && (is_ringed || is_even) || found != wanted && !has_blanks {
            let cause = format!("this row is {found} wide, but the others are {wanted}");
            return Err(grid.error(y, cause));
        } else if let Some((_, x)) = row.iter().zip(1..).find(|at| !has_blanks && *at.0 == BLANK) {
            return Err(grid.error(y, format!("cell {x} is empty; write a wall or floor")));
        }
    }
    let doubt =
        Error::new("this empty line could be a row of floor; fill it with spaces, or remove it");
    let line = grid.empty_line.filter(|_| has_blanks && !is_ringed);
    line.map_or(Ok(()), |line| Err(doubt.at_line(line)))
}

fn layout(grid: &Grid, walls: &[Sign], floor: &[Sign], is_ringed: bool) -> Result<Layout> {
    let mut layout = Layout::new(grid.maze(walls)?, grid.spelled(walls));
    let is_number = |&sign: &Sign| grid.name(sign).parse::<i8>().is_ok();
    let is_drawn = !grid.is_separated && grid.count(BLANK) > 0;
    layout.is_matrix =
        !is_drawn && walls.iter().all(is_number) && (!walls.is_empty() || grid.sign(".").is_none());
    let custom = layout.is_matrix.then_some(Moves::Eight);
    layout.maze.moves = grid.header.moves.or(custom).unwrap_or(Moves::Four);
    layout.lines = grid.lines.clone();
    layout.stated = (grid.header.line, grid.header.ends(grid.size())?);
    if is_ringed {
        layout.gaps = gaps(&layout.maze, |pos| !layout.maze.is_wall(pos));
    }
    // In Pac-Man's layouts each dot is a goal, and the ghosts and pills are no matter.
    let is_pac_man = ["%", "P", "."].iter().all(|name| grid.sign(name).is_some());
    for sign in grid.signs(|sign| sign != BLANK && !walls.contains(&sign)) {
        let name = match grid.name(sign) {
            "P" if is_pac_man => "start",
            "." if is_pac_man => "goal",
            _ if is_pac_man || floor.contains(&sign) => continue,
            name => name,
        };
        let places = grid.find(&[sign]).collect();
        layout.marks.insert(name.to_owned(), places);
    }
    Ok(layout)
}

/// Signs that are many, and neither wall nor floor. If they lead from the start to the goal by
/// themselves, they are a path that was drawn in. If the way is no longer without them, a path that
/// keeps off them is right whatever they are. But where the ends are unmarked, they may be those.
fn settle(grid: &Grid, mut file: MazeFile, walls: &[Sign], others: &[Sign]) -> Result<MazeFile> {
    let with_walls = |walls: &[Sign]| -> Result<Maze> {
        let mut maze = grid.maze(walls)?;
        maze.place_ends(file.maze.start, file.maze.goals.clone());
        maze.moves = file.maze.moves;
        Ok(maze)
    };
    let length = |maze: &Maze, moves: Moves| -> Result<Option<usize>> {
        let search = Search::try_solve(maze, Algorithm::Bfs, moves)?;
        Ok(search.path().map(Path::moves))
    };
    let (trail, all_walls) = (grid.signs(|it| it != others[0]), [walls, others].concat());
    let is_trail = others.len() == 1 && weight(grid.name(others[0])) < Weight::Wall;
    let (cautious, names) = (with_walls(&all_walls)?, grid.spelled(others));
    let is_same =
        |moves: Moves| length(&cautious, moves).and_then(|it| Ok(it == length(&file.maze, moves)?));
    let is_sure = |end: &EndSource| matches!(end, EndSource::Given | EndSource::Mark);
    let note = if is_trail && length(&with_walls(&trail)?, cautious.moves)? > Some(1) {
        "is a path that was drawn in"
    } else if file.ends.iter().all(is_sure) && is_same(Moves::Four)? && is_same(cautious.moves)? {
        (file.maze, file.walls) = (cautious, grid.spelled(&all_walls));
        "could be floor, but the way is no shorter through it"
    } else {
        let cause = "could be a wall, floor or an end";
        return Err(in_doubt(grid, others[0], cause, walls));
    };
    file.notes.push(format!("{names} {note}"));
    Ok(file)
}
