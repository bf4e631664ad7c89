//! A long RPG: a row of towns, each with an errand, a shop, a purse to spend and a guard on the road onward.

use talewright_content::Files;

#[derive(Clone, Copy, Debug, Default)]
pub struct Valley {
    pub towns: u32,
    /// Whether wolves come back to be fought again, so that money can be earned without end.
    pub has_endless_money: bool,
    /// A town whose shop will buy the letter that its guard wants.
    pub careless_shop: Option<u32>,
}

const ROWS: &str = "....#.......#...\n............#...\n....#...........\n....#.......#...\n....#.......#...";

impl Valley {
    pub fn files(&self) -> Files {
        let mut xml = r#"<item id="coin" unique="false" held="true" count="10"/><item id="pelt" unique="false"/>
<item id="potion" unique="false" consumed="true"/><enemy id="wolf"/><event id="home" on="call" ending="win"/>"#
            .to_owned();
        let (mut yarn, mut maps) = (String::new(), Vec::new());
        for town in 0..self.towns {
            let (endless, is_last) = (self.has_endless_money, town + 1 == self.towns);
            let extra = if self.careless_shop == Some(town) {
                format!(r#"<buys item="letter{town}" price="1"/>"#)
            } else {
                String::new()
            };
            let potions = if endless { "" } else { r#" stock="1""# };
            xml += &format!(
                r#"
<item id="letter{town}"/><item id="rope{town}"/><item id="relic{town}"/>
<quest id="errand{town}"><stage id="asked"/><stage id="done" final="true"/></quest>
<character id="elder{town}"><brain><when if="has(relic{town})" node="Thanks{town}"/><when node="Elder{town}"/></brain></character>
<character id="trader{town}" node="Trader{town}"/><character id="gossip{town}" node="Gossip{town}" wander="2"/>
<character id="guard{town}" node="Guard{town}"/>
<chest id="purse{town}"><give item="coin" count="{}"/></chest>
<chest id="well{town}" if="has(rope{town}) and started(errand{town})"><give item="relic{town}"/></chest>
<encounter id="wolves{town}" enemies="wolf" returns="{endless}"><victory><give item="pelt"/></victory></encounter>
<shop id="shop{town}" currency="coin"><sells item="rope{town}" price="20"/><sells item="potion" price="5"{potions}/><buys item="pelt" price="4"/>{extra}</shop>"#,
                if endless { 7 } else { 25 },
            );
            let passed = if is_last { "<<call home>>".to_owned() } else { format!("<<move_npc guard{town} 15 4>>") };
            yarn += &format!(
                "title: Elder{town}\n---\nElder: Welcome.\n-> Any work? <<if not started(errand{town})>>\n  Elder: My relic is down the well.\n  <<quest errand{town} asked>>\n  <<jump Elder{town}>>\n-> Any news? <<once>>\n  Elder: None.\n  <<jump Elder{town}>>\n-> Goodbye.\n===\n\
                 title: Thanks{town}\n---\nElder: My relic!\n<<take relic{town}>>\n<<give letter{town}>>\n<<quest errand{town} done>>\nElder: Show this to the guard.\n===\n\
                 title: Trader{town}\n---\nTrader: Have a look.\n<<shop shop{town}>>\nTrader: Come again.\n===\n\
                 title: Gossip{town}\n---\n=> Gossip: Nice day.\n=> Gossip: Wolves about.\n=> Gossip: Hello again.\n===\n\
                 title: Guard{town}\n---\nGuard: Halt.\n-> Here is a letter. <<if has(letter{town})>>\n  <<take letter{town}>>\n  Guard: Pass.\n  {passed}\n-> Never mind.\n===\n"
            );
            let placed = [
                ("1 0", "elder"),
                ("2 4", "trader"),
                ("7 3", "gossip"),
                ("12 2", "guard"),
                ("11 0", "purse"),
                ("6 0", "well"),
                ("9 3", "wolves"),
            ];
            let mut text =
                format!("16 5\n{ROWS}\n{}", placed.map(|(at, name)| format!("{at} {name}{town}\n")).concat());
            text.extend((town > 0).then(|| format!("0|2|town{}|14|2\n", town - 1)));
            text.extend((!is_last).then(|| format!("15|2|town{}|1|2\n", town + 1)));
            maps.push((format!("town{town}"), text));
        }
        crate::walked_game("start = town0 1 2\n", &xml, &yarn, maps)
    }
}
