//! Sheets of animation frames.

use std::sync::Arc;

use talewright_content::{Field, Record, map::TileMap};
use talewright_core::{Builder, Shape, Sprite};

static SPRITE: Shape = Shape::new("sprite", &["id", "image", "rows"], &["frames"]);

const WALKING_ROWS: [&str; 4] = ["walk_south", "walk_west", "walk_east", "walk_north"];

pub struct Sprites(Vec<Option<Arc<Sprite>>>);

impl Sprites {
    pub const SHAPE: &'static Shape = &SPRITE;

    pub fn declare(builder: &mut Builder<'_>) -> Arc<Self> {
        const USUAL_FRAMES: u32 = 4;
        builder.shared(|builder| {
            let sheets = builder.definitions(SPRITE.name).into_iter().map(|record| {
                let rows =
                    record.get("rows").map(Field::list).unwrap_or_default().into_iter().map(|row| row.text).collect();
                let frames = builder.whole(record, "frames", 1..=64).unwrap_or(USUAL_FRAMES);
                Some(Arc::new(Sprite { image: builder.picture(record, "image")?, frames, rows }))
            });
            Arc::new(Self(sheets.collect()))
        })
    }

    /// The `<sprite>` with this id.
    pub fn named(&self, builder: &Builder<'_>, id: &str) -> Option<Option<Arc<Sprite>>> {
        builder.names(SPRITE.name).find(id).map(|index| self.0[index as usize].clone())
    }

    /// The `sprite` attribute, which names a `<sprite>` or is the path of a still picture.
    pub fn read(&self, builder: &mut Builder<'_>, record: &Record) -> Option<Arc<Sprite>> {
        let field = record.get("sprite")?;
        if builder.names(SPRITE.name).find(&field.text).is_none() && field.text.contains(['.', '/', '\\']) {
            return builder.picture_at(field).map(Sprite::still);
        }
        self.0[builder.resolve(SPRITE.name, field)? as usize].clone()
    }

    /// The field names a `<sprite>` or a picture. `opens` says that the thing has a shut and an open state.
    pub fn on_map(builder: &mut Builder<'_>, field: &Field, map: Option<&TileMap>, opens: bool) -> Option<Arc<Sprite>> {
        if let Some(defined) = Self::declare(builder).named(builder, &field.text) {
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
}
