//! The party's members, and the slots that hold how they have grown.

mod effects;
mod forge;
mod read;

use std::sync::Arc;

pub(crate) use forge::Forge;
pub(crate) use read::added;
use talewright_content::Record;
use talewright_core::{Builder, Map, Scope, SlotDef, SlotId, Strip, rules::Expr};
use talewright_kit::Story;
use talewright_world::{Characters, Naming};

use crate::{
    book::{Growth, LARGEST, MOST_STATS, listed, named, strip},
    shapes::{CLASS, CLUB, EQUIPMENT, MEMBER, SKILL, STAT},
};

pub(crate) struct Member {
    pub naming: Naming,
    pub portrait: Option<Strip>,
    /// Whether they have joined. The first member always has.
    joined: Expr,
    pub class: SlotId,
    pub xp: SlotId,
    /// The last level that the player has been told of.
    pub told: SlotId,
    /// The HP and the TP that they lack, so that 0 is full whatever their stats become.
    pub wear: [SlotId; 2],
    pub effort: Vec<SlotId>,
    /// These two are by place, and hold one more than the position of the skill or the piece.
    pub chosen: Vec<SlotId>,
    pub worn: Vec<SlotId>,
    pub clubs: Vec<SlotId>,
}

pub(crate) struct Party {
    pub members: Vec<Member>,
    /// By member: whether they are with the party. It is known once every system has declared its names.
    presence: std::sync::OnceLock<Vec<Expr>>,
}

/// The values of a slot that names a thing of some kind. With `has_none`, 0 names nothing.
pub(crate) fn table(builder: &Builder<'_>, kind: &str, has_none: bool) -> Arc<Map<Arc<String>, ()>> {
    let names = builder.names(kind);
    let keys = has_none.then(|| "none".to_owned()).into_iter().chain(names.ids().map(|id| format!("{kind}:{id}")));
    Arc::new(keys.map(|key| (Arc::new(key), ())).collect())
}

/// By place: one more than the position of the piece that a definition lists for it.
pub(crate) fn outfit(builder: &mut Builder<'_>, record: &Record, growth: &Growth) -> Vec<u32> {
    let mut worn = vec![0; growth.slots.len()];
    for piece in listed(builder, record.get("wears"), EQUIPMENT.name) {
        let kind =
            builder.definitions(EQUIPMENT.name)[piece as usize].get("slot").map(|slot| crate::book::plain(&slot.text));
        let is_free = |place: &usize| worn[*place] == 0 && kind == Some(crate::book::plain(&growth.slots[*place]));
        match ((0..worn.len()).find(is_free), record.get("wears")) {
            (Some(place), _) => worn[place] = piece + 1,
            // A piece whose slot is unknown has been reported.
            (None, Some(field)) if growth.slots.iter().any(|slot| kind == Some(crate::book::plain(slot))) => {
                let id = builder.names(EQUIPMENT.name).id(piece).to_owned();
                builder.error(
                    field.span,
                    format!("there is no free slot for `{id}`"),
                    "take another piece of its kind off the list",
                );
            }
            _ => {}
        }
    }
    worn
}

