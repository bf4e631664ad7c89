//! Reads the maps of the Moving AI pathfinding benchmarks.

use super::{reader::Reader, text::require_rows};
use crate::{FileId, Problem};

pub(super) fn read(reader: &mut Reader<'_>, file: FileId) -> Result<(), Problem> {
    let mut lines: Vec<_> = reader.sources.lines(file).into_iter().map(crate::Field::trimmed).collect();
    lines.retain(|line| !line.text.is_empty());
    let misread = |span| {
        Problem::error(span, "this header cannot be read")
            .help("a Moving AI map starts with the lines `type octile`, `height N`, `width N` and `map`")
    };
    let end = lines.iter().take(4).position(|line| line.text.eq_ignore_ascii_case("map"));
    let (header, rows) = lines.split_at(end.ok_or_else(|| misread(lines[0].span))? + 1);
    let size = |key: &str| {
        let mut words = header.iter().filter_map(|line| line.text.split_once(char::is_whitespace));
        let value = words.find(|(word, _)| word.eq_ignore_ascii_case(key));
        value.and_then(|(_, value)| value.trim().parse::<u64>().ok()).ok_or_else(|| misread(header[0].span))
    };
    reader.measure([size("width")?, size("height")?], [1, 1], header[1].span)?;
    let map = &mut reader.read.map;
    require_rows(rows, map.height as usize, header[1].span)?;
    for (row, blocked) in rows.iter().zip(map.blocked.chunks_mut(map.width as usize)) {
        let unknown = row.text.char_indices().find(|(_, tile)| !".GS@OTW".contains(*tile));
        if let Some((at, tile)) = unknown {
            let help = "`.`, `G` and `S` can be walked on, and `@`, `O`, `T` and `W` cannot";
            reader.diagnostics.error(row.span_of(at..at + tile.len_utf8()), format!("there is no tile `{tile}`"), help);
        } else if row.text.len() != blocked.len() {
            let message = format!("this row has {} tiles, and the map is {} wide", row.text.len(), blocked.len());
            reader.diagnostics.error(row.span, message, "give every row the same length");
        }
        row.text.bytes().zip(blocked).for_each(|(tile, blocked)| *blocked = u8::from(!b".GS".contains(&tile)));
    }
    Ok(())
}
