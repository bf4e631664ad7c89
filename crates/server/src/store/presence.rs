//! What running servers and their operator tell each other: who is playing, and what is to be done about them.

use sqlx::{query, query_as, query_scalar};

use super::{AccountId, Store, Stored, next_id, now};

/// A server that has been silent for this many seconds has stopped, and so have its players.
const SILENCE: i64 = 15;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Order {
    Kick,
    /// The account's sessions or its standing have changed.
    Review,
    /// Everything has been replaced from a backup.
    Reopen,
}

const NAMES: [(Order, &str); 3] = [(Order::Kick, "kick"), (Order::Review, "review"), (Order::Reopen, "reopen")];

pub(super) async fn give(connection: &mut sqlx::AnyConnection, account: AccountId, order: Order) -> Stored<()> {
    let id = next_id(connection, "order").await?;
    query("INSERT INTO orders VALUES ($1, $2, $3, $4)")
        .bind(id)
        .bind(account)
        .bind(NAMES[order as usize].1)
        .bind(now())
        .execute(connection)
        .await
        .map(drop)
}

impl Store {
    /// Each running server carries it out within a second.
    pub async fn order(&self, account: AccountId, order: Order) -> Stored<()> {
        let mut transaction = self.pool.begin().await?;
        give(&mut transaction, account, order).await?;
        transaction.commit().await
    }

    pub(crate) async fn last_order(&self) -> Stored<i64> {
        query_scalar("SELECT value FROM counters WHERE name = 'order'").fetch_one(&self.pool).await
    }

    /// Moves `last` on.
    pub(crate) async fn orders_after(&self, last: &mut i64) -> Stored<Vec<(AccountId, Order)>> {
        let rows = query_as::<_, (i64, i64, String)>("SELECT id, account, kind FROM orders WHERE id > $1 ORDER BY id");
        let rows = rows.bind(*last).fetch_all(&self.pool).await?;
        *last = rows.last().map_or(*last, |row| row.0);
        let known =
            |(_, account, kind): (i64, i64, String)| Some((account, NAMES.iter().find(|(_, name)| *name == kind)?.0));
        Ok(rows.into_iter().filter_map(known).collect())
    }

    /// Says that this server is running, and what these accounts are now playing on it.
    pub(crate) async fn report_presence(&self, server: i64, changes: &[(AccountId, Option<String>)]) -> Stored<()> {
        let mut transaction = self.pool.begin().await?;
        query("INSERT INTO servers VALUES ($1, $2) ON CONFLICT (id) DO UPDATE SET seen_at = $2")
            .bind(server)
            .bind(now())
            .execute(&mut *transaction)
            .await?;
        for (account, title) in changes {
            let change = match title {
                Some(title) => query(
                    "INSERT INTO presence VALUES ($2, $3, $1) ON CONFLICT (account, server) DO UPDATE SET title = $1",
                )
                .bind(title),
                None => query("DELETE FROM presence WHERE server = $1 AND account = $2"),
            };
            change.bind(server).bind(account).execute(&mut *transaction).await?;
        }
        transaction.commit().await
    }

    pub(crate) async fn sign_off(&self, server: i64) -> Stored<()> {
        query("DELETE FROM servers WHERE id = $1").bind(server).execute(&self.pool).await.map(drop)
    }

    /// The title of the game that they are in.
    pub async fn playing(&self, account: AccountId) -> Stored<Option<String>> {
        let title =
            query_scalar("SELECT title FROM presence JOIN servers ON server = id WHERE account = $1 AND seen_at > $2");
        title.bind(account).bind(now() - SILENCE).fetch_optional(&self.pool).await
    }
}
