//! The database. Every transaction that writes begins with a write, so that SQLite waits for its turn and never deadlocks.

mod accounts;
mod backup;
mod files;
mod friends;
mod presence;
mod worlds;

use std::{
    io,
    path::Path,
    time::{SystemTime, UNIX_EPOCH},
};

pub use accounts::{AccountId, Holder, Standing};
pub(crate) use files::FileId;
use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};
pub use presence::Order;
use sqlx::{
    AnyConnection, AnyPool, SqlSafeStr,
    any::AnyPoolOptions,
    migrate::{MigrateError, Migration, MigrationType, Migrator},
    query_scalar, raw_sql,
};
pub(crate) use worlds::Claim;

pub type Stored<T> = Result<T, sqlx::Error>;

const MIGRATIONS: [(&str, &str); 1] =
    [("accounts and worlds", include_str!("../../migrations/1-accounts-and-worlds.sql"))];
const PRAGMAS: &str = "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON";

#[derive(Clone)]
pub struct Store {
    pool: AnyPool,
}

pub(crate) fn now() -> i64 {
    SystemTime::now().duration_since(UNIX_EPOCH).map_or(0, |since| since.as_secs() as i64)
}

async fn next_id(connection: &mut AnyConnection, counter: &str) -> Stored<i64> {
    query_scalar("UPDATE counters SET value = value + 1 WHERE name = $1 RETURNING value")
        .bind(counter)
        .fetch_one(connection)
        .await
}

/// Makes it for its owner's eyes alone, unless it is there.
fn touch(path: &Path) -> io::Result<()> {
    let mut options = std::fs::OpenOptions::new();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    match options.write(true).create_new(true).open(path) {
        Err(error) if error.kind() != io::ErrorKind::AlreadyExists => Err(error),
        _ => Ok(()),
    }
}

impl Store {
    pub const FILE: &str = "talewright.db";

    /// Makes the database if there is none, and brings its tables up to date. The error is for the operator.
    pub async fn open(path: &Path) -> Result<Self, String> {
        let refused = |error: &dyn std::fmt::Display| format!("cannot open the database `{}`: {error}", path.display());
        let path = std::path::absolute(path).map_err(|error| refused(&error))?;
        path.parent().into_iter().try_for_each(std::fs::create_dir_all).map_err(|error| refused(&error))?;
        touch(&path).map_err(|error| refused(&error))?;
        // Two processes that start together would both run the migrations.
        let turnstile = std::fs::File::create(path.with_extension("lock")).and_then(|file| file.lock().map(|()| file));
        let _turn = turnstile.map_err(|error| refused(&error))?;
        sqlx::any::install_default_drivers();
        let address = format!("sqlite:{}", utf8_percent_encode(&path.to_string_lossy(), NON_ALPHANUMERIC));
        let options = AnyPoolOptions::new().max_connections(4).test_before_acquire(false);
        let options = options.acquire_timeout(std::time::Duration::from_secs(10));
        let options = options.after_connect(|connection, _| {
            Box::pin(async move { raw_sql(PRAGMAS).execute(connection).await.map(drop) })
        });
        // The pool would take a file that is no database for a passing fault, and try it again and again.
        let mut first =
            <AnyConnection as sqlx::Connection>::connect(&address).await.map_err(|error| refused(&error))?;
        let migrations = MIGRATIONS.into_iter().zip(1..).map(|((about, sql), version)| {
            Migration::new(version, about.into(), MigrationType::Simple, sql.into_sql_str(), false)
        });
        match Migrator::with_migrations(migrations.collect()).run_direct(None, &mut first, false).await {
            Err(MigrateError::VersionMissing(_)) => {
                Err(refused(&"a newer Talewright has upgraded it, so run that one"))
            }
            Err(error) => Err(refused(&error)),
            Ok(()) => {
                _ = sqlx::Connection::close(first).await;
                options.connect(&address).await.map(|pool| Self { pool }).map_err(|error| refused(&error))
            }
        }
    }

    /// Leaves the database as one file, if nobody else has it open.
    pub async fn close(&self) {
        self.pool.close().await;
    }
}
