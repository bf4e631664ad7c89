//! Describes a maze to its player: the cell that they stand in, and the map of those that they have visited.

use std::sync::Arc;

use talewright_core::{Cell, Entry, Extent, Figure, Gauge, Grid, Haze, Heading, Panel, Role, Sprite, View, Way};

use crate::{
    layout::CellId,
    solve::{Answer, Manner},
    verbs::{Move, SHOOT, VERBS},
    visit::{Health, Smell, Visit},
    words::Message,
};

fn listed(words: &[String]) -> String {
    match words {
        [first @ .., last] if !first.is_empty() => format!("{} and {last}", first.join(", ")),
        _ => words.concat(),
    }
}

impl Visit<'_> {
    pub(crate) fn show(&self, view: &mut View) {
        let (naming, smell) = (&self.crawl.plot.nouns.places.get(self.maze.place).naming, self.smell());
        (view.place, view.title) = (naming.id.clone(), naming.name.clone());
        view.music = self.maze.music.pick(&self.now).cloned();
        view.panels.push(Panel::Grid(Box::new(self.grid(view.extent, view.is_for_author))));
        let level = smell as u8 as f32 / 2.0;
        view.panels.push(Panel::Gauge(Gauge {
            id: "smell",
            label: "Smell".to_owned(),
            value: smell.name().to_owned(),
            level,
        }));
        let things = self.things();
        if self.now.activity().is_none() {
            view.panels.push(Panel::Prose { paragraphs: self.description(&things) });
        }
        if self.now.is_free() {
            view.list(Role::Exits, "Ways on", self.exits());
            view.list(Role::Things, "Lying here", things);
            if self.held() > 0 {
                let (verb, headings) = (VERBS[SHOOT as usize].name.to_owned(), self.headings().collect());
                view.panels.push(Panel::Aim { label: "Shoot".to_owned(), verb, headings, unit: "Caves".to_owned() });
            }
        }
        // An empty quiver is worth showing.
        if self.held() == 0 {
            view.list(Role::Inventory, "Carrying", vec![self.crawl.plot.entry(&self.now, self.maze.ammunition, 0)]);
        }
    }

    fn headings(&self) -> impl Iterator<Item = Heading> {
        Heading::among(self.layout.get(self.cell).exits())
    }

    fn choice(&self, chosen: &Move, entry: Entry) -> Entry {
        match self.allow(chosen) {
            Ok(()) => Entry { command: Some(self.crawl.write(chosen)), ..entry },
            Err(refusal) => Entry { note: Some(refusal.reason), ..entry },
        }
    }

    fn exits(&self) -> Vec<Entry> {
        let entry = |id: &str, label: String| Entry { id: id.to_owned(), label, count: 1, ..Entry::default() };
        let way = |heading: Heading| {
            let (name, is_new) = (heading.name(), !self.is_visited(self.layout.beside(self.cell, heading)));
            let entry = entry(name, name[..1].to_uppercase() + &name[1..]);
            self.choice(&Move::Step(heading), Entry { note: is_new.then(|| "unexplored".to_owned()), ..entry })
        };
        let back = self.maze.retreat.as_ref().filter(|_| self.cell == self.layout.start).map(|&(to, _)| {
            self.choice(
                &Move::Leave,
                entry("leave", format!("Leave: {}", self.crawl.plot.nouns.places.get(to).naming.name)),
            )
        });
        self.headings().map(way).chain(back).collect()
    }

    fn things(&self) -> Vec<Entry> {
        let (plot, pieces) = (&self.crawl.plot, self.treasure(self.cell));
        let kinds: Vec<Entry> = pieces
            .chunk_by(|a, b| a == b)
            .map(|same| plot.entry(&self.now, self.maze.treasure[same[0]], same.len() as u32))
            .collect();
        let hoard = kinds.first().map(|first| {
            let label = kinds.iter().map(Entry::counted_label).collect::<Vec<_>>().join(", ");
            self.choice(&Move::PickTreasure, Entry { id: "treasure".to_owned(), label, count: 1, ..first.clone() })
        });
        let others = self.belongings().map(|(item, ..)| item).filter(|&item| item != self.maze.ammunition);
        let lying = [self.maze.ammunition].into_iter().chain(others).map(|item| (item, self.lying_here(item)));
        let lying = lying
            .filter(|(_, count)| *count > 0)
            .map(|(item, count)| self.choice(&Move::Pick(item), plot.entry(&self.now, item, count)));
        hoard.into_iter().chain(lying).collect()
    }

    fn description(&self, things: &[Entry]) -> Vec<String> {
        let (now, said) = (&self.now, |message| self.maze.words.get(message).paragraphs(&self.now));
        let lasting = self.crawl.plot.lasting(now, self.maze.place);
        let own = lasting.iter().rev().find_map(|event| event.texts.pick(now)).or_else(|| self.maze.texts.pick(now));
        let kind = if self.layout.get(self.cell).is_cave() { "cave" } else { "tunnel" };
        let mut paragraphs =
            own.map_or_else(|| vec![format!("You are in a {kind}.")], |text| text.line(now).paragraphs(now.game));

        let ways: Vec<String> = self.headings().map(|heading| heading.name().to_owned()).collect();
        let mut facts =
            vec![format!("{} {}.", if ways.len() == 1 { "The only way is" } else { "Passages lead" }, listed(&ways))];
        if !things.is_empty() {
            facts.push(format!(
                "Lying here: {}.",
                things.iter().map(Entry::counted_label).collect::<Vec<_>>().join(", ")
            ));
        }
        paragraphs.push(facts.join(" "));

        let mut told = Vec::new();
        for (kind, _, cell) in self.company() {
            let character = &self.crawl.characters[kind];
            let is_near = self.layout.ways(self.cell).any(|way| way.1 == cell);
            let text = if cell == self.cell { Some(&character.texts) } else { is_near.then_some(&character.near) };
            if !told.contains(&(kind, is_near))
                && let Some(text) = text
            {
                told.push((kind, is_near));
                paragraphs.extend(text.paragraphs(now));
            }
        }
        if now.ending().is_some() {
            return Vec::new();
        }
        paragraphs.extend(self.warnings().into_iter().flatten().flat_map(said));
        paragraphs
    }

    fn warnings(&self) -> [Option<Message>; 3] {
        let is_unfair = || matches!(self.puzzle(Manner::Careful).solve(self.held()), Answer::NoWay | Answer::Unknown);
        let is_fresh = self.marks.iter().next().is_none();
        [
            self.monster(self.cell).map(|health| if health == Health::Dead { Message::Dead } else { Message::Wounded }),
            [None, Some(Message::Faint), Some(Message::Strong)][self.smell() as usize],
            if self.now.holds(&self.maze.is_winnable) {
                (is_fresh && is_unfair()).then_some(Message::Gamble)
            } else {
                Some(Message::Hopeless)
            },
        ]
    }

    /// The cells that a view holds.
    fn known(&self, extent: Extent, sees_all: bool) -> Vec<CellId> {
        let layout = self.layout;
        let span = |middle: u32, size: u32| {
            let (reach, whole) = (Grid::REACH, extent == Extent::Whole || size <= 2 * Grid::REACH + 1);
            let around = if layout.wraps {
                middle + size - reach.min(size)..middle + size + reach + 1
            } else {
                middle.saturating_sub(reach)..size.min(middle + reach + 1)
            };
            if whole { 0..size } else { around }.map(move |at| at % size)
        };
        let [x, y] = layout.at(self.cell);
        let cells = span(y, layout.rows)
            .flat_map(|row| span(x, layout.columns).map(move |column| row * layout.columns + column));
        cells.filter(|&cell| sees_all || self.is_visited(cell)).collect()
    }

    pub(crate) fn grid(&self, extent: Extent, sees_all: bool) -> Grid {
        let (layout, looks, known) = (self.layout, &self.maze.looks, self.known(extent, sees_all));
        let cell = |&cell: &CellId| {
            let exits = layout.get(cell).exits();
            Cell { at: layout.at(cell), exits, tile: looks.tile(exits, self.lot(cell) / 7) }
        };
        let way = |heading| Way { heading, command: self.crawl.write(&Move::Step(heading)) };
        let smell = Some(self.smell()).filter(|smell| *smell != Smell::None);
        Grid {
            columns: layout.columns,
            rows: layout.rows,
            wraps: layout.wraps,
            at: layout.at(self.cell),
            cells: known.iter().map(cell).collect(),
            fog: looks.rock(),
            figures: self.figures(&known, sees_all),
            haze: smell.map(|smell| Haze { image: looks.stench.clone(), strength: smell as u8 as f32 / 2.0 }),
            ways: Heading::ALL.into_iter().filter(|_| self.now.is_free()).map(way).collect(),
        }
    }

    fn figures(&self, known: &[CellId], sees_all: bool) -> Vec<Figure> {
        let (layout, looks, ending) = (self.layout, &self.maze.looks, self.now.ending());
        let mut figures = Vec::new();
        let mut add = |id: String, label: &str, cell, sprite: &Option<Arc<Sprite>>, (pose, size, symbol)| {
            figures.push(Figure {
                id,
                label: label.to_owned(),
                at: layout.at(cell),
                sprite: sprite.clone(),
                pose,
                size,
                symbol,
            });
        };
        let (put_down, ammunition): (Vec<CellId>, _) =
            (self.belongings().map(|found| found.2).collect(), self.maze.ammunition);
        let ammunition = &self.crawl.plot.nouns.items.get(ammunition).naming.name;
        for &cell in known {
            let id = |kind: &str| format!("{kind}:{cell}");
            if cell == layout.start {
                add(id("entrance"), "Entrance", cell, &looks.entrance, ("idle", 1.0, '<'));
            }
            if !self.treasure(cell).is_empty() || put_down.contains(&cell) {
                add(id("chest"), "Treasure", cell, &looks.chest, ("idle", 0.4, '$'));
            } else if self.has_ammunition(cell) {
                add(id("chest"), ammunition, cell, &looks.chest, ("idle", 0.4, '/'));
            }
            let is_feeding = cell == self.cell && ending.is_some_and(|ending| !ending.win);
            let look = self.monster(cell).map(|health| match health {
                Health::Dead => ("dead", 0.8, 'x'),
                _ if is_feeding => ("attack", 0.9, 'M'),
                Health::Wounded => ("hurt", 0.85, 'm'),
                Health::Whole => ("idle", 0.9, 'M'),
            });
            look.into_iter().for_each(|look| add(id("monster"), &self.maze.monster, cell, &looks.monster, look));
            if cell == layout.end {
                add(id("exit"), "Way out", cell, &looks.exit, ("idle", 1.0, '>'));
            }
        }
        for (kind, one, cell) in self.company() {
            let character = &self.crawl.characters[kind];
            let is_remembered = character.wander.is_none() && self.is_visited(cell);
            if (cell == self.cell || is_remembered || sees_all) && known.contains(&cell) {
                let initial = character.naming.name.chars().next().unwrap_or('?');
                let symbol = if character.wander.is_some() {
                    initial.to_ascii_uppercase()
                } else {
                    initial.to_ascii_lowercase()
                };
                add(
                    format!("{}:{one}", character.naming.id),
                    &character.naming.name,
                    cell,
                    &character.sprite,
                    ("idle", 0.7, symbol),
                );
            }
        }
        let pose = ending.map_or("idle", |ending| if ending.win { "cheer" } else { "fall" });
        add("you".to_owned(), "You", self.cell, &looks.hero, (pose, 0.75, '@'));
        figures
    }
}
