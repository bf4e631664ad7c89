//! Proves the game after each save. That is `check` in a process of its own, which a later save can stop at once.

use std::{
    fs::{self, File},
    io,
    process::{Command, Stdio},
    sync::Arc,
    time::Duration,
};

use axum::{extract::State, response::Response};
use serde_json::{Value, json};
use talewright_host::Playthrough;

use super::{Project, Shared, Studio, answer};

const BUDGET_SECONDS: &str = "30";
const PAUSE: Duration = Duration::from_millis(25);
/// Lets the preview reload first, and a run of saves come to its end.
const DELAY: Duration = Duration::from_millis(200);

#[derive(Default)]
pub struct Proof {
    /// Of the project that it is about.
    pub revision: u64,
    report: Value,
    pub dead_end: Option<Vec<u8>>,
    pub walkthrough: Option<Vec<u8>>,
}

/// `None` if the files have changed meanwhile.
fn prove(studio: &Studio, project: &Project) -> io::Result<Option<Proof>> {
    let (folder, is_current) = (tempfile::tempdir()?, || studio.project.borrow().revision == project.revision);
    let (out, mut command) = (folder.path().join("report.json"), Command::new(std::env::current_exe()?));
    command.arg("check").arg(&studio.root).args(["--json", "--budget", BUDGET_SECONDS, "--record"]).arg(folder.path());
    let mut child = command.stdin(Stdio::null()).stdout(File::create(&out)?).stderr(Stdio::null()).spawn()?;
    while child.try_wait()?.is_none() {
        if !is_current() {
            return child.kill().and_then(|()| child.wait()).map(|_| None);
        }
        std::thread::sleep(PAUSE);
    }
    let mut report: Value = serde_json::from_slice(&fs::read(out)?)?;
    let [dead_end, walkthrough] =
        ["dead-end.play", "walkthrough.play"].map(|name| fs::read(folder.path().join(name)).ok());
    let places = |text: &Option<Vec<u8>>| {
        Some(Playthrough::read(&project.game, "path", text.as_ref()?).ok()?.run(&project.game).ok()?.places)
    };
    report["places"] = json!({"dead_end": places(&dead_end), "walkthrough": places(&walkthrough)});
    Ok(Some(Proof { revision: project.revision, report, dead_end, walkthrough }))
}

pub fn keep_current(studio: Arc<Studio>) -> Result<(), String> {
    let work = move || {
        loop {
            std::thread::sleep(PAUSE);
            if studio.project.borrow().revision != studio.proof.borrow().revision {
                std::thread::sleep(DELAY);
                let project = studio.project.borrow().clone();
                let failed = |error| {
                    let report = json!({"verdict": "unknown", "account": format!("the check could not be run: {error}"), "diagnostics": []});
                    Some(Proof { revision: project.revision, report, ..Proof::default() })
                };
                prove(&studio, &project)
                    .unwrap_or_else(failed)
                    .into_iter()
                    .for_each(|proof| _ = studio.proof.send_replace(proof.into()));
            }
        }
    };
    std::thread::Builder::new().spawn(work).map(drop).map_err(|error| format!("cannot start a thread: {error}"))
}

pub async fn show(State(studio): Shared) -> Response {
    let proof = studio.proof.borrow().clone();
    answer(move || Ok(json!({"revision": proof.revision, "report": proof.report}))).await
}
