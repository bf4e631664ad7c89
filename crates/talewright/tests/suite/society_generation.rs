//! What holds of every generated province. `UPDATE=1` rewrites the catalogue, which no release may do.

use std::collections::{BTreeMap, BTreeSet};

use serde_json::Value;
use talewright_core::{Form, Stream};

use crate::{
    runner::{PROVINCES, by_id, list, setup, surveyed, text},
    support::{root, run},
};

fn province(seed: u64, at: [i64; 2], dimension: Option<&str>) -> Value {
    let world = setup(seed).world(&PROVINCES).unwrap();
    serde_json::from_str(&surveyed(&PROVINCES, &world, Form::Json, at, dimension)).unwrap()
}

fn number(of: &Value) -> i64 {
    of.as_i64().unwrap()
}

fn cell(settlement: &Value) -> [i64; 2] {
    [0, 1].map(|axis| number(&settlement["cell"][axis]))
}

fn apart(one: &Value, other: &Value) -> i64 {
    (0..2).map(|axis| (cell(one)[axis] - cell(other)[axis]).pow(2)).sum()
}

fn those<'a>(province: &'a Value, key: &str, field: &str, value: impl Into<Value>) -> Vec<&'a Value> {
    let value = value.into();
    list(province, key).iter().filter(|one| one[field] == value).collect()
}

fn check_geography(province: &Value) {
    let of_kind = |kind: &str| those(province, "settlements", "kind", kind);
    assert_eq!(["nexus", "city", "town"].map(|kind| of_kind(kind).len()), [1, 3, 10]);
    assert_eq!(cell(of_kind("nexus")[0]), [4, 4]);
    assert!(of_kind("city").iter().all(|city| cell(city).iter().all(|length| length % 3 == 1)));
    let cells = BTreeSet::from_iter(list(province, "settlements").iter().map(cell));
    assert!(cells.len() == 14 && cells.iter().flatten().all(|length| (0..9).contains(length)));

    let ends = |link: &Value| ["from", "to"].map(|end| by_id(province, "settlements", &link[end]));
    let prices = ["local", "edge", "city", "nexus"].map(|kind| {
        BTreeSet::from_iter(those(province, "links", "kind", kind).iter().map(|link| number(&link["price"])))
    });
    assert!(prices.windows(2).all(|pair| pair[0].last().unwrap() < pair[1].first().unwrap()), "{prices:?}");
    let (mut reached, mut pairs, mut round_the_rim) = (BTreeSet::from(["s1"]), BTreeSet::new(), BTreeMap::new());
    for link in list(province, "links") {
        let [from, to] = ends(link);
        assert!(from != to && pairs.insert(BTreeSet::from([text(from, "id"), text(to, "id")])));
        let kinds = [text(from, "kind"), text(to, "kind")];
        match text(link, "kind") {
            "nexus" => assert_eq!(kinds, ["city", "nexus"]),
            "city" => assert!(
                kinds == ["town", "city"] && of_kind("city").iter().all(|city| apart(from, city) >= apart(from, to))
            ),
            "edge" => [from, to].iter().for_each(|town| *round_the_rim.entry(cell(town)).or_insert(0) += 1),
            _ => assert!(kinds == ["town", "town"] && apart(from, to) <= 25, "{from} {to}"),
        }
    }
    let rim = cells.iter().filter(|cell| cell.contains(&0) || cell.contains(&8));
    assert_eq!(round_the_rim, rim.map(|cell| (*cell, 2)).collect());
    assert_eq!(those(province, "links", "kind", "nexus").len(), 3);
    for _ in 0..14 {
        pairs
            .iter()
            .for_each(|pair| reached.extend((!reached.is_disjoint(pair)).then_some(pair).into_iter().flatten()));
    }
    assert_eq!(reached.len(), 14);
}

