//! Saves of the parts of a shared world, which are stored and loaded one by one.

use super::{Save, SaveError, SavedCharacter, SavedZone, changed};
use crate::{ActorId, Character, Game, Scope, Zone};

impl Save {
    pub fn of_character(game: &Game, seed: u64, character: &Character) -> Self {
        let zone = SavedZone { characters: vec![SavedCharacter::of(game, character)], ..SavedZone::default() };
        let id = game.zones[character.zone(game).0 as usize].id.clone();
        Self { zones: [(id, zone)].into_iter().collect(), ..Self::empty(game, seed) }
    }

    /// Its values and its piles. Its bodies start from home when it is loaded.
    pub fn of_zone(game: &Game, seed: u64, zone: &Zone) -> Self {
        let saved = (game.zones[zone.id.0 as usize].id.clone(), SavedZone::of(game, zone, false));
        Self { zones: [saved].into_iter().collect(), ..Self::empty(game, seed) }
    }

    /// The realm, as this zone knows it.
    pub fn of_realm(game: &Game, seed: u64, zone: &Zone) -> Self {
        Self { realm: changed(game, Scope::Realm, &zone.realm), ..Self::empty(game, seed) }
    }

    /// One save of all that these hold.
    pub fn assemble(game: &Game, seed: u64, parts: impl IntoIterator<Item = Self>) -> Self {
        parts.into_iter().fold(Self::empty(game, seed), |mut whole, part| {
            (whole.format, whole.version) = (whole.format.max(part.format), whole.version.max(part.version));
            whole.realm.extend(part.realm);
            whole.zones.extend(part.zones);
            whole
        })
    }

    /// The id of the zone in which the save of one character has them.
    pub fn zone_of_character(&self) -> Option<&str> {
        self.zones.keys().next().map(String::as_str)
    }

    /// On one line.
    pub fn to_compact_json(&self) -> String {
        serde_json::to_string(self).unwrap_or_default()
    }

    /// Opens the save of one character, with what their player should be told.
    pub fn restore_character(&self, game: &Game, actor: ActorId) -> Result<(Character, Vec<String>), SaveError> {
        let restored = self.restore(game)?;
        let found = restored.world.zones.into_iter().find_map(|mut zone| zone.characters.pop());
        let character = found.ok_or_else(|| SaveError::Damaged("it holds no character".to_owned()))?;
        Ok((Character { actor, ..character }, restored.notes))
    }
}
