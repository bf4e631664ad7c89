//! Every rule of maze generation, checked from `gen`'s JSON alone.

use std::{collections::VecDeque, sync::Arc};

use serde::Deserialize;
use talewright::{Game, Setup, Value};
use talewright_core::Stream;

use crate::support::{compile, root, run};

#[derive(Deserialize, PartialEq)]
#[serde(deny_unknown_fields)]
pub struct Maze {
    pub rows: usize,
    pub columns: usize,
    pub wrap: bool,
    pub start: [usize; 2],
    pub end: [usize; 2],
    pub cells: Vec<Cell>,
}

#[derive(Deserialize, PartialEq)]
#[serde(deny_unknown_fields)]
pub struct Cell {
    pub exits: String,
    pub treasure: u32,
    pub arrows: u32,
    pub monster: bool,
}

pub fn opposite(way: char) -> char {
    "SWNE".chars().nth("NESW".find(way).unwrap()).unwrap()
}

impl Maze {
    pub fn index(&self, [x, y]: [usize; 2]) -> usize {
        y * self.columns + x
    }

    pub fn beside(&self, cell: usize, way: char) -> usize {
        let (across, down) = [(0, -1), (1, 0), (0, 1), (-1, 0)]["NESW".find(way).unwrap()];
        let (x, y) = ((cell % self.columns) as isize + across, (cell / self.columns) as isize + down);
        let (columns, rows) = (self.columns as isize, self.rows as isize);
        assert!(self.wrap || ((0..columns).contains(&x) && (0..rows).contains(&y)), "an exit leaves the grid");
        (y.rem_euclid(rows) * columns + x.rem_euclid(columns)) as usize
    }

    pub fn neighbours(&self, cell: usize) -> impl Iterator<Item = usize> {
        self.cells[cell].exits.chars().map(move |way| self.beside(cell, way))
    }

    pub fn is_cave(&self, cell: usize) -> bool {
        self.cells[cell].exits.len() != 2
    }

    pub fn steps_from(&self, start: usize) -> Vec<usize> {
        let (mut steps, mut queue) = (vec![usize::MAX; self.cells.len()], VecDeque::from([(start, 0)]));
        while let Some((cell, count)) = queue.pop_front() {
            if steps[cell] == usize::MAX {
                steps[cell] = count;
                queue.extend(self.neighbours(cell).map(|next| (next, count + 1)));
            }
        }
        steps
    }

    /// Tries every order of monsters. `cost` is the shots that each cell still takes to pass.
    pub fn can_reach_end(&self, from: usize, held: u32, cost: &[u32], arrows: &[u32]) -> bool {
        let (mut open, mut stack, mut walls) = (vec![false; cost.len()], vec![from], Vec::new());
        while let Some(cell) = stack.pop() {
            if cost[cell] > 0 {
                walls.push(cell);
            } else if !std::mem::replace(&mut open[cell], true) {
                stack.extend(self.neighbours(cell));
            }
        }
        let (mut left, mut held) = (arrows.to_vec(), held);
        (0..cost.len()).filter(|&cell| open[cell]).for_each(|cell| held += std::mem::take(&mut left[cell]));
        open[self.index(self.end)]
            || walls.into_iter().filter(|&wall| cost[wall] <= held).any(|wall| {
                let mut after = cost.to_vec();
                after[wall] = 0;
                self.can_reach_end(from, held - cost[wall], &after, &left)
            })
    }
}

pub fn dungeon() -> Arc<Game> {
    compile(&talewright::bundled("dungeon-master").unwrap())
}

pub fn setup(seed: u64, [rows, columns, extra, treasure, monsters]: [u32; 5], wrap: bool) -> Setup {
    let numbers =
        [("rows", rows), ("columns", columns), ("extra", extra), ("treasure", treasure), ("monsters", monsters)];
    let options = numbers.map(|(id, number)| (id.to_owned(), Value::from(number))).into_iter();
    Setup { seed, options: options.chain([("wrap".to_owned(), wrap.into())]).collect() }
}

