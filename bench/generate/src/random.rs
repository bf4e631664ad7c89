//! Small games that use every feature of scenes at random, with no thought for whether they can be won.

use std::cell::RefCell;

use talewright_content::Files;
use talewright_core::Stream;

struct Maker {
    dice: RefCell<Stream>,
    scenes: u32,
    items: u32,
    events: u32,
    actions: u32,
    heroes: u32,
    numbers: u32,
    has_flag: bool,
    has_mood: bool,
    /// Whether a lasting flag rules out every win, with a `<doomed>` that says so.
    has_ruin: bool,
    /// Whether the first item has copies, and whether the last has charges.
    has_copies: bool,
    has_charges: bool,
}

/// A game small enough, as a rule, for every state to be visited.
pub fn random_game(seed: u64) -> Files {
    let mut dice = Stream::new(seed, "game");
    let mut below = |count| dice.below(count);
    let items = 1 + below(3);
    let maker = Maker {
        scenes: 2 + below(4),
        items,
        events: 3 + below(5),
        actions: below(3),
        heroes: if below(6) == 0 { 2 } else { 0 },
        numbers: below(3),
        has_flag: below(4) == 0,
        has_mood: below(12) == 0,
        has_ruin: below(7) == 0,
        has_copies: below(5) == 0,
        has_charges: items > 1 && below(4) == 0,
        dice: RefCell::new(dice),
    };
    let mut all: Vec<String> = (0..maker.scenes).map(|scene| maker.scene(scene)).collect();
    all.extend((0..maker.items).map(|item| maker.item(item)));
    all.extend((0..maker.numbers).map(|number| maker.number(number)));
    all.extend((0..maker.actions).map(|action| format!("<action id='a{action}'{}{}/>", maker.at(), maker.guard(20))));
    all.extend((0..maker.heroes).map(|hero| maker.hero(hero)));
    all.extend((0..maker.events).map(|event| maker.event(event)));
    all.extend(
        maker.has_flag.then(|| format!("<var id='flag' start='false'{}/>", maker.maybe(60, || " lasts='2'".into()))),
    );
    all.extend(maker.has_mood.then(|| "<var id='mood' start='calm'/>".to_owned()));
    all.extend(maker.has_ruin.then(|| "<var id='ruin' start='false'/><doomed if='$ruin'/>".to_owned()));
    all.extend((0..2).map(|_| maker.maybe(20, || maker.doom())));
    let limit = maker.maybe(30, || format!("inventory_limit = {}\n", 1 + maker.below(2)));
    crate::game(&(limit + &maker.maybe(5, || "ask_name = Who?\n".into())), &all)
}

impl Maker {
    fn below(&self, count: u32) -> u32 {
        self.dice.borrow_mut().below(count)
    }

    fn maybe(&self, percent: u32, text: impl FnOnce() -> String) -> String {
        if self.below(100) < percent { text() } else { String::new() }
    }

