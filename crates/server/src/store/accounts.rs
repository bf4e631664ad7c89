//! Accounts, their sessions and their achievements.

use sqlx::{query, query_as, query_scalar};
use talewright_core::Key;

use super::{Store, Stored, next_id, now};

/// It is also the number of the account's character in each shared world.
pub type AccountId = i64;

/// The one who holds an account.
#[derive(Clone, Debug)]
pub struct Holder {
    pub id: AccountId,
    pub name: String,
    /// As Argon2 writes it. A guest's is empty.
    pub password: String,
    pub is_muted: bool,
    pub is_banned: bool,
}

/// What an operator sets.
#[derive(Clone, Copy, Debug)]
pub enum Standing {
    Muted(bool),
    Banned(bool),
}

type Row = (i64, String, String, i64, i64);

fn holder((id, name, password, is_muted, is_banned): Row) -> Holder {
    Holder { id, name, password, is_muted: is_muted != 0, is_banned: is_banned != 0 }
}

macro_rules! holders {
    ($rest:literal) => {
        query_as::<_, Row>(concat!("SELECT id, name, password, is_muted, is_banned FROM accounts ", $rest))
    };
}

impl Holder {
    /// All the ways of typing one name come to the same.
    pub(crate) fn folded(name: &str) -> String {
        name.split_whitespace().collect::<Vec<_>>().join(" ").to_lowercase()
    }

    pub fn is_guest(&self) -> bool {
        self.password.is_empty()
    }
}

impl Store {
    pub async fn holders(&self) -> Stored<Vec<Holder>> {
        Ok(holders!("ORDER BY id").fetch_all(&self.pool).await?.into_iter().map(holder).collect())
    }

    pub async fn holder(&self, id: AccountId) -> Stored<Option<Holder>> {
        Ok(holders!("WHERE id = $1").bind(id).fetch_optional(&self.pool).await?.map(holder))
    }

    /// In any letter case.
    pub async fn holder_named(&self, name: &str) -> Stored<Option<Holder>> {
        Ok(holders!("WHERE folded_name = $1").bind(Holder::folded(name)).fetch_optional(&self.pool).await?.map(holder))
    }

    pub(crate) async fn holder_of_session(&self, token_hash: &str) -> Stored<Option<Holder>> {
        let found = holders!("JOIN sessions ON account = id WHERE token_hash = $1 AND expires_at > $2");
        Ok(found.bind(token_hash).bind(now()).fetch_optional(&self.pool).await?.map(holder))
    }

    /// With no name and password it is a guest's. `None` if the name is taken.
    pub(crate) async fn add_account(
        &self,
        login: Option<(&str, &str)>,
        token_hash: &str,
        expires_at: i64,
    ) -> Stored<Option<AccountId>> {
        let mut transaction = self.pool.begin().await?;
        let id = next_id(&mut transaction, "account").await?;
        if id >= Key::IDS.into() {
            return Err(sqlx::Error::Protocol("every account number has been used".to_owned()));
        }
        let guest = format!("Guest {id}");
        let (name, password) = login.unwrap_or((&guest, ""));
        let added = query(
            "INSERT INTO accounts (id, name, folded_name, password, created_at) VALUES ($1, $2, $3, $4, $5) ON CONFLICT DO NOTHING",
        );
        let added = added.bind(id).bind(name).bind(name.to_lowercase()).bind(password).bind(now());
        if added.execute(&mut *transaction).await?.rows_affected() == 0 {
            return Ok(None);
        }
        query("INSERT INTO sessions VALUES ($1, $2, $3)")
            .bind(token_hash)
            .bind(id)
            .bind(expires_at)
            .execute(&mut *transaction)
            .await?;
        transaction.commit().await.map(|()| Some(id))
    }

    /// Says whether the name was free.
    pub(crate) async fn register_guest(&self, id: AccountId, name: &str, password: &str) -> Stored<bool> {
        let named =
            query("UPDATE accounts SET name = $1, folded_name = $2, password = $3 WHERE id = $4 AND password = ''");
        match named.bind(name).bind(name.to_lowercase()).bind(password).bind(id).execute(&self.pool).await {
            Err(sqlx::Error::Database(error)) if error.is_unique_violation() => Ok(false),
            done => done.map(|done| done.rows_affected() > 0),
        }
    }

