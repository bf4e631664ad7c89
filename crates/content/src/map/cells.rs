//! Decodes the cells of a Tiled layer.

use std::io::Read;

use base64::{Engine, engine::general_purpose::STANDARD};

use crate::{Problem, Record};

/// The `count` cells in `holder`, which is `data` or one of its chunks. Nothing is expanded past that many.
pub(super) fn decode(data: &Record, holder: &Record, count: usize) -> Result<Vec<u32>, Problem> {
    let text = holder.prose.clone().unwrap_or_default();
    let span = holder.prose.as_ref().map_or(holder.span(), |prose| prose.span);
    let damaged = |span, what: String| Problem::error(span, what).help("save the map again from Tiled");
    let number = |field: &crate::Field, number: &str| {
        number
            .parse::<u32>()
            .map_err(|_| damaged(field.part(number).span, format!("`{number}` is not a tile's number")))
    };
    let cells: Vec<u32> = match data.get("encoding") {
        None => {
            let tile = |tile: &Record| tile.get("gid").map_or(Ok(0), |gid| number(gid, &gid.text));
            holder.children("tile").map(tile).collect::<Result<_, _>>()?
        }
        Some(encoding) if encoding.text == "csv" => {
            let entries = text.text.split(|c: char| c == ',' || c.is_whitespace()).filter(|entry| !entry.is_empty());
            entries.take(count + 1).map(|entry| number(&text, entry)).collect::<Result<_, _>>()?
        }
        Some(encoding) if encoding.text == "base64" => {
            let packed: Vec<u8> = text.text.bytes().filter(|byte| !byte.is_ascii_whitespace()).collect();
            let packed = STANDARD.decode(packed).map_err(|_| damaged(span, "this layer is not valid base64".into()))?;
            let bytes = expand(data, &packed, 4 * count as u64 + 4)?;
            let bytes = bytes.map_err(|cause| damaged(span, format!("this layer cannot be decompressed: {cause}")))?;
            let (cells, rest) = bytes.as_chunks();
            let extra = (!rest.is_empty() && cells.len() == count).then_some(0);
            cells.iter().map(|cell| u32::from_le_bytes(*cell)).chain(extra).collect()
        }
        Some(other) => return Err(damaged(other.span, format!("the encoding `{}` is not one of Tiled's", other.text))),
    };
    match cells.len() {
        found if found < count => {
            Err(damaged(span, format!("this layer has {found} tiles, and its size needs {count}")))
        }
        found if found > count => Err(damaged(span, format!("this layer has more than the {count} tiles of its size"))),
        _ => Ok(cells),
    }
}

fn expand(data: &Record, packed: &[u8], most_bytes: u64) -> Result<std::io::Result<Vec<u8>>, Problem> {
    let source: Box<dyn Read> = match data.get("compression") {
        None => Box::new(packed),
        Some(method) => match method.text.as_str() {
            "zlib" => Box::new(flate2::bufread::ZlibDecoder::new(packed)),
            "gzip" => Box::new(flate2::bufread::GzDecoder::new(packed)),
            "zstd" => match ruzstd::decoding::StreamingDecoder::new(packed) {
                Ok(decoder) => Box::new(decoder),
                Err(cause) => return Ok(Err(std::io::Error::other(cause.to_string()))),
            },
            other => {
                let message = format!("the compression `{other}` is not one of Tiled's");
                return Err(Problem::error(method.span, message).help("use zlib, gzip or zstd"));
            }
        },
    };
    let mut bytes = Vec::new();
    Ok(source.take(most_bytes).read_to_end(&mut bytes).map(|_| bytes))
}
