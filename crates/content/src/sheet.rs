//! Reads a spreadsheet's CSV into one record a row.

use crate::{
    Attribute, Diagnostics, Field, FileId, Record, Sources, Span, is_ambiguous_number, is_id, record::range_within,
};

/// The header is the first row with a cell named `id`; the separator is whichever finds one.
/// Each record is named `element`, and a column named `text` becomes its `<text>` child.
pub fn read_sheet(sources: &Sources, file: FileId, element: &str, diagnostics: &mut Diagnostics) -> Vec<Record> {
    let text = sources.text(file);
    let is_header = |row: &Vec<Field>| row.iter().any(|cell| cell.text.eq_ignore_ascii_case("id"));
    let readings = [b',', b';', b'\t', b'|'].into_iter().rev().filter_map(|separator| {
        let width = rows(text, file, separator).find(is_header)?.len();
        Some((width, separator))
    });
    let Some((_, separator)) = readings.max_by_key(|&(width, _)| width) else {
        let help = "add a header row that names the attributes, one of them `id`";
        diagnostics.error(Span::new(file, 0..0), "this sheet has no `id` column", help);
        return Vec::new();
    };
    let mut rows = rows(text, file, separator).skip_while(|row| !is_header(row));
    let mut header = rows.next().unwrap_or_default();
    let mut seen = std::collections::BTreeSet::new();
    for name in &mut header {
        name.text = name.text.to_lowercase().replace(' ', "_");
        if !name.text.is_empty() && !seen.insert(name.text.clone()) {
            diagnostics.error(name.span, format!("two columns are named `{}`", name.text), "remove one");
        }
    }
    let id = header.iter().position(|name| name.text == "id").unwrap_or_default();
    let mut records = Vec::new();
    for mut row in rows.filter(|row| row.iter().any(|cell| !cell.text.is_empty())) {
        for cell in &mut row {
            let opening = (cell.span.start as usize).saturating_sub(1);
            let written = text.get(opening..cell.span.end as usize).unwrap_or_default();
            if !cell.text.is_empty() && written.starts_with('"') && written.matches('"').count() % 2 == 1 {
                let help = "end the cell with `\"`, and write a quote inside it as `\"\"`";
                diagnostics.error(Span::new(file, opening..opening + 1), "this quote is never closed", help);
            }
            // A spreadsheet separates with semicolons because its comma is the decimal mark.
            if separator == b';' && is_ambiguous_number(&cell.text) {
                cell.text = cell.text.replace(',', ".");
            }
        }
        let is_note = row[0].text.starts_with('#') && (id == 0 || row.get(id).is_none_or(|id| !is_id(&id.text)));
        records.extend((!is_note).then(|| record(element, &header, row, diagnostics)));
    }
    records
}

fn record(element: &str, header: &[Field], row: Vec<Field>, diagnostics: &mut Diagnostics) -> Record {
    let mut record = Record { name: Field::new(element, row[0].span), ..Record::default() };
    for (column, value) in row.into_iter().enumerate().filter(|(_, cell)| !cell.text.is_empty()) {
        match header.get(column).filter(|name| !name.text.is_empty()) {
            Some(name) if ["text", "description"].contains(&&*name.text) => {
                record.children.push(Record {
                    name: Field::new("text", name.span),
                    prose: Some(value),
                    ..Record::default()
                });
            }
            Some(name) => record.attributes.push(Attribute { name: name.clone(), value }),
            None => diagnostics.error(
                value.span,
                "this cell is under no heading",
                "name its column, or put quotes round a text that holds the separator",
            ),
        }
    }
    record
}

fn rows(text: &str, file: FileId, separator: u8) -> impl Iterator<Item = Vec<Field>> {
    let reader =
        csv::ReaderBuilder::new().has_headers(false).flexible(true).delimiter(separator).from_reader(text.as_bytes());
    // Reading valid UTF-8 from memory with flexible rows has no way to fail.
    reader.into_records().map_while(Result::ok).map(move |row| {
        let mut at = row.position().map_or(0, |position| position.byte() as usize);
        at = text.len() - text[at..].trim_start_matches('\n').len();
        let cells = row.iter().map(|cell| {
            let written = written_cell(&text[at..], separator);
            let start = range_within(text, written.trim_start().trim_start_matches('"')).start;
            let span = Span::new(file, start..at + written.len());
            at = text.ceil_char_boundary(at + written.len() + 1);
            Field::new(unpadded(cell), span)
        });
        cells.collect()
    })
}

/// A space before a quoted cell hides its quotes from the CSV reader.
fn unpadded(cell: &str) -> &str {
    let trimmed = cell.trim();
    let quoted = trimmed.strip_prefix('"').and_then(|rest| rest.strip_suffix('"'));
    quoted.filter(|inside| cell.starts_with(' ') && !inside.contains('"')).unwrap_or(trimmed)
}

fn written_cell(text: &str, separator: u8) -> &str {
    let is_quoted = text.starts_with('"');
    let mut inside = false;
    let end = text.bytes().position(|byte| {
        inside ^= is_quoted && byte == b'"';
        !inside && (byte == separator || byte == b'\n')
    });
    &text[..end.unwrap_or(text.len())]
}