pub fn generated(game: &Game, setup: &Setup) -> Result<Maze, String> {
    let mut json = String::new();
    let survey = talewright_core::Survey { form: talewright_core::Form::Json, ..Default::default() };
    setup.world(game).map_err(|cause| cause.message)?.catalogue(game, survey, &mut json).unwrap();
    Ok(serde_json::from_str(&json).unwrap())
}

fn assert_valid(maze: &Maze, [rows, columns, extra, percent, monsters]: [u32; 5]) {
    let (cells, start, end) = (0..maze.cells.len(), maze.index(maze.start), maze.index(maze.end));
    assert_eq!((maze.rows as u32, maze.columns as u32, cells.len() as u32), (rows, columns, rows * columns));
    for (cell, way) in cells.clone().flat_map(|cell| maze.cells[cell].exits.chars().map(move |way| (cell, way))) {
        assert!(maze.cells[maze.beside(cell, way)].exits.contains(opposite(way)));
    }
    assert_eq!(maze.cells.iter().map(|cell| cell.exits.len() as u32).sum::<u32>(), 2 * (rows * columns - 1 + extra));
    let steps = maze.steps_from(start);
    assert!(!steps.contains(&usize::MAX) && steps[end] >= 5 && maze.is_cave(start) && maze.is_cave(end));
    let count = |test: &dyn Fn(usize) -> bool| cells.clone().filter(|&cell| test(cell)).count() as u32;
    assert_eq!(
        count(&|cell| maze.cells[cell].treasure > 0),
        (count(&|cell| maze.is_cave(cell)) * percent).div_ceil(100)
    );
    assert_eq!(count(&|cell| maze.cells[cell].arrows > 0), (rows * columns * percent).div_ceil(100));
    assert_eq!(count(&|cell| maze.cells[cell].monster), monsters);
    assert_eq!(count(&|cell| !maze.is_cave(cell) && (maze.cells[cell].monster || maze.cells[cell].treasure > 0)), 0);
    assert!(maze.cells[end].monster && !maze.cells[start].monster);
}

#[test]
fn every_maze_keeps_every_rule_or_is_refused_with_a_range_that_works() {
    let (game, dice) = (dungeon(), &mut Stream::new(1, "settings"));
    let (mut made, mut unfair) = (0, 0);
    for seed in 0..4_000 {
        let wrap = seed % 2 == 1;
        let [rows, columns] =
            [(); 2].map(|()| if wrap { 3 } else { 1 } + dice.below(if seed % 50 == 0 { 40 } else { 12 }));
        let (cells, most_extra) = (rows * columns, if wrap { rows * columns + 1 } else { (rows - 1) * (columns - 1) });
        let extra = [0, 1.min(most_extra), dice.below(most_extra + 1), most_extra][dice.below(4) as usize];
        let percent = [0, 10, 100, dice.below(101)][dice.below(4) as usize];
        let mut settings = [
            rows,
            columns,
            extra,
            percent,
            1 + dice.below(if seed % 9 < 2 { cells * 2 / 3 } else { 5.min(cells - 1) }),
        ];
        let maze = loop {
            let Err(message) = generated(&game, &setup(seed, settings, wrap)) else {
                break generated(&game, &setup(seed, settings, wrap)).ok();
            };
            let Some(flag) = ["-dic", "-nm"].iter().position(|flag| message.contains(flag)) else {
                assert!(cells < 6 && message.contains("-mc"), "{message}");
                break None;
            };
            let most: u32 = message.split(" to ").nth(1).unwrap().split(' ').next().unwrap().parse().unwrap();
            assert!(most < std::mem::replace(&mut settings[2 + 2 * flag], most), "{message}");
        };
        let Some(maze) = maze else { continue };
        assert_valid(&maze, settings);
        made += 1;
        if settings[4] <= 8 {
            let (cost, arrows): (Vec<u32>, Vec<u32>) =
                maze.cells.iter().map(|cell| (2 * u32::from(cell.monster), cell.arrows)).unzip();
            let is_fair = maze.can_reach_end(maze.index(maze.start), 3, &cost, &arrows);
            let session =
                talewright::Session::start(game.clone(), &setup(seed, settings, wrap), &mut talewright::Seeded)
                    .unwrap();
            let told = session.view().description().join(" ");
            assert_eq!(
                is_fair,
                !told.contains("without a gamble") && !told.contains("no longer win"),
                "{seed} {settings:?}"
            );
            assert!(is_fair || cells < 30, "{seed} {settings:?} has room to be fair");
            unfair += u32::from(!is_fair);
        }
    }
    assert!(made > 3_800 && unfair > 0, "{made} {unfair}");
}