    /// It ends every session but this one.
    pub async fn set_password(&self, id: AccountId, password: &str, token_hash: &str) -> Stored<()> {
        let mut transaction = self.pool.begin().await?;
        query("UPDATE accounts SET password = $1 WHERE id = $2")
            .bind(password)
            .bind(id)
            .execute(&mut *transaction)
            .await?;
        query("DELETE FROM sessions WHERE account = $1 AND token_hash <> $2")
            .bind(id)
            .bind(token_hash)
            .execute(&mut *transaction)
            .await?;
        transaction.commit().await
    }

    pub async fn set_standing(&self, id: AccountId, standing: Standing) -> Stored<()> {
        let (sql, is_so) = match standing {
            Standing::Muted(is_so) => ("UPDATE accounts SET is_muted = $1 WHERE id = $2", is_so),
            Standing::Banned(is_so) => ("UPDATE accounts SET is_banned = $1 WHERE id = $2", is_so),
        };
        query(sql).bind(i64::from(is_so)).bind(id).execute(&self.pool).await.map(drop)
    }

    /// With all that it holds.
    pub(crate) async fn delete_account(&self, id: AccountId) -> Stored<()> {
        query("DELETE FROM accounts WHERE id = $1").bind(id).execute(&self.pool).await.map(drop)
    }

    pub(crate) async fn add_session(&self, id: AccountId, token_hash: &str, expires_at: i64) -> Stored<()> {
        query("INSERT INTO sessions VALUES ($1, $2, $3)")
            .bind(token_hash)
            .bind(id)
            .bind(expires_at)
            .execute(&self.pool)
            .await
            .map(drop)
    }

    /// It writes at most once a day.
    pub(crate) async fn prolong_session(&self, token_hash: &str, expires_at: i64) -> Stored<()> {
        let prolonged = query("UPDATE sessions SET expires_at = $1 WHERE token_hash = $2 AND expires_at < $1 - 86400");
        prolonged.bind(expires_at).bind(token_hash).execute(&self.pool).await.map(drop)
    }

    pub(crate) async fn end_session(&self, token_hash: &str) -> Stored<()> {
        query("DELETE FROM sessions WHERE token_hash = $1").bind(token_hash).execute(&self.pool).await.map(drop)
    }

    /// Removes the sessions that have run out, and the guests who have none left and so can never come back.
    pub(crate) async fn sweep(&self) -> Stored<()> {
        query("DELETE FROM sessions WHERE expires_at <= $1").bind(now()).execute(&self.pool).await?;
        query("DELETE FROM orders WHERE given_at < $1").bind(now() - 3600).execute(&self.pool).await?;
        query("DELETE FROM servers WHERE seen_at < $1").bind(now() - 3600).execute(&self.pool).await?;
        query("DELETE FROM accounts WHERE password = '' AND id NOT IN (SELECT account FROM sessions)")
            .execute(&self.pool)
            .await
            .map(drop)
    }

    pub(crate) async fn achievements(&self, id: AccountId, game: &str) -> Stored<Vec<String>> {
        query_scalar("SELECT id FROM achievements WHERE account = $1 AND game = $2")
            .bind(id)
            .bind(game)
            .fetch_all(&self.pool)
            .await
    }

    pub(crate) async fn award(&self, id: AccountId, game: &str, achievement: &str) -> Stored<()> {
        award(&mut *self.pool.acquire().await?, id, game, achievement).await
    }
}

/// It does nothing for an account that has been deleted.
pub(super) async fn award(
    connection: &mut sqlx::AnyConnection,
    id: AccountId,
    game: &str,
    achievement: &str,
) -> Stored<()> {
    let awarded =
        query("INSERT INTO achievements SELECT id, $2, $3, $4 FROM accounts WHERE id = $1 ON CONFLICT DO NOTHING");
    awarded.bind(id).bind(game).bind(achievement).bind(now()).execute(connection).await.map(drop)
}