fn check_guilds(province: &Value) {
    let guilds = list(province, "guilds");
    assert!((7..=10).contains(&guilds.len()));
    assert_eq!(BTreeSet::from_iter(guilds.iter().map(|guild| text(guild, "focus"))).len(), guilds.len());
    for guild in guilds {
        assert!(!text(guild, "story").is_empty() && !list(guild, "subgroups").is_empty());
        let mut shops = those(province, "shops", "guild", text(guild, "id"));
        shops.sort_by_key(|shop| number(&shop["rank"]));
        assert!(shops.iter().enumerate().all(|(index, shop)| shop["hub"] == (index < 3)));
        assert_eq!(BTreeSet::from_iter(shops[..3].iter().map(|hub| text(hub, "settlement"))).len(), 3);
        assert!(shops[..3].iter().all(|hub| hub["loyalty"][text(guild, "id")] == 100));
        let suited = those(province, "settlements", "specialty", text(guild, "focus"));
        let hubs_there = shops[..3].iter().filter(|hub| suited.iter().any(|town| town["id"] == hub["settlement"]));
        assert_eq!(hubs_there.count(), suited.len().min(3));
        assert!(those(province, "sites", "owner", text(guild, "id")).iter().any(|site| site["kind"] == "outpost"));
    }
    let has_magic = guilds.iter().any(|guild| guild["kind"] == "magic");
    let ruins = those(province, "sites", "kind", "ruin");
    assert!(
        !ruins.is_empty()
            && ruins.iter().all(|ruin| !has_magic || by_id(province, "guilds", &ruin["owner"])["kind"] == "magic")
    );
}

fn check_shops_and_people(province: &Value) {
    let (npcs, mut staff) = (list(province, "npcs"), BTreeMap::<&str, Vec<&Value>>::new());
    assert!(npcs.len() >= 1_000);
    npcs.iter().for_each(|npc| staff.entry(text(npc, "shop")).or_default().push(npc));
    for shop in list(province, "shops") {
        assert_eq!(shop["guild"].is_null(), ["inn", "general store", "pawn shop"].contains(&text(shop, "trade")));
        let loyalty = shop["loyalty"].as_object().unwrap();
        assert!(
            loyalty.len() == list(province, "guilds").len()
                && loyalty.values().all(|one| (0..=100).contains(&number(one)))
        );
        let staff = &staff[text(shop, "id")];
        assert_eq!(staff.iter().max_by_key(|npc| number(&npc["traits"]["leadership"])).unwrap()["id"], shop["leader"]);
        assert_eq!(staff.iter().any(|npc| npc["job"] == "steward"), shop["hub"] == true);
    }
    let everyone =
        BTreeMap::from_iter(npcs.iter().chain(list(province, "site_npcs")).map(|npc| (text(npc, "id"), npc)));
    for npc in everyone.values() {
        assert!(npc["traits"].as_object().unwrap().values().all(|score| (0..=100).contains(&number(score))));
        for tie in list(npc, "ties") {
            let theirs = list(everyone[text(tie, "with")], "ties");
            assert_eq!(
                theirs.iter().filter(|back| back["with"] == npc["id"] && back["kind"] == tie["kind"]).count(),
                1
            );
        }
    }
    for key in ["npcs", "shops", "settlements", "sites"] {
        assert_eq!(
            BTreeSet::from_iter(list(province, key).iter().map(|one| text(one, "name"))).len(),
            list(province, key).len()
        );
    }
}

fn check_power(province: &Value) {
    for settlement in list(province, "settlements") {
        let shops = those(province, "shops", "settlement", text(settlement, "id"));
        assert_eq!(shops.iter().filter(|shop| shop["trade"] == "inn").count(), 1);
        let of = |guild: &Value| Vec::from_iter(shops.iter().filter(|shop| shop["guild"] == *guild));
        let ruling = of(&settlement["ruler"]);
        assert!(
            !ruling.is_empty() && list(province, "guilds").iter().all(|guild| of(&guild["id"]).len() <= ruling.len())
        );
        let loyalty: i64 = ruling.iter().map(|shop| number(&shop["loyalty"][text(settlement, "ruler")])).sum();
        assert_eq!(settlement["grip"], loyalty / ruling.len() as i64);
        for (key, range) in [("allies", 60..101), ("enemies", 0..41)] {
            for pair in list(settlement, key) {
                let feeling = |from: usize| {
                    &of(&pair[from]).iter().find(|shop| shop["hub"] == true).unwrap()["loyalty"]
                        [pair[1 - from].as_str().unwrap()]
                };
                assert!(range.contains(&number(feeling(0))) && range.contains(&number(feeling(1))));
            }
        }
    }
    let ruled = |guild: &Value| those(province, "settlements", "ruler", guild.clone()).len();
    assert!(list(province, "guilds").iter().all(|guild| ruled(&guild["id"]) <= ruled(&province["ruler"])));
}

