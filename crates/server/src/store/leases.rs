//! Which server hosts each zone of a world. Nothing here depends on a clock: a lease ends when its row is deleted.

use sqlx::{query, query_as, query_scalar};
use talewright_core::ActorId;

use super::{Store, Stored, next_id};
use crate::secret::random;

/// A server, as one of those that host a game.
#[derive(Clone, Debug)]
pub(crate) struct Host {
    /// A later one's is higher.
    pub id: i64,
    pub server: i64,
    pub version: String,
    pub beat: i64,
    pub is_cut_off: bool,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Lease {
    pub token: i64,
    pub server: i64,
}

fn lease((token, server): (i64, i64)) -> Lease {
    Lease { token, server }
}

impl Store {
    /// Gives the host's id. One that `is_alone` first removes any other, which can only be a predecessor.
    pub(crate) async fn enlist(&self, game: &str, server: i64, version: &str, is_alone: bool) -> Stored<i64> {
        let mut transaction = self.pool.begin().await?;
        let id = next_id(&mut transaction, "host").await?;
        let earlier = query("DELETE FROM hosts WHERE game = $1 AND (server = $2 OR $3 = 1)").bind(game).bind(server);
        earlier.bind(i64::from(is_alone)).execute(&mut *transaction).await?;
        let host =
            query("INSERT INTO hosts VALUES ($1, $2, $3, $4, 0, 0)").bind(id).bind(game).bind(server).bind(version);
        host.execute(&mut *transaction).await?;
        transaction.commit().await.map(|()| id)
    }

    /// Gives every host of the game, from the eldest. This one is not among them if it has been removed.
    pub(crate) async fn beat(&self, game: &str, host: i64, is_cut_off: bool) -> Stored<Vec<Host>> {
        query("UPDATE hosts SET beat = beat + 1, is_cut_off = $2 WHERE id = $1")
            .bind(host)
            .bind(i64::from(is_cut_off))
            .execute(&self.pool)
            .await?;
        let hosts =
            query_as("SELECT id, server, version, beat, is_cut_off FROM hosts WHERE game = $1 ORDER BY id").bind(game);
        let hosts = hosts.fetch_all(&self.pool).await?.into_iter();
        Ok(hosts
            .map(|(id, server, version, beat, cut): (_, _, _, _, i64)| Host {
                id,
                server,
                version,
                beat,
                is_cut_off: cut == 1,
            })
            .collect())
    }

    /// Ends all its leases, unless it has beaten since `beat`. Says whether it did.
    pub(crate) async fn remove_host(&self, host: i64, beat: Option<i64>) -> Stored<bool> {
        let removal = query("DELETE FROM hosts WHERE id = $1 AND beat <= $2").bind(host).bind(beat.unwrap_or(i64::MAX));
        Ok(removal.execute(&self.pool).await?.rows_affected() > 0)
    }

    pub(crate) async fn tokens_of(&self, host: i64) -> Stored<Vec<i64>> {
        query_scalar("SELECT token FROM leases WHERE host = $1").bind(host).fetch_all(&self.pool).await
    }

    pub(crate) async fn lease(&self, game: &str, name: &str) -> Stored<Option<Lease>> {
        let found =
            query_as("SELECT token, server FROM leases JOIN hosts ON host = id WHERE leases.game = $1 AND name = $2");
        Ok(found.bind(game).bind(name).fetch_optional(&self.pool).await?.map(lease))
    }

    /// Gives its token, unless another host has it or this one has been removed.
    pub(crate) async fn take_lease(&self, host: i64, name: &str) -> Stored<Option<i64>> {
        let token = i64::from_le_bytes(random());
        let taking =
            query("INSERT INTO leases SELECT $1, id, game, $2 FROM hosts WHERE id = $3 ON CONFLICT DO NOTHING");
        let taken = taking.bind(token).bind(name).bind(host).execute(&self.pool).await?;
        Ok((taken.rows_affected() > 0).then_some(token))
    }

    pub(crate) async fn end_lease(&self, token: i64) -> Stored<()> {
        query("DELETE FROM leases WHERE token = $1").bind(token).execute(&self.pool).await.map(drop)
    }

    /// The lease that has a character now.
    pub(crate) async fn custodian(&self, game: &str, actor: ActorId) -> Stored<Option<Lease>> {
        let found = query_as(
            "SELECT token, server FROM seats JOIN leases USING (token) JOIN hosts ON host = id WHERE seats.game = $1 AND account = $2",
        );
        Ok(found.bind(game).bind(i64::from(actor.0)).fetch_optional(&self.pool).await?.map(lease))
    }
}
