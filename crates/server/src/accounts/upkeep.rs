//! What a server does by the clock: it reports who is playing, and carries out its operator's orders.

use std::{sync::Arc, time::Duration};

use talewright_host::Friendship;

use super::{Registry, Signal};
use crate::store::{Order, Stored};

const PAUSE: Duration = Duration::from_millis(500);
/// These two count pauses.
const HEARTBEAT: u64 = 10;
const SWEEP: u64 = 1_200;

async fn report_presence(registry: &Registry, server: i64, is_heartbeat: bool) -> Stored<()> {
    let Registry { store, switchboard, .. } = registry;
    let changes = switchboard.take_changes();
    if !changes.is_empty() || is_heartbeat && !switchboard.is_empty() {
        store.report_presence(server, &changes).await.inspect_err(|_| switchboard.put_back(&changes))?;
    }
    for (account, _) in changes {
        let friends =
            store.friends(account).await?.into_iter().filter(|(_, friend)| friend.friendship == Friendship::Mutual);
        friends.for_each(|(friend, _)| switchboard.tell(friend, &Signal::Nudge));
    }
    Ok(())
}

/// `reopen` makes each shared world load itself again.
pub(crate) async fn upkeep(registry: Arc<Registry>, server: i64, mut last_order: i64, reopen: impl Fn()) {
    let Registry { store, switchboard, limits, .. } = &*registry;
    for round in 0_u64.. {
        // A failing database is reported by whatever a player is waiting for.
        for (account, order) in store.orders_after(&mut last_order).await.unwrap_or_default() {
            tracing::info!(account, ?order, "an operator's order was carried out");
            match order {
                Order::Kick => {
                    switchboard.tell_here(account, &Signal::Farewell("The operator has closed your connection."))
                }
                Order::Review => switchboard.tell_here(account, &Signal::Review),
                Order::Reopen => {
                    reopen();
                    switchboard.tell_all(&Signal::HangUp);
                }
            }
        }
        _ = report_presence(&registry, server, round.is_multiple_of(HEARTBEAT)).await;
        if round.is_multiple_of(SWEEP) {
            limits.forget_the_idle();
            _ = store.sweep().await;
        }
        tokio::time::sleep(PAUSE).await;
    }
}
