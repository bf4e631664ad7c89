//! The rows of `docs/limits.md` past which something other than a refusal happens. Each test takes its figure from there.

use talewright::{Files, Game, Save, Seeded, Session};
use talewright_content::map::TileMap;
use talewright_core::Role;

use crate::{
    dojo,
    limits::figure,
    runner::{PROVINCES, Runner, setup},
    support::{ROOMS, TILE, check, compile, edit, errors, files, folder, play, run, template, walked},
};

fn only_map(game: &Game) -> &TileMap {
    &game.maps[0]
}

fn picture(width: u64, height: u64) -> String {
    format!("<svg xmlns='http://www.w3.org/2000/svg' width='{width}' height='{height}'/>")
}

fn talking(body: &str) -> Session {
    let yarn = format!("title: Start\n---\n{body}\n===");
    play(&compile(&walked("2 1\n..\n1 0 ann", "<character id='ann' node='Start'/>", &yarn)), "talk ann")
}

#[test]
fn errors_past_the_limit_are_counted() {
    let most = figure("Errors that one load shows") as usize;
    let found = errors(&files("", &format!("{ROOMS}{}", "<oops/>".repeat(most + 7))));
    assert_eq!(found.len(), most + 1);
    assert!(found.iter().any(|error| error.message == "7 more errors are not shown"));
}

#[test]
fn a_full_purse_is_given_no_more() {
    let most = figure("Copies of an item that a player holds");
    let gift = format!("<give item='coin' count='{}'/>", most - 1);
    check(
        &format!("<item id='coin' unique='false'/><event id='pay' kind='repeat' at='b'>{gift}</event>"),
        &format!("go b;@expect count(coin) == {most} - 1;go a;go b;@expect count(coin) == {most}"),
    );
}

#[test]
fn an_image_layer_repeats_only_so_often() {
    let most = figure("Repeats of an image layer, each way");
    let pieces = |tiles: u64| {
        let mut files = walked("1 1\n.", "", "");
        let layer = "<imagelayer repeatx='1'><image source='tile.svg'/></imagelayer>";
        let map = format!("<map orientation='orthogonal' width='{tiles}' height='1' tilewidth='32' tileheight='32'>");
        files.insert("maps/wide.tmx", format!("{map}{layer}</map>").into_bytes());
        let game = compile(&files);
        game.maps.values().flat_map(|map| &map.layers).map(|layer| layer.pieces.len() as u64).sum::<u64>()
    };
    // One more lies beyond each edge.
    assert_eq!([pieces(most - 3), pieces(most + 50)], [most - 1, most]);
}

#[test]
fn a_strip_of_too_many_frames_is_one_still() {
    let most = figure("Frames of a text map's tile");
    let frames = |count: u64| {
        let mut files = walked("1 1\n.", "", "");
        files.insert("maps/tile.svg", picture(32 * count, 32).into_bytes());
        only_map(&compile(&files)).stamps[0].frames.len() as u64
    };
    assert_eq!([frames(most), frames(most + 1)], [most, 1]);
}

#[test]
fn followers_past_the_limit_follow_unseen() {
    let most = figure("Followers that are drawn");
    let each = |text: &str| String::from_iter((0..=most).map(|one| text.replace('¤', &one.to_string())));
    let map = format!("20 2\n{0}\n{0}\n1 0 ann\n{1}", ".".repeat(20), each("¤ 1 f¤\n"));
    let people = format!("<character id='ann' node='Start'/>{}", each("<character id='f¤'/>"));
    let game = compile(&walked(&map, &people, &format!("title: Start\n---\n{}===", each("<<join f¤>>\n"))));
    let view = play(&game, &format!("talk ann;walk 19 0;@expect in_party(f{most})")).view();
    // The player and Ann are drawn too.
    assert_eq!(view.walk().unwrap().walkers.len() as u64, most + 2);
}

#[test]
fn the_furthest_things_and_doors_are_not_listed() {
    let most = figure("Things on a map that the terminal and the pages list");
    let each = |text: &str| String::from_iter((1..=most + 1).map(|one| text.replace('¤', &one.to_string())));
    let row = ".".repeat(most as usize + 2);
    let map = format!("{} 3\n{row}\n{row}\n{row}\n{}", row.len(), each("¤ 0 s¤\n¤ 2 d¤\n"));
    let things = each("<sign id='s¤'><text>Halt.</text></sign><door id='d¤' to='a' x='0' y='0'/>");
    let view = play(&compile(&walked(&map, &things, "")), "move south").view();
    for (role, letter) in [(Role::Nearby, 's'), (Role::Exits, 'd')] {
        let listed = Vec::from_iter(view.entries(role).map(|entry| entry.id.to_string()));
        assert_eq!(listed, Vec::from_iter((1..=most).map(|one| format!("{letter}{one}"))));
    }
}

#[test]
fn a_vast_map_is_drawn_smaller() {
    let most = figure("Pixels that `map render` draws");
    let map = "<map orientation='orthogonal' width='8' height='4' tilewidth='4096' tileheight='4096'></map>";
    let place = folder(&Files::from_iter([("a.tmx", map), ("tile.svg", TILE)]));
    assert_eq!(run(place.path(), "map render a.tmx a.png", "").code, 0);
    let (width, height) = image::image_dimensions(place.path().join("a.png")).unwrap();
    assert_eq!((u64::from(width) * u64::from(height), width), (most, 2 * height));
}

