//! Reads item definitions into slots.

use std::sync::Arc;

use talewright_content::Record;
use talewright_core::{Builder, Goal, Keep, Map, Scope, Shape, SlotDef, SlotId, Stock, Topic, rules::Expr};

use super::{Copies, Item, Items, Limit, Storage, effects};
use crate::{Heroes, Naming, Places};

static OTHERWISE: Shape = Shape::new("otherwise", &[], &["if"]).with_prose();
pub(super) static ITEM: Shape = Shape::new(
    Items::KIND,
    &["id"],
    &[
        "name",
        "image",
        "found",
        "usable",
        "consumed",
        "held",
        "held_by",
        "droppable",
        "area",
        "aliases",
        "charges",
        "unique",
        "count",
        "max",
        "weight",
        "was",
    ],
)
.with_children(&[&Shape::TEXT, &Shape::IMAGE, &OTHERWISE]);

/// Counts stay exact, and fit every face, well past this.
const MOST_COPIES: u32 = 1_000_000_000;

/// Where an item is in a new game.
struct Start {
    found: Vec<u32>,
    /// 0 is the hero in play, whether or not the game defines heroes.
    holder: Option<u32>,
}

impl Items {
    pub fn declare(builder: &mut Builder<'_>, places: &Arc<Places>) -> Arc<Self> {
        builder.shared(|builder| {
            let heroes = Heroes::declare(builder, places);
            let most = builder.whole(builder.settings, "inventory_limit", 0..=1_000_000).filter(|&most| most > 0);
            let carry_limit = builder.number(builder.settings, "carry_limit").filter(|&most| most > 0.0);
            let amount = builder.slot(Scope::Character, SlotDef::count("amount", 0, MOST_COPIES.into()).working());
            let mut items = Self { all: Vec::new(), limit: None, carry_limit, amount, places: places.clone(), heroes };
            let holders = items.heroes.all.iter().map(|hero| format!("hero:{}", hero.naming.id));
            let whereabouts = places.table(["nowhere".to_owned(), "held".to_owned()].into_iter().chain(holders));
            let mut loads = vec![0; items.heroes.all.len().max(1)];
            for (record, id) in builder.definitions(Self::KIND).into_iter().zip(builder.names(Self::KIND).ids()) {
                let start = items.read_start(builder, record);
                if let Some(load) = start.holder.map(|hero| &mut loads[hero as usize]) {
                    *load += 1;
                    if most.is_some_and(|most| *load > most) {
                        let help = "raise `inventory_limit` in game.ini, or let the item be found";
                        builder.error(record.span(), "a hero would start with more than they can hold", help);
                    }
                }
                let item = items.read(builder, record, id, start, &whereabouts, most.is_some());
                items.all.push(item);
            }
            items.limit = most.map(|most| items.declare_limit(builder, most, &loads));
            items.declare_tallies(builder);
            let items = Arc::new(items);
            effects::declare(builder, &items);
            items
        })
    }

    fn read_start(&self, builder: &mut Builder<'_>, record: &Record) -> Start {
        let found = builder.references(record, "found", self.places.kind).unwrap_or_default();
        let holder =
            builder.reference(record, "held_by", Heroes::KIND).filter(|hero| self.heroes.indices().contains(hero));
        let is_held = builder.flag(record, "held") == Some(true);
        Start { found, holder: holder.or(is_held.then_some(0)) }
    }

    fn read(
        &self,
        builder: &mut Builder<'_>,
        record: &Record,
        id: &str,
        start: Start,
        whereabouts: &Arc<Map<Arc<String>, ()>>,
        has_limit: bool,
    ) -> Item {
        let key = format!("item:{id}");
        let is_unique = builder.flag(record, "unique").unwrap_or(true);
        let misplaced: &[&str] = if is_unique { &["count", "max"] } else { &["charges"] };
        for (name, field) in misplaced.iter().filter_map(|name| Some((name, record.get(name)?))) {
            let help =
                if is_unique { "add `unique=\"false\"`" } else { "make the item unique, or count copies instead" };
            builder.error(field.span, format!("`{name}` does not go with this item"), help);
        }
        // What a player has always held must stay theirs, wherever the author later has it start.
        let keep = if start.holder.is_some() { Keep::Always } else { Keep::WhenChanged };
        let storage = if !is_unique && builder.has_room_for(self.nowhere() as usize + 40, record.span()) {
            Storage::Copies(self.declare_copies(builder, record, &key, &start, &keep))
        } else {
            if is_unique && start.found.len() + usize::from(start.holder.is_some()) > 1 {
                let help = "keep one, or add `unique=\"false\"` to make copies";
                builder.error(record.span(), "a unique item cannot start in several places", help);
            }
            let initial = match start.holder {
                Some(0) => self.held(),
                Some(hero) => self.stowed_with(hero),
                None => start.found.first().copied().unwrap_or(self.nowhere()),
            };
            Storage::Unique(builder.slot(Scope::Character, SlotDef::named(&*key, initial, whereabouts).keep(keep)))
        };
        let charges = builder.whole(record, "charges", 1..=1_000_000).map(|full| {
            (builder.slot(Scope::Character, SlotDef::count(format!("{key}/charges"), full, full.into())), full)
        });
        Item {
            naming: Naming::read(builder, record, id, "name"),
            found: start.found,
            is_consumed: builder.flag(record, "consumed").unwrap_or(false),
            is_droppable: builder.flag(record, "droppable").unwrap_or(has_limit),
            weight: builder.number(record, "weight").unwrap_or(0.0).clamp(0.0, 1e9),
            charges,
            is_placed: false.into(),
            storage,
            stock: builder.signal(Topic::Stock, id),
            received: builder.signal(Topic::Received, id),
        }
    }

