//! The characters that one player takes turns to be.
//!
//! The hero in play lives in the ordinary slots for place and inventory, so a system that knows nothing of
//! heroes works unchanged. The others wait in slots of their own, and changing heroes swaps the two.

use std::sync::Arc;

use talewright_core::{
    Builder, Function, Keep, Parameter, Scope, SlotDef, SlotId, Type,
    rules::{Arm, Binary, Block, Expr, Stmt},
};

use crate::{Items, Naming, Places};

pub struct Hero {
    pub naming: Naming,
    /// Where they wait. While they are in play it holds a value past the last place.
    pub place: SlotId,
    start: u32,
}

/// Empty in a game that defines none.
pub struct Heroes {
    pub all: Vec<Hero>,
    pub in_play: SlotId,
    places: Arc<Places>,
}

impl Heroes {
    pub const KIND: &'static str = "hero";
    /// Each effect on an item grows with the number of heroes.
    const MOST: usize = 32;

    pub fn declare(builder: &mut Builder<'_>, places: &Arc<Places>) -> Arc<Self> {
        builder.shared(|builder| {
            let (names, records) = (builder.names(Self::KIND), builder.definitions(Self::KIND));
            if let Some(extra) = records.get(Self::MOST) {
                builder.error(extra.span(), "a game has a limit of 32 heroes", "make some of them part of a scene");
            }
            let whereabouts = places.table(["in play".to_owned()]);
            let mut all = Vec::new();
            for (record, id) in records.into_iter().zip(names.ids()).take(Self::MOST) {
                let start = builder.reference(record, "start", places.kind).unwrap_or(places.start);
                if all.is_empty() && start != places.start {
                    builder.error(record.span(), "the first hero starts where the game does", "remove its `start`");
                }
                if places.all.get(start as usize).is_some_and(|place| place.entrance.is_some()) && !all.is_empty() {
                    builder.error(
                        record.span(),
                        "a hero cannot wait on a map",
                        "give this hero a `start` that is a scene",
                    );
                }
                let initial = if all.is_empty() { places.count() } else { start };
                let def = SlotDef::named(format!("hero:{id}/place"), initial, &whereabouts).keep(Keep::Always);
                let place = builder.slot(Scope::Character, def);
                all.push(Hero { naming: Naming::read(builder, record, id, "name"), place, start });
            }
            let table = Arc::new(all.iter().map(|hero| (Arc::new(format!("hero:{}", hero.naming.id)), ())).collect());
            let keep = if all.is_empty() { Keep::WhenChanged } else { Keep::Always };
            let in_play = builder.slot(Scope::Character, SlotDef::named("playing", 0, &table).keep(keep));
            let heroes = Arc::new(Self { all, in_play, places: places.clone() });
            for (name, test) in [("playing", Self::playing as fn(&Self, u32) -> Expr), ("near", Self::near)] {
                let heroes = heroes.clone();
                let expand = move |given: &[talewright_core::Argument]| test(&heroes, given[0].index() as u32);
                builder.function(name, Function::new(&[Parameter::Name(Self::KIND)], Type::Bool, expand));
            }
            heroes
        })
    }

    pub fn indices(&self) -> std::ops::Range<u32> {
        0..self.all.len() as u32
    }

    pub fn playing(&self, hero: u32) -> Expr {
        Expr::is(self.in_play, hero)
    }

    /// `None` means any hero.
    pub fn playing_any(&self, heroes: Option<&[u32]>) -> Expr {
        heroes.map_or(Expr::TRUE, |heroes| Expr::among(self.in_play, heroes.iter().copied()))
    }

    /// Whether the hero is idle, and where the hero in play is.
    pub fn waits_here(&self, hero: u32) -> Expr {
        self.all
            .get(hero as usize)
            .map_or(Expr::FALSE, |hero| Expr::Slot(hero.place).binary(Binary::Equal, self.places.here))
    }

    fn near(&self, hero: u32) -> Expr {
        Expr::any([self.playing(hero), self.waits_here(hero)])
    }

    /// For each hero, the statements that put them in play in place of whoever is.
    pub fn changes(&self, builder: &mut Builder<'_>, items: &Items) -> Vec<Block> {
        let (here, in_play_mark) = (self.places.here, self.places.count());
        let rest = |(hero, index): (&Hero, u32)| {
            Arm::new(self.playing(index), [vec![Stmt::set(hero.place, here)], items.stow(index)].concat())
        };
        let step_aside = builder.routine("be", Default::default());
        builder.define(step_aside, vec![Stmt::First(self.all.iter().zip(0..).map(rest).collect())]);

        let mut changes = Vec::new();
        for (hero, index) in self.all.iter().zip(0..) {
            let take_over = [Stmt::set(hero.place, in_play_mark), Stmt::set(self.in_play, index)];
            let arrive = [&[Stmt::set(here, hero.place)], &take_over[..]].concat();
            changes.push([vec![Stmt::Call(step_aside)], items.fetch(index), arrive].concat());
            // A save may come from a time when the game had other heroes, or gave them other things.
            let strayed = Stmt::when(Expr::is(hero.place, in_play_mark), vec![Stmt::set(hero.place, hero.start)]);
            let settled = [take_over.to_vec(), items.fetch(index)].concat();
            builder.on_restore(vec![Stmt::either(self.playing(index), settled, vec![strayed])]);
        }
        changes
    }
}
