//! `play --json`: one object at the start, and one for each command.

use serde_json::{Map, Value, json};
use talewright::{Reply, Session};
use talewright_core::Role;
use talewright_server::Keeper;

use super::{Desk, input};
use crate::{Failure, output};

pub fn play(mut desk: Desk, notes: Vec<String>) {
    let mut object =
        describe(desk.session(), Reply::Played(String::new()), [notes, desk.session().telling().faults].concat());
    while output::say_json(&object) {
        let Some(line) = input::next_line() else { break };
        let reply = desk.command(&line);
        object = describe(desk.session(), reply, Vec::new());
    }
}

fn describe(session: &Session, reply: Reply, mut warnings: Vec<String>) -> Value {
    let mut view = session.view();
    warnings.append(&mut view.faults);
    warnings.iter().for_each(|warning| output::mention(output::harmless(warning)));
    let (events, text, error) = match reply {
        Reply::Played(_) => {
            let telling = session.telling();
            (telling.events.clone(), telling.text(&view), None)
        }
        Reply::Looked => (Vec::new(), view.description(), None),
        Reply::Answered(text) => (Vec::new(), text, None),
        Reply::Refused(reason) => (Vec::new(), Vec::new(), Some(reason)),
    };
    let inventory: Map<String, Value> =
        view.entries(Role::Inventory).map(|entry| (entry.id.clone(), entry.count.into())).collect();
    let mut object = json!({
        "ok": error.is_none(),
        "place": view.place,
        "inventory": inventory,
        "events": events,
        "offers": session.offers(),
        "text": text,
        "ending": view.ending.map(|ending| if ending.win { "win" } else { "lose" }),
    });
    if let Some(error) = error {
        object["error"] = error.into();
    }
    if !warnings.is_empty() {
        object["warnings"] = warnings.into();
    }
    object
}

pub fn fail(failure: &Failure) {
    output::say_json(&match failure {
        Failure::Message(message) => json!({"ok": false, "error": message}),
        Failure::Diagnostics(all) => json!({"ok": false, "error": "the game does not load", "diagnostics": all}),
    });
}
