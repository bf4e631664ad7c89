//! Reads text maps, and the `tiles.txt` that says what their characters stand for.

use std::collections::BTreeMap;

use super::{Frame, Lettering, Placement, Stamp, TileLayer, beside, reader::Reader};
use crate::{Field, FileId, Problem, Sound, Span, parse_bool};

const TILE_PIXELS: u32 = 32;
const FRAME_MILLISECONDS: u32 = 250;

/// By character: the cell that draws it, and whether it can be walked on.
type Legend = BTreeMap<char, (u32, bool)>;

pub(super) fn read(reader: &mut Reader<'_>, file: FileId) -> Result<(), Problem> {
    let lines = reader.sources.lines(file);
    let first = lines.iter().position(|line| !is_blank(line) && !is_comment(line)).unwrap_or_default();
    let header = lines[first].clone().trimmed();
    let size: Option<Vec<u64>> = header.list().iter().map(|number| number.text.parse().ok()).collect();
    let Some(&[width, height]) = size.as_deref() else {
        return Err(
            Problem::error(header.span, "a map starts with its size").help("write `WIDTH HEIGHT`, as in `20 15`")
        );
    };
    reader.measure([width, height], [TILE_PIXELS; 2], header.span)?;
    let legend = read_legend(reader, file, header.span)?;

    let is_row = |line: &Field| {
        let row = line.text.trim_end();
        row.chars().count() <= width as usize && row.chars().all(|tile| legend.contains_key(&tile))
    };
    let lines: Vec<&Field> = lines[first + 1..].iter().filter(|line| is_row(line) || !is_comment(line)).collect();
    // Where the tiles are digits a row can look like a placement, and then only its position tells.
    let mut written = 0;
    let end = lines.iter().position(|line| {
        let is_past = looks_placed(line) && (written >= height || !is_row(line));
        written += u64::from(!is_blank(line));
        is_past
    });
    let (mut body, placements) = lines.split_at(end.unwrap_or(lines.len()));
    if let Some(top) = body.iter().position(|line| !is_blank(line)) {
        let (line, below) = (body[top], written_rows(&body[top + 1..]).len() as u64);
        let is_apart = below > 0 && is_blank(body[top + 1]);
        let is_full = line.text.trim_end().chars().count() as u64 == width;
        let is_music = match is_row(line) {
            true => written_rows(body).len() as u64 > height && below <= height && (is_apart || !is_full),
            false => below >= height || is_apart || Sound::is_named_like_one(line.text.trim()),
        };
        if is_music {
            reader.read.music = Some(line.clone().trimmed());
            body = &body[top + 1..];
        }
    }
    let rows = choose_rows(body, height as usize, legend.contains_key(&' '));
    reader.diagnostics.extend(require_rows(&rows, height as usize, header.span).err());
    lay_rows(reader, &rows, &legend);
    let mut tiles = Vec::from_iter(legend.iter().map(|(&tile, &(cell, is_open))| (tile, (cell >> 3) - 1, is_open)));
    tiles.sort_by_key(|&(_, stamp, _)| stamp);
    reader.read.lettering =
        Some(Lettering { size: header.span, rows: rows.iter().map(|row| row.span).collect(), legend: tiles });
    for line in placements.iter().filter(|line| !is_blank(line) && !is_comment(line)) {
        match placement(reader, &(*line).clone().trimmed()) {
            Ok(placement) => reader.read.placements.push(placement),
            Err(problem) => reader.diagnostics.push(problem),
        }
    }
    Ok(())
}

fn is_blank(line: &Field) -> bool {
    line.text.trim().is_empty()
}

fn is_comment(line: &Field) -> bool {
    let text = line.text.trim();
    ["# ", "; ", "//"].iter().any(|mark| text.starts_with(mark)) && text.contains(char::is_alphabetic)
}

fn looks_placed(line: &Field) -> bool {
    let mut parts = line.text.split(|c: char| c == '|' || c.is_whitespace()).filter(|part| !part.is_empty());
    parts.by_ref().take(2).all(|number| number.parse::<i64>().is_ok()) && parts.next().is_some()
}

