//! A game for trying out battles: the school RPG's own rules, classes, statuses and gear, in a bare room.

use std::sync::Arc;

use talewright::{Files, Game, Session};
use talewright_core::{Combatant, Member};

use crate::support::{compile, edit};

const INI: &str = "[game]\nid = dojo\ntitle = Dojo\nsystems = scenes battle\nstart = a\n";
const KEPT: [&str; 5] = ["rules.xml", "statuses.xml", "items.xml", "clubs.xml", "equipment.txt"];

/// `ann` is its first member, and `do fight` starts the encounter `test`.
pub fn files(definitions: &str) -> Files {
    let school = talewright::bundled("after-the-bell").unwrap();
    let is_kept = |path: &str| match path.strip_prefix("battle/") {
        Some(name) => name.starts_with("classes/") || KEPT.contains(&name),
        None => path.starts_with("assets/") || path.starts_with("art/") && !path.ends_with("-tiles.svg"),
    };
    let mut files = Files::from_iter(school.iter().filter(|(path, _)| is_kept(path)));
    let rules = String::from_utf8_lossy(school.get("battle/rules.xml").unwrap()).into_owned();
    let rules: Vec<&str> = rules.lines().filter(|line| !line.contains("<member ")).collect();
    files.insert("battle/rules.xml", rules.join("\n").as_bytes());
    files.insert("game.ini", INI.as_bytes());
    let start =
        r#"<action id="fight" at="a"/><event id="met" kind="repeat" action="fight"><battle encounter="test"/></event>"#;
    files.insert(
        "world.xml",
        format!(
            r#"<game><scene id="a"/>{start}
{definitions}</game>"#
        )
        .as_bytes(),
    );
    files
}

/// Members of the class `even` have 300 of everything, and so does a `dummy`. Nothing varies, so a blow does 150.
/// `ann` knows `one` and `two`, which `skills` defines, and `dummy` has the `rules`.
pub fn duel(skills: &str, rules: &str, others: &str) -> Files {
    let lessons = ["one", "two"].map(|id| {
        if skills.contains(&format!("id=\"{id}\"")) {
            format!(r#"<learns level="1" skill="{id}"/>"#)
        } else {
            String::new()
        }
    });
    let mut files = files(&format!(
        r#"<class id="even" hp="10">{}</class><member id="ann" name="Ann" class="even" level="20"/>{skills}{others}
        <enemy id="dummy" name="Dummy" level="20" hp="3000">{rules}</enemy><encounter id="test" enemies="dummy"/>"#,
        lessons.concat()
    ));
    edit(&mut files, r#"variance="95..105""#, r#"variance="100..100""#);
    edit(&mut files, r#"critical="5%""#, r#"critical="0%""#);
    files
}

pub const IDLE: &str = r#"<rule use="nothing"/>"#;
pub const BOB: &str = r#"<member id="bob" name="Bob" class="even" level="20"/>"#;

pub fn game(skills: &str, rules: &str, others: &str) -> Arc<Game> {
    compile(&duel(skills, rules, others))
}

pub fn fighter(session: &Session, name: &str) -> Combatant {
    session.view().arena().unwrap().combatants.iter().find(|one| one.name == name).unwrap().clone()
}

/// The HP that each fighter has lost.
pub fn wounds(session: &Session) -> Vec<u32> {
    session.view().arena().unwrap().combatants.iter().map(|one| one.hp[1] - one.hp[0]).collect()
}

pub fn leader(session: &Session) -> Member {
    session.view().roster().unwrap().members[0].clone()
}

/// Max HP, and then attack and defence, physical and magic.
pub fn stats(member: &Member) -> Vec<u32> {
    [member.hp[1]].into_iter().chain(member.stats.iter().map(|(.., value)| *value)).collect()
}
