//! Long games of Provinces, played through the commands that a player has.

use std::collections::BTreeSet;

use serde_json::Value;
use talewright::Session;
use talewright_core::{Role, Stream};

use crate::{
    runner::{PROVINCES, Runner, by_id, list, text},
    support::setting,
};

#[derive(Default, Debug)]
struct Tally {
    finished: u32,
    cancelled: u32,
    most_held: usize,
    thefts: u32,
    counsels: u32,
    favours: u32,
    bribes: u32,
}

/// Steals or meddles, if there is the chance to.
fn make_mischief(runner: &mut Runner, luck: &mut Stream, tally: &mut Tally) {
    let mut try_one = |runner: &mut Runner, start: &str| {
        let all = runner.commands(start);
        all.get(luck.below(all.len().max(1) as u32) as usize).map(|command| runner.send(command)).is_some()
    };
    if runner.view.entries(Role::Nearby).any(|entry| entry.id == "shelf") {
        runner.send("touch shelf");
        tally.thefts += u32::from(try_one(runner, "reply steal"));
        runner.send("bye");
    } else if !runner.commands("reply bribe").is_empty() {
        tally.bribes += u32::from(try_one(runner, "reply bribe"));
    } else if !runner.commands("ask work").is_empty() {
        for topic in ["work", "boss", "guild", "town", "travels"] {
            runner.send(&format!("ask {topic}"));
            tally.counsels += u32::from(try_one(runner, "reply advice"));
        }
    }
}

fn run_errands(seed: u64, wanted: u32, tally: &mut Tally) {
    let (mut runner, luck) = (Runner::new(seed), &mut Stream::new(seed, "bot"));
    let (mut idle, mut closed) = (0, 0);
    while runner.finished < wanted || !runner.held().is_empty() {
        runner.stand_free();
        let held = runner.held();
        tally.most_held = tally.most_held.max(held.len());
        let wants_more = held.len() < 4 && runner.finished + (held.len() as u32) < wanted;
        let followed = held.get(luck.below(held.len().max(1) as u32) as usize).filter(|_| !wants_more);
        runner.send(&followed.map_or("follow work".to_owned(), |number| format!("follow {number}")));
        // It turns to another quest whenever one comes or goes, and now and then on a whim.
        while runner.held() == held && luck.below(60) > 0 {
            let (ways, next) = (runner.commands("reply accept"), runner.next());
            let next = next.unwrap_or_else(|| panic!("there is no way on: {}", runner.story()));
            let way = ways.get(luck.below(ways.len().max(1) as u32) as usize).filter(|_| ways.contains(&next));
            tally.favours += u32::from(next.starts_with("reply favour"));
            runner.send(way.unwrap_or(&next));
            if luck.below(25) == 0 {
                make_mischief(&mut runner, luck, tally);
            }
            idle = if closed == runner.finished + runner.cancelled { idle + 1 } else { 0 };
            closed = runner.finished + runner.cancelled;
            assert!(idle < 5_000, "no quest is getting done: {}", runner.story());
        }
        if luck.below(100) == 0 {
            let (resumed, notes) = Session::resume(PROVINCES.clone(), &runner.session.save()).unwrap();
            assert_eq!((notes, resumed.view()), (Vec::new(), runner.session.view()));
            runner.session = resumed;
        }
    }
    tally.finished += runner.finished;
    tally.cancelled += runner.cancelled;
}

/// `QUESTS` makes the run longer.
#[test]
fn a_bot_finishes_thousands_of_quests() {
    const EACH: u32 = 50;
    let (seeds, mut tally) = (setting("QUESTS", 2_000) / u64::from(EACH), Tally::default());
    (0..seeds).for_each(|seed| run_errands(seed, EACH, &mut tally));
    println!("{tally:?}");
    assert!(tally.finished >= EACH * seeds as u32 && tally.most_held >= 4, "{tally:?}");
    assert!([tally.thefts, tally.counsels, tally.favours, tally.bribes].iter().all(|&count| count > 0), "{tally:?}");
}

/// It works for one guild, and knows the province as `gen` prints it.
struct Agent {
    runner: Runner,
    guild: Value,
}

impl Agent {
    fn shop(&self, name: &str) -> (Value, Value) {
        let province = self.runner.province();
        let shop = list(&province, "shops").iter().find(|shop| shop["name"] == name).unwrap().clone();
        (province, shop)
    }

