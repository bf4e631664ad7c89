//! Long stories in chapters, whose verdict is known from how they are built.

use talewright_content::Files;
use talewright_core::Stream;

/// A dead end to plant in the last chapter but one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flaw {
    /// The way on does not ask for an item that the next chapter needs.
    LeftBehind,
    /// A thief may put an item where nobody can go.
    Thief,
    /// A dial can be turned too far, and never back.
    Overshoot,
}

#[derive(Clone, Copy, Debug)]
pub struct Story {
    pub seed: u64,
    pub chapters: u32,
    /// In each chapter. Each uses an item somewhere, and about half open a wing of new scenes.
    pub puzzles: u32,
    pub inventory_limit: u32,
    pub flaw: Option<Flaw>,
    pub is_shuffled: bool,
}

impl Default for Story {
    /// About 200 scenes, 130 items and 200 events.
    fn default() -> Self {
        Self { seed: 1, chapters: 5, puzzles: 22, inventory_limit: 0, flaw: None, is_shuffled: false }
    }
}

struct Builder {
    dice: Stream,
    exits: Vec<String>,
    definitions: Vec<String>,
    /// The scenes of this chapter so far, and the events that it requires.
    open: Vec<usize>,
    required: Vec<String>,
}

impl Story {
    pub fn files(&self) -> Files {
        let dice = Stream::new(self.seed, "story");
        let mut builder =
            Builder { dice, exits: vec![String::new()], definitions: Vec::new(), open: vec![0], required: Vec::new() };
        let mut carried = None;
        for chapter in 0..self.chapters {
            let flaw = self.flaw.filter(|_| chapter + 2 == self.chapters.max(2));
            builder.puzzles(self.puzzles, carried);
            builder.hazards(flaw);
            let all_done =
                builder.required.drain(..).map(|event| format!("done({event})")).collect::<Vec<_>>().join(" and ");
            let (gate, item) = (builder.anywhere(), builder.found_item(false));
            if chapter + 1 == self.chapters {
                builder.define('e', format!("on='turn' at='s{gate}' if='{all_done}' ending='win'"), "");
                break;
            }
            let check = if flaw == Some(Flaw::LeftBehind) { String::new() } else { format!(" and has({item})") };
            let next = builder.exits.len();
            builder.exits[gate] += &format!("<exit to='s{next}' if='{all_done}{check}'/>");
            builder.exits.push(String::new());
            (builder.open, carried) = (vec![next], Some(item));
        }
        let scenes = builder
            .exits
            .iter()
            .enumerate()
            .map(|(scene, exits)| format!("<scene id='s{scene}'><text>Somewhere.</text>{exits}</scene>"));
        let mut all: Vec<String> = scenes.chain(builder.definitions).collect();
        if self.is_shuffled {
            crate::shuffle(&mut all, self.seed);
        }
        crate::game(&format!("inventory_limit = {}\n", self.inventory_limit), &all)
    }
}

impl Builder {
    fn chance(&mut self, percent: u32) -> bool {
        self.dice.below(100) < percent
    }

    fn anywhere(&mut self) -> usize {
        self.open[self.dice.below(self.open.len() as u32) as usize]
    }

    fn define(&mut self, kind: char, attributes: String, effects: &str) -> String {
        let id = format!("{kind}{}", self.definitions.len());
        let element = match kind {
            'e' => "event",
            'i' => "item",
            _ => "var",
        };
        let text = if kind == 'v' { "" } else { "<text>Something.</text>" };
        self.definitions.push(format!("<{element} id='{id}' {attributes}>{text}{effects}</{element}>"));
        id
    }

    fn scene_off(&mut self, from: usize, condition: &str) -> usize {
        let scene = self.exits.len();
        self.exits[from] += &format!("<exit to='s{scene}'{condition}/>");
        self.exits.push(format!("<exit to='s{from}'/>"));
        scene
    }

    fn wing(&mut self, condition: &str, scenes: u32) {
        let mut from = self.anywhere();
        for index in 0..scenes {
            from = self.scene_off(from, if index == 0 { condition } else { "" });
            self.open.push(from);
        }
    }

    fn found_item(&mut self, is_consumed: bool) -> String {
        let found = self.anywhere();
        self.define('i', format!("found='s{found}' consumed='{is_consumed}'"), "")
    }

    fn puzzles(&mut self, count: u32, mut at_hand: Option<String>) {
        (0..4).for_each(|_| self.wing("", 3));
        for _ in 0..count {
            let is_consumed = self.chance(50);
            let item = at_hand.take().unwrap_or_else(|| self.found_item(is_consumed));
            at_hand = self.chance(40).then(|| self.define('i', String::new(), ""));
            let gift = at_hand.as_ref().map_or(String::new(), |gift| format!("<give item='{gift}'/>"));
            let earlier = self.dice.below(2 * self.required.len() as u32 + 1) as usize;
            let requires = self.required.get(earlier).map_or(String::new(), |event| format!(" requires='{event}'"));
            let (at, kind) = (self.anywhere(), if self.chance(50) { "permanent" } else { "once" });
            let event = self.define('e', format!("kind='{kind}' item='{item}' at='s{at}'{requires}"), &gift);
            if self.chance(45) {
                self.wing(&format!(" if='done({event})'"), 2);
            }
            self.required.push(event);
        }
        let everywhere = self.open.iter().map(|scene| format!("s{scene}")).collect::<Vec<_>>().join(" ");
        let mut requires = String::new();
        for _ in 0..count / 4 {
            requires =
                format!("requires='{}'", self.define('e', format!("chance='10%' at='{everywhere}' {requires}"), ""));
            let at = self.anywhere();
            self.define('e', format!("at='s{at}'"), "");
        }
    }

    /// A thief, a dispenser and a dial, each of which is harmless unless it is the flaw.
    fn hazards(&mut self, flaw: Option<Flaw>) {
        let [alley, den, well, cellar] = [(); 4].map(|()| {
            let from = self.anywhere();
            self.scene_off(from, "")
        });
        let den = if flaw == Some(Flaw::Thief) { self.scene_off(den, " if='false'") } else { den };
        let (loot, at) = (self.found_item(false), self.anywhere());
        self.define(
            'e',
            format!("at='s{alley}' chance='5%' if='has({loot})'"),
            &format!("<place item='{loot}' at='s{den}'/>"),
        );
        let returned = self.define('e', format!("item='{loot}' at='s{at}'"), "");

        let water = self.define('i', "consumed='true'".to_owned(), "");
        self.define('e', format!("kind='repeat' at='s{well}'"), &format!("<give item='{water}'/>"));
        self.define('e', format!("kind='repeat' item='{water}' at='s{alley}'"), "");
        let watered = self.define('e', format!("item='{water}' at='s{at}'"), "");

        let (dial, [crank, key]) =
            (self.define('v', "min='0' max='3'".to_owned(), ""), [(); 2].map(|()| self.found_item(false)));
        let turned = if flaw == Some(Flaw::Overshoot) { format!("${dial} + 1") } else { format!("(${dial} + 1) % 4") };
        self.define(
            'e',
            format!("kind='repeat' item='{crank}' at='s{cellar}'"),
            &format!("<set var='{dial}' to='{turned}'/>"),
        );
        let opened = self.define('e', format!("item='{key}' at='s{cellar}' if='${dial} == 2'"), "");
        self.required.extend([returned, watered, opened]);
    }
}
