//! Keeps a server's place among those that host a world, and frees the zones of any that has gone silent.
//!
//! A wrong guess costs only a reconnection, since whoever has been removed can no longer write.

use std::{collections::HashMap, sync::Arc, time::Duration};

use super::{World, wing::Call};
use crate::store::{Host, Store, Stored};

const PAUSE: Duration = Duration::from_millis(500);
/// Rounds are counted and not seconds, so that a server which was itself paused blames nobody.
const SILENT_ROUNDS: u32 = 7;
const LONGEST_ROUND: Duration = Duration::from_secs(5);

struct Steward {
    world: Arc<World>,
    store: Store,
    /// For how many rounds this server has been without NATS while another had it.
    lonely_rounds: u32,
    /// By host: its last beat, and for how many rounds that has stood.
    beats: HashMap<i64, (i64, u32)>,
}

/// The first round is over when this returns.
pub(super) async fn start(world: Arc<World>) {
    let mut steward = Steward { store: world.premises.store.apart(), world, lonely_rounds: 0, beats: HashMap::new() };
    steward.round().await;
    tokio::spawn(async move {
        loop {
            tokio::time::sleep(PAUSE).await;
            steward.round().await;
        }
    });
}

impl Steward {
    async fn round(&mut self) {
        let (world, metrics) = (self.world.clone(), self.world.premises.metrics.clone());
        let survey = tokio::time::timeout(LONGEST_ROUND, self.survey()).await;
        match survey.map_or(Err("it does not answer".to_owned()), |survey| survey.map_err(|error| error.to_string())) {
            Ok(()) => metrics.note_health(&format!("hosts of {}", world.id), None),
            Err(error) => {
                // The others could not beat either.
                self.beats.clear();
                metrics.note_health(
                    &format!("hosts of {}", world.id),
                    Some(format!("the database cannot be reached: {error}")),
                );
            }
        }
    }

    async fn survey(&mut self) -> Stored<()> {
        let world = self.world.clone();
        let (store, game, own) = (self.store.clone(), &world.id, world.state().host);
        let version = world.state().version.clone();
        let is_cut_off = world.premises.relay.as_ref().is_some_and(|relay| !relay.is_connected());
        let hosts = store.beat(game, own, is_cut_off).await?;
        if hosts.iter().all(|host| host.id != own) {
            if !world.state().is_stopping {
                tracing::warn!(
                    game,
                    "the other servers took this one for dead and have its zones; it is joining them again"
                );
                // A newer version may have taken over meanwhile.
                world.state().is_standing_by = true;
                world.verify();
                let host = store.enlist(game, world.premises.server, &version, false).await?;
                world.state().host = host;
            }
            return Ok(());
        }
        self.bury(&hosts, own).await?;
        let ruling = hosts.first().map(|eldest| &*eldest.version).filter(|ruling| **ruling != *version);
        let trouble = ruling.map(|ruling| format!("a server that started earlier hosts `{game}` at version {ruling}, and this one has {version}, so it stands by until that one stops"));
        let is_lonely = is_cut_off && hosts.iter().any(|host| !host.is_cut_off && *host.version == *version);
        self.lonely_rounds = if is_lonely { self.lonely_rounds + 1 } else { 0 };
        let lonely = "this server cannot reach NATS and another can, so it has given up its zones and stands by";
        let trouble = trouble.or((self.lonely_rounds > SILENT_ROUNDS).then(|| lonely.to_owned()));
        world.state().is_standing_by = trouble.is_some();
        if trouble.is_some() {
            world.tell_wings(|| Call::Stop);
        }
        world.premises.metrics.note_health(&format!("hosting of {game}"), trouble);
        self.match_wings(own).await
    }

    async fn bury(&mut self, hosts: &[Host], own: i64) -> Stored<()> {
        let premises = &self.world.premises;
        self.beats.retain(|id, _| hosts.iter().any(|host| host.id == *id));
        for host in hosts.iter().filter(|host| host.id != own) {
            let (beat, rounds) = self.beats.entry(host.id).or_insert((-1, 0));
            (*beat, *rounds) = (host.beat, if *beat == host.beat { *rounds + 1 } else { 0 });
            if *rounds >= SILENT_ROUNDS {
                premises.relay.iter().for_each(|relay| relay.forsake(host.server));
                if self.store.remove_host(host.id, Some(host.beat)).await? {
                    tracing::warn!(
                        game = self.world.id,
                        server = host.server,
                        "a server has gone silent, and its zones are free to be taken"
                    );
                }
            }
        }
        Ok(())
    }

    /// Closes each wing that has no lease, and ends each lease that has no wing.
    async fn match_wings(&self, own: i64) -> Stored<()> {
        let (Ok(_opening), store) = (self.world.opening.try_lock(), &self.store) else { return Ok(()) };
        let tokens = store.tokens_of(own).await?;
        self.world
            .state()
            .wings
            .iter()
            .filter(|(token, _)| !tokens.contains(token))
            .for_each(|(_, wing)| wing.call(Call::Verify));
        for stray in tokens.into_iter().filter(|&token| self.world.wing(token).is_none()) {
            store.end_lease(stray).await?;
        }
        Ok(())
    }
}