    fn call_at(&mut self, name: &str) {
        while self.runner.holding("coin") < 120 {
            self.runner.finish_a_quest();
        }
        let (province, shop) = self.shop(name);
        self.runner.call_at(&province, &shop);
    }

    fn sleep_in(&mut self, town: &Value) {
        let province = self.runner.province();
        self.call_at(text(list(&province, "shops").iter().find(|shop| shop["settlement"] == *town).unwrap(), "name"));
        self.runner.attempt("ask fine");
        self.runner.send("ask rest");
    }

    fn objective(&self) -> Option<String> {
        self.runner
            .view
            .entries(Role::Journal)
            .find(|entry| entry.id.starts_with("objective"))
            .map(|entry| entry.description[0].clone())
    }

    /// One day's talk. Says whether they have joined.
    fn woo(&mut self, name: &str) -> bool {
        self.call_at(name);
        let guild = text(&self.guild, "name")[4..].to_owned();
        let about = |runner: &Runner, start: &str| {
            let all = runner
                .choices()
                .into_iter()
                .filter(|choice| choice.label.starts_with(start) && choice.label.ends_with(&guild));
            all.filter_map(|choice| choice.command.clone()).next()
        };
        if let Some(sway) = about(&self.runner, "Speak up") {
            self.runner.send(&sway);
            for appeal in self.runner.commands("reply appeal") {
                self.runner.attempt(&appeal);
            }
        }
        about(&self.runner, "Ask them to join").map(|join| self.runner.send(&join)).is_some()
    }

    /// Courts the shops that like the guild best for a day.
    fn campaign_in(&mut self, town: &Value) {
        let (province, id) = (self.runner.province(), text(&self.guild, "id").to_owned());
        let is_fair_game = |shop: &&Value| {
            shop["settlement"] == *town && shop["hub"] == false && !shop["guild"].is_null() && shop["guild"] != id
        };
        let mut shops = Vec::from_iter(list(&province, "shops").iter().filter(is_fair_game));
        shops.sort_by_key(|shop| {
            shop["loyalty"][text(shop, "guild")].as_i64().unwrap() - shop["loyalty"][&id].as_i64().unwrap()
        });
        shops.iter().take(3).for_each(|shop| _ = self.woo(text(shop, "name")));
        self.sleep_in(town);
    }

    fn rob(&mut self, name: &str) {
        self.runner.go_to(name);
        self.runner.send("touch shelf");
        while let Some(theft) = self.runner.commands("reply steal").pop().filter(|_| self.objective().is_some()) {
            self.runner.send(&theft);
        }
    }

    fn buy(&mut self, shop: &Value, good: &str) {
        self.call_at(text(shop, "name"));
        self.runner.send("reply trade");
        (0..4).for_each(|_| _ = self.runner.attempt(&format!("buy {good}")));
    }

    /// A day's work on it.
    fn pursue(&mut self, objective: &str, hub: &str) {
        let province = self.runner.province();
        let named = |key: &str| {
            let all = list(&province, key)
                .iter()
                .filter(|one| objective.contains(text(one, "name").trim_start_matches("The ")));
            all.max_by_key(|one| text(one, "name").len()).cloned().unwrap_or_default()
        };
        let (shop, town, site) = (named("shops"), named("settlements")["id"].clone(), named("sites"));
        match Vec::from_iter(objective.split(' ').take(3))[..] {
            ["Give", _, called] => {
                let is_it = |good: &&Value| called.starts_with(good.as_str().unwrap());
                let seller = list(&province, "shops")
                    .iter()
                    .find_map(|shop| Some((shop, list(shop, "makes").iter().find(is_it)?)));
                seller.into_iter().for_each(|(shop, good)| self.buy(shop, good.as_str().unwrap()));
                self.call_at(hub);
                _ = self.runner.attempt("ask donate").is_some() && self.runner.attempt("ask resign").is_none();
                return;
            }
            ["Make", ..] => {
                let is_own = |shop: &&Value| shop["settlement"] == town && shop["guild"] == self.guild["id"];
                self.call_at(text(list(&province, "shops").iter().find(is_own).unwrap(), "name"));
                self.runner.attempt("ask treat");
            }
            ["Raise", _, "value"] => self.buy(&shop, list(&shop, "makes")[0].as_str().unwrap()),
            ["Raise" | "Bring", ..] => _ = self.woo(text(&shop, "name")),
            ["Lower", ..] if !site.is_null() => {
                self.rob(text(&site, "name"));
                return self.sleep_in(&site["near"]);
            }
            ["Lower", ..] => self.rob(text(&shop, "name")),
            _ if objective.contains("shops there") => return self.campaign_in(&town),
            _ => {
                let mut theirs = list(&province, "settlements").iter().filter(|town| town["ruler"] != self.guild["id"]);
                return self.campaign_in(&theirs.next_back().unwrap()["id"]);
            }
        }
        self.sleep_in(&town);
    }

