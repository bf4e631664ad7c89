//! Goods, jobs, trades, and what guilds are formed round.

use std::sync::Arc;

use talewright_content::{Field, Record, Span, map::Sheet};
use talewright_core::Sprite;
use talewright_world::{Items, Sprites};

use super::{Canon, Scribe};
use crate::{province::PlaceKind, shapes, words::Pool};

pub(crate) struct Good {
    pub id: String,
    pub item: u32,
    pub called: String,
    pub price: u32,
    pub origin: Origin,
}

pub(crate) enum Origin {
    /// At a kind of site, or else in the wild.
    Gathered(Option<PlaceKind>, Option<Arc<Sprite>>),
    /// From one of each of these, which may repeat.
    Made(Vec<usize>),
    /// On this lore.
    Book(usize),
}

impl Good {
    /// Of one sort of place, so that each has room for them all.
    const MOST_GATHERED: usize = 8;
    const MOST_WORK: usize = 40;

    pub fn inputs(&self) -> &[usize] {
        if let Origin::Made(inputs) = &self.origin { inputs } else { &[] }
    }

    pub fn is_found_at(&self, site: Option<PlaceKind>) -> bool {
        matches!(self.origin, Origin::Gathered(found, _) if found == site)
    }

    pub fn is_book(&self) -> bool {
        matches!(self.origin, Origin::Book(_))
    }
}

/// The trait that something suits, and the one that it jars with.
#[derive(Clone, Copy)]
pub(crate) struct Leaning {
    pub suits: Option<usize>,
    pub jars: Option<usize>,
}

impl Leaning {
    /// From 0 to 100.
    pub fn fit(self, traits: &[u8]) -> i32 {
        let score = |one: Option<usize>| one.map_or(50, |one| i32::from(traits[one]));
        50 + (score(self.suits) - score(self.jars)) / 2
    }
}

pub(crate) struct Job {
    pub name: String,
    pub priority: i32,
    pub leaning: Leaning,
    pub travel: i32,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Calling {
    Focus(usize),
    Inn,
    Store,
    Pawn,
}

pub(crate) struct Trade {
    pub name: String,
    pub calling: Calling,
    /// The name of a neutral trade's own guild.
    pub guild: String,
    pub makes: Vec<usize>,
    /// From the highest priority down.
    pub jobs: Vec<usize>,
    pub sign: Sheet,
    pub furniture: Vec<u32>,
    pub lends: bool,
    pub lines: Pool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Craft {
    Gathering,
    Crafting,
    Magic,
}

impl Craft {
    pub const ALL: [(&str, Self); 3] =
        [("gathering", Self::Gathering), ("crafting", Self::Crafting), ("magic", Self::Magic)];
}

pub(crate) struct Focus {
    pub name: String,
    pub craft: Craft,
    pub names: Vec<String>,
    pub subgroups: Vec<String>,
    pub emblem: Sheet,
    pub colour: String,
    pub stories: Pool,
}

impl Scribe<'_, '_> {
    pub(super) fn require_plenty(&mut self, item: u32, span: Span) {
        let def = self.story.nouns.items.get(item);
        if !def.is_unlimited() {
            let message = format!("a society deals in `{}`, so there must be any number of it", def.naming.id);
            self.builder.error(span, message, "give that item `unique=\"false\"`, and no limit");
        }
    }

    pub(super) fn leaning(&mut self, record: &Record) -> Leaning {
        Leaning { suits: self.trait_at(record, "suits"), jars: self.trait_at(record, "jars") }
    }

    fn tile(&mut self, record: &Record, name: &str) -> Sheet {
        let image = self.picture(record, name);
        let size = self.builder.game().pictures.get(&image).map(|one| [one.width as f32, one.height as f32]);
        Sheet { image, size: size.unwrap_or_default(), transparent: None }
    }

