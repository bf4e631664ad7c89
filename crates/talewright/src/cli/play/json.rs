//! `play --json`: one object at the start, and one for each command.

use serde_json::{Map, Value, json};
use talewright_core::{Arena, Combatant, Entry, Extent, Interview, Member, Menu, Role, Sight, Speech};

use super::{
    console::{Answer, Console},
    input,
};
use crate::{
    Reply, Session,
    cli::{Failure, output},
};

pub fn play(mut console: Console, notes: Vec<String>) {
    let opening = |session: &Session, notes| describe(session, Reply::Played(String::new()), notes);
    let mut object = opening(console.session(), notes);
    while output::say_json(&object) {
        let Some(line) = input::next_line() else { break };
        let notes = console.catch_up();
        object = match console.command(&line) {
            Answer::Reply(reply) => describe(console.session(), reply, notes),
            Answer::Restarted => opening(console.session(), notes),
            Answer::Quit => {
                output::say_json(&describe(console.session(), Reply::Answered(Vec::new()), notes));
                break;
            }
        };
    }
}

fn describe(session: &Session, reply: Reply, mut warnings: Vec<String>) -> Value {
    let mut view = session.view_as_far_as(if session.sees_all { Extent::Whole } else { Extent::Near });
    if let Reply::Played(_) = reply {
        warnings.extend(session.telling().faults);
    }
    warnings.append(&mut view.faults);
    warnings.iter().for_each(|warning| output::mention(output::harmless(warning)));
    let (events, text, error) = match reply {
        Reply::Played(_) => {
            let telling = session.telling();
            (telling.events.clone(), telling.text(&view), None)
        }
        Reply::Looked => (Vec::new(), view.situation(), None),
        Reply::Answered(text) => (Vec::new(), text, None),
        Reply::Refused(reason) => (Vec::new(), Vec::new(), Some(reason)),
    };
    let inventory: Map<String, Value> =
        view.entries(Role::Inventory).map(|entry| (entry.id.clone(), entry.count.into())).collect();
    let mut object = json!({
        "ok": error.is_none(),
        "place": view.place,
        "inventory": inventory,
        "events": events,
        "offers": session.offers(),
        "text": text,
        "ending": view.ending.as_ref().map(|ending| if ending.win { "win" } else { "lose" }),
    });
    let extras = [
        ("at", view.grid().map(|grid| grid.at).or(view.walk().map(|walk| walk.walkers[0].at)).map(|at| json!(at))),
        ("facing", view.walk().map(|walk| walk.walkers[0].facing.name().into())),
        ("options", view.speech().filter(|speech| !speech.answers.is_empty()).map(options)),
        ("quests", view.entries(Role::Journal).next().map(|_| view.entries(Role::Journal).map(quest).collect())),
        ("battle", view.arena().map(battle)),
        ("party", view.roster().map(|roster| roster.members.iter().map(member).collect())),
        (
            "outfit",
            view.outfit().map(|outfit| {
                json!({"level": outfit.level, "xp": outfit.xp[1], "atk": outfit.attack, "def": outfit.defence,
            "worn": Map::from_iter(outfit.slots.iter().map(|(slot, item)| (slot.replace(' ', "_"), json!(item))))})
            }),
        ),
        (
            "sights",
            view.walk()
                .and_then(|walk| walk.live.as_ref())
                .map(|live| live.sights.iter().map(|one| sight(session.game(), one)).collect()),
        ),
        ("hint", view.hint().map(|(text, _)| text.into())),
        ("hint_commands", view.hint().map(|(_, commands)| commands.into())),
        ("title", view.walk().filter(|walk| walk.generated.is_some()).map(|_| view.title.as_str().into())),
        ("talk", view.interview().map(talk)),
        ("atlas", view.atlas().map(|atlas| atlas.lines().into())),
        ("map", view.grid().filter(|_| session.sees_all).map(|grid| grid.drawn(None).into())),
        ("hash", session.sees_all.then(|| session.hash().into())),
        ("error", error.map(Value::from)),
        ("warnings", (!warnings.is_empty()).then(|| warnings.into())),
    ];
    let untranslated = session.game().is_translated().then(|| session.untranslated_view(Extent::Near));
    let gauges =
        untranslated.as_ref().unwrap_or(&view).gauges().map(|gauge| (gauge.id, Some(gauge.value.as_str().into())));
    for (key, value) in extras.into_iter().chain(gauges).filter_map(|(key, value)| Some((key, value?))) {
        object[key] = value;
    }
    object
}

pub(in crate::cli) fn options(speech: &Speech) -> Value {
    speech.answers.iter().map(|answer| json!({"text": answer.label, "enabled": answer.command.is_some()})).collect()
}

fn talk(interview: &Interview) -> Value {
    let choice =
        |one: &Menu| json!({"text": one.label, "note": one.note, "command": one.command, "barred": one.barred});
    let choices = |all: &[Menu]| Value::from_iter(all.iter().map(choice));
    let topics = interview.topics.iter().map(|category| (category.label.clone(), choices(&category.options)));
    let Interview { name, about, answer, replies, .. } = interview;
    json!({"name": name, "about": about, "answer": answer, "replies": choices(replies), "topics": Map::from_iter(topics)})
}

fn quest(entry: &Entry) -> Value {
    json!({"id": entry.id, "title": entry.label, "text": entry.description.join(" "), "done": entry.note.is_some()})
}

fn sight(game: &crate::Game, sight: &Sight) -> Value {
    let ([amount, most], key) = (sight.amounts, sight.key.to_string());
    json!({"key": key, "id": game.looks[sight.look as usize].id, "at": sight.at, "amount": amount, "most": most})
}

fn battle(arena: &Arena) -> Value {
    let side = |is_enemy: bool| {
        let one = |one: &Combatant| {
            let statuses: Map<String, Value> =
                one.statuses.iter().map(|badge| (badge.id.clone(), badge.stacks.into())).collect();
            json!({"id": one.id, "hp": one.hp[0], "max_hp": one.hp[1], "tp": one.tp[0], "max_tp": one.tp[1], "statuses": statuses})
        };
        Vec::from_iter(arena.combatants.iter().filter(|one| one.is_enemy == is_enemy).map(one))
    };
    let acting = arena.combatants.iter().find(|one| Some(one.key) == arena.acting).map(|one| &one.id);
    let timing = arena.timing.as_ref().map(|timing| timing.kind);
    json!({"id": arena.id, "round": arena.round, "acting": acting, "timing": timing, "lost": arena.is_lost, "party": side(false), "enemies": side(true)})
}

fn member(member: &Member) -> Value {
    let Member { id, class, level, xp, hp, tp, points, .. } = member;
    let stats: Map<String, Value> = member.stats.iter().map(|(id, _, value)| (id.clone(), (*value).into())).collect();
    json!({"id": id, "class": class, "level": level, "xp": xp[0], "hp": hp[0], "max_hp": hp[1], "tp": tp[0], "max_tp": tp[1], "points": points, "stats": stats})
}

pub fn fail(failure: &Failure) {
    output::say_json(&failure.to_json("the game does not load"));
}