/// From the first line that has anything on it to the last.
fn written_rows<'a, 'f>(lines: &'a [&'f Field]) -> &'a [&'f Field] {
    let top = lines.iter().position(|line| !is_blank(line)).unwrap_or_default();
    &lines[top..lines.iter().rposition(|line| !is_blank(line)).map_or(top, |last| last + 1)]
}

/// A row of nothing but the space tile looks like a line that only separates. Lines that still have their spaces are
/// taken first, and then those above, all but the one that separates.
fn choose_rows(body: &[&Field], height: usize, has_space_tile: bool) -> Vec<Field> {
    let written = written_rows(body);
    let filled = || written.iter().filter(|line| !is_blank(line));
    if !has_space_tile || written.len() > height && filled().count() == height {
        return filled().map(|&line| line.clone()).collect();
    }
    let mut top = body.iter().position(|line| !is_blank(line)).unwrap_or_default();
    let mut end = top + written.len();
    let has_spaces = |line: &&Field| !line.text.is_empty();
    while end - top < height {
        match (top.checked_sub(1).map(|above| &body[above]), body.get(end)) {
            (Some(above), _) if has_spaces(above) => top -= 1,
            (_, Some(below)) if has_spaces(below) => end += 1,
            _ if top > 1 => top -= 1,
            // What follows the last line break is no line.
            (_, Some(_)) if end + 1 < body.len() => end += 1,
            _ => break,
        }
    }
    body[top..end].iter().map(|&line| line.clone()).collect()
}

pub(super) fn require_rows(rows: &[Field], height: usize, header: Span) -> Result<(), Problem> {
    if rows.len() == height {
        return Ok(());
    }
    let message = format!("the map has {} rows, and its height is given as {height}", rows.len());
    let help = "correct the size at the top, or the rows; a placement is like `4 4 guard`";
    Err(Problem::error(rows.get(height).map_or(header, |extra| extra.span), message).help(help))
}

fn lay_rows(reader: &mut Reader<'_>, rows: &[Field], legend: &Legend) {
    let map = &mut reader.read.map;
    let (width, mut cells, mut unknown) = (map.width as usize, vec![0; map.blocked.len()], BTreeMap::new());
    for (row, y) in rows.iter().zip(0..map.height as usize) {
        let text = row.text.trim_end();
        let length = text.chars().count();
        if length > width || length < width && !legend.contains_key(&' ') {
            let message = format!("this row has {length} tiles, and the map is {width} wide");
            let place = text.char_indices().nth(width).map_or(text.len(), |(at, _)| at);
            reader.diagnostics.error(row.span_of(place..text.len()), message, "give every row the same length");
        }
        let padding = std::iter::repeat((text.len(), ' ')).take_while(|_| legend.contains_key(&' '));
        for ((at, tile), index) in text.char_indices().chain(padding).zip(y * width..(y + 1) * width) {
            match legend.get(&tile) {
                Some(&(cell, is_walkable)) => (cells[index], map.blocked[index]) = (cell, u8::from(!is_walkable)),
                None => _ = unknown.entry(tile).or_insert_with(|| row.span_of(at..at + tile.len_utf8())),
            }
        }
    }
    let known: String = legend.keys().take(200).collect();
    for (tile, span) in unknown {
        let help = format!("add it to tiles.txt, which has `{known}`");
        reader.diagnostics.error(span, format!("there is no tile `{tile}`"), help);
    }
    map.layers.push(TileLayer { tint: [1.0; 4], cells, ..TileLayer::default() });
}

