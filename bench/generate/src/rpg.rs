//! Small random games of maps, conversations and shops, in which every feature meets every other.

use talewright_content::Files;
use talewright_core::Stream;

const NODES: u32 = 4;
/// Two rooms and the corridor between them. Each has the free tile `0 0`, and the second has `4 0`.
const LAYOUTS: [[&str; 2]; 3] = [["..#..", "....."], [".....", ".###."], ["...#.", "....."]];

struct Writer {
    dice: Stream,
    /// The people who are placed, each with a tile that they can be sent to.
    people: Vec<(String, [u32; 2])>,
}

impl Writer {
    fn one_in(&mut self, odds: u32) -> bool {
        self.dice.below(odds) == 0
    }

    fn pick<'a>(&mut self, choices: &[&'a str]) -> &'a str {
        choices[self.dice.below(choices.len() as u32) as usize]
    }

    fn node(&mut self) -> String {
        format!("N{}", self.dice.below(NODES))
    }

    fn condition(&mut self) -> String {
        let tests =
            ["$a", "$b", "$a", "has(key)", "has(gem)", "count(coin) gte 2", "started(q)", "won(rats)", "visited(N0)"];
        format!("{}({})", self.pick(&["", "", "not "]), self.pick(&tests))
    }

    fn maybe_if(&mut self, attribute: &str) -> String {
        if self.one_in(2) { format!(" {attribute}=\"{}\"", self.condition()) } else { String::new() }
    }

    fn effect(&mut self) -> String {
        let node = format!("<talk node=\"{}\"/>", self.node());
        let effects = [
            "<give item=\"key\"/>",
            "<give item=\"gem\"/>",
            "<give item=\"coin\"/>",
            "<take item=\"key\"/>",
            "<set var=\"a\" to=\"true\"/>",
            "<set var=\"b\" to=\"not $b\"/>",
            "<shop id=\"stall\"/>",
            "<load_map map=\"m1\" x=\"4\" y=\"0\"/>",
            "<call event=\"win\"/>",
            &node,
        ];
        (0..=self.dice.below(2)).map(|_| self.pick(&effects)).collect()
    }

    fn command(&mut self) -> String {
        let walk = self.people.get(self.dice.below(3) as usize).map(|(who, [x, y])| format!("move_npc {who} {x} {y}"));
        let (jump, detour) = (format!("jump {}", self.node()), format!("detour N{}", NODES - 1));
        let commands = [
            "give key",
            "take key",
            "give gem",
            "take gem",
            "give coin",
            "take coin",
            "set $a to true",
            "set $a to false",
            "set $b to not $b",
            "set $b to dice(2) == 1",
            "quest q on",
            "quest q off",
            "shop stall",
            "battle rats",
            "wait 1",
            "load_map m0 0 0",
            "load_map m1 4 0",
            "move_player 0 0",
            "call win",
            "call win",
            "call die",
            "call twist",
            "stop",
            &jump,
            &jump,
            &detour,
            walk.as_deref().unwrap_or("return"),
            walk.as_deref().unwrap_or("return"),
        ];
        format!("<<{}>>", self.pick(&commands))
    }

    fn body(&mut self, depth: u32) -> Vec<String> {
        let mut lines = Vec::new();
        for _ in 0..=self.dice.below(3 - depth) {
            let (words, guard) = (format!("Line {}", self.dice.below(1000)), format!("<<if {}>>", self.condition()));
            let indented = |writer: &mut Self| writer.body(depth + 1).into_iter().map(|line| format!("  {line}"));
            match self.dice.below(if depth < 2 { 10 } else { 6 }) {
                0 => lines.push(words),
                1 => lines.push(format!("{words} {}", self.pick(&["", &guard, "<<once>>"]))),
                2..=5 => lines.push(self.command()),
                6 => lines.extend([guard].into_iter().chain(indented(self)).chain(["<<endif>>".to_owned()])),
                kind => {
                    for number in 0..2 {
                        let arrow = if kind == 7 { "=>" } else { "->" };
                        lines.push(format!("{arrow} {words} {number} {}", self.pick(&["", "", &guard, "<<once>>"])));
                        lines.extend(indented(self));
                    }
                    lines.push(String::new());
                }
            }
        }
        lines
    }

    /// What stands on a tile, and its definition.
    fn fixture(&mut self, id: &str, elsewhere: [u32; 2]) -> String {
        let (node, other, effect) = (self.node(), self.node(), self.effect());
        match self.dice.below(9) {
            0..=2 => {
                self.people.push((id.to_owned(), elsewhere));
                let (present, test) = (self.maybe_if("present"), self.condition());
                format!(
                    "<character id=\"{id}\"{present} node=\"{node}\"><brain><when if=\"{test}\" node=\"{other}\"/></brain></character>"
                )
            }
            3 => format!("<chest id=\"{id}\"{}>{effect}</chest>", self.maybe_if("if")),
            4 => format!("<trigger id=\"{id}\"{} once=\"{}\" node=\"{node}\"/>", self.maybe_if("if"), self.one_in(2)),
            5 => format!("<trigger id=\"{id}\" width=\"2\" once=\"{}\">{effect}</trigger>", self.one_in(2)),
            6 => format!("<area id=\"{id}\" encounters=\"rats\" width=\"2\"{}/>", self.maybe_if("if")),
            7 => format!("<door id=\"{id}\" to=\"{}\"{}/>", self.pick(&["hall", "m0", "m1"]), self.maybe_if("if")),
            _ => {
                let (wins, returns) = (self.maybe_if("win_if"), self.one_in(2));
                format!(
                    "<encounter id=\"{id}\" enemies=\"rat\" returns=\"{returns}\"{wins}><victory>{effect}</victory></encounter>"
                )
            }
        }
    }
}

