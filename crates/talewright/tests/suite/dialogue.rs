//! Yarn in a game, and through `talk`.

use serde_json::{Value, json};
use talewright::{Files, Save, Seeded, Session};

use crate::support::{Ran, compile, edit, errors, folder, play, render, run, walked};

fn talk(body: &str, input: &str) -> Ran {
    let files = Files::from_iter([("t.yarn", format!("title: Start\n---\n{body}\n===\n"))]);
    run(folder(&files).path(), "talk t.yarn --json", input)
}

fn with_ann(body: &str) -> Files {
    let things = r#"<character id="ann" node="Ann"/><item id="key"/><var id="n"/>"#;
    walked("3 2\n...\n...\n1 0 ann", things, &format!("title: Ann\n---\n{body}\n===\n"))
}

fn shown(session: &Session) -> String {
    session.telling().text(&session.view()).join(" ")
}

#[test]
fn talk_prints_lines_options_and_commands() {
    let body = "<<declare $n = 2>>\nMae: [b]{$n + 1}[/b] [plural value={$n} one=\"bun\" other=\"buns\" /] #tag\n\
        -> Yes\n    <<dance {$n}>>\n-> No <<if $n > 5>>\n\\GiveItem key #tag";
    let expected: [Value; 5] = [
        json!({"line": "Mae: 3 buns"}),
        json!({"options": [{"text": "Yes", "enabled": true}, {"text": "No", "enabled": false}]}),
        json!({"command": "dance 2"}),
        json!({"command": "GiveItem key"}),
        json!({"stop": true}),
    ];
    assert_eq!(talk(body, "1\n").json_lines(), expected);
}

#[test]
fn a_jump_loop_stops_with_or_without_lines() {
    for body in ["<<jump Start>>", "Again.\n<<jump Start>>", "<<detour Start>>"] {
        let ran = talk(body, "");
        assert!(ran.code != 0 && ran.err.contains("t.yarn:"), "{body}: {}", ran.err);
    }
    let game = compile(&with_ann("<<set $n to 1>>\n<<jump Ann>>"));
    let mut session = play(&game, "");
    let before = session.save();
    session.command("talk ann", &mut Seeded);
    assert_eq!(session.save(), before, "the turn is undone");
}

#[test]
fn a_typo_is_diagnosed_where_it_is() {
    for (body, clue) in [
        ("<<jump Anne>>", "`Ann`"),
        ("<<giv key>>", "`give`"),
        ("<<give kye>>", "`key`"),
        ("<<if $n>\nHi\n<<endif>>", ">>"),
        ("<<if $n > 1>>\nHi", "endif"),
        ("<<set $n to \"one\">>", "number"),
        ("\\MoveNPC ann 9 9 1", "map"),
    ] {
        let found = errors(&with_ann(body));
        assert!(
            render(&found).starts_with("talk.yarn:3:") && render(&found).contains(clue),
            "{body}: {}",
            render(&found)
        );
    }
}

#[test]
fn talking_freezes_the_player_and_skipping_keeps_every_effect() {
    let game = compile(&with_ann("One.\n\\GiveItem key\n\\Wait 30\n\\MoveNPC ann 2 1 4\nTwo.\n<<set $n to 5>>"));
    play(&game, "talk ann;@says One.;@refused;move south;skip;@expect has(key) and $n == 5;walk 2 0;@refused;walk 2 1");
}

#[test]
fn a_save_in_mid_conversation_opens_after_a_line_and_an_option_are_put_above_it() {
    let mut files =
        with_ann("Ann: One.\n-> Tea\n    Ann: Two.\n    Ann: Three.\n    <<give key>>\n-> Cake\n    Ann: Four.");
    let saved = |script| Save::from_json(play(&compile(&files), script).save().to_json().as_bytes()).unwrap();
    let (at_menu, at_line) = (saved("talk ann"), saved("talk ann;choose 1"));
    edit(
        &mut files,
        "Ann: One.\n-> Tea\n",
        "Ann: Zero.\nAnn: One.\n-> Soup\n    Ann: None left.\n-> Tea\n    Ann: Well.\n",
    );
    let game = compile(&files);

    let (mut session, notes) = Session::resume(game.clone(), &at_line).unwrap();
    assert!(notes.is_empty() && shown(&session).contains("Two."), "{notes:?} {}", shown(&session));
    session.command("next", &mut Seeded);
    assert!(shown(&session).contains("Three."), "{}", shown(&session));

    let (mut session, notes) = Session::resume(game, &at_menu).unwrap();
    assert!(notes.is_empty() && session.offers().contains(&"choose 3".to_owned()), "{:?}", session.offers());
    session.command("choose 3", &mut Seeded);
    assert!(shown(&session).contains("Four."), "{}", shown(&session));
}

#[test]
fn a_save_does_not_wake_in_a_new_option_with_the_same_reply() {
    let mut files = with_ann("-> Leave\n    Ann: Very well.\n    <<set $n to 1>>");
    let save = play(&compile(&files), "talk ann;choose 1").save();
    edit(&mut files, "-> Leave", "-> Stay\n    Ann: Very well.\n    <<set $n to 2>>\n-> Leave");
    let (mut session, notes) = Session::resume(compile(&files), &save).unwrap();
    session.command("next", &mut Seeded);
    assert_eq!((notes, session.save()), (vec![], play(&compile(&files), "talk ann;choose 2;next").save()));
}

#[test]
fn an_ending_comes_as_soon_as_a_conversation_or_a_chest_brings_it_about() {
    let mut files = with_ann("<<give key>>\nAnn: Yours.");
    edit(
        &mut files,
        "</game>",
        r#"<chest id="box"><give item="key"/></chest><event id="won" on="turn" if="has(key)" ending="win"/></game>"#,
    );
    edit(&mut files, "1 0 ann", "1 0 ann\n2 1 box");
    play(&compile(&files), "talk ann;@ending none;next;@ending win");
    play(&compile(&files), "open box;@ending win");
}

#[test]
fn a_reworded_line_starts_its_node_again_and_says_so() {
    let mut files = with_ann("Ann: One.\nAnn: Two.\nAnn: Three.");
    let save = play(&compile(&files), "talk ann;next").save();
    edit(&mut files, "Two.", "Deux.");
    let (session, notes) = Session::resume(compile(&files), &save).unwrap();
    assert!(notes.concat().contains("starts again") && shown(&session).contains("One."), "{notes:?}");
}

#[test]
fn a_scene_can_start_a_conversation() {
    let mut files = crate::support::files(
        "",
        r#"<scene id="a"><exit to="b"/></scene><scene id="b"/><item id="key"/><event id="met" at="b"><talk node="Ann"/></event>"#,
    );
    edit(&mut files, "systems = scenes", "systems = scenes dialogue");
    files.insert("t.yarn", "title: Ann\n---\nAnn: A key?\n-> Yes\n    <<give key>>\n-> No\n===".as_bytes());
    play(&compile(&files), "go b;@says A key?;@refused;wait;choose 1;@expect has(key);wait");
}