fn check_quests(province: &Value) {
    for settlement in list(province, "settlements") {
        let quests = those(province, "quests", "settlement", text(settlement, "id"));
        assert!(
            (3..=4).contains(&BTreeSet::from_iter(quests.iter().map(|quest| text(quest, "giver"))).len())
                && quests.len() <= 4
        );
    }
    for site in list(province, "sites") {
        assert_eq!(
            those(province, "site_quests", "site", text(site, "id")).len(),
            usize::from(site["kind"] == "outpost")
        );
    }
    for quest in list(province, "quests") {
        let giver = by_id(province, "npcs", &quest["giver"]);
        let shop = by_id(province, "shops", &giver["shop"]);
        assert_eq!(shop["settlement"], quest["settlement"]);
        assert!(!list(quest, "steps").is_empty() && number(&quest["pay"]) > 0);
        let is_real = match text(quest, "conflict") {
            _ if quest["plot"] == "notice_in_the_hat" => true,
            "hated_job" => number(&giver["job_liking"]) < 35,
            "wish_to_leave" => number(&giver["town_liking"]) < 35,
            "feud" => list(giver, "ties").iter().any(|tie| tie["kind"] == "rival"),
            "failing_shop" => number(&shop["value"]) < 40 && shop["leader"] == giver["id"],
            "turf_war" => by_id(province, "settlements", &shop["settlement"])["ruler"] != shop["guild"],
            "shortage" => list(shop, "needs").iter().any(|good| {
                those(province, "shops", "settlement", text(shop, "settlement"))
                    .iter()
                    .all(|other| !list(other, "makes").contains(good))
            }),
            _ => true,
        };
        assert!(is_real, "{quest}");
        let words = quest.to_string();
        assert!(["a(n)", "  ", " ,", " .", "{$"].iter().all(|slip| !words.contains(slip)), "{words}");
    }
}

#[test]
fn every_rule_holds_over_hundreds_of_seeds() {
    let luck = &mut Stream::new(1, "provinces");
    let (mut powers, mut specialists) = (BTreeMap::<String, Vec<i64>>::new(), [[0; 2]; 2]);
    for seed in (0..197).chain([u64::MAX, 1 << 63, 1 << 32]) {
        let mut far = || i64::from(luck.below(2_000_000_001)) - 1_000_000_000;
        let at = [[0, 0], [far(), far()], [-1_000_000_000, 1_000_000_000]][seed as usize % 3];
        let province = province(seed, at, [None, None, Some("ember"), Some("rime")][seed as usize % 4]);
        println!("seed {seed} at {at:?}");
        [check_geography, check_guilds, check_shops_and_people, check_power, check_quests]
            .iter()
            .for_each(|check| check(&province));
        for town in list(&province, "settlements") {
            powers.entry(text(town, "kind").to_owned()).or_default().push(number(&town["power"]));
            let bakeries = those(&province, "shops", "settlement", text(town, "id"))
                .into_iter()
                .filter(|shop| shop["trade"] == "bakery");
            let tally = &mut specialists[usize::from(town["specialty"] == "baking and brewing")];
            *tally = [tally[0] + bakeries.count(), tally[1] + 1];
        }
    }
    let mean = |kind: &str| 10 * powers[kind].iter().sum::<i64>() / powers[kind].len() as i64;
    assert!(mean("town") < mean("city") && mean("city") < mean("nexus"));
    let [[elsewhere, others], [there, specialised]] = specialists;
    assert!(there * others > 2 * elsewhere * specialised, "a specialty makes its shops likelier: {specialists:?}");
}

#[test]
fn the_order_of_visits_changes_nothing() {
    let places = Vec::from_iter((0..12).map(|index| [index % 4 - 2, index / 4 - 1]));
    let survey = |order: Vec<&[i64; 2]>| {
        let world = setup(9).world(&PROVINCES).unwrap();
        BTreeMap::from_iter(order.into_iter().map(|at| (*at, surveyed(&PROVINCES, &world, Form::Text, *at, None))))
    };
    let forwards = survey(places.iter().collect());
    assert!(
        forwards == survey(places.iter().rev().collect()) && forwards == survey(places.iter().chain(&places).collect())
    );
    assert_eq!(BTreeSet::from_iter(forwards.values()).len(), places.len());
    let [here, east, south] = [[0, 0], [1, 0], [0, 1]].map(|at| province(9, at, None));
    assert!(
        here["guilds"] == east["guilds"]
            && here["landscape"] != east["landscape"]
            && here["landscape"] != south["landscape"]
    );
}

