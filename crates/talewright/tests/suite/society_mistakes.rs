//! Data that no province could be made from, or whose quests could not be finished.

use serde_json::json;

use crate::{
    runner::provinces_files,
    support::{checked, edit, errors, folder, render},
};

#[test]
fn each_mistake_is_named_with_its_place_and_its_repair() {
    let plot = |conflict: &str, way: &str| {
        format!(
            r#"<plot id="new" conflict="{conflict}"><title>T</title><ask>A</ask><way label="W">{way}<thanks>T</thanks></way></plot><dimension "#
        )
    };
    let step = |attributes: &str| plot("feud", &format!("<step {attributes}><task>T</task></step>"));
    let cases = [
        (
            "<names id=\"ruin\">",
            "<names id=\"ruin\"/><names id=\"spare\">".to_owned(),
            "has 0 different names",
            "add names",
        ),
        (
            "<names id=\"family\">",
            "<names id=\"familly\">".to_owned(),
            "no list of names `family`",
            "did you mean `family`",
        ),
        (
            "id=\"pottery\" name=\"pottery\" focus=\"pottery\"",
            "id=\"pottery\" focus=\"baking\"".to_owned(),
            "`pottery` has no trade",
            "add a `<trade>`",
        ),
        ("neutral=\"pawn\"", "neutral=\"store\"".to_owned(), "no trade for its `pawn` shops", "neutral=\"pawn\""),
        ("<society ", "<society guilds=\"9 40\" ".to_owned(), "from 2 to 10 guilds", "the fewest and the most"),
        ("<trait id=\"temper\"", "<trait id=\"rage\"".to_owned(), "the rules use the trait `temper`", "add `<trait"),
        ("price=\"6\" from=\"timber\"", "price=\"6\" from=\"tools\"".to_owned(), "is made from itself", "take it out"),
        ("coin.svg,no,yes,60", "coin.svg,yes,yes,1".to_owned(), "any number of it", "unique=\"false\""),
        (
            "sheet=\"art/tiles/fen.svg\"",
            "sheet=\"art/tiles/interior.svg\"".to_owned(),
            "not 16 tiles across and 24 down",
            "512 by 768",
        ),
        ("props=\"art/props\"", "props=\"art/signs\"".to_owned(), "no picture called `shelf`", "shelf.png"),
        ("dialogue trade society", "dialogue society".to_owned(), "needs `trade`", "add it to `systems`"),
        ("start = country", "start = country\ninventory_limit = 5".to_owned(), "allows no such limit", "carry_limit"),
        (
            "<voice id=\"wry\"/>",
            "<voice id=\"wry\" if=\"has(coin)\"/>".to_owned(),
            "only about the society",
            "a line's `if`",
        ),
        (
            "<dimension ",
            "<lines id=\"echo\"><line>{say(echo)}</line></lines><dimension ".to_owned(),
            "would never end",
            "remove the `say`",
        ),
        (
            "<dimension ",
            "<lines id=\"x\"><line>{first(bos)}</line></lines><dimension ".to_owned(),
            "`bos` is no role",
            "`boss`",
        ),
        (
            "<dimension ",
            "<objective id=\"x\" kind=\"convert\" level=\"1\" pay=\"1\"><line>L</line></objective><dimension "
                .to_owned(),
            "before level 3",
            "level=\"3\"",
        ),
        ("<dimension ", step("kind=\"fetch\" item=\"lack\""), "needs `$good`", "only a `shortage`"),
        ("<dimension ", step("kind=\"fetch\" item=\"book_wisps\""), "could not come by a book", "gathered or made"),
        ("<dimension ", step("kind=\"make\" item=\"ore\""), "no blueprint makes `ore`", "kind=\"fetch\""),
        ("<dimension ", step("kind=\"persuade\" to=\"employer\""), "needs `employer`", "put a `post` step"),
        ("<dimension ", step("kind=\"persuade\""), "needs `to`", "add `to="),
        ("<dimension ", step("kind=\"clear\" to=\"other\""), "has no use for `to`", "it can have"),
        ("<dimension ", step("kind=\"story\" if=\"true\""), "cannot stand here", "pinned"),
        ("<dimension ", plot("feud", "<step from=\"gifts\"/>"), "no part is in the pool `gifts`", "`gift`"),
        ("<dimension ", plot("feud", ""), "from 1 to 12 steps", "<step>"),
        (
            "<dimension ",
            plot("feud", "<step from=\"gift\"/><change kind=\"move\"/>"),
            "needs `employer`",
            "put a `post` step",
        ),
        (
            "<dimension ",
            plot("shortage", "<step from=\"gift\"/><change kind=\"mood\" who=\"boss\" by=\"5\"/>"),
            "needs `boss`",
            "leads their shop",
        ),
        (
            "<dimension ",
            "<phrase for=\"Who needs help\">Work?</phrase><dimension ".to_owned(),
            "no such phrase",
            "`Who needs help?`",
        ),
        (
            "<dimension ",
            "<phrase for=\"Go back to {1}.\">See {2}.</phrase><dimension ".to_owned(),
            "nothing fills",
            "`{1}`",
        ),
        (
            "<plot id=\"mostly_turnip\"",
            "<plot if=\"mood(giver) gt 200\" id=\"mostly_turnip\"".to_owned(),
            "could offer the plot",
            "loosen",
        ),
    ];
    let sound = provinces_files();
    for (before, after, complaint, repair) in cases {
        let mut files = sound.clone();
        edit(&mut files, before, &after);
        let errors = errors(&files);
        assert!(
            render(&errors).contains(complaint) && render(&errors).contains(repair),
            "{after}: {}",
            render(&errors)
        );
        assert!(errors.iter().all(|error| error.line > 0 && error.help.is_some()), "{}", render(&errors));
    }
}

#[test]
fn check_plays_every_quest_on_offer_and_says_what_it_assumes() {
    let mut files = provinces_files();
    edit(&mut files, "if=\"helped() gte 12\"/>", "if=\"helped() gte 1\"/>");
    let (code, report) = checked(folder(&files).path(), "--seed 11");
    assert_eq!((code, &report["verdict"]), (0, &json!("proved")));
    let report = report.to_string();
    assert!(report.contains("quests on offer in") && report.contains("checked on its starting province"), "{report}");
}

#[test]
fn check_finds_a_story_step_that_can_be_made_impossible() {
    let mut files = provinces_files();
    let story = r#"<var id="spilt" start="false"/><var id="served" start="false"/>
        <action id="spill" label="Spill the tea"/><event id="spilling" action="spill"><set var="spilt" to="true"/></event>
        <goal id="tea" if="$served"/>
        <plot id="tea" conflict="haunting" pinned="true"><title>Tea</title><ask>Tea, please.</ask>
          <way label="Yes."><step kind="story" if="not $spilt"><task>Keep the tea in the pot.</task></step>
            <thanks>Lovely.</thanks><finished><set var="served" to="true"/></finished></way></plot>"#;
    edit(&mut files, r#"<goal id="twelve_quests" if="helped() gte 12"/>"#, story);
    let (code, report) = checked(folder(&files).path(), "");
    assert_eq!((code, &report["verdict"]), (1, &json!("dead-end")), "{report}");
    assert!(report.to_string().contains("spill"));
}