    pub(super) fn goods(&mut self) -> Vec<Good> {
        let mut goods = self.each(&shapes::GOOD, |scribe, record, id| {
            let item = scribe.builder.names(Items::KIND).find(id);
            if item.is_none() && !scribe.builder.is_excused(id) {
                let help = format!("add `<item id=\"{id}\" unique=\"false\"/>`");
                scribe.builder.error(record.span(), format!("the good `{id}` has no item"), help);
            }
            item.into_iter().for_each(|item| scribe.require_plenty(item, record.span()));
            let name = item.map(|item| scribe.story.nouns.items.get(item).naming.name.clone());
            let origin = scribe.origin(record);
            let name = name.map(|name| if matches!(origin, Origin::Book(_)) { name } else { name.to_lowercase() });
            Good {
                id: id.to_owned(),
                item: item.unwrap_or_default(),
                called: scribe.builder.label(record, "called").or(name).unwrap_or_default(),
                price: scribe.builder.whole(record, "price", 1..=10_000).unwrap_or(1),
                origin,
            }
        });
        for (record, good) in self.builder.definitions(shapes::GOOD.name).into_iter().zip(0..goods.len()) {
            if let Some((message, help)) = obstacle(&goods, good) {
                self.builder.error(record.span(), format!("`{}` {message}", goods[good].id), help);
                goods[good].origin = Origin::Made(Vec::new());
            }
        }
        goods
    }

    /// The prover leaves goods out, so whether each can be held is settled here.
    pub(super) fn account_for_goods(&mut self, canon: &Canon) {
        let has_blueprints = canon.plots.values().any(|plot| plot.pays_blueprint);
        for (record, (index, good)) in
            self.builder.definitions(shapes::GOOD.name).into_iter().zip(canon.goods.iter().enumerate())
        {
            let is_free = match good.origin {
                Origin::Gathered(..) => true,
                Origin::Made(_) => has_blueprints,
                Origin::Book(_) => canon.trades.iter().any(|trade| trade.lends),
            };
            if !is_free && !canon.trades.iter().any(|trade| trade.makes.contains(&index)) {
                self.builder.warn(
                    record.span(),
                    format!("no shop has `{}`", good.id),
                    "add it to the `makes` of a trade",
                );
            }
            self.builder.waive_goal("items", &good.id);
        }
    }

    fn origin(&mut self, record: &Record) -> Origin {
        let sites = [
            ("wild", None),
            ("farm", Some(PlaceKind::Farm)),
            ("mine", Some(PlaceKind::Mine)),
            ("ruin", Some(PlaceKind::Ruin)),
        ];
        match ["found", "from", "lore"].map(|name| record.get(name).is_some()) {
            [true, false, false] => {
                let sprite = self.insist(record, "sprite");
                let sprite = sprite.and_then(|field| Sprites::on_map(self.builder, field, None, false));
                Origin::Gathered(self.builder.keyword(record, "found", &sites).flatten(), sprite)
            }
            [false, true, false] => Origin::Made(self.several(record, "from", &shapes::GOOD)),
            [false, false, true] => Origin::Book(self.one(record, "lore", &shapes::LORE).unwrap_or_default()),
            _ => {
                let help = "give it one of `found`, `from` and `lore`";
                self.builder.error(record.span(), "a good is gathered, made or a book", help);
                Origin::Made(Vec::new())
            }
        }
    }

    pub(super) fn jobs(&mut self) -> Vec<Job> {
        self.each(&shapes::JOB, |scribe, record, id| Job {
            name: scribe.name(record, id),
            priority: scribe.score(record, "priority", 50),
            leaning: scribe.leaning(record),
            travel: scribe.score(record, "travel", 20),
        })
    }

