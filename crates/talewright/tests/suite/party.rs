//! Levels, effort, skills, equipment and the Forge, with the school RPG's numbers.

use talewright::Files;

use crate::{
    dojo::{self, IDLE, leader, stats},
    support::{compile, edit, errors, play, render},
};

const CLASSES: [(&str, [f64; 5]); 7] = [
    ("art", [0.8, 1.0, 1.0, 1.5, 1.3]),
    ("science", [0.5, 1.3, 0.8, 2.0, 1.5]),
    ("math", [1.5, 0.5, 1.5, 1.0, 1.4]),
    ("psychology", [1.5, 0.8, 0.8, 2.0, 0.8]),
    ("history", [1.2, 0.6, 1.2, 1.5, 1.2]),
    ("english", [1.05, 1.1, 1.1, 1.1, 1.1]),
    ("languages", [1.25, 2.0, 0.6, 1.5, 0.7]),
];

/// Each action runs its effects whenever it is done.
fn pupil(class: &str, level: u32, actions: &[(&str, &str)]) -> Files {
    let action = |(id, effects): &(&str, &str)| {
        format!(r#"<action id="{id}" at="a"/><event id="did_{id}" kind="repeat" action="{id}">{effects}</event>"#)
    };
    dojo::files(&format!(
        r#"<member id="ann" name="Ann" class="{class}" level="{level}"/>{}
        <enemy id="dummy" hp="1" xp="25" gold="7">{IDLE}<drop item="mint" count="2"/></enemy><encounter id="test" enemies="dummy"/>"#,
        actions.iter().map(action).collect::<String>()
    ))
}

#[test]
fn a_plain_stat_grows_from_10_to_300() {
    for (level, stat) in [(0, 10), (1, 11), (5, 23), (10, 54), (20, 300)] {
        let ann = leader(&play(&compile(&pupil("undecided", level, &[])), "look"));
        assert_eq!((stats(&ann), ann.tp[1], ann.level), (vec![stat; 5], 15 + 5 * level, level));
    }
}

#[test]
fn each_class_has_its_multipliers_and_a_skill_every_third_level() {
    let becomes = CLASSES.map(|(class, _)| format!(r#"<class member="ann" to="{class}"/>"#));
    let mut actions: Vec<(&str, &str)> = CLASSES.iter().zip(&becomes).map(|(class, to)| (class.0, &**to)).collect();
    actions.push(("grow", r#"<xp amount="20 * level(ann)"/>"#));
    let game = compile(&pupil("undecided", 1, &actions));
    for (class, multipliers) in CLASSES {
        for level in 1..=20 {
            let ann = leader(&play(&game, &format!("do {class};{}", "do grow;".repeat(level - 1))));
            let plain = 10.0 * 1.185_375_816_56_f64.powi(level as i32);
            assert_eq!(stats(&ann), multipliers.map(|own| (plain * own) as u32), "{class} {level}");
            assert_eq!(ann.skills.len(), level.div_ceil(3), "{class} {level}");
        }
    }
}

#[test]
fn effort_is_a_point_a_level_up_to_eight_in_a_stat_and_can_be_reset() {
    let game = compile(&pupil("undecided", 10, &[("reset", "<reset_effort/>"), ("join", r#"<club id="chess"/>"#)]));
    let eight = "train attack;".repeat(8);
    // 54.77 × (1 + 8/16), and 54.77 × (1 + 2/16).
    let ann = leader(&play(&game, &format!("{eight}@refused;train attack;train hp;train hp;@refused;train hp")));
    assert_eq!((stats(&ann), ann.points), (vec![61, 82, 54, 54, 54], 0));
    let ann = leader(&play(&game, &format!("{eight}do reset;do join")));
    assert_eq!((stats(&ann), ann.points), (vec![54; 5], 11));
    assert_eq!(ann.skills[0].label, "Castling");
}

#[test]
fn four_skills_are_ready_and_can_be_swapped() {
    let game = compile(&pupil("history", 19, &[]));
    play(&game, "do fight;@refused;skill hindsight;skill golden_age");
    play(&game, "ready hindsight in 3;do fight;@refused;skill golden_age;skill hindsight");
}

#[test]
fn equipment_adds_and_subtracts_in_four_slots() {
    let gifts = ["notebook", "ruler", "pocket_calculator", "lanyard", "gold_star", "blazer"];
    let gifts = gifts.map(|id| format!(r#"<give item="{id}"/>"#)).concat();
    let game = compile(&pupil("undecided", 1, &[("get", &gifts), ("lose", r#"<take item="notebook"/>"#)]));
    let after = |script: &str| stats(&leader(&play(&game, &format!("@refused;equip notebook;do get;{script}"))));
    assert_eq!(after("equip notebook;equip pocket_calculator"), [11, 41, 11, 6, 41]);
    assert_eq!(after("equip notebook;equip ruler"), [11, 14, 11, 11, 11]);
    assert_eq!(after("equip blazer;equip lanyard;equip pocket_calculator"), [15, 11, 16, 6, 44]);
    assert_eq!(after("equip lanyard;equip pocket_calculator;equip gold_star in 2"), [11, 13, 14, 13, 14]);
    assert_eq!(after("equip notebook;unequip notebook"), [11; 5]);
    assert_eq!(after("equip notebook;do lose"), [11; 5]);
}

fn wearing_a_quill(path: &str, bytes: &[u8]) -> Result<Vec<u32>, String> {
    let mut files = pupil("undecided", 1, &[("get", r#"<give item="quill_pen"/>"#)]);
    files.insert(path, bytes);
    talewright::load(&files).map_err(|errors| render(&errors))?;
    Ok(stats(&leader(&play(&compile(&files), "do get;equip Quill Pen"))))
}

#[test]
fn equipment_reads_the_same_from_xml_csv_and_blocks_as_people_save_them() {
    let utf16 = |text: &str| format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<u8>>();
    let block = "Quill Pen\nWeapon\nPhysical Attack:+30\nMagic Defense:-5\nNote: it tickles.\n";
    let forms: [(&str, Vec<u8>); 9] = [
        ("q.xml", br#"<game><equipment id="quill_pen" name="Quill Pen" slot="weapon" attack="+30" will="-5"/></game>"#.into()),
        ("more/equipment.txt", block.into()),
        ("more/equipment.txt", block.replace(":+", " +").replace(":-", " = –").into()),
        ("more/equipment.txt", utf16(&block.replace('\n', " \r\n").replace("Defense:", "defence : "))),
        ("more/equipment.txt", format!("\u{feff}{}", block.replace('\n', "\n\n")).into()),
        ("equipment.csv", b"id,name,slot,attack,will\nquill_pen,Quill Pen,weapon,30,-5\n".into()),
        ("equipment.csv", "\u{feff}ID;Name;Slot;Physical Attack;Magic Defense;HP\r\nquill_pen;\"Quill Pen\";Weapon;30,0;-5;\r\n;;;;;\r\n".into()),
        ("equipment.csv", utf16("id\tname\tslot\tattack\twill\r\nquill_pen\tQuill Pen\tweapon\t+30\t\u{2212}5\r\n")),
        ("equipment.csv", b"sep=;\r\nid;name;slot;attack;will\r\nquill_pen;Quill Pen;weapon;30;-5".into()),
    ];
    for (number, (path, bytes)) in forms.iter().enumerate() {
        assert_eq!(wearing_a_quill(path, bytes), Ok(vec![11, 41, 11, 11, 6]), "form {number}");
    }
    for (wrong, place, clue) in [
        (block.replace("Weapon", "Wepon"), ":2:1", "weapon"),
        (block.replace("Physical Attack", "Physical Atack"), ":3:1", "neither a stat"),
        (block.replace("+30", "+1,000"), ":3:17", "no commas"),
        (block.replace("+30", "lots"), ":3:17", "+30"),
    ] {
        let error = wearing_a_quill("more/equipment.txt", wrong.as_bytes()).unwrap_err();
        assert!(error.contains(&format!("more/equipment.txt{place}")) && error.contains(clue), "{error}");
    }
}

fn smithy() -> Files {
    let stock = r#"<give item="ruler"/><give item="blazer"/><give item="crystal" count="50"/><give item="recipe_sharpen"/>
        <give item="recipe_hardback"/>"#;
    pupil("undecided", 1, &[("get", stock), ("forge", "<forge/>")])
}

#[test]
fn each_enchantment_costs_three_times_the_last_and_all_is_refunded() {
    let (game, again) = (compile(&smithy()), "enchant ruler with recipe_sharpen");
    let session = play(
        &game,
        &format!(
            "do get;equip ruler;@refused;{again};do forge;@refused;enchant blazer with recipe_sharpen;@refused;\
            enchant ruler with recipe_glitter;{again};@expect count(crystal) == 49;{again};@expect count(crystal) == 46;\
            {again};@expect count(crystal) == 37;@refused;enchant ruler with recipe_hardback;{again};\
            @expect count(crystal) == 10;@refused;{again};enchant blazer with recipe_hardback;@expect count(crystal) == 7;leave"
        ),
    );
    assert_eq!(stats(&leader(&session)), [11, 22, 11, 19, 11]);
    let script = format!("do get;equip ruler;do forge;{again};{again};enchant ruler with recipe_hardback");
    let session = play(
        &game,
        &format!(
            "{script};@expect count(crystal) == 19;disenchant ruler;@expect count(crystal) == 50;@refused;disenchant ruler;leave"
        ),
    );
    assert_eq!(stats(&leader(&session)), [11, 14, 11, 11, 11]);
}

#[test]
fn a_refund_is_what_was_paid_though_the_price_has_changed() {
    let mut files = smithy();
    let session = play(&compile(&files), "do get;do forge;enchant ruler with recipe_hardback");
    edit(&mut files, r#"cost="3""#, r#"cost="20""#);
    let (mut session, _) = session.carried_over(compile(&files)).unwrap();
    session.command("disenchant ruler", &mut talewright::Seeded);
    assert_eq!(session.view().gauges().next().unwrap().value, "50");
}

#[test]
fn a_victory_pays_xp_gold_and_drops() {
    let game = compile(&pupil("history", 3, &[]));
    play(&game, "do fight;fight;@says You gain 25 XP;@expect count(coin) == 19 and count(mint) == 2 and won(test)");
    play(
        &game,
        "do fight;fight;@expect level(ann) == 3;do fight;fight;do fight;fight;@says Ann learns The Restoration!",
    );
}

#[test]
fn a_game_with_battles_and_nobody_to_fight_is_refused() {
    let files = dojo::files(r#"<enemy id="dummy"/><encounter id="test" enemies="dummy"/>"#);
    assert!(render(&errors(&files)).contains("needs someone to fight"));
}
