//! Each rule of life in a society, in Provinces.

use std::collections::BTreeSet;

use serde_json::Value;
use talewright::Session;
use talewright_core::{Dice, Role, Roll, Save, Seeded, Stream};

use crate::{
    runner::{PROVINCES, Runner, by_id, list, provinces_files, setup, text},
    support::{compile, edit},
};

/// Every chance comes up, or none does.
struct Fate(bool);

impl Dice for Fate {
    fn choose(&mut self, _: &Roll<'_>, _: &mut Stream) -> u32 {
        self.0.into()
    }
}

fn chance(runner: &mut Runner, command: &str, comes_up: bool) -> String {
    runner.session.command(command, &mut Fate(comes_up));
    runner.view = runner.session.view();
    runner.session.telling().paragraphs.join("\n")
}

fn in_the_first_town(seed: u64) -> (Runner, Value, Vec<Value>) {
    let runner = Runner::new(seed);
    let province = runner.province();
    let shops = runner.shops_here(&province).into_iter().cloned().collect();
    (runner, province, shops)
}

fn first_price(runner: &mut Runner, province: &Value, shop: &Value) -> u32 {
    runner.call_at(province, shop);
    runner.send("reply trade");
    let note = runner.view.entries(Role::Buy).last().unwrap().note.clone().unwrap();
    note.split([' ', ',']).nth(2).unwrap().parse().unwrap()
}

fn value(runner: &Runner, shop: &Value) -> i64 {
    by_id(&runner.province(), "shops", &shop["id"])["value"].as_i64().unwrap()
}

#[test]
fn trade_raises_a_shops_value_and_its_stock_lasts_a_day() {
    let (mut runner, province, shops) = in_the_first_town(1);
    let (inn, store) = (&shops[0], &shops[1]);
    runner.call_at(&province, store);
    runner.send("reply trade");
    let stock = 2 + value(&runner, store) / 12;
    assert_eq!(runner.attempt(&format!("buy grain {}", stock + 1)).unwrap(), "There are not that many left.");
    runner.send(&format!("buy grain {stock}"));
    let spent = 60 - runner.holding("coin");
    assert_eq!(value(&runner, store), store["value"].as_i64().unwrap() + i64::from(spent.div_ceil(10)));
    assert_eq!(runner.attempt("buy grain").unwrap(), "Sold out.");
    runner.send(&format!("sell grain {stock}"));
    assert!(runner.holding("coin") < 60, "a shop pays less than it asks");
    runner.call_at(&province, inn);
    runner.send("ask rest");
    runner.call_at(&province, store);
    runner.send("reply trade; buy grain");
}

#[test]
fn theft_lowers_value_and_being_caught_raises_every_price_in_town_until_the_fine_is_paid() {
    let (mut runner, province, shops) = in_the_first_town(1);
    let (inn, store) = (&shops[0], &shops[1]);
    let usual = first_price(&mut runner, &province, inn);
    runner.go_to(text(store, "name"));
    runner.send("touch shelf");
    chance(&mut runner, "reply steal_salt", false);
    assert_eq!((runner.holding("salt"), value(&runner, store)), (1, store["value"].as_i64().unwrap() - 4));
    assert!(chance(&mut runner, "reply steal_salt", true).contains("You are wanted in"));
    assert_eq!(
        (runner.holding("salt"), runner.attempt("reply steal_salt").unwrap()),
        (1, "You are being watched.".to_owned())
    );
    assert!(first_price(&mut runner, &province, inn).abs_diff(usual * 3 / 2) <= 1);
    runner.send("leave; ask fine");
    assert_eq!((runner.holding("coin"), first_price(&mut runner, &province, inn)), (35, usual));
}

