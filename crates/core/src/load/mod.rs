//! Compiles a game's files into a [`Game`], reporting every mistake in one run.

mod attributes;
mod audio;
mod builder;
mod builtins;
mod effects;
mod enums;
mod foreign;
mod language;
mod manifest;
mod names;
mod shape;
mod variables;
mod wording;

use talewright_content::{
    Diagnostic, Diagnostics, Files, Problem, Record, Severity, Sources, Span, decode, limits, read_sheet, read_xml,
};

pub use builder::{Builder, Stage};
pub(crate) use language::Language;
pub use language::{Argument, Function, Parameter, Vocabulary};
pub use names::Names;
pub use shape::{Grammar, Shape};
pub use wording::{Tongue, translations};

use crate::{Game, System};

/// A game that loaded, with what its author should still look at.
pub struct Loaded {
    pub game: Game,
    pub warnings: Vec<Diagnostic>,
}

/// `available` are the systems that `game.ini` may choose from. An error comes with every other diagnostic.
pub fn load(files: &Files, available: &[&dyn System], tongue: Tongue<'_>) -> Result<Loaded, Vec<Diagnostic>> {
    let (game, diagnostics) = compile(files, available, tongue)?;
    let diagnostics = diagnostics.finish(&game.sources);
    if diagnostics.iter().any(|diagnostic| diagnostic.severity == Severity::Error) {
        return Err(diagnostics);
    }
    Ok(Loaded { game, warnings: diagnostics })
}

/// All that a game could hold which used every one of these systems.
pub fn grammar(systems: &[&dyn System]) -> Grammar {
    let listed = Vec::from_iter(systems.iter().map(|system| system.name())).join(" ");
    let files = Files::from_iter([("game.ini", format!("[game]\nsystems = {listed}"))]);
    compile(&files, systems, Tongue::Own).map(|(game, _)| game.grammar).unwrap_or_default()
}

fn compile(
    files: &Files,
    available: &[&dyn System],
    tongue: Tongue<'_>,
) -> Result<(Game, Diagnostics), Vec<Diagnostic>> {
    let mut reading =
        Reading { files, sources: Sources::default(), diagnostics: Diagnostics::default(), broken: Vec::new() };
    let settings = manifest::read_settings(&mut reading)?;
    let systems = manifest::choose_systems(&settings, available, &mut reading.diagnostics);
    let mut shapes = vec![&variables::VAR, &variables::OPTION, &effects::MIGRATE, &effects::DOOMED, &effects::REPRIEVE];
    for shape in systems.iter().flat_map(|system| system.shapes()) {
        if !shapes.iter().any(|known| std::ptr::eq(*known, shape) || known.is_richer && known.name == shape.name) {
            shapes.push(shape);
        }
    }
    let mut records = reading.definitions(&shapes);
    for system in &systems {
        records.extend(system.imply(files, &records, &mut reading.sources));
    }

    let language = if let Tongue::Other(language) = tongue { Some(language) } else { None };
    let translation = language.and_then(|language| wording::read(&mut reading, language));
    let mut builder = Builder::new(reading, &settings, &records);
    (builder.game.translation, builder.originals) = (translation, (tongue == Tongue::Listed).then(Default::default));
    builder.absentees = shape::Absentees::of(available, &systems).into();
    names::declare(&mut builder, &shapes);
    manifest::compile(&mut builder, &systems);
    manifest::warn_of_unread_files(&mut builder, &systems, available);
    language.into_iter().for_each(|language| builder.game.manifest.language = language.to_owned());
    builtins::declare(&mut builder);
    variables::declare(&mut builder);
    audio::declare(&mut builder);
    let declared: Vec<_> = systems.iter().map(|system| system.declare(&mut builder)).collect();
    builder.reach(Stage::Declared);
    shape::check_definitions(&mut builder, &shapes);
    builder.game.systems = declared.into_iter().map(|compile| compile(&mut builder)).collect();
    effects::compile_top_level(&mut builder);
    builder.reach(Stage::Compiled);
    manifest::check_claims(&mut builder, &systems);
    wording::finish(&mut builder, &systems);
    let (effects, settings) = (builder.effect_shapes(), manifest::keys(&systems));
    let systems = systems.iter().map(|system| system.name()).collect();
    builder.game.grammar = Grammar { systems, definitions: shapes, effects, settings };
    Ok(builder.finish())
}

/// The first stage of loading, in which files become records.
struct Reading<'a> {
    files: &'a Files,
    sources: Sources,
    diagnostics: Diagnostics,
    /// The texts of files that could not be parsed.
    broken: Vec<std::sync::Arc<str>>,
}

impl Reading<'_> {
    fn open(&mut self, path: &str, bytes: &[u8]) -> Option<talewright_content::FileId> {
        if bytes.len() <= limits::TEXT_FILE_BYTES {
            return Some(self.sources.add(path, &decode(bytes)));
        }
        let start = Span::new(self.sources.add(path, ""), 0..0);
        self.diagnostics.error(start, "this file is larger than the limit of 32 MiB", "split it into several");
        None
    }

    fn definitions(&mut self, shapes: &[&'static Shape]) -> Vec<Record> {
        let mut records = Vec::new();
        for (path, bytes) in self.files.iter() {
            let lowered = path.to_lowercase();
            if lowered.ends_with(".xml") {
                records.extend(self.xml(path, bytes).unwrap_or_default());
            } else if let Some(stem) = lowered.strip_suffix(".csv") {
                records.extend(self.sheet(path, stem, bytes, shapes).unwrap_or_default());
            }
        }
        records
    }

    fn xml(&mut self, path: &str, bytes: &[u8]) -> Option<Vec<Record>> {
        let file = self.open(path, bytes)?;
        let problem = match read_xml(&self.sources, file, &mut self.diagnostics) {
            Ok(root) if root.is("game") => {
                shape::check_root(&root, &mut self.diagnostics);
                return Some(root.children);
            }
            Ok(root) => Problem::error(root.span(), format!("the root element is `<{}>`", root.name.text))
                .help("every XML file in a game's folder has the root `<game>`"),
            Err(problem) => problem,
        };
        self.diagnostics.push(problem);
        self.broken.push(self.sources.text(file).clone());
        None
    }

    fn sheet(&mut self, path: &str, stem: &str, bytes: &[u8], shapes: &[&'static Shape]) -> Option<Vec<Record>> {
        let file = self.open(path, bytes)?;
        let flat = || shapes.iter().filter(|shape| shape.is_named()).map(|shape| shape.name);
        let names = |word: &str, name: &str| {
            word.strip_prefix(name).is_some_and(|end| matches!(end, "" | "s" | "es"))
                || name.strip_suffix('y').is_some_and(|stem| word.strip_suffix("ies") == Some(stem))
        };
        let mut words = stem.rsplit(|c: char| !c.is_alphabetic());
        let Some(element) = words.find_map(|word| flat().find(|name| names(word, name))) else {
            let kinds: Vec<&str> = flat().collect();
            let help =
                format!("name it after what its rows define, as in `items.csv`; the kinds are {}", kinds.join(", "));
            self.diagnostics.push(Problem::warning(Span::new(file, 0..0), "this sheet is not read").help(help));
            return None;
        };
        let errors = self.diagnostics.errors();
        let rows = read_sheet(&self.sources, file, element, &mut self.diagnostics);
        if rows.is_empty() && self.diagnostics.errors() > errors {
            self.broken.push(self.sources.text(file).clone());
        }
        Some(rows)
    }
}
