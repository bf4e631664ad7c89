//! Sheets of animation frames.

use std::sync::Arc;

use talewright_content::{Field, Record};
use talewright_core::{Builder, Shape, Sprite};

static SPRITE: Shape = Shape::new("sprite", &["id", "image", "rows"], &["frames"]);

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
}
