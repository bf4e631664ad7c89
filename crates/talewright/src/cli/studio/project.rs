//! The game as its files last stood, and what an editor needs to know of it.

use std::{path::Path, sync::Arc};

use axum::{Json, extract::State, response::Response};
use serde::Deserialize;
use serde_json::{Map, Value, json};
use talewright_content::{Span, map::TileMap};
use talewright_core::Tongue;

use super::{Shared, answer, documents};
use crate::{
    Diagnostic, Files, Game,
    cli::{Failure, open, play::Workshop, schema},
};

/// Stands in the preview until the author's own game has loaded once.
const STAND_IN: [(&str, &str); 2] = [
    ("game.ini", "[game]\nid = unloaded\ntitle = Preview\nsystems = scenes\nstart = waiting"),
    (
        "world.xml",
        "<game><scene id='waiting' name='No game yet'><text>It starts here once its errors are repaired.</text></scene></game>",
    ),
];

pub struct Project {
    /// It differs from one run to the next, so that a page which has outlived its server sees a change.
    pub revision: u64,
    pub files: Files,
    /// The last that loaded.
    pub game: Arc<Game>,
    pub is_loaded: bool,
    diagnostics: Vec<Diagnostic>,
}

type Compiled = Result<Arc<Game>, Vec<Diagnostic>>;

impl Project {
    pub fn first(workshop: &Workshop, loaded: &Compiled) -> Result<Self, Failure> {
        let mut game = open::load(&Files::from_iter(STAND_IN))?.game;
        game.grammar = open::engine().grammar();
        let revision = getrandom::u32().unwrap_or_default().into();
        let before =
            Self { revision, files: Files::default(), game: game.into(), is_loaded: false, diagnostics: Vec::new() };
        Ok(before.next(workshop, loaded))
    }

    pub fn next(&self, workshop: &Workshop, loaded: &Compiled) -> Self {
        Self {
            revision: self.revision + 1,
            files: workshop.files().clone(),
            game: loaded.as_ref().unwrap_or(&self.game).clone(),
            is_loaded: loaded.is_ok(),
            diagnostics: loaded.as_ref().err().unwrap_or(&workshop.warnings).clone(),
        }
    }

    fn describe(&self, folder: &Path) -> Value {
        let (game, paths) = (&self.game, || self.files.iter().map(|(path, _)| path));
        let documents = self.files.iter().filter(|(path, _)| documents::is_editable(path));
        let names = game.names().map(|(kind, names)| {
            let all = names.ids().zip(0..).map(|(id, at)| json!({"id": id, "source": source(game, names.span(at))}));
            (kind.to_owned(), all.collect())
        });
        let all = schema::all_shapes(&game.grammar);
        let shapes = all.iter().map(|shape| {
            let children = schema::children_of(&game.grammar, &all, shape);
            json!({"name": shape.name, "required": shape.required, "optional": shape.optional, "children": children})
        });
        let pictures = self.files.iter().filter(|(path, _)| documents::media_type(path).is_some());
        let versioned = |(path, bytes): (&str, &Arc<[u8]>)| (path.to_owned(), documents::version(bytes).into());
        json!({
            "revision": self.revision,
            "folder": documents::version(folder.as_os_str().as_encoded_bytes()),
            "id": game.manifest.id,
            "title": game.manifest.title,
            "isLoaded": self.is_loaded,
            "diagnostics": self.diagnostics,
            "files": Map::from_iter(documents.map(versioned)),
            "maps": Vec::from_iter(paths().filter(|path| TileMap::is_at(path))),
            "pictures": Map::from_iter(pictures.map(versioned)),
            "names": Map::from_iter(names),
            "variables": Vec::from_iter(game.variable_names()),
            "functions": Vec::from_iter(game.function_names()),
            "systems": game.grammar.systems,
            "settings": game.grammar.settings,
            "shapes": Vec::from_iter(shapes),
            "definitions": schema::children(&all, game.grammar.definitions.iter()),
            "effects": schema::children(&all, game.grammar.effects.iter()),
        })
    }
}

/// A file and a line.
pub fn source(game: &Game, span: Span) -> Value {
    json!([game.sources.path(span.file), game.sources.line(span)])
}

pub async fn show(State(studio): Shared) -> Response {
    let project = studio.project.borrow().clone();
    answer(move || Ok(project.describe(&studio.root))).await
}

#[derive(Deserialize)]
pub struct Drafts {
    /// The text of each file that has not been saved, by its path.
    drafts: std::collections::BTreeMap<String, String>,
}

/// What loading would say, were these files saved.
pub async fn lint(State(studio): Shared, Json(Drafts { drafts }): Json<Drafts>) -> Response {
    let mut files = studio.project.borrow().files.clone();
    answer(move || {
        drafts.iter().for_each(|(path, text)| files.insert(path, text.as_bytes()));
        let has_translation = drafts.keys().any(|path| path.to_lowercase().ends_with(".po"));
        let loaded = if has_translation {
            open::engine().load_editions(&files)
        } else {
            open::engine().load(&files, Tongue::Own)
        };
        let mut found = loaded.as_ref().map_or_else(Clone::clone, |loaded| loaded.warnings.clone());
        for (path, text) in drafts.iter().filter(|(path, _)| path.to_lowercase().ends_with(".play")) {
            let read =
                loaded.as_ref().map(|loaded| talewright_host::Playthrough::read(&loaded.game, path, text.as_bytes()));
            found.extend(read.ok().and_then(Result::err).unwrap_or_default());
        }
        Ok(json!(found))
    })
    .await
}
