//! What a player sees of a map, and the same in lists for one who cannot see it.

use talewright_core::{Entry, Extent, Heading, Panel, Presence, Role, Sprite, View, Walk, Walker};
use talewright_kit::Pathfinder;

use crate::{
    fixtures::{Fixture, Kind},
    land::MOST_FOLLOWERS,
    stand::Stand,
    verbs::{Move, STEP_TICKS},
};

const WALKING_SPEED: f32 = (Walk::TICKS_A_SECOND / STEP_TICKS) as f32;

fn walker(fixture: &Fixture, at: [u32; 2]) -> Walker {
    let symbol = match fixture.kind {
        Kind::Person => fixture.naming.name.chars().flat_map(char::to_uppercase).next().unwrap_or('P'),
        Kind::Sign => '?',
        Kind::Chest => '$',
        Kind::Foe => '!',
        _ => '>',
    };
    Walker {
        id: fixture.naming.id.clone(),
        label: fixture.naming.name.clone(),
        facing: fixture.facing,
        sprite: fixture.sprite.clone(),
        frame: fixture.sprite.as_deref().map_or(0, Sprite::standing_frame),
        stamp: fixture.stamp,
        speed: if fixture.kind == Kind::Person { WALKING_SPEED / 2.0 } else { WALKING_SPEED },
        role: match fixture.kind {
            Kind::Foe => Presence::Hostile,
            Kind::Door => Presence::Door,
            _ => Presence::Solid,
        },
        // A sign or a door with no picture of its own is taken to be a part of the map's.
        is_drawn: fixture.life.is_none()
            && (fixture.sprite.is_some()
                || fixture.stamp.is_some()
                || !matches!(fixture.kind, Kind::Sign | Kind::Door)),
        symbol,
        at,
    }
}

