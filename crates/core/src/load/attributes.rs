//! Reads the values that definitions are made of.

use std::{ops::RangeInclusive, sync::Arc};

use talewright_content::{Field, Picture, Piece, Record, limits, parse_bool, parse_number, read_prose};

use super::{Builder, language::Context};
use crate::{Area, Phrase, Scope, Type, Variants, rules::Expr};

impl Builder<'_> {
    fn read<T>(&mut self, field: &Field, value: Option<T>, name: &str, wanted: &str) -> Option<T> {
        if value.is_none() {
            self.error(field.span, format!("`{name}` cannot be `{}`", field.text), format!("write {wanted}"));
        }
        value
    }

    pub fn flag(&mut self, record: &Record, name: &str) -> Option<bool> {
        let field = record.get(name)?;
        self.read(field, parse_bool(&field.text), name, "`true` or `false`")
    }

    pub fn number(&mut self, record: &Record, name: &str) -> Option<f64> {
        let field = record.get(name)?;
        self.read(field, parse_number(&field.text), name, "a number, such as `3` or `0.5`, with no thousands separator")
    }

    pub fn whole(&mut self, record: &Record, name: &str, range: RangeInclusive<u32>) -> Option<u32> {
        let field = record.get(name)?;
        let whole = parse_number(&field.text).filter(|&n| f64::from(n as u32) == n && range.contains(&(n as u32)));
        let wanted = format!("a whole number from {} to {}", range.start(), range.end());
        self.read(field, whole.map(|number| number as u32), name, &wanted)
    }

    /// A probability, written as a percentage or as a fraction below 1.
    pub fn chance(&mut self, record: &Record, name: &str) -> Option<f64> {
        let field = record.get(name)?;
        let probability = match field.text.strip_suffix('%') {
            Some(percent) => parse_number(percent).map(|percent| percent / 100.0).filter(|p| (0.0..=1.0).contains(p)),
            None => parse_number(&field.text).filter(|fraction| (0.0..1.0).contains(fraction)),
        };
        self.read(field, probability, name, "a percentage from `0%` to `100%`, such as `10%`")
    }

    /// One of some words, in any letter case.
    pub fn keyword<T: Copy>(&mut self, record: &Record, name: &str, choices: &[(&str, T)]) -> Option<T> {
        let field = record.get(name)?;
        let found = choices.iter().find(|(word, _)| word.eq_ignore_ascii_case(&field.text));
        if found.is_none() {
            let message = format!("`{name}` cannot be `{}`", field.text);
            // The nearest spelling may mean something else entirely, as `ally` does to one who wrote `all`.
            let words: Vec<String> = choices.iter().map(|(word, _)| format!("`{word}`")).collect();
            self.error(field.span, message, format!("write one of {}", words.join(", ")));
        }
        found.map(|&(_, choice)| choice)
    }

    pub fn scope(&mut self, record: &Record) -> Scope {
        let scopes = [("character", Scope::Character), ("zone", Scope::Zone), ("realm", Scope::Realm)];
        self.keyword(record, "scope", &scopes).unwrap_or_default()
    }

    pub fn area(&mut self, record: &Record) -> Option<Area> {
        let field = record.get("area")?;
        let numbers: Option<Vec<f64>> = field.list().iter().map(|part| parse_number(&part.text)).collect();
        let area = match numbers.as_deref() {
            Some(&[x, y, width, height]) if width > 0.0 && height > 0.0 => Some(Area { x, y, width, height }),
            _ => None,
        };
        self.read(field, area, "area", "four numbers, `X Y WIDTH HEIGHT`, with a width and height above 0")
    }

    /// The thing of this kind that a field names.
    pub fn resolve(&mut self, kind: &str, field: &Field) -> Option<u32> {
        self.game.language.directory.resolve(kind, &field.text, field.span, &mut self.diagnostics)
    }

    pub fn reference(&mut self, record: &Record, name: &str, kind: &str) -> Option<u32> {
        self.resolve(kind, record.get(name)?)
    }

    /// The things that an attribute lists, sorted and each once.
    pub fn references(&mut self, record: &Record, name: &str, kind: &str) -> Option<Vec<u32>> {
        let mut found: Vec<u32> = record.get(name)?.list().iter().filter_map(|id| self.resolve(kind, id)).collect();
        found.sort_unstable();
        found.dedup();
        Some(found)
    }

    /// The path of a picture that is now known to be there and readable.
    pub fn picture(&mut self, record: &Record, name: &str) -> Option<Arc<str>> {
        self.picture_at(record.get(name)?)
    }

    /// The paths of the files in a folder.
    pub fn files_in(&self, folder: &str) -> Vec<String> {
        let prefix =
            format!("{}/", folder.replace('\\', "/").trim_start_matches("./").trim_end_matches('/')).to_lowercase();
        let is_inside = |path: &&str| path.to_lowercase().strip_prefix(&prefix).is_some_and(|name| !name.contains('/'));
        self.files.iter().map(|(path, _)| path).filter(is_inside).map(str::to_owned).collect()
    }

    pub fn picture_at(&mut self, field: &Field) -> Option<Arc<str>> {
        let (path, warning) = self.files.resolve(field).map_err(|problem| self.diagnostics.push(problem)).ok()?;
        warning.into_iter().for_each(|warning| self.diagnostics.push(warning));
        if let Some((path, _)) = self.game.pictures.get_key_value(path) {
            return Some(path.clone());
        }
        let bytes = self.files.get(path)?;
        let too_large = || Err("it is larger than the limit of 64 MiB".to_owned());
        match if bytes.len() > limits::ASSET_BYTES { too_large() } else { Picture::read(path, bytes) } {
            Ok(picture) => {
                let path: Arc<str> = path.into();
                self.game.pictures.insert(path.clone(), picture);
                Some(path)
            }
            Err(cause) => {
                let help = "export it again as SVG, PNG, JPEG, WebP or GIF";
                self.error(field.span, format!("`{path}` cannot be shown: {cause}"), help);
                None
            }
        }
    }

    /// The `<image>` children, then the `image` attribute.
    pub fn pictures(&mut self, record: &Record) -> Variants<Arc<str>> {
        let mut variants = Vec::new();
        for child in self.alternatives(record.children("image").collect()) {
            let attribute = if child.get("image").is_some() { "image" } else { "src" };
            if child.get(attribute).is_none() {
                self.error(child.span(), "this `<image>` has no `src`", "add `src=\"art/picture.svg\"`");
            }
            let when = self.condition(child, "if");
            variants.extend(self.picture(child, attribute).map(|path| (when, path)));
        }
        variants.extend(self.picture(record, "image").map(|path| (Expr::TRUE, path)));
        Variants(variants)
    }

    /// An absent condition holds.
    pub fn condition(&mut self, record: &Record, name: &str) -> Expr {
        record.get(name).map_or(Expr::TRUE, |field| self.game.language.condition(field, &mut self.diagnostics))
    }

    /// An expression within an effect, where dice may be rolled.
    pub fn value(&mut self, record: &Record, name: &str, wanted: Type) -> Option<Expr> {
        self.game.language.typed(record.get(name)?, wanted, Context::Effect, &mut self.diagnostics)
    }

    /// An expression that the options alone decide, so that it is known before the game starts.
    pub fn setting(&mut self, record: &Record, name: &str, wanted: Type) -> Option<Expr> {
        let field = record.get(name)?;
        let literal = parse_bool(&field.text).filter(|_| wanted == Type::Bool).map(Expr::from);
        let value =
            literal.or_else(|| self.game.language.typed(field, wanted, Context::Condition, &mut self.diagnostics))?;
        let is_fixed = self.game.is_fixed(&value);
        self.read(field, is_fixed.then_some(value), name, "a number, or an expression of `<option>`s alone")
    }

    /// A number that is never rolled.
    pub fn quantity(&mut self, record: &Record, name: &str) -> Option<Expr> {
        self.game.language.typed(record.get(name)?, Type::Number, Context::Condition, &mut self.diagnostics)
    }

    /// The prose inside an element, for a description.
    pub fn text(&mut self, record: &Record) -> Phrase {
        self.prose(record, Context::Description)
    }

    /// The children of this name, as descriptions.
    pub fn texts(&mut self, record: &Record, name: &str) -> Variants<Phrase> {
        self.variants(record.children(name).collect(), Context::Description)
    }

    pub(super) fn variants(&mut self, records: Vec<&Record>, context: Context) -> Variants<Phrase> {
        let records = self.alternatives(records);
        Variants(records.into_iter().map(|text| (self.condition(text, "if"), self.prose(text, context))).collect())
    }

    /// Warns of an alternative that follows one with no condition.
    fn alternatives<'r>(&mut self, records: Vec<&'r Record>) -> Vec<&'r Record> {
        if let Some(hidden) = records.iter().skip_while(|record| record.get("if").is_some()).nth(1) {
            let message = format!("this `<{}>` is never shown, because the one before has no `if`", hidden.name.text);
            self.warn(
                hidden.span(),
                message,
                "only the first that holds is shown; reorder them, or join them into one",
            );
        }
        records
    }

    fn prose(&mut self, record: &Record, context: Context) -> Phrase {
        let pieces = record.prose.as_ref().map_or(Ok(Vec::new()), read_prose);
        let (pieces, mut values) =
            (pieces.map_err(|problem| self.diagnostics.push(problem)).unwrap_or_default(), Vec::new());
        for piece in &pieces {
            if let Piece::Expression(field) = piece {
                let compiled = self.game.language.compile(field, context, &mut self.diagnostics);
                values.push(compiled.map_or(Expr::FALSE, |(value, _)| value));
            }
        }
        if values.len() > crate::limits::TEXT_GAPS {
            self.error(record.span(), "this text has more than the limit of 200 `{…}`", "split it into several");
        }
        self.pieced(&pieces, values, Default::default(), record.span())
    }
}
