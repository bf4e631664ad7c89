//! The games that have outgrown the pages' cookie.

use sqlx::{query, query_as};

use super::{Store, Stored, now};

impl Store {
    /// Its revision, and its sealed contents.
    pub(crate) async fn overflow(&self, ticket: &str) -> Stored<Option<(i64, String)>> {
        query_as("SELECT revision, sealed FROM overflow WHERE ticket = $1")
            .bind(ticket)
            .fetch_optional(&self.pool)
            .await
    }

    /// Says whether it was still at that revision. A new ticket is at 0.
    pub(crate) async fn keep_overflow(&self, ticket: &str, revision: i64, sealed: &str) -> Stored<bool> {
        let kept = query(
            "INSERT INTO overflow VALUES ($1, $2 + 1, $3, $4) ON CONFLICT (ticket) DO UPDATE SET revision = $2 + 1, sealed = $3, kept_at = $4 WHERE overflow.revision = $2",
        );
        Ok(kept.bind(ticket).bind(revision).bind(sealed).bind(now()).execute(&self.pool).await?.rows_affected() > 0)
    }
}
