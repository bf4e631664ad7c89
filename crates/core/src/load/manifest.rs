//! Reads `game.ini`.

use talewright_content::{Diagnostic, Diagnostics, Field, Record, Span, is_id, nearest, read_ini};

use super::{Builder, Reading};
use crate::{Manifest, System, Theme};

const KEYS: &[&str] = &[
    "id",
    "title",
    "systems",
    "version",
    "description",
    "author",
    "cover",
    "accent",
    "theme",
    "credits",
    "title_screen",
    "cover_has_title",
    "language",
    "music",
    "files",
    "title_music",
    "online",
    "tick_ms",
];

/// The `[game]` section.
pub(super) fn read_settings(reading: &mut Reading<'_>) -> Result<Record, Vec<Diagnostic>> {
    let Some((path, bytes)) = reading.files.get_any_case("game.ini") else {
        let help = "a game's folder has one at its top; `talewright new DIR` writes a game to start from";
        return Err(vec![Diagnostic::of_file("game.ini", "there is no game.ini in this folder", help)]);
    };
    let Some(file) = reading.open(path, bytes) else { return Ok(Record::default()) };
    let mut sections = read_ini(&reading.sources, file, &mut reading.diagnostics);
    for section in sections.iter().filter(|section| !section.is("game")) {
        let message = format!("there is no section `[{}]`", section.name.text);
        reading.diagnostics.unknown(section.span(), message, &section.name.text, ["game"]);
    }
    // A lone section under another name is read as `[game]`, so that its keys are checked in the same run.
    let chosen = sections.iter().position(|section| section.is("game")).or((!sections.is_empty()).then_some(0));
    let empty = || Record { name: Field::new("game", Span::new(file, 0..0)), ..Record::default() };
    Ok(chosen.map_or_else(empty, |index| sections.swap_remove(index)))
}

/// Where the list is wrong, the likeliest systems are used, so that the definitions are still checked.
pub(super) fn choose_systems<'s>(
    settings: &Record,
    available: &[&'s dyn System],
    diagnostics: &mut Diagnostics,
) -> Vec<&'s dyn System> {
    let names = available.iter().map(|system| system.name());
    let mut chosen: Vec<&dyn System> = Vec::new();
    for listed in settings.get("systems").map(Field::list).unwrap_or_default() {
        let meant = nearest(&listed.text, names.clone());
        if meant.is_none_or(|name| !name.eq_ignore_ascii_case(&listed.text)) {
            diagnostics.unknown(
                listed.span,
                format!("there is no system `{}`", listed.text),
                &listed.text,
                names.clone(),
            );
        }
        let system = available.iter().find(|system| Some(system.name()) == meant);
        chosen.extend(system.filter(|system| !chosen.iter().any(|other| other.name() == system.name())));
    }
    chosen.extend(available.first().filter(|_| chosen.is_empty()));
    for needed in chosen.iter().flat_map(|system| system.needs()).collect::<Vec<_>>() {
        if !chosen.iter().any(|other| other.name() == needed.name()) {
            chosen.push(needed);
        }
    }
    chosen
}

pub(super) fn warn_of_unread_files(builder: &mut Builder<'_>, chosen: &[&dyn System], available: &[&dyn System]) {
    let span = builder.settings.get("systems").map_or(builder.settings.span(), |systems| systems.span);
    for system in available.iter().filter(|system| chosen.iter().all(|other| other.name() != system.name())) {
        let is_its_own = |path: &&str| system.files().iter().any(|end| path.to_lowercase().ends_with(end));
        if let Some(path) = builder.files().iter().map(|(path, _)| path).find(is_its_own) {
            let help = format!("add `{}` to `systems`, or move the file out of the game", system.name());
            builder.warn(span, format!("no system of this game reads `{path}`"), help);
        }
    }
}

pub(super) fn keys(systems: &[&dyn System]) -> Vec<&'static str> {
    KEYS.iter().copied().chain(systems.iter().flat_map(|system| system.settings())).collect()
}

