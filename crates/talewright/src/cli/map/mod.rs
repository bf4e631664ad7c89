//! `map`: looks at one map, with no game round it.

mod render;
mod shelf;

use std::{io::Write, path::Path};

use talewright_content::{
    Diagnostics, Severity, Sources, decode,
    map::{MapFile, TileMap, read_map},
};
use talewright_kit::Pathfinder;

use super::{Exit, Failure, arguments::MapTask, disk, open, output};

pub fn run(task: &MapTask) -> Result<Exit, Failure> {
    match task {
        MapTask::Info { file, json } => {
            let failed =
                |failure: &Failure| _ = json.then(|| output::say_json(&failure.to_json("the map does not load")));
            let MapFile { map: TileMap { width, height, blocked, .. }, .. } = read(file).inspect_err(failed)?;
            let blocked = blocked.iter().filter(|&&tile| tile != 0).count();
            match json {
                true => output::say_json(&serde_json::json!({"width": width, "height": height, "blocked": blocked})),
                false => output::say(format_args!("{width} by {height} tiles, of which {blocked} are blocked")),
            };
        }
        MapTask::Render { file, out } => {
            disk::require_kind(out, "png", "a PNG picture")?;
            disk::write_atomically(
                out,
                render::png(&read(file)?).map_err(|cause| format!("{}: {cause}", file.display()))?,
            )?
        }
        MapTask::Path { file } => return paths(&read(file)?.map),
    }
    Ok(Exit::Success)
}

/// Prints the map's warnings on standard error.
fn read(file: &Path) -> Result<MapFile, Failure> {
    let (text, (shelf, path)) = (decode(&open::file(file)?), shelf::around(file));
    let (mut sources, mut diagnostics) = (Sources::default(), Diagnostics::default());
    let read = read_map(&*shelf, sources.add(&path, &text), &mut sources, &mut diagnostics);
    let diagnostics = diagnostics.finish(&sources);
    let read = read.filter(|_| diagnostics.iter().all(|found| found.severity == Severity::Warning));
    read.inspect(|_| output::diagnose(&diagnostics)).ok_or(Failure::Diagnostics(diagnostics))
}

fn paths(map: &TileMap) -> Result<Exit, Failure> {
    let (mut finder, mut out, mut number) = (Pathfinder::new([map.width, map.height]), std::io::stdout().lock(), 0);
    while let Some(line) = super::play::next_line() {
        number += 1;
        let words = line.split(|c: char| c.is_whitespace() || c == ',').filter(|word| !word.is_empty());
        let numbers: Option<Vec<u32>> =
            words.map(|word| word.parse::<i128>().ok().map(|n| n.try_into().unwrap_or(u32::MAX))).collect();
        let ends = match numbers.as_deref() {
            Some([]) => continue,
            Some(&[x1, y1, x2, y2]) => {
                let (ends, TileMap { width, height, .. }) = ([[x1, y1], [x2, y2]], map);
                if !ends.iter().all(|&at| map.contains(at)) {
                    output::mention(format_args!(
                        "warning: line {number} of the input is off the map, which is {width} by {height} from 0 0"
                    ));
                }
                Some(ends).filter(|ends| ends.iter().all(|&at| map.is_walkable(at)))
            }
            _ => {
                return Err(format!("line {number} of the input is not four whole numbers; write `X1 Y1 X2 Y2`").into());
            }
        };
        let path = ends.and_then(|[from, to]| finder.find(from, to, |tile| map.blocked[tile as usize] == 0));
        if !output::is_written(writeln!(out, "{}", path.map_or("none".to_owned(), |steps| steps.len().to_string()))) {
            break;
        }
    }
    Ok(Exit::Success)
}