#[test]
fn advice_is_taken_by_chance_and_cancels_the_quest_that_it_makes_needless() {
    let has_one = |seed: &u64| {
        let (_, province, shops) = in_the_first_town(*seed);
        list(&province, "quests")
            .iter()
            .any(|quest| quest["conflict"] == "wish_to_leave" && quest["settlement"] == shops[0]["settlement"])
    };
    let (mut runner, province, shops) = in_the_first_town((0..).find(has_one).unwrap());
    let is_it = |quest: &&Value| quest["conflict"] == "wish_to_leave" && quest["settlement"] == shops[0]["settlement"];
    let giver = by_id(&province, "npcs", &list(&province, "quests").iter().find(is_it).unwrap()["giver"]);
    let meet = |runner: &mut Runner| {
        runner.call_at(&province, &shops[0]);
        runner.send(&format!("ask rest; ask {}", text(giver, "name")));
        runner.lead_until(|runner| runner.view.interview().is_some_and(|talk| talk.name == giver["name"]));
        runner.send("ask town");
    };
    meet(&mut runner);
    chance(&mut runner, "reply advice_1", false);
    assert_eq!(
        runner.province()["npcs"].as_array().unwrap().iter().find(|npc| npc["id"] == giver["id"]).unwrap()["shop"],
        giver["shop"]
    );
    runner.send("ask town");
    assert!(runner.commands("reply advice").is_empty(), "once a day");
    runner.send("reply trouble");
    runner.send(&runner.commands("reply accept")[0]);
    meet(&mut runner);
    let told = chance(&mut runner, "reply advice_1", true);
    assert!(told.contains("Quest cancelled") && told.contains("has gone to work at"), "{told}");
    let after = runner.province();
    let now = by_id(&after, "shops", &by_id(&after, "npcs", &giver["id"])["shop"]);
    assert!(now["settlement"] != shops[0]["settlement"] && runner.held().is_empty());
}

#[test]
fn finishing_quests_changes_the_web_and_opens_new_ones() {
    let (mut runner, before, _) = in_the_first_town(5);
    (0..12).for_each(|_| runner.finish_a_quest());
    let after = runner.province();
    let givers = |province: &Value| {
        BTreeSet::from_iter(
            list(province, "quests").iter().map(|quest| format!("{} {}", quest["giver"], quest["conflict"])),
        )
    };
    assert!(givers(&after).difference(&givers(&before)).count() >= 3);
    assert_eq!(givers(&after).len(), givers(&before).len());
    let happier = list(&before, "npcs")
        .iter()
        .zip(list(&after, "npcs"))
        .filter(|(was, is)| is["mood"].as_i64() > was["mood"].as_i64());
    assert!(happier.count() >= 10);
    let elsewhere = |runner: &Runner| {
        crate::runner::surveyed(&PROVINCES, runner.session.world(), talewright_core::Form::Text, [1, 0], None)
    };
    assert!(elsewhere(&runner) == elsewhere(&Runner::new(5)));
}

#[test]
fn a_task_counts_those_who_have_been_asked() {
    let taken = "@seed 1;go merry_pig;talk crispin_oakshott;reply trouble;reply accept_2;bye";
    let hint = |script: &str| crate::support::play(&PROVINCES, script).view().hint().unwrap().0.to_owned();
    assert_eq!(hint(&format!("{taken};talk bina_ottaway;reply quest_1;bye")), format!("{} (1/2)", hint(taken)));
}

#[test]
fn a_save_grows_with_what_is_changed_and_not_with_travel() {
    let mut runner = Runner::new(2);
    let size = |runner: &Runner| runner.session.save().to_json().len();
    runner.send("go west");
    let (at_first, mut provinces) = (size(&runner), 0);
    for _ in 0..300 {
        provinces += runner.send("go west").matches("a province of").count();
    }
    assert!(provinces >= 3 && size(&runner) < at_first + 300, "{at_first} became {}", size(&runner));
    runner.finish_a_quest();
    assert!((at_first + 300..at_first + 4_000).contains(&size(&runner)), "{}", size(&runner));
}

#[test]
fn a_permit_from_the_nexus_opens_the_border() {
    let (mut runner, province, _) = in_the_first_town(4);
    while runner.holding("coin") < 220 {
        runner.finish_a_quest();
    }
    let (nexus, gate) = (
        &list(&province, "settlements")[0],
        list(&province, "settlements").iter().find(|town| town["cell"][1] == 0).unwrap(),
    );
    runner.go_to(text(gate, "name"));
    runner.send("read coach");
    assert!(runner.attempt("reply border").unwrap().contains(&format!(" in {}.", text(nexus, "name"))));
    let now = runner.province();
    let ruling = list(&now, "shops")
        .iter()
        .filter(|shop| shop["settlement"] == nexus["id"] && shop["guild"] == now["settlements"][0]["ruler"]);
    runner.call_at(&now, ruling.min_by_key(|shop| shop["rank"].as_i64()).unwrap());
    runner.send("ask permit");
    runner.go_to(text(gate, "name"));
    assert!(runner.send("read coach; reply border").contains("a province of Hearthside"));
    assert!(runner.send("map").is_empty() && runner.view.interview().unwrap().about[0].starts_with("Province 0, -1"));
    runner.send("bye; read coach; reply border");
    assert_eq!(runner.view.title, gate["name"]);
}