fn placement(reader: &Reader<'_>, line: &Field) -> Result<Placement, Problem> {
    let parts: Vec<Field> = match line.text.contains('|') {
        true => line.text.trim_end_matches('|').split('|').map(|part| line.part(part).trimmed()).collect(),
        false => {
            let words: Vec<&str> = line.text.split_whitespace().take(3).collect();
            let rest = |word: &&str| line.slice(crate::record::range_within(&line.text, word).start..line.text.len());
            words.iter().take(2).map(|word| line.part(word)).chain(words.get(2).map(rest)).collect()
        }
    };
    let misread = || {
        let help = "write `X Y NAME`, `X|Y|NAME|SPRITE` or, for a door, `X|Y|MAP|X|Y`";
        Problem::error(line.span, "this placement cannot be read").help(help)
    };
    let [x, y, name, rest @ ..] = &parts[..] else { return Err(misread()) };
    let [Ok(across), Ok(down)] = [x, y].map(|number| number.text.parse::<i64>()) else { return Err(misread()) };
    let (map, at) = (&reader.read.map, [across, down].map(|number| u32::try_from(number).unwrap_or(u32::MAX)));
    if !map.contains(at) {
        let help = format!("tiles go from `0 0` to `{} {}`", map.width - 1, map.height - 1);
        return Err(Problem::error(line.span, format!("the tile `{across} {down}` is off the map")).help(help));
    }
    let names: Vec<Field> = name.text.split(',').map(|part| name.part(part).trimmed()).collect();
    let placement = Placement { span: line.span, tiles: vec![at], ..Placement::default() };
    match rest {
        _ if names.iter().any(|name| name.text.is_empty()) => Err(misread()),
        [] | [_] => Ok(Placement { names, sprite: rest.first().cloned(), ..placement }),
        [x, y] => Ok(Placement { door: Some((name.clone(), Some([x.clone(), y.clone()]))), ..placement }),
        _ => Err(misread()),
    }
}

fn read_legend(reader: &mut Reader<'_>, map: FileId, header: Span) -> Result<Legend, Problem> {
    let candidates = (0..=reader.shelf.folders_above()).map(|up| "../".repeat(up) + "tiles.txt");
    let found =
        candidates.map(|name| beside(reader.sources.path(map), &name)).find_map(|path| reader.shelf.fetch(&path));
    let Some((path, bytes)) = found else {
        let help = "put one beside the map, with three lines a tile: its character, its picture, and True or False";
        return Err(Problem::error(header, "there is no tiles.txt for this map").help(help));
    };
    let file = reader.open(&path, &bytes);
    let lines: Vec<Field> = reader.sources.lines(file).into_iter().map(Field::trimmed).collect();
    let mut lines = lines.into_iter().filter(|line| !line.text.is_empty() && !is_comment(line)).peekable();
    let mut legend = Legend::new();
    while let Some(first) = lines.peek().cloned() {
        // An editor may have trimmed the line of the space tile away.
        let tile = lines.next_if(|line| line.text.chars().count() == 1).and_then(|line| line.text.chars().next());
        let (image, flag) = (lines.next(), lines.next());
        let is_walkable = flag.as_ref().and_then(|flag| parse_bool(&flag.text));
        let Some((image, is_walkable)) = image.zip(is_walkable) else {
            let place = flag.filter(|_| tile.is_some()).unwrap_or(first).span;
            let help = "a tile has three lines: one character, its picture, and `True` or `False`";
            return Err(Problem::error(place, "this tile cannot be read").help(help));
        };
        let tile = tile.unwrap_or(' ');
        if legend.insert(tile, (stamp(reader, &image) << 3, is_walkable)).is_some() {
            reader.diagnostics.error(
                first.span,
                format!("the tile `{tile}` is defined twice"),
                "give it another character",
            );
        }
    }
    Ok(legend)
}

/// Gives one more than the new stamp's position.
fn stamp(reader: &mut Reader<'_>, image: &Field) -> u32 {
    const MOST_FRAMES: f32 = 64.0;
    let size = [TILE_PIXELS as f32; 2];
    let sheet = reader.sheet(image, size, None);
    let [width, height] = reader.read.map.sheets[sheet as usize].size;
    let count = Some(width / height).filter(|count| count.fract() == 0.0 && (1.0..=MOST_FRAMES).contains(count));
    let side = width / count.unwrap_or(1.0);
    let frame = |at| Frame { sheet, source: [at as f32 * side, 0.0, side, height], milliseconds: FRAME_MILLISECONDS };
    let frames = (0..count.unwrap_or(1.0) as u32).map(frame).collect();
    reader.read.map.stamps.push(Stamp { frames, size, offset: [0.0; 2] });
    reader.read.map.stamps.len() as u32
}
