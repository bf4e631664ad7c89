//! The zones and the characters of shared worlds.

use sqlx::{query, query_as, query_scalar};
use talewright_core::{ActorId, Game};
use talewright_host::online::{Batch, Dossier, Write};

use super::{Store, Stored, accounts::award};
use crate::secret::random;

/// The right to write a world, until another is given it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Claim {
    pub seed: u64,
    epoch: i64,
}

impl Store {
    /// Also gives the saves of its zones and its realm.
    pub(crate) async fn claim(&self, game: &str) -> Stored<(Claim, Vec<String>)> {
        let mut transaction = self.pool.begin().await?;
        let claimed = query_as::<_, (i64, i64)>(
            "INSERT INTO worlds VALUES ($1, $2, $3) ON CONFLICT (game) DO UPDATE SET epoch = $3 RETURNING seed, epoch",
        );
        let claimed =
            claimed.bind(game).bind(i64::from(u32::from_le_bytes(random()))).bind(i64::from_le_bytes(random()));
        let (seed, epoch) = claimed.fetch_one(&mut *transaction).await?;
        let saves =
            query_scalar("SELECT save FROM zones WHERE game = $1").bind(game).fetch_all(&mut *transaction).await?;
        transaction.commit().await.map(|()| (Claim { seed: seed as u64, epoch }, saves))
    }

    /// The save of each zone and each character, as one moment has them.
    pub async fn saves(&self, game: &str) -> Stored<Vec<String>> {
        let saves = query_scalar(
            "SELECT save FROM zones WHERE game = $1 UNION ALL SELECT save FROM characters WHERE game = $1",
        );
        saves.bind(game).fetch_all(&self.pool).await
    }

    pub(crate) async fn dossier(&self, game: &str, actor: ActorId) -> Stored<Dossier> {
        let save = query_scalar::<_, String>("SELECT save FROM characters WHERE account = $1 AND game = $2");
        let save = save.bind(i64::from(actor.0)).bind(game).fetch_optional(&self.pool).await?;
        Ok(Dossier { save: save.map(String::into_bytes), achievements: self.achievements(actor.0.into(), game).await? })
    }

    /// Says whether the claim still holds. If it does not, nothing is written.
    pub(crate) async fn commit(&self, game: &Game, claim: Claim, batches: &[Batch]) -> Stored<bool> {
        let (mut transaction, id) = (self.pool.begin().await?, &game.manifest.id);
        let fence = query("UPDATE worlds SET epoch = epoch WHERE game = $1 AND epoch = $2").bind(id).bind(claim.epoch);
        if fence.execute(&mut *transaction).await?.rows_affected() == 0 {
            return Ok(false);
        }
        const ZONE: &str = "INSERT INTO zones VALUES ($1, $2, $3) ON CONFLICT (game, zone) DO UPDATE SET save = $3";
        const CHARACTER: &str = "INSERT INTO characters SELECT id, $1, $3 FROM accounts WHERE id = $2 ON CONFLICT (account, game) DO UPDATE SET save = $3";
        for (batch, write) in
            Vec::from_iter(batches.iter().flat_map(|batch| batch.writes.iter().map(move |write| (batch, write))))
        {
            let statement = match write {
                Write::Character(actor, Some(save)) => {
                    query(CHARACTER).bind(id).bind(i64::from(actor.0)).bind(save.to_compact_json())
                }
                Write::Character(actor, None) => {
                    query("DELETE FROM characters WHERE game = $1 AND account = $2").bind(id).bind(i64::from(actor.0))
                }
                Write::Zone(save) => {
                    query(ZONE).bind(id).bind(&game.zones[batch.zone.0 as usize].id).bind(save.to_compact_json())
                }
                Write::Realm(save) => query(ZONE).bind(id).bind("").bind(save.to_compact_json()),
                Write::Achievement(actor, achievement) => {
                    award(&mut transaction, actor.0.into(), id, achievement).await?;
                    continue;
                }
            };
            statement.execute(&mut *transaction).await?;
        }
        transaction.commit().await.map(|()| true)
    }
}