#[test]
fn a_long_name_is_part_of_the_line() {
    let most = figure("A speaker's name") as usize;
    let speaker = |length| talking(&format!("{}: Hello.", "a".repeat(length))).view().speech().unwrap().speaker.clone();
    assert_eq!([speaker(most), speaker(most + 1)], [Some("a".repeat(most)), None]);
}

#[test]
fn a_long_wait_is_cut_short() {
    let most = figure("A `<<wait>>`") as u32;
    let pause = |seconds| talking(&format!("<<wait {seconds}>>\nAt last.")).view().speech().unwrap().pause;
    assert_eq!([pause(most - 1), pause(most + 1)], [Some(30 * (most - 1)), Some(30 * most)]);
}

#[test]
fn a_summon_past_a_full_side_does_not_come() {
    let most = figure("Enemies in a fight") as usize;
    let call = r#"<skill id="one" target="self"/><skill id="call" target="self"><summon id="imp"/></skill>"#;
    let imp = format!(r#"<enemy id="imp">{}</enemy>"#, dojo::IDLE);
    let game = dojo::game(call, r#"<rule use="call"/>"#, &imp);
    let fighters = |rounds: usize| dojo::wounds(&play(&game, &format!("do fight{}", ";guard".repeat(rounds)))).len();
    assert_eq!([fighters(most - 2), fighters(most + 3)], [most, most + 1]);
}

#[test]
fn a_stat_stops_at_the_limit() {
    let most = figure("A stat or a blow that is worked out") as u32;
    let mut files = dojo::duel("", dojo::IDLE, "");
    edit(&mut files, r#"<class id="even" hp="10">"#, r#"<class id="even" hp="100000000">"#);
    assert_eq!(dojo::leader(&play(&compile(&files), "")).hp, [most; 2]);
}

#[test]
fn a_count_that_is_worked_out_stops_at_the_limit() {
    let most = figure("A character's `count`");
    let maze = r#"<maze id="a" rows="1" columns="7" extra="0" monsters="1" percent="0" ammunition="dart"/>"#;
    let imps = r#"<item id="dart" unique="false" held="true" count="3"/><var id="met"/><var id="many" start="500"/>
        <character id="imp" count="$many"/>
        <event id="meet" kind="repeat" character="imp"><set var="met" to="$met + 1"/><vanish/></event>"#;
    let mut files = files("", &format!("{maze}{imps}"));
    edit(&mut files, "systems = scenes", "systems = maze");
    play(&compile(&files), &format!("m w;m w;m w;m w;m w;@expect $met == {most}"));
}

#[test]
fn a_command_that_would_take_longer_gives_way_to_the_next() {
    let most = figure("Ticks that one command takes, where no clock runs");
    let mut files = walked(&format!("{most} 1\n{}", ".".repeat(most as usize)), "", "");
    edit(&mut files, "start = a 0 0", "start = a 0 0\nonline = true");
    let session = play(&compile(&files), &format!("walk {} 0", most - 1));
    assert_eq!(session.now().zone.ticks, most);
    assert!(u64::from(session.view().walk().unwrap().walkers[0].at[0]) < most - 1);
}

#[test]
fn a_line_says_only_so_many_others() {
    let most = figure("Uses of `say` that one line sets off") as usize;
    let mut files = template("society");
    let greeting = format!("<line>{}</line>", "{say(moo)} ".repeat(most + 5));
    let lines = format!(r#"<lines id="moo"><line>Moo.</line></lines><lines id="greet">{greeting}</lines>"#);
    edit(&mut files, r#"<lines id="greet">"#, &format!(r#"{lines}<lines id="unsaid">"#));
    let mut runner = Runner::of(Session::start(compile(&files), &setup(1), &mut Seeded).unwrap());
    runner.send("follow work");
    runner.lead_until(|runner| runner.view.interview().is_some());
    assert_eq!(runner.view.interview().unwrap().answer.concat().matches("Moo.").count(), most);
}

#[test]
fn the_count_of_people_helped_stops() {
    let most = figure("What `helped()` counts");
    let mut runner = Runner::new(1);
    runner.finish_a_quest();
    let mut save: serde_json::Value = serde_json::from_str(&runner.session.save().to_json()).unwrap();
    let helped = |save: &mut serde_json::Value, set: Option<u64>| {
        let mut zones = save["zones"].as_object_mut().unwrap().values_mut();
        let count = zones.find_map(|zone| zone.pointer_mut("/characters/0/values/society~1helped")).unwrap();
        set.into_iter().for_each(|set| *count = set.into());
        count.as_f64().unwrap() as u64
    };
    helped(&mut save, Some(most - 1));
    let save = Save::from_json(save.to_string().as_bytes()).unwrap();
    let mut runner = Runner::of(Session::resume(PROVINCES.clone(), &save).unwrap().0);
    for _ in 0..2 {
        runner.finish_a_quest();
        assert_eq!(helped(&mut serde_json::from_str(&runner.session.save().to_json()).unwrap(), None), most);
    }
}

#[test]
fn the_oldest_turn_cannot_be_undone() {
    let most = figure("Turns that `undo` takes back") as usize;
    let game = folder(&files("", ROOMS));
    let lines = run(game.path(), "play . --json", "wait\n".repeat(most + 1) + &"undo\n".repeat(most + 1)).json_lines();
    let refused = Vec::from_iter((0..lines.len()).filter(|&at| lines[at]["ok"] == false));
    assert_eq!(refused, [2 * most + 2]);
}