    fn one_of<'a>(&self, words: &[&'a str]) -> &'a str {
        words[self.below(words.len() as u32) as usize]
    }

    fn any(&self, prefix: char, count: u32) -> String {
        format!("{prefix}{}", self.below(count))
    }

    fn some(&self, prefix: char, count: u32) -> String {
        let first = self.below(count);
        format!(
            "{prefix}{first}{}",
            self.maybe(if count > 1 { 20 } else { 0 }, || format!(" {prefix}{}", (first + 1) % count))
        )
    }

    fn at(&self) -> String {
        self.maybe(70, || format!(" at='{}'", self.some('s', self.scenes)))
    }

    fn guard(&self, percent: u32) -> String {
        self.maybe(percent, || format!(" if=\"{}\"", self.condition(2)))
    }

    fn quantity(&self) -> String {
        match self.below(8) {
            0 if self.has_copies => "count(i0)".to_owned(),
            1 if self.has_charges => format!("charges(i{})", self.items - 1),
            2.. if self.numbers > 0 => format!("${}", self.any('n', self.numbers)),
            _ => self.below(3).to_string(),
        }
    }

    fn condition(&self, depth: u32) -> String {
        let (item, scene) = (self.any('i', self.items), self.any('s', self.scenes));
        let comparison = self.one_of(&["lt", "gte", "eq", "neq", "gt"]);
        match self.below(20) {
            0..3 if depth > 0 => {
                format!(
                    "({} {} {})",
                    self.condition(depth - 1),
                    self.one_of(&["and", "and", "or", "xor"]),
                    self.condition(depth - 1)
                )
            }
            3..6 if depth > 0 => format!("not ({})", self.condition(depth - 1)),
            6 => format!("at({scene})"),
            7 => format!("lies({item}, {scene})"),
            8 | 9 if self.has_flag => "$flag".to_owned(),
            8 if self.has_mood => "$mood == 'cross'".to_owned(),
            10 if self.heroes > 0 => format!("{}({})", self.one_of(&["playing", "near"]), self.any('h', self.heroes)),
            11..14 if self.numbers > 0 => {
                format!("{} {comparison} {}", self.quantity(), self.one_of(&["1", "1", "2", "2", "3", "15"]))
            }
            14 => format!(
                "{} {} {} {comparison} 1",
                self.quantity(),
                self.one_of(&["+", "-", "*", "/", "%"]),
                self.quantity()
            ),
            15..18 => format!("has({item})"),
            _ => format!("done({})", self.any('e', self.events)),
        }
    }

    /// Most are of the kind that an author writes, so that many turn out to be true.
    fn doom(&self) -> String {
        let (event, scene, item) = (self.any('e', self.events), self.any('s', self.scenes), self.any('i', self.items));
        let condition = match self.below(6) {
            0 => format!("done({event})"),
            1 => format!("at({scene})"),
            2 => format!("done({event}) and not has({item})"),
            3 => format!("at({scene}) and not has({item})"),
            _ => self.condition(1),
        };
        format!("<doomed if=\"{condition}\"/>")
    }

    fn scene(&self, scene: u32) -> String {
        let exit = |to: u32| format!("<exit to='s{to}'{}/>", self.guard(20));
        let onward = self.maybe(if scene + 1 < self.scenes { 100 } else { 40 }, || exit((scene + 1) % self.scenes));
        let back = self.maybe(if scene > 0 { 70 } else { 0 }, || exit(scene - 1));
        let other = self.maybe(20, || exit(self.below(self.scenes)));
        let fatal = self.maybe(if scene > 0 { 6 } else { 0 }, || {
            format!("<fatal without='{}'>End.</fatal>", self.any('i', self.items))
        });
        format!("<scene id='s{scene}'>{onward}{back}{other}{fatal}</scene>")
    }

    fn item(&self, item: u32) -> String {
        let start = match self.below(10) {
            0 if item == 0 => " held='true'".to_owned(),
            1 if item == 1 && self.heroes > 0 => " held_by='h1'".to_owned(),
            2 | 3 => String::new(),
            _ => format!(" found='{}'", self.any('s', self.scenes)),
        };
        let extra = match item {
            0 if self.has_copies => format!(" unique='false' count='2'{}", self.maybe(85, || " max='3'".into())),
            _ if self.has_charges && item + 1 == self.items => " charges='2'".to_owned(),
            _ => String::new(),
        };
        let usable = self.maybe(15, || format!(" usable='{}'", self.some('s', self.scenes)));
        let droppable = self.maybe(15, || format!(" droppable='{}'", self.one_of(&["true", "false"])));
        format!("<item id='i{item}'{start}{extra}{usable}{droppable}{}/>", self.maybe(40, || " consumed='true'".into()))
    }

    fn number(&self, number: u32) -> String {
        let range = self.one_of(&[
            "min='0' max='2'",
            "min='0' max='3'",
            "min='-1' max='2'",
            "min='0' max='3'",
            "min='0' max='18'",
            "",
        ]);
        format!("<var id='n{number}' start='{}' {range}{}/>", self.below(2), self.maybe(8, || " lasts='1'".into()))
    }

    fn hero(&self, hero: u32) -> String {
        let start = self.maybe(if hero > 0 { 60 } else { 0 }, || format!(" start='{}'", self.any('s', self.scenes)));
        let moves = self.maybe(if self.items > 1 { 60 } else { 0 }, || " moves='i1'".into());
        format!("<hero id='h{hero}'{start}>{}</hero>", self.maybe(40, || format!("<wander chance='50%'{moves}/>")))
    }

    fn event(&self, event: u32) -> String {
        let is_last = event + 1 == self.events;
        let kind = self.one_of(&[
            "once",
            "once",
            "once",
            "once",
            "permanent",
            "permanent",
            "repeat",
            "repeat",
            "repeat",
            "background",
        ]);
        let trigger = match self.below(20) {
            0 if self.items > 1 => "item='i0' with='i1'".to_owned(),
            0..7 => format!("item='{}'{}", self.some('i', self.items), self.maybe(10, || " keep='true'".into())),
            7..11 if self.actions > 0 => format!("action='{}'", self.any('a', self.actions)),
            11..15 => "on='turn'".to_owned(),
            15 if !is_last => "on='call'".to_owned(),
            _ => "on='arrive'".to_owned(),
        };
        let other_ending = if self.has_ruin { "lose" } else { "win" };
        let ruin = self.maybe(if self.has_ruin && !is_last { 40 } else { 0 }, || {
            format!("<if test=\"{}\"><set var='ruin' to='true'/></if>", self.condition(0))
        });
        let attributes = [
            self.at(),
            if is_last && self.has_ruin { " if='not $ruin'".into() } else { self.guard(if is_last { 50 } else { 25 }) },
            self.maybe(
                if event == 0 {
                    0
                } else if is_last {
                    70
                } else {
                    25
                },
                || format!(" requires='{}'", self.some('e', event)),
            ),
            self.maybe(18, || format!(" chance='{}'", self.one_of(&["50%", "50%", "10%", "50%", "100%", "0%"]))),
            self.maybe(5, || format!(" needs='{}'", self.some('i', self.items))),
            self.maybe(if self.heroes > 0 { 30 } else { 0 }, || format!(" who='{}'", self.any('h', self.heroes))),
            self.maybe(3, || " scope='zone'".into()),
            self.maybe(if is_last { 100 } else { 12 }, || {
                format!(" ending='{}'", if is_last { "win" } else { self.one_of(&["lose", other_ending]) })
            }),
        ];
        format!("<event id='e{event}' kind='{kind}' {trigger}{}>{}{ruin}</event>", attributes.concat(), self.effects(1))
    }

    fn effects(&self, depth: u32) -> String {
        (0..self.below(3)).map(|_| self.effect(depth)).collect()
    }

    fn effect(&self, depth: u32) -> String {
        let (item, scene, number) =
            (self.any('i', self.items), self.any('s', self.scenes), self.any('n', self.numbers));
        let count = self.maybe(if self.has_copies && item == "i0" { 40 } else { 0 }, || {
            format!(" count='{}'", self.one_of(&["2", "dice(2)"]))
        });
        match self.below(24) {
            0..7 if self.numbers > 0 => {
                let to = match self.below(12) {
                    0..4 => format!("${number} + 1"),
                    4 => format!("${number} - 1"),
                    5 => format!("{} {} {}", self.quantity(), self.one_of(&["+", "-", "*"]), self.quantity()),
                    6 => format!("floor(2 / {})", self.quantity()),
                    7 => format!("dice({})", self.one_of(&["2", "3"])),
                    8 => format!("random_range({}, 2) - dice(2)", self.quantity()),
                    _ => self.below(3).to_string(),
                };
                format!("<set var='{number}' to='{to}'/>")
            }
            7..10 if self.has_flag => {
                format!("<set var='flag' to='{}'/>", self.one_of(&["true", "true", "not $flag", "dice(2) == 1"]))
            }
            7..10 if self.has_mood => format!("<set var='mood' to=\"'{}'\"/>", self.one_of(&["calm", "cross"])),
            10 if self.has_charges => format!("<recharge item='i{}'/>", self.items - 1),
            11 | 12 => format!("<move to='{scene}'{}/>", self.maybe(40, || " arrive='true'".into())),
            13 => format!("<call event='{}'/>", self.any('e', self.events)),
            14 | 15 if depth > 0 => {
                format!("<if test=\"{}\">{}<else/>{}</if>", self.condition(1), self.effects(0), self.effects(0))
            }
            16 if depth > 0 && self.numbers > 0 => format!(
                "<while test='${number} lt 2'><set var='{number}' to='${number} + 1'/>{}</while>",
                self.maybe(30, || format!("<take item='{item}'/>"))
            ),
            17 if self.numbers > 0 => format!("<text>{{1 / ${number}}}</text>"),
            18 | 19 => format!("<take item='{item}'{count}/>"),
            20 | 21 => format!("<place item='{item}' at='{scene}'{count}/>"),
            _ => format!("<give item='{item}'{count}/>"),
        }
    }
}
