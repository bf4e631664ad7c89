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
use talewright_server::Site;
use workshop::Workshop;

use crate::cli::{Exit, Failure, arguments::Play, open, output, serve};

pub fn run(arguments: &Play) -> Result<Exit, Failure> {
    let played = play(arguments);
    if let Some(failure) = played.as_ref().err().filter(|_| arguments.json) {
        json::fail(failure);
    }
    played
}

fn play(arguments: &Play) -> Result<Exit, Failure> {
    let (mut workshop, game) = Workshop::open(&arguments.game)?;
    let options = open::options(&game, &arguments.options)?;
    if arguments.cli || arguments.json {
        let (desk, notes) = Desk::open(&game, arguments, options)?;
        let console = console::Console { desk, workshop };
        if arguments.json {
            json::play(console, notes)
        } else {
            terminal::play(console, &notes)
        }
        return Ok(Exit::Success);
    }
    let is_plain = arguments.save.is_none() && arguments.record.is_none() && arguments.seed.is_none();
    let is_plain = is_plain && options.is_empty() && !arguments.debug;
    let site = if is_plain {
        Site::new(vec![game], serve::secret(arguments.browser.data.as_deref())?)
    } else {
        let (desk, notes) = Desk::open(&game, arguments, options)?;
        notes.iter().for_each(|note| output::mention(output::harmless(note)));
        Site::kept(Box::new(desk))
    };
    let revise = move || {
        workshop
            .revision()
            .inspect(|revision| revision.as_ref().err().into_iter().for_each(|errors| output::diagnose(errors)))
    };
    serve::in_browser(site.revised_by(Box::new(revise)), is_plain, &arguments.browser)
}