impl Stand<'_> {
    pub(crate) fn show(&self, view: &mut View) {
        let (now, ground) = (&self.now, &*self.ground);
        let naming = &self.land.plot.nouns.places.get(ground.place).naming;
        let (title, paragraphs) =
            ground.generated.clone().unwrap_or_else(|| (naming.name.clone(), ground.texts.paragraphs(now)));
        (view.place, view.title) = (naming.id.clone(), title);
        view.music = ground.music.pick(now).cloned();
        let is_live = ground.live.is_some();
        let is_lively = is_live || ground.roamers.iter().any(|&index| self.whereabouts(index).is_some());
        let mut walk = Walk {
            map: ground.id.clone(),
            generated: ground.generated.as_ref().map(|_| ground.tiles.clone()),
            beacon: self.beacon(),
            walkers: self.party(),
            is_free: now.is_free(),
            is_lively,
            step_ticks: STEP_TICKS,
            tick_ms: 1000.0 / Walk::TICKS_A_SECOND as f32,
            live: None,
        };
        let window = walk.window(now.game);
        // The margin lets people walk onto the screen.
        let is_in_sight = |at: [u32; 2]| {
            is_live || (0..2).all(|axis| at[axis] + 3 >= window[axis].start && at[axis] < window[axis].end + 3)
        };
        for (index, fixture) in ground.fixtures.iter().enumerate() {
            let is_listed = fixture.life.is_none() || fixture.range == 0;
            if let Some(at) =
                self.whereabouts(index).filter(|&at| is_listed && is_in_sight(at) || fixture.moves.is_some())
            {
                walk.walkers.push(self.body(index, at));
            }
            for (&at, number) in
                fixture.tiles.iter().zip(1..).filter(|(at, _)| fixture.kind == Kind::Door && is_in_sight(**at))
            {
                let door = walker(fixture, at);
                let frame = u32::from(
                    fixture.sprite.as_ref().is_some_and(|sprite| sprite.frames == 2) && now.holds(&fixture.is_ready),
                );
                walk.walkers.push(Walker { id: format!("{} {number}", door.id), frame, ..door });
            }
        }
        view.panels.push(Panel::Walk(Box::new(walk)));
        if now.activity().is_none() {
            view.panels.push(Panel::Prose { paragraphs });
        }
        if now.is_free() && view.extent != Extent::Own {
            self.list(view);
        }
    }

    fn beacon(&self) -> Option<[u32; 2]> {
        let abroad = self.land.abroad.as_ref().filter(|_| self.ground.generated.is_some() && self.now.is_free())?;
        let id = abroad.country.beacon(&self.now)?;
        let index = self.ground.fixtures.iter().position(|fixture| fixture.naming.id == id)?;
        // The middle of a map's edge is where its road is.
        let tiles = &self.fixture(index).tiles;
        self.whereabouts(index).or(tiles.get(tiles.len() / 2).copied())
    }

    /// The player, and those who follow in their steps.
    fn party(&self) -> Vec<Walker> {
        let (slots, sprite) = (self.land.slots, self.ground.hero.clone());
        let hero = Walker {
            id: "you".to_owned(),
            label: "You".to_owned(),
            at: self.at,
            facing: self.facing,
            frame: sprite.as_deref().map_or(0, Sprite::standing_frame),
            stamp: None,
            speed: self.now.get(slots.pace).number() as f32,
            role: Presence::Companion,
            is_drawn: true,
            symbol: '@',
            sprite,
        };
        let (mut party, mut trail) = (vec![hero], self.now.get(slots.trail).index());
        let joined = self.land.followers.iter().filter(|(_, joined)| self.now.get(*joined).is_true());
        for (follower, _) in joined.take(MOST_FOLLOWERS) {
            let Walker { at, facing, speed, role, .. } = party[party.len() - 1];
            let heading = (trail % 5).checked_sub(1).map(|heading| Heading::ALL[heading as usize]);
            let behind = heading.and_then(|heading| {
                Pathfinder::step([self.ground.tiles.width, self.ground.tiles.height], at, heading.opposite())
            });
            party.push(Walker {
                facing: heading.unwrap_or(facing),
                speed,
                role,
                ..walker(follower, behind.unwrap_or(at))
            });
            trail /= 5;
        }
        party
    }

    fn body(&self, index: usize, at: [u32; 2]) -> Walker {
        let (fixture, now) = (self.fixture(index), &self.now);
        let mut body = walker(fixture, at);
        if let Some(moves) = &fixture.moves {
            body.speed = now.get(moves.pace).number() as f32;
        }
        if fixture.kind == Kind::Chest && fixture.done.is_some_and(|opened| now.get(opened).is_true()) {
            body.frame = fixture.sprite.as_ref().map_or(0, |sprite| sprite.frames - 1);
        }
        let turned = fixture.turned.and_then(|slot| Heading::ALL.get(now.get(slot).index().checked_sub(1)? as usize));
        let is_addressed = !now.is_free() && self.ahead(self.facing) == Some(at);
        body.facing = match turned {
            Some(&heading) => heading,
            None if is_addressed => self.facing.opposite(),
            None if fixture.range > 0 => self.roamer(index).facing,
            None => fixture.facing,
        };
        body
    }

    fn list(&self, view: &mut View) {
        const MOST_LISTED: usize = 100;
        let is_of_use = |fixture: &Fixture| {
            fixture.is_ready.as_constant().is_none_or(|ready| ready.is_true())
                && fixture.done.is_none_or(|done| !self.now.get(done).is_true())
        };
        let useful = (0..self.ground.fixtures.len()).filter(|&index| is_of_use(self.fixture(index)));
        let mut errands: Vec<_> = useful.filter_map(|index| Some((self.fixture(index), self.errand(index)?))).collect();
        errands.sort_by_key(|(_, (_, at))| Pathfinder::distance(self.at, *at));
        let (mut ways, mut nearby) = (Vec::new(), Vec::new());
        for (fixture, (errand, at)) in errands {
            let list = if fixture.kind == Kind::Door { &mut ways } else { &mut nearby };
            if list.len() < MOST_LISTED {
                let refusal = self.allow(errand).err();
                list.push(Entry {
                    command: refusal.is_none().then(|| self.write(errand)),
                    note: Some(
                        refusal
                            .into_iter()
                            .fold(Pathfinder::bearing(self.at, at), |bearing, refusal| format!("{bearing}. {refusal}")),
                    ),
                    description: match &fixture.token {
                        Some((_, about)) => Vec::from_iter((!about.is_empty()).then(|| about.clone())),
                        None => fixture.texts.paragraphs(&self.now),
                    },
                    ..fixture.naming.entry()
                });
            }
        }
        view.list(Role::Exits, "Ways on", ways);
        view.list(Role::Nearby, "Nearby", nearby);
        let (plot, items) = (&self.land.plot, &self.land.plot.nouns.items);
        let lying = items
            .indices()
            .map(|item| (item, items.lying_now(&self.now, item, self.ground.place)))
            .filter(|(_, count)| *count > 0);
        let entry = |(item, count)| match self.allow(Move::Take(item)) {
            Ok(()) => Entry { command: Some(self.land.write(Move::Take(item))), ..plot.entry(&self.now, item, count) },
            Err(refusal) => Entry { note: Some(refusal.reason), ..plot.entry(&self.now, item, count) },
        };
        view.list(Role::Things, "Lying here", lying.map(entry).collect());
    }
}