    pub(super) fn trades(&mut self, jobs: &[Job]) -> Vec<Trade> {
        const NEUTRAL: [(&str, Calling); 3] =
            [("inn", Calling::Inn), ("store", Calling::Store), ("pawn", Calling::Pawn)];
        let trades = self.each(&shapes::TRADE, |scribe, record, id| {
            let focus = scribe.one(record, "focus", &shapes::FOCUS).map(Calling::Focus);
            let neutral = scribe.builder.keyword(record, "neutral", &NEUTRAL);
            if record.get("focus").is_some() == record.get("neutral").is_some() {
                let help = "give it one of `focus` and `neutral`";
                scribe.builder.error(record.span(), "a trade belongs to a focus, or is neutral", help);
            } else if neutral.is_some() {
                scribe.insist(record, "guild");
            }
            if let Some(field) = record.get("jobs").filter(|field| field.list().is_empty()) {
                scribe.builder.error(field.span, "a trade needs a job", "list the id of one");
            }
            let mut own_jobs = scribe.several(record, "jobs", &shapes::JOB);
            own_jobs.sort_by_key(|&job| -jobs[job].priority);
            let mut makes = scribe.several(record, "makes", &shapes::GOOD);
            makes.sort_unstable();
            makes.dedup();
            Trade {
                name: scribe.name(record, id),
                calling: focus.or(neutral).unwrap_or(Calling::Focus(usize::MAX)),
                guild: scribe.builder.label(record, "guild").unwrap_or_default(),
                sign: scribe.tile(record, "sign"),
                furniture: record.get("furniture").map_or(vec![3, 5, 6], |field| scribe.furniture(field)),
                lends: scribe.builder.flag(record, "lends").unwrap_or_default(),
                lines: scribe.pool(record, "line"),
                jobs: own_jobs,
                makes,
            }
        });
        for (word, _) in NEUTRAL.iter().filter(|(_, calling)| trades.iter().all(|trade| trade.calling != *calling)) {
            let help = format!("add a `<trade>` with `neutral=\"{word}\"`");
            self.builder.error(self.span, format!("this society has no trade for its `{word}` shops"), help);
        }
        trades
    }

    fn furniture(&mut self, field: &Field) -> Vec<u32> {
        let mut column = |word: Field| {
            let column = word.text.parse().ok().filter(|column| *column < 16);
            if column.is_none() {
                self.builder.error(word.span, "this is no column of the interior's sheet", "write one from 0 to 15");
            }
            column
        };
        field.list().into_iter().filter_map(&mut column).collect()
    }

    pub(super) fn foci(&mut self, trades: &[Trade], most_guilds: usize) -> Vec<Focus> {
        let (found, mut index) = (self.builder.names(shapes::FOCUS.name).len(), 0..);
        if found < most_guilds {
            let message = format!("{most_guilds} guilds need as many `<focus>`, and this society has {found}");
            self.builder.error(self.span, message, "add more, or ask for fewer guilds with `guilds=\"…\"`");
        }
        self.each(&shapes::FOCUS, |scribe, record, id| {
            let calling = index.next().map(Calling::Focus);
            if trades.iter().all(|trade| Some(trade.calling) != calling) {
                let help = format!("add a `<trade>` with `focus=\"{id}\"`");
                scribe.builder.error(record.span(), format!("the focus `{id}` has no trade"), help);
            }
            Focus {
                name: scribe.name(record, id),
                craft: scribe.builder.keyword(record, "kind", &Craft::ALL).unwrap_or(Craft::Crafting),
                names: scribe.list_of_names(record.get("names"), record.span(), 1),
                subgroups: scribe.list_of_names(record.get("subgroups"), record.span(), 1),
                emblem: scribe.tile(record, "emblem"),
                colour: scribe.colour(record),
                stories: scribe.pool(record, "line"),
            }
        })
    }
}

/// Why a player with nothing could not come by a good.
fn obstacle(goods: &[Good], good: usize) -> Option<(&'static str, &'static str)> {
    if let Origin::Gathered(site, _) = goods[good].origin {
        let is_crowded = goods[..good].iter().filter(|other| other.is_found_at(site)).count() >= Good::MOST_GATHERED;
        return is_crowded.then_some(("is the ninth good that is found there", "have it found somewhere else"));
    }
    let mut wanted = goods[good].inputs().to_vec();
    for _ in 0..Good::MOST_WORK {
        match wanted.pop()? {
            input if input == good => return Some(("is made from itself", "take it out of the `from` that needs it")),
            input if goods[input].is_book() => return Some(("is made from a book", "take the book out of `from`")),
            input => wanted.extend(goods[input].inputs()),
        }
    }
    (!wanted.is_empty()).then_some(("takes more than 40 things to make", "shorten its `from`, or those of its parts"))
}
