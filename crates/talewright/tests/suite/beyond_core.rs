//! The opt-in features of a scene adventure.

use talewright_core::{Panel, Role};

use crate::support::{ROOMS, check, compile, files, game, play};

#[test]
fn actions_need_their_place_and_condition() {
    let lever =
        r#"<action id="pull" label="Pull it" at="b" if="not done(opened)"/><event id="opened" on="do" action="pull"/>"#;
    check(lever, "@refused;do pull;go b;do pull;@expect done(opened);@refused;do pull");
}

#[test]
fn pictures_are_layered_in_order() {
    let definitions = r#"<scene id="a" image="day.svg"><image src="night.svg" if="done(e)"/><text if="has(k)">Lit.</text><text>Dark.</text>
            <layer image="glow.svg" if="has(k)"/></scene><item id="k" found="a"/>
        <event id="e" kind="permanent" item="k" at="a" image="flash.svg" lasting_image="scar.svg"><lasting_text>Scarred.</lasting_text></event>"#;
    let mut files = files("", definitions);
    for name in ["day", "night", "glow", "flash", "scar"] {
        files.insert(&format!("{name}.svg"), &b"<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 4 3'/>"[..]);
    }
    let seen = |script| {
        let session = play(&compile(&files), script);
        let view = session.view();
        let Panel::Picture { layers, .. } = &view.panels[0] else { panic!() };
        let images = layers.iter().map(|layer| layer.image.clone()).chain(session.telling().pictures);
        format!("{} {}", images.collect::<Vec<_>>().join(" "), view.description().concat())
    };
    assert_eq!(seen(""), "day.svg Dark.");
    assert_eq!(seen("take k"), "day.svg glow.svg Lit.");
    assert_eq!(seen("take k;use k"), "night.svg scar.svg glow.svg flash.svg Scarred.");
    assert_eq!(seen("take k;use k;wait"), "night.svg scar.svg glow.svg Scarred.");
}

#[test]
fn background_events_all_run_after_the_one_event() {
    let events = r#"<var id="log" start=""/>
        <event id="x" kind="background" on="turn"><set var="log" to="$log + 'x'"/></event>
        <event id="main" at="b"><set var="log" to="$log + 'M'"/></event>
        <event id="y" kind="background" on="turn" if="done(main)"><set var="log" to="$log + 'y'"/></event>"#;
    check(events, "go b;@expect $log == \"xMxy\"");
}

#[test]
fn a_move_can_be_an_arrival() {
    check(
        r#"<event id="fall" at="a"><move to="b" arrive="true"/></event><event id="land" at="b"/>"#,
        "@expect done(land)",
    );
}

#[test]
fn items_combine_are_kept_and_answer_an_idle_use() {
    let definitions = r#"<item id="rope" held="true" consumed="true"><otherwise>It flops.</otherwise></item>
        <item id="hook" held="true" consumed="true"/><event id="tie" item="rope" with="hook" keep="true"/>"#;
    check(definitions, "use rope;@says It flops.;use hook with rope;@expect done(tie) and has(rope) and has(hook)");
}

#[test]
fn copies_are_counted_and_charges_run_out() {
    let definitions = r#"<item id="coin" unique="false" found="a b" count="2" max="5" consumed="true"/>
        <item id="wand" held="true" charges="2" consumed="true"/><event id="pay" kind="repeat" item="coin"/>
        <event id="zap" kind="repeat" item="wand"><give item="coin" count="4"/></event>"#;
    let script = "take coin;go b;take coin;use coin;@expect count(coin) == 3;use wand;\
        @expect count(coin) == 5 and charges(wand) == 1;use wand;@expect not has(wand)";
    check(definitions, script);
}

#[test]
fn a_timed_variable_falls_back() {
    let definitions =
        r#"<var id="fast" start="false" lasts="2"/><event id="e" at="b"><set var="fast" to="true"/></event>"#;
    check(definitions, "go b;wait;@expect $fast;wait;@expect not $fast");
}

#[test]
fn loops_run_and_a_runaway_is_named() {
    let definitions = r#"<var id="n"/><item id="k" held="true"/>
        <event id="count" kind="repeat" at="b" if="$n lt 5"><set var="n" to="$n + 1"/><call event="count"/></event>
        <event id="ping" kind="repeat" item="k"><call event="pong"/></event>
        <event id="pong" kind="repeat" on="call"><call event="ping"/></event>"#;
    check(definitions, "go b;@expect $n == 5;@refused;use k;@says is called in a loop;@expect not done(ping)");
}

#[test]
fn secret_exits_hide_barred_ones_explain_and_scenes_can_be_fatal() {
    let game = game(
        "",
        r#"<scene id="a"><exit to="b" if="has(k)"/><exit to="c" if="has(k)"><barred>Locked.</barred></exit><exit to="pit" aliases="d"/></scene>
        <scene id="b"/><scene id="c"/><scene id="pit"><fatal without="k">Splat.</fatal></scene><item id="k" found="a"/>"#,
    );
    let exits: Vec<String> = play(&game, "").view().entries(Role::Exits).map(|exit| exit.id.clone()).collect();
    assert_eq!(exits, ["c", "pit"]);
    play(&game, "@refused;go c;@says Locked.;d;@says Splat.;@ending lose");
    play(&game, "take k;d;@ending none");
}

#[test]
fn heroes_have_their_own_places_and_inventories() {
    let definitions = r#"<hero id="ann"/><hero id="bob" start="b"><wander chance="50%" moves="ball"/></hero>
        <item id="ball" found="b"/><item id="pin" held="true"/><item id="kite"/>
        <event id="make" on="turn" who="bob" needs="ball" at="b"><give item="kite"/></event>"#;
    let script = "@chance off;@force wander:bob;@force errand:bob = take ball;wait;@expect not lies(ball, b) and not has(ball);\
        be bob;@expect at(b) and has(kite) and not has(ball) and not has(pin);be ann;@expect at(a) and has(pin) and not has(kite)";
    check(definitions, script);
}

#[test]
fn the_name_is_asked_before_anything_happens() {
    let game =
        game("ask_name = Who?", &format!(r#"{ROOMS}<event id="hi"><text>Hello, {{your_name()}}.</text></event>"#));
    play(&game, "@says Who?;@refused;wait;name Zoë {$x};@says Hello, Zoë {$x}.");
}
