//! Grids whose walls are whole cells: which signs may be those walls.

use super::Readings;
use super::cells::characters;
use super::ends::{Layout, Reading, gaps, is_end};
use super::grid::{BLANK, Grid, Sign, usual};
use super::looks::{Weight, family, grounds, ring, weight};
use super::notes::Notes;
use super::sentence::Role;
use crate::maze::{Algorithm, EndSource, Maze, Moves, Path, Pos, ReadOptions, Search};
use crate::{Error, Reason, Result, text};

struct Blocks<'a> {
    grid: &'a Grid,
    ring: Option<Sign>,
    notes: &'a Notes,
    options: ReadOptions,
}

pub(super) fn read(
    whole: &Grid,
    cropped: &Grid,
    notes: &Notes,
    options: ReadOptions,
) -> Result<Readings> {
    // Blanks are cells only where they are the floor, and even then not outside a ring of walls.
    let ring = ring(cropped);
    let is_floor = |&sign: &Sign| weight(cropped.name(sign)) < Weight::Wall;
    let has_floor = cropped.count(BLANK) == 0 && grounds(cropped).iter().any(is_floor);
    let has_margin = ring.is_some() || has_floor || whole.is_separated;
    let grid = if has_margin { cropped } else { whole };
    let blocks = Blocks {
        grid,
        ring,
        notes,
        options,
    };

    let (mut walls, mut doubt) = blocks.likeliest()?;
    let mut rivals = grounds(grid);
    rivals.retain(|sign| !walls.contains(sign) && (*sign != BLANK || options.is_asking));
    if options.invert {
        (walls, doubt) = (blocks.floor(&walls), None);
    }
    let mut first = blocks.reading(&walls)?;
    let is_told =
        options.invert || options.names_walls() || notes.signs(Role::Wall).next().is_some();
    let read_rivals = || {
        let each = rivals
            .iter()
            .take(4)
            .map(|&sign| blocks.reading(&family(grid, sign)));
        each.filter_map(Result::ok).collect::<Vec<Reading>>()
    };
    // Nothing but custom says that 1 is the wall, so the other way is open if custom leads nowhere.
    let is_unsure = !is_told
        && !rivals.is_empty()
        && first.layout.is_matrix
        && ring.is_none_or(|it| !walls.contains(&it));
    // Across a few cells, a way through the walls is mere chance.
    let is_large = grid.size().0.min(grid.size().1) > 4;
    let mut readings = Vec::new();
    if doubt.is_some() || options.is_asking {
        readings = read_rivals();
    } else if is_unsure && (is_large || first.doubt.is_some()) && !blocks.has_way(&first)? {
        for rival in read_rivals().into_iter().take(1) {
            if blocks.has_way(&rival)? {
                readings.push(rival);
                doubt = Some(blocks.doubt(
                    walls[0],
                    "is the wall by custom, but there is a way through only if it is the floor",
                ));
            }
        }
    }
    if !options.names_walls() {
        let (wary, other_doubt) = blocks.other_signs(&mut first, &walls)?;
        // If there is to be a question anyway, it also offers what custom has ruled out.
        let is_asked = other_doubt.is_some() || first.doubt.is_some() && ring.is_some();
        let is_offered = is_unsure && is_asked && readings.is_empty();
        readings.extend(wary);
        readings.extend(is_offered.then(read_rivals).into_iter().flatten().take(1));
        doubt = doubt.or(other_doubt);
    }
    // Once the walls are certain, a command line need not name them.
    let is_certain = doubt.is_none() && !options.is_asking && readings.is_empty();
    if is_certain && first.layout.marks.keys().all(|name| is_end(name)) {
        (first.options, first.evidence) = (options, String::new());
    }
    readings.insert(0, first);
    Ok((readings, doubt))
}

