//! The rules of a battle, in worked numbers. Between equals of 300, a plain blow does 300 × 300 / 600 = 150.

use std::collections::BTreeMap;

use talewright::{Reply, Save, Seeded, Session};

use crate::{
    dojo::{self, BOB, IDLE, fighter, game, wounds},
    support::{compile, edit, play},
};

const HITS: &str = r#"<rule use="basic"/>"#;
const WAIT: &str = r#"<skill id="two" target="self"/>"#;

/// Ann's `one` gives a status, and her `two` does nothing.
fn giving(status: &str, target: &str) -> String {
    format!(r#"<skill id="one" target="{target}"><inflict status="{status}"/></skill>{WAIT}"#)
}

/// The wounds after each round of a script, in which `/` ends a round.
fn rounds(skills: &str, rules: &str, others: &str, script: &str) -> Vec<Vec<u32>> {
    let (game, rounds) = (game(skills, rules, others), script.split('/').collect::<Vec<_>>());
    (1..=rounds.len()).map(|count| wounds(&play(&game, &format!("do fight;{}", rounds[..count].join(";"))))).collect()
}

#[test]
fn damage_has_eleven_even_steps_and_one_blow_in_twenty_is_doubled() {
    let game = compile(&dojo::files(&format!(
        r#"<member id="ann" class="languages" level="10"/><encounter id="test" enemies="dummy"/>
        <enemy id="dummy" hp="1000" defence="40">{IDLE}</enemy>"#
    )));
    let mut seen = BTreeMap::<u32, u32>::new();
    for seed in 0..2_200 {
        *seen.entry(wounds(&play(&game, &format!("@seed {seed};do fight;fight")))[1]).or_default() += 1;
    }
    // A is 109, so 109 × 109 / 149 = 79.74 is taken at 95% to 105%.
    let steps = [75, 76, 77, 78, 78, 79, 80, 81, 82, 82, 83];
    assert!(
        seen.keys().all(|damage| steps.contains(damage) || steps.map(|step| 2 * step).contains(damage)),
        "{seen:?}"
    );
    for step in steps {
        let expected = 190 * steps.iter().filter(|&&other| other == step).count() as u32;
        assert!(seen[&step].abs_diff(expected) < 60, "{seen:?}");
    }
    assert!((80..140).contains(&seen.range(100..).map(|(_, count)| count).sum::<u32>()), "{seen:?}");
}

#[test]
fn power_scales_a_blow_and_the_least_is_one() {
    let skills = r#"<skill id="one"><hit power="1.5" times="2"/></skill><skill id="two"><hit power="0.001"/></skill>"#;
    assert_eq!(rounds(skills, IDLE, "", "fight/skill one/skill two"), [[0, 150], [0, 600], [0, 601]]);
}

#[test]
fn a_miss_halves_the_attack_and_a_timed_guard_halves_the_enemys() {
    // 150 × 150 / 450 = 50.
    let script = "timing on;fight;react hit;react miss/fight;react miss;react hit/fight;timing off";
    assert_eq!(rounds("", HITS, "", script), [[150, 150], [200, 200], [350, 350]]);
}

#[test]
fn a_timing_result_is_only_ever_a_hit_or_a_miss_and_only_when_asked_for() {
    let wrong = ["react", "react 99", "react hit hit", "react -1", "react NaN", "fight", "@outcome test victory"];
    let mut session = play(&game("", IDLE, ""), "do fight;@refused;react hit;timing on;@refused;react hit;fight");
    for typed in wrong {
        assert!(matches!(session.command(typed, &mut Seeded), Reply::Refused(_)), "{typed}");
    }
    session.command("react hit", &mut Seeded);
    assert!(matches!(session.command("react hit", &mut Seeded), Reply::Refused(_)));
    assert_eq!(wounds(&session), [0, 150]);
}

#[test]
fn guarding_takes_a_quarter_for_one_round() {
    assert_eq!(rounds(WAIT, HITS, "", "guard/skill two"), [[37, 0], [187, 0]]);
}

#[test]
fn buffs_multiply_stack_to_their_limit_and_wear_off() {
    // Attack 375 does 208, and 468 does 285.
    let dealt =
        rounds(&giving("attack_up", "self"), IDLE, "", "skill one;fight/skill one;skill one;fight/fight/fight/fight");
    assert_eq!(dealt.concat(), [0, 208, 0, 493, 0, 778, 0, 1063, 0, 1213]);
    // Defence 450 takes 120.
    assert_eq!(rounds(&giving("defence_up", "self"), HITS, "", "skill one"), [[120, 0]]);
}

#[test]
fn debuffs_weaken_and_a_cure_lifts_them() {
    // Attack 255 does 117, and defence 210 takes 176.
    assert_eq!(rounds(&giving("attack_down", "enemy"), HITS, "", "skill one"), [[117, 0]]);
    assert_eq!(
        rounds(&giving("defence_down", "enemy"), IDLE, "", "skill one;fight/fight/fight").concat(),
        [0, 176, 0, 352, 0, 502]
    );
    let skills =
        r#"<skill id="one" target="self"><inflict status="defence_down"/><inflict status="attack_up"/><cure/></skill>"#;
    assert_eq!(rounds(skills, HITS, "", "skill one/fight"), [[150, 0], [300, 208]]);
}

#[test]
fn poison_and_healing_come_at_the_end_of_each_round() {
    let script = "skill one/skill two/skill two/skill two";
    assert_eq!(rounds(&giving("poison", "enemy"), IDLE, "", script).concat(), [0, 37, 0, 74, 0, 111, 0, 111]);
    // 1 + 3,000 / 6 is 501 a round, after the enemy's 150.
    let script = format!("{}skill one/skill two", "skill two;".repeat(8));
    assert_eq!(rounds(&giving("regen", "self"), HITS, "", &script), [[849, 0], [498, 0]]);
}

#[test]
fn a_status_is_refreshed_extended_stacked_or_kept() {
    for (status, stacks, left) in [("poison", 1, 2), ("nagged", 1, 2), ("earworm", 2, 2), ("taunt", 1, 1)] {
        let session = play(&game(&giving(status, "enemy"), IDLE, ""), "do fight;skill one;skill one");
        let badge = fighter(&session, "Dummy").statuses.remove(0);
        assert_eq!((badge.stacks, badge.rounds), (stacks, Some(left)), "{status}");
    }
    let session = play(&game(&giving("sleep", "enemy"), IDLE, ""), "do fight;skill one;skill one;@says shrugs it off");
    assert_eq!(fighter(&session, "Dummy").statuses, []);
    assert_eq!(rounds(&giving("earworm", "enemy"), IDLE, "", "skill one/skill one"), [[0, 30], [0, 90]]);
}

#[test]
fn a_shield_takes_damage_until_it_is_spent() {
    assert_eq!(rounds(&giving("shield", "self"), HITS, "", "skill one/skill two"), [[75, 0], [225, 0]]);
}

#[test]
fn redirection_sends_a_blow_to_whoever_gave_it() {
    let picks_on_bob = r#"<rule use="basic" if="name(target) == 'Bob'"/>"#;
    let script = "skill two;skill two/skill one on bob;skill two";
    assert_eq!(rounds(&giving("cover", "ally"), picks_on_bob, BOB, script), [[0, 150, 0], [150, 150, 0]]);
}

#[test]
fn a_taunt_draws_every_single_blow() {
    let prefers_bob = r#"<rule use="basic" prefer="number(name(target) == 'Bob')"/>"#;
    let script = "skill one;skill two/skill two;skill two/skill two;skill two";
    assert_eq!(rounds(&giving("taunt", "self"), prefers_bob, BOB, script), [[150, 0, 0], [300, 0, 0], [300, 150, 0]]);
}

#[test]
fn focus_adds_to_the_chance_of_a_critical_hit() {
    let game = game(&giving("focus", "self"), IDLE, "");
    let dealt: Vec<u32> =
        (0..600).map(|seed| wounds(&play(&game, &format!("@seed {seed};do fight;skill one;fight")))[1]).collect();
    let doubled = dealt.iter().filter(|&&damage| damage == 300).count();
    assert!((170..250).contains(&doubled) && dealt.iter().all(|damage| [150, 300].contains(damage)), "{doubled}");
}

#[test]
fn a_sleeper_skips_turns_until_it_wakes_or_is_hit() {
    let skills = giving("sleep", "enemy");
    assert_eq!(rounds(&skills, HITS, "", "skill one/skill two/skill two"), [[0, 0], [0, 0], [150, 0]]);
    assert_eq!(rounds(&skills, HITS, "", "skill one/fight"), [[0, 0], [150, 150]]);
}

#[test]
fn reflection_sends_a_share_back_and_draining_heals() {
    assert_eq!(rounds(&giving("reflect", "self"), HITS, "", "skill one"), [[75, 75]]);
    let skills = format!(r#"<skill id="one"><hit drain="50%"/></skill>{WAIT}"#);
    assert_eq!(rounds(&skills, HITS, "", "skill two/skill one"), [[150, 0], [225, 150]]);
}

#[test]
fn only_the_fallen_can_be_revived() {
    let skills = r#"<skill id="one" target="fallen"><revive hp="max_hp(target) / 4"/></skill><skill id="two" target="ally"><fall/></skill>"#;
    let script = "@refused;skill one on bob;skill two on bob/skill one on bob";
    assert_eq!(rounds(skills, IDLE, BOB, script), [[0, 3000, 0], [0, 2250, 0]]);
}

#[test]
fn a_summon_fights_by_itself_until_its_time_is_up() {
    let skills = format!(
        r#"<skill id="one" tp="60" target="self"><summon id="imp" rounds="2"/></skill>{WAIT}<summon id="imp"/>"#
    );
    let dealt = rounds(&skills, IDLE, "", "skill one/@refused;skill one;skill two/skill two");
    assert_eq!(dealt, [[0, 150, 0], [0, 300, 300], [0, 300, 300]]);
}

#[test]
fn tactics_are_tried_in_order_and_can_explode_on_a_turn() {
    let skills = format!(r#"{WAIT}<skill id="boom" target="enemies"><hit power="4"/><fall on="self"/></skill>"#);
    let mut files = dojo::duel(&skills, r#"<rule use="boom" if="$turn == 3"/><rule use="nothing" once="true"/>"#, "");
    edit(&mut files, r#"enemies="dummy"/>"#, r#"enemies="heir"/><enemy id="heir" extends="dummy"/>"#);
    let game = compile(&files);
    assert_eq!(wounds(&play(&game, "do fight;skill two;skill two")), [150, 0]);
    let session = play(&game, "do fight;skill two;skill two;skill two;@expect won(test)");
    assert_eq!(dojo::leader(&session).hp, [2250, 3000]);
}

#[test]
fn the_default_tactics_heal_an_ally_in_need_and_otherwise_mix_their_moves() {
    let skills = r#"<skill id="one"><harm hp="2000"/></skill><skill id="two" target="self"/><skill id="jab"><harm hp="7"/></skill>
        <skill id="mend" target="ally"><restore hp="100"/></skill><enemy id="medic" level="20" skills="mend jab"/>"#;
    let mut files = dojo::duel(skills, IDLE, "");
    edit(&mut files, r#"enemies="dummy""#, r#"enemies="dummy medic""#);
    let game = compile(&files);
    assert_eq!(wounds(&play(&game, "do fight;skill one on dummy")), [0, 1900, 0]);
    let taken: Vec<u32> =
        (0..300).map(|seed| wounds(&play(&game, &format!("@seed {seed};do fight;skill two")))[0]).collect();
    let jabs = taken.iter().filter(|&&damage| damage == 7).count();
    assert!((60..120).contains(&jabs) && taken.iter().all(|damage| [7, 150].contains(damage)), "{jabs}");
}

#[test]
fn a_boss_changes_phase_with_its_music() {
    let phase = format!(r#"{IDLE}<phase becomes="worse" if="health(self) lt 0.9" music="boss-2"/>"#);
    let game = game("", &phase, r#"<enemy id="worse" name="Worse" extends="dummy" hp="6000"/>"#);
    assert_eq!(play(&game, "do fight;fight;fight").view().music.as_deref(), Some("battle"));
    let session = play(&game, "do fight;fight;fight;fight;@says Dummy becomes Worse!");
    assert_eq!((fighter(&session, "Worse").hp, session.view().music.as_deref()), ([5100, 6000], Some("boss-2")));
}

#[test]
fn the_menu_greys_out_what_cannot_be_used() {
    let mut files = dojo::duel(r#"<skill id="one" tp="999"/>"#, IDLE, "");
    edit(&mut files, r#"enemies="dummy""#, r#"enemies="dummy" escapable="false""#);
    let view = play(&compile(&files), "do fight;@refused;run;@refused;skill one;@refused;item crisps").view();
    let menu: Vec<_> =
        view.arena().unwrap().menu.options.iter().map(|one| (&*one.label, one.barred.is_none())).collect();
    assert_eq!(menu, [("Fight", true), ("Skill", false), ("Item", false), ("Guard", true), ("Run", false)]);
}

#[test]
fn running_gets_likelier_and_pays_nothing() {
    let game = game("", IDLE, "");
    let mut tries = [0; 3];
    for seed in 0..500 {
        let mut session = play(&game, &format!("@seed {seed};do fight"));
        let count = (0..).position(|_| (session.command("run", &mut Seeded), session.view().arena().is_none()).1);
        tries[count.unwrap()] += 1;
        assert!(!session.save().to_json().contains("won"));
    }
    assert!((260..340).contains(&tries[0]) && (20..60).contains(&tries[2]), "{tries:?}");
}

#[test]
fn a_retry_gives_back_health_and_items() {
    let things =
        r#"<skill id="crush"><harm hp="2000"/></skill><event id="gift" at="a"><give item="crisps" count="2"/></event>"#;
    let game = game(things, r#"<rule use="crush"/>"#, "");
    let lost = "do fight;@refused;retry;item crisps;item crisps;@says You are beaten;@expect count(crisps) == 0";
    assert!(play(&game, lost).view().arena().unwrap().is_lost);
    let session = play(&game, &format!("{lost};@refused;fight;retry;@expect count(crisps) == 2"));
    assert_eq!((wounds(&session), fighter(&session, "Ann").hp[1]), (vec![0, 0], 3450));
}

#[test]
fn a_battle_is_saved_in_the_middle_of_a_timed_action() {
    let game = game(&giving("earworm", "enemy"), HITS, BOB);
    let mut session = play(&game, "do fight;skill one;skill one;timing on;fight");
    let save = Save::from_json(session.save().to_json().as_bytes()).unwrap();
    let (mut loaded, notes) = Session::resume(game, &save).unwrap();
    assert!(notes.is_empty() && loaded.view().arena().unwrap().timing.is_some());
    for typed in ["react miss", "guard", "react hit"] {
        assert!(matches!(session.command(typed, &mut Seeded), Reply::Played(_)));
        loaded.command(typed, &mut Seeded);
        assert_eq!(loaded.view(), session.view());
    }
}
