//! Says what keeps an event from firing.

use std::sync::Arc;

use talewright_content::{Field, Span, nearest};
use talewright_core::Reader;

use super::{
    Cue, Plot, Trigger,
    events::{Candidate, On},
};

/// The parts of an event's gate, as its author wrote them.
pub(super) struct Grounds {
    pub span: Span,
    pub on: On,
    pub at: Option<Arc<[u32]>>,
    pub who: Option<Vec<u32>>,
    pub is_once: bool,
    pub done: talewright_core::SlotId,
    pub requires: Vec<u32>,
    pub needs: Vec<u32>,
    pub condition: Option<Field>,
    pub chance: Option<f64>,
    /// The items, each with any partner, or else the actions.
    pub triggers: Vec<Trigger>,
    pub cue: &'static str,
}

fn listed<'a>(ids: impl Iterator<Item = &'a str>) -> String {
    Vec::from_iter(ids.map(|id| format!("`{id}`"))).join(" or ")
}

impl Plot {
    /// `fired` are the events of the last turn.
    pub(super) fn why(&self, now: &Reader<'_>, id: &str, fired: &[Arc<str>]) -> Result<Vec<String>, String> {
        let unknown = || match nearest(id, self.event_names.ids()) {
            Some(meant) => format!("There is no event `{id}`. Did you mean `{meant}`?"),
            None => format!("There is no event `{id}`."),
        };
        let event = self.event_names.find(id).ok_or_else(unknown)?;
        let (grounds, places) = (&self.events.grounds[event as usize], &self.nouns.places);
        let here = places.now(now);
        let place = grounds.at.as_ref().filter(|at| !at.contains(&here)).and_then(|at| at.first().copied());
        let mut reasons = self.shut_gates(now, grounds);
        if let (Some(at), Some(_), false) = (&grounds.at, place, grounds.on == On::Arrive) {
            let at = listed(at.iter().map(|&place| places.names.id(place)));
            reasons.insert(0, format!("It needs the player at {at}, and they are at `{}`.", now.place()));
        }
        // Its rivals are asked as if the player were where it fires.
        let (mut zone, actor) = (now.zone.clone(), now.actor().unwrap_or_default());
        zone.overwrite(actor, places.here, place.unwrap_or(here).into());
        let there = zone.reader(now.game, actor).unwrap_or(*now);
        let is_open = reasons.is_empty();
        for rival in self.rivals(grounds, event, place.unwrap_or(here)) {
            let (name, written) = (self.event(rival.order.1), self.events.grounds[rival.order.1 as usize].span);
            let named = format!("`{name}` ({})", now.game.sources.mention(written));
            if there.holds(&rival.arm.gate.when) {
                let by = if rival.arm.gate.chance.is_some() { "By chance it can be" } else { "It is" };
                reasons.push(format!("{by} shadowed by {named}, which is tried first. A turn fires one event."));
            } else if is_open && fired.iter().any(|last| **last == *name) {
                reasons.push(format!("On the last turn it was shadowed by {named}, which is tried first."));
            }
        }
        let chance =
            grounds.chance.map(|chance| format!(" It then has a chance of {}%.", (chance * 1e4).round() / 100.0));
        let written = now.game.sources.mention(grounds.span);
        let heading = format!("`{id}` ({written}) is tried {}.{}", self.occasion(grounds), chance.unwrap_or_default());
        reasons.extend(reasons.is_empty().then(|| "Nothing else keeps it from firing.".to_owned()));
        Ok([vec![heading], reasons].concat())
    }

    fn command_of(&self, trigger: Trigger) -> String {
        self.write(&match trigger {
            Trigger::Use(item, partner) => super::verbs::Move::Use(item, partner),
            Trigger::Do(action) => super::verbs::Move::Do(action),
            _ => super::verbs::Move::Wait,
        })
    }

