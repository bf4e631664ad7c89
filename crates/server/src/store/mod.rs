//! The database, which is SQLite or PostgreSQL. Every transaction that writes begins with a write, so that SQLite waits
//! for its turn and never deadlocks.

mod accounts;
mod backup;
mod files;
mod friends;
mod leases;
mod overflow;
mod presence;
mod worlds;

use std::{
    io,
    path::Path,
    sync::Arc,
    time::{SystemTime, UNIX_EPOCH},
};

pub use accounts::{AccountId, Holder, Standing};
pub(crate) use files::FileId;
pub(crate) use leases::{Host, Lease};
use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};
pub use presence::Order;
use sqlx::{
    AnyConnection, AnyPool, SqlSafeStr,
    any::AnyPoolOptions,
    migrate::{MigrateError, Migration, MigrationType, Migrator},
    query_scalar, raw_sql,
};
pub(crate) use worlds::Work;

pub type Stored<T> = Result<T, sqlx::Error>;

const MIGRATIONS: [(&str, &str); 3] = [
    ("accounts and worlds", include_str!("../../migrations/1-accounts-and-worlds.sql")),
    ("leases", include_str!("../../migrations/2-leases.sql")),
    ("overflow", include_str!("../../migrations/3-overflow.sql")),
];
const PRAGMAS: &str = "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON";
/// A server that is paused in the middle of a commit would otherwise keep its lease locked.
const SESSION: &str = "SET idle_in_transaction_session_timeout = '3s'; SET client_min_messages = warning";

#[derive(Clone)]
pub struct Store {
    pool: AnyPool,
    /// SQLite's writers sleep while they wait for each other, so this process's zones queue here instead.
    queue: Option<Arc<tokio::sync::Mutex<()>>>,
}

/// An address without its password, for a message.
pub fn without_password(address: &str) -> String {
    let address = address.split('?').next().unwrap_or_default();
    match address.split_once("://").and_then(|(scheme, rest)| Some((scheme, rest.rsplit_once('@')?.1))) {
        Some((scheme, place)) => format!("{scheme}://{place}"),
        None => address.to_owned(),
    }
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
        let address = format!("sqlite:{}", utf8_percent_encode(&path.to_string_lossy(), NON_ALPHANUMERIC));
        let pool = Self::pool(&address, 4, PRAGMAS).await.map_err(|error| refused(&error))?;
        Ok(Self { pool, queue: Some(Arc::default()) })
    }

    /// As [`Self::open`], for a PostgreSQL database that exists.
    pub async fn connect(address: &str) -> Result<Self, String> {
        let shown = without_password(address);
        if !["postgres://", "postgresql://"].iter().any(|scheme| address.starts_with(scheme)) {
            return Err(format!(
                "`{shown}` is no address of a database; write one like postgres://USER:PASSWORD@HOST/NAME"
            ));
        }
        let pool = Self::pool(address, 8, SESSION).await.map_err(|error| {
            // The line is one of PostgreSQL's own source.
            let error = error.split(" at line ").next().unwrap_or_default();
            format!("cannot open the database `{shown}`: {error}; check that PostgreSQL is running, the password, and that the user owns that database")
        })?;
        Ok(Self { pool, queue: None })
    }

    /// `setting` runs on each connection.
    async fn pool(address: &str, connections: u32, setting: &'static str) -> Result<AnyPool, String> {
        const PATIENCE: std::time::Duration = std::time::Duration::from_secs(10);
        sqlx::any::install_default_drivers();
        // The pool would take a file that is no database for a passing fault, and try it again and again.
        let first = tokio::time::timeout(PATIENCE, <AnyConnection as sqlx::Connection>::connect(address)).await;
        let mut first = first.map_err(|_| "it does not answer")?.map_err(|error| error.to_string())?;
        let migrations = MIGRATIONS.into_iter().zip(1..).map(|((about, sql), version)| {
            Migration::new(version, about.into(), MigrationType::Simple, sql.into_sql_str(), false)
        });
        match Migrator::with_migrations(migrations.collect()).run_direct(None, &mut first, false).await {
            Err(MigrateError::VersionMissing(_)) => {
                return Err("a newer Talewright has upgraded it, so run that one".into());
            }
            migrated => migrated.map_err(|error| error.to_string())?,
        }
        _ = sqlx::Connection::close(first).await;
        let options =
            AnyPoolOptions::new().max_connections(connections).test_before_acquire(false).acquire_timeout(PATIENCE);
        let options = options.after_connect(move |connection, _| {
            Box::pin(async move { raw_sql(setting).execute(connection).await.map(drop) })
        });
        options.connect(address).await.map_err(|error| error.to_string())
    }

    /// Whether servers on other machines can use it.
    pub(crate) fn is_shared(&self) -> bool {
        self.queue.is_none()
    }

    /// With connections of its own, so that a rush of players cannot keep it waiting.
    pub(crate) fn apart(&self) -> Self {
        let options = self.pool.options().clone().max_connections(2);
        Self { pool: options.connect_lazy_with((*self.pool.connect_options()).clone()), queue: self.queue.clone() }
    }

    pub(crate) fn is_at_rest(&self) -> bool {
        self.pool.num_idle() >= self.pool.size() as usize
    }

    /// Leaves the database as one file, if nobody else has it open.
    pub async fn close(&self) {
        self.pool.close().await;
    }
}