    fn declare_copies(
        &self,
        builder: &mut Builder<'_>,
        record: &Record,
        key: &str,
        start: &Start,
        keep: &Keep,
    ) -> Copies {
        let count = builder.whole(record, "count", 0..=1_000_000).unwrap_or(1);
        let cap = builder.whole(record, "max", 1..=MOST_COPIES);
        let total = count.saturating_mul(start.found.len() as u32 + u32::from(start.holder.is_some()));
        if cap.is_some_and(|cap| total > cap) {
            builder.error(
                record.span(),
                format!("{total} copies start in the game, which is above `max`"),
                "raise `max`",
            );
        }
        if count == 0 && start.holder.is_some() {
            builder.error(record.span(), "an item cannot be held with a `count` of 0", "remove `held`");
        }
        let most = f64::from(cap.unwrap_or(MOST_COPIES));
        let mut slot = |part: &str, is_filled: bool, keep: Keep| {
            let def = SlotDef::count(format!("{key}/{part}"), if is_filled { count } else { 0 }, most);
            builder.slot(Scope::Character, def.keep(keep))
        };
        let held = slot("held", start.holder == Some(0), keep.clone());
        let stow = |(hero, index): (&crate::Hero, u32)| {
            slot(&format!("hero:{}", hero.naming.id), index > 0 && start.holder == Some(index), keep.clone())
        };
        let stowed = self.heroes.all.iter().zip(0..).map(stow).collect();
        let pile = |place| slot(&self.places.key(place), start.found.binary_search(&place).is_ok(), Keep::WhenChanged);
        let mut copies = Copies { held, stowed, piles: (0..self.nowhere()).map(pile).collect(), cap: None };
        copies.cap = cap.map(|cap| (cap, derived(builder, &format!("{key}/total"), total, copies.total())));
        copies
    }

    fn declare_limit(&self, builder: &mut Builder<'_>, most: u32, loads: &[u32]) -> Limit {
        let load = derived(builder, "load", loads[0], Expr::Sum(self.indices().map(|item| self.has(item)).collect()));
        let stowed_load = self.heroes.indices().map(|hero| {
            let filled = Expr::Sum(self.indices().map(|item| self.is_stowed(item, hero)).collect());
            let key = format!("hero:{}/load", self.heroes.all[hero as usize].naming.id);
            derived(builder, &key, if hero == 0 { 0 } else { loads[hero as usize] }, filled)
        });
        Limit { most, load, stowed_load: stowed_load.collect() }
    }

    fn declare_tallies(&self, builder: &mut Builder<'_>) {
        for (item, index) in self.all.iter().zip(0..) {
            let Naming { id, name, span, .. } = item.naming.clone();
            let total = match &item.storage {
                Storage::Unique(slot) => Expr::Sum(vec![Expr::is(*slot, self.nowhere()).negated()]),
                Storage::Copies(copies) => copies.total(),
            };
            builder.stock(Stock { id: id.clone(), name, total, signal: item.stock });
            let stowed = self.heroes.indices().map(|hero| self.is_stowed(index, hero));
            let holds = Expr::any([self.has(index)].into_iter().chain(stowed));
            builder.goal(Goal {
                list: "items",
                id,
                if_unmet: "is never held",
                span,
                signal: None,
                holds,
                is_optional: false,
            });
        }
    }
}

fn derived(builder: &mut Builder<'_>, key: &str, initial: u32, value: Expr) -> SlotId {
    builder.slot(Scope::Character, SlotDef::count(key, initial, f64::MAX).keep(Keep::Derived(value)))
}