    fn level(&mut self) -> u32 {
        self.runner.stand_free();
        let name = text(&self.guild, "name");
        let page = self.runner.send("guilds").lines().find(|line| line.starts_with(name)).unwrap().to_owned();
        page.split_once(", level ").map_or(1, |(_, rest)| rest[..1].parse().unwrap())
    }

    /// Tries another appeal on each elder every day, if the guild would have it stand.
    fn canvass(&mut self, day: usize) {
        let province = self.runner.province();
        let outpost = list(&province, "sites")
            .iter()
            .find(|site| site["kind"] == "outpost" && site["owner"] == self.guild["id"])
            .unwrap();
        self.runner.go_to(text(outpost, "name"));
        for elder in list(&province, "site_npcs").iter().filter(|elder| elder["site"] == outpost["id"]) {
            self.runner.send(&format!("talk {}", text(elder, "name")));
            if self.runner.attempt("ask vote").is_none() {
                self.runner.send(&self.runner.commands("reply appeal")[day % 4]);
            }
            self.runner.send("bye");
        }
        self.sleep_in(&outpost["near"]);
    }
}

#[test]
fn a_bot_rises_through_the_five_levels_and_changes_the_ruler() {
    let runner = Runner::new(3);
    let first = runner.province();
    let ruled = |guild: &&Value| list(&first, "settlements").iter().filter(|town| town["ruler"] == guild["id"]).count();
    let guild = list(&first, "guilds").iter().min_by_key(ruled).unwrap().clone();
    let hub = text(
        list(&first, "shops").iter().find(|shop| shop["hub"] == true && shop["guild"] == guild["id"]).unwrap(),
        "name",
    );
    let (mut agent, mut levels, mut kinds) = (Agent { runner, guild: guild.clone() }, BTreeSet::new(), BTreeSet::new());
    for day in 0.. {
        assert!(day < 400, "it has got nowhere: {:?} {}", agent.objective(), agent.runner.story());
        let level = agent.level();
        let merit = agent
            .runner
            .told
            .split_once(" merit")
            .map_or(0, |(before, _)| before.rsplit(' ').next().unwrap().parse().unwrap());
        levels.insert(level);
        match agent.objective() {
            _ if level == 5 && agent.runner.province()["ruler"] == guild["id"] => break,
            _ if level == 4 && merit >= 600 => agent.canvass(day),
            Some(objective) => {
                kinds.insert(objective.split(' ').next().unwrap().to_owned());
                agent.pursue(&objective, hub);
            }
            None => {
                agent.call_at(hub);
                if agent.runner.attempt("ask objective").is_some() {
                    agent.sleep_in(&agent.shop(hub).1["settlement"]);
                }
            }
        }
    }
    assert_eq!(levels, BTreeSet::from([1, 2, 3, 4, 5]));
    assert!(kinds.len() >= 4, "{kinds:?}");
    assert_ne!(by_id(&first, "guilds", &first["ruler"])["id"], guild["id"]);

    agent.call_at(hub);
    let purse = agent.runner.holding("coin");
    agent.runner.send("ask consignment");
    let task =
        agent.runner.view.entries(Role::Journal).find(|entry| entry.id.starts_with("consignment")).unwrap().description
            [0]
        .clone();
    let (to, cut) = task["Take its goods to t".len()..].split_once(" in ").unwrap();
    let cut: u32 = cut.rsplit(' ').nth(1).unwrap().parse().unwrap();
    let (province, to) = agent.shop(&format!("T{to}"));
    agent.runner.call_at(&province, &to);
    let on_arrival = agent.runner.holding("coin");
    agent.runner.send("ask consignment");
    assert!(agent.runner.holding("coin") == on_arrival + cut && on_arrival + cut > purse);

    assert!(agent.runner.send("ask conduit_ember").contains("a province of Ember"));
    agent.runner.send(&format!(
        "people; ask province_0,0,0; ask {}; reply follow",
        text(by_id(&province, "npcs", &to["leader"]), "name")
    ));
    agent.runner.lead_until(|runner| runner.told.contains("a province of Hearthside"));
}
