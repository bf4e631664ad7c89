//! The `map` commands, on each form that a map's file can take. All hold the same 4 by 3 map.

use std::io::Write;

use base64::{Engine, engine::general_purpose::STANDARD};
use flate2::{Compression, write};
use serde_json::json;
use talewright::Files;

use crate::support::{Ran, TILE, folder, run};

/// Tile 2 is a wall. One is flipped, which sets its top bit.
const CELLS: [u32; 12] = [1, 2, 1, 1, 1, 0x8000_0002, 1, 2, 1, 1, 1, 1];
pub const TILESET: &str = r#"<tileset firstgid="1" name="t" tilewidth="16" tileheight="16" tilecount="4" columns="2">
<image source="tile.svg" width="32" height="32"/>
<tile id="1"><properties><property name="walkable" type="bool" value="false"/></properties></tile></tileset>"#;

fn csv() -> String {
    CELLS.map(|cell| cell.to_string()).join(",")
}

pub fn tmx(inside: &str) -> String {
    format!(
        "<map orientation=\"orthogonal\" width=\"4\" height=\"3\" tilewidth=\"16\" tileheight=\"16\">\n{TILESET}\n{inside}\n</map>"
    )
}

pub fn layer(attributes: &str, data: &str) -> String {
    format!(r#"<layer name="ground" width="4" height="3"><data {attributes}>{data}</data></layer>"#)
}

pub fn packed(compression: &str, cells: &[u32]) -> String {
    let bytes: Vec<u8> = cells.iter().flat_map(|cell| cell.to_le_bytes()).collect();
    let mut out = Vec::new();
    match compression {
        "zlib" => write::ZlibEncoder::new(&mut out, Compression::fast()).write_all(&bytes).unwrap(),
        "gzip" => write::GzEncoder::new(&mut out, Compression::fast()).write_all(&bytes).unwrap(),
        "zstd" => out = ruzstd::encoding::compress_to_vec(&bytes[..], ruzstd::encoding::CompressionLevel::Fastest),
        _ => out = bytes,
    }
    let named = if compression.is_empty() { String::new() } else { format!(r#" compression="{compression}""#) };
    layer(&format!(r#"encoding="base64"{named}"#), &STANDARD.encode(out))
}

pub fn tmj() -> String {
    let wall = json!({"id": 1, "properties": [{"name": "walkable", "type": "bool", "value": false}]});
    let tileset = json!({"firstgid": 1, "name": "t", "tilewidth": 16, "tileheight": 16, "tilecount": 4, "columns": 2,
        "image": "tile.svg", "imagewidth": 32, "imageheight": 32, "tiles": [wall]});
    let layer = json!({"type": "tilelayer", "name": "ground", "width": 4, "height": 3, "data": CELLS});
    json!({"orientation": "orthogonal", "width": 4, "height": 3, "tilewidth": 16, "tileheight": 16,
        "tilesets": [tileset], "layers": [{"type": "group", "name": "all", "layers": [layer]}]})
    .to_string()
}

fn ask(words: &str, name: &str, text: &str, input: &str) -> Ran {
    let files = Files::from_iter([
        (name, text),
        ("tile.svg", TILE),
        ("tiles.txt", "F\r\ntile.svg\r\nTrue\r\n\r\n \r\ntile.svg\r\nTrue\r\n#\r\ntile.svg\r\nfalse"),
        ("t.tsx", &TILESET.replace(r#"firstgid="1" "#, "")),
        ("wall.tx", r#"<template><object class="collision" width="16" height="16"/></template>"#),
    ]);
    run(folder(&files).path(), &words.replace("FILE", name), input)
}

#[track_caller]
fn is_the_map(name: &str, text: &str) {
    let info = ask("map info FILE --json", name, text, "");
    assert_eq!(info.json_lines(), [json!({"width": 4, "height": 3, "blocked": 3})], "{text}: {}", info.err);
    assert_eq!(ask("map path FILE", name, text, "0 0 3 0\n0 0 0 0\n0 0 1 0\n").out, "7\n0\nnone\n", "{text}");
}

#[test]
fn every_encoding_gives_the_same_map() {
    for compression in ["", "zlib", "gzip", "zstd"] {
        is_the_map("m.tmx", &tmx(&packed(compression, &CELLS)));
    }
    is_the_map("m.tmx", &tmx(&layer("", &CELLS.map(|cell| format!(r#"<tile gid="{cell}"/>"#)).concat())));
    let plain = tmx(&layer(r#"encoding="csv""#, &csv()));
    is_the_map("m.tmx", &plain);
    is_the_map("m.tmx", &plain.replace(TILESET, r#"<tileset firstgid="1" source="t.tsx"/>"#));
    let chunk = format!(r#"<chunk x="-16" y="32" width="4" height="3">{}</chunk>"#, csv());
    is_the_map("m.tmx", &tmx(&layer(r#"encoding="csv""#, &chunk)).replace("<map ", r#"<map infinite="1" "#));
    is_the_map("m.tmj", &tmj());
    is_the_map("m.map", "type octile\nheight 3\nwidth 4\nmap\n.@G.\n.T.W\nS...\n");
    is_the_map("m.map", "\u{feff}4 3\r\n\r\nsong\r\n\r\nF#\r\nF#F#\r\nFFFF\r\n\r\n\r\n0 0 anyone\r\n2|2|hall|1|1");
}

#[test]
fn a_lone_map_finds_its_tiles_two_folders_up_and_no_further() {
    let map = "2 1\nF#";
    assert_eq!(ask("map info FILE --json", "a/b/m.map", map, "").json_lines()[0]["blocked"], 1);
    assert!(ask("map info FILE --json", "a/b/c/m.map", map, "").err.contains("no tiles.txt"));
}

#[test]
fn a_collision_layer_or_object_blocks_tiles() {
    let walls = layer(r#"encoding="csv""#, "0,3,0,0,0,3,0,3,0,0,0,0").replace("ground", "COLLISION");
    is_the_map("m.tmx", &tmx(&walls));
    is_the_map(
        "m.tmx",
        &tmx(r#"<objectgroup name="o"><object type="collision" x="20" y="4" width="14" height="8"/>
            <object class="collision" x="16" y="16"><polygon points="8,0 16,16 0,16"/></object>
            <object template="wall.tx" x="48" y="16"/><object x="0" y="0" width="64" height="48"/></objectgroup>"#),
    );
}

#[test]
fn a_bad_tiled_map_is_refused_whole_with_its_place() {
    let plain = tmx(&layer(r#"encoding="csv""#, &csv()));
    for (text, place, clue) in [
        (plain.replace("orthogonal", "isometric"), "m.tmx:1:", "isometric"),
        (plain.replace("orthogonal", "hexagonal"), "m.tmx:1:", "hexagonal"),
        (plain.replace(TILESET, r#"<tileset firstgid="1" source="lost.tsx"/>"#), "m.tmx:2:", "lost.tsx"),
        (plain.replace(",1,1,1,1<", ",1<"), "m.tmx:5:", "12"),
        (tmx(&packed("zlib", &CELLS[..11])), "m.tmx:5:", "12"),
        (tmx(&packed("gzip", &vec![1; 2_000_000])), "m.tmx:5:", "12"),
        (tmx(&packed("zstd", &vec![1; 200_000])), "m.tmx:5:", "12"),
    ] {
        let ran = ask("map info FILE --json", "m.tmx", &text, "");
        assert!(ran.code != 0 && ran.err.contains(place) && ran.err.contains(clue), "{clue}: {}{}", ran.out, ran.err);
    }
}
