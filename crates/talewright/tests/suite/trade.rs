//! Shops and quests.

use crate::support::{compile, edit, play, walked};

const THINGS: &str = r#"<item id="coin" unique="false" held="true" count="10"/><item id="bun" unique="false" max="3"/>
    <item id="lamp"/><item id="hat" held="true"/><character id="mae" node="Mae"/>
    <shop id="stall" currency="coin"><sells item="bun" price="1"/><sells item="lamp" price="8"/><buys item="bun" price="1"/></shop>"#;
const YARN: &str = "title: Mae\n---\n<<shop stall>>\nMae: Come again.\n===";
const MAP: &str = "2 1\n..\n1 0 mae";

#[test]
fn a_trade_is_whole_or_refused() {
    let game = compile(&walked(MAP, THINGS, YARN));
    let refused = [
        "buy bun 4",
        "buy bun 0",
        "buy bun -1",
        "buy bun 1.5",
        "buy bun 99999999999999999999",
        "buy lamp 2",
        "sell bun",
        "sell hat",
    ];
    let attempts = refused.map(|command| format!("@refused;{command};")).concat();
    play(&game, &format!("talk mae;{attempts}@expect count(coin) == 10 and count(bun) == 0 and has(hat)"));
    play(
        &game,
        "talk mae;buy bun 3;@refused;buy lamp;@refused;sell bun 4;sell bun;buy lamp;\
        @expect count(coin) == 0 and count(bun) == 2 and has(lamp);leave;@says Come again",
    );
}

#[test]
fn a_full_bag_refuses_a_purchase() {
    let mut files = walked(MAP, THINGS, YARN);
    edit(&mut files, "start = a", "inventory_limit = 2\nstart = a");
    play(&compile(&files), "talk mae;@refused;buy lamp;@expect count(coin) == 10 and not has(lamp)");
}

#[test]
fn a_quest_only_moves_forward() {
    let things = r#"<character id="mae" node="Mae"/>
        <quest id="q" title="The Ring"><stage id="asked">Ask.</stage><stage id="found">Return it.</stage><stage id="over" final="true"/></quest>"#;
    let yarn = "title: Mae\n---\n<<quest q found>>\n<<quest q asked>>\nMae: Well?\n<<quest q over>>\n===";
    play(
        &compile(&walked(MAP, things, yarn)),
        "@expect not started(q);talk mae;@says New quest: The Ring;@expect stage(q, found) and reached(q, asked) and not finished(q);\
        next;@expect finished(q)",
    );
}
