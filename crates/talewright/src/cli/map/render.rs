//! Draws a map as a PNG.

use std::io::Cursor;

use resvg::{
    tiny_skia::{Color, FilterQuality, IntRect, Paint, Pattern, Pixmap, Rect, SpreadMode, Transform},
    usvg,
};
use talewright_content::{
    Picture, decode,
    map::{MapFile, Piece, Sheet, TileMap},
};

const MOST_PIXELS: u64 = 1 << 27;
/// Over all of a map's pictures.
const MOST_SOURCE_PIXELS: f64 = (1u64 << 28) as f64;

pub fn png(MapFile { map, pictures, .. }: &MapFile) -> Result<Vec<u8>, String> {
    let [width, height] =
        [(map.width, 0), (map.height, 1)].map(|(tiles, axis)| u64::from(tiles) * u64::from(map.tile_size[axis]));
    let source_pixels: f64 = pictures.iter().flatten().map(|picture| picture.width * picture.height).sum();
    if source_pixels > MOST_SOURCE_PIXELS {
        return Err("the map's pictures have more than the limit of 268,435,456 pixels; use smaller ones".to_owned());
    }
    // A map that is too large to draw whole is drawn smaller.
    let scale = (MOST_PIXELS as f64 / (width as f64 * height as f64)).sqrt().min(1.0);
    let [width, height] = [width, height].map(|side| ((side as f64 * scale) as u32).max(1));
    let mut canvas = Pixmap::new(width, height).ok_or("the map is too large to draw")?;
    map.background.into_iter().for_each(|[red, green, blue]| canvas.fill(Color::from_rgba8(red, green, blue, 255)));
    let sheets = map
        .sheets
        .iter()
        .zip(pictures)
        .map(|(sheet, picture)| picture.as_ref().map(|picture| decoded(sheet, picture)).transpose());
    let sheets: Vec<Option<Pixmap>> = sheets.collect::<Result<_, _>>()?;
    let whole = Transform::from_scale(scale as f32, scale as f32);
    if sheets.iter().all(Option::is_none) {
        outline(&mut canvas, map, whole);
    }
    for layer in
        [false, true].into_iter().flat_map(|is_above| map.layers.iter().filter(move |layer| layer.is_above == is_above))
    {
        let mut cut: Vec<Option<Option<Pixmap>>> = vec![None; map.stamps.len()];
        for Piece { stamp, matrix: [a, b, c, d, e, f] } in map.pieces(layer, [0..map.width, 0..map.height]) {
            let Some(tile) = cut[stamp as usize].get_or_insert_with(|| tinted(map, &sheets, stamp, layer.tint)) else {
                continue;
            };
            let size = [tile.width() as f32, tile.height() as f32];
            let shader = Pattern::new(
                tile.as_ref(),
                SpreadMode::Pad,
                FilterQuality::Nearest,
                layer.tint[3],
                Transform::identity(),
            );
            let placed =
                whole.pre_concat(Transform::from_row(a / size[0], b / size[0], c / size[1], d / size[1], e, f));
            if let Some(area) = Rect::from_xywh(0.0, 0.0, size[0], size[1]) {
                canvas.fill_rect(area, &Paint { shader, anti_alias: false, ..Paint::default() }, placed, None);
            }
        }
    }
    let pixels =
        canvas.pixels().iter().map(|pixel| pixel.demultiply()).flat_map(|c| [c.red(), c.green(), c.blue(), c.alpha()]);
    let (picture, mut out) = (image::RgbaImage::from_vec(width, height, pixels.collect()), Cursor::new(Vec::new()));
    picture.unwrap_or_default().write_to(&mut out, image::ImageFormat::Png).map_err(|error| error.to_string())?;
    Ok(out.into_inner())
}

/// For a map with no pictures: what is blocked is dark.
fn outline(canvas: &mut Pixmap, map: &TileMap, whole: Transform) {
    canvas.fill(Color::from_rgba8(232, 226, 208, 255));
    let (mut paint, [width, height]) =
        (Paint { anti_alias: false, ..Paint::default() }, map.tile_size.map(|side| side as f32));
    paint.set_color_rgba8(48, 44, 60, 255);
    let blocked = (0..map.blocked.len() as u32).map(|index| map.tile(index)).filter(|&at| !map.is_walkable(at));
    for area in blocked.filter_map(|[x, y]| Rect::from_xywh(x as f32 * width, y as f32 * height, width, height)) {
        canvas.fill_rect(area, &paint, whole, None);
    }
}

fn decoded(sheet: &Sheet, picture: &Picture) -> Result<Pixmap, String> {
    let damaged =
        |cause: &dyn std::fmt::Display| format!("`{}` cannot be drawn: {cause}; export it again", sheet.image);
    let mut pixmap =
        Pixmap::new(picture.width.ceil() as u32, picture.height.ceil() as u32).ok_or_else(|| damaged(&"its size"))?;
    if picture.media_type == "image/svg+xml" {
        let mut resolvers = usvg::Resolvers::default();
        // A picture reads no other file.
        resolvers.image_href.resolve_string = Box::new(|_, _, _| None);
        let tree = usvg::Tree::from_str(&decode(&picture.bytes), &usvg::Options::default(), &resolvers)
            .map_err(|error| damaged(&error))?;
        let fit = Transform::from_scale(sheet.size[0] / tree.size().width(), sheet.size[1] / tree.size().height());
        resvg::render(&tree, fit, &mut pixmap.as_mut());
        return Ok(pixmap);
    }
    let read = image::load_from_memory(&picture.bytes).map_err(|error| damaged(&error))?.into_rgba8();
    for (pixel, &image::Rgba([red, green, blue, alpha])) in pixmap.pixels_mut().iter_mut().zip(read.pixels()) {
        let alpha = if sheet.transparent == Some([red, green, blue]) { 0 } else { alpha };
        *pixel = resvg::tiny_skia::ColorU8::from_rgba(red, green, blue, alpha).premultiply();
    }
    Ok(pixmap)
}

/// A stamp's first frame.
fn tinted(map: &TileMap, sheets: &[Option<Pixmap>], stamp: u32, tint: [f32; 4]) -> Option<Pixmap> {
    let frame = map.stamps[stamp as usize].frames[0];
    let [left, top, width, height] = frame.source;
    let mut tile = sheets[frame.sheet as usize].as_ref()?.clone_rect(IntRect::from_xywh(
        left as i32,
        top as i32,
        width as u32,
        height as u32,
    )?)?;
    for pixel in tile.data_mut().chunks_mut(4) {
        (0..3).for_each(|channel| pixel[channel] = (f32::from(pixel[channel]) * tint[channel]) as u8);
    }
    Some(tile)
}
