//! The panel that shows a map of cells, and the figures on it.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum Heading {
    North,
    East,
    South,
    West,
}

impl Heading {
    pub const ALL: [Self; 4] = [Self::North, Self::East, Self::South, Self::West];

    pub fn name(self) -> &'static str {
        ["north", "east", "south", "west"][self as usize]
    }

    /// Its place in a set of exits.
    pub fn bit(self) -> u8 {
        1 << self as u8
    }

    pub fn opposite(self) -> Self {
        Self::ALL[(self as usize + 2) % 4]
    }

    /// North is up.
    pub fn offset(self) -> [i32; 2] {
        [[0, -1], [1, 0], [0, 1], [-1, 0]][self as usize]
    }

    /// Reads a heading, its first letter, or the arrow key for it.
    pub fn read(word: &str) -> Option<Self> {
        let is_meant = |name: &&str| name.eq_ignore_ascii_case(word);
        let mut named = Self::ALL.into_iter().zip(["up", "right", "down", "left"]);
        named
            .find(|(heading, arrow)| [heading.name(), &heading.name()[..1], arrow].iter().any(is_meant))
            .map(|found| found.0)
    }

    /// The headings in a set of exits.
    pub fn among(exits: u8) -> impl Iterator<Item = Self> + Clone {
        Self::ALL.into_iter().filter(move |heading| exits & heading.bit() != 0)
    }
}

/// A sheet of frames, with an animation on each row. A still picture has one frame and no names.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Sprite {
    pub image: Arc<str>,
    /// In each row.
    pub frames: u32,
    pub rows: Vec<String>,
}

impl Sprite {
    /// The frame in which it stands still.
    pub fn standing_frame(&self) -> u32 {
        u32::from(self.frames == 3)
    }

    /// The row that comes nearest to standing with this heading, and whether that must be mirrored.
    pub fn standing(&self, heading: Heading) -> (usize, bool) {
        let facing = |way: Heading| {
            let names = [format!("idle_{}", way.name()), format!("walk_{}", way.name())];
            names.iter().find_map(|name| self.rows.iter().position(|row| row == name))
        };
        let mirrored = facing(Heading::East).filter(|_| heading == Heading::West).map(|row| (row, true));
        facing(heading).map(|row| (row, false)).or(mirrored).unwrap_or_default()
    }

    pub fn still(image: Arc<str>) -> Arc<Self> {
        Arc::new(Self { image, frames: 1, rows: Vec::new() })
    }
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Tile {
    pub image: Arc<str>,
    /// Clockwise.
    pub quarter_turns: u8,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Cell {
    pub at: [u32; 2],
    /// North is 1, east 2, south 4 and west 8.
    pub exits: u8,
    pub tile: Option<Tile>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Figure {
    /// The same from turn to turn, so that a face can move it.
    pub id: String,
    pub label: String,
    pub at: [u32; 2],
    pub sprite: Option<Arc<Sprite>>,
    /// A row of the sprite, less any heading.
    pub pose: &'static str,
    /// In cells. A figure of 1 lies flat and fills its cell.
    pub size: f32,
    /// What stands for it where there is no picture.
    pub symbol: char,
}

/// What a step this way would be. It is listed even where it would be refused, so that a player can be told why.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Way {
    pub heading: Heading,
    pub command: String,
}

/// Something in the air round the player.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Haze {
    pub image: Option<Arc<str>>,
    /// From 0 to 1.
    pub strength: f32,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Grid {
    pub columns: u32,
    pub rows: u32,
    pub wraps: bool,
    /// Where the player is, from the top left.
    pub at: [u32; 2],
    /// Those that the audience knows, as far as the view reaches.
    pub cells: Vec<Cell>,
    /// Pictures for the cells that are not known.
    pub fog: Vec<Arc<str>>,
    /// From the bottom up. The player's has the id `you`.
    pub figures: Vec<Figure>,
    pub haze: Option<Haze>,
    pub ways: Vec<Way>,
}

/// Something that flies over a grid in one turn.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Flight {
    /// It points east.
    pub image: Option<Arc<str>>,
    pub from: [u32; 2],
    /// The steps that the player can see.
    pub path: Vec<Heading>,
}

impl Grid {
    /// How far from the player an ordinary view reaches, in cells.
    pub const REACH: u32 = 12;

    /// Where a cell is from the player, by the shorter way round.
    pub fn offset_of(&self, at: [u32; 2]) -> [i32; 2] {
        [(0, self.columns as i32), (1, self.rows as i32)].map(|(axis, size)| {
            let offset = at[axis] as i32 - self.at[axis] as i32;
            if self.wraps { (offset + size / 2).rem_euclid(size) - size / 2 } else { offset }
        })
    }

    /// The grid in letters: `O` is a room and `+` a passage. With `reach` it shows what is that near the player.
    pub fn drawn(&self, reach: Option<[i32; 2]>) -> Vec<String> {
        let spot = |at: [u32; 2]| match reach {
            None => Some(at.map(|part| part as i32)),
            Some([across, down]) => Some(self.offset_of(at)).filter(|[x, y]| x.abs() <= across && y.abs() <= down),
        };
        let spots = || self.cells.iter().filter_map(|cell| spot(cell.at));
        let [Some(left), Some(top)] = [0, 1].map(|axis| spots().map(|spot| spot[axis]).min()) else {
            return Vec::new();
        };
        let mut lines: Vec<Vec<char>> = Vec::new();
        let mut put = |[x, y]: [i32; 2], [across, down]: [i32; 2], symbol: char| {
            let (column, row) = ((4 * (x - left) + 2 + across) as usize, (2 * (y - top) + 1 + down) as usize);
            lines.resize(lines.len().max(row + 1), Vec::new());
            let line = &mut lines[row];
            line.resize(line.len().max(column + 1), ' ');
            line[column] = symbol;
        };
        for (cell, at) in self.cells.iter().filter_map(|cell| Some((cell, spot(cell.at)?))) {
            put(at, [0, 0], if cell.exits.count_ones() == 2 { '+' } else { 'O' });
            for [across, down] in Heading::among(cell.exits).map(Heading::offset) {
                put(at, [across, down], if across == 0 { '|' } else { '-' });
                put(at, [2 * across, down], if across == 0 { '|' } else { '-' });
            }
        }
        for (figure, at) in self.figures.iter().filter_map(|figure| Some((figure, spot(figure.at)?))) {
            if at[0] >= left && at[1] >= top {
                put(at, [0, 0], figure.symbol);
            }
        }
        lines.into_iter().skip_while(Vec::is_empty).map(String::from_iter).collect()
    }

    /// What each symbol of [`Self::drawn`] stands for.
    pub fn legend(&self) -> String {
        let mut symbols: Vec<(char, &str)> = Vec::new();
        for figure in self.figures.iter().rev() {
            if !symbols.iter().any(|known| known.0 == figure.symbol) {
                symbols.push((figure.symbol, &figure.label));
            }
        }
        symbols.iter().map(|(symbol, label)| format!("{symbol} {label}")).collect::<Vec<_>>().join("   ")
    }
}
