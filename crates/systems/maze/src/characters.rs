//! The things that an author puts in a maze: pits that stay where they are, and creatures that roam.

use std::sync::Arc;

use talewright_core::{
    Argument, Builder, Faces, Function, Halt, Keep, Parameter, Phrase, Roll, Scope, SlotDef, SlotId, Sprite, Table,
    Turn, Type, Variants,
    rules::{Block, Env, Expr, Gate},
};
use talewright_kit::Plot;
use talewright_world::{Characters, Naming, Sprites};

use crate::{
    Crawl, Cues,
    layout::{CellId, Contents},
    shapes,
    visit::Visit,
};

/// What an event can tell the character that it is about.
pub(crate) const FLEE: u32 = 1;
pub(crate) const VANISH: u32 = 2;

const MOST_OF_A_KIND: u32 = 100;
/// In `whereabouts`, where 0 means not yet moved. A cell is stored after these.
const GONE: u32 = 1;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Haunt {
    Anywhere,
    Cave,
    Tunnel,
    /// Off the shortest way to the end.
    Aside,
}

pub(crate) struct Character {
    pub naming: Naming,
    pub place: u32,
    pub sprite: Option<Arc<Sprite>>,
    pub count: Expr,
    pub present: Expr,
    pub wander: Option<Gate>,
    pub texts: Variants<Phrase>,
    pub near: Variants<Phrase>,
    /// A table, with an entry for each of them.
    pub whereabouts: SlotId,
    pub is_seen: SlotId,
    /// The events for meeting one, and for a shot that lands beside one.
    pub met: Block,
    pub struck: Block,
    haunt: Haunt,
}

/// One character in the flesh: its kind, which of that kind it is, and its cell.
pub(crate) type Presence = (usize, u32, CellId);

/// Gives each character a slot that says whether one is in the player's cell.
pub(crate) fn declare(builder: &mut Builder<'_>) -> Arc<[SlotId]> {
    let names = builder.names(Characters::KIND);
    let seen =
        |id| builder.slot(Scope::Character, SlotDef::new(format!("character:{id}/seen"), false).keep(Keep::Rebuilt));
    let sightings: Arc<[SlotId]> = names.ids().map(seen).collect();
    let known = sightings.clone();
    let sees = move |given: &[Argument]| known[given[0].index()].into();
    builder.function("sees", Function::new(&[Parameter::Name(Characters::KIND)], Type::Bool, sees));
    sightings
}

pub(crate) fn compile(builder: &mut Builder<'_>, plot: &Plot, cues: Cues, sightings: &[SlotId]) -> Vec<Character> {
    let (names, sprites) = (builder.names(Characters::KIND), Sprites::declare(builder));
    let mazes = plot.nouns.places.of_kind(shapes::MAZE.name);
    let records = builder.definitions(Characters::KIND).into_iter().zip(names.ids()).zip(0..);
    let characters = records.map(|((record, id), index)| {
        let nothing = talewright_content::Record::default();
        let (is_elsewhere, own) = (Characters::is_for_maps(builder, record), record);
        let record = if is_elsewhere { &nothing } else { own };
        Characters::refuse(builder, record, &["facing", "node", "brain"], "a maze");
        if record.get("in").is_none() && mazes.len() != 1 && !is_elsewhere {
            builder.error(record.span(), "this character is in no maze", "add `in=\"…\"`, with the id of a `<maze>`");
        }
        let haunts =
            [("anywhere", Haunt::Anywhere), ("cave", Haunt::Cave), ("tunnel", Haunt::Tunnel), ("aside", Haunt::Aside)];
        let count = builder.quantity(record, "count").unwrap_or(u32::from(!is_elsewhere).into());
        if let Some(field) =
            record.get("count").filter(|_| count.as_constant().is_some_and(|count| count.index() > MOST_OF_A_KIND))
        {
            builder.error(field.span, "there is a limit of 100 of one character", "define several");
        }
        let answer = |cue| {
            if plot.subscribers(cue, Some(index)).next().is_some() { plot.answer(cue, Some(index)) } else { Vec::new() }
        };
        Character {
            naming: Naming::read(builder, own, id, "name"),
            place: mazes.start + builder.reference(record, "in", shapes::MAZE.name).unwrap_or_default(),
            sprite: sprites.read(builder, record),
            present: builder.condition(record, "present"),
            wander: builder
                .chance(record, "wander")
                .map(|chance| Gate::new(Expr::TRUE, &format!("wander:{id}"), chance)),
            texts: builder.texts(record, "text"),
            near: builder.texts(record, "near"),
            whereabouts: builder
                .slot(Scope::Character, SlotDef::new(format!("character:{id}/whereabouts"), Table::EMPTY)),
            is_seen: sightings[index as usize],
            met: answer(cues.meet),
            struck: answer(cues.strike),
            haunt: builder.keyword(record, "where", &haunts).unwrap_or(Haunt::Anywhere),
            count,
        }
    });
    characters.collect()
}

