//! Runs `sim` for the studio, in a process of its own.

use std::process::{Command, Stdio};

use axum::{Json, extract::State, response::Response};
use serde::Deserialize;
use serde_json::{Value, json};

use super::{Shared, answer};

const MOST_RUNS: u32 = 10_000;

/// Each is as it would follow its flag, or is empty.
#[derive(Deserialize)]
pub struct Question {
    foe: String,
    party: String,
    level: String,
    gear: String,
    runs: u32,
}

pub async fn run(State(studio): Shared, Json(question): Json<Question>) -> Response {
    answer(move || {
        let Question { foe, party, level, gear, runs } = question;
        let failed = |error: std::io::Error| format!("the simulator could not be run: {error}");
        let (folder, mut command) =
            (tempfile::tempdir().map_err(failed)?, Command::new(std::env::current_exe().map_err(failed)?));
        let chart = folder.path().join("chart.svg");
        command
            .arg("sim")
            .arg(&studio.root)
            .arg(format!("--runs={}", runs.min(MOST_RUNS)))
            .args(["--json", "--chart"])
            .arg(&chart);
        let given = [("foe", foe), ("party", party), ("level", level), ("gear", gear)].into_iter();
        command.args(
            given
                .filter(|(_, value)| !value.trim().is_empty())
                .map(|(flag, value)| format!("--{flag}={}", value.trim())),
        );
        let output = command.stdin(Stdio::null()).output().map_err(failed)?;
        let said = String::from_utf8_lossy(&output.stderr);
        let said = || said.lines().next().unwrap_or_default().trim_start_matches("error: ").to_owned();
        let report: Value = serde_json::from_slice(&output.stdout).map_err(|_| said())?;
        match report["error"].as_str() {
            Some(error) => Err(error.to_owned().into()),
            None => Ok(
                json!({"chart": std::fs::read_to_string(chart).map_err(failed)?, "diagnostics": report["diagnostics"]}),
            ),
        }
    })
    .await
}