pub(super) fn compile(builder: &mut Builder<'_>, systems: &[&dyn System]) {
    let settings = builder.settings;
    let keys = keys(systems);
    for key in settings.attributes.iter().map(|found| &found.name).filter(|key| !keys.contains(&key.text.as_str())) {
        let message = format!("`[game]` has no key `{}`", key.text);
        builder.diagnostics.unknown(key.span, message, &key.text, keys.iter().copied());
    }
    builder.required_setting("systems", "scenes");
    let id = builder.required_setting("id", "my-game");
    if let Some(id) = id.filter(|id| !is_id(&id.text) || id.text.contains('.') || id.text.len() > 100) {
        builder.error(
            id.span,
            format!("`{}` cannot be a game's id", id.text),
            "use letters, digits, `-` and `_`, in up to 100 bytes",
        );
    }
    let id = id.map(|id| id.text.clone()).unwrap_or_default();
    let is_colour =
        |text: &str| text.len() == 7 && text.starts_with('#') && text[1..].bytes().all(|b| b.is_ascii_hexdigit());
    if let Some(accent) = settings.get("accent").filter(|accent| !is_colour(&accent.text)) {
        builder.error(accent.span, format!("`{}` is not a colour", accent.text), "write one like `#e0a458`");
    }
    let themes = Vec::from_iter(Theme::NAMES.into_iter().zip((0..).map(Theme)));
    let credits = settings.get("credits").into_iter().flat_map(|all| all.text.split('|').map(|line| all.part(line)));
    let credits = credits.map(|line| builder.labelled(&line)).filter(|line| !line.is_empty()).collect();
    builder.game.manifest = Manifest {
        theme: builder.keyword(settings, "theme", &themes).unwrap_or_default(),
        cover_has_title: builder.flag(settings, "cover_has_title") == Some(true),
        has_title_screen: builder.flag(settings, "title_screen") == Some(true),
        credits,
        title: builder.label(settings, "title").unwrap_or_else(|| id.clone()),
        id,
        version: builder.whole(settings, "version", 0..=u32::MAX).unwrap_or(1),
        description: builder.label(settings, "description").unwrap_or_default(),
        author: builder.label(settings, "author").unwrap_or_default(),
        cover: builder.picture(settings, "cover"),
        accent: builder.verbatim(settings, "accent"),
        language: builder.verbatim(settings, "language").unwrap_or_else(|| "en".to_owned()),
        files: builder.whole(settings, "files", 0..=9).unwrap_or(0),
        title_music: None,
        is_online: builder.flag(settings, "online") == Some(true),
        tick_ms: builder.whole(settings, "tick_ms", 20..=1_000).unwrap_or(100),
    };
}

impl<'a> Builder<'a> {
    /// A key that `game.ini` must have. One that is only misspelt has been reported as that.
    pub fn required_setting(&mut self, key: &str, example: &str) -> Option<&'a Field> {
        let settings = self.settings;
        let others = settings.attributes.iter().map(|found| found.name.text.as_str());
        if settings.get(key).is_none()
            && nearest(key, others.filter(|other| *other != key && !KEYS.contains(other))).is_none()
        {
            self.error(
                settings.span(),
                format!("`[game]` has no `{key}`"),
                format!("add a line like `{key} = {example}`"),
            );
        }
        settings.get(key)
    }
}

pub(super) fn check_claims(builder: &mut Builder<'_>, systems: &[&dyn System]) {
    let named = builder.game.systems.iter().zip(systems);
    let claims: Vec<_> = named
        .flat_map(|(rules, system)| rules.verbs().iter().map(|verb| (system.name(), *verb, rules.has_own_places())))
        .collect();
    for (index, (system, verb, is_local)) in claims.iter().enumerate() {
        let key = |verb: &crate::Verb| (verb.name, verb.target, verb.during);
        if let Some((other, ..)) = claims[..index]
            .iter()
            .find(|(other, claim, is_too)| other != system && key(claim) == key(verb) && !(*is_local && *is_too))
        {
            builder.clash(format!("the systems `{other}` and `{system}` both claim `{} {}`", verb.name, verb.target));
        }
    }
}
