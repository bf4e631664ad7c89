//! Commits a world's batches in order, as many at once as are waiting, and tries again for as long as it takes.

use std::{
    sync::Arc,
    time::{Duration, Instant},
};

use talewright_core::{ActorId, Game};
use talewright_host::online::Batch;
use tokio::{runtime::Handle, sync::mpsc, task::JoinHandle};

use super::Answer;
use crate::{
    metrics::Metrics,
    store::{Claim, Store},
};

const RETRY: Duration = Duration::from_millis(500);

type Answering = Arc<dyn Fn(Answer) + Send + Sync>;

pub(super) struct Writer {
    /// Each zone has at most one batch in it. `None` only tests the claim.
    batches: mpsc::UnboundedSender<Option<Batch>>,
    task: JoinHandle<()>,
    runtime: Handle,
    store: Store,
    game: Arc<Game>,
    answer: Answering,
}

impl Writer {
    pub fn start(store: Store, game: Arc<Game>, claim: Claim, metrics: Arc<Metrics>, answer: Answering) -> Self {
        let (batches, waiting) = mpsc::unbounded_channel();
        let task = tokio::spawn(write(store.clone(), game.clone(), claim, metrics, answer.clone(), waiting));
        Self { batches, task, runtime: Handle::current(), store, game, answer }
    }

    pub fn commit(&self, batch: Batch) {
        _ = self.batches.send(Some(batch));
    }

    pub fn verify(&self) {
        _ = self.batches.send(None);
    }

    pub fn is_fenced(&self) -> bool {
        self.batches.is_closed()
    }

    pub fn load(&self, actor: ActorId) {
        let (store, game, answer, batches) =
            (self.store.clone(), self.game.clone(), self.answer.clone(), self.batches.clone());
        self.runtime.spawn(async move {
            while !batches.is_closed() {
                match store.dossier(&game.manifest.id, actor).await {
                    Ok(dossier) => return answer(Answer::Loaded(actor, dossier)),
                    Err(error) => tracing::error!(%error, account = actor.0, "a character cannot be read, and will be tried again"),
                }
                tokio::time::sleep(10 * RETRY).await;
            }
        });
    }
}

impl Drop for Writer {
    fn drop(&mut self) {
        self.task.abort();
    }
}

async fn write(
    store: Store,
    game: Arc<Game>,
    claim: Claim,
    metrics: Arc<Metrics>,
    answer: Answering,
    mut waiting: mpsc::UnboundedReceiver<Option<Batch>>,
) {
    let (mut taken, id) = (Vec::new(), &game.manifest.id);
    while waiting.recv_many(&mut taken, usize::MAX).await > 0 {
        let (batches, started) = (Vec::from_iter(taken.drain(..).flatten()), Instant::now());
        let is_held = loop {
            match store.commit(&game, claim, &batches).await {
                Ok(is_held) => break is_held,
                Err(error) => metrics.count_failed_commit(id, &error),
            }
            tokio::time::sleep(RETRY).await;
        };
        metrics.count_commit(id, started.elapsed());
        if !is_held {
            tracing::warn!(game = id, "the stored world has been replaced, so it is being opened again");
            waiting.close();
            return answer(Answer::Fenced);
        }
        answer(Answer::Committed(batches.iter().map(|batch| (batch.zone, batch.number)).collect()));
    }
}
