//! The commands that cost no turn. They read the view alone, so they work in any game and can reveal nothing.

use talewright_core::{Entry, Game, Member, Menu, Reader, Role, Verb, View, fit, limits, split_verb};

use crate::Reply;

/// `None` if this is not a free command.
pub(crate) fn answer(now: &Reader<'_>, view: &dyn Fn() -> View, typed: &str) -> Option<Reply> {
    if typed.len() > limits::COMMAND_BYTES {
        return None;
    }
    let (game, [verb, rest]) = (now.game, split_verb(typed)?);
    Some(match (&*verb, &*rest) {
        ("look" | "l" | "examine" | "x", "" | "around") => Reply::Looked,
        ("look" | "l" | "examine" | "x", thing) => examine(game, &view(), thing.strip_prefix("at ").unwrap_or(thing)),
        ("inventory" | "inv" | "i", "") => Reply::Answered(vec![inventory(game, &view())]),
        ("journal" | "quests", "") if has_quests(now) => Reply::Answered(journal(game, &view())),
        ("party" | "stats", "") if has_party(now) => Reply::Answered(party(game, &view())),
        ("help" | "?", _) => Reply::Answered(help(now)),
        _ => return None,
    })
}

fn examine(game: &Game, view: &View, words: &str) -> Reply {
    let entries = [Role::Inventory, Role::Things, Role::Party, Role::Nearby, Role::Buy]
        .into_iter()
        .flat_map(|role| view.entries(role));
    let fits = entries.filter_map(|entry| Some((fit(words, &entry.id, &entry.label, &entry.aliases)?, entry)));
    match fits.min_by_key(|(fit, _)| *fit) {
        Some((_, entry)) if entry.description.is_empty() && entry.note.is_none() => {
            Reply::Answered(vec![game.fill("{1}: you see nothing special.", &[&entry.label])])
        }
        Some((_, entry)) => Reply::Answered(
            entry.description.iter().cloned().chain(entry.note.iter().map(|note| format!("{note}."))).collect(),
        ),
        None if fit(words, &view.place, &view.title, &[]).is_some() => Reply::Looked,
        None => Reply::Refused(game.word("You see nothing like that here.").to_owned()),
    }
}

fn inventory(game: &Game, view: &View) -> String {
    let held: Vec<String> =
        view.entries(Role::Inventory).filter(|entry| entry.count > 0).map(Entry::counted_label).collect();
    if held.is_empty() {
        game.word("You are carrying nothing.").to_owned()
    } else {
        game.fill("You are carrying: {1}.", &[&held.join(", ")])
    }
}

fn has_quests(now: &Reader<'_>) -> bool {
    now.game.has_any("quest") || now.game.has_any("plot")
}

fn has_party(now: &Reader<'_>) -> bool {
    now.game.has_any("member")
}

fn party(game: &Game, view: &View) -> Vec<String> {
    let listed = |title: &str, menus: &[Menu]| {
        let parts = menus.iter().map(|menu| [&menu.label].into_iter().chain(&menu.note).cloned().collect::<Vec<_>>());
        let parts: Vec<String> = parts.map(|words| words.join(": ")).collect();
        if parts.is_empty() { String::new() } else { format!(" {title}{}.", parts.join("; ")) }
    };
    let member = |member: &Member| {
        let effort = listed(&(game.fill("Effort, with {1} to spend.", &[&member.points]) + " "), &member.effort);
        [
            member.summary(game),
            listed("", &member.equipment),
            listed(&format!("{}. ", game.word("Skills")), &member.skills),
            effort,
        ]
        .concat()
    };
    let fighting = view.arena().into_iter().flat_map(|arena| &arena.combatants).filter(|one| !one.is_enemy);
    view.roster()
        .into_iter()
        .flat_map(|roster| &roster.members)
        .map(member)
        .chain(fighting.map(|one| one.summary(game)))
        .collect()
}

fn journal(game: &Game, view: &View) -> Vec<String> {
    let entry = |quest: &Entry| {
        let state = quest.note.as_ref().map_or(String::new(), |note| format!(" ({note})"));
        format!("{}{state}. {}", quest.label, quest.description.join(" ")).trim_end().to_owned()
    };
    let entries: Vec<String> = view.entries(Role::Journal).map(entry).collect();
    if entries.is_empty() { vec![game.word("You have no quests yet.").to_owned()] } else { entries }
}

pub(crate) fn help(now: &Reader<'_>) -> Vec<String> {
    let activity = now.doing();
    let mut verbs =
        Vec::from_iter(now.game.verbs_in_use(now).filter(|verb| [activity, Verb::ALWAYS].contains(&verb.during)));
    if now.game.is_real_time_zone(now.zone.id) {
        // Where such a map has a verb of the story's name, its own takes more words.
        let all = verbs.clone();
        verbs.retain(|verb| all.iter().all(|other| other.name != verb.name || other.target.len() <= verb.target.len()));
    }
    let (game, usage) = (now.game, |verb: &Verb| [verb.name, verb.target].join(" ").trim_end().to_owned());
    let verbs = verbs.into_iter().map(|verb| format!("{}: {}.", usage(verb), game.word(verb.help)));
    let free = [
        ("look", game.word("Describe this place again")),
        ("examine THING", game.word("Look closely at something")),
        ("inventory", game.word("List what you hold")),
        ("journal", game.word("List your quests")),
        ("party", game.word("List your party, and what each has and can do")),
        ("help", game.word("List the commands")),
    ];
    let free = free.into_iter().filter(|(usage, _)| match *usage {
        "journal" => has_quests(now),
        "party" => has_party(now),
        _ => true,
    });
    verbs.chain(free.map(|(usage, help)| format!("{usage}: {help}."))).collect()
}
