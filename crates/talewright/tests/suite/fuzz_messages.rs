//! Seeded mutation of what comes from outside a game's folder: saves, requests and frames.

use std::fs;

use talewright::{Save, Session};
use talewright_host::{Change, Receipt, Request, Solo, Stored, Vault, online::Mirror};

use crate::{
    fuzz::{both_ways, mutate, wander},
    shared_world::Rig,
    support::{compile, play, root, template},
};

#[test]
fn a_mutated_save_of_any_game_is_refused_or_played() {
    let frozen = |name: String| {
        let save = fs::read(root().join(format!("crates/talewright/tests/frozen/{name}-1.save"))).unwrap();
        (compile(&talewright::bundled(&name).unwrap()), save)
    };
    let mut saves = Vec::from_iter(talewright::bundled_names().into_iter().map(frozen));
    let duel = compile(&crate::dojo::duel("", "", ""));
    saves.push((duel.clone(), play(&duel, "do fight;guard").save().to_json().into_bytes()));
    both_ways(600, |seed, dice| {
        let (game, text) = &saves[seed % saves.len()];
        let resumed = Save::from_json(&mutate(text, dice)).and_then(|save| Session::resume(game.clone(), &save));
        resumed.map(|(session, _)| wander(session, dice)).is_ok()
    });
}

struct Forgetful;

impl Vault for Forgetful {
    fn seed(&mut self) -> u64 {
        1
    }

    fn open(&mut self, _: Option<String>) -> Result<Stored, String> {
        Ok(Stored::Nothing)
    }

    fn keep(&mut self, _: &Session, _: &Change) -> Result<Receipt, String> {
        Ok(Receipt::default())
    }
}

#[test]
fn a_mutated_request_is_refused_or_answered() {
    let requests = [
        r#"{"kind":"hello","token":"abc","file":1,"language":"de"}"#,
        r#"{"kind":"command","text":"shoot east 2"}"#,
        r#"{"kind":"command","text":"move south"}"#,
        r#"{"kind":"new_game","options":{"size":"7"}}"#,
        r#"{"kind":"import","save":"{\"format\":1}"}"#,
        r#"{"kind":"console","text":"eval 1 + 2"}"#,
    ];
    let commands = ["walk 3 4", "drop coin 2", "take coin 1", "attack 4", "say hi", "wait 5", "face west"];
    let mut solo = Solo::new(compile(&template("maze")), true);
    let mut rig = Rig::new(&compile(&template("online")));
    rig.connect(1);
    both_ways(5_000, |seed, dice| {
        rig.ask(1, &String::from_utf8_lossy(&mutate(commands[seed % commands.len()], dice)));
        rig.run(1);
        rig.clients.values_mut().for_each(|client| (client.updates.clear(), client.glimpses.clear()).0);
        let request = serde_json::from_slice::<Request>(&mutate(requests[seed % requests.len()], dice));
        request.map(|request| assert!(!solo.answer(request, &mut Forgetful).is_empty())).is_ok()
    });
}

#[test]
fn a_mutated_frame_is_refused_or_read() {
    // Afresh, as 4; two sights whole; a step, a turn and new amounts; a line of speech; one has gone.
    let frame = [
        &[5, 4, 9][..],
        &[10, 4, 1, 3, 3, 0, 9, 9, 0, 2, b'A', b'n'],
        &[10, 9, 2, 0x81, 1, 3, 2, 5, 5, 5, 0],
        &[1, 4, 6, 9, 9, 9, 1, 5],
        &[11, 4, 0, 0, 0, 1, b'A', 2, b'h', b'i', 0],
        &[8, 9],
    ]
    .concat();
    let mut mirror = Mirror::default();
    assert_eq!((mirror.read(&frame).map(|glimpses| glimpses.len()), mirror.at()), (Some(1), Some([4, 3])));
    both_ways(50_000, |_, dice| {
        let mut bytes = if dice.below(2) == 0 { mutate(&frame, dice) } else { frame.clone() };
        let at = dice.below(bytes.len() as u32) as usize;
        bytes.iter_mut().skip(at).take(1).for_each(|byte| *byte ^= 1 << dice.below(8));
        mirror.read(&bytes).is_some()
    });
}
