//! The zones and the characters of shared worlds.

use std::collections::BTreeMap;

use sqlx::{AnyConnection, AssertSqlSafe, query, query_as, query_scalar};
use talewright_core::{ActorId, Game};
use talewright_host::online::{Batch, Custody, Dossier, Write};

use super::{Store, Stored, accounts::award};
use crate::secret::random;

/// All that one lease wants done in one transaction.
#[derive(Default)]
pub(crate) struct Work {
    pub batches: Vec<Batch>,
    /// In order.
    pub custody: Vec<Custody>,
}

const SAVE_OF_CHARACTER: &str = "SELECT save FROM characters WHERE account = $1 AND game = $2";

impl Store {
    /// It is settled when the world is first opened, at random unless one is wished for.
    pub(crate) async fn seed(&self, game: &str, wish: Option<u64>) -> Stored<u64> {
        let drawn = wish.map_or_else(|| i64::from(u32::from_le_bytes(random())), |wish| wish as i64);
        query("INSERT INTO worlds VALUES ($1, $2) ON CONFLICT DO NOTHING")
            .bind(game)
            .bind(drawn)
            .execute(&self.pool)
            .await?;
        let seed = query_scalar::<_, i64>("SELECT seed FROM worlds WHERE game = $1").bind(game).fetch_one(&self.pool);
        Ok(seed.await? as u64)
    }

    /// The saves of the zones whose names end like this. That is `#2` for second instances, and nothing for the first.
    pub(crate) async fn zones(&self, game: &str, suffix: &str) -> Stored<Vec<String>> {
        let all = query_as::<_, (String, String)>("SELECT zone, save FROM zones WHERE game = $1").bind(game);
        let is_wanted = |(zone, _): &(String, String)| zone.find('#').map_or("", |at| &zone[at..]) == suffix;
        Ok(all.fetch_all(&self.pool).await?.into_iter().filter(is_wanted).map(|(_, save)| save).collect())
    }

    /// The save of each zone and each character, as one moment has them.
    pub async fn saves(&self, game: &str) -> Stored<Vec<String>> {
        let saves = query_scalar(
            "SELECT save FROM zones WHERE game = $1 UNION ALL SELECT save FROM characters WHERE game = $1",
        );
        saves.bind(game).fetch_all(&self.pool).await
    }

    pub(crate) async fn character(&self, game: &str, actor: ActorId) -> Stored<Option<String>> {
        query_scalar(SAVE_OF_CHARACTER).bind(i64::from(actor.0)).bind(game).fetch_optional(&self.pool).await
    }

    /// Gives the answer to each claim, or `None` if the lease has ended, when nothing is written. It is safe to repeat.
    pub(crate) async fn commit(
        &self,
        game: &Game,
        token: i64,
        suffix: &str,
        work: &Work,
    ) -> Stored<Option<Vec<Option<Dossier>>>> {
        let (id, mut characters, mut zones, mut awards) =
            (&game.manifest.id, BTreeMap::new(), BTreeMap::new(), Vec::new());
        for write in work.batches.iter().flat_map(|batch| &batch.writes) {
            match write {
                Write::Character(actor, save) => {
                    _ = characters.insert(actor.0, save.as_ref().map(|save| save.to_compact_json()))
                }
                Write::Zone(zone, save) => {
                    _ = zones.insert(format!("{}{suffix}", game.zones[zone.0 as usize].id), save.to_compact_json())
                }
                Write::Realm(save) => _ = zones.insert(String::new(), save.to_compact_json()),
                Write::Achievement(actor, achievement) => awards.push((actor.0, achievement)),
            }
        }
        let _turn = match &self.queue {
            Some(queue) => Some(queue.lock().await),
            None => None,
        };
        let mut transaction = self.pool.begin().await?;
        let fence = query("UPDATE leases SET host = host WHERE token = $1").bind(token);
        if fence.execute(&mut *transaction).await?.rows_affected() == 0 {
            return Ok(None);
        }
        write_characters(&mut transaction, id, characters).await?;
        for (zone, save) in zones {
            let written =
                query("INSERT INTO zones VALUES ($1, $2, $3) ON CONFLICT (game, zone) DO UPDATE SET save = $3");
            written.bind(id).bind(zone).bind(save).execute(&mut *transaction).await?;
        }
        for (account, achievement) in awards {
            award(&mut transaction, account.into(), id, achievement).await?;
        }
        let mut dossiers = Vec::new();
        for custody in &work.custody {
            match *custody {
                Custody::Claim(actor) => dossiers.push(claim(&mut transaction, id, actor.0.into(), token).await?),
                Custody::Release(actor) => {
                    let release = query("DELETE FROM seats WHERE game = $1 AND account = $2 AND token = $3").bind(id);
                    release.bind(i64::from(actor.0)).bind(token).execute(&mut *transaction).await?;
                }
            }
        }
        transaction.commit().await.map(|()| Some(dossiers))
    }
}

/// Those whose accounts have been deleted are passed over.
async fn write_characters(
    connection: &mut AnyConnection,
    game: &str,
    all: BTreeMap<u32, Option<String>>,
) -> Stored<()> {
    let mut kept = Vec::new();
    for (account, save) in all {
        match save {
            Some(save) => kept.push((i64::from(account), save)),
            None => {
                let erasure = query("DELETE FROM characters WHERE game = $1 AND account = $2").bind(game);
                erasure.bind(i64::from(account)).execute(&mut *connection).await?;
            }
        }
    }
    // A few sizes of statement serve every batch, so that each is prepared once.
    while let Some(size) = [64, 16, 4, 1].into_iter().find(|&size| size <= kept.len()) {
        let rows = Vec::from_iter((1..=size).map(|row| format!("(${}, ${})", 2 * row, 2 * row + 1))).join(", ");
        let sql = format!(
            "INSERT INTO characters SELECT id, $1, column2 FROM (VALUES {rows}) AS saves JOIN accounts ON id = column1 WHERE true
            ON CONFLICT (account, game) DO UPDATE SET save = excluded.save"
        );
        let statement = query(AssertSqlSafe(sql)).bind(game);
        let statement =
            kept.split_off(kept.len() - size).into_iter().fold(statement, |all, (id, save)| all.bind(id).bind(save));
        statement.execute(&mut *connection).await?;
    }
    Ok(())
}

/// `None` if another lease has them.
async fn claim(connection: &mut AnyConnection, game: &str, account: i64, token: i64) -> Stored<Option<Dossier>> {
    let seating = query(
        "INSERT INTO seats VALUES ($1, $2, $3) ON CONFLICT (game, account) DO UPDATE SET token = $3 WHERE seats.token = $3",
    );
    if seating.bind(game).bind(account).bind(token).execute(&mut *connection).await?.rows_affected() == 0 {
        return Ok(None);
    }
    let save =
        query_scalar::<_, String>(SAVE_OF_CHARACTER).bind(account).bind(game).fetch_optional(&mut *connection).await?;
    let achievements =
        query_scalar("SELECT id FROM achievements WHERE account = $1 AND game = $2").bind(account).bind(game);
    Ok(Some(Dossier { save: save.map(String::into_bytes), achievements: achievements.fetch_all(connection).await? }))
}
