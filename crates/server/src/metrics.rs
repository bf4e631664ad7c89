//! What `/metrics` and `/healthz` report.

use std::{
    collections::BTreeMap,
    sync::{Mutex, MutexGuard, PoisonError},
    time::Duration,
};

use axum::{
    extract::State,
    http::{StatusCode, header},
    response::{IntoResponse, Response},
};
use prometheus_client::{
    metrics::{counter::Counter, family::Family, gauge::Gauge, histogram::Histogram},
    registry::Registry,
};

use crate::{routes::Venue, store::AccountId};

const SECONDS: [f64; 12] = [0.0005, 0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1.0, 5.0];

pub(crate) struct Metrics {
    registry: Registry,
    ticks: Histogram,
    late_ticks: Counter,
    players: Family<[(&'static str, String); 1], Gauge>,
    zones: Family<[(&'static str, String); 1], Gauge>,
    commits: Histogram,
    failed_commits: Counter,
    slow_readers: Counter,
    turned_away: Counter,
    /// By what is failing: why.
    failures: Mutex<BTreeMap<String, String>>,
}

impl Metrics {
    pub fn new() -> Self {
        let (mut registry, players, zones) =
            (Registry::with_prefix("talewright"), Family::default(), Family::default());
        let [ticks, commits] = [(); 2].map(|()| Histogram::new(SECONDS));
        let [late_ticks, failed_commits, slow_readers, turned_away] = [(); 4].map(|()| Counter::default());
        registry.register("tick_seconds", "How long the work of a tick took", ticks.clone());
        registry.register("late_ticks", "Ticks that ended after the next was due", late_ticks.clone());
        registry.register("players", "Those connected to a shared world", players.clone());
        registry.register("commit_seconds", "How long a commit took", commits.clone());
        registry.register("failed_commits", "Commits that the database refused", failed_commits.clone());
        registry.register("slow_readers", "Clients dropped for falling behind", slow_readers.clone());
        registry.register("zones", "Those of a shared world that this server hosts", zones.clone());
        registry.register("turned_away", "Connections refused because the server was full", turned_away.clone());
        Self {
            registry,
            ticks,
            late_ticks,
            players,
            zones,
            commits,
            failed_commits,
            slow_readers,
            turned_away,
            failures: Mutex::default(),
        }
    }

    fn failures(&self) -> MutexGuard<'_, BTreeMap<String, String>> {
        self.failures.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn count_tick(&self, took: Duration, is_late: bool) {
        self.ticks.observe(took.as_secs_f64());
        self.late_ticks.inc_by(is_late.into());
    }

    pub fn add_players(&self, game: &str, count: i64) {
        self.players.get_or_create(&[("game", game.to_owned())]).inc_by(count);
    }

    pub fn set_zones(&self, game: &str, count: usize) {
        self.zones.get_or_create(&[("game", game.to_owned())]).set(count as i64);
    }

    pub fn count_turned_away(&self) {
        self.turned_away.inc();
    }

    pub fn count_slow_reader(&self, account: AccountId) {
        self.slow_readers.inc();
        tracing::info!(account, "a slow reader was dropped");
    }

    pub fn count_commit(&self, game: &str, took: Duration) {
        self.commits.observe(took.as_secs_f64());
        self.note_health(&format!("commits of {game}"), None);
    }

    pub fn count_failed_commit(&self, game: &str, error: &dyn std::fmt::Display) {
        self.failed_commits.inc();
        let trouble = format!("the database refuses commits, so nothing more is acknowledged: {error}");
        self.note_health(&format!("commits of {game}"), Some(trouble));
    }

    /// The log has a line when something starts to fail, and one when it recovers.
    pub fn note_health(&self, part: &str, trouble: Option<String>) {
        match trouble {
            Some(trouble) if self.failures().insert(part.to_owned(), trouble.clone()).is_none() => {
                tracing::error!(part, "{trouble}")
            }
            None if self.failures().remove(part).is_some() => tracing::warn!(part, "this is working again"),
            _ => {}
        }
    }
}

pub(crate) async fn health(State(venue): State<Venue>) -> Response {
    match venue.metrics.failures().values().next() {
        Some(trouble) => (StatusCode::SERVICE_UNAVAILABLE, format!("{trouble}\n")).into_response(),
        None => "ok\n".into_response(),
    }
}

pub(crate) async fn show(State(venue): State<Venue>) -> Response {
    let mut text = String::new();
    _ = prometheus_client::encoding::text::encode(&mut text, &venue.metrics.registry);
    ([(header::CONTENT_TYPE, "application/openmetrics-text; version=1.0.0; charset=utf-8")], text).into_response()
}
