//! Backups, which are databases themselves, made and restored while servers run.

use std::path::Path;

use futures_util::TryStreamExt;
use sqlx::{AssertSqlSafe, Row, query};

use super::{Order, Store, Stored, presence::give};

/// Each comes after those that it refers to.
const TABLES: [&str; 11] = [
    "counters",
    "accounts",
    "sessions",
    "files",
    "achievements",
    "friendships",
    "letters",
    "worlds",
    "zones",
    "characters",
    "overflow",
];

impl Store {
    /// Replaces all that it holds with what `source` holds at one moment.
    async fn copy_from(&self, source: &Self) -> Stored<()> {
        let snapshot = if source.is_shared() { "BEGIN ISOLATION LEVEL REPEATABLE READ" } else { "BEGIN" };
        let (mut reading, mut writing) = (source.pool.begin_with(snapshot).await?, self.pool.begin().await?);
        for (store, transaction) in [(source, &mut reading), (self, &mut writing)] {
            if store.is_shared() {
                query("SET LOCAL idle_in_transaction_session_timeout = 0").execute(&mut **transaction).await?;
            }
        }
        // Whoever had a world open has it no longer.
        query("DELETE FROM leases").execute(&mut *writing).await?;
        for table in TABLES.iter().skip(1).rev() {
            query(AssertSqlSafe(format!("DELETE FROM {table}"))).execute(&mut *writing).await?;
        }
        for table in TABLES {
            let mut rows = query(AssertSqlSafe(format!("SELECT * FROM {table}"))).fetch(&mut *reading);
            while let Some(row) = rows.try_next().await? {
                let places = Vec::from_iter((1..=row.len()).map(|place| format!("${place}"))).join(", ");
                // A counter never goes back, so that an id in a running server never comes to mean another.
                let clash = if table == "counters" {
                    "ON CONFLICT (name) DO UPDATE SET value = $2 WHERE counters.value < $2"
                } else {
                    ""
                };
                let mut insert = query(AssertSqlSafe(format!("INSERT INTO {table} VALUES ({places}) {clash}")));
                for column in 0..row.len() {
                    insert = match row.try_get::<i64, _>(column) {
                        Ok(number) => insert.bind(number),
                        Err(_) => insert.bind(row.try_get::<String, _>(column)?),
                    };
                }
                insert.execute(&mut *writing).await?;
            }
        }
        query("UPDATE files SET holder = 0").execute(&mut *writing).await?;
        give(&mut writing, 0, Order::Reopen).await?;
        writing.commit().await
    }

    /// Copies everything into a database that holds no account yet. This one is left as it is.
    pub async fn move_to(&self, other: &Self) -> Result<(), String> {
        let refused = |error: &dyn std::fmt::Display| format!("cannot move the database: {error}; nothing has changed");
        if !other.holders().await.map_err(|error| refused(&error))?.is_empty() {
            return Err(refused(&"the other has accounts already, which only `admin restore` replaces"));
        }
        other.copy_from(self).await.map_err(|error| refused(&error))
    }

    /// The file appears whole or not at all, and never replaces another.
    pub async fn back_up(&self, path: &Path) -> Result<(), String> {
        let refused = |error: &dyn std::fmt::Display| format!("cannot write the backup `{}`: {error}", path.display());
        let whole = std::path::absolute(path).map_err(|error| refused(&error))?;
        let scratch = tempfile::tempdir_in(whole.parent().unwrap_or(&whole)).map_err(|error| refused(&error))?;
        let draft = scratch.path().join(Self::FILE);
        let copy = Self::open(&draft).await?;
        copy.copy_from(self).await.map_err(|error| refused(&error))?;
        query("PRAGMA wal_checkpoint(TRUNCATE)").fetch_all(&copy.pool).await.map_err(|error| refused(&error))?;
        copy.close().await;
        let draft = tempfile::TempPath::try_from_path(draft).map_err(|error| refused(&error))?;
        draft.persist_noclobber(path).map_err(|error| refused(&error.error))
    }

    /// The backup itself is only read. One from an older Talewright is upgraded on the way.
    pub async fn restore(&self, path: &Path) -> Result<(), String> {
        let refused = |error: &dyn std::fmt::Display| {
            format!("cannot restore `{}`: {error}; nothing has changed", path.display())
        };
        let scratch = tempfile::tempdir().map_err(|error| refused(&error))?;
        let (draft, bytes) = (scratch.path().join(Self::FILE), std::fs::read(path).map_err(|error| refused(&error))?);
        // Opening any other database would add the tables to it, and it would pass for an empty backup.
        const MARK: &[u8] = b"CREATE TABLE friendships";
        if !bytes.starts_with(b"SQLite format 3\0") || !bytes.windows(MARK.len()).any(|window| window == MARK) {
            return Err(refused(&"it is not a file that `talewright admin backup` wrote"));
        }
        std::fs::write(&draft, bytes).map_err(|error| refused(&error))?;
        let backup = Self::open(&draft).await.map_err(|error| refused(&error))?;
        let copied = self.copy_from(&backup).await.map_err(|error| refused(&error));
        backup.close().await;
        copied
    }
}
