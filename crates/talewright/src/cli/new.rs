//! `new`: writes a game to start from.

use std::fs;

use clap::builder::PossibleValuesParser;
use rust_embed::Embed;

use crate::{
    Files,
    cli::{Exit, Failure, arguments::New, open, output, schema},
};

#[derive(Embed)]
#[folder = "templates"]
struct Templates;

pub fn templates() -> PossibleValuesParser {
    Templates::iter().filter_map(|path| path.strip_suffix("/game.ini").map(str::to_owned)).collect::<Vec<_>>().into()
}

fn template_files(template: &str) -> Files {
    let mut files = Files::default();
    for path in Templates::iter() {
        let inner = path.split_once('/').filter(|(name, _)| *name == template).map(|(_, inner)| inner);
        inner.zip(Templates::get(&path)).into_iter().for_each(|(inner, file)| files.insert(inner, &*file.data));
    }
    files
}

pub fn run(New { dir, template, from }: &New) -> Result<Exit, Failure> {
    let shown = dir.display();
    let unwritable = |error: std::io::Error| format!("cannot write to `{shown}`: {error}");
    fs::create_dir_all(dir).map_err(unwritable)?;
    let mut entries = fs::read_dir(dir).map_err(unwritable)?.flatten();
    if entries.any(|entry| !entry.file_name().to_string_lossy().starts_with('.')) {
        return Err(format!("`{shown}` is not empty; give a new folder, so that nothing is overwritten").into());
    }
    let name = dir.canonicalize().map_err(unwritable)?.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
    let words: Vec<&str> = name.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).collect();
    let id = Some(words.join("-")).filter(|id| (1..=100).contains(&id.len())).unwrap_or_else(|| "my-game".to_owned());
    let mut files = from.as_deref().and_then(crate::bundled).unwrap_or_else(|| template_files(template));
    let old_id = from.as_deref().unwrap_or("my-game");
    files.insert(schema::FILE, schema::xsd(&open::engine().grammar()).into_bytes());
    for (inner, bytes) in files.iter() {
        let (text, link) = (
            String::from_utf8_lossy(bytes),
            schema::LINK.replace(schema::FILE, &("../".repeat(inner.matches('/').count()) + schema::FILE)),
        );
        let contents = match inner {
            "game.ini" => text.replacen(&format!("id = {old_id}"), &format!("id = {id}"), 1).into_bytes(),
            _ if inner.ends_with(".xml") => text.replacen("<game>", &format!("<game {link}>"), 1).into_bytes(),
            _ => bytes.to_vec(),
        };
        let target = dir.join(inner);
        target.parent().into_iter().try_for_each(fs::create_dir_all).map_err(unwritable)?;
        fs::write(target, contents).map_err(unwritable)?;
    }
    output::say(format_args!(
        "Wrote a game to {shown}. Next:\n  talewright studio {shown}\n  talewright play {shown}\n  talewright check {shown}\n  talewright test {shown}"
    ));
    Ok(Exit::Success)
}
