//! Bad input, annotated: `‸` marks where each error must point.

use talewright::Files;

use crate::support::{INI, ROOMS, errors, render};

#[track_caller]
fn check_file(path: &str, marked: &str, expected: &[&str]) {
    let mut places = Vec::new();
    for (line, text) in marked.lines().enumerate() {
        let columns = text.chars().enumerate().filter(|(_, c)| *c == '‸').map(|(column, _)| column);
        places.extend(columns.enumerate().map(|(before, column)| (path, line + 1, column + 1 - before)));
    }
    let rooms = format!("<game>{ROOMS}</game>");
    let found = errors(&Files::from_iter([("game.ini", INI), ("rooms.xml", &rooms), (path, &marked.replace('‸', ""))]));
    assert_eq!(found.iter().map(|e| (&*e.file, e.line, e.column)).collect::<Vec<_>>(), places, "{}", render(&found));
    for (error, words) in found.iter().zip(expected) {
        assert!(error.to_string().contains(words), "`{words}` is not in: {error}");
    }
}

#[track_caller]
fn check(definitions: &str, expected: &[&str]) {
    check_file("world.xml", &format!("<game>\n{definitions}</game>"), expected);
}

#[test]
fn every_misspelling_is_reported_in_one_run_with_the_nearest_name() {
    check(
        r#"<‸scnee id="é"/><item id="key" ‸fuond="a"/>
        <var id="tries"/><event id="open" item="‸kye" kind="‸permanant" if="‸$trys gt 1 and ‸hass(key)">
        <‸giev item="key"/></event>"#,
        &["`scene`", "`found`", "`key`", "`permanent`", "tries`", "`has`", "`give`"],
    );
}

#[test]
fn types_syntax_and_rolls_are_checked() {
    check(r#"<var id="n"/><event id="e" if="‸$n + 1"/>"#, &["true or false"]);
    check(r#"<var id="n"/><event id="e"><set var="n" to="‸'one'"/></event>"#, &["number"]);
    check(r#"<event id="e" if="‸dice(6) gt 3"/>"#, &["roll"]);
    check(r#"<event id="e" if="1 &lt; 2 and ‸)"/>"#, &[]);
    check(r#"<event id="e" chance="‸150%"/>"#, &["100%"]);
}

#[test]
fn a_name_is_defined_once_and_attributes_must_agree() {
    check(r#"<scene id="‸a"/>"#, &["rooms.xml:1"]);
    check(r#"<item id="k"/><event id="e" on="arrive" item="‸k"/>"#, &["use"]);
}

#[test]
fn pictures_are_checked_at_load_and_stay_inside_the_folder() {
    check(r#"<scene id="c" image="‸art/c.svg"/>"#, &["no file"]);
    check(r#"<scene id="c" image="‸../c.svg"/><scene id="d" image="‸/etc/hostname"/>"#, &["outside", "outside"]);
    check(r#"<scene id="c" image="‸game.ini"/>"#, &["picture"]);
}

#[test]
fn the_manifest_and_spreadsheets_have_places_too() {
    check_file(
        "game.ini",
        "[game]\nid = x\n‸titel = X\nsystems = ‸scene\nstart = ‸aa\n",
        &["`title`", "`scenes`", "`a`"],
    );
    check_file("items.csv", "id,‸nmae,found\nkey,Key,‸bb\n", &["`name`", "`b`"]);
}

#[test]
fn a_stray_character_hides_no_other_error() {
    check(
        r#"<item id="k" found="‸bb"/><item id="j" name="a ‸& b"/><event id="e" if="1 ‸< 2"/><item id="m" ‸x:found="a" xmlns:x="u"/>"#,
        &["`b`", "&amp;", "`lt`"],
    );
}

#[test]
fn nothing_in_a_sheet_is_dropped_or_guessed() {
    check_file("items.csv", "id,found,text\nj,a,‸\"Red\nk,a,Blue\n", &["never closed"]);
    check_file("items.csv", "name,id,found\n# a note, with a comma\n#1 Key,k,‸bb\n", &["`b`"]);
    check(r#"<var id="v" start="‸1,125"/>"#, &["number"]);
}

#[test]
fn what_no_player_could_meet_is_a_warning() {
    let things =
        r#"<character id="ann" node="Ann"/><character id="portrait"/><creature id="rat" sprite="maps/tile.svg"/>"#;
    let yarn = ["Ann", "Lost", "Start"].map(|title| format!("title: {title}\n---\nHello.\n===\n")).concat();
    let mut files = crate::support::walked("2 1\n..", things, &(yarn + "title: Setup\n---\n<<declare $n = 1>>\n===\n"));
    crate::support::edit(&mut files, "trade\n", "trade melee\nonline = true\n");
    files.insert("melee.xml", &br#"<game><melee atk="3" def="1" hp="40" xp="50 * $level" damage="$atk"/></game>"#[..]);
    let warnings = |files: &talewright::Files| {
        let loaded = talewright::load(files).unwrap_or_else(|errors| panic!("{}", crate::support::render(&errors)));
        Vec::from_iter(loaded.warnings.into_iter().map(|warning| warning.message))
    };
    let mut found = warnings(&files);
    found.sort();
    assert_eq!(found, ["`rat` is on no map", "nothing starts the node `Lost`", "the character `ann` is on no map"]);
    crate::support::edit(&mut files, "Hello.", "<<jump {\"Lo\" + \"st\"}>>");
    assert_eq!(warnings(&files).len(), 2);
}

#[test]
fn an_effect_of_a_system_that_is_not_listed_names_that_system() {
    use crate::support::{ROOMS, edit, errors, files, render};
    let mut files = files("", &format!("{ROOMS}<event id='e'><talk node='A'/></event>"));
    files.insert("a.yarn", &b"title: A\n---\n<<shop stall>>\n===\n"[..]);
    assert!(render(&errors(&files)).contains("`<talk>` belongs to the system `dialogue`"));
    edit(&mut files, "= scenes", "= scenes dialogue");
    assert!(render(&errors(&files)).contains("`<shop>` belongs to the system `trade`"));
}

#[test]
fn a_win_before_the_first_turn_and_a_placement_with_two_meanings_are_warnings() {
    use crate::support::{checked, folder, walked};
    let things = "<sign id='x'><text>Hi.</text></sign><chest id='x'/><event id='w' ending='win'/>";
    let found = checked(folder(&walked("2 1\n..\n\n1 0 x", things, "")).path(), "").1["diagnostics"].to_string();
    assert!(found.contains("before the first turn") && found.contains("and not the `<chest>`"), "{found}");
}
