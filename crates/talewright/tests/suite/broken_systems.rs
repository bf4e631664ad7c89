//! A system that panics costs its zone what was not yet stored, and no more.

use std::sync::Arc;

use talewright::sdk::*;

use crate::{market, shared_world::Rig, support::edit};

struct Brittle;

static VERBS: [Verb; 1] = [Verb::new("snap", &[], "", "Break the zone")];

impl System for Brittle {
    fn name(&self) -> &'static str {
        "brittle"
    }

    fn shapes(&self) -> Vec<&'static Shape> {
        Vec::new()
    }

    fn declare(&self, _: &mut Builder<'_>) -> Compile {
        Box::new(|_| Box::new(Brittle))
    }
}

impl Rules for Brittle {
    fn verbs(&self) -> &[Verb] {
        &VERBS
    }

    fn parse(&self, _: &Reader<'_>, _: u8, _: &str) -> Result<Deed, Refusal> {
        Ok(Deed::new(0, [0, 0]))
    }

    fn spell(&self, _: &Deed) -> String {
        "snap".to_owned()
    }

    fn candidates(&self, _: &Reader<'_>, _: &mut dyn FnMut(Deed)) {}

    fn check(&self, _: &Reader<'_>, _: &Deed) -> Result<(), Refusal> {
        Ok(())
    }

    fn act(&self, _: &mut Turn<'_>, _: &Deed) -> Result<(), Halt> {
        panic!("a mistake in a system")
    }

    fn view(&self, _: &Reader<'_>, _: &mut View) {}

    fn lower(&self, _: &Reader<'_>, _: &mut Model) {}
}

/// The first player is in the zone `a`, and the second in `b`. Each has a token.
fn apart(mut files: talewright::Files) -> Rig {
    edit(&mut files, "systems = overworld", "systems = overworld brittle");
    let mut rig = Rig::new(&Arc::new(talewright::load_with(&files, &[&Brittle]).unwrap().game));
    (1..=2).for_each(|id| rig.connect(id));
    rig.run(2);
    rig.play(1, "do mint");
    rig.play(2, "move east; do mint");
    rig.faults = Some(Vec::new());
    rig
}

fn tokens_after(rig: &mut Rig, commands: [(u32, &str); 2]) -> [u32; 2] {
    commands.into_iter().for_each(|(id, command)| rig.ask(id, command));
    rig.run(3);
    assert!(rig.faults.replace(Vec::new()).unwrap().concat().contains("gone back to what was last stored"));
    [1, 2].map(|id| rig.clients[&id].count("token"))
}

#[test]
fn a_zone_that_panics_goes_back_alone_and_plays_on() {
    let mut rig = apart(market::files());
    assert_eq!(tokens_after(&mut rig, [(1, "do mint"), (2, "snap")]), [2, 1]);
    assert_eq!(tokens_after(&mut rig, [(1, "do mint"), (1, "snap")]), [2, 1]);
    assert_eq!(rig.play(1, "do mint").count("token"), 3);
}

#[test]
fn a_panic_leaves_the_realm_in_step_with_its_characters() {
    let mut rig = apart(market::with_a_realm());
    assert_eq!(tokens_after(&mut rig, [(1, "do mint"), (1, "snap")]), [1, 1]);
    assert_eq!(tokens_after(&mut rig, [(1, "do mint"), (2, "snap")]), [1, 1]);
    assert_eq!(rig.play(2, "do mint").count("token"), 2);
    assert_eq!(rig.stored_in_realm("minted"), 3);
}