#[test]
fn quests_are_varied() {
    let (mut conflicts, mut steps, mut wordings, mut forked, mut count) =
        (BTreeSet::new(), BTreeSet::new(), BTreeSet::new(), 0, 0);
    for province in (0..20).map(|seed| province(seed, [0, 0], None)) {
        let mut plots = BTreeSet::new();
        for quest in list(&province, "quests") {
            conflicts.insert(text(quest, "conflict").to_owned());
            steps.extend(list(quest, "steps").iter().map(|step| text(step, "kind").to_owned()));
            // Only the start is compared, without its names, so that a job or a pronoun makes few new wordings.
            let words =
                text(quest, "text").split(' ').filter(|word| word.chars().all(char::is_lowercase) && word.len() > 3);
            wordings.insert(Vec::from_iter(words.take(3)).join(" "));
            plots.insert(text(quest, "plot").to_owned());
            (forked, count) = (forked + usize::from(list(quest, "solutions").len() > 1), count + 1);
        }
        assert!(
            plots.len() * 10 >= list(&province, "quests").len() * 6,
            "a province repeats its plots: {}",
            plots.len()
        );
    }
    println!(
        "{} conflicts, {} steps, {} wordings; {forked} of {count} have several ways",
        conflicts.len(),
        steps.len(),
        wordings.len()
    );
    assert!(conflicts.len() == 13 && steps.len() >= 8 && wordings.len() >= 150 && 2 * forked > count);
}

/// Saves refer to people and shops by number, so what a seed makes must never change.
#[test]
fn the_catalogue_of_seeds_is_unchanged() {
    let mut catalogue = String::new();
    for (seed, at, dimension) in [(1, [0, 0], None), (2, [-3, 7], None), (u64::MAX, [1_000_000_000, -1], Some("rime"))]
    {
        let gazetteer = surveyed(&PROVINCES, &setup(seed).world(&PROVINCES).unwrap(), Form::Text, at, dimension);
        // Prose can be edited at any time.
        catalogue.extend(
            gazetteer.lines().filter(|line| !line.starts_with("    ")).take(90).map(|line| format!("{line}\n")),
        );
        let people = list(&province(seed, at, dimension), "npcs")
            .iter()
            .map(|npc| format!("{} {} {}", npc["shop"], npc["traits"], npc["ties"]))
            .collect::<String>();
        catalogue += &format!("All its people: {:016x}\n\n", talewright_core::stable_hash(people.bytes()));
    }
    let path = root().join("crates/talewright/tests/provinces.txt");
    if std::env::var_os("UPDATE").is_some() {
        std::fs::write(&path, &catalogue).unwrap();
    }
    assert!(std::fs::read_to_string(path).unwrap() == catalogue, "a seed makes another world than it did");
}

#[test]
fn gen_takes_any_province_or_states_the_limit() {
    let folder = tempfile::tempdir().unwrap();
    let generate = |flags: &str| run(folder.path(), &format!("gen {flags}"), "");
    let ran = generate("provinces --seed 5 --province -7,-9 --dimension ember --json --map map.svg");
    assert_eq!(ran.json_lines(), [province(5, [-7, -9], Some("ember"))]);
    let picture = std::fs::read_to_string(folder.path().join("map.svg")).unwrap();
    assert!(list(&ran.json_lines()[0], "settlements").iter().all(|town| picture.contains(text(town, "name"))));
    for (flags, complaint) in [
        ("provinces --province 1000000001,0", "1000000000 provinces"),
        ("provinces --province 99999999999999999999,0", "from -1000000000 to 1000000000"),
        ("provinces --province 3", "two whole numbers"),
        ("provinces --dimension nowhere", "hearthside, ember, rime"),
        ("crossroads --map missing/map.svg", "cannot be written"),
    ] {
        let ran = generate(flags);
        assert!(ran.code != 0 && ran.err.contains(complaint), "{flags}: {}", ran.err);
    }
}
