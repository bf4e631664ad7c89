//! Reads and writes the game's own files, and no others.

use std::{path::PathBuf, sync::PoisonError};

use axum::{
    Json,
    extract::{Query, State},
    http::{StatusCode, header},
    response::{IntoResponse, Response},
};
use serde::Deserialize;
use serde_json::{Value, json};
use talewright_content::{decode, encode_like, is_dropping, limits};
use talewright_core::stable_hash;

use super::{Shared, Studio, Trouble, answer};
use crate::cli::{disk, open};

const EDITABLE: [&str; 10] = ["ini", "xml", "csv", "yarn", "txt", "map", "play", "notes", "po", "svg"];

fn ending(path: &str) -> String {
    path.rsplit_once('.').map_or(String::new(), |(_, ending)| ending.to_ascii_lowercase())
}

/// Tiled's files can be looked at too.
pub fn is_editable(path: &str) -> bool {
    EDITABLE.contains(&&*ending(path)) || ["tmx", "tmj", "tsx", "tsj"].contains(&&*ending(path))
}

pub fn media_type(path: &str) -> Option<&'static str> {
    Some(match &*ending(path) {
        "svg" => "image/svg+xml",
        "png" => "image/png",
        "jpg" | "jpeg" => "image/jpeg",
        "webp" => "image/webp",
        "gif" => "image/gif",
        _ => return None,
    })
}

pub fn version(bytes: &[u8]) -> String {
    format!("{:016x}", stable_hash(bytes.iter().copied()))
}

impl Studio {
    fn locate(&self, path: &str) -> Result<PathBuf, String> {
        let is_odd = |part: &str| {
            part.is_empty() || is_dropping(part) || part.contains(['\\', ':']) || part.contains(char::is_control)
        };
        if path.split('/').any(is_odd) || !is_editable(path) {
            return Err(format!("`{path}` cannot be one of a game's files; give a path like `dialogue/inn.yarn`"));
        }
        let real = disk::resolved(&self.root.join(path));
        let is_dangling = real.is_symlink();
        (real.starts_with(&self.root) && !is_dangling)
            .then_some(real)
            .ok_or(format!("`{path}` leads outside the game's folder"))
    }

    /// As it is on the disk now. `None` if there is no such file.
    pub(super) fn bytes(&self, path: &str) -> Result<Option<Vec<u8>>, String> {
        let real = self.locate(path)?;
        real.exists().then(|| open::file(&real)).transpose()
    }
}

fn document(bytes: Option<&[u8]>) -> Value {
    json!({"text": bytes.map(decode).unwrap_or_default(), "version": bytes.map(version)})
}

#[derive(Deserialize)]
pub struct Wanted {
    path: String,
}

pub async fn read(State(studio): Shared, Query(Wanted { path }): Query<Wanted>) -> Response {
    answer(move || Ok(document(studio.bytes(&path)?.as_deref()))).await
}

#[derive(Deserialize)]
pub struct Draft {
    path: String,
    text: String,
    /// Of the file that the draft was made from. `None` for a new one.
    version: Option<String>,
}

/// A file that has changed since is left alone, and comes back with the refusal.
pub async fn write(State(studio): Shared, Json(draft): Json<Draft>) -> Response {
    answer(move || {
        let Draft { path, text, .. } = &draft;
        let _writing = studio.writing.lock().unwrap_or_else(PoisonError::into_inner);
        let old = studio.bytes(path)?;
        if !EDITABLE.contains(&&*ending(path)) {
            return Err(format!("`{path}` is Tiled's, so edit it there").into());
        }
        if old.as_deref().map(version) != draft.version {
            let error = format!("`{path}` has changed on disk");
            return Err(Trouble(StatusCode::CONFLICT, json!({"error": error, "theirs": document(old.as_deref())})));
        }
        let new = encode_like(old.as_deref().unwrap_or_default(), text);
        if new.len() > limits::TEXT_FILE_BYTES {
            return Err(format!("`{path}` would be larger than the limit of 32 MiB").into());
        }
        if old.as_ref() != Some(&new) {
            disk::write_atomically(&studio.locate(path)?, &new)?;
        }
        Ok(document(Some(&new)))
    })
    .await
}

/// The sandbox stops any script in an SVG that is opened directly.
pub async fn picture(State(studio): Shared, Query(Wanted { path }): Query<Wanted>) -> Response {
    let project = studio.project.borrow().clone();
    let found = project.files.get_any_case(&path).map(|(path, _)| path).or(project.files.named(&path));
    let Some((media_type, bytes)) = found.and_then(|path| media_type(path).zip(project.files.get(path))) else {
        return StatusCode::NOT_FOUND.into_response();
    };
    let headers = [
        (header::CONTENT_TYPE, media_type),
        (header::CACHE_CONTROL, "private, max-age=3600"),
        (header::CONTENT_SECURITY_POLICY, "default-src 'none'; img-src data:; style-src 'unsafe-inline'; sandbox"),
        (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
    ];
    (headers, bytes.to_vec()).into_response()
}
