//! What every folder in `games/`, and the RPG and online templates, must pass: its playthroughs, and seeded random play from each point in them.

use std::sync::Arc;

use talewright::{Game, Reply, Save, Seeded, Session, Setup};
use talewright_core::{ActorId, Event, Role, Stream, Topic, offers};
use talewright_host::Playthrough;

use crate::support::{compile, render, root};

fn each_game(visit: impl Fn(&Arc<Game>, &talewright::Files)) {
    let folders: Vec<_> = std::fs::read_dir(root().join("games")).unwrap().map(|entry| entry.unwrap().path()).collect();
    assert_eq!(folders.len(), talewright::bundled_names().len());
    for folder in folders
        .into_iter()
        .chain(["rpg", "online", "society"].map(|name| root().join("crates/talewright/templates").join(name)))
    {
        let files = talewright::read_folder(&folder).unwrap();
        visit(&compile(&files), &files);
    }
}

/// Random play alone stays near the start, so walks also set out from every tenth line of each playthrough.
fn each_state(game: &Arc<Game>, files: &talewright::Files, mut visit: impl FnMut(&Session, &mut Stream)) {
    let dice = &mut Stream::new(1, "conformance");
    for (path, bytes) in files.with_extension("play") {
        let lines: Vec<&[u8]> = bytes.split_inclusive(|byte| *byte == b'\n').collect();
        for length in (0..lines.len()).step_by(10) {
            let mut session =
                Playthrough::read(game, path, &lines[..length].concat()).unwrap().run(game).unwrap().session;
            for _ in 0..15 {
                visit(&session, dice);
                let offers = session.offers();
                let Some(offer) = offers.get(dice.below(offers.len() as u32) as usize) else { break };
                session.command(offer, &mut Seeded);
            }
        }
    }
}

#[test]
fn playthroughs_pass_and_reach_every_ending_with_no_warning() {
    each_game(|game, files| {
        assert_eq!(render(&talewright::load(files).ok().unwrap().warnings), "");
        let is_goal = |id: &&str| game.aims.iter().any(|aim| aim.id == *id);
        let mut unseen: Vec<&str> = game.endings.iter().map(|ending| &*ending.id).filter(|id| !is_goal(id)).collect();
        for (path, bytes) in files.with_extension("play") {
            let run = Playthrough::read(game, path, bytes).unwrap().run(game).unwrap();
            assert_eq!(render(&run.failures), "");
            unseen.retain(|id| run.session.now().ending().is_none_or(|ending| ending.id != *id));
        }
        assert_eq!(unseen, [""; 0]);
    });
}

#[test]
fn every_offer_is_accepted_and_nothing_else_changes_anything() {
    each_game(|game, files| {
        each_state(game, files, |session, dice| {
            let offers = session.offers();
            for offer in &offers {
                assert_eq!(session.clone().command(offer, &mut Seeded), Reply::Played(offer.clone()));
            }
            let mut copy = session.clone();
            for verb in game.verbs().filter(|verb| verb.during.is_none()) {
                let typed = format!("{} {}", verb.name, game.goals[dice.below(game.goals.len() as u32) as usize].id);
                match copy.command(&typed, &mut Seeded) {
                    // These take any name in a province, and only choose what the player is shown.
                    Reply::Played(_) if ["follow", "people"].contains(&verb.name) => {}
                    Reply::Played(spelled) => assert!(offers.contains(&spelled), "`{spelled}` was not offered"),
                    _ => assert!(copy.world() == session.world(), "`{typed}` changed the state"),
                }
                copy = session.clone();
            }
        });
    });
}

#[test]
fn saving_and_loading_changes_nothing() {
    each_game(|game, files| {
        each_state(game, files, |session, _| {
            let save = Save::from_json(session.save().to_json().as_bytes()).unwrap();
            let (resumed, notes) = Session::resume(game.clone(), &save).unwrap();
            assert_eq!(notes, [""; 0]);
            if resumed.world() != session.world() {
                let [before, after] = [session, &resumed].map(|session| format!("{:#?}", session.world()));
                let line = before.lines().zip(after.lines()).position(|(before, after)| before != after).unwrap();
                let [before, after] = [&before, &after]
                    .map(|text| text.lines().skip(line.saturating_sub(12)).take(16).map(str::trim).collect::<String>());
                panic!("{before}\nwas loaded as\n{after}");
            }
        });
    });
}

#[test]
fn a_seed_and_inputs_decide_the_state() {
    each_game(|game, files| {
        let digest = |game: &Arc<Game>, seed| {
            let (mut session, mut dice) = (
                Session::start(game.clone(), &Setup { seed, ..Setup::default() }, &mut Seeded).unwrap(),
                Stream::new(5, ""),
            );
            for _ in 0..300 {
                let offers = session.offers();
                offers.get(dice.below(offers.len() as u32) as usize).map(|offer| session.command(offer, &mut Seeded));
            }
            session.world().digest(game)
        };
        assert_eq!(digest(game, 7), digest(&compile(files), 7));
        assert_ne!(digest(game, 7), digest(game, 8));
    });
}

#[test]
fn items_appear_and_vanish_only_through_a_source_or_sink() {
    each_game(|game, files| {
        each_state(game, files, |session, _| {
            for command in offers(game, session.now().zone, ActorId(0)) {
                let mut world = session.world().clone();
                let events = world.act(game, ActorId(0), command, &mut Seeded).unwrap().events;
                for (stock, item) in game.stocks.values().zip(0..) {
                    let declared = events.iter().map(|event| match event {
                        Event::Signal(signal, amount) if *signal == stock.signal => *amount,
                        _ => 0.0,
                    });
                    let [before, after] = [session.world(), &world].map(|world| {
                        let piles = world.zones().iter().flat_map(|zone| zone.commons().piles().values());
                        let lying = piles
                            .flat_map(|pile| &pile.items)
                            .filter(|(own, _)| *own == item)
                            .map(|(_, count)| count)
                            .sum::<u32>();
                        world.reader(game, ActorId(0)).unwrap().evaluate(&stock.total).unwrap().number()
                            + f64::from(lying)
                    });
                    assert_eq!(game.signal(stock.signal).topic, Topic::Stock);
                    assert_eq!(after - before, declared.sum::<f64>(), "{}", stock.id);
                }
            }
        });
    });
}

#[test]
fn a_view_shows_only_what_is_at_hand() {
    each_game(|game, files| {
        each_state(game, files, |session, _| {
            let (view, offers) = (session.view(), session.offers());
            for role in [Role::Exits, Role::Things, Role::Actions, Role::Party, Role::Inventory] {
                for entry in view.entries(role).filter(|_| session.now().is_free()) {
                    let is_offered = entry.command.as_ref().is_some_and(|command| offers.contains(command));
                    assert!(
                        is_offered || entry.command.is_none() && (entry.note.is_some() || role == Role::Inventory),
                        "{entry:?}"
                    );
                }
            }
            for hotspot in view.panels.iter().flat_map(|panel| match panel {
                talewright_core::Panel::Picture { hotspots, .. } => hotspots.as_slice(),
                _ => &[],
            }) {
                assert!(
                    view.entries(hotspot.role).any(|entry| hotspot.button.command.ends_with(&entry.id)),
                    "{hotspot:?}"
                );
            }
        });
    });
}