impl Blocks<'_> {
    /// The walls that are named, or else those that look most like walls, and any doubt of that.
    fn likeliest(&self) -> Result<(Vec<Sign>, Option<Error>)> {
        if self.options.names_walls() {
            return Ok((self.named()?, None));
        }
        let grid = self.grid;
        let told = |role| grid.signs(|sign| self.notes.signs(role).any(|it| it == grid.name(sign)));
        let (walls, floor) = (told(Role::Wall), told(Role::Floor));
        let is_contrary = walls.iter().any(|it| floor.contains(it));
        let strange = (self.notes.strange_legend).or(is_contrary.then_some(grid.span().0));
        let strange = strange.map(|line| {
            let cause = Error::new("this line may say which sign is the wall");
            cause.at_line(line).because(Reason::UnclearWalls)
        });
        if !walls.is_empty() {
            return Ok((walls, strange));
        }
        Ok(match self.by_its_looks(&floor)? {
            Some((wall, doubt)) => (family(grid, wall), strange.or(doubt)),
            None => (Vec::new(), None),
        })
    }

    /// The option is a list with commas if that fits the grid, and else so many characters.
    fn named(&self) -> Result<Vec<Sign>> {
        let (grid, named) = (self.grid, self.options.named_walls());
        let is_listed = |sign: Sign| named.split(',').any(|it| it == grid.name(sign));
        let listed = grid.signs(|sign| sign != BLANK && is_listed(sign));
        if listed.len() == named.split(',').count() || named == "none" {
            return Ok(listed);
        }
        let walls = grid.signs(|sign| characters(&named).any(|c| c.trim() == grid.name(sign)));
        if walls.is_empty() {
            let cause = format!(
                "it has no {}, which is to be the wall",
                text::quoted(&named)
            );
            return Err(Error::new(cause));
        }
        Ok(walls)
    }

    /// The sign that looks most like a wall, or that encloses the rest. None if all is floor.
    fn by_its_looks(&self, floor: &[Sign]) -> Result<Option<(Sign, Option<Error>)>> {
        let (grid, mut grounds) = (self.grid, grounds(self.grid));
        let weight = |sign: Sign| weight(grid.name(sign));
        // Inside a ring and its floor, a lone `#` or `1` is a mark.
        if grounds.len() > 2 && self.ring.is_some_and(|ring| grid.name(ring) != ".") {
            grounds.retain(|&sign| grid.count(sign) > 1);
        }
        grounds.retain(|sign| !floor.contains(sign));
        let rarest_first = grounds.iter().copied().rev();
        let heaviest = rarest_first.max_by_key(|&sign| (weight(sign), sign != BLANK));
        let heaviest = heaviest.unwrap_or(BLANK);
        let kin = family(grid, heaviest);
        let other = grounds.iter().copied().find(|sign| !kin.contains(sign));
        let is_tie = other.is_some_and(|other| weight(other) == weight(heaviest));
        let is_light = weight(heaviest) <= Weight::Light && floor.is_empty();
        if other.is_none() && (is_light || heaviest == BLANK) {
            return Ok(None);
        }
        if let Some(ring) = self
            .ring
            .filter(|it| !self.options.invert && !floor.contains(it))
        {
            if kin.contains(&ring) && !is_tie {
                return Ok(Some((ring, None)));
            } else if let Some(is_plain) = self.corridors(ring)? {
                let rival = other.filter(|_| kin.contains(&ring)).unwrap_or(heaviest);
                let is_bit = |sign: Sign| "0 1 S G".contains(grid.name(sign));
                let is_bits = grid.is_separated && grid.signs(|it| !is_bit(it)).is_empty();
                let is_sure = is_plain && grid.name(heaviest) != "#" && !is_bits;
                let rival = grid.spelled(&[rival]);
                let cause = format!("forms the outer ring, but {rival} looks like a wall too");
                return Ok(Some((ring, (!is_sure).then(|| self.doubt(ring, &cause)))));
            }
        }
        let doubt = other
            .filter(|&it| it != BLANK && (is_light || is_tie))
            .map(|other| {
                let cause = format!("could be the wall, and so could {}", grid.spelled(&[other]));
                self.doubt(heaviest, &cause)
            });
        Ok(Some((heaviest, doubt)))
    }

    /// An open floor has a ring too. A ring of walls has two ends, and most of what it holds is
    /// joined to them. If so, says whether that is so large and winding as to leave no doubt.
    fn corridors(&self, ring: Sign) -> Result<Option<bool>> {
        let (grid, walls) = (self.grid, family(self.grid, ring));
        let (mut maze, (width, height)) = (grid.maze(&walls)?, grid.size());
        let is_open = |pos: Pos| !walls.contains(&grid.at(pos));
        let open = maze.positions().filter(|&pos| is_open(pos)).count();
        let gaps = gaps(&maze, is_open);
        let marks = grid.signs(|sign| grid.count(sign) == 1);
        let end = grid.find(&marks).next().or(gaps.first().map(|gap| gap[0]));
        maze.start = end.unwrap_or(maze.start);
        let joined = Search::try_solve(&maze, Algorithm::Bfs, Moves::Four)?.visited() as usize;
        let is_straight = (1..=height).all(|y| is_open(Pos::new(width / 2 + 1, y)))
            || (1..=width).all(|x| is_open(Pos::new(x, height / 2 + 1)));
        let is_closed = gaps.len() + marks.len() >= 2
            && !is_straight
            && (joined == open || marks.len() > 1 && 3 * joined > 2 * open);
        // Among dots, `#` is a track only if it is sparse: otherwise it is the wall of a spiral.
        let is_spiral =
            grid.name(ring) == "." && grid.sign("#").is_some() && open as u32 * 3 > width * height;
        let is_full = width.min(height) > 8 && open as u32 * 3 > (width - 2) * (height - 2);
        Ok((is_closed && !is_spiral).then_some(is_full && gaps.len() <= 2 && joined == open))
    }

    /// The signs that can only be floor, or else the commonest that is no wall.
    fn floor(&self, walls: &[Sign]) -> Vec<Sign> {
        let (grid, mut grounds) = (self.grid, grounds(self.grid));
        grounds.retain(|sign| !walls.contains(sign));
        let is_plain = |name: &str| {
            weight(name) == Weight::Floor
                || name == "0"
                || self.notes.signs(Role::Floor).any(|it| it == name)
        };
        let plain = grid.signs(|sign| grounds.contains(&sign) && is_plain(grid.name(sign)));
        let commonest = vec![grounds.first().copied().unwrap_or(BLANK)];
        if plain.is_empty() { commonest } else { plain }
    }

    fn reading(&self, walls: &[Sign]) -> Result<Reading> {
        let (grid, floor) = (self.grid, self.floor(walls));
        self.check_rectangle([walls, &floor])?;
        let spelled = if walls.is_empty() {
            "none".to_owned()
        } else {
            grid.spelled(walls)
        };
        let mut layout = Layout::new(grid.maze(walls)?, spelled.clone());
        let is_number = |&sign: &Sign| grid.name(sign).parse::<i8>().is_ok();
        let is_drawn = !grid.is_separated && grid.count(BLANK) > 0;
        layout.is_matrix = !is_drawn
            && walls.iter().all(is_number)
            && (!walls.is_empty() || grid.sign(".").is_none());
        layout.maze.moves = if layout.is_matrix {
            Moves::Eight
        } else {
            Moves::Four
        };
        layout.lines = grid.lines.clone();
        let is_ringed = self.ring.is_some_and(|ring| walls.contains(&ring));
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
            layout
                .marks
                .insert(name.to_owned(), grid.find(&[sign]).collect());
        }
        let names: Vec<&str> = walls
            .iter()
            .map(|&sign| if sign == BLANK { " " } else { grid.name(sign) })
            .collect();
        let is_listed = names.iter().any(|name| name.chars().count() > 1);
        let named = if walls.is_empty() {
            spelled.clone()
        } else {
            names.join(if is_listed { "," } else { "" })
        };
        let mut reading = layout.with_ends(self.notes, self.options)?;
        reading.options = self
            .options
            .invert(false)
            .walls(&named)
            .unwrap_or(self.options);
        let why = if is_ringed {
            ", which forms the outer ring"
        } else {
            ""
        };
        reading.evidence = format!("the wall is {spelled}{why}");
        Ok(reading)
    }

    /// An editor may have trimmed a row, but only of spaces, and so only where those are cells.
    fn check_rectangle(&self, grounds: [&[Sign]; 2]) -> Result<()> {
        let grid = self.grid;
        let blanks = grounds.into_iter().find(|signs| signs.contains(&BLANK));
        let has_blanks = blanks.is_some_and(|signs| signs.len() == 1 || !grid.is_separated);
        let wanted = usual(grid.rows.iter().map(Vec::len));
        let is_even =
            grid.rows.iter().filter(|row| row.len() == wanted).count() * 3 > grid.rows.len() * 2;
        for (row, y) in grid.rows.iter().zip(1..) {
            let found = row.len();
            if found > wanted && (self.ring.is_some() || is_even) || found != wanted && !has_blanks
            {
                return Err(grid.error(
                    y,
                    format!("this row is {found} wide, but the others are {wanted}"),
                ));
            } else if let Some((_, x)) =
                row.iter().zip(1..).find(|at| !has_blanks && *at.0 == BLANK)
            {
                return Err(grid.error(y, format!("cell {x} is empty; write a wall or floor")));
            }
        }
        Ok(())
    }

    fn has_way(&self, reading: &Reading) -> Result<bool> {
        let maze = &reading.layout.maze;
        Ok(reading.doubt.is_none() && length(maze, maze.moves)?.is_some())
    }

    /// Signs that are neither wall, floor nor end. If they lead from the start to the goal by
    /// themselves, they are a path that was drawn in. If the way is no longer without them, a path
    /// that keeps off them is right whatever they are. Otherwise each may be a wall.
    fn other_signs(&self, first: &mut Reading, walls: &[Sign]) -> Result<Readings> {
        let (grid, Layout { maze, marks, .. }) = (self.grid, &first.layout);
        let is_taken =
            |&pos: &Pos| first.doubt.is_none() && (pos == maze.start || maze.is_goal(pos));
        // While the ends are in doubt, a rare sign is asked about as an end.
        let is_other = |name: &str, at: &Vec<Pos>| {
            !is_end(name) && !at.iter().all(is_taken) && (first.doubt.is_none() || at.len() > 2)
        };
        let others = grid.signs(|it| {
            marks
                .get(grid.name(it))
                .is_some_and(|at| is_other(grid.name(it), at))
        });
        let Some(&other) = others.first() else {
            return Ok((Vec::new(), None));
        };
        let with_walls = |walls: &[Sign]| -> Result<Maze> {
            let mut walled = grid.maze(walls)?;
            walled.place_ends(maze.start, maze.goals.clone());
            Ok(Maze {
                cells: walled.cells,
                ..maze.clone()
            })
        };
        let (trail, all) = (grid.signs(|it| it != other), [walls, &others].concat());
        let (wary, names) = (with_walls(&all)?, grid.spelled(&others));
        let is_same = |moves| Ok::<_, Error>(length(&wary, moves)? == length(maze, moves)?);
        let is_trail = others.len() == 1 && weight(grid.name(other)) < Weight::Wall;
        let is_marked = first
            .sources
            .iter()
            .all(|it| !matches!(it, EndSource::Gap | EndSource::Corner));
        if first.doubt.is_none() && is_trail && length(&with_walls(&trail)?, maze.moves)? > Some(2)
        {
            first
                .notes
                .push(format!("{names} is a path that was drawn in"));
        } else if first.doubt.is_none()
            && is_marked
            && is_same(Moves::Four)?
            && is_same(maze.moves)?
        {
            first.notes.push(format!(
                "{names} could be floor, but the way is no shorter through it"
            ));
            (first.layout.maze, first.layout.walls) = (wary, grid.spelled(&all));
        } else {
            // A ring may have a sign of its own, round a maze in which 0 is the wall.
            let zero = grid
                .sign("0")
                .filter(|zero| !walls.contains(zero) && grid.sign("1") == Some(other));
            let singly = others
                .iter()
                .filter(|_| (2..4).contains(&others.len()))
                .chain(&zero);
            let sets = singly.map(|&sign| [walls, &[sign]].concat()).chain([all]);
            let readings = sets.filter_map(|walls| self.reading(&walls).ok()).collect();
            return Ok((
                readings,
                Some(self.doubt(other, "could be a wall or floor")),
            ));
        }
        Ok((Vec::new(), None))
    }

    fn doubt(&self, sign: Sign, cause: &str) -> Error {
        let row = self.grid.find(&[sign]).next().map_or(1, |pos| pos.row);
        let cause = format!("{} {cause}", self.grid.spelled(&[sign]));
        self.grid.error(row, cause).because(Reason::UnclearWalls)
    }
}

fn length(maze: &Maze, moves: Moves) -> Result<Option<usize>> {
    Ok(Search::try_solve(maze, Algorithm::Bfs, moves)?
        .path()
        .map(Path::moves))
}
