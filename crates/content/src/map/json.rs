//! Turns Tiled's JSON into the records that its XML would give, so that one reader serves both.

use indexmap::IndexMap;
use rustc_hash::FxBuildHasher;
use serde_json::value::RawValue;

use crate::{Attribute, Field, FileId, Problem, Record, Span, limits, record::range_within};

pub(super) fn read(text: &str, file: FileId) -> Result<Record, Problem> {
    let root: &RawValue = serde_json::from_str(text).map_err(|error| {
        let line: usize = text.split_inclusive('\n').take(error.line().saturating_sub(1)).map(str::len).sum();
        let at = (line + error.column().saturating_sub(1)).min(text.len());
        let cause = error.to_string();
        let message = format!("this is not well-formed JSON: {}", cause.split(" at line").next().unwrap_or_default());
        Problem::error(Span::new(file, at..at + 1), message).help("save it again from Tiled")
    })?;
    Converter { text, file }.record("", root, 0)
}

struct Converter<'a> {
    text: &'a str,
    file: FileId,
}

impl Converter<'_> {
    fn field(&self, value: &RawValue) -> Field {
        let span = Span::new(self.file, range_within(self.text, value.get()));
        match serde_json::from_str::<String>(value.get()) {
            Ok(text) => Field::new(text, Span { start: span.start + 1, end: span.end - 1, ..span }),
            Err(_) => Field::new(value.get(), span),
        }
    }

    fn parsed<'v, T: serde::Deserialize<'v>>(&self, value: &'v RawValue, wanted: &str) -> Result<T, Problem> {
        serde_json::from_str(value.get()).map_err(|_| {
            Problem::error(self.field(value).span, format!("this is not {wanted}")).help("save it again from Tiled")
        })
    }

    fn records(&self, name: &str, list: &RawValue, depth: usize) -> Result<Vec<Record>, Problem> {
        let entries: Vec<&RawValue> = self.parsed(list, "a list")?;
        entries.into_iter().map(|entry| self.record(name, entry, depth + 1)).collect()
    }

    /// With no name, its `type` says what it is.
    fn record(&self, name: &str, object: &RawValue, depth: usize) -> Result<Record, Problem> {
        let start = range_within(self.text, object.get()).start;
        let span = Span::new(self.file, start..start + 1);
        if depth > limits::ELEMENT_DEPTH {
            return Err(
                crate::xml_limits::too_deep(span).help("in Tiled, move the inner layers out of some of their groups")
            );
        }
        let entries: IndexMap<String, &RawValue, FxBuildHasher> = self.parsed(object, "an object")?;
        let stated = entries.get("type").map(|kind| self.field(kind).text);
        let name = match (name, stated.as_deref()) {
            ("", Some("tilelayer")) => "layer",
            ("", Some(stated)) => stated,
            ("", None) if entries.contains_key("layers") => "map",
            ("", None) => "tileset",
            _ => name,
        };
        let element = |name: &str| Record::implied(name, span, []);
        let (mut record, mut image, mut data) = (element(name), element("image"), element("data"));
        let attribute =
            |name: &str, value: &RawValue| Attribute { name: Field::new(name, span), value: self.field(value) };
        for (key, &value) in entries.iter().filter(|(_, value)| value.get() != "null") {
            let is_list = value.get().starts_with('[');
            match key.as_str() {
                "layers" => record.children.extend(self.records("", value, depth)?),
                "tilesets" | "tiles" | "objects" if is_list => {
                    record.children.extend(self.records(key.trim_end_matches('s'), value, depth)?);
                }
                "properties" | "animation" if is_list => {
                    let children = self.records(if key == "animation" { "frame" } else { "property" }, value, depth)?;
                    record.children.push(Record { children, ..element(key) });
                }
                "tileset" | "object" | "tileoffset" => record.children.push(self.record(key, value, depth + 1)?),
                "chunks" => data.children = self.records("chunk", value, depth)?,
                "data" => {
                    let cells = self.field(value);
                    let cells = if is_list { cells.slice(1..cells.text.len() - 1) } else { cells };
                    if name == "chunk" { &mut record } else { &mut data }.prose = Some(cells.trimmed());
                }
                "encoding" | "compression" => data.attributes.push(attribute(key, value)),
                "image" => image.attributes.push(attribute("source", value)),
                "imagewidth" | "imageheight" => image.attributes.push(attribute(&key["image".len()..], value)),
                "transparentcolor" => image.attributes.push(attribute("trans", value)),
                "polygon" | "polyline" => {
                    let points = self.records("point", value, depth)?;
                    let part = |point: &Record, axis| point.get(axis).map_or(String::new(), |part| part.text.clone());
                    let points: Vec<_> =
                        points.iter().map(|at| format!("{},{}", part(at, "x"), part(at, "y"))).collect();
                    let points = Field::new(points.join(" "), self.field(value).span);
                    record.children.push(Record::implied(key, span, [("points", points)]));
                }
                "ellipse" | "point" | "text" => record.children.extend((value.get() != "false").then(|| element(key))),
                _ if is_list || value.get().starts_with('{') => {}
                _ => record.attributes.push(attribute(key, value)),
            }
        }
        if name == "layer" {
            if data.get("encoding").is_none() {
                data.attributes.push(Attribute { name: Field::new("encoding", span), value: Field::new("csv", span) });
            }
            record.children.push(data);
        }
        record.children.extend(image.get("source").is_some().then_some(image));
        Ok(record)
    }
}
