//! `play`: in the browser, in the terminal or as JSON.

mod desk;
mod input;
mod json;
mod terminal;

use desk::Desk;
use talewright_server::Site;

use crate::{Exit, Failure, arguments::Play, open, output, serve};

pub fn run(arguments: &Play) -> Result<Exit, Failure> {
    let played = play(arguments);
    if let Some(failure) = played.as_ref().err().filter(|_| arguments.json) {
        json::fail(failure);
    }
    played
}

fn play(arguments: &Play) -> Result<Exit, Failure> {
    let game = open::game(&arguments.game)?;
    let options = open::options(&game, &arguments.options)?;
    let is_plain = arguments.save.is_none() && arguments.record.is_none() && arguments.seed.is_none();
    if is_plain && options.is_empty() && !arguments.cli && !arguments.json {
        let site = Site::new(vec![game], serve::secret(arguments.browser.data.as_deref())?);
        return serve::in_browser(site, &arguments.browser);
    }
    let (desk, notes) = Desk::open(&game, arguments, options)?;
    if arguments.json {
        json::play(desk, notes);
    } else if arguments.cli {
        terminal::play(desk, &notes);
    } else {
        notes.iter().for_each(|note| output::mention(output::harmless(note)));
        return serve::in_browser(Site::kept(Box::new(desk)), &arguments.browser);
    }
    Ok(Exit::Success)
}
