//! Commits a lease's work in order, as much at once as is waiting, and tries again for as long as it takes.

use std::{
    sync::Arc,
    time::{Duration, Instant},
};

use talewright_core::{ActorId, Game};
use talewright_host::online::{Batch, Custody, Dossier};
use tokio::{sync::mpsc, task::JoinHandle};

use super::Premises;
use crate::store::Work;

const RETRY: Duration = Duration::from_millis(500);
/// A connection to PostgreSQL can go dead without closing. The lease's row orders the next try after this one.
const LONGEST_TRY: Duration = Duration::from_secs(10);

/// What the store has answered.
pub(super) enum Answer {
    Committed(u64),
    Loaded(ActorId, Option<Dossier>),
    Released(ActorId),
    /// The lease has been given to another, or the world replaced from a backup.
    Fenced,
}

enum Job {
    Batch(Batch),
    Custody(Custody),
    Verify,
}

pub(super) struct Writer {
    /// It holds at most one batch, and one matter of custody for each player.
    jobs: mpsc::UnboundedSender<Job>,
    task: JoinHandle<()>,
}

impl Writer {
    pub fn start(
        premises: &Arc<Premises>,
        game: Arc<Game>,
        token: i64,
        suffix: String,
        answer: impl Fn(Answer) + Send + 'static,
    ) -> Self {
        let ((jobs, mut waiting), premises) = (mpsc::unbounded_channel(), premises.clone());
        let task = tokio::spawn(async move {
            let mut taken = Vec::new();
            while waiting.recv_many(&mut taken, usize::MAX).await > 0 {
                let mut work = Work::default();
                for job in taken.drain(..) {
                    match job {
                        Job::Batch(batch) => work.batches.push(batch),
                        Job::Custody(custody) => work.custody.push(custody),
                        Job::Verify => {}
                    }
                }
                let Some(dossiers) = commit(&premises, &game, token, &suffix, &work).await else {
                    tracing::warn!(
                        game = game.manifest.id,
                        "a zone's lease has ended, so this server has written nothing and closed it"
                    );
                    waiting.close();
                    return answer(Answer::Fenced);
                };
                work.batches.iter().for_each(|batch| answer(Answer::Committed(batch.number)));
                let mut dossiers = dossiers.into_iter();
                for custody in work.custody {
                    answer(match custody {
                        Custody::Claim(actor) => Answer::Loaded(actor, dossiers.next().flatten()),
                        Custody::Release(actor) => Answer::Released(actor),
                    });
                }
            }
        });
        Self { jobs, task }
    }

    pub fn commit(&self, batch: Batch) {
        _ = self.jobs.send(Job::Batch(batch));
    }

    pub fn arrange(&self, custody: Custody) {
        _ = self.jobs.send(Job::Custody(custody));
    }

    pub fn verify(&self) {
        _ = self.jobs.send(Job::Verify);
    }

    pub fn is_fenced(&self) -> bool {
        self.jobs.is_closed()
    }
}

impl Drop for Writer {
    fn drop(&mut self) {
        self.task.abort();
    }
}

async fn commit(
    premises: &Premises,
    game: &Game,
    token: i64,
    suffix: &str,
    work: &Work,
) -> Option<Vec<Option<Dossier>>> {
    let (started, Premises { store, metrics, .. }) = (Instant::now(), premises);
    loop {
        match tokio::time::timeout(LONGEST_TRY, store.commit(game, token, suffix, work)).await {
            Ok(Ok(dossiers)) => {
                metrics.count_commit(&game.manifest.id, started.elapsed());
                return dossiers;
            }
            Ok(Err(error)) => metrics.count_failed_commit(&game.manifest.id, &error),
            Err(_) => metrics.count_failed_commit(&game.manifest.id, &"it does not answer"),
        }
        tokio::time::sleep(RETRY).await;
    }
}
