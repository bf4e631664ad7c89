//! What a system needs to compile files of its own kind into the one rule language.

use std::sync::Arc;

use talewright_content::{
    Diagnostics, Field, Files, Piece, Sources, Span,
    map::{MapFile, TileMap},
};

use super::{Builder, Function, Shape, Vocabulary, language::Context};
use crate::{
    Map, Phrase, Scope, SlotDef, SlotId, SlotKind, Type, Value, limits,
    rules::{Block, Expr, Stmt},
    text::Wording,
};

impl<'a> Builder<'a> {
    pub fn files(&self) -> &'a Files {
        self.files
    }

    pub fn reading(&mut self) -> (&mut Sources, &mut Diagnostics) {
        (&mut self.game.sources, &mut self.diagnostics)
    }

    /// Keeps a name whose definition was in error from being reported again wherever it is used.
    pub fn excuse(&mut self, id: &str) {
        self.game.language.directory.excused.insert(id.to_owned(), ());
    }

    pub fn is_excused(&self, id: &str) -> bool {
        self.game.language.directory.excused.contains_key(id)
    }

    /// Lets faces fetch a map and its pictures.
    pub fn publish(&mut self, id: &str, MapFile { map, pictures, .. }: MapFile) -> Arc<TileMap> {
        let pictures = map.sheets.iter().zip(pictures).filter_map(|(sheet, read)| Some((sheet.image.clone(), read?)));
        self.game.pictures.extend(pictures);
        self.game.maps.entry(id.into()).or_insert(Arc::new(map)).clone()
    }

    /// As [`Self::picture_at`], but a picture that is not at that path is found by its name in any folder.
    pub fn picture_named(&mut self, field: &Field) -> Option<Arc<str>> {
        let beside = talewright_content::map::beside(self.game.sources.path(field.span.file), &field.text);
        let elsewhere = self.files.get_any_case(&beside).map(|(path, _)| path).or(self.files.named(&field.text));
        match elsewhere.filter(|_| self.files.resolve(field).is_err()) {
            Some(path) => self.picture_at(&Field::new(path, field.span)),
            None => self.picture_at(field),
        }
    }

    /// Lets the expressions that `work` compiles use more words. Whoever evaluates them supplies each local value.
    pub fn using<T>(&mut self, vocabulary: &Arc<Vocabulary>, work: impl FnOnce(&mut Self) -> T) -> T {
        let outer = std::mem::replace(&mut self.game.language.local, vocabulary.clone());
        let compiled = work(self);
        self.game.language.local = outer;
        compiled
    }

    /// An expression that may roll dice. With nothing `wanted` it is one to be shown.
    pub fn expression(&mut self, field: &Field, wanted: Option<Type>) -> Option<Expr> {
        let (language, diagnostics) = (&self.game.language, &mut self.diagnostics);
        match wanted {
            Some(wanted) => language.typed(field, wanted, Context::Effect, diagnostics),
            None => language.compile(field, Context::Speech, diagnostics).map(|(value, _)| value),
        }
    }

    /// An expression of any type that rolls no dice.
    pub fn formula(&mut self, field: &Field, wanted: Option<Type>) -> Option<(Expr, Type)> {
        let (language, diagnostics) = (&self.game.language, &mut self.diagnostics);
        match wanted {
            Some(wanted) => Some((language.typed(field, wanted, Context::Condition, diagnostics)?, wanted)),
            None => language.compile(field, Context::Condition, diagnostics),
        }
    }

    pub fn type_of_variable(&self, name: &str) -> Option<Type> {
        let language = &self.game.language;
        language.variables.get(name).map(|found| found.1).or(language.formulas.get(name).map(|found| found.1))
    }

    /// The value and the type of a case, if that is not in doubt.
    pub fn case(&self, owner: &str, case: &str) -> Option<(Value, Type)> {
        self.game.language.enums.case(owner, case, None, Span::default()).ok()
    }

    pub fn enum_named(&self, name: &str) -> Option<Type> {
        self.game.language.enums.0.get_index_of(name).map(|index| Type::Case(index as u32))
    }

    pub fn function_named(&self, name: &str) -> Option<&Function> {
        self.game.language.functions.get(name)
    }

    /// `cases` is not empty, and its values are all of one type.
    pub fn declare_enum(&mut self, name: &str, cases: Map<String, Value>) {
        self.game.language.enums.0.entry(name.to_owned()).or_insert(cases);
    }

    /// With no `start`, it begins as false, 0, empty or the first case.
    pub fn declare_variable(&mut self, name: &str, kind: Type, start: Option<Value>) {
        let cases = if let Type::Case(index) = kind { Some(&self.game.language.enums.0[index as usize]) } else { None };
        let start = start.or(cases.map(|cases| cases[0].clone())).unwrap_or_else(|| match kind {
            Type::Bool => false.into(),
            Type::Text => "".into(),
            _ => 0.into(),
        });
        let mut def = SlotDef::new(format!("var:{name}"), start);
        // Cases that are only numbered are saved by name, so that the author can reorder them.
        if let Some(cases) = cases.filter(|cases| cases.values().zip(0..).all(|(value, at)| *value == Value::from(at)))
        {
            def.kind =
                SlotKind::Named(Arc::new(cases.keys().map(|case| (format!("case:{case}").into(), ())).collect()));
        } else if def.initial.kind() == Type::Number {
            def.kind = SlotKind::Number { min: f64::MIN, max: f64::MAX };
        }
        let slot = self.slot(Scope::Character, def);
        self.game.language.variables.insert(name.to_owned(), (slot, kind));
    }

    /// Declares a variable that always equals an expression.
    pub fn declare_formula(&mut self, name: &str, value: Expr, kind: Type) {
        self.game.language.formulas.insert(name.to_owned(), (value, kind));
    }

    /// The slot and the type of a variable that is to be set.
    pub fn assignable(&mut self, name: &Field) -> Option<(SlotId, Type)> {
        let id = name.text.trim_start_matches('$');
        if self.game.language.formulas.contains_key(id) {
            self.error(
                name.span,
                format!("`${id}` is a smart variable, which cannot be set"),
                "set what it is made from",
            );
            return None;
        }
        let (slot, kind) = self.game.language.variable(id, name.span, &mut self.diagnostics)?;
        if self.game.options.iter().any(|option| option.slot == slot) {
            self.error(name.span, format!("`{id}` is an option, which only the player sets"), "copy it to a `<var>`");
        }
        Some((slot, kind))
    }

    pub fn assignment(&self, slot: SlotId, value: Expr) -> Block {
        // The turn that sets a timed variable counts down too.
        let wound = self.timers.get(&slot).map(|&(timer, lasts)| Stmt::set(timer, lasts + 1));
        [Stmt::Set(slot, value)].into_iter().chain(wound).collect()
    }

    /// A text from a Yarn file, with the value of each of its expressions.
    pub fn yarn_text(&mut self, pieces: &[Piece], values: Vec<Expr>, has_markup: bool, span: Span) -> Phrase {
        if values.len() > limits::TEXT_GAPS {
            self.error(span, "this line has more than the limit of 200 `{…}`", "split it into several");
        }
        self.pieced(pieces, values, Wording { is_yarn: true, has_markup, ..Wording::default() }, span)
    }

    /// A text that a panel shows as well, as it does a line of dialogue. Its one gap takes all of it.
    pub fn spoken_text(&mut self) -> Phrase {
        let wording = Wording { words: vec![String::new(); 2], is_yarn: true, ..Wording::default() };
        self.worded(wording, Vec::new(), || vec!["1".to_owned()], None)
    }

    pub fn effect_shapes(&self) -> Vec<&'static Shape> {
        self.effects.values().map(|(shape, _)| *shape).collect()
    }
}
