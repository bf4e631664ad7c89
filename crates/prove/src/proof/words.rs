//! Puts slots and their values in an author's words.

use talewright_core::{Game, Model, SlotId};

fn is_hash(id: &str) -> bool {
    let digits = id.split('.').next().unwrap_or_default();
    (6..=8).contains(&digits.len()) && digits.bytes().all(|byte| byte.is_ascii_hexdigit())
}

/// `item:key` as "`key`", and `item:coin/scene:well` as "`coin` at `well`".
pub(crate) fn slot_name(game: &Game, slot: SlotId) -> String {
    let part = |(index, part): (usize, &str)| match part.split_once(':') {
        Some(("var", id)) => format!("`${id}`"),
        Some((kind, id)) if index > 0 && is_hash(id) => format!("({kind})"),
        Some((_, id)) => format!("{}`{id}`", if index == 0 { "" } else { "at " }),
        None if index == 0 => format!("the {part}"),
        None => format!("({part})"),
    };
    game.slot(slot).key.split('/').enumerate().map(part).collect::<Vec<_>>().join(" ")
}

/// Whether a slot says only where the player has got to: in the world, in a conversation or in a shop.
pub(super) fn is_whereabouts(game: &Game, model: &Model, slot: SlotId) -> bool {
    let head = game.slot(slot).key.split('/').next();
    let is_pursued = game.pursuits.iter().any(|pursuit| head == Some(&game.slot(pursuit.slot).key));
    is_pursued || Some(slot) == game.place || model.whereabouts.contains(&slot)
}

/// Where the player is, when one of the whereabouts has this value. `None` if it is nowhere in particular.
pub(super) fn spot_name(game: &Game, model: &Model, slot: SlotId, value: u32) -> Option<String> {
    model.glosses.get(&(slot, value)).cloned().or_else(|| {
        let key = game.slot(slot).saved(&value.into()).to_string();
        let (kind, id) = key.split('/').next()?.split_once(':')?;
        Some(if Some(slot) == game.place { format!("`{id}`") } else { format!("the {kind} `{id}`") })
    })
}
