//! Reads a game's music and sound effects, and declares the effects that play them.

use std::sync::Arc;

use talewright_content::{Field, Record, Sound, Span};

use super::{Builder, Shape};
use crate::{
    Audio, Scope, SlotDef, Topic, Variants,
    rules::{Block, Expr, Stmt},
};

static SOUND: Shape = Shape::new("sound", &["name"], &[]);
static MUSIC: Shape = Shape::new("music", &[], &["name"]);
static STOP_SOUND: Shape = Shape::new("stop_sound", &[], &["name"]);
static STOP_MUSIC: Shape = Shape::new("stop_music", &[], &[]);
static STOP_AUDIO: Shape = Shape::new("stop_audio", &[], &[]);

const MUSIC_FOLDER: &str = "assets/audio/music/";
const EFFECTS_FOLDER: &str = "assets/audio/sfx/";

pub(super) fn declare(builder: &mut Builder<'_>) {
    for (path, bytes) in builder.files.iter() {
        read(builder, path, bytes);
    }
    builder.game.audio.usual = builder.settings.get("music").and_then(|name| builder.track(name));
    builder.game.manifest.title_music = builder.settings.get("title_music").and_then(|name| builder.track(name));
    let chosen = builder.slot(Scope::Character, SlotDef::new("music", ""));
    builder.game.audio.chosen = Some(chosen);
    let play = move |name: &str| Stmt::Set(chosen, Expr::constant(name));

    builder.effect(&MUSIC, move |builder, record| match record.get("name") {
        Some(name) => Some(vec![play(&builder.track(name)?)]),
        None => Some(vec![play("")]),
    });
    builder.effect(&SOUND, |builder, record| signal(builder, record, Topic::Sound));
    builder.effect(&STOP_SOUND, |builder, record| signal(builder, record, Topic::Hush));
    builder.effect(&STOP_MUSIC, move |_, _| Some(vec![play(Audio::SILENCE)]));
    builder.effect(&STOP_AUDIO, move |builder, _| {
        Some(vec![play(Audio::SILENCE), Stmt::signal(builder.signal(Topic::Hush, ""))])
    });
}

fn read(builder: &mut Builder<'_>, path: &str, bytes: &Arc<[u8]>) {
    let lowered = path.to_ascii_lowercase();
    let Some(folder) = [MUSIC_FOLDER, EFFECTS_FOLDER].into_iter().find(|folder| lowered.starts_with(folder)) else {
        if lowered.ends_with(".notes") {
            let start = Span::new(builder.game.sources.add(path, ""), 0..0);
            builder.warn(start, "this note list is not read", format!("move it to {MUSIC_FOLDER} or {EFFECTS_FOLDER}"));
        }
        return;
    };
    let Some((name, _)) = path[folder.len()..].rsplit_once('.').filter(|_| Sound::is_named_like_one(path)) else {
        return;
    };
    let is_music = folder == MUSIC_FOLDER;
    let sound = Sound::read(path, bytes, is_music, &mut builder.game.sources, &mut builder.diagnostics);
    let audio = &mut builder.game.audio;
    if if is_music { &mut audio.music } else { &mut audio.effects }.insert(name.into(), sound).is_some() {
        let start = Span::new(builder.game.sources.add(path, ""), 0..0);
        builder.error(start, format!("two files are both the sound `{name}`"), "remove one, or rename it");
    }
}

fn signal(builder: &mut Builder<'_>, record: &Record, topic: Topic) -> Option<Block> {
    let name = record.get("name").map_or(Some("".into()), |name| builder.sound_named(name, false))?;
    Some(vec![Stmt::signal(builder.signal(topic, &name))])
}

impl Builder<'_> {
    /// A file's extension may be written too.
    fn sound_named(&mut self, name: &Field, is_music: bool) -> Option<Arc<str>> {
        let audio = &self.game.audio;
        let (known, folder) = if is_music { (&audio.music, MUSIC_FOLDER) } else { (&audio.effects, EFFECTS_FOLDER) };
        let stem = name.text.rsplit_once('.').filter(|_| Sound::is_named_like_one(&name.text));
        let found = known.get_key_value(stem.map_or(name.text.as_str(), |(stem, _)| stem));
        let message = format!("there is no `{}` in {folder}", name.text);
        match found {
            None if known.is_empty() => {
                self.diagnostics.error(name.span, message, "put a .notes, .ogg, .mp3 or .wav file there")
            }
            None => self.diagnostics.unknown(name.span, message, &name.text, known.keys().map(|name| &**name)),
            Some(_) => {}
        }
        found.map(|(name, _)| name.clone())
    }

    /// The music that a field names.
    pub fn track(&mut self, name: &Field) -> Option<Arc<str>> {
        if name.text == Audio::SILENCE { Some(Audio::SILENCE.into()) } else { self.sound_named(name, true) }
    }

    /// The sound effect that a field names.
    pub fn sound(&mut self, name: &Field) -> Option<Arc<str>> {
        self.sound_named(name, false)
    }

    /// A place's `<music>` children, then its `music` attribute.
    pub fn music(&mut self, record: &Record) -> Variants<Arc<str>> {
        let mut variants = Vec::new();
        for child in record.children("music") {
            let when = self.condition(child, "if");
            variants.extend(child.get("name").and_then(|name| self.track(name)).map(|name| (when, name)));
        }
        variants.extend(record.get("music").and_then(|name| self.track(name)).map(|name| (Expr::TRUE, name)));
        Variants(variants)
    }

    /// Plays the effect of this name, if the game has one.
    pub fn usual_sound(&mut self, name: &str) -> Block {
        let is_there = self.game.audio.effects.contains_key(name);
        is_there.then(|| Stmt::signal(self.signal(Topic::Sound, name))).into_iter().collect()
    }
}
