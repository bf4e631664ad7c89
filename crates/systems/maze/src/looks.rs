//! A maze's pictures. Each may be left out, and a face then draws something plain.

use std::sync::Arc;

use talewright_content::{Field, Record};
use talewright_core::{Builder, Heading, Sprite, Tile};
use talewright_world::Sprites;

pub(crate) struct Looks {
    /// By exits: the pictures to choose from. With no exits it is the rock.
    tiles: [Vec<Tile>; 16],
    pub hero: Option<Arc<Sprite>>,
    pub monster: Option<Arc<Sprite>>,
    pub chest: Option<Arc<Sprite>>,
    pub entrance: Option<Arc<Sprite>>,
    pub exit: Option<Arc<Sprite>>,
    pub flight: Option<Arc<str>>,
    pub stench: Option<Arc<str>>,
}

fn shape_name(exits: u8) -> String {
    if exits == 0 { "rock".to_owned() } else { Heading::among(exits).map(|heading| &heading.name()[..1]).collect() }
}

fn turned(exits: u8, quarter_turns: u8) -> u8 {
    (exits << quarter_turns | exits >> (4 - quarter_turns)) & 15
}

impl Looks {
    pub fn read(builder: &mut Builder<'_>, record: &Record, monster: &Record) -> Self {
        let (sprites, none) = (Sprites::declare(builder), Record::default());
        let pictures = record.children("pictures").next().unwrap_or(&none);
        Self {
            tiles: pictures.get("tiles").map(|folder| read_tiles(builder, folder)).unwrap_or_default(),
            hero: sprites.read(builder, record),
            monster: sprites.read(builder, monster),
            chest: builder.picture(pictures, "chest").map(Sprite::still),
            entrance: builder.picture(pictures, "entrance").map(Sprite::still),
            exit: builder.picture(pictures, "exit").map(Sprite::still),
            flight: builder.picture(pictures, "flight"),
            stench: builder.picture(pictures, "stench"),
        }
    }

    pub fn tile(&self, exits: u8, lot: u32) -> Option<Tile> {
        let choices = &self.tiles[exits as usize];
        choices.get(lot as usize % choices.len().max(1)).cloned()
    }

    pub fn rock(&self) -> Vec<Arc<str>> {
        self.tiles[0].iter().map(|tile| tile.image.clone()).collect()
    }
}

/// A shape that has no picture of its own borrows one, turned.
fn read_tiles(builder: &mut Builder<'_>, folder: &Field) -> [Vec<Tile>; 16] {
    let mut drawn: [Vec<Arc<str>>; 16] = Default::default();
    let names: Vec<String> = (0..16).map(shape_name).collect();
    for path in builder.files_in(&folder.text) {
        let file = path.rsplit('/').next().unwrap_or_default().to_ascii_lowercase();
        let is_picture = [".svg", ".png", ".jpg", ".jpeg", ".webp", ".gif"].iter().any(|ending| file.ends_with(ending));
        match names.iter().position(|name| file.split(['-', '.']).next() == Some(name)) {
            Some(exits) if is_picture => drawn[exits].extend(builder.picture_at(&Field::new(&path, folder.span))),
            None if is_picture => builder.warn(
                folder.span,
                format!("`{path}` is not the name of a tile"),
                "name it after its exits in the order n, e, s, w, like `nes.svg` or `nes-2.svg`, or else `rock.svg`",
            ),
            _ => {}
        }
    }
    let tiles: [Vec<Tile>; 16] = std::array::from_fn(|exits| {
        let borrowed =
            (0..4).map(|quarter_turns| (&drawn[turned(exits as u8, (4 - quarter_turns) % 4) as usize], quarter_turns));
        let found = borrowed.into_iter().find(|(images, _)| !images.is_empty());
        found
            .iter()
            .flat_map(|&(images, quarter_turns)| {
                images.iter().map(move |image| Tile { image: image.clone(), quarter_turns })
            })
            .collect()
    });
    let lacking = [1, 3, 5, 7, 15].into_iter().filter(|&exits| tiles[exits].is_empty());
    let lacking: Vec<String> = lacking.map(|exits| format!("{}.svg", names[exits])).collect();
    if !lacking.is_empty() {
        builder.error(
            folder.span,
            format!("the folder `{}` lacks some tiles", folder.text),
            format!("add {}", lacking.join(", ")),
        );
    }
    tiles
}