#[test]
fn a_crowded_maze_is_still_made_fair_where_it_can_be() {
    let game = dungeon();
    for seed in 0..50 {
        let session =
            talewright::Session::start(game.clone(), &setup(seed, [10, 10, 1, 0, 45], false), &mut talewright::Seeded)
                .unwrap();
        assert!(!session.view().description().concat().contains("gamble"), "{seed}");
    }
}

#[test]
fn the_flags_work_in_each_spelling_and_play_plays_what_gen_shows() {
    let examples = [
        ("-pt 100 -mr 30 -mc 30", "--perTreasure=100 --maxrow=30 --columns 30", [30, 30, 1, 100, 3]),
        ("-dic 5", "--degIntConn=5", [10, 10, 5, 10, 3]),
        ("-w", "--wrap", [10, 10, 1, 10, 3]),
        ("-w -nm 7", "--iswrappeds --numberMonsters=7 --rows 10", [10, 10, 1, 10, 7]),
    ];
    for (short, long, settings) in examples {
        let shown = |flags| run(&root(), &format!("gen dungeon-master --seed 5 --json {flags}"), "").out;
        let maze: Maze = serde_json::from_str(&shown(short)).unwrap();
        assert_valid(&maze, settings);
        assert!(shown(short) == shown(long) && maze.wrap == short.contains("-w"));
        let first = run(&root(), &format!("play dungeon-master --seed 5 --json {short}"), "").json_lines().remove(0);
        let moves =
            first["offers"].as_array().unwrap().iter().filter_map(|offer| offer.as_str()?.strip_prefix("move "));
        assert_eq!(
            moves.map(|way| way[..1].to_uppercase()).collect::<String>(),
            maze.cells[maze.index(maze.start)].exits
        );
        assert_eq!(first["at"], serde_json::json!(maze.start));
        assert_eq!(run(&root(), &format!("play dungeon-master -cli {short}"), "q\n").code, 0);
    }
    assert!(run(&root(), "play dungeon-master -h", "").out.contains("--degIntConn"));
    assert!(run(&root(), "play dungeon-master -V", "").out.starts_with("talewright "));
    assert_eq!(
        run(&root(), "play dungeon-master -cli -debug --seed 5", "")
            .out
            .lines()
            .filter(|line| line.contains('|'))
            .count(),
        9
    );
}

#[test]
fn impossible_settings_name_the_flag_and_its_range() {
    for (flags, flag, range) in [
        ("-dic 82", "-dic", "from 0 to 81"),
        ("-dic 99999999999999999999", "-dic", "from 0 to 81"),
        ("-dic -1", "-dic", "from 0 to 81"),
        ("-w -dic 102", "--degIntConn", "from 0 to 101"),
        ("-w -mr 2", "-mr", "from 3 to"),
        ("-mr 100000 -mc 100000", "-mc", "from 1 to 40"),
        ("-mr 2 -mc 2", "-mc", "from 3 to"),
        ("-mr 4 -mc 4 -dic 9", "-dic", "from 0 to 8"),
        ("-pt 101", "-pt", "from 0 to 100"),
        ("-nm 0", "-nm", "from 1 to"),
        ("--seed 1 -nm 95", "-nm", "from 1 to 71"),
        ("--seed 1 -nm 1000000000000", "-nm", "from 1 to 71"),
    ] {
        for task in ["gen", "play -cli", "check"] {
            let ran = run(&root(), &format!("{task} dungeon-master {flags}"), "");
            assert!(ran.code == 2 && ran.err.contains(flag) && ran.err.contains(range), "{task} {flags}: {}", ran.err);
        }
    }
}