impl Visit<'_> {
    pub(crate) fn company(&self) -> Vec<Presence> {
        let mut company = Vec::new();
        for (kind, character) in self.crawl.characters.iter().enumerate() {
            let is_present = character.place == self.maze.place && self.now.holds(&character.present);
            let count =
                if is_present { self.now.evaluate(&character.count).map_or(0, |count| count.index()) } else { 0 };
            for one in 0..count.min(MOST_OF_A_KIND) {
                let cell = match self.now.get(character.whereabouts).table().get(one) {
                    0 => self.hideout(character, one, self.layout.start),
                    GONE => None,
                    stored => Some(stored - GONE - 1).filter(|cell| self.layout.indices().contains(cell)),
                };
                company.extend(cell.map(|cell| (kind, one, cell)));
            }
        }
        company
    }

    /// A cell that suits a character and is not beside `shunned`. A tiny maze may have none.
    fn hideout(&self, character: &Character, lot: u32, shunned: CellId) -> Option<CellId> {
        const TRIES: usize = 200;
        let (layout, mut lots) = (self.layout, self.layout.lots(&character.naming.id, lot));
        let suits = |&cell: &CellId| {
            let (contents, is_near) =
                (layout.get(cell), cell == shunned || layout.ways(cell).any(|way| way.1 == shunned));
            !(is_near || cell == layout.start || contents.has(Contents::MONSTER))
                && match character.haunt {
                    Haunt::Anywhere => true,
                    Haunt::Cave => contents.is_cave(),
                    Haunt::Tunnel => !contents.is_cave(),
                    Haunt::Aside => !contents.has(Contents::ROUTE),
                }
        };
        (0..TRIES).map(|_| lots.below(layout.cells.len() as u32)).find(suits)
    }
}

impl Crawl {
    /// Runs these events for each character in a cell, and says whether there were any.
    pub(crate) fn greet(
        &self,
        turn: &mut Turn<'_>,
        cell: CellId,
        events: impl Fn(&Character) -> &Block,
    ) -> Result<bool, Halt> {
        let mut company = self.ask(turn, |visit| visit.company()).unwrap_or_default();
        company.retain(|&(kind, _, at)| at == cell && !events(&self.characters[kind]).is_empty());
        for &presence in &company {
            self.confront(turn, presence, events(&self.characters[presence.0]))?;
        }
        Ok(!company.is_empty())
    }

    fn confront(&self, turn: &mut Turn<'_>, (kind, one, cell): Presence, events: &Block) -> Result<(), Halt> {
        let character = &self.characters[kind];
        if self.plot.nouns.places.now(&turn.now()) != character.place {
            return Ok(());
        }
        turn.set(self.senses.order, 0.into());
        let result = turn.run(events);
        let refuge = |visit: Visit<'_>| visit.hideout(character, MOST_OF_A_KIND + cell, visit.cell);
        let stored = match turn.now().get(self.senses.order).index() {
            FLEE => self.ask(turn, refuge).flatten().map(|cell| GONE + 1 + cell),
            VANISH => Some(GONE),
            _ => None,
        };
        stored.into_iter().for_each(|stored| turn.set_entry(character.whereabouts, one, stored));
        turn.set(self.senses.order, 0.into());
        result
    }

    /// Each creature that roams may take a step, and meets the player if that brings them together.
    pub(crate) fn roam(&self, turn: &mut Turn<'_>) -> Result<(), Halt> {
        for (kind, one, cell) in self.ask(turn, |visit| visit.company()).unwrap_or_default() {
            let character = &self.characters[kind];
            let look = |visit: Visit<'_>| {
                (visit.cell, visit.layout.ways(cell).filter(|way| !visit.is_lair(way.1)).collect::<Vec<_>>())
            };
            let is_together = self.plot.nouns.places.now(&turn.now()) == character.place;
            let Some((gate, (player, ways))) =
                character.wander.as_ref().filter(|_| is_together).zip(self.ask(turn, look))
            else {
                continue;
            };
            if ways.is_empty() || !turn.opens(gate)? {
                continue;
            }
            let names: Vec<&str> = ways.iter().map(|way| way.0.name()).collect();
            let roll = Roll { name: &format!("heading:{}", character.naming.id), faces: Faces::Named(&names) };
            let to = ways[turn.roll(&roll) as usize].1;
            turn.set_entry(character.whereabouts, one, GONE + 1 + to);
            if to == player {
                self.confront(turn, (kind, one, to), &character.met)?;
                self.plot.settle(turn)?;
            }
        }
        Ok(())
    }
}
