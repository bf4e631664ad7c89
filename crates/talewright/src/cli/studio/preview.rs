//! The game that runs beside the editors, and the ways to put it somewhere.

use std::sync::Arc;

use axum::{Json, extract::State, response::Response};
use serde::Deserialize;
use serde_json::json;
use talewright_host::{Author, Change, Playthrough};
use talewright_server::Keeper;

use super::{Shared, Studio, answer};
use crate::{Game, Seeded, Session, Setup};

pub struct Preview(Session);

impl Preview {
    /// The seed is the one that `check` uses, so that the proof is about this game.
    const SETUP: Setup = Setup { seed: 1, options: Vec::new() };

    pub fn start(game: &Arc<Game>) -> Result<Self, String> {
        Session::start(game.clone(), &Self::SETUP, &mut Seeded).map(Self).map_err(|cause| cause.message)
    }
}

impl Keeper for Preview {
    fn session(&self) -> &Session {
        &self.0
    }

    fn setup(&self) -> Setup {
        Self::SETUP
    }

    fn keep(&mut self, session: Session, _: &Change) -> Result<(), String> {
        self.0 = session;
        Ok(())
    }

    /// Nothing here is worth more than seeing the new files, so a game that cannot be carried over starts again.
    fn revise(&mut self, game: &Arc<Game>) -> Result<Vec<String>, String> {
        let notes;
        (self.0, notes) =
            self.0.carried_over(game.clone()).or_else(|_| Self::start(game).map(|new| (new.0, Vec::new())))?;
        Ok(notes)
    }
}

pub async fn show(State(studio): Shared) -> Response {
    answer(move || {
        let session = studio.kept.session();
        let (now, view) = (session.now(), session.view());
        let items = view.entries(talewright_core::Role::Inventory).map(|entry| json!([entry.id, entry.count]));
        let fired = session.game().goals.iter().filter(|goal| goal.list == "events" && now.holds(&goal.holds));
        Ok(json!({
            "id": session.game().manifest.id,
            "place": now.place(),
            "at": view.walk().map(|walk| walk.walkers[0].at),
            "items": Vec::from_iter(items),
            "variables": Vec::from_iter(now.variables()),
            "fired": Vec::from_iter(fired.map(|goal| &goal.id)),
        }))
    })
    .await
}

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Direction {
    Restart,
    Console(String),
    /// The first so many turns of one of the proof's paths.
    DeadEnd(usize),
    Walkthrough(usize),
    /// One of the game's own, by its path.
    Playthrough(String),
}

impl Studio {
    fn replay(&self, game: &Arc<Game>, name: &str, text: Option<&[u8]>, turns: usize) -> Result<Session, String> {
        let read = Playthrough::read(game, name, text.ok_or("there is no such path now")?);
        let run =
            read.map_err(|errors| errors[0].to_string())?.run_for(game, turns).map_err(|cause| cause.to_string())?;
        run.failures.last().filter(|_| run.is_cut_short).map_or(Ok(run.session), |failure| Err(failure.to_string()))
    }
}

pub async fn direct(State(studio): Shared, Json(direction): Json<Direction>) -> Response {
    answer(move || {
        let (game, proof) = (studio.project.borrow().game.clone(), studio.proof.borrow().clone());
        let session = match direction {
            Direction::Restart => Preview::start(&game)?.0,
            Direction::Console(typed) => {
                let session = studio.kept.session();
                // Nothing can be done after an ending.
                let is_over = session.now().ending().is_some() && typed.starts_with("goto");
                let obeyed =
                    Author::default().obey(&if is_over { Preview::start(&game)?.0 } else { session }, &typed)?;
                obeyed.changed.map(|(session, _)| studio.kept.replace(session)).transpose()?;
                return Ok(json!(obeyed.text));
            }
            Direction::DeadEnd(turns) => studio.replay(&game, "the dead end", proof.dead_end.as_deref(), turns)?,
            Direction::Walkthrough(turns) => studio.replay(&game, "the win", proof.walkthrough.as_deref(), turns)?,
            Direction::Playthrough(path) => studio.replay(&game, &path, studio.bytes(&path)?.as_deref(), usize::MAX)?,
        };
        studio.kept.replace(session)?;
        Ok(json!([]))
    })
    .await
}