#[test]
fn talk_opens_lore_points_to_books_and_shows_numbers_only_to_the_author() {
    let (mut runner, province, shops) = in_the_first_town(1);
    let (mut answers, mut heard) = (BTreeSet::new(), String::new());
    runner.call_at(&province, &shops[0]);
    let topics = |runner: &Runner| {
        runner.view.interview().unwrap().topics.iter().find(|kind| kind.label == "The world").unwrap().options.len()
    };
    let known = topics(&runner);
    for shop in &shops {
        runner.call_at(&province, shop);
        answers.insert(runner.send("ask work").split_once(": ").unwrap().1.to_owned());
        ["folding", "guilds", "scarf"].iter().for_each(|lore| heard += runner.send(&format!("ask {lore}")));
    }
    assert!(answers.len() == shops.len() && topics(&runner) > known);
    let library = list(&province, "shops").iter().find(|shop| shop["trade"] == "library").unwrap();
    assert!(list(&province, "shops").iter().any(|shop| heard.contains(&text(shop, "name")[4..])), "{heard}");
    assert!(!runner.view.interview().unwrap().about.concat().contains("leadership"));
    runner.session.sees_all = true;
    assert!(runner.session.view().interview().unwrap().about.concat().contains("leadership"));

    let strangers = list(&province, "npcs")
        .iter()
        .take(40)
        .filter(|npc| !runner.send(&format!("ask {}", text(npc, "name"))).contains(" in "));
    assert!((1..40).contains(&strangers.count()), "they know some of a distant town, and not all");
    assert_eq!(runner.attempt("ask about xyzzy").unwrap(), "That means nothing to them.");

    runner.call_at(&province, library);
    runner.send("ask borrow_book_wisps");
    assert!(runner.holding("book_wisps") == 1 && runner.commands("ask borrow").is_empty());
    runner.send("ask return");
    assert_eq!(runner.holding("book_wisps"), 0);
}

#[test]
fn everything_on_every_map_can_be_walked_up_to() {
    for seed in 0..3 {
        let (mut runner, province, _) = in_the_first_town(seed);
        let count = |runner: &Runner, role| runner.view.entries(role).filter(|entry| entry.command.is_some()).count();
        let people = |runner: &Runner| {
            runner.view.entries(Role::Nearby).filter(|entry| entry.description.concat().contains(" at ")).count()
        };
        for town in list(&province, "settlements").iter().step_by(4) {
            runner.go_to(text(town, "name"));
            let (shops, mut seen) = (runner.shops_here(&province), people(&runner));
            assert_eq!(count(&runner, Role::Exits), shops.len() + 4);
            for shop in &shops {
                runner.send(&format!("go {}", text(shop, "name")));
                assert_eq!(count(&runner, Role::Nearby), people(&runner) + 2);
                seen += people(&runner);
                runner.send("go out");
            }
            assert_eq!(
                seen,
                list(&province, "npcs").iter().filter(|npc| shops.iter().any(|shop| shop["id"] == npc["shop"])).count()
            );
        }
        for site in list(&province, "sites").iter().step_by(5) {
            runner.go_to(text(site, "name"));
            let elders = list(&province, "site_npcs").iter().filter(|npc| npc["site"] == site["id"]).count();
            let own = [("farm", 6), ("mine", 6), ("ruin", 4), ("outpost", 2)]
                .iter()
                .find(|(kind, _)| site["kind"] == *kind)
                .unwrap()
                .1;
            assert_eq!(
                (count(&runner, Role::Exits), count(&runner, Role::Nearby)),
                (4, 12 + own + elders + 1),
                "{}",
                runner.story()
            );
        }
    }
}

