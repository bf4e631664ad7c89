//! Plays one turn in a maze.

use talewright_core::{Entry, Event, Flight, Halt, Heading, SlotId, Turn};
use talewright_kit::{Cue, Trigger};

use crate::{
    Crawl,
    compile::Maze,
    solve::Manner,
    verbs::Move,
    visit::{Health, Marks, Smell, Visit},
    words::Message,
};

impl Crawl {
    /// Asks something of the maze that the actor is in. An event may have taken them out of it.
    pub(crate) fn ask<T>(&self, turn: &Turn<'_>, question: impl FnOnce(Visit<'_>) -> T) -> Option<T> {
        self.visit(&turn.now()).map(question)
    }

    pub(crate) fn play(&self, turn: &mut Turn<'_>, chosen: &Move) -> Result<(), Halt> {
        let Some(maze) = self.current(&turn.now()).map(|index| &self.mazes[index]) else { return Ok(()) };
        let direct = match chosen {
            Move::Step(heading) => {
                self.step(turn, maze, *heading)?;
                if self.ask(turn, |visit| visit.maze.place == maze.place && visit.cell == visit.layout.end)
                    == Some(true)
                {
                    &maze.finale[..]
                } else {
                    &[]
                }
            }
            Move::Shoot(heading, distance) => self.shoot(turn, maze, *heading, distance).map(|()| &[][..])?,
            Move::Leave => maze.retreat.as_ref().map_or(&[][..], |(_, way)| way),
            Move::PickTreasure => self.pick_treasure(turn, maze).map(|()| &[][..])?,
            Move::Pick(item) => self.pick(turn, maze, *item).map(|()| &[][..])?,
        };
        self.plot.play(turn, Trigger::Other, direct)
    }

    /// A death in the last cave cuts the turn short. Whoever survives it has still arrived.
    pub(crate) fn finish_if_reprieved(&self, turn: &mut Turn<'_>) -> Result<(), Halt> {
        let has_arrived = self.ask(turn, |visit| visit.now.is_free() && visit.cell == visit.layout.end);
        match self.current(&turn.now()).filter(|_| has_arrived == Some(true)) {
            Some(index) => self.plot.play(turn, Trigger::Other, &self.mazes[index].finale),
            None => Ok(()),
        }
    }

    fn cue(&self, turn: &mut Turn<'_>, cue: Cue) -> Result<(), Halt> {
        turn.run(&self.plot.answer(cue, None))
    }

    fn mark(turn: &mut Turn<'_>, marks: SlotId, cell: u32, change: impl FnOnce(u32) -> u32) {
        let marked = change(turn.now().get(marks).table().get(cell));
        turn.set_entry(marks, cell, marked);
    }

    fn say(turn: &mut Turn<'_>, maze: &Maze, message: Message) {
        if let Some(phrase) = maze.words.get(message).pick(&turn.now()) {
            turn.describe(phrase);
        }
    }

    fn step(&self, turn: &mut Turn<'_>, maze: &Maze, heading: Heading) -> Result<(), Halt> {
        let Some((cell, smelt)) = self.ask(turn, |visit| (visit.layout.beside(visit.cell, heading), visit.smell()))
        else {
            return Ok(());
        };
        turn.set(maze.slots.cell, (cell + 1).into());
        Self::mark(turn, maze.slots.marks, cell, |marks| marks | Marks::VISITED);
        turn.run(&self.plot.nouns.places.get(maze.place).arrive)?;
        turn.run(&maze.sounds.step)?;
        self.sense(turn);
        let Some((monster, smell)) = self.ask(turn, |visit| (visit.monster(cell), visit.smell())) else {
            return Ok(());
        };
        match monster {
            Some(Health::Wounded) if turn.opens(&maze.survival)? => {
                Self::say(turn, maze, Message::Escaped);
                turn.run(&maze.sounds.escape)?;
            }
            Some(Health::Whole | Health::Wounded) => return turn.run(&maze.death),
            _ if smell > smelt => turn.run(&maze.sounds.smells[usize::from(smell == Smell::Strong)])?,
            _ => {}
        }
        self.greet(turn, cell, |character| &character.met)?;
        self.cue(turn, self.cues.step)
    }

    fn pick_treasure(&self, turn: &mut Turn<'_>, maze: &Maze) -> Result<(), Halt> {
        let Some((cell, pieces)) = self.ask(turn, |visit| (visit.cell, visit.treasure(visit.cell))) else {
            return Ok(());
        };
        Self::mark(turn, maze.slots.marks, cell, |marks| marks | Marks::TREASURE_TAKEN);
        let kinds: Vec<(u32, u32)> =
            pieces.chunk_by(|a, b| a == b).map(|same| (maze.treasure[same[0]], same.len() as u32)).collect();
        self.report(turn, maze, &kinds);
        pieces.into_iter().try_for_each(|kind| turn.run(&maze.gains[1 + kind]))?;
        self.reckon_treasure(turn, maze);
        self.cue(turn, self.cues.pick)
    }

    fn pick(&self, turn: &mut Turn<'_>, maze: &Maze, item: u32) -> Result<(), Halt> {
        let look = |visit: Visit<'_>| {
            (visit.cell, visit.lying_here(item), item == maze.ammunition && visit.has_ammunition(visit.cell))
        };
        let Some((cell, count, is_generated)) = self.ask(turn, look) else { return Ok(()) };
        self.report(turn, maze, &[(item, count)]);
        if count > u32::from(is_generated) {
            turn.run(&self.plot.nouns.items.pick_up(item))?;
        }
        if is_generated {
            Self::mark(turn, maze.slots.marks, cell, |marks| marks | Marks::AMMUNITION_TAKEN);
            turn.run(&maze.gains[0])?;
            self.reckon(turn, maze);
        }
        self.cue(turn, self.cues.pick)
    }

    fn report(&self, turn: &mut Turn<'_>, maze: &Maze, taken: &[(u32, u32)]) {
        let label = |&(item, count): &(u32, u32)| {
            Entry { count, ..self.plot.nouns.items.get(item).naming.entry() }.counted_label()
        };
        let list = taken.iter().map(label).collect::<Vec<_>>().join(", ");
        turn.announce(Event::Said(maze.words.picked.with(vec![list.as_str().into()])));
        // A sound is a bare signal, which cannot halt.
        _ = turn.run(&maze.sounds.pick);
    }

    fn shoot(&self, turn: &mut Turn<'_>, maze: &Maze, heading: Heading, distance: &str) -> Result<(), Halt> {
        let aim = |visit: Visit<'_>| {
            let shot = visit.layout.shoot(visit.cell, heading, distance);
            // The player sees it as far as the mouth of the first cell that they do not know.
            let seen = 1 + shot.path.iter().take_while(|step| visit.is_visited(step.1)).count();
            let path = shot.path.iter().take(seen).map(|step| step.0).collect();
            let flight = Flight { image: maze.looks.flight.clone(), from: visit.layout.at(visit.cell), path };
            (flight, shot.landing.map(|cell| (cell, visit.is_lair(cell))))
        };
        let Some((flight, landing)) = self.ask(turn, aim) else { return Ok(()) };
        turn.run(&self.plot.nouns.items.take(maze.ammunition, 1.into()))?;
        turn.run(&maze.sounds.shoot)?;
        turn.announce(Event::Flew(Box::new(flight)));
        match landing {
            Some((cell, true)) => self.wound(turn, maze, cell)?,
            Some((cell, false)) if self.greet(turn, cell, |character| &character.struck)? => {}
            _ => {
                Self::say(turn, maze, Message::Miss);
                turn.run(&maze.sounds.miss)?;
            }
        }
        self.cue(turn, self.cues.shoot)?;
        if self.current(&turn.now()).is_some() && !turn.now().holds(&maze.is_winnable) {
            Self::say(turn, maze, Message::Hopeless);
        }
        Ok(())
    }

    fn wound(&self, turn: &mut Turn<'_>, maze: &Maze, cell: u32) -> Result<(), Halt> {
        Self::mark(turn, maze.slots.marks, cell, |marks| marks + Marks::ONE_WOUND);
        self.reckon(turn, maze);
        self.sense(turn);
        let (message, sound, cue) = match self.ask(turn, |visit| visit.is_lair(cell)) {
            Some(true) => (Message::Wound, &maze.sounds.wound, self.cues.wound),
            _ => (Message::Kill, &maze.sounds.kill, self.cues.kill),
        };
        Self::say(turn, maze, message);
        turn.run(sound)?;
        self.cue(turn, cue)
    }

    /// Brings up to date what the player's cell decides.
    fn sense(&self, turn: &mut Turn<'_>) {
        let senses = self.senses;
        let felt =
            self.ask(turn, |visit| (visit.smell(), visit.layout.get(visit.cell).is_cave(), visit.lot(visit.cell)));
        let (smell, in_cave, lot) = felt.unwrap_or((Smell::None, false, 0));
        turn.set(senses.smell, smell.name().into());
        turn.set(senses.in_cave, in_cave.into());
        turn.set(senses.lot, lot.into());
        let (cell, company) = self.ask(turn, |visit| (visit.cell, visit.company())).unwrap_or_default();
        for (index, character) in self.characters.iter().enumerate() {
            turn.set(character.is_seen, company.iter().any(|&(kind, _, at)| kind == index && at == cell).into());
        }
    }

    /// Brings up to date what a maze's monsters and ammunition decide.
    fn reckon(&self, turn: &mut Turn<'_>, maze: &Maze) {
        let count = |visit: Visit<'_>| (visit.outlook(), visit.monsters_left());
        let index = (maze.place - self.mazes[0].place) as usize;
        let Some(((need, is_stripped), left)) = self.visit_to(&turn.now(), index).map(count) else { return };
        turn.set(maze.slots.need, need.into());
        turn.set(maze.slots.is_stripped, is_stripped.into());
        turn.set(maze.slots.monsters_left, left.into());
    }

    fn reckon_treasure(&self, turn: &mut Turn<'_>, maze: &Maze) {
        let visit = self.visit_to(&turn.now(), (maze.place - self.mazes[0].place) as usize);
        let is_gleaned = visit.is_some_and(|visit| visit.is_gleaned());
        turn.set(maze.slots.is_gleaned, is_gleaned.into());
    }

    /// Works out all that a save leaves out. Progress in a maze that is no longer the same is dropped.
    pub(crate) fn take_bearings(&self, turn: &mut Turn<'_>) {
        for (index, maze) in self.mazes.iter().enumerate() {
            let Some(signature) = self.visit_to(&turn.now(), index).map(|visit| visit.layout.signature.clone()) else {
                continue;
            };
            let (slots, known) = (maze.slots, turn.now().get(maze.slots.signature).to_string());
            if !known.is_empty() && known != signature {
                let whereabouts = self
                    .characters
                    .iter()
                    .filter(|character| character.place == maze.place)
                    .map(|character| character.whereabouts);
                for slot in [slots.cell, slots.marks, slots.spots].into_iter().chain(whereabouts) {
                    turn.set(slot, turn.game.slot(slot).initial.clone());
                }
                let name = &self.plot.nouns.places.get(maze.place).naming.name;
                turn.announce(Event::Said(maze.words.renewed.with(vec![name.as_str().into()])));
            }
            turn.set(slots.signature, signature.as_str().into());
            self.reckon(turn, maze);
            self.reckon_treasure(turn, maze);
        }
        self.sense(turn);
    }

    pub(crate) fn end_turn(&self, turn: &mut Turn<'_>) -> Result<(), Halt> {
        self.roam(turn)?;
        let current = self.current(&turn.now());
        for (_, maze) in self.mazes.iter().enumerate().filter(|(index, _)| Some(*index) != current) {
            turn.set(maze.slots.cell, 0.into());
        }
        self.sense(turn);
        // What is held follows the player, so that it lies where they were once it is put down.
        let carried = self.ask(turn, |visit| {
            let items = &self.plot.nouns.items;
            let is_loose = |item: &u32| items.get(*item).is_droppable && items.held_now(&visit.now, *item) > 0;
            let loose = items
                .indices()
                .filter(is_loose)
                .filter(|&item| items.lying_now(&visit.now, item, visit.maze.place) == 0);
            (visit.maze.slots.spots, visit.cell, loose.map(|item| visit.spot_key(item)).collect::<Vec<_>>())
        });
        if let Some((spots, cell, keys)) = carried {
            keys.into_iter().for_each(|key| turn.set_entry(spots, key, cell + 1));
        }
        Ok(())
    }
}

impl Visit<'_> {
    /// The values of the slots `need` and `is_stripped`.
    pub(crate) fn outlook(&self) -> (u32, bool) {
        if self.now.get(self.maze.slots.is_finished).is_true() {
            return (0, false);
        }
        // With luck a player can get back to the start, so where they stand makes no difference.
        let puzzle = self.supposing(self.marks, self.layout.start).puzzle(Manner::Lucky);
        (puzzle.least_needed().0, puzzle.ammunition_in_reach() == 0)
    }
}
