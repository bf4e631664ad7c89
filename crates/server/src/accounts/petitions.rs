//! What each petition does.

use std::{net::IpAddr, sync::Arc};

use axum::http::StatusCode;
use talewright_core::Game;
use talewright_host::{Card, Friendship, Petition, Session};

use super::{
    Denial, Registry, Signal, Visitor,
    sessions::{expiry, hash, new_token},
};
use crate::{
    Secret,
    sealed::Contents,
    store::{AccountId, FileId, Holder},
};

pub(super) const BANNED: &str = "This account has been banned.";
const MOST_FRIENDS: usize = 200;
const LONGEST_LETTER: usize = 500;

pub(super) struct Hearing<'a> {
    pub registry: &'a Registry,
    pub game: &'a Arc<Game>,
    pub secret: &'a Secret,
    pub address: IpAddr,
}

fn require(holds: bool, reason: &str) -> Result<(), Denial> {
    if holds { Ok(()) } else { Err(Denial::new(reason)) }
}

fn read_name(typed: &str, game: &Game) -> Result<String, Denial> {
    let name = typed.split_whitespace().collect::<Vec<_>>().join(" ");
    let is_plain =
        name.starts_with(char::is_alphabetic) && name.chars().all(|c| c.is_alphanumeric() || " -_".contains(c));
    require(
        is_plain && (2..=20).contains(&name.chars().count()),
        "A name has from 2 to 20 letters, digits and spaces, and starts with a letter.",
    )?;
    require(!name.to_lowercase().starts_with("guest"), "Names that start with \"Guest\" are kept for guests.")?;
    let is_lookalike = |c: char| ('\u{370}'..='\u{52f}').contains(&c);
    let is_mixed = name.contains(is_lookalike) && name.contains(|c: char| c.is_ascii_alphabetic());
    require(!is_mixed, "A name cannot mix Latin letters with Greek or Cyrillic ones.")?;
    require(
        game.looks.iter().all(|look| Holder::folded(&look.name) != Holder::folded(&name)),
        "Someone in the game has that name.",
    )?;
    Ok(name)
}

