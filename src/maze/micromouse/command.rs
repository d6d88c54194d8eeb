//! A line that a mouse prints.

use crate::maze::Heading;

/// Of a cell's text.
const LONGEST_TEXT: usize = 10;
const COLORS: &str = "kbacgorwyBCAGORVY";
/// Clockwise from the front.
const SENSORS: [&str; 8] = [
    "wallFront",
    "wallFrontRight",
    "wallRight",
    "wallBackRight",
    "wallBack",
    "wallBackLeft",
    "wallLeft",
    "wallFrontLeft",
];

/// A cell as a mouse names it, from 0 at the bottom left.
pub(super) type Place = (i32, i32);

/// Angles are eighths of a turn, clockwise, and distances are half steps.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Command {
    Width,
    Height,
    Sense {
        angle: i32,
        range: i32,
    },
    Forward(i32),
    Turn(i32),
    WasReset,
    AckReset,
    Stat(Box<str>),
    Wall(Place, Heading, bool),
    Color(Place, Option<char>),
    Text(Place, Box<str>),
    ClearColors,
    ClearTexts,
    /// It is ignored.
    Unknown,
}

impl Command {
    pub(crate) fn parse(line: &str) -> Self {
        Self::known(line).unwrap_or(Self::Unknown)
    }

    /// Whether it moves the mouse, or tries to.
    pub(crate) fn is_step(&self) -> bool {
        matches!(self, Self::Forward(_) | Self::Turn(_) | Self::AckReset)
    }

    fn known(line: &str) -> Option<Self> {
        let place = |x: &str, y: &str| x.parse().ok().zip(y.parse().ok());
        if let Some(rest) = line.strip_prefix("setText ") {
            let (x, rest) = rest.split_once(' ')?;
            let (y, text) = rest.split_once(' ')?;
            let plain = |c| if matches!(c, ' '..='~') { c } else { '?' };
            let text = text.chars().take(LONGEST_TEXT).map(plain).collect();
            return Some(Self::Text(place(x, y)?, text));
        }
        let mut words = line.split(' ').filter(|word| !word.is_empty());
        let words: [&str; 5] = std::array::from_fn(|_| words.next().unwrap_or_default());
        // mms takes whatever is no number for 0.
        let count = |word: &str| {
            if word.is_empty() {
                1
            } else {
                word.parse().unwrap_or(0)
            }
        };
        Some(match words {
            ["mazeWidth", "", ..] => Self::Width,
            ["mazeHeight", "", ..] => Self::Height,
            ["moveForward", n, "", ..] => Self::Forward(i32::saturating_mul(count(n), 2)),
            ["moveForwardHalf", n, "", ..] => Self::Forward(count(n)),
            ["turnRight" | "turnRight90", "", ..] => Self::Turn(2),
            ["turnLeft" | "turnLeft90", "", ..] => Self::Turn(-2),
            ["turnRight45", "", ..] => Self::Turn(1),
            ["turnLeft45", "", ..] => Self::Turn(-1),
            ["wasReset", "", ..] => Self::WasReset,
            ["ackReset", "", ..] => Self::AckReset,
            ["getStat", name, "", ..] => Self::Stat(name.into()),
            ["setWall", x, y, wall, ""] => Self::Wall(place(x, y)?, side(wall)?, true),
            ["clearWall", x, y, wall, ""] => Self::Wall(place(x, y)?, side(wall)?, false),
            ["setColor", x, y, color, ""] => {
                let color = color
                    .parse()
                    .ok()
                    .filter(|&it: &char| COLORS.contains(it))?;
                Self::Color(place(x, y)?, Some(color))
            }
            ["clearColor", x, y, "", _] => Self::Color(place(x, y)?, None),
            ["clearText", x, y, "", _] => Self::Text(place(x, y)?, "".into()),
            ["clearAllColor", "", ..] => Self::ClearColors,
            ["clearAllText", "", ..] => Self::ClearTexts,
            [sensor, n, "", ..] => Self::Sense {
                angle: SENSORS.iter().position(|it| *it == sensor)? as i32,
                range: count(n),
            },
            _ => return None,
        })
    }
}

/// The sensor at this angle from the front.
pub(super) fn sensor(angle: i32) -> &'static str {
    SENSORS[angle.rem_euclid(8) as usize]
}

fn side(letter: &str) -> Option<Heading> {
    match letter {
        "n" => Some(Heading::North),
        "e" => Some(Heading::East),
        "s" => Some(Heading::South),
        "w" => Some(Heading::West),
        _ => None,
    }
}
