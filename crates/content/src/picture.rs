//! Checks that a file is a picture, and measures it.

use std::sync::Arc;

use imagesize::ImageType;

use crate::{FileId, decode, xml};

#[derive(Clone, Debug)]
pub struct Picture {
    pub bytes: Arc<[u8]>,
    pub media_type: &'static str,
    /// The size in the units that an `area` uses.
    pub width: f64,
    pub height: f64,
    /// How many pixels one of those units is meant to take.
    pub scale: f64,
}

impl Picture {
    /// The size of a picture that states none.
    pub const DEFAULT_SIZE: (f64, f64) = (640.0, 480.0);

    /// The error says what is wrong with the file.
    pub fn read(path: &str, bytes: &Arc<[u8]>) -> Result<Self, String> {
        let ((media_type, (width, height)), scale) = if path.to_ascii_lowercase().ends_with(".svg") {
            svg_size(bytes).map(|(size, scale)| (("image/svg+xml", size), scale))?
        } else {
            (raster(bytes)?, 1.0)
        };
        Ok(Self { bytes: bytes.clone(), media_type, width, height, scale })
    }
}

fn raster(bytes: &[u8]) -> Result<(&'static str, (f64, f64)), String> {
    let media_type = match imagesize::image_type(bytes) {
        Ok(ImageType::Png) => "image/png",
        Ok(ImageType::Jpeg) => "image/jpeg",
        Ok(ImageType::Webp) => "image/webp",
        Ok(ImageType::Gif) => "image/gif",
        _ => return Err("it is not an SVG, PNG, JPEG, WebP or GIF picture".into()),
    };
    let size = imagesize::blob_size(bytes).ok().filter(|size| size.width > 0 && size.height > 0);
    size.map(|size| (media_type, (size.width as f64, size.height as f64))).ok_or("it is cut short or damaged".into())
}

fn svg_size(bytes: &[u8]) -> Result<((f64, f64), f64), String> {
    let text = decode(bytes);
    let text = xml::without_declaration(&text);
    let document = xml::parse(&text, FileId::default()).map_err(|problem| {
        let line = text.bytes().take(problem.span.start as usize).filter(|&byte| byte == b'\n').count() + 1;
        format!("on its line {line}, {}", problem.message)
    })?;
    let root = document.root_element();
    if root.tag_name().name() != "svg" {
        return Err("its root element is not `<svg>`".into());
    }
    let length =
        |text: &str| text.trim().trim_end_matches("px").parse::<f64>().ok().filter(|n| n.is_finite() && *n > 0.0);
    let view_box = root.attribute("viewBox").and_then(|text| {
        let mut sizes = text.split([' ', ',']).filter(|part| !part.is_empty()).skip(2);
        Some((length(sizes.next()?)?, length(sizes.next()?)?))
    });
    let stated = || Some((length(root.attribute("width")?)?, length(root.attribute("height")?)?));
    let size = view_box.or_else(stated).unwrap_or(Picture::DEFAULT_SIZE);
    Ok((size, stated().map_or(1.0, |stated| stated.0 / size.0)))
}
