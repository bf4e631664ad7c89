//! A small online game in which coins and gems are neither made nor destroyed, and the ledger of a world of it.

use std::collections::BTreeMap;

use talewright::{Files, Game, Save};
use talewright_core::Stream;

use crate::support::{TILE, edit};

pub fn files() -> Files {
    let definitions = r#"<game>
        <item id="coin" unique="false" held="true" count="100" droppable="true"/>
        <item id="gem" unique="false" held="true" count="1" droppable="true"/>
        <item id="token" unique="false"/>
        <action id="mint"/>
        <event id="minted" kind="repeat" action="mint"><give item="token"/></event>
        <achievement id="minter" if="has(token)">Mint a token.</achievement>
    </game>"#;
    Files::from_iter([
        (
            "game.ini",
            "[game]\nid = market\ntitle = Market\nsystems = overworld\nonline = true\nstart = a\npile_ticks = 1000000000\n",
        ),
        ("maps/tiles.txt", ".\ntile.svg\nTrue\n"),
        ("maps/tile.svg", TILE),
        ("maps/a.map", "3 1\n\n...\n\n1 0 start\n2|0|b|1|0\n"),
        ("maps/b.map", "3 1\n\n...\n\n2|0|a|1|0\n"),
        ("world.xml", definitions),
    ])
}

/// The realm counts the tokens that have been minted.
pub fn with_a_realm() -> Files {
    let mut files = files();
    edit(&mut files, "<action ", r#"<var id="minted" start="0" scope="realm"/><action "#);
    edit(&mut files, "</event>", r#"<set var="minted" to="$minted + 1"/></event>"#);
    files
}

pub fn trade(dice: &mut Stream) -> &'static str {
    let all = [
        "drop coin 7",
        "drop gem 1",
        "take all",
        "take gem",
        "take coin 3",
        "move east",
        "move east",
        "move west",
        "do mint",
    ];
    all[dice.below(all.len() as u32) as usize]
}

#[derive(Debug, Default)]
pub struct Ledger {
    /// By account.
    pub tokens: BTreeMap<u32, u32>,
    /// The highest id of any pile so far, by map.
    pub piles_made: BTreeMap<String, u64>,
    pub lying: u32,
}

/// It fails unless there are 100 coins and one gem for each character.
#[track_caller]
pub fn audit<'a>(game: &Game, saves: impl Iterator<Item = &'a String>) -> Ledger {
    let (mut ledger, mut totals) = (Ledger::default(), [0; 3]);
    for text in saves {
        let restored = Save::from_json(text.as_bytes()).unwrap().restore(game).unwrap();
        assert_eq!(restored.notes, [""; 0]);
        for zone in restored.world.zones() {
            for now in zone.readers(game) {
                let held = [0, 1, 2].map(|item| now.evaluate(&game.stocks[item].total).unwrap().index());
                (0..3).for_each(|item| totals[item] += held[item]);
                assert_eq!(ledger.tokens.insert(now.actor().unwrap().0, held[2]), None);
            }
            for &(item, count) in zone.commons().piles().values().flat_map(|pile| &pile.items) {
                totals[item as usize] += count;
                ledger.lying += count;
            }
        }
        let json: serde_json::Value = serde_json::from_str(text).unwrap();
        let made = json["zones"]
            .as_object()
            .unwrap()
            .iter()
            .filter_map(|(id, zone)| Some((id, zone["commons"]["piles_made"].as_u64()?)));
        ledger.piles_made.extend(made.map(|(id, made)| (id.rsplit(':').next().unwrap().to_owned(), made)));
    }
    let characters = ledger.tokens.len() as u32;
    assert_eq!(totals[..2], [100 * characters, characters], "{ledger:?}");
    ledger
}
