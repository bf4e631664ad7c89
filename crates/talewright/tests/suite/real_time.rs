//! The rules of real-time maps, melee and herding, with the numbers of the bundled game that uses them.

use std::sync::Arc;

use talewright::{Files, Game, Reply, Seeded, Session};
use talewright_core::{GlimpseKind, Key, Role};
use talewright_host::Update;

use crate::{
    shared_world::Rig,
    support::{TILE, checked, compile, edit, folder, play, root, run},
};

/// The game, started at the top left of a bare field that has these placements. `gain N` earns XP.
fn field_files(placements: &str) -> Files {
    let mut files = talewright::bundled("shepherd").unwrap();
    edit(&mut files, "start = village", "start = field");
    let gains = [1, 10, 100, 1000].map(|xp| format!(r#"<action id="gain{xp}"/><event id="on_gain{xp}" kind="repeat" action="gain{xp}"><earn xp="{xp}"/></event>"#)).concat();
    let gifts = ["knife", "two_hand_sword", "tower_shield", "full_plate_armour", "potion"];
    let gifts = gifts.map(|item| format!(r#"<action id="find_{item}"/><event id="on_find_{item}" kind="repeat" action="find_{item}"><give item="{item}"/></event>"#)).concat();
    let map = format!("30 3\n\n{}\n0 0 start\n{}\n", (".".repeat(30) + "\n").repeat(3), placements.replace(';', "\n"));
    let definitions = format!(
        r#"<game>{gains}{gifts}<action id="adopt"/><event id="on_adopt" kind="repeat" action="adopt"><adopt creature="sheep"/></event></game>"#
    );
    for (path, text) in [
        ("test/tiles.txt", ".\nbare.svg\nTrue\n"),
        ("test/bare.svg", TILE),
        ("test/field.map", &map),
        ("test/field.xml", &definitions),
    ] {
        files.insert(path, text.as_bytes());
    }
    files
}

fn field(placements: &str) -> Arc<Game> {
    compile(&field_files(placements))
}

fn refusal(session: &mut Session, typed: &str) -> String {
    let before = session.world().clone();
    let Reply::Refused(reason) = session.command(typed, &mut Seeded) else { panic!("`{typed}` was accepted") };
    assert!(before == *session.world());
    reason
}

#[test]
fn the_simulator_gives_the_exact_odds() {
    let table = [
        (0, "rat", [1.0, 32.73, 20.27]),
        (0, "cave_rat", [0.2310, 42.93, 94.99]),
        (2, "wolf", [0.7958, 95.20, 94.21]),
        (4, "wolf", [1.0, 35.97, 9.71]),
    ];
    for (level, foe, exact) in table {
        let report = run(&root(), &format!("sim shepherd --level {level} --foe {foe} --runs 100000 --json"), "")
            .json_lines()
            .remove(0);
        // Each margin is about four standard errors.
        for ((key, margin), exact) in
            [("win_rate", 0.006), ("mean_rounds", 0.3), ("mean_hp_lost", 0.3)].into_iter().zip(exact)
        {
            assert!((report[key].as_f64().unwrap() - exact).abs() < margin, "{key} of {report}");
        }
    }
}

#[test]
fn each_level_comes_at_its_xp_and_adds_its_stats() {
    let (mut session, mut xp) = (play(&field(""), ""), 0);
    for (needed, level) in [100, 128, 384, 768, 1408, 2432, 3712, 5504, 7808, 10624, 14080].into_iter().zip(1..) {
        for (goal, level) in [(needed - 1, level - 1), (needed, level)] {
            while let Some(gain) = [1000, 100, 10, 1].into_iter().find(|gain| xp + gain <= goal) {
                session.command(&format!("do gain{gain}"), &mut Seeded);
                xp += gain;
            }
            let view = session.view();
            let (outfit, hp) = (view.outfit().unwrap(), 100 + 10 * level);
            assert_eq!(
                (outfit.level, outfit.xp[1], outfit.attack, outfit.defence),
                (level, goal, 2 + level, 2 + level)
            );
            assert_eq!(view.gauges().find(|gauge| gauge.id == "hp").unwrap().value, format!("{hp} of {hp}"));
        }
    }
}

#[test]
fn gear_adds_its_rating_and_a_two_hand_sword_takes_both_hands() {
    let game = field("");
    let stats = |script: &str| {
        let found = "do find_knife; do find_two_hand_sword; do find_tower_shield; do find_full_plate_armour";
        play(&game, &format!("{found}; {script}"))
            .view()
            .outfit()
            .map(|outfit| [outfit.attack, outfit.defence])
            .unwrap()
    };
    assert_eq!(stats("equip knife; equip tower_shield; equip full_plate_armour"), [4, 14]);
    assert_eq!(stats("equip tower_shield; equip two_hand_sword"), [9, 2]);
    assert_eq!(stats("equip two_hand_sword; equip tower_shield"), [2, 7]);
    assert_eq!(stats("equip knife; drop knife"), [2, 2]);
    let mut laden = play(
        &game,
        "do find_full_plate_armour; drop full_plate_armour; do find_full_plate_armour; do find_full_plate_armour",
    );
    assert_eq!(refusal(&mut laden, "take full_plate_armour"), "That is more than you can carry.");
}

#[test]
fn a_kill_gives_xp_and_leaves_a_corpse_with_what_it_carried() {
    let script = "attack rat; wait; @expect your_xp() == 5 and count(coin) == 100; open corpse; take all; @expect count(coin) gte 102 and count(coin) lte 105";
    play(&field("1 0 rat"), script);
}

#[test]
fn a_dead_player_wakes_in_the_village_with_no_animal_and_a_tenth_less_xp() {
    let script = "do gain100; do adopt; @expect your_level() == 1; attack troll; wait; @expect at(village) and not owns(sheep) and your_xp() == 90 and your_level() == 0";
    play(&field("1 0 troll"), script);
}

#[test]
fn fifty_coins_buy_one_lamb_and_the_buyer_pays_by_its_weight() {
    let game = field("2 0 farmer; 12 0 wool_buyer; 7 2 bush");
    play(&game, "drop coin 51; say HI; say Buy Sheep; say yes; @expect count(coin) == 49 and not owns(sheep)");
    play(
        &game,
        "say hi; say buy sheep; say no, it is ok; @expect not owns(sheep); say Yes, please!; @expect owns(sheep)",
    );
    let buy =
        "drop coin 50; say hi; say buy sheep; say yes; @expect count(coin) == 0 and owns(sheep) and weight() == 10";
    assert!(matches!(
        play(&game, &format!("{buy}; wait 2")).command("examine sheep", &mut talewright::Seeded),
        talewright::Reply::Answered(_)
    ));
    play(&game, &format!("{buy}; take all; say buy sheep; say yes; @expect count(coin) == 50"));
    let sell =
        "talk wool_buyer; say sell sheep; say yes; @expect count(coin) == 150 and your_xp() == 100 and not owns(sheep)";
    play(&game, &format!("{buy}; walk 7 0; {} @expect weight() == 100; {sell}", "wait 1000;".repeat(14)));
}

#[test]
fn a_wolf_leaves_a_player_for_an_unguarded_animal() {
    play(
        &field("4 2 wolf"),
        "do gain1000; do gain1000; wait 50; do adopt; wait 600; @says You have lost your lamb.; @expect at(field) and not owns(sheep)",
    );
}

#[test]
fn what_is_too_far_too_many_or_no_target_is_refused() {
    let mut session = play(&field("28 0 rat; 5 2 smith"), "do adopt; drop coin 5; walk 4 0");
    for typed in ["drop coin -1", "drop coin 0", "drop coin 96", "drop coin 99999999999999999999", "drop coin 1.5"] {
        assert!(refusal(&mut session, typed).contains("whole number"), "{typed}");
    }
    assert_eq!(refusal(&mut session, &format!("take coin 5 from {}", Key::of_pile(1))), "That is too far away.");
    let reasons = ["attack #0", "attack smith", "attack sheep", "attack #1", "equip knife"]
        .map(|typed| refusal(&mut session, typed));
    assert_eq!(
        reasons,
        [
            "Players cannot be attacked.",
            "That cannot be attacked.",
            "That cannot be attacked.",
            "You see nothing like that.",
            "You do not have that."
        ]
    );
}

fn crowd(placements: &str) -> Rig {
    let mut rig = Rig::new(&field(placements));
    [1, 2].into_iter().for_each(|id| rig.connect(id));
    rig.run(2);
    rig
}

#[test]
fn a_player_cannot_outrun_the_clock_or_use_a_directive() {
    let mut rig = crowd("");
    (0..10).for_each(|_| rig.ask(1, "move east"));
    rig.ask(2, "@walk 20 0");
    rig.run(1);
    assert_eq!([1, 2].map(|id| rig.clients[&id].mirror.at()), [Some([4, 0]), Some([0, 0])]);
    assert!(matches!(&rig.clients[&1].updates[..], [Update::Refusal { reason }] if reason.contains("that fast")));
}

#[test]
fn a_character_attends_to_one_player_until_bye_silence_or_a_walk_away() {
    for (parting, ticks) in [("say bye", 0), ("face south", 300), ("walk 20 0", 0)] {
        let mut rig = crowd("3 2 smith");
        let is_heard =
            |rig: &mut Rig, id| rig.play(id, "say hi").view.entries(Role::Words).any(|word| word.label == "weapons");
        assert!(is_heard(&mut rig, 1) && !is_heard(&mut rig, 2));
        assert!(
            rig.clients[&2]
                .glimpses
                .iter()
                .any(|glimpse| glimpse.kind == GlimpseKind::Speech && glimpse.text.contains("GREETINGS, Player1"))
        );
        rig.play(1, parting);
        rig.run(ticks);
        assert!(is_heard(&mut rig, 2), "{parting}");
    }
}

#[test]
fn an_animal_leaves_and_returns_with_its_owner() {
    let mut rig = crowd("");
    let animals = |rig: &Rig| rig.clients[&2].mirror.sights.values().filter(|sight| sight.owner.is_some()).count();
    rig.play(1, "do adopt");
    rig.disconnect(1);
    assert_eq!(animals(&rig), 1);
    rig.run(55);
    assert_eq!(animals(&rig), 0);
    rig.connect(1);
    rig.run(3);
    assert_eq!(animals(&rig), 1);
}

#[test]
fn check_finds_a_lost_way_back_to_a_goal_and_a_loop_that_prints_money() {
    let whole = checked(&root().join("games/shepherd"), "").1;
    let notes = whole["notes"].to_string();
    assert!(
        notes.contains("`lamb` always stays in reach") && notes.contains("no round of buying and selling"),
        "{whole}"
    );

    let mut files = field_files("2 0 farmer");
    edit(&mut files, r#"<adopt creature="sheep"/>"#, "");
    assert_eq!(checked(folder(&files).path(), "").1["verdict"], "dead-end", "with no rats, dropped coins are gone");
    edit(&mut files, r#"<buys item="knife" price="12"/>"#, r#"<buys item="knife" price="31"/>"#);
    edit(&mut files, r#"weight="10" max_weight"#, r#"weight="40" max_weight"#);
    let warnings = talewright::load(&files).ok().unwrap().warnings;
    assert_eq!(warnings.iter().filter(|warning| warning.to_string().contains("makes money from nothing")).count(), 2);
}

#[test]
fn a_behaviour_after_a_patrol_is_warned_of() {
    let mut files = field_files("");
    edit(&mut files, "<retaliate/>", "<patrol/><retaliate/>");
    assert!(crate::support::render(&talewright::load(&files).ok().unwrap().warnings).contains("never runs"));
}

#[test]
fn a_renamed_map_keeps_what_lies_on_it() {
    let session = play(&field(""), "do find_potion\ndrop potion");
    let mut files = field_files("");
    edit(&mut files, "start = field", "start = meadow");
    let mut renamed = Files::default();
    for (path, bytes) in files.iter() {
        renamed.insert(&path.replace("field.map", "meadow.map"), bytes.to_vec());
    }
    renamed.insert("test/meadow.xml", &b"<game><map id='meadow' was='field'/></game>"[..]);
    let (mut session, notes) = session.carried_over(compile(&renamed)).unwrap();
    assert_eq!(notes, [""; 0]);
    assert!(matches!(session.command("take potion", &mut Seeded), Reply::Played(_)));
}

#[test]
fn an_animals_weight_is_shown_only_on_the_maps_that_it_walks() {
    let files = talewright::bundled("crossroads").unwrap();
    let script = String::from_utf8_lossy(files.get("tests/walkthrough.play").unwrap()).into_owned();
    let is_shown_before = |command: &str| {
        let view = play(&compile(&files), script.split_once(command).unwrap().0).view();
        view.panels.iter().any(|panel| matches!(panel, talewright_core::Panel::Gauge(gauge) if gauge.id == "animal"))
    };
    assert_eq!(["go moor_gate", "shoot south"].map(is_shown_before), [true, false]);
}