    fn occasion(&self, grounds: &Grounds) -> String {
        let at = grounds.at.as_ref().map(|at| listed(at.iter().map(|&place| self.nouns.places.names.id(place))));
        let commands = Vec::from_iter(grounds.triggers.iter().take(4).map(|&trigger| self.command_of(trigger)));
        match grounds.on {
            On::Arrive => format!("when the player walks into {}", at.as_deref().unwrap_or("any place")),
            On::Turn => "on every turn".to_owned(),
            On::Call => "when an effect calls it".to_owned(),
            On::Cue(_) => format!("on `{}`", grounds.cue),
            On::Use | On::Do => format!("on {}", listed(commands.iter().map(String::as_str))),
        }
    }

    fn shut_gates(&self, now: &Reader<'_>, grounds: &Grounds) -> Vec<String> {
        let (items, mut reasons) = (&self.nouns.items, Vec::new());
        if grounds.is_once && now.holds(&grounds.done.into()) {
            reasons.push("It has fired already, and fires only once.".to_owned());
        }
        if let Some(who) = grounds.who.as_ref().filter(|who| !now.holds(&self.nouns.heroes.playing_any(Some(who)))) {
            let who = listed(who.iter().map(|&hero| &*self.nouns.heroes.all[hero as usize].naming.id));
            reasons.push(format!("Its `who` is {who}, and someone else is in play."));
        }
        let undone =
            grounds.requires.iter().filter(|&&event| !now.holds(&self.events.grounds[event as usize].done.into()));
        reasons.extend(undone.map(|&event| format!("It requires `{}`, which has not fired.", self.event(event))));
        let lacks = |item: &u32| items.held_now(now, *item) == 0;
        let lacking = grounds.needs.iter().copied().filter(lacks);
        reasons.extend(lacking.map(|item| format!("It needs `{}`, which is not held.", items.get(item).naming.id)));
        let hindrance = |&trigger: &Trigger| match trigger {
            Trigger::Use(item, partner) => match [item].into_iter().chain(partner).find(lacks) {
                Some(item) => Some(format!("`{}` is not held.", items.get(item).naming.id)),
                None => (!now.holds(&self.things[item as usize].is_ready))
                    .then(|| format!("`{}` is spent, or is not `usable` here.", items.get(item).naming.id)),
            },
            Trigger::Do(action) => (!now.holds(&self.actions[action as usize].when)).then(|| {
                let written = now.game.sources.mention(self.actions[action as usize].naming.span);
                format!("`{}` is not on offer; see its `at`, `who` and `if` ({written}).", self.command_of(trigger))
            }),
            _ => None,
        };
        let hindrances: Option<Vec<String>> = grounds.triggers.iter().map(hindrance).collect();
        reasons.extend(hindrances.into_iter().flatten().take(4));
        for (clause, values) in grounds.condition.iter().flat_map(|condition| now.false_clauses(condition)) {
            let values = if values.is_empty() { String::new() } else { format!(": {}", values.join(", ")) };
            reasons.push(format!("`{}` is false ({}){values}.", clause.text, now.game.sources.mention(clause.span)));
        }
        reasons
    }

    /// The events that are tried before it, of which any would take its turn.
    fn rivals(&self, grounds: &Grounds, event: u32, place: u32) -> Vec<&Candidate> {
        let tried: Vec<&Candidate> = match (grounds.on, grounds.triggers.first()) {
            (On::Cue(cue), _) => {
                let subscribed = &self.events.on_cue[cue];
                let own = subscribed.iter().find(|(candidate, _)| candidate.order.1 == event);
                self.subscribed(Cue(cue as u32), own.and_then(|(_, about)| about.as_ref()?.first().copied())).collect()
            }
            (On::Arrive, _) => self.candidates_after(Trigger::Arrival, place).collect(),
            (On::Call, _) => Vec::new(),
            (_, trigger) => self.candidates_after(trigger.copied().unwrap_or(Trigger::Other), place).collect(),
        };
        let own = tried.iter().position(|candidate| candidate.order.1 == event && !candidate.is_background());
        tried[..own.unwrap_or_default()].to_vec()
    }
}
