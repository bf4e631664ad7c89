//! What `talewright gen` prints.

use std::fmt::{self, Write};

use talewright_core::{Extent, Heading};

use crate::{
    layout::{Contents, Layout},
    pilot::Pilot,
    visit::Visit,
};

/// Written cell by cell, since there may be millions.
pub(crate) fn json(layout: &Layout, out: &mut dyn Write) -> fmt::Result {
    let (Layout { rows, columns, wraps, .. }, [start, end]) =
        (layout, [layout.start, layout.end].map(|cell| layout.at(cell)));
    write!(
        out,
        r#"{{"rows": {rows}, "columns": {columns}, "wrap": {wraps}, "start": {start:?}, "end": {end:?}, "cells": ["#
    )?;
    let letters = |exits| Heading::among(exits).map(|heading| ['N', 'E', 'S', 'W'][heading as usize]).collect();
    let exits: Vec<String> = (0..16).map(letters).collect();
    for (index, cell) in layout.cells.iter().enumerate() {
        let (comma, exits) = (if index == 0 { "" } else { ", " }, &exits[cell.exits() as usize]);
        let (treasure, arrows, monster) =
            (cell.treasure(), u8::from(cell.has(Contents::AMMUNITION)), cell.has(Contents::MONSTER));
        write!(
            out,
            r#"{comma}{{"exits": "{exits}", "treasure": {treasure}, "arrows": {arrows}, "monster": {monster}}}"#
        )?;
    }
    writeln!(out, "]}}")
}

pub(crate) fn text(visit: &Visit<'_>, out: &mut dyn Write) -> fmt::Result {
    let (layout, grid) = (visit.layout, visit.grid(Extent::Whole, true));
    let count = |is_counted: &dyn Fn(Contents) -> bool| layout.cells.iter().filter(|cell| is_counted(**cell)).count();
    let name = &visit.crawl.plot.nouns.places.get(visit.maze.place).naming.name;
    writeln!(
        out,
        "{name}: {} rows by {} columns{}\n",
        layout.rows,
        layout.columns,
        if layout.wraps { ", wrapped" } else { "" }
    )?;
    grid.drawn(None).iter().try_for_each(|line| writeln!(out, "{line}"))?;
    writeln!(out, "\nO Cave   + Tunnel   {}\n", grid.legend())?;
    writeln!(out, "Caves: {}. With treasure: {}.", count(&|cell| cell.is_cave()), count(&|cell| cell.treasure() > 0))?;
    writeln!(
        out,
        "Monsters: {}. Shots to be found: {}.",
        layout.regions.lairs.len(),
        count(&|cell| cell.has(Contents::AMMUNITION))
    )?;
    writeln!(out, "Steps from the start to the end: {}.", count(&|cell| cell.has(Contents::ROUTE)) - 1)?;
    let outlook = Pilot::finishing(*visit, visit.held()).map_or("cannot be won", |pilot| pilot.outlook());
    writeln!(out, "Starting with {} shots, it {outlook}.", visit.held())
}
