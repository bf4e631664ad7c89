//! The steps that quests are built from, and the changes that they leave.

use talewright_content::{Field, Record};
use talewright_core::{Map, rules::Expr};

use super::{Good, Origin, Scribe};
use crate::{
    province::{Bond, PlaceKind},
    quests::{Mentions, Role},
    shapes,
    words::Pool,
};

pub(crate) struct Step {
    pub kind: &'static str,
    pub job: Errand,
    pub label: String,
    pub tasks: Pool,
    pub replies: Pool,
    pub mentions: Mentions,
}

pub(crate) enum Errand {
    /// Goods, or with none the conflict's.
    Bring {
        good: Option<usize>,
        count: u32,
        to: Role,
        must_make: bool,
    },
    Find {
        thing: String,
        at: PlaceKind,
    },
    Deliver {
        thing: String,
        to: Vec<Role>,
    },
    Pickup {
        thing: String,
        from: Role,
    },
    Persuade(Role),
    Post(Reach),
    Ask {
        count: usize,
        near: Role,
    },
    Sabotage(Role),
    Clear,
    VisitSite(PlaceKind),
    VisitTown(Role),
    Story(Expr),
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Reach {
    Town,
    Elsewhere,
    Anywhere,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Side {
    Own,
    Rival,
    Giver,
}

#[derive(Clone, Copy)]
pub(crate) enum Effect {
    Move,
    Content,
    Settle,
    Promote,
    Tie(Role, Option<Bond>),
    Defect(Side),
    Loyalty(Side, i32),
    Value(i32),
    Mood(i32),
    Trait(usize, i32),
    Supply,
}

#[derive(Clone, Copy)]
pub(crate) struct Change {
    pub who: Role,
    pub effect: Effect,
}

impl Change {
    pub fn mentions(self) -> Mentions {
        Mentions::from(self.who)
            | match self.effect {
                Effect::Tie(with, _) => with.into(),
                Effect::Defect(Side::Rival) | Effect::Loyalty(Side::Rival, _) => Mentions::RIVAL,
                Effect::Move => Role::Employer.into(),
                _ => Mentions::default(),
            }
    }
}

/// Each with the attributes that it takes, and what the player says or does if it has no label.
const STEPS: [(&str, &[&str], &str); 11] = [
    ("fetch", &["item", "count", "to", "thing", "at"], "Here is what was wanted."),
    ("deliver", &["thing", "to"], "This is for you."),
    ("pickup", &["thing", "from"], "I have come to collect something."),
    ("make", &["item", "count", "to"], "I made this."),
    ("persuade", &["to"], "I have something to ask of you."),
    ("post", &["in"], "Have you room for one more?"),
    ("ask", &["count", "near"], "May I ask you something?"),
    ("sabotage", &["of"], "Tamper with it"),
    ("clear", &[], ""),
    ("visit", &["at"], ""),
    ("story", &["if"], "It is done."),
];

const CHANGES: [(&str, &[&str]); 11] = [
    ("move", &[]),
    ("content", &["who"]),
    ("settle", &["who"]),
    ("promote", &["who"]),
    ("tie", &["who", "with", "as"]),
    ("defect", &["who", "to"]),
    ("loyalty", &["who", "to", "by"]),
    ("value", &["who", "by"]),
    ("mood", &["who", "by"]),
    ("trait", &["who", "id", "by"]),
    ("supply", &[]),
];

const SITES: [(&str, PlaceKind); 4] =
    [("ruin", PlaceKind::Ruin), ("mine", PlaceKind::Mine), ("farm", PlaceKind::Farm), ("outpost", PlaceKind::Outpost)];

impl Errand {
    fn mentions(&self) -> Mentions {
        match self {
            Self::Bring { good: None, to, .. } => Mentions::GOOD | (*to).into(),
            Self::Deliver { to, .. } => to.iter().map(|&role| role.into()).collect(),
            Self::Bring { to: role, .. }
            | Self::Pickup { from: role, .. }
            | Self::Ask { near: role, .. }
            | Self::Persuade(role)
            | Self::Sabotage(role)
            | Self::VisitTown(role) => (*role).into(),
            _ => Mentions::default(),
        }
    }
}

impl Scribe<'_, '_> {
    fn role(&mut self, field: Option<&Field>) -> Role {
        let found = field.map(|field| Role::read(&field.text, field.span, true));
        found
            .and_then(|role| role.map_err(|problem| self.builder.diagnostics.push(problem)).ok())
            .unwrap_or(Role::Giver)
    }

    fn required_role(&mut self, record: &Record, name: &str) -> Role {
        let field = self.insist(record, name);
        self.role(field)
    }

    fn thing(&mut self, record: &Record) -> String {
        self.insist(record, "thing");
        self.builder.label(record, "thing").unwrap_or_default()
    }

    pub(super) fn parts(&mut self, goods: &[Good]) -> Map<String, Vec<Step>> {
        let mut pools: Map<String, Vec<Step>> = Map::default();
        for record in self.builder.definitions(shapes::PART.name) {
            let step = self.step(record, goods);
            if step.as_ref().is_some_and(|step| matches!(step.job, Errand::Story(_) | Errand::Post(_))) {
                let help = "write it as a `<step>` of the way that needs it";
                self.builder.error(record.span(), "a part cannot be a `story` or a `post` step", help);
            }
            pools.entry(self.builder.verbatim(record, "pool").unwrap_or_default()).or_default().extend(step);
        }
        pools
    }

    pub(super) fn step(&mut self, record: &Record, goods: &[Good]) -> Option<Step> {
        let (kind, attributes, label) = self.builder.keyword(record, "kind", &STEPS.map(|step| (step.0, step)))?;
        self.allow_only(record, kind, &[&["kind", "label", "pool"], attributes]);
        let job = match kind {
            "fetch" if record.get("item").is_none() => {
                self.allow_only(record, kind, &[&["kind", "label", "pool", "thing", "at"]]);
                let thing = self.thing(record);
                self.insist(record, "at");
                Errand::Find { thing, at: self.builder.keyword(record, "at", &SITES)? }
            }
            "fetch" | "make" => self.bringing(record, goods, kind == "make")?,
            "deliver" => {
                let mut to = Vec::new();
                for role in self.insist(record, "to")?.list().iter().map(|role| self.role(Some(role))) {
                    to.extend((!to.contains(&role)).then_some(role));
                }
                to.extend(to.is_empty().then_some(Role::Giver));
                Errand::Deliver { thing: self.thing(record), to }
            }
            "pickup" => Errand::Pickup { thing: self.thing(record), from: self.required_role(record, "from") },
            "persuade" => Errand::Persuade(self.required_role(record, "to")),
            "post" => {
                let reaches = [("town", Reach::Town), ("elsewhere", Reach::Elsewhere), ("anywhere", Reach::Anywhere)];
                Errand::Post(self.builder.keyword(record, "in", &reaches).unwrap_or(Reach::Anywhere))
            }
            "ask" => {
                let count = self.builder.whole(record, "count", 1..=6).unwrap_or(2) as usize;
                Errand::Ask { count, near: self.role(record.get("near")) }
            }
            "sabotage" => Errand::Sabotage(self.required_role(record, "of")),
            "clear" => Errand::Clear,
            "visit" => match SITES.iter().find(|(word, _)| record.get("at").is_some_and(|at| at.text == *word)) {
                Some(&(_, site)) => Errand::VisitSite(site),
                None => Errand::VisitTown(self.required_role(record, "at")),
            },
            _ => {
                let (span, condition) = (self.insist(record, "if")?.span, self.builder.condition(record, "if"));
                let items = &self.story.nouns.items;
                let mut tested = None;
                condition.each_read(|slot| {
                    tested = tested.or(goods.iter().find(|good| items.slots_in_play(good.item).contains(&slot)))
                });
                if let Some(good) = tested {
                    let message =
                        format!("`check` leaves a society's goods out, so a `story` step cannot test `{}`", good.id);
                    self.builder.error(span, message, "ask for it with a `fetch` step");
                }
                Errand::Story(condition)
            }
        };
        let (tasks, replies) = (self.required_pool(record, "task"), self.pool(record, "reply"));
        let label = self.builder.label(record, "label").unwrap_or_else(|| self.builder.own_words(label));
        let mentions = job.mentions() | tasks.mentions() | replies.mentions();
        Some(Step { kind, job, label, tasks, replies, mentions })
    }

    fn bringing(&mut self, record: &Record, goods: &[Good], must_make: bool) -> Option<Errand> {
        self.allow_only(
            record,
            if must_make { "make" } else { "fetch" },
            &[&["kind", "label", "pool", "item", "count", "to"]],
        );
        let item = self.insist(record, "item")?;
        let good = if item.text == "lack" { None } else { Some(self.one(record, "item", &shapes::GOOD)?) };
        match good.map(|good| &goods[good].origin) {
            Some(Origin::Book(_)) => {
                let message = "a player with no money could not come by a book";
                self.builder.error(item.span, message, "ask for goods that are gathered or made, or for a `thing`");
            }
            None | Some(Origin::Gathered(..)) if must_make => {
                let message = format!("no blueprint makes `{}`", item.text);
                self.builder.error(item.span, message, "name a good that has `from`, or use `kind=\"fetch\"`");
            }
            _ => {}
        }
        let count = self.builder.whole(record, "count", 1..=20).unwrap_or(1);
        Some(Errand::Bring { good, count, to: self.role(record.get("to")), must_make })
    }

    pub(super) fn change(&mut self, record: &Record) -> Option<Change> {
        let (kind, attributes) = self.builder.keyword(record, "kind", &CHANGES.map(|change| (change.0, change)))?;
        self.allow_only(record, kind, &[&["kind"], attributes]);
        let by = attributes.contains(&"by").then(|| self.insist(record, "by")).flatten().map_or(0, |field| {
            let by = field.text.parse().ok().filter(|by| (-100..=100).contains(by));
            if by.is_none() {
                self.builder.error(field.span, "`by` is a whole number from -100 to 100", "write one, such as `-10`");
            }
            by.unwrap_or_default()
        });
        let sides = [("rival", Side::Rival), ("giver", Side::Giver), ("own", Side::Own)];
        let effect = match kind {
            "move" => Effect::Move,
            "content" => Effect::Content,
            "settle" => Effect::Settle,
            "promote" => Effect::Promote,
            "tie" => {
                let bonds = [Bond::Friend, Bond::Partner, Bond::Rival].map(|bond| (bond.kind(), Some(bond)));
                self.insist(record, "as");
                let bond = self.builder.keyword(record, "as", &[&bonds[..], &[("none", None)]].concat())?;
                Effect::Tie(self.required_role(record, "with"), bond)
            }
            "defect" => Effect::Defect(self.builder.keyword(record, "to", &sides[..2]).unwrap_or(Side::Rival)),
            "loyalty" => Effect::Loyalty(self.builder.keyword(record, "to", &sides).unwrap_or(Side::Own), by),
            "value" => Effect::Value(by),
            "mood" => Effect::Mood(by),
            "trait" => {
                self.insist(record, "id");
                Effect::Trait(self.trait_at(record, "id")?, by)
            }
            _ => Effect::Supply,
        };
        Some(Change { who: self.role(record.get("who")), effect })
    }
}
