//! The rules of play in a maze, against a second and plainer statement of them.

use std::collections::BTreeSet;

use talewright::{Reply, Seeded, Session, Setup};
use talewright_core::{Extent, Role, Stream};
use talewright_host::{Feed, Moment};

use crate::{
    maze_generation::{Maze, dungeon, generated, opposite, setup},
    support::{folder, root, run},
};

struct Referee {
    maze: Maze,
    cell: usize,
    held: u32,
    wounds: Vec<u32>,
    visited: BTreeSet<usize>,
}

impl Referee {
    fn is_lair(&self, cell: usize) -> bool {
        self.maze.cells[cell].monster && self.wounds[cell] < 2
    }

    fn smell(&self) -> &'static str {
        let steps = self.maze.steps_from(self.cell);
        match [1, 2].map(|far| (0..steps.len()).filter(|&cell| steps[cell] == far && self.is_lair(cell)).count()) {
            [0, 0] => "none",
            [0, 1] => "faint",
            _ => "strong",
        }
    }

    fn landing(&self, mut way: char, mut caves: u32) -> Option<usize> {
        let mut cell = self.cell;
        loop {
            cell = self.maze.beside(cell, way);
            let exits = &self.maze.cells[cell].exits;
            caves -= u32::from(self.maze.is_cave(cell));
            if caves == 0 {
                return Some(cell);
            }
            way = exits
                .chars()
                .find(|&exit| if self.maze.is_cave(cell) { exit == way } else { exit != opposite(way) })?;
        }
    }

    fn can_win(&self) -> bool {
        let cost: Vec<u32> =
            (0..self.wounds.len()).map(|cell| u32::from(self.is_lair(cell) && self.wounds[cell] == 0)).collect();
        self.maze.can_reach_end(
            self.cell,
            self.held,
            &cost,
            &self.maze.cells.iter().map(|cell| cell.arrows).collect::<Vec<_>>(),
        )
    }
}

#[test]
fn random_play_follows_the_rules_and_shows_no_unvisited_cell() {
    let (game, dice) = (dungeon(), &mut Stream::new(1, "play"));
    let (mut gambles, mut escapes, mut wins, mut hopeless) = (0, 0, 0, 0);
    for seed in 0..1_500 {
        let setup = setup(seed, [5, 6, dice.below(16), [10, 40, 100][seed as usize % 3], 4], seed % 2 == 0);
        let (maze, mut session) =
            (generated(&game, &setup).unwrap(), Session::start(game.clone(), &setup, &mut Seeded).unwrap());
        let cell = maze.index(maze.start);
        let (mut truth, mut feed) =
            (Referee { maze, cell, held: 3, wounds: vec![0; 30], visited: [cell].into() }, Feed::default());
        for _ in 0..80 {
            let (way, distance) = (
                "NESW".as_bytes()[dice.below(4) as usize] as char,
                [1, 1, 2, 3, 1 + dice.below(500)][dice.below(5) as usize],
            );
            let (is_open, before) = (truth.maze.cells[truth.cell].exits.contains(way), session.world().clone());
            let is_deadly = is_open
                && truth.is_lair(truth.maze.beside(truth.cell, way))
                && truth.wounds[truth.maze.beside(truth.cell, way)] == 0;
            let (typed, is_legal) = match dice.below(8) {
                0 | 1 => ("P a".to_owned(), truth.maze.cells[truth.cell].arrows > 0),
                2 => ("pick T".to_owned(), truth.maze.cells[truth.cell].treasure > 0),
                roll if roll == 3 || (is_deadly && roll < 7) => {
                    (format!("s {way} {distance}"), is_open && truth.held > 0)
                }
                _ => (format!("m {way}"), is_open),
            };
            let reply = session.command(&typed, &mut Seeded);
            assert_eq!(matches!(reply, Reply::Played(_)), is_legal, "{seed}: {typed}: {reply:?}");
            if !is_legal {
                assert!(*session.world() == before);
                continue;
            }
            let (scene, view) = (feed.scene(&session, true, Vec::new()), session.view_as_far_as(Extent::Whole));
            let here = &mut truth.maze.cells[truth.cell];
            match &typed[..2] {
                "P " => truth.held += std::mem::take(&mut here.arrows),
                "pi" => assert_eq!(
                    scene.received.iter().map(|gain| gain.1).sum::<i32>(),
                    std::mem::take(&mut here.treasure) as i32
                ),
                "s " => {
                    truth.held -= 1;
                    truth
                        .landing(way, distance)
                        .filter(|&cell| truth.is_lair(cell))
                        .into_iter()
                        .for_each(|cell| truth.wounds[cell] += 1);
                    assert_eq!(scene.told.concat().contains("no longer win"), !truth.can_win());
                    let Some(Moment::Flight(flight)) =
                        scene.moments.iter().find(|moment| matches!(moment, Moment::Flight(_)))
                    else {
                        panic!()
                    };
                    let mut cell = truth.cell;
                    for heading in &flight.path {
                        assert!(truth.visited.contains(&cell), "the flight gives away a cell");
                        cell = truth.maze.beside(cell, heading.name().to_uppercase().chars().next().unwrap());
                    }
                }
                _ => truth.cell = truth.maze.beside(truth.cell, way),
            }
            truth.visited.insert(truth.cell);
            let grid = view.grid().unwrap();
            let place = |at: [u32; 2]| truth.maze.index(at.map(|part| part as usize));
            assert_eq!(grid.cells.iter().map(|cell| place(cell.at)).collect::<BTreeSet<_>>(), truth.visited);
            assert!(grid.figures.iter().all(|figure| truth.visited.contains(&place(figure.at))));
            assert_eq!((place(grid.at), &*view.gauges().next().unwrap().value), (truth.cell, truth.smell()), "{seed}");
            assert_eq!(view.entries(Role::Inventory).find(|entry| entry.id == "arrow").unwrap().count, truth.held);

            let is_dead = view.ending.as_ref().is_some_and(|ending| !ending.win);
            if typed.starts_with('m') && truth.is_lair(truth.cell) && !is_deadly {
                (gambles, escapes) = (gambles + 1, escapes + u32::from(!is_dead));
            } else {
                assert_eq!(is_dead, typed.starts_with('m') && is_deadly, "{seed}");
            }
            assert_eq!(view.ending.is_some(), is_dead || truth.cell == truth.maze.index(truth.maze.end));
            if view.ending.is_some() {
                wins += u32::from(!is_dead);
                break;
            }
            assert_eq!(view.description().concat().contains("no longer win"), !truth.can_win(), "{seed}");
            hopeless += u32::from(!truth.can_win());
        }
    }
    assert!(
        gambles > 300 && (45..55).contains(&(100 * escapes / gambles)) && wins > 10 && hopeless > 100,
        "{gambles} {escapes} {wins} {hopeless}"
    );
}

