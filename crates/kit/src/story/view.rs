//! The parts of a view that every place has: actions, the inventory and the opening question.

use talewright_core::{Area, Button, Entry, Gauge, Hotspot, Panel, Reader, Role, View};

use super::{
    Lasting, Plot,
    verbs::{LONGEST_NAME, Move},
};

impl Plot {
    /// What permanent events have left in a place, in the order of their definitions.
    pub fn lasting(&self, now: &Reader<'_>, place: u32) -> Vec<&Lasting> {
        let all = self.events.lasting.at(place).into_iter().flatten();
        let mut lasting: Vec<&Lasting> =
            all.map(|event| &**event).filter(|event| now.get(event.done).is_true()).collect();
        lasting.sort_by_key(|event| event.position);
        lasting
    }

    /// An item as a list shows it, with no command.
    pub fn entry(&self, now: &Reader<'_>, item: u32, count: u32) -> Entry {
        let (def, thing) = (self.nouns.items.get(item), &self.things[item as usize]);
        let weighs = (def.weight > 0.0).then(|| format!("Weight {}.", def.weight));
        Entry {
            image: thing.pictures.pick(now).cloned(),
            count,
            note: def.charges.map(|(charges, full)| format!("{} of {full} uses left", now.get(charges))),
            description: thing.texts.paragraphs(now).into_iter().chain(weighs).collect(),
            ..def.naming.entry()
        }
    }

    pub(crate) fn pictures(&self, item: u32) -> &talewright_core::Variants<std::sync::Arc<str>> {
        &self.things[item as usize].pictures
    }

    /// Where an item is drawn in the place where it is found.
    pub fn area(&self, item: u32) -> Option<Area> {
        self.things[item as usize].area
    }

    pub(super) fn show(&self, now: &Reader<'_>, view: &mut View) {
        if now.activity().is_some() {
            view.panels.push(Panel::Prompt {
                question: self.name_question.clone().unwrap_or_else(|| "What is your name?".to_owned()),
                verb: "name".to_owned(),
                suggestion: self.suggested_name(now),
                max_length: LONGEST_NAME as u32,
            });
        } else if now.is_free() {
            self.show_actions(now, view);
        }
        let uses = std::mem::take(&mut view.uses);
        view.list(Role::Inventory, "Carrying", self.inventory(now, &uses));
        if let Some(most) = self.nouns.items.carry_limit {
            let weight = self.nouns.items.weight_held(now);
            let (label, value) = ("Weight".to_owned(), format!("{weight} of {most}"));
            view.panels.push(Panel::Gauge(Gauge {
                id: "weight",
                label,
                value,
                level: (weight / most).min(1.0) as f32,
            }));
        }
        self.guidance.show(now, view);
        let journal = self.journal.entries(now);
        if !journal.is_empty() {
            view.list(Role::Journal, "Journal", journal);
        }
        for panel in &mut view.panels {
            if let Panel::List { role: Role::Inventory, capacity, .. } = panel {
                *capacity = self.nouns.items.limit();
            }
        }
    }

    fn command(&self, now: &Reader<'_>, chosen: &Move) -> Option<String> {
        (now.is_free() && self.allow(now, chosen).is_ok()).then(|| self.write(chosen))
    }

    fn show_actions(&self, now: &Reader<'_>, view: &mut View) {
        let (mut entries, mut marked) = (Vec::new(), Vec::new());
        for (action, index) in self.actions.iter().zip(0..).filter(|(action, _)| now.holds(&action.when)) {
            let button = Button { label: action.naming.name.clone(), command: self.write(&Move::Do(index)) };
            entries.push(Entry { command: Some(button.command.clone()), ..action.naming.entry() });
            marked.extend(action.area.map(|area| Hotspot { area, role: Role::Actions, button }));
        }
        entries.push(Entry {
            id: "wait".into(),
            label: "Wait".into(),
            count: 1,
            command: self.command(now, &Move::Wait),
            ..Entry::default()
        });
        view.list(Role::Actions, "Things to do", entries);
        for panel in &mut view.panels {
            if let Panel::Picture { hotspots, .. } = panel {
                hotspots.append(&mut marked);
            }
        }
    }

    fn inventory(&self, now: &Reader<'_>, uses: &[(String, Button)]) -> Vec<Entry> {
        let items = &self.nouns.items;
        let held: Vec<u32> = items.indices().filter(|&item| items.held_now(now, item) > 0).collect();
        let button = |label: String, chosen: Move| Some(Button { label, command: self.command(now, &chosen)? });
        let entry = |&item: &u32| {
            let partners = held.iter().filter(|&&partner| partner != item && self.events.combines_items);
            let combine = |&partner: &u32| {
                button(format!("Use with {}", items.get(partner).naming.name), Move::Use(item, Some(partner)))
            };
            let drop = items.get(item).is_droppable.then(|| button("Drop".to_owned(), Move::Drop(item))).flatten();
            let id = &items.get(item).naming.id;
            let others = uses.iter().filter(|(own, _)| own == id).map(|(_, button)| button.clone());
            Entry {
                command: self.command(now, &Move::Use(item, None)),
                buttons: others.chain(partners.filter_map(combine)).chain(drop).collect(),
                ..self.entry(now, item, items.held_now(now, item))
            }
        };
        held.iter().map(entry).collect()
    }
}
