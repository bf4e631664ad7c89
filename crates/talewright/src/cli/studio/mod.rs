//! `studio`: the routes behind an author's page. The game's files are the only state that lasts.

mod balance;
mod chart;
mod documents;
mod maps;
mod preview;
mod project;
mod proof;
mod trace;

use std::{
    net::ToSocketAddrs,
    path::PathBuf,
    sync::{Arc, Mutex},
    time::Duration,
};

use axum::{
    Json, Router,
    extract::{DefaultBodyLimit, Query, State},
    http::{HeaderMap, StatusCode, header},
    response::{IntoResponse, Redirect, Response},
    routing::{get, post},
};
use project::Project;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use talewright_server::{Kept, Site};
use tokio::sync::watch;

use crate::cli::{
    Exit, Failure,
    arguments::Studio as Arguments,
    open,
    play::{Languages, Workshop},
    serve,
};

struct Studio {
    root: PathBuf,
    project: watch::Sender<Arc<Project>>,
    proof: watch::Sender<Arc<proof::Proof>>,
    kept: Arc<Kept>,
    /// Held from the look at a file until it has been replaced.
    writing: Mutex<()>,
}

type Shared = State<Arc<Studio>>;

/// Why a request did nothing, in words for the author.
struct Trouble(StatusCode, Value);

impl From<String> for Trouble {
    fn from(error: String) -> Self {
        Self(StatusCode::BAD_REQUEST, json!({"error": error}))
    }
}

/// Nothing that reads the disk or compiles a game may hold up the preview's socket.
async fn answer(work: impl FnOnce() -> Result<Value, Trouble> + Send + 'static) -> Response {
    let failed = |_| Err(Trouble(StatusCode::INTERNAL_SERVER_ERROR, json!({"error": "the studio failed at that"})));
    let (status, body) = match tokio::task::spawn_blocking(work).await.unwrap_or_else(failed) {
        Ok(body) => (StatusCode::OK, body),
        Err(Trouble(status, body)) => (status, body),
    };
    (status, [(header::CACHE_CONTROL, "no-store")], Json(body)).into_response()
}

/// Each changes with what it is named after.
#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
struct Versions {
    project: u64,
    proof: u64,
    session: u32,
}

/// Answers once anything differs from what the page has, or after a while.
async fn changes(State(studio): Shared, Query(known): Query<Versions>) -> Response {
    let (mut project, mut proof, mut session) =
        (studio.project.subscribe(), studio.proof.subscribe(), studio.kept.serials());
    let now = || Versions {
        project: studio.project.borrow().revision,
        proof: studio.proof.borrow().revision,
        session: *studio.kept.serials().borrow(),
    };
    if now() == known {
        tokio::select! {
            _ = project.changed() => {}
            _ = proof.changed() => {}
            // A player who walks changes it many times a second.
            _ = session.changed() => tokio::time::sleep(Duration::from_millis(100)).await,
            () = tokio::time::sleep(Duration::from_secs(20)) => {}
        }
    }
    ([(header::CACHE_CONTROL, "no-store")], Json(now())).into_response()
}

fn routes(studio: Arc<Studio>) -> Router {
    Router::new()
        .route("/studio", get(async || Redirect::to("/studio/")))
        .route("/studio/", get(async |headers: HeaderMap| talewright_server::studio_page(&headers)))
        .route("/studio/changes", get(changes))
        .route("/studio/project", get(project::show))
        .route("/studio/file", get(documents::read).put(documents::write))
        .route("/studio/picture", get(documents::picture))
        .route("/studio/lint", post(project::lint))
        .route("/studio/map", post(maps::read))
        .route("/studio/chart", get(chart::show))
        .route("/studio/proof", get(proof::show))
        .route("/studio/preview", get(preview::show).post(preview::direct))
        .route("/studio/balance", post(balance::run))
        .layer(DefaultBodyLimit::max(2 * talewright_content::limits::TEXT_FILE_BYTES))
        .with_state(studio)
}

pub fn run(Arguments { game: folder, browser }: &Arguments) -> Result<Exit, Failure> {
    if open::bundled_files(folder).is_some() {
        let name = folder.display();
        return Err(
            format!("a bundled game cannot be edited; copy it out with `talewright new DIR --from {name}`").into()
        );
    }
    let mut addresses = browser.listen.iter().flat_map(|address| address.to_socket_addrs().into_iter().flatten());
    if let Some(address) = addresses.find(|address| !address.ip().is_loopback()) {
        return Err(format!(
            "the studio writes your files, so it cannot listen on `{address}`; give --listen 127.0.0.1:PORT"
        )
        .into());
    }
    let mut workshop = Workshop::open(folder, Languages::All)?;
    let loaded = workshop.compile();
    if let Some(errors) = loaded.as_ref().err().filter(|_| workshop.files().get_any_case("game.ini").is_none()) {
        return Err(errors.clone().into());
    }
    let root = folder.canonicalize().map_err(|error| format!("cannot read `{}`: {error}", folder.display()))?;
    let project = Project::first(&workshop, &loaded)?;
    let (game, kept) = (project.game.clone(), Kept::new(preview::Preview::start(&project.game)?));
    let (project, proof) = (watch::Sender::new(Arc::new(project)), watch::Sender::default());
    let studio = Arc::new(Studio { root, project, proof, kept: kept.clone(), writing: Mutex::default() });
    proof::keep_current(studio.clone())?;
    let (routes, mut unreported) = (routes(studio.clone()), loaded.err().map(Err));
    let revise = move || {
        unreported.take().or_else(|| {
            let loaded = workshop.revision()?;
            studio.project.send_modify(|project| *project = Arc::new(project.next(&workshop, &loaded)));
            Some(loaded)
        })
    };
    let mut site = Site::kept(game, kept).revised_by(Box::new(revise)).with_annex(routes);
    site.has_console = true;
    serve::in_browser(site, false, browser)
}
