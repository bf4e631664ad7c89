//! Files as people save them give the same game as clean ones.

use talewright::Files;

use crate::support::{compile, play};

const INI: &str = "[game]\nid = test\ntitle = Café\nsystems = scenes\nstart = a\n";
const XML: &str = "<game>\n<scene id=\"a\" name=\"Café\">\n<text>One two.\n\nThree &amp; four.</text>\n<exit to=\"b\"/>\n</scene>\n\
    <scene id=\"b\"/>\n<item id=\"k\" held=\"true\" usable=\"a b\" consumed=\"true\"/>\n</game>\n";
const CSV: &str = "id,start,max\nweight,1.5,9\n";

fn observe(ini: &[u8], xml: &[u8], csv: &[u8]) -> String {
    let droppings = [("._world.xml", &b"\0"[..]), ("world.xml~", b"<"), (".git/x.xml", b"<")];
    let game = compile(
        &[("game.ini", ini), ("wörld/world.xml", xml), ("vars.csv", csv)].into_iter().chain(droppings).collect(),
    );
    let (start, end) = (play(&game, "@expect $weight == 1.5"), play(&game, "go b;use k;@expect not has(k)"));
    format!("{} {:?} {:?}", game.manifest.title, start.view(), end.save())
}

fn clean() -> String {
    observe(INI.as_bytes(), XML.as_bytes(), CSV.as_bytes())
}

#[test]
fn encodings_and_line_endings() {
    let forms: [fn(&str) -> Vec<u8>; 8] = [
        |text| format!("\u{feff}{text}").into(),
        |text| format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect(),
        |text| format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_be_bytes).collect(),
        |text| text.chars().map(|c| c as u8).collect(),
        |text| text.replace('\n', "\r\n").into(),
        |text| text.replace('\n', "\r").into(),
        |text| text.trim_end().into(),
        |text| format!("\n\n{}", text.replace('\n', " \t\n")).into(),
    ];
    assert!(clean().contains(r#"["One two.", "Three & four."]"#));
    for (number, form) in forms.iter().enumerate() {
        assert_eq!(observe(&form(INI), &form(XML), &form(CSV)), clean(), "form {number}");
    }
}

#[test]
fn spellings_of_ini_xml_and_csv() {
    let ini = "; a note\n[ GAME ]\n  ID=test\n# another\nTitle\t=  Café \nSYSTEMS = scenes\nStart = a";
    assert_eq!(observe(ini.as_bytes(), XML.as_bytes(), CSV.as_bytes()), clean());
    for (from, to) in [
        ("<game>", "<?xml version=\"1.0\" encoding=\"UTF-8\"?><!DOCTYPE game SYSTEM \"game.dtd\"><game><!-- note -->"),
        ("Three &amp; four.", "<![CDATA[Three & four.]]>"),
        ("One two.", "\n    One\n\t<!-- note --> two."),
        ("One two.", "One\n  <!-- act one -- the gate -->\n  two."),
        ("One two.", "One\n<![CDATA[\ntwo.]]>"),
        ("é", "&#233;"),
        ("\"true\"", "\" Yes \""),
        ("\"true\"", "'1'"),
        ("\"a b\"", "\"a, b,\""),
    ] {
        assert_eq!(observe(INI.as_bytes(), XML.replace(from, to).as_bytes(), CSV.as_bytes()), clean(), "{to}");
    }
    for csv in [
        "\"id\",\"start\",\"min\",\"max\"\n\"weight\",\"1.5\",\"\",\"9\"",
        "id;start;max\nweight;1,5;9",
        "id;start;max\nweight;1,500;9",
        "Our variables,,\n,,\nID, Start ,max\n\nweight,\"1.5\",9\n,,\n",
        "id\tstart\nweight\t1.5",
    ] {
        assert_eq!(observe(INI.as_bytes(), XML.as_bytes(), csv.as_bytes()), clean(), "{csv}");
    }
}

#[test]
fn a_windows_path_works_with_a_warning() {
    let xml = XML.replace("name=\"Café\"", r#"image="ART\Cafe.svg""#);
    let files = Files::from_iter([
        ("game.ini", INI),
        ("w.xml", &xml),
        ("art/cafe.svg", "<svg xmlns='http://www.w3.org/2000/svg'/>"),
    ]);
    let loaded = talewright::load(&files).ok().unwrap();
    assert!(loaded.game.pictures.contains_key("art/cafe.svg"));
    assert!(loaded.warnings[0].to_string().contains("write `art/cafe.svg`"));
}

#[test]
fn an_accent_in_a_file_name_may_be_composed_or_not() {
    let xml = XML.replace("name=\"Café\"", "image=\"clé.svg\"");
    let files = Files::from_iter([
        ("game.ini", INI),
        ("w.xml", &xml),
        ("cle\u{301}.svg", "<svg xmlns='http://www.w3.org/2000/svg'/>"),
    ]);
    assert_eq!(talewright::load(&files).ok().unwrap().warnings, []);
}
