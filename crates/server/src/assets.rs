//! The files that both faces fetch: pictures, sounds and the live client itself.

use axum::{
    body::Bytes,
    extract::{Path, State},
};
use talewright_content::Sound;

use crate::{
    CLIENT, guard,
    pages::{Answer, Shared, Trouble},
};

pub(crate) async fn client(Path(name): Path<String>) -> Answer {
    let (_, bytes) = CLIENT.iter().find(|file| file.0 == name).ok_or_else(Trouble::not_found)?;
    Ok(guard::asset(
        if name.ends_with(".css") { "text/css; charset=utf-8" } else { "text/javascript; charset=utf-8" },
        *bytes,
    ))
}

pub(crate) async fn picture(State(site): Shared, Path((id, path)): Path<(String, String)>) -> Answer {
    let picture = site.hosted(&id)?.game.pictures.get(path.as_str()).ok_or_else(Trouble::not_found)?;
    Ok(guard::asset(picture.media_type, Bytes::from_owner(picture.bytes.clone())))
}

pub(crate) async fn map(State(site): Shared, Path((id, name)): Path<(String, String)>) -> Answer {
    let map = site.hosted(&id)?.game.maps.get(name.as_str()).ok_or_else(Trouble::not_found)?.clone();
    let written = tokio::task::spawn_blocking(move || serde_json::to_vec(&map)).await;
    Ok(guard::asset("application/json", written.ok().and_then(Result::ok).unwrap_or_default()))
}

pub(crate) async fn music(State(site): Shared, Path((id, name)): Path<(String, String)>) -> Answer {
    sound(site.hosted(&id)?.game.audio.music.get(name.as_str()))
}

pub(crate) async fn effect(State(site): Shared, Path((id, name)): Path<(String, String)>) -> Answer {
    sound(site.hosted(&id)?.game.audio.effects.get(name.as_str()))
}

fn sound(found: Option<&Sound>) -> Answer {
    Ok(match found.ok_or_else(Trouble::not_found)? {
        Sound::Notes(score) => guard::asset("application/json", serde_json::to_vec(score).unwrap_or_default()),
        Sound::Recording { bytes, media_type } => guard::asset(media_type, Bytes::from_owner(bytes.clone())),
    })
}