impl Hearing<'_> {
    /// Gives who is logged in afterwards.
    pub async fn decide(&self, visitor: Option<Visitor>, petition: Petition) -> Result<Option<Visitor>, Denial> {
        let Registry { store, limits, passwords, switchboard } = self.registry;
        visitor.iter().try_for_each(|visitor| limits.petition(visitor.holder.id))?;
        let (token, taken) = (new_token(), "That name is taken.");
        match (petition, &visitor) {
            (Petition::Guest, Some(_)) => return Ok(visitor),
            (Petition::Guest, None) => {
                limits.add_account(self.address)?;
                store.add_account(None, &hash(&token), expiry()).await?;
            }
            (Petition::Register { name, password }, _) => {
                let name = read_name(&name, self.game)?;
                limits.add_account(self.address)?;
                require(store.holder_named(&name).await?.is_none(), taken)?;
                let hashed = passwords.hash(password).await?;
                match visitor.as_ref().map(|visitor| &visitor.holder).filter(|holder| holder.is_guest()) {
                    Some(guest) => {
                        require(store.register_guest(guest.id, &name, &hashed).await?, taken)?;
                        store.add_session(guest.id, &hash(&token), expiry()).await?;
                    }
                    None => require(
                        store.add_account(Some((&name, &hashed)), &hash(&token), expiry()).await?.is_some(),
                        taken,
                    )?,
                }
            }
            (Petition::LogIn { name, password }, _) => {
                let holder = store.holder_named(&name).await?;
                let holder = self.prove(&name, holder.as_ref(), password).await?;
                if holder.is_banned {
                    return Err(Denial(StatusCode::FORBIDDEN, BANNED.to_owned()));
                }
                store.add_session(holder.id, &hash(&token), expiry()).await?;
            }
            (Petition::LogOut, _) => {}
            (_, None) => return Err(Denial(StatusCode::UNAUTHORIZED, "Log in first.".to_owned())),
            (petition, Some(visitor)) => {
                self.decide_for(visitor, petition).await?;
                return Ok(Visitor::with_token(store, visitor.token.clone()).await?);
            }
        }
        if let Some(earlier) = visitor {
            store.end_session(&earlier.token_hash()).await?;
            switchboard.tell(earlier.holder.id, &Signal::Review);
        }
        Ok(Visitor::with_token(store, token).await?)
    }

    async fn prove<'h>(&self, name: &str, holder: Option<&'h Holder>, password: String) -> Result<&'h Holder, Denial> {
        self.registry.limits.try_password(self.address, name)?;
        let is_right = self.registry.passwords.verify(password, holder.map_or("", |holder| &holder.password)).await?;
        holder.filter(|_| is_right).ok_or_else(|| {
            tracing::info!(address = %self.address, "a wrong name or password was given");
            Denial(StatusCode::UNAUTHORIZED, "The name or the password is wrong.".to_owned())
        })
    }

    fn file(&self, holder: &Holder, number: u32) -> FileId {
        FileId { account: holder.id, game: self.game.manifest.id.clone(), number }
    }

    async fn decide_for(&self, visitor: &Visitor, petition: Petition) -> Result<(), Denial> {
        let (Registry { store, passwords, switchboard, .. }, holder) = (self.registry, &visitor.holder);
        match petition {
            Petition::Delete { password } => {
                if !holder.is_guest() {
                    self.prove(&holder.name, Some(holder), password).await?;
                }
                store.delete_account(holder.id).await?;
                tracing::info!(account = holder.id, "an account was deleted");
                switchboard.tell(holder.id, &Signal::Review);
            }
            _ if holder.is_guest() => return Err(Denial::new("Register first. You will keep all that you have.")),
            Petition::ChangePassword { old, new } => {
                self.prove(&holder.name, Some(holder), old).await?;
                store.set_password(holder.id, &passwords.hash(new).await?, &visitor.token_hash()).await?;
                switchboard.tell(holder.id, &Signal::Review);
            }
            Petition::Adopt { file, token, seconds } => self.adopt(holder, file, &token, seconds).await?,
            Petition::Erase { file } => store.erase_file(&self.file(holder, file)).await?,
            petition => {
                let other = self.decide_between(holder, petition).await?;
                [holder.id, other].into_iter().for_each(|id| switchboard.tell(id, &Signal::Nudge));
            }
        }
        Ok(())
    }

    async fn adopt(&self, holder: &Holder, first: u32, token: &str, seconds: u32) -> Result<(), Denial> {
        let (game, store) = (self.game.clone(), &self.registry.store);
        let contents = Contents::open(self.secret, &game.manifest.id, token);
        let open = move || {
            Some(Session::resume(game, &contents?.save).ok()?.0).map(|session| (session.save(), session.view()))
        };
        let opened = tokio::task::spawn_blocking(open).await.ok().flatten();
        let (save, view) = opened.ok_or_else(|| Denial::new("That game cannot be opened on this server."))?;
        let (mut card, files) = (Card { seconds: seconds.into(), ..Card::default() }, self.game.manifest.files.max(1));
        card.follow(&view);
        for number in (first.clamp(1, files)..=files).chain(1..=files) {
            if store.add_file(&self.file(holder, number), &save.to_compact_json(), &card).await? {
                return Ok(());
            }
        }
        Err(Denial::new("Your account has no free file for that game."))
    }

    /// Gives the other player.
    async fn decide_between(&self, holder: &Holder, petition: Petition) -> Result<AccountId, Denial> {
        let store = &self.registry.store;
        let (Petition::Befriend { name }
        | Petition::Unfriend { name }
        | Petition::Write { name, .. }
        | Petition::Read { name }) = &petition
        else {
            return Ok(holder.id);
        };
        let other = store.holder_named(name).await?.filter(|other| !other.is_guest());
        let other = other.ok_or_else(|| Denial::new("No registered player has that name."))?.id;
        require(other != holder.id, "That is you.")?;
        let friends = store.friends(holder.id).await?;
        let friendship = friends.iter().find(|(id, _)| *id == other).map(|(_, friend)| friend.friendship);
        match petition {
            Petition::Befriend { .. } => {
                let is_full =
                    friendship.is_none() && friends.len().max(store.friends(other).await?.len()) >= MOST_FRIENDS;
                require(!is_full, "A player can have 200 friends and requests.")?;
                store.befriend(holder.id, other).await?;
            }
            Petition::Write { text, .. } => {
                let is_hidden =
                    |c: char| c.is_control() || matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
                let text = text.replace(is_hidden, " ");
                require(friendship == Some(Friendship::Mutual), "You can write only to a friend.")?;
                require(!holder.is_muted, "You are muted.")?;
                require(
                    (1..=LONGEST_LETTER).contains(&text.trim().chars().count()),
                    "A message has from 1 to 500 characters.",
                )?;
                store.post(holder.id, other, text.trim()).await?;
            }
            Petition::Read { .. } => return Ok(store.mark_read(holder.id, other).await.map(|()| holder.id)?),
            _ => store.unfriend(holder.id, other).await?,
        }
        Ok(other)
    }
}
