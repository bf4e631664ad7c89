//! What a real-time map adds to a map's view.

use talewright_core::{Button, Entry, Extent, Key, Live, Panel, Role, Sight, View, Who};
use talewright_kit::Pathfinder;

use super::{
    Out,
    keywords::Keyword,
    verbs::{Act, write},
};

impl Out<'_> {
    fn command(&self, act: &Act) -> Option<String> {
        (self.stand.now.is_free() && self.allow(act).is_ok()).then(|| write(self.stand.land, act))
    }

    pub(super) fn show(&self, view: &mut View) {
        let (now, living, land) = (&self.stand.now, self.living, self.stand.land);
        self.stand.show(view);
        let mut sights = Vec::new();
        if view.extent != Extent::Own {
            living.fauna.sights(now, &living.player_looks, &mut sights);
            sights.retain(|sight| Sight::is_in_reach(self.stand.at, sight.at));
        }
        let opened = self.piles().first().copied().filter(|(id, _)| *id == now.get(living.bustle.opened).index());
        if let Some((id, pile)) = opened {
            let entry = |&(item, count): &(u32, u32)| {
                let act = Act::Take { pile: id, item: Some((item, count)) };
                Entry {
                    command: self.command(&act),
                    note: self.allow(&act).err().map(|refusal| refusal.reason),
                    ..land.plot.entry(now, item, count)
                }
            };
            let title = if pile.corpse.is_some() {
                &now.game.looks[living.fauna.look_of(pile) as usize].name
            } else {
                "On the ground"
            };
            view.panels.retain(
                |panel| !matches!(panel, Panel::List { role: Role::Things, entries, .. } if entries.is_empty()),
            );
            view.list(Role::Things, title, pile.items.iter().map(entry).collect());
        }
        if let Some((_, listener)) = self.listener() {
            let word = |Keyword { phrases, label, .. }: &Keyword| Entry {
                id: phrases[0].clone(),
                label: label.clone(),
                count: 1,
                command: Some(format!("say {}", phrases[0])),
                ..Entry::default()
            };
            view.list(
                Role::Words,
                &format!("Say to {}", listener.naming.name),
                self.words().into_iter().map(word).collect(),
            );
        }
        for (item, count) in self.droppable() {
            let button =
                self.command(&Act::Drop { item, count }).map(|command| Button { label: "Drop".to_owned(), command });
            view.uses.extend(button.map(|button| (land.plot.nouns.items.get(item).naming.id.clone(), button)));
        }
        if !sights.is_empty() && now.is_free() {
            view.list(Role::Nearby, "Nearby", self.entries(&sights));
        }
        let quarry = now.get(living.bustle.wilds.quarry).index().checked_sub(1).map(|index| Who::Body(index).into());
        let live = Live {
            you: now.actor().unwrap_or_default().into(),
            sights,
            quarry,
            opened: opened.map(|(id, _)| Key::of_pile(id)),
        };
        if let Some(Panel::Walk(walk)) = view.panels.iter_mut().find(|panel| matches!(panel, Panel::Walk(_))) {
            (walk.step_ticks, walk.tick_ms, walk.live) =
                (living.step_ticks, now.game.manifest.tick_ms as f32, Some(live));
        }
    }

    /// The nearest of what can be seen, but for the player and the people, who are listed with the map's own.
    fn entries(&self, sights: &[Sight]) -> Vec<Entry> {
        const MOST: usize = 12;
        let (now, you) = (&self.stand.now, self.stand.now.actor().map(Key::from));
        let look = |sight: &Sight| &now.game.looks[sight.look as usize];
        let mut listed: Vec<&Sight> =
            sights.iter().filter(|sight| Some(sight.key) != you && look(sight).verb != Some("talk")).collect();
        listed.sort_by_key(|sight| (look(sight).verb.is_none(), Pathfinder::distance(self.stand.at, sight.at)));
        let entry = |sight: &Sight| {
            let ([amount, most], bearing) = (sight.amounts, Pathfinder::bearing(self.stand.at, sight.at));
            let typed = look(sight).verb.map(|verb| format!("{verb} {}", sight.key));
            let command = typed.filter(|typed| talewright_core::parse(now, typed).is_ok());
            let body = if let Some(Who::Body(index)) = sight.key.who() { now.zone.commons().body(index) } else { None };
            let kind = body.map(|body| &self.living.fauna.kind(body).naming);
            Entry {
                id: sight.key.to_string(),
                aliases: kind.iter().flat_map(|kind| kind.aliases.iter().chain([&kind.id])).cloned().collect(),
                label: sight.name.as_deref().unwrap_or(&look(sight).name).clone(),
                count: 1,
                note: Some(if most == 0 { bearing } else { format!("{bearing}. {amount} of {most}") }),
                command: command.or_else(|| {
                    self.command(&Act::Go(crate::verbs::Move::Walk(sight.at))).filter(|_| sight.key.pile().is_some())
                }),
                ..Entry::default()
            }
        };
        listed.into_iter().take(MOST).map(entry).collect()
    }
}
