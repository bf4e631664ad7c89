//! A fight as the prover sees it: a kill, a death and a potion, each of which takes no time.

use std::sync::Arc;

use talewright_core::{Blur, Deed, Game, Model};

use crate::play::{Brawl, CULL, DIE, SLAY, SPEND};

/// No commands stand behind this one.
const LIBERTY: u8 = Deed::SUMMARY;
const ASSUMPTION: &str = "a player can kill any creature, with luck, and finds in it the least that it can hold";

impl Brawl {
    pub(crate) fn add_actions(&self, game: &Game, model: &mut Model) {
        let (wilds, items) = (&self.fauna.wilds, self.items());
        let (mut liberties, mut doubt) = (Vec::new(), None);
        model.assumptions.push(ASSUMPTION.to_owned());
        for haunt in self.fauna.haunts().iter().filter(|haunt| self.fauna.kinds[haunt.kind as usize].is_hostile) {
            let (naming, beast) = (&self.fauna.kinds[haunt.kind as usize].naming, &self.beasts[haunt.kind as usize]);
            let add = |model: &mut Model, verb, targets, body: &[_], span| {
                let (places, guard) = ([haunt.place].into(), haunt.is_at_hand.clone());
                model.add_timeless(Deed::new(verb, targets), places, guard, body.to_vec(), span);
            };
            add(model, SLAY, [haunt.kind, 0], &beast.summary, naming.span);
            if !beast.spree.is_empty() {
                add(model, CULL, [haunt.kind, 0], &beast.spree, naming.span);
            }
            if self.is_deadly(haunt.kind) {
                add(model, DIE, [0, 0], &self.death, self.span);
            }
            for (part, number) in beast.parts.iter().zip(0..) {
                add(model, LIBERTY, [haunt.kind, number], part, naming.span);
                liberties.extend(model.actions.pop());
                doubt.get_or_insert_with(|| {
                    format!("a player can take another count from `{}` than the least that it drops", naming.id)
                });
            }
        }
        let slots = [wilds.wounds, wilds.most_hp].into();
        model.blurs.push(Blur { name: "fighting in real time".to_owned(), slots, liberties, ..Blur::default() });
        doubt.into_iter().for_each(|doubt| model.doubt(model.blurs.len() - 1, doubt));
        let places: Arc<[u32]> =
            (0..self.fauna.plot.nouns.places.count()).filter(|&place| game.is_real_time(place)).collect();
        for (piece, item) in self.gear.pieces.iter().zip(0..).filter(|(piece, _)| piece.heals > 0) {
            let (deed, span) = (Deed::new(SPEND, [item, 0]), items.get(item).naming.span);
            model.add_timeless(deed, places.clone(), items.has(item), piece.spend.clone(), span);
        }
    }
}
