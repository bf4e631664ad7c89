//! Tells the map editor what a map's text means, so that it needs no reader of its own.

use std::collections::BTreeMap;

use axum::{Json, extract::State, response::Response};
use serde::Deserialize;
use serde_json::json;
use talewright_content::{
    Diagnostics, Sources, decode,
    map::{Placement, read_map},
    read_xml,
};

use super::{Shared, answer};
use crate::Files;

#[derive(Deserialize)]
pub struct Draft {
    path: String,
    text: String,
}

/// The sprite of each definition that names one.
fn sprites(files: &Files) -> BTreeMap<String, String> {
    let (mut sources, mut found) = (Sources::default(), BTreeMap::new());
    for (path, bytes) in files.with_extension("xml") {
        let file = sources.add(path, &decode(bytes));
        for record in
            read_xml(&sources, file, &mut Diagnostics::default()).map(|root| root.children).unwrap_or_default()
        {
            let named = record.get("id").zip(record.get("sprite"));
            found.extend(named.map(|(id, sprite)| (id.text.clone(), sprite.text.clone())));
        }
    }
    found
}

/// Lines count from 0.
pub async fn read(State(studio): Shared, Json(Draft { path, text }): Json<Draft>) -> Response {
    let project = studio.project.borrow().clone();
    answer(move || {
        let (mut sources, mut diagnostics) = (Sources::default(), Diagnostics::default());
        let file = sources.add(&path, &text);
        let Some(read) = read_map(&project.files, file, &mut sources, &mut diagnostics) else {
            return Ok(json!({"diagnostics": diagnostics.finish(&sources)}));
        };
        let line = |span| sources.line(span) - 1;
        let placement = |placed: &Placement| {
            let door = placed.door.as_ref().map(|(to, at)| {
                let at = at.as_ref().map(|at| at.each_ref().map(|number| number.text.parse::<u32>().unwrap_or_default()));
                json!({"to": to.text, "at": at})
            });
            json!({
                "line": line(placed.span),
                "tiles": placed.tiles,
                "names": Vec::from_iter(placed.names.iter().map(|name| &name.text)),
                "sprite": placed.sprite.as_ref().map(|sprite| &sprite.text),
                "door": door,
            })
        };
        let lettering = read.lettering.as_ref().map(|own| {
            json!({"size": line(own.size), "rows": Vec::from_iter(own.rows.iter().map(|&row| line(row))), "legend": own.legend})
        });
        let placements = Vec::from_iter(read.placements.iter().filter(|placed| !placed.tiles.is_empty()).map(placement));
        Ok(json!({"diagnostics": [], "reading": {"map": read.map, "lettering": lettering, "placements": placements, "sprites": sprites(&project.files)}}))
    })
    .await
}
