//! Describes a scene to its player.

use talewright_content::Picture;
use talewright_core::{Area, Button, Entry, Hotspot, Layer, Panel, Reader, Role, View};

use crate::{Adventure, verbs::Move};

impl Adventure {
    pub(crate) fn show(&self, now: &Reader<'_>, view: &mut View) {
        let here = self.here(now);
        let (scene, naming) = (self.scene(now), &self.nouns.places.get(here).naming);
        (view.place, view.title) = (naming.id.clone(), naming.name.clone());
        view.music = scene.music.pick(now).cloned();

        let lasting = self.plot.lasting(now, here);
        let backdrop =
            scene.pictures.pick(now).into_iter().chain(lasting.iter().filter_map(|event| event.image.as_ref()));
        let overlays = scene.overlays.iter().filter(|overlay| now.holds(&overlay.when));
        let layers = backdrop.map(|image| Layer { image: image.clone(), area: None });
        let layers = layers.chain(overlays.map(|overlay| Layer { image: overlay.image.clone(), area: overlay.area }));

        let mut painter = Painter { adventure: self, now, here, layers: layers.collect(), hotspots: Vec::new() };
        let mut panels = Vec::new();
        if now.activity().is_none() {
            let text = lasting.iter().rev().find_map(|event| event.texts.pick(now)).or_else(|| scene.texts.pick(now));
            panels.push(Panel::Prose {
                paragraphs: text.map(|text| text.line(now).paragraphs(now.game)).unwrap_or_default(),
            });
            let list =
                |role, title: &str, entries| Panel::List { role, title: title.to_owned(), entries, capacity: None };
            if now.is_free() {
                panels.push(list(Role::Exits, "Ways on", painter.exits()));
                panels.push(list(Role::Things, "Lying here", painter.things()));

                panels.push(list(Role::Party, "Play as", painter.party()));
            }
        }

        let (width, height) = painter.size().unwrap_or(Picture::DEFAULT_SIZE);
        let Painter { layers, hotspots, .. } = painter;
        view.panels.push(Panel::Picture { width, height, layers, hotspots });
        view.panels.extend(panels);
    }
}

/// Makes a view's lists, and adds to the picture whatever has an area.
struct Painter<'a> {
    adventure: &'a Adventure,
    now: &'a Reader<'a>,
    here: u32,
    layers: Vec<Layer>,
    hotspots: Vec<Hotspot>,
}

impl Painter<'_> {
    fn command(&self, chosen: &Move) -> Option<String> {
        (self.now.is_free() && self.adventure.allow(self.now, *chosen).is_ok()).then(|| self.adventure.write(*chosen))
    }

    /// A hotspot stays while its command would be refused, so that a click can be told why.
    fn mark(&mut self, area: Option<Area>, role: Role, label: String, chosen: &Move) {
        let button = Button { label, command: self.adventure.write(*chosen) };
        self.hotspots.extend(area.map(|area| Hotspot { area, role, button }));
    }

    fn exits(&mut self) -> Vec<Entry> {
        let mut entries = Vec::new();
        for exit in &self.adventure.scene(self.now).exits {
            let chosen = Move::Go(exit.to);
            let entry = if self.now.holds(&exit.when) {
                Entry { command: self.command(&chosen), ..exit.naming.entry() }
            } else if exit.barred.pick(self.now).is_some() {
                Entry { note: Some(exit.barred.paragraphs(self.now).join(" ")), ..exit.naming.entry() }
            } else {
                continue;
            };
            self.mark(exit.area, Role::Exits, entry.label.clone(), &chosen);
            entries.push(entry);
        }
        entries
    }

    /// The next free box along the foot of the picture, from the middle outward.
    fn spot_on_the_ground(&self) -> Option<Area> {
        let (width, height) = self.size()?;
        let side = height / 8.0;
        let spots = [0.0, -1.0, 1.0, -2.0, 2.0, -3.0, 3.0, -4.0, 4.0].map(|step| Area {
            x: width / 2.0 + (step - 0.5) * side,
            y: height - side * 1.1,
            width: side,
            height: side,
        });
        let is_taken = |spot: &Area| self.layers.iter().any(|layer| layer.area == Some(*spot));
        spots.into_iter().find(|spot| spot.x >= 0.0 && spot.x + side <= width && !is_taken(spot))
    }

    fn size(&self) -> Option<(f64, f64)> {
        let whole = self.now.game.pictures.get(&self.layers.iter().find(|layer| layer.area.is_none())?.image)?;
        Some((whole.width, whole.height))
    }

    fn things(&mut self) -> Vec<Entry> {
        let items = &self.adventure.nouns.items;
        let lying = items.indices().map(|item| (item, items.lying_now(self.now, item, self.here)));
        let mut entries = Vec::new();
        for (item, count) in lying.filter(|&(_, count)| count > 0).collect::<Vec<_>>() {
            let mut entry =
                Entry { command: self.command(&Move::Take(item)), ..self.adventure.plot.entry(self.now, item, count) };
            if entry.command.is_none() {
                entry.note = Some("No room to carry it".to_owned());
            }
            let area = if items.get(item).found.contains(&self.here) {
                self.adventure.plot.area(item)
            } else {
                (items.get(item).is_droppable && entry.image.is_some()).then(|| self.spot_on_the_ground()).flatten()
            };
            self.layers.extend(entry.image.clone().filter(|_| area.is_some()).map(|image| Layer { image, area }));
            self.mark(area, Role::Things, format!("Take: {}", entry.label), &Move::Take(item));
            entries.push(entry);
        }
        entries
    }

    fn party(&mut self) -> Vec<Entry> {
        let (adventure, items) = (self.adventure, &self.adventure.nouns.items);
        let mut entries = Vec::new();
        for ((hero, role), index) in adventure.nouns.heroes.all.iter().zip(&adventure.cast).zip(0..) {
            let place = self.now.get(hero.place).index();
            let whereabouts = match adventure.nouns.places.all.get(place as usize) {
                None => "Playing now",
                Some(_) if place == self.here => "Here",
                Some(scene) => &scene.naming.name,
            };
            let stowed = items.indices().filter(|&item| self.now.holds(&items.is_stowed(item, index)));
            let stowed: Vec<&str> = stowed.map(|item| items.get(item).naming.name.as_str()).collect();
            let note = if stowed.is_empty() {
                whereabouts.to_owned()
            } else {
                format!("{whereabouts}, with: {}", stowed.join(", "))
            };
            if let Some((image, area)) = role.figure.clone().filter(|_| place == self.here) {
                self.layers.push(Layer { image, area: Some(area) });
                self.mark(Some(area), Role::Party, format!("Play as {}", hero.naming.name), &Move::Be(index));
            }
            entries.push(Entry {
                image: role.portraits.pick(self.now).cloned(),
                note: Some(note),
                description: role.texts.paragraphs(self.now),
                command: self.command(&Move::Be(index)),
                ..hero.naming.entry()
            });
        }
        entries
    }
}