pub fn random_rpg(seed: u64) -> Files {
    let mut writer = Writer { dice: Stream::new(seed, "rpg"), people: Vec::new() };
    let (mut xml, mut maps) = (String::new(), Vec::new());
    for map in 0..2 {
        let rows = LAYOUTS[writer.dice.below(3) as usize];
        let open =
            (0..10).map(|tile| [tile % 5, tile / 5]).filter(|&[x, y]| rows[y as usize].as_bytes()[x as usize] == b'.');
        let mut free: Vec<[u32; 2]> = open.filter(|tile| ![[0, 0], [4, 0]].contains(tile)).collect();
        crate::shuffle(&mut free, seed ^ map);
        let [x, y] = free[0];
        let mut text = format!("5 2\n{}\n{x}|{y}|m{}|0|0\n", rows.join("\n"), 1 - map);
        for (number, [x, y]) in free.iter().skip(1).take(1 + writer.dice.below(3) as usize).enumerate() {
            let (id, elsewhere) = (format!("f{map}{number}"), free[writer.dice.below(free.len() as u32) as usize]);
            xml += &(writer.fixture(&id, elsewhere) + "\n");
            text += &format!("{x} {y} {id}\n");
        }
        maps.push((format!("m{map}"), text));
    }
    let sudden = format!(r#"<event id="sudden" on="turn" ending="win" if="has(gem) and {}"/>"#, writer.condition());
    let sudden = if writer.one_in(3) { sudden } else { String::new() };
    let (win, rats, twist, greeting) =
        (writer.maybe_if("if"), writer.maybe_if("win_if"), writer.effect(), writer.effect());
    xml += &format!(
        r#"<var id="a" start="false"/><var id="b" start="false"/><item id="key"/><item id="gem"/>
<item id="coin" unique="false" held="true" count="2" max="3"/><enemy id="rat"/>
<quest id="q"><stage id="on"/><stage id="off" final="true"/></quest>
<encounter id="rats" enemies="rat rat"{rats}><defeat><take item="coin"/></defeat></encounter>
<shop id="stall" currency="coin"><sells item="key" price="2"/><buys item="gem" price="1"/><buys item="key" price="1"/></shop>
<scene id="hall"><exit to="m{}"/></scene><event id="greeting" at="{}">{greeting}</event>
<event id="win" on="call" ending="win"{win}/>{sudden}<event id="die" on="call" ending="lose"/><event id="twist" on="call">{twist}</event>"#,
        writer.dice.below(2),
        writer.pick(&["hall", "m0", "m1"]),
    );
    let yarn: String =
        (0..NODES).map(|node| format!("title: N{node}\n---\n{}\n===\n", writer.body(0).join("\n"))).collect();
    let limit = if writer.one_in(6) { 2 } else { 0 };
    crate::walked_game(&format!("start = m0 0 0\ninventory_limit = {limit}\n"), &xml, &yarn, maps)
}

/// A [`random_rpg`] whose fights are battles, in which a thing that the story wants can be used up.
pub fn random_campaign(seed: u64) -> Files {
    let (mut files, mut writer) = (random_rpg(seed), Writer { dice: Stream::new(seed, "battle"), people: Vec::new() });
    let ini = files.get("game.ini").map(|bytes| String::from_utf8_lossy(bytes).replace("trade", "trade battle"));
    files.insert("game.ini", ini.unwrap_or_default().as_bytes());
    let (item, moves) = (
        writer.pick(&["gem", "key", "coin"]),
        writer.pick(&[r#"target="enemy"><hit/>"#, r#"target="self"><restore hp="1"/>"#]),
    );
    let xml = format!(
        r#"<game><combat stat="3" damage="1" xp="$level" attack="poke"/><stat id="hp"/><stat id="might" against="hp"/>
<skill id="poke"><hit/></skill><skill id="spend" item="{item}" {moves}</skill><class id="plain"/><member id="hero" class="plain"/></game>"#
    );
    files.insert("battle.xml", xml.as_bytes());
    files
}
