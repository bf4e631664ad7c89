//! Finds the sprite of something on a map, and how its sheet is laid out.

use std::sync::Arc;

use talewright_content::{Field, map::TileMap};
use talewright_core::{Builder, Sprite};
use talewright_world::Sprites;

const WALKING_ROWS: [&str; 4] = ["walk_south", "walk_west", "walk_east", "walk_north"];

/// The field names a `<sprite>` or a picture. `opens` says that the thing has a shut and an open state.
pub(crate) fn sprite(
    builder: &mut Builder<'_>,
    field: &Field,
    map: Option<&TileMap>,
    opens: bool,
) -> Option<Arc<Sprite>> {
    if let Some(defined) = Sprites::declare(builder).named(builder, &field.text) {
        return defined;
    }
    let image = builder.picture_named(field)?;
    let picture = &builder.game().pictures[&image];
    let (width, height) = (picture.width, picture.height);
    // A text map scales its pictures to its tiles, so there the pictures say how large a tile is.
    let drawn = map.and_then(|map| map.stamps.first()).map_or(f32::MAX, |stamp| stamp.frames[0].source[2]);
    let tile = f64::from(drawn).min(map.map_or(32, |map| map.tile_size[0]).into());
    let is_sheet = |&frames: &u32| {
        let frames = f64::from(frames);
        width == frames * tile && height >= 4.0 * tile || width >= frames * tile && width * 4.0 == height * frames
    };
    Some(match [4, 3].into_iter().find(is_sheet) {
        _ if opens && width == 2.0 * height => Arc::new(Sprite { image, frames: 2, rows: Vec::new() }),
        Some(frames) if !opens => Arc::new(Sprite { image, frames, rows: WALKING_ROWS.map(str::to_owned).into() }),
        _ => Sprite::still(image),
    })
}

/// The frame in which a sprite stands still.
pub(crate) fn standing_frame(sprite: Option<&Sprite>) -> u32 {
    u32::from(sprite.is_some_and(|sprite| sprite.frames == 3))
}
