//! Compiles actions: things to do that need no item.

use talewright_core::{Area, Builder, Phrase, Variants, rules::Expr};
use talewright_world::{Heroes, Naming};

use super::{Nouns, shapes};

pub(super) struct Action {
    pub naming: Naming,
    /// Everywhere if `None`.
    pub at: Option<Vec<u32>>,
    pub when: Expr,
    pub area: Option<Area>,
    /// What to say when it triggers no event. The last always holds.
    pub otherwise: Variants<Phrase>,
}

pub(super) fn compile(builder: &mut Builder<'_>, nouns: &Nouns) -> Vec<Action> {
    let (records, names) = (builder.definitions(shapes::ACTION.name), builder.names(shapes::ACTION.name));
    let actions = records.into_iter().zip(names.ids()).map(|(record, id)| {
        let at = builder.references(record, "at", nouns.places.kind);
        let who = builder.references(record, "who", Heroes::KIND);
        let standing = [nouns.places.at_any(at.as_deref()), nouns.heroes.playing_any(who.as_deref())];
        let mut otherwise = builder.texts(record, "otherwise");
        otherwise.0.push((Expr::TRUE, builder.words("Nothing happens.", Vec::new())));
        Action {
            naming: Naming::read(builder, record, id, "label"),
            when: Expr::all(standing.into_iter().chain([builder.condition(record, "if")])),
            area: builder.area(record),
            at,
            otherwise,
        }
    });
    actions.collect()
}
