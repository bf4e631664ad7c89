//! `play`: in the browser, in the terminal or as JSON.

mod console;
mod desk;
mod input;
pub mod json;
mod terminal;
mod workshop;

pub(super) use input::next_line;
pub(super) use json::options;

use desk::Desk;
use talewright_server::{Kept, Site};
pub(super) use workshop::{Languages, Workshop};

use crate::cli::{Exit, Failure, arguments::Play, open, output, serve, strings};

pub fn run(arguments: &Play) -> Result<Exit, Failure> {
    let played = play(arguments);
    if let Some(failure) = played.as_ref().err().filter(|_| arguments.json) {
        json::fail(failure);
    }
    played
}

fn play(arguments: &Play) -> Result<Exit, Failure> {
    let is_in_terminal = arguments.cli || arguments.json;
    let languages = if is_in_terminal { Languages::Only(arguments.lang.clone()) } else { Languages::All };
    let mut workshop = Workshop::open(&arguments.game, languages)?;
    let game = workshop.compile()?;
    output::diagnose(&workshop.warnings);
    let wanted =
        arguments.lang.as_ref().map(|wanted| strings::language(workshop.files(), &game.manifest.language, wanted));
    let (language, options) = (wanted.transpose()?, open::options(&game, &arguments.options)?);
    let is_plain = [&arguments.save, &arguments.record, &arguments.from].iter().all(|file| file.is_none());
    let is_plain = is_plain && arguments.seed.is_none() && options.is_empty() && !arguments.debug;
    let open_desk = || Desk::open(&game, language.as_deref().unwrap_or_default(), arguments, options);
    if is_in_terminal {
        let (desk, notes) = open_desk()?;
        let console = console::Console { desk, workshop, author: Default::default() };
        if arguments.json {
            json::play(console, notes)
        } else {
            terminal::play(console, &notes)
        }
        return Ok(Exit::Success);
    }
    let mut site = if is_plain {
        Site::new(vec![game], serve::secret(arguments.browser.data.as_deref())?)
    } else {
        let (desk, notes) = open_desk()?;
        notes.iter().for_each(|note| output::mention(output::harmless(note)));
        Site::kept(game, Kept::new(desk))
    };
    (site.has_console, site.language) = (open::bundled_files(&arguments.game).is_none() || arguments.debug, language);
    let revise = move || {
        workshop
            .revision()
            .inspect(|revision| revision.as_ref().err().into_iter().for_each(|errors| output::diagnose(errors)))
    };
    serve::in_browser(site.revised_by(Box::new(revise)), is_plain, &arguments.browser)
}
