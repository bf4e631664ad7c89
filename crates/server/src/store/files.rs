//! The save files of solo games.

use sqlx::{query, query_as};
use talewright_host::Card;

use super::{AccountId, Store, Stored};

#[derive(Clone, Debug)]
pub(crate) struct FileId {
    pub account: AccountId,
    pub game: String,
    pub number: u32,
}

macro_rules! about {
    ($query:expr, $file:expr) => {
        $query.bind($file.account).bind(&$file.game).bind(i64::from($file.number))
    };
}

fn card(text: &str) -> Card {
    serde_json::from_str(text).unwrap_or_default()
}

fn written(card: &Card) -> String {
    serde_json::to_string(card).unwrap_or_default()
}

impl Store {
    pub(crate) async fn cards(&self, account: AccountId, game: &str) -> Stored<Vec<(u32, Card)>> {
        let rows = query_as::<_, (i64, String)>(
            "SELECT number, card FROM files WHERE account = $1 AND game = $2 AND save <> '' ORDER BY number",
        );
        let rows = rows.bind(account).bind(game).fetch_all(&self.pool).await?;
        Ok(rows.into_iter().map(|(number, text)| (number as u32, card(&text))).collect())
    }

    /// From now on only `holder` can write it. The save of a new file is empty.
    pub(crate) async fn take_file(&self, file: &FileId, holder: i64) -> Stored<(String, Card)> {
        let taken = query_as::<_, (String, String)>(
            "INSERT INTO files VALUES ($1, $2, $3, $4, '', '') ON CONFLICT (account, game, number) DO UPDATE SET holder = $4 RETURNING save, card",
        );
        // Reading every row is what commits it.
        let (save, text) = about!(taken, file).bind(holder).fetch_all(&self.pool).await?.pop().unwrap_or_default();
        Ok((save, card(&text)))
    }

    /// Says whether it is still this holder's.
    pub(crate) async fn write_file(&self, file: &FileId, holder: i64, save: &str, card: &Card) -> Stored<bool> {
        let update = query(
            "UPDATE files SET save = $5, card = $6 WHERE account = $1 AND game = $2 AND number = $3 AND holder = $4",
        );
        Ok(about!(update, file).bind(holder).bind(save).bind(written(card)).execute(&self.pool).await?.rows_affected()
            > 0)
    }

    /// Says whether the file was free.
    pub(crate) async fn add_file(&self, file: &FileId, save: &str, card: &Card) -> Stored<bool> {
        let added = query(
            "INSERT INTO files VALUES ($1, $2, $3, 0, $4, $5) ON CONFLICT (account, game, number) DO UPDATE SET holder = 0, save = $4, card = $5 WHERE files.save = ''",
        );
        Ok(about!(added, file).bind(save).bind(written(card)).execute(&self.pool).await?.rows_affected() > 0)
    }

    pub(crate) async fn erase_file(&self, file: &FileId) -> Stored<()> {
        about!(query("DELETE FROM files WHERE account = $1 AND game = $2 AND number = $3"), file)
            .execute(&self.pool)
            .await
            .map(drop)
    }
}
