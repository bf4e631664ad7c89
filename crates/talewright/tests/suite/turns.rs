//! The core rules of a scene adventure.

use crate::support::{ROOMS, check, game, play};

fn fired(definitions: &str, script: &str) -> Vec<String> {
    check(definitions, script).telling().events.iter().map(|event| event.to_string()).collect()
}

#[test]
fn events_are_tried_by_group_and_then_by_definition() {
    let events = r#"<item id="k" held="true"/><var id="on" start="false"/>
        <event id="arm" at="b"><set var="on" to="true"/></event>
        <event id="random" on="turn" if="$on" chance="100%"/>
        <event id="plain_1" on="turn" if="$on"/><event id="plain_2" on="turn" if="$on"/>
        <event id="used" item="k" if="$on"/>
        <event id="lasting" kind="permanent" on="turn" if="$on"/>"#;
    for (uses, expected) in ["lasting", "used", "plain_1", "plain_2", "random"].into_iter().enumerate() {
        assert_eq!(fired(events, &format!("go b{}", ";use k".repeat(uses + 1))), [expected]);
    }
}

#[test]
fn a_missed_chance_lets_the_next_event_try() {
    let events = r#"<event id="first" at="b" chance="10%"/><event id="second" at="b" chance="10%"/>"#;
    assert_eq!(fired(events, "@force not first;@force second;go b"), ["second"]);
    assert_eq!(fired(events, "@chance off;go b;go a;@force first;go b"), ["first"]);
}

#[test]
fn a_chance_hits_about_as_often_as_it_says() {
    let event = r#"<var id="n"/><event id="e" kind="repeat" on="turn" chance="25%"><set var="n" to="$n + 1"/></event>"#;
    check(event, &format!("{}@expect $n gt 440 and $n lt 560", "wait;".repeat(2000)));
}

#[test]
fn the_start_is_an_arrival_and_a_move_is_not() {
    let events = r#"<event id="opening" at="a"><move to="b"/></event><event id="greeting" at="b"/>"#;
    check(
        events,
        "@expect at(b) and not done(greeting);wait;@expect not done(greeting);go a;go b;@expect done(greeting)",
    );
}

#[test]
fn an_item_is_consumed_only_by_its_own_event_where_it_is_usable() {
    let key = r#"<item id="k" held="true" usable="b" consumed="true"/><event id="open" item="k" requires="ready"/>
        <event id="ready" at="a" if="done(seen)"/><event id="seen" at="b"/>"#;
    check(key, "go b;use k;@expect has(k);go a;use k;@expect has(k);go b;use k;@expect done(open) and not has(k)");
}

#[test]
fn a_shadowed_use_keeps_the_item() {
    let events = r#"<item id="k" found="a" consumed="true"/><event id="open" item="k"/><event id="seen" at="b"/>
        <event id="quake" kind="permanent" on="turn" if="done(seen)"/>"#;
    check(events, "take k;go b;use k;@expect done(quake) and has(k);use k;@expect done(open) and not has(k)");
}

#[test]
fn food_is_gone_once_used_where_usable() {
    check(
        r#"<item id="bun" held="true" usable="b" consumed="true"/>"#,
        "use bun;@expect has(bun);go b;use bun;@expect not has(bun)",
    );
}

#[test]
fn effects_move_items_from_wherever_they_are() {
    let definitions = r#"<item id="x" found="b"/><item id="y" held="true"/><item id="z" found="b"/>
        <event id="e" at="a"><give item="y"/><give item="x"/><take item="z"/></event>
        <event id="f" at="b"><place item="y" at="a"/><give item="z"/></event>"#;
    let script = "@expect has(y) and lies(x, a) and lies(z, b);@refused;take x;go b;@expect lies(y, a) and has(z)";
    play(&game("inventory_limit = 1", &format!("{ROOMS}{definitions}")), script);
}

#[test]
fn drop_is_offered_only_under_a_limit_and_nothing_after_an_ending() {
    let definitions =
        format!(r#"{ROOMS}<item id="k" held="true"/><item id="j" found="a"/><event id="end" at="b" ending="lose"/>"#);
    assert_eq!(play(&game("", &definitions), "").offers(), ["go b", "take j", "use k", "wait"]);
    assert_eq!(play(&game("inventory_limit = 1", &definitions), "").offers(), ["go b", "use k", "drop k", "wait"]);
    assert!(play(&game("", &definitions), "go b;@ending lose;@refused;wait").offers().is_empty());
}

#[test]
fn variables_are_clamped_and_a_division_by_zero_undoes_the_turn() {
    let definitions = r#"<var id="n" start="1" min="0" max="3"/><item id="k" held="true" consumed="true"/>
        <event id="up" at="b"><set var="n" to="$n + 9"/></event>
        <event id="bad" item="k"><set var="n" to="0"/><set var="n" to="1 / $n"/></event>"#;
    check(
        definitions,
        "go b;@expect $n eq 3;@refused;use k;@says world.xml:3;@expect $n eq 3 and has(k) and not done(bad)",
    );
}

#[test]
fn expressions_follow_yarn() {
    let truths = [
        "1 + 2 * 3 == 7",
        "-7 % 3 == -1",
        "7 / 2 eq 3.5",
        "floor(2.9) + pow(2, 3) is 10",
        "min(1, 2) lt max(1, 2)",
        "true xor false",
        "not (1 gte 2)",
        "\"a\" + \"b\" == \"ab\"",
        "at(\"a\") and at(a)",
        "round_places(1.26, 1) == 1.3",
    ];
    check("", &truths.map(|truth| format!("@expect {truth}")).join(";"));
}

#[test]
fn free_commands_cost_no_turn() {
    let clock = r#"<var id="t"/><item id="k" held="true"><text>Cold.</text></item>
        <event id="tick" kind="repeat" on="turn"><set var="t" to="$t + 1"/></event>"#;
    check(clock, "look;help;examine k;@says Cold.;inventory;@refused;go nowhere;@expect $t == 1");
}

#[test]
fn a_description_that_divides_by_zero_says_where() {
    let view = play(
        &game("", "<var id='x'/><scene id='a'><text>{1 / $x}</text>\n<exit to='a' if='1 / $x gt 0'/></scene>"),
        "",
    )
    .view();
    assert_eq!(view.description(), ["?"]);
    assert_eq!(view.faults.iter().map(|fault| &fault[..11]).collect::<Vec<_>>(), ["world.xml:1", "world.xml:2"]);
}