impl Member {
    fn declare(
        builder: &mut Builder<'_>,
        record: &Record,
        mut naming: Naming,
        growth: &Growth,
        is_first: bool,
    ) -> Self {
        let character = builder.names(Characters::KIND).find(&naming.id);
        let names = builder.names(Characters::KIND);
        if let Some(meant) =
            names.ids().find(|id| character.is_none() && Naming::loose(id) == Naming::loose(&naming.id))
        {
            builder.warn(
                naming.span,
                format!("this member is not the character `{meant}`, and so never has to join"),
                format!("write `id=\"{meant}\"`"),
            );
        }
        let own = character.map(|character| builder.definitions(Characters::KIND)[character as usize]);
        let inherited = |name| record.get(name).or(own.and_then(|own| own.get(name)));
        naming.name = inherited("name").map_or(naming.name, |_| {
            builder.label(record, "name").or(own.and_then(|own| builder.label(own, "name"))).unwrap_or_default()
        });
        let portrait = strip(builder, inherited("portrait"), Some(1));
        let joined = character
            .filter(|_| !is_first)
            .map(|character| talewright_kit::Party::declare(builder).membership(character));
        let (level, class) = (
            builder.whole(record, "level", growth.levels()).unwrap_or(1),
            builder.reference(record, "class", CLASS.name),
        );
        if let Some(field) = record.get("level").filter(|_| growth.level(growth.thresholds[level as usize]) != level) {
            let help = "start at level 1, or have `xp` in `<combat>` be above 0 for level 1";
            builder.error(field.span, "level 1 takes no experience in this game, so nobody can be at level 0", help);
        }
        let (outfit, key) = (outfit(builder, record, growth), format!("member:{}", naming.id));
        let [classes, skills, pieces] = [(CLASS.name, false), (SKILL.name, true), (EQUIPMENT.name, true)]
            .map(|(kind, has_none)| table(builder, kind, has_none));
        let (stats, clubs) = (builder.names(STAT.name), builder.names(CLUB.name));
        let mut slot = |def: SlotDef| builder.slot(Scope::Character, def);
        let count = |part: &str, initial, most| SlotDef::count(format!("{key}/{part}"), initial, most);
        let place = |at: usize| {
            format!("{key}/{}-{}", growth.slots[at], growth.like(at).take_while(|&other| other <= at).count())
        };
        Self {
            class: slot(SlotDef::named(format!("{key}/class"), class.unwrap_or_default(), &classes)),
            xp: slot(count(
                "xp",
                growth.thresholds[level as usize],
                growth.thresholds[growth.thresholds.len() - 1].into(),
            )),
            told: slot(count("level", growth.level(growth.thresholds[level as usize]), LARGEST)),
            wear: ["wounds", "fatigue"].map(|part| slot(count(part, 0, LARGEST))),
            effort: stats
                .ids()
                .take(MOST_STATS)
                .map(|id| slot(count(&format!("stat:{id}"), 0, growth.most_effort.into())))
                .collect(),
            chosen: (1..=growth.skills)
                .map(|at| slot(SlotDef::named(format!("{key}/skill-{at}"), 0, &skills)))
                .collect(),
            worn: outfit
                .iter()
                .enumerate()
                .map(|(at, &piece)| slot(SlotDef::named(place(at), piece, &pieces)))
                .collect(),
            clubs: clubs.ids().map(|id| slot(SlotDef::new(format!("{key}/club:{id}"), false))).collect(),
            joined: joined.map_or(Expr::TRUE, Expr::Slot),
            naming,
            portrait,
        }
    }
}

impl Party {
    pub fn declare(builder: &mut Builder<'_>, story: &Story, growth: &Growth) -> Arc<Self> {
        let mut all = named(builder, &MEMBER);
        let span = builder.settings.get("systems").map_or(builder.settings.span(), |systems| systems.span);
        if all.is_empty() {
            builder.error(
                span,
                "the `battle` system needs someone to fight",
                "define `<member id=\"hero\" class=\"…\"/>`",
            );
        }
        let last = all.last().map_or(span, |(record, _)| record.span());
        if !builder.has_room_for(all.len() * (50 + builder.names(CLUB.name).len()), last) {
            all.clear();
        }
        let members = all
            .into_iter()
            .enumerate()
            .map(|(at, (record, naming))| Member::declare(builder, record, naming, growth, at == 0));
        let party = Arc::new(Self { members: members.collect(), presence: Default::default() });
        effects::declare(builder, story, &party, growth);
        party
    }

    /// By member: whether they are with the party.
    pub fn compile_presence(&self, builder: &mut Builder<'_>) -> &[Expr] {
        self.presence.get_or_init(|| {
            let records = builder.definitions(MEMBER.name);
            if let Some(field) = records.first().and_then(|first| first.get("if")) {
                builder.error(
                    field.span,
                    "the first member is always in the party",
                    "remove `if`, or define another member before this one",
                );
            }
            let presence = |(member, record): (&Member, &Record)| {
                Expr::all([member.joined.clone(), builder.condition(record, "if")])
            };
            self.members.iter().zip(records).map(presence).collect()
        })
    }

    pub fn member(&self, member: u32) -> &Member {
        &self.members[member as usize]
    }

    pub fn names(&self) -> Vec<String> {
        self.members.iter().map(|member| member.naming.name.clone()).collect()
    }

    pub fn ids(&self) -> Vec<&str> {
        self.members.iter().map(|member| &*member.naming.id).collect()
    }
}
