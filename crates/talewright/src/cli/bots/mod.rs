//! `bots`: real clients that play an online game, and time its answers.

mod bot;
mod mind;

use std::{sync::Arc, time::Duration};

use bot::{Tally, Target};
use futures_util::future::join_all;
use tokio::{
    sync::{Semaphore, watch},
    time::Instant,
};

use crate::cli::{Exit, Failure, arguments::Bots, output, serve};

/// How many connect at once.
const DOORWAY: usize = 8;

pub fn run(arguments: &Bots) -> Result<Exit, Failure> {
    let played = play(arguments);
    if let Some(failure) = played.as_ref().err().filter(|_| arguments.json) {
        output::say(failure.to_json(""));
    }
    played
}

fn find(url: &str) -> Result<Target, String> {
    let rest = match url.split_once("://") {
        Some(("http" | "ws", rest)) => rest,
        Some(_) => return Err("bots speak plain HTTP; give the address that the server itself listens on".to_owned()),
        None => url,
    };
    let (host, path) = rest.split_at(rest.find('/').unwrap_or(rest.len()));
    let agent =
        ureq::Agent::config_builder().proxy(None).timeout_global(Some(Duration::from_secs(20))).build().new_agent();
    let listed =
        agent.get(format!("http://{host}/games.json")).call().and_then(|mut answer| answer.body_mut().read_to_string());
    let listed = listed.map_err(|error| {
        format!("no Talewright server answers at `{host}`: {error}; start one with `talewright serve`")
    })?;
    let games: Vec<serde_json::Value> = serde_json::from_str(&listed).unwrap_or_default();
    let paths = games.iter().filter(|game| game["online"] == true).filter_map(|game| game["path"].as_str());
    let path = paths.into_iter().find(|own| path.len() <= 1 || format!("{path}/").starts_with(own));
    let path = path
        .ok_or_else(|| format!("there is no online game at `{url}`; serve one whose game.ini has `online = true`"))?;
    Ok(Target { agent, host: host.to_owned(), path: path.to_owned() })
}

fn play(Bots { url, players, seconds, json }: &Bots) -> Result<Exit, Failure> {
    let target = Arc::new(find(url)?);
    _ = rlimit::increase_nofile_limit(serve::MOST_OPEN_FILES);
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build();
    let tallies = runtime.map_err(|error| format!("cannot start: {error}"))?.block_on(async {
        let (doorway, window) = (Arc::new(Semaphore::new(DOORWAY)), watch::Sender::new(None));
        let mut bots = Vec::new();
        for number in 0..*players {
            let place = doorway.clone().acquire_owned().await.ok();
            bots.push(tokio::spawn(bot::play(target.clone(), number, place, window.subscribe())));
        }
        _ = doorway.acquire_many(DOORWAY as u32).await;
        window.send_replace(Some(Instant::now() + Duration::from_secs(1 << 30).min(*seconds)));
        join_all(bots).await
    });
    let tallies = Vec::from_iter(tallies.into_iter().map(|tally| tally.unwrap_or_else(|error| Tally::failed(&error))));
    let mut waits: Vec<u32> = tallies.iter().flat_map(|tally| &tally.waits_us).copied().collect();
    waits.sort_unstable();
    let [p50, p99] =
        [50, 99].map(|part| waits.get(waits.len() * part / 100).map_or(0.0, |&wait| f64::from(wait / 100) / 10.0));
    let connected = tallies.iter().filter(|tally| tally.has_connected).count();
    let errors = Vec::from_iter(tallies.iter().filter_map(|tally| tally.error.as_ref()));
    let bytes = tallies.iter().map(|tally| tally.bytes).sum::<u64>() as f64;
    let bytes = (bytes / connected.max(1) as f64 / seconds.as_secs_f64().max(0.001)).round();
    let (commands, refused) = (waits.len(), tallies.iter().map(|tally| tally.refusals).sum::<u64>());
    let mut verbs = std::collections::BTreeMap::<&str, u64>::new();
    tallies.iter().flat_map(|tally| &tally.verbs).for_each(|(verb, count)| *verbs.entry(verb).or_default() += count);
    if *json {
        output::say(serde_json::json!({
            "connected": connected, "errors": errors.len(), "p50_ms": p50, "p99_ms": p99, "bytes_per_player_s": bytes,
            "commands": commands, "refused": refused, "verbs": verbs,
        }));
    } else {
        output::say(format_args!(
            "Connected: {connected} of {players}. Errors: {}.\nCommands: {commands}, of which the rules refused {refused}.\n\
            From input to view: {p50} ms at the median, {p99} ms at the 99th percentile.\nEach player was sent {bytes} bytes a second.",
            errors.len()
        ));
    }
    errors
        .first()
        .into_iter()
        .for_each(|error| output::mention(format_args!("The first error: {}.", output::harmless(error))));
    Ok(if errors.is_empty() { Exit::Success } else { Exit::Faults })
}
