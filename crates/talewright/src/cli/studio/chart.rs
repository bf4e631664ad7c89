//! The story graph, of places and exits, and the puzzle chart, of what needs what. The page lays both out.

use std::collections::{BTreeMap, BTreeSet};

use axum::{extract::State, response::Response};
use serde_json::{Value, json};
use talewright_content::Span;
use talewright_core::Model;
use talewright_kit::{Nouns, Plot};

use super::{
    Shared, answer,
    preview::Preview,
    project::source,
    trace::{Fact, Needs, Spot, Trace},
};
use crate::Game;

/// What a player must have had, by any way to each spot.
fn tolls(trace: &Trace, start: u32) -> BTreeMap<Spot, Needs> {
    let (mut tolls, mut open) = (BTreeMap::from([((start, None), Needs::new())]), BTreeSet::from([(start, None)]));
    // The tile that a game starts on is reached by no move.
    let landing = trace.moves.keys().map(|(from, _)| *from).find(|(place, part)| *place == start && part.is_some());
    tolls.extend(landing.map(|spot| (spot, Needs::new())));
    open.extend(landing);
    while let Some(from) = open.pop_first() {
        let onward = trace.moves.range((from, (0, None))..).take_while(|((origin, _), _)| *origin == from);
        for ((_, to), needs) in onward {
            let mut toll: Needs = tolls[&from].union(needs).copied().collect();
            toll.retain(|fact| tolls.get(to).is_none_or(|known| known.contains(fact)));
            if tolls.insert(*to, toll.clone()) != Some(toll) {
                open.insert(*to);
            }
        }
    }
    tolls
}

fn ancestors(needs: &BTreeMap<Fact, Needs>, first: impl IntoIterator<Item = Fact>) -> Needs {
    let (mut found, mut open) = (Needs::new(), Vec::from_iter(first));
    while let Some(fact) = open.pop() {
        open.extend(needs.get(&fact).into_iter().flatten().filter(|need| found.insert(**need)));
    }
    found
}

/// For each fact: what it needs itself, and what it needs only to get where it is, less all that those imply.
fn dependencies(trace: &Trace, start: u32) -> BTreeMap<Fact, [Needs; 2]> {
    let (tolls, none) = (tolls(trace, start), Needs::new());
    let mut by_way: BTreeMap<_, [Needs; 2]> = BTreeMap::new();
    for (&(fact, routine, spot), needs) in &trace.gains {
        let toll = spot.and_then(|spot| tolls.get(&spot).or(tolls.get(&(spot.0, None)))).unwrap_or(&none);
        let known = by_way.entry((fact, routine)).or_insert_with(|| [needs.clone(), toll.clone()]);
        known.iter_mut().zip([needs, toll]).for_each(|(known, these)| known.retain(|fact| these.contains(fact)));
    }
    let mut all: BTreeMap<Fact, [Needs; 2]> = BTreeMap::new();
    for ((fact, _), [own, toll]) in by_way {
        let known = all.entry(fact).or_insert_with(|| [Needs::new(), toll.clone()]);
        known[0].extend(own);
        known[1].retain(|need| toll.contains(need) && *need != fact);
    }
    // With the shallowest first, each is pared by a chart that is pared already, and so is small.
    let mut order = Vec::from_iter(all.keys().copied());
    order.sort_by_key(|fact| all[fact][1].len());
    let mut pared: BTreeMap<Fact, Needs> = all.iter().map(|(fact, [own, _])| (*fact, own.clone())).collect();
    for fact in order {
        let Some([own, toll]) = all.get_mut(&fact) else { continue };
        let implied = ancestors(&pared, own.union(toll).copied());
        toll.retain(|need| !implied.contains(need) && !own.contains(need));
        pared.entry(fact).or_default().extend(toll.iter().copied());
    }
    all
}