#[test]
fn a_game_can_reword_every_phrase_of_the_engine() {
    let source = crate::support::root().join("crates/systems/society/src");
    let (listed, mut files) = (std::fs::read_to_string(source.join("words/phrases.txt")).unwrap(), provinces_files());
    let code = String::from_iter(
        crate::support::files_below(&source, ".rs").iter().map(|path| std::fs::read_to_string(path).unwrap()),
    );
    for call in code.split("phrase!(").skip(1) {
        assert!(listed.lines().any(|line| line == call.split('"').nth(1).unwrap().trim()), "{}", &call[..80]);
    }
    let reworded = listed.lines().map(|line| format!(r#"<phrase for="{line}">{}</phrase>"#, line.to_uppercase()));
    files.insert("phrases.xml", format!("<game>{}</game>", String::from_iter(reworded)).as_bytes());
    let mut runner = Runner::of(Session::start(compile(&files), &setup(1), &mut Seeded).unwrap());
    let mut shown = String::new();
    for _ in 0..150 {
        runner.send(&runner.next().unwrap());
        shown += &format!(
            "{} {:?} {:?}",
            runner.told,
            runner.view.interview(),
            Vec::from_iter(runner.view.entries(Role::Journal))
        );
    }
    assert!(
        ["WHO NEEDS HELP?", "GO BACK TO ", "QUEST FINISHED: ", "GOODBYE"].iter().all(|phrase| shown.contains(phrase))
    );
    let missed =
        listed.lines().filter(|line| line.starts_with(char::is_uppercase)).map(|line| line.split('{').next().unwrap());
    assert_eq!(Vec::from_iter(missed.filter(|start| start.len() > 12 && shown.contains(start))), [""; 0]);
}

fn part_way() -> Save {
    let mut runner = Runner::new(6);
    (0..3).for_each(|_| runner.finish_a_quest());
    runner.send("follow work");
    runner.lead_until(|runner| !runner.held().is_empty());
    runner.session.save()
}

#[test]
fn a_save_outlives_edits_to_the_game() {
    let (save, mut files) = (part_way(), provinces_files());
    let before = Runner::of(Session::resume(PROVINCES.clone(), &save).unwrap().0);
    edit(&mut files, "Abra, Adela,", "Abra, Adela, Zuleika,");
    edit(&mut files, "Mostly Turnip", "Chiefly Turnip");
    let (session, notes) = Session::resume(compile(&files), &save).unwrap();
    let mut runner = Runner::of(session);
    assert_eq!((notes, runner.held()), (Vec::new(), before.held()));
    runner.finish_a_quest();

    edit(&mut files, r#"<job id="steward""#, r#"<job id="mascot"/><job id="steward""#);
    let (session, notes) = Session::resume(compile(&files), &save).unwrap();
    let mut runner = Runner::of(session);
    assert!(notes.concat().contains("society has been rewritten") && runner.held().is_empty(), "{notes:?}");
    assert_eq!(runner.holding("coin"), before.holding("coin"));
    runner.finish_a_quest();
}

#[test]
fn a_save_with_any_number_changed_opens_and_plays() {
    let (json, luck) = (part_way().to_json(), &mut Stream::new(1, "edits"));
    let start = json.find("society/").unwrap();
    let digits =
        Vec::from_iter(json.char_indices().skip(start).filter(|(_, letter)| letter.is_ascii_digit()).map(|(at, _)| at));
    for _ in 0..400 {
        let (at, mut edited) = (digits[luck.below(digits.len() as u32) as usize], json.clone());
        edited.replace_range(at..=at, ["9", "77", "99999", "4294967295", "-1"][luck.below(5) as usize]);
        let Some((session, _)) =
            Save::from_json(edited.as_bytes()).ok().and_then(|save| Session::resume(PROVINCES.clone(), &save).ok())
        else {
            continue;
        };
        let mut runner = Runner::of(session);
        for _ in 0..12 {
            let offers = runner.session.offers();
            runner.attempt(
                &runner
                    .next()
                    .filter(|_| luck.below(3) > 0)
                    .unwrap_or(offers[luck.below(offers.len() as u32) as usize].clone()),
            );
        }
    }
}

#[test]
fn any_commands_on_offer_are_accepted() {
    for seed in 0..6 {
        let (mut runner, luck) = (
            Runner::of(Session::start(PROVINCES.clone(), &setup(seed), &mut Seeded).unwrap()),
            &mut Stream::new(seed, "whims"),
        );
        for _ in 0..400 {
            let offers = runner.session.offers();
            runner.send(
                &runner
                    .next()
                    .filter(|_| luck.below(2) == 0)
                    .unwrap_or(offers[luck.below(offers.len() as u32) as usize].clone()),
            );
        }
    }
}

#[test]
fn the_template_is_proved_and_its_own_hint_leads_to_the_win() {
    use crate::support::{checked, compile, folder, play, template};
    let files = template("society");
    let script = String::from_utf8_lossy(files.get("tests/win.play").unwrap()).into_owned();
    let (game, before) = (compile(&files), script.rsplit_once("talk aunt").unwrap().0);
    assert!(play(&game, before).view().hint().unwrap().0.contains("Aunt Win is in the square"));
    assert!(play(&game, "").view().hint().unwrap().0.contains("inn"));
    let (code, found) = checked(folder(&files).path(), "");
    assert_eq!((code, found["diagnostics"].to_string()), (0, "[]".to_owned()));
}
