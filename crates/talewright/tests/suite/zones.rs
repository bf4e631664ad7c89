//! Several players and real time, on a small system that is written against the core alone.

use talewright::{Files, Game, Seeded};
use talewright_core::{
    ActorId, Builder, Clock, Compile, Deed, Halt, Input, Model, Reader, Refusal, Rules, Scope, Shape, SlotDef, SlotId,
    System, Turn, Verb, View, World, ZoneId, parse, rules::Stmt,
};

use crate::support::{ROOMS, game};

/// A field in real time, in which grass grows. Sailing there is counted by the realm.
#[derive(Clone)]
struct Ferry(Option<(ZoneId, SlotId, SlotId)>);

impl System for Ferry {
    fn name(&self) -> &'static str {
        "ferry"
    }

    fn shapes(&self) -> Vec<&'static Shape> {
        Vec::new()
    }

    fn declare(&self, builder: &mut Builder<'_>) -> Compile {
        let field = builder.zone("field", Clock::Ticks);
        let grass = builder.slot(Scope::Zone, SlotDef::new("grass", 0));
        let crossings = builder.slot(Scope::Realm, SlotDef::new("crossings", 0));
        Box::new(move |_| Box::new(Ferry(Some((field, grass, crossings)))))
    }
}

impl Rules for Ferry {
    fn verbs(&self) -> &[Verb] {
        &[Verb { name: "sail", synonyms: &[], target: "", help: "Cross over", during: None }]
    }

    fn parse(&self, _: &Reader<'_>, verb: u8, _: &str) -> Result<Deed, Refusal> {
        Ok(Deed::new(verb, [0, 0]))
    }

    fn spell(&self, _: &Deed) -> String {
        "sail".into()
    }

    fn candidates(&self, _: &Reader<'_>, found: &mut dyn FnMut(Deed)) {
        found(Deed::new(0, [0, 0]));
    }

    fn check(&self, _: &Reader<'_>, _: &Deed) -> Result<(), Refusal> {
        Ok(())
    }

    fn act(&self, turn: &mut Turn<'_>, _: &Deed) -> Result<(), Halt> {
        let (field, _, crossings) = self.0.unwrap();
        turn.travel(field);
        turn.run(&[Stmt::add(crossings, 1)])
    }

    fn elapse(&self, turn: &mut Turn<'_>, ticks: u32) -> Result<(), Halt> {
        let (field, grass, _) = self.0.unwrap();
        turn.run(&[Stmt::add(grass, if turn.now().zone.id == field { ticks } else { 0 })])
    }

    fn view(&self, _: &Reader<'_>, _: &mut View) {}

    fn lower(&self, _: &Reader<'_>, model: &mut Model) {
        model.unsupported.push("the ferry".into());
    }
}

fn act(game: &Game, world: &mut World, actor: u32, typed: &str) {
    let command = parse(&world.reader(game, ActorId(actor)).unwrap(), typed).unwrap();
    world.act(game, ActorId(actor), command, &mut Seeded).unwrap();
}

fn value(game: &Game, world: &World, actor: u32, key: &str) -> f64 {
    let (slot, _) =
        Scope::ALL.into_iter().flat_map(|scope| game.slots(scope)).find(|(_, def)| &*def.key == key).unwrap();
    world.reader(game, ActorId(actor)).unwrap().get(slot).number()
}

fn two_players(game: &Game) -> World {
    let mut world = World::new(game, 1);
    (0..2).for_each(|actor| drop(world.begin(game, ActorId(actor), &mut Seeded).unwrap()));
    world
}

#[test]
fn events_belong_to_each_player_unless_they_are_shared() {
    let game =
        game("ask_name = Who?", &format!(r#"{ROOMS}<event id="shared" at="b" scope="zone"/><event id="own" at="b"/>"#));
    let mut world = two_players(&game);
    act(&game, &mut world, 0, "name Ann");
    act(&game, &mut world, 0, "go b");
    assert!(world.reader(&game, ActorId(1)).unwrap().activity().is_some(), "one player's activity pauses nobody else");
    act(&game, &mut world, 1, "name Bob");
    act(&game, &mut world, 1, "go b");
    assert_eq!([0, 1].map(|actor| value(&game, &world, actor, "event:shared")), [1.0, 1.0]);
    assert_eq!([0, 1].map(|actor| value(&game, &world, actor, "event:own")), [0.0, 1.0]);
}

#[test]
fn a_character_is_handed_over_whole_and_a_zone_catches_up_in_one_step() {
    let ini = "[game]\nid = t\nsystems = scenes ferry\nstart = a";
    let xml =
        format!(r#"<game>{ROOMS}<var id="wet" lasts="5"/><event id="e" at="b"><set var="wet" to="1"/></event></game>"#);
    let files = Files::from_iter([("game.ini", ini), ("w.xml", &xml)]);
    let game = talewright_core::load(&files, &[&talewright_scenes::Scenes, &Ferry(None)], Default::default())
        .ok()
        .unwrap()
        .game;
    let mut world = two_players(&game);
    act(&game, &mut world, 0, "go b");
    act(&game, &mut world, 0, "sail");
    assert_eq!(world.reader(&game, ActorId(0)).unwrap().zone.id, ZoneId(1));
    assert_eq!((value(&game, &world, 0, "var:wet"), value(&game, &world, 1, "crossings")), (1.0, 1.0));

    let mut slept = world.clone();
    (0..40).for_each(|_| drop(world.step(&game, ZoneId(1), Input::Tick, &mut Seeded).unwrap()));
    slept.step(&game, ZoneId(1), Input::Elapse(40), &mut Seeded).unwrap();
    assert!(slept == world && world.save(&game).restore(&game).unwrap().world == world);
    assert_eq!((value(&game, &world, 0, "grass"), value(&game, &world, 0, "var:wet")), (40.0, 0.0));
    assert!(world.step(&game, ZoneId(0), Input::Tick, &mut Seeded).is_err(), "a turn-based zone takes no ticks");
}