/// Its kind, its id, and where it is written.
fn describe<'a>(game: &'a Game, nouns: &'a Nouns, fact: Fact) -> (&'a str, String, Option<Span>) {
    match fact {
        Fact::Item(item) => ("item", nouns.items.get(item).naming.id.clone(), Some(nouns.items.get(item).naming.span)),
        Fact::Event(goal) => {
            let (goal, ending) =
                (&game.goals[goal], game.endings.iter().find(|ending| ending.id == game.goals[goal].id));
            let kind = ending.map_or("event", |ending| if ending.win { "win" } else { "lose" });
            (kind, goal.id.clone(), Some(goal.span))
        }
        Fact::Value(slot) => {
            let (kind, id) = game.slot(slot).key.split_once(':').unwrap_or_default();
            let names = game.names().find(|(known, _)| *known == kind).map(|(_, names)| names);
            (kind, id.to_owned(), names.and_then(|names| Some(names.span(names.find(id)?))))
        }
        Fact::Stage(slot, stage) => {
            let (kind, quest, span) = describe(game, nouns, Fact::Value(slot));
            let key = game.slot(slot).saved(&stage.into()).to_string();
            (kind, format!("{quest}: {}", key.rsplit('.').next().unwrap_or_default()), span)
        }
    }
}

fn draw(game: &std::sync::Arc<Game>) -> Result<Value, String> {
    let (nouns, preview) = (&Plot::of(game).ok_or("this game has no places")?.nouns, Preview::start(game)?);
    let now = talewright_server::Keeper::session(&preview).now();
    let (trace, places) = (Trace::of(game, nouns, &Model::of(&now, &[now])), &nouns.places);
    let key = |fact: &Fact| format!("{}:{}", describe(game, nouns, *fact).0, describe(game, nouns, *fact).1);
    let mut exits: BTreeMap<[u32; 2], Needs> = BTreeMap::new();
    for (((from, _), (to, _)), needs) in trace.moves.iter().filter(|(((from, _), (to, _)), _)| from != to) {
        exits.entry([*from, *to]).or_insert_with(|| needs.clone()).retain(|need| needs.contains(need));
    }
    let exits = exits.iter().map(|([from, to], needs)| {
        let needs = Vec::from_iter(needs.iter().map(|need| describe(game, nouns, *need).1));
        json!({"from": places.names.id(*from), "to": places.names.id(*to), "needs": needs})
    });
    let all = dependencies(&trace, places.start);
    let links = all.iter().flat_map(|(fact, needs)| {
        let both = needs
            .iter()
            .zip([false, true])
            .flat_map(|(needs, is_for_way)| needs.iter().map(move |need| (need, is_for_way)));
        both.map(|(need, is_for_way)| json!({"from": key(need), "to": key(fact), "isForWay": is_for_way}))
    });
    let facts: Needs = all.iter().flat_map(|(fact, needs)| needs.iter().flatten().chain([fact])).copied().collect();
    let fact = |fact: &Fact| {
        let (kind, id, span) = describe(game, nouns, *fact);
        let spots = trace.gains.range((*fact, None, None)..).take_while(|((gained, ..), _)| gained == fact);
        let at = BTreeSet::from_iter(spots.filter_map(|((.., spot), _)| Some(places.names.id(spot.as_ref()?.0))));
        json!({"key": key(fact), "kind": kind, "id": id, "source": span.map(|span| source(game, span)), "at": at})
    };
    let place = |place: &talewright_world::Place| json!({"id": place.naming.id, "name": place.naming.name, "kind": place.kind, "source": source(game, place.naming.span)});
    Ok(json!({
        "start": places.names.id(places.start),
        "places": Vec::from_iter(places.all.iter().map(place)),
        "exits": Vec::from_iter(exits),
        "facts": Vec::from_iter(facts.iter().map(fact)),
        "links": Vec::from_iter(links),
    }))
}

pub async fn show(State(studio): Shared) -> Response {
    let game = studio.project.borrow().game.clone();
    answer(move || Ok(draw(&game)?)).await
}
