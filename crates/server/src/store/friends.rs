//! Friendships, and the messages between friends.

use sqlx::{query, query_as};
use talewright_host::{Friend, Friendship, Letter};

use super::{AccountId, Store, Stored, next_id, now};

/// How many messages from one player to another are kept, and how many of all a player is shown.
const LETTERS_KEPT: i64 = 100;
const LETTERS_SHOWN: i64 = 300;

impl Store {
    /// Those who have asked, been asked, or both, by name.
    pub(crate) async fn friends(&self, id: AccountId) -> Stored<Vec<(AccountId, Friend)>> {
        let rows = query_as::<_, (i64, String, i64)>(
            "SELECT id, name, CAST(SUM(way) AS BIGINT) FROM accounts JOIN (
                SELECT asked AS other, 1 AS way FROM friendships WHERE asker = $1
                UNION ALL SELECT asker, 2 FROM friendships WHERE asked = $1
            ) AS links ON other = id GROUP BY id, name, folded_name ORDER BY folded_name",
        );
        let mut friends = Vec::new();
        for (other, name, ways) in rows.bind(id).fetch_all(&self.pool).await? {
            let (friendship, playing) = match ways {
                1 => (Friendship::Asked, None),
                2 => (Friendship::Asking, None),
                _ => (Friendship::Mutual, self.playing(other).await?),
            };
            friends.push((other, Friend { name, friendship, playing }));
        }
        Ok(friends)
    }

    pub(crate) async fn befriend(&self, id: AccountId, other: AccountId) -> Stored<()> {
        query("INSERT INTO friendships VALUES ($1, $2) ON CONFLICT DO NOTHING")
            .bind(id)
            .bind(other)
            .execute(&self.pool)
            .await
            .map(drop)
    }

    /// Their messages go too.
    pub(crate) async fn unfriend(&self, id: AccountId, other: AccountId) -> Stored<()> {
        let mut transaction = self.pool.begin().await?;
        for sql in [
            "DELETE FROM friendships WHERE asker = $1 AND asked = $2 OR asker = $2 AND asked = $1",
            "DELETE FROM letters WHERE sender = $1 AND recipient = $2 OR sender = $2 AND recipient = $1",
        ] {
            query(sql).bind(id).bind(other).execute(&mut *transaction).await?;
        }
        transaction.commit().await
    }

    pub(crate) async fn post(&self, sender: AccountId, recipient: AccountId, text: &str) -> Stored<()> {
        let mut transaction = self.pool.begin().await?;
        let id = next_id(&mut transaction, "letter").await?;
        let posted = query("INSERT INTO letters VALUES ($1, $2, $3, $4, $5, 1)").bind(id).bind(sender).bind(recipient);
        posted.bind(text).bind(now()).execute(&mut *transaction).await?;
        let trimmed = query(
            "DELETE FROM letters WHERE sender = $1 AND recipient = $2 AND id NOT IN
            (SELECT id FROM letters WHERE sender = $1 AND recipient = $2 ORDER BY id DESC LIMIT $3)",
        );
        trimmed.bind(sender).bind(recipient).bind(LETTERS_KEPT).execute(&mut *transaction).await?;
        transaction.commit().await
    }

    pub(crate) async fn letters(&self, id: AccountId) -> Stored<Vec<Letter>> {
        let rows = query_as::<_, (String, i64, i64, String, i64)>(
            "SELECT name, sender, is_unread, body, sent_at FROM letters JOIN accounts ON accounts.id = sender + recipient - $1
            WHERE sender = $1 OR recipient = $1 ORDER BY letters.id DESC LIMIT $2",
        );
        let rows = rows.bind(id).bind(LETTERS_SHOWN).fetch_all(&self.pool).await?.into_iter().rev();
        let letter = |(friend, sender, is_unread, text, sent_at)| Letter {
            friend,
            is_own: sender == id,
            is_unread: sender != id && is_unread != 0,
            text,
            sent_at: sent_at as f64,
        };
        Ok(rows.map(letter).collect())
    }

    pub(crate) async fn mark_read(&self, id: AccountId, sender: AccountId) -> Stored<()> {
        query("UPDATE letters SET is_unread = 0 WHERE recipient = $1 AND sender = $2")
            .bind(id)
            .bind(sender)
            .execute(&self.pool)
            .await
            .map(drop)
    }
}