#[test]
fn a_shot_that_circles_a_wrapped_maze_lands_where_its_count_runs_out() {
    let (game, setup) = (dungeon(), setup(1, [7, 7, 50, 0, 48], true));
    let session = Session::start(game, &setup, &mut Seeded).unwrap();
    let wounds = |distance: &str| {
        let mut copy = session.clone();
        assert!(matches!(copy.command(&format!("shoot east {distance}"), &mut Seeded), Reply::Played(_)));
        copy.telling().paragraphs[0].contains("wounded")
    };
    // Every cave but the player's own has a monster, and a lap is seven caves.
    let (laps, one_more) = ("7".repeat(60), "7".repeat(59) + "8");
    assert_eq!(["7", "8", &laps, &one_more].map(wounds), [false, true, false, true]);
}

#[test]
fn mistyped_commands_change_nothing() {
    let mut session = Session::start(dungeon(), &Setup { seed: 3, options: Vec::new() }, &mut Seeded).unwrap();
    let before = session.world().clone();
    for typed in [
        "s",
        "s n",
        "s n 0",
        "s n -1",
        "s n 1.5",
        "s n x",
        "s e 1",
        "s n 1 1",
        "m",
        "m up",
        "m n n",
        "mo n",
        "p",
        "p q",
        "leave",
        "use arrow",
    ] {
        assert!(matches!(session.command(typed, &mut Seeded), Reply::Refused(_)), "{typed}");
    }
    assert!(matches!(session.command("H", &mut Seeded), Reply::Answered(_)) && *session.world() == before);
}

#[test]
fn a_player_who_goes_by_smell_wins_most_default_mazes() {
    let game = dungeon();
    let wins = |&seed: &u64| {
        talewright_generate::hunt(
            &mut Session::start(game.clone(), &Setup { seed, options: Vec::new() }, &mut Seeded).unwrap(),
        )
    };
    assert!((0..200).filter(wins).count() > 150);
}

#[test]
fn a_maze_is_proved_on_a_range_of_seeds_and_wasted_arrows_are_a_dead_end_unless_they_are_doomed() {
    for flags in [
        "--seed 1..30",
        "--seed 1..10 -w -nm 12 --pits --thief --prowler",
        "--seed 1..10 -mr 1 -mc 9 -dic 0 -nm 1 -pt 0",
    ] {
        let report = run(&root(), &format!("check dungeon-master --json {flags}"), "").json_lines().remove(0);
        assert!(
            report["verdict"] == "proved"
                && report["chance"]["walkthrough"].as_array().unwrap().iter().all(|roll| roll["event"] != "survive"),
            "{report}"
        );
    }
    let mut files = talewright::bundled("dungeon-master").unwrap();
    files.insert(
        "caves.xml",
        String::from_utf8_lossy(files.get("caves.xml").unwrap())
            .replace(r#"<doomed if="not winnable()"/>"#, "")
            .as_bytes(),
    );
    let game = folder(&files);
    let report = run(game.path(), "check . --json", "").json_lines().remove(0);
    let commands: Vec<&str> =
        report["dead_end"].as_array().unwrap().iter().map(|command| command.as_str().unwrap()).collect();
    let last = run(game.path(), "play . --json --seed 1 --save stuck", commands.join("\n") + "\nlook")
        .json_lines()
        .pop()
        .unwrap();
    assert!(report["verdict"] == "dead-end" && last["text"].to_string().contains("no longer win"), "{last}");
    assert_eq!(run(game.path(), "check . --json --from stuck", "").json_lines()[0]["verdict"], "unwinnable");
}
